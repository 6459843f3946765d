//! Tables: column widths from their contents, and one slice a row.

use kurbo::{Point, Rect, Vec2};

use super::blocks::Setter;
use super::{Body, Piece, Slice};
use crate::base::error::Result;
use crate::layout::markdown::{Cell, Table};
use crate::layout::text::{HALF_CAP, Span};
use crate::page::drawing::{Item, Stroke};

const LEADING: f64 = 1.22;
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
    fn padding(&self) -> Vec2 {
        if self.scale.tight {
            Vec2::new(0.3, 0.06) * self.small()
        } else {
            Vec2::new(0.5 * self.small().min(10.0), 0.24 * self.small())
        }
    }

    pub(super) fn table(&self, table: &Table, width: f64, most_columns: usize) -> Result<Piece> {
        let needs = self.needs(table)?;
        let gutter = if self.scale.tight { 0.6 } else { 1.4 } * self.small();
        let body: f64 = needs.iter().map(|need| need.body).sum();
        let columns = (((width + gutter) / (body + gutter)) as usize)
            .min(most_columns)
            .min(table.rows.len() / 2)
            .max(1);
        let pitch = (width + gutter) / columns as f64;
        let widths = share_out(&needs, pitch - gutter);

        let mut rows = table
            .rows
            .iter()
            .enumerate()
            .map(|(index, cells)| self.row(table, cells, &widths, index == 0));
        let header = rows.next().transpose()?.unwrap_or_default();
        let body = Body::Table {
            header,
            rows: rows.collect::<Result<_>>()?,
            columns,
            pitch,
        };
        Ok(Piece {
            body,
            space_before: 1.2 * self.gap(),
            ..Piece::default()
        })
    }

    fn needs(&self, table: &Table) -> Result<Vec<Need>> {
        let mut needs = vec![Need::default(); table.aligns.len()];
        for (index, cells) in table.rows.iter().enumerate() {
            for (need, cell) in needs.iter_mut().zip(cells) {
                let (least, natural) = match cell {
                    Cell::Text(spans) => {
                        let text = self.resources.typesetter.set(
                            &styled(spans, index == 0),
                            &self.resources.theme.fonts.text,
                            None,
                        )?;
                        (
                            (text.longest_word.min(LONGEST_WHOLE_WORD) + 0.02) * self.small(),
                            (text.width + 0.02) * self.small(),
                        )
                    }
                    Cell::Figure(address) => self
                        .figure_width(address)
                        .map(|width| (LEAST_FIGURE_SCALE * width, width))?,
                };
                let [least, natural] = [least, natural].map(|width| width + 2.0 * self.padding().x);
                need.least = need.least.max(least);
                need.body = need.body.max(if index == 0 { least } else { natural });
                need.natural = need.natural.max(natural);
            }
        }
        Ok(needs)
    }

    fn row(&self, table: &Table, cells: &[Cell], widths: &[f64], is_header: bool) -> Result<Slice> {
        let (theme, size, padding) = (self.resources.theme, self.small(), self.padding());
        let mut contents = Vec::new();
        let mut left = 0.0;
        for ((cell, width), align) in cells.iter().zip(widths).zip(&table.aligns) {
            let inner = (width - 2.0 * padding.x).max(1.0);
            let slice = match cell {
                Cell::Figure(address) => self.figure(address, inner)?,
                Cell::Text(spans) => {
                    let mut slice = Slice::default();
                    for line in &self
                        .resources
                        .typesetter
                        .set(
                            &styled(spans, is_header),
                            &theme.fonts.text,
                            Some(inner / size),
                        )?
                        .lines
                    {
                        let origin = Point::new(
                            (inner - line.width * size) * align.share(),
                            slice.height + (LEADING / 2.0 + HALF_CAP) * size,
                        );
                        line.draw(origin, size, theme.colours.ink, &mut slice.items);
                        slice.height += LEADING * size;
                    }
                    slice
                }
            };
            contents.push((left + padding.x, slice));
            left += width;
        }
        if is_header
            && cells
                .iter()
                .all(|cell| matches!(cell, Cell::Text(spans) if spans.is_empty()))
        {
            return Ok(Slice {
                height: 0.0,
                items: vec![Item::line(
                    (0.0, 0.0),
                    (left, 0.0),
                    Stroke::solid(theme.colours.accent, 0.9),
                )],
            });
        }

        let height = contents
            .iter()
            .map(|(_, slice)| slice.height)
            .fold(LEADING * size, f64::max)
            + 2.0 * padding.y;
        let mut items = Vec::new();
        if let Some(tint) = self.tint().filter(|_| is_header) {
            items.push(Item::shape(
                Rect::new(0.0, 0.0, left, height),
                Some(tint),
                None,
            ));
        }
        for (x, slice) in contents {
            let top = (height - slice.height) / 2.0;
            slice.draw_at(Vec2::new(x, top), &mut items);
        }
        let rule = if is_header {
            Stroke::solid(theme.colours.accent, 0.9)
        } else {
            Stroke::solid(theme.colours.rule, 0.3)
        };
        items.push(Item::line((0.0, height), (left, height), rule));
        Ok(Slice { height, items })
    }
}

fn styled(spans: &[Span], is_header: bool) -> Vec<Span> {
    let mut spans = spans.to_vec();
    spans
        .iter_mut()
        .for_each(|span| span.style.bold |= is_header);
    spans
}

/// Gives every column its least width, then what its body needs, then the rest, as far as the room goes.
fn share_out(needs: &[Need], width: f64) -> Vec<f64> {
    let stages: [fn(&Need) -> f64; 3] = [|need| need.least, |need| need.body, |need| need.natural];
    let mut widths = vec![0.0; needs.len()];
    for stage in stages {
        let spare = width - widths.iter().sum::<f64>();
        let wanted: f64 = needs
            .iter()
            .zip(&widths)
            .map(|(need, has)| stage(need) - has)
            .sum();
        let granted = if wanted > spare { spare / wanted } else { 1.0 };
        widths
            .iter_mut()
            .zip(needs)
            .for_each(|(has, need)| *has += (stage(need) - *has) * granted);
        if wanted > spare {
            return widths;
        }
    }
    let stretch = width / widths.iter().sum::<f64>();
    widths.into_iter().map(|width| width * stretch).collect()
}
