//! Values stay text: each kind of output has its own escaping, always on.
//!
//! On a page, each value is also ordered on its own, whichever way it runs. Terminals and Graphviz
//! may show the marks for that as boxes, so their text has none.

use std::io::{self, Write};

use tera::Tera;

use crate::base::bidi::{bare, isolated};
use crate::base::markdown;

/// The escaping follows the template that is rendered, whatever it includes.
pub fn configure(tera: &mut Tera, name: &str) {
    let escape: tera::EscapeFn = match name.rsplit('.').next() {
        Some("svg" | "html") => |text, sink| tera::escape_html(&isolated(text), sink),
        Some("md") => |text, sink| sink.write_all(markdown::escaped(&isolated(text)).as_bytes()),
        Some("dot") => |text, sink| dot(&bare(text), sink),
        _ => |text, sink| sink.write_all(bare(text).as_bytes()),
    };
    tera.set_escape_fn(escape);
    tera.autoescape_on([""]);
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
