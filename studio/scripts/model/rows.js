// What is set for single rows of a class list, written as the engine reads it: `3,7` or `5:fr,9:de`.
import { ROW_EDITS } from "./job.js";

/** @import { Store } from "./store.js" */

/**
 * By line. A line that is only named has an empty value.
 * @param {Store} list
 * @param {string} key
 */
export function rowValues(list, key) {
  const entries = String(list.settings[key] ?? "")
    .split(/[, ]+/)
    .filter(Boolean);
  return new Map(entries.map((entry) => entry.split(":")).map(([line, value = ""]) => [Number(line), value]));
}

/** @param {Iterable<[number, string]>} values */
function written(values) {
  const sorted = [...values].sort(([one], [other]) => one - other);
  return sorted.map(([line, value]) => (value ? `${line}:${value}` : line)).join(",");
}

/**
 * @param {Store} list
 * @param {string} key
 * @param {number} line
 * @param {string | null} value Null takes the line out.
 */
export function setRowValue(list, key, line, value) {
  const values = rowValues(list, key);
  if (value === null ? !values.has(line) : values.get(line) === value) return;
  if (value === null) values.delete(line);
  else values.set(line, value);
  list.set(key, written(values));
}

/**
 * Whether a typed list was edited, and not replaced by another class.
 * @param {string} before
 * @param {string} after
 */
export function isSameList(before, after) {
  const [old, now] = [before, after].map((text) => new Set(text.split("\n").filter((line) => line.trim())));
  const kept = [...old].filter((line) => now.has(line)).length;
  const fewest = Math.min(old.size, now.size);
  return fewest > 0 && (kept >= fewest - 1 || kept > fewest / 2);
}

/**
 * Keeps each row's settings with its pupil when the typed list is edited.
 * @param {Store} list
 * @param {string} before
 * @param {string} after
 */
export function followRows(list, before, after) {
  const [old, now] = [before.split("\n"), after.split("\n")];
  /** Gives 0 for a row that is gone. @param {number} line */
  const moved = (line) => {
    const [text, inItsPlace] = [old[line - 1], now[line - 1]];
    const namesakesAbove = old.slice(0, line - 1).filter((other) => other === text).length;
    const places = now.flatMap((other, index) => (other === text ? [index + 1] : []));
    const isRespelt = old.length === now.length && inItsPlace?.trim() && !old.includes(inItsPlace);
    return places[namesakesAbove] ?? (isRespelt ? line : 0);
  };
  for (const key of ROW_EDITS.filter((edit) => edit in list.settings)) {
    /** @type {[number, string][]} */
    const values = [...rowValues(list, key)].map(([line, value]) => [moved(line), value]);
    list.set(key, written(values.filter(([line]) => line > 0)));
  }
}
