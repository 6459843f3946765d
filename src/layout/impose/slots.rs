//! Where cards lie on a sheet.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Affine, Rect, Size, Vec2};

use crate::base::length::MM;
use crate::base::stock::Perforated;

/// Home printers cannot print nearer to the edge of the paper.
pub const PRINTER_MARGIN: f64 = 5.0 * MM;
/// Cut lines stand at least this far apart.
const LEAST_GUTTER: f64 = 1.0 * MM;
/// Cards, with their bleed, stand at most this far apart.
const MOST_GUTTER: f64 = 4.0 * MM;
/// Room around the whole grid in which cut marks can still be seen.
const MARK_ROOM: f64 = 2.5 * MM;
/// Rounding must not cost a row or column that fits exactly.
const SLACK: f64 = 1e-6;
/// Stands for the count of gutters in a lone row or column. Dividing by it gives a width of which
/// only the sign matters: whether the marks have room.
const NO_GUTTERS: f64 = 1e-9;

pub struct Slots {
    pub paper: Size,
    /// What is cut out: a card, or a card joined to its back.
    pub piece: Size,
    pub bleed: f64,
    /// From a piece's own coordinates to the sheet, in reading order.
    pub places: Vec<Affine>,
}

/// A grid of pieces, all upright or all turned.
struct Arrangement {
    turned: bool,
    /// A piece with its bleed, as it lies on the sheet.
    cell: Size,
    columns: usize,
    rows: usize,
}

impl Arrangement {
    /// The widest gutter that leaves room for marks around the grid.
    fn widest_gutter(&self, room: Size) -> f64 {
        let along = |room: f64, cell: f64, count: usize| {
            let gutters = (count as f64 - 1.0).max(NO_GUTTERS);
            (room - 2.0 * MARK_ROOM - cell * count as f64) / gutters
        };
        let across = along(room.width, self.cell.width, self.columns);
        across.min(along(room.height, self.cell.height, self.rows))
    }
}

impl Slots {
    /// The arrangement that takes the fewest sheets for runs of `count` pieces, if any fits.
    pub fn packed(paper: Size, piece: Size, bleed: f64, count: usize) -> Option<Self> {
        let room = paper.to_rect().inset(-PRINTER_MARGIN).size();
        let least_gutter = (LEAST_GUTTER - 2.0 * bleed).max(0.0);
        let fitting =
            |room: f64, cell: f64| ((room + least_gutter + SLACK) / (cell + least_gutter)) as usize;
        let mut grids = Vec::new();
        for (turned, lying) in [(false, piece), (true, Size::new(piece.height, piece.width))] {
            let cell = lying + Size::new(2.0 * bleed, 2.0 * bleed);
            let columns = fitting(room.width, cell.width).min(count);
            let rows = fitting(room.height, cell.height).min(count.div_ceil(columns.max(1)));
            if columns * rows > 0 {
                grids.push(Arrangement {
                    turned,
                    cell,
                    columns,
                    rows,
                });
            }
        }
        let grid = grids.into_iter().min_by_key(|grid| {
            let sheets = count.div_ceil(grid.columns * grid.rows);
            let crowds_the_marks = grid.widest_gutter(room) < least_gutter;
            (sheets, crowds_the_marks, grid.turned)
        })?;

        let gutter = grid.widest_gutter(room).clamp(least_gutter, MOST_GUTTER);
        let pitch = grid.cell + Size::new(gutter, gutter);
        let left = (paper.width - pitch.width * grid.columns as f64 + gutter) / 2.0 + bleed;
        let top = (paper.height - pitch.height * grid.rows as f64 + gutter) / 2.0 + bleed;
        let turn = turn(piece, grid.turned);
        Some(Self {
            paper,
            piece,
            bleed,
            places: places(Size::new(left, top), pitch, grid.columns, grid.rows, turn),
        })
    }

    /// `card` is the sheet's own card, or that card turned.
    pub fn perforated(sheet: &Perforated, paper: Size, card: Size, bleed: f64) -> Self {
        let turned = (card.width > card.height) != (sheet.card.width > sheet.card.height);
        let turn = turn(card, turned);
        Self {
            paper,
            piece: card,
            bleed,
            places: places(sheet.origin, sheet.pitch, sheet.columns, sheet.rows, turn),
        }
    }

    pub fn moved(mut self, by: Vec2) -> Self {
        for place in &mut self.places {
            *place = place.then_translate(by);
        }
        self
    }

    /// The cut lines of the first pieces on the sheet.
    pub fn trims(&self, count: usize) -> impl Iterator<Item = Rect> + '_ {
        self.places
            .iter()
            .take(count)
            .map(|place| place.transform_rect_bbox(self.piece.to_rect()))
    }
}

/// Lays a piece with its top to the left, if it is turned, and keeps its box at the origin.
pub(super) fn turn(piece: Size, turned: bool) -> Affine {
    if turned {
        Affine::rotate(-FRAC_PI_2).then_translate(Vec2::new(0.0, piece.width))
    } else {
        Affine::IDENTITY
    }
}

fn places(origin: Size, pitch: Size, columns: usize, rows: usize, turn: Affine) -> Vec<Affine> {
    let mut places = Vec::new();
    for row in 0..rows {
        for column in 0..columns {
            let left = origin.width + column as f64 * pitch.width;
            let top = origin.height + row as f64 * pitch.height;
            places.push(turn.then_translate(Vec2::new(left, top)));
        }
    }
    places
}
