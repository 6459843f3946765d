//! Choosing the division of a file that makes a set, and refusing to judge one that is in doubt.

use std::path::Path;

use super::division::{self, Division, LONGEST_CARD, looks_like_a_set, mostly_ascend};
use super::line::{LineRole, SetLine};
use super::{json, text};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::report::{Report, Reported};
use crate::base::wording::{counted, excerpt, listed};
use crate::input::options::ListOptions;
use crate::puzzle::mystery::check::TypedCard;
use crate::puzzle::mystery::verdict::SetVerdict;

const HOW_TO_WRITE: &str = "write one card a line, or leave an empty line between cards; \
                            mark a ternary number as 5* or (5)";
/// More lines than the largest set has numbers, and longer ones than its longest card needs.
const MOST_LINES: usize = limits::CHECKED_CARDS.most * limits::NUMBERS.most;
const LONGEST_LINE: usize = 16 * LONGEST_CARD;
/// A note lists at most this many lines.
const LISTED_LINES: usize = 12;

pub struct SetReading {
    pub division: Division,
    pub cards: Vec<TypedCard>,
    pub verdict: SetVerdict,
}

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

fn too_few() -> Error {
    Error::input("a set has at least two cards of numbers").with_hint(HOW_TO_WRITE)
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

/// Where cards are headed "Card 1" and so on, the words above the first are a title, and a sentence
/// below the last begins the instructions. Both may have numbers in them.
fn without_title_and_instructions(lines: &[SetLine]) -> &[SetLine] {
    let heads_card =
        |line: &SetLine| line.cards_named > 0 && !matches!(line.role, LineRole::Sentence);
    let is_bare_numbers = |line: &SetLine| line.words().is_some_and(|words| words.len() > 2);
    let is_sentence = |line: &SetLine| matches!(line.role, LineRole::Sentence);
    let mut headings = (0..lines.len()).filter(|&index| heads_card(&lines[index]));
    let (Some(first), Some(second)) = (headings.next(), headings.next()) else {
        return lines;
    };
    // A crib among the instructions has a row that begins with "Card" too, but with no number.
    let is_numbered = |&index: &usize| {
        lines[index..]
            .iter()
            .skip(1)
            .find(|line| !matches!(line.role, LineRole::Gap | LineRole::Rule))
            .is_some_and(|next| next.words().is_some())
            || lines[index].words().is_some()
    };
    let last = headings.rfind(is_numbered).unwrap_or(second);
    let start = if lines[..first].iter().any(is_bare_numbers) {
        0
    } else {
        first
    };
    let numbers = lines[last..].iter().position(|line| line.words().is_some());
    let after_numbers = last + numbers.unwrap_or(0);
    let end = lines[after_numbers..].iter().position(is_sentence);
    &lines[start..end.map_or(lines.len(), |end| after_numbers + end)]
}

fn check_readable(lines: &[SetLine], path: &Path) -> Result<()> {
    let mut empty_card = None;
    for line in lines {
        match &line.role {
            LineRole::Unreadable(word) => {
                let message = format!("\"{}\" is not a whole number", excerpt(word));
                let hint = "write out every number, or a range such as 8-15; \
                            mark a ternary number as 5* or (5)";
                return Err(Error::input(message)
                    .with_hint(hint)
                    .at_line(path, line.number));
            }
            LineRole::Heading | LineRole::Numbers { .. } if line.cards_named > 0 => {
                if empty_card.is_some() {
                    break;
                }
                empty_card = line.is_text().then_some(line.number);
            }
            LineRole::Numbers { .. } => empty_card = None,
            _ => {}
        }
    }
    match empty_card {
        Some(line) => Err(Error::input("this card has no numbers")
            .with_hint("write out every number; words and pictures cannot be checked")
            .at_line(path, line)),
        None => Ok(()),
    }
}

/// The division that comes nearest to a known scheme. Without one, the first that looks like a set:
/// to try others until one works would find a sound set in any numbers.
fn choose(lines: &[SetLine]) -> Result<SetReading> {
    let mut readings: Vec<SetReading> = Vec::new();
    let mut refusal = too_few();
    for division in division::divisions(lines) {
        let cards = match division::divide(lines, division) {
            Ok(cards) if cards.len() >= 2 => cards,
            Err(error) if division == Division::Lines => {
                refusal = error.with_hint(HOW_TO_WRITE);
                continue;
            }
            _ => continue,
        };
        let unnumbered = without_numbering(&cards);
        for mut cards in [cards].into_iter().chain(unnumbered) {
            unmark_keys(&mut cards);
            if readings.iter().any(|earlier| earlier.cards == cards) {
                continue;
            }
            let reading = SetReading {
                division: plainest(division, lines, &cards),
                verdict: SetVerdict::of(&cards)?,
                cards,
            };
            if reading.verdict.distance_from_scheme() == Some(0) {
                return Ok(reading);
            }
            readings.push(reading);
        }
    }
    if !readings.is_empty() {
        refusal = Error::input("it is not clear where one card ends and the next begins")
            .with_hint(HOW_TO_WRITE);
    }
    let distances = readings
        .iter()
        .map(|reading| reading.verdict.distance_from_scheme());
    let nearest = (0..)
        .zip(distances)
        .filter_map(|(index, distance)| Some((distance?, index)))
        .min();
    match nearest
        .map(|(_, index)| index)
        .or_else(|| likeliest(&readings))
    {
        Some(index) => Ok(readings.swap_remove(index)),
        None => Err(refusal),
    }
}

fn likeliest(readings: &[SetReading]) -> Option<usize> {
    let first = readings
        .iter()
        .position(|reading| looks_like_a_set(&reading.cards))?;
    // Columns with no headings look like lines, but for the way in which their numbers ascend.
    let is_columns = |reading: &SetReading| {
        reading.division == Division::Across(1) && mostly_ascend(&reading.cards)
    };
    if readings[first].division == Division::Lines && !mostly_ascend(&readings[first].cards) {
        return readings.iter().position(is_columns).or(Some(first));
    }
    Some(first)
}

/// Cards of one line each are called that, whatever else stands between them.
fn plainest(division: Division, lines: &[SetLine], cards: &[TypedCard]) -> Division {
    let rows = lines.iter().filter(|line| line.words().is_some());
    if rows
        .map(|row| row.number)
        .eq(cards.iter().map(|card| card.line))
    {
        Division::Lines
    } else {
        division
    }
}

/// The cards without their first numbers, if those count 1, 2, 3 and so may be only labels.
fn without_numbering(cards: &[TypedCard]) -> Option<Vec<TypedCard>> {
    let unnumbered = |(place, card): (u32, &TypedCard)| match &card.entries[..] {
        [(first, _), rest @ ..] if *first == place && !rest.is_empty() => Some(TypedCard {
            line: card.line,
            entries: rest.to_vec(),
        }),
        _ => None,
    };
    (1..).zip(cards).map(unnumbered).collect()
}

/// One bold or ringed number on every card is its key, and no ternary mark.
fn unmark_keys(cards: &mut [TypedCard]) {
    let marks = |card: &TypedCard| {
        card.entries
            .iter()
            .filter(|(_, is_marked)| *is_marked)
            .count()
    };
    if cards
        .iter()
        .all(|card| marks(card) == usize::from(card.entries.len() > 1))
    {
        for (_, is_marked) in cards.iter_mut().flat_map(|card| &mut card.entries) {
            *is_marked = false;
        }
    }
}

/// A line whose words could stand for the very numbers that the set lacks.
fn doubtful_line(lines: &[SetLine], unused: &[usize], reading: &SetReading) -> Option<usize> {
    let is_in_columns = matches!(reading.division, Division::Across(_));
    if reading.verdict.works() {
        return None;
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
