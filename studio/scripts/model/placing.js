// Giving files to the settings that take them. Each function gives back those for which it has no use.
import { fileName, kindOf, namedApart } from "./files.js";
import { addItems } from "./items.js";
import { WITH_CLASS_LIST } from "./job.js";

/** @import { Attachment } from "../types.js" */
/** @import { Job } from "./job.js" */

/** A class list that lands on another field must not be kept with that field's files. @type {Record<string, string>} */
const KINDS = {
  logo: "picture",
  back: "picture",
  profile: "profile",
  font: "font",
  "fallback-font": "font",
  file: "list",
  extra: "list",
};

/**
 * For a setting that takes one file, or several.
 * @param {Job} job
 * @param {string} key
 * @param {Attachment[]} offered
 */
export function addFiles(job, key, offered) {
  const store = job.storeOf(key);
  const takesOne = job.fields.get(key)?.kind === "file";
  const taken = offered.filter((file) => kindOf(file) === KINDS[key]).slice(0, takesOne ? 1 : undefined);
  const added = taken.map((file) => namedApart(file, job.filesBeside(key)));
  if (takesOne && added.length > 0) store.setFiles(key, added[0].name, added);
  else if (added.length > 0) {
    const stays = (/** @type {string} */ path) => !added.some(({ name }) => name === fileName(path));
    const files = store.filesOf(key).filter(({ name }) => stays(name));
    store.setFiles(key, [...job.values(key).filter(stays), ...added.map(({ name }) => name)], [...files, ...added]);
  }
  return offered.filter((file) => !taken.includes(file));
}

/**
 * What was set for the rows of another list means nothing for this one.
 * @param {Job} job
 * @param {Attachment[]} offered
 */
export function setClassList(job, offered) {
  const taken = offered.find((file) => kindOf(file) === "list");
  if (!taken) return offered;
  const list = job.shared.classList;
  const wasMissing = list.files.length === 0 && fileName(String(list.settings.roster)) === taken.name;
  const file = namedApart(taken, job.filesBeside("roster"));
  list.exchange({ ...(wasMissing ? list.settings : {}), roster: file.name }, [{ ...file, owner: "roster" }]);
  job.own.set(WITH_CLASS_LIST, true);
  return offered.filter((other) => other !== taken);
}

/**
 * For files that were dropped beside every field.
 * @param {Job} job
 * @param {Attachment[]} files
 */
export function placeFiles(job, files) {
  let rest = addFiles(job, "fallback-font", files);
  if (job.fields.has("profile")) rest = addFiles(job, "profile", rest);
  const pictures = rest.filter((file) => kindOf(file) === "picture");
  if (job.fields.has("items") && (job.tile.first.includes("items") || pictures.length > 1)) return addItems(job, rest);
  if (job.fields.has("logo")) rest = addFiles(job, "logo", rest);
  if (job.fields.has("extra")) {
    const isMarkdown = (/** @type {Attachment} */ { name }) => /\.(md|markdown)$/i.test(name);
    rest = [...addFiles(job, "extra", rest.filter(isMarkdown)), ...rest.filter((file) => !isMarkdown(file))];
  }
  if (job.fields.has("file")) return addFiles(job, "file", rest);
  return job.fields.has("roster") ? setClassList(job, rest) : rest;
}
