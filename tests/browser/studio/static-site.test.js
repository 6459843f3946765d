import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHolds, writtenBy } from "./command.js";
import { download, openTile, set, settled, speak } from "./user.js";
import { FIREFOX, STATIC, visit } from "./visit.js";

const MOST_BYTES = 4_500_000;

for (const setup of [STATIC, FIREFOX]) {
  test(`${setup.name}: after one visit it works with no server, in a theme and a language not used before`, () =>
    visit(
      setup,
      async (page, host) => {
        await openTile(page, "cards");
        await settled(page);
        await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
        await host.stop();

        await page.goto("about:blank");
        await page.goto(host.address);
        await speak(page, "de");
        await page
          .locator(".tile img")
          .first()
          .evaluate((/** @type {HTMLImageElement} */ picture) => picture.decode());
        await openTile(page, "cards");
        await set(page, { theme: "festive" });
        assertHolds(await download(page), writtenBy("flipdeck cards --theme festive --lang de -o cards.pdf"));
      },
      { keepsOffline: true },
    ));
}

for (const tile of ["cards", "worksheets"]) {
  test(`${STATIC.name}: at most ${MOST_BYTES} bytes are fetched before the first preview of ${tile}`, () =>
    visit(STATIC, async (page, host) => {
      await openTile(page, tile);
      await settled(page);
      const total = host.sent.reduce((sum, { bytes }) => sum + bytes.length, 0);
      assert(
        host.sent.some(({ name }) => name.includes("engine.wasm")),
        "the worker's requests are not counted",
      );
      assert(total <= MOST_BYTES, `${total} bytes were fetched`);
    }));
}
