// A button deals a new card, or brings another button under the finger. So the second half of a
// double tap would answer what nobody has seen, and is dropped.
{
  /** A child's double tap is slow, but nobody reads a new card in this time. */
  const DOUBLE_TAP_MS = 450;
  /** How far a finger strays between the two. */
  const DOUBLE_TAP_PX = 32;

  /** @type { { button: Element, time: number, x: number, y: number } | undefined } */
  let first;

  /** @param {Event} event */
  const buttonOf = ({ target }) =>
    target instanceof Element ? target.closest(".actions button") : null;

  /** @param {MouseEvent} tap */
  const isSecondHalf = (tap) => {
    if (!first || tap.timeStamp - first.time > DOUBLE_TAP_MS) return false;
    if (buttonOf(tap) === first.button) return !first.button.hasAttribute("data-repeats");
    return Math.hypot(tap.clientX - first.x, tap.clientY - first.y) <= DOUBLE_TAP_PX;
  };

  /** @param {MouseEvent} tap */
  const screenTap = (tap) => {
    // The keyboard and screen readers click without a count.
    if (tap.detail === 0) return;
    if (isSecondHalf(tap)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else {
      const button = buttonOf(tap);
      first = button ? { button, time: tap.timeStamp, x: tap.clientX, y: tap.clientY } : undefined;
    }
  };

  document.addEventListener("click", screenTap, true);
  // Enter presses again and again while it is held, wherever the focus has gone meanwhile.
  document.addEventListener("keydown", (event) => {
    const repeats = buttonOf(event)?.hasAttribute("data-repeats");
    if (event.repeat && event.key === "Enter" && !repeats) event.preventDefault();
  });
}
