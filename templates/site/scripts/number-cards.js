// Draws the cards of the mystery calculator.
/* global make, say */
/* exported dealNumberCards, stampCard */

/** @typedef { { key: number, numbers: number[], marked: number[], letters: string } } NumberCard */

/** A card with more numbers than this lies on its side, so that they stay large enough to read. */
const MOST_ON_UPRIGHT_CARD = 32;

/** @param {number} numbers how many the fullest card holds */
function columnsFor(numbers) {
  const inThrees = numbers % 3 === 0;
  if (numbers > MOST_ON_UPRIGHT_CARD) return inThrees ? 9 : Math.round(Math.sqrt(numbers));
  if (numbers <= 8) return 2;
  return numbers <= 15 || (inThrees && numbers <= 21) ? 3 : 4;
}

/**
 * @param {HTMLElement} hand
 * @param { { max: number, cards: NumberCard[] } } set
 * @param {"button" | "div"} tag
 */
function dealNumberCards(hand, { max, cards }, tag) {
  const fullest = Math.max(...cards.map((card) => card.numbers.length));
  const sideways = fullest > MOST_ON_UPRIGHT_CARD;
  const columns = columnsFor(fullest);
  const lines = Math.ceil(cards.length / (sideways ? 4 : 7));
  const layout = {
    columns,
    rows: Math.ceil(fullest / columns),
    digits: String(max).length,
    across: Math.ceil(cards.length / lines),
  };
  for (const [name, value] of Object.entries(layout)) {
    hand.style.setProperty(`--${name}`, String(value));
  }
  hand.classList.toggle("sideways", sideways);
  hand.classList.toggle("several-lines", lines > 1);

  const drawn = cards.map(({ numbers, marked, letters }, index) => {
    const cells = numbers.map((number) =>
      marked.includes(number)
        ? make("span", "ringed", String(number), make("span", "unseen", say("said-2")))
        : make("span", "", String(number)),
    );
    const name = make("span", "", say("card-label", { number: index + 1 }));
    const label = make("span", "label", name, make("span", "letters", letters));
    const grid = make("span", "numbers", ...cells);
    return make(tag, "number-card", label, grid, make("span", "stamp"));
  });
  hand.replaceChildren(...drawn.map((card) => make("div", "", card)));
  return drawn;
}

/**
 * Writes the spectator's answer on a card.
 * @param {HTMLElement} card
 * @param {number} answer 0 absent, 1 there, 2 ringed
 * @param {boolean} isLie
 */
function stampCard(card, answer, isLie) {
  const words = [
    answer > 0 || isLie ? say(`said-${answer}`) : "",
    isLie ? say("site-lie-stamp") : "",
  ];
  card.querySelector(".stamp")?.replaceChildren(words.filter(Boolean).join(" · "));
  card.dataset.answer = String(answer);
  if (card instanceof HTMLButtonElement) card.setAttribute("aria-pressed", String(answer > 0));
}
