import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { assertHolds, writtenBy } from "./command.js";
import { CLASS, PUPILS } from "./samples.js";
import { button, goHome, openMore, openTile, paste, saved, set, settled, speak, tableLists } from "./user.js";
import { BOTH_HOSTS, STATIC, visit } from "./visit.js";
import { LANGUAGES, say } from "./words.js";

/** @import { Locator, Page } from "playwright-core" */

/**
 * In the order in which one leads to the next.
 * @type {Record<string, (page: Page, language: string) => Promise<unknown>>}
 */
const SCENES = {
  start: goHome,
  async more(page) {
    await openTile(page, "gift-set");
    await openMore(page);
    await settled(page);
  },
  async table(page) {
    await openTile(page, "worksheets");
    await set(page, { questions: "" });
    await paste(page, "roster", `${CLASS}Total\t6\n`);
    await tableLists(page, PUPILS);
    await settled(page);
  },
  async kinds(page) {
    await page.locator(".kinds > summary").click();
    await page.locator("#kind-mystery-number").waitFor();
  },
  async error(page) {
    await set(page, { questions: "500" });
    await settled(page, "stale");
  },
  async dialog(page, language) {
    await button(page, say("share", {}, language)).click();
    await page.getByRole("dialog").waitFor();
  },
};

/** @param {Page} page */
async function seriousFindings(page) {
  const { violations } = /** @type {axe.AxeResults} */ (
    await page.evaluate("axe.run({ resultTypes: ['violations'] })")
  );
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}

/** By how many pixels the page, or a dialog, scrolls sideways. @param {Page} page */
function spill(page) {
  return page
    .locator("html, dialog")
    .evaluateAll((all) => Math.max(...all.map((each) => each.scrollWidth - each.clientWidth)));
}

/**
 * @param {Page} page
 * @param {Locator} target
 */
async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 60; presses += 1) {
    await page.keyboard.press("Tab");
    if (await target.evaluate((element) => element.matches(":focus-visible"))) return;
  }
  assert.fail(`Tab does not reach ${target}`);
}

for (const setup of BOTH_HOSTS) {
  // Both hosts serve the same page, so each takes one width.
  const width = setup === STATIC ? 375 : 1280;
  test(`${setup.name}, ${width} px: axe finds nothing serious, and nothing spills sideways`, async () => {
    /** @param {Page} page */
    const check = async (page) => {
      await page.evaluate(axe.source);
      /** @type {string[]} */
      const faults = [];
      for (const language of width === 375 ? LANGUAGES : ["en"]) {
        await speak(page, language);
        for (const [scene, reach] of Object.entries(SCENES)) {
          await reach(page, language);
          const found = language === "en" ? await seriousFindings(page) : [];
          const pixels = await spill(page);
          if (pixels > 0) found.push(`spills by ${pixels} px`);
          faults.push(...found.map((fault) => `${language}, ${scene}: ${fault}`));
        }
        await page.keyboard.press("Escape");
      }
      assert.deepEqual(faults, []);
    };
    await visit(setup, check, { width });
  });

  test(`${setup.name}: a card set is made by keyboard alone`, () =>
    visit(setup, async (page) => {
      const { keyboard } = page;
      await tabTo(page, page.locator('a[href="#cards"]'));
      await keyboard.press("Enter");
      await page.locator(".workbench h1:focus").waitFor();
      await tabTo(page, page.getByRole("radio", { checked: true }).and(page.locator("[name=theme]")));
      await keyboard.press("ArrowRight");
      await tabTo(page, page.locator("#setting-title"));
      await keyboard.type("Club");
      await tabTo(page, page.locator("#setting-box"));
      await keyboard.press("Space");
      await settled(page);
      await tabTo(page, page.locator("#download"));
      const file = await saved(page, () => keyboard.press("Enter"));
      assertHolds(file, writtenBy("flipdeck cards --theme elegant --title Club --box -o cards.pdf"));
    }));
}
