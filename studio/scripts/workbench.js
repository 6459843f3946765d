// The screen of one job. Each change asks the engine for a preview, and only the newest is ever shown.
import { tell } from "./dialog.js";
import { button, make } from "./dom.js";
import { Downloads } from "./downloads.js";
import { Superseded, wordsFor } from "./engine/failure.js";
import { Finish, warningsOf } from "./finish.js";
import { Form } from "./form/form.js";
import { Surveyor } from "./form/surveyor.js";
import { hashOf, privateOf } from "./model/link.js";
import { showCommandLine, showLink } from "./sharing.js";
import { Status } from "./status.js";
import { Viewer } from "./viewer.js";
import { say, settingWords, tileWords } from "./words.js";

/** @import { Ask, Message, Preview, Reply } from "./types.js" */
/** @import { Engine } from "./engine/engine.js" */
/** @import { Job } from "./model/job.js" */
/** @typedef {NonNullable<ReturnType<Viewer["placeInClass"]>>} PlaceInClass */

/** On the way to "3mm", "3" is wrong. An error waits this long for the next key. */
const TYPING_MILLISECONDS = 600;
/** Browsers limit how often the address may change. */
const ADDRESS_MILLISECONDS = 300;

export class Workbench {
  #engine;
  #form;
  #viewer;
  #status = new Status();
  #pane;
  #closing = new AbortController();
  /** Counts the requests for a preview, so that a reply can tell whether it is the newest. */
  #turn = 0;
  /** Gives the preview of the form as it stands, or null if it has none. @type {Promise<Preview | null>} */
  #pending = Promise.resolve(null);
  /** @type {Message[]} */
  #messages = [];
  /** The last that could be made. @type {Preview | null} */
  #shown = null;
  /** Whether the last request was stopped or failed, so that the same may work next time. */
  #hasFailed = false;
  #surveyor;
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
    this.#surveyor = new Surveyor(job, engine);
    this.#form = new Form(job);
    this.#viewer = new Viewer(job.command, () => this.refresh());
    const downloads = new Downloads(this);
    /** @type {Finish} */
    this.finish = new Finish(this.#form, {
      save: (ask) => downloads.save(ask),
      showLink: () => showLink(job, this.#shown, isServed),
      showCommandLine: () => this.reviewedPreview().then((preview) => preview && showCommandLine(preview)),
    });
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
      this.finish.element,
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
      this.finish.tellOutcome("");
      this.refresh(this.#viewer.placeInClass());
      this.#form.update();
      this.#recordAddress();
    });
  }

  /** A reload takes its settings from the address, so an older one must not stay there meanwhile. */
  #recordAddress() {
    const bare = `#${this.job.tile.id}`;
    if (location.hash !== bare || history.state) history.replaceState(null, "", bare);
    clearTimeout(this.#addressTimer);
    const record = () => location.hash === bare && history.replaceState(privateOf(this.job), "", hashOf(this.job));
    this.#addressTimer = window.setTimeout(record, ADDRESS_MILLISECONDS);
  }

  /** @param {PlaceInClass | null} [place] A sheet to show before the rest of its class is made. */
  refresh(place = null) {
    this.#survey();
    this.#pending = this.#preview(++this.#turn, place);
  }

  /**
   * @param {number} turn
   * @param {PlaceInClass} place
   */
  async #glimpse(turn, place) {
    /** @type {Reply<Preview>} */
    const reply = await this.ask({ for: "glimpse", ...place }, "working");
    if (reply.refused) return;
    const page = await this.#viewer.prepare(reply.done, reply.files);
    if (turn !== this.#turn) return page.discard();
    page.showAlone();
    this.#status.clear();
    // The whole class would stand in the way of the next key's glimpse.
    await this.#pauseInTyping();
  }

  #pauseInTyping() {
    return new Promise((resolve) => setTimeout(resolve, this.#lastKey + TYPING_MILLISECONDS - performance.now()));
  }

  /**
   * @param {number} turn
   * @param {PlaceInClass | null} place
   */
  async #preview(turn, place) {
    const lacking = this.job.lacking();
    if (lacking) return this.#invite(lacking);
    this.#setState("busy");
    this.#hasFailed = false;
    try {
      if (place) await this.#glimpse(turn, place);
      if (turn !== this.#turn) return null;
      /** @type {Reply<Preview>} */
      const reply = await this.ask({ for: "preview", ...this.#viewer.wanted }, "working");
      if (reply.refused) {
        await this.#pauseInTyping();
        if (turn === this.#turn) this.#showRefusal(reply.refused);
        return null;
      }
      const page = await this.#viewer.prepare(reply.done, reply.files);
      if (turn !== this.#turn) {
        page.discard();
        return null;
      }
      page.showWithTools();
      this.#showPreview(reply.done);
      return reply.done;
    } catch (failure) {
      if (turn !== this.#turn || failure instanceof Superseded) return null;
      this.#hasFailed = true;
      this.#setState("stale");
      this.showFailure(failure, () => this.refresh());
      return null;
    }
  }

  /**
   * @template T
   * @param {Ask} ask
   * @param {string} words What the page says while the engine works on it.
   * @returns {Promise<Reply<T>>}
   */
  ask(ask, words) {
    this.#status.work(say(words), () => this.#engine.cancel());
    return this.#engine.ask(ask, this.job.submission(), (stage, done, total) => {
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
    this.finish.showRefusal([], null);
    this.#status.clear();
    this.#setState("empty");
    return null;
  }

  /** @param {Preview} preview */
  #showPreview(preview) {
    this.#status.clear();
    this.#form.showError(null);
    this.#form.update(preview);
    this.finish.show(preview);
    this.#markRows(preview.messages);
    this.#shown = preview;
    this.#setState("ready");
    this.onPreview();
  }

  /** The last good page stays. @param {Message[]} messages */
  #showRefusal(messages) {
    this.finish.showRefusal(messages, this.#form.showError(messages[0]));
    this.#markRows(messages);
    this.#status.clear();
    if (this.#viewer.hasPage) this.#status.tell(say("stale"));
    else this.#viewer.clear(say("no-preview"));
    this.#setState("stale");
  }

  /**
   * @param {unknown} failure
   * @param {() => void} retry
   */
  showFailure(failure, retry) {
    this.#status.tell(say(wordsFor(failure)), retry);
    this.#status.element.scrollIntoView({ block: "nearest" });
  }

  /** Whether the screen is still open, and waits for no preview. */
  get isAtRest() {
    return !this.#closing.signal.aborted && this.#pane.dataset.state !== "busy";
  }

  /** Takes away the progress of a download. */
  endWork() {
    if (this.#pane.dataset.state === "ready") this.#status.clear();
  }

  /** @param {Message[]} messages */
  #markRows(messages = this.#messages) {
    this.#messages = messages;
    this.#form.classList?.table.mark(messages);
  }

  async #survey() {
    const control = this.#form.classList;
    const survey = control && (await this.#surveyor.survey());
    if (!control || !survey) return;
    control.showSurvey(survey);
    this.#form.update();
    this.#markRows();
  }

  /** The preview of the form as it stands. If it has an error or a warning that is new, that is shown instead. */
  async reviewedPreview() {
    const seen = new Set(this.#shown ? warningsOf(this.#shown).map(({ text }) => text) : []);
    if (this.#hasFailed) this.refresh();
    let awaited;
    let preview;
    do {
      awaited = this.#pending;
      preview = await awaited;
    } while (awaited !== this.#pending);
    if (preview && warningsOf(preview).every(({ text }) => seen.has(text))) return preview;
    if (!this.#hasFailed) this.finish.pointAtAlerts();
    return null;
  }
}
