// Opens the studio in a browser that has never seen it, and watches for what must never happen.
import assert from "node:assert/strict";
import { after } from "node:test";
import { launchChromium, launchFirefox } from "./browsers.js";
import { ProgramHost, StaticHost } from "./hosts.js";

/** @import { Browser, Page } from "playwright-core" */
/** @import { Host } from "./hosts.js" */
/**
 * @template {Host} [Kind=Host]
 * @typedef {{ name: string, launch: () => Promise<Browser>, host: () => Kind }} Setup
 */

export const SERVED = { name: "served, Chromium", launch: launchChromium, host: () => new ProgramHost() };
export const STATIC = { name: "static, Chromium", launch: launchChromium, host: () => new StaticHost() };
export const FIREFOX = { name: "static, Firefox", launch: launchFirefox, host: () => new StaticHost() };
/** @type {Setup[]} */
export const BOTH_HOSTS = [SERVED, STATIC];
/** @type {Setup[]} */
export const EVERYWHERE = [SERVED, STATIC, FIREFOX];

/** What Chromium logs for a file that a test has put out of reach. */
export const NOT_LOADED = /^Failed to load resource/;
/** Only a test that fails waits so long. */
const PATIENCE_MILLISECONDS = 60_000;

/** @type {Map<Setup["launch"], Promise<Browser>>} */
const browsers = new Map();
after(() => Promise.all([...browsers.values()].map(async (browser) => (await browser).close())));

/**
 * The visit fails if the page throws or logs an error, breaks its content security policy, asks
 * for anything outside its own folder, or shows a message with a blank left in it.
 * @template {Host} Kind
 * @param {Setup<Kind>} setup
 * @param {(page: Page, host: Kind) => Promise<void>} use
 * @param {object} [options]
 * @param {string} [options.hash]
 * @param {string} [options.locale]
 * @param {number} [options.width]
 * @param {RegExp} [options.expected] Errors that the test itself provokes.
 * @param {boolean} [options.keepsOffline] Otherwise every visit would copy the whole site.
 */
export async function visit(setup, use, { hash = "", locale = "en-GB", width = 1280, expected, keepsOffline } = {}) {
  const browser = browsers.get(setup.launch) ?? setup.launch();
  browsers.set(setup.launch, browser);
  const serviceWorkers = keepsOffline ? "allow" : "block";
  const context = await (await browser).newContext({ viewport: { width, height: 800 }, locale, serviceWorkers });
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  const host = setup.host();
  /** @type {string[]} */
  const faults = [];
  const note = (/** @type {string} */ fault) => expected?.test(fault) || faults.push(fault);
  try {
    await host.start();
    context.on("weberror", (thrown) => note(thrown.error().message));
    context.on("console", (message) => message.type() === "error" && note(message.text()));
    context.on("request", (request) => {
      const isOwn = [host.address, "blob:", "data:"].some((start) => request.url().startsWith(start));
      if (!isOwn) faults.push(`request for ${request.url()}`);
    });
    await context.addInitScript(() => {
      addEventListener("securitypolicyviolation", (event) =>
        console.error(`${event.violatedDirective} forbids ${event.blockedURI}`),
      );
    });
    const page = await context.newPage();
    await page.goto(host.address + hash);
    await page.locator(".masthead").waitFor();
    await use(page, host);
    assert.doesNotMatch(await page.innerText("body"), /\{\w+\}|undefined|NaN|\[object /);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
    await host.stop();
  }
}
