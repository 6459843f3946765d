//! Markdown as teachers type it, read into passages.

use std::iter::Peekable;
use std::ops::Range;
use std::path::Path;

use pulldown_cmark::{Alignment, CodeBlockKind, Event, OffsetIter, Tag, TagEnd};

use super::labels::{answer_start, label_within};
use super::masking::{self, LINE_BREAKS, unmasked};
use super::passage::{Lettering, Passage, PassageKind, StyledLine, TextRole};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::lines::LineIndex;
use crate::base::wording::joined;
use crate::input::text::check_controls;

pub fn passages(source: &str, path: &Path) -> Result<Vec<Passage>> {
    let source = &masking::masked(source);
    let mut reader = PassageReader {
        source,
        path,
        lines: LineIndex::of(source),
        events: masking::parser(source).into_offset_iter().peekable(),
    };
    reader.blocks(0)
}

struct PassageReader<'a> {
    source: &'a str,
    path: &'a Path,
    lines: LineIndex,
    events: Peekable<OffsetIter<'a>>,
}

impl PassageReader<'_> {
    /// Reads up to the end of the container that is open, and past that end.
    fn blocks(&mut self, depth: usize) -> Result<Vec<Passage>> {
        let mut passages = Vec::new();
        loop {
            // The items of a tight list hold their text without a paragraph around it.
            passages.extend(self.running_text(TextRole::Opening)?);
            let Some((event, range)) = self.events.next() else {
                return Ok(passages);
            };
            let line = self.lines.at(range.start);
            let here = |kind| Passage { line, kind };
            match event {
                Event::Start(Tag::Paragraph) => passages.extend(self.text(TextRole::Opening)?),
                Event::Start(Tag::Heading { .. }) if ends_in_rule(&self.source[range.clone()]) => {
                    passages.extend(self.text(TextRole::Opening)?);
                    passages.push(here(PassageKind::Rule));
                }
                Event::Start(Tag::Heading { level, .. }) => {
                    passages.extend(self.text(TextRole::Heading(level as usize))?);
                }
                Event::Start(Tag::BlockQuote(_)) => {
                    passages.push(here(PassageKind::Quote(self.nested(depth, line)?)));
                }
                Event::Start(Tag::List(_)) => {
                    while let Some(item) = self.next_child() {
                        let line = self.lines.at(item.start);
                        let number = typed_number(&self.source[item]);
                        let inside = self.nested(depth, line)?;
                        let kind = PassageKind::Item { number, inside };
                        passages.push(Passage { line, kind });
                    }
                }
                Event::Start(Tag::Table(aligns)) => passages.extend(self.table(aligns, line)?),
                Event::Start(Tag::CodeBlock(kind)) => passages.extend(self.code(&kind, range)?),
                Event::Start(Tag::HtmlBlock) => passages.extend(comments(&self.raw_text(), line)),
                Event::Rule => passages.push(here(PassageKind::Rule)),
                _ => return Ok(passages),
            }
        }
    }

    fn nested(&mut self, depth: usize, line: usize) -> Result<Vec<Passage>> {
        limits::QUESTION_DEPTH.check(depth + 1).map_err(|error| {
            error
                .with_hint("indent this line less")
                .at_line(self.path, line)
        })?;
        self.blocks(depth + 1)
    }

    /// Steps into the next child, or out of its parent.
    fn next_child(&mut self) -> Option<Range<usize>> {
        let (event, range) = self.events.next()?;
        matches!(event, Event::Start(_)).then_some(range)
    }

    fn raw_text(&mut self) -> String {
        let mut text = String::new();
        while let Some((Event::Text(part) | Event::Html(part), _)) = self.events.next() {
            text.push_str(&part);
        }
        unmasked(&text)
    }

    /// An answer is taken out of code too, which is what indenting a line makes of it.
    fn code(&mut self, kind: &CodeBlockKind, range: Range<usize>) -> Result<Vec<Passage>> {
        let line = self.lines.at(range.start);
        let code = self.raw_text();
        let lines: Vec<&str> = code.lines().collect();
        if kind.is_fenced() && self.source[range].lines().count() < lines.len() + 2 {
            return Err(Error::input("this block of code is never closed")
                .with_hint("repeat its opening signs on a line where it ends")
                .at_line(self.path, line));
        }
        let answer = lines
            .iter()
            .position(|text| answer_start(text.trim()).is_some());
        let (code, answer) = lines.split_at(answer.unwrap_or(lines.len()));
        let mut passages = Vec::new();
        if code.iter().any(|text| !text.trim().is_empty()) {
            let kind = PassageKind::Code(code.join("\n").trim_end().to_owned());
            passages.push(Passage { line, kind });
        }
        passages.extend(plain_lines(&answer.join("\n"), line + code.len()));
        Ok(passages)
    }

    /// A line straight under a table is parsed as a row, so the table ends where an answer begins.
    fn table(&mut self, aligns: Vec<Alignment>, line: usize) -> Result<Vec<Passage>> {
        let (mut rows, mut answer) = (Vec::new(), Vec::new());
        while let Some(range) = self.next_child() {
            let row_line = self.lines.at(range.start);
            let mut row = self.row(range)?;
            let is_answer = |cell: &StyledLine| {
                // A heading "Answer" stands over cells that the pupil fills in.
                let start = answer_start(cell.text());
                start.is_some_and(|start| start < cell.text().len() || row.len() == 1)
            };
            let start = if answer.is_empty() {
                row.iter().position(is_answer)
            } else {
                Some(0)
            };
            let cells = row.split_off(start.unwrap_or(row.len())).into_iter();
            answer.extend(cells.map(|cell| Passage::of_text(row_line, cell, TextRole::Opening)));
            if start != Some(0) {
                rows.push(row);
            }
        }
        if !rows.is_empty() {
            let kind = PassageKind::Table { aligns, rows };
            answer.insert(0, Passage { line, kind });
        }
        Ok(answer)
    }

    /// The cells, up to the last that is filled.
    fn row(&mut self, range: Range<usize>) -> Result<Vec<StyledLine>> {
        let mut cells = Vec::new();
        let mut end = range.start;
        while let Some(cell) = self.next_child() {
            end = cell.end;
            let mut words = StyledLine::default();
            for passage in self.text(TextRole::Opening)? {
                if let PassageKind::Text { words: line, .. } = passage.kind {
                    words.push(" ", Lettering::default());
                    line.runs()
                        .for_each(|(text, lettering)| words.push(text, lettering));
                }
            }
            cells.push(words.after(0));
        }
        // The parser drops the cells for which the header has no column.
        let spare = self.source.get(end..range.end).unwrap_or_default();
        cells.extend(
            spare
                .split('|')
                .skip(1)
                .map(|cell| StyledLine::plain(&unmasked(cell))),
        );
        while cells.pop_if(|cell| cell.text().is_empty()).is_some() {}
        Ok(cells)
    }

    /// Reads a paragraph, a heading or a cell, and past its end.
    fn text(&mut self, role: TextRole) -> Result<Vec<Passage>> {
        let passages = self.running_text(role)?;
        self.events.next();
        Ok(passages)
    }

    fn running_text(&mut self, role: TextRole) -> Result<Vec<Passage>> {
        let mut text = RunningText::new(role);
        // For each open emphasis or link: the lettering outside it, and the text that closes it.
        let mut open: Vec<(Lettering, String)> = Vec::new();
        let mut lettering = Lettering::default();
        while let Some((event, range)) = self.events.next_if(|(event, _)| is_inline(event)) {
            if text.words.text().is_empty() {
                text.line = self.lines.at(range.start);
            }
            let here = |error: Error| error.at_line(self.path, self.lines.at(range.start));
            match event {
                Event::Text(words) => text.push(&words, lettering).map_err(here)?,
                Event::Code(words) => {
                    text.push(
                        &words,
                        Lettering {
                            code: true,
                            ..lettering
                        },
                    )
                    .map_err(here)?;
                }
                Event::InlineHtml(html) if html.starts_with("<!--") => {
                    text.rooms.extend(room(&html))
                }
                Event::InlineHtml(html) if !LINE_BREAKS.contains(&&*html) => {
                    text.push(&html, lettering).map_err(here)?;
                }
                Event::Start(Tag::Image { .. }) => {
                    let refusal = Error::input("a picture cannot stand in your own questions")
                        .with_hint("take it out, or leave room for it with <!-- box 6 -->");
                    return Err(here(refusal));
                }
                Event::Start(Tag::Link {
                    dest_url, title, ..
                }) => {
                    let words = self.source[range.clone()]
                        .split("](")
                        .next()
                        .unwrap_or_default();
                    let mut unseen = vec![&*dest_url, &*title];
                    unseen.retain(|part| !words.contains(part));
                    let address = format!(" ({})", joined(&unseen, ", "));
                    open.push((
                        lettering,
                        if unseen.is_empty() {
                            String::new()
                        } else {
                            address
                        },
                    ));
                }
                Event::Start(tag) => {
                    let is_bold = tag == Tag::Strong;
                    let stars = multiplication(self.source, range.start, is_bold);
                    open.push((lettering, stars.to_owned()));
                    text.words.push(stars, lettering);
                    lettering.bold |= stars.is_empty() && is_bold;
                    lettering.italic |= stars.is_empty() && !is_bold;
                }
                Event::End(_) => {
                    let (outside, closing) = open.pop().unwrap_or_default();
                    lettering = outside;
                    text.push(&closing, lettering).map_err(here)?;
                }
                _ => text.end_line(),
            }
        }
        text.end_line();
        Ok(text.passages)
    }
}

/// Gathers the lines of a paragraph.
struct RunningText {
    passages: Vec<Passage>,
    line: usize,
    role: TextRole,
    words: StyledLine,
    /// Those that were asked for within the line, and come after it.
    rooms: Vec<PassageKind>,
}

impl RunningText {
    fn new(role: TextRole) -> Self {
        Self {
            passages: Vec::new(),
            line: 0,
            role,
            words: StyledLine::default(),
            rooms: Vec::new(),
        }
    }

    /// A reference such as `&#27;` can bring in a character that the file itself may not hold.
    fn push(&mut self, text: &str, lettering: Lettering) -> Result<()> {
        let text = unmasked(text).replace(['\t', '\n', '\u{2028}', '\u{2029}'], " ");
        check_controls(&text)?;
        self.words.push(&text, lettering);
        Ok(())
    }

    /// An answer that follows its question on the same line gets a line of its own.
    fn end_line(&mut self) {
        let (line, words) = (self.line, std::mem::take(&mut self.words).after(0));
        let answer = label_within(words.text()).unwrap_or(words.text().len());
        for part in [words.part(0..answer), words.after(answer)] {
            if !part.text().is_empty() {
                self.passages.push(Passage::of_text(line, part, self.role));
                self.role = TextRole::Continuation;
            }
        }
        self.passages
            .extend(self.rooms.drain(..).map(|kind| Passage { line, kind }));
    }
}

fn is_inline(event: &Event) -> bool {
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

/// The stars of `2*3*4` or `2**3 + 2**4`, which Markdown takes for emphasis; otherwise nothing.
fn multiplication(source: &str, at: usize, is_double: bool) -> &'static str {
    match source[..at].bytes().last() {
        _ if !source[at..].starts_with('*') => "",
        Some(b'0'..=b'9') if is_double => "**",
        Some(last) if !is_double && (last.is_ascii_alphanumeric() || last == b')') => "*",
        _ => "",
    }
}

/// Dashes straight under a text make it a heading, though they are more often meant to end it.
fn ends_in_rule(heading: &str) -> bool {
    let Some((text, dashes)) = heading.trim_end().rsplit_once('\n') else {
        return false;
    };
    let is_title = !text.contains('\n') && !text.trim_end().ends_with(['?', '.', '!', ']', ')']);
    dashes.ends_with('-') && (dashes.trim() == "---" || !is_title)
}

fn typed_number(item: &str) -> Option<usize> {
    item.trim_start()
        .split(|next: char| !next.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

fn plain_lines(text: &str, first_line: usize) -> Vec<Passage> {
    let mut lines = RunningText::new(TextRole::Opening);
    for (index, words) in text.lines().enumerate() {
        lines.line = first_line + index;
        lines.words = StyledLine::plain(&words.replace('\t', " "));
        lines.end_line();
    }
    lines.passages
}

/// Keeps the room that comments ask for, and any text that shares their lines.
fn comments(mut html: &str, mut line: usize) -> Vec<Passage> {
    let mut passages = Vec::new();
    while let Some(start) = html.find("<!--")
        && let Some(length) = html[start..].find("-->")
    {
        let (read, rest) = html.split_at(start + length + "-->".len());
        passages.extend(plain_lines(&read[..start], line));
        line += read.matches('\n').count();
        passages.extend(room(&read[start..]).map(|kind| Passage { line, kind }));
        html = rest;
    }
    let rest = LINE_BREAKS
        .iter()
        .fold(html.to_owned(), |text, tag| text.replace(tag, ""));
    passages.extend(plain_lines(&rest, line));
    passages
}

fn room(comment: &str) -> Option<PassageKind> {
    let inside = comment
        .strip_prefix("<!--")?
        .strip_suffix("-->")?
        .to_lowercase();
    let [name @ ("lines" | "box"), count] = inside.split_whitespace().collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let count: u32 = count.parse().ok()?;
    Some(PassageKind::Room(format!("<!-- {name} {count} -->")))
}
