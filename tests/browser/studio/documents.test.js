import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHolds, inRepository, unpacked, writtenBy } from "./command.js";
import { CLASS, diskFile, MARKS, picture, textFile } from "./samples.js";
import {
  button,
  choose,
  copied,
  download,
  drop,
  field,
  goHome,
  openTile,
  paste,
  saved,
  set,
  settled,
  taken,
  valueOf,
} from "./user.js";
import { BOTH_HOSTS, EVERYWHERE, STATIC, visit } from "./visit.js";
import { say, TILES } from "./words.js";

/** @import { Page } from "playwright-core" */
/** @import { File } from "./command.js" */
/**
 * @typedef {object} Case
 * @property {string} line What the command is given for the same files. SEED is the one that the page has drawn.
 * @property {(page: Page) => Promise<unknown>} [fill]
 * @property {File[]} [inputs]
 */

const SHEETS = "--edition 2 --seed SEED -o worksheet.pdf --answers worksheet-key.pdf";
const CRACKER = diskFile(inRepository("examples/cracker.txt"));
const CLASS_FILE = textFile("class.tsv", CLASS);
const LOGO = picture("logo.svg", "teal");
const PICTURES = ["red", "green", "blue"].map((colour) => picture(`${colour}.svg`, colour));

/**
 * @param {string} key
 * @param {File} file
 */
const giving = (key, file) => async (/** @type {Page} */ page) => {
  await choose(button(field(page, key), say("choose-file")), file);
  await taken(page, file.name);
};

/** @type {Record<string, Case>} */
const BY_TILE = {
  cards: { line: "cards -o cards.pdf" },
  "picture-cards": { line: "cards --items letters --theme kids -o cards.pdf" },
  "gift-set": { line: "cards --theme festive --size mini --duplex long --box -o cards.pdf" },
  "birthday-cards": { line: "cards --birthday -o cards.pdf" },
  "stage-cards": { line: "cards --covert --theme elegant --seed SEED -o cards.pdf" },
  "own-brand": { line: "cards --colours '#0f6470,#b8860b' --layout single --duplex --bleed 3mm --box -o cards.pdf" },
  "class-cards": {
    line: "cards --theme ink --max 31 --roster class.tsv -o cards.pdf",
    inputs: [CLASS_FILE],
    fill: (page) => paste(page, "roster", CLASS),
  },
  lesson: {
    line: "lesson --roster class.tsv --lang en --seed SEED -o lesson",
    inputs: [CLASS_FILE],
    fill: (page) => paste(page, "roster", CLASS),
  },
  "binary-sheets": { line: `worksheet --topic binary --level 1 ${SHEETS}`, fill: (page) => paste(page, "roster", "") },
  worksheets: {
    line: `worksheet --roster class.tsv ${SHEETS}`,
    inputs: [CLASS_FILE],
    fill: (page) => paste(page, "roster", CLASS),
  },
  "flip-sheets": { line: `worksheet --topic flip ${SHEETS}`, fill: (page) => paste(page, "roster", "") },
  "flipflop-sheets": { line: `worksheet --topic flipflop ${SHEETS}` },
  "nim-sheets": { line: `worksheet --topic nim ${SHEETS}` },
  "young-sheets": { line: `worksheet --topic mixed --level 1 --theme kids ${SHEETS}` },
  book: {
    line: "book --puzzles 5 --games ruler,flip --booklet --paper a4 --seed SEED -o book.pdf",
    async fill(page) {
      await set(page, { puzzles: "5", games: "ruler", booklet: true, paper: "a4" });
      await set(page, { games: "flip" });
    },
  },
  strategy: { line: "solve --game turtles --start BBRBRRB -o solve.pdf" },
  column: {
    line: "solve --cards 9 --paper 60x110mm --ask odd -o solve.pdf",
    fill: (page) => set(page, { ask: "odd" }),
  },
  solve: { line: "solve -o solve.pdf" },
  graph: { line: "solve --view graph --cards 10 -o solve.pdf" },
  trace: { line: "trace --cards 8 --seed SEED -o trace.pdf" },
  "playing-cards": { line: "solve --view cards -o solve.pdf" },
  "sheet-again": { line: "worksheet --id 1T2A-3PMR-3TZP -o worksheet.pdf --answers worksheet-key.pdf" },
  mark: { line: "mark marks.csv -o report.pdf", inputs: [MARKS], fill: giving("file", MARKS) },
  reveal: { line: "reveal --on 3,4,5 -o reveal.txt" },
  check: { line: "check cracker.txt -o check.txt", inputs: [CRACKER], fill: giving("file", CRACKER) },
  calibrate: { line: "calibrate -o calibrate.pdf" },
  roster: { line: "roster class.tsv -o roster.html", inputs: [CLASS_FILE], fill: giving("file", CLASS_FILE) },
  play: { line: "play --edition 2 --seed SEED -o play" },
  demo: { line: "demo --edition 2 --lang en --seed SEED -o demo" },
};

/** Each has a tile to itself, so that none inherits another's choices. @type {(Case & { name: string, tile: string })[]} */
const VARIATIONS = [
  {
    name: "PNG pictures for a vendor",
    tile: "cards",
    line: "cards --max 3 --no-instructions --vendor mpc -o cards.png",
    fill: (page) => set(page, { max: "3", "no-instructions": true, vendor: "mpc" }),
  },
  {
    name: "colours from the pickers, a back picture, and files for the backs and for cutting",
    tile: "birthday-cards",
    line:
      "cards --birthday --colours '#204060,panel=#f0fff0' --footer 'Tom & Zoë' --back logo.svg " +
      "--backs cards-backs.pdf --cut-file cards-cuts.pdf -o cards.pdf",
    inputs: [LOGO],
    async fill(page) {
      await set(page, { footer: "Tom & Zoë", backs: true, "cut-file": "pdf" });
      await giving("back", LOGO)(page);
      const colours = field(page, "colours");
      const picker = (/** @type {string} */ name) => colours.getByLabel(name, { exact: true });
      await button(colours, say("colours-add")).click();
      await button(colours, say("colours-add")).click();
      await picker(say("colours-card", { number: 2 })).fill("#204060");
      await button(colours, say("remove", { file: say("colours-card", { number: 1 }) })).click();
      await picker(say("colours-part")).selectOption("panel");
      await picker(say("colours-panel")).fill("#f0fff0");
    },
  },
  {
    name: "SVG under another name",
    tile: "graph",
    line: "solve --view graph --cards 10 -o 'our map.svg'",
    fill: (page) => set(page, { format: "svg", output: "our map" }),
  },
  {
    name: "an XLSX key",
    tile: "worksheets",
    line: "worksheet --variants 2 --edition 2 --seed SEED -o worksheet.pdf --answers worksheet-key.xlsx",
    fill: (page) => set(page, { variants: "2", answers: "xlsx" }),
  },
  {
    name: "Markdown",
    tile: "solve",
    line: `solve --players "Zoë, O'Neill" -o solve.md`,
    fill: (page) => set(page, { players: "Zoë, O'Neill", format: "md" }),
  },
  {
    name: "French on US paper",
    tile: "flip-sheets",
    line: `worksheet --topic flip --lang fr --paper letter ${SHEETS}`,
    fill: (page) => set(page, { lang: "fr", paper: "letter" }),
  },
  {
    name: "a logo, on the paper that was chosen last",
    tile: "gift-set",
    line: "cards --theme festive --size mini --duplex long --box --logo logo.svg --paper letter -o cards.pdf",
    inputs: [LOGO],
    fill: giving("logo", LOGO),
  },
  {
    name: "item pictures",
    tile: "picture-cards",
    line: "cards --items mine.txt --theme kids --paper a3 -o cards.pdf",
    inputs: [textFile("mine.txt", "red.svg\ngreen.svg\nblue.svg\n"), ...PICTURES],
    async fill(page) {
      await set(page, { paper: "a3" });
      await drop(field(page, "items"), ...PICTURES);
      await taken(page, "blue.svg");
    },
  },
];

/**
 * @param {Page} page
 * @param {Case} wanted
 */
async function assertSameAsCommand(page, { line, fill, inputs }) {
  await fill?.(page);
  const file = await download(page);
  assertHolds(file, writtenBy(`flipdeck ${line.replace("SEED", await valueOf(page, "seed"))}`, inputs));
  return file;
}

/** No tile leads to it, but a box on the start screen. @param {Page} page */
async function openSheetAgain(page) {
  await goHome(page);
  await page.getByLabel(say("again-about")).fill("1T2A-3PMR-3TZP");
  await button(page, say("again-go")).click();
}

for (const setup of EVERYWHERE) {
  test(`${setup.name}: each tile gives the command's files`, (t) =>
    visit(setup, async (page) => {
      for (const { id } of TILES) {
        await t.test(id, async () => {
          assert(id in BY_TILE, "this tile needs a command line in the test");
          await (id === "sheet-again" ? openSheetAgain(page) : openTile(page, id));
          await assertSameAsCommand(page, BY_TILE[id]);
        });
      }
    }));
}

for (const setup of BOTH_HOSTS) {
  test(`${setup.name}: other choices give the command's files, as do the line shown and the settings file`, (t) =>
    visit(setup, async (page) => {
      for (const variation of VARIATIONS) {
        await t.test(variation.name, async () => {
          await openTile(page, variation.tile);
          await settled(page);
          const file = await assertSameAsCommand(page, variation);
          const job = unpacked(await saved(page, () => button(page, say("save-job")).click()));
          assertHolds(file, writtenBy("flipdeck build *.toml", job));
          assertHolds(file, writtenBy(await copied(page, "command-line"), job));
        });
      }
    }));

  test(`${setup.name}: a French browser gets the page and its documents in French`, async () => {
    /** @param {Page} page */
    const check = async (page) => {
      await page.getByRole("heading", { name: say("headline", {}, "fr") }).waitFor();
      assert.equal(await page.getAttribute("html", "lang"), "fr");
      await openTile(page, "cards");
      await assertSameAsCommand(page, { line: "cards --lang fr -o cards.pdf" });
    };
    await visit(setup, check, { locale: "fr-FR" });
  });
}

test(`${STATIC.name}: an American browser gets US Letter`, async () => {
  /** @param {Page} page */
  const check = async (page) => void (await assertSameAsCommand(page, { line: "cards --paper letter -o cards.pdf" }));
  await visit(STATIC, check, { hash: "#cards", locale: "en-US" });
});
