import assert from "node:assert/strict";
import { test } from "node:test";
import { button, openTile, pageWords, previewShows, set, settled, valueOf } from "./user.js";
import { EVERYWHERE, visit } from "./visit.js";
import { say } from "./words.js";

/** @import { Page } from "playwright-core" */

/** Far more work than any machine does before the test's next step. */
const LONG = { questions: "12", variants: "5000" };

/** @param {Page} page */
async function startLongJob(page) {
  await set(page, { variants: LONG.variants, questions: LONG.questions });
  await page.locator(".preview[data-state=busy] progress[value]").waitFor();
}

/**
 * Lets the picture of the next preview be decoded only once the function that it gives is called.
 * @param {Page} page
 */
async function holdNextPicture(page) {
  const hold = await page.evaluateHandle(() => {
    const { decode } = HTMLImageElement.prototype;
    /** @type {Promise<() => void>} */
    const reached = new Promise((onReached) => {
      HTMLImageElement.prototype.decode = async function () {
        HTMLImageElement.prototype.decode = decode;
        await this.decode();
        await new Promise((release) => onReached(() => release(null)));
      };
    });
    return { reached };
  });
  return {
    reached: () => hold.evaluate(async ({ reached }) => void (await reached)),
    release: () => hold.evaluate(async ({ reached }) => (await reached)()),
  };
}

for (const setup of EVERYWHERE) {
  test(`${setup.name}: slow work`, (t) =>
    visit(setup, async (page) => {
      await openTile(page, "worksheets");
      await set(page, { title: "First" });
      await previewShows(page, "First");

      await t.test("shows its progress, leaves the page usable, and can be cancelled", async () => {
        await startLongJob(page);
        const progress = page.getByRole("progressbar", { name: say("working") });
        const begun = Number(await progress.getAttribute("value"));
        await page.waitForFunction((done) => (document.querySelector("progress")?.value ?? 0) > done, begun);

        await button(page, say("share")).click();
        await button(page.getByRole("dialog"), say("close")).click();
        assert.equal(await page.getAttribute(".preview", "data-state"), "busy");

        await button(page, say("cancel")).click();
        await settled(page, "stale");
        assert.equal(await page.innerText("#status-text"), say("stopped"));
        assert.match(await pageWords(page), /First/);
        assert.equal(await valueOf(page, "variants"), LONG.variants);
        await set(page, { variants: "2", title: "Second" });
        await previewShows(page, "Second");
      });

      await t.test("gives way to a newer change", async () => {
        await startLongJob(page);
        await set(page, { variants: "", title: "Third" });
        await previewShows(page, "Third");
        assert.equal(await page.getByRole("progressbar").count(), 0);
      });

      await t.test("never replaces a newer result", async () => {
        const hold = await holdNextPicture(page);
        await set(page, { title: "Older" });
        await hold.reached();
        await set(page, { title: "Newer" });
        await previewShows(page, "Newer");
        await hold.release();
        assert.match(await pageWords(page), /Newer/);
      });
    }));
}
