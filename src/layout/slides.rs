//! Slides: a heading, then a figure and some text, each as large as the two together allow.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size, Vec2};

use super::flow::{self, Column, FIGURE_TEXT};
use super::markdown::{Block, Picture};
use super::resources::Resources;
use crate::base::error::Result;
use crate::page::drawing::{Drawing, Item};

/// In points, on a slide that is 540 high. Those below 24 are for a user's own longer words.
const TEXT_SIZES: [f64; 8] = [34.0, 30.0, 27.0, 24.0, 21.0, 18.0, 14.0, 9.0];
const HEADING_TEXT: f64 = 27.0;
const GUTTER: f64 = 24.0;
/// The share of the width that text may take beside a figure. With all of it, it stands below.
const TEXT_SHARES: [f64; 4] = [1.0, 0.36, 0.45, 0.55];
/// Larger than this, a figure's lines look coarse.
const MOST_ZOOM: f64 = 4.4;

struct SlideParts {
    heading: Vec<Block>,
    figure: Option<(Picture, Arc<Drawing>)>,
    text: Vec<Block>,
}

/// Where the figure and the text stand below the heading.
struct SlideLayout {
    size: f64,
    zoom: f64,
    figure: Point,
    text: Rect,
}

impl SlideLayout {
    fn smallest_type(&self) -> f64 {
        self.size.min(self.zoom * FIGURE_TEXT)
    }
}

/// Sets slides that follow each other in one arrangement, so that nothing jumps between them.
pub fn set(slides: Vec<Vec<Block>>, area: Rect, resources: Resources) -> Result<Vec<Vec<Item>>> {
    let parts = slides.into_iter().map(|blocks| parts(blocks, resources));
    let slides = parts.collect::<Result<Vec<_>>>()?;
    let heading =
        |slide: &SlideParts| flow::column(&slide.heading, area.width(), HEADING_TEXT, resources);
    let headings = slides.iter().map(heading).collect::<Result<Vec<_>>>()?;
    let body = Rect {
        y0: area.y0 + tallest(&headings) + GUTTER / 2.0,
        ..area
    };
    let SlideLayout {
        size,
        zoom,
        figure,
        text,
    } = arrange(&slides, body, resources)?;

    let mut all = Vec::new();
    for (slide, heading) in slides.iter().zip(headings) {
        let mut items = heading.at(area.origin());
        if let Some((picture, drawing)) = &slide.figure {
            let place = Affine::scale(zoom).then_translate(figure.to_vec2());
            let placed = Item::Placed(drawing.clone(), place);
            items.push(Item::figure(picture.described_by(drawing), vec![placed]));
        }
        items.extend(flow::column(&slide.text, text.width(), size, resources)?.at(text.origin()));
        all.push(items);
    }
    Ok(all)
}

fn parts(blocks: Vec<Block>, resources: Resources) -> Result<SlideParts> {
    let mut parts = SlideParts {
        heading: Vec::new(),
        figure: None,
        text: Vec::new(),
    };
    for (index, block) in blocks.into_iter().enumerate() {
        match block {
            Block::Heading(..) if index == 0 => parts.heading.push(block),
            Block::Figure(picture) if parts.figure.is_none() => {
                let drawing = (resources.pictures)(&picture.address)?;
                parts.figure = Some((picture, drawing));
            }
            _ => parts.text.push(block),
        }
    }
    Ok(parts)
}

fn tallest(columns: &[Column]) -> f64 {
    columns.iter().map(Column::height).fold(0.0, f64::max)
}

/// The one whose smallest type is largest. Text that fits at no size is left to overflow.
fn arrange(slides: &[SlideParts], body: Rect, resources: Resources) -> Result<SlideLayout> {
    let figures = slides.iter().flat_map(|slide| &slide.figure);
    let figure = figures.map(|(_, drawing)| drawing.size).reduce(Size::max);
    let mut best = SlideLayout {
        size: TEXT_SIZES[TEXT_SIZES.len() - 1],
        zoom: 0.1,
        figure: body.origin(),
        text: body,
    };
    for size in TEXT_SIZES {
        if best.smallest_type() >= size {
            break;
        }
        for &share in &TEXT_SHARES[..figure.map_or(1, |_| TEXT_SHARES.len())] {
            let width = share * body.width();
            let set = |slide: &SlideParts| flow::column(&slide.text, width, size, resources);
            let height = tallest(&slides.iter().map(set).collect::<Result<Vec<_>>>()?);
            let merit = |one: &SlideLayout| (one.smallest_type(), one.zoom);
            if let Some(tried) = fitted(size, Size::new(width, height), figure, body)
                && merit(&tried) > merit(&best)
            {
                best = tried;
            }
        }
    }
    Ok(best)
}

/// With the figure in the room that the text leaves.
fn fitted(size: f64, text: Size, figure: Option<Size>, body: Rect) -> Option<SlideLayout> {
    let is_beside = text.width < body.width();
    let room = if is_beside {
        Size::new(body.width() - text.width - GUTTER, body.height())
    } else {
        Size::new(body.width(), body.height() - text.height - GUTTER)
    };
    let fitting = |figure: Size| (room.width / figure.width).min(room.height / figure.height);
    let zoom = figure.map_or(MOST_ZOOM, fitting).min(MOST_ZOOM);
    let drawn = figure.unwrap_or_default() * zoom;
    let centred = |height: f64| body.y0 + (body.height() - height) / 2.0;
    let left = body.x0 + (room.width - drawn.width) / 2.0;
    let (figure, corner) = if is_beside {
        let corner = Point::new(body.x1 - text.width, centred(text.height));
        (Point::new(left, centred(drawn.height)), corner)
    } else {
        let above = figure.map_or(0.0, |_| drawn.height + GUTTER);
        let top = Point::new(body.x0, centred(above + text.height));
        (Point::new(left, top.y), top + Vec2::new(0.0, above))
    };
    (text.height <= body.height() && zoom > 0.0).then(|| SlideLayout {
        size,
        zoom,
        figure,
        text: Rect::from_origin_size(corner, text),
    })
}
