//! The mark book, and all that `mark` makes of it.

mod book;
mod feedback;
mod office;
mod reading;

use std::io::{Cursor, Read, Write};

use serde_json::Value;

use crate::support::*;

const CLASS: &str =
    "Name,Level\nAda Quill,2\nBen Okafor,1\nChloé Martin,2\nDev Patel,3\nEli Novak,2\n";
const SHEET_XML: &str = "xl/worksheets/sheet1.xml";

/// A class's sheets as JSON, and their mark book as rows of cells.
struct Marking {
    desk: Desk,
    sheets: Vec<Value>,
    rows: Vec<Vec<String>>,
}

impl Marking {
    fn new(options: &str) -> Self {
        Self::on(Desk::new(), options)
    }

    /// It also leaves an empty `book.xlsx`.
    fn on(desk: Desk, options: &str) -> Self {
        if !desk.path("class.csv").exists() {
            desk.write("class.csv", CLASS);
        }
        let line = format!("worksheet --roster class.csv {options}");
        desk.ok(&format!("{line} --mark-book book.xlsx"));
        let sheets = list(&desk.json(&format!("{line} --mark-book book.csv"))["sheets"]);
        let rows = cells(&desk.text("book.csv"), b',');
        Self { desk, sheets, rows }
    }

    fn column(&self, heading: &str) -> usize {
        let found = self.rows[0].iter().position(|cell| cell == heading);
        found.unwrap_or_else(|| panic!("{heading} is not in {:?}", self.rows[0]))
    }

    /// Pupils are counted from 0.
    fn set(&mut self, pupil: usize, heading: &str, text: &str) -> &mut Self {
        let column = self.column(heading);
        self.rows[pupil + 1][column] = text.to_owned();
        self
    }

    /// `mark` gets the pupil and a part, and gives what is typed.
    fn fill(&mut self, mut mark: impl FnMut(usize, &SheetPart) -> String) -> &mut Self {
        for pupil in 0..self.sheets.len() {
            for part in parts(&self.sheets[pupil]) {
                self.set(pupil, &part.label, &mark(pupil, &part));
            }
        }
        self
    }

    fn fill_with_full_marks(&mut self) -> &mut Self {
        self.fill(|_, part| part.most.to_string())
    }

    /// As `marks.csv`.
    fn save(&self) -> &Desk {
        self.desk.write("marks.csv", csv_of(&self.rows, b','))
    }

    fn report(&self) -> Value {
        self.save().json("mark marks.csv")
    }

    /// `book.xlsx` with the marks of the CSV typed into its empty cells.
    fn typed_workbook(&self) -> Vec<u8> {
        let first_row = 2 + levels_of(&self.sheets);
        with_part_edited(&self.desk.bytes("book.xlsx"), SHEET_XML, |mut xml| {
            for (index, (sheet, row)) in self.sheets.iter().zip(&self.rows[1..]).enumerate() {
                for column in parts(sheet).iter().map(|part| self.column(&part.label)) {
                    let start = xml.find(&format!(
                        "<c r=\"{}\"",
                        cell_name(column, first_row + index)
                    ));
                    let end = start.unwrap() + xml[start.unwrap()..].find("/>").unwrap();
                    if !row[column].is_empty() {
                        xml.replace_range(end..end + 2, &format!("><v>{}</v></c>", row[column]));
                    }
                }
            }
            xml
        })
    }
}

struct SheetPart {
    kind: String,
    label: String,
    most: u64,
}

fn parts(sheet: &Value) -> Vec<SheetPart> {
    let mut parts = Vec::new();
    for question in sheet["questions"].as_array().unwrap() {
        parts.extend(
            question["parts"]
                .as_array()
                .unwrap()
                .iter()
                .map(|part| SheetPart {
                    kind: question["kind"].as_str().unwrap().to_owned(),
                    label: part["label"].as_str().unwrap().to_owned(),
                    most: part["marks"].as_u64().unwrap(),
                }),
        );
    }
    parts
}

fn levels_of(sheets: &[Value]) -> usize {
    (1..=3)
        .filter(|&level| sheets.iter().any(|sheet| sheet["level"] == level))
        .count()
}

fn cell_name(column: usize, row: usize) -> String {
    rust_xlsxwriter::utility::row_col_to_cell(row as u32 - 1, column as u16)
}

fn cells(text: &str, separator: u8) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).delimiter(separator);
    let records = reader.from_reader(text.as_bytes()).into_records();
    records
        .map(|row| row.unwrap().iter().map(str::to_owned).collect())
        .collect()
}

fn csv_of(rows: &[Vec<String>], separator: u8) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .from_writer(Vec::new());
    rows.iter()
        .for_each(|row| writer.write_record(row).unwrap());
    writer.into_inner().unwrap()
}

fn part_of(workbook: &[u8], name: &str) -> String {
    let mut archive = zip::ZipArchive::new(Cursor::new(workbook)).unwrap();
    let mut text = String::new();
    archive
        .by_name(name)
        .unwrap()
        .read_to_string(&mut text)
        .unwrap();
    text
}

fn with_part_edited(workbook: &[u8], name: &str, edit: impl FnOnce(String) -> String) -> Vec<u8> {
    let mut archive = zip::ZipArchive::new(Cursor::new(workbook)).unwrap();
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let edited = archive.index_for_name(name).unwrap();
    for index in (0..archive.len()).filter(|&index| index != edited) {
        writer
            .raw_copy_file(archive.by_index(index).unwrap())
            .unwrap();
    }
    writer
        .start_file(name, zip::write::SimpleFileOptions::default())
        .unwrap();
    writer
        .write_all(edit(part_of(workbook, name)).as_bytes())
        .unwrap();
    writer.finish().unwrap().into_inner()
}

/// Whole and half marks that differ from pupil to pupil. The last pupil of `CLASS` is absent.
fn mixed_marks(pupil: usize, part: &SheetPart) -> String {
    let dice = (pupil * 7 + part.label.bytes().map(usize::from).sum::<usize>()) as u64;
    match pupil {
        4 => String::new(),
        _ => ((dice % (2 * part.most + 1)) as f64 / 2.0).to_string(),
    }
}

/// Each pupil's name and score, whatever their order.
fn scores(report: &Value) -> Vec<String> {
    let pupils = report["pupils"].as_array().unwrap().iter();
    let mut all =
        Vec::from_iter(pupils.map(|pupil| format!("{} {}", pupil["name"], pupil["score"])));
    all.sort();
    all
}
