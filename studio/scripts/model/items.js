// The user's own words and pictures for the cards: one list, and the pictures that it names.
import { kindOf, namedApart, typedFile, typedText } from "./files.js";

/** @import { Attachment } from "../types.js" */
/** @import { Job } from "./job.js" */

/** In place of a file: the engine's own list. */
export const LETTERS = "letters";
const TYPED_NAME = "items.txt";

/** @param {Job} job */
export function itemFiles(job) {
  const files = job.own.filesOf("items");
  const pictures = files.filter((file) => kindOf(file) === "picture");
  return { list: files.find((file) => !pictures.includes(file)), pictures };
}

/**
 * @param {Job} job
 * @param {Attachment | undefined} list
 * @param {Attachment[]} pictures
 */
function setItems(job, list, pictures) {
  job.own.setFiles("items", list?.name, list ? [list, ...pictures] : pictures);
}

/**
 * @param {Job} job
 * @param {string} text
 * @param {Attachment[]} pictures
 */
export function typeItems(job, text, pictures = itemFiles(job).pictures) {
  setItems(job, typedFile(TYPED_NAME, text), pictures);
}

/** The list that the job has, or else an empty one to type in. @param {Job} job */
export function chooseOwnItems(job) {
  const { list } = itemFiles(job);
  if (list) job.set("items", list.name);
  else typeItems(job, "");
}

/**
 * A list, pictures, or both. Gives the files for which there is no use.
 * @param {Job} job
 * @param {Attachment[]} added
 */
export function addItems(job, added) {
  const present = itemFiles(job);
  const pictures = added.filter((file) => kindOf(file) === "picture");
  const dropped = added.find((file) => kindOf(file) === "list");
  const list = dropped ? namedApart(dropped, job.filesBeside("items")) : present.list;
  if (list && (dropped || !present.list?.isTyped)) {
    // This list finds its pictures by name, so a new one replaces its namesake.
    const kept = present.pictures.filter(({ name }) => !pictures.some((file) => file.name === name));
    setItems(job, list, [...kept, ...pictures]);
  } else if (pictures.length > 0) {
    appendPictures(job, pictures);
  }
  return added.filter((file) => file !== dropped && !pictures.includes(file));
}

/**
 * A typed list gets a line for each picture that it does not name yet.
 * @param {Job} job
 * @param {Attachment[]} added
 */
function appendPictures(job, added) {
  const present = itemFiles(job);
  const lines = typedText(present.list)
    .split("\n")
    .filter((line) => line.trim());
  /** @type {Attachment[]} */
  const pictures = [...present.pictures];
  for (const file of added) {
    const picture = namedApart(file, [...job.filesBeside("items"), ...pictures]);
    if (!pictures.some(({ name }) => name === picture.name)) pictures.push(picture);
    if (!lines.some((line) => namesPicture(line, picture.name))) lines.push(picture.name);
  }
  typeItems(job, lines.join("\n"), pictures);
}

/**
 * @param {Job} job
 * @param {string} name
 */
export function removeItemPicture(job, name) {
  const { list, pictures } = itemFiles(job);
  const others = pictures.filter((picture) => picture.name !== name);
  if (!list?.isTyped) return setItems(job, list, others);
  const lines = typedText(list).split("\n");
  typeItems(job, lines.filter((line) => !namesPicture(line, name)).join("\n"), others);
}

/**
 * @param {string} line
 * @param {string} name
 */
function namesPicture(line, name) {
  return line.trim().endsWith(name) && /(^|[,;\t])\s*$/.test(line.trim().slice(0, -name.length));
}
