// The field for the number of cards, which corrects what is out of range, and says so.
/* global byId, say, setUsable */
/* exported bringIntoRange, cardCountField */

/**
 * The whole number within the input's limits that is nearest to what it holds.
 * @param {HTMLInputElement} input
 * @param {number} fallback for an input that holds no number at all
 */
function nearestInRange({ valueAsNumber, min, max }, fallback) {
  if (Number.isNaN(valueAsNumber)) return fallback;
  return Math.min(Math.max(Math.round(valueAsNumber), Number(min)), Number(max));
}

/**
 * Makes the input hold a whole number within its limits, and notes any correction beside it.
 * @param {HTMLInputElement} input
 * @param {number} fallback for an input that holds no number at all
 */
function bringIntoRange(input, fallback) {
  const typed = input.valueAsNumber;
  const number = nearestInRange(input, fallback);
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
  function setCount(number) {
    count = number;
    for (const { button, step } of steppers) setUsable(button, allows(count + step));
  }

  /** @param {number} number */
  function choose(number) {
    if (number === count || !allows(number)) return;
    setCount(number);
    onChange();
  }

  // Cards are dealt while their number is typed. `change` comes only with the next tap, and a deal
  // then would take that tap's card from under it.
  input.addEventListener("input", () => choose(nearestInRange(input, count)));
  input.addEventListener("change", () => choose(bringIntoRange(input, count)));
  for (const { button, step } of steppers) {
    button.addEventListener("click", () => {
      choose(count + step);
      input.value = String(count);
    });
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
      Object.assign(input, { min: least, max: most, value: usual, disabled: locked });
      byId("count-range").textContent = locked
        ? say("site-locked")
        : say("site-range", { least, most });
      setCount(usual);
    },
  };
}

// A note floats over the page, so it goes as soon as the player moves on.
for (const event of ["pointerdown", "keydown"]) {
  const clearNotes = () =>
    document.querySelectorAll(".note").forEach((note) => note.replaceChildren());
  document.addEventListener(event, clearNotes, true);
}
