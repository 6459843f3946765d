// The files that the tests give to the studio.
import { readFileSync } from "node:fs";
import path from "node:path";
import { inRepository } from "./command.js";

/** @import { File } from "./command.js" */

/** @type {(name: string, text: string) => File} */
export const textFile = (name, text) => ({ name, bytes: Buffer.from(text) });
/** @type {(file: string) => File} */
export const diskFile = (file) => ({ name: path.basename(file), bytes: readFileSync(file) });
/** @type {(name: string, colour: string) => File} */
export const picture = (name, colour) =>
  textFile(
    name,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4" fill="${colour}"/></svg>`,
  );

/** As a spreadsheet puts it on the clipboard. */
export const CLASS = "Name\tLevel\nAda Lovelace\t1\nAlan Turing\t3\nÉmilie du Châtelet\t2\n";
export const PUPILS = ["Ada Lovelace", "Alan Turing", "Émilie du Châtelet"];
export const ANY_PUPIL = /Lovelace|Turing|telet/;
/** Its first sheet, "Merged", has four pupils, and "Filtered" has two of them. */
export const WORKBOOK = diskFile(inRepository("tests/it/workbooks/saved.xlsx"));
/** Three pupils have marks, and "Pupil Three" was absent. */
export const MARKS = diskFile(inRepository("examples/marks.csv"));
