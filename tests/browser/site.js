// Writes the site with the real program, and opens its pages from disk in Chromium, or in
// Firefox if PLAY_IN says so.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium, launchFirefox } from "./studio/browsers.js";
import { flipdeck, newFolder } from "./studio/command.js";

/** @typedef {import("playwright-core").Page} Page */

export const THEMES = ["classic", "festive", "kids", "ink", "elegant"];

export const isFirefox = process.env.PLAY_IN === "firefox";
const browser = await (isFirefox ? launchFirefox() : launchChromium());
after(() => browser.close());

/** @type {Map<string, string>} */
const written = new Map();

/**
 * The folder of a site made with these flags.
 * @param {string[]} flags
 */
export function site(flags = []) {
  const key = flags.join("\n");
  const folder = written.get(key) ?? newFolder();
  if (!written.has(key)) execFileSync(flipdeck, ["play", "--quiet", "-o", folder, ...flags]);
  written.set(key, folder);
  return folder;
}

/**
 * Opens a page and hands it to `use`. The visit fails if the page logs an error, asks for anything
 * but itself, or shows a message with a blank left in it. Its clock moves only when a test moves it.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} use
 * @param {{ flags?: string[], width?: number, height?: number, motion?: "reduce" | "no-preference", realClock?: boolean, alsoOpens?: string[] }} [options]
 */
export async function visit(name, use, { flags, width = 1280, height = 720, motion = "reduce", realClock = false, alsoOpens = [] } = {}) {
  const address = pathToFileURL(path.join(site(flags), `${name}.html`)).href;
  const addresses = new Set([address, ...alsoOpens.map((other) => new URL(`${other}.html`, address).href)]);
  const page = await browser.newPage({ viewport: { width, height }, reducedMotion: motion, offline: true });
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
  page.on("request", (request) => !addresses.has(request.url()) && faults.push(`request for ${request.url()}`));
  try {
    if (!realClock) {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt("2000-01-01");
    }
    await page.goto(address);
    await use(page);
    assert.doesNotMatch(await page.innerText("body"), /\{\w+\}|undefined|NaN/);
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
  }
}
