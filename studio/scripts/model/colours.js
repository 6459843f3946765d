// The setting `colours` as a list: the colours that the cards take in turn, and those of single parts.

/** `part` is empty for a card's colour. @typedef {{ part: string, colour: string }} ColourEntry */

/**
 * @param {string} text
 * @returns {ColourEntry[]}
 */
export function readColours(text) {
  const words = text.match(/(?:[^,;\s(]|\([^)]*\)?)+/g) ?? [];
  return words.map((word) => {
    const [, part = "", colour] = /^(?:([^=(]*)=)?(.*)$/s.exec(word) ?? [];
    return { part: part.toLowerCase(), colour };
  });
}

/** @param {ColourEntry[]} entries */
export function writeColours(entries) {
  return entries.map(({ part, colour }) => (part ? `${part}=${colour}` : colour)).join(", ");
}

/**
 * Roughly how a colour looks, in a form that CSS reads. The preview shows how it prints.
 * @param {string} colour
 */
export function cssColour(colour) {
  const inks = /^cmyk\(/i.test(colour) && colour.match(/[\d.]+/g)?.map((share) => 1 - Number(share) / 100);
  if (inks && inks.length === 4) return `rgb(${inks.slice(0, 3).map((light) => Math.round(255 * light * inks[3]))})`;
  return /^[\da-f]{6}$/i.test(colour) ? `#${colour}` : colour;
}
