// What a teacher can ask of a worksheet. Both hosts run the same page and engine, so one of them is enough.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHolds, unpacked, writtenBy } from "./command.js";
import { CLASS, PUPILS, textFile } from "./samples.js";
import {
  button,
  choose,
  copied,
  download,
  drop,
  field,
  follow,
  goHome,
  openMore,
  pageWords,
  paste,
  previewShows,
  saved,
  set,
  settled,
  speak,
  tableLists,
  taken,
  valueOf,
} from "./user.js";
import { SERVED, visit } from "./visit.js";
import { LANGUAGES, say, settingWords, WORDS } from "./words.js";

/** @import { Locator, Page } from "playwright-core" */
/** @import { File } from "./command.js" */

const OUTPUTS = "-o worksheet.pdf --answers worksheet-key.pdf";
const CLASS_FILE = textFile("class.tsv", CLASS);
const SHEET_ID = /\b2\w{3}(-\w{4}){2,}/;

/** @type {(flags: string, ...inputs: File[]) => File[]} */
const written = (flags, ...inputs) => writtenBy(`flipdeck worksheet ${flags} ${OUTPUTS}`, inputs);
/** @type {(page: Page, kind: string) => Locator} */
const countOf = (page, kind) => page.locator(`#kind-${kind}`);
/** @type {(page: Page, format: string) => Locator} */
const sheetsButton = (page, format) =>
  page.getByRole("button", { name: say("download-one", { name: say("document-sheets"), format }) });

/**
 * @param {string} name
 * @param {string} link
 * @param {(page: Page) => Promise<void>} use
 */
function testAt(name, link, use, width = 1280) {
  test(`${SERVED.name}: ${name}`, () => visit(SERVED, use, { hash: `#${link}`, width }));
}

/**
 * @param {Page} page
 * @param {string} key
 */
async function errorAt(page, key) {
  await settled(page, "stale");
  return page.innerText(`#error-${key}`);
}

/**
 * @param {Page} page
 * @param {File} file
 * @param {string} tile The one that it must open in.
 */
async function openSettings(page, file, tile) {
  await goHome(page);
  await choose(button(page, say("open-choose")), file);
  assert.equal(await page.innerText(".workbench h1"), WORDS.en.jobs[tile].name);
}

/** @param {Page} page */
async function linkWarnsOfAnswers(page) {
  await settled(page);
  await button(page, say("share")).click();
  const text = await page.getByRole("dialog").innerText();
  await page.keyboard.press("Escape");
  return text.includes(say("share-answers"));
}

/**
 * @param {Page} page
 * @param {string} id
 */
async function askForSheet(page, id) {
  await goHome(page);
  await page.getByLabel(say("again-about")).fill(id);
  await button(page, say("again-go")).click();
}

testAt(
  "on a phone, the purposes fit their segments in every language",
  "worksheets?questions=1",
  async (page) => {
    for (const language of LANGUAGES) {
      await speak(page, language);
      const segments = field(page, "purpose").locator(".segments");
      assert.equal(await segments.locator("label").count(), 3);
      assert.equal(await segments.evaluate((row) => row.scrollWidth - row.clientWidth), 0, language);
    }
  },
  360,
);

testAt(
  "kinds are chosen by keyboard, and last in a link and a settings file",
  "binary-sheets?topic=binary&level=1&questions=5&seed=7",
  async (page) => {
    await page.locator(".kinds > summary").focus();
    for (const key of ["Enter", "Tab", "Tab", "2", "Tab", "Tab", "3"]) await page.keyboard.press(key);
    assert.equal(await page.innerText(".kinds > summary"), say("kinds-chosen", { count: 5 }));
    await countOf(page, "binary-dots").fill("1");
    assert.equal(
      await page.innerText("#overruled-kinds"),
      say("overruled", { labels: say("quoted", { text: String(settingWords("worksheet", "questions").label) }) }),
    );
    const expected = written("--level 1 --kinds binary-dots:1,binary-read:3 --seed e2-7");
    assertHolds(await download(page), expected);
    const link = await copied(page, "share");
    const job = await saved(page, () => button(page, say("save-job")).click());

    await button(page, say("kinds-clear")).click();
    assert.equal(await page.innerText(".kinds > summary:focus"), say("kinds-automatic"));
    assertHolds(await download(page), written("--topic binary --level 1 --questions 5 --seed e2-7"));
    await follow(page, new URL(link).hash);
    assert.equal(await countOf(page, "binary-read").inputValue(), "3");
    assertHolds(await download(page), expected);

    await follow(page, "binary-sheets?questions=1");
    await openSettings(page, job, "binary-sheets");
    assert.equal(await countOf(page, "binary-read").inputValue(), "3");
    assertHolds(await download(page), expected);
  },
);

testAt(
  "a class of mixed levels is offered the kinds of its lowest",
  "binary-sheets?topic=binary&level=3&seed=7",
  async (page) => {
    await page.locator(".kinds > summary").click();
    const hex = countOf(page, "binary-hex");
    await hex.fill("1");
    await paste(page, "roster", CLASS);
    await page.getByText(say("kinds-lowest", { level: 1 })).waitFor();
    assert.equal(await countOf(page, "binary-add").isVisible(), false);
    assert.match(await errorAt(page, "kinds"), /^“[^”]*hex[^”]*” begins at level 3/i);
    assert.doesNotMatch(await page.innerText("#error-kinds"), /binary-hex/i);

    await hex.fill("");
    assert(await hex.evaluate((input) => input === document.activeElement && input.checkVisibility()));
    await page.getByLabel(say("list-include-row", { name: PUPILS[0] })).uncheck();
    await page.getByLabel(say("list-level-of", { name: PUPILS[2] })).selectOption("3");
    await countOf(page, "binary-add").fill("2");
    await settled(page);
    const flags = "--level 3 --kinds binary-add:2 --roster class.tsv --omit-lines 2 --line-levels 4:3 --seed e2-7";
    assertHolds(await download(page), written(flags, CLASS_FILE));
  },
);

testAt(
  "own questions are typed or dropped, and a mistake names its line",
  "worksheets?questions=1&seed=7",
  async (page) => {
    const own = textFile("mine.md", "1. Write your age in binary. [2]\n   Answer: 9 is 1001.\n");
    const faulty = `${own.bytes}2. ![A cat](cat.png)\n`;
    await openMore(page);
    await paste(page, "extra", faulty);
    assert.match(await errorAt(page, "extra"), /^Your own questions, line 3\s+A picture/);
    await paste(page, "extra", String(own.bytes));
    await previewShows(page, "Write your age");
    const expected = written("--questions 1 --extra mine.md --seed e2-7", own);
    assertHolds(await download(page), expected);

    await drop(field(page, "extra"), textFile("faulty.md", faulty));
    await taken(page, "faulty.md");
    assert.match(await errorAt(page, "extra"), /^faulty\.md, line 3/);
    await drop(page.locator("main"), own);
    await taken(page, own.name);
    assertHolds(await download(page), expected);
  },
);

testAt("versions, large print for one pupil, and a file for each", "worksheets?questions=2&seed=7", async (page) => {
  const list = textFile("class.txt", PUPILS.join("\n"));
  await paste(page, "roster", String(list.bytes));
  await tableLists(page, PUPILS);
  await settled(page);
  await set(page, { versions: "2" });
  await page.getByLabel(say("list-large-print-of", { name: PUPILS[1] })).check();
  const flags = "--questions 2 --roster class.txt --versions 2 --line-large-print 2:yes --seed e2-7";
  assertHolds(await download(page), written(flags, list));
  assert(await sheetsButton(page, "PDF").isVisible());

  await set(page, { split: true });
  const expected = written(`${flags} --split`, list);
  assertHolds(await download(page), expected);
  const sheets = await saved(page, () => sheetsButton(page, "ZIP").click());
  assert.equal(unpacked(sheets).length, PUPILS.length);
  assertHolds(
    sheets,
    expected.filter(({ name }) => name !== "worksheet-key.pdf"),
  );

  for (const name of PUPILS.slice(1)) await page.getByLabel(say("list-include-row", { name })).uncheck();
  await settled(page);
  assert.match((await saved(page, () => sheetsButton(page, "PDF").click())).name, /Ada_Lovelace\.pdf$/);
});

testAt(
  "a test comes back with the seed on its key, and a practice sheet without",
  "worksheets?questions=2&seed=7",
  async (page) => {
    assert.equal(await linkWarnsOfAnswers(page), true);
    await set(page, { purpose: "test" });
    assert.equal(await linkWarnsOfAnswers(page), true);
    const questions = await pageWords(page);
    const [id] = questions.match(SHEET_ID) ?? assert.fail("the sheet has no ID");
    await page.getByRole("radiogroup").getByText(say("document-key")).click();
    await previewShows(page, "Seed: e2-7");

    await askForSheet(page, id);
    assert.match(await errorAt(page, "seed"), /works only with its own seed/);
    assert.equal(await valueOf(page, "seed"), "");
    await page.locator("#error-seed .mention").click();
    await page.keyboard.type("e2-7");
    assertHolds(await download(page), written(`--id ${id} --seed e2-7`));
    assert.equal(await pageWords(page), questions);
    assert.equal(await linkWarnsOfAnswers(page), true);

    const example = WORDS.en.settings.id.example;
    assert.match(example, SHEET_ID);
    await askForSheet(page, example);
    assertHolds(await download(page), written(`--id ${example}`));
    assert.doesNotMatch(await copied(page, "share"), /seed/);
  },
);

testAt("a job file of version 1 keeps edition 1, and says so", "", async (page) => {
  const job = textFile(
    "old.toml",
    'version = 1\n\n[[document]]\ncommand = "worksheet"\nlevel = 1\nquestions = 2\nseed = 7\noutput = "worksheet.pdf"\n',
  );
  await openSettings(page, job, "worksheets");
  assertHolds(await download(page), written("--level 1 --questions 2 --edition 1 --seed 7"));

  await set(page, { purpose: "test" });
  assert.match(await errorAt(page, "purpose"), /not in edition 1/);
  await set(page, { purpose: "practice" });
  await button(page, say("latest-edition")).click();
  assertHolds(await download(page), written("--level 1 --questions 2 --edition 2 --seed 7"));
  assert.equal(await page.getByText(say("first-edition")).count(), 0);
});
