//! Lines alone, for a cutting machine or a shop's die.
//!
//! Each piece's lines are laid on the pages just as its face is, so that the two cannot differ.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Line, Rect, Shape, Size};

use crate::base::error::{Error, Result};
use crate::layout::box_net::BoxNet;
use crate::layout::impose::TwoSided;
use crate::page::Page;
use crate::page::drawing::{
    CUT_LINES, Colour, Drawing, Group, Item, SCORE_LINES, Stroke, TOLERANCE,
};

/// Machines tell a cut from a score by its colour, and these are the usual ones.
const CUT: Colour = Colour::of_light([255, 0, 0], Colour::OPAQUE);
const SCORE: Colour = Colour::of_light([0, 0, 255], Colour::OPAQUE);
const HAIRLINE: f64 = 0.25;

/// A card's windows and then its outline, since a card that is cut loose would move.
pub fn of_card(card: &TwoSided, is_folded: bool) -> TwoSided {
    let Size { width, height } = card.front.size;
    let mut cuts = paths_in(&card.front, CUT_LINES);
    let mut scores = paths_in(&card.front, SCORE_LINES);
    let mut outline = Rect::new(0.0, 0.0, width, height);
    if is_folded {
        let over_the_fold = Affine::FLIP_X.then_translate((2.0 * width, 0.0).into());
        cuts.extend(Vec::from_iter(
            cuts.iter().map(|window| over_the_fold * window),
        ));
        scores.push(Line::new((width, 0.0), (width, height)).to_path(TOLERANCE));
        outline.x1 = 2.0 * width;
    }
    cuts.push(outline.to_path(TOLERANCE));
    let lines = Drawing::new(card.front.size, groups(scores, cuts));
    TwoSided::new(Arc::new(lines), None)
}

pub fn of_box(net: &BoxNet) -> Result<Arc<Drawing>> {
    let path =
        |data: String| BezPath::from_svg(&data).map_err(|error| Error::failure(error.to_string()));
    let items = groups(vec![path(net.folds())?], vec![path(net.outline())?]);
    Ok(Arc::new(Drawing::new(net.size, items)))
}

/// The page's lines in its own coordinates, without a clip or a transform for a machine to misread.
pub fn flattened(page: Page, description: &str) -> Page {
    let [scores, cuts] = [SCORE_LINES, CUT_LINES].map(|id| paths_in(&page.drawing, id));
    let items = vec![Item::figure(description, groups(scores, cuts))];
    Page {
        drawing: Drawing::new(page.drawing.size, items),
        bookmarks: Vec::new(),
        ..page
    }
}

fn groups(scores: Vec<BezPath>, cuts: Vec<BezPath>) -> Vec<Item> {
    let mut groups = Vec::new();
    for (id, colour, paths) in [(SCORE_LINES, SCORE, scores), (CUT_LINES, CUT, cuts)] {
        let line = |path| Item::shape(path, None, Some(Stroke::solid(colour, HAIRLINE)));
        if !paths.is_empty() {
            groups.push(Item::Group(Group {
                id: Some(id.to_owned()),
                items: paths.into_iter().map(line).collect(),
                ..Group::default()
            }));
        }
    }
    groups
}

/// The shapes of all groups with this ID, in the drawing's coordinates.
fn paths_in(drawing: &Drawing, id: &str) -> Vec<BezPath> {
    let mut paths = Vec::new();
    drawing.visit(&mut |item, outer| {
        if let Item::Group(group) = item
            && group.id.as_deref() == Some(id)
        {
            Drawing::new(drawing.size, vec![item.clone()]).visit(&mut |item, inner| {
                if let Item::Shape(shape) = item {
                    paths.push(outer * inner * &shape.path);
                }
            });
        }
    });
    paths
}
