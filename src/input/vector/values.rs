//! CSS values, written again in the few forms that usvg reads.
//!
//! usvg paints black, or nothing, for a value that it cannot read, and tells nobody.

use std::collections::HashMap;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use roxmltree::Node;
use svgtypes::{Angle, FilterValueListParser, Length, LengthListParser, LengthUnit};

use super::css;
use super::properties::Grammar;
use crate::base::wording::joined;
use crate::page::drawing::Colour;

pub struct ValueReader<'a, 'input> {
    pub ids: &'a HashMap<String, Node<'a, 'input>>,
    /// What `currentColor` stands for.
    pub current_colour: &'a str,
}

impl ValueReader<'_, '_> {
    /// `None` if the value cannot be drawn.
    pub fn plain(&self, grammar: Grammar, value: &str, is_attribute: bool) -> Option<String> {
        let lower = value.to_ascii_lowercase();
        let kept_if = |is_readable: bool| is_readable.then(|| lower.clone());
        match grammar {
            Grammar::Paint | Grammar::Dashes | Grammar::Link(_) | Grammar::Filter
                if lower == "none" =>
            {
                Some(lower)
            }
            Grammar::Colour => self.colour(value),
            Grammar::Paint => self.paint(value),
            Grammar::Number => kept_if(matches!(
                lower.parse::<Length>().ok()?.unit,
                LengthUnit::None | LengthUnit::Percent
            )),
            Grammar::Length => kept_if(lower == "auto" || lower.parse::<Length>().is_ok()),
            Grammar::Dashes => kept_if(LengthListParser::from(&*lower).all(|dash| dash.is_ok())),
            Grammar::Keywords(known) => keywords(value, known),
            Grammar::Link(element) => self.link(value, element),
            Grammar::Filter => self.filters(value),
            Grammar::Transform if lower == "none" => Some("scale(1)".to_owned()),
            Grammar::Transform if is_attribute => {
                let is_readable = value.parse::<svgtypes::Transform>().is_ok();
                is_readable.then(|| value.to_owned())
            }
            Grammar::Transform => {
                let steps = css::words(&lower).into_iter().map(transform_step);
                Some(steps.collect::<Option<Vec<_>>>()?.join(" "))
            }
            Grammar::Origin => kept_if(lower.parse::<svgtypes::TransformOrigin>().is_ok()),
            Grammar::PathData if !is_attribute => {
                let (_, data) = css::call(value).filter(|(name, _)| name == "path")?;
                Some(css::unquoted(data).to_owned())
            }
            Grammar::PathData | Grammar::Unchecked => Some(value.to_owned()),
        }
    }

    fn colour(&self, value: &str) -> Option<String> {
        let lower = value.to_ascii_lowercase();
        // Alone, it is inherited as it is, and follows the colour of each descendant.
        if lower == "currentcolor" {
            return Some("currentColor".to_owned());
        }
        let Colour { rgb, alpha, .. } =
            Colour::parse(&lower.replace("currentcolor", self.current_colour))?;
        let [red, green, blue] = rgb;
        Some(format!("#{red:02x}{green:02x}{blue:02x}{alpha:02x}"))
    }

    fn paint(&self, value: &str) -> Option<String> {
        match css::words(value)[..] {
            ["context-fill" | "context-stroke"] => Some(value.to_owned()),
            [only] => self.colour(only).or_else(|| {
                let id = local_id(only)?;
                Some(format!("url(#{id})"))
            }),
            // A colour for printing follows the one for screens.
            [colour, ink] if ink.starts_with("icc-color(") || ink.starts_with("device-cmyk(") => {
                self.colour(colour)
            }
            [address, "none"] => Some(format!("url(#{})", local_id(address)?)),
            [address, fallback] => {
                let (id, fallback) = (local_id(address)?, self.colour(fallback)?);
                Some(format!("url(#{id}) {fallback}"))
            }
            _ => None,
        }
    }

    /// A browser passes over a link that leads nowhere, where usvg may hide the element.
    fn link(&self, value: &str, element: &str) -> Option<String> {
        let id = local_id(value)?;
        Some(match self.ids.get(&id) {
            Some(target) if target.tag_name().name() == element => format!("url(#{id})"),
            _ => "none".to_owned(),
        })
    }

    fn filters(&self, value: &str) -> Option<String> {
        let mut filters = Vec::new();
        for word in css::words(value) {
            filters.push(match css::call(word)? {
                (name, _) if name == "url" => self.link(word, "filter")?,
                (name, arguments) => {
                    let plain = |word| self.colour(word).unwrap_or_else(|| word.to_owned());
                    let arguments = css::words(arguments).into_iter().map(plain);
                    format!("{name}({})", joined(arguments, " "))
                }
            });
        }
        if filters.iter().any(|filter| filter == "none") {
            return Some("none".to_owned());
        }
        let list = filters.join(" ");
        let is_readable = FilterValueListParser::from(&*list).all(|filter| filter.is_ok());
        is_readable.then_some(list)
    }
}

/// The `a` of `url(#a)`. `None` for an address in another file.
fn local_id(word: &str) -> Option<String> {
    match css::words(word)[..] {
        [only] => {
            let (_, address) = css::call(only).filter(|(name, _)| name == "url")?;
            id_in(css::unquoted(address))
        }
        _ => None,
    }
}

/// The plain form of the id in an address such as `#a`.
pub fn id_in(address: &str) -> Option<String> {
    let id = percent_decode_str(address.trim().strip_prefix('#')?);
    Some(plain_id(&id.decode_utf8_lossy()))
}

/// usvg finds no id that has a space or a bracket, and decodes no address.
pub fn plain_id(id: &str) -> String {
    utf8_percent_encode(id, NON_ALPHANUMERIC).to_string()
}

fn keywords(value: &str, known: &str) -> Option<String> {
    let spelt = |word| known.split(' ').find(|one| one.eq_ignore_ascii_case(word));
    let words: Option<Vec<&str>> = value.split_whitespace().map(spelt).collect();
    Some(words?.join(" "))
}

/// One function of a CSS transform, in lower case, as the `transform` attribute writes it.
fn transform_step(word: &str) -> Option<String> {
    let number = |text: &str| text.parse::<f64>().ok();
    // CSS lets only zero go without its unit.
    let zero = |text: &str| number(text).filter(|&number| number == 0.0);
    let length = |text: &str| text.strip_suffix("px").map_or_else(|| zero(text), number);
    let angle = |text: &str| match number(text) {
        Some(_) => zero(text),
        None => Some(text.parse::<Angle>().ok()?.to_degrees()),
    };
    let (name, arguments) = css::call(word)?;
    Some(match (name.as_str(), &css::listed_parts(arguments)[..]) {
        ("matrix", [_, _, _, _, _, _]) | ("scale", [_] | [_, _]) => {
            word.parse::<svgtypes::Transform>().ok()?;
            word.to_owned()
        }
        ("scalex", [x]) => format!("scale({} 1)", number(x)?),
        ("scaley", [y]) => format!("scale(1 {})", number(y)?),
        ("translate" | "translatex", [x]) => format!("translate({})", length(x)?),
        ("translatey", [y]) => format!("translate(0 {})", length(y)?),
        ("translate", [x, y]) | ("translate3d", [x, y, _]) => {
            format!("translate({} {})", length(x)?, length(y)?)
        }
        ("rotate" | "rotatez", [by]) => format!("rotate({})", angle(by)?),
        ("skew" | "skewx", [by]) => format!("skewX({})", angle(by)?),
        ("skewy", [by]) => format!("skewY({})", angle(by)?),
        _ => return None,
    })
}
