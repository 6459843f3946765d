// A job in the address bar: `#cards?theme=kids&seed=123`. What follows the # never reaches a server.

/** @import { Job } from "./job.js" */
/** @import { Field, Settings } from "../types.js" */

/** Free text, in which people write names, and what only fits one printer. */
const PRIVATE = ["title", "players", "output", "back-offset"];

/**
 * @param {Job} job
 * @param {Field} field
 */
function isShared(job, { key, kind }) {
  return !PRIVATE.includes(key) && !job.isOfClassList(key) && (kind === "switch" || kind === "value");
}

/**
 * @param {Job} job
 * @param {{ withTitle?: boolean, withDefaults?: boolean }} [options] `withDefaults` adds the language and the paper
 *   that this browser would take anyway, and another might not.
 */
export function hashOf(job, { withTitle = false, withDefaults = false } = {}) {
  const query = new URLSearchParams();
  for (const field of job.fields.values()) {
    const value = withDefaults ? job.get(field.key) : job.own.settings[field.key];
    const isLetters = field.key === "items" && value === "letters";
    if (value !== undefined && (isShared(job, field) || isLetters || (withTitle && field.key === "title"))) {
      query.set(field.key, String(value));
    }
  }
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
  for (const field of job.fields.values()) {
    const value = query.get(field.key);
    if (isShared(job, field) && field.key !== "seed") delete settings[field.key];
    if (value && (isShared(job, field) || field.key === "title"))
      settings[field.key] = field.kind === "switch" || value;
  }
  if (settings.items === "letters") delete settings.items;
  if (query.get("items") === "letters" && job.fields.has("items")) settings.items = "letters";
  job.own.replace(settings, job.own.files);
}
