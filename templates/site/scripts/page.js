// What every page needs: its elements, its data and its words.
/* exported byId, make, pageData, say, announce, setUsable, pickAtRandom */

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
function byId(id, kind) {
  /** @type {Element | null} */
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? Element))) throw new Error(`the page lacks #${id}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function make(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function pageData() {
  return JSON.parse(byId("data").textContent);
}

/**
 * A message from the page's templates, with its blanks filled in.
 * @param {string} id
 * @param {Record<string, string | number | bigint>} [values]
 */
function say(id, values = {}) {
  const template = document.querySelector(`template[data-word="${id}"]`);
  if (!(template instanceof HTMLTemplateElement)) {
    throw new Error(`the page lacks the message ${id}`);
  }
  return template.content.textContent.replace(/\{(\w+)\}/g, (blank, name) =>
    String(values[name] ?? blank),
  );
}

/**
 * Writes the status line, which screen readers read out.
 * @param {...(string | false)} sentences
 */
function announce(...sentences) {
  byId("status").textContent = sentences.filter(Boolean).join(" ");
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {Element} control
 * @param {boolean} usable
 */
function setUsable(control, usable) {
  control.setAttribute("aria-disabled", String(!usable));
}

/**
 * @template T
 * @param {T[]} choices
 */
function pickAtRandom(choices) {
  return choices[Math.floor(Math.random() * choices.length)];
}
