// What a user does on the studio's page, and what they see there.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { firefoxDownloads } from "./browsers.js";
import { say, WORDS } from "./words.js";

/** @import { Locator, Page } from "playwright-core" */
/** @import { File } from "./command.js" */

/**
 * For a condition that no locator can wait for. It is met once `check` no longer throws.
 * @template T
 * @param {() => T | Promise<T>} check
 */
export async function eventually(check) {
  for (const end = Date.now() + 60_000; ; await setTimeout(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** @type {(page: Page, key: string) => Locator} */
export const field = (page, key) => page.locator(`[data-setting="${key}"]`);
/** @type {(scope: Page | Locator, name: string) => Locator} */
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
/** @type {(page: Page, key: string) => Promise<string>} */
export const valueOf = (page, key) => page.locator(`#setting-${key}`).inputValue();
/** @type {(page: Page) => Promise<string>} */
export const pageWords = async (page) => (await page.locator("#page-words").textContent()) ?? "";

/**
 * Waits until the engine has answered the last change, and fails unless the preview is then in this state.
 * @param {Page} page
 * @param {"ready" | "stale" | "empty"} state
 */
export async function settled(page, state = "ready") {
  const preview = await page.waitForFunction(() => {
    const reached = document.querySelector(".preview")?.getAttribute("data-state");
    const told = [...document.querySelectorAll(".message.error, #status-text")].map((each) => each.textContent);
    return reached && reached !== "busy" && { reached, told };
  });
  const { reached, told } = /** @type {{ reached: string, told: string[] }} */ (await preview.jsonValue());
  assert.equal(reached, state, `the preview is ${reached}, not ${state}. ${told.join(" ")}`);
}

/**
 * @param {Page} page
 * @param {string} text
 */
export async function previewShows(page, text) {
  await page.locator(".preview[data-state=ready] #page-words", { hasText: text }).waitFor({ state: "attached" });
}

/** @param {Page} page */
export async function goHome(page) {
  await page.locator(".brand").click();
  await page.locator(".start").waitFor();
}

/**
 * By way of the start screen.
 * @param {Page} page
 * @param {string} id
 */
export async function openTile(page, id) {
  await goHome(page);
  await page.locator(`a[href="#${id}"]`).click();
  await page.locator(".workbench").waitFor();
}

/**
 * As by a link that is opened in the same tab.
 * @param {Page} page
 * @param {string} hash
 */
export async function follow(page, hash) {
  await replacesScreen(page, () => page.evaluate((next) => void (location.hash = next), hash));
}

/**
 * @param {Page} page
 * @param {string} language
 */
export async function speak(page, language) {
  await replacesScreen(page, () => page.selectOption("#language", language));
  await page.getByLabel(WORDS[language].page.language, { exact: true }).first().waitFor();
}

/**
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 */
export async function replacesScreen(page, act) {
  const before = await page.locator("main").elementHandle();
  await act();
  await page.waitForFunction((main) => !main?.isConnected, before);
}

/** @param {Page} page */
export async function openMore(page) {
  const closed = page.locator(".more:not([open]) > summary");
  // An error may open it at the same moment, and the click would then close it.
  while (await closed.count()) await page.locator(".more > summary").click();
}

/**
 * Types, picks or ticks each value in turn, without waiting for the preview.
 * @param {Page} page
 * @param {Record<string, string | boolean>} settings
 */
export async function set(page, settings) {
  for (const [key, value] of Object.entries(settings)) {
    if (!(await field(page, key).isVisible())) await openMore(page);
    const input = page.locator(`#setting-${key}`);
    const tag = await input.evaluate((element) => element.localName);
    if (typeof value === "boolean") await input.setChecked(value);
    else if (tag === "select") await input.selectOption(value);
    else if (tag === "fieldset") await input.locator(`label:has([value="${value}"])`).click();
    else await input.fill(value);
  }
}

/**
 * @param {Page} page
 * @param {string} key
 * @param {string} text
 */
export async function paste(page, key, text) {
  await field(page, key).locator("textarea").fill(text);
}

/**
 * Answers the file dialog of a button.
 * @param {Locator} opener
 * @param {File[]} files
 */
export async function choose(opener, ...files) {
  const [chooser] = await Promise.all([opener.page().waitForEvent("filechooser"), opener.click()]);
  await chooser.setFiles(
    files.map(({ name, bytes }) => ({ name, buffer: bytes, mimeType: "application/octet-stream" })),
  );
}

/**
 * @param {Locator} target
 * @param {File[]} files
 */
export async function drop(target, ...files) {
  const encoded = files.map(({ name, bytes }) => [name, bytes.toString("base64")]);
  await target.evaluate((element, dropped) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of dropped) {
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
    }
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, encoded);
}

/**
 * Waits until a field has taken a file, which it reads in its own time.
 * @param {Page} page
 * @param {string} file
 */
export async function taken(page, file) {
  await page.locator(".chips li:not(.missing)", { hasText: file }).waitFor({ state: "attached" });
}

/**
 * The file that the browser saves after an action.
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 * @returns {Promise<File>}
 */
export async function saved(page, act) {
  if (page.context().browser()?.browserType().name() !== "firefox") {
    const [file] = await Promise.all([page.waitForEvent("download"), act()]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }
  // Playwright is told of no download in Firefox, which keeps an empty file in place until it has the whole.
  await act();
  return eventually(() => {
    const [name, ...others] = readdirSync(firefoxDownloads);
    const bytes = readFileSync(path.join(firefoxDownloads, name));
    assert(others.length === 0 && !name.endsWith(".part") && bytes.length > 0, "the download is not whole");
    rmSync(path.join(firefoxDownloads, name));
    return { name, bytes };
  });
}

/** @param {Page} page */
export async function download(page) {
  await settled(page);
  return saved(page, () => page.locator("#download").click());
}

/**
 * The text that a dialog offers for copying.
 * @param {Page} page
 * @param {"share" | "command-line"} words
 */
export async function copied(page, words) {
  await settled(page);
  await button(page, say(words)).click();
  const text = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await button(page.getByRole("dialog"), say("close")).click();
  return text;
}

/**
 * Waits until these are the ticked rows of the class list's table.
 * @param {Page} page
 * @param {string[]} names
 */
export async function tableLists(page, names) {
  const ticked = page.locator(".class-table tr:has(td:first-child :checked) th label");
  await eventually(async () => assert.deepEqual(await ticked.allTextContents(), names));
}
