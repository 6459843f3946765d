// The flip game. Values are BigInts, since 64 cards are past what a Number holds exactly.
/* global announce, byId, cardCountField, dealRow, pageData, pickAtRandom, powerOfTwo, say,
   setUsable, showChart, showRow, showTrace, turned */
export {};

const GAME = { width: 2, symbols: "01" };
/** Automatic play shares this time among the cards, so that long rows move faster. */
const AUTO_MS_PER_ROW = 5600;
const AUTO_SLOWEST_MS = 700;
/** For so long after automatic play has ended, a press was meant for Pause. */
const LATE_PAUSE_MS = 1200;
const SOLVED_KEY = "flipdeck-flip-solved";

/** @type {Record<string, (legal: number[]) => number>} */
const STRATEGIES = {
  random: pickAtRandom,
  leftmost: (legal) => legal[0],
  rightmost: (legal) => legal[legal.length - 1],
};

/** @type { { range: number[] } } */
const { range } = pageData();
const lastCard = byId("last-card", HTMLSelectElement);
const count = cardCountField(restart);

/** @type {HTMLElement[]} */
let cards = [];
/** @type {(Step & { value: bigint })[]} */
let steps = [];
let isSolvedOnce = withTabStorage((storage) => storage.getItem(SOLVED_KEY) !== null) ?? false;
/** The timer of automatic play, or 0. */
let auto = 0;
let autoEndedAt = -Infinity;

const now = () => steps[steps.length - 1];

/**
 * What is kept there outlasts a visit to another page. A browser that blocks cookies refuses it.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withTabStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

function legalCards() {
  const choosable = now().row.slice(0, lastCard.value === "never" ? -1 : undefined);
  return choosable.flatMap((side, index) => (side ? [index + 1] : []));
}

/**
 * @param {number[]} row
 * @param {number} card
 */
function addStep(row, card) {
  steps.push({ row, card, value: BigInt(`0b${row.join("")}`) });
}

function restart() {
  setAuto(false);
  const row = Array(count.value).fill(1);
  const worths = row.map((_, index) => powerOfTwo(row.length - 1 - index));
  cards = dealRow(byId("row"), worths, choose);
  steps = [];
  addStep(row, 0);
  byId("last-rule").textContent = say(`flip-last-${lastCard.value}`);
  show();
  if (legalCards().length) {
    announce(say("site-flip-start"), !isSolvedOnce && say("site-flip-locked", { most: range[2] }));
  } else {
    finish();
  }
}

/** @param {number} card */
function choose(card) {
  setAuto(false);
  if (legalCards().includes(card)) {
    move(card);
  } else if (legalCards().length) {
    announce(now().row[card - 1] ? say("flip-last-never") : say("site-face-up", { card }));
  }
}

/** @param {number} card */
function move(card) {
  addStep(turned(now().row, card, GAME.width), card);
  show();
  if (!legalCards().length) finish();
  // Automatic moves come faster than a screen reader speaks.
  else if (!auto) announce(say("site-flip-moved", { card }), sayValue());
}

function finish() {
  if (auto) autoEndedAt = performance.now();
  setAuto(false);
  const moves = steps.length - 1;
  announce(
    say(moves === 1 ? "trace-over-one" : "trace-over", { moves }),
    sayValue(),
    !isSolvedOnce && say("site-flip-unlocked", { most: range[2] }),
  );
  if (!isSolvedOnce) count.reset(range);
  isSolvedOnce = true;
  withTabStorage((storage) => storage.setItem(SOLVED_KEY, ""));
}

function undo() {
  if (steps.length === 1) return;
  setAuto(false);
  steps.pop();
  show();
  announce(say("site-flip-undone"), sayValue());
}

function toggleAuto() {
  const wasPlaying = auto !== 0;
  if (!legalCards().length && performance.now() - autoEndedAt > LATE_PAUSE_MS) restart();
  if (!legalCards().length) return;
  setAuto(!wasPlaying);
  announce(wasPlaying ? sayValue() : say("site-playing"));
}

/** @param {boolean} isOn */
function setAuto(isOn) {
  const step = () => move(STRATEGIES[byId("strategy", HTMLSelectElement).value](legalCards()));
  clearInterval(auto);
  auto = isOn ? setInterval(step, Math.min(AUTO_MS_PER_ROW / cards.length, AUTO_SLOWEST_MS)) : 0;
  byId("auto").textContent = say(isOn ? "site-pause" : "site-auto");
}

function sayValue() {
  return say("site-flip-value", { value: now().value });
}

function show() {
  showRow(cards, now(), [say("side-0"), say("side-1")], legalCards());
  byId("binary").textContent = now().row.join("");
  byId("value").textContent = String(now().value);
  byId("moves").textContent = String(steps.length - 1);
  byId("table").classList.toggle("long", cards.length > 16);
  byId("table").classList.toggle("over", !legalCards().length);
  setUsable(byId("undo"), steps.length > 1);
  showTrace(steps, GAME, (picture) => [String(now().card || "–"), picture, String(now().value)]);
  const values = steps.map(({ value }) => Number(value));
  showChart(values, cards.length);
}

lastCard.addEventListener("change", restart);
byId("undo").addEventListener("click", undo);
byId("restart").addEventListener("click", restart);
byId("auto").addEventListener("click", toggleAuto);
count.reset(range, !isSolvedOnce);
restart();
