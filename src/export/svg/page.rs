//! A drawing as an SVG file.

use std::io::{self, Write};

use super::definitions::Definitions;
use super::painter::{self, SvgUse};
use super::shapes::escape_xml;
use crate::base::length::thousandths;
use crate::page::drawing::Drawing;
use crate::page::metadata::Metadata;

pub fn write(
    drawing: &Drawing,
    metadata: &Metadata,
    purpose: SvgUse,
    sink: &mut dyn Write,
) -> io::Result<()> {
    let mut definitions = Definitions::default();
    let body =
        painter::elements(&drawing.items, purpose, &mut definitions).map_err(io::Error::other)?;
    let [width, height] = [drawing.size.width, drawing.size.height].map(thousandths);
    let Metadata {
        title, language, ..
    } = metadata;
    writeln!(
        sink,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" \
         xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}pt\" height=\"{height}pt\" viewBox=\"0 0 {width} {height}\" \
         role=\"img\" xml:lang=\"{language}\">"
    )?;
    let reading = drawing.reading();
    let description = [&reading, &drawing.description]
        .into_iter()
        .find(|words| !words.is_empty());
    writeln!(sink, "<title>{}</title>", escape_xml(title))?;
    writeln!(
        sink,
        "<desc>{}</desc>",
        escape_xml(description.unwrap_or(title))
    )?;
    definitions.write_new(sink)?;
    if matches!(purpose, SvgUse::Page | SvgUse::Raster { .. }) && !metadata.is_for_cutting {
        writeln!(
            sink,
            "<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>"
        )?;
    }
    writeln!(sink, "{body}</svg>")
}
