// The mystery calculator. Answers are looked up in the embedded readings, never worked out here.
/* global announce, byId, cardCountField, dealNumberCards, make, pageData, pickAtRandom, say,
   setUsable, stampCard */
export {};

/**
 * `readings` leads from the answers, one digit a card, to the number and the card lied about, or 0.
 * @typedef { {
 *   max: number,
 *   cards: NumberCard[],
 *   readings: Record<string, [number, number] | undefined>,
 * } } CardSet
 */

/** @type {Record<string, { range: number[], sets: Record<number, CardSet> }>} */
const schemes = pageData();
/**
 * These words and this button are not asked of the markup, which may be a user's older copy.
 * @type {Record<string, string>}
 */
const words = pageData().words;
const done = make("button", "primary", words["site-done"]);
const scheme = byId("scheme", HTMLSelectElement);
const guess = byId("guess", HTMLInputElement);
const count = cardCountField(changeSettings);

let mode = "tap";
/** @type {HTMLElement[]} */
let cards = [];
/** @type {number[]} */
let answers = [];
/** The performer's guess in a rehearsal, or 0 until it is made. */
let guessed = 0;
let saidDone = false;
let tally = { right: 0, count: 0 };
let showsWorking = false;

const cardSet = () => schemes[scheme.value].sets[count.value];
const reading = () => cardSet().readings[answers.join("")];
const isAsking = () => mode === "ask" && answers.length < cards.length;
const isGuessing = () => mode === "rehearse" && !guessed;
/** Half of someone's taps look like another number with a lie, so they must say when to look. */
const isTapping = () => mode === "tap" && scheme.value === "lie" && !saidDone;
const isUndecided = () => isAsking() || isGuessing() || isTapping();

function changeScheme() {
  count.reset(schemes[scheme.value].range);
  // The lie set adds its check cards to those that the field counts.
  byId("count-name").textContent = say(scheme.value === "lie" ? "site-key-cards" : "column-cards");
  // A bare Yes would be true of a ringed number too.
  const hasRings = scheme.value === "ternary";
  byId("reply-1").textContent = hasRings ? words["site-reply-plain"] : say("said-1");
  byId("reply-2").textContent = words["site-reply-ringed"];
  changeSettings();
}

function changeSettings() {
  const set = cardSet();
  const keys = set.cards.map((card) => card.key).filter(Boolean);
  const twist = {
    lie: "site-twist-lie",
    ternary: mode === "tap" ? "site-twist-ternary-tap" : "site-twist-ternary",
  }[scheme.value];
  byId("prompt").textContent = [
    say(`site-prompt-${mode}`, { max: set.max }),
    twist ? say(twist) : "",
  ].join(" ");
  byId("why").textContent = say(`why-${scheme.value}`, {
    max: set.max,
    keys: keys.join(", "),
    checks: set.cards.length - keys.length,
  });
  Object.assign(guess, { min: 1, max: set.max });

  cards = dealNumberCards(byId("hand"), set, mode === "tap" ? "button" : "div");
  if (mode === "tap") {
    cards.forEach((card, index) => card.addEventListener("click", () => tap(index)));
  }
  tally = { right: 0, count: 0 };
  startRound();
}

function startRound() {
  if (mode === "tap") {
    answers = cards.map(() => 0);
  } else if (mode === "ask") {
    answers = [];
  } else {
    const others = Object.keys(cardSet().readings).filter((digits) => digits !== answers.join(""));
    answers = [...pickAtRandom(others)].map(Number);
  }
  guessed = 0;
  saidDone = false;
  guess.value = "";
  show();
}

/** @param {number} index */
function tap(index) {
  answers[index] = (answers[index] + 1) % (scheme.value === "ternary" ? 3 : 2);
  saidDone = false;
  show();
}

/** @param {number} answer */
function reply(answer) {
  answers.push(answer);
  show();
  if (!isAsking()) byId("again").focus();
}

function checkGuess() {
  if (guess.value === "" || !guess.validity.valid) {
    const range = say("site-range", { least: guess.min, most: guess.max });
    byId("guess-note").textContent = `${words["site-type-guess"]} ${range}.`;
    guess.focus();
    return guess.select();
  }
  guessed = guess.valueAsNumber;
  tally = { right: tally.right + Number(guessed === reading()?.[0]), count: tally.count + 1 };
  show();
  byId("again").focus();
}

function show() {
  const [number, lie] = (isUndecided() ? undefined : reading()) ?? [0, 0];
  cards.forEach((card, index) => {
    stampCard(card, answers[index] ?? 0, lie === index + 1);
    card.parentElement?.toggleAttribute("hidden", isAsking() && index !== answers.length);
  });
  byId("table").classList.toggle("asking", isAsking());
  byId("number").textContent = number ? String(number) : "?";
  byId("number").classList.toggle("known", number > 0);
  showButtons();
  showWorking(number, lie);
  announceResult(number, lie);
}

function showButtons() {
  byId("replies").hidden = !isAsking();
  byId("reply-2").hidden = scheme.value !== "ternary";
  byId("guess-form").hidden = !isGuessing();
  byId("afterwards").hidden = isAsking() || isGuessing();
  done.hidden = !isTapping();
  byId("explain").hidden = isTapping();

  // The last answer can be taken back too, so Undo goes with whichever buttons are shown.
  const back = byId("back");
  const buttons = byId(isAsking() ? "replies" : "afterwards");
  if (back.parentElement !== buttons) buttons.append(back);
  back.hidden = mode !== "ask";
  setUsable(back, answers.length > 0);
}

/**
 * @param {number} number 0 while there is none
 * @param {number} lie
 */
function announceResult(number, lie) {
  const aboutLie =
    scheme.value === "lie" && (lie ? say("site-lie", { card: lie }) : say("site-no-lie"));
  if (isAsking()) {
    announce(
      say("site-question", { card: answers.length + 1, count: cards.length }),
      scheme.value === "ternary" && words["site-ask-ring"],
    );
    // The card changes away from the focus, so its numbers are read out with the question.
    const { numbers, marked } = cardSet().cards[answers.length];
    const spoken = numbers.map((each) =>
      marked.includes(each) ? `${each} ${say("said-2")}` : each,
    );
    byId("status").append(make("span", "unseen", ` ${spoken.join(", ")}`));
  } else if (isGuessing()) {
    const named = answers.flatMap((answer, index) =>
      answer ? [answer > 1 ? `${index + 1} (${say("said-2")})` : index + 1] : [],
    );
    announce(say("site-yes-cards", { card: named.join(", ") }));
  } else if (isTapping()) {
    announce(words["site-until-done"]);
  } else if (mode === "rehearse") {
    announce(
      say(guessed === number ? "site-right" : "site-wrong", { number, typed: guessed }),
      aboutLie,
      say("site-tally", tally),
    );
  } else if (number) {
    announce(say("site-your-number", { number }), aboutLie);
  } else {
    const isUntouched = mode === "tap" && !saidDone && !answers.some(Boolean);
    announce(say(isUntouched ? "site-waiting" : "site-no-number"));
  }
}

/**
 * The sum of the keys, and the same as digits with the largest key first.
 * @param {number} number
 * @param {number} lie
 */
function showWorking(number, lie) {
  byId("explain").setAttribute("aria-expanded", String(showsWorking));
  byId("working").hidden = !showsWorking || isUndecided();
  const places = cardSet()
    .cards.map(({ key }, index) => ({
      key,
      times: lie === index + 1 ? 1 - answers[index] : (answers[index] ?? 0),
    }))
    .filter(({ key }) => key > 0);
  const terms = places.flatMap(({ key, times }) => Array(times).fill(key));
  byId("sum").textContent = number ? `${terms.join(" + ")} = ${number}` : "";
  const digits = places.map(({ key, times }) =>
    make("li", times ? "used" : "", make("b", "", String(times)), make("small", "", `×${key}`)),
  );
  byId("digits").replaceChildren(...digits.reverse());
}

scheme.addEventListener("change", changeScheme);
byId("mode").addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement) mode = target.value;
  changeSettings();
});
for (const answer of [0, 1, 2]) {
  byId(`reply-${answer}`).addEventListener("click", () => reply(answer));
}
byId("back").addEventListener("click", () => {
  answers.pop();
  show();
  byId("back").focus();
});
byId("afterwards").prepend(done);
done.addEventListener("click", () => {
  saidDone = true;
  show();
  byId("explain").focus();
});
byId("guess-form").addEventListener("submit", (event) => {
  event.preventDefault();
  checkGuess();
});
byId("explain").addEventListener("click", () => {
  showsWorking = !showsWorking;
  show();
  byId("working").scrollIntoView({ block: "nearest" });
});
byId("again").addEventListener("click", () => {
  startRound();
  // These two modes hide the button that has the focus.
  if (mode !== "tap") byId(mode === "ask" ? "reply-1" : "guess").focus();
  // On a phone, the first cards have scrolled away.
  if (byId("table").getBoundingClientRect().top < 0) byId("table").scrollIntoView();
});
changeScheme();
