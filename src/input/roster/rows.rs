//! Telling the people of a class list from the rows that only stand among them.
//!
//! A word such as "Total" makes a row suspect, but anybody may be called anything. So a suspect is
//! only left out if its place or its other cells speak against it too.

use super::labels::{self, RowLabel, Statistic, label_of};
use super::strays;
use crate::input::list::cells::{self, most};
use crate::input::list::headings::Heading;
use crate::input::list::left_out::Omission;
use crate::input::list::name::NameRecipe;
use crate::input::list::record::Record;

/// A mean is often shown as a whole number.
const ROUNDING: f64 = 0.5;

#[derive(Clone, Copy, PartialEq)]
pub enum RowVerdict {
    Person,
    /// Kept, though it may be no person.
    Doubtful,
    LeftOut(Omission),
}

/// A verdict for each row.
pub fn judge(rows: &[Record], recipe: &NameRecipe) -> Vec<RowVerdict> {
    let end = second_table(rows, recipe).unwrap_or(rows.len());
    let class = ClassRows::new(&rows[..end], recipe);
    let mut verdicts: Vec<RowVerdict> = (0..end).map(|index| class.verdict(index)).collect();
    verdicts.resize(rows.len(), RowVerdict::LeftOut(Omission::SecondTable));
    verdicts
}

/// Where another table begins: with a header of its own, and after an empty line perhaps a title.
fn second_table(rows: &[Record], recipe: &NameRecipe) -> Option<usize> {
    for start in 1..rows.len() {
        let (above, first) = (&rows[..start], &rows[start]);
        if first.line == rows[start - 1].line + 1 {
            let is_headed = start + 1 < rows.len() && Heading::of(&recipe.name_in(first)).is_some();
            if is_headed
                && headings_in(first) > 0
                && is_other_header(first, above, recipe)
                && cells::stands_apart(first, above)
            {
                return Some(start);
            }
            continue;
        }
        let has_title =
            first.filled() == 1 && rows.get(start + 1).is_some_and(|next| next.filled() > 1);
        let header = if has_title { &rows[start + 1] } else { first };
        let is_staff_title =
            first.filled() == 1 && start + 1 < rows.len() && headings_in(first) == 1;
        if is_staff_title || is_other_header(header, above, recipe) {
            return Some(start);
        }
    }
    None
}

/// How many of a row's cells are headings that could not be somebody's name.
fn headings_in(row: &Record) -> usize {
    let is_heading = |cell: &&String| match Heading::of(cell) {
        _ if cells::has_digits(cell) => false,
        Some(Heading::Name(name)) => !name.is_doubtful && !name.is_qualified,
        Some(Heading::Other) => {
            cells::word_count(cell) == 1 || cell.to_lowercase().contains("name")
        }
        _ => false,
    };
    row.cells.iter().filter(is_heading).count()
}

fn is_other_header(row: &Record, above: &[Record], recipe: &NameRecipe) -> bool {
    if row.filled() < 2 || row.cells.iter().any(|cell| cells::has_digits(cell)) {
        return false;
    }
    // "abs" among the marks makes no header, as long as the name is like the others.
    let words = |row: &Record| cells::word_count(&recipe.name_in(row));
    let is_unlike_the_names = words(row) < 2 && most(above, |other| words(other) > 1);
    2 * headings_in(row) >= row.filled() || (cells::stands_apart(row, above) && is_unlike_the_names)
}

struct ClassRows<'a> {
    rows: &'a [Record],
    names: Vec<String>,
    labels: Vec<Option<RowLabel>>,
    /// The rows that nothing speaks against, by index.
    ordinary: Vec<usize>,
    /// The columns that all of those fill.
    always_filled: Vec<usize>,
    /// Those of them, beside the name, that say who somebody is: a class, an address, a login.
    descriptive: Vec<usize>,
    /// A column in which some rows say "student", and most others "teacher" or the like.
    roles: Option<usize>,
    /// Whether each row is unlike the others, whatever its name.
    strays: Vec<bool>,
    /// Otherwise the class is listed by numbers.
    has_lettered_names: bool,
}

impl<'a> ClassRows<'a> {
    fn new(rows: &'a [Record], recipe: &NameRecipe) -> Self {
        let names: Vec<String> = rows.iter().map(|row| recipe.name_in(row)).collect();
        let mut labels: Vec<Option<RowLabel>> = names.iter().map(|name| label_of(name)).collect();
        // What most rows have is the list's way of writing names: "Team: Red", "Ann (2013)".
        for shared in [
            RowLabel::Remark,
            RowLabel::Subheading,
            RowLabel::TestAccount,
        ] {
            if most(&labels, |label| *label == Some(shared)) {
                labels
                    .iter_mut()
                    .filter(|label| **label == Some(shared))
                    .for_each(|label| *label = None);
            }
        }
        let is_word = |name: &String| cells::has_letters(name) && !cells::is_error(name);
        // A formula shows 0 for an empty cell, so a list may have more of those than names.
        let has_lettered_names = most(
            names
                .iter()
                .filter(|name| !name.is_empty() && *name != "0" && !cells::is_error(name)),
            is_word,
        );
        let ordinary: Vec<usize> = (0..rows.len())
            .filter(|&index| {
                labels[index].is_none() && (is_word(&names[index]) || !has_lettered_names)
            })
            .collect();

        let width = ordinary.first().map_or(0, |&first| rows[first].cells.len());
        let all_have = |column: usize, test: &dyn Fn(&str) -> bool| {
            ordinary.iter().all(|&index| test(rows[index].cell(column)))
        };
        let always_filled: Vec<usize> = (0..width)
            .filter(|&column| all_have(column, &|cell| !cell.is_empty()))
            .collect();
        let mut descriptive = always_filled.clone();
        descriptive.retain(|&column| {
            !recipe.reads(column) && all_have(column, &|cell| cells::number(cell).is_none())
        });
        let is_role = |&column: &usize| {
            let roles = || cells::filled(rows, column);
            roles().any(labels::is_pupils_role)
                && most(roles(), |role| {
                    labels::is_pupils_role(role) || labels::is_staff_role(role)
                })
        };
        Self {
            roles: descriptive.iter().copied().find(is_role),
            rows,
            names,
            labels,
            ordinary,
            always_filled,
            descriptive,
            strays: strays::find(rows, recipe),
            has_lettered_names,
        }
    }

    fn verdict(&self, index: usize) -> RowVerdict {
        let name = &self.names[index];
        let why = match self.labels[index] {
            _ if !name.contains(char::is_alphanumeric) => Omission::NoName,
            _ if labels::is_placeholder(name) => Omission::NoName,
            _ if self.is_staff(index) => Omission::Staff,
            _ if name.split(' ').any(cells::is_error) => Omission::ErrorCell,
            _ if self.has_lettered_names && !cells::has_letters(name) => Omission::Number,
            None if self.strays[index] || self.sums_the_rest(index) => {
                return RowVerdict::Doubtful;
            }
            None => return RowVerdict::Person,
            Some(RowLabel::TestAccount) => Omission::TestPupil,
            Some(RowLabel::Statistic(statistic)) => {
                return self.statistic_verdict(index, statistic);
            }
            Some(RowLabel::DoubtfulSummary) => {
                if !self.has_whole_names() || !self.is_out_of_place(index) {
                    return RowVerdict::Person;
                }
                if !self.is_among_labels(index) {
                    return RowVerdict::Doubtful;
                }
                Omission::Summary
            }
            Some(RowLabel::Subheading) if self.is_one_of_the_subheadings(index) => Omission::Remark,
            Some(_) if !self.is_out_of_place(index) => return RowVerdict::Doubtful,
            Some(RowLabel::Summary) => Omission::Summary,
            Some(RowLabel::Remark | RowLabel::Subheading) => Omission::Remark,
        };
        RowVerdict::LeftOut(why)
    }

    fn is_staff(&self, index: usize) -> bool {
        let role = |column| self.rows[index].cell(column);
        self.roles.map(role).is_some_and(labels::is_staff_role)
    }

    /// A total under a word that is not known.
    fn sums_the_rest(&self, index: usize) -> bool {
        let is_positive = |cell: &String| cells::number(cell).is_some_and(|number| number > 1.0);
        index + 1 == self.rows.len()
            && self.ordinary.len() > 3
            && self.rows[index].cells.iter().any(is_positive)
            && self.holds(index, Statistic::Sum)
    }

    /// Before the first ordinary row or after the last.
    fn is_at_an_edge(&self, index: usize) -> bool {
        match self.ordinary[..] {
            [] => false,
            [only] => index != only,
            [first, .., last] => index < first || index > last,
        }
    }

    fn lacks(&self, index: usize, columns: &[usize]) -> bool {
        columns
            .iter()
            .any(|&column| self.rows[index].cell(column).is_empty())
    }

    fn is_described(&self, index: usize) -> bool {
        let is_text = |&column: &usize| {
            let cell = self.rows[index].cell(column);
            !cell.is_empty() && cells::number(cell).is_none()
        };
        !self.descriptive.is_empty() && self.descriptive.iter().all(is_text)
    }

    fn is_out_of_place(&self, index: usize) -> bool {
        self.lacks(index, &self.always_filled)
            || (self.is_at_an_edge(index) && !self.is_described(index))
    }

    /// One alone would divide nothing.
    fn is_one_of_the_subheadings(&self, index: usize) -> bool {
        let mut all = self
            .labels
            .iter()
            .filter(|label| **label == Some(RowLabel::Subheading));
        self.rows[index].filled() == 1 && all.nth(1).is_some()
    }

    fn is_among_labels(&self, index: usize) -> bool {
        let is_labelled = |other: usize| self.labels.get(other).is_some_and(Option::is_some);
        index.checked_sub(1).is_some_and(is_labelled) || is_labelled(index + 1)
    }

    /// Most of the class has two names.
    fn has_whole_names(&self) -> bool {
        most(&self.ordinary, |&other| {
            cells::word_count(&self.names[other]) > 1
        })
    }

    /// Max is a pupil, unless he stands at the edge with just the greatest marks of the others, and
    /// is unlike them in one more way.
    fn statistic_verdict(&self, index: usize, statistic: Statistic) -> RowVerdict {
        if !self.is_at_an_edge(index) || self.is_described(index) || !self.holds(index, statistic) {
            return RowVerdict::Person;
        }
        let is_unlike_a_pupil = self.has_whole_names() && self.is_among_labels(index);
        if self.lacks(index, &self.always_filled) || is_unlike_a_pupil {
            RowVerdict::LeftOut(Omission::Summary)
        } else {
            RowVerdict::Doubtful
        }
    }

    /// Whether the row has numbers, and each is this statistic of its column.
    fn holds(&self, index: usize, statistic: Statistic) -> bool {
        let mut has_numbers = false;
        for (column, cell) in self.rows[index].cells.iter().enumerate() {
            let Some(own) = cells::number(cell) else {
                continue;
            };
            let of_row = |&other: &usize| cells::number(self.rows[other].cell(column));
            let others = self.ordinary.iter().filter(|&&other| other != index);
            let numbers: Vec<f64> = others.filter_map(of_row).collect();
            if numbers.is_empty() || (statistic.of(&numbers) - own).abs() > ROUNDING {
                return false;
            }
            has_numbers = true;
        }
        has_numbers
    }
}
