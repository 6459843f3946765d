// Has the engine read the class list for its table, whenever something has changed that bears on it.

/** @import { Reply, Submission, Survey } from "../types.js" */
/** @import { Engine } from "../engine/engine.js" */
/** @import { Job } from "../model/job.js" */

/** @type {Survey} */
export const NO_SURVEY = { sheets: [], columns: [], rows: [] };

export class Surveyor {
  #job;
  #engine;
  /** @type {Submission | null} */
  #last = null;

  /**
   * @param {Job} job
   * @param {Engine} engine
   */
  constructor(job, engine) {
    this.#job = job;
    this.#engine = engine;
  }

  /** Gives null if there is nothing new to show. */
  async survey() {
    const job = this.#job;
    const submission = job.hasClassList && !job.overruledBy("roster") ? job.surveySubmission() : null;
    if (isSame(submission, this.#last)) return null;
    this.#last = submission;
    try {
      /** @type {Reply<Survey> | null} */
      const reply = submission && (await this.#engine.ask({ for: "survey" }, submission));
      if (this.#last !== submission) return null;
      return reply && !reply.refused ? reply.done : NO_SURVEY;
    } catch {
      // The preview has failed in the same way, and offers to try again.
      if (this.#last === submission) this.#last = null;
      return null;
    }
  }
}

/**
 * Files are never changed in place, so the same bytes are the same object.
 * @param {Submission | null} one
 * @param {Submission | null} other
 */
function isSame(one, other) {
  if (!one || !other) return one === other;
  const hasSameFiles =
    one.files.length === other.files.length &&
    one.files.every(({ bytes }, index) => bytes === other.files[index].bytes);
  return hasSameFiles && JSON.stringify(one.form) === JSON.stringify(other.form);
}
