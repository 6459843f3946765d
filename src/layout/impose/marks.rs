//! Cut and fold marks, all outside the cards.
//!
//! Marks in the margin go with the first cut. So each card also has a hairline just outside its
//! edge, which stays on the strip; over a bleed it runs only a short way from each corner.

use kurbo::{BezPath, Line, Point, Rect, Shape};

use super::{Imposition, PRINTER_MARGIN};
use crate::base::length::MM;
use crate::page::drawing::{Colour, Item, Stroke, TOLERANCE};

const HAIRLINE: f64 = 0.25;
const MARK_LENGTH: f64 = 3.5 * MM;

impl Imposition {
    pub fn cut_marks(&self, count: usize) -> Vec<Item> {
        let slots = &self.slots;
        let printable = slots.paper.to_rect().inset(-PRINTER_MARGIN);
        let trims: Vec<Rect> = slots.trims(count).collect();
        // A mark runs outwards from a card until it meets the printer's margin or another card.
        let outwards = |from: Point, step: (f64, f64)| {
            let at = |distance: f64| from + kurbo::Vec2::from(step) * distance;
            let reach = Rect::from_points(from, at(MARK_LENGTH + slots.bleed)).inflate(1.0, 1.0);
            let near: Vec<&Rect> = trims.iter().filter(|trim| trim.overlaps(reach)).collect();
            let is_free = |point: Point| {
                printable.contains(point)
                    && !near
                        .iter()
                        .any(|trim| trim.inflate(0.2, 0.2).contains(point))
            };
            let steps = (2..)
                .map(|step| f64::from(step) * 0.25)
                .take_while(|&distance| {
                    distance <= MARK_LENGTH + slots.bleed && is_free(at(distance))
                });
            steps
                .last()
                .map(|distance| Line::new(at(HAIRLINE), at(distance)))
        };

        let (mut marks, mut edges, mut folds) = (BezPath::new(), BezPath::new(), BezPath::new());
        let add = |path: &mut BezPath, line: Option<Line>| {
            path.extend(
                line.into_iter()
                    .flat_map(|line| line.path_elements(TOLERANCE)),
            )
        };
        for (trim, &place) in trims.iter().zip(&slots.places) {
            let outline = trim.inflate(HAIRLINE / 2.0, HAIRLINE / 2.0);
            for (x, edge_x, dx) in [(trim.x0, outline.x0, -1.0), (trim.x1, outline.x1, 1.0)] {
                for (y, edge_y, dy) in [(trim.y0, outline.y0, -1.0), (trim.y1, outline.y1, 1.0)] {
                    add(&mut marks, outwards(Point::new(x, y), (dx, 0.0)));
                    add(&mut marks, outwards(Point::new(x, y), (0.0, dy)));
                    if slots.bleed > 0.0 {
                        edges.move_to((edge_x - dx * MARK_LENGTH, edge_y));
                        edges.line_to((edge_x, edge_y));
                        edges.line_to((edge_x, edge_y - dy * MARK_LENGTH));
                    }
                }
            }
            if slots.bleed == 0.0 {
                edges.extend(outline.path_elements(TOLERANCE));
            }
            if self.folded {
                let fold =
                    place * Line::new((self.card.width, 0.0), (self.card.width, self.card.height));
                let along = (fold.p1 - fold.p0).normalize();
                add(&mut folds, outwards(fold.p0, (-along.x, -along.y)));
                add(&mut folds, outwards(fold.p1, (along.x, along.y)));
            }
        }

        let mut strokes = Vec::new();
        if slots.bleed > 0.0 {
            // Over dark artwork a mark needs a white edge to be seen.
            strokes.push((
                marks.clone(),
                Stroke::solid(Colour::grey(255), 4.0 * HAIRLINE),
            ));
        }
        strokes.push((edges, Stroke::solid(Colour::grey(90), HAIRLINE)));
        strokes.push((marks, Stroke::solid(Colour::BLACK, HAIRLINE)));
        strokes.push((
            folds,
            Stroke {
                dashes: vec![1.2, 1.2],
                ..Stroke::solid(Colour::BLACK, 2.0 * HAIRLINE)
            },
        ));
        strokes
            .into_iter()
            .filter(|(path, _)| !path.is_empty())
            .map(|(path, stroke)| Item::shape(path, None, Some(stroke)))
            .collect()
    }

    /// The strips between the marks of the cards and the printer's margin: at the foot, and at the right.
    pub fn free_margins(&self, count: usize) -> [Rect; 2] {
        let printable = self.slots.paper.to_rect().inset(-PRINTER_MARGIN);
        let cards = self
            .slots
            .trims(count)
            .reduce(|all, trim| all.union(trim))
            .unwrap_or_default();
        let taken = cards
            .inset(self.slots.bleed + MARK_LENGTH)
            .intersect(printable);
        [
            Rect {
                y0: taken.y1,
                ..printable
            },
            Rect {
                x0: taken.x1,
                ..printable
            },
        ]
    }
}
