//! Class lists as people save them.

use std::io::{Cursor, Write};

use crate::support::*;

const CLASS: [&str; 4] = ["Zoë Martin", "Sam Lee", "Sam Lee", "Łucja O'Neil"];

fn names(file: &str, bytes: impl AsRef<[u8]>, options: &str) -> (Vec<String>, String) {
    let ran = Desk::new().write(file, bytes).ok(&format!(
        "worksheet --roster {file} --questions 1 --format json {options}"
    ));
    let sheets: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
    (
        sheets["sheets"]
            .as_array()
            .unwrap()
            .iter()
            .map(|sheet| sheet["name"].as_str().unwrap().to_owned())
            .collect(),
        ran.err,
    )
}

/// The class under a header, one line for each pupil from a pattern with FIRST and LAST.
fn table(header: &str, pattern: &str) -> String {
    let row = |name: &str| {
        name.split_once(' ')
            .map(|(first, last)| pattern.replace("FIRST", first).replace("LAST", last))
            .unwrap()
    };
    format!("{header}{}", joined(CLASS.map(row), ""))
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive
            .start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn xlsx(rows: &str) -> Vec<u8> {
    let relation = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    zipped(&[
        (
            "_rels/.rels",
            &relation("officeDocument", "xl/workbook.xml"),
        ),
        (
            "xl/workbook.xml",
            r#"<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets><sheet name="7B" sheetId="1" r:id="r1"/></sheets></workbook>"#,
        ),
        (
            "xl/_rels/workbook.xml.rels",
            &relation("worksheet", "worksheets/sheet1.xml"),
        ),
        (
            "xl/worksheets/sheet1.xml",
            &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ),
    ])
}

fn ods(rows: &str) -> Vec<u8> {
    let spaces = joined(
        ["office", "table", "text"].map(|space| {
            format!("xmlns:{space}=\"urn:oasis:names:tc:opendocument:xmlns:{space}:1.0\"")
        }),
        " ",
    );
    let content = format!(
        "<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name=\"7B\">{rows}</table:table></office:spreadsheet></office:body></office:document-content>"
    );
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest/>"),
        ("content.xml", &content),
    ])
}

fn xlsx_row(cells: &[&str]) -> String {
    format!(
        "<row>{}</row>",
        joined(
            cells
                .iter()
                .map(|cell| format!("<c t=\"inlineStr\"><is><t>{cell}</t></is></c>")),
            ""
        )
    )
}

fn ods_row(cells: &[&str]) -> String {
    let cells = cells.iter().map(|cell| {
        format!("<table:table-cell office:value-type=\"string\"><text:p>{cell}</text:p></table:table-cell>")
    });
    format!("<table:table-row>{}</table:table-row>", joined(cells, ""))
}

#[test]
fn every_way_of_saving_gives_the_same_class() {
    let texts = [
        table("", "FIRST LAST\n"),
        table("name\r", "  FIRST\u{a0} LAST \r\r"),
        table("Class 7B\n\nNames\n", "\"FIRST LAST\"\n"),
        table(
            "\u{feff}Class 7B,,\r\n,,\r\nLast Name,First Name,Level\r\n",
            "LAST, FIRST ,2\r\n",
        ) + ",,\r\n",
        table("sep=;\nPRÉNOM;NOM;Note\n", "FIRST;LAST;\"12,5\"\n"),
        table("Nombre|Apellidos\n", "FIRST|LAST\n"),
        table("Nr.\tName\tVorname\n", "1\tLAST\tFIRST\n"),
        table(
            "Student,Name,First name,Parent name\n",
            "17,FIRST LAST,FIRST,Other\n",
        ),
        table("id,student_name,notes\n", "1,FIRST LAST,\"two\nlines\"\n"),
        table("name\n", "FIRST LAST\n").replace('ë', "e\u{308}"),
    ];
    let mut files: Vec<Vec<u8>> = texts.into_iter().map(String::into_bytes).collect();
    let tabs = table("\u{feff}ID\tSTUDENT NAME\r\n", "101\tFIRST LAST\r\n");
    files.push(tabs.encode_utf16().flat_map(u16::to_le_bytes).collect());
    files.push(tabs.encode_utf16().flat_map(u16::to_be_bytes).collect());
    files.push(xlsx(&table(
        &(xlsx_row(&["Class 7B"]) + &xlsx_row(&["Surname", "Forename"])),
        &xlsx_row(&["LAST", "FIRST"]),
    )));
    files.push(ods(&table(
        &ods_row(&["Schüler"]),
        &ods_row(&["FIRST LAST"]),
    )));
    for bytes in files {
        let (read, messages) = names("class.csv", &bytes, "--seed 1");
        assert_eq!(read, CLASS, "{}", String::from_utf8_lossy(&bytes));
        assert!(
            messages.contains("read 4 names") && !messages.contains("warning"),
            "{messages}"
        );
    }
}

#[test]
fn windows_1252_is_read_with_a_notice() {
    let (read, messages) = names(
        "class.csv",
        b"Pr\xe9nom;Nom\r\nZo\xeb;Martin\r\n",
        "--quiet",
    );
    assert_eq!(read, ["Zoë Martin"]);
    assert_has(&messages, &["Windows-1252"]);
}

#[test]
fn a_comma_inside_a_lone_name_stays() {
    assert_eq!(
        names("class.txt", "Martin, Zoë\nLee, Sam\n", "").0,
        ["Martin, Zoë", "Lee, Sam"]
    );
    assert_eq!(
        names("class.csv", "name\nMartin, Zoë\n\"Lee, Sam\"\n", "").0,
        ["Martin, Zoë", "Lee, Sam"]
    );
}

#[test]
fn an_unclear_name_column_is_listed_and_can_be_named() {
    let unclear = table("Kid,Buddy\n", "FIRST LAST,LAST FIRST\n");
    Desk::new().write("class.csv", &unclear).refuses(
        "worksheet --roster class.csv",
        &["class.csv", "1 \"Kid\", 2 \"Buddy\"", "--name-column"],
    );
    assert_eq!(names("class.csv", &unclear, "--name-column kid").0, CLASS);
    assert_eq!(
        names("class.csv", table("", "LAST,FIRST\n"), "--name-column 2,1").0,
        CLASS
    );
}

#[test]
fn a_name_that_is_also_a_heading_is_a_name() {
    let surnames = "Ann,Lee\nBob,Ray\nTom,Child\nZoe,Last\n";
    assert_eq!(
        names("class.csv", surnames, "--name-column 1,2").0,
        ["Ann Lee", "Bob Ray", "Tom Child", "Zoe Last"]
    );
    assert_eq!(
        names("class.txt", "Lee\nKind\nRay\n", "").0,
        ["Lee", "Kind", "Ray"]
    );
    assert_eq!(
        names("class.txt", "Lang\nBen\n\nGuest\nCara\n", "").0,
        ["Lang", "Ben", "Guest", "Cara"]
    );
    assert_has(
        &names("class.txt", "Anna\nBen\nNom\nCara\n", "--quiet").1,
        &["line 1 stands above", "\"Ben\""],
    );
    assert_has(
        &names("class.csv", "Anna,Guest\nBen,Meier\n", "--quiet").1,
        &["line 1 was taken for the header"],
    );
    let desk = Desk::new();
    desk.write("class.csv", surnames)
        .refuses("worksheet --roster class.csv", &["cannot be told"]);
    assert_eq!(
        desk.write("words.txt", "first\nsecond\nthird\n")
            .json("cards --items words.txt")["items"][0],
        "first"
    );
}

#[test]
fn no_pupil_is_dropped_in_silence() {
    assert_has(
        &names("class.csv", "name,level\nAnn,1\n,2\n", "--quiet").1,
        &["line 3 has no name"],
    );
    assert_has(
        &names("class.txt", "Ann\n-----\nBo\n", "").1,
        &["read 2 names", "line 2 has no name"],
    );
    assert_has(
        &names(
            "class.csv",
            "name,class\n\"Anna,7b\nBen,7b\n\"Cara,7b\nDan,7b",
            "--quiet",
        )
        .1,
        &["line 3 looks like a row", "line 2"],
    );
    let desk = Desk::new();
    desk.write("open.csv", "name,level\nAnn,1\n\"Bo,2\nCy,3\n")
        .refuses(
            "worksheet --roster open.csv",
            &["open.csv, line 3", "never closed"],
        );
    desk.write("empty.csv", "name\n")
        .refuses("worksheet --roster empty.csv", &["no names"]);
}

#[test]
fn a_workbook_that_would_fill_memory_is_refused() {
    let desk = Desk::new();
    desk.write("big.xlsx", xlsx(&" ".repeat(33 << 20))).refuses(
        "worksheet --roster big.xlsx",
        &["big.xlsx", "unpacked workbook"],
    );
    let repeated = ods_row(&["Ann"]).replace(
        "<table:table-row",
        "<table:table-row table:number-rows-repeated=\"999999\"",
    );
    desk.write("long.ods", ods(&repeated)).refuses(
        "worksheet --roster long.ods",
        &["long.ods", "cells in a list"],
    );
    desk.write("cut.xlsx", &xlsx("")[..100]).refuses(
        "worksheet --roster cut.xlsx",
        &["cut.xlsx", "save it again"],
    );
}

/// Each person as `name: large print`, and the messages.
fn large_print(list: &str) -> (String, String) {
    let ran = Desk::new()
        .write("class.csv", list)
        .ok("roster class.csv --format json");
    let roster: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
    let people = roster["people"].as_array().unwrap().iter().map(|person| {
        let name = person["name"].as_str().unwrap();
        format!("{name}: {}", person["large_print"])
    });
    (joined(people, ", "), ran.err)
}

#[test]
fn large_print_is_read_under_its_headings_in_four_languages() {
    for (header, yes, no) in [
        ("Name;Large print", "yes", "No"),
        ("Child;large-print", "x", "-"),
        ("Pupil;LargePrint", "TRUE", "FALSE"),
        ("Name;Student needs large print (Y/N)", "Y", "n"),
        ("Name;large_print", "1.0", "0"),
        ("Name;Large font?", "✔\u{fe0f}", "☐"),
        ("Nom;Gros caractères", "oui", "non"),
        ("Élève;Grands caractères", "VRAI", "FAUX"),
        ("Nombre;Letra grande", "Sí", "FALSO"),
        ("Name;Großdruck", "ja", "nein"),
        ("Kind;GROSSE SCHRIFT", "✓", "FALSCH"),
    ] {
        let (people, messages) = large_print(&format!("{header}\nAnn;{yes}\nBo;\nCy;{no}\n"));
        assert_eq!(people, "Ann: true, Bo: null, Cy: false", "{header}");
        assert_eq!(messages, "", "{header}");
    }
}

#[test]
fn a_column_of_large_print_is_never_the_names() {
    let (people, _) = large_print("Großdruck,Wer\nja,Ann\nnein,Bo\n");
    assert_eq!(people, "Ann: true, Bo: false");
    Desk::new()
        .write("class.csv", "Large print\nyes\nno\n")
        .refuses("roster class.csv", &["the name column cannot be told"]);
}

#[test]
fn a_note_of_large_print_does_not_make_the_first_pupil_a_header() {
    let (people, _) = large_print("Ann Lee,7B,large print\nBo Tarn,7B,\nCy Dale,7B,\n");
    assert_eq!(people, "Ann Lee: null, Bo Tarn: null, Cy Dale: null");
}

#[test]
fn a_slip_in_large_print_is_refused_and_another_meaning_is_passed_over() {
    Desk::new()
        .write("class.csv", "Name,Large print\nAnn,yes\nBo,yse\nCy,no\n")
        .refuses(
            "roster class.csv",
            &[
                "line 3",
                "\"yse\" is not",
                "write yes or no",
                "--ignore-column 2",
            ],
        );
    let (people, messages) = large_print("Name,Large print\nAnn,18 pt\nBo,24 pt\n");
    assert_eq!(people, "Ann: null, Bo: null");
    assert_has(&messages, &["\"Large print\" holds something else"]);
}

#[test]
fn the_class_list_shows_large_print_in_its_language() {
    let desk = Desk::new();
    desk.write("class.csv", "Name,Large print\nAnn,x\nBo,\nCy,0\n");
    for (language, heading, yes, no) in [
        ("en", "Large print", "yes", "no"),
        ("fr", "Gros caractères", "oui", "non"),
        ("es", "Letra grande", "sí", "no"),
        ("de", "Großdruck", "ja", "nein"),
    ] {
        let ran = desk.ok(&format!("roster class.csv --format md --lang {language}"));
        let table = format!(
            "| {heading} | |--:|:--|:--| | 2 | Ann | {yes} | | 3 | Bo | | | 4 | Cy | {no} |"
        );
        assert_has(&ran.out, &[&table]);
    }
}
