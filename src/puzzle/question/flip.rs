//! Questions on the flip game, under the rule that the last card may be turned alone.

use serde_json::{Value as Json, json};

use super::{Case, Kind, Level};
use crate::puzzle::flip::{Game, LastCard, Strategy, WIDTH};
use crate::puzzle::row::{DIGITS, Row};

pub static KINDS: [Kind; 6] = [
    Kind::new("flip-moves", openings, make_moves),
    Kind::new("flip-card", single_moves, which_card),
    Kind::new("flip-follow", pairs, can_follow),
    Kind::new("flip-gaps", forced_traces, fill_gaps),
    Kind::new("flip-extremes", open_games, extremes),
    Kind::new("flip-proof", proof_cards, prove),
];

fn cards(level: Level) -> usize {
    level.pick([4, 6, 7])
}

fn row(level: Level, subject: u32) -> Row {
    Row::from_bits(subject, cards(level))
}

fn value(row: &Row) -> u32 {
    row.leading_bits(row.len())
}

/// Every run of this many legal moves from every row with at least two cards face down.
fn runs(level: Level, length: usize) -> Vec<Case> {
    let mut cases: Vec<Case> = (0u32..1 << cards(level))
        .filter(|bits| bits.count_ones() >= 2)
        .map(Case::about)
        .collect();
    for _ in 0..length {
        let extend = |case: &Case| {
            let last = rows_of(level, case).pop().unwrap_or_else(|| row(level, 0));
            last.choices(last.len())
                .map(|card| Case {
                    subject: case.subject,
                    details: [&case.details[..], &[card]].concat(),
                })
                .collect::<Vec<_>>()
        };
        cases = cases.iter().flat_map(extend).collect();
    }
    cases
}

/// The start, and the row after each move.
fn rows_of(level: Level, case: &Case) -> Vec<Row> {
    rows_from(row(level, case.subject), &case.details)
}

fn rows_from(start: Row, moves: &[usize]) -> Vec<Row> {
    let mut rows = vec![start];
    moves
        .iter()
        .enumerate()
        .for_each(|(index, &card)| rows.push(rows[index].turned(card, WIDTH)));
    rows
}

fn spelt(rows: &[Row]) -> Vec<String> {
    rows.iter().map(|row| row.spell(DIGITS)).collect()
}

fn values(rows: &[Row]) -> Vec<u32> {
    rows.iter().map(value).collect()
}

pub fn example() -> Json {
    let moves = [1, 2];
    let rows = rows_from(Row::from_bits(0b101, 3), &moves);
    json!({ "moves": moves, "rows": spelt(&rows), "values": values(&rows) })
}

fn openings(level: Level) -> Vec<Case> {
    runs(level, level.pick([2, 3, 3]))
}

fn make_moves(level: Level, case: &Case) -> (Json, Json) {
    let rows = rows_of(level, case);
    let given =
        json!({ "start": rows[0].spell(DIGITS), "value": case.subject, "moves": case.details });
    (
        given,
        json!({ "rows": spelt(&rows[1..]), "values": values(&rows[1..]) }),
    )
}

fn single_moves(level: Level) -> Vec<Case> {
    runs(level, 1)
}

fn which_card(level: Level, case: &Case) -> (Json, Json) {
    let rows = spelt(&rows_of(level, case));
    (
        json!({ "before": rows[0], "after": rows[1] }),
        json!({ "card": case.details[0] }),
    )
}

/// Two neighbours turned, legally or not, and now and then one card too many.
fn pairs(level: Level) -> Vec<Case> {
    let rows = runs(level, 0).into_iter().map(|case| case.subject);
    let turns = |subject: u32| {
        let too_wide = row(level, subject)
            .choices(cards(level) - 2)
            .next()
            .map(|card| vec![card, WIDTH + 1]);
        (1..cards(level))
            .map(|card| vec![card, WIDTH])
            .chain(too_wide)
            .map(move |details| Case { subject, details })
    };
    rows.flat_map(turns).collect()
}

fn can_follow(level: Level, case: &Case) -> (Json, Json) {
    let (before, card, width) = (row(level, case.subject), case.details[0], case.details[1]);
    let after = before.turned(card, width);
    let follows = before
        .choices(before.len())
        .any(|card| before.turned(card, WIDTH) == after);
    let reason = if follows {
        "legal"
    } else if width == WIDTH {
        "face-up"
    } else {
        "too-many"
    };
    let found = json!({ "follows": follows, "reason": reason, "card": card, "from": case.subject, "to": value(&after) });
    (
        json!({ "before": before.spell(DIGITS), "after": after.spell(DIGITS) }),
        found,
    )
}

/// Traces in which every second row is the only one that fits between its neighbours.
fn forced_traces(level: Level) -> Vec<Case> {
    let next = |row: &Row| {
        row.choices(row.len())
            .map(|card| row.turned(card, WIDTH))
            .collect::<Vec<_>>()
    };
    let is_forced = |rows: &[Row]| {
        next(&rows[0])
            .iter()
            .filter(|middle| next(middle).contains(&rows[2]))
            .count()
            == 1
    };
    let mut cases = runs(level, level.pick([2, 4, 4]));
    cases.retain(|case| rows_of(level, case).windows(3).step_by(2).all(is_forced));
    cases
}

fn fill_gaps(level: Level, case: &Case) -> (Json, Json) {
    let rows = spelt(&rows_of(level, case));
    let shown: Vec<Option<&String>> = rows
        .iter()
        .enumerate()
        .map(|(index, row)| (index % 2 == 0).then_some(row))
        .collect();
    let missing: Vec<&String> = rows.iter().skip(1).step_by(2).collect();
    (
        json!({ "rows": shown }),
        json!({ "missing": missing, "moves": case.details }),
    )
}

fn open_games(level: Level) -> Vec<Case> {
    let mut cases = runs(level, 0);
    cases.retain(|case| {
        let (shortest, longest) =
            Game::from_row(row(level, case.subject), LastCard::Alone).extremes();
        shortest < longest && longest <= level.pick([10, 13, 28])
    });
    cases
}

fn extremes(level: Level, case: &Case) -> (Json, Json) {
    let start = Game::from_row(row(level, case.subject), LastCard::Alone);
    let [shortest, longest] = [Strategy::Shortest, Strategy::Longest].map(|strategy| {
        let mut game = start.clone();
        game.finish(strategy, "");
        game.moves().to_vec()
    });
    let found = json!({ "shortest": shortest.len(), "longest": longest.len(), "shortest_game": shortest, "longest_game": longest });
    (json!({ "start": start.row() }), found)
}

/// The subject is the length of the row, and the detail a card whose neighbour is worth more than 1.
/// The proof begins at level 2.
fn proof_cards(level: Level) -> Vec<Case> {
    let lengths = level.pick([0..0, 5..9, 7..13].each_ref()).clone();
    lengths
        .flat_map(|subject: u32| {
            (1..subject as usize - 1).map(move |card| Case {
                subject,
                details: vec![card],
            })
        })
        .collect()
}

fn prove(_: Level, case: &Case) -> (Json, Json) {
    let (cards, card) = (case.subject as usize, case.details[0]);
    let worth = 1 << (cards - card);
    let drop = |before: u32| before - value(&Row::from_bits(before, cards).turned(card, WIDTH));
    let given = json!({ "cards": cards, "card": card, "worth": worth, "neighbour": worth / 2 });
    (
        given,
        json!({ "drop_up": drop(worth), "drop_down": drop(worth + worth / 2) }),
    )
}
