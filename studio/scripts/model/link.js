// A job in the address bar: `#cards?theme=kids&seed=123`. What follows the # never reaches a server.
import { chooseOwnItems, LETTERS } from "./items.js";

/** @import { Job } from "./job.js" */
/** @import { Field, Settings } from "../types.js" */

/** Free text, in which people write names, and what only fits one printer. */
const PRIVATE = ["title", "footer", "back-text", "players", "output", "back-offset", "offset"];
/** A link says no more of a list of items than that there is one. */
const OWN_ITEMS = "own";

/**
 * @param {Job} job
 * @param {Field} field
 */
function isShared(job, { key, kind }) {
  return !PRIVATE.includes(key) && !job.isOfClassList(key) && (kind === "switch" || kind === "value");
}

/**
 * @param {Job} job
 * @param {{ withTitle?: boolean, implied?: Settings }} [options] `implied` stand where the job has no value of its own.
 */
export function hashOf(job, { withTitle, implied = {} } = {}) {
  const query = new URLSearchParams();
  for (const field of job.fields.values()) {
    const { key } = field;
    const value = job.own.settings[key] ?? implied[key];
    if (value === undefined) continue;
    if (key === "items") query.set(key, value === LETTERS ? LETTERS : OWN_ITEMS);
    else if (isShared(job, field) || (withTitle && key === "title")) query.set(key, String(value));
  }
  // A link for someone else says that it has no title, or it would open under their last one.
  if (withTitle !== undefined && !query.has("title")) query.set("title", "");
  return `#${job.tile.id}?${query}`;
}

/** @param {string} hash */
export function readHash(hash) {
  const [id, ...query] = hash.slice(1).split("?");
  return { id, query: new URLSearchParams(query.join("?")) };
}

/**
 * Takes all that a link can hold from the link. The rest stays as it was.
 * @param {Job} job
 * @param {URLSearchParams} query
 */
export function follow(job, query) {
  /** @type {Settings} */
  const settings = { ...job.own.settings };
  // A seed that was copied from one key must not go with another sheet's ID.
  if (job.copiesSeed) delete settings.seed;
  for (const field of job.fields.values()) {
    const value = query.get(field.key);
    if (isShared(job, field) ? field.key !== "seed" : field.key === "title" && value === "") delete settings[field.key];
    if (!value || !(isShared(job, field) || field.key === "title")) continue;
    if (field.kind !== "switch") settings[field.key] = value;
    else if (value === "true") settings[field.key] = true;
  }
  // The user's own list stays among the files, to be chosen again.
  const items = query.get("items");
  if (items !== OWN_ITEMS || settings.items === LETTERS) delete settings.items;
  if (items === LETTERS && job.fields.has("items")) settings.items = LETTERS;
  job.own.replace(settings, job.own.files);
  // The sender's words did not come along, so the form asks for the reader's.
  if (items === OWN_ITEMS && job.fields.has("items") && !("items" in settings)) chooseOwnItems(job);
}

/**
 * What the address leaves out, for the tab's own history: another tab may meanwhile store other texts for this job.
 * @param {Job} job
 */
export function privateOf(job) {
  return Object.fromEntries(PRIVATE.map((key) => [key, job.own.settings[key]]));
}

/**
 * @param {Job} job
 * @param {ReturnType<typeof privateOf> | null} texts
 */
export function restorePrivate(job, texts) {
  for (const [key, value] of Object.entries(texts ?? {})) job.own.set(key, value);
}
