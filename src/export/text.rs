//! Markdown blocks as plain text for a terminal.

use unicode_width::UnicodeWidthStr;

use crate::base::bidi;
use crate::base::error::Result;
use crate::layout::directive::Directive;
use crate::layout::markdown::{Block, Cell, Table};
use crate::layout::text::{Align, plain};

/// In characters, as are all widths here.
const WIDTH: usize = 80;
/// A longer cell runs on, and does not widen its whole column.
const WIDEST_COLUMN: usize = 64;
const QUOTE_BAR: &str = "| ";

type Figures<'a> = &'a dyn Fn(&str) -> Result<String>;

/// `figure` gives the text that stands for a picture.
pub fn write(blocks: &[Block], figure: Figures) -> Result<String> {
    let mut text = String::new();
    for line in lines(blocks, WIDTH, figure)? {
        text.extend([line.trim_end(), "\n"]);
    }
    // Spaces that do not break have done their work once the lines are wrapped.
    Ok(text.replace('\u{a0}', " "))
}

fn lines(blocks: &[Block], width: usize, figure: Figures) -> Result<Vec<String>> {
    let mut all = Vec::new();
    for block in blocks {
        let indented = |text: &str| text.lines().map(|line| format!("  {line}")).collect();
        let block: Vec<String> = match block {
            Block::Heading(level @ 1..=2, spans) => {
                let text = plain(spans);
                let underline = if *level == 1 { "=" } else { "-" }.repeat(text.width().min(width));
                vec![text, underline]
            }
            Block::Heading(_, spans) | Block::Paragraph(spans) => plain(spans)
                .lines()
                .flat_map(|line| wrapped(line, width))
                .collect(),
            Block::Figure(picture) => indented(&figure(&picture.address)?),
            Block::Code(code) => indented(&bidi::bare(code)),
            Block::Quote(inner) => {
                let inner = lines(inner, width.saturating_sub(QUOTE_BAR.len()), figure)?;
                inner
                    .iter()
                    .map(|line| format!("{QUOTE_BAR}{line}"))
                    .collect()
            }
            Block::Beside(inner) if inner.is_empty() => continue,
            Block::Beside(inner) => lines(inner, width, figure)?,
            Block::List { first, items } => list_lines(*first, items, width, figure)?,
            Block::Table(table) => table_lines(table, figure)?,
            Block::Rule => vec!["-".repeat(width)],
            Block::Directive(Directive::Lines(count) | Directive::Box(count)) => {
                vec!["_".repeat(width); *count]
            }
            Block::Directive(_) | Block::Anchor(_) => continue,
        };
        if !all.is_empty() {
            all.push(String::new());
        }
        all.extend(block);
    }
    Ok(all)
}

/// Breaks at plain spaces alone, so that a row of cards or a hyphenated name stays whole.
fn wrapped(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width)
        .break_words(false)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options);
    lines.into_iter().map(Into::into).collect()
}

fn list_lines(
    first: Option<u64>,
    items: &[Vec<Block>],
    width: usize,
    figure: Figures,
) -> Result<Vec<String>> {
    let mut list = Vec::new();
    for (index, item) in (0..).zip(items) {
        let mut marker = match first {
            Some(first) => format!("{}. ", first + index),
            None => "- ".to_owned(),
        };
        for line in lines(item, width.saturating_sub(marker.len()), figure)? {
            list.push(format!("{marker}{line}"));
            marker = " ".repeat(marker.len());
        }
    }
    Ok(list)
}

fn table_lines(table: &Table, figure: Figures) -> Result<Vec<String>> {
    let mut rows: Vec<Vec<String>> = Vec::new();
    for cells in &table.rows {
        let texts = cells.iter().map(|cell| cell_text(cell, figure));
        rows.push(texts.collect::<Result<_>>()?);
    }
    let mut widths = vec![0; table.aligns.len()];
    for row in &rows {
        for (widest, text) in widths.iter_mut().zip(row) {
            let width = text.width();
            if width <= WIDEST_COLUMN {
                *widest = width.max(*widest);
            }
        }
    }
    if let Some(header) = rows.first() {
        if header.iter().all(String::is_empty) {
            rows.remove(0);
        } else {
            rows.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
        }
    }
    let mut lines = Vec::new();
    for row in &rows {
        let mut cells = Vec::new();
        for ((text, &width), &align) in row.iter().zip(&widths).zip(&table.aligns) {
            cells.push(padded(text, width, align));
        }
        lines.push(cells.join("  "));
    }
    Ok(lines)
}

/// A cell on one line. Of a figure, that is the first.
fn cell_text(cell: &Cell, figure: Figures) -> Result<String> {
    match cell {
        Cell::Text(spans) => Ok(plain(spans).replace('\n', " ")),
        Cell::Figure(picture) => {
            let text = figure(&picture.address)?;
            Ok(text.lines().next().unwrap_or_default().to_owned())
        }
    }
}

fn padded(text: &str, width: usize, align: Align) -> String {
    let spare = width.saturating_sub(text.width());
    let before = (spare as f64 * align.share()) as usize;
    format!("{}{text}{}", " ".repeat(before), " ".repeat(spare - before))
}
