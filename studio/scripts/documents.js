// What a job's documents are called on the page, and how they are to be printed.
import { fileName } from "./model/files.js";
import { say } from "./words.js";

/** @import { Outline, Preview } from "./types.js" */
/** @import { Job } from "./model/job.js" */

const PAGED = ["pdf", "svg", "png"];
/** Of the commands that can write further files, each of which ends its name in what it is. @type {Record<string, string>} */
const MAIN_DOCUMENTS = { cards: "cards", solve: "cards", trace: "cards", worksheet: "sheets", mark: "report" };
const FURTHER_DOCUMENT = /(key|marks|slips|follow-up|backs|box|die|cuts|leaflet)$/;

/**
 * @param {string} command
 * @param {Outline[]} documents
 */
export function documentNames(command, documents) {
  return documents.map(({ file }, index) => {
    const stem = fileName(file).replace(/\.\w+$/, "");
    if (command === "lesson") {
      const sheets = stem.replace(/-key$/, "");
      const name = say(`document-${sheets}`);
      return sheets === stem ? name : say("document-key-of", { name });
    }
    // A game has further files only as playing cards.
    const isGameAlone = ["solve", "trace"].includes(command) && documents.length === 1;
    if (!(command in MAIN_DOCUMENTS) || isGameAlone) return fileName(file);
    return say(`document-${index === 0 ? MAIN_DOCUMENTS[command] : stem.match(FURTHER_DOCUMENT)?.[0]}`);
  });
}

/** @param {Outline} outline */
export function hasFileForEachPage({ format, pages }) {
  return pages > 1 && format !== "pdf";
}

/**
 * The preview shows such sheets as one document. Only one with pages tells how many they are.
 * @param {Job} job
 * @param {Outline} sheets
 */
export function hasFileForEachPupil(job, { pages, bookmarks }) {
  const unnamed = Number(job.text("pupils") || job.text("variants"));
  const areSeveral = pages > 0 ? bookmarks.length > 1 : job.hasClassList || unnamed > 1;
  return job.get("split") === true && areSeveral;
}

/**
 * The keys of the sentences on how to print.
 * @param {Job} job
 * @param {Preview} preview
 */
export function advice(job, preview) {
  if (job.command === "lesson" && !job.get("only")) return ["print-lesson"];
  if (job.writesFolder) return ["print-folder"];
  const isUsed = (/** @type {string} */ key) => job.get(key) && !preview.idle.includes(key) && !job.overruledBy(key);
  const further = ["mark-book", "slips", "backs", "cut-file", "covert"].filter(isUsed);
  return [...mainAdvice(job, preview), ...further.map((key) => `print-${key}`)];
}

/**
 * @param {Job} job
 * @param {Preview} preview
 */
function mainAdvice(job, { documents, idle, formats }) {
  const [{ format, duplex }] = documents;
  const takes = (/** @type {string} */ key) => job.fields.has(key) && !idle.includes(key);
  if (takes("vendor") && job.get("vendor")) return ["print-shop"];
  if (takes("split") && hasFileForEachPupil(job, documents[0])) return ["print-split"];
  if (job.get("list-kinds") && PAGED.includes(format)) return ["print-paper"];
  if (!PAGED.includes(format)) return formats.includes("pdf") ? ["print-other"] : [];
  if (job.get("booklet")) return ["print-booklet"];
  const sides = duplex ? [`print-${duplex}`] : [];
  if (takes("size")) return [/^(single|avery)/i.test(job.text("layout")) ? "print-exact" : "print-cards", ...sides];
  return [{ calibrate: "print-exact", worksheet: "print-sheets" }[job.command] ?? "print-paper", ...sides];
}
