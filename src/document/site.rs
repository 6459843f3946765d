//! The interactive pages. Card sets and best moves are worked out here and embedded as data.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use super::studio::Studio;
use super::{make_nested, output_folder};
use crate::base::error::Result;
use crate::base::wording::joined;
use crate::output::File;
use crate::puzzle::flipflop::{BestPlay, Game};
use crate::puzzle::mystery::{Card, CardSet, Scheme};
use crate::puzzle::row::Row;
use crate::run::Run;

/// Each scheme with its fewest, usual and most key cards.
const SETS: [(Scheme, [usize; 3]); 4] = [
    (Scheme::Binary, [3, 6, 7]),
    (Scheme::Fibonacci, [4, 7, 10]),
    (Scheme::Ternary, [2, 3, 4]),
    (Scheme::Lie, [3, 4, 6]),
];
const FLIPFLOP_WIDTH: usize = 3;
const FLIPFLOP_CARDS: [usize; 3] = [3, 6, 14];
const FLIPFLOP_POINTS: u32 = 20;
const FLIP_CARDS: [usize; 3] = [1, 8, 64];

pub fn make(run: &mut Run) -> Result<()> {
    let folder = output_folder(run, "site")?;
    let studio = Studio::new(run)?;
    let title = studio.title_or("mixed-title")?;
    let pages = [
        ("index", json!({})),
        ("mystery", mystery()?),
        ("flip", json!({ "range": FLIP_CARDS })),
        ("flipflop", flipflop()?),
    ];
    for (page, data) in pages {
        // Inside a script element, "<" could end the script.
        let view = json!({ "title": title, "page": page, "data": data.to_string().replace('<', "\\u003c") });
        let html = studio.render(&format!("site/{page}.html"), &view)?;
        run.output
            .files
            .push(File::whole(Some(folder.join(format!("{page}.html"))), html));
    }
    make_nested(run, include_str!("site.toml"), &folder)
}

fn mystery() -> Result<Json> {
    let mut schemes = serde_json::Map::new();
    for (scheme, range) in SETS {
        let sets = (range[0]..=range[2]).map(|cards| {
            Ok((
                cards,
                set_data(&CardSet::new(scheme, scheme.reach(cards)?)?),
            ))
        });
        schemes.insert(
            scheme.to_string(),
            json!({ "range": range, "sets": sets.collect::<Result<BTreeMap<_, _>>>()? }),
        );
    }
    Ok(schemes.into())
}

/// The cards, and for every list of answers that a number gives, that number and the card lied about.
fn set_data(set: &CardSet) -> Json {
    let readings = (1..=set.max).flat_map(|number| {
        set.tellings(set.answers(number))
            .map(move |(lie, answers)| (joined(answers, ""), [number as usize, lie.unwrap_or(0)]))
    });
    let readings: BTreeMap<String, [usize; 2]> = readings.collect();
    let card = |(index, card): (usize, Card)| json!({ "key": card.key, "numbers": card.numbers, "marked": card.marked, "letters": set.letters(index) });
    json!({ "max": set.max, "cards": set.cards().into_iter().enumerate().map(card).collect::<Vec<_>>(), "readings": readings })
}

/// A shorter row is the longest with red cards in front, so one table serves every length. A best
/// move is given as its distance from the last leader.
fn flipflop() -> Result<Json> {
    let game = |cards| Game::from_row(Row::all_set(cards), FLIPFLOP_WIDTH);
    let best = BestPlay::everywhere(&game(FLIPFLOP_CARDS[2])?)?;
    let from_last = |position| {
        best.best_moves(position)
            .next()
            .map_or(0, |(leader, _)| best.game.leaders() - leader)
    };
    let key_cards =
        (FLIPFLOP_CARDS[0]..=FLIPFLOP_CARDS[2]).map(|cards| Ok((cards, game(cards)?.key_cards())));
    Ok(json!({
        "range": FLIPFLOP_CARDS, "width": FLIPFLOP_WIDTH, "points": FLIPFLOP_POINTS,
        "best": (0..=best.start()).map(from_last).collect::<Vec<_>>(),
        "left": (0..=best.start()).map(|position| best.moves_left(position)).collect::<Vec<_>>(),
        "keyCards": key_cards.collect::<Result<BTreeMap<_, _>>>()?,
    }))
}
