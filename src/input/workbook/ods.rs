//! An ODS file's content. Beside each value it holds the text that was shown, which is read here.

use std::collections::HashSet;

use super::conventions::Conventions;
use super::grid::{Merge, SheetGrid, ShownCell, WorkbookSheet};
use super::number_format::general;
use super::xml::{self, XmlAttributes, XmlStep};
use crate::base::error::Result;

/// Comments, drawings and reading aids stand inside a cell, and links keep copies of other files'
/// tables.
const ASIDES: [&str; 4] = ["annotation", "ruby-text", "shapes", "dde-links"];

pub fn sheets(content: &str, conventions: &'static Conventions) -> Result<Vec<WorkbookSheet>> {
    let mut reader = OdsReader {
        conventions,
        grid: SheetGrid::new(),
        sheets: Vec::new(),
        style: None,
        hiding_styles: HashSet::new(),
        skipped_depth: 0,
        name: String::new(),
        rows: 0..0,
        column: 0,
        cell: None,
    };
    xml::walk(content, |step| reader.take(step))?;
    Ok(reader.sheets)
}

struct OdsReader {
    conventions: &'static Conventions,
    grid: SheetGrid,
    sheets: Vec<WorkbookSheet>,
    /// The style that is being read, and those that hide a sheet.
    style: Option<String>,
    hiding_styles: HashSet<String>,
    /// How deep the reader is inside an element that is not shown.
    skipped_depth: usize,
    name: String,
    /// One row of the file may stand for any number.
    rows: std::ops::Range<usize>,
    column: usize,
    cell: Option<OpenCell>,
}

struct OpenCell {
    repeats: usize,
    /// `None` until the first paragraph, even an empty one.
    text: Option<String>,
    /// For a file whose writer left the text out.
    value: ShownCell,
    number: Option<f64>,
    /// How many elements are open inside the cell.
    depth: usize,
}

impl OdsReader {
    fn take(&mut self, step: XmlStep) -> Result<()> {
        match step {
            XmlStep::Open(..) if self.skipped_depth > 0 => self.skipped_depth += 1,
            XmlStep::Close(_) if self.skipped_depth > 0 => self.skipped_depth -= 1,
            XmlStep::Text(_) if self.skipped_depth > 0 => {}
            XmlStep::Open(name, _) if ASIDES.contains(&name) => self.skipped_depth = 1,
            step if self.cell.is_some() => return self.take_in_cell(step),
            XmlStep::Open(name, attributes) => self.open(name, &attributes),
            XmlStep::Close("table") => {
                let name = std::mem::take(&mut self.name);
                self.sheets.push(self.grid.finish(name)?);
            }
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, name: &str, attributes: &XmlAttributes) {
        let count = |name: &str| attributes.parsed(name).unwrap_or(1usize).max(1);
        match name {
            "style" => self.style = attributes.text("name"),
            "table-properties" if attributes.is_one_of("display", &["false"]) => {
                self.hiding_styles.extend(self.style.take());
            }
            "table" => {
                let style = attributes.text("style-name").unwrap_or_default();
                self.skipped_depth = usize::from(self.hiding_styles.contains(&style));
                self.name = attributes.text("name").unwrap_or_default();
                self.rows = 0..0;
            }
            "table-row" => {
                let first = self.rows.end;
                self.rows = first..first.saturating_add(count("number-rows-repeated"));
                self.column = 0;
                if attributes.is_one_of("visibility", &["collapse", "filter"]) {
                    self.grid.hide(self.rows.clone());
                }
            }
            "covered-table-cell" => {
                self.column = self.column.saturating_add(count("number-columns-repeated"));
                self.skipped_depth = 1;
            }
            "table-cell" => {
                let (top, height) = (self.rows.start, count("number-rows-spanned"));
                if height > 1 {
                    self.grid.merge(Merge {
                        rows: top..=top.saturating_add(height - 1),
                        columns: self.column..=self.column,
                    });
                }
                self.cell = Some(OpenCell {
                    repeats: count("number-columns-repeated"),
                    text: None,
                    value: self.value(attributes),
                    number: attributes.parsed("value"),
                    depth: 0,
                });
            }
            _ => {}
        }
    }

    fn take_in_cell(&mut self, step: XmlStep) -> Result<()> {
        let Some(cell) = &mut self.cell else {
            return Ok(());
        };
        match step {
            XmlStep::Open(name, _) if cell.depth == 0 && !["p", "h"].contains(&name) => {
                self.skipped_depth = 1;
            }
            XmlStep::Open(name, _) => {
                cell.depth += 1;
                if ["p", "h", "s", "tab", "line-break"].contains(&name) {
                    cell.text.get_or_insert_default().push(' ');
                }
            }
            XmlStep::Text(text) if cell.depth > 0 => {
                cell.text.get_or_insert_default().push_str(text);
            }
            XmlStep::Text(_) => {}
            XmlStep::Close(_) if cell.depth > 0 => cell.depth -= 1,
            XmlStep::Close(_) => return self.close_cell(),
        }
        Ok(())
    }

    fn close_cell(&mut self) -> Result<()> {
        let Some(cell) = self.cell.take() else {
            return Ok(());
        };
        let columns = self.column..self.column.saturating_add(cell.repeats);
        self.column = columns.end;
        let shown = cell.text.map_or(cell.value, |text| ShownCell::new(&text));
        let shown = shown.of_number(cell.number);
        // Empty cells are repeated to the ends of the sheet.
        if shown.is_empty() || columns.is_empty() {
            return Ok(());
        }
        for row in self.rows.clone() {
            for column in columns.clone() {
                self.grid.set(row, column, shown.clone())?;
            }
        }
        Ok(())
    }

    fn value(&self, attributes: &XmlAttributes) -> ShownCell {
        let text = |name: &str| attributes.text(name).unwrap_or_default();
        let unshown = |name: &str| {
            let fault = "was saved without the text that it shows".to_owned();
            ShownCell::unshown(&text(name), fault)
        };
        match (text("value-type").as_str(), attributes.parsed("value")) {
            ("string", _) => ShownCell::new(&text("string-value")),
            ("boolean", _) => ShownCell::truth(text("boolean-value") == "true"),
            ("float", Some(value)) => ShownCell::new(&general(value, self.conventions)),
            ("date", _) => unshown("date-value"),
            ("time", _) => unshown("time-value"),
            ("", _) => unshown("formula"),
            _ => unshown("value"),
        }
    }
}
