import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { status, tabTo, tap } from "./player.js";
import { site, THEMES, visit } from "./site.js";

const PAGES = ["index", "mystery", "flip", "flipflop", "nim"];

test("the index links every other file of the site, and nothing else", () =>
  visit("index", async (page) => {
    const links = await page.locator("a").evaluateAll((anchors) => anchors.map((anchor) => anchor.getAttribute("href") ?? ""));
    assert.deepEqual([...links, "index.html"].sort(), readdirSync(site()).sort());
    const printable = links.filter((link) => link.endsWith(".pdf"));
    assert.equal(printable.length, 10);
    for (const link of printable) assert.match(readFileSync(path.join(site(), link), "latin1"), /^%PDF-/, link);
    await tabTo(page, "[href='worksheet-key.pdf']");
  }));

test("a title with markup in it stays text", async () => {
  const title = `</title></script><img src=x> "Tom" & <b>Jo</b> {{ 1 }}`;
  for (const name of PAGES) {
    /** @param {import("./site.js").Page} page */
    const check = async (page) => {
      assert((await page.title()).endsWith(title), await page.title());
      assert.equal(await page.innerText(name === "index" ? "h1" : ".home"), title);
      assert.equal(await page.locator("img").count(), 0);
    };
    await visit(name, check, { flags: ["--title", title] });
  }
});

const SAID = {
  fr: { mystery: "Ton nombre est 1.", flip: "Carte 1 choisie.", flipflop: "À Bob de jouer." },
  es: { mystery: "Tu número es el 1.", flip: "Carta 1 elegida.", flipflop: "Le toca a Bob." },
  de: { mystery: "Deine Zahl ist 1.", flip: "Karte 1 gewählt.", flipflop: "Bob ist am Zug." },
};
for (const [language, said] of Object.entries(SAID)) {
  test(`the games speak ${language}, and still fit a phone`, async () => {
    for (const [name, words] of Object.entries(said)) {
      /** @param {import("./site.js").Page} page */
      const check = async (page) => {
        assert.equal(await page.getAttribute("html", "lang"), language);
        await tap(page, 1);
        assert((await status(page)).includes(words), await status(page));
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
      };
      await visit(name, check, { flags: ["--lang", language], width: 375 });
    }
  });
}

test("each theme has its own look, in fonts that the page carries", async () => {
  const looks = new Set();
  for (const theme of THEMES) {
    /** @param {import("./site.js").Page} page */
    const check = async (page) => {
      looks.add(await page.locator("#table").evaluate((table) => getComputedStyle(table).backgroundColor));
      const fontsMissing = await page.evaluate(async () => {
        const loaded = [...(await document.fonts.ready)].filter((font) => font.status === "loaded").map((font) => font.family.replaceAll('"', ""));
        const used = [...document.querySelectorAll("h1, summary, p, .numbers")].map((each) => getComputedStyle(each).fontFamily);
        return used.filter((families) => !loaded.some((family) => families.includes(family)));
      });
      assert.deepEqual(fontsMissing, [], theme);
    };
    await visit("mystery", check, { flags: ["--theme", theme] });
  }
  assert.equal(looks.size, THEMES.length);
});
