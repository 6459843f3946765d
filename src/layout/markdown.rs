//! Markdown, read into the blocks that pages and plain text are made from.

use std::iter::Peekable;
use std::sync::Arc;

use pulldown_cmark::{Alignment, Event, OffsetIter, Options, Parser, Tag, TagEnd};

use super::directive::{self, Directive};
use super::text::{Align, Span, SpanStyle};
use crate::base::bidi;
use crate::base::error::{Error, Result};
use crate::base::wording::excerpt;
use crate::page::drawing::Drawing;

/// This many underscores in a row are a line to write on.
const SHORTEST_BLANK: usize = 4;
/// Blocks are read and set by recursion, which must not overflow the stack.
const DEEPEST: usize = 32;

pub enum Block {
    Heading(u8, Vec<Span>),
    Paragraph(Vec<Span>),
    Figure(Picture),
    List {
        first: Option<u64>,
        items: Vec<Vec<Block>>,
    },
    Code(String),
    Quote(Vec<Block>),
    /// What stands between `beside` and `below`. The first should be a figure.
    Beside(Vec<Block>),
    Table(Table),
    Rule,
    Directive(Directive),
    /// Names the place of the next block.
    Anchor(String),
}

pub struct Table {
    pub aligns: Vec<Align>,
    /// The header, then the body.
    pub rows: Vec<Vec<Cell>>,
}

pub enum Cell {
    Text(Vec<Span>),
    Figure(Picture),
}

pub struct Picture {
    pub address: String,
    /// The words between its brackets.
    pub description: String,
}

impl Picture {
    /// Reads one that has just begun, and past its end.
    pub fn read<'a, R>(address: &str, events: &mut impl Iterator<Item = (Event<'a>, R)>) -> Self {
        let mut description = String::new();
        let mut open_pictures = 1;
        while open_pictures > 0
            && let Some((event, _)) = events.next()
        {
            match event {
                Event::Text(text) | Event::Code(text) => description += &bidi::bare(&text),
                Event::SoftBreak | Event::HardBreak => description.push(' '),
                Event::Start(Tag::Image { .. }) => open_pictures += 1,
                Event::End(TagEnd::Image) => open_pictures -= 1,
                _ => {}
            }
        }
        Self {
            address: address.to_owned(),
            description,
        }
    }

    /// A figure describes itself. Any other picture has only the words that it was given.
    pub fn described_by<'a>(&'a self, drawing: &'a Drawing) -> &'a str {
        if drawing.description.is_empty() {
            &self.description
        } else {
            &drawing.description
        }
    }
}

pub fn events(source: &str) -> OffsetIter<'_> {
    Parser::new_ext(source, Options::ENABLE_TABLES).into_offset_iter()
}

pub fn parse(source: &str) -> Result<Vec<Block>> {
    BlockReader {
        source,
        events: events(source).peekable(),
    }
    .blocks(0)
}

struct BlockReader<'a> {
    source: &'a str,
    events: Peekable<OffsetIter<'a>>,
}

impl BlockReader<'_> {
    /// Reads up to the end of the container that is open, and past that end.
    fn blocks(&mut self, depth: usize) -> Result<Vec<Block>> {
        if depth > DEEPEST {
            return Err(Error::input(format!(
                "the Markdown is nested past the limit of {DEEPEST} levels"
            )));
        }
        let mut blocks = Vec::new();
        loop {
            // The items of a tight list hold their text without a paragraph around it.
            blocks.extend(self.inlines()?);
            let Some((event, range)) = self.events.next() else {
                return Ok(gather_besides(blocks));
            };
            match event {
                Event::Start(Tag::Paragraph) => blocks.extend(self.blocks(depth + 1)?),
                Event::Start(Tag::Heading { level, .. }) => match self.cell(depth)? {
                    Cell::Text(spans) => blocks.push(Block::Heading(level as u8, spans)),
                    Cell::Figure(picture) => blocks.push(Block::Figure(picture)),
                },
                Event::Start(Tag::BlockQuote(_)) => {
                    blocks.push(Block::Quote(self.blocks(depth + 1)?))
                }
                Event::Start(Tag::List(first)) => {
                    let mut items = Vec::new();
                    while self.opens() {
                        items.push(self.blocks(depth + 1)?);
                    }
                    blocks.push(Block::List { first, items });
                }
                Event::Start(Tag::Table(aligns)) => {
                    blocks.push(Block::Table(self.table(&aligns, depth)?))
                }
                Event::Start(Tag::CodeBlock(_)) => blocks.push(Block::Code(self.raw_text())),
                Event::Start(Tag::HtmlBlock) => {
                    let html = self.raw_text();
                    if let Some(directive) = Directive::parse(&html) {
                        blocks.push(Block::Directive(directive));
                    } else if let Some(name) = directive::anchor(&html) {
                        blocks.push(Block::Anchor(name.to_owned()));
                    } else if !is_comment(&html) {
                        return Err(undrawable(&html));
                    }
                }
                Event::Rule => blocks.push(Block::Rule),
                Event::End(_) => return Ok(gather_besides(blocks)),
                _ => return Err(undrawable(&self.source[range])),
            }
        }
    }

    /// Steps into the next child, or out of its parent.
    fn opens(&mut self) -> bool {
        matches!(self.events.next(), Some((Event::Start(_), _)))
    }

    fn raw_text(&mut self) -> String {
        let mut text = String::new();
        while let Some((Event::Text(part) | Event::Html(part), _)) = self.events.next() {
            text.push_str(&part);
        }
        text
    }

    fn table(&mut self, aligns: &[Alignment], depth: usize) -> Result<Table> {
        let align = |alignment: &Alignment| match alignment {
            Alignment::Right => Align::End,
            Alignment::Center => Align::Middle,
            Alignment::Left | Alignment::None => Align::Start,
        };
        let mut rows = Vec::new();
        while self.opens() {
            let mut row = Vec::new();
            while self.opens() {
                row.push(self.cell(depth)?);
            }
            rows.push(row);
        }
        Ok(Table {
            aligns: aligns.iter().map(align).collect(),
            rows,
        })
    }

    fn cell(&mut self, depth: usize) -> Result<Cell> {
        let mut blocks = self.blocks(depth + 1)?.into_iter();
        match (blocks.next(), blocks.next()) {
            (None, _) => Ok(Cell::Text(Vec::new())),
            (Some(Block::Paragraph(spans)), None) => Ok(Cell::Text(spans)),
            (Some(Block::Figure(picture)), None) => Ok(Cell::Figure(picture)),
            _ => Err(Error::input(
                "a heading or table cell can hold text or one picture, not both",
            )),
        }
    }

    /// Running text as paragraphs, parted by any pictures in it.
    fn inlines(&mut self) -> Result<Vec<Block>> {
        let mut blocks = Vec::new();
        let mut spans: Vec<Span> = Vec::new();
        let mut style = SpanStyle::default();
        let mut link = None;
        while let Some((event, range)) = self.events.next_if(|(event, _)| is_inline(event)) {
            match event {
                Event::Text(text) => {
                    // An escaped underscore is the user's text, never part of a blank.
                    let blank = text.bytes().all(|byte| byte == b'_')
                        && !self.source[..range.start].ends_with('\\');
                    push(&mut spans, &text, SpanStyle { blank, ..style }, &link);
                }
                Event::Code(text) => {
                    let mut style = style;
                    style.code = true;
                    push(&mut spans, &text, style, &link);
                }
                // Text on the line after a picture does not begin with a space.
                Event::SoftBreak if spans.is_empty() => {}
                Event::SoftBreak => push(&mut spans, " ", style, &link),
                Event::HardBreak => push(&mut spans, "\n", style, &link),
                Event::InlineHtml(html) if ["<br>", "<br/>", "<br />"].contains(&&*html) => {
                    push(&mut spans, "\n", style, &link)
                }
                Event::InlineHtml(html) if Directive::parse(&html) == Some(Directive::Right) => {
                    style.flush_right = true
                }
                Event::InlineHtml(html) if !html.starts_with("<!--") => {
                    return Err(undrawable(&html));
                }
                Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => {
                    style.bold = matches!(event, Event::Start(_))
                }
                Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => {
                    style.italic = matches!(event, Event::Start(_))
                }
                Event::Start(Tag::Link { dest_url, .. }) => {
                    link = dest_url.strip_prefix('#').map(Arc::from)
                }
                Event::End(TagEnd::Link) => link = None,
                Event::Start(Tag::Image { dest_url, .. }) => {
                    blocks.extend(paragraph(std::mem::take(&mut spans)));
                    blocks.push(Block::Figure(Picture::read(&dest_url, &mut self.events)));
                }
                _ => {}
            }
        }
        blocks.extend(paragraph(spans));
        Ok(blocks)
    }
}

/// Makes one block of each `beside` and what follows it. Without a `below`, it ends at the next
/// `beside`, or with the kept group or other container that it is in.
fn gather_besides(blocks: Vec<Block>) -> Vec<Block> {
    let mut gathered = Vec::new();
    let mut blocks = blocks.into_iter().peekable();
    while let Some(block) = blocks.next() {
        if !matches!(block, Block::Directive(Directive::Beside)) {
            gathered.push(block);
            continue;
        }
        let mut open_groups = 0;
        let mut is_inside = |block: &Block| {
            match block {
                Block::Directive(Directive::Beside | Directive::Below) => return false,
                Block::Directive(Directive::Keep) => open_groups += 1,
                Block::Directive(Directive::End) => open_groups -= 1,
                _ => {}
            }
            open_groups >= 0
        };
        let inner = std::iter::from_fn(|| blocks.next_if(&mut is_inside));
        gathered.push(Block::Beside(inner.collect()));
    }
    gathered
}

fn is_comment(html: &str) -> bool {
    let html = html.trim();
    html.starts_with("<!--") && html.ends_with("-->")
}

pub fn is_inline(event: &Event) -> bool {
    matches!(
        event,
        Event::Text(_)
            | Event::Code(_)
            | Event::SoftBreak
            | Event::HardBreak
            | Event::InlineHtml(_)
            | Event::Start(Tag::Strong | Tag::Emphasis | Tag::Link { .. } | Tag::Image { .. })
            | Event::End(TagEnd::Strong | TagEnd::Emphasis | TagEnd::Link)
    )
}

/// Adds text, to the last span if that has the same style.
fn push(spans: &mut Vec<Span>, text: &str, style: SpanStyle, link: &Option<Arc<str>>) {
    let span = |text: &str| Span {
        text: text.to_owned(),
        style,
        link: link.clone(),
    };
    match spans.last_mut() {
        Some(last) if last.style == style && last.link == *link => last.text.push_str(text),
        // The spaces on the two sides of `right` count as one.
        Some(last)
            if style.flush_right && !last.style.flush_right && last.text.ends_with([' ', '\n']) =>
        {
            let text = text.trim_start_matches(' ');
            spans.extend((!text.is_empty()).then(|| span(text)));
        }
        _ => spans.push(span(text)),
    }
}

/// `None` if there is nothing but white space.
fn paragraph(mut spans: Vec<Span>) -> Option<Block> {
    if spans.iter().all(|span| span.text.trim().is_empty()) {
        return None;
    }
    // A run of underscores may arrive in parts, so only now is its length known.
    for span in &mut spans {
        span.style.blank &= span.text.len() >= SHORTEST_BLANK;
    }
    Some(Block::Paragraph(spans))
}

fn undrawable(markup: &str) -> Error {
    Error::input(format!("{} cannot be drawn", excerpt(markup.trim()))).with_hint(
        "of HTML, only <br> and comments can stand in a template's Markdown; \
         leave a blank line after a comment",
    )
}
