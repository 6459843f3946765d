//! The look of headings, paragraphs, lists, panels, figures and room to write.

use kurbo::{Affine, Circle, Point, Rect, Vec2};

use super::{Body, FIGURE_TEXT, Piece, Scale, Slice, paginate};
use crate::base::error::Result;
use crate::layout::markdown::{Block, Directive};
use crate::layout::resources::Resources;
use crate::layout::text::{HALF_CAP, Span, plain};
use crate::page::drawing::{Colour, Item, Stroke};
use crate::page::font::MONOSPACE;

/// The height of a line that a child writes on, in points.
const WRITING_LINE: f64 = 24.0;
/// A table that asks for this many columns is set in the smallest type.
const COMPACT_COLUMNS: usize = 4;

pub struct Setter<'a> {
    pub resources: Resources<'a>,
    pub scale: Scale,
    pub page_height: f64,
}

/// How a run of lines is set.
struct Type<'a> {
    family: &'a str,
    size: f64,
    leading: f64,
    colour: Colour,
}

impl Setter<'_> {
    /// The unit of all vertical space.
    pub fn gap(&self) -> f64 {
        if self.scale.tight {
            0.5 * self.scale.text
        } else {
            0.6 * self.scale.text
        }
    }

    pub fn small(&self) -> f64 {
        (0.87 * self.scale.text).max(self.scale.least)
    }

    fn running_text(&self) -> Type<'_> {
        let leading = if self.scale.tight { 1.2 } else { 1.38 };
        Type {
            family: &self.resources.theme.fonts.text,
            size: self.scale.text,
            leading,
            colour: self.resources.theme.colours.ink,
        }
    }

    pub fn pieces(&self, blocks: &[Block], width: f64) -> Result<Vec<Piece>> {
        let mut pieces: Vec<Piece> = Vec::new();
        let mut kept_from = None;
        let mut columns = 1;
        for block in blocks {
            match block {
                Block::Heading(level, spans) => pieces.push(self.heading(*level, spans, width)?),
                Block::Paragraph(spans) => {
                    pieces.extend(self.paragraph(spans, &self.running_text(), width)?)
                }
                Block::Figure(address) => pieces.push(self.spaced(self.figure(address, width)?)),
                Block::List { first, items } => pieces.extend(self.list(*first, items, width)?),
                Block::Code(code) => pieces.extend(self.code(code, width)?),
                Block::Quote(inner) => pieces.extend(self.panel(inner, width)?),
                Block::Table(table) if columns >= COMPACT_COLUMNS => {
                    let compact = Setter {
                        scale: Scale {
                            text: self.scale.least,
                            ..self.scale
                        },
                        ..*self
                    };
                    pieces.push(compact.table(table, width, std::mem::replace(&mut columns, 1))?);
                }
                Block::Table(table) => {
                    pieces.push(self.table(table, width, std::mem::replace(&mut columns, 1))?)
                }
                Block::Rule => pieces.push(self.spaced(self.ruled(1, self.gap(), width))),
                Block::Directive(Directive::Lines(count)) => {
                    pieces.push(Piece {
                        space_before: 0.0,
                        ..self.spaced(self.ruled(*count, self.writing_line(), width))
                    });
                }
                Block::Directive(Directive::Box(lines)) => {
                    pieces.push(self.spaced(self.answer_box(*lines, width)))
                }
                Block::Directive(Directive::Columns(count)) => columns = *count,
                Block::Directive(Directive::Page) => pieces.push(Piece {
                    body: Body::PageBreak,
                    ..Piece::default()
                }),
                Block::Directive(Directive::Keep) => kept_from = Some(pieces.len()),
                Block::Directive(Directive::End) => keep_together(
                    kept_from
                        .take()
                        .map_or(&mut [], |first| &mut pieces[first..]),
                ),
            }
        }
        Ok(pieces)
    }

    fn spaced(&self, slice: Slice) -> Piece {
        Piece {
            body: Body::Slice(slice),
            space_before: self.gap(),
            ..Piece::default()
        }
    }

    fn lines(&self, spans: &[Span], style: &Type, width: f64) -> Result<Vec<Slice>> {
        let paragraph =
            self.resources
                .typesetter
                .set(spans, style.family, Some(width / style.size))?;
        let slices = paragraph.lines.iter().enumerate().map(|(index, line)| {
            let height = style.leading * style.size;
            let above = if index == 0 { self.gap() } else { 0.0 };
            let headroom = if line.has_blank() {
                (self.writing_line() - height - above).max(0.0)
            } else {
                0.0
            };
            let mut items = Vec::new();
            line.draw(
                Point::new(0.0, headroom + height / 2.0 + HALF_CAP * style.size),
                style.size,
                style.colour,
                &mut items,
            );
            Slice {
                height: headroom + height,
                items,
            }
        });
        Ok(slices.collect())
    }

    fn paragraph(&self, spans: &[Span], style: &Type, width: f64) -> Result<Vec<Piece>> {
        let lines = self.lines(spans, style, width)?;
        let count = lines.len();
        let introduces = spans.last().is_some_and(|span| span.text.ends_with(':'));
        let pieces = lines.into_iter().enumerate().map(|(index, line)| Piece {
            body: Body::Slice(line),
            space_before: if index == 0 { self.gap() } else { 0.0 },
            // No line stands alone at the foot or the head of a page.
            keep_with_next: if index + 1 == count {
                introduces
            } else {
                index == 0 || index + 2 == count
            },
            ..Piece::default()
        });
        Ok(pieces.collect())
    }

    fn heading(&self, level: u8, spans: &[Span], width: f64) -> Result<Piece> {
        let (theme, text) = (self.resources.theme, self.scale.text);
        let mut spans = spans.to_vec();
        spans.iter_mut().for_each(|span| span.style.bold = true);
        let bookmark = (level <= 2).then(|| plain(&spans));
        // Large print is large already, so its headings grow by the same points and not in proportion.
        let step = text.min(FIGURE_TEXT);
        let (family, size, colour, space) = match level {
            1 => (&theme.fonts.title, text + step, theme.colours.accent, 3.0),
            2 => (
                &theme.fonts.heading,
                text + 0.3 * step,
                theme.colours.accent,
                2.3,
            ),
            _ => (
                &theme.fonts.heading,
                text + 0.05 * step,
                theme.colours.ink,
                2.0,
            ),
        };
        let number = spans.first_mut().filter(|_| level == 3).and_then(|first| {
            let (number, rest) = first.text.split_once(". ")?;
            let number: u64 = number.parse().ok()?;
            first.text = rest.to_owned();
            Some(number)
        });
        let radius = 0.8 * text * if number > Some(99) { 1.3 } else { 1.0 };
        let indent = if number.is_some() {
            2.0 * radius + 0.5 * text
        } else {
            0.0
        };
        let style = Type {
            family,
            size,
            leading: if number.is_some() {
                2.0 * radius / size
            } else {
                1.25
            },
            colour,
        };
        let mut slice = Slice::default();
        if let Some(number) = number {
            self.badge(
                number,
                Circle::new((radius, radius), radius),
                text,
                &mut slice.items,
            )?;
        }
        for line in self.lines(&spans, &style, width - indent)? {
            let top = slice.height;
            slice.height += line.height;
            line.draw_at(Vec2::new(indent, top), &mut slice.items);
        }
        if level == 1 {
            slice.height += self.gap();
            let y = slice.height - 1.5;
            slice
                .items
                .push(Item::line((0.0, y), (width, y), Stroke::solid(colour, 1.5)));
        }
        let space_before = if self.scale.tight {
            self.gap()
        } else {
            space * self.gap()
        };
        Ok(Piece {
            space_before,
            keep_with_next: true,
            bookmark,
            ..self.spaced(slice)
        })
    }

    fn badge(&self, number: u64, circle: Circle, size: f64, items: &mut Vec<Item>) -> Result<()> {
        let theme = self.resources.theme;
        items.push(Item::shape(
            Circle::new(circle.center, circle.radius - 0.3),
            Some(theme.colours.badge),
            Some(Stroke::solid(theme.colours.accent, 0.6)),
        ));
        for line in &self
            .resources
            .typesetter
            .set(
                &[Span::new(number.to_string(), true)],
                &theme.fonts.text,
                None,
            )?
            .lines
        {
            line.draw(
                circle.center + Vec2::new(-line.width / 2.0, HALF_CAP) * size,
                size,
                theme.colours.on_badge,
                items,
            );
        }
        Ok(())
    }

    fn list(&self, first: Option<u64>, items: &[Vec<Block>], width: f64) -> Result<Vec<Piece>> {
        let style = self.running_text();
        let middle = style.leading * style.size / 2.0;
        let radius = if first.is_some() {
            middle
        } else {
            0.5 * style.size
        };
        let indent = 2.0 * radius + 0.45 * style.size;
        let mut pieces = Vec::new();
        for (index, blocks) in (0..).zip(items) {
            let mut inner = self.pieces(blocks, (width - indent).max(style.size))?;
            inner
                .iter_mut()
                .flat_map(Piece::slices)
                .for_each(|slice| slice.indent(indent));
            if let Some(slice) = inner.first_mut().and_then(|piece| piece.slices().next()) {
                let mut marker = Vec::new();
                match first {
                    Some(first) => {
                        let size = if self.scale.tight {
                            0.85 * style.size
                        } else {
                            self.small()
                        };
                        self.badge(
                            first + index,
                            Circle::new((radius, middle), radius),
                            size,
                            &mut marker,
                        )?;
                    }
                    None => marker.push(Item::shape(
                        Circle::new((radius, middle), 0.17 * style.size),
                        Some(self.resources.theme.colours.accent),
                        None,
                    )),
                }
                slice.items.splice(0..0, marker);
            }
            if let Some(piece) = inner.first_mut().filter(|_| index > 0 && first.is_none()) {
                piece.space_before /= 2.0;
            }
            pieces.append(&mut inner);
        }
        Ok(pieces)
    }

    fn code(&self, code: &str, width: f64) -> Result<Vec<Piece>> {
        let mut span = Span::new(
            code.trim_end().replace('\t', "    ").replace(' ', "\u{a0}"),
            false,
        );
        span.style.code = true;
        self.paragraph(
            &[span],
            &Type {
                family: MONOSPACE,
                size: self.small(),
                ..self.running_text()
            },
            width,
        )
    }

    /// A quotation is drawn as a panel, unless it is too long to stay in one piece.
    fn panel(&self, blocks: &[Block], width: f64) -> Result<Vec<Piece>> {
        let padding = if self.scale.tight {
            self.gap()
        } else {
            1.3 * self.gap()
        };
        let inner = paginate::as_one(self.pieces(blocks, (width - 2.0 * padding).max(padding))?);
        let height = inner.height + 2.0 * padding;
        if height > self.page_height {
            return self.pieces(blocks, width);
        }
        let colours = &self.resources.theme.colours;
        let frame = Rect::new(0.0, 0.0, width, height)
            .inset(-0.3)
            .to_rounded_rect(0.6 * padding);
        let mut items = vec![Item::shape(
            frame,
            self.tint(),
            Some(Stroke::solid(colours.rule, 0.6)),
        )];
        inner.draw_at(Vec2::new(padding, padding), &mut items);
        Ok(vec![Piece {
            space_before: 1.3 * self.gap(),
            ..self.spaced(Slice { height, items })
        }])
    }

    /// A white tint is no tint: nothing is painted.
    pub fn tint(&self) -> Option<Colour> {
        Some(self.resources.theme.colours.tint).filter(|tint| tint.rgb != [255; 3])
    }

    pub fn figure_width(&self, address: &str) -> Result<f64> {
        Ok((self.resources.pictures)(address)?.size.width * self.scale.text / FIGURE_TEXT)
    }

    pub fn figure(&self, address: &str, width: f64) -> Result<Slice> {
        let drawing = (self.resources.pictures)(address)?;
        let size = drawing.size;
        let scale = (self.scale.text / FIGURE_TEXT)
            .min(width / size.width)
            .min(self.page_height / size.height);
        Ok(Slice {
            height: size.height * scale,
            items: vec![Item::Placed(drawing, Affine::scale(scale))],
        })
    }

    fn writing_line(&self) -> f64 {
        if self.scale.tight {
            0.0
        } else {
            WRITING_LINE.max(1.8 * self.scale.text)
        }
    }

    fn ruled(&self, count: usize, pitch: f64, width: f64) -> Slice {
        let count = count.min((self.page_height / pitch) as usize);
        let stroke = Stroke::solid(self.resources.theme.colours.rule, 0.5);
        let rule = |line: usize| {
            Item::line(
                (0.0, line as f64 * pitch - 0.5),
                (width, line as f64 * pitch - 0.5),
                stroke.clone(),
            )
        };
        Slice {
            height: count as f64 * pitch,
            items: (1..=count).map(rule).collect(),
        }
    }

    fn answer_box(&self, lines: usize, width: f64) -> Slice {
        let height = (lines as f64 * self.writing_line()).min(self.page_height);
        let frame = Rect::new(0.0, 0.0, width, height)
            .inset(-0.3)
            .to_rounded_rect(4.0);
        Slice {
            height,
            items: vec![Item::shape(
                frame,
                None,
                Some(Stroke::solid(self.resources.theme.colours.rule, 0.6)),
            )],
        }
    }
}

fn keep_together(pieces: &mut [Piece]) {
    let count = pieces.len();
    for (index, piece) in pieces.iter_mut().enumerate() {
        piece.keep_with_next |= index + 1 < count;
        piece.unbreakable = true;
    }
}

impl Piece {
    fn slices(&mut self) -> impl Iterator<Item = &mut Slice> {
        let (first, rest): (_, &mut [Slice]) = match &mut self.body {
            Body::Slice(slice) => (Some(slice), &mut []),
            Body::Table { header, rows, .. } => (Some(header), rows),
            Body::PageBreak => (None, &mut []),
        };
        first.into_iter().chain(rest)
    }
}

impl Slice {
    fn indent(&mut self, by: f64) {
        self.items = std::mem::take(&mut self.items)
            .into_iter()
            .map(|item| item.shifted(Vec2::new(by, 0.0)))
            .collect();
    }
}
