//! From a filled mark book to its report.

use std::collections::BTreeMap;

use rust_xlsxwriter::{Format, Workbook};

use super::*;

const TEST: &str = "--purpose test --seed 1";

#[test]
fn the_report_adds_up_by_pupil_kind_and_level() {
    let mut marking = Marking::new(&format!("--topic mixed {TEST}"));
    let report = marking.fill(mixed_marks).report();
    let mut sums: BTreeMap<String, (f64, u64)> = BTreeMap::new();
    for (index, sheet) in marking.sheets[..4].iter().enumerate() {
        let mut weak = Vec::new();
        for part in parts(sheet) {
            let given: f64 = mixed_marks(index, &part).parse().unwrap();
            for group in [&sheet["name"], &sheet["level"], &part.kind.clone().into()] {
                let sum = sums.entry(group.to_string()).or_default();
                *sum = (sum.0 + given, sum.1 + part.most);
            }
            if given < part.most as f64 && !weak.contains(&part.kind) {
                weak.push(part.kind);
            }
        }
        assert_eq!(list::<String>(&report["pupils"][index]["weak_kinds"]), weak);
    }
    let mut reported = BTreeMap::new();
    for (rows, key) in [("pupils", "name"), ("kinds", "kind"), ("levels", "level")] {
        for row in report[rows].as_array().unwrap() {
            if let Some(score) = row["score"].as_f64() {
                reported.insert(
                    row[key].to_string(),
                    (score, row["out_of"].as_u64().unwrap()),
                );
            }
        }
    }
    assert_eq!(reported, sums);
    assert_eq!(report["pupils"][4]["score"], Value::Null);
    assert_eq!(report["pupils"][4]["out_of"], marking.sheets[4]["marks"]);
}

#[test]
fn every_format_has_the_scores_and_those_for_people_the_chart() {
    let mut marking = Marking::new("--kinds flip-card,flip-read --seed 1");
    marking
        .fill_with_full_marks()
        .set(0, "1", "0.5")
        .set(4, "1", "")
        .set(4, "2a", "")
        .set(4, "2b", "");
    let desk = marking.save();
    for format in ["txt", "md", "html", "pdf"] {
        desk.ok(&format!("mark marks.csv -o r.{format}"));
        let text = match format {
            "pdf" => desk.pdf("r.pdf").text(),
            _ => desk
                .text(&format!("r.{format}"))
                .replace("&nbsp;", " ")
                .replace('\\', ""),
        };
        assert_has(
            &text,
            &[
                "Ada Quill",
                "2.5 / 3",
                "83%",
                "3.5 / 4",
                "88%",
                "Level 3",
                "absent",
            ],
        );
    }
    assert_has(
        &desk.text("r.txt"),
        &["##################.. Which card?, 88%"],
    );
    assert_has(&desk.text("r.html"), &["<svg"]);
    assert_has(
        &joined(structure::descriptions(&desk.pdf("r.pdf")), " "),
        &["Which card?: 88%."],
    );
    assert_has(&desk.ok("mark marks.csv --lang de").out, &["2,5 / 3"]);

    let table = desk.ok("mark marks.csv --format csv").out;
    let id = |pupil: usize| marking.sheets[pupil]["id"].as_str().unwrap();
    let (first, last) = (
        format!("pupil,Ada Quill,{},2,,2.5,3,83,flip-card", id(0)),
        format!("pupil,Eli Novak,{},2,,,3,,", id(4)),
    );
    assert_has(
        &table,
        &[
            &first,
            &last,
            "kind,,,,flip-card,3.5,4,88,",
            "level,,,2,,5.5,6,92,",
        ],
    );
    desk.ok("mark marks.csv -o r.xlsx");
    assert_has(&part_of(&desk.bytes("r.xlsx"), SHEET_XML), &["<v>2.5</v>"]);
}

#[test]
fn an_empty_row_is_absent_and_an_empty_cell_is_reported() {
    let mut marking = Marking::new(TEST);
    marking.fill(|pupil, _| ["1", "0", "", "-", ""][pupil].into());
    marking.set(0, "2b", "").set(4, "1a", "Abs.");
    let report = marking.report();
    let pupils = report["pupils"].as_array().unwrap();
    assert_eq!(
        joined(pupils[1..].iter().map(|pupil| &pupil["score"]), " "),
        "0 null null null"
    );
    assert_eq!(list::<String>(&pupils[0]["blank_parts"]), ["2b"]);
    assert_eq!(pupils[0]["score"], parts(&marking.sheets[0]).len() - 1);
    let ran = marking.desk.ok("mark marks.csv");
    let cell = cell_name(marking.column("2b"), 2);
    assert_has(
        &ran.err,
        &[&format!(
            "line 2: Ada Quill has empty cells, which count 0: {cell} (2b)"
        )],
    );
    assert_has(&ran.out, &["counted as 0: 2b"]);
    assert_eq!(ran.err.matches("warning").count(), 1);

    assert_has(
        &marking.desk.ok("mark book.xlsx").err,
        &["warning", "no marks in this mark book yet"],
    );
    (marking.desk).refuses(
        "mark book.xlsx --slips s.pdf",
        &["no marks in this mark book yet"],
    );
}

#[test]
fn half_marks_are_read_however_they_are_written() {
    let mut marking = Marking::new("--kinds flip-moves --seed 1");
    marking.fill(|pupil, part| match part.label.as_str() {
        "1a" => ["1.5", "1,5", "1½", "１．５", " 1,50 "][pupil].into(),
        _ => ["½", ",5", "0.5", ".5", "0,5"][pupil].into(),
    });
    marking
        .desk
        .write("semicolons.csv", csv_of(&marking.rows, b';'));
    for report in [marking.report(), marking.desk.json("mark semicolons.csv")] {
        assert!(
            scores(&report).iter().all(|score| score.ends_with(" 2")),
            "{report}"
        );
    }
    // Typed by hand between commas, it would push every later mark into the next column.
    marking
        .desk
        .write("bare.csv", marking.desk.text("marks.csv").replace('"', ""));
    marking
        .desk
        .refuses("mark bare.csv", &["line 3", "more cells than the header"]);
}

#[test]
fn what_is_wrong_is_named_with_its_cell() {
    let mut marking = Marking::new(TEST);
    let sound = marking.fill_with_full_marks().rows.clone();
    let id = sound[3][1].clone();
    let slipped = format!(
        "{}{}",
        &id[..id.len() - 1],
        if id.ends_with('0') { 1 } else { 0 }
    );
    for (heading, text, words) in [
        ("1a", "1.5", "holds 1.5, and the most for part 1a is 1"),
        ("1a", "-1", "holds \"-1\", which is not a mark"),
        ("1a", "1/2", "holds \"1/2\", which is not a mark"),
        ("1a", "NaN", "holds \"NaN\", which is not a mark"),
        ("1a", "absent", "holds \"absent\", which is not a mark"),
        ("3d", "1", "holds a mark, but this sheet has no part 3d"),
        ("id", &slipped, "it has a typo"),
        ("id", &id[1..], "is not a sheet ID"),
        ("id", "", "has no sheet ID"),
    ] {
        marking.rows = sound.clone();
        let cell = format!(
            "marks.csv, line 4: cell {}",
            cell_name(marking.column(heading), 4)
        );
        marking
            .set(2, heading, text)
            .save()
            .refuses("mark marks.csv -o r.pdf", &[&cell, words]);
    }
    for (heading, words) in [
        ("x", "has a part 1b, but no column"),
        ("1A", "both head the part 1a"),
    ] {
        marking.rows = sound.clone();
        let column = marking.column("1b");
        marking.rows[0][column] = heading.into();
        marking.save().refuses("mark marks.csv", &[words]);
    }
    marking
        .desk
        .refuses("mark class.csv", &["class.csv", "no mark book"]);
}

#[test]
fn rows_may_be_sorted_and_rows_and_columns_added() {
    let mut marking = Marking::new(TEST);
    let expected = scores(&marking.fill(mixed_marks).report());
    let mut rows = marking.rows.clone();
    for (index, row) in rows.iter_mut().enumerate() {
        let own = |heading: &str, value: &str| if index == 0 { heading } else { value }.to_owned();
        row.splice(0..0, [own("ID", "20417"), own("Comment", "see me, 3a")]);
        row.extend([own("2026", "7"), own("%", "58%")]);
        row.swap(5, 7);
    }
    let mut average = vec!["0.6".to_owned(); rows[0].len()];
    average[..4].clone_from_slice(&["", "", "Class average", ""].map(str::to_owned));
    let mut title = vec![String::new(); rows[0].len()];
    title[0] = "7B, spring".into();
    rows.reverse();
    rows.splice(0..0, [title, average]);
    let ran = marking
        .desk
        .write("sorted.csv", csv_of(&rows, b';'))
        .ok("mark sorted.csv --format json");
    assert_eq!(scores(&serde_json::from_str(&ran.out).unwrap()), expected);
    assert!(!ran.err.contains("warning"), "{}", ran.err);
}

#[test]
fn a_teachers_title_and_extra_are_not_the_books_own() {
    let mut marking = Marking::new(TEST);
    let expected = marking.fill(mixed_marks).report();
    for (index, row) in marking.rows.iter_mut().enumerate() {
        let cells = if index == 0 {
            ["Title", "Extra"]
        } else {
            ["Miss", "5"]
        };
        row.extend(cells.map(str::to_owned));
    }
    assert_eq!(marking.report(), expected);
}

#[test]
fn no_row_is_lost_or_counted_twice_in_silence() {
    let mut marking = Marking::new(TEST);
    let sound = marking.fill(mixed_marks).rows.clone();
    for name in ["", "Max"] {
        marking.set(0, "name", name).set(0, "id", "");
        (marking.save()).refuses("mark marks.csv", &["cell B2 has no sheet ID"]);
    }
    marking.rows = sound.clone();
    marking.rows.push(sound[1].clone());
    for (index, row) in marking.rows.iter_mut().enumerate() {
        row.push(if index == 0 { "total" } else { "6" }.into());
    }
    let said = marking.save().ok("mark marks.csv").err;
    assert_has(
        &said,
        &[
            "line 7: line 2 has the same name and ID",
            "line 6: this row has a total",
        ],
    );
    assert_eq!(said.matches("warning").count(), 2, "{said}");
}

#[test]
fn a_workbook_counts_what_it_holds_and_not_what_it_shows() {
    let mut marking = Marking::new(TEST);
    let expected = scores(&marking.fill(mixed_marks).report());
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    let no_decimals = Format::new().set_num_format("0");
    for (row, cells) in (0..).zip(&marking.rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell.parse::<f64>() {
                Ok(number) => sheet.write_number_with_format(row, column, number, &no_decimals),
                Err(_) => sheet.write_string(row, column, cell),
            }
            .unwrap();
        }
    }
    sheet.set_row_hidden(2).unwrap();
    marking
        .desk
        .write("rounded.xlsx", workbook.save_to_buffer().unwrap());
    marking.desk.write("typed.xlsx", marking.typed_workbook());
    for name in ["rounded.xlsx", "typed.xlsx"] {
        assert_eq!(
            scores(&marking.desk.json(&format!("mark {name}"))),
            expected
        );
        assert!(
            !marking
                .desk
                .ok(&format!("mark {name}"))
                .err
                .contains("warning")
        );
    }
}

#[test]
fn own_questions_names_and_a_title_come_back_as_they_went() {
    let desk = Desk::new();
    desk.write("class.csv", "Name\n=Ada <b>*Q*</b> | x\nMax\n")
        .write("own.md", "1. Why? [3]\n2. How? [2]\n");
    let mut marking = Marking::on(
        desk,
        "--questions 1 --extra own.md --title 'Week #3' --seed 1",
    );
    let report = marking.fill_with_full_marks().set(1, "3", "0.5").report();
    assert_eq!(report["title"], "Week #3: marks");
    assert_eq!(report["pupils"][0]["name"], "=Ada <b>*Q*</b> | x");
    assert_eq!(
        list::<String>(&report["pupils"][1]["weak_kinds"]),
        ["extra"]
    );
    assert_eq!(
        (&report["kinds"][1]["score"], &report["kinds"][1]["out_of"]),
        (&8.5.into(), &10.into())
    );
    marking.desk.ok("mark marks.csv -o r.pdf --slips s.pdf");
    for file in ["r.pdf", "s.pdf"] {
        assert_has(
            &marking.desk.pdf(file).text(),
            &["=Ada <b>*Q*</b> | x", "own questions"],
        );
    }
    marking
        .set(1, "3", "2.5")
        .save()
        .refuses("mark marks.csv", &["the most for part 3 is 2"]);
}
