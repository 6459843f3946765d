// Logos, fonts, template folders, and lists that are pasted or dropped.
import { button, changeTest, fill, make } from "../dom.js";
import { fileName, typedFile, typedText } from "../model/files.js";
import { addFiles } from "../model/placing.js";
import { say, settingWords } from "../words.js";
import { grouped, showText } from "./frame.js";
import { FONTS, pickButton, PICTURES, PROFILES, takeDrops } from "./picking.js";

/** @import { ControlMaker } from "./plain-controls.js" */
/** @import { StoredFile } from "../model/store.js" */
/** @import { Receiver } from "./picking.js" */

/** Named files, each with a button that removes it. */
export function fileChips() {
  const element = make("ul", { class: "chips" });
  const hasChanged = changeTest();
  /**
   * @param {{ path: string, isMissing?: boolean, picture?: Uint8Array<ArrayBuffer> }[]} files
   * @param {(path: string) => void} remove
   */
  const show = (files, remove) => {
    if (!hasChanged(files.map((file) => ({ ...file, picture: file.picture?.length })))) return;
    const chip = (/** @type {(typeof files)[number]} */ { path, isMissing, picture }) => {
      const file = fileName(path);
      const drop = () => {
        // The focus must not be lost with its button.
        /** @type {HTMLElement | null | undefined} */ (
          element.closest(".field")?.querySelector(".pick button")
        )?.focus();
        remove(path);
      };
      const name = make("span", {}, isMissing ? say("missing-file", { file }) : file);
      return make(
        "li",
        { class: isMissing && "missing" },
        picture && thumbnail(path, picture),
        name,
        button("×", drop, { "aria-label": say("remove", { file }) }),
      );
    };
    fill(element, ...files.map(chip));
  };
  return { element, show };
}

/**
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function thumbnail(path, bytes) {
  // Browsers tell every other kind of picture by its contents.
  const src = URL.createObjectURL(new Blob([bytes], { type: /\.svg$/i.test(path) ? "image/svg+xml" : "" }));
  const release = () => URL.revokeObjectURL(src);
  return make("img", { src, alt: "", load: release, error: release });
}

/** @param {Node[]} buttons */
function dropRow(...buttons) {
  return make("div", { class: "drop-row" }, ...buttons, make("span", { class: "or-drop" }, say("or-drop")));
}

/** @type {ControlMaker} */
export function fileControl(job, { key, kind }) {
  const multiple = kind === "files";
  /** @type {Receiver} */
  const receive = (files) => addFiles(job, key, files);
  const accept = { logo: PICTURES, back: PICTURES, profile: PROFILES }[key] ?? FONTS;
  const pick = pickButton(say(multiple ? "choose-files" : "choose-file"), { accept, multiple }, receive);
  const chips = fileChips();
  const files = () => job.storeOf(key).filesOf(key);
  /** @param {string} path */
  const remove = (path) => {
    const paths = job.values(key).filter((other) => other !== path);
    const others = files().filter(({ name }) => name !== path);
    job.storeOf(key).setFiles(key, paths, others);
  };
  const chip = (/** @type {string} */ path) => ({ path, isMissing: !files().some(({ name }) => name === path) });
  return {
    element: takeDrops(grouped(job, key, chips.element, dropRow(pick)), receive),
    update: () => chips.show(job.values(key).map(chip), remove),
  };
}

/** @type {ControlMaker} */
export function folderControl(job, { key }) {
  /** @type {Receiver} */
  const receive = (files) => {
    job.own.setFiles(key, files[0].name.split("/")[0], files);
    return [];
  };
  const chips = fileChips();
  const update = () => {
    const path = job.text(key);
    chips.show(path ? [{ path, isMissing: job.own.filesOf(key).length === 0 }] : [], () =>
      job.own.setFiles(key, undefined, []),
    );
  };
  return {
    element: grouped(job, key, chips.element, pickButton(say("choose-folder"), { webkitdirectory: true }, receive)),
    update,
  };
}

/**
 * A box to paste a list into, which gives way to a file if one is chosen.
 * @param {object} list
 * @param {string} list.key
 * @param {string} list.label
 * @param {string} list.placeholder
 * @param {boolean} [list.isProse] Its lines are sentences, and not the rows of a table.
 * @param {(text: string) => void} list.type An empty text also stands for a file that is removed.
 * @param {Receiver} list.receive
 * @param {Node[]} moreButtons
 */
export function listSource({ key, label, placeholder, isProse = false, type, receive }, ...moreButtons) {
  const box = make("textarea", {
    rows: isProse ? 6 : 4,
    wrap: isProse ? "soft" : "off",
    placeholder,
    spellcheck: "false",
    // Or the browser would itself keep the names for the next visit.
    autocomplete: "off",
    "aria-label": label,
    "aria-describedby": `error-${key}`,
    input: () => type(box.value),
  });
  const chips = fileChips();
  const element = make(
    "div",
    { class: "list-source" },
    box,
    chips.element,
    dropRow(pickButton(say("choose-file"), {}, receive), ...moreButtons),
  );
  /**
   * @param {string} path
   * @param {StoredFile | undefined} file
   */
  const show = (path, file) => {
    const isFile = path !== "" && !file?.isTyped;
    box.hidden = isFile;
    showText(box, typedText(file));
    chips.show(isFile ? [{ path, isMissing: !file }] : [], () => type(""));
  };
  return { element, show };
}

/** For a text that can be typed as well as chosen. @type {ControlMaker} */
export function textFileControl(job, { key }) {
  const isProse = key === "extra";
  const [name, placeholder] = isProse ? ["questions.md", say("extra-text")] : ["list.txt", say("list-text")];
  /** @type {Receiver} */
  const receive = (files) => addFiles(job, key, files);
  /** @param {string} text */
  const type = (text) => (text ? receive([typedFile(name, text)]) : job.own.setFiles(key, undefined, []));
  const { label } = settingWords(job.command, key);
  const source = listSource({ key, label, placeholder, isProse, type, receive });
  return {
    element: takeDrops(grouped(job, key, source.element), receive),
    update: () => source.show(job.text(key), job.own.filesOf(key)[0]),
  };
}
