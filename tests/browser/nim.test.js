import assert from "node:assert/strict";
import { test } from "node:test";
import { letTimePass, press, row, status, tabTo, tap, typeCount } from "./player.js";
import { visit } from "./site.js";

/** @typedef {import("./site.js").Page} Page */

/** The published nim values of each game, from the right. */
const VALUES = {
  turtles: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
  twins: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
  "mock-turtles": [1, 2, 4, 7, 8, 11, 13, 14, 16, 19],
  ruler: [1, 2, 1, 4, 1, 2, 1, 8, 1, 2],
};

/**
 * @param {string} colours
 * @param {number[]} values
 */
const nimSum = (colours, values) =>
  [...colours].reverse().reduce((sum, side, place) => sum ^ (side === "1" ? values[place] : 0), 0);

for (const [game, values] of Object.entries(VALUES)) {
  test(`${game}: a player who follows the hints leaves 0 every time, and wins`, () =>
    visit("nim", async (page) => {
      await page.selectOption("#game", game);
      await typeCount(page, 10);
      while (!/You win/.test(await status(page))) {
        assert.notEqual(nimSum(await row(page), values), 0);
        await press(page, "Hint");
        await press(page, "Turn them");
        assert.equal(nimSum(await row(page), values), 0);
        await letTimePass(page);
      }
    }));
}

test("after one slip the computer leaves 0 every time, and wins", () =>
  visit("nim", async (page) => {
    let hasSlipped = false;
    while (!/computer wins/.test(await status(page))) {
      const colours = await row(page);
      const blue = [...colours].flatMap((side, index) => (side === "1" ? [index + 1] : []));
      const sum = nimSum(colours, VALUES.turtles);
      assert.equal(sum === 0, hasSlipped);
      await tap(page, blue.find((card) => colours.length + 1 - card !== sum) ?? 0);
      await press(page, "Turn them");
      await letTimePass(page);
      hasSlipped = true;
    }
  }));

test("a move against the rule turns nothing, and says why", () =>
  visit("nim", async (page) => {
    const before = await row(page);
    await tap(page, 1, 2, 3);
    await press(page, "Turn them");
    assert.match(await status(page), /no move in this game/);
    assert.equal(await row(page), before);

    await page.selectOption("#game", "twins");
    await tap(page, 1);
    await press(page, "Turn them");
    assert.match(await status(page), /no move in this game/);
  }));

test("the computer can start, and the keyboard alone shows the values and makes a move", () =>
  visit("nim", async (page) => {
    await page.selectOption("#starter", "computer");
    await letTimePass(page);
    assert.match(await status(page), /The computer turned/);
    await tabTo(page, "#shows-values", "Space");
    assert.deepEqual(await page.locator("#row .caption").allInnerTexts(), [..."7654321"]);
    const before = await row(page);
    assert.match(await page.innerText("#sum"), new RegExp(` ${nimSum(before, VALUES.turtles)}$`));

    const card = before.indexOf("1");
    await tabTo(page, `#row > :nth-child(${card + 1}) .card`, "Enter");
    await tabTo(page, "#turn", "Enter");
    assert.equal(await row(page), before.replace("1", "0"));
  }));
