import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { assertHolds, inRepository, newFolder, writtenBy } from "./command.js";
import { ProgramHost } from "./hosts.js";
import { textFile } from "./samples.js";
import { button, download, field, openMore, openTile, pageWords, previewShows, valueOf } from "./user.js";
import { BOTH_HOSTS, SERVED, visit } from "./visit.js";
import { say } from "./words.js";

/** @import { Page } from "playwright-core" */

const SHEET = "sheets/sheet.md";
/** @param {string} line */
const sheetWith = (line) => `${line}\n\n${readFileSync(inRepository(`templates/${SHEET}`), "utf8")}`;

/**
 * @param {Page} page
 * @param {string} folder
 */
async function assertSameAsCommand(page, folder) {
  const flags = `--templates '${folder}' --edition 2 --seed ${await valueOf(page, "seed")}`;
  assertHolds(
    await download(page),
    writtenBy(`flipdeck worksheet ${flags} -o worksheet.pdf --answers worksheet-key.pdf`),
  );
}

test(`${SERVED.name}: with --templates, the preview follows each saved change and shows a broken template's error`, () => {
  const folder = newFolder([textFile(SHEET, sheetWith("First draft"))]);
  const save = (/** @type {string} */ line) => writeFileSync(path.join(folder, SHEET), sheetWith(line));
  return visit({ ...SERVED, host: () => new ProgramHost(["--templates", folder]) }, async (page) => {
    await openTile(page, "worksheets");
    await previewShows(page, "First draft");
    save("Second thoughts");
    await previewShows(page, "Second thoughts");

    save("{% broken %}");
    await page.locator(".preview[data-state=stale]").waitFor();
    assert.match(await page.locator(".alerts").innerText(), /sheet\.md, line 1\s+Unknown tag/);
    assert.match(await pageWords(page), /Second thoughts/);

    save("Mended");
    await previewShows(page, "Mended");
    assert.equal(await page.locator(".message.error").count(), 0);
    await assertSameAsCommand(page, folder);
  });
});

for (const setup of BOTH_HOSTS) {
  test(`${setup.name}: a template folder can be chosen in the form`, () =>
    visit(setup, async (page) => {
      const folder = newFolder([textFile(SHEET, sheetWith("Our school"))]);
      await openTile(page, "worksheets");
      await openMore(page);
      const opener = button(field(page, "templates"), say("choose-folder"));
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), opener.click()]);
      await chooser.setFiles(folder);
      await previewShows(page, "Our school");
      await assertSameAsCommand(page, folder);
    }));
}
