// The windows with a job's link and its command line.
import { offerToCopy } from "./dialog.js";
import { make } from "./dom.js";
import { hashOf } from "./model/link.js";
import { say } from "./words.js";

/** @import { Preview } from "./types.js" */
/** @import { Job } from "./model/job.js" */

/**
 * @param {Job} job
 * @param {Preview | null} preview
 * @param {boolean} isServed
 */
export function showLink(job, preview, isServed) {
  // Another browser might take another language and paper by itself.
  const implied = { ...Object.fromEntries(preview?.chosen ?? []), lang: job.text("lang") };
  if (job.get("paper")) Object.assign(implied, { paper: job.text("paper") });
  const link = () => new URL(hashOf(job, { withTitle: withTitle.checked, implied }), location.href).href;
  const withTitle = make("input", { type: "checkbox", change: () => (box.value = link()) });
  const box = offerToCopy(say("share"), link(), [
    make("p", {}, say("share-about"), isServed && ` ${say("share-local")}`),
    // Even a practice sheet's link has the seed, which its test shares.
    job.setsQuestions && make("p", { class: "message warning" }, say("share-answers")),
    job.get("title") !== undefined && make("label", { class: "tick" }, withTitle, say("share-title")),
  ]);
}

/** @param {Preview} preview */
export function showCommandLine({ command_line }) {
  offerToCopy(say("command-line"), command_line, [make("p", {}, say("command-line-about"))]);
}
