//! flipdeck against Typst on equivalent documents. `TYPST` names the program, if it is not on the
//! path.

#[path = "../measure/mod.rs"]
mod measure;

use std::fs;
use std::path::Path;
use std::process::Command;

use measure::{compare, print_header, print_row};

/// The same titles as a list for Typst, and as the documents of a job file.
fn write_titles(folder: &Path) -> std::io::Result<()> {
    let mut list = String::new();
    let mut jobs = "version = 1\n".to_owned();
    for number in 1..=200 {
        let title = format!("Party Number {number}");
        list += &format!("{title}\n");
        jobs += &format!(
            "[[document]]\ncommand = \"cards\"\npaper = \"a4\"\ntitle = \"{title}\"\n\
             output = \"titles/{number}.pdf\"\n"
        );
    }
    fs::write(folder.join("titles.txt"), list)?;
    fs::write(folder.join("titles.toml"), jobs)
}

fn main() -> std::io::Result<()> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    for name in ["cards.typ", "worksheets.typ"] {
        fs::copy(project.join("benches/typst").join(name), folder.join(name))?;
    }
    for count in [200, 300, 2000, 5000] {
        let names: String = (1..=count)
            .map(|number| format!("Pupil Number {number}\n"))
            .collect();
        fs::write(folder.join(format!("{count}.txt")), names)?;
    }
    write_titles(folder)?;
    let bare_flipdeck = |line: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_flipdeck"));
        command.current_dir(folder).args(line.split(' '));
        command
    };
    let flipdeck = |line: &str| bare_flipdeck(&format!("{line} --paper a4 --seed e2-1 --quiet"));
    let typst = |line: &str| {
        let mut command = Command::new(std::env::var_os("TYPST").unwrap_or("typst".into()));
        command.current_dir(folder).args([
            "compile",
            "--ignore-system-fonts",
            "--ignore-embedded-fonts",
            "--font-path",
        ]);
        command.arg(project.join("fonts")).args(line.split(' '));
        command
    };
    // Typst is handed the questions and answers ready made.
    assert!(
        flipdeck("worksheet --roster 300.txt -o class.json")
            .output()?
            .status
            .success()
    );

    print_header("Typst");
    print_row(
        "one default set",
        compare(
            [
                vec![flipdeck("cards -o one.pdf")],
                vec![typst("cards.typ one-typst.pdf")],
            ],
            31,
        ),
    );
    let sets = |count: usize| {
        vec![flipdeck(&format!(
            "cards --roster {count}.txt -o sets-{count}.pdf"
        ))]
    };
    print_row(
        "200 named sets",
        compare(
            [
                sets(200),
                vec![typst("--input roster=200.txt cards.typ sets-typst.pdf")],
            ],
            7,
        ),
    );
    let titled = [
        vec![bare_flipdeck("build titles.toml --quiet")],
        vec![typst(
            "--input titles=titles.txt cards.typ titles-typst.pdf",
        )],
    ];
    print_row("200 sets with 200 titles", compare(titled, 7));
    let both = ["sheets", "key"].map(|part| {
        typst(&format!(
            "--input part={part} worksheets.typ {part}-typst.pdf"
        ))
    });
    let class = |count: usize| {
        let files = format!("-o sheets-{count}.pdf --answers key-{count}.pdf");
        vec![flipdeck(&format!("worksheet --roster {count}.txt {files}"))]
    };
    print_row(
        "worksheets and key for 300 pupils",
        compare([class(300), both.into()], 5),
    );
    println!();
    print_header("flipdeck, fewer");
    print_row(
        "2,000 named sets, and 200",
        compare([sets(2000), sets(200)], 7),
    );
    print_row(
        "5,000 pupils, and 300",
        compare([class(5000), class(300)], 3),
    );

    println!("\n| File | flipdeck | Typst |\n|---|---|---|");
    for (ours, theirs) in [
        ("one", "one"),
        ("sets-200", "sets"),
        ("sheets-300", "sheets"),
        ("key-300", "key"),
    ] {
        let [ours_described, theirs_described] =
            [format!("{ours}.pdf"), format!("{theirs}-typst.pdf")].map(|name| {
                let bytes = fs::read(folder.join(name)).expect("a PDF was written");
                format!(
                    "{} pages, {} KB",
                    lopdf::Document::load_mem(&bytes)
                        .expect("a PDF")
                        .get_pages()
                        .len(),
                    bytes.len() / 1000
                )
            });
        println!("| {theirs} | {ours_described} | {theirs_described} |");
    }
    Ok(())
}
