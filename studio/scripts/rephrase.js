// Puts the engine's English messages into the user's language, and into the words of a form.
//
// A catalogue, such as ../messages/fr.json, maps English patterns to translations. A pattern has these placeholders,
// each of which its translation writes as {name}, or leaves out:
//
//   {name}    text that is copied, such as a pupil's name; it holds no mention of a setting
//   {#name}   a whole number
//   {@name}   one mention of a setting
//   {+kind}   a part that is itself rephrased, by the entries whose keys begin with "kind|"; {+kind2} is a second one
//
// A key without a kind is of the kind "message". Where several patterns fit, that with the most wording wins.

/**
 * @typedef {{ sign: string, name: string, after: string }} Placeholder `after` is the wording up to the next one.
 * @typedef {{ kind: string, opening: string, placeholders: Placeholder[] }} Pattern
 * @typedef {Pattern & { translation: string }} Entry
 */

const MENTION_START = "\u0001";
const MENTION_END = "\u0003";

// Real messages stay far below both. Past them, a text is left in English and the page stays quick.
const LONGEST_TEXT = 5000;
const MOST_TRIES = 1000;

/**
 * @param {string} key
 * @returns {Pattern}
 */
export function parsePattern(key) {
  const [prefix, kind] = /^([a-z]+)\|/.exec(key) ?? ["", "message"];
  const [opening, ...pieces] = key.slice(prefix.length).split(/\{([#@+]?)(\w+)\}/);
  const placeholders = [];
  for (let at = 0; at < pieces.length; at += 3) {
    placeholders.push({ sign: pieces[at], name: pieces[at + 1], after: pieces[at + 2] });
  }
  return { kind, opening, placeholders };
}

/**
 * The fixed text of a pattern, before, between and after its placeholders.
 * @param {Pattern} pattern
 */
export function wordingOf({ opening, placeholders }) {
  return [opening, ...placeholders.map(({ after }) => after)];
}

/**
 * The entries of each kind, in the order in which they are tried.
 * @param {Record<string, string>} entries
 */
function byKind(entries) {
  const length = (/** @type {Pattern} */ pattern) => wordingOf(pattern).join("").length;
  const copies = (/** @type {Pattern} */ pattern) => pattern.placeholders.filter(({ sign }) => !sign).length;
  const ranked = Object.keys(entries)
    .sort()
    .map((key) => ({ ...parsePattern(key), translation: entries[key] }))
    .sort((a, b) => length(b) - length(a) || copies(a) - copies(b));
  /** @type {Map<string, Entry[]>} */
  const kinds = new Map(ranked.map(({ kind }) => [kind, []]));
  for (const entry of ranked) kinds.get(entry.kind)?.push(entry);
  return kinds;
}

/**
 * @param {Record<string, string>} entries One language's catalogue.
 * @returns {(text: string) => string | null} Gives null where no entry matches the whole text.
 */
export function rephraser(entries) {
  const kinds = byKind(entries);
  let triesLeft = 0;

  /**
   * @param {string} kind
   * @param {string} text
   * @returns {string | null}
   */
  function rephrase(kind, text) {
    for (const { opening, placeholders, translation } of kinds.get(kind) ?? []) {
      if (!text.startsWith(opening) || !text.endsWith(placeholders.at(-1)?.after ?? "")) continue;
      const values = match(placeholders, text.slice(opening.length));
      if (values) return translation.replace(/\{(\w+)\}/g, (written, name) => values.get(name) ?? written);
    }
    return null;
  }

  /**
   * Shares out the whole of `text`. Each placeholder takes as little as it can.
   * @param {Placeholder[]} placeholders
   * @param {string} text
   * @returns {Map<string, string> | null}
   */
  function match([placeholder, ...later], text) {
    if (!placeholder) return text ? null : new Map();
    const { name, after } = placeholder;
    let end = text.indexOf(after, later.length > 0 ? 0 : text.length - after.length);
    for (; end >= 0 && triesLeft-- > 0; end = end < text.length ? text.indexOf(after, end + 1) : -1) {
      const value = valueOf(placeholder, text.slice(0, end));
      if (value === null) continue;
      const values = match(later, text.slice(end + after.length));
      if (values) return values.set(name, value);
    }
    return null;
  }

  /**
   * @param {Placeholder} placeholder
   * @param {string} text
   * @returns {string | null}
   */
  function valueOf({ sign, name }, text) {
    switch (sign) {
      case "+":
        return rephrase(name.replace(/\d+$/, ""), text);
      case "#":
        return /^\d+$/.test(text) ? text : null;
      case "@":
        return text.startsWith(MENTION_START) && text.indexOf(MENTION_END) === text.length - 1 ? text : null;
      default:
        return text.includes(MENTION_START) || text.includes(MENTION_END) ? null : text;
    }
  }

  return (text) => {
    triesLeft = MOST_TRIES;
    return text.length > LONGEST_TEXT ? null : rephrase("message", text);
  };
}
