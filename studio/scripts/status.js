// The notice over the preview: how far long work has come, or why there is no new page.
import { button, fill, make } from "./dom.js";
import { say } from "./words.js";

/** Shorter work shows no progress, which would only flicker. */
const PATIENCE_MILLISECONDS = 400;

export class Status {
  #text = make("span", { role: "status", id: "status-text" });
  #bar = make("progress", { "aria-labelledby": "status-text" });
  #action = make("span");
  #timer = 0;
  #isWorking = false;
  element = make("div", { class: "status quiet" }, this.#text, this.#bar, this.#action);

  /**
   * @param {string} text
   * @param {() => void} cancel
   */
  work(text, cancel) {
    // One change after another is one wait.
    if (this.#isWorking) return;
    this.clear();
    this.#isWorking = true;
    this.advance(text, 0, 0);
    this.#timer = window.setTimeout(
      () => this.#show(this.#bar.title, button(say("cancel"), cancel)),
      PATIENCE_MILLISECONDS,
    );
  }

  /**
   * @param {string} text
   * @param {number} done
   * @param {number} total Zero if it is not known.
   */
  advance(text, done, total) {
    this.#bar.title = text;
    if (this.#isWorking && this.#text.textContent && this.#text.textContent !== text) this.#text.textContent = text;
    if (total > 1) this.#bar.value = done / total;
    else this.#bar.removeAttribute("value");
  }

  /**
   * @param {string} text
   * @param {() => void} [retry]
   */
  tell(text, retry) {
    this.clear();
    this.#show(text, retry && button(say("retry"), retry));
  }

  clear() {
    clearTimeout(this.#timer);
    this.#isWorking = false;
    this.#text.textContent = "";
    this.#bar.hidden = true;
    // The focus must not be lost with its button.
    if (this.#action.contains(document.activeElement)) this.element.parentElement?.querySelector("div")?.focus();
    fill(this.#action);
    this.element.classList.add("quiet");
  }

  /**
   * @param {string} text
   * @param {Node | undefined} action
   */
  #show(text, action) {
    this.#text.textContent = text;
    this.#bar.hidden = !this.#isWorking;
    fill(this.#action, action);
    this.element.classList.remove("quiet");
  }
}
