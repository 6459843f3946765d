// Number inputs that correct what is out of range, and say so.
/* global byId, say, setUsable */
/* exported bringIntoRange, cardCountField */

/**
 * Makes the input hold a whole number within its limits, and notes any correction beside it.
 * @param {HTMLInputElement} input
 * @param {number} fallback for an input that holds no number at all
 */
function bringIntoRange(input, fallback) {
  const typed = input.valueAsNumber;
  const number = Number.isNaN(typed)
    ? fallback
    : Math.min(Math.max(Math.round(typed), Number(input.min)), Number(input.max));
  input.value = String(number);
  byId(`${input.id}-note`).textContent =
    number === typed
      ? ""
      : say("site-brought-into-range", { least: input.min, most: input.max, number });
  return number;
}

/**
 * The field for the number of cards, with its − and + buttons.
 * @param {() => void} onChange
 */
function cardCountField(onChange) {
  const input = byId("count", HTMLInputElement);
  const steppers = [...document.querySelectorAll(".stepper button")].map((button) => ({
    button,
    step: Number(button.getAttribute("data-step")),
  }));
  let count = 0;

  /** @param {number} number */
  const allows = (number) =>
    !input.disabled && number >= Number(input.min) && number <= Number(input.max);

  /** @param {number} number */
  function show(number) {
    count = number;
    input.value = String(count);
    for (const { button, step } of steppers) setUsable(button, allows(count + step));
  }

  /** @param {number} number */
  function choose(number) {
    if (number === count || !allows(number)) return;
    show(number);
    onChange();
  }

  input.addEventListener("change", () => choose(bringIntoRange(input, count)));
  for (const { button, step } of steppers) {
    button.addEventListener("click", () => choose(count + step));
  }

  return {
    get value() {
      return count;
    },
    /**
     * @param {number[]} range the fewest, usual and most cards
     * @param {boolean} [locked]
     */
    reset([least, usual, most], locked = false) {
      Object.assign(input, { min: least, max: most, disabled: locked });
      byId("count-range").textContent = locked
        ? say("site-locked")
        : say("site-range", { least, most });
      show(usual);
    },
  };
}

// A note floats over the page, so it goes as soon as the player moves on.
for (const event of ["pointerdown", "keydown"]) {
  const clearNotes = () =>
    document.querySelectorAll(".note").forEach((note) => note.replaceChildren());
  document.addEventListener(event, clearNotes, true);
}
