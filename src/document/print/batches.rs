//! The pages of a print run, made a few sheets at a time from faces and tags that are drawn already.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use kurbo::Point;

use super::cutting;
use crate::base::language::Language;
use crate::base::progress::Progress;
use crate::layout::impose::{Imposition, Singles, TwoSided};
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
        /// How many places of the very first sheet stay empty.
        skip: usize,
    },
    Singles {
        singles: Singles,
        /// Unless it prints on both sides, a vendor gets the shared back just once, after the fronts.
        one_back: Option<Arc<Drawing>>,
    },
}

/// What one copy has of one shape: its cards, or its box.
pub struct Pieces {
    pub pieces: Vec<TwoSided>,
    pub tag_corner: Point,
    pub paper: CardPaper,
}

/// Which of the pages a file gets.
pub enum PageChoice {
    All,
    Fronts,
    Backs,
    /// The cut and score lines of the fronts, with this description.
    Lines(String),
}

/// Each owner's copies start on a new sheet, and are followed by their boxes.
pub struct Copies {
    pub shapes: Vec<Pieces>,
    pub owners: Vec<Owner>,
    pub choice: PageChoice,
    pub language: Language,
}

/// Some of what one owner gets.
struct Share {
    owner: usize,
    shape: usize,
    /// Counted through all copies.
    places: Range<usize>,
    skip: usize,
}

impl Copies {
    pub fn into_pages(self, progress: Progress) -> PageSource {
        let mut batches = Vec::new();
        for (owner, Owner { tags, .. }) in self.owners.iter().enumerate() {
            for (shape, Pieces { pieces, paper, .. }) in self.shapes.iter().enumerate() {
                let (in_a_batch, mut skip) = match paper {
                    CardPaper::Sheets {
                        imposition, skip, ..
                    } => {
                        let skip = if owner == 0 { *skip } else { 0 };
                        (SHEETS_A_BATCH * imposition.cards_a_sheet(), skip)
                    }
                    CardPaper::Singles { .. } => (SINGLES_A_BATCH, 0),
                };
                let (mut start, count) = (0, tags.len() * pieces.len());
                while start < count {
                    let places = start..count.min(start + in_a_batch - skip);
                    start = places.end;
                    batches.push(Share {
                        owner,
                        shape,
                        places,
                        skip: std::mem::take(&mut skip),
                    });
                }
            }
        }
        PageSource::new(batches.len(), progress, move |index| {
            Ok(self.pages(&batches[index]))
        })
    }

    fn pages(&self, share: &Share) -> Vec<Page> {
        let owner = &self.owners[share.owner];
        let mut pages = self
            .choice
            .among(self.shapes[share.shape].pages(owner, share));
        if owner.name.is_empty() {
            return pages;
        }
        let mut goes_on = share.shape > 0 || share.places.start > 0;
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
}

impl PageChoice {
    fn among(&self, mut pages: Vec<Page>) -> Vec<Page> {
        if matches!(self, Self::All) {
            return pages;
        }
        pages.retain(|page| page.is_back == matches!(self, Self::Backs));
        let alone = |page| match self {
            Self::Lines(description) => cutting::flattened(page, description),
            _ => Page {
                is_back: false,
                ..page
            },
        };
        pages.into_iter().map(alone).collect()
    }
}

impl Pieces {
    fn pages(&self, owner: &Owner, share: &Share) -> Vec<Page> {
        let in_a_set = self.pieces.len();
        let tagged = |place: usize| TwoSided {
            tag: (owner.tags[place / in_a_set].clone()).map(|tag| (tag, self.tag_corner)),
            ..self.pieces[place % in_a_set].clone()
        };
        let mut cards = Vec::from_iter(share.places.clone().map(tagged));
        match &self.paper {
            CardPaper::Sheets {
                imposition,
                furniture,
                ..
            } => imposition.pages(&cards, share.skip, |count| {
                furniture.get(&count).cloned().unwrap_or_default()
            }),
            CardPaper::Singles { singles, one_back } => {
                if let Some(back) = one_back {
                    let last = owner.tags.len() * in_a_set - 1;
                    for (card, place) in cards.iter_mut().zip(share.places.clone()) {
                        card.back = (place == last).then(|| back.clone());
                    }
                }
                singles.pages(&cards)
            }
        }
    }
}
