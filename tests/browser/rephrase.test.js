import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { parsePattern, rephraser, wordingOf } from "../../studio/scripts/rephrase.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const read = (/** @type {string[]} */ ...parts) => readFileSync(path.join(ROOT, ...parts), "utf8");

/** @type {Record<string, Record<string, string>>} */
const CATALOGUES = Object.fromEntries(
  ["en", "fr", "es", "de"].map((language) => [language, JSON.parse(read("studio/messages", `${language}.json`))]),
);

/**
 * @param {string} key
 * @param {string} [value]
 */
const mention = (key, value) => `\u0001${key}${value ? `\u0002${value}` : ""}\u0003`;

test("a pattern must match the whole text", () => {
  const rephrase = rephraser({ "no cards": "aucune carte", "card {#n} is lost": "carte {n} perdue" });
  assert.equal(rephrase("no cards"), "aucune carte");
  assert.equal(rephrase("card 12 is lost"), "carte 12 perdue");
  for (const text of ["", "no cards left", "so no cards", "card x is lost", "card is lost", "constructor"]) {
    assert.equal(rephrase(text), null, text);
  }
});

test("users' text is copied, whatever it looks like", () => {
  const rephrase = rephraser({ '"{a}" meets "{b}"': "{b} / {a}", "leaving out": "sans" });
  for (const name of ["leaving out", "{a}", "$& $1", "", 'x" meets "y', "two\nlines"]) {
    assert.equal(rephrase(`"Ada" meets "${name}"`), `${name} / Ada`);
  }
});

test("a mention stays whole, and only its own placeholder takes it", () => {
  const rephrase = rephraser({ "{@a}, {@b}": "{b} {a}", "use {text}": "{text}" });
  const [a, b] = [mention("name-column", "2, 1"), mention("size")];
  assert.equal(rephrase(`${a}, ${b}`), `${b} ${a}`);
  assert.equal(rephrase(`${a}, ${b}, ${b}`), null);
  assert.equal(rephrase(`use ${b}`), null);
});

test("a part is rephrased by the entries of its kind, and by no others", () => {
  const rephrase = rephraser({
    "{+side}, not {+side2}": "{side}, pas {side2}",
    "hint: {+message}": "conseil : {message}",
    "side|red": "rouge",
    "side|blue": "bleu",
    "paper|green": "vert",
  });
  assert.equal(rephrase("hint: red, not blue"), "conseil : rouge, pas bleu");
  assert.equal(rephrase("red, not green"), null);
  assert.equal(rephrase("red"), null);
});

test("the most wording wins, and then the fewest copies, in any order of entries", () => {
  const entries = Object.entries({ "use {a}": "any", "use {a} cards": "cards", "use {#a} cards": "number" });
  for (const order of [entries, [...entries].reverse()]) {
    const texts = ["use ink", "use red cards", "use 3 cards"];
    assert.deepEqual(texts.map(rephraser(Object.fromEntries(order))), ["any", "cards", "number"]);
  }
});

test("a text that is very long, or can be split in very many ways, is given up on", () => {
  const rephrase = rephraser({ "{text}, {#n} left": "{n}" });
  assert.equal(rephrase(`${"a".repeat(10_000)}, 7 left`), null);
  assert.equal(rephrase(`${"a, ".repeat(1500)}7 left`), null);
  assert.equal(rephrase(`${"a, ".repeat(100)}7 left`), "7");
});

test("a file's name is set off from the sentence around it, in English too", () => {
  const rephrase = rephraser(CATALOGUES.en);
  const keys = Object.keys(CATALOGUES.fr).filter((key) => key.includes("{file}") && !/\{\+(?!count|trait)/.test(key));
  assert.notDeepEqual(keys, []);
  for (const key of keys) {
    const text = key
      .replace("{file}", "Your list")
      .replace(/\{\+count\}/g, "2 rows")
      .replace(/\{@\w+\}/g, mention("size"))
      .replace(/\{[#+]?\w+\}/g, "7");
    assert.doesNotMatch(rephrase(text) ?? text, / Your list/);
  }
});

test("messages that are built of several parts come out whole", () => {
  const [size, box, paper] = [mention("size", "a6"), mention("box"), mention("paper", "a3")];
  const keep = mention("keep-lines", "9");
  for (const [language, text, expected] of [
    [
      "es",
      `any of these works: ${size} and leaving out ${box}; or ${paper}`,
      `sirve cualquiera de estas opciones: ${size} y quitar el ajuste ${box}; o ${paper}`,
    ],
    [
      "en",
      `7b.csv, line 9 sums up the class and was left out: "Total"; ${keep} keeps it`,
      "line 9 of “7b.csv” sums up the class and was left out: “Total”; tick its row to keep it",
    ],
    [
      "de",
      "invalid value '9x9.5mm': 9 × 9.5 mm is too small a card size",
      "9 × 9,5\u00a0mm ist als Kartenformat zu klein",
    ],
  ]) {
    assert.equal(rephraser(CATALOGUES[language])(text), expected);
  }
});

test("no English pattern is so loose that it takes a message which needs no change", () => {
  const rephrase = rephraser(CATALOGUES.en);
  const plain = Object.keys(CATALOGUES.fr).filter((key) => !(key in CATALOGUES.en) && !/\{\+|\|/.test(key));
  const samples = plain.map((key) => key.replace(/\{@\w+\}/g, mention("size")).replace(/\{#?\w+\}/g, "7"));
  const taken = samples.filter((text) => rephrase(text) !== null);
  assert.deepEqual(taken, []);
});

test("French, Spanish and German have the same keys", () => {
  assert.deepEqual(Object.keys(CATALOGUES.es), Object.keys(CATALOGUES.fr));
  assert.deepEqual(Object.keys(CATALOGUES.de), Object.keys(CATALOGUES.fr));
});

const namesIn = (/** @type {string} */ translation) => [...new Set(translation.match(/(?<=\{)[^{}]*(?=\})/g))].sort();

test("a translation has only its pattern's placeholders, and the same ones in each foreign language", () => {
  for (const [language, entries] of Object.entries(CATALOGUES)) {
    for (const [key, translation] of Object.entries(entries)) {
      const names = parsePattern(key).placeholders.map(({ name }) => name);
      assert.equal(new Set(names).size, names.length, key);
      for (const name of namesIn(translation)) assert.ok(names.includes(name), `${language}: {${name}} in ${key}`);
      if (language !== "en") assert.deepEqual(namesIn(translation), namesIn(CATALOGUES.fr[key]), `${language}: ${key}`);
    }
  }
});

test("every kind of part that is asked for has entries, and the reverse", () => {
  for (const entries of Object.values(CATALOGUES)) {
    const patterns = Object.keys(entries).map(parsePattern);
    const parts = patterns.flatMap(({ placeholders }) => placeholders).filter(({ sign }) => sign === "+");
    const asked = parts.map(({ name }) => name.replace(/\d+$/, ""));
    assert.deepEqual(new Set(asked), new Set(patterns.map(({ kind }) => kind)));
  }
});

/** A comment, a raw string, a character, a string, the end of a statement, or the start of a message. */
const RUST_TOKEN = new RegExp(
  [
    /\/\/.*|r#"[^]*?"#|'(?:\\.|[^'\\])'/,
    /"(?<string>(?:\\[^]|[^"\\])*)"/,
    /(?<end>;|\n *\}\n\n|\n\})/,
    /(?<start>Error::input|with_hint|Diagnostic::(?:warning|note)|Limit::new|phrase!|idle\.add|self\.add)/,
    /(?<binding>let (?:mut )?(?:message|hint|fault|why|doubt) =)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** Every string under src, and whether it stands in a statement that makes a message. */
function rustStrings() {
  const files = readdirSync(path.join(ROOT, "src"), { recursive: true, encoding: "utf8" });
  const strings = [];
  for (const file of files.filter((name) => /\.(rs|toml)$/.test(name))) {
    let isMessage = false;
    for (const { groups = {} } of read("src", file).split("#[cfg(test)]")[0].matchAll(RUST_TOKEN)) {
      if (groups.start || groups.binding) isMessage = true;
      if (groups.end) isMessage = false;
      if (!groups.string) continue;
      const text = groups.string.replace(/\\\r?\n\s*/g, "").replace(/\\(["'\\])/g, "$1");
      strings.push({ file: file.replaceAll(path.sep, "/"), text, isMessage });
    }
  }
  return strings;
}

/**
 * The runs of words between punctuation, numbers and placeholders, which is where Rust joins its strings.
 * @param {string} text
 */
const runsOf = (text) => text.replace(/\{[^{}]*\}/g, "|").match(/[a-z]+(?:[ '-][a-z]+)*/gi) ?? [];

const STRINGS = rustStrings();
const runsOfKey = (/** @type {string} */ key) => wordingOf(parsePattern(key)).flatMap(runsOf);

test("every pattern's wording is still in the Rust source", () => {
  const known = new Set(STRINGS.flatMap(({ text }) => runsOf(text)));
  /**
   * Whether whole runs of the source, end to end, make up this one. `counted` adds the s of a plural.
   * @param {string} run
   * @returns {boolean}
   */
  const isKnown = (run) =>
    known.has(run) ||
    known.has(run.replace(/s$/, "")) ||
    [...run.matchAll(/ /g)].some(({ index }) => known.has(run.slice(0, index)) && isKnown(run.slice(index + 1)));
  const keys = new Set(Object.values(CATALOGUES).flatMap(Object.keys));
  const stale = [...keys].filter((key) => !runsOfKey(key).every(isKnown));
  assert.deepEqual(stale, []);
});

/** What only the command line, a program or the author of a template is told. */
const ENGLISH_FILES = /^(cli\/|template\/|layout\/(svg\/|markdown|text\/typesetter)|request\/(flags|json))/;
const ENGLISH_STRINGS = [
  "files in a template folder",
  "one template",
  "a card template must draw",
  "cards/marks.svg must draw",
  "has_lines",
  "figures are nested",
  "has a contrast of",
  "standard output",
  "only the flipdeck command saves job files",
  "the answers need a file of their own",
  "is named as",
  "does not end in the extension",
];

test("every message that the studio can show has a pattern", () => {
  const wording = Object.keys(CATALOGUES.fr).flatMap(runsOfKey);
  const isCovered = (/** @type {string} */ run) => wording.some((words) => words.includes(run));
  const missing = STRINGS.filter(({ file, isMessage }) => isMessage && !ENGLISH_FILES.test(file))
    .filter(({ text }) => text.includes(" ") && !ENGLISH_STRINGS.some((words) => text.includes(words)))
    .filter(({ text }) => !runsOf(text).every(isCovered))
    .map(({ file, text }) => `${file}: ${text}`);
  assert.deepEqual(missing, []);
});
