// The falling value of the flip game. Each doubling gets the same height, or the last moves would
// not show.
/* global byId, make */
/* exported powerOfTwo, showChart */

const FEWEST_MOVES_ACROSS = 8;
const MOST_DOTS = 60;

/**
 * Written out while it is short, and as a power after that.
 * @param {number} exponent
 */
function powerOfTwo(exponent) {
  return exponent < 10
    ? String(2 ** exponent)
    : make("span", "", "2", make("sup", "", String(exponent)));
}

/**
 * @param {number[]} values rounded, which is exact enough to draw
 * @param {number} cards
 */
function showChart(values, cards) {
  const span = Math.max(values.length - 1, FEWEST_MOVES_ACROSS);
  /** @param {number} move */
  const x = (move) => ((100 * move) / span).toFixed(2);
  /** @param {number} value 0 has no logarithm, and lies one step below 1 */
  const y = (value) =>
    (100 - (value ? (100 * (Math.log2(value) + 1)) / (cards + 1) : 0)).toFixed(2);

  const points = values.map((value, move) => `${x(move)} ${y(value)}`);
  const dotted = points.length > MOST_DOTS ? points.slice(-1) : points;
  byId("chart-line").setAttribute("d", `M${points.join("L")}`);
  byId("chart-area").setAttribute("d", `M0 100L${points.join("L")}V100z`);
  byId("chart-dots").setAttribute("d", dotted.map((point) => `M${point}h0`).join(""));

  /**
   * @param {"level" | "move"} axis
   * @param {string} percent
   * @param {Node | string} label
   */
  const tick = (axis, percent, label) => {
    const made = make("span", axis, make("span", "", label));
    made.style.setProperty("--at", `${percent}%`);
    return made;
  };
  const ticks = [tick("level", y(0), "0")];
  for (let exponent = cards; exponent > 0; exponent -= Math.ceil(cards / 4)) {
    ticks.push(tick("level", y(2 ** exponent), powerOfTwo(exponent)));
  }
  const stride =
    [1, 2, 5, 10, 20, 50, 100, 200].find((each) => span / each <= FEWEST_MOVES_ACROSS) ?? 500;
  for (let move = 0; move <= span; move += stride) ticks.push(tick("move", x(move), String(move)));
  byId("chart-ticks").replaceChildren(...ticks);
}
