// One document's choices, and what the engine is sent for them.
import { language } from "../words.js";
import { typedText } from "./files.js";
import { areAllCounted } from "./kinds.js";
import { loadValue, saveValue } from "./storage.js";
import { Store } from "./store.js";

/** @import { Field, ListedField, Submission, Settings, Tile, Value } from "../types.js" */
/** @import { ClassStore } from "./class-store.js" */

/**
 * What all documents share.
 * @typedef {object} Shared
 * @property {ClassStore} classList The list, how it is read, and what is changed for single pupils.
 * @property {Store} device What holds for this user's printer and pupils, whatever is printed.
 * @property {string} revision Of the server's template folder.
 */

export const ROW_EDITS = ["keep-lines", "omit-lines", "line-levels", "line-langs", "line-large-print"];
/** These draw no seed, and keep to a fixed one unless another is given. */
const HAVE_OWN_SEEDS = ["demo", "play"];
/** These count sheets that have no names. */
const WITHOUT_CLASS_LIST = ["variants", "pupils"];
const PLAIN_FIELD = { default: null, choices: [], is_list: false, is_open: false, is_required: false, excludes: [] };
const OF_DEVICE = ["back-offset", "fallback-font"];
/** Whoever picks one of these has that paper in their printer, and wants it for the next document too. */
const EVERYDAY_PAPERS = ["a4", "letter"];
// These are among a job's own settings, but not the engine's.
export const WITH_CLASS_LIST = "with-class-list";
const EARLIER_SEEDS = "earlier-seeds";
const MOST_EARLIER_SEEDS = 20;

/** Nine digits, which are few enough to type again. */
function drawSeed() {
  return String(100_000_000 + (crypto.getRandomValues(new Uint32Array(1))[0] % 900_000_000));
}

export class Job {
  /**
   * @param {Tile} tile
   * @param {ListedField[]} fields
   * @param {Shared} shared
   */
  constructor(tile, fields, shared) {
    this.tile = tile;
    this.command = tile.command;
    /** @type {Map<string, Field>} */
    this.fields = new Map(fields.map((field) => [field.key, { ...PLAIN_FIELD, ...field }]));
    this.shared = shared;
    this.own = new Store(`job/${tile.id}`);
    this.stores = [this.own, shared.classList, shared.device];
  }

  async load() {
    if (!(await this.own.load())) this.reset();
    return this;
  }

  reset() {
    const settings = { ...this.tile.settings, ...this.firstSeed() };
    this.own.replace(this.tile.first.includes("roster") ? { ...settings, [WITH_CLASS_LIST]: true } : settings, []);
  }

  /** @returns {Settings} */
  firstSeed() {
    return this.copiesSeed ? {} : { seed: drawSeed() };
  }

  get rebuildsSheet() {
    return this.tile.first.includes("id");
  }

  /** Such a job draws nothing. Its seed is the one that a teacher copies from a key. */
  get copiesSeed() {
    return this.rebuildsSheet || this.command === "mark";
  }

  /** Whether its seed gives questions, and so their answers too. */
  get setsQuestions() {
    return ["worksheet", "lesson"].includes(this.command);
  }

  /** Such a job has files in several formats, and none to choose. */
  get writesFolder() {
    return !this.fields.has("format");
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
    // Only a job file gives a document its own value for one of these.
    if (OF_DEVICE.includes(key) && !(key in this.own.settings)) return this.shared.device;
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

  /** @param {string} key */
  defaultOf(key) {
    return this.fields.get(key)?.default ?? "";
  }

  /** For a setting that can hold several. @param {string} key */
  values(key) {
    return [this.get(key) ?? []].flat().map(String);
  }

  /** The files of all other settings. @param {string} key */
  filesBeside(key) {
    return this.stores.flatMap(({ files }) => files).filter(({ owner }) => owner !== key);
  }

  /** The seed that is given up is remembered, since its sheets may be printed already. */
  drawAgain() {
    this.own.set(EARLIER_SEEDS, [...this.values(EARLIER_SEEDS), this.text("seed")].slice(-MOST_EARLIER_SEEDS));
    this.own.set("seed", drawSeed());
  }

  get hasEarlierSeed() {
    return EARLIER_SEEDS in this.own.settings;
  }

  takeEarlierSeed() {
    const seeds = this.values(EARLIER_SEEDS);
    this.own.set("seed", seeds.pop() ?? this.text("seed"));
    this.own.set(EARLIER_SEEDS, seeds);
  }

  /**
   * @param {string} key
   * @param {Value | undefined} value
   */
  set(key, value) {
    if (key === "paper" && EVERYDAY_PAPERS.includes(String(value))) saveValue("paper", value);
    // Each view has formats of its own.
    if (key === "view") this.own.set("format", undefined);
    // Edition 1 refuses any purpose, and a segment cannot be unticked.
    const isUsualPurpose = key === "purpose" && value === this.defaultOf(key);
    this.storeOf(key).set(key, isUsualPurpose ? undefined : value);
  }

  /**
   * The setting that rules this one out, if any does. Its value is kept, for when the other is taken back.
   * @param {string} key
   */
  overruledBy(key) {
    // The engine only knows that they exclude each other.
    if (WITHOUT_CLASS_LIST.includes(key) && this.hasClassList) return "roster";
    // It takes both if they agree, but nobody wants to count the cards of a row that they have typed.
    if (key === "cards" && this.get("start") !== undefined) return "start";
    // The same goes for the questions, once every kind has its count.
    if (key === "questions" && this.get("kinds") !== undefined && areAllCounted(this.text("kinds"))) return "kinds";
    const isRival = (/** @type {Field} */ other) =>
      other.excludes.includes(key) && !(WITHOUT_CLASS_LIST.includes(other.key) && key !== "variants");
    return [...this.fields.values()].find((other) => isRival(other) && this.get(other.key) !== undefined)?.key;
  }

  /** A setting without which there is nothing to show, if it has no value yet. */
  lacking() {
    const isNeeded = (/** @type {Field} */ { key, is_required }) => is_required || (key === "id" && this.rebuildsSheet);
    const missing = [...this.fields.values()].find((field) => isNeeded(field) && this.get(field.key) === undefined);
    const items = this.own.filesOf("items").find(({ name }) => name === this.get("items"));
    return missing?.key ?? (items?.isTyped && typedText(items).trim() === "" ? "items" : undefined);
  }

  /**
   * The seed goes beside the settings, as the one to draw, since most documents have no use for it.
   * @returns {Required<Submission>}
   */
  submission() {
    /** @type {Settings} */
    const job = { command: this.command };
    const files = [];
    const statesSeed = HAVE_OWN_SEEDS.includes(this.command) || this.copiesSeed || this.get("id") !== undefined;
    for (const key of this.fields.keys()) {
      const value = this.get(key);
      if (value === undefined || (key === "seed" && !statesSeed) || this.overruledBy(key)) continue;
      if (typeof value === "string" && value.trim() === "") continue;
      job[key] = value;
      files.push(...this.storeOf(key).filesOf(key));
    }
    const seed = this.text("seed");
    return { form: { job, seed, languages: navigator.languages, revision: this.shared.revision }, files };
  }

  /**
   * For the class list's table, which is in the page's language and has every row.
   * @returns {Required<Submission>}
   */
  surveySubmission() {
    const { form, files } = this.submission();
    /** @type {Settings} */
    const job = { command: "roster", file: form.job.roster, lang: language };
    for (const [key, value] of Object.entries(form.job)) {
      const isOfReading = this.fields.get(key)?.group === "lists" && key !== "omit-lines";
      if (isOfReading || ["font", "fallback-font", "templates"].includes(key)) job[key] = value;
    }
    return { form: { ...form, job, seed: "" }, files };
  }
}
