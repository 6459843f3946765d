//! Questions on flip-flop, with three cards turned and 20 points.

use std::sync::LazyLock;

use serde_json::{Value as Json, json};

use super::{Case, Kind, Level};
use crate::puzzle::flipflop::{BestPlay, Game, Player, Position};
use crate::puzzle::row::{COLOURS, Row};

pub static KINDS: [Kind; 6] = [
    Kind::new("flipflop-legal", mixed_rows, legal_moves),
    Kind::new("flipflop-table", hidden_entries, complete_table),
    Kind::new("flipflop-winner", contests, who_wins),
    Kind::new("flipflop-scores", contests, scores),
    Kind::new("flipflop-fastest", races, fastest_win),
    Kind::new("flipflop-invariant", long_rows, invariant),
];

const WIDTH: usize = 3;
const POINTS: u32 = 20;

/// The solved games of 5 to 8 cards.
static SOLVED: LazyLock<Vec<BestPlay>> = LazyLock::new(|| {
    (5..=8)
        .filter_map(|cards| BestPlay::everywhere(&game_from(Row::all_set(cards))).ok())
        .collect()
});

fn game_from(start: Row) -> Game {
    Game {
        start,
        width: WIDTH,
        misere: false,
    }
}

fn solved(cards: usize) -> &'static BestPlay {
    &SOLVED[cards - 5]
}

fn solved_for(level: Level) -> &'static BestPlay {
    solved(level.pick([6, 7, 8]))
}

/// The last two cards cannot lead and change nothing, so each position appears with one pair of them.
fn row(cards: usize, position: Position) -> Row {
    Row::from_bits(position << 2 | (position % 3 + 1), cards)
}

fn given_row(level: Level, case: &Case) -> Json {
    json!({ "row": row(solved_for(level).game.start.len(), case.subject).spell(COLOURS) })
}

fn positions(level: Level, keep: impl Fn(&BestPlay, Position) -> bool) -> Vec<Case> {
    let best = solved_for(level);
    (1..=best.start())
        .filter(|&position| keep(best, position))
        .map(Case::about)
        .collect()
}

pub fn example() -> Json {
    let (moves, mut row) = ([2, 1, 2], Row::all_set(4));
    let mut rows = vec![row.spell(COLOURS)];
    for card in moves {
        row.turn(card, WIDTH);
        rows.push(row.spell(COLOURS));
    }
    json!({ "moves": moves, "rows": rows, "scores": Player::First.scores(POINTS, moves.len()) })
}

fn mixed_rows(level: Level) -> Vec<Case> {
    positions(level, |best, position| {
        position.count_ones() >= 2 && position != best.start()
    })
}

fn legal_moves(level: Level, case: &Case) -> (Json, Json) {
    let game = &solved_for(level).game;
    let leaders: Vec<usize> = game.moves(case.subject).map(|(leader, _)| leader).collect();
    (
        given_row(level, case),
        json!({ "leaders": leaders, "last_leader": game.leaders() }),
    )
}

fn table_game(level: Level) -> &'static BestPlay {
    solved(level.pick([5, 5, 6]))
}

/// The subject has a bit for each hidden position, and both results are among those.
fn hidden_entries(level: Level) -> Vec<Case> {
    let best = table_game(level);
    let won: u32 = (0..=best.start())
        .filter(|&position| best.is_won(position))
        .map(|position| 1 << position)
        .sum();
    let choices = (0u32..2 << best.start())
        .step_by(2)
        .filter(|hidden| hidden.count_ones() == level.pick([3, 5, 7]));
    choices
        .filter(|hidden| hidden & won != 0 && hidden & !won != 0)
        .map(Case::about)
        .collect()
}

fn complete_table(level: Level, case: &Case) -> (Json, Json) {
    let best = table_game(level);
    let is_hidden = |position: &Position| case.subject >> position & 1 == 1;
    let entry = |position: Position| json!({ "position": best.game.spell(position), "won": (!is_hidden(&position)).then(|| best.is_won(position)) });
    let hidden = |won: bool| {
        let positions = (0..=best.start())
            .filter(is_hidden)
            .filter(|&position| best.is_won(position) == won);
        positions
            .map(|position| best.game.spell(position))
            .collect::<Vec<_>>()
    };
    let table: Vec<Json> = (0..=best.start()).map(entry).collect();
    (
        json!({ "cards": best.game.start.len(), "leaders": best.game.leaders(), "table": table }),
        json!({ "won": hidden(true), "lost": hidden(false) }),
    )
}

fn contests(level: Level) -> Vec<Case> {
    positions(level, |best, position| {
        (2..=level.pick([4, 5, 7])).contains(&best.moves_left(position))
    })
}

fn outcome(level: Level, case: &Case) -> Json {
    let best = solved_for(level);
    let moves = best.moves_left(case.subject);
    let winner = if best.is_won(case.subject) {
        Player::First
    } else {
        Player::Second
    };
    let [first, second] = winner.scores(POINTS, moves);
    json!({ "winner": winner, "moves": moves, "game": best.first_game(case.subject), "first": first, "second": second })
}

fn who_wins(level: Level, case: &Case) -> (Json, Json) {
    let game = game_from(row(solved_for(level).game.start.len(), case.subject));
    (
        given_row(level, case),
        json!({ "winner": game.winner(), "game": game.start.leftmost_game(game.leaders(), WIDTH) }),
    )
}

fn scores(level: Level, case: &Case) -> (Json, Json) {
    (given_row(level, case), outcome(level, case))
}

/// Six cards hold hardly a win that takes more than one move, so level 1 races on the row of level 2.
fn race_level(level: Level) -> Level {
    level.max(Level::Two)
}

/// Every move of a won position wins, so a real question needs some that win more slowly.
fn races(level: Level) -> Vec<Case> {
    positions(race_level(level), |best, position| {
        let has_slow_move = best.best_moves(position).count() < position.count_ones() as usize;
        best.is_won(position)
            && has_slow_move
            && (3..=level.pick([3, 5, 7])).contains(&best.moves_left(position))
    })
}

fn fastest_win(level: Level, case: &Case) -> (Json, Json) {
    let level = race_level(level);
    let mut found = outcome(level, case);
    found["leaders"] = solved_for(level).best_leaders(case.subject).into();
    (given_row(level, case), found)
}

/// The invariant begins at level 2.
fn invariant_cards(level: Level) -> usize {
    level.pick([WIDTH, 9, 12])
}

fn long_rows(level: Level) -> Vec<Case> {
    (0u32..1 << (invariant_cards(level) - 2))
        .filter(|position| position.count_ones() >= 2)
        .map(Case::about)
        .collect()
}

fn invariant(level: Level, case: &Case) -> (Json, Json) {
    let game = game_from(row(invariant_cards(level), case.subject));
    let given = json!({ "row": game.start.spell(COLOURS), "leaders": game.leaders() });
    (
        given,
        json!({ "cards": game.key_cards(), "blue": game.blue_key_cards(), "winner": game.winner() }),
    )
}
