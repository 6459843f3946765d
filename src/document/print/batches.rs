//! The pages of a print run, made a few sheets at a time from faces and tags that are drawn already.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use kurbo::{Point, Vec2};

use super::tuck_box::TuckBoxes;
use crate::base::language::Language;
use crate::base::progress::Progress;
use crate::layout::impose::{self, Imposition, TwoSided};
use crate::page::Page;
use crate::page::drawing::{Drawing, Item};
use crate::page::source::PageSource;
use crate::page::tag::{Role, Tag};

const SHEETS_A_BATCH: usize = 4;
const SINGLES_A_BATCH: usize = 32;

pub struct Owner {
    /// Empty where there is no roster.
    pub name: String,
    /// For each copy, the tag that tells it from other sets, if it needs one.
    pub tags: Vec<Option<Arc<Drawing>>>,
}

pub enum CardPaper {
    Sheets {
        imposition: Imposition,
        /// What else stands on a sheet, by the number of its cards.
        furniture: HashMap<usize, Vec<Item>>,
    },
    Singles {
        bleed: f64,
        back_offset: Vec2,
        /// Unless it prints on both sides, a vendor gets the shared back just once, after the fronts.
        has_one_back: bool,
    },
}

/// Each owner's copies start on a new sheet, and are followed by their boxes.
pub struct Copies {
    pub cards: Vec<TwoSided>,
    pub tag_corner: Point,
    pub owners: Vec<Owner>,
    pub paper: CardPaper,
    pub boxes: Option<TuckBoxes>,
    pub language: Language,
}

/// Some of what one owner gets.
enum Share {
    /// Counted through all copies.
    Cards(Range<usize>),
    Boxes(Range<usize>),
}

fn runs(count: usize, longest: usize) -> impl Iterator<Item = Range<usize>> {
    let starts = (0..count).step_by(longest);
    starts.map(move |start| start..count.min(start + longest))
}

impl Copies {
    pub fn into_pages(self, progress: Progress) -> PageSource {
        let cards_a_batch = match &self.paper {
            CardPaper::Sheets { imposition, .. } => SHEETS_A_BATCH * imposition.cards_a_sheet(),
            CardPaper::Singles { .. } => SINGLES_A_BATCH,
        };
        let mut batches = Vec::new();
        for (owner, Owner { tags, .. }) in self.owners.iter().enumerate() {
            let cards = runs(tags.len() * self.cards.len(), cards_a_batch);
            batches.extend(cards.map(|cards| (owner, Share::Cards(cards))));
            if let Some(boxes) = &self.boxes {
                let copies = runs(tags.len(), SHEETS_A_BATCH * boxes.on_a_sheet());
                batches.extend(copies.map(|copies| (owner, Share::Boxes(copies))));
            }
        }
        PageSource::new(batches.len(), progress, move |index| {
            let (owner, share) = &batches[index];
            Ok(self.pages(&self.owners[*owner], share))
        })
    }

    fn pages(&self, owner: &Owner, share: &Share) -> Vec<Page> {
        let mut pages = match share {
            Share::Cards(places) => self.card_pages(owner, places.clone()),
            Share::Boxes(copies) => (self.boxes.iter())
                .flat_map(|boxes| boxes.pages(&owner.tags[copies.clone()]))
                .collect(),
        };
        if owner.name.is_empty() {
            return pages;
        }
        let mut goes_on = !matches!(share, Share::Cards(Range { start: 0, .. }));
        for page in &mut pages {
            if !goes_on {
                page.bookmarks.push(owner.name.clone());
            }
            let role = Role::Section {
                title: owner.name.clone(),
                language: self.language,
            };
            let items = std::mem::take(&mut page.drawing.items);
            page.drawing.items = vec![Item::tagged(Tag { role, goes_on }, items)];
            goes_on = true;
        }
        pages
    }

    fn card_pages(&self, owner: &Owner, places: Range<usize>) -> Vec<Page> {
        let in_a_set = self.cards.len();
        let tagged = |place: usize| TwoSided {
            tag: (owner.tags[place / in_a_set].clone()).map(|tag| (tag, self.tag_corner)),
            ..self.cards[place % in_a_set].clone()
        };
        let mut cards = Vec::from_iter(places.clone().map(tagged));
        match &self.paper {
            CardPaper::Sheets {
                imposition,
                furniture,
            } => imposition.pages(&cards, |count| furniture[&count].clone()),
            &CardPaper::Singles {
                bleed,
                back_offset,
                has_one_back,
            } => {
                let last = owner.tags.len() * in_a_set - 1;
                for (card, place) in cards.iter_mut().zip(places) {
                    card.back.take_if(|_| has_one_back && place != last);
                }
                impose::singles(&cards, bleed, back_offset)
            }
        }
    }
}
