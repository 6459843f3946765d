import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHolds, inRepository, unpacked, writtenBy } from "./command.js";
import { CLASS, diskFile, picture, PUPILS } from "./samples.js";
import {
  button,
  choose,
  copied,
  download,
  drop,
  field,
  goHome,
  openMore,
  openTile,
  paste,
  replacesScreen,
  saved,
  set,
  settled,
  tableLists,
  taken,
  valueOf,
} from "./user.js";
import { BOTH_HOSTS, EVERYWHERE, visit } from "./visit.js";
import { say } from "./words.js";

/** @import { Page } from "playwright-core" */
/** @import { File } from "./command.js" */

const LESSON = ["lesson.toml", "class.csv"].map((name) => diskFile(inRepository(`examples/jobs/${name}`)));

/**
 * @param {Page} page
 * @param {File[]} files
 */
async function openSettings(page, ...files) {
  await goHome(page);
  await choose(button(page, say("open-choose")), ...files);
}

/** The download, and the settings file that should give it again. @param {Page} page */
async function downloadAndSave(page) {
  const files = unpacked(await download(page));
  return { files, job: await saved(page, () => button(page, say("save-job")).click()) };
}

for (const setup of EVERYWHERE) {
  test(`${setup.name}: settings and a logo survive a reload, Back and Forward, until the user starts again`, () =>
    visit(setup, async (page) => {
      await openTile(page, "cards");
      await drop(page.locator("main"), picture("logo.svg", "teal"));
      await taken(page, "logo.svg");
      await set(page, { theme: "kids", max: "31", title: "Club", shuffle: true });
      const before = unpacked(await download(page));

      await page.reload();
      assertHolds(await download(page), before);
      await replacesScreen(page, () => page.evaluate(() => history.back()));
      await page.locator(".start").waitFor();
      await replacesScreen(page, () => page.evaluate(() => history.forward()));
      assert.equal(await valueOf(page, "title"), "Club");
      assertHolds(await download(page), before);

      await openMore(page);
      await button(page, say("reset")).click();
      await button(page.getByRole("dialog"), say("reset")).click();
      assertHolds(await download(page), writtenBy("flipdeck cards -o cards.pdf"));
    }));
}

for (const setup of BOTH_HOSTS) {
  test(`${setup.name}: a link and a settings file give the same files in another browser, in another country`, async (t) => {
    await visit(setup, async (page, host) => {
      await openTile(page, "flip-sheets");
      await set(page, { level: "3", variants: "2", theme: "ink", "large-print": true });
      const plain = await downloadAndSave(page);
      const link = await copied(page, "share");
      assert(link.startsWith(`${host.address}#`), link);

      await openTile(page, "class-cards");
      await paste(page, "roster", CLASS);
      await page.getByLabel(say("list-include-row", { name: PUPILS[1] })).uncheck();
      await drop(field(page, "logo"), picture("logo.svg", "teal"));
      await taken(page, "logo.svg");
      const withFiles = await downloadAndSave(page);
      assert.deepEqual([plain.job.name, withFiles.job.name], ["worksheet-job.toml", "cards-job.zip"]);

      await t.test("the link", () =>
        visit(setup, async (other) => assertHolds(await download(other), plain.files), {
          hash: new URL(link).hash,
          locale: "es-MX",
        }),
      );
      /** @param {Page} other */
      const openBoth = async (other) => {
        await openSettings(other, plain.job);
        assertHolds(await download(other), plain.files);
        await openSettings(other, withFiles.job);
        await tableLists(other, [PUPILS[0], PUPILS[2]]);
        assertHolds(await download(other), withFiles.files);
      };
      await t.test("the settings files", () => visit(setup, openBoth, { locale: "en-US" }));
    });
  });

  test(`${setup.name}: each document of the lesson's job file is the one that the command builds`, () =>
    visit(setup, async (page) => {
      const built = writtenBy("flipdeck build lesson.toml", LESSON);
      /** The names in the job file, and in the download. */
      const documents = [
        { "board-cards.pdf": "board-cards.pdf" },
        { "pupil-cards.pdf": "pupil-cards.pdf" },
        { "sheets.pdf": "sheets.pdf", "key.pdf": "sheets-key.pdf" },
        { "flip-game.svg": "flip-game.svg" },
      ];
      for (const [index, names] of documents.entries()) {
        await openSettings(page, ...LESSON);
        await page.getByRole("dialog").getByRole("listitem").nth(index).getByRole("button").click();
        const expected = Object.entries(names).flatMap(([own, name]) =>
          built.filter((file) => file.name === `out/lesson/${own}`).map(({ bytes }) => ({ name, bytes })),
        );
        assertHolds(await download(page), expected);
      }
    }));

  test(`${setup.name}: a settings file that comes without its class list asks for it`, () =>
    visit(setup, async (page) => {
      await openSettings(page, LESSON[0]);
      await page.getByRole("dialog").getByRole("button", { name: "sheets" }).click();
      await settled(page, "stale");
      await page.getByText(say("missing-file", { file: "class.csv" })).waitFor();
      await drop(field(page, "roster"), LESSON[1]);
      await tableLists(page, ["Pupil One", "Pupil Two", "Pupil Three", "Pupil Four"]);
      await settled(page);
    }));
}
