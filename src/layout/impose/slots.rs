//! Where cards lie on a sheet.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Affine, Rect, Size};

use crate::base::length::MM;
use crate::base::stock::Perforated;

/// Home printers cannot print nearer to the edge of the paper.
pub const PRINTER_MARGIN: f64 = 5.0 * MM;
/// Cards, with their bleed, stand at least and at most this far apart.
const GUTTER: [f64; 2] = [1.0 * MM, 4.0 * MM];
/// Room around the whole grid in which cut marks can still be seen.
const MARK_ROOM: f64 = 2.5 * MM;

pub struct Slots {
    pub paper: Size,
    /// What is cut out: a card, or a card joined to its back.
    pub piece: Size,
    pub bleed: f64,
    /// From a piece's own coordinates to the sheet, in reading order.
    pub places: Vec<Affine>,
}

struct Arrangement {
    turned: bool,
    cell: Size,
    columns: usize,
    rows: usize,
}

impl Slots {
    /// The arrangement that takes the fewest sheets for runs of `count` pieces; `None` if none fits.
    pub fn packed(paper: Size, piece: Size, bleed: f64, count: usize) -> Option<Self> {
        let room = paper.to_rect().inset(-PRINTER_MARGIN).size();
        let least = (GUTTER[0] - 2.0 * bleed).max(0.0);
        let arrange = |turned: bool| {
            let cell = if turned {
                Size::new(piece.height, piece.width)
            } else {
                piece
            } + Size::new(2.0 * bleed, 2.0 * bleed);
            let fit = |room: f64, cell: f64| ((room + least + 1e-6) / (cell + least)) as usize;
            let columns = fit(room.width, cell.width).min(count);
            let rows = fit(room.height, cell.height).min(count.div_ceil(columns.max(1)));
            (columns * rows > 0).then_some(Arrangement {
                turned,
                cell,
                columns,
                rows,
            })
        };
        // The widest gutter that leaves room for marks around the grid.
        let widest_gutter = |grid: &Arrangement| {
            let along = |room: f64, cell: f64, count: usize| {
                (room - 2.0 * MARK_ROOM - cell * count as f64) / (count as f64 - 1.0).max(1e-9)
            };
            along(room.width, grid.cell.width, grid.columns).min(along(
                room.height,
                grid.cell.height,
                grid.rows,
            ))
        };
        let cost = |grid: &Arrangement| {
            (
                count.div_ceil(grid.columns * grid.rows),
                widest_gutter(grid) < least,
                grid.turned,
            )
        };
        let grid = [false, true]
            .into_iter()
            .filter_map(arrange)
            .min_by_key(cost)?;

        let gutter = widest_gutter(&grid).clamp(least, GUTTER[1]);
        let pitch = grid.cell + Size::new(gutter, gutter);
        let left = (paper.width - pitch.width * grid.columns as f64 + gutter) / 2.0 + bleed;
        let top = (paper.height - pitch.height * grid.rows as f64 + gutter) / 2.0 + bleed;
        let places = places(
            Size::new(left, top),
            pitch,
            (grid.columns, grid.rows),
            grid.turned.then_some(piece.width),
        );
        Some(Self {
            paper,
            piece,
            bleed,
            places,
        })
    }

    /// `card` is the sheet's own card, or that card turned.
    pub fn perforated(sheet: &Perforated, paper: Size, card: Size, bleed: f64) -> Self {
        let turned = (card.width > card.height) != (sheet.card.width > sheet.card.height);
        Self {
            paper,
            piece: card,
            bleed,
            places: places(
                sheet.origin,
                sheet.pitch,
                (sheet.columns, sheet.rows),
                turned.then_some(card.width),
            ),
        }
    }

    /// The cut lines of the first pieces on the sheet.
    pub fn trims(&self, count: usize) -> impl Iterator<Item = Rect> + '_ {
        self.places
            .iter()
            .take(count)
            .map(|place| place.transform_rect_bbox(self.piece.to_rect()))
    }
}

/// Turned pieces, of the width given, lie with their tops to the left.
fn places(
    origin: Size,
    pitch: Size,
    (columns, rows): (usize, usize),
    turned_width: Option<f64>,
) -> Vec<Affine> {
    let turn = turned_width.map_or(Affine::IDENTITY, |width| {
        Affine::rotate(-FRAC_PI_2).then_translate((0.0, width).into())
    });
    let place = |index: usize| {
        let (column, row) = ((index % columns) as f64, (index / columns) as f64);
        turn.then_translate(
            (
                origin.width + column * pitch.width,
                origin.height + row * pitch.height,
            )
                .into(),
        )
    };
    (0..columns * rows).map(place).collect()
}
