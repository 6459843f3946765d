import assert from "node:assert/strict";
import { test } from "node:test";
import { letTimePass, press, row, status, tabTo, tap, typeCount } from "./player.js";
import { visit } from "./site.js";

/** @typedef {import("./site.js").Page} Page */

/** @param {Page} page */
const tracedValues = (page) => page.locator("#trace td:last-child").allInnerTexts();

/**
 * The chart's points, as distances from its top.
 * @param {Page} page
 */
async function chartDepths(page) {
  const line = (await page.getAttribute("#chart-line", "d")) ?? "";
  return line.split("L").map((point) => Number(point.split(" ")[1]));
}

test("a game is played to 0, while the values, trace and chart follow", () =>
  visit("flip", async (page) => {
    assert.equal(await row(page), "11111111");
    await tap(page, 2);
    assert.equal(await row(page), "10011111");
    assert.equal(await page.innerText("#binary"), "10011111");
    assert.equal(await page.innerText("#value"), "159");
    assert.equal(await status(page), "Card 2 chosen. The value is 159.");
    await tap(page, 1, 2, 3, 5, 7);
    assert.equal(await row(page), "00000000");
    assert.match(await status(page), /^The game is over after 6 moves\. The value is 0\./);
    assert.deepEqual(await tracedValues(page), ["255", "159", "95", "63", "15", "3", "0"]);
    const depths = await chartDepths(page);
    assert.equal(depths.length, 7);
    assert(depths.slice(1).every((depth, move) => depth > depths[move]), `the chart falls: ${depths}`);
    const hiddenBelow = await page.locator(".trace").evaluate((frame) => frame.scrollHeight - frame.clientHeight - frame.scrollTop);
    assert(hiddenBelow <= 1, "the latest move is in sight");
  }));

test("a face-up card is refused", () =>
  visit("flip", async (page) => {
    await tap(page, 1, 2);
    assert.equal(await row(page), "00111111");
    assert.match(await status(page), /^Card 2 is face up/);
  }));

test("undo and restart take back the row, the trace and the chart", () =>
  visit("flip", async (page) => {
    await tap(page, 1, 3, 5);
    await press(page, "Undo");
    assert.equal(await row(page), "00001111");
    assert.deepEqual(await tracedValues(page), ["255", "63", "15"]);
    assert.equal((await chartDepths(page)).length, 3);
    await press(page, "Restart");
    await press(page, "Undo");
    assert.equal(await row(page), "11111111");
    assert.deepEqual(await tracedValues(page), ["255"]);
  }));

test("solving 8 cards unlocks up to 64, with exact values", () =>
  visit("flip", async (page) => {
    await press(page, "One card more");
    await tap(page, 1, 3, 5);
    assert.equal(await page.isDisabled("#count"), true);
    assert.equal(await row(page), "00000011");
    await tap(page, 7);
    await typeCount(page, 65);
    assert.equal(await page.inputValue("#count"), "64");
    assert.equal(await page.innerText("#value"), "18446744073709551615");
    await tap(page, 64);
    assert.deepEqual(await tracedValues(page), ["18446744073709551615", "18446744073709551614"]);
  }));

test("the card count stays unlocked after a visit to another page", () =>
  visit(
    "flip",
    async (page) => {
      await tap(page, 1, 3, 5, 7);
      await page.click(".home");
      await page.getByRole("link", { name: "The Flip Game" }).waitFor();
      await page.evaluate(() => history.back());
      await page.locator("#count:enabled").waitFor();
      await page.click(".home");
      await page.getByRole("link", { name: "The Flip Game" }).click();
      await page.locator("#count:enabled").waitFor();
      assert.equal(await status(page), "Tap a face-down card.");
    },
    { alsoOpens: ["index"] },
  ));

test("under the rule never, the last card is refused and an odd row ends at 1", () =>
  visit("flip", async (page) => {
    await page.selectOption("#last-card", "never");
    await tap(page, 8);
    assert.equal(await status(page), "The last card cannot be chosen.");
    await tap(page, 1, 3, 5, 7);
    await typeCount(page, 3);
    await tap(page, 1);
    assert.equal(await status(page), "The game is over after 1 move. The value is 1.");
    await typeCount(page, 1);
    await press(page, "Auto-play");
    await letTimePass(page);
    assert.equal(await status(page), "The game is over after 0 moves. The value is 1.");
  }));

test("automatic play finds the shortest and the longest game under both rules", () =>
  visit("flip", async (page) => {
    for (const [rule, strategy, moves] of [["alone", "leftmost", "4"], ["alone", "rightmost", "36"], ["never", "leftmost", "4"], ["never", "rightmost", "28"]]) {
      await page.selectOption("#last-card", rule);
      await page.selectOption("#strategy", strategy);
      await press(page, "Auto-play");
      await letTimePass(page);
      assert.equal(await page.innerText("#moves"), moves, `${strategy} under ${rule}`);
    }
  }));

test("random automatic play ends at 0, unless it is stopped", () =>
  visit("flip", async (page) => {
    for (const stop of ["Pause", "Restart"]) {
      await press(page, "Auto-play");
      await press(page, stop);
      await letTimePass(page);
      assert.equal(await page.innerText("#value"), "255", stop);
    }
    await press(page, "Auto-play");
    await letTimePass(page);
    assert.equal(await page.innerText("#value"), "0");
  }));

test("a game is played by keyboard", () =>
  visit("flip", async (page) => {
    await tabTo(page, "#row > :first-child button", "Enter", "ArrowRight", "ArrowRight", "Space", "End", "ArrowLeft", "Enter");
    assert.equal(await row(page), "00001100");
    await tabTo(page, "#undo", "Enter");
    assert.equal(await row(page), "00001111");
  }));
