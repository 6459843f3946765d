// What stands on the cards: numbers, letters, or the user's own words and pictures.
import { make, radios } from "../dom.js";
import { addItems, itemFiles, removeItemPicture, typeItems } from "../model/uploads.js";
import { say } from "../words.js";
import { fileChips, listSource } from "./file-controls.js";
import { grouped } from "./frame.js";
import { pickButton, PICTURES, takeDrops } from "./picking.js";

const LETTERS = "letters";

/** @type {import("./plain-controls.js").ControlMaker} */
export function itemsControl(job, { key }) {
  // Until a first word is typed, the cards keep their numbers.
  let wantsOwn = false;
  /** The user's list is kept while another kind is tried. @param {string} kind */
  const choose = (kind) => {
    wantsOwn = kind === "own";
    const { list } = itemFiles(job);
    job.set(key, { letters: LETTERS, own: list?.bytes.length ? list.name : undefined }[kind]);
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

  /** @param {string} path */
  const removePicture = (path) => {
    const picture = itemFiles(job).pictures.find(({ name }) => name === path);
    if (picture) removeItemPicture(job, picture);
  };
  const update = () => {
    const path = job.text(key);
    if (path !== "") wantsOwn = path.toLowerCase() !== LETTERS;
    kinds.show(wantsOwn ? "own" : path.toLowerCase() || "numbers");
    own.hidden = !wantsOwn;
    const { list, pictures } = itemFiles(job);
    source.show(wantsOwn ? path : "", list);
    chips.show(
      pictures.map(({ name }) => ({ path: name })),
      removePicture,
    );
  };
  return {
    element: takeDrops(grouped(job, key, make("div", { class: "segments" }, ...kinds.labels), own), receive),
    update,
  };
}
