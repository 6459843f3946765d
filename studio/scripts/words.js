// The page's own words, and the engine's messages, in the language that the user reads.
import { rephraser } from "./rephrase.js";

/**
 * @typedef {object} SettingWords
 * @property {string} label
 * @property {string} [help]
 * @property {string} [example] What stands in an empty field.
 * @property {string} [none] What it means to choose nothing.
 * @property {Record<string, string>} [choices]
 * @property {Record<string, string>} [about] A sentence on each choice.
 *
 * @typedef {object} Words
 * @property {Record<string, string | Record<string, string>>} page A table holds the forms for counts.
 * @property {Record<string, { name: string, about: string }>} jobs
 * @property {Record<string, SettingWords>} settings Under `key`, and under `command.key` what differs there.
 * @property {Record<string, string>} formats
 */

export const LANGUAGES = { en: "English", fr: "Français", es: "Español", de: "Deutsch" };

/** On the page, each of these is the format of one more file. */
export const FURTHER_FILES = ["answers", "mark-book", "slips", "follow-up", "cut-file", "leaflet"];

export let language = "en";
/** @type {Words} */
let words;
/** Gives null for a message that has only its English. @type {(text: string) => string | null} */
export let rephrase;
/** @type {import("./types.js").Kind[]} */
export let questionKinds;

/** @param {string} path */
export async function fetchJson(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}

/**
 * Takes the first of these languages that the studio speaks.
 * @param {readonly string[]} wishes
 */
export async function speak(wishes) {
  const codes = wishes.map((tag) => tag.split("-")[0].toLowerCase());
  const chosen = codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
  const files = ["words", "messages", "kinds"].map((folder) => fetchJson(`${folder}/${chosen}.json`));
  const [own, messages, kinds] = await Promise.all(files);
  [language, words, rephrase, questionKinds] = [chosen, own, rephraser(messages), kinds];
  document.documentElement.lang = chosen;
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  const entry = words.page[key];
  const form = () => new Intl.PluralRules(language).select(Number(values.count));
  const pattern = typeof entry === "string" ? entry : (entry[form()] ?? entry.other);
  return pattern.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(language));
}

/** @param {string} id */
export function tileWords(id) {
  return words.jobs[id];
}

/**
 * @param {string} command
 * @param {string} key
 * @returns {SettingWords}
 */
export function settingWords(command, key) {
  const general = words.settings[key] ?? { label: key };
  const choices = key === "format" || FURTHER_FILES.includes(key) ? words.formats : general.choices;
  return { ...general, choices, ...words.settings[`${command}.${key}`] };
}

/**
 * A choice that a template folder adds has no words, and goes by its name.
 * @param {string} command
 * @param {string} key
 * @param {string} value
 */
export function choiceName(command, key, value) {
  const { choices = {} } = settingWords(command, key);
  return Object.hasOwn(choices, value) ? choices[value] : value;
}

/** @param {string} format */
export function formatName(format) {
  return words.formats[format];
}
