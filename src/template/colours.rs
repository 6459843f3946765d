//! A user's colours in place of a theme's.

use tera::{Error as TeraError, Kwargs, TeraResult};
use toml::{Table, Value};

use crate::base::error::{Error, Result};
use crate::base::wording::{excerpt, listed};
use crate::page::drawing::{Colour, LEAST_CONTRAST};

/// The grounds that take the first of the user's colours.
const GROUNDS: [&str; 2] = ["back", "box"];
/// What is printed in it on light paper, darkened if it is too pale for that.
const ACCENTS: [&str; 2] = ["accent", "badge"];
/// What WCAG asks of small text.
const ACCENT_CONTRAST: f64 = 4.5;

/// `cards` are the colours that the cards take in turn. Those that are `named` are set last.
pub fn recolour(theme: &mut Table, cards: &[String], named: &[(String, String)]) -> Result<()> {
    let Some(Value::Table(colours)) = theme.get_mut("colours") else {
        return Ok(());
    };
    if let Some(first) = cards.first() {
        let accent = dark_enough(first);
        colours.insert("cards".into(), cards.to_vec().into());
        colours.extend(GROUNDS.map(|name| (name.to_owned(), first.as_str().into())));
        colours.extend(ACCENTS.map(|name| (name.to_owned(), accent.as_str().into())));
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
    check_paper_colours(colours, named)
}

/// These serve the leaflet and the answer sheet too, where nothing can change to suit them.
fn check_paper_colours(colours: &Table, named: &[(String, String)]) -> Result<()> {
    let colour = |name: &str| Colour::parse(colours.get(name)?.as_str()?);
    for (name, _) in named {
        let (against, part) = match name.as_str() {
            "ink" | "muted" | "accent" => (Some(Colour::WHITE), "entry"),
            "tint" => (colour("ink"), "panel"),
            _ => continue,
        };
        if let Some((own, against)) = colour(name).zip(against)
            && own.contrast(against) < LEAST_CONTRAST
        {
            let message = format!("with this \"{name}\", words on white paper could not be read");
            return Err(Error::input(message)
                .with_hint(format!("to colour only the cards, set \"{part}\" instead")));
        }
    }
    Ok(())
}

/// The colour itself if it shows on white paper, or else its lightest shade that does.
fn dark_enough(colour: &str) -> String {
    let shows = |text: &String, least| {
        Colour::parse(text).is_some_and(|colour| colour.contrast(Colour::WHITE) >= least)
    };
    let Some(Colour { rgb, .. }) = Colour::parse(colour) else {
        return colour.to_owned();
    };
    let shade = |tenths: u16| hex(rgb.map(|channel| (u16::from(channel) * tenths / 10) as u8));
    let mut shades = (1..10).rev().map(shade);
    Some(colour.to_owned())
        .filter(|own| shows(own, LEAST_CONTRAST))
        .or_else(|| shades.find(|shade| shows(shade, ACCENT_CONTRAST)))
        .unwrap_or_else(|| shade(0))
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

/// The filter `colour | on_screen`, since a browser knows no inks.
pub fn on_screen(colour: &str) -> String {
    match Colour::parse(colour) {
        Some(Colour {
            rgb, inks: Some(_), ..
        }) => hex(rgb),
        _ => colour.to_owned(),
    }
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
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
