//! Values stay text: each kind of output has its own escaping, always on.
//!
//! On a page, each value is also ordered on its own, whichever way it runs. Terminals and Graphviz
//! may show the marks for that as boxes, so their text has none.

use std::io::{self, Write};

use tera::Tera;

use crate::base::bidi::{bare, isolated};

/// The escaping follows the template that is rendered, whatever it includes.
pub fn configure(tera: &mut Tera, name: &str) {
    let escape: tera::EscapeFn = match name.rsplit('.').next() {
        Some("svg" | "html") => |text, sink| tera::escape_html(&isolated(text), sink),
        Some("md") => |text, sink| sink.write_all(markdown(&isolated(text)).as_bytes()),
        Some("dot") => |text, sink| dot(&bare(text), sink),
        _ => |text, sink| sink.write_all(bare(text).as_bytes()),
    };
    tera.set_escape_fn(escape);
    tera.autoescape_on([""]);
}

/// Escapes only what could be read as markup, so that the source stays readable.
pub fn markdown(text: &str) -> String {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let could_open_list =
        digits > 0 && matches!(text.as_bytes().get(digits + 1), None | Some(b' '));
    let is_number = text.parse::<f64>().is_ok();
    let mut escaped = String::with_capacity(text.len());
    for (index, character) in text.char_indices() {
        let is_markup = match character {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '|' | '~' | '#' | '$' => true,
            '-' | '+' | '=' => index == 0 && !is_number,
            '.' | ')' => index == digits && could_open_list,
            _ => false,
        };
        if is_markup {
            escaped.push('\\');
        }
        escaped.push(if character == '\n' { ' ' } else { character });
    }
    escaped
}

/// For the inside of a quoted Graphviz string, in which entities are read too.
fn dot(text: &str, sink: &mut dyn Write) -> io::Result<()> {
    sink.write_all(
        text.replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace('&', "&amp;")
            .as_bytes(),
    )
}
