// The ways in which a request can end without a reply.

/** The engine could not answer. */
export class EngineFailure extends Error {
  /**
   * @param {"engine-failed" | "engine-unreachable" | "engine-not-loaded"} words What the page says of it.
   * @param {unknown} [cause]
   */
  constructor(words, cause) {
    super(words, { cause });
    this.words = words;
  }
}

/** A newer request has taken its place. */
export class Superseded extends Error {}

/** The user has stopped it. */
export class Cancelled extends Error {}
