//! The fronts that the spectator sees.

use std::sync::Arc;

use kurbo::{Rect, Size, Vec2};

use super::deck::Deck;
use super::fit::{self, FaceLayout};
use crate::base::error::Result;
use crate::base::parallel::map_in_parallel;
use crate::base::wording::joined;
use crate::document::composer::Composer;
use crate::document::print::Frame;
use crate::layout::grid::Grid;
use crate::page::drawing::Drawing;
use crate::puzzle::mystery::proof::Printed;
use crate::puzzle::mystery::window::WindowGrid;
use crate::view::area::Area;
use crate::view::face::{CellView, FaceWords, NumbersView};

/// In ems: a ring keeps this far inside its cell, and so twice as far from the next ring.
const RING_INSET: f64 = 0.17;
/// In ems: how much larger than its entry's shape a ring may be.
const RING_SLACK: Size = Size::new(0.1, 0.0);

pub struct FacePainter<'a> {
    pub deck: &'a Deck,
    pub layout: &'a FaceLayout,
    pub frame: &'a Frame,
    /// Of a covert set, all cards in their printed order.
    pub covert_order: Option<&'a [usize]>,
    pub composer: &'a Composer,
}

impl FacePainter<'_> {
    /// The cards in the order of their keys, and after window cards their base card.
    pub fn spectators_faces(&self) -> Result<Vec<Arc<Drawing>>> {
        let cards: Vec<_> = self.deck.printed().into_iter().enumerate().collect();
        let mut faces = map_in_parallel(&cards, |(index, entries)| self.card(*index, entries))?;
        if let Some(field) = &self.layout.field {
            faces.push(self.base_card(field)?);
        }
        Ok(faces)
    }

    fn card(&self, index: usize, entries: &Printed) -> Result<Arc<Drawing>> {
        let Self {
            deck,
            layout,
            composer,
            ..
        } = *self;
        let grid = &layout.grids[index];
        let mut cells = Vec::new();
        for (&(number, marked), (column, row)) in entries.iter().zip(grid.places(entries.len())) {
            let area = grid.cell(column, row) + Vec2::new(0.0, self.round_the_windows(grid, row));
            cells.push(CellView {
                marked,
                ..self.cell(number, area, grid, column, row)
            });
        }

        let mut words = self.words(index, entries)?;
        let mut windows = Vec::new();
        if let Some(field) = &layout.field {
            words.description += &format!(" {}", composer.say("spoken-windows")?);
            words.badge = composer.say("card-yes")?;
            words.turned_badge = composer.say("card-no")?;
            words.note = composer.say_with("card-turn", "no", &words.turned_badge)?;
            for window in WindowGrid::new(deck.set.len()).windows(index) {
                let first = field.cell(window.columns.start, window.rows.start);
                let last = field.cell(window.columns.end - 1, window.rows.end - 1);
                windows.push(first.union(last).into());
            }
        }
        self.draw_entries(words, grid, cells, windows)
    }

    /// How far down a row moves, so that each half of a window card's grid has a zone's middle.
    fn round_the_windows(&self, grid: &Grid, row: usize) -> f64 {
        let Some(field) = self.layout.field else {
            return 0.0;
        };
        let (body, half) = (self.frame.measures.body, grid.area.height() / 2.0);
        let (above, below) = (field.area.y0 - body.y0, body.y1 - field.area.y1);
        let spare = |zone: f64| (zone - above.min(below)) / 2.0;
        if row < grid.rows / 2 {
            spare(above)
        } else {
            body.height() - 2.0 * half - spare(below)
        }
    }

    fn words(&self, index: usize, entries: &Printed) -> Result<FaceWords> {
        let Self { deck, composer, .. } = *self;
        let in_trick = deck.cards_before + index;
        let note = composer.say_with(deck.question, "subject", deck.subject())?;
        if let Some(order) = self.covert_order {
            return Ok(FaceWords {
                index: order.iter().position(|&card| card == in_trick).unwrap_or(0),
                description: self.description(&composer.say("spoken-card")?, entries, "")?,
                note,
                ..FaceWords::default()
            });
        }
        let label = composer.say_with("card-label", "number", in_trick + 1)?;
        Ok(FaceWords {
            index: in_trick,
            description: self.description(&label, entries, &deck.set.letters(index))?,
            label,
            note,
            badge: deck.set.letters(index),
            ..FaceWords::default()
        })
    }

    fn base_card(&self, field: &Grid) -> Result<Arc<Drawing>> {
        let set = &self.deck.set;
        let numbering = WindowGrid::new(set.len());
        let (mut cells, mut entries) = (Vec::new(), Vec::new());
        for row in 0..field.rows {
            for column in 0..field.columns {
                let number = numbering.number_at(column, row);
                if (1..=set.max).contains(&number) {
                    let window = field.cell(column, row);
                    let area = fit::inside_window(window, field.size, self.deck.has_pictures());
                    cells.push(self.cell(number, area, field, column, row));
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
        self.draw_entries(words, field, cells, Vec::new())
    }

    /// A card that shows the pictures of these numbers. For the performer, each has its sum.
    pub fn picture_card(
        &self,
        numbers: &[u32],
        grid: &Grid,
        mut words: FaceWords,
    ) -> Result<Arc<Drawing>> {
        let (mut cells, mut spoken) = (Vec::new(), Vec::new());
        for (&number, (column, row)) in numbers.iter().zip(grid.places(numbers.len())) {
            let sum = words.for_performer.then_some(number);
            cells.push(CellView {
                sum,
                ..self.cell(number, grid.cell(column, row), grid, column, row)
            });
            let name = self.deck.name(number);
            spoken.push(sum.map_or_else(|| name.clone(), |sum| format!("{sum} {name}")));
        }
        words.description = format!("{}: {}.", words.label, spoken.join("; "));
        let view = self.view(grid, cells);
        (self.frame).draw(self.composer, "cards/pictures.svg", words, view)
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

    fn cell(&self, number: u32, area: Rect, grid: &Grid, column: usize, row: usize) -> CellView {
        let mut ring = area.inset(-RING_INSET * grid.size);
        if self.deck.items.is_empty() {
            let snug = (self.layout.entry + RING_SLACK) * grid.size;
            ring = ring.intersect(Rect::from_center_size(area.center(), snug));
        }
        CellView {
            area: area.into(),
            text: self.deck.caption(number),
            picture: self.deck.picture(number),
            marked: false,
            ring: ring.into(),
            sum: None,
            column,
            row,
        }
    }

    fn draw_entries(
        &self,
        words: FaceWords,
        grid: &Grid,
        cells: Vec<CellView>,
        windows: Vec<Area>,
    ) -> Result<Arc<Drawing>> {
        let field = self.layout.field;
        let view = NumbersView {
            field: field.map(|field| field.area.into()),
            panes: field.iter().flat_map(Grid::cells).map(Into::into).collect(),
            windows,
            ..self.view(grid, cells)
        };
        (self.frame).draw(self.composer, "cards/numbers.svg", words, view)
    }

    /// Without any windows.
    fn view(&self, grid: &Grid, cells: Vec<CellView>) -> NumbersView<'_> {
        NumbersView {
            size: grid.size,
            font: fit::entry_font(self.deck, self.composer),
            columns: grid.columns,
            rows: grid.rows,
            cells,
            field: None,
            panes: Vec::new(),
            windows: Vec::new(),
        }
    }
}
