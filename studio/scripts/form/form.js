// A job's form. It has a field for every setting that the engine lists, so none can be forgotten.
import { confirmFirst } from "../dialog.js";
import { button, fill, make } from "../dom.js";
import { messageElement } from "../messages.js";
import { ROW_EDITS } from "../model/job.js";
import { say, settingWords } from "../words.js";
import { ClassListControl } from "./class-list.js";
import { coloursControl } from "./colours-control.js";
import { fileControl, folderControl, textFileControl } from "./file-controls.js";
import { inputOf } from "./frame.js";
import { itemsControl } from "./items-control.js";
import { kindsControl } from "./kinds-control.js";
import { pictureControl } from "./picture-control.js";
import { listControl, segmentControl, switchControl, textControl, ticksControl } from "./plain-controls.js";

/** @import { Control, Field, Message, Preview } from "../types.js" */
/** @import { Job } from "../model/job.js" */
/** @import { ControlMaker } from "./plain-controls.js" */

/** @type {Record<string, ControlMaker>} */
const SPECIAL = {
  // They take the format of the fronts, whichever is named.
  backs: (job, field) => switchControl(job, field, "pdf"),
  colours: coloursControl,
  extra: textFileControl,
  file: textFileControl,
  format: listControl,
  items: itemsControl,
  level: segmentControl,
  paths: segmentControl,
  purpose: segmentControl,
  scheme: pictureControl,
  templates: folderControl,
  theme: pictureControl,
};
const GROUPS = /** @type {const} */ (["own", "brand", "printing", "lists", "common"]);
/** The class list's table sets these, so beside it they need no field. */
const IN_TABLE = [...ROW_EDITS, "name-column", "sheet"];

/** @param {Field} field */
function makerOf({ key, kind, choices, is_list }) {
  if (key in SPECIAL) return SPECIAL[key];
  if (is_list) return ticksControl;
  if (kind === "switch") return switchControl;
  if (kind === "file" || kind === "files") return fileControl;
  return choices.length > 0 ? listControl : textControl;
}

export class Form {
  /** @type {Map<string, Control>} */
  #controls = new Map();
  #groups = new Map(GROUPS.map((group) => [group, make("div", { class: "fields" })]));
  /** @type {Preview | null} */
  #preview = null;
  /** @type {string | null} */
  #faultyKey = null;
  /** Fields that a message has led to, which stay even where they have no effect. @type {Set<string>} */
  #revealed = new Set();

  /** @param {Job} job */
  constructor(job) {
    this.job = job;
    this.classList = job.fields.has("roster") ? new ClassListControl(job) : null;
    for (const field of job.fields.values()) {
      const control = this.#makeControl(field);
      this.#controls.set(field.key, control);
      this.#groups.get(field.group)?.append(control.element);
    }
    const first = make("div", { class: "fields" }, ...job.tile.first.map((key) => this.#controls.get(key)?.element));
    const sections = [...this.#groups].map(([group, fields]) =>
      make("section", {}, make("h3", {}, say(`more-${group}`)), fields),
    );
    const reset = button(say("reset"), () => confirmFirst(say("reset"), say("reset-ask"), () => job.reset()), {
      class: "quiet",
    });
    this.element = make(
      "form",
      { class: "choices", "aria-labelledby": "choices-title", submit: (event) => event.preventDefault() },
      make("h2", { id: "choices-title", class: "unseen" }, say("choices")),
      first,
      make("details", { class: "more" }, make("summary", {}, say("more")), ...sections, reset),
    );
    this.update();
  }

  /**
   * @param {Field} field
   * @returns {Control}
   */
  #makeControl(field) {
    const { job, classList } = this;
    if (field.key === "roster" && classList) return classList;
    if (field.key === "kinds") return kindsControl(job, () => classList?.table.levels() ?? []);
    return makerOf(field)(job, field);
  }

  /** @param {Preview | null} [preview] The last one that could be made. */
  update(preview = this.#preview) {
    this.#preview = preview;
    const { job } = this;
    const listOptions = job.hasClassList ? this.classList?.readingOptions : this.#groups.get("lists");
    for (const [key, control] of this.#controls) {
      const { element } = control;
      control.update(preview);
      if (job.fields.get(key)?.group === "lists" && element.parentNode !== listOptions) listOptions?.append(element);
      this.#tellOfOverruled(key);
      element.hidden = !this.#isWanted(key, element);
    }
    for (const fields of this.#groups.values()) {
      if (fields.parentElement) fields.parentElement.hidden = !fields.querySelector(":scope > :not([hidden])");
    }
  }

  /** A choice that was made must not vanish without a word. @param {string} key */
  #tellOfOverruled(key) {
    const { job } = this;
    const lost = [...job.fields.keys()].filter(
      (other) => job.get(other) !== undefined && job.overruledBy(other) === key,
    );
    const labels = lost.map((other) => say("quoted", { text: settingWords(job.command, other).label }));
    const place = this.#controls.get(key)?.element.querySelector(`#overruled-${key}`);
    if (place) place.textContent = lost.length > 0 ? say("overruled", { labels: labels.join(", ") }) : "";
  }

  /**
   * @param {string} key
   * @param {HTMLElement} element
   */
  #isWanted(key, element) {
    if (key === this.#faultyKey) return true;
    if (this.job.overruledBy(key)) return false;
    if (this.#revealed.has(key)) return true;
    if (this.#fieldOf(key) !== key) return false;
    return !this.#preview?.idle.includes(key) || element.contains(document.activeElement);
  }

  /**
   * Shows an error at its field, or takes the last one away. Gives the field's key, if it has one.
   * @param {Message | null} error
   */
  showError(error) {
    const key = this.#fieldOf(error?.setting ?? "");
    for (const place of this.element.querySelectorAll(".errors")) place.replaceChildren();
    for (const input of this.element.querySelectorAll("[aria-invalid]")) input.removeAttribute("aria-invalid");
    const place = this.element.querySelector(`#error-${key}`);
    const isNew = key !== this.#faultyKey;
    this.#faultyKey = error && place ? key : null;
    this.update();
    if (!error || !place) return null;

    fill(place, messageElement(error, this));
    this.#entryOf(key)?.setAttribute("aria-invalid", "true");
    this.#unfold(place);
    // Scrolling to a field far away would take the page from under someone who is typing in another.
    if (isNew && this.#controls.get(key)?.element.contains(document.activeElement))
      place.scrollIntoView({ block: "nearest" });
    return key;
  }

  /**
   * Brings a field into view, and puts the focus on it.
   * @param {string} setting
   */
  reveal(setting) {
    const key = this.#fieldOf(setting);
    const element = this.#controls.get(key)?.element;
    if (!element) return;
    this.#revealed.add(key);
    this.update();
    this.#unfold(element);
    this.#entryOf(key)?.focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest" });
  }

  /** The key of the field in which a setting is changed. @param {string} setting */
  #fieldOf(setting) {
    return this.job.hasClassList && IN_TABLE.includes(setting) ? "roster" : setting;
  }

  /** @param {Element} element */
  #unfold(element) {
    for (let fold = element.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
      fold.open = true;
  }

  /**
   * Where a setting is typed or chosen.
   * @param {string} key
   */
  #entryOf(key) {
    const input = /** @type {HTMLElement | null} */ (this.element.querySelector(`#${inputOf(key).id}`));
    if (!(input instanceof HTMLFieldSetElement)) return input;
    const inside = /** @type {HTMLElement[]} */ ([
      ...input.querySelectorAll("textarea, :checked[type=radio], .pick button, .kinds > summary, :scope > .tick input"),
    ]);
    return inside.find((entry) => !entry.closest("[hidden]"));
  }
}
