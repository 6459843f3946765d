import assert from "node:assert/strict";
import { test } from "node:test";
import { ANY_PUPIL, CLASS, PUPILS } from "./samples.js";
import {
  button,
  copied,
  eventually,
  field,
  goHome,
  openTile,
  paste,
  previewShows,
  set,
  settled,
  tableLists,
} from "./user.js";
import { BOTH_HOSTS, EVERYWHERE, visit } from "./visit.js";
import { say } from "./words.js";

/** @import { Page } from "playwright-core" */

/** All that the browser keeps for the page, as one text. @param {Page} page */
function kept(page) {
  return page.evaluate(async () => {
    /** @type {(request: IDBRequest) => Promise<any>} */
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    /** @type {unknown[]} */
    const all = [{ ...localStorage }, { ...sessionStorage }, document.cookie, history.state];
    for (const { name = "" } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      for (const store of database.objectStoreNames)
        all.push(await result(database.transaction(store).objectStore(store).getAll()));
      database.close();
    }
    // The whole buffer is stored, however little of it a view shows.
    return JSON.stringify(all, (_, value) =>
      ArrayBuffer.isView(value) ? new TextDecoder().decode(new Uint8Array(value.buffer)) : value,
    );
  });
}

/** @param {Page} page */
async function pasteAndKeep(page) {
  await paste(page, "roster", CLASS);
  await page.getByLabel(say("list-keep")).check();
  await eventually(async () => assert.match(await kept(page), ANY_PUPIL));
}

/** @param {Page} page */
async function assertGoneAfterReload(page) {
  await eventually(async () => assert.doesNotMatch(await kept(page), ANY_PUPIL));
  await page.reload();
  await settled(page);
  assert.equal(await field(page, "roster").locator("textarea").inputValue(), "");
  assert.doesNotMatch(await page.content(), ANY_PUPIL);
}

for (const setup of EVERYWHERE) {
  test(`${setup.name}: a class list is kept only on request, and can be forgotten`, async () => {
    /** @param {Page} page */
    const check = async (page) => {
      await paste(page, "roster", CLASS);
      await previewShows(page, PUPILS[0]);
      await assertGoneAfterReload(page);

      await pasteAndKeep(page);
      await page.getByLabel(say("list-include-row", { name: PUPILS[0] })).uncheck();
      await page.reload();
      await tableLists(page, PUPILS.slice(1));
      await previewShows(page, PUPILS[1]);

      await button(page, say("list-forget")).click();
      await button(page.getByRole("dialog"), say("list-forget")).click();
      await assertGoneAfterReload(page);
    };
    await visit(setup, check, { hash: "#worksheets" });
  });
}

for (const setup of BOTH_HOSTS) {
  test(`${setup.name}: no name reaches an address or a link, and none outlasts "${say("forget-all")}"`, () =>
    visit(setup, async (page) => {
      /** @type {string[]} */
      const addresses = [];
      page.on("framenavigated", (frame) => addresses.push(frame.url()));
      page.on("request", (request) => addresses.push(request.url()));

      await openTile(page, "worksheets");
      await pasteAndKeep(page);
      await set(page, { title: "For Ada Lovelace", output: "Turing", level: "3" });
      await page.waitForURL(/level=3/);
      addresses.push(await copied(page, "share"));
      await openTile(page, "solve");
      await set(page, { players: "Lovelace, Turing", cards: "7" });
      await page.waitForURL(/cards=7/);
      addresses.push(await copied(page, "share"));
      assert.doesNotMatch(addresses.join("\n"), ANY_PUPIL);

      await goHome(page);
      await button(page, say("forget-all")).click();
      await Promise.all([page.waitForEvent("load"), button(page.getByRole("dialog"), say("forget-all")).click()]);
      assert.doesNotMatch(await kept(page), ANY_PUPIL);
    }));
}
