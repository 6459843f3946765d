// Giving the user's files to the settings that take them.
import { WITH_CLASS_LIST } from "./job.js";

/** @import { Attachment } from "../types.js" */
/** @import { Job } from "./job.js" */

const TYPED_ITEMS = "items.txt";

/** @param {string} path */
export function fileName(path) {
  return path.split(/[/\\]/).at(-1) ?? path;
}

/** @param {Attachment} file */
export function kindOf({ name }) {
  if (/\.(toml|zip)$/i.test(name)) return "job";
  if (/\.(ttf|otf|ttc|otc|woff2?)$/i.test(name)) return "font";
  return /\.(png|jpe?g|svg|gif|webp|bmp|heic|avif|tiff?)$/i.test(name) ? "picture" : "list";
}

/**
 * @param {string} name
 * @param {string} text
 */
export function typedFile(name, text) {
  return { name, bytes: new TextEncoder().encode(text), isTyped: true };
}

/** @param {(Attachment & { isTyped?: boolean }) | undefined} file */
export function typedText(file) {
  return file?.isTyped ? new TextDecoder().decode(file.bytes) : "";
}

/**
 * For a setting that takes one file, or several.
 * @param {Job} job
 * @param {string} key
 * @param {Attachment[]} added
 */
export function addFiles(job, key, added) {
  const store = job.storeOf(key);
  if (job.fields.get(key)?.kind === "file") return store.setFiles(key, added[0].name, [added[0]]);
  const isReplaced = (/** @type {string} */ path) => added.some(({ name }) => name === fileName(path));
  const names = [job.get(key) ?? []]
    .flat()
    .map(String)
    .filter((path) => !isReplaced(path));
  const files = store.filesOf(key).filter(({ name }) => !isReplaced(name));
  store.setFiles(key, [...names, ...added.map(({ name }) => name)], [...files, ...added]);
}

/**
 * What was set for the rows of another list means nothing for this one.
 * @param {Job} job
 * @param {Attachment} file
 */
export function setClassList(job, file) {
  const list = job.shared.classList;
  const wasMissing = list.files.length === 0 && fileName(String(list.settings.roster)) === file.name;
  list.replace({ ...(wasMissing ? list.settings : {}), roster: file.name }, [{ ...file, owner: "roster" }]);
  job.own.set(WITH_CLASS_LIST, true);
}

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
export function setItems(job, list, pictures) {
  job.own.setFiles("items", list?.bytes.length ? list.name : undefined, list ? [list, ...pictures] : pictures);
}

/**
 * @param {Job} job
 * @param {string} text
 * @param {Attachment[]} pictures
 */
export function typeItems(job, text, pictures = itemFiles(job).pictures) {
  setItems(job, typedFile(TYPED_ITEMS, text), pictures);
}

/**
 * A list, pictures, or both. A typed list gets a line for each picture that it does not name yet.
 * @param {Job} job
 * @param {Attachment[]} added
 */
export function addItems(job, added) {
  const present = itemFiles(job);
  const fresh = added.filter((file) => kindOf(file) === "picture");
  const pictures = [...present.pictures.filter(({ name }) => !fresh.some((file) => file.name === name)), ...fresh];
  const list = added.find((file) => !fresh.includes(file)) ?? (present.list?.isTyped ? undefined : present.list);
  if (list) return setItems(job, list, pictures);
  const lines = typedText(present.list)
    .split("\n")
    .filter((line) => line.trim());
  const unnamed = fresh.filter(({ name }) => !lines.some((line) => namesPicture(line, name)));
  typeItems(job, [...lines, ...unnamed.map(({ name }) => name)].join("\n"), pictures);
}

/**
 * @param {Job} job
 * @param {Attachment} picture
 */
export function removeItemPicture(job, picture) {
  const { list, pictures } = itemFiles(job);
  const others = pictures.filter(({ name }) => name !== picture.name);
  if (!list?.isTyped) return setItems(job, list, others);
  const lines = typedText(list).split("\n");
  typeItems(job, lines.filter((line) => !namesPicture(line, picture.name)).join("\n"), others);
}

/**
 * @param {string} line
 * @param {string} name
 */
function namesPicture(line, name) {
  return line.trim().endsWith(name) && /(^|[,;\t])\s*$/.test(line.trim().slice(0, -name.length));
}

/**
 * For files that were dropped beside every field. Gives those for which the document has no use.
 * @param {Job} job
 * @param {Attachment[]} files
 */
export function placeFiles(job, files) {
  const ofKind = (/** @type {string} */ kind) => files.filter((file) => kindOf(file) === kind);
  const [fonts, pictures, lists] = [ofKind("font"), ofKind("picture"), ofKind("list")];
  if (fonts.length > 0) addFiles(job, "fallback-font", fonts);
  if (job.fields.has("items") && (job.tile.first.includes("items") || pictures.length > 1)) {
    if (pictures.length + lists.length > 0) addItems(job, [...lists, ...pictures]);
    return lists.slice(1);
  }
  if (pictures.length > 0 && job.fields.has("logo")) addFiles(job, "logo", pictures.splice(0, 1));
  if (lists.length > 0 && job.fields.has("file")) addFiles(job, "file", lists.splice(0, 1));
  else if (lists.length > 0 && job.fields.has("roster")) setClassList(job, lists.splice(0, 1)[0]);
  return [...pictures, ...lists];
}
