//! Cut and fold marks, all outside the cards.
//!
//! Marks in the margin go with the first cut. So each card also has a hairline just outside its
//! edge, which stays on the strip; over a bleed it runs only a short way from each corner.

use kurbo::{BezPath, Line, Point, Rect, Shape, Size, Vec2};

use super::sheets::Imposition;
use super::slots::PRINTER_MARGIN;
use crate::base::length::MM;
use crate::page::drawing::{Colour, Item, Stroke, TOLERANCE};

/// The thickness of cut marks and card edges. This and the next measures are in points.
const HAIRLINE: f64 = 0.25;
/// Over dark artwork a mark needs a white edge to be seen.
const HALO: f64 = 4.0 * HAIRLINE;
/// A fold's mark is thicker than a cut's, and dashed.
const FOLD_LINE: f64 = 2.0 * HAIRLINE;
const FOLD_DASH: f64 = 1.2;
/// How far a mark runs past the bleed, if nothing is in its way.
const MARK_LENGTH: f64 = 3.5 * MM;
/// A mark grows by steps of this length, and stops this far short of a card.
const MARK_STEP: f64 = 0.25;
const CLEARANCE: f64 = 0.2;
/// Cards farther than this from a mark cannot stop it. Any value above `CLEARANCE` would do.
const NEAR: f64 = 1.0;
const EDGE_COLOUR: Colour = Colour::grey(90);

/// What stops a mark: the printer's margin, and the cards.
struct MarkRoom {
    printable: Rect,
    trims: Vec<Rect>,
    longest: f64,
}

impl MarkRoom {
    /// Adds a mark that runs outwards from a card, in a direction of length 1, as far as it can.
    fn add_mark(&self, path: &mut BezPath, from: Point, direction: Vec2) {
        let at = |distance: f64| from + direction * distance;
        let reach = Rect::from_points(from, at(self.longest)).inflate(NEAR, NEAR);
        let near = self.trims.iter().filter(|trim| trim.overlaps(reach));
        let obstacles: Vec<Rect> = near
            .map(|trim| trim.inflate(CLEARANCE, CLEARANCE))
            .collect();
        let is_free = |point: Point| {
            self.printable.contains(point) && !obstacles.iter().any(|card| card.contains(point))
        };
        let mut end = None;
        let mut distance = HAIRLINE + MARK_STEP;
        while distance <= self.longest && is_free(at(distance)) {
            end = Some(at(distance));
            distance += MARK_STEP;
        }
        if let Some(end) = end {
            path.move_to(at(HAIRLINE));
            path.line_to(end);
        }
    }
}

impl Imposition {
    /// The marks for a sheet with this many cards.
    pub fn cut_marks(&self, count: usize) -> Vec<Item> {
        let bleed = self.slots.bleed;
        let room = MarkRoom {
            printable: self.printable(),
            trims: self.slots.trims(count).collect(),
            longest: MARK_LENGTH + bleed,
        };
        let (mut marks, mut edges, mut folds) = (BezPath::new(), BezPath::new(), BezPath::new());
        for (&trim, &place) in room.trims.iter().zip(&self.slots.places) {
            for (corner, outwards) in corners(trim) {
                room.add_mark(&mut marks, corner, Vec2::new(outwards.x, 0.0));
                room.add_mark(&mut marks, corner, Vec2::new(0.0, outwards.y));
            }
            add_edge(&mut edges, trim, bleed);
            if self.folded {
                let Size { width, height } = self.card;
                let fold = place * Line::new((width, 0.0), (width, height));
                let along = (fold.p1 - fold.p0).normalize();
                room.add_mark(&mut folds, fold.p0, -along);
                room.add_mark(&mut folds, fold.p1, along);
            }
        }

        let mut items = Vec::new();
        let mut draw = |path: BezPath, stroke: Stroke| {
            if !path.is_empty() {
                items.push(Item::shape(path, None, Some(stroke)));
            }
        };
        if bleed > 0.0 {
            draw(marks.clone(), Stroke::solid(Colour::WHITE, HALO));
        }
        draw(edges, Stroke::solid(EDGE_COLOUR, HAIRLINE));
        draw(marks, Stroke::solid(Colour::BLACK, HAIRLINE));
        let dashed = Stroke {
            dashes: vec![FOLD_DASH, FOLD_DASH],
            ..Stroke::solid(Colour::BLACK, FOLD_LINE)
        };
        draw(folds, dashed);
        items
    }

    /// The strips between the marks of the cards and the printer's margin: at the foot, and at
    /// the right.
    pub fn free_margins(&self, count: usize) -> [Rect; 2] {
        let printable = self.printable();
        let cards = self.slots.trims(count).reduce(|all, trim| all.union(trim));
        let taken = cards
            .unwrap_or_default()
            .inset(self.slots.bleed + MARK_LENGTH)
            .intersect(printable);
        let foot = Rect {
            y0: taken.y1,
            ..printable
        };
        let side = Rect {
            x0: taken.x1,
            ..printable
        };
        [foot, side]
    }

    fn printable(&self) -> Rect {
        self.slots.paper.to_rect().inset(-PRINTER_MARGIN)
    }
}

/// Adds the hairline just outside a card: all round it, or over a bleed only at the corners.
fn add_edge(path: &mut BezPath, trim: Rect, bleed: f64) {
    let outline = trim.inflate(HAIRLINE / 2.0, HAIRLINE / 2.0);
    if bleed > 0.0 {
        for (corner, outwards) in corners(outline) {
            path.move_to((corner.x - outwards.x * MARK_LENGTH, corner.y));
            path.line_to(corner);
            path.line_to((corner.x, corner.y - outwards.y * MARK_LENGTH));
        }
    } else {
        path.extend(outline.path_elements(TOLERANCE));
    }
}

/// Each corner, with the signs of the way out of the rectangle there.
fn corners(rect: Rect) -> [(Point, Vec2); 4] {
    [
        (Point::new(rect.x0, rect.y0), Vec2::new(-1.0, -1.0)),
        (Point::new(rect.x0, rect.y1), Vec2::new(-1.0, 1.0)),
        (Point::new(rect.x1, rect.y0), Vec2::new(1.0, -1.0)),
        (Point::new(rect.x1, rect.y1), Vec2::new(1.0, 1.0)),
    ]
}
