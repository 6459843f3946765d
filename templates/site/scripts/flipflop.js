// Flip-flop. Best moves are looked up in the embedded table, never searched for here.
/* global announce, byId, cardCountField, dealRow, make, pageData, pickAtRandom, say, setUsable,
   showRow, showTrace, turned */
export {};

/**
 * `best` and `left` go by position, the leaders read as a binary number: a best leader's distance
 * from the last leader, and the moves that best play lasts.
 * @type { {
 *   range: number[],
 *   width: number,
 *   points: number,
 *   best: number[],
 *   left: number[],
 *   keyCards: Record<number, number[]>,
 * } }
 */
const { range, width, points, best, left, keyCards } = pageData();
const PLAYERS = ["first", "second"];
/** Long enough to see one's own cards land before the reply. */
const THINKING_MS = 900;

const opponent = byId("opponent", HTMLSelectElement);
const start = byId("start", HTMLSelectElement);
const count = cardCountField(newMatch);
const sideNames = [say("side-R"), say("side-B")];

/** @type {HTMLElement[]} */
let cards = [];
/** @type {Step[]} */
let steps = [];
/** Points add up over the games of a match. */
let scores = [0, 0];
let thinking = 0;

const now = () => steps[steps.length - 1];
const leaders = () => count.value - width + 1;
const position = () => parseInt(now().row.slice(0, leaders()).join(""), 2);
const bestLeader = () => leaders() - best[position()];
const isOver = () => position() === 0;
/** 0 for the first player, 1 for the second. */
const mover = () => (steps.length - 1) % 2;
const isPersonToMove = () => !isOver() && opponent.value !== PLAYERS[mover()];
/** @param {number} player */
const nameOf = (player) => say(`player-${PLAYERS[player]}`);
/** @param {number} score a long game costs the winner more than all the points */
const signed = (score) => String(score).replace("-", "−");

function newMatch() {
  scores = [0, 0];
  newGame();
}

function newGame() {
  const row = Array.from({ length: count.value }, () =>
    start.value === "random" ? pickAtRandom([0, 1]) : 1,
  );
  // With no blue leader there would be no game.
  if (!row.slice(0, leaders()).includes(1)) row[Math.floor(Math.random() * leaders())] = 1;
  steps = [{ row, card: 0 }];
  const noCaptions = row.map(() => "");
  cards = dealRow(byId("row"), noCaptions, choose);
  cards.slice(leaders()).forEach((card) => card.parentElement?.classList.add("follower"));
  beginTurn();
}

/** @param {number} card */
function choose(card) {
  if (!isPersonToMove()) return;
  if (card > leaders()) announce(say("site-cannot-lead", { card }));
  else if (!now().row[card - 1]) announce(say("site-is-red", { card }));
  else move(card);
}

/** @param {number} card */
function move(card) {
  const report = say("site-led", { player: nameOf(mover()), card });
  steps.push({ row: turned(now().row, card, width), card });
  beginTurn(report);
}

/** @param {string} [report] the move just made */
function beginTurn(report = "") {
  clearTimeout(thinking);
  if (isOver()) finish(report);
  else announce(report, say("site-to-move", { player: nameOf(mover()) }));
  if (!isOver() && !isPersonToMove()) thinking = setTimeout(() => move(bestLeader()), THINKING_MS);
  show();
}

/** @param {string} report */
function finish(report) {
  const [loser, winner] = [mover(), 1 - mover()];
  const moves = steps.length - 1;
  scores[winner] += points - moves;
  scores[loser] += moves;
  const result = {
    winner: nameOf(winner),
    loser: nameOf(loser),
    winner_score: signed(points - moves),
    loser_score: moves,
    moves,
  };
  announce(
    report,
    say("site-wins", result),
    moves > points - moves && say("answer-outscores", result),
  );
  explain(result.winner);
}

/**
 * Shows, on the game just played, that every move turned exactly one key card.
 * @param {string} winner
 */
function explain(winner) {
  const keys = keyCards[count.value];
  const blue = steps.map(({ row }) => keys.filter((card) => row[card - 1]).length);
  byId("why-keys").textContent = say(keys.length === 1 ? "reason-key" : "reason-keys", {
    keys: keys.join(", "),
    flip: width,
  });
  const parity = say(blue[0] % 2 ? "reason-odd" : "reason-even", { blue: blue[0] });
  byId("why-parity").textContent = `${parity} ${say("reason-normal", { winner })}`;
  const captions = cards.map((_, index) =>
    keys.includes(index + 1)
      ? make("span", "key", make("span", "unseen", say("site-key-card")))
      : "",
  );
  showRow(dealRow(byId("why-start"), captions), steps[0], sideNames);
  byId("why-counts").replaceChildren(
    ...blue.map((each) => make("li", "", make("b", "", String(each)))),
  );
}

function hint() {
  if (!isPersonToMove()) return;
  cards[bestLeader() - 1].parentElement?.classList.add("hinted");
  announce(say("site-hint-text", { card: bestLeader(), moves: left[position()] }));
}

function show() {
  const legal = now().row.flatMap((side, index) =>
    side && index < leaders() && isPersonToMove() ? [index + 1] : [],
  );
  showRow(cards, now(), sideNames, legal);
  document.querySelector(".hinted")?.classList.remove("hinted");
  setUsable(byId("hint"), isPersonToMove());
  byId("table").classList.toggle("over", isOver());
  byId("why").hidden = !isOver();
  PLAYERS.forEach((id, player) => {
    byId(id).classList.toggle("to-move", !isOver() && player === mover());
    byId(id).classList.toggle("winner", isOver() && player !== mover());
    byId(`${id}-score`).textContent = signed(scores[player]);
    byId(`${id}-role`).textContent =
      opponent.value === "person" ? "" : say(opponent.value === id ? "site-computer" : "site-you");
  });
  showTrace(steps, { width, symbols: "{{ 'RB' | initials }}" }, (picture) => [
    now().card ? nameOf(1 - mover()) : "–",
    picture,
  ]);
}

opponent.addEventListener("change", newMatch);
start.addEventListener("change", newMatch);
byId("hint").addEventListener("click", hint);
byId("new-game").addEventListener("click", newGame);
byId("scoring").textContent = say("flipflop-score", { points });
count.reset(range);
newMatch();
