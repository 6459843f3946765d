import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES, TILES, WORDS } from "./words.js";

/**
 * A line for each text: its key, and the blanks in it.
 * @param {string | object} entry
 * @param {string} key
 * @returns {string[]}
 */
function outline(entry, key = "") {
  if (typeof entry !== "string")
    return Object.entries(entry)
      .flatMap(([name, inner]) => outline(inner, `${key}/${name}`))
      .sort();
  return [`${key} ${entry === "" ? "is empty" : [...new Set(entry.match(/\{\w+\}/g))].sort()}`];
}

for (const language of LANGUAGES.filter((each) => each !== "en")) {
  test(`the words in ${language} have the keys and the blanks of the English ones`, () => {
    assert.deepEqual(outline(WORDS[language]), outline(WORDS.en));
  });
}

test("the jobs that have words are those of jobs.json", () => {
  assert.deepEqual(Object.keys(WORDS.en.jobs).sort(), TILES.map(({ id }) => id).sort());
});
