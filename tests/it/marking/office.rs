//! The round trip through LibreOffice.

use super::*;

/// Semicolons, UTF-8, and cells as they are shown; for reading, in French.
const FRENCH_CSV: &str = "Text - txt - csv (StarCalc):59,34,76,1,,1036";

/// Opens a file, and saves it into the folder `saved`.
fn save_again(desk: &Desk, file: &str, format: &str, filter: Option<&str>) {
    let mut office = desk.program("soffice");
    office.arg(format!(
        "-env:UserInstallation=file://{}",
        desk.path("profile").display()
    ));
    office.args(filter.map(|filter| format!("--infilter={filter}")));
    let ran = finish(office.args([
        "--headless",
        "--convert-to",
        format,
        "--outdir",
        "saved",
        file,
    ]));
    assert_eq!(ran.status, 0, "{}", ran.err);
}

#[test]
#[ignore = "needs LibreOffice"]
fn libreoffice_totals_the_marks_and_saves_books_that_read_the_same() {
    let mut marking = Marking::new("--topic flip --purpose test --seed 1");
    let report = marking.fill(mixed_marks).report();
    let desk = marking.desk.write("typed.xlsx", marking.typed_workbook());
    for format in ["xlsx", "ods", "xls", &format!("csv:{FRENCH_CSV}")] {
        save_again(desk, "typed.xlsx", format, None);
        let extension = format.split(':').next().unwrap();
        let ran = desk.ok(&format!("mark saved/typed.{extension} --format json"));
        assert_eq!(
            serde_json::from_str::<Value>(&ran.out).unwrap(),
            report,
            "{format}"
        );
        assert!(!ran.err.contains("warning"), "{format}: {}", ran.err);
    }
    let shown = cells(&desk.text("saved/typed.csv"), b';');
    let total = shown[0]
        .iter()
        .position(|heading| heading == "total")
        .unwrap();
    let typed = report["pupils"].as_array().unwrap().iter();
    let expected = typed.map(|pupil| pupil["score"].to_string().replace("null", ""));
    assert_eq!(
        joined(shown[4..].iter().map(|row| &row[total]), " "),
        joined(expected, " ")
    );
    assert_has(
        &part_of(&desk.bytes("saved/typed.xlsx"), SHEET_XML),
        &["CHOOSE($C5,"],
    );

    // A French teacher's copy: sorted, with a column of her own, and with decimal commas.
    let mut sorted = shown;
    sorted[1..].reverse();
    for (index, row) in sorted.iter_mut().enumerate() {
        row.iter_mut()
            .for_each(|cell| *cell = cell.replace(".5", ",5"));
        row.insert(1, if index == 0 { "Groupe" } else { "" }.into());
    }
    desk.write("sorted.csv", csv_of(&sorted, b';'));
    save_again(desk, "sorted.csv", "xlsx", Some(FRENCH_CSV));
    assert_has(
        &part_of(&desk.bytes("saved/sorted.xlsx"), SHEET_XML),
        &["<v>0.5</v>"],
    );
    assert_eq!(
        scores(&desk.json("mark saved/sorted.xlsx")),
        scores(&report)
    );
}
