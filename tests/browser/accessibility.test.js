import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { button, overhang, tap, typeCount } from "./player.js";
import { isFirefox, THEMES, visit } from "./site.js";

/** @typedef {import("./site.js").Page} Page */

/**
 * Each page's scenes, in the order in which one leads to the next.
 * @type {Record<string, Record<string, (page: Page) => Promise<unknown>>>}
 */
const SCENES = {
  index: { start: async () => {} },
  mystery: {
    async sum(page) {
      await typeCount(page, 7);
      await tap(page, 3, 4, 5);
      await button(page, "Show the sum").click();
    },
    async question(page) {
      await page.selectOption("#scheme", "ternary");
      await page.getByLabel("Read my mind").check();
    },
    async rehearsal(page) {
      await page.selectOption("#scheme", "lie");
      await page.getByLabel("Rehearse").check();
      await typeCount(page, 0);
    },
  },
  flip: {
    playing: (page) => tap(page, 1, 3),
    async longest(page) {
      await tap(page, 5, 7);
      await typeCount(page, 64);
      await tap(page, 9);
    },
  },
  flipflop: {
    hint: (page) => button(page, "Hint").click(),
    async end(page) {
      await page.selectOption("#opponent", "person");
      await typeCount(page, 14);
      await tap(page, 1, 4, 7, 10);
      await page.locator("#why").waitFor();
    },
  },
  nim: {
    async picked(page) {
      await typeCount(page, 10);
      await page.check("#shows-values");
      await button(page, "Hint").click();
    },
  },
};

/** @param {Page} page */
async function findings(page) {
  await page.evaluate(axe.source);
  const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate("axe.run({ resultTypes: ['violations'] })"));
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}

// Themes change colours and fonts but no layout, so the phone has each of them and the wide page one.
const LOOKS = [...THEMES.map((theme) => ({ theme, width: 375 })), { theme: "classic", width: 1280 }];

for (const { theme, width } of LOOKS) {
  test(`${theme} at ${width} px: axe finds nothing, and nothing spills sideways`, async () => {
    for (const [name, scenes] of Object.entries(SCENES)) {
      /** @param {Page} page */
      const check = async (page) => {
        for (const [scene, reach] of Object.entries(scenes)) {
          await reach(page);
          assert.deepEqual(await findings(page), [], `${name}, ${scene}`);
          assert.equal(await overhang(page), 0, `${name}, ${scene}`);
        }
      };
      await visit(name, check, { flags: ["--theme", theme], width, realClock: true });
    }
  });
}

for (const motion of /** @type {const} */ (["no-preference", "reduce"])) {
  const skip = isFirefox && motion === "reduce" && "Playwright cannot give Firefox that setting";
  test(`with the motion setting ${motion}, cards ${motion === "reduce" ? "keep still" : "move"}`, { skip }, async () => {
    for (const name of ["mystery", "flip", "flipflop", "nim"]) {
      /** @param {Page} page */
      const check = async (page) => {
        await tap(page, 1);
        const moves = await page.locator("body *").evaluateAll((all) =>
          all.map((each) => getComputedStyle(each)).some((style) => style.animationName !== "none" || style.transitionDuration !== "0s"),
        );
        assert.equal(moves, motion !== "reduce", name);
      };
      await visit(name, check, { motion });
    }
  });
}

test("the two sides of a card bear different symbols, not only different colours", async () => {
  for (const [name, symbols] of Object.entries({ flip: ['"1"', '"0"'], flipflop: ['"B"', '"R"'] })) {
    await visit(name, async (page) => {
      const faces = page.locator("#row > :first-child .face");
      assert.deepEqual(await faces.evaluateAll((both) => both.map((face) => getComputedStyle(face, "::after").content)), symbols);
    });
  }
});
