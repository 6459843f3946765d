import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { overhang, press, status, tabTo, tap, typeCount } from "./player.js";
import { site, THEMES, visit } from "./site.js";
import { inRepository, newFolder } from "./studio/command.js";

const PAGES = ["index", "mystery", "flip", "flipflop", "nim"];

test("the index links every other file of the site but the worksheet's answers", () =>
  visit("index", async (page) => {
    const links = await page.locator("a").evaluateAll((anchors) => anchors.map((anchor) => anchor.getAttribute("href") ?? ""));
    assert.deepEqual([...links, "index.html", "worksheet-key.pdf"].sort(), readdirSync(site()).sort());
    const printable = links.filter((link) => link.endsWith(".pdf"));
    assert.equal(printable.length, 10);
    for (const link of printable) assert.match(readFileSync(path.join(site(), link), "latin1"), /^%PDF-/, link);
    await tabTo(page, "[href='worksheet.pdf']");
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
        assert.equal(await overhang(page), 0);
      };
      await visit(name, check, { flags: ["--lang", language], width: 360 });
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

/**
 * The words of a printed file, and the colours that its first page is filled with.
 * @param {string} folder
 * @param {string} name
 */
function printed(folder, name) {
  const file = path.join(folder, `${name}.pdf`);
  const drawing = execFileSync("pdftocairo", ["-svg", "-l", "1", file, "-"], { encoding: "utf8", maxBuffer: 1 << 26 });
  const fills = [...drawing.matchAll(/fill(?:="|:)rgb\((.*?)\)/g)].map(([, shares]) =>
    shares.split(",").map((share) => Math.round(parseFloat(share) * 2.55)),
  );
  return {
    text: execFileSync("pdftotext", [file, "-"], { encoding: "utf8" }),
    colours: new Set(fills.map((fill) => `rgb(${fill.join(", ")})`)),
  };
}

/** Each printed set, with its page and what is chosen there. */
const PRINTED_SETS = {
  cards: ["mystery", "binary"],
  "cards-fibonacci": ["mystery", "fibonacci"],
  "cards-ternary": ["mystery", "ternary"],
  "cards-lie": ["mystery", "lie"],
  "flip-cards": ["flip"],
  "flipflop-cards": ["flipflop"],
  "nim-cards": ["nim"],
};
for (const theme of ["classic", "kids"]) {
  test(`${theme}: the cards on the screen are as many as the printed ones, and of their colours`, async () => {
    const flags = ["--theme", theme];
    for (const [file, [name, scheme]] of Object.entries(PRINTED_SETS)) {
      const { text, colours } = printed(site(flags), file);
      /** @param {import("./site.js").Page} page */
      const check = async (page) => {
        if (scheme) await page.selectOption("#scheme", scheme);
        const grounds = await page.locator("#hand .number-card, #row .face.one").evaluateAll((cards) => cards.map((card) => getComputedStyle(card).backgroundColor));
        assert.equal(grounds.length, new Set(text.match(/^Card \d+$/gm)).size, file);
        assert.deepEqual(grounds.filter((ground) => !colours.has(ground)), [], file);
      };
      await visit(name, check, { flags });
    }
  });
}

// The manual tells users to keep only the templates that they change.
for (const kept of [".html", ".js"]) {
  test(`the first release's ${kept} files still play among today's others`, async () => {
    const released = inRepository("tests/released/9351449/templates/site");
    const names = readdirSync(released, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(kept));
    const folder = newFolder(names.map((name) => ({ name: `site/${name}`, bytes: readFileSync(path.join(released, name)) })));
    /** @param {import("./site.js").Page} page */
    const check = async (page) => {
      await page.selectOption("#scheme", "ternary");
      await typeCount(page, 2);
      await page.getByLabel("Read my mind").check();
      await page.click("#reply-2");
      await page.clock.runFor(1000);
      await press(page, "no");
      assert.equal(await status(page), "Your number is 2.");
    };
    await visit("mystery", check, { flags: ["--templates", folder] });
  });
}
