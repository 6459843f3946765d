// Measures the static site in Chromium, and prints the figures as a Markdown table.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { launchChromium } from "./browsers.js";
import { unpacked } from "./command.js";
import { StaticHost } from "./hosts.js";
import { openMore, openTile, paste, saved, settled } from "./user.js";

/** @import { Page } from "playwright-core" */

const CHANGES = 20;
const VISITS = 5;
const THEMES = ["festive", "ink", "kids", "classic"];
const CLASS = ["Ada", "Émilie", "Grace", "Kwame", "Sofía", "Tomasz"]
  .flatMap((first) => ["Baker", "Müller", "Nguyen", "Okafor", "Rossi"].map((last) => `${first} ${last}`))
  .join("\n");

const browser = await launchChromium();

/**
 * A first visit, with an empty cache.
 * @template T
 * @param {(page: Page, host: StaticHost) => Promise<T>} use Gets a page that has not left about:blank.
 */
async function coldVisit(use) {
  const host = new StaticHost();
  await host.start();
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-GB" });
  try {
    return await use(page, host);
  } finally {
    await page.close();
    await host.stop();
  }
}

/**
 * Opens a tile, and lets the site finish copying itself for use offline.
 * @param {Page} page
 * @param {StaticHost} host
 * @param {string} tile
 */
async function arrive(page, host, tile) {
  await page.goto(host.address);
  await openTile(page, tile);
  await settled(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

/**
 * From the input event of an action to the end of the frame that paints the new page, by the page's own clock.
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 */
async function timeToPaint(page, act) {
  const timer = await page.evaluateHandle(() => {
    let start = NaN;
    addEventListener("input", (event) => (start = event.timeStamp), { once: true, capture: true });
    /** @type {Promise<number>} */
    const elapsed = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      });
      observer.observe(/** @type {Element} */ (document.querySelector(".stage")), { childList: true });
    });
    return { elapsed };
  });
  await act();
  const milliseconds = await timer.evaluate(({ elapsed }) => elapsed);
  await settled(page);
  return milliseconds;
}

/** @type {(page: Page, turn: number) => Promise<unknown>} */
const typeTitle = (page, turn) => page.locator("#setting-title").press("Thursdaymathematicsclub"[turn]);
/** @type {(page: Page, turn: number) => Promise<unknown>} */
const pickTheme = (page, turn) =>
  page.locator(`label:has([name=theme][value=${THEMES[turn % THEMES.length]}])`).click();

/**
 * @param {string} tile
 * @param {typeof typeTitle} change
 * @param {string} [classList]
 */
function changeTimes(tile, change, classList) {
  return coldVisit(async (page, host) => {
    await arrive(page, host, tile);
    if (classList) await paste(page, "roster", classList);
    if (change === typeTitle) await openMore(page);
    await settled(page);
    const times = [];
    for (let turn = 0; turn < CHANGES; turn += 1) times.push(await timeToPaint(page, () => change(page, turn)));
    return times;
  });
}

/** The download is asked for at once, so the time includes the preview that it waits for. */
function classTime() {
  return coldVisit(async (page, host) => {
    await arrive(page, host, "worksheets");
    const start = performance.now();
    await paste(page, "roster", CLASS);
    const zip = await saved(page, () => page.locator("#download").click());
    const milliseconds = performance.now() - start;
    assert.equal(unpacked(zip).length, 2);
    return milliseconds;
  });
}

/** @param {string} tile */
function firstPreview(tile) {
  return coldVisit(async (page, host) => {
    await page.goto(host.address);
    await page.locator(`a[href="#${tile}"]`).click();
    await settled(page);
    // The copy for use offline begins with this file, and only after the preview.
    const offline = host.sent.findIndex(({ name }) => name === "offline.js");
    const sent = host.sent.slice(0, offline < 0 ? undefined : offline);
    const milliseconds = await page.evaluate(() => performance.now());
    const sum = (/** @type {(file: (typeof sent)[number]) => Buffer} */ body) =>
      sent.reduce((total, file) => total + body(file).length, 0);
    const gzipped = sum(({ type, bytes }) => (/text|json|svg/.test(type) ? gzipSync(bytes) : bytes));
    return { milliseconds, plain: sum(({ bytes }) => bytes), gzipped };
  });
}

/**
 * @template T
 * @param {() => Promise<T>} measure
 */
async function repeated(measure) {
  const results = [];
  while (results.length < VISITS) results.push(await measure());
  return results;
}

/**
 * @param {string} name
 * @param {number[]} values
 * @param {(value: number) => string} written
 * @param {number} [goal]
 */
function report(name, values, written, goal) {
  const sorted = [...values].sort((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  const median = (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
  console.log(`| ${name} | ${written(median)} | ${written(Math.max(...values))} | ${goal ? written(goal) : ""} |`);
}

const inMilliseconds = (/** @type {number} */ value) => `${Math.round(value)} ms`;
const inMegabytes = (/** @type {number} */ value) => `${(value / 1e6).toFixed(2)} MB`;

try {
  console.log(`| Chromium ${browser.version()} | Median | Worst | Goal |\n| --- | ---: | ---: | ---: |`);
  report("Typing a title: cards", await changeTimes("cards", typeTitle), inMilliseconds, 150);
  report("Changing the theme: cards", await changeTimes("cards", pickTheme), inMilliseconds, 150);
  report("Typing a title: one worksheet", await changeTimes("worksheets", typeTitle), inMilliseconds, 150);
  report("Typing a title: 30 pupils", await changeTimes("worksheets", typeTitle, CLASS), inMilliseconds, 150);
  report("Typing a title: the solved puzzle", await changeTimes("solve", typeTitle), inMilliseconds, 150);
  report("From pasting 30 names to sheets and key", await repeated(classTime), inMilliseconds, 2000);
  for (const tile of ["cards", "worksheets"]) {
    const visits = await repeated(() => firstPreview(tile));
    report(
      `First preview of ${tile}: fetched`,
      visits.map(({ plain }) => plain),
      inMegabytes,
      4.5e6,
    );
    report(
      `First preview of ${tile}: with text gzipped`,
      visits.map(({ gzipped }) => gzipped),
      inMegabytes,
      4.5e6,
    );
    report(
      `First preview of ${tile}: time`,
      visits.map(({ milliseconds }) => milliseconds),
      inMilliseconds,
    );
  }
} finally {
  await browser.close();
}
