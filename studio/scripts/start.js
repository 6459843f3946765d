// The start screen: pictures of what can be made.
import { confirmFirst } from "./dialog.js";
import { button, make } from "./dom.js";
import { pickButton } from "./form/picking.js";
import { forgetEverything } from "./model/storage.js";
import { language, say, settingWords, tileWords } from "./words.js";

/** @import { Tile } from "./types.js" */
/** @import { Receiver } from "./form/picking.js" */

const PICTURED_GROUPS = ["cards", "class", "puzzles"];

/**
 * @param {Tile[]} tiles
 * @param {boolean} isServed
 * @param {Receiver} openJobFile
 */
export function startScreen(tiles, isServed, openJobFile) {
  const listOf = (/** @type {string} */ name) =>
    make("ul", {}, ...tiles.filter(({ group }) => group === name).map(tileElement));
  const groups = PICTURED_GROUPS.map((name) =>
    make(
      "section",
      { class: "group" },
      make("h2", {}, say(`group-${name}`)),
      make("p", {}, say(`group-${name}-about`)),
      listOf(name),
    ),
  );
  const open = make(
    "div",
    { class: "panel" },
    make("h3", {}, say("open")),
    make("p", {}, say("open-about")),
    pickButton(say("open-choose"), { multiple: true }, openJobFile),
  );
  const forget = () =>
    confirmFirst(say("forget-all"), say("forget-all-ask"), () => forgetEverything().then(() => location.reload()));
  return make(
    "main",
    { class: "start" },
    make("div", { class: "welcome" }, make("h1", { tabindex: -1 }, say("headline")), make("p", {}, say("lead"))),
    ...groups,
    make(
      "section",
      { class: "group plain" },
      make("h2", {}, say("group-tools")),
      make("div", { class: "panels" }, sheetIdPanel(), open),
      listOf("tools"),
    ),
    make(
      "div",
      { class: "small-print" },
      make("p", {}, say(isServed ? "private-served" : "private-static")),
      button(say("forget-all"), forget, { class: "quiet" }),
      !isServed && make("a", { href: "licences.txt" }, say("licences")),
    ),
  );
}

/** @param {Tile} tile */
function tileElement({ id, pictures = [] }) {
  const { name, about } = tileWords(id);
  const areCards = pictures[0]?.job.layout === "single";
  const display = pictures.length > 0 && make("span", { class: `display ${areCards ? "hand" : "pile"}` });
  const image = (/** @type {number} */ index) =>
    make("img", { src: `pictures/${language}/${id}-${index}.png`, alt: "" });
  if (display) onceInView(display, () => display.append(...[...pictures.keys()].map(image)));
  return make(
    "li",
    {},
    make("a", { href: `#${id}`, class: "tile" }, display, make("b", {}, name), make("span", {}, about)),
  );
}

/**
 * A browser's own lazy loading looks so far ahead that all pictures would compete with the engine.
 * @param {Element} element
 * @param {() => void} act
 */
function onceInView(element, act) {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    act();
  });
  observer.observe(element);
}

function sheetIdPanel() {
  const placeholder = say("for-example", { example: settingWords("worksheet", "id").example ?? "" });
  const input = make("input", {
    type: "text",
    id: "sheet-id",
    placeholder,
    autocomplete: "off",
    spellcheck: "false",
  });
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    location.hash = `sheet-again?${new URLSearchParams({ id: input.value.trim() })}`;
  };
  return make(
    "form",
    { class: "panel", submit },
    make("h3", {}, say("again")),
    make("p", {}, make("label", { for: input.id }, say("again-about"))),
    make("div", { class: "row" }, input, make("button", {}, say("again-go"))),
  );
}
