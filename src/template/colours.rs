//! A user's colours in place of a theme's.

use tera::{Error as TeraError, Kwargs, TeraResult};
use toml::{Table, Value};

use crate::base::error::{Error, Result};
use crate::base::wording::{excerpt, listed};
use crate::page::drawing::{Colour, LEAST_CONTRAST};

/// The grounds that take the first of the user's colours.
const GROUNDS: [&str; 2] = ["back", "box"];
/// What is printed in it on light paper, unless it is too pale for that.
const ACCENTS: [&str; 2] = ["accent", "badge"];

/// `cards` are the colours that the cards take in turn. Those that are `named` are set last.
pub fn recolour(theme: &mut Table, cards: &[String], named: &[(String, String)]) -> Result<()> {
    let Some(Value::Table(colours)) = theme.get_mut("colours") else {
        return Ok(());
    };
    if let Some(first) = cards.first() {
        let accent = legible_on(first, "#ffffff", LEAST_CONTRAST);
        colours.insert("cards".into(), cards.to_vec().into());
        colours.extend(GROUNDS.map(|name| (name.to_owned(), first.as_str().into())));
        colours.extend(ACCENTS.map(|name| (name.to_owned(), accent.into())));
        colours.insert("on_badge".into(), "#ffffff".into());
    }
    for (name, colour) in named {
        match colours.get_mut(&name.replace('-', "_")) {
            Some(Value::Array(in_turn)) => *in_turn = vec![colour.as_str().into()],
            Some(value) => *value = colour.as_str().into(),
            None => {
                let message = format!("the theme has no colour \"{}\"", excerpt(name));
                return Err(Error::input(message)
                    .with_hint(format!("use one of {}", listed(colours.keys()))));
            }
        }
    }
    Ok(())
}

/// The filter `colour | legible(on=ground)`, with `least` for ornament that needs less contrast.
/// A theme's own colours are its maker's business, and stay as they are.
pub fn legible(colour: &str, kwargs: &Kwargs, is_recoloured: bool) -> TeraResult<String> {
    let ground: &str = kwargs.must_get("on")?;
    let least = kwargs.get("least")?.unwrap_or(LEAST_CONTRAST);
    if Colour::parse(ground).is_none() {
        return Err(TeraError::message(format!(
            "\"{ground}\" is not a colour such as #a01828"
        )));
    }
    let shown = if is_recoloured {
        legible_on(colour, ground, least)
    } else {
        colour
    };
    Ok(shown.to_owned())
}

/// The colour, or else black or white, whichever shows better.
fn legible_on<'a>(colour: &'a str, ground: &str, least: f64) -> &'a str {
    let (Some(ink), Some(ground)) = (Colour::parse(colour), Colour::parse(ground)) else {
        return colour;
    };
    if ink.contrast(ground) >= least {
        colour
    } else if Colour::BLACK.contrast(ground) > Colour::WHITE.contrast(ground) {
        "#000000"
    } else {
        "#ffffff"
    }
}
