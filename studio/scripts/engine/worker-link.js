// The engine as WebAssembly in a worker. To stop a job, or after a failure, the worker is replaced.
import { EngineFailure } from "./failure.js";

/** @import { Link, OnProgress } from "../types.js" */

/** @implements {Link} */
export class WorkerLink {
  /** The compiled modules and the usual fonts. @type {Promise<unknown> | null} */
  #parts = null;
  /** @type {Promise<Worker> | null} */
  #worker = null;
  /** @type {OnProgress} */
  #onLoading = () => {};

  /** @param {OnProgress} onProgress */
  async ready(onProgress) {
    this.#onLoading = onProgress;
    await this.#started();
  }

  /** @type {Link["send"]} */
  async send(packet, onProgress, stop) {
    const worker = await this.#started();
    stop.throwIfAborted();
    worker.postMessage({ request: packet }, [packet.buffer]);
    const stopped = new Promise((_, reject) => stop.addEventListener("abort", () => reject(stop.reason)));
    try {
      return await Promise.race([replyOf(worker, onProgress), stopped]);
    } catch (reason) {
      worker.terminate();
      this.#worker = null;
      throw reason;
    }
  }

  #started() {
    this.#parts ??= loadParts((done, total) => this.#onLoading(done, total));
    this.#worker ??= this.#parts.then(startWorker).catch((cause) => {
      this.#parts = this.#worker = null;
      throw new EngineFailure("engine-not-loaded", cause);
    });
    return this.#worker;
  }
}

/** @param {OnProgress} onProgress */
function loadParts(onProgress) {
  const loader = new Worker("workers/loader.js", { type: "module" });
  return replyOf(loader, onProgress).finally(() => loader.terminate());
}

/** @param {unknown} parts */
async function startWorker(parts) {
  const worker = new Worker("workers/engine.js", { type: "module" });
  worker.postMessage({ parts });
  await replyOf(worker, () => {});
  return worker;
}

/**
 * @param {Worker} worker
 * @param {OnProgress} onProgress
 * @returns {Promise<any>}
 */
function replyOf(worker, onProgress) {
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => reject(new EngineFailure("engine-failed", event.message));
    worker.onmessageerror = () => reject(new EngineFailure("engine-failed"));
    worker.onmessage = ({ data }) => {
      if (data.progress) onProgress(data.progress[0], data.progress[1]);
      else if (data.failure) reject(new EngineFailure(data.failure, data.cause));
      else resolve(data.reply);
    };
  });
}
