// One document's choices, and the order that they make for the engine.
import { language } from "../words.js";
import { loadValue, saveValue } from "./storage.js";
import { Store } from "./store.js";

/** @import { Field, Order, Settings, Tile, Value } from "../types.js" */

/**
 * What all documents share.
 * @typedef {object} Shared
 * @property {Store} classList The list, how it is read, and what is changed for single pupils.
 * @property {Store} device What holds for this user's printer and pupils, whatever is printed.
 * @property {string} revision Of the server's template folder.
 */

export const ROW_EDITS = ["keep-lines", "omit-lines", "line-levels", "line-langs"];
const OF_DEVICE = ["back-offset", "fallback-font"];
/** Whoever picks one of these has that paper in their printer, and wants it for the next document too. */
const EVERYDAY_PAPERS = ["a4", "letter"];
/** Among a job's own settings, but not the engine's. */
export const WITH_CLASS_LIST = "with-class-list";

/** Nine digits, which are few enough to type again. */
export function drawSeed() {
  return String(100_000_000 + (crypto.getRandomValues(new Uint32Array(1))[0] % 900_000_000));
}

export class Job {
  /**
   * @param {Tile} tile
   * @param {Field[]} fields
   * @param {Shared} shared
   */
  constructor(tile, fields, shared) {
    this.tile = tile;
    this.command = tile.command;
    this.fields = new Map(fields.map((field) => [field.key, field]));
    this.shared = shared;
    this.own = new Store(`job/${tile.id}`, true);
    this.stores = [this.own, shared.classList, shared.device];
  }

  async load() {
    if (!(await this.own.load())) this.reset();
    return this;
  }

  reset() {
    const settings = { ...this.tile.settings, seed: drawSeed() };
    this.own.replace(this.tile.first.includes("roster") ? { ...settings, [WITH_CLASS_LIST]: true } : settings, []);
  }

  get hasClassList() {
    return WITH_CLASS_LIST in this.own.settings && "roster" in this.shared.classList.settings;
  }

  /** @param {string} key */
  isOfClassList(key) {
    return key === "roster" || ROW_EDITS.includes(key) || this.fields.get(key)?.group === "lists";
  }

  /** @param {string} key */
  storeOf(key) {
    if (OF_DEVICE.includes(key)) return this.shared.device;
    return this.hasClassList && this.isOfClassList(key) ? this.shared.classList : this.own;
  }

  /**
   * @param {string} key
   * @returns {Value | undefined}
   */
  get(key) {
    const value = this.storeOf(key).settings[key];
    if (key === "lang") return value ?? language;
    if (key === "paper") return value ?? loadValue("paper") ?? undefined;
    return value;
  }

  /** @param {string} key */
  text(key) {
    return String(this.get(key) ?? "");
  }

  /**
   * @param {string} key
   * @param {Value | undefined} value
   */
  set(key, value) {
    if (key === "paper" && EVERYDAY_PAPERS.includes(String(value))) saveValue("paper", value);
    this.storeOf(key).set(key, value);
  }

  /**
   * Whether another setting rules this one out. Its value is kept, for when the other is taken back.
   * @param {string} key
   */
  isOverruled(key) {
    // Of these two, the engine only knows that they exclude each other.
    if (key === "variants" && this.hasClassList) return true;
    const isRival = (/** @type {Field} */ other) => other.excludes.includes(key) && other.key !== "variants";
    return [...this.fields.values()].some((other) => isRival(other) && this.get(other.key) !== undefined);
  }

  /** A setting without which there is nothing to show, if it has no value yet. */
  lacking() {
    const isNeeded = (/** @type {Field} */ field) =>
      field.is_required || (field.key === "id" && this.tile.first.includes("id"));
    return [...this.fields.values()].find((field) => isNeeded(field) && this.get(field.key) === undefined)?.key;
  }

  /**
   * The seed goes beside the settings, as the one to draw, since most documents have no use for it.
   * @returns {Required<Order>}
   */
  order() {
    /** @type {Settings} */
    const job = { command: this.command };
    const files = [];
    for (const key of this.fields.keys()) {
      const value = this.get(key);
      if (value === undefined || key === "seed" || this.isOverruled(key)) continue;
      if (typeof value === "string" && value.trim() === "") continue;
      job[key] = value;
      files.push(...this.storeOf(key).filesOf(key));
    }
    const seed = this.text("seed");
    return { form: { job, seed, languages: navigator.languages, revision: this.shared.revision }, files };
  }

  /**
   * For the class list's table, which is in the page's language and has every row.
   * @returns {Required<Order>}
   */
  surveyOrder() {
    const { form, files } = this.order();
    /** @type {Settings} */
    const job = { command: "roster", file: form.job.roster, lang: language };
    for (const [key, value] of Object.entries(form.job)) {
      const isOfReading = this.fields.get(key)?.group === "lists" && key !== "omit-lines";
      if (isOfReading || ["font", "fallback-font", "templates"].includes(key)) job[key] = value;
    }
    return { form: { ...form, job, seed: "" }, files };
  }
}
