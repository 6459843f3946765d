// What is needed to play is in sight without scrolling.
import assert from "node:assert/strict";
import { test } from "node:test";
import { press, tap, typeCount } from "./player.js";
import { visit } from "./site.js";

/** @typedef {import("./site.js").Page} Page */

const PHONES = [
  { width: 390, height: 720 },
  { width: 740, height: 340 },
];
const MOST_CARDS = { binary: 7, fibonacci: 10, ternary: 4, lie: 6 };
/** The usual look, and the one whose words are longest. */
const LOOKS = [[], ["--lang", "de"]];
const SMALLEST_NUMBERS_PX = 12;

/**
 * Those cards and buttons that reach past the first screen or do not hold their words, and the
 * size of any numbers that are too small.
 * @param {Page} page
 */
function misfits(page) {
  return page.evaluate((smallest) => {
    scrollTo(0, 0);
    // In Firefox a card may still be on its way.
    for (const animation of document.getAnimations()) animation.finish();
    const shown = [...document.querySelectorAll("#table :is(.number-card, button, #status)")].filter((each) => each.checkVisibility());
    const outside = shown.filter((each) => {
      const { top, right, bottom, left } = each.getBoundingClientRect();
      return top < 0 || left < 0 || right > innerWidth || bottom > innerHeight || each.scrollWidth > each.clientWidth + 1;
    });
    const sizes = shown.flatMap((each) => [...each.querySelectorAll(".numbers")]).map((numbers) => getComputedStyle(numbers).fontSize);
    return [...outside.map((each) => each.id || each.className), ...sizes.filter((size) => parseFloat(size) < smallest)];
  }, SMALLEST_NUMBERS_PX);
}

/**
 * @param {Page} page
 * @param {string} mode
 */
async function assertEachLargestSetFits(page, mode) {
  await page.check(`[value=${mode}]`);
  for (const [scheme, count] of Object.entries(MOST_CARDS)) {
    await page.selectOption("#scheme", scheme);
    assert.deepEqual(await misfits(page), [], `${mode}, ${scheme}`);
    await typeCount(page, count);
    assert.deepEqual(await misfits(page), [], `${mode}, ${count} ${scheme} cards`);
  }
}

for (const flags of LOOKS) {
  for (const size of PHONES) {
    const screen = [`${size.width} × ${size.height}`, ...flags].join(" ");
    test(`${screen}: the card and its answers, and each game's first row and buttons, are in sight`, async () => {
      await visit("mystery", (page) => assertEachLargestSetFits(page, "ask"), { flags, ...size });
      for (const name of ["flip", "flipflop", "nim"]) {
        await visit(name, async (page) => assert.deepEqual(await misfits(page), [], name), { flags, ...size });
      }
    });
  }

  test(`${["1280 × 720", ...flags].join(" ")}: the largest sets and rows fit`, async () => {
    /** @param {Page} page */
    const checkSets = async (page) => {
      for (const mode of ["tap", "ask", "rehearse"]) await assertEachLargestSetFits(page, mode);
    };
    await visit("mystery", checkSets, { flags });
    for (const [name, most] of Object.entries({ flip: 64, flipflop: 14, nim: 10 })) {
      /** @param {Page} page */
      const checkRow = async (page) => {
        if (name === "flip") await tap(page, 1, 3, 5, 7);
        await typeCount(page, most);
        assert.deepEqual(await misfits(page), [], name);
      };
      await visit(name, checkRow, { flags });
    }
  });
}

test("on a phone, what the page asks for is in sight, and a new number starts at the first card", () =>
  visit(
    "mystery",
    async (page) => {
      const hiddenButtons = async () => (await misfits(page)).filter((name) => name !== "number-card");
      await page.getByLabel("Rehearse").check();
      assert.deepEqual(await hiddenButtons(), []);
      await page.getByLabel("Tap cards").check();
      await page.selectOption("#scheme", "lie");
      assert.deepEqual(await hiddenButtons(), []);

      await page.selectOption("#scheme", "binary");
      await page.locator(".number-card").last().click();
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await press(page, "New number");
      const first = await page.locator(".number-card").first().boundingBox();
      assert(first && first.y >= 0, `card 1 is at ${first?.y}`);
    },
    PHONES[0],
  ));
