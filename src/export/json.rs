//! JSON, indented for people to read.

use std::io::{self, Write};

use serde_json::Value as Json;

use crate::base::error::Result;

pub fn write(value: &Json) -> String {
    format!("{value:#}\n")
}

/// An object whose last field is a list, which is written one entry a line and never held whole.
pub fn write_list(
    head: &Json,
    key: &str,
    entries: impl Iterator<Item = Result<Json>>,
    sink: &mut dyn Write,
) -> io::Result<()> {
    let head = format!("{head:#}");
    let left_open = head.strip_suffix("\n}").unwrap_or(&head);
    write!(sink, "{left_open},\n  \"{key}\": [")?;
    let mut separator = "";
    for entry in entries {
        write!(
            sink,
            "{separator}\n    {}",
            entry.map_err(io::Error::other)?
        )?;
        separator = ",";
    }
    sink.write_all(b"\n  ]\n}\n")
}
