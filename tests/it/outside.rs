//! The files as other programs see them. `.ci/run` installs those programs and runs these checks.

use crate::support::*;

fn tool(desk: &Desk, line: &str) -> String {
    let words = arguments(line);
    let ran = finish(desk.program(&words[0]).args(&words[1..]));
    assert_eq!(
        (
            ran.status,
            ran.err
                .replace("warning: ICC support is not available\n", "")
                .as_str()
        ),
        (0, ""),
        "{line}"
    );
    ran.out
}

fn demo_pdfs(desk: &Desk) -> Vec<String> {
    desk.ok("demo");
    let logo = image::RgbaImage::from_fn(300, 300, |x, _| image::Rgba([0, 90, 200, x as u8]));
    logo.save(desk.path("logo.png")).unwrap();
    desk.ok("cards --logo logo.png --cmyk --theme kids --duplex --layout single --bleed 3mm -o shop.pdf");
    let pdfs: Vec<String> = desk
        .files()
        .into_iter()
        .filter(|name| name.ends_with(".pdf"))
        .collect();
    assert!(pdfs.len() > 15);
    pdfs
}

#[test]
#[ignore = "needs qpdf"]
fn qpdf_finds_every_pdf_clean() {
    let desk = Desk::new();
    for name in demo_pdfs(&desk) {
        assert_has(
            &tool(&desk, &format!("qpdf --check {name}")),
            &["No syntax or stream encoding errors"],
        );
    }
}

#[test]
#[ignore = "needs Poppler"]
fn poppler_finds_subset_fonts_and_real_text() {
    let desk = Desk::new();
    for name in demo_pdfs(&desk) {
        let fonts = tool(&desk, &format!("pdffonts {name}"));
        assert!(
            fonts.lines().count() > 2
                && fonts
                    .lines()
                    .skip(2)
                    .all(|font| font.contains("yes yes yes")),
            "{fonts}"
        );
        assert!(!tool(&desk, &format!("pdfinfo {name}")).contains("PDF/X"));
    }
    assert_has(
        &tool(&desk, "pdftotext -raw out/cards.pdf -"),
        &["1 3 5 7 9 11", "4 + 8 + 16 = 28"],
    );
}

#[test]
#[ignore = "needs Poppler and MuPDF"]
fn poppler_and_mupdf_paint_what_our_png_shows() {
    let desk = Desk::new();
    let coarse = |name: &str| {
        image::open(desk.path(name))
            .unwrap()
            .thumbnail_exact(60, 85)
            .to_rgb8()
            .into_raw()
    };
    for line in [
        "cards --theme festive",
        "cards --theme kids --paper letter",
        "worksheet --questions 3 --seed 1",
        "solve --view graph",
    ] {
        desk.ok(&format!("{line} -o page.pdf"));
        desk.ok(&format!("{line} -o ours.png --dpi 250"));
        tool(&desk, "pdftoppm -r 200 -png -singlefile page.pdf poppler");
        tool(&desk, "mutool draw -q -r 200 -o mupdf.png page.pdf");
        for other in ["poppler.png", "mupdf.png"] {
            let worst = coarse("ours.png")
                .iter()
                .zip(coarse(other))
                .map(|(ours, theirs)| ours.abs_diff(theirs))
                .max()
                .unwrap();
            assert!(worst < 40, "{line} in {other}: {worst}");
        }
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_reads_the_dot() {
    let desk = Desk::new();
    desk.ok(r#"solve --view graph --paths all --title '<b>&"\N' -o graph.dot"#);
    let svg = tool(&desk, "dot -Tsvg graph.dot");
    assert_eq!(
        [
            svg.matches("class=\"node\"").count(),
            svg.matches("class=\"edge\"").count()
        ],
        [16, 32]
    );
    assert_has(&svg, &["&lt;b&gt;&amp;&quot;\\N"]);
}

#[test]
#[ignore = "needs Poppler and the Noto fonts"]
fn other_scripts_come_from_system_fonts_and_extract_as_typed() {
    let names = ["محمد علي", "שרה כהן", "प्रिया शर्मा", "山田 太郎", "김민준"];
    let desk = Desk::new();
    desk.write("class.txt", names.join("\n"))
        .ok("worksheet --roster class.txt --questions 1 -o sheets.pdf");
    let text: String = tool(&desk, "pdftotext -enc UTF-8 sheets.pdf -")
        .split_whitespace()
        .collect();
    names
        .iter()
        .for_each(|name| assert!(text.contains(&name.replace(' ', "")), "{name}"));
}
