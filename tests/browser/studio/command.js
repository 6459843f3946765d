// Runs the real program, whose files the studio's downloads are held against.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { unzip } from "./zip.js";

/** @typedef {{ name: string, bytes: Buffer }} File */

/** @param {string} name From the root of the repository. */
export const inRepository = (name) => fileURLToPath(new URL(`../../../${name}`, import.meta.url));

export const flipdeck = path.resolve(process.env.FLIPDECK ?? inRepository("target/release/flipdeck"));
/** The locale chooses the paper, so the program gets the one that the browsers have. */
export const env = { PATH: process.env.PATH, LC_ALL: "en_GB.UTF-8" };

const scratch = mkdtempSync(path.join(tmpdir(), "flipdeck-studio-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** @param {File[]} files */
export function newFolder(files = []) {
  const folder = mkdtempSync(scratch + path.sep);
  for (const { name, bytes } of files) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), bytes);
  }
  return folder;
}

/**
 * The files that a line writes when it is typed into a shell, in a folder that holds `inputs`.
 * @param {string} line
 * @param {File[]} inputs
 * @returns {File[]}
 */
export function writtenBy(line, inputs = []) {
  const folder = newFolder(inputs);
  execFileSync("sh", ["-c", `flipdeck() { "$0" "$@"; }; ${line}`, flipdeck], { cwd: folder, env, stdio: "pipe" });
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(path.join(folder, name)).isFile() && !inputs.some((input) => input.name === name))
    .map((name) => ({ name, bytes: readFileSync(path.join(folder, name)) }));
}

/** @param {File} file */
export function unpacked(file) {
  return file.name.endsWith(".zip") ? unzip(file.bytes) : [file];
}

/** Short enough to be read when they differ. @param {File[]} files */
export function fingerprints(files) {
  return files.map(({ name, bytes }) => `${name} ${createHash("sha256").update(bytes).digest("hex")}`).sort();
}

/**
 * @param {File} download
 * @param {File[]} expected
 */
export function assertHolds(download, expected) {
  assert.deepEqual(fingerprints(unpacked(download)), fingerprints(expected));
}
