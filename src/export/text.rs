//! Markdown blocks as plain text for a terminal.

use unicode_width::UnicodeWidthStr;

use crate::base::error::Result;
use crate::layout::markdown::{Block, Cell, Directive, Table};
use crate::layout::text::plain;

const WIDTH: usize = 80;
/// A longer cell runs on, and does not widen its whole column.
const WIDEST_COLUMN: usize = 64;

type Figures<'a> = &'a dyn Fn(&str) -> Result<String>;

/// `figure` gives the text that stands for a picture.
pub fn write(blocks: &[Block], figure: Figures) -> Result<String> {
    Ok(lines(blocks, WIDTH, figure)?
        .iter()
        .flat_map(|line| [line.trim_end(), "\n"])
        .collect::<String>()
        .replace('\u{a0}', " "))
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
            Block::Figure(address) => indented(&figure(address)?),
            Block::Code(code) => indented(code),
            Block::Quote(inner) => lines(inner, width.saturating_sub(2), figure)?
                .iter()
                .map(|line| format!("| {line}"))
                .collect(),
            Block::List { first, items } => {
                let mut list = Vec::new();
                for (index, item) in (0..).zip(items) {
                    let mut marker =
                        first.map_or("- ".to_owned(), |first| format!("{}. ", first + index));
                    for line in lines(item, width.saturating_sub(marker.len()), figure)? {
                        list.push(format!("{marker}{line}"));
                        marker = " ".repeat(marker.len());
                    }
                }
                list
            }
            Block::Table(table) => table_lines(table, figure)?,
            Block::Rule => vec!["-".repeat(width)],
            Block::Directive(Directive::Lines(count) | Directive::Box(count)) => {
                vec!["_".repeat(width); *count]
            }
            Block::Directive(_) => continue,
        };
        all.extend((!all.is_empty()).then(String::new));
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

fn table_lines(table: &Table, figure: Figures) -> Result<Vec<String>> {
    let cell = |cell: &Cell| match cell {
        Cell::Text(spans) => Ok(plain(spans).replace('\n', " ")),
        Cell::Figure(address) => Ok(figure(address)?
            .lines()
            .next()
            .unwrap_or_default()
            .to_owned()),
    };
    let mut rows: Vec<Vec<String>> = table
        .rows
        .iter()
        .map(|row| row.iter().map(cell).collect())
        .collect::<Result<_>>()?;
    let widest = |column| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|text: &String| text.width())
            .filter(|&width| width <= WIDEST_COLUMN)
            .max()
    };
    let widths: Vec<usize> = (0..table.aligns.len())
        .map(|column| widest(column).unwrap_or(0))
        .collect();
    if rows
        .first()
        .is_some_and(|header| header.iter().any(|text| !text.is_empty()))
    {
        rows.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
    } else if !rows.is_empty() {
        rows.remove(0);
    }
    let line = |row: &Vec<String>| {
        let cells = row
            .iter()
            .zip(&widths)
            .zip(&table.aligns)
            .map(|((text, width), align)| {
                let spare = width.saturating_sub(text.width());
                let before = (spare as f64 * align.share()) as usize;
                format!("{}{text}{}", " ".repeat(before), " ".repeat(spare - before))
            });
        cells.collect::<Vec<_>>().join("  ")
    };
    Ok(rows.iter().map(line).collect())
}
