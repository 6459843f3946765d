import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHolds, writtenBy } from "./command.js";
import { picture, textFile } from "./samples.js";
import {
  copied,
  download,
  drop,
  field,
  follow,
  openTile,
  pageWords,
  paste,
  set,
  settled,
  tableLists,
  taken,
  valueOf,
} from "./user.js";
import { BOTH_HOSTS, visit } from "./visit.js";

/** @import { Page } from "playwright-core" */

// What got through as markup would make an element of the class `planted`, and log an error.
const IMAGE = "<img class=planted src=x onerror=console.error(1)>";
const SCRIPT = "</svg><script class=planted>console.error(1)</script>";
const TEMPLATE = "{{ 7*7 }} {% if x %} $(echo 1) `echo 2` '";
const HOSTILE = [IMAGE, SCRIPT, TEMPLATE];

/** A line may be broken anywhere. @param {string} text */
const unspaced = (text) => text.replace(/\s/g, "");

/**
 * @param {Page} page
 * @param {string} shown
 * @param {string} text
 */
async function assertIsText(page, shown, text) {
  assert(unspaced(shown).includes(unspaced(text)), `"${text}" is not in "${shown}"`);
  assert.equal(await page.locator(".planted").count(), 0);
}

for (const setup of BOTH_HOSTS) {
  test(`${setup.name}: markup and template syntax stay text`, (t) =>
    visit(setup, async (page) => {
      await t.test("in a title, and in the command line that is shown for it", async () => {
        await openTile(page, "solve");
        for (const title of HOSTILE) {
          await set(page, { title });
          await settled(page);
          await assertIsText(page, await pageWords(page), title);
        }
        assertHolds(await download(page), writtenBy(await copied(page, "command-line")));
      });

      await t.test("in the preview of a web page", async () => {
        await set(page, { title: IMAGE + SCRIPT, format: "html" });
        await settled(page);
        const read = (/** @type {HTMLIFrameElement} */ frame) =>
          frame.contentDocument?.querySelector("h1")?.textContent;
        const frame = await page.locator(".stage iframe").elementHandle();
        const heading = await page.waitForFunction(read, /** @type {any} */ (frame));
        assert.equal(await heading.jsonValue(), IMAGE + SCRIPT);
      });

      await t.test("in names", async () => {
        await openTile(page, "worksheets");
        await paste(page, "roster", ["Name", ...HOSTILE].join("\n"));
        await tableLists(page, HOSTILE);
        await settled(page);
        await assertIsText(page, await pageWords(page), IMAGE);
      });

      await t.test("in the names of files, and in the errors about them", async () => {
        await openTile(page, "gift-set");
        await drop(field(page, "logo"), textFile(`${IMAGE}.png`, "not a picture"));
        await taken(page, IMAGE);
        await settled(page, "stale");
        await assertIsText(page, await page.locator("#error-logo").innerText(), IMAGE);

        await drop(field(page, "logo"), picture(`${TEMPLATE}.svg`, "teal"));
        await taken(page, TEMPLATE);
        await set(page, { output: `../${IMAGE}` });
        assert.match((await download(page)).name, /^[^/<>]+\.pdf$/);
        await assertIsText(page, await page.locator(".outcome").innerText(), "img class=planted");
      });

      await t.test("in a link", async () => {
        await follow(page, `cards?${new URLSearchParams({ title: SCRIPT, paper: IMAGE })}`);
        await settled(page, "stale");
        assert.equal(await valueOf(page, "title"), SCRIPT);
        await assertIsText(page, await page.locator("#error-paper").innerText(), IMAGE.slice(0, 18));

        await follow(page, IMAGE);
        await page.locator(".start").waitFor();
        assert.equal(await page.locator(".planted").count(), 0);
      });
    }));
}
