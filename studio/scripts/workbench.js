// The screen of one job. Each change asks the engine for a preview, and only the newest is ever shown.
import { tell } from "./dialog.js";
import { button, make, saveFile } from "./dom.js";
import { Cancelled, EngineFailure, Superseded } from "./engine/failure.js";
import { Finish, warningsOf } from "./finish.js";
import { NO_SURVEY } from "./form/class-list.js";
import { Form } from "./form/form.js";
import { hashOf } from "./model/link.js";
import { Status } from "./status.js";
import { Viewer } from "./viewer.js";
import { say, settingWords, tileWords } from "./words.js";

/** @import { Ask, Message, Order, Preview, Reply, Survey } from "./types.js" */
/** @import { Engine } from "./engine/engine.js" */
/** @import { Job } from "./model/job.js" */

/** On the way to "3mm", "3" is wrong. An error waits this long for the next key. */
const TYPING_MILLISECONDS = 600;
/** Browsers limit how often the address may change. */
const ADDRESS_MILLISECONDS = 300;

export class Workbench {
  #engine;
  #form;
  #viewer;
  #finish;
  #status = new Status();
  #pane;
  #closing = new AbortController();
  /** Counts the requests for a preview, so that a reply can tell whether it is the newest. */
  #turn = 0;
  /** Gives the preview of the form as it stands, or null if it has none. @type {Promise<Preview | null>} */
  #pending = Promise.resolve(null);
  /** @type {Message[]} */
  #messages = [];
  #seenWarnings = new Set();
  /** @type {Order | null} */
  #surveyed = null;
  #isScheduled = false;
  #lastKey = -Infinity;
  #addressTimer = 0;

  /**
   * @param {Job} job
   * @param {Engine} engine
   * @param {{ isServed: boolean, onPreview: () => void }} page
   */
  constructor(job, engine, { isServed, onPreview }) {
    this.job = job;
    this.onPreview = onPreview;
    this.#engine = engine;
    this.#form = new Form(job);
    this.#viewer = new Viewer(job.command, () => this.refresh());
    this.#finish = new Finish(this.#form, (ask) => this.#fetch(ask), isServed);
    this.#status.clear();
    const view = make("div", { class: "view" }, this.#viewer.stage, this.#status.element);
    this.#pane = make(
      "section",
      { class: "preview", "aria-labelledby": "preview-title" },
      make("h2", { id: "preview-title", class: "unseen" }, say("preview")),
      this.#viewer.tools,
      view,
    );
    const { name, about } = tileWords(job.tile.id);
    this.element = make(
      "main",
      { class: "workbench" },
      make(
        "div",
        { class: "job-heading" },
        make("a", { href: "#", class: "home" }, say("home")),
        make("h1", { tabindex: -1 }, name),
        // What a tile says of its own settings would no longer hold once they are changed.
        !job.tile.pictures && make("p", {}, about),
        button(say("skip"), () => document.getElementById("download")?.focus(), { class: "skip" }),
      ),
      this.#form.element,
      this.#pane,
      this.#finish.element,
    );

    const { signal } = this.#closing;
    this.#form.element.addEventListener("keydown", () => (this.#lastKey = performance.now()));
    for (const store of job.stores) {
      store.addEventListener("change", () => this.#onChange(), { signal });
      store.addEventListener("not-kept", () => tell(say("not-kept")), { signal, once: true });
    }
    this.#onChange();
  }

  close() {
    this.#closing.abort();
    this.#turn += 1;
    this.#engine.abandon();
    this.#status.clear();
    clearTimeout(this.#addressTimer);
  }

  /** One click may change several settings, which need one preview. */
  #onChange() {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(() => {
      this.#isScheduled = false;
      this.#finish.tellOutcome("");
      this.refresh();
      this.#form.update();
      this.#recordAddress();
    });
  }

  /** A reload takes its settings from the address, so an older one must not stay there meanwhile. */
  #recordAddress() {
    const bare = `#${this.job.tile.id}`;
    if (location.hash !== bare) history.replaceState(null, "", bare);
    clearTimeout(this.#addressTimer);
    const record = () => location.hash === bare && history.replaceState(null, "", hashOf(this.job));
    this.#addressTimer = window.setTimeout(record, ADDRESS_MILLISECONDS);
  }

  refresh() {
    this.#survey();
    this.#pending = this.#preview(++this.#turn);
  }

  /** @param {number} turn */
  async #preview(turn) {
    const lacking = this.job.lacking();
    if (lacking) return this.#invite(lacking);
    this.#setState("busy");
    this.#status.work(say("working"), () => this.#engine.cancel());
    try {
      /** @type {Reply<Preview>} */
      const reply = await this.#ask({ for: "preview", ...this.#viewer.wanted }, "working");
      if (reply.refused) {
        await new Promise((resolve) => setTimeout(resolve, this.#lastKey + TYPING_MILLISECONDS - performance.now()));
        if (turn === this.#turn) this.#showRefusal(reply.refused);
        return null;
      }
      const page = await this.#viewer.prepare(reply.done, reply.files);
      if (turn !== this.#turn) return page.discard() ?? null;
      page.show();
      this.#showPreview(reply.done);
      return reply.done;
    } catch (failure) {
      if (turn === this.#turn) this.#showFailure(failure, () => this.refresh());
      return null;
    }
  }

  /**
   * @template T
   * @param {Ask} ask
   * @param {string} words What the page says while the engine works on it.
   * @returns {Promise<Reply<T>>}
   */
  #ask(ask, words) {
    return this.#engine.ask(ask, this.job.order(), (stage, done, total) => {
      this.#status.advance(say(stage === "starting" ? stage : words), done, total);
    });
  }

  /** @param {"busy" | "ready" | "stale" | "empty"} state */
  #setState(state) {
    this.#pane.dataset.state = state;
  }

  /** @param {string} key */
  #invite(key) {
    this.#engine.abandon();
    const label = say("quoted", { text: settingWords(this.job.command, key).label });
    this.#viewer.clear(say("needs", { label }));
    this.#form.showError(null);
    this.#finish.showRefusal([], null);
    this.#status.clear();
    this.#setState("empty");
    return null;
  }

  /** @param {Preview} preview */
  #showPreview(preview) {
    this.#status.clear();
    this.#form.showError(null);
    this.#form.update(preview);
    this.#finish.show(preview);
    this.#markRows(preview.messages);
    this.#seenWarnings = new Set(warningsOf(preview).map(({ text }) => text));
    this.#setState("ready");
    this.onPreview();
  }

  /** The last good page stays. @param {Message[]} messages */
  #showRefusal(messages) {
    this.#finish.showRefusal(messages, this.#form.showError(messages[0]));
    this.#markRows(messages);
    if (this.#viewer.tools.hidden) this.#status.clear();
    else this.#status.tell(say("stale"));
    this.#setState("stale");
  }

  /**
   * @param {unknown} failure
   * @param {() => void} retry
   */
  #showFailure(failure, retry) {
    if (failure instanceof Superseded) return;
    const words =
      failure instanceof Cancelled ? "stopped" : failure instanceof EngineFailure ? failure.words : "engine-failed";
    this.#status.tell(say(words), retry);
    this.#status.element.scrollIntoView({ block: "nearest" });
    if (this.#pane.dataset.state === "busy") this.#setState("stale");
  }

  /** @param {Message[]} messages */
  #markRows(messages = this.#messages) {
    this.#messages = messages;
    this.#form.classList?.table.mark(messages);
  }

  /** Reads the class list into its table, unless nothing has changed that bears on it. */
  async #survey() {
    const control = this.#form.classList;
    const order = this.job.hasClassList && !this.job.isOverruled("roster") ? this.job.surveyOrder() : null;
    if (!control || isSameOrder(order, this.#surveyed)) return;
    this.#surveyed = order;
    try {
      /** @type {Reply<Survey> | null} */
      const reply = order && (await this.#engine.ask({ for: "survey" }, order));
      if (this.#surveyed !== order) return;
      control.showSurvey(reply && !reply.refused ? reply.done : NO_SURVEY);
      this.#markRows();
    } catch {
      // The preview has failed in the same way, and offers to try again.
      if (this.#surveyed === order) this.#surveyed = null;
    }
  }

  /**
   * Saves a file, once the form as it stands has a preview and its warnings have been seen.
   * @param {Ask} ask
   */
  async #fetch(ask) {
    const seen = this.#seenWarnings;
    let [pending, preview] = [this.#pending, await this.#pending];
    while (pending !== this.#pending) [pending, preview] = [this.#pending, await this.#pending];
    if (this.#closing.signal.aborted) return;
    if (!preview || warningsOf(preview).some(({ text }) => !seen.has(text))) return this.#finish.pointAtAlerts();

    this.#status.work(say("writing"), () => this.#engine.cancel());
    try {
      const reply = await this.#ask(ask, "writing");
      if (reply.refused) return this.#showRefusal(reply.refused);
      const [{ name, bytes }] = reply.files;
      saveFile(name, bytes);
      if (this.#pane.dataset.state !== "busy") this.#status.clear();
      this.#finish.tellOutcome(say("downloaded", { file: name }));
    } catch (failure) {
      this.#showFailure(failure, () => this.#fetch(ask));
    }
  }
}

/**
 * Files are never changed in place, so the same bytes are the same object.
 * @param {Order | null} one
 * @param {Order | null} other
 */
function isSameOrder(one, other) {
  if (!one || !other) return one === other;
  const hasSameFiles =
    one.files.length === other.files.length &&
    one.files.every(({ bytes }, index) => bytes === other.files[index].bytes);
  return hasSameFiles && JSON.stringify(one.form) === JSON.stringify(other.form);
}
