//! The fronts that the spectator sees.

use std::sync::Arc;

use kurbo::{Rect, Vec2};

use super::deck::Deck;
use super::fit::{self, FaceLayout};
use crate::base::error::Result;
use crate::base::parallel::map_in_parallel;
use crate::base::wording::joined;
use crate::document::composer::Composer;
use crate::layout::grid::Grid;
use crate::page::drawing::Drawing;
use crate::puzzle::mystery::proof::Printed;
use crate::puzzle::mystery::window::WindowGrid;
use crate::view::area::Area;
use crate::view::face::{CellView, FaceWords, NumbersView};

/// The cards in order, and after window cards their base card.
pub fn spectators_faces(
    deck: &Deck,
    layout: &FaceLayout,
    composer: &Composer,
) -> Result<Vec<Arc<Drawing>>> {
    let painter = FacePainter {
        deck,
        layout,
        composer,
    };
    let cards: Vec<_> = deck.printed().into_iter().enumerate().collect();
    let mut faces = map_in_parallel(&cards, |(index, entries)| painter.card(*index, entries))?;
    if let Some(field) = &layout.field {
        faces.push(painter.base_card(field)?);
    }
    Ok(faces)
}

struct FacePainter<'a> {
    deck: &'a Deck,
    layout: &'a FaceLayout,
    composer: &'a Composer,
}

impl FacePainter<'_> {
    fn card(&self, index: usize, entries: &Printed) -> Result<Arc<Drawing>> {
        let Self {
            deck,
            layout,
            composer,
        } = *self;
        let grid = &layout.grid;
        let mut cells = Vec::new();
        for (place, &(number, marked)) in entries.iter().enumerate() {
            let (column, row) = (place % grid.columns, place / grid.columns);
            let mut area = grid.cell(column, row);
            // On a window card, the lower half of the grid stands below the windows.
            if layout.field.is_some() && row >= grid.rows / 2 {
                area = area + Vec2::new(0.0, layout.frame.body.y1 - grid.area.y1);
            }
            cells.push(CellView {
                marked,
                ..self.cell(number, area, column, row)
            });
        }

        let label = composer.say_with("card-label", "number", index + 1)?;
        let mut words = FaceWords {
            index,
            description: self.description(&label, entries, &deck.set.letters(index))?,
            label,
            note: composer.say_with("card-question", "subject", deck.subject())?,
            badge: deck.set.letters(index),
            turned_badge: String::new(),
        };
        let mut windows = Vec::new();
        if let Some(field) = &layout.field {
            words.description += &format!(" {}", composer.say("spoken-windows")?);
            words.badge = composer.say("card-yes")?;
            words.turned_badge = composer.say("card-no")?;
            for window in WindowGrid::new(deck.set.len()).windows(index) {
                let first = field.cell(window.columns.start, window.rows.start);
                let last = field.cell(window.columns.end - 1, window.rows.end - 1);
                windows.push(first.union(last).into());
            }
        }
        self.draw(words, grid, cells, windows)
    }

    fn base_card(&self, field: &Grid) -> Result<Arc<Drawing>> {
        let set = &self.deck.set;
        let numbering = WindowGrid::new(set.len());
        let (mut cells, mut entries) = (Vec::new(), Vec::new());
        for row in 0..field.rows {
            for column in 0..field.columns {
                let number = numbering.number_at(column, row);
                if (1..=set.max).contains(&number) {
                    cells.push(self.cell(number, field.cell(column, row), column, row));
                    entries.push((number, false));
                }
            }
        }
        let label = self.composer.say("card-base")?;
        let (numbers, help) = (
            self.description(&label, &entries, "")?,
            self.composer.say("card-base-help")?,
        );
        let words = FaceWords {
            index: set.len(),
            description: format!("{numbers} {help}"),
            label,
            ..FaceWords::default()
        };
        self.draw(words, field, cells, Vec::new())
    }

    /// The label, and then all that the spectator looks at.
    fn description(&self, label: &str, entries: &Printed, letters: &str) -> Result<String> {
        let Self { deck, composer, .. } = *self;
        let spoken = |&(number, is_ringed): &(u32, bool)| match deck.name(number) {
            name if is_ringed => composer.say_with("spoken-ringed", "entry", name),
            name => Ok(name),
        };
        let names: Vec<String> = entries.iter().map(spoken).collect::<Result<_>>()?;
        let has_commas = names.iter().any(|name| name.contains(','));
        let between = if has_commas { "; " } else { ", " };
        let mut description = format!("{label}: {}", names.join(between));
        if !letters.is_empty() {
            let letters = joined(letters.chars(), " ");
            description += "; ";
            description += &composer.say_with("spoken-letters", "letters", letters)?;
        }
        Ok(description + ".")
    }

    fn cell(&self, number: u32, area: Rect, column: usize, row: usize) -> CellView {
        CellView {
            area: area.into(),
            text: self.deck.caption(number),
            picture: self.deck.picture(number),
            marked: false,
            column,
            row,
        }
    }

    fn draw(
        &self,
        words: FaceWords,
        grid: &Grid,
        cells: Vec<CellView>,
        windows: Vec<Area>,
    ) -> Result<Arc<Drawing>> {
        let view = NumbersView {
            size: grid.size,
            font: fit::entry_font(self.deck, self.composer),
            columns: grid.columns,
            rows: grid.rows,
            field: self.layout.field.map(|field| field.area.into()),
            cells,
            windows,
        };
        self.layout
            .frame
            .draw(self.composer, "cards/numbers.svg", words, view)
    }
}
