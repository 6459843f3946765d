// The ways in which a request can end without a reply.

/** The engine could not answer. */
export class EngineFailure extends Error {
  /**
   * @param {"engine-failed" | "engine-unreachable" | "engine-not-loaded" | "too-much"} words What the page says of it.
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

/** The key of what the page says of it. @param {unknown} failure */
export function wordsFor(failure) {
  if (failure instanceof Cancelled) return "stopped";
  return failure instanceof EngineFailure ? failure.words : "engine-failed";
}
