//! Words that stand where a name should: the label of a total, a test account, a footer.

use super::cells::{self, LONGEST_NAME};
use super::text::folded;

/// All lists are as `folded` writes them. Nobody is called any of these.
const SUMMARIES: &str = "total totals totaux totales subtotal average averages avg median mode \
    maximum minimum highest lowest deviation stdev points possible weight weighting effectif \
    moyenne moyennes mediane somme bareme coefficient promedio durchschnitt mittelwert summe \
    gesamt insgesamt anzahl punkte notendurchschnitt klassendurchschnitt";
/// They may stand beside such a word.
const QUALIFIERS: &str = "class group section overall grand standard score scores mark marks grade \
    students pupils boys girls max min mean out of the for de la du des del der classe clase \
    klasse generale general grupo groupe note nota eleves alumnos schuler";
/// Whole labels that no single word gives away.
const PHRASES: [&str; 7] = [
    "out of",
    "due date",
    "date",
    "max score",
    "max marks",
    "nota media",
    "count",
];
const TESTS: &str = "test demo sample example dummy prueba exemple ejemplo fictif muster";
const ACCOUNTS: &str = "student pupil user account learner eleve etudiant utilisateur alumno \
    estudiante usuario schuler teilnehmer";
const TEST_COMPOUNDS: &str = "teststudent testuser testschuler testschulerin testteilnehmer";
/// A footer that begins with one of these says how the list was made.
const FOOTER_VERBS: &str = "printed generated exported created updated report confidential \
    imprime edite genere exporte impreso generado exportado gedruckt erstellt exportiert";
/// With a number, these make a title or a footer: "Class 7B", "Page 1 of 2", "28 pupils".
const COUNTED: &str = "class form year grade group list register roster names page of students \
    pupils records rows boys girls classe liste groupe sur eleves clase lista curso grupo pagina \
    de alumnos klasse klassenliste seite von schuler";

#[derive(Clone, Copy, PartialEq)]
pub enum RowLabel {
    /// A total, an average or the points to be had.
    Summary,
    /// The same in a word that is also a name, such as Max or Min.
    Statistic(Statistic),
    TestAccount,
    /// A title, a date or a footer.
    Remark,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Statistic {
    Sum,
    Mean,
    Most,
    Least,
}

impl Statistic {
    pub fn of(self, numbers: &[f64]) -> f64 {
        let sum = numbers.iter().sum();
        match self {
            Self::Sum => sum,
            Self::Mean => sum / numbers.len() as f64,
            Self::Most => numbers.iter().copied().fold(f64::NEG_INFINITY, f64::max),
            Self::Least => numbers.iter().copied().fold(f64::INFINITY, f64::min),
        }
    }
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

pub fn label_of(name: &str) -> Option<RowLabel> {
    let text = folded(name);
    let words: Vec<&str> = text
        .split(' ')
        .filter(|word| !cells::has_digits(word))
        .collect();
    let statistic = match text.as_str() {
        "sum" | "suma" => Some(Statistic::Sum),
        "mean" | "media" | "moy" => Some(Statistic::Mean),
        "max" | "maximo" => Some(Statistic::Most),
        "min" | "minimo" => Some(Statistic::Least),
        _ => None,
    };
    if let Some(statistic) = statistic {
        Some(RowLabel::Statistic(statistic))
    } else if is_summary(&words) {
        Some(RowLabel::Summary)
    } else if is_test_account(&words) {
        Some(RowLabel::TestAccount)
    } else if is_remark(name, &words) {
        Some(RowLabel::Remark)
    } else {
        None
    }
}

fn is_summary(words: &[&str]) -> bool {
    // Mark Total and Max Points are people, as far as their names can tell.
    let begins_with_a_name = words
        .first()
        .is_some_and(|word| is_in("mark max min mean", word));
    let is_label = words.iter().any(|word| is_in(SUMMARIES, word))
        && words
            .iter()
            .all(|word| is_in(SUMMARIES, word) || is_in(QUALIFIERS, word));
    (is_label && !begins_with_a_name) || PHRASES.contains(&words.join(" ").as_str())
}

fn is_test_account(words: &[&str]) -> bool {
    let has = |list| words.iter().any(|word| is_in(list, word));
    let is_known = |word: &&str| is_in(TESTS, word) || is_in(ACCOUNTS, word) || *word == "de";
    match words {
        [only] => is_in(TEST_COMPOUNDS, only),
        _ => has(TESTS) && has(ACCOUNTS) && words.iter().all(is_known),
    }
}

fn is_remark(name: &str, words: &[&str]) -> bool {
    let is_year =
        |digits: &str| digits.len() == 4 && (digits.starts_with("19") || digits.starts_with("20"));
    let is_counted = cells::has_digits(name)
        && !words.is_empty()
        && words.iter().all(|word| is_in(COUNTED, word));
    name.contains([':', '©'])
        || name
            .split(|letter: char| !letter.is_ascii_digit())
            .any(is_year)
        || words.len() > LONGEST_NAME + 1
        || words.first().is_some_and(|word| is_in(FOOTER_VERBS, word))
        || is_counted
}
