// Small windows above the page.
import { button, make } from "./dom.js";
import { say } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @param {string} title
 * @param {Child[]} content
 * @param {{ actions?: Child[], closing?: string }} [foot]
 */
export function openDialog(title, content, { actions = [], closing = say("close") } = {}) {
  const dialog = make(
    "dialog",
    { "aria-labelledby": "dialog-title", close: () => dialog.remove() },
    make("h2", { id: "dialog-title" }, title),
    ...content,
    make(
      "div",
      { class: "actions" },
      button(closing, () => dialog.close()),
      ...actions,
    ),
  );
  document.querySelector("dialog")?.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} text */
export function tell(text) {
  openDialog(say("studio"), [make("p", {}, text)]);
}

/**
 * Asks before something that cannot be undone.
 * @param {string} action
 * @param {string} question
 * @param {() => void} act
 */
export function confirmFirst(action, question, act) {
  const agree = () => {
    dialog.close();
    act();
  };
  const actions = [button(action, agree, { class: "primary" })];
  const dialog = openDialog(action, [make("p", {}, question)], { actions, closing: say("cancel") });
}

/**
 * A window with one text to copy.
 * @param {string} title
 * @param {string} text
 * @param {Child[]} explanation
 */
export function offerToCopy(title, text, explanation) {
  const box = make("textarea", { readonly: true, rows: 3, "aria-label": title, class: "code" }, text);
  const outcome = make("p", { role: "status", class: "help" });
  const copy = async () => {
    box.select();
    try {
      await navigator.clipboard.writeText(box.value);
      outcome.textContent = say("copied");
    } catch {
      outcome.textContent = say("copy-by-hand");
    }
  };
  openDialog(title, [...explanation, box, outcome], { actions: [button(say("copy"), copy, { class: "primary" })] });
  return box;
}
