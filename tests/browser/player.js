// What a player does and sees, on any of the pages.

/** @typedef {import("./site.js").Page} Page */

/** Longer than any pause that a page makes, and than any automatic game. */
const LONG_ENOUGH_MS = 600_000;
/** Longer than a double tap, and shorter than any pause that a page makes. */
const A_BREATH_MS = 500;

/**
 * @param {Page} page
 * @param {string} name
 */
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** @param {Page} page */
export const status = (page) => page.innerText("#status");

/**
 * How far the page reaches past its window's right edge, or its scroll bar.
 * @param {Page} page
 */
export const overhang = (page) => page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** @param {Page} page */
export const letTimePass = (page) => page.clock.runFor(LONG_ENOUGH_MS);

/**
 * Presses and waits, so that the next press is no double tap. Forced, so that a button which only
 * looks disabled is really pressed.
 * @param {Page} page
 * @param {string} name
 */
export async function press(page, name) {
  await button(page, name).click({ force: true });
  await page.clock.runFor(A_BREATH_MS);
}

/**
 * Types over what a field holds, and leaves the cursor in it. In Firefox, Playwright's `fill` only
 * adds to a number.
 * @param {Page} page
 * @param {string} field
 * @param {number | string} text
 */
export async function typeInto(page, field, text) {
  await page.press(field, "ControlOrMeta+a");
  if (text === "") await page.keyboard.press("Backspace");
  else await page.keyboard.type(String(text));
}

/**
 * @param {Page} page
 * @param {number | string} count
 */
export async function typeCount(page, count) {
  await typeInto(page, "#count", count);
  await page.keyboard.press("Enter");
}

/**
 * @param {Page} page
 * @param {...number} cards counted from 1
 */
export async function tap(page, ...cards) {
  for (const card of cards) await page.locator("#hand .number-card, #row .card").nth(card - 1).click({ force: true });
}

/**
 * The row as a screen reader is told it, with 1 for face down or blue.
 * @param {Page} page
 * @param {string} [list]
 */
export async function row(page, list = "#row") {
  const names = await page.locator(`${list} .card`).evaluateAll((cards) => cards.map((card) => card.ariaLabel ?? ""));
  return names.map((name) => Number(/face down|blue/.test(name))).join("");
}

/**
 * Presses Tab until the control has the focus, and then these keys. It goes back with Shift, since
 * Firefox leaves the page at its end.
 * @param {Page} page
 * @param {string} selector
 * @param {...string} keys
 */
export async function tabTo(page, selector, ...keys) {
  const hasFocus = () => page.locator(selector).evaluate((control) => control === document.activeElement);
  const isBehind = () =>
    page.locator(selector).evaluate((control) => document.activeElement?.compareDocumentPosition(control) === Node.DOCUMENT_POSITION_PRECEDING);
  for (let presses = 0; !(await hasFocus()); presses++) {
    if (presses > 60) throw new Error(`Tab does not reach ${selector}`);
    await page.keyboard.press((await isBehind()) ? "Shift+Tab" : "Tab");
  }
  for (const key of keys) await page.keyboard.press(key);
}
