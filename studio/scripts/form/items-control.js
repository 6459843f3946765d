// What stands on the cards: numbers, letters, or the user's own words and pictures.
import { make, radios } from "../dom.js";
import { addItems, chooseOwnItems, itemFiles, LETTERS, removeItemPicture, typeItems } from "../model/items.js";
import { say } from "../words.js";
import { fileChips, listSource } from "./file-controls.js";
import { grouped } from "./frame.js";
import { pickButton, PICTURES, takeDrops } from "./picking.js";

/** @type {import("./plain-controls.js").ControlMaker} */
export function itemsControl(job, { key }) {
  /** The user's list is kept while another kind is tried. @param {string} kind */
  const choose = (kind) => {
    if (kind === "own") chooseOwnItems(job);
    else job.set(key, kind === LETTERS ? LETTERS : undefined);
  };
  /** @type {[string, string][]} */
  const options = ["numbers", LETTERS, "own"].map((kind) => [kind, say(`items-${kind}`)]);
  const kinds = radios(key, options, choose);

  /** @type {import("./picking.js").Receiver} */
  const receive = (files) => addItems(job, files);
  const source = listSource(
    { key, label: say("items-paste"), placeholder: say("items-paste"), type: (text) => typeItems(job, text), receive },
    pickButton(say("items-pictures"), { accept: PICTURES, multiple: true }, receive),
  );
  const chips = fileChips();
  const help = make("p", { class: "help" }, say("items-pictures-help"));
  const own = make("div", { class: "own-items" }, source.element, chips.element, help);

  const update = () => {
    const path = job.text(key);
    const isOwn = path !== "" && path.toLowerCase() !== LETTERS;
    kinds.show(isOwn ? "own" : path.toLowerCase() || "numbers");
    own.hidden = !isOwn;
    const { list, pictures } = itemFiles(job);
    source.show(isOwn ? path : "", list);
    chips.show(
      pictures.map(({ name, bytes }) => ({ path: name, picture: bytes })),
      (name) => removeItemPicture(job, name),
    );
  };
  return {
    element: takeDrops(grouped(job, key, make("div", { class: "segments" }, ...kinds.labels), own), receive),
    update,
  };
}
