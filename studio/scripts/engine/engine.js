// The queue of requests. One runs at a time, and of each kind only the newest is answered.
import { Cancelled, EngineFailure, Superseded } from "./failure.js";
import { readPacket, writePacket } from "./packet.js";

/** @import { Ask, Link, OnProgress, Submission, Reply } from "../types.js" */

/**
 * @typedef {object} Request
 * @property {Ask} ask
 * @property {Submission} submission
 * @property {(stage: "starting" | "running", done: number, total: number) => void} onProgress
 * @property {(reply: Reply<any>) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

/** Stopping the engine costs time, so a request that is no longer wanted may still run for this long. */
const PATIENCE_MILLISECONDS = 600;
/** The engine's limit for a request. A server hangs up on a larger one, and so cannot say why. */
const MOST_BYTES = 128 << 20;

/** @param {Ask} ask */
function kindOf(ask) {
  return ask.for === "glimpse" ? "preview" : ask.for;
}

export class Engine {
  #link;
  /** @type {Request[]} */
  #waiting = [];
  /** @type {{ request: Request, since: number, stop: AbortController } | null} */
  #running = null;
  #isDraining = false;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
  }

  /** Loads the engine before it is needed. A failure shows when it is. */
  warmUp() {
    return this.#link.ready(() => {}).catch(() => {});
  }

  /**
   * Fails with one of the errors of failure.js. Every download is answered, since each is another file.
   * @template T
   * @param {Ask} ask
   * @param {Submission} submission
   * @param {Request["onProgress"]} [onProgress]
   * @returns {Promise<Reply<T>>}
   */
  ask(ask, submission, onProgress = () => {}) {
    const isReplaced = (/** @type {Request} */ older) => ask.for !== "download" && kindOf(older.ask) === kindOf(ask);
    this.#drop(isReplaced, new Superseded(), PATIENCE_MILLISECONDS);
    return new Promise((resolve, reject) => {
      this.#waiting.push({ ask, submission, onProgress, resolve, reject });
      this.#drain();
    });
  }

  /** Stops all work at once. */
  cancel() {
    this.#drop(() => true, new Cancelled(), 0);
  }

  /** Gives up the previews, for a page that has moved on. Downloads are finished. */
  abandon() {
    this.#drop(({ ask }) => ["preview", "survey"].includes(kindOf(ask)), new Superseded(), PATIENCE_MILLISECONDS);
  }

  /**
   * @param {(request: Request) => boolean} isUnwanted
   * @param {Error} reason
   * @param {number} patience
   */
  #drop(isUnwanted, reason, patience) {
    this.#waiting.filter(isUnwanted).forEach((request) => request.reject(reason));
    this.#waiting = this.#waiting.filter((request) => !isUnwanted(request));
    const running = this.#running;
    if (running && isUnwanted(running.request)) {
      running.request.reject(reason);
      running.request.onProgress = () => {};
      const stop = () => this.#running === running && running.stop.abort(reason);
      setTimeout(stop, running.since + patience - performance.now());
    }
  }

  async #drain() {
    if (this.#isDraining) return;
    this.#isDraining = true;
    while (this.#waiting.length > 0) {
      try {
        await this.#link.ready((done, total) =>
          this.#waiting.forEach((next) => next.onProgress("starting", done, total)),
        );
      } catch (failure) {
        this.#waiting.splice(0).forEach((request) => request.reject(failure));
      }
      const request = this.#waiting.shift();
      if (request) await this.#run(request);
    }
    this.#isDraining = false;
  }

  /** @param {Request} request */
  async #run(request) {
    const stop = new AbortController();
    this.#running = { request, since: performance.now(), stop };
    /** @type {OnProgress} */
    const onProgress = (done, total) => request.onProgress("running", done, total);
    try {
      onProgress(0, 0);
      const packet = writePacket({ ask: request.ask, form: request.submission.form }, request.submission.files);
      if (packet.length > MOST_BYTES) throw new EngineFailure("too-much");
      request.resolve(readPacket(await this.#link.send(packet, onProgress, stop.signal)));
    } catch (cause) {
      request.reject(cause instanceof EngineFailure ? cause : new EngineFailure("engine-failed", cause));
    }
    this.#running = null;
  }
}
