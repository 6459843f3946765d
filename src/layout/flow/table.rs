//! Tables: column widths from their contents, and one slice a row.

use kurbo::{Point, Rect, Vec2};

use super::piece::{Body, Piece, Slice, SlicedTable};
use super::setter::{Scale, Setter};
use crate::base::error::Result;
use crate::base::parallel::map_in_parallel;
use crate::layout::directive::Directive;
use crate::layout::markdown::{Block, Cell, Table};
use crate::layout::text::{Align, HALF_CAP, Span, WIDTH_SLACK};
use crate::page::drawing::{Item, Stroke};
use crate::page::tag::Role;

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

/// What all rows of a table share.
pub struct Columns {
    scale: Scale,
    widths: Vec<f64>,
    stacks: usize,
    pitch: f64,
}

/// How many stacks the blocks before a table have asked for it.
pub fn most_stacks(before: &[Block]) -> usize {
    let asked = before.iter().rev().find_map(|block| match block {
        Block::Directive(Directive::Columns(count)) => Some(*count),
        Block::Table(_) => Some(1),
        _ => None,
    });
    asked.unwrap_or(1)
}

impl Setter<'_> {
    /// A narrow table is cut into up to `most_stacks` stacks of rows, which stand side by side.
    pub fn columns(&self, table: &Table, width: f64, most_stacks: usize) -> Result<Columns> {
        let mut scale = self.scale;
        if most_stacks >= COMPACT_STACKS {
            scale.text = scale.least;
        }
        Setter { scale, ..*self }.stacked_columns(table, width, most_stacks)
    }

    /// Each row goes through `finish` as soon as it is set.
    pub fn table(&self, table: &Table, columns: &Columns, finish: fn(&mut Slice)) -> Result<Piece> {
        let mut rows = map_in_parallel(&Vec::from_iter(0..table.rows.len()), |&index| {
            let mut row = self.table_row(table, columns, index)?;
            finish(&mut row);
            Ok(row)
        })?
        .into_iter();
        let sliced = SlicedTable {
            header: rows.next().unwrap_or_default(),
            rows: rows.collect(),
            stacks: columns.stacks,
            pitch: columns.pitch,
        };
        let gap = Setter {
            scale: columns.scale,
            ..*self
        }
        .gap();
        Ok(Piece::new(Body::Table(sliced), SPACE_BEFORE * gap))
    }

    /// The header has the index 0.
    pub fn table_row(&self, table: &Table, columns: &Columns, index: usize) -> Result<Slice> {
        let setter = Setter {
            scale: columns.scale,
            ..*self
        };
        let mut row = setter.row(
            &table.rows[index],
            &columns.widths,
            &table.aligns,
            index == 0,
        )?;
        row.tag(Role::Table, index > 0);
        Ok(row)
    }

    fn stacked_columns(&self, table: &Table, width: f64, most_stacks: usize) -> Result<Columns> {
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
        Ok(Columns {
            scale: self.scale,
            widths: share_out(&needs, pitch - gutter),
            stacks,
            pitch,
        })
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
        let rows = Vec::from_iter(table.rows.iter().enumerate());
        let by_row = map_in_parallel(&rows, |&(index, cells)| {
            let need = |cell| self.cell_need(cell, index == 0);
            cells.iter().map(need).collect::<Result<Vec<_>>>()
        })?;
        for row in by_row {
            for (column, own) in needs.iter_mut().zip(row) {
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
            Cell::Figure(picture) => {
                let width = self.figure_width(&picture.address)?;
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
            let mut slice = match cell {
                Cell::Figure(picture) => self.figure(picture, inner)?,
                Cell::Text(spans) => self.cell_text(&styled(spans, is_header), inner, align)?,
            };
            slice.tag(role_of(cell, is_header, contents.is_empty()), false);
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
            let mut drawn = Vec::new();
            for (left, slice) in contents {
                let top = (height - slice.height) / 2.0;
                slice.draw_at(Vec2::new(left, top), &mut drawn);
            }
            items.push(Item::tagged(Role::Row, drawn));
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

/// A row is known by its first cell: a pupil, a move or a position.
fn role_of(cell: &Cell, is_header: bool, is_first: bool) -> Role {
    if is_empty(cell) {
        Role::Cell
    } else if is_header {
        Role::ColumnHeader
    } else if is_first {
        Role::RowHeader
    } else {
        Role::Cell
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
