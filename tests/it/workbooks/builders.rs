//! Files that no spreadsheet program of today would save, built part by part.

use std::io::{Cursor, Write};

use crate::support::joined;

pub const PASSWORD: u16 = 0x002f;
pub const CODE_PAGE: u16 = 0x0042;
pub const DATE_SYSTEM: u16 = 0x0022;
pub const STYLE: u16 = 0x00e0;
pub const NUMBER: u16 = 0x0203;
pub const LABEL: u16 = 0x0204;
const BEGIN: u16 = 0x0809;
const SHEET: u16 = 0x0085;
const END: u16 = 0x000a;

pub fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        let options = zip::write::SimpleFileOptions::default();
        archive.start_file(*name, options).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn text_rows<const WIDTH: usize>(rows: &[[&str; WIDTH]]) -> String {
    let cell = |text: &str| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    let row = |cells: &[&str; WIDTH]| format!("<row>{}</row>", cells.map(cell).concat());
    joined(rows.iter().map(row), "")
}

/// One sheet, with these rows and whatever follows them.
pub fn xlsx_of(rows: &str, after: &str) -> Vec<u8> {
    let relation = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            r#"<Relationships><Relationship Id="r1" Type="{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let workbook = r#"<workbook><sheets><sheet name="7B" r:id="r1"/></sheets></workbook>"#;
    let sheet = format!("<worksheet><sheetData>{rows}</sheetData>{after}</worksheet>");
    zipped(&[
        (
            "_rels/.rels",
            &relation("officeDocument", "xl/workbook.xml"),
        ),
        ("xl/workbook.xml", workbook),
        (
            "xl/_rels/workbook.xml.rels",
            &relation("worksheet", "/xl/Sheet.xml"),
        ),
        ("xl/sheet.xml", &sheet),
    ])
}

pub fn compound(stream: &str, contents: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream(stream)
        .unwrap()
        .write_all(contents)
        .unwrap();
    file.into_inner().into_inner()
}

pub fn record(kind: u16, data: &[u8]) -> Vec<u8> {
    [
        &kind.to_le_bytes(),
        &(data.len() as u16).to_le_bytes(),
        data,
    ]
    .concat()
}

/// From the records of the workbook, and those of its one sheet.
pub fn excel_5(globals: &[u8], cells: &[u8]) -> Vec<u8> {
    let (begin, end) = (record(BEGIN, &[0, 5, 0, 0]), record(END, &[]));
    let head = |sheet_start: usize| {
        let sheet = [&(sheet_start as u32).to_le_bytes()[..], b"\0\0\x027B"].concat();
        [&begin, globals, &record(SHEET, &sheet), &end].concat()
    };
    compound(
        "Book",
        &[&head(head(0).len()), &begin, cells, &end].concat(),
    )
}
