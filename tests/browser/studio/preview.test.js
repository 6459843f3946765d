import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHolds, unpacked } from "./command.js";
import { CLASS, PUPILS } from "./samples.js";
import { button, download, goHome, openTile, pageWords, paste, previewShows, saved, set, settled } from "./user.js";
import { EVERYWHERE, visit } from "./visit.js";
import { say } from "./words.js";

/** @import { Page } from "playwright-core" */

const SHEET_ID = /\b\w{4}-\w{4}-\w{4}\b/;

/**
 * Gives the words of the page that is then shown.
 * @param {Page} page
 * @param {string} words Of a side or a document.
 */
async function turnTo(page, words) {
  await page.getByRole("radiogroup").getByText(say(words), { exact: true }).click();
  await settled(page);
  return pageWords(page);
}

/** @param {Page} page */
async function shownPage(page) {
  await settled(page);
  return Number((await page.locator("img.sheet").getAttribute("alt"))?.match(/\d+/));
}

/** The ID on the sheet, which the key must bear too. @param {Page} page */
async function sharedId(page) {
  const [id] = (await turnTo(page, "document-sheets")).match(SHEET_ID) ?? assert.fail("the sheet has no ID");
  assert.match(await turnTo(page, "document-key"), new RegExp(id));
  return id;
}

for (const setup of EVERYWHERE) {
  test(`${setup.name}: the preview`, (t) =>
    visit(setup, async (page) => {
      await t.test("follows each key", async () => {
        await openTile(page, "cards");
        await page.locator("#setting-title").pressSequentially("Maths club");
        await previewShows(page, "Maths club");
      });

      await t.test("turns leaf by leaf, and shows fronts or backs", async () => {
        await set(page, { duplex: "long", layout: "single" });
        assert.equal(await shownPage(page), 1);
        const first = await pageWords(page);
        await button(page, say("page-next")).click();
        assert.equal(await shownPage(page), 3);
        assert.notEqual(await pageWords(page), first);
        await turnTo(page, "side-back");
        assert.equal(await shownPage(page), 4);
        await button(page, say("page-previous")).click();
        assert.equal(await shownPage(page), 2);
        assert.equal(await turnTo(page, "side-front"), first);

        const number = page.getByRole("textbox", { name: say("page"), exact: true });
        await number.selectText();
        await page.keyboard.type("4");
        await page.keyboard.press("Enter");
        assert.equal(await shownPage(page), 7);
        await page.locator(".stage").press("ArrowLeft");
        assert.equal(await shownPage(page), 5);
      });

      await t.test("zooms in, and back to the whole page", async () => {
        const width = () => page.locator("img.sheet").evaluate((sheet) => sheet.clientWidth);
        const whole = await width();
        await button(page, say("zoom-in")).click();
        const nearer = await width();
        await button(page, say("zoom-in")).click();
        assert(whole < nearer && nearer < (await width()));
        await button(page, say("zoom-out")).click();
        assert.equal(await width(), nearer);
        await button(page, say("zoom-fit")).click();
        assert.equal(await width(), whole);
      });

      await t.test(
        "has new questions on the sheet and in its key together, and the ID brings the old ones back",
        async () => {
          await openTile(page, "worksheets");
          await settled(page);
          const questions = await pageWords(page);
          const id = await sharedId(page);
          await button(page, say("new-questions")).click();
          assert.notEqual(await sharedId(page), id);
          assert.notEqual(await turnTo(page, "document-sheets"), questions);

          await goHome(page);
          await page.getByLabel(say("again-about")).fill(id.toLowerCase());
          await button(page, say("again-go")).click();
          await settled(page);
          assert.equal(await pageWords(page), questions);
        },
      );

      await t.test("goes to a pupil by name", async () => {
        await openTile(page, "worksheets");
        await paste(page, "roster", CLASS);
        await previewShows(page, PUPILS[0]);
        await page.getByLabel(say("go-to")).selectOption({ label: PUPILS[2] });
        await previewShows(page, PUPILS[2]);
      });

      await t.test("offers the sheets and the key of the ZIP file one by one", async () => {
        await openTile(page, "flip-sheets");
        const both = unpacked(await download(page));
        for (const [words, name] of [
          ["document-sheets", "worksheet.pdf"],
          ["document-key", "worksheet-key.pdf"],
        ]) {
          const single = page.getByRole("button", { name: say("download-one", { name: say(words), format: "PDF" }) });
          assertHolds(
            await saved(page, () => single.click()),
            both.filter((file) => file.name === name),
          );
        }
      });
    }));
}
