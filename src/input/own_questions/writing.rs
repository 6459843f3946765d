//! Passages as Markdown that can stand between the blocks of a sheet.
//!
//! Nothing is copied from the file: all text is escaped, and all markup is made here and closed here.

use pulldown_cmark::Alignment;

use super::passage::{BLANK, Lettering, Passage, PassageKind, StyledLine, TextRole};
use crate::base::bidi;
use crate::base::markdown::escaped;
use crate::base::wording::joined;

/// An underscore that is no markup and, unlike an escaped one, is still part of a blank.
const UNDERSCORE: &str = "&#95;";
/// Keeps stars and backticks from touching a letter or each other, where they might not count.
const JOINT: &str = "<!-- -->";

pub fn markdown(passages: &[Passage]) -> String {
    let mut written = String::new();
    let mut above: Option<&Passage> = None;
    let start = passages
        .iter()
        .take_while(|passage| passage.is_rule())
        .count();
    let end = passages
        .iter()
        .rposition(|passage| !passage.is_rule())
        .map_or(start, |last| last + 1);
    for passage in &passages[start..end] {
        if let Some(above) = above {
            written += gap(above, passage);
        }
        written += &block(passage);
        above = Some(passage);
    }
    written
}

fn gap(above: &Passage, below: &Passage) -> &'static str {
    match (&above.kind, &below.kind) {
        (
            PassageKind::Text { .. },
            PassageKind::Text {
                role: TextRole::Continuation,
                ..
            },
        ) => "\\\n",
        (PassageKind::Item { .. }, PassageKind::Item { .. }) => "\n",
        _ => "\n\n",
    }
}

fn block(passage: &Passage) -> String {
    match &passage.kind {
        PassageKind::Text {
            words,
            role: TextRole::Heading(_),
        } => inline(&words.clone().in_bold()),
        PassageKind::Text { words, .. } => inline(words),
        PassageKind::Item { number, inside } => {
            let marker = number.map_or("- ".to_owned(), |number| format!("{number}. "));
            indented(inside, &marker, &" ".repeat(marker.len()))
        }
        PassageKind::Quote(inside) => indented(inside, "> ", "> "),
        PassageKind::Code(code) => {
            let fence = "`".repeat(3.max(most_backticks(code) + 1));
            format!("{fence}\n{}\n{fence}", code.replace('\t', "    "))
        }
        PassageKind::Table { aligns, rows } => table(aligns, rows),
        PassageKind::Rule => "***".to_owned(),
        PassageKind::Room(directive) => directive.clone(),
    }
}

fn indented(inside: &[Passage], marker: &str, margin: &str) -> String {
    let mut text = markdown(inside);
    // Empty bullets inside each other would read as a rule.
    if text.is_empty() {
        text += "&nbsp;";
    }
    let lines = text.lines().enumerate().map(|(index, line)| {
        let start = if index == 0 { marker } else { margin };
        format!("{start}{line}").trim_end().to_owned()
    });
    joined(lines, "\n")
}

fn table(aligns: &[Alignment], rows: &[Vec<StyledLine>]) -> String {
    let width = rows.iter().map(Vec::len).fold(aligns.len(), usize::max);
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let mut lines = Vec::new();
    for row in rows {
        let mut cells: Vec<String> = row.iter().map(|cell| with_pipes(cell, "\\|")).collect();
        if lines.is_empty() {
            cells.resize(width, String::new());
        }
        lines.push(line(cells));
    }
    let dashes = (0..width).map(|column| match aligns.get(column) {
        Some(Alignment::Right) => "--:".to_owned(),
        Some(Alignment::Center) => ":-:".to_owned(),
        _ => ":--".to_owned(),
    });
    lines.insert(lines.len().min(1), line(dashes.collect()));
    lines.join("\n")
}

fn inline(words: &StyledLine) -> String {
    with_pipes(words, "|")
}

/// `pipe` is how that sign is written inside code, where only a table needs it escaped.
fn with_pipes(words: &StyledLine, pipe: &str) -> String {
    let mut written = String::new();
    let mut last_was_marked = false;
    for (run, lettering) in words.runs() {
        let run = bidi::balanced(run);
        // Stars do not count with white space on their inner side.
        let text = run.trim();
        let (before, rest) = run.split_at(run.len() - run.trim_start().len());
        let is_marked = lettering != Lettering::default() && !text.is_empty();
        written += before;

        let is_clear = |sign: char| sign.is_whitespace() || ".,;:!?()'\"".contains(sign);
        let is_clear_before = written.is_empty() || written.ends_with(is_clear);
        let is_clear_after = !is_marked && (text.is_empty() || text.starts_with(is_clear));
        if !is_clear_before && (is_marked || (last_was_marked && !is_clear_after)) {
            written += JOINT;
        }
        if is_marked {
            let stars = "*".repeat(2 * usize::from(lettering.bold) + usize::from(lettering.italic));
            written += &stars;
            if lettering.code {
                written += &code_span(&text.replace('|', pipe));
            } else {
                push_text(&mut written, text);
            }
            written += &stars;
        } else {
            push_text(&mut written, text);
        }
        written += &rest[text.len()..];
        last_was_marked = is_marked;
    }
    written
}

fn push_text(written: &mut String, mut text: &str) {
    while let Some(start) = text.find(BLANK) {
        *written += &escaped(&text[..start]);
        let rest = text[start..].trim_start_matches('_');
        let length = text.len() - start - rest.len();
        // After a space, underscores can close no emphasis, so they may stay readable. The last one
        // keeps them from being a rule, or being read as a part of the words around them.
        let follows_space = written.is_empty() || written.ends_with(' ');
        *written += &if follows_space { "_" } else { UNDERSCORE }.repeat(length - 1);
        *written += UNDERSCORE;
        text = rest;
    }
    *written += &escaped(text);
}

fn code_span(code: &str) -> String {
    let fence = "`".repeat(most_backticks(code) + 1);
    let space = if fence.len() > 1 { " " } else { "" };
    format!("{fence}{space}{code}{space}{fence}")
}

fn most_backticks(code: &str) -> usize {
    code.split(|sign| sign != '`')
        .map(str::len)
        .max()
        .unwrap_or(0)
}
