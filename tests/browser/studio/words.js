// The studio's own words, by which the tests find its buttons in any language.
import { readFileSync } from "node:fs";
import { inRepository } from "./command.js";

export const LANGUAGES = ["en", "fr", "es", "de"];

/** @param {string} name */
const read = (name) => JSON.parse(readFileSync(inRepository(`studio/${name}.json`), "utf8"));

/** @type {{ id: string, command: string, group?: string }[]} */
export const TILES = read("jobs");
export const WORDS = Object.fromEntries(LANGUAGES.map((language) => [language, read(`words/${language}`)]));

/**
 * @param {string} key
 * @param {Record<string, string | number>} values
 * @returns {string}
 */
export function say(key, values = {}, language = "en") {
  const entry = WORDS[language].page[key];
  return (entry.other ?? entry).replace(
    /\{(\w+)\}/g,
    (/** @type {string} */ _, /** @type {string} */ name) => values[name],
  );
}

/**
 * @param {string} command
 * @param {string} key
 * @returns {{ label?: string, choices?: Record<string, string> }}
 */
export function settingWords(command, key, language = "en") {
  const { settings, formats } = WORDS[language];
  const formatKeys = ["format", "answers", "mark-book", "slips", "follow-up", "cut-file", "leaflet"];
  const ofFormats = formatKeys.includes(key) && { choices: formats };
  return { ...settings[key], ...ofFormats, ...settings[`${command}.${key}`] };
}
