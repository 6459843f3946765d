//! Workbooks are read as they are shown. The files in `workbooks/` are one workbook, as
//! LibreOffice Calc saves it in each format.

mod builders;

use proptest::prelude::*;
use rust_xlsxwriter::{Format, Workbook};
use serde_json::Value;

use crate::support::*;
use builders::*;

const SAVED: [&str; 3] = ["saved.ods", "saved.xlsx", "saved.xls"];

fn with_saved() -> Desk {
    let desk = Desk::new();
    for file in SAVED {
        desk.write(file, saved(file));
    }
    desk
}

fn saved(file: &str) -> Vec<u8> {
    std::fs::read(project(&format!("tests/it/workbooks/{file}"))).unwrap()
}

fn fields(list: &Value, field: &str) -> Vec<String> {
    let text = |entry: &Value| match &entry[field] {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    list.as_array().unwrap().iter().map(text).collect()
}

fn people(desk: &Desk, list: &str) -> Vec<String> {
    fields(&desk.json(&format!("roster {list}"))["people"], "name")
}

fn items_in(locale: &str, desk: &Desk, file: &str) -> Vec<String> {
    let mut command = desk.command(&format!("cards --items {file} --format json"));
    let ran = finish(command.env("LC_ALL", locale));
    assert_eq!(ran.status, 0, "{file}: {}", ran.err);
    let set: Value = serde_json::from_str(&ran.out).unwrap();
    list(&set["items"])
}

fn items(desk: &Desk, list: &str) -> Vec<String> {
    items_in("C", desk, list)
}

#[test]
fn cells_are_read_in_their_formats() {
    let desk = with_saved();
    for file in SAVED {
        assert_eq!(
            items(&desk, &format!("{file} --sheet Formats")).join("|"),
            "9 July|75%|2/3|8:05|£1,204.50|FALSE|007|-3 °C|0.125|15 août|ab|TRUE",
            "{file}"
        );
    }
}

#[test]
fn a_merged_level_reaches_its_rows_and_a_merged_name_or_heading_counts_once() {
    let desk = with_saved();
    for file in SAVED {
        let line = format!("worksheet --roster {file} --sheet 1 --questions 1 --format json");
        let ran = desk.ok(&line);
        let sheets = &serde_json::from_str::<Value>(&ran.out).unwrap()["sheets"];
        assert_eq!(
            fields(sheets, "name"),
            ["Ida Marsh", "Jon Reed", "Kit Vale", "Lou Penn"],
            "{file}"
        );
        assert_eq!(fields(sheets, "level"), ["3", "3", "3", "1"], "{file}");
        assert!(!ran.err.contains("warning"), "{file}: {}", ran.err);
    }
}

#[test]
fn a_surname_merged_over_twins_leaves_two_pupils_and_covered_cells_are_not_read() {
    let rows = [["First name", "Surname"], ["Ida", "Marsh"], ["Jon", "Gone"]];
    let merges = r#"<mergeCells><mergeCell ref="B2:B3"/></mergeCells>"#;
    let desk = Desk::new();
    desk.write("twins.xlsx", xlsx_of(&text_rows(&rows), merges));
    assert_eq!(people(&desk, "twins.xlsx"), ["Ida Marsh", "Jon Marsh"]);
}

#[test]
fn merged_names_are_found_without_a_header() {
    let rows = [
        ["Ida Marsh", "7A"],
        ["", "7B"],
        ["Jon Reed", "7A"],
        ["", "7C"],
    ];
    let merges = r#"<mergeCell ref="A1:A2"/><mergeCell ref="A3:A4"/>"#;
    let desk = Desk::new();
    desk.write("options.xlsx", xlsx_of(&text_rows(&rows), merges));
    assert_eq!(people(&desk, "options.xlsx"), ["Ida Marsh", "Jon Reed"]);
}

#[test]
fn hidden_rows_and_error_cells_are_left_out_and_reported() {
    let desk = with_saved();
    for file in SAVED {
        let list = format!("{file} --sheet Filtered");
        assert_eq!(people(&desk, &list), ["Ida Marsh", "Lou Penn"], "{file}");
        let left_out = &desk.json(&format!("roster {list}"))["left_out"];
        assert_eq!(fields(left_out, "line"), ["3", "4", "5"], "{file}");
        assert_has(&fields(left_out, "text")[1], &["#N/A"]);
        assert_eq!(
            people(&desk, &format!("{list} --hidden-rows")),
            ["Ida Marsh", "Jon Reed", "Kit Vale", "Lou Penn"],
            "{file}"
        );
    }
}

#[test]
fn a_hidden_sheet_is_not_offered() {
    let desk = with_saved();
    for file in SAVED {
        desk.refuses(
            &format!("roster {file} --sheet Draft"),
            &[r#"the sheets are 1 "Merged", 2 "Filtered", 3 "Formats", 4 "Long""#],
        );
    }
}

#[test]
fn strings_that_cross_the_records_of_an_xls_stay_whole() {
    let item = |number: usize| {
        let animal = ["Tortoise", "Żółw"][number % 2];
        format!("{animal} number {number} of the long, slow procession")
    };
    let expected: Vec<String> = (1..=200).map(item).collect();
    assert_eq!(items(&with_saved(), "saved.xls --sheet Long"), expected);
}

#[test]
fn an_excel_5_file_is_read_in_its_code_page_and_its_date_system() {
    let globals = [
        record(CODE_PAGE, &1251u16.to_le_bytes()),
        record(DATE_SYSTEM, &[1, 0]),
        record(STYLE, &[0, 0, 0, 0]),
        record(STYLE, &[0, 0, 15, 0]),
    ];
    let word = [&[0, 0, 0, 0, 0, 0, 3, 0][..], b"\xca\xee\xf2"].concat();
    let date = [[1, 0, 0, 0, 1, 0].to_vec(), 400f64.to_le_bytes().to_vec()].concat();
    let cells = [record(LABEL, &word), record(NUMBER, &date)];
    let desk = Desk::new();
    desk.write("old.xls", excel_5(&globals.concat(), &cells.concat()));
    assert_eq!(items(&desk, "old.xls"), ["Кот", "4-Feb-05"]);
}

/// One column of items, each a number in a format.
fn formatted(cells: &[(f64, Format)]) -> Desk {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write(0, 0, "Item").unwrap();
    sheet.write(1, 0, "plain").unwrap();
    for (row, (value, format)) in (2..).zip(cells) {
        sheet.write_with_format(row, 0, *value, format).unwrap();
    }
    let desk = Desk::new();
    desk.write("items.xlsx", workbook.save_to_buffer().unwrap());
    desk
}

fn code(code: &str) -> Format {
    Format::new().set_num_format(code)
}

#[test]
fn format_codes_show_what_a_spreadsheet_shows() {
    let cases = [
        (0.1 + 0.2, "General", "0.3"),
        (200_412_345_678.0, "General", "200412345678"),
        (1.005, "0.00", "1.01"),
        (-0.001, "0.0", "0.0"),
        (8.0, r#""Year "General"#, "Year 8"),
        (1.5, r#"#\ ?/?" cups""#, "1 1/2 cups"),
        (0.375, "?/8", "3/8"),
        (-12.0, "$0;[Red]($0)", "($12)"),
        (-4.0, r#""£"0"#, "-£4"),
        (0.0, r#"0;-0;"nil""#, "nil"),
        (3.5, r#"_-"£"* #,##0.00_-;\-"£"* #,##0.00_-"#, "£3.50"),
        (150.0, r#"[>=100]"many";0"#, "many"),
        (1500.0, r#"0,"k""#, "2k"),
        (12_300.0, "0.00E+00", "1.23E+04"),
        (1.25, "[h]:mm", "30:00"),
        (0.59375, "hh.mm", "14.15"),
        (0.59375, "h:mm AM/PM", "2:15 PM"),
        (45_352.0, r"[$-407]d/\ mmmm;@", "1. März"),
        (45_352.0, r#"yyyy"年"m"月"d"日""#, "2024年3月1日"),
    ];
    let desk = formatted(&cases.map(|(value, format, _)| (value, code(format))));
    assert_eq!(items(&desk, "items.xlsx")[1..], cases.map(|case| case.2));
}

#[test]
fn what_a_format_leaves_open_follows_the_region() {
    let desk = formatted(&[
        (45_352.0, Format::new().set_num_format_index(14)),
        (45_352.0, code("[$-F800]dddd, mmmm dd, yyyy")),
        (1234.5, code("#,##0.0")),
    ]);
    for (locale, shown) in [
        ("C", ["2024-03-01", "1 March 2024", "1,234.5"]),
        ("en_GB", ["01/03/2024", "1 March 2024", "1,234.5"]),
        ("en_US", ["3/1/2024", "Friday, March 1, 2024", "1,234.5"]),
        ("de_DE", ["01.03.2024", "Freitag, 1. März 2024", "1.234,5"]),
    ] {
        assert_eq!(items_in(locale, &desk, "items.xlsx")[1..], shown);
    }
}

#[test]
fn a_cell_that_cannot_be_shown_is_named() {
    for (value, format) in [
        (45_352.0, code("[$-411]ggge")),
        (45_352.0, code("[$-415]d mmmm")),
        (45_352.0, Format::new().set_num_format_index(31)),
        (-1.0, code("d mmm")),
        (12.0, code("[DBNum1]0")),
    ] {
        let desk = formatted(&[(value, format)]);
        desk.refuses(
            "cards --items items.xlsx",
            &["cell A3", "format", "as text"],
        );
    }
    let rows = text_rows(&[["Item"], ["plain"]]) + "<row><c><f>B1&amp;B2</f><v/></c></row>";
    Desk::new()
        .write("script.xlsx", xlsx_of(&rows, ""))
        .refuses(
            "cards --items script.xlsx",
            &["cell A3", "without its result"],
        );
}

#[test]
fn other_kinds_of_file_are_refused_by_name() {
    let page = "<TABLE border=1><TR><TD>Ida Marsh</TD></TR></TABLE>";
    let wide = "\u{feff}".encode_utf16().chain(page.encode_utf16());
    let manifest = "<manifest><file-entry><encryption-data/></file-entry></manifest>";
    let archive = "MIME-Version: 1.0\nContent-Type: multipart/related; boundary=x\n";
    let old_xml = "<?xml version=\"1.0\"?>\n<Workbook><Worksheet><Table></Table>";
    let writer = "application/vnd.oasis.opendocument.text";
    let files: [(Vec<u8>, [&str; 2]); 17] = [
        (page.into(), ["HTML", "save it as XLSX"]),
        (format!("Class 7B\n{page}").into(), ["HTML", "save it"]),
        (
            wide.flat_map(u16::to_le_bytes).collect(),
            ["HTML", "save it"],
        ),
        ("ID;PCALC\nC;X1;Y1;K\"Ida\"\nE".into(), ["SYLK", "save it"]),
        ("TABLE\r\n0,1\r\n\"7B\"\r\n".into(), ["DIF", "save it"]),
        (archive.into(), ["MHTML", "save it"]),
        (old_xml.into(), ["Excel 2003 XML", "save it"]),
        (
            r"{\rtf1\ansi Ida Marsh\par}".into(),
            ["RTF", "copy its list"],
        ),
        (made("calibrate").remove(0), ["a PDF", "copy its list"]),
        (zipped(&[("word/document.xml", "")]), ["Word", "copy"]),
        (compound("WordDocument", b""), ["Word", "copy"]),
        (zipped(&[("mimetype", writer)]), ["ODT", "copy"]),
        (zipped(&[("Index/Document.iwa", "")]), ["Numbers", "Export"]),
        (zipped(&[("xl/workbook.bin", "")]), ["XLSB", "save it"]),
        (
            compound("EncryptedPackage", b""),
            ["locked", "without the password"],
        ),
        (
            excel_5(&record(PASSWORD, &[0; 4]), &[]),
            ["locked", "without the password"],
        ),
        (
            zipped(&[("META-INF/manifest.xml", manifest)]),
            ["locked", "without the password"],
        ),
    ];
    for (bytes, [kind, hint]) in files {
        let desk = Desk::new();
        desk.write("class.xls", bytes);
        desk.refuses("roster class.xls", &["class.xls", kind, hint]);
    }
}

#[test]
fn text_is_read_whatever_its_name_and_first_character() {
    let desk = Desk::new();
    desk.write("class.xls", "Name\tGroup\nIda Marsh\tOak\nJon Reed\tElm\n");
    assert_eq!(people(&desk, "class.xls"), ["Ida Marsh", "Jon Reed"]);
    desk.write("tags.txt", "<b>\n<trees>\n");
    assert_eq!(items(&desk, "tags.txt"), ["<b>", "<trees>"]);
}

#[test]
fn a_huge_merge_or_a_far_corner_costs_nothing_and_endless_merges_are_refused() {
    let desk = Desk::new();
    let rows = text_rows(&[["Name", "Level"], ["Ida Marsh", "2"], ["Jon Reed", ""]]);
    let merge = r#"<mergeCell ref="B2:XFD1048576"/>"#;
    let corner = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    desk.write("merged.xlsx", xlsx_of(&rows, merge));
    desk.write("corner.xlsx", xlsx_of(&(rows.clone() + corner), ""));
    for file in ["merged.xlsx", "corner.xlsx"] {
        assert_eq!(people(&desk, file), ["Ida Marsh", "Jon Reed"]);
    }
    let many_rows = text_rows(&[["Ida Marsh", "2"]; 1000]);
    desk.write("endless.xlsx", xlsx_of(&many_rows, &merge.repeat(1000)));
    desk.refuses("roster endless.xlsx", &["cells in a list"]);
}

struct OneFile(Vec<u8>);

impl flipdeck::Host for OneFile {
    fn read(&self, _: &std::path::Path, _: usize) -> std::io::Result<Vec<u8>> {
        Ok(self.0.clone())
    }
}

fn is_read_or_refused(bytes: Vec<u8>) -> bool {
    let job = flipdeck::Job::from_args(arguments("roster list --format json")).unwrap();
    job.run(OneFile(bytes))
        .map_or_else(|error| error.is_bad_input(), |_| true)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_damaged_xls_is_read_or_refused(changes in prop::collection::vec(any::<(usize, u8)>(), 1..12)) {
        let mut bytes = saved("saved.xls");
        for (place, byte) in changes {
            let place = place % bytes.len();
            bytes[place] = byte;
        }
        prop_assert!(is_read_or_refused(bytes));
    }

    #[test]
    fn any_format_code_is_shown_or_refused(
        codes in prop::collection::vec(r#"([0#?]{1,12}|[.,%/ ;:@é\\"_*8]|[ymdhs]{1,5}|E\+|AM/PM|General|\[(h|s|<0|\$€-407)\]){1,8}"#, 20),
        value in prop_oneof![any::<f64>(), -2.0..2.0, 0.0..3e6],
    ) {
        let cells: Vec<_> = codes.iter().map(|format| (value, code(format))).collect();
        prop_assert!(is_read_or_refused(formatted(&cells).bytes("items.xlsx")));
    }
}
