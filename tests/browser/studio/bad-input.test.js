import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHolds, writtenBy } from "./command.js";
import { CLASS, textFile } from "./samples.js";
import {
  button,
  download,
  drop,
  field,
  follow,
  openTile,
  pageWords,
  paste,
  saved,
  set,
  settled,
  speak,
  taken,
  valueOf,
} from "./user.js";
import { BOTH_HOSTS, visit } from "./visit.js";
import { LANGUAGES, say, settingWords } from "./words.js";

/** @import { Page } from "playwright-core" */

/** Each link, with the field that is at fault. */
const MISTAKES = [
  ["cards?max=5000", "max"],
  ["cards?max=many", "max"],
  ["cards?cards=3&max=63", "cards"],
  ["cards?bleed=3", "bleed"],
  ["cards?size=a4&paper=a5", "size"],
  ["cards?theme=neon", "theme"],
  ["worksheets?questions=500", "questions"],
  ["worksheets?kinds=flip-weight:1", "kinds"],
  ["worksheets?kinds=flipflop-table:3", "kinds"],
  ["worksheets?range=9-3", "range"],
  ["worksheets?topic=flip&range=900-1000", "range"],
  ["worksheets?edition=1&purpose=test", "purpose"],
  ["sheet-again?id=ZZZ", "id"],
  ["solve?start=XYZ", "start"],
  ["trace?moves=99", "moves"],
];

/**
 * @param {Page} page
 * @param {string} key
 */
async function errorAt(page, key) {
  await settled(page, "stale");
  const error = page.locator(`#error-${key}`);
  assert(await error.isVisible(), `no error stands at ${key}`);
  assert.doesNotMatch((await page.locator(".message").allTextContents()).join(" "), /--\w|\s-o\b|\p{Cc}/u);
  return error;
}

/** @param {Page} page */
const alertsHaveFocus = (page) => page.locator(".alerts:focus").waitFor();

/** Grows with each download from now on. @param {Page} page */
function downloadNames(page) {
  /** @type {string[]} */
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  return names;
}

for (const setup of BOTH_HOSTS) {
  test(`${setup.name}: an error stands at its field, in the page's language and with no flag`, (t) =>
    visit(setup, async (page) => {
      /** @type {Set<string>} */
      const told = new Set();
      for (const language of LANGUAGES) {
        await speak(page, language);
        await t.test(language, async () => {
          for (const [link, key] of MISTAKES) {
            await follow(page, link);
            const error = await errorAt(page, key);
            const text = await error.innerText();
            assert(!told.has(text) && (await error.locator("[lang=en]").count()) === 0, `not translated: ${text}`);
            told.add(text);
          }
        });
      }
    }));

  test(`${setup.name}: files and warnings`, (t) =>
    visit(setup, async (page) => {
      await t.test("a logo that is no picture is refused at its field, until it is removed", async () => {
        await openTile(page, "gift-set");
        await drop(field(page, "logo"), textFile("logo.png", "not a picture"));
        await taken(page, "logo.png");
        await errorAt(page, "logo");
        await button(page, say("remove", { file: "logo.png" })).click();
        await settled(page);
      });

      await t.test("a wrong level is told at the class list", async () => {
        await openTile(page, "worksheets");
        await paste(page, "roster", CLASS.replace("\t3", "\t9"));
        assert.match(await (await errorAt(page, "roster")).innerText(), /line 3/);
      });

      await t.test(
        "a click that comes before a warning shows the warning, and only the next one downloads",
        async () => {
          await openTile(page, "worksheets");
          await paste(page, "roster", CLASS);
          await settled(page);
          const names = downloadNames(page);
          // Both in one task, so that no preview can come between them.
          await field(page, "roster")
            .locator("textarea")
            .evaluate(async (/** @type {HTMLTextAreaElement} */ box) => {
              box.value += "Ada Lovelace\t1\n".repeat(2);
              box.dispatchEvent(new InputEvent("input", { bubbles: true }));
              await Promise.resolve();
              document.getElementById("download")?.click();
            });
          await alertsHaveFocus(page);
          assert.match(await page.locator(".alerts .warning").innerText(), /Ada Lovelace.* 3 people/);
          await set(page, { output: "second" });
          await download(page);
          assert.deepEqual(names, ["second.zip"]);
        },
      );

      await t.test("a settings file that is none says so", async () => {
        await drop(page.locator("main"), textFile("job.toml", "this is = = not TOML"));
        await page
          .getByRole("dialog", { name: say("open-failed") })
          .locator(".message.error")
          .waitFor();
      });
    }));

  test(`${setup.name}: after an error the last preview stays, nothing is downloaded, and a suggestion mends it`, () =>
    visit(setup, async (page) => {
      await openTile(page, "cards");
      await set(page, { size: "mini" });
      await settled(page);
      const shown = async () => [await pageWords(page), await page.locator("img.sheet").getAttribute("src")];
      const before = await shown();

      await set(page, { max: "500" });
      const error = await errorAt(page, "size");
      assert.equal(await page.getAttribute("#setting-size", "aria-invalid"), "true");
      assert.deepEqual(await shown(), before);
      assert(await page.getByText(say("stale")).isVisible());

      const names = downloadNames(page);
      // The button only says that it is disabled, so that a click can lead to the reason.
      await page.locator("#download[aria-disabled=true]").click({ force: true });
      await alertsHaveFocus(page);
      assert.deepEqual(names, []);

      const { label = "", choices = {} } = settingWords("cards", "size");
      await button(error, say("suggestion", { label, value: choices.jumbo })).click();
      await settled(page);
      assert.equal(await valueOf(page, "size"), "jumbo");
      assert.equal(await error.textContent(), "");
      const file = await saved(page, () => page.locator("#download").click());
      assertHolds(file, writtenBy("flipdeck cards --max 500 --size jumbo -o cards.pdf"));
    }));
}
