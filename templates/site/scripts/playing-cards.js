// Two-sided cards, on the table and in the trace. A row is a list of digits: 1 is face down, or
// blue.
/* global byId, make, say, setUsable */
/* exported turned, dealRow, showRow, showTrace */

/**
 * A row, and the card (from 1) whose move led to it; 0 at the start.
 * @typedef { { row: number[], card: number } } Step
 */

/**
 * A longer row is traced in digits: its cards would be specks, and its games run to thousands of
 * moves.
 */
const MOST_DRAWN_IN_TRACE = 16;

/**
 * The row after a card and those to its right, `width` in all, have been turned over.
 * @param {number[]} row
 * @param {number} card
 * @param {number} width
 */
function turned(row, card, width) {
  return row.map((side, index) =>
    index + 1 >= card && index + 1 < card + width ? 1 - side : side,
  );
}

/**
 * Lays out one card for each caption. With `onChoose` they are buttons, which the arrow keys move
 * along.
 * @param {HTMLElement} list
 * @param {(Node | string)[]} captions
 * @param {(card: number) => void} [onChoose]
 */
function dealRow(list, captions, onChoose) {
  /** @param {number} most */
  const evenLines = (most) =>
    String(Math.ceil(captions.length / Math.ceil(captions.length / most)));
  list.style.setProperty("--across-narrow", evenLines(8));
  list.style.setProperty("--across-wide", evenLines(22));

  const cards = captions.map(() =>
    make(onChoose ? "button" : "div", "card", make("span", "face one"), make("span", "face zero")),
  );
  cards.forEach((card, index) => {
    if (!onChoose) return card.setAttribute("role", "img");
    card.onclick = () => onChoose(index + 1);
    card.onkeydown = (event) => {
      const last = cards.length - 1;
      const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: last }[event.key];
      if (next === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      cards[next]?.focus();
    };
  });
  const items = cards.map((card, index) => {
    const place = make("span", "place", String(index + 1));
    return make("li", "", place, card, make("span", "caption", captions[index]));
  });
  list.replaceChildren(...items);
  return cards;
}

/**
 * @param {HTMLElement[]} cards
 * @param {Step} step
 * @param {string[]} sideNames for 0 and 1
 * @param {number[]} [legal] the cards that can be chosen
 */
function showRow(cards, step, sideNames, legal) {
  cards.forEach((card, index) => {
    card.dataset.side = String(step.row[index]);
    card.setAttribute(
      "aria-label",
      say("site-card", { card: index + 1, side: sideNames[step.row[index]] }),
    );
    card.parentElement?.classList.toggle("chosen", step.card === index + 1);
    if (legal) setUsable(card, legal.includes(index + 1));
  });
}

/**
 * A small picture of a row, with the cards that have just turned marked.
 * @param {Step} step
 * @param {number} width
 * @param {string} symbols for 0 and 1
 */
function smallRow({ row, card }, width, symbols) {
  const inDigits = row.length > MOST_DRAWN_IN_TRACE;
  const className = inDigits ? "small-row digits" : "small-row";
  /** @param {number[]} sides */
  const draw = (sides) =>
    inDigits
      ? [sides.join("")]
      : sides.map((side) => make("span", side ? "one" : "zero", symbols[side]));
  if (!card) return make("span", className, ...draw(row));
  const [from, to] = [card - 1, card - 1 + width];
  return make(
    "span",
    className,
    ...draw(row.slice(0, from)),
    make("mark", "", ...draw(row.slice(from, to))),
    ...draw(row.slice(to)),
  );
}

/**
 * Brings the table of moves up to date. Only its end is drawn again, since games grow and shrink
 * there.
 * @param {Step[]} steps
 * @param { { width: number, symbols: string } } game
 * @param {(picture: Node) => (Node | string)[]} cells what follows the move's number
 */
function showTrace(steps, { width, symbols }, cells) {
  const body = byId("trace", HTMLTableSectionElement);
  const move = steps.length - 1;
  while (body.rows.length > move) body.deleteRow(-1);
  const contents = [String(move), ...cells(smallRow(steps[move], width, symbols))];
  body.append(make("tr", "", ...contents.map((content) => make("td", "", content))));
  const frame = body.closest("div");
  frame?.style.setProperty("--cards", String(steps[0].row.length));
  frame?.scrollTo({ top: frame.scrollHeight });
}
