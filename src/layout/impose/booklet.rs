//! Pages two to a side, so that the sheets can be laid in a pile, folded and stapled.

use kurbo::{Affine, Size};

use crate::page::Page;
use crate::page::drawing::{Drawing, Item};

/// Each folded sheet has so many pages.
pub const PAGES_A_SHEET: usize = 4;

/// Of a page that is half a sheet.
pub fn folded(sheet: Size) -> Size {
    Size::new(sheet.max_side() / 2.0, sheet.min_side())
}

/// The front and the back of each sheet, from the outermost in. The pages must fill their sheets.
pub fn impose(pages: &[Page]) -> Vec<Page> {
    let side = |index: usize| {
        let (early, late) = (&pages[index], &pages[pages.len() - 1 - index]);
        // An odd page, counted from 1, is always at the right.
        let is_back = index % 2 == 1;
        let (left, right) = if is_back {
            (early, late)
        } else {
            (late, early)
        };
        let Size { width, height } = left.drawing.size;
        let items = vec![
            Item::group(Affine::IDENTITY, left.drawing.items.clone()),
            Item::group(Affine::translate((width, 0.0)), right.drawing.items.clone()),
        ];
        Page {
            anchors: [&left.anchors[..], &right.anchors].concat(),
            is_back,
            ..Drawing::new(Size::new(2.0 * width, height), items).into()
        }
    };
    (0..pages.len() / 2).map(side).collect()
}
