// Beside the preview: warnings, the download, how to print it, and ways to keep the job.
import { advice, documentNames, hasFileForEachPage, hasFileForEachPupil } from "./documents.js";
import { button, changeTest, fill, make } from "./dom.js";
import { messageElement } from "./messages.js";
import { formatName, say, settingWords } from "./words.js";

/** @import { Ask, Message, Preview } from "./types.js" */
/** @import { Surface } from "./messages.js" */

/** The page has its own way of saying what the notes on these settings say. */
const SHOWN_ELSEWHERE = ["seed", "roster", "items", "duplex"];

/**
 * A setting that has no effect is hidden, so there is no need to warn of it.
 * @param {Preview} preview
 */
export function warningsOf({ messages, idle }) {
  return messages.filter(({ severity, setting }) => severity === "warning" && !idle.includes(setting ?? ""));
}

/**
 * @typedef {object} FinishActions
 * @property {(ask: Ask) => void} save Gets a file from the engine.
 * @property {() => void} showLink
 * @property {() => void} showCommandLine
 */

export class Finish {
  #surface;
  #actions;
  #alerts = make("div", { class: "alerts", role: "status", tabindex: -1 });
  #haveAlertsChanged = changeTest();
  #download = this.#saveButton(
    say("download", { format: formatName("pdf") }),
    { for: "download", only: null },
    { id: "download", class: "primary" },
  );
  #singles = make("div", { class: "singles" });
  #haveSinglesChanged = changeTest();
  #outcome = make("p", { class: "outcome", role: "status" });
  #advice = make("p", { class: "advice" });
  #notes = make("div", { class: "notes" });
  #redrawing;
  #undo;

  /**
   * @param {Surface} surface
   * @param {FinishActions} actions
   */
  constructor(surface, actions) {
    const { job } = surface;
    this.#surface = surface;
    this.#actions = actions;
    const redraw = button(say(job.setsQuestions ? "new-questions" : "new-draw"), () => job.drawAgain());
    const undo = () => {
      job.takeEarlierSeed();
      if (!job.hasEarlierSeed) redraw.focus();
    };
    this.#undo = button(say("earlier-draw"), undo, { class: "quiet" });
    this.#redrawing = make("div", { class: "redrawing", hidden: true }, redraw, this.#undo);
    const keeping = make(
      "div",
      { class: "keeping" },
      make("h3", {}, say("keep")),
      button(say("share"), actions.showLink, { class: "quiet" }),
      this.#saveButton(
        say("save-job"),
        { for: "save-job" },
        {
          class: "quiet",
          "aria-describedby": "save-job-help",
        },
      ),
      make("p", { class: "help", id: "save-job-help" }, say("save-job-help")),
      button(say("command-line"), actions.showCommandLine, { class: "quiet" }),
    );
    this.element = make(
      "section",
      { class: "finish", "aria-labelledby": "finish-title" },
      make("h2", { id: "finish-title" }, say("finish")),
      make("div", { class: "download-bar" }, this.#alerts, this.#download, this.#outcome),
      make("div", { class: "afterwards" }, this.#singles, this.#advice, this.#redrawing, this.#notes, keeping),
    );
  }

  /**
   * A double click saves one file.
   * @param {string} text
   * @param {Ask} ask
   * @param {Record<string, string>} [attributes]
   */
  #saveButton(text, ask, attributes = {}) {
    const click = (/** @type {Event} */ event) =>
      /** @type {MouseEvent} */ (event).detail < 2 && this.#actions.save(ask);
    return make("button", { type: "button", click, ...attributes }, text);
  }

  /** @param {Preview} preview */
  show(preview) {
    const { job } = this.#surface;
    const { documents, messages, idle } = preview;
    const [{ format, pages }] = documents;
    const isOneFile = documents.length === 1 && !hasFileForEachPage(documents[0]);
    this.#download.textContent = isOneFile ? say("download", { format: formatName(format) }) : say("download-all");
    this.#download.ariaDisabled = null;
    this.#showSingles(preview);

    const extent =
      documents.length > 2
        ? say("files", { count: documents.length })
        : documents.length === 1 && pages > 0 && say("pages", { count: pages });
    fill(
      this.#advice,
      extent && make("b", {}, `${extent}. `),
      advice(job, preview)
        .map((key) => say(key))
        .join(" "),
    );
    this.#undo.hidden = !job.hasEarlierSeed;
    this.#redrawing.hidden = idle.includes("seed") || !preview.chosen.some(([setting]) => setting === "seed");
    const notes = messages.filter(
      ({ severity, setting }) => severity === "note" && !SHOWN_ELSEWHERE.includes(setting ?? ""),
    );
    const isOld = job.text("edition") === "1" && !idle.includes("edition");
    fill(this.#notes, isOld && this.#editionNote(), ...notes.map((note) => messageElement(note, this.#surface)));
    this.#alert(warningsOf(preview), null);
  }

  /** An older settings file chooses edition 1 in a field that is folded away, and the choice is kept. */
  #editionNote() {
    const leave = () => {
      this.#surface.job.set("edition", undefined);
      this.#download.focus();
    };
    const latest = button(say("latest-edition"), leave, { class: "suggestion" });
    return make("p", { class: "message note" }, say("first-edition"), " ", latest);
  }

  /**
   * @param {Message[]} messages The error, and any warnings that may explain it.
   * @param {string | null} faultyKey The field at which the error stands.
   */
  showRefusal(messages, faultyKey) {
    const atField = document.getElementById(`error-${faultyKey}`)?.getBoundingClientRect();
    const isInSight = atField !== undefined && atField.top > 0 && atField.bottom < innerHeight;
    fill(this.#advice);
    fill(this.#notes);
    this.#download.ariaDisabled = "true";
    this.#alert(isInSight ? messages.slice(1) : messages, faultyKey);
  }

  /** @param {string} text */
  tellOutcome(text) {
    this.#outcome.textContent = text;
  }

  /** For a click on a download that cannot go ahead. */
  pointAtAlerts() {
    this.#alerts.focus();
  }

  /**
   * @param {Message[]} messages
   * @param {string | null} faultyKey
   */
  #alert(messages, faultyKey) {
    // A screen reader would read the same again after every key.
    if (!this.#haveAlertsChanged([messages, faultyKey])) return;
    const { job } = this.#surface;
    const label = faultyKey && say("quoted", { text: settingWords(job.command, faultyKey).label });
    const pointer =
      faultyKey &&
      label &&
      button(say("fix", { label }), () => this.#surface.reveal(faultyKey), { class: "message error" });
    const heading = !faultyKey && messages[0]?.severity === "warning" && make("h3", {}, say("warnings"));
    fill(this.#alerts, pointer, heading, ...messages.map((message) => messageElement(message, this.#surface)));
    this.#alerts.tabIndex = messages.length > 0 ? 0 : -1;
  }

  /** Sheets and key can also be had one by one, since a ZIP file is a hurdle on a phone. @param {Preview} preview */
  #showSingles({ documents }) {
    const { job } = this.#surface;
    const names = documentNames(job.command, documents);
    const singles = (documents.length > 1 && !job.writesFolder ? documents : []).map((outline, index) => {
      const isZip = hasFileForEachPage(outline) || (index === 0 && hasFileForEachPupil(job, outline));
      return {
        file: outline.file,
        format: isZip ? "ZIP" : formatName(outline.format),
        pages: outline.pages,
        name: names[index],
      };
    });
    if (!this.#haveSinglesChanged(singles)) return;
    /** @param {(typeof singles)[number]} single */
    const single = ({ file, format, pages, name }) => {
      const element = this.#saveButton(say("download-one", { name, format }), {
        for: "download",
        only: file,
      });
      if (pages > 0) element.append(" ", make("small", {}, say("pages", { count: pages })));
      return element;
    };
    fill(this.#singles, ...singles.map(single));
  }
}
