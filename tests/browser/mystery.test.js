import assert from "node:assert/strict";
import { test } from "node:test";
import { press, status, tabTo, tap, typeCount, typeInto } from "./player.js";
import { visit } from "./site.js";

/** @typedef {import("./site.js").Page} Page */

/**
 * What an honest spectator answers, from the cards as they are drawn: 0 absent, 1 there, 2 ringed.
 * @param {Page} page
 * @param {number} number
 */
function look(page, number) {
  return page.locator(".numbers").evaluateAll(
    (cards, wanted) =>
      cards.map((card) => {
        const cell = [...card.children].find((each) => parseInt(each.textContent) === wanted);
        return cell ? 1 + Number(cell.classList.contains("ringed")) : 0;
      }),
    number,
  );
}

/** @param {Page} page */
const digits = async (page) => (await page.locator("#digits b").allInnerTexts()).join("");

test("cards 3, 4 and 5 give 28, with the sum and its bits on request", () =>
  visit("mystery", async (page) => {
    assert.equal(await page.locator(".number-card").count(), 6);
    await tap(page, 3, 4, 5);
    assert.equal(await page.innerText("#number"), "28");
    assert.equal(await page.getByRole("status").filter({ hasText: "Your number is 28." }).count(), 1);
    assert.equal(await page.getByRole("button", { pressed: true }).count(), 3);
    assert.equal(await page.isVisible("#sum"), false);
    await press(page, "Show the sum");
    assert.equal(await page.innerText("#sum"), "4 + 8 + 16 = 28");
    assert.equal(await digits(page), "011100");
    await tap(page, 4);
    assert.equal(await page.innerText("#sum"), "4 + 16 = 20");
    await press(page, "New number");
    assert.equal(await page.innerText("#number"), "?");
  }));

const REACHES = {
  binary: { 3: 7, 4: 15, 5: 31, 6: 63, 7: 127 },
  fibonacci: { 4: 7, 7: 33, 10: 143 },
  ternary: { 2: 8, 3: 26, 4: 80 },
  lie: { 3: 7, 4: 15, 6: 63 },
};
for (const [scheme, reaches] of Object.entries(REACHES)) {
  test(`${scheme} cards reveal the number that they show, at each size`, () =>
    visit("mystery", async (page) => {
      await page.selectOption("#scheme", scheme);
      for (const [count, max] of Object.entries(reaches)) {
        await typeCount(page, count);
        assert.match(await page.innerText("#prompt"), new RegExp(`from 1 to ${max}\\.`));
        for (const number of [max - 2, max]) {
          await tap(page, ...(await look(page, number)).flatMap((times, index) => Array(times).fill(index + 1)));
          if (scheme === "lie") await press(page, "Done");
          assert.equal(await page.innerText("#number"), String(number));
          await press(page, "New number");
        }
      }
    }));

  test(`${scheme} cards read a mind, one card at a time`, () =>
    visit("mystery", async (page) => {
      await page.selectOption("#scheme", scheme);
      await page.getByLabel("Read my mind").check();
      for (const [index, answer] of (await look(page, 11)).entries()) {
        assert.match(await page.locator(".number-card:visible").innerText(), new RegExp(`^Card ${index + 1}\\b`));
        assert.equal(await page.innerText("#number"), "?");
        await press(page, (scheme === "ternary" ? ["no", "Yes, no ring", "Yes, ringed"] : ["no", "yes"])[answer]);
      }
      assert.match(await status(page), /^Your number is 11\./);
    }));

  test(`a rehearsal with ${scheme} cards tells right from wrong`, () =>
    visit("mystery", async (page) => {
      await page.selectOption("#scheme", scheme);
      await page.getByLabel("Rehearse").check();
      const max = Number(await page.getAttribute("#guess", "max"));
      const truths = await Promise.all(Array.from({ length: max }, (_, index) => look(page, index + 1)));
      for (const isRight of [true, false]) {
        const stamps = await page.locator(".stamp").allTextContents();
        const said = stamps.map((stamp) => ["", "yes", "ringed"].indexOf(stamp));
        const number = 1 + truths.findIndex((truth) => truth.filter((answer, card) => answer !== said[card]).length <= Number(scheme === "lie"));
        const guess = isRight ? number : (number % max) + 1;
        assert.equal(await page.innerText("#number"), "?");
        await page.fill("#guess", String(guess));
        await press(page, "Check");
        const verdict = isRight ? `Right, it is ${number}!.* 1 of 1` : `Not ${guess}: it is ${number}\\..* 1 of 2`;
        assert.match(await status(page), new RegExp(`^${verdict}`));
        await press(page, "New number");
      }
    }));
}

test("a lie about any card is caught, and left out of the sum", () =>
  visit("mystery", async (page) => {
    await page.selectOption("#scheme", "lie");
    await tap(page, ...(await look(page, 13)).flatMap((times, index) => (times ? [index + 1] : [])));
    await press(page, "Done");
    await press(page, "Show the sum");
    assert.equal(await status(page), "Your number is 13. There was no lie.");
    for (let card = 1; card <= 7; card++) {
      await tap(page, card);
      await press(page, "Done");
      assert.equal(await status(page), `Your number is 13. The lie was about card ${card}.`);
      assert.equal(await page.innerText("#sum"), "1 + 4 + 8 = 13");
      await tap(page, card);
    }
  }));

test("nobody is accused of a lie before they say that they are done", () =>
  visit("mystery", async (page) => {
    await press(page, "Show the sum");
    await page.selectOption("#scheme", "lie");
    for (const card of [1, 2, 3, 4, 5]) {
      await tap(page, card);
      assert.equal(await status(page), "When you have tapped your cards, press Done.");
      assert.doesNotMatch(await page.innerText("#table"), /a lie!|=/);
      assert.equal(await page.innerText("#number"), "?");
    }
    await press(page, "Done");
    assert.match(await status(page), /The lie was about card/);
    await tap(page, 6);
    assert.match(await status(page), /press Done\.$/);
  }));

test("the ternary question asks about the ring, and offers no bare Yes", () =>
  visit("mystery", async (page) => {
    await page.getByLabel("Read my mind").check();
    const replies = () => page.locator("#replies .primary:visible").allTextContents();
    await page.selectOption("#scheme", "ternary");
    assert.match(await status(page), /^Card 1 of 3: is your number here\? Does it have a ring\?/);
    assert.deepEqual(await replies(), ["Yes, no ring", "Yes, ringed", "no"]);
    await page.selectOption("#scheme", "binary");
    assert.deepEqual(await replies(), ["yes", "no"]);
  }));

test("a ring counts twice, and a third tap clears the card", () =>
  visit("mystery", async (page) => {
    await page.selectOption("#scheme", "ternary");
    await press(page, "Show the sum");
    await tap(page, 1, 2, 2);
    assert.equal(await page.innerText("#sum"), "1 + 3 + 3 = 7");
    assert.equal(await digits(page), "021");
    await tap(page, 2);
    assert.equal(await page.innerText("#number"), "1");
  }));

test("answers that no number gives are refused, and the last can be taken back", () =>
  visit("mystery", async (page) => {
    await page.selectOption("#scheme", "fibonacci");
    await tap(page, 2, 3);
    assert.match(await status(page), /^No number/);
    await page.getByLabel("Read my mind").check();
    for (let card = 1; card <= 7; card++) await press(page, "no");
    assert.match(await status(page), /^No number/);
    await press(page, "Undo");
    assert.match(await status(page), /^Card 7 of 7/);
    await press(page, "yes");
    assert.equal(await status(page), "Your number is 21.");
    await press(page, "Undo");
    await press(page, "Undo");
    assert.match(await status(page), /^Card 6 of 7/);
  }));

test("a guess that is empty, broken or out of range gets a message and no mark", () =>
  visit("mystery", async (page) => {
    await page.getByLabel("Rehearse").check();
    await typeCount(page, 3);
    for (const guess of ["", "99", "8", "0", "-1", "2.5"]) {
      await typeInto(page, "#guess", guess);
      await press(page, "Check");
      assert.equal(await page.locator("#guess-note:visible").innerText(), "Type a whole number (1 to 7).", guess);
      assert.match(await status(page), /What is the number\?$/, guess);
    }
    await typeInto(page, "#guess", 7);
    await press(page, "Check");
    assert.match(await status(page), /Score: \d of 1\.$/);
  }));

test("all three modes work by keyboard, and the focus follows the game", () =>
  visit("mystery", async (page) => {
    await tabTo(page, "#hand > :nth-child(3) button", "Space", "Tab", "Enter", "Tab", "Space");
    assert.equal(await page.innerText("#number"), "28");

    await tabTo(page, "[value=tap]", "ArrowRight");
    await tabTo(page, "#reply-1", "Enter", "Enter");
    await tabTo(page, "#back", "Enter");
    assert.match(await status(page), /^Card 2 of 6: is your number here\?\s+2, 3, 6, 7,/);
    await tabTo(page, "#reply-0", ...Array(5).fill("Enter"));
    assert.equal(await status(page), "Your number is 1.");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
    assert.match(await status(page), /^Card 2 of 6/);

    await tabTo(page, "[value=ask]", "ArrowRight");
    await tabTo(page, "#guess", "5", "Enter", "Enter", "5", "Enter");
    assert.match(await status(page), /Score: \d of 2\.$/);
  }));
