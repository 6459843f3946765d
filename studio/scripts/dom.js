// Making elements. Text only ever reaches the page as text.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * A function among the attributes listens to the event of its name; null and false leave one out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: Event) => void)>} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== false && child !== null && child !== undefined));
}

/**
 * @param {string} text
 * @param {() => void} act
 * @param {Record<string, string | boolean>} [attributes]
 */
export function button(text, act, attributes = {}) {
  return make("button", { type: "button", click: act, ...attributes }, text);
}

/**
 * Gives a list these options. It is left alone if it has them, since it may be open.
 * @param {HTMLSelectElement} select
 * @param {[value: string, text: string][]} options
 * @param {string} value
 */
export function offer(select, options, value) {
  const present = [...select.options].map((option) => [option.value, option.text]);
  if (JSON.stringify(present) !== JSON.stringify(options)) {
    select.replaceChildren(...options.map(([name, text]) => new Option(text, name)));
  }
  if (select.value !== value) select.value = value;
}

/**
 * A few choices side by side, of which one is taken.
 * @param {string} name
 * @param {[value: string, ...content: Child[]][]} options
 * @param {(value: string) => void} choose
 */
export function radios(name, options, choose) {
  const inputs = options.map(([value]) => make("input", { type: "radio", name, value, change: () => choose(value) }));
  const labels = options.map(([, ...content], index) => make("label", {}, inputs[index], ...content));
  /** @param {string} value */
  const show = (value) => inputs.forEach((input) => (input.checked = input.value === value));
  return { labels, show };
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function saveFile(name, bytes) {
  const address = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  make("a", { href: address, download: name }).click();
  // The browser may still be asking where to put it.
  setTimeout(() => URL.revokeObjectURL(address), 120_000);
}

/** Gives a test of whether a value differs from the one that it was given last, to rebuild only what has changed. */
export function changeTest() {
  let last = "";
  return (/** @type {unknown} */ value) => {
    const earlier = last;
    last = JSON.stringify(value);
    return last !== earlier;
  };
}
