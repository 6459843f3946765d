//! flipdeck against Typst on equivalent documents. `TYPST` names the program, if it is not on the
//! path.

#[path = "../measure/mod.rs"]
mod measure;

use std::fs;
use std::path::Path;
use std::process::Command;

use measure::{compare, print_header, print_row};

fn main() -> std::io::Result<()> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    for name in ["cards.typ", "worksheets.typ"] {
        fs::copy(project.join("benches/typst").join(name), folder.join(name))?;
    }
    for count in [200, 300, 2000] {
        let names: String = (1..=count)
            .map(|number| format!("Pupil Number {number}\n"))
            .collect();
        fs::write(folder.join(format!("{count}.txt")), names)?;
    }
    let flipdeck = |line: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_flipdeck"));
        command
            .current_dir(folder)
            .args(line.split(' '))
            .args(["--paper", "a4", "--seed", "1", "--quiet"]);
        command
    };
    let typst = |line: &str| {
        let mut command = Command::new(std::env::var_os("TYPST").unwrap_or("typst".into()));
        command.current_dir(folder).args([
            "compile",
            "--no-pdf-tags",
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
    let both = ["sheets", "key"].map(|part| {
        typst(&format!(
            "--input part={part} worksheets.typ {part}-typst.pdf"
        ))
    });
    let class = vec![flipdeck(
        "worksheet --roster 300.txt -o sheets.pdf --answers key.pdf",
    )];
    print_row(
        "worksheets and key for 300 pupils",
        compare([class, both.into()], 3),
    );
    println!();
    print_header("flipdeck, 200 sets");
    print_row("2,000 named sets", compare([sets(2000), sets(200)], 7));

    println!("\n| File | flipdeck | Typst |\n|---|---|---|");
    for (ours, theirs) in [("sets-200", "sets"), ("sheets", "sheets"), ("key", "key")] {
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
