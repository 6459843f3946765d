//! What templates can call: `t` for words, `figure` for diagrams, and a few helpers.

use std::cell::Cell;
use std::sync::Arc;

use serde_json::{Map, Value as Json};
use tera::{Error, Kwargs, State, Tera, TeraResult, Value};

use super::figure::FigureCall;
use super::words::Words;
use super::{colours, room};
use crate::base::language::Language;
use crate::base::wording::as_group;
use crate::base::{limits, markdown};

thread_local! {
    /// The `range()` steps of the rendering that is under way on this thread.
    static STEPS: Cell<usize> = const { Cell::new(0) };
}

pub fn reset_step_count() {
    STEPS.set(0);
}

pub fn register(tera: &mut Tera, words: Arc<Words>, is_recoloured: bool) {
    let marks = words.clone();
    tera.register_filter("decimal", move |number: Value, _: Kwargs, state: &State| {
        let mark = marks.say(language(state)?, "decimal-mark", &Map::new());
        mark.map(|mark| {
            number
                .to_string()
                .trim_end_matches(".0")
                .replace('.', &mark)
        })
        .map_err(|error| Error::message(error.message()))
    });
    let initials = words.clone();
    tera.register_filter("initials", move |row: &str, _: Kwargs, state: &State| {
        (initials.in_initials(language(state)?, row))
            .map_err(|error| Error::message(error.message()))
    });
    tera.register_filter("sums", |text: &str, _: Kwargs, _: &State| {
        with_whole_sums(text)
    });
    tera.register_filter("move", |cards: Value, _: Kwargs, _: &State| {
        let cards = serde_json::to_value(cards).map_err(Error::message)?;
        match cards {
            Json::Array(_) => serde_json::from_value::<Vec<usize>>(cards)
                .map(|cards| as_group(&cards))
                .map_err(Error::message),
            leader => Ok(leader.to_string()),
        }
    });
    tera.register_filter("blank", |row: &str, _: Kwargs, _: &State| {
        "?".repeat(row.chars().count())
    });
    tera.register_filter("italic", italic);
    tera.register_filter("t", move |key: &str, kwargs: Kwargs, state: &State| {
        words
            .say_isolated(language(state)?, key, &arguments(&kwargs)?)
            .map_err(|error| Error::message(error.message()))
    });
    tera.register_filter("sup", |power: u64, _: Kwargs, _: &State| superscript(power));
    tera.register_filter("legible", move |colour: &str, kwargs: Kwargs, _: &State| {
        colours::legible(colour, &kwargs, is_recoloured)
    });
    tera.register_filter("on_screen", |colour: &str, _: Kwargs, _: &State| {
        colours::on_screen(colour)
    });
    tera.register_filter("room", room::room);
    tera.register_function("figure", figure);
    tera.register_function("range", range);
}

fn language(state: &State) -> TeraResult<Language> {
    Ok(state
        .get::<String>("lang")?
        .as_deref()
        .and_then(Language::parse)
        .unwrap_or(Language::ENGLISH))
}

/// The keyword arguments, with the fields of `with=` spread among them.
fn arguments(kwargs: &Kwargs) -> TeraResult<Map<String, Json>> {
    let mut arguments = Map::new();
    for (key, value) in kwargs.iter() {
        match serde_json::to_value(value).map_err(Error::message)? {
            Json::Object(fields) if key.as_str() == Some("with") => arguments.extend(fields),
            value => {
                arguments.insert(key.to_string(), value);
            }
        }
    }
    Ok(arguments)
}

/// No line can break at a sign of arithmetic.
fn with_whole_sums(text: &str) -> String {
    let mut whole = text.to_owned();
    for sign in ['+', '⊕', '−', '×', '÷', '=', '→'] {
        if whole.contains(sign) {
            whole = whole.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"));
        }
    }
    // A blank may follow.
    match whole.strip_suffix(" =") {
        Some(sum) => format!("{sum}\u{a0}="),
        None => whole,
    }
}

/// Markdown in which each of the `letters` is italic where it stands alone, as a variable does.
fn italic(text: &str, kwargs: Kwargs, _: &State) -> TeraResult<Value> {
    let letters: &str = kwargs.must_get("letters")?;
    let ends_word = |character: char| !character.is_alphabetic() && character != '’';
    let mut marked = String::new();
    for stretch in markdown::escaped(text).split_inclusive(ends_word) {
        let word = stretch.trim_end_matches(ends_word);
        if word.chars().count() == 1 && letters.contains(word) {
            marked.extend(["*", word, "*", &stretch[word.len()..]]);
        } else {
            marked += stretch;
        }
    }
    Ok(Value::safe_string(&marked))
}

fn superscript(power: u64) -> String {
    power
        .to_string()
        .bytes()
        .filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0')))
        .collect()
}

/// A Markdown picture. It has the room of the text around it, unless the call says otherwise.
fn figure(kwargs: Kwargs, state: &State) -> TeraResult<Value> {
    let mut variables = arguments(&kwargs)?;
    variables.remove("kind");
    variables
        .entry("width")
        .or_insert(state.get::<f64>("width")?.into());
    variables.entry("alt").or_insert("".into());
    let call = FigureCall {
        kind: kwargs.must_get::<&str>("kind")?.to_owned(),
        language: language(state)?,
        variables,
    };
    let description = markdown::escaped(call.alt());
    Ok(Value::safe_string(&format!(
        "![{description}]({})",
        call.into_address()
    )))
}

/// Tera's `range` with a budget, which stops nested loops even when they write nothing.
fn range(kwargs: Kwargs, _: &State) -> TeraResult<Vec<i64>> {
    let (start, end): (i64, i64) = (kwargs.get("start")?.unwrap_or(0), kwargs.must_get("end")?);
    let step: i64 = kwargs.get("step_by")?.unwrap_or(1);
    let allowed = limits::TEMPLATE_STEPS.most.saturating_sub(STEPS.get());
    let values: Vec<i64> = std::iter::successors(Some(start), |value| value.checked_add(step))
        .take_while(|&value| if step < 0 { value > end } else { value < end })
        .take(allowed + 1)
        .collect();
    STEPS.set(STEPS.get() + values.len());
    if values.len() > allowed {
        return Err(Error::message(limits::TEMPLATE_STEPS.passed().message()));
    }
    Ok(values)
}
