//! The play pages. Card sets and best moves are worked out here and embedded as data.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::composer::Composer;
use super::part::{Document, Part};
use crate::base::error::{Error, Result};
use crate::base::named::{Named, named_enum};
use crate::base::report::Reported;
use crate::base::wording::joined;
use crate::puzzle::contest::SolvedGame;
use crate::puzzle::flipflop::{BestPlay, Game};
use crate::puzzle::mystery::{CardSet, Scheme};
use crate::puzzle::nim::{NamedGame, NimGame, SearchedGame};
use crate::puzzle::row::Row;
use crate::spec::choices::Format;
use crate::view::site::{
    CardData, CardRange, FlipData, FlipflopData, IndexData, MysteryData, NimData, NimGameData,
    SchemeData, SetData, SitePageView,
};

const FLIP_CARDS: CardRange = CardRange::usually(8, 1..=64);
const FLIPFLOP_CARDS: CardRange = CardRange::usually(6, 3..=14);
const PLAYED_NIM_CARDS: CardRange = CardRange::usually(7, 3..=10);
const FLIPFLOP_WIDTH: usize = 3;
const FLIPFLOP_POINTS: u32 = 20;
const MYSTERY_WORDS: [&str; 6] = [
    "site-ask-ring",
    "site-reply-plain",
    "site-reply-ringed",
    "site-until-done",
    "site-done",
    "site-type-guess",
];

named_enum! {
    /// Each has a template and a file of its name.
    pub enum SitePage {
        Index = "index",
        Mystery = "mystery",
        Flip = "flip",
        Flipflop = "flipflop",
        Nim = "nim",
    }
}

impl Document for SitePage {
    fn compose(&self, composer: &Arc<Composer>, _: Format) -> Result<Reported<Part>> {
        let data = match self {
            Self::Index => embeddable(&IndexData {}),
            Self::Mystery => embeddable(&mystery(composer)?),
            Self::Flip => embeddable(&FlipData { range: FLIP_CARDS }),
            Self::Flipflop => embeddable(&flipflop()?),
            Self::Nim => embeddable(&nim()?),
        }?;
        let view = SitePageView {
            title: &composer.title_or("mixed-title")?,
            page: self.name(),
            data,
        };
        let html = composer.render(&format!("site/{self}.html"), &view)?;
        Ok(Reported::plain(Part::Text(html)))
    }
}

fn embeddable(data: &impl Serialize) -> Result<String> {
    let json = serde_json::to_string(data).map_err(|error| Error::failure(error.to_string()))?;
    // Inside a script element, "<" could end the script.
    Ok(json.replace('<', "\\u003c"))
}

fn mystery(composer: &Composer) -> Result<MysteryData> {
    let mut words = BTreeMap::new();
    for name in MYSTERY_WORDS {
        words.insert(name, composer.say(name)?);
    }
    Ok(MysteryData {
        binary: scheme_data(Scheme::Binary, CardRange::usually(6, 3..=7))?,
        fibonacci: scheme_data(Scheme::Fibonacci, CardRange::usually(7, 4..=10))?,
        ternary: scheme_data(Scheme::Ternary, CardRange::usually(3, 2..=4))?,
        lie: scheme_data(Scheme::Lie, CardRange::usually(4, 3..=6))?,
        words,
    })
}

fn scheme_data(scheme: Scheme, range: CardRange) -> Result<SchemeData> {
    let CardRange { fewest, most, .. } = range;
    let mut sets = BTreeMap::new();
    for cards in fewest..=most {
        sets.insert(
            cards,
            set_data(&CardSet::new(scheme, scheme.reach(cards)?)?),
        );
    }
    Ok(SchemeData { range, sets })
}

fn set_data(set: &CardSet) -> SetData {
    let mut readings = BTreeMap::new();
    for number in 1..=set.max {
        for (lie, answers) in set.tellings(set.answers(number)) {
            readings.insert(joined(answers, ""), (number, lie.unwrap_or(0)));
        }
    }
    let mut cards = Vec::new();
    for (index, card) in set.cards().into_iter().enumerate() {
        cards.push(CardData {
            key: card.key,
            numbers: card.numbers,
            marked: card.marked,
            letters: set.letters(index),
        });
    }
    SetData {
        max: set.max,
        cards,
        readings,
    }
}

fn flipflop() -> Result<FlipflopData> {
    let CardRange { fewest, most, .. } = FLIPFLOP_CARDS;
    let game = |cards| Game::from_row(Row::all_set(cards), FLIPFLOP_WIDTH);
    let best = BestPlay::everywhere(&game(most)?)?;
    let from_last_leader = |position| match best.best_leaders(position).first() {
        Some(leader) => best.game.leaders() - leader,
        None => 0,
    };
    let mut key_cards = BTreeMap::new();
    for cards in fewest..=most {
        key_cards.insert(cards, game(cards)?.key_cards());
    }
    Ok(FlipflopData {
        range: FLIPFLOP_CARDS,
        width: FLIPFLOP_WIDTH,
        points: FLIPFLOP_POINTS,
        best: (0..=best.start()).map(from_last_leader).collect(),
        left: (0..=best.start())
            .map(|position| best.moves_left(position))
            .collect(),
        key_cards,
    })
}

fn nim() -> Result<NimData> {
    let most = PLAYED_NIM_CARDS.most;
    let mut games = BTreeMap::new();
    for &name in NamedGame::ALL {
        let Some(rule) = name.rule() else {
            continue;
        };
        let game = NimGame::new(Row::all_set(most), rule)?;
        let searched = SearchedGame::new(&game)?;
        let (all_blue, positions) = (searched.start(), 0..=searched.start());
        let best = |from| {
            searched
                .best_options(from)
                .first()
                .map_or(0, |to| from ^ to)
        };
        let data = NimGameData {
            values: game.values(),
            moves: (searched.options(all_blue).iter())
                .map(|to| all_blue ^ to)
                .collect(),
            best: positions.clone().map(best).collect(),
            lost: positions.filter(|&row| !searched.is_won(row)).collect(),
        };
        games.insert(name, data);
    }
    Ok(NimData {
        range: PLAYED_NIM_CARDS,
        games,
    })
}
