// The setting `kinds`, such as `mystery-binary:10,flip-moves`.

/** @param {string} text */
function entriesOf(text) {
  const entries = text.split(/[,;]/).filter((entry) => entry.trim() !== "");
  return entries.map((entry) => entry.split(":").map((part) => part.trim()));
}

/**
 * By kind, in the text's order. They stay text, so that the engine can refuse one that is no number.
 * @param {string} text
 */
export function countsIn(text) {
  return new Map(entriesOf(text).map(([kind, count = "1"]) => [kind.toLowerCase(), count]));
}

/** @param {string} text */
export function areAllCounted(text) {
  return entriesOf(text).every((parts) => parts.length > 1);
}

/**
 * An empty count or 0 takes the kind out.
 * @param {string} text
 * @param {string} kind
 * @param {string} typed
 */
export function withCount(text, kind, typed) {
  const counts = countsIn(text).set(kind, typed.replace(/[,;:]/g, "").trim());
  const entries = [...counts].filter(([, count]) => !/^0*$/.test(count));
  return entries.map((entry) => entry.join(":")).join(",");
}
