import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHolds, writtenBy } from "./command.js";
import { button, download, openTile, previewShows, saved, set, settled, valueOf } from "./user.js";
import { NOT_LOADED, SERVED, STATIC, visit } from "./visit.js";
import { say } from "./words.js";

/** @import { Page } from "playwright-core" */

const EXPECTING_LOSS = { expected: NOT_LOADED };
const festiveCards = () => writtenBy("flipdeck cards --title Club --theme festive -o cards.pdf");

/** @param {Page} page */
async function startCards(page) {
  await openTile(page, "cards");
  await set(page, { title: "Club" });
  await previewShows(page, "Club");
}

/**
 * @param {Page} page
 * @param {string} words What the page must say of the failure.
 * @param {() => unknown} mend
 */
async function assertRecovers(page, words, mend = () => {}) {
  await settled(page, "stale");
  assert.equal(await page.innerText("#status-text"), say(words));
  await mend();
  await button(page, say("retry")).click();
  assertHolds(await download(page), festiveCards());
  assert.equal(await valueOf(page, "title"), "Club");
  assert.equal(await page.getByText(say(words)).count(), 0);
}

test(`${STATIC.name}: a worker that throws in the middle of a page is replaced`, () =>
  visit(STATIC, async (page) => {
    await startCards(page);
    const worker = page.workers().find((each) => each.url().endsWith("/engine.js")) ?? assert.fail("no worker runs");
    await worker.evaluate("flipdeckWorker.font = () => { throw new WebAssembly.RuntimeError('unreachable'); }");
    await set(page, { theme: "festive" });
    await assertRecovers(page, "engine-failed");
  }));

test(`${STATIC.name}: a module that does not load is told of, and tried again`, () =>
  visit(
    STATIC,
    async (page, host) => {
      host.withheld = /engine\.wasm/;
      await page.reload();
      await openTile(page, "cards");
      await set(page, { title: "Club", theme: "festive" });
      await assertRecovers(page, "engine-not-loaded", () => (host.withheld = null));
    },
    EXPECTING_LOSS,
  ));

test(`${STATIC.name}: a font that does not load is told of, and tried again`, () =>
  visit(
    STATIC,
    async (page, host) => {
      await startCards(page);
      host.withheld = /Lobster/;
      await set(page, { theme: "festive" });
      await assertRecovers(page, "engine-not-loaded", () => (host.withheld = null));
    },
    EXPECTING_LOSS,
  ));

test(`${SERVED.name}: a preview and a download go on once a stopped server is started again`, () =>
  visit(
    SERVED,
    async (page, host) => {
      await startCards(page);
      await host.stop();
      await set(page, { theme: "festive" });
      await assertRecovers(page, "engine-unreachable", () => host.start());

      await host.stop();
      await page.locator("#download").click();
      await page.getByText(say("engine-unreachable")).waitFor();
      await host.start();
      assertHolds(await saved(page, () => button(page, say("retry")).click()), festiveCards());
    },
    EXPECTING_LOSS,
  ));
