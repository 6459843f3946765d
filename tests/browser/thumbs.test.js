// Taps that come twice, late, or straight after typing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, letTimePass, press, row, status, tap, typeInto } from "./player.js";
import { visit } from "./site.js";

/** @typedef {import("./site.js").Page} Page */

const PHONE = { width: 390, height: 720 };
const SCREENS = { phone: PHONE, projector: { width: 1280, height: 720 } };

/**
 * Two taps a quarter of a second apart, the second a little astray and on whatever is there by then.
 * @param {Page} page
 * @param {string} name
 */
async function doubleTap(page, name) {
  await button(page, name).scrollIntoViewIfNeeded();
  const box = await button(page, name).boundingBox();
  assert(box, name);
  for (const astray of [0, 6]) {
    await page.mouse.click(box.x + box.width / 2 + astray, box.y + box.height / 2 - astray);
    await page.clock.runFor(250);
  }
}

for (const [screen, size] of Object.entries(SCREENS)) {
  test(`on a ${screen}, double taps answer one card each and leave the result`, () =>
    visit(
      "mystery",
      async (page) => {
        await page.getByLabel("Read my mind").check();
        for (const answer of ["no", "no", "yes", "yes", "yes", "no"]) await doubleTap(page, answer);
        assert.equal(await status(page), "Your number is 28.");
        await doubleTap(page, "New number");
        assert.match(await status(page), /^Card 1 of 6/);
      },
      size,
    ));

  test(`on a ${screen}, a double tap on Check leaves the verdict`, () =>
    visit(
      "mystery",
      async (page) => {
        await page.getByLabel("Rehearse").check();
        await page.fill("#guess", "5");
        await doubleTap(page, "Check");
        assert.match(await status(page), /Score: \d of 1\.$/);
        assert.equal(await page.isVisible("#sum"), false);
      },
      size,
    ));
}

test("a held Enter answers one card", () =>
  visit("mystery", async (page) => {
    await page.getByLabel("Read my mind").check();
    await page.focus("#reply-1");
    for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    assert.match(await status(page), /^Card 2 of 6/);
  }));

test("a double tap starts automatic play, but takes back two moves and adds two cards", () =>
  visit("flip", async (page) => {
    await doubleTap(page, "Auto-play");
    await letTimePass(page);
    assert.equal(await page.innerText("#value"), "0");
    await doubleTap(page, "One card more");
    await tap(page, 1, 3, 5);
    await doubleTap(page, "Undo");
    assert.equal(await row(page), "0011111111");
  }));

test("Pause just as automatic play ends leaves the finished game", () =>
  visit("flip", async (page) => {
    await page.selectOption("#strategy", "leftmost");
    await button(page, "Auto-play").click();
    while ((await page.innerText("#value")) !== "0") await page.clock.runFor(350);
    await page.click("#auto");
    assert.match(await status(page), /^The game is over after 4 moves/);
    await letTimePass(page);
    await press(page, "Auto-play");
    assert.equal(await page.innerText("#value"), "255");
  }));

test("the first tap after typing a count reaches its card", async () => {
  await visit("mystery", async (page) => {
    for (const [typed, cards] of Object.entries({ 4: 4, 99: 7 })) {
      await typeInto(page, "#count", typed);
      await tap(page, 3);
      assert.equal(await status(page), "Your number is 4.");
      assert.equal(await page.locator(".number-card").count(), cards);
      assert.equal(await page.inputValue("#count"), String(cards));
    }
  });
  await visit("flipflop", async (page) => {
    await typeInto(page, "#count", "12");
    await tap(page, 2);
    assert.equal(await row(page), "100011111111");
  });
  await visit("nim", async (page) => {
    await typeInto(page, "#count", "5");
    await tap(page, 5);
    assert.equal(await page.locator("#row li:last-child [aria-pressed=true]").count(), 1);
  });
});

test("the first tap after typing a count reaches Auto-play, although more cards move it", () =>
  visit(
    "flip",
    async (page) => {
      await tap(page, 1, 3, 5, 7);
      await typeInto(page, "#count", "20");
      await press(page, "Auto-play");
      await letTimePass(page);
      assert.equal(await row(page), "0".repeat(20));
    },
    PHONE,
  ));
