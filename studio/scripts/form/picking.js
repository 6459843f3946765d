// Getting files from the user, through the browser's dialog or by a drop.
import { tell } from "../dialog.js";
import { button, make } from "../dom.js";
import { say } from "../words.js";

/** @import { Attachment } from "../types.js" */
/** Gives back the files for which it has no use. @typedef {(files: Attachment[]) => Attachment[] | Promise<Attachment[]>} Receiver */

/** The engine takes no larger file of any kind, and reading a film would freeze the page. */
const MOST_BYTES = 64 << 20;

export const PICTURES = ".png,.jpg,.jpeg,.svg";
export const PROFILES = ".icc,.icm";
export const FONTS = ".ttf,.otf,.ttc";

/**
 * @param {File[]} files
 * @param {Receiver} receive
 */
async function read(files, receive) {
  const attachments = [];
  for (const file of files) {
    const name = file.webkitRelativePath || file.name;
    // A folder may hold a whole repository.
    if (name.includes("/.")) continue;
    if (file.size > MOST_BYTES) return tell(say("too-large", { file: name }));
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return tell(say("unreadable", { file: name }));
    attachments.push({ name, bytes: new Uint8Array(bytes) });
  }
  const unused = attachments.length > 0 ? await receive(attachments) : [];
  if (unused.length > 0) tell(say("no-place", { file: unused.map(({ name }) => name).join(", ") }));
}

/**
 * @param {string} text
 * @param {{ accept?: string, multiple?: boolean, webkitdirectory?: boolean }} wanted
 * @param {Receiver} receive
 */
export function pickButton(text, wanted, receive) {
  const take = () => {
    const files = [...(input.files ?? [])];
    // Otherwise the same file could not be chosen again after it was mended.
    input.value = "";
    read(files, receive);
  };
  const input = make("input", { type: "file", hidden: true, ...wanted, change: take });
  return make(
    "span",
    { class: "pick" },
    button(text, () => input.click()),
    input,
  );
}

/**
 * The innermost element that takes drops gets the files.
 * @param {HTMLElement} element
 * @param {Receiver} receive
 */
export function takeDrops(element, receive) {
  /** @param {DragEvent} event */
  const claim = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  };
  element.addEventListener("dragover", (event) => claim(event) && element.classList.add("dropping"));
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", (event) => {
    element.classList.remove("dropping");
    if (claim(event)) read([...(event.dataTransfer?.files ?? [])], receive);
  });
  return element;
}
