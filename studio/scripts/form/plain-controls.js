// Tick boxes, text boxes and lists.
import { make, offer, radios } from "../dom.js";
import { choiceName, language, say, settingWords } from "../words.js";
import { footOf, grouped, inputOf, labelled, showText } from "./frame.js";

/** @import { Choice, Control, Field, Preview } from "../types.js" */
/** @import { Job } from "../model/job.js" */
/** @typedef {(job: Job, field: Field) => Control} ControlMaker */

/** Phones offer their digits for these. */
const COUNTS = [
  "cards",
  "copies",
  "dpi",
  "flip",
  "limit",
  "max",
  "points",
  "pupils",
  "puzzles",
  "questions",
  "runs",
  "skip",
  "up-to",
  "variants",
  "versions",
];
const PROSE = ["title", "footer", "back-text"];
const OTHER = " other";

/**
 * @param {Job} job
 * @param {Field} field
 * @param {string | true} ticked The value that a tick gives.
 * @returns {Control}
 */
export function switchControl(job, { key }, ticked = true) {
  const { label, help } = settingWords(job.command, key);
  const box = make("input", {
    type: "checkbox",
    ...inputOf(key),
    change: () => job.set(key, box.checked ? ticked : undefined),
  });
  const row = make("label", { class: "tick" }, box, label);
  return {
    element: make("div", { class: "field", "data-setting": key }, row, ...footOf(key, help)),
    update: () => (box.checked = Boolean(job.get(key))),
  };
}

/**
 * A count shows the value that it has when it is empty. Any other example must not be taken for that.
 * @param {Job} job
 * @param {Field} field
 */
function placeholderOf(job, field) {
  const { example } = settingWords(job.command, field.key);
  if (COUNTS.includes(field.key))
    return field.default ?? example ?? (!["runs", "up-to"].includes(field.key) && say("automatic"));
  return example ? say("for-example", { example }) : !field.is_required && say("automatic");
}

/** @type {ControlMaker} */
export function textControl(job, field) {
  const { key } = field;
  const isCount = COUNTS.includes(key);
  const isList = field.kind === "values";
  const parted = (/** @type {string} */ text) =>
    text
      .split(";")
      .map((part) => part.trim())
      .filter(Boolean);
  /** @type {HTMLInputElement} */
  const input = make("input", {
    type: "text",
    ...inputOf(key),
    dir: "auto",
    class: isCount && "count",
    inputmode: isCount && "numeric",
    autocomplete: "off",
    spellcheck: String(PROSE.includes(key)),
    placeholder: placeholderOf(job, field),
    input: () => !isEmptiedSeed() && job.set(key, isList ? parted(input.value) : input.value),
    blur: () => update(),
  });
  // A job that draws always has a seed, so the field shows it again when it is left empty.
  const isEmptiedSeed = () =>
    key === "seed" && !job.copiesSeed && input.value.trim() === "" && document.activeElement === input;
  const update = () => {
    const value = job.values(key).join("; ");
    if (!isEmptiedSeed() && (!isList || parted(input.value).join("; ") !== value)) showText(input, value);
  };
  return { element: labelled(job, key, input), update };
}

/** @type {ControlMaker} */
export function listControl(job, field) {
  const { key } = field;
  const { label, none } = settingWords(job.command, key);
  const custom = make("input", {
    type: "text",
    placeholder: placeholderOf(job, field),
    "aria-label": say("other-value", { label }),
    "aria-describedby": inputOf(key)["aria-describedby"],
    input: () => job.set(key, custom.value),
  });
  let wantsOther = false;
  const choose = () => {
    wantsOther = select.value === OTHER;
    job.set(key, wantsOther ? custom.value : select.value);
  };
  const select = make("select", { ...inputOf(key), change: choose });

  /** @param {Preview | null} preview */
  const update = (preview) => {
    const given = job.text(key);
    const choices = key === "format" ? formats(preview, given) : field.choices;
    const known = choices.find(({ value }) => value === given.trim().toLowerCase())?.value;
    const isOther = field.is_open && (wantsOther || (given !== "" && known === undefined));
    const chosen = preview?.chosen.find(([setting]) => setting === key)?.[1];
    const value = isOther ? OTHER : (known ?? (given || (field.default ?? chosen ?? "")));

    /** @type {[string, string][]} */
    const options = choices.map((choice) => [choice.value, choiceText(job, key, choice)]);
    if (none !== undefined || value === "") options.unshift(["", none ?? say("automatic")]);
    if (field.is_open) options.push([OTHER, say("other")]);
    // A link or a job file can bring any value. Its error stands below it.
    if (!options.some(([name]) => name === value)) options.push([value, value]);
    offer(select, options, value);
    custom.hidden = !isOther;
    if (isOther && !wantsOther) showText(custom, given);
    wantsOther =
      isOther && (known === undefined || document.activeElement === custom || document.activeElement === select);
  };
  return { element: labelled(job, key, select, custom), update };
}

/**
 * Which formats there are depends on the document.
 * @param {Preview | null} preview
 * @param {string} given
 * @returns {Choice[]}
 */
function formats(preview, given) {
  const all = new Set([...(preview?.formats ?? []), given].filter(Boolean));
  return [...all].map((value) => ({ value }));
}

/**
 * @param {Job} job
 * @param {string} key
 * @param {Choice} choice
 */
function choiceText(job, key, { value, millimetres }) {
  const name = choiceName(job.command, key, value);
  if (!millimetres) return name;
  const [width, height] = millimetres.map((length) => Math.round(length).toLocaleString(language));
  return say("measures", { name, width, height });
}

/** For two or three short choices. @type {ControlMaker} */
export function segmentControl(job, field) {
  const { key } = field;
  /** @type {[string, string][]} */
  const options = field.choices.map(({ value }) => [value, choiceName(job.command, key, value)]);
  const { labels, show } = radios(key, options, (value) => job.set(key, value));
  return {
    element: grouped(job, key, make("div", { class: "segments" }, ...labels)),
    update: () => show(job.text(key).toLowerCase() || (field.default ?? "")),
  };
}

/** For a list of several choices, which keeps the order in which they were ticked. @type {ControlMaker} */
export function ticksControl(job, { key, choices }) {
  const ticked = () =>
    job
      .text(key)
      .toLowerCase()
      .split(/[\s,;]+/)
      .filter(Boolean);
  const boxes = choices.map(({ value }) => {
    const change = () => {
      const others = ticked().filter((name) => name !== value);
      job.set(key, (box.checked ? [...others, value] : others).join(",") || undefined);
    };
    /** @type {HTMLInputElement} */
    const box = make("input", { type: "checkbox", value, change });
    return box;
  });
  const rows = boxes.map((box) => make("label", { class: "tick" }, box, choiceName(job.command, key, box.value)));
  return {
    element: grouped(job, key, ...rows),
    update: () => boxes.forEach((box) => (box.checked = ticked().includes(box.value))),
  };
}
