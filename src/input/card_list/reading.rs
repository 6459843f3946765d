//! Reading a file as a set, and refusing to judge one that is in doubt.

use std::path::Path;

use super::body::{check_readable, without_title_and_instructions};
use super::choice::{SetReading, choose, too_few};
use super::division::{Division, LONGEST_CARD};
use super::line::{LineRole, SetLine};
use super::{json, text};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::report::{Report, Reported};
use crate::base::wording::{counted, listed};
use crate::input::list::options::ListOptions;
use crate::puzzle::mystery::check::TypedCard;
use crate::puzzle::mystery::verdict::SetVerdict;

/// More lines than the largest set has numbers, and longer ones than its longest card needs.
const MOST_LINES: usize = limits::CHECKED_CARDS.most * limits::NUMBERS.most;
const LONGEST_LINE: usize = 16 * LONGEST_CARD;
/// A note lists at most this many lines.
const LISTED_LINES: usize = 12;

pub fn read(bytes: &[u8], path: &Path, options: &ListOptions) -> Result<Reported<SetReading>> {
    Report::gather(|report| read_reporting(bytes, path, options, report))
}

fn read_reporting(
    bytes: &[u8],
    path: &Path,
    options: &ListOptions,
    report: &mut Report,
) -> Result<SetReading> {
    let text = report.keep(text::read(bytes, path, options)?);
    let reading = match json::cards(&text) {
        Some(cards) => of_json(cards).map_err(|error| error.in_file(path))?,
        None => report.keep(of_text(&text, path)?),
    };
    let sizes = listed(reading.cards.iter().map(|card| card.entries.len()));
    let message = format!(
        "read {} from {}, {}; they hold {sizes} numbers",
        counted(reading.cards.len(), "card"),
        path.display(),
        reading.division
    );
    report.push(Diagnostic::note(message).in_file(path));
    Ok(reading)
}

fn of_json(cards: Vec<TypedCard>) -> Result<SetReading> {
    limits::CHECKED_CARDS.check(cards.len())?;
    if cards.iter().any(|card| card.entries.len() > LONGEST_CARD) {
        return Err(limits::NUMBERS.passed());
    }
    if cards.len() < 2 {
        return Err(too_few());
    }
    Ok(SetReading {
        division: Division::Json,
        verdict: SetVerdict::of(&cards)?,
        cards,
    })
}

fn of_text(text: &str, path: &Path) -> Result<Reported<SetReading>> {
    let mut lines = Vec::new();
    for (number, content) in (1..).zip(text.lines()) {
        if number > MOST_LINES || content.len() > LONGEST_LINE {
            return Err(limits::NUMBERS.passed().at_line(path, number));
        }
        lines.push(SetLine::read(number, content));
    }
    let body = without_title_and_instructions(&lines);
    check_readable(body, path)?;
    let reading = choose(body).map_err(|error| error.in_file(path))?;

    let unused = unused_text(body, &reading);
    if let Some(line) = doubtful_line(body, &unused, &reading) {
        let error = Error::input(
            "the set does not work as it was read, and this line may have been misread",
        );
        let hint = "write out its numbers, or begin it with # if it belongs to no card";
        return Err(error.with_hint(hint).at_line(path, line));
    }
    let is_outside = |line: &&SetLine| {
        let span = body.first().zip(body.last());
        let is_inside =
            span.is_some_and(|(top, end)| (top.number..=end.number).contains(&line.number));
        !is_inside
            && !matches!(
                line.role,
                LineRole::Gap | LineRole::Rule | LineRole::Comment
            )
    };
    let mut passed_over = unused;
    passed_over.extend(lines.iter().filter(is_outside).map(|line| line.number));
    passed_over.sort_unstable();
    Ok(passed_over_note(&passed_over, path).with(reading))
}

/// A line whose words could stand for the very numbers that the set lacks.
fn doubtful_line(lines: &[SetLine], unused: &[usize], reading: &SetReading) -> Option<usize> {
    let is_in_columns = matches!(reading.division, Division::Across(_));
    if reading.verdict.works() {
        return None;
    }
    if let Some(line) = page_number(&reading.cards) {
        return Some(line);
    }
    let first_card = reading.cards.first()?.line;
    let among_cards = unused.iter().copied().find(|&line| line > first_card);
    let labelled: Vec<usize> = lines
        .iter()
        .filter(|line| {
            matches!(
                line.role,
                LineRole::Numbers {
                    is_labelled: true,
                    ..
                }
            )
        })
        .map(|line| line.number)
        .collect();
    let has_stray_label =
        is_in_columns || (reading.division == Division::Lines && reading.cards.len() > 2);
    match labelled[..] {
        [only] if has_stray_label => Some(only),
        _ => among_cards.filter(|_| is_in_columns || reading.verdict.may_lack_a_card()),
    }
}

/// The line of a lone number, if the other cards work without it.
fn page_number(cards: &[TypedCard]) -> Option<usize> {
    let (lone, others): (Vec<_>, Vec<_>) = cards
        .iter()
        .cloned()
        .partition(|card| card.entries.len() == 1);
    let line = lone.first()?.line;
    (others.len() > 1 && SetVerdict::of(&others).ok()?.works()).then_some(line)
}

/// The lines of words that head no card.
fn unused_text(lines: &[SetLine], reading: &SetReading) -> Vec<usize> {
    let mut unused = Vec::new();
    let mut heading = None;
    for line in lines {
        if line.is_text() {
            unused.extend(heading.replace(line));
        } else if let LineRole::Numbers { is_labelled, .. } = line.role
            && let Some(above) = heading.take()
        {
            let each_has_one = matches!(reading.division, Division::Headings | Division::Across(_));
            if is_labelled || !(each_has_one || above.cards_named > 0) {
                unused.push(above);
            }
        }
    }
    unused
        .into_iter()
        .chain(heading)
        .map(|line| line.number)
        .collect()
}

fn passed_over_note(lines: &[usize], path: &Path) -> Report {
    let mut report = Report::default();
    let Some(&first) = lines.first() else {
        return report;
    };
    let more = if lines.len() > LISTED_LINES {
        ", …"
    } else {
        ""
    };
    let which = match lines {
        [line] => format!("line {line} is not a card and was"),
        _ => format!(
            "lines {}{more} are not cards and were",
            listed(lines.iter().take(LISTED_LINES))
        ),
    };
    let message = format!("{}, {which} passed over", path.display());
    report.push(Diagnostic::note(message).at_line(path, first));
    report
}
