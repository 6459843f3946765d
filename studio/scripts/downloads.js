// Getting a job's files from the engine, once the form as it stands has a preview whose warnings have been seen.
import { openDialog, tell } from "./dialog.js";
import { saveFile } from "./dom.js";
import { wordsFor } from "./engine/failure.js";
import { messageElement } from "./messages.js";
import { say } from "./words.js";

/** @import { Ask } from "./types.js" */
/** @import { Workbench } from "./workbench.js" */

export class Downloads {
  #bench;
  /** A second click during a long download starts no other. @type {Set<string>} */
  #underWay = new Set();

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
  }

  /** @param {Ask} ask */
  async save(ask) {
    const name = JSON.stringify(ask);
    if (this.#underWay.has(name)) return;
    this.#underWay.add(name);
    if (await this.#bench.reviewedPreview()) await this.#fetch(ask);
    this.#underWay.delete(name);
  }

  /** The user may meanwhile change the form or leave it, and must still hear what came of this. @param {Ask} ask */
  async #fetch(ask) {
    const bench = this.#bench;
    try {
      const reply = await bench.ask(ask, "writing");
      bench.endWork();
      if (reply.refused) {
        openDialog(
          say("download-failed"),
          reply.refused.map((message) => messageElement(message, null)),
        );
        return;
      }
      const [{ name, bytes }] = reply.files;
      saveFile(name, bytes);
      bench.finish.tellOutcome(say("downloaded", { file: name }));
    } catch (failure) {
      if (bench.isAtRest) bench.showFailure(failure, () => this.save(ask));
      else if (wordsFor(failure) !== "stopped") tell(say(wordsFor(failure)));
    }
  }
}
