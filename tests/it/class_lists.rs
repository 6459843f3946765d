//! Finding the pupils in the lists that school systems export.

use serde_json::{Value, json};

use crate::support::*;

const TWO: [&str; 2] = ["Ada Quill", "Bo Tarn"];

struct Shown {
    names: Vec<String>,
    left_out: Vec<u64>,
    messages: String,
}

fn shown(bytes: impl AsRef<[u8]>, options: &str) -> Shown {
    let desk = Desk::new();
    desk.write("class.csv", bytes);
    let ran = desk.ok(&format!("roster class.csv --format json {options}"));
    let list: Value = serde_json::from_str(&ran.out).unwrap();
    let each = |rows: &str, field: &str| -> Value {
        let rows = list[rows].as_array().unwrap().iter();
        rows.map(|row| row[field].clone()).collect()
    };
    Shown {
        names: crate::support::list(&each("people", "name")),
        left_out: crate::support::list(&each("left_out", "line")),
        messages: ran.err,
    }
}

#[test]
fn the_pupils_own_name_is_chosen_without_a_doubt() {
    for text in [
        "Pupil,Contact first name,Contact surname\nAda Quill,Mary,Quill\nBo Tarn,Luc,Tarn\n",
        "First Name,Last Name,Child First Name,Child Last Name\nMary,Hill,Ada,Quill\nLuc,Tarn,Bo,Tarn\n",
        "Name,What is your child's name?\nMary Quill,Ada Quill\nLuc Tarn,Bo Tarn\n",
        "Name,Surname\nAda Quill,Quill\nBo Tarn,Tarn\n",
        "Legal Surname,Legal Forename,Preferred Forename\nQuill,Adelaide,Ada\nTarn,Bo,\n",
        "Surname,Goes by\nQuill,Ada\nTarn,Bo\n",
        "name\tlongName\tforeName\nQuillAda\tQuill\tAda\nTarnBo\tTarn\tBo\n",
        "username,givenName,middleName,familyName\naq,Ada,May,Quill\nbt,Bo,,Tarn\n",
        "Team name,Name\nRed Foxes,Ada Quill\nBlue Owls,Bo Tarn\n",
        "Lp.;Nazwisko;Imię\n1;Quill;Ada\n2;Tarn;Bo\n",
        "Your name,Name of your son or daughter\nMary Quill,Ada Quill\nLuc Tarn,Bo Tarn\n",
        "Nom élève;Nom d'usage élève;Prénom élève\nQuill;;Ada\nPetit;Tarn;Bo\n",
        "Langname;Vorname;Kurzname\nQuill;Ada;QuiAda\nTarn;Bo;TarBo\n",
        "Nome da mãe;Nome do aluno\nMary Quill;Ada Quill\nLuc Tarn;Bo Tarn\n",
        "Alumno/a,Nombre\nAda Quill,Ada\nBo Tarn,Bo\n",
        ",Parent,,Student,\nID,First name,Last name,First name,Last name\n1,Mary,Hill,Ada,Quill\n2,Luc,Tarn,Bo,Tarn\n",
        "1,Ada Quill,7B\n2,Bo Tarn,7B\n",
        "1. Ada Quill\n2. Bo Tarn\n",
        "• Ada Quill\n• Bo Tarn\n",
    ] {
        let list = shown(text, "");
        assert_eq!(list.names, TWO, "{text}");
        assert_eq!(list.messages, "", "{text}");
    }
}

#[test]
fn parts_are_joined_as_their_owners_join_them() {
    let text = "First name,Last name\n太郎,山田\n明,王\n민준,김\nAda,王\n_,Sukarno\nCher,-\n";
    assert_eq!(
        shown(text, "").names,
        ["山田太郎", "王明", "김민준", "Ada 王", "Sukarno", "Cher"]
    );
    let text = "Apellido 1;Apellido 2;Nombre\nGarcía;López;Ana María\nRuiz;;Bo\n";
    assert_eq!(shown(text, "").names, ["Ana María García López", "Bo Ruiz"]);
}

#[test]
fn a_column_that_may_hold_the_names_is_a_doubt() {
    for (text, rival) in [
        ("Surname,Handle\nQuill,Ada\nTarn,Bo\n", "2 \"Handle\""),
        (
            "Name,Name\nMary Quill,Ada Quill\nLuc Tarn,Bo Tarn\n",
            "2 \"Name\"",
        ),
        (
            "Name,Eldest child name\nMary Quill,Ada Quill\nLuc Tarn,Bo Tarn\n",
            "2 \"Eldest",
        ),
    ] {
        assert_has(
            &shown(text, "").messages,
            &["warning", rival, "--name-column"],
        );
    }
}

#[test]
fn rows_that_are_not_people_are_left_out_and_reported() {
    for (text, lines) in [
        (
            "Student,Quiz\n  Points Possible,10\nAda Quill,7\nBo Tarn,8\n\"Student, Test\",\n",
            vec![2, 5],
        ),
        (
            "Last Name,First Name,Quiz\nDate,,12-Sep-26\nClass average,,7\nQuill,Ada,8\nTarn,Bo,6\n",
            vec![2, 3],
        ),
        (
            "Élèves;Note\nAda Quill;7\nBo Tarn;8\nMoyenne de la classe;7,5\n",
            vec![4],
        ),
        (
            "Name,Form,Mark\nAda Quill,7B,7\nBo Tarn,7B,8\nMax,,8\nMin,,7\n",
            vec![4, 5],
        ),
        (
            "No.,Name\n1,Ada Quill\n2,Bo Tarn\n,Boys: 1\n,Number of students\nPage 1 of 1,\n",
            vec![4, 5, 6],
        ),
        (
            "Ada Quill\nBo Tarn\nMonday 3 March\nThis list contains personal data\n",
            vec![3, 4],
        ),
        (
            "Name,Form\nAda Quill,7B\n#N/A,7B\nTBC,7B\n0,7B\nBo Tarn,7B\n",
            vec![3, 4, 5],
        ),
        (
            "Name,Mark\nGroup A,\nAda Quill,7\nGroup B,\nBo Tarn,8\n",
            vec![2, 4],
        ),
        (
            "Name,Role\nAda Quill,student\nHal Hill,teacher\nBo Tarn,student\n",
            vec![3],
        ),
        (
            "Name,Form\nAda Quill,7B\nBo Tarn,7B\n\nGrade,From\nA,90\n",
            vec![5, 6],
        ),
        (
            "Name,Mark\nAda Quill,7\nBo Tarn,8\nGrade,From\nA,90\n",
            vec![4, 5],
        ),
        ("Ada Quill\nBo Tarn\n\nTeachers\nMs Hill\n", vec![4, 5]),
    ] {
        let list = shown(text, "");
        assert_eq!(list.names, TWO, "{text}");
        assert_eq!(list.left_out, lines, "{text}");
        let desk = Desk::new();
        let ran = desk
            .write("class.csv", text)
            .ok("worksheet --roster class.csv --questions 1 --quiet");
        assert_has(&ran.err, &[&format!("line {}", lines[0]), "left out"]);
    }
}

#[test]
fn nobody_is_dropped_for_their_name_alone() {
    let names = [
        "Min",
        "Joe Average",
        "Mark Total",
        "Test Kim",
        "Page B",
        "May 2",
        "Null",
        "Max",
        "María de los Ángeles de la Santísima Trinidad Ruiz y Picasso",
    ];
    for last in 0..names.len() {
        let mut class = names;
        class.rotate_left(last);
        assert_eq!(shown(joined(class, "\n"), "").names, class);
        let rows = class.map(|name| format!("{name},7B,{}\n", name.len()));
        assert_eq!(
            shown(format!("Name,Form,Mark\n{}", rows.concat()), "").names,
            class
        );
    }
}

#[test]
fn a_row_that_could_be_either_is_kept_with_a_warning_and_any_can_be_kept() {
    for text in [
        "Name,Form\nAda Quill,7B\nAverage,7B\nBo Tarn,7B\n",
        "Name,Mark\nAda,2\nBo,3\nCy,4\nYhteensä,9\n",
    ] {
        let list = shown(text, "");
        assert_eq!(list.left_out, [0; 0]);
        assert_has(&list.messages, &["read as a person", "--keep-lines"]);
    }
    let list = shown("Ada\nBo\nTotal\n", "--keep-lines 3");
    assert_eq!((list.names.len(), list.messages.as_str()), (3, ""));
}

#[test]
fn a_first_row_in_doubt_is_warned_of_and_can_be_settled() {
    let numbered = "Nro,Oppilas\n1,Ada Quill\n2,Bo Tarn\n";
    assert_eq!(shown(numbered, "--name-column 2").names, TWO);
    assert_eq!(
        shown(numbered, "--name-column 2 --no-header").names.len(),
        3
    );

    let words = "Oppilas,Kaveri\nAda Quill,Cy\nBo Tarn,Di\n";
    assert_has(
        &shown(words, "--name-column 1").messages,
        &["line 1", "--header"],
    );
    let settled = shown(words, "--name-column 1 --header");
    assert_eq!(
        (settled.names, settled.messages),
        (TWO.map(String::from).into(), String::new())
    );
}

#[test]
fn a_guessed_encoding_is_named_and_can_be_overridden() {
    let (cyrillic, ..) = encoding_rs::WINDOWS_1251.encode("Вера Лугина\nГлеб Ярцев\n");
    let list = shown(&cyrillic, "");
    assert_eq!(list.names, ["Вера Лугина", "Глеб Ярцев"]);
    assert_has(
        &list.messages,
        &["Windows-1251", "save it as UTF-8", "--encoding"],
    );

    let (polish, ..) = encoding_rs::WINDOWS_1250.encode("Łucja\n");
    let list = shown(polish, "--encoding windows-1250");
    assert_eq!(
        (list.names[0].as_str(), list.messages.as_str()),
        ("Łucja", "")
    );

    let unmarked: Vec<u8> = "Zoë\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(shown(&unmarked, "--encoding utf-16le").names, ["Zoë"]);
    let desk = Desk::new();
    desk.write("class.csv", unmarked)
        .refuses("roster class.csv", &["--encoding"]);
    desk.refuses("roster class.csv --encoding klingon", &["klingon"]);
}

#[test]
fn a_level_or_language_column_is_announced_and_can_be_ignored() {
    let sheets = |text: &str, options: &str| {
        let desk = Desk::new();
        let line = format!("worksheet --roster class.csv --questions 1 --format json {options}");
        let ran = desk.write("class.csv", text).ok(&line);
        let made: Value = serde_json::from_str(&ran.out).unwrap();
        let first = &made["sheets"][0];
        (json!([first["level"], first["lang"]]), ran.err)
    };
    let text = "Name,Level,Language\nAda,3,French\nBo,1,\n";
    let (first, messages) = sheets(text, "");
    assert_eq!(first, json!([3, "fr"]));
    assert_has(&messages, &["\"Level\"", "\"Language\""]);
    assert!(!messages.contains("warning"), "{messages}");

    let (first, messages) = sheets(text, "--lang en --level 2 --quiet");
    assert_eq!(first, json!([3, "fr"]));
    assert_has(&messages, &["--lang", "--level", "--ignore-column"]);
    let ignoring = "--lang en --level 2 --ignore-column level --ignore-column 3 --quiet";
    assert_eq!(sheets(text, ignoring), (json!([2, "en"]), String::new()));

    let (first, messages) = sheets(
        "Name,Level,Language\nAda,Year 7,Polish\nBo,Year 8,French\n",
        "--level 2",
    );
    assert_eq!(first, json!([2, "en"]));
    assert_eq!(messages.matches("passed over").count(), 2, "{messages}");
}

#[test]
fn the_roster_command_shows_people_and_rows_left_out() {
    let desk = Desk::new();
    desk.write(
        "class.csv",
        "Class 7B,\nName,Level\n*Ada* <Quill>,3\nTotal,\n",
    );
    let words = [
        "*Ada* <Quill>",
        "The header is line 2",
        "a title",
        "a total or an average",
    ];
    assert_has(&desk.ok("roster class.csv").out, &words);
    assert_has(
        &desk.ok("roster class.csv --format html").out,
        &["*Ada* &lt;Quill&gt;"],
    );
    let list = desk.json("roster class.csv");
    assert_eq!(list["people"][0]["line"], 3);
    assert_eq!(list["left_out"][1]["text"], "Total");
    assert!(list["left_out"][1]["why"].is_string());
}

#[test]
fn an_empty_column_of_names_is_not_made_up_from_another() {
    let desk = Desk::new();
    desk.write("class.csv", "Name,Level\n,3\n,1\n");
    desk.refuses("roster class.csv", &["the name column cannot be told"]);
}

#[test]
fn a_refusal_comes_with_the_doubts_that_may_explain_it() {
    let desk = Desk::new();
    desk.write("class.csv", b"\xc9l\xe8ve,Classe\nZo\xe9,5B\n");
    desk.refuses(
        "roster class.csv --name-column Nom",
        &["no column \"Nom\"", "which is a guess", "--encoding"],
    );
}

#[test]
fn a_kept_line_that_has_no_row_is_warned_of() {
    let list = shown("Ada Quill\nBo Tarn\n", "--keep-lines 2,9");
    assert_has(&list.messages, &["--keep-lines 9 has no effect"]);
}

#[test]
fn a_malformed_region_is_no_region() {
    let desk = Desk::new();
    desk.write("class.csv", b"Name\nZo\xe9 Quill\n");
    for locale in ["en_US@rg=é", "en_US@rg=.x"] {
        let ran = finish(desk.command("roster class.csv").env("LC_ALL", locale));
        assert_has(&ran.out, &["Zoé Quill"]);
    }
}

#[test]
fn a_particle_or_an_initial_belongs_to_the_surname() {
    let dutch = "Roepnaam;Tussenvoegsel;Achternaam\nAda;van der;Quill\nBo;;Tarn\n";
    assert_eq!(shown(dutch, "").names, ["Ada van der Quill", "Bo Tarn"]);
    let initials = "First name,Middle initial,Last initial\nAda,M,Q\nAda,J,T\n";
    assert_eq!(shown(initials, "").names, ["Ada Q", "Ada T"]);
}

#[test]
fn subheadings_statistics_and_adults_are_left_out_wherever_they_stand() {
    for (text, left_out) in [
        ("Table 1\nAda Quill\nTable 2\nBo Tarn\n", &[1, 3][..]),
        (
            "Name,Mark\nRed group,\nAda Quill,3\nBlue group,\nBo Tarn,4\n",
            &[2, 4],
        ),
        (
            "Name,Mark\nAda Quill,3\nBo Tarn,5\nStd Dev,1\nRange,2\nPass rate,50%\n",
            &[4, 5, 6],
        ),
        (
            "role,name\nteacher,Jo Hill\nstudent,Ada Quill\nguardian,Mary Quill\nstudent,Bo Tarn\naide,Al Best\n",
            &[2, 4, 6],
        ),
    ] {
        let list = shown(text, "");
        assert_eq!(list.names, TWO, "{text}");
        assert_eq!(list.left_out, left_out, "{text}");
    }
    let surnames = shown("Quill\nTarn\nRange\n", "");
    assert_eq!((surnames.names.len(), surnames.messages.as_str()), (3, ""));
    assert_eq!(
        shown("Tisch Ada\nBo Tisch\nCy Table\nDi Hill\n", "")
            .names
            .len(),
        4
    );
}

#[test]
fn a_list_of_an_unusual_shape_is_doubted_in_any_language() {
    for (text, doubt) in [
        (
            "No,Name,Sex\n1,Ada,F\n2,Bo,M\n3,Cy,M\n,Yhteensä,3\n",
            "line 5 was read as a person",
        ),
        (
            "Name,Mark\nAda,3\nBo,4\n\nKey\nAbsent on Friday\n",
            "line 6 was read as a person",
        ),
        ("Year 7 Maths with Mrs Hall\nAda Quill\nBo Tarn\n", "line 1"),
        (
            "Name,Ada Quill,Bo Tarn\nQuiz 1,3,4\nQuiz 2,5,6\n",
            "transpose the table",
        ),
        (
            "Name,Action\nAda Quill,Joined\nBo Tarn,Joined\nAda Quill,Left\nBo Tarn,Left\n",
            "lines 2, 4 and counts as 2 people",
        ),
        (
            "Name,,Name\nAda Quill,,Cy Hill\nBo Tarn,,Di Moss\n",
            "move a second list under the first",
        ),
        (
            "Name,Name of the young person\nMary Quill,Ada Quill\nLuc Tarn,Bo Tarn\n",
            "column 2",
        ),
    ] {
        assert_has(&shown(text, "").messages, &["warning", doubt]);
    }
}

#[test]
fn people_can_be_left_out_by_their_lines() {
    let list = shown(
        "Name\nAda Quill\nCy Moss\nBo Tarn\nTotal\n",
        "--omit-lines 3,5",
    );
    assert_eq!(
        (list.names, list.left_out),
        (TWO.map(String::from).to_vec(), vec![3, 5])
    );
    assert_has(
        &shown("Ada\nBo\n", "--omit-lines 9").messages,
        &["--omit-lines 9 has no effect"],
    );
    Desk::new().write("a.txt", "Ada\nBo\n").refuses(
        "roster a.txt --omit-lines 1,2",
        &["--omit-lines", "everybody"],
    );
}

#[test]
fn a_line_can_be_given_a_level_and_a_language() {
    let desk = Desk::new();
    desk.write("a.csv", "Name,Level\nAda,1\nBo,1\nCy,\n");
    let line = "worksheet --roster a.csv --questions 1 --format json";
    let ran = desk.ok(&format!(
        "{line} --line-levels 3:3,9:1 --line-langs '4:fr, 2:DE'"
    ));
    let class: Value = serde_json::from_str(&ran.out).unwrap();
    let sheets = class["sheets"].as_array().unwrap().iter();
    let given = Value::from_iter(sheets.map(|sheet| json!([sheet["level"], sheet["lang"]])));
    assert_eq!(given, json!([[1, "de"], [3, "en"], [2, "fr"]]));
    assert_has(&ran.err, &["--line-levels has no effect on line 9"]);
    for (flag, why) in [
        ("--line-levels 3:4", "1, 2, 3"),
        ("--line-levels 3", "a colon"),
        ("--line-levels 3:1,3:2", "twice"),
        ("--line-langs 3:pl", "no messages"),
    ] {
        desk.refuses(
            &format!("{line} {flag}"),
            &[flag.split(' ').next().unwrap(), why],
        );
    }
}

#[test]
fn a_column_with_the_same_heading_is_named_once() {
    let list = shown("Name,Name\nAda,Bo\nCy,Di\n", "");
    assert_has(
        &list.messages,
        &["but column 2 \"Name\" has the same heading"],
    );
}
