//! Words that stand where a name should: the label of a total, a test account, a footer.

use crate::input::list::cells;
use crate::input::text::folded;

/// All lists are as `folded` writes them. Nobody is called any of these.
const SUMMARIES: &str = "total totals totaux totales subtotal average averages avg median mode \
    maximum minimum highest lowest deviation stdev points possible weight weighting effectif \
    moyenne moyennes mediane somme bareme coefficient promedio durchschnitt mittelwert summe \
    gesamt insgesamt anzahl punkte notendurchschnitt klassendurchschnitt gesamtergebnis ø number \
    nombre numero totale totaal gemiddelde razem итого всего 合计 合計 总计 平均 합계 평균 \
    std stddev weightings rate available posibles gesamtdurchschnitt gruppendurchschnitt \
    jumlah toplam 平均分 平均点 总分 最高分 最低分 及格率 المجموع";
/// These head a row of figures too, but are also surnames.
const DOUBTFUL_SUMMARIES: &str = "range target top best goal";
/// Before a number or a letter, these head a part of the class.
const DIVISIONS: &str = "table group groupe grupo gruppe tisch equipe";
const SEXES: &str = "boys girls garcons filles chicos chicas jungen madchen";
/// They may stand beside such a word.
const QUALIFIERS: &str = "class group section overall grand standard score scores mark marks grade \
    students pupils boys girls max min mean out of the for de la du des del der classe clase \
    klasse generale general grupo groupe note nota eleves alumnos schuler d dev pass puntos";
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
const TEST_COMPOUNDS: &str =
    "teststudent testuser testschuler testschulerin testteilnehmer previewuser";
const MONTHS: &str = "january february march april may june july august september october \
    november december jan feb mar apr jun jul aug sep sept oct nov dec janvier fevrier mars avril \
    mai juin juillet aout septembre octobre novembre decembre enero febrero marzo abril mayo junio \
    julio agosto septiembre octubre noviembre diciembre januar februar marz juni juli oktober \
    dezember de of";
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday lundi mardi mercredi jeudi \
    vendredi lunes martes miercoles jueves viernes montag dienstag mittwoch donnerstag freitag";
/// What a register's column of roles has for those who are no pupils.
const STAFF: &str = "teacher instructor staff aide assistant administrator admin observer ta \
    parent guardian enseignant professeur profesor docente lehrer lehrkraft trainer organizer organiser";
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
    /// Or in a word such as Target, which its figures cannot confirm.
    DoubtfulSummary,
    /// "Table 2", "Girls".
    Subheading,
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
    } else if is_in(DOUBTFUL_SUMMARIES, &text) {
        Some(RowLabel::DoubtfulSummary)
    } else if is_subheading(&text) {
        Some(RowLabel::Subheading)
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

fn is_subheading(text: &str) -> bool {
    match text.split_once(' ') {
        Some((_, "table" | "group")) => true,
        Some((first, second)) => is_in(DIVISIONS, first) && second.len() <= 2,
        None => is_in(SEXES, text),
    }
}

fn is_test_account(words: &[&str]) -> bool {
    let has = |list| words.iter().any(|word| is_in(list, word));
    let is_known = |word: &&str| is_in(TESTS, word) || is_in(ACCOUNTS, word) || *word == "de";
    has(TEST_COMPOUNDS) || (has(TESTS) && has(ACCOUNTS) && words.iter().all(is_known))
}

fn is_remark(name: &str, words: &[&str]) -> bool {
    let is_year =
        |digits: &str| digits.len() == 4 && (digits.starts_with("19") || digits.starts_with("20"));
    // "Group A" is counted by a letter, but Page B has an initial.
    let counted = match words {
        [first, letter] if letter.len() == 1 && *first != "page" => std::slice::from_ref(first),
        _ if cells::has_digits(name) => words,
        _ => &[],
    };
    let is_counted = !counted.is_empty() && counted.iter().all(|word| is_in(COUNTED, word));
    name.contains([':', '©'])
        || name
            .split(|letter: char| !letter.is_ascii_digit())
            .any(is_year)
        || is_sentence(name)
        || words.first().is_some_and(|word| is_in(FOOTER_VERBS, word))
        || is_counted
        || is_date(name, words)
}

/// However long a name is, its only small words are short ones, such as "de" and "van".
fn is_sentence(text: &str) -> bool {
    let is_common_word =
        |word: &&str| word.starts_with(char::is_lowercase) && word.chars().count() > 3;
    text.starts_with(char::is_uppercase) && text.split(' ').filter(is_common_word).count() >= 3
}

/// "3 May" and "Monday, May 3" are dates, but "May 2" may be the second May of the class.
fn is_date(name: &str, words: &[&str]) -> bool {
    let is_weekday = |word: &&str| is_in(WEEKDAYS, word);
    cells::has_digits(name)
        && !words.is_empty()
        && words
            .iter()
            .all(|word| is_in(MONTHS, word) || is_weekday(word))
        && (name.starts_with(char::is_numeric) || words.iter().any(is_weekday))
}

/// What stands where a name is still to come. Null is a surname, but is not written in capitals alone.
pub fn is_placeholder(name: &str) -> bool {
    ["N/A", "n/a", "NULL", "TBC", "TBD"].contains(&name)
}

pub fn is_pupils_role(cell: &str) -> bool {
    let role = folded(cell);
    let role = role.strip_suffix('s').unwrap_or(&role);
    is_in(ACCOUNTS, role) || role == "attendee"
}

pub fn is_staff_role(cell: &str) -> bool {
    folded(cell).split(' ').any(|word| is_in(STAFF, word))
}
