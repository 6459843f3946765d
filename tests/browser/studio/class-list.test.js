import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHolds, writtenBy } from "./command.js";
import { CLASS, diskFile, PUPILS, textFile, WORKBOOK } from "./samples.js";
import {
  button,
  choose,
  download,
  drop,
  field,
  paste,
  previewShows,
  settled,
  tableLists,
  taken,
  valueOf,
} from "./user.js";
import { BOTH_HOSTS, EVERYWHERE, FIREFOX, SERVED, STATIC, visit } from "./visit.js";
import { say, settingWords } from "./words.js";

/** @import { Page } from "playwright-core" */
/** @import { File } from "./command.js" */

const SHEETS = { hash: "#worksheets" };
const HINDI = "Ada Lovelace\nप्रिया शर्मा\n";

/** @type {(page: Page, words: string, name: string) => import("playwright-core").Locator} */
const ofPupil = (page, words, name) => page.getByLabel(say(words, { name }), { exact: true });
/** @type {(page: Page, key: string) => import("playwright-core").Locator} */
const chooser = (page, key) =>
  field(page, "roster").getByRole("combobox", { name: settingWords("worksheet", key).label });

/**
 * @param {Page} page
 * @param {string} flags
 * @param {File[]} inputs The first is the class list.
 */
async function assertSameAsCommand(page, flags, ...inputs) {
  const rest = `--edition 2 --seed ${await valueOf(page, "seed")} -o worksheet.pdf --answers worksheet-key.pdf`;
  assertHolds(
    await download(page),
    writtenBy(`flipdeck worksheet --roster ${inputs[0].name} ${flags} ${rest}`, inputs),
  );
}

for (const setup of EVERYWHERE) {
  test(`${setup.name}: a pasted list is a table, whose edits stay with their pupils`, async () => {
    /** @param {Page} page */
    const check = async (page) => {
      await paste(page, "roster", CLASS);
      await tableLists(page, PUPILS);
      await previewShows(page, "Ada Lovelace");
      assert.equal(await ofPupil(page, "list-level-of", "Alan Turing").inputValue(), "3");

      await ofPupil(page, "list-include-row", "Ada Lovelace").uncheck();
      await ofPupil(page, "list-level-of", "Alan Turing").selectOption("1");
      await ofPupil(page, "list-language-of", "Émilie du Châtelet").selectOption("fr");
      await page.getByRole("columnheader", { name: say("list-count", { count: 2 }) }).waitFor();
      await assertSameAsCommand(page, "--omit-lines 2 --line-levels 3:1 --line-langs 4:fr", textFile("c.tsv", CLASS));

      const longer = CLASS.replace("Ada", "Mary Somerville\t2\nAda");
      await paste(page, "roster", longer);
      await tableLists(page, ["Mary Somerville", "Alan Turing", "Émilie du Châtelet"]);
      assert.equal(await ofPupil(page, "list-level-of", "Alan Turing").inputValue(), "1");
      await assertSameAsCommand(page, "--omit-lines 3 --line-levels 4:1 --line-langs 5:fr", textFile("c.tsv", longer));
    };
    await visit(setup, check, SHEETS);
  });
}

for (const setup of BOTH_HOSTS) {
  test(`${setup.name}: lists in files`, (t) =>
    visit(setup, async (page) => {
      await t.test(
        "a CSV file that is dropped on the start screen leads to worksheets, with a column to choose",
        async () => {
          const list = textFile("7b.csv", "Name,Partner\nAda Lovelace,Charles Babbage\nAlan Turing,Joan Clarke\n");
          await drop(page.locator(".start"), list);
          await tableLists(page, ["Ada Lovelace", "Alan Turing"]);
          await chooser(page, "name-column").selectOption("2");
          await tableLists(page, ["Charles Babbage", "Joan Clarke"]);
          await assertSameAsCommand(page, "--name-column 2", list);
        },
      );

      await t.test("a workbook, with a sheet to choose", async () => {
        await drop(field(page, "roster"), WORKBOOK);
        await tableLists(page, ["Ida Marsh", "Jon Reed", "Kit Vale", "Lou Penn"]);
        await assertSameAsCommand(page, "", WORKBOOK);
        await chooser(page, "sheet").selectOption("Filtered");
        await tableLists(page, ["Ida Marsh", "Lou Penn"]);
        await assertSameAsCommand(page, "--sheet Filtered", WORKBOOK);
      });

      await t.test("a row that is left out says why, and can be kept", async () => {
        const list = textFile("totals.csv", "Name\nAda Lovelace\nAlan Turing\nTotal\n");
        await drop(field(page, "roster"), list);
        await tableLists(page, ["Ada Lovelace", "Alan Turing"]);
        await page
          .getByRole("row", { name: "Total" })
          .getByText(say("list-left-out", { why: "a total" }))
          .waitFor();
        await ofPupil(page, "list-include-row", "Total").check();
        await tableLists(page, ["Ada Lovelace", "Alan Turing", "Total"]);
        await assertSameAsCommand(page, "--keep-lines 4", list);
      });
    }));
}

for (const setup of [STATIC, FIREFOX]) {
  test(`${setup.name}: a name that no font can draw says so on its row, and a font mends it`, async () => {
    const font = diskFile("/usr/share/fonts/truetype/noto/NotoSansDevanagari-Regular.ttf");
    /** @param {Page} page */
    const check = async (page) => {
      await paste(page, "roster", HINDI);
      const rows = page.getByRole("row").filter({ hasText: say("list-no-font") });
      assert.match(await rows.innerText(), /प्रिया शर्मा/);
      await settled(page, "stale");
      await choose(button(rows, say("list-add-font")), font);
      await taken(page, font.name);
      await rows.waitFor({ state: "detached" });
      await assertSameAsCommand(page, `--fallback-font ${font.name}`, textFile("c.txt", HINDI), font);
    };
    await visit(setup, check, SHEETS);
  });
}

test(`${SERVED.name}: the system's fonts draw a name in another script`, async () => {
  /** @param {Page} page */
  const check = async (page) => {
    await paste(page, "roster", HINDI);
    await tableLists(page, ["Ada Lovelace", "प्रिया शर्मा"]);
    assert.equal(await page.getByText(say("list-no-font")).count(), 0);
    await assertSameAsCommand(page, "", textFile("c.txt", HINDI));
  };
  await visit(SERVED, check, SHEETS);
});
