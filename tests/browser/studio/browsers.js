// Starts the system's own browsers. Neither can look up a name, so neither can call home.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium, firefox } from "playwright-core";
import { newFolder } from "./command.js";

export const firefoxDownloads = newFolder();

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  assert(found, `these tests need ${names.join(" or ")} on PATH`);
  return found;
}

/** The headless shell builds no window for a visit, which makes the tests much quicker. */
export function launchChromium() {
  const isolation = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  return chromium.launch({
    executablePath: onPath("chromium-headless-shell", "chromium"),
    args: ["--disable-gpu", "--disable-quic", ...isolation],
  });
}

/** From 1.65 on, playwright-core sends a command that Firefox ESR 153 does not know. */
export function launchFirefox() {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: onPath("firefox-esr", "firefox"),
    downloadsPath: firefoxDownloads,
    firefoxUserPrefs: {
      "network.dns.disabled": true,
      "network.trr.mode": 5,
      "network.proxy.type": 0,
      "network.captive-portal-service.enabled": false,
      // Playwright never learns that a page has come back from this cache.
      "browser.sessionhistory.max_total_viewers": 0,
      // Each of these would take the focus from the page after a download.
      "browser.download.alwaysOpenPanel": false,
      "pdfjs.disabled": true,
    },
  });
}
