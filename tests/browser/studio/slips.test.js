// What people do by mistake loses nothing, and changes nothing in silence.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ANY_PUPIL, CLASS, picture, PUPILS, textFile } from "./samples.js";
import {
  button,
  copied,
  drop,
  eventually,
  field,
  follow,
  openMore,
  openTile,
  pageWords,
  paste,
  previewShows,
  set,
  settled,
  tableLists,
  taken,
} from "./user.js";
import { SERVED, STATIC, visit } from "./visit.js";
import { say, settingWords } from "./words.js";

/** @import { Page } from "playwright-core" */

/** @type {(page: Page, name: string) => import("playwright-core").Locator} */
const levelOf = (page, name) => page.getByLabel(say("list-level-of", { name }));
/** @type {(page: Page, name: string) => import("playwright-core").Locator} */
const tickOf = (page, name) => page.getByLabel(say("list-include-row", { name }));

test("a pupil's changes outlast a respelling, an absence and a wrong file, but not another class", () =>
  visit(SERVED, async (page) => {
    await openTile(page, "worksheets");
    await paste(page, "roster", CLASS);
    await levelOf(page, PUPILS[0]).selectOption("3");
    await tickOf(page, PUPILS[0]).uncheck();
    await settled(page);
    assert.equal(await page.innerText(".alerts"), "");
    await tickOf(page, PUPILS[0]).check();

    await paste(page, "roster", CLASS.replace("Ada", "Adah"));
    const respelt = ["Adah Lovelace", ...PUPILS.slice(1)];
    await tableLists(page, respelt);
    await drop(field(page, "roster"), textFile("letter.pdf", "%PDF-1.7"));
    await taken(page, "letter.pdf");
    await settled(page, "stale");
    await button(page, say("list-previous")).click();
    await tableLists(page, respelt);
    assert.equal(await levelOf(page, respelt[0]).inputValue(), "3");

    await paste(page, "roster", "Name\tLevel\nBo Tarn\t1\nCy Moss\t1\nDi Hart\t1\n");
    assert.equal(await levelOf(page, "Bo Tarn").inputValue(), "1");

    await page.reload();
    await page.getByText(say("list-lost")).waitFor();
    await page.locator(".brand").click();
    await button(page, say("forget-all")).click();
    await Promise.all([page.waitForEvent("load"), button(page.getByRole("dialog"), say("forget-all")).click()]);
    await openTile(page, "worksheets");
    assert.equal(await page.getByText(say("list-lost")).isVisible(), false);
  }));

test("new questions can be taken back, also after a reload", () =>
  visit(SERVED, async (page) => {
    await openTile(page, "worksheets");
    await settled(page);
    const first = await pageWords(page);
    await button(page, say("new-questions")).click();
    await page.reload();
    await settled(page);
    assert.notEqual(await pageWords(page), first);
    await button(page, say("earlier-draw")).click();
    await settled(page);
    assert.equal(await pageWords(page), first);
  }));

test("two pictures with one name are two items, and a link to them asks for the reader's own", async () => {
  let link = "";
  await visit(SERVED, async (page) => {
    await openTile(page, "picture-cards");
    await set(page, { items: "own" });
    await settled(page, "empty");
    for (const colour of ["red", "blue", "blue"]) await drop(field(page, "items"), picture("image.svg", colour));
    await previewShows(page, "Card 2");
    assert.equal(await field(page, "items").locator("textarea").inputValue(), "image.svg\nimage-2.svg");
    link = await copied(page, "share");
  });
  await visit(SERVED, (page) => settled(page, "empty"), { hash: new URL(link).hash });
});

test("a class list that is dropped on the logo is not taken, and so not kept", () =>
  visit(SERVED, async (page) => {
    await openTile(page, "gift-set");
    await drop(field(page, "logo"), textFile("class.csv", CLASS));
    await page
      .getByRole("dialog")
      .getByText(say("no-place", { file: "class.csv" }))
      .waitFor();
    assert.equal(await field(page, "logo").locator(".chips li").count(), 0);
  }));

test("a choice that another overrules is named, and comes back", () =>
  visit(SERVED, async (page) => {
    await openTile(page, "cards");
    await openMore(page);
    await set(page, { cmyk: true, vendor: "game-crafter" });
    assert((await page.innerText("#overruled-vendor")).includes(String(settingWords("cards", "cmyk").label)));
    assert.doesNotMatch(await copied(page, "command-line"), /--cmyk/);
    await set(page, { vendor: "" });
    assert.match(await copied(page, "command-line"), /--cmyk/);
  }));

test("a shared link does not open under its reader's last title", () =>
  visit(SERVED, async (page) => {
    await openTile(page, "cards");
    const link = await copied(page, "share");
    await set(page, { title: "For Bo" });
    await previewShows(page, "For Bo");
    await follow(page, new URL(link).hash);
    await previewShows(page, "Mystery Calculator");
  }));

test("a list that one tab forgets is not written back by another", () =>
  visit(SERVED, async (page) => {
    await openTile(page, "worksheets");
    await paste(page, "roster", CLASS);
    const keep = page.getByLabel(say("list-keep"));
    await keep.check();
    await settled(page);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await tableLists(other, PUPILS);
    await button(other, say("list-forget")).click();

    await eventually(async () => assert.equal(await keep.isChecked(), false));
    await levelOf(page, PUPILS[0]).selectOption("2");
    await settled(page);
    await other.reload();
    await settled(other);
    assert.doesNotMatch(await other.content(), ANY_PUPIL);
  }));

test("a large class's preview ends on the pupil in view, with its new title and all its pages", () =>
  visit(STATIC, async (page) => {
    await openTile(page, "worksheets");
    await paste(page, "roster", [..."ABCDEFGHIJ"].map((letter) => `${letter}o Tarn`).join("\n"));
    await page.getByLabel(say("go-to")).selectOption({ label: "Ho Tarn" });
    await previewShows(page, "Ho Tarn");
    await openMore(page);
    const shown = await page.evaluateHandle(() => {
      /** @type {string[]} */
      const texts = [];
      const note = () => texts.push(document.querySelector("#page-words")?.textContent ?? "");
      new MutationObserver(note).observe(/** @type {Node} */ (document.querySelector(".stage")), { childList: true });
      return texts;
    });
    await set(page, { title: "Friday" });
    await previewShows(page, "Friday");
    const [glimpse, whole] = await shown.jsonValue();
    assert.match(glimpse, /Friday.*Ho Tarn/);
    assert.equal(whole, glimpse);
    assert.equal(await page.getByLabel(say("go-to")).locator("option").count(), 10);
  }));
