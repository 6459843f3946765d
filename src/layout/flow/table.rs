//! Tables: column widths from their contents, and one slice a row.

use kurbo::{Point, Rect, Vec2};

use super::piece::{Body, Piece, Slice, SlicedTable};
use super::setter::{Scale, Setter};
use crate::base::error::Result;
use crate::layout::markdown::{Cell, Table};
use crate::layout::text::{Align, HALF_CAP, Span, WIDTH_SLACK};
use crate::page::drawing::{Item, Stroke};

/// The height of a line in a cell, in ems.
const LEADING: f64 = 1.22;
/// Around the contents of a cell, in ems: on a page, and inside a card.
const PADDING: Vec2 = Vec2::new(0.5, 0.24);
const TIGHT_PADDING: Vec2 = Vec2::new(0.3, 0.06);
/// The padding at a cell's sides stops growing at this type size, leaving the width to large print.
const LARGEST_PADDED_SIZE: f64 = 10.0;
/// Between the stacks of a table that stands in several, in ems: on a page, and inside a card.
const GUTTER: f64 = 1.4;
const TIGHT_GUTTER: f64 = 0.6;
/// Above a table, in gaps.
const SPACE_BEFORE: f64 = 1.2;
/// The thickness of the line under the header and under any other row, in points.
const HEADER_RULE: f64 = 0.9;
const ROW_RULE: f64 = 0.3;
/// A table that asks for this many stacks is set in the smallest type.
const COMPACT_STACKS: usize = 4;
/// A table is not spread over so many stacks that each has fewer rows than this.
const ROWS_A_STACK: usize = 2;
/// A longer word, in ems, is broken before it squeezes the other columns.
const LONGEST_WHOLE_WORD: f64 = 13.0;
/// How far a figure may shrink before text is broken to make room for it.
const LEAST_FIGURE_SCALE: f64 = 0.35;

/// The widths between which a column can be set, with its padding.
#[derive(Clone, Copy, Default)]
struct Need {
    least: f64,
    /// Enough for the body without wrapping; the header may still wrap.
    body: f64,
    natural: f64,
}

impl Setter<'_> {
    /// A narrow table is cut into up to `most_stacks` stacks of rows, which stand side by side.
    pub fn table(&self, table: &Table, width: f64, most_stacks: usize) -> Result<Piece> {
        if most_stacks < COMPACT_STACKS {
            return self.stacked_table(table, width, most_stacks);
        }
        let scale = Scale {
            text: self.scale.least,
            ..self.scale
        };
        Setter { scale, ..*self }.stacked_table(table, width, most_stacks)
    }

    fn stacked_table(&self, table: &Table, width: f64, most_stacks: usize) -> Result<Piece> {
        let needs = self.needs(table)?;
        let gutter_ems = if self.scale.tight {
            TIGHT_GUTTER
        } else {
            GUTTER
        };
        let gutter = gutter_ems * self.small();
        let body: f64 = needs.iter().map(|need| need.body).sum();
        let fitting = ((width + gutter) / (body + gutter)) as usize;
        let stacks = fitting
            .min(most_stacks)
            .min(table.rows.len() / ROWS_A_STACK)
            .max(1);
        let pitch = (width + gutter) / stacks as f64;
        let widths = share_out(&needs, pitch - gutter);

        let mut sliced = SlicedTable {
            header: Slice::default(),
            rows: Vec::new(),
            stacks,
            pitch,
        };
        if let Some((header, rows)) = table.rows.split_first() {
            sliced.header = self.row(header, &widths, &table.aligns, true)?;
            for cells in rows {
                let row = self.row(cells, &widths, &table.aligns, false)?;
                sliced.rows.push(row);
            }
        }
        Ok(Piece::new(Body::Table(sliced), SPACE_BEFORE * self.gap()))
    }

    fn padding(&self) -> Vec2 {
        let size = self.small();
        if self.scale.tight {
            TIGHT_PADDING * size
        } else {
            Vec2::new(PADDING.x * size.min(LARGEST_PADDED_SIZE), PADDING.y * size)
        }
    }

    fn needs(&self, table: &Table) -> Result<Vec<Need>> {
        let mut needs = vec![Need::default(); table.aligns.len()];
        for (index, cells) in table.rows.iter().enumerate() {
            for (column, cell) in needs.iter_mut().zip(cells) {
                let own = self.cell_need(cell, index == 0)?;
                column.least = column.least.max(own.least);
                column.body = column.body.max(own.body);
                column.natural = column.natural.max(own.natural);
            }
        }
        Ok(needs)
    }

    fn cell_need(&self, cell: &Cell, is_header: bool) -> Result<Need> {
        let theme = self.resources.theme;
        let (least, natural) = match cell {
            Cell::Text(spans) => {
                let text =
                    self.resources
                        .set(&styled(spans, is_header), &theme.fonts.text, None)?;
                let word = text.longest_word.min(LONGEST_WHOLE_WORD);
                let in_points = |ems: f64| (ems + WIDTH_SLACK) * self.small();
                (in_points(word), in_points(text.width))
            }
            Cell::Figure(address) => {
                let width = self.figure_width(address)?;
                (LEAST_FIGURE_SCALE * width, width)
            }
        };
        let padding = 2.0 * self.padding().x;
        let body = if is_header { least } else { natural };
        Ok(Need {
            least: least + padding,
            body: body + padding,
            natural: natural + padding,
        })
    }

    fn row(
        &self,
        cells: &[Cell],
        widths: &[f64],
        aligns: &[Align],
        is_header: bool,
    ) -> Result<Slice> {
        let padding = self.padding();
        let mut contents = Vec::new();
        let mut row_width = 0.0;
        let mut tallest = LEADING * self.small();
        for ((cell, width), &align) in cells.iter().zip(widths).zip(aligns) {
            let inner = (width - 2.0 * padding.x).max(1.0);
            let slice = match cell {
                Cell::Figure(address) => self.figure(address, inner)?,
                Cell::Text(spans) => self.cell_text(&styled(spans, is_header), inner, align)?,
            };
            tallest = tallest.max(slice.height);
            contents.push((row_width + padding.x, slice));
            row_width += width;
        }

        let mut items = Vec::new();
        let mut height = 0.0;
        // Markdown has no table without a header. One that is left empty is only its rule.
        if !(is_header && cells.iter().all(is_empty)) {
            height = tallest + 2.0 * padding.y;
            if is_header && let Some(tint) = self.tint() {
                let ground = Rect::new(0.0, 0.0, row_width, height);
                items.push(Item::shape(ground, Some(tint), None));
            }
            for (left, slice) in contents {
                let top = (height - slice.height) / 2.0;
                slice.draw_at(Vec2::new(left, top), &mut items);
            }
        }
        let colours = &self.resources.theme.colours;
        let rule = if is_header {
            Stroke::solid(colours.accent, HEADER_RULE)
        } else {
            Stroke::solid(colours.rule, ROW_RULE)
        };
        items.push(Item::line((0.0, height), (row_width, height), rule));
        Ok(Slice { height, items })
    }

    fn cell_text(&self, spans: &[Span], width: f64, align: Align) -> Result<Slice> {
        let theme = self.resources.theme;
        let size = self.small();
        let paragraph = self
            .resources
            .set(spans, &theme.fonts.text, Some(width / size))?;
        let mut slice = Slice::default();
        for line in &paragraph.lines {
            let left = (width - line.width * size) * align.share();
            let baseline = slice.height + (LEADING / 2.0 + HALF_CAP) * size;
            let origin = Point::new(left, baseline);
            line.draw(origin, size, theme.colours.ink, &mut slice.items);
            slice.height += LEADING * size;
        }
        Ok(slice)
    }
}

fn is_empty(cell: &Cell) -> bool {
    matches!(cell, Cell::Text(spans) if spans.is_empty())
}

fn styled(spans: &[Span], is_header: bool) -> Vec<Span> {
    let mut spans = spans.to_vec();
    for span in &mut spans {
        span.style.bold |= is_header;
    }
    spans
}

/// Gives every column its least width, then what its body needs, then its natural width. At the
/// stage where the room runs out, each column gets the same share of what it still wants.
fn share_out(needs: &[Need], width: f64) -> Vec<f64> {
    let stages: [fn(&Need) -> f64; 3] = [|need| need.least, |need| need.body, |need| need.natural];
    let mut widths = vec![0.0; needs.len()];
    for stage in stages {
        let spare = width - widths.iter().sum::<f64>();
        let columns = needs.iter().zip(&widths);
        let wanted: f64 = columns.map(|(need, has)| stage(need) - has).sum();
        let granted = if wanted > spare { spare / wanted } else { 1.0 };
        for (has, need) in widths.iter_mut().zip(needs) {
            *has += (stage(need) - *has) * granted;
        }
        if wanted > spare {
            return widths;
        }
    }
    let stretch = width / widths.iter().sum::<f64>();
    widths.into_iter().map(|width| width * stretch).collect()
}
