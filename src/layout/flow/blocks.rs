//! A run of blocks as pieces: paragraphs, code, and the lists and panels that hold further blocks.

use kurbo::{Circle, Rect, Vec2};

use super::paginate;
use super::piece::{self, Body, Piece, Slice, tag_as_one};
use super::setter::{LineStyle, OUTLINE, Setter};
use super::table::most_stacks;
use crate::base::error::Result;
use crate::layout::directive::Directive;
use crate::layout::markdown::Block;
use crate::layout::text::{Span, plain};
use crate::page::bundled::MONOSPACE;
use crate::page::drawing::{Item, Stroke};
use crate::page::tag::Role;

/// The radius of a bullet, and of the room that it stands in, in ems.
const BULLET_RADIUS: f64 = 0.17;
const BULLET_ROOM: f64 = 0.5;
/// Between a list item's marker and its text, in ems.
const MARKER_GAP: f64 = 0.45;
/// The size of an item's number inside a card, as a share of the text's.
const TIGHT_NUMBER: f64 = 0.85;
/// The space above a panel, and on a page the padding inside it, in gaps.
const PANEL_SPACE: f64 = 1.3;
/// The radius of a panel's corners, as a share of its padding.
const PANEL_CORNER: f64 = 0.6;

impl Setter<'_> {
    pub fn pieces(&self, blocks: &[Block], width: f64) -> Result<Vec<Piece>> {
        piece::of_blocks(blocks, |index| self.block(blocks, index, width))
    }

    /// The pieces of the block at an index.
    pub fn block(&self, blocks: &[Block], index: usize, width: f64) -> Result<Vec<Piece>> {
        let spaced = |slice| vec![Piece::slice(slice, self.gap())];
        Ok(match &blocks[index] {
            Block::Heading(level, spans) => vec![self.heading(*level, spans, width)?],
            Block::Paragraph(spans) => self.paragraph(spans, &self.running_text(), width)?,
            Block::Figure(picture) => spaced(self.figure(picture, width)?),
            Block::List { first, items } => self.list(*first, items, width)?,
            Block::Code(code) => self.code(code, width)?,
            Block::Quote(inner) => {
                let mut pieces = self.panel(inner, width)?;
                tag_as_one(&mut pieces, Role::Quote);
                pieces
            }
            Block::Beside(inner) => match self.side_by_side(inner, width)? {
                Some(piece) => vec![piece],
                None => self.pieces(inner, width)?,
            },
            Block::Table(table) => {
                let columns = self.columns(table, width, most_stacks(&blocks[..index]))?;
                vec![self.table(table, &columns, |_| {})?]
            }
            Block::Rule => spaced(self.ruled(1, self.gap(), width)),
            Block::Directive(Directive::Lines(count)) => {
                let lines = self.ruled(*count, self.writing_line(), width);
                vec![Piece::slice(lines, 0.0)]
            }
            Block::Directive(Directive::Box(lines)) => spaced(self.answer_box(*lines, width)),
            Block::Directive(Directive::Page) => vec![Piece::new(Body::PageBreak, 0.0)],
            // The others act on the blocks around them.
            Block::Directive(_) | Block::Anchor(_) => Vec::new(),
        })
    }

    fn paragraph(&self, spans: &[Span], style: &LineStyle, width: f64) -> Result<Vec<Piece>> {
        let lines = self.lines(spans, style, width)?;
        let count = lines.len();
        let introduces = plain(spans).ends_with(':');
        let mut pieces = Vec::with_capacity(count);
        for (index, line) in lines.into_iter().enumerate() {
            let mut piece = Piece::slice(line, if index == 0 { self.gap() } else { 0.0 });
            piece.keep_with_next = if index + 1 == count {
                introduces
            } else {
                // No line stands alone at the foot or the head of a page.
                index == 0 || index + 2 == count
            };
            pieces.push(piece);
        }
        tag_as_one(&mut pieces, Role::Paragraph);
        Ok(pieces)
    }

    fn code(&self, code: &str, width: f64) -> Result<Vec<Piece>> {
        // Code is not wrapped at its spaces, so they become ones that do not break.
        let text = code.trim_end().replace('\t', "    ").replace(' ', "\u{a0}");
        let mut span = Span::new(text, false);
        span.style.code = true;
        let style = LineStyle {
            family: MONOSPACE,
            size: self.small(),
            ..self.running_text()
        };
        self.paragraph(&[span], &style, width)
    }

    /// `first` is the number of the first item, in a numbered list.
    fn list(&self, first: Option<u64>, items: &[Vec<Block>], width: f64) -> Result<Vec<Piece>> {
        let style = self.running_text();
        let half_line = style.leading * style.size / 2.0;
        let radius = match first {
            Some(_) => half_line,
            None => BULLET_ROOM * style.size,
        };
        let marker_room = Circle::new((radius, half_line), radius);
        let indent = 2.0 * radius + MARKER_GAP * style.size;
        let mut pieces = Vec::new();
        for (index, blocks) in (0..).zip(items) {
            let mut inner = self.pieces(blocks, (width - indent).max(style.size))?;
            for piece in &mut inner {
                piece.indent(indent);
            }
            tag_as_one(&mut inner, Role::ItemBody);
            if let Some(piece) = inner.first_mut() {
                if let Some(slice) = piece.slices().next() {
                    let marker = self.marker(first.map(|first| first + index), marker_room)?;
                    slice.items.splice(0..0, marker);
                }
                // Bullets stand closer together than numbered steps.
                if index > 0 && first.is_none() {
                    piece.space_before /= 2.0;
                }
            }
            tag_as_one(&mut inner, Role::ListItem);
            pieces.append(&mut inner);
        }
        let is_numbered = first.is_some();
        tag_as_one(&mut pieces, Role::List { is_numbered });
        Ok(pieces)
    }

    /// A badge with the number, or else a bullet.
    fn marker(&self, number: Option<u64>, room: Circle) -> Result<Vec<Item>> {
        let text = self.scale.text;
        match number {
            Some(number) if self.scale.tight => self.badge(number, room, TIGHT_NUMBER * text),
            Some(number) => self.badge(number, room, self.small()),
            None => {
                let bullet = Circle::new(room.center, BULLET_RADIUS * text);
                let colour = self.resources.theme.colours.accent;
                Ok(vec![Item::shape(bullet, Some(colour), None)])
            }
        }
    }

    /// A quotation is drawn as a panel, unless it is too long to stay in one piece.
    fn panel(&self, blocks: &[Block], width: f64) -> Result<Vec<Piece>> {
        let space = PANEL_SPACE * self.gap();
        let padding = if self.scale.tight { self.gap() } else { space };
        let inner = self.pieces(blocks, (width - 2.0 * padding).max(padding))?;
        let opens = piece::opened_by(&inner);
        let inner = paginate::as_one(inner)?;
        let height = inner.height + 2.0 * padding;
        if height > self.page_height {
            return self.pieces(blocks, width);
        }
        let frame = Rect::new(0.0, 0.0, width, height)
            .inset(-OUTLINE / 2.0)
            .to_rounded_rect(PANEL_CORNER * padding);
        let outline = Stroke::solid(self.resources.theme.colours.rule, OUTLINE);
        let mut items = vec![Item::shape(frame, self.tint(), Some(outline))];
        inner.draw_at(Vec2::new(padding, padding), &mut items);
        let panel = Piece::slice(Slice { height, items }, space);
        Ok(vec![Piece { opens, ..panel }])
    }
}
