//! The mark book as it is written.

use std::collections::BTreeSet;

use super::*;

#[test]
fn it_has_a_row_for_each_pupil_and_a_column_for_each_part() {
    let marking = Marking::new("--purpose test --seed 1");
    let (header, rows) = (&marking.rows[0], &marking.rows[1..]);
    assert_eq!(header[..3], ["name", "id", "level"]);
    let labels = BTreeSet::from_iter(marking.sheets.iter().flat_map(parts).map(|part| part.label));
    assert_eq!(header[3..header.len() - 2], Vec::from_iter(labels));
    assert_eq!(header[header.len() - 2..], ["out of", "seed"]);
    assert_eq!(rows.len(), 5);
    for (row, sheet) in rows.iter().zip(&marking.sheets) {
        assert_eq!(
            (&sheet["name"], &sheet["id"]),
            (&row[0].clone().into(), &row[1].clone().into())
        );
        assert_eq!(
            row[header.len() - 2..],
            [sheet["marks"].to_string(), "e2-1".into()]
        );
    }
}

#[test]
fn question_ten_comes_after_question_nine() {
    let marking = Marking::new("--kinds flip-card:11 --seed 1");
    assert_eq!(joined(&marking.rows[0][3..14], " "), joined(1..=11, " "));
}

#[test]
fn the_workbook_refuses_more_than_the_most_keeps_its_headings_and_totals() {
    let marking = Marking::new("--topic flip --purpose test --seed 1");
    let xml = part_of(&marking.desk.bytes("book.xlsx"), SHEET_XML);
    assert_has(&xml, &["xSplit=\"1\" ySplit=\"4\"", "state=\"frozen\""]);
    let labels = &marking.rows[0][3..marking.column("out of")];
    for (column, label) in (3..).zip(labels) {
        let most_at = |level: u64| {
            let sheet = marking.sheets.iter().find(|sheet| sheet["level"] == level);
            let own = parts(sheet.unwrap())
                .into_iter()
                .find(|part| part.label == *label);
            own.map_or(0, |part| part.most)
        };
        let range = format!("{}:{}", cell_name(column, 5), cell_name(column, 9));
        let checks = xml.split("<dataValidation ").skip(1);
        let check =
            Vec::from_iter(checks.filter(|check| check.contains(&format!("sqref=\"{range}\""))));
        let most = format!(
            "<formula2>CHOOSE($C5,{})<",
            joined((1..=3).map(most_at), ",")
        );
        assert_has(
            check[0],
            &[
                "type=\"decimal\"",
                "showErrorMessage=\"1\"",
                "<formula1>0<",
                &most,
            ],
        );
        for level in (1..=3).filter(|&level| most_at(level) > 0) {
            let cell = xml
                .split(&format!(
                    "<c r=\"{}\"",
                    cell_name(column, 1 + level as usize)
                ))
                .nth(1);
            let shown = cell.unwrap().split("</c>").next().unwrap();
            assert!(
                shown.ends_with(&format!("<v>{}</v>", most_at(level))),
                "{label}: {shown}"
            );
        }
    }
    assert_has(
        &xml,
        &[&format!("SUM(D9:{})", cell_name(2 + labels.len(), 9))],
    );
}

/// The workbook checks marks by level alone, and `mark` must know a sheet's parts without its seed.
#[test]
fn every_sheet_of_a_level_has_the_parts_that_its_id_tells() {
    let desk = Desk::new();
    let pupils = (0..18).map(|index| format!("Pupil {index},{}\n", 1 + index % 3));
    desk.write("class.csv", format!("Name,Level\n{}", joined(pupils, "")));
    let mut marking = Marking::on(desk, "--seed 1");
    for options in [
        "--edition 1 --topic mixed --questions 30",
        "--purpose test --topic mixed --questions 40",
        "--purpose homework --topic binary --questions 12",
        "--purpose test --topic mixed --range 1-40",
    ] {
        marking = Marking::on(marking.desk, &format!("{options} --seed 1"));
        let outline =
            |sheet| Vec::from_iter(parts(sheet).into_iter().map(|part| (part.label, part.most)));
        for (sheet, alike) in marking.sheets.iter().zip(&marking.sheets[3..]) {
            assert_eq!(outline(sheet), outline(alike), "{options}");
        }
        let report = marking.fill_with_full_marks().report();
        for (pupil, sheet) in report["pupils"]
            .as_array()
            .unwrap()
            .iter()
            .zip(&marking.sheets)
        {
            assert_eq!(
                (&pupil["score"], &pupil["out_of"]),
                (&sheet["marks"], &sheet["marks"])
            );
            assert_eq!(pupil["weak_kinds"], Value::Array(Vec::new()));
        }
    }
}

#[test]
fn a_book_with_marks_in_it_is_never_overwritten() {
    let mut marking = Marking::new("--purpose test --seed 1");
    let typed = marking.set(1, "1a", "1").typed_workbook();
    let desk = marking.save().write("marks.xlsx", typed);
    for book in ["marks.csv", "marks.xlsx"] {
        let before = desk.bytes(book);
        let line =
            format!("worksheet --roster class.csv --purpose test -o a.txt --mark-book {book}");
        desk.refuses(
            &format!("{line} --seed 2"),
            &[book, "holds the marks of other sheets"],
        );
        assert_has(
            &desk.ok(&format!("{line} --seed 1")).err,
            &["warning", "was kept as it is"],
        );
        assert!(desk.bytes(book) == before);
    }
    let empty = desk.bytes("book.xlsx");
    desk.ok("worksheet --roster class.csv --mark-book book.xlsx");
    assert!(desk.bytes("book.xlsx") != empty);
    desk.refuses("mark marks.csv -o marks.csv", &["marks.csv"]);
    desk.refuses(
        "worksheet --mark-book marks.pdf",
        &["--mark-book", "xlsx, csv"],
    );
}

#[test]
fn nor_is_one_that_is_damaged_has_only_remarks_or_is_of_other_pupils() {
    let mut marking = Marking::new("--purpose test --versions 1 --seed 1");
    let empty = marking.save().text("marks.csv");
    let filled = marking.set(1, "1a", "1").save().text("marks.csv");
    let line =
        "worksheet --roster class.csv --purpose test --versions 1 -o a.txt --mark-book marks.csv";
    let (doubtful, other) = ("may hold marks", "holds the marks of other sheets");
    let desk = marking.desk.write("own.md", "1. Why? [2]");
    for (book, options, words) in [
        (filled.replacen(",id,", ",sheet,", 1), "--seed 1", doubtful),
        (
            format!("{},good work", filled.trim_end()),
            "--seed 1",
            doubtful,
        ),
        (
            format!("{empty}{}", "\n".repeat(5 << 20)),
            "--seed 1",
            doubtful,
        ),
        (filled.replace("Ben Okafor", "Bo Tarn"), "--seed 1", other),
        (filled.clone(), "--seed 1 --extra own.md", other),
        (empty.replace("out of", "remark"), "--seed 2", other),
    ] {
        desk.write("marks.csv", &book)
            .refuses(&format!("{line} {options}"), &["marks.csv", words]);
        assert!(desk.text("marks.csv") == book);
    }
    for no_book in ["", "a shopping list"] {
        desk.write("marks.csv", no_book)
            .ok(&format!("{line} --seed 1"));
        assert_eq!(cells(&desk.text("marks.csv"), b','), cells(&empty, b','));
    }
}

#[test]
fn a_class_without_names_shares_its_versions() {
    let desk = Desk::new();
    desk.ok("worksheet --pupils 5 --versions 2 -o a.txt --mark-book book.csv");
    let rows = cells(&desk.text("book.csv"), b',');
    assert_eq!(
        joined(rows.iter().map(|row| &row[3]), " "),
        "version A B A B A"
    );
    assert!(rows[1][1] == rows[3][1] && rows[1][1] != rows[2][1]);
    assert!(!desk.text("a-key.txt").contains("Given to"));
    desk.refuses(
        "worksheet --pupils 5 --variants 2",
        &["--pupils", "--variants"],
    );
}
