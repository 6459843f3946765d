// Which kinds of question a sheet has, and how many of each.
import { button, changeTest, make } from "../dom.js";
import { countsIn, withCount } from "../model/kinds.js";
import { choiceName, questionKinds, say } from "../words.js";
import { grouped, showText } from "./frame.js";

/** @import { Control, Kind } from "../types.js" */
/** @import { Job } from "../model/job.js" */

const KEY = "kinds";

/**
 * @param {Job} job
 * @param {Kind} entry
 */
function kindRow(job, { kind, title, description, levels }) {
  /** @type {HTMLInputElement} */
  const input = make("input", {
    type: "text",
    id: `kind-${kind}`,
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: "0",
    input: () => job.set(KEY, withCount(job.text(KEY), kind, input.value) || undefined),
  });
  const tooHard = make("small", { class: "too-hard" }, say("kinds-from", { level: levels[0] }));
  const label = make("label", { for: input.id }, title, " ", make("small", {}, description), " ", tooHard);
  const element = make("li", {}, input, label);
  /**
   * @param {string | undefined} count
   * @param {number} level
   */
  const update = (count, level) => {
    const hasFocus = document.activeElement === input;
    if (!hasFocus) showText(input, count ?? "");
    tooHard.hidden = levels.includes(level);
    // The focus must not be lost with a box that is emptied.
    element.hidden = count === undefined && !levels.includes(level) && !hasFocus;
  };
  return { kind, element, update };
}

/** @param {(string | undefined)[]} counts */
function sumOf(counts) {
  return counts.reduce((sum, count) => sum + (Number(count) || 0), 0);
}

/**
 * @param {Job} job
 * @param {string} topic
 * @param {Kind[]} kinds
 */
function topicFold(job, topic, kinds) {
  const rows = kinds.map((kind) => kindRow(job, kind));
  const name = choiceName(job.command, "topic", topic);
  const summary = make("summary");
  const element = make("details", {}, summary, make("ul", {}, ...rows.map((row) => row.element)));
  const hasChanged = changeTest();
  /**
   * @param {Map<string, string>} counts
   * @param {number} level
   */
  const update = (counts, level) => {
    const total = sumOf(rows.map(({ kind }) => counts.get(kind)));
    summary.textContent = total > 0 ? `${name} (${total})` : name;
    const isOfJob = topic === (job.text("topic") || job.defaultOf("topic"));
    const isWanted = isOfJob || rows.some(({ kind }) => counts.has(kind));
    if (hasChanged(isWanted) && !element.contains(document.activeElement)) element.open = isWanted;
    for (const row of rows) row.update(counts.get(row.kind), level);
  };
  return { element, update };
}

/**
 * Every sheet gets the same kinds, so those of the lowest level are offered.
 * @param {Job} job
 * @param {() => number[]} pupilLevels
 * @returns {Control}
 */
export function kindsControl(job, pupilLevels) {
  const ofTopic = (/** @type {string} */ topic) => questionKinds.filter((kind) => kind.topic === topic);
  const folds = [...new Set(questionKinds.map(({ topic }) => topic))].map((topic) =>
    topicFold(job, topic, ofTopic(topic)),
  );
  const status = make("summary");
  const help = make("p", { class: "help" });
  const clearAll = () => {
    job.set(KEY, undefined);
    status.focus();
  };
  const clear = button(say("kinds-clear"), clearAll, { class: "quiet" });
  const update = () => {
    const counts = countsIn(job.text(KEY));
    // A job file's kinds without a count share its number of questions.
    const total = (!job.overruledBy("questions") && Number(job.text("questions"))) || sumOf([...counts.values()]);
    status.textContent = counts.size > 0 ? say("kinds-chosen", { count: total }) : say("kinds-automatic");
    clear.hidden = counts.size === 0;

    const usual = Number(job.text("level") || job.defaultOf("level"));
    const levels = new Set(pupilLevels());
    const level = levels.size > 0 ? Math.min(...levels) : usual;
    const needsReason = levels.size > 1 || (levels.size === 1 && level !== usual);
    help.textContent = needsReason ? `${say("kinds-how")} ${say("kinds-lowest", { level })}` : say("kinds-how");
    for (const fold of folds) fold.update(counts, level);
  };
  const list = make("details", { class: "kinds" }, status, help, ...folds.map(({ element }) => element), clear);
  return { element: grouped(job, KEY, list), update };
}
