// What every field has around its input: a label, a line of help, and room for an error.
import { make } from "../dom.js";
import { settingWords } from "../words.js";

/** @import { Child } from "../dom.js" */
/** @import { Job } from "../model/job.js" */

/**
 * The attributes of the input that holds a setting.
 * @param {string} key
 */
export function inputOf(key) {
  return { id: `setting-${key}`, "aria-describedby": `help-${key} overruled-${key} error-${key}` };
}

/**
 * @param {string} key
 * @param {string | undefined} help
 */
export function footOf(key, help) {
  return [
    make("p", { id: `help-${key}`, class: "help" }, help),
    make("p", { id: `overruled-${key}`, class: "message warning" }),
    make("div", { id: `error-${key}`, class: "errors" }),
  ];
}

/**
 * For one input.
 * @param {Job} job
 * @param {string} key
 * @param {Child[]} inputs
 */
export function labelled(job, key, ...inputs) {
  const { label, help } = settingWords(job.command, key);
  const heading = make("label", { for: inputOf(key).id, class: "label" }, label);
  return make("div", { class: "field", "data-setting": key }, heading, ...inputs, ...footOf(key, help));
}

/**
 * For several.
 * @param {Job} job
 * @param {string} key
 * @param {Child[]} inputs
 */
export function grouped(job, key, ...inputs) {
  const { label, help } = settingWords(job.command, key);
  const attributes = { class: "field", "data-setting": key, ...inputOf(key) };
  return make("fieldset", attributes, make("legend", { class: "label" }, label), ...inputs, ...footOf(key, help));
}

/**
 * Writing the same text again would move the caret.
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {string} text
 */
export function showText(input, text) {
  if (input.value !== text) input.value = text;
}
