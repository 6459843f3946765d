// The games with a strategy. Legal and best moves are looked up in the embedded tables. A row and a
// move are both binary numbers, with a 1 for a card that is blue, or that turns.
/* global announce, byId, cardCountField, dealRow, make, pageData, pickAtRandom, say, setUsable,
   showRow */
export {};

/**
 * @type { {
 *   range: number[],
 *   games: Record<string, { values: number[], moves: number[], best: number[], lost: number[] }>,
 * } }
 */
const { range, games } = pageData();
/** Long enough to see one's own cards land before the reply. */
const THINKING_MS = 900;
/** With fewer, a first move might end the game. */
const FEWEST_BLUE = 4;

const gameChoice = byId("game", HTMLSelectElement);
const starter = byId("starter", HTMLSelectElement);
const showsValues = byId("shows-values", HTMLInputElement);
const count = cardCountField(newGame);
const sideNames = [say("side-R"), say("side-B")];

/** @type {HTMLElement[]} */
let cards = [];
let position = 0;
let picked = 0;
let isPersonsTurn = true;
let thinking = 0;

const game = () => games[gameChoice.value];
const isOver = () => game().best[position] === 0;
const canPlay = () => isPersonsTurn && !isOver();
/** @param {number} card */
const bitOf = (card) => 1 << (count.value - card);
/** @param {number} bits */
const sidesOf = (bits) => [...bits.toString(2).padStart(count.value, "0")].map(Number);
/** @param {number} bits */
const cardsOf = (bits) => sidesOf(bits).flatMap((side, index) => (side ? [index + 1] : []));
/** @param {number} card */
const valueOf = (card) => game().values.slice(-count.value)[card - 1];
/** @param {number} move */
const isLegal = (move) => game().moves.includes(move) && (position & bitOf(cardsOf(move)[0])) !== 0;

/** A row that the person wins by playing well, and that begins with a blue card if it can. */
function fairStart() {
  const lost = new Set(game().lost);
  const rows = Array.from({ length: 1 << count.value }, (_, row) => row);
  const fair = rows.filter((row) => game().best[row] && lost.has(row) !== isPersonsTurn);
  const full = fair.filter((row) => row & bitOf(1) && cardsOf(row).length >= FEWEST_BLUE);
  return pickAtRandom([full, fair, [rows.length - 1]].find((some) => some.length > 0) ?? rows);
}

function newGame() {
  isPersonsTurn = starter.value === "person";
  position = fairStart();
  cards = dealRow(byId("row"), sidesOf(0).map(String), pick);
  byId("rule").textContent = say(`nim-move-${gameChoice.value}`);
  byId("trace").replaceChildren();
  record(0, "–");
  beginTurn("");
}

/** @param {number} card */
function pick(card) {
  if (!canPlay()) return;
  picked ^= bitOf(card);
  show();
}

function turnPicked() {
  if (!canPlay()) return;
  if (picked && isLegal(picked)) play(picked);
  else announce(say(picked ? "site-nim-illegal" : "site-nim-yours"));
}

/** @param {number} move */
function play(move) {
  position ^= move;
  record(move, say(isPersonsTurn ? "site-you" : "site-computer"));
  isPersonsTurn = !isPersonsTurn;
  beginTurn(isPersonsTurn ? say("site-nim-played", { card: cardsOf(move).join(", ") }) : "");
}

/** @param {string} report the move just made */
function beginTurn(report) {
  clearTimeout(thinking);
  picked = 0;
  if (isOver()) announce(report, say(isPersonsTurn ? "site-nim-lost" : "site-nim-won"));
  else announce(report, say(isPersonsTurn ? "site-nim-yours" : "site-nim-thinking"));
  if (!isOver() && !isPersonsTurn) {
    thinking = setTimeout(() => play(game().best[position]), THINKING_MS);
  }
  show();
}

function hint() {
  if (!canPlay()) return;
  if (game().lost.includes(position)) return announce(say("site-nim-no-hint"));
  picked = game().best[position];
  announce(say("site-nim-hint", { card: cardsOf(picked).join(", ") }));
  show();
}

/**
 * Adds a line to the table of moves.
 * @param {number} move
 * @param {string} player
 */
function record(move, player) {
  const body = byId("trace", HTMLTableSectionElement);
  const small = sidesOf(position).map((side, index) => {
    const card = make("span", side ? "one" : "zero", "{{ 'RB' | initials }}"[side]);
    return move & bitOf(index + 1) ? make("mark", "", card) : card;
  });
  const cells = [String(body.rows.length), player, make("span", "small-row", ...small)];
  body.append(make("tr", "", ...cells.map((cell) => make("td", "", cell))));
  const frame = body.closest("div");
  frame?.style.setProperty("--cards", String(count.value));
  frame?.scrollTo({ top: frame.scrollHeight });
}

function show() {
  const usable = canPlay() ? cards.map((_, index) => index + 1) : [];
  showRow(cards, { row: sidesOf(position), card: 0 }, sideNames, usable);
  cards.forEach((card, index) => {
    card.setAttribute("aria-pressed", String((picked & bitOf(index + 1)) !== 0));
    card.nextElementSibling?.replaceChildren(showsValues.checked ? String(valueOf(index + 1)) : "");
  });
  const values = cardsOf(position).map(valueOf);
  const total = values.reduce((sum, value) => sum ^ value, 0);
  const sum = values.length > 1 ? `${values.join(" ⊕ ")} = ${total}` : total;
  byId("sum").textContent = say("site-nim-sum", { value: sum });
  byId("sum").hidden = !showsValues.checked;
  for (const id of ["turn", "hint"]) setUsable(byId(id), canPlay());
  byId("table").classList.toggle("over", isOver());
}

gameChoice.addEventListener("change", newGame);
starter.addEventListener("change", newGame);
showsValues.addEventListener("change", show);
byId("turn").addEventListener("click", turnPicked);
byId("hint").addEventListener("click", hint);
byId("new-game").addEventListener("click", newGame);
count.reset(range);
newGame();
