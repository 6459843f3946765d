// Filling a form from a document of a job file.
import { WITH_CLASS_LIST } from "./job.js";
import { fileName, kindOf } from "./files.js";
import { LETTERS } from "./items.js";
import { countsIn } from "./kinds.js";

/** @import { Attachment, Kind, Settings, Tile } from "../types.js" */
/** @import { Job } from "./job.js" */

/**
 * A saved job with kinds has no topic, since that has no effect. The form needs one for when they are taken back.
 * @param {Settings} settings
 * @param {Kind[]} kinds
 * @returns {Settings}
 */
export function withTopic(settings, kinds) {
  const chosen = countsIn(String(settings.kinds ?? ""));
  const topics = [...new Set(kinds.filter(({ kind }) => chosen.has(kind)).map(({ topic }) => topic))];
  return topics.length === 0 ? settings : { topic: topics.length > 1 ? "mixed" : topics[0], ...settings };
}

/**
 * The form whose first choices suit the document best.
 * @param {Tile[]} tiles
 * @param {Settings} settings
 */
export function tileFor(tiles, settings) {
  /** @param {Tile} tile */
  const likeness = (tile) => {
    // A worksheet's tile is named after its topic, which so outweighs its level and theme together.
    const presets = Object.entries(tile.settings ?? {}).map(
      ([key, value]) => (settings[key] === value ? 1 : -1) * (key === "topic" ? 3 : 1),
    );
    const inputs = ["id", "items", "roster"].filter((key) => key in settings && tile.first.includes(key));
    return presets.reduce((sum, point) => sum + point, 0) + 3 * inputs.length;
  };
  const suitable = tiles.filter(({ command }) => command === settings.command);
  return suitable.reduce((best, next) => (likeness(next) > likeness(best) ? next : best));
}

/**
 * A file that the job names and that did not come with it is left for its field to ask for.
 * @param {Job} job
 * @param {Settings} settings
 * @param {Attachment[]} files
 */
export function fillFrom(job, settings, files) {
  const { classList } = job.shared;
  // What the file leaves out must be as the command would have it, not as this browser would.
  job.own.replace({ ...job.firstSeed(), lang: "en" }, []);
  if ("roster" in settings) {
    // These may be somebody else's pupils, and must not take the place of a list that is kept.
    classList.stopKeeping();
    classList.exchange({ roster: settings.roster }, []);
    job.own.set(WITH_CLASS_LIST, true);
  }
  for (const key of job.fields.keys()) {
    const store = job.hasClassList && job.isOfClassList(key) ? classList : job.own;
    if (key in settings) store.setFiles(key, settings[key], filesFor(job, key, settings, files));
  }
}

/**
 * @param {Job} job
 * @param {string} key
 * @param {Settings} settings
 * @param {Attachment[]} files
 * @returns {Attachment[]}
 */
function filesFor(job, key, settings, files) {
  if (!job.fields.get(key)?.kind.startsWith("file")) return [];
  const paths = [settings[key]].flat().map(String);
  if (key === "templates") {
    const folder = paths[0].replace(/^\.\/|\/$/g, "");
    const inside = files.filter(({ name }) => name.startsWith(`${folder}/`));
    return inside.map(({ name, bytes }) => ({ name: `${paths[0]}${name.slice(folder.length)}`, bytes }));
  }
  const named = paths.flatMap((path) => {
    const file = files.find(({ name }) => name === path) ?? files.find(({ name }) => fileName(name) === fileName(path));
    return file ? [{ name: path, bytes: file.bytes }] : [];
  });
  if (key !== "items" || paths[0] === LETTERS) return named;
  return [...named, ...files.filter((file) => kindOf(file) === "picture" && file.name !== settings.logo)];
}
