// From a lesson to its report, as a teacher goes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHolds, unpacked, writtenBy } from "./command.js";
import { MARKS, textFile } from "./samples.js";
import { download, drop, field, goHome, openTile, previewShows, replacesScreen, set, settled } from "./user.js";
import { BOTH_HOSTS, SERVED, visit } from "./visit.js";

/** @import { Page } from "playwright-core" */
/** @import { File } from "./command.js" */

/** @type {(page: Page, file: File) => Promise<void>} */
const dropOnPage = (page, file) => replacesScreen(page, () => drop(page.locator(".masthead"), file));

for (const setup of BOTH_HOSTS) {
  test(`${setup.name}: a mark book that is dropped on the page gives its report, slips and next sheets`, (t) =>
    visit(setup, async (page) => {
      await dropOnPage(page, MARKS);
      await previewShows(page, "Marked: 3. Absent: 1.");
      await set(page, { slips: "pdf", "follow-up": "pdf" });
      const further = "--slips report-slips.pdf --follow-up report-follow-up.pdf";
      assertHolds(await download(page), writtenBy(`flipdeck mark marks.csv -o report.pdf ${further}`, [MARKS]));

      await t.test("the marks are not kept", async () => {
        await page.reload();
        await settled(page, "empty");
      });
    }));
}

test("a lesson's own workbook is known as a mark book, and a class list with IDs is not", () =>
  visit(SERVED, async (page) => {
    await openTile(page, "lesson");
    await set(page, { only: "test", pupils: "2" });
    const book = unpacked(await download(page)).find(({ name }) => name.endsWith("marks.xlsx"));
    assert(book);
    await dropOnPage(page, { ...book, name: "marks.xlsx" });
    assert.match(page.url(), /#mark/);

    await goHome(page);
    await dropOnPage(page, textFile("7B.csv", "name,id\nAda Quill,20417\nBen Okafor,20418\n"));
    await previewShows(page, "Ada Quill");
    assert.match(page.url(), /#worksheets/);
  }));

test("a mark above the most is named with its cell, at the book's field", () =>
  visit(SERVED, async (page) => {
    await dropOnPage(page, textFile("marks.csv", MARKS.bytes.toString().replace("1.5", "15")));
    await field(page, "file")
      .getByText(/H2.*15/)
      .waitFor();
  }));
