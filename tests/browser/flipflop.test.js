import assert from "node:assert/strict";
import { test } from "node:test";
import { letTimePass, press, row, status, tabTo, tap, typeCount } from "./player.js";
import { visit } from "./site.js";

/** @typedef {import("./site.js").Page} Page */

/**
 * The blue cards that have two cards to their right.
 * @param {string} colours
 */
const leaders = (colours) => [...colours.slice(0, -2)].flatMap((side, index) => (side === "1" ? [index + 1] : []));

/** @param {Page} page */
const scores = (page) => page.locator(".score > span").allInnerTexts();

/**
 * @param {Page} page
 * @param {(legal: number[]) => number | Promise<number>} choose
 */
async function playToEnd(page, choose) {
  for (;;) {
    await letTimePass(page);
    const before = await row(page);
    if (!leaders(before).length) return;
    await tap(page, await choose(leaders(before)));
    assert.notEqual(await row(page), before);
  }
}

/** @param {Page} page */
async function askForHint(page) {
  await press(page, "Hint");
  const card = await page.innerText(".hinted .place");
  assert.match(await status(page), new RegExp(`^Card ${card} is a best move`));
  return Number(card);
}

test("as Bob on 6 cards, the computer wins in at most 6 moves against every line", () =>
  visit("flipflop", async (page) => {
    /** @type {number[][]} */
    const openings = [[]];
    const lengths = [];
    for (const opening of openings) {
      await press(page, "New game");
      /** @type {number[]} */
      const played = [];
      await playToEnd(page, ([first, ...others]) => {
        if (played.length >= opening.length) openings.push(...others.map((card) => [...played, card]));
        played.push(opening[played.length] ?? first);
        return played[played.length - 1];
      });
      const moves = Number(/Bob wins on move (\d+)/.exec(await status(page))?.[1]);
      assert(moves <= 6, `Alice's leads ${played}: ${await status(page)}`);
      lengths.push(moves);
    }
    assert.deepEqual([Math.min(...lengths), Math.max(...lengths)], [2, 6]);
  }));

test("following the hints on 12 cards, Alice loses after 16 moves and outscores Bob", () =>
  visit("flipflop", async (page) => {
    await typeCount(page, 12);
    await playToEnd(page, () => askForHint(page));
    assert.match(await status(page), /Bob wins on move 16!.*outscores Bob/);
    assert.deepEqual(await scores(page), ["16", "4"]);
    assert.match(await page.innerText("#why-keys"), /1, 4, 7, 10/);
  }));

test("two people play, scores add up, and the end shows why the winner was settled", () =>
  visit("flipflop", async (page) => {
    await page.selectOption("#opponent", "person");
    await tap(page, 2);
    await letTimePass(page);
    assert.equal(await row(page), "100011");
    assert.equal(await status(page), "Alice led card 2. Bob to move.");
    assert.equal(await page.isVisible("#why"), false);
    await tap(page, 1, 2, 4);
    assert.deepEqual(await scores(page), ["4", "16"]);
    assert.equal(await row(page, "#why-start"), "111111");
    assert.deepEqual(await page.locator("#why-start li:has(.key) .place").allInnerTexts(), ["1", "4"]);
    assert.deepEqual(await page.locator("#why-counts li").allInnerTexts(), ["2", "1", "0", "1", "0"]);
    assert.match(await page.innerText("#why-parity"), /even.*Bob wins/);
    await press(page, "New game");
    assert.equal(await page.isVisible("#why"), false);
    await tap(page, 1, 4);
    assert.deepEqual(await scores(page), ["6", "34"]);
  }));

test("as Alice the computer starts, and wins on 3 cards", () =>
  visit("flipflop", async (page) => {
    await page.selectOption("#opponent", "first");
    await typeCount(page, 3);
    await letTimePass(page);
    assert.deepEqual(await scores(page), ["19", "1"]);
    assert.match(await page.innerText("#why-parity"), /odd.*Alice wins/);
  }));

test("a red card, a card that cannot lead and a move out of turn change nothing", () =>
  visit("flipflop", async (page) => {
    await tap(page, 5);
    assert.match(await status(page), /^Card 5 cannot lead/);
    await tap(page, 2, 1);
    await press(page, "Hint");
    assert.equal(await row(page), "100011");
    assert.equal(await status(page), "Alice led card 2. Bob to move.");
    await letTimePass(page);
    await tap(page, 1);
    assert.match(await status(page), /^Card 1 is red/);
    assert.equal(await row(page), "011011");
  }));

test("a new game drops the reply that the computer was about to make", () =>
  visit("flipflop", async (page) => {
    await tap(page, 2);
    await press(page, "New game");
    await letTimePass(page);
    assert.equal(await row(page), "111111");
  }));

test("random starts vary and always have a move, and the key cards foretell the winner", () =>
  visit("flipflop", async (page) => {
    await page.selectOption("#start", "random");
    await typeCount(page, 3);
    const starts = new Set();
    for (let game = 0; game < 20; game++) {
      await press(page, "New game");
      starts.add(await row(page));
    }
    assert(starts.size > 1 && [...starts].every((start) => start.startsWith("1")), [...starts].join());

    await typeCount(page, 14);
    const start = await row(page);
    const blueKeys = [3, 6, 9, 12].filter((card) => start[card - 1] === "1").length;
    await playToEnd(page, () => askForHint(page));
    assert.match(await status(page), blueKeys % 2 ? /Alice wins/ : /Bob wins/, start);
    assert.equal(await row(page, "#why-start"), start);
  }));

test("a number of cards out of range is brought into range, visibly", () =>
  visit("flipflop", async (page) => {
    for (const [typed, cards] of [["99", 14], ["15", 14], ["-2", 3], ["7.6", 8], ["", 8]]) {
      await typeCount(page, typed);
      assert.equal(await page.inputValue("#count"), String(cards));
      assert.equal((await row(page)).length, cards);
      assert.equal(await page.locator("#count-note:visible").innerText(), `Whole numbers from 3 to 14 only: changed to ${cards}.`);
    }
    await typeCount(page, 5);
    assert.equal(await page.innerText("#count-note"), "");
  }));

test("settings, hint and moves work by keyboard", () =>
  visit("flipflop", async (page) => {
    await tabTo(page, "#opponent", "End");
    await tabTo(page, "[data-step='-1']", "Enter");
    await tabTo(page, "#hint", "Enter");
    assert.match(await status(page), /is a best move/);
    await tabTo(page, "#row > :nth-child(2) button", "Space", "Home", "Enter");
    assert.equal(await row(page), "01101");
  }));
