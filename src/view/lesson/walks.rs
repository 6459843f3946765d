//! Worked examples, taken apart into the steps that a slide each shows.

use serde::Serialize;

use super::turtles::TurtleStep;
use crate::base::named::named_enum;
use crate::base::wording::joined;
use crate::puzzle::flipflop::{Game, Player};
use crate::puzzle::question::QuestionData;
use crate::puzzle::question::binary::{BinaryQuestion, Numeral};
use crate::puzzle::question::flip::{FlipQuestion, Opening, places_from_right, value, weight};
use crate::puzzle::question::flipflop::{FlipflopQuestion, Situation, rows_after};
use crate::puzzle::question::mystery::{ChosenNumber, MysteryQuestion};
use crate::puzzle::row::{COLOURS, DIGITS, Row};

/// With its two lines of headings, a figure of more would be too small to read.
const FLIP_MOVES: usize = 2;

named_enum! {
    /// What an example shows how to do. Its messages are named after it.
    pub enum Walk {
        Dots = "dots",
        Read = "read",
        Write = "write",
        Add = "add",
        Keys = "keys",
        Place = "place",
        Fibonacci = "fibonacci",
        Flip = "flip",
        Weigh = "weigh",
        Play = "play",
        Watch = "watch",
        Turtles = "turtles",
        Balance = "balance",
        NimSum = "nim-sum",
    }
}

/// One slide of a worked example.
#[derive(Serialize)]
pub struct WalkStep {
    /// Which example.
    pub walk: Walk,
    /// "start", "step", "skip" for a card that adds nothing, "sum" for a nim sum, or "end".
    stage: &'static str,
    /// The variables of its message and its figure.
    #[serde(flatten)]
    facts: StepFacts,
}

/// How far an example has come.
#[derive(Serialize)]
#[serde(untagged)]
enum StepFacts {
    /// Of a number that is made of place values or keys.
    Sum(SumStep),
    /// Of an addition.
    Column(ColumnStep),
    /// Of a game.
    Game(GameStep),
    /// Of turtles.
    Turtles(Box<TurtleStep>),
}

/// A number, with some of its places decided.
#[derive(Clone, Default, Serialize)]
struct SumStep {
    /// The number.
    number: u32,
    /// The place values or keys, from the left.
    worths: Vec<u32>,
    /// A 1 for each of those that the number has, and a 0 for the others.
    row: String,
    /// The same so far, with a space for each that is still open.
    digits: String,
    /// The same so far as numbers, with null for each that is still open.
    answers: Vec<Option<u8>>,
    /// The places that have a 1 so far, counted from the left.
    on: Vec<usize>,
    /// The place that is looked at; 0 for none.
    place: usize,
    /// What that is worth.
    worth: u32,
    /// What has been found so far, as "16 + 4 = 20".
    sum: String,
    /// What was left of the number before this step.
    before: u32,
    /// What is left after it.
    rest: u32,
}

/// An addition, with its columns done from the right.
#[derive(Serialize)]
struct ColumnStep {
    /// The two numbers.
    rows: [String; 2],
    /// The total so far, with a space for each digit that is still open.
    digits: String,
    /// What has been carried into each place, with a space for nothing.
    carries: String,
    /// Of the column that is added.
    worth: u32,
    /// Its digits with any carry, as "1 + 0 + 1".
    column: String,
    /// The digit that they give.
    digit: u32,
    /// 1 if they give a carry too.
    carry: u32,
    /// The whole addition in decimal, as "6 + 7 = 13".
    sum: String,
}

/// A game, of which some moves have been made.
#[derive(Clone, Serialize)]
struct GameStep {
    /// The start, and the row after each move.
    rows: Vec<String>,
    /// The cards that are chosen.
    moves: Vec<usize>,
    /// What is measured of each row.
    values: Vec<usize>,
    /// How many of the moves have been made.
    made: usize,
    /// That of the last move; 0 before the first.
    card: usize,
    /// The measure before that move.
    from: usize,
    /// The measure now.
    to: usize,
    /// Who made that move.
    player: Player,
    /// In the flip game, what makes up the first measure, as "16 + 4". In flip-flop, the cards to watch.
    terms: String,
}

impl Walk {
    /// The kind of question that it works through.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Dots => "binary-dots",
            Self::Read => "binary-read",
            Self::Write => "binary-write",
            Self::Add => "binary-add",
            Self::Keys => "mystery-number",
            Self::Place => "mystery-cards",
            Self::Fibonacci => "mystery-fibonacci",
            Self::Flip | Self::Weigh => "flip-moves",
            Self::Play | Self::Watch => "flipflop-winner",
            Self::Turtles => "nim-moves",
            Self::Balance | Self::NimSum => "nim-win",
        }
    }

    /// Its slides have a template of their own.
    pub fn is_of_turtles(self) -> bool {
        matches!(self, Self::Turtles | Self::Balance | Self::NimSum)
    }

    /// Empty for a question of another kind.
    pub fn steps(self, question: &QuestionData) -> Vec<WalkStep> {
        use BinaryQuestion::{Add, CountDots, Read, Write};
        use MysteryQuestion::{FindCards, FindNumber};
        use QuestionData::{Binary, Flip, Flipflop, Mystery, Nim};
        let steps = match question {
            &Binary(CountDots(number) | Read(number) | Write(number)) => self.of_numeral(number),
            &Binary(Add(one, other)) => addition(one, other),
            &Mystery(FindNumber(chosen) | FindCards(chosen)) => self.of_keys(chosen),
            Flip(FlipQuestion::MakeMoves(opening)) => self.of_flip(opening),
            &Flipflop(FlipflopQuestion::WhoWins(situation)) => of_flipflop(situation),
            Nim(question) => {
                let facts = |(stage, step)| (stage, StepFacts::Turtles(Box::new(step)));
                TurtleStep::all(question).into_iter().map(facts).collect()
            }
            _ => Vec::new(),
        };
        let step = |(stage, facts)| WalkStep {
            walk: self,
            stage,
            facts,
        };
        steps.into_iter().map(step).collect()
    }

    /// Dot cards are looked at one by one, and of written digits only the 1s.
    fn of_numeral(self, number: Numeral) -> StagedFacts {
        let worths = Vec::from_iter((0..number.digits).rev().map(|place| 1 << place));
        let visited = (0..number.digits)
            .filter(|&index| self == Self::Dots || number.value & worths[index] != 0);
        sum(&worths, &number.terms(), visited)
    }

    /// Answers are heard card by card, and a number is split from its largest key down.
    fn of_keys(self, chosen: ChosenNumber) -> StagedFacts {
        let (keys, terms) = (chosen.set().keys, chosen.terms());
        if self == Self::Keys {
            return sum(&keys, &terms, 0..keys.len());
        }
        let used = (0..keys.len()).filter(|&index| terms.contains(&keys[index]));
        sum(&keys, &terms, used.rev())
    }

    /// A row is measured by its value, or by its weight.
    fn of_flip(self, opening: &Opening) -> StagedFacts {
        let opening = Opening {
            start: opening.start.clone(),
            moves: opening.moves.iter().copied().take(FLIP_MOVES).collect(),
        };
        let (rows, places) = (opening.rows(), places_from_right(&opening.start));
        let (values, terms) = if self == Self::Weigh {
            (rows.iter().map(weight).collect(), joined(places, " + "))
        } else {
            let values = rows.iter().map(|row| value(row) as usize);
            let worths = places.iter().map(|place| 1u32 << (place - 1));
            (values.collect(), joined(worths, " + "))
        };
        let rows = rows.iter().map(|row| row.spell(DIGITS));
        game(rows.collect(), &opening.moves, values, terms)
    }
}

/// Each with its stage.
type StagedFacts = Vec<(&'static str, StepFacts)>;

/// The number that is made of `terms`, with the places at these indices decided in turn.
fn sum(worths: &[u32], terms: &[u32], visited: impl Iterator<Item = usize>) -> StagedFacts {
    let digit = |index: usize| u8::from(terms.contains(&worths[index]));
    let number = terms.iter().sum();
    let mut now = SumStep {
        number,
        worths: worths.to_vec(),
        row: joined((0..worths.len()).map(digit), ""),
        answers: vec![None; worths.len()],
        rest: number,
        ..SumStep::default()
    };
    let mut steps = vec![("start", now.shown())];
    let mut found = Vec::new();
    for index in visited {
        (now.place, now.worth, now.before) = (index + 1, worths[index], now.rest);
        now.answers[index] = Some(digit(index));
        if digit(index) == 0 {
            steps.push(("skip", now.shown()));
            continue;
        }
        found.push(now.worth);
        now.rest -= now.worth;
        now.sum = match found[..] {
            [only] => only.to_string(),
            _ => format!("{} = {}", joined(&found, " + "), number - now.rest),
        };
        steps.push(("step", now.shown()));
    }
    now.place = 0;
    now.answers = (0..worths.len()).map(|index| Some(digit(index))).collect();
    steps.push(("end", now.shown()));
    steps
}

impl SumStep {
    /// With all that follows from its answers.
    fn shown(&self) -> StepFacts {
        let digit = |answer: &Option<u8>| answer.map_or(' ', |digit| char::from(b'0' + digit));
        let places = 1..=self.answers.len();
        StepFacts::Sum(Self {
            digits: self.answers.iter().map(digit).collect(),
            on: places
                .filter(|place| self.answers[place - 1] == Some(1))
                .collect(),
            ..self.clone()
        })
    }
}

/// The total must fit their digits.
fn addition(one: Numeral, other: Numeral) -> StagedFacts {
    let total = one.with(one.value + other.value);
    let carried = one.carries(other).value;
    let last = |text: String, count: usize| {
        let width = text.len();
        format!("{:>width$}", &text[width - count.min(width)..])
    };
    let after = |columns: usize| {
        let place = columns.saturating_sub(1);
        let [a, b, carry_in] = [one.value, other.value, carried].map(|bits| bits >> place & 1);
        let column = [a, b].into_iter().chain((carry_in == 1).then_some(1));
        StepFacts::Column(ColumnStep {
            rows: [one.spell(), other.spell()],
            digits: last(total.spell(), columns),
            carries: last(one.with(carried).spell(), columns + 1).replace('0', " "),
            worth: 1 << place,
            column: joined(column, " + "),
            digit: total.value >> place & 1,
            carry: carried >> (place + 1) & 1,
            sum: format!("{} + {} = {}", one.value, other.value, total.value),
        })
    };
    let mut steps = vec![("start", after(0))];
    steps.extend((1..=one.digits).map(|columns| ("step", after(columns))));
    steps.push(("end", after(one.digits)));
    steps
}

/// A row is measured by how many of its key cards are blue.
fn of_flipflop(situation: Situation) -> StagedFacts {
    let (first, moves) = (situation.game(), situation.leftmost_game());
    let rows = [vec![first.start.clone()], rows_after(&first.start, &moves)].concat();
    let blue = |row: &Row| {
        let start = row.clone();
        Game { start, ..first }.blue_key_cards()
    };
    game(
        rows.iter().map(|row| row.spell(COLOURS)).collect(),
        &moves,
        rows.iter().map(blue).collect(),
        joined(first.key_cards(), ", "),
    )
}

/// `rows` and `values` begin with those of the start.
fn game(rows: Vec<String>, moves: &[usize], values: Vec<usize>, terms: String) -> StagedFacts {
    let after = |made: usize| {
        let before = made.saturating_sub(1);
        StepFacts::Game(GameStep {
            rows: rows.clone(),
            moves: moves.to_vec(),
            values: values.clone(),
            made,
            card: if made == 0 { 0 } else { moves[before] },
            from: values[before],
            to: values[made],
            player: Player::after(before),
            terms: terms.clone(),
        })
    };
    let mut steps = vec![("start", after(0))];
    steps.extend((1..=moves.len()).map(|made| ("step", after(made))));
    steps.push(("end", after(moves.len())));
    steps
}
