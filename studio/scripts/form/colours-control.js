// A picker for each colour, and the same list as text, where a brand's own values can be typed.
import { button, changeTest, fill, make, offer } from "../dom.js";
import { cssColour, readColours, writeColours } from "../model/colours.js";
import { say, settingWords } from "../words.js";
import { grouped, showText } from "./frame.js";

/** @import { ColourEntry } from "../model/colours.js" */

/** What a new picker begins with: for the cards in turn, and for the parts that are offered. */
const FIRST_COLOURS = ["#1c4b86", "#b8860b", "#1d6444", "#9e1b28", "#5d2f7c"];
/** @type {Record<string, string>} */
const PARTS = { panel: "#ffffff", stripe: "#e6edf7", back: "#1c4b86", box: "#1c4b86", ornament: "#ffffff" };

/** A picker takes only hex. @param {string} colour */
function asHex(colour) {
  const context = /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d"));
  context.fillStyle = cssColour(colour);
  return context.fillStyle.startsWith("#") ? context.fillStyle : "#000000";
}

/** @type {import("./plain-controls.js").ControlMaker} */
export function coloursControl(job, { key }) {
  const entries = () => readColours(job.text(key));
  const set = (/** @type {ColourEntry[]} */ changed) => job.set(key, writeColours(changed) || undefined);
  const swatches = make("ul", { class: "chips swatches" });
  const pickers = () => [...swatches.querySelectorAll("input")];
  const hasChanged = changeTest();

  /** @param {string} part */
  const add = (part) => {
    const earlier = entries();
    const cards = earlier.filter((entry) => !entry.part).length;
    set([...earlier, { part, colour: PARTS[part] ?? FIRST_COLOURS[cards % FIRST_COLOURS.length] }]);
    pickers().at(-1)?.focus();
  };
  const addButton = button(say("colours-add"), () => add(""));
  const parts = make("select", { "aria-label": say("colours-part"), change: () => add(parts.value) });
  const text = make("input", {
    type: "text",
    autocomplete: "off",
    spellcheck: "false",
    placeholder: say("for-example", { example: settingWords(job.command, key).example ?? "" }),
    "aria-label": say("colours-text"),
    "aria-describedby": `help-${key} error-${key}`,
    input: () => job.set(key, text.value),
  });

  /**
   * @param {ColourEntry} entry
   * @param {number} index
   * @param {ColourEntry[]} all
   */
  const swatch = ({ part }, index, all) => {
    const number = all.slice(0, index + 1).filter((entry) => !entry.part).length;
    const name = Object.hasOwn(PARTS, part) ? say(`colours-${part}`) : part || say("colours-card", { number });
    const pick = () => set(entries().map((entry, at) => (at === index ? { part, colour: picker.value } : entry)));
    const picker = make("input", { type: "color", input: pick });
    const remove = () => {
      // The focus must not be lost with its button.
      addButton.focus();
      set(entries().filter((_, at) => at !== index));
    };
    const label = say("remove", { file: name });
    return make("li", {}, make("label", {}, picker, name), button("×", remove, { "aria-label": label }));
  };

  const update = () => {
    const all = entries();
    const names = all.map(({ part }) => part);
    // A picker that is open would close if it were made anew.
    if (hasChanged(names)) fill(swatches, ...all.map(swatch));
    pickers().forEach((picker, index) => showText(picker, asHex(all[index].colour)));
    const unused = Object.keys(PARTS).filter((part) => !names.includes(part));
    offer(parts, [["", say("colours-part")], ...unused.map(option)], "");
    parts.hidden = unused.length === 0;
    showText(text, job.text(key));
  };
  const adding = make("div", { class: "drop-row colour-adding" }, make("span", { class: "pick" }, addButton), parts);
  return { element: grouped(job, key, swatches, adding, text), update };
}

/**
 * @param {string} part
 * @returns {[string, string]}
 */
function option(part) {
  return [part, say(`colours-${part}`)];
}
