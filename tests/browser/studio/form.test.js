// Holds the form against `--help`, so that a new flag cannot be forgotten.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { flipdeck } from "./command.js";
import { MARKS, picture, textFile, WORKBOOK } from "./samples.js";
import { button, drop, field, follow, settled, speak, taken } from "./user.js";
import { SERVED, STATIC, visit } from "./visit.js";
import { LANGUAGES, say, settingWords, TILES } from "./words.js";

/** @import { Page } from "playwright-core" */
/** @import { File } from "./command.js" */

const NOT_DOCUMENTS = ["studio", "build", "templates", "completions", "help"];
const OF_THE_TERMINAL = ["quiet", "save-job", "help"];

/** @param {string[]} command */
const help = (...command) => execFileSync(flipdeck, [...command, "--help"], { encoding: "utf8" });
const COMMANDS = [...help().matchAll(/^ {2}([a-z]+) /gm)]
  .map(([, name]) => name)
  .filter((name) => !NOT_DOCUMENTS.includes(name));

/** Each setting, with the values that the help lists for it. @param {string} command */
function settingsOf(command) {
  const entries = help(command).matchAll(/^ +(?:(?:-\w, )?--([\w-]+)|<(FILE)>)(.*(?:\n {10,}.*)*)/gm);
  const left = ["demo", "play", "lesson"].includes(command) ? [...OF_THE_TERMINAL, "format"] : OF_THE_TERMINAL;
  return [...entries]
    .map(([, flag, argument, about]) => ({
      key: flag ?? argument.toLowerCase(),
      values: about.match(/\[possible\s+values:\s+([^\]]+)\]/)?.[1].split(/,\s+/) ?? [],
    }))
    .filter(({ key }) => !left.includes(key));
}

const ITEMS = textFile("items.csv", "Word,Note\ncat,a\ndog,b\nhen,c\n");
const CARDS = textFile("cards.csv", "1,3\n2,3\n");
const LOGO = picture("logo.svg", "teal");
const PERFORATED = "duplex=long&layout=avery-5371&box=true";

/**
 * A form hides what has no effect. Between them, these links and files give each setting one.
 * @type {Record<string, [link: string, files?: Record<string, File>][]>}
 */
const SCENES = {
  cards: [
    ["cards?duplex=long&shuffle=true"],
    ["cards?format=png&covert=true"],
    ["class-cards", { roster: WORKBOOK }],
    [`gift-set?${PERFORATED}`, { logo: LOGO }],
  ],
  worksheet: [["young-sheets?format=png"], ["worksheets", { roster: WORKBOOK }]],
  lesson: [["lesson"], ["lesson", { roster: WORKBOOK }]],
  mark: [["mark?format=png&slips=pdf&follow-up=pdf", { file: MARKS }]],
  solve: [
    ["solve?format=png"],
    ["solve?view=games"],
    ["solve?view=graph&format=pdf"],
    [`playing-cards?view=cards&${PERFORATED}`, { roster: WORKBOOK, logo: LOGO }],
  ],
  book: [["book?format=png&puzzles=1"], ["book?puzzles=1"]],
  trace: [["trace?format=png"], [`trace?view=cards&${PERFORATED}`, { roster: WORKBOOK, logo: LOGO }]],
  reveal: [["reveal?on=1,3&scheme=lie&max=3"], ["reveal?on=1", { items: ITEMS }]],
  check: [["check", { file: CARDS }]],
  roster: [["roster", { file: WORKBOOK }]],
  calibrate: [["calibrate?format=png"], ["calibrate?format=pdf"]],
  play: [["play"]],
  demo: [["demo"]],
};

const OF_PDF = ["no-tags", "archive"];
const OF_PAGES = ["paper", "theme", "font", "fallback-font", "dpi", ...OF_PDF];
/**
 * The commands take these, and only warn that they have no effect. Their fields are there, and stay hidden.
 * @type {Record<string, string[]>}
 */
const WITHOUT_EFFECT = {
  reveal: [...OF_PAGES, "title", "seed", "shuffle", "pad", "keep-lines", "omit-lines"],
  check: [...OF_PAGES, "title", "seed", "no-header"],
  roster: ["paper", "font", "fallback-font", "dpi", "seed", ...OF_PDF],
  solve: ["seed"],
  calibrate: ["seed"],
  play: ["dpi"],
  lesson: ["dpi"],
  mark: ["header", "no-header", "hidden-rows"],
};

/** Beside a class list, its table stands for these. @type {Record<string, (page: Page) => import("playwright-core").Locator>} */
const IN_TABLE = {
  "name-column": (page) => page.getByRole("combobox", { name: settingWords("", "name-column").label }),
  sheet: (page) => page.getByRole("combobox", { name: settingWords("", "sheet").label }),
  "omit-lines": (page) =>
    page.getByRole("checkbox", { name: say("list-include-row", { name: "Ida Marsh" }), checked: true }),
  "keep-lines": (page) => page.getByRole("checkbox", { name: "spring term", checked: false }),
  "line-levels": (page) => page.getByLabel(say("list-level-of", { name: "Ida Marsh" })),
  "line-langs": (page) => page.getByLabel(say("list-language-of", { name: "Ida Marsh" })),
  "line-large-print": (page) => page.getByLabel(say("list-large-print-of", { name: "Ida Marsh" })),
};

/**
 * The settings that can be seen with everything unfolded.
 * @param {Page} page
 * @param {(typeof SCENES)[string][number]} scene
 */
async function visibleIn(page, [link, files = {}]) {
  await follow(page, link);
  for (const [key, file] of Object.entries(files)) {
    await drop(field(page, key), file);
    await taken(page, file.name);
  }
  await settled(page);
  const keys = await page.evaluate(() => {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
    const fields = [...document.querySelectorAll("[data-setting]")];
    return fields.filter((each) => each.checkVisibility()).map((each) => each.getAttribute("data-setting"));
  });
  if (!files.roster) return keys;
  await IN_TABLE["omit-lines"](page).waitFor();
  for (const [key, control] of Object.entries(IN_TABLE)) if (await control(page).isVisible()) keys.push(key);
  await button(page, say("list-forget")).click();
  return keys;
}

/** The label and the choices of every field, seen or not. @param {Page} page */
function fieldsOf(page) {
  return page.locator("[data-setting]").evaluateAll((fields) =>
    fields.map((each) => {
      const options = [...each.querySelectorAll(":scope > select option, input[type=radio]")];
      return {
        key: each.getAttribute("data-setting") ?? "",
        label: each.querySelector("legend, label")?.textContent,
        choices: options.map((option) => [
          option.getAttribute("value") ?? "",
          (option.closest("label") ?? option).textContent,
        ]),
      };
    }),
  );
}

test("every command that makes a document has a tile", () => {
  assert.deepEqual([...new Set(TILES.map(({ command }) => command))].sort(), [...COMMANDS].sort());
});

// Both hosts serve the same form, so each takes one of these tests.
test(`${SERVED.name}: every flag with an effect has a field that can be seen`, (t) =>
  visit(SERVED, async (page) => {
    for (const command of COMMANDS) {
      await t.test(command, async () => {
        const seen = new Set();
        for (const scene of SCENES[command]) for (const key of await visibleIn(page, scene)) seen.add(key);
        const unseen = settingsOf(command).filter(({ key }) => !seen.has(key));
        assert.deepEqual(new Set(unseen.map(({ key }) => key)), new Set(WITHOUT_EFFECT[command]));
      });
    }
  }));

test(`${STATIC.name}: every field and every choice has its words`, (t) =>
  visit(STATIC, async (page) => {
    for (const language of LANGUAGES) {
      await speak(page, language);
      await t.test(language, async () => {
        for (const command of COMMANDS) {
          await follow(page, SCENES[command][0][0]);
          const [fields, settings] = [await fieldsOf(page), settingsOf(command)];
          assert.deepEqual(fields.map(({ key }) => key).sort(), settings.map(({ key }) => key).sort(), command);
          for (const { key, label, choices } of fields) {
            const [words, place] = [settingWords(command, key, language), `${command} --${key}`];
            assert.equal(label, words.label, place);
            for (const value of settings.find((setting) => setting.key === key)?.values ?? []) {
              assert(words.choices?.[value], `${place} ${value} has no words`);
              // Which formats are offered depends on the document.
              assert(key === "format" || choices.some(([offered]) => offered === value), `${place} lacks ${value}`);
            }
            // The others are the page's own: no choice, another one, and the kinds of items.
            for (const [value, text] of choices.filter(([offered]) => /^\w/.test(offered) && key !== "items")) {
              assert(
                words.choices?.[value] && text.startsWith(words.choices[value]),
                `${place} ${value} reads "${text}"`,
              );
            }
          }
        }
      });
    }
  }));
