//! The files as other programs see them. `.ci/run` installs those programs and runs these checks.

use crate::support::*;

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
            &desk.tool(&format!("qpdf --check {name}")),
            &["No syntax or stream encoding errors"],
        );
    }
}

#[test]
#[ignore = "needs Poppler"]
fn poppler_finds_subset_fonts_and_real_text() {
    let desk = Desk::new();
    for name in demo_pdfs(&desk) {
        let fonts = desk.tool(&format!("pdffonts {name}"));
        let fonts = Vec::from_iter(fonts.lines().skip(2));
        let is_for_cutting = name.ends_with("-cuts.pdf") || name.ends_with("-die.pdf");
        assert_eq!(fonts.is_empty(), is_for_cutting, "{name}");
        for font in fonts {
            assert!(font.contains("yes yes yes"), "{name}: {font}");
        }
        assert!(!desk.tool(&format!("pdfinfo {name}")).contains("PDF/X"));
    }
    assert_has(
        &desk.tool("pdftotext -raw out/cards.pdf -"),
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
        desk.tool("pdftoppm -r 200 -png -singlefile page.pdf poppler");
        desk.tool("mutool draw -q -r 200 -o mupdf.png page.pdf");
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
    let svg = desk.tool("dot -Tsvg graph.dot");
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
#[ignore = "needs Poppler, MuPDF and the Noto fonts"]
fn other_scripts_come_from_system_fonts_and_extract_as_typed() {
    let left_to_right = [
        "प्रिया शर्मा",
        "कीर्ति द्विवेदी",
        "கோகிலா பொன்னி",
        "Ọlọ́run Adébáyọ̀",
        "সৌরভ চক্রবর্তী",
        "น้ำใจ",
        "山田 太郎",
        "김민준",
    ];
    // Older releases of MuPDF give these from left to right.
    let right_to_left = ["محمد علي", "שרה כהן", "عبد السلام", "مُحَمَّد"];
    let names = [&left_to_right[..], &right_to_left].concat();
    let desk = Desk::new();
    desk.write("class.txt", names.join("\n"))
        .ok("worksheet --roster class.txt --questions 1 -o sheets.pdf");
    for (reader, names) in [
        ("pdftotext -enc UTF-8 sheets.pdf -", &names[..]),
        ("mutool draw -q -F txt sheets.pdf", &left_to_right),
    ] {
        let text = desk.tool(reader);
        for name in names {
            // At the head of the sheet, and at its foot.
            assert_eq!(text.matches(name).count(), 2, "{name} in {reader}");
        }
    }
}

/// The fonts that are not bundled, in a set of cards. Its title is bold.
fn system_fonts(desk: &Desk, options: &str, locale: &str) -> Vec<String> {
    let mut command = desk.command(&format!("cards --max 3 {options}"));
    let ran = finish(
        command
            .env("LC_ALL", locale)
            .env_remove("LANGUAGE")
            .env_remove("LANG"),
    );
    assert_eq!(ran.status, 0, "{}", ran.err);
    let fonts = desk.tool("pdffonts cards.pdf");
    let names = fonts
        .split(['+', ' '])
        .filter(|word| word.starts_with("Noto"));
    names.map(str::to_owned).collect()
}

#[test]
#[ignore = "needs Poppler and the Noto fonts"]
fn a_system_font_has_the_weight_and_the_language_of_its_word() {
    let desk = Desk::new();
    desk.write("mine/locales/zh/a.ftl", "example = Example.");
    for (options, locale, font) in [
        ("--title चित्र", "C", "NotoSansDevanagari-Bold"),
        ("--title زہرہ", "C", "NotoSansArabic-Bold"),
        ("--title 骨直", "C", "NotoSansCJKjp-Bold"),
        ("--title 骨直", "zh_CN.UTF-8", "NotoSansCJKsc-Bold"),
        ("--title 骨直", "zh_TW.UTF-8", "NotoSansCJKtc-Bold"),
        ("--title 骨直", "en_HK.UTF-8", "NotoSansCJKhk-Bold"),
        ("--title 骨直", "ko_KR.UTF-8", "NotoSansCJKkr-Bold"),
        ("--title '骨直 さくら'", "zh_CN.UTF-8", "NotoSansCJKjp-Bold"),
        (
            "--title 骨直。 --templates mine --lang zh",
            "ja_JP",
            "NotoSansCJKsc-Bold",
        ),
        (
            "--title 骨直 --templates mine --lang zh-Hant",
            "zh_CN",
            "NotoSansCJKtc-Bold",
        ),
    ] {
        assert_eq!(
            system_fonts(&desk, options, locale),
            [font],
            "{options} in {locale}"
        );
    }

    let (collection, _) = flipdeck::Host::font_for(&flipdeck::Disk::default(), '骨').unwrap();
    let options = format!("--title 骨直 --font '{}'", collection.display());
    assert_eq!(
        system_fonts(&desk, &options, "zh_CN"),
        ["NotoSansCJKsc-Regular"]
    );
}

#[test]
#[ignore = "needs the Noto fonts"]
fn fonts_from_the_system_do_not_depend_on_threads() {
    let desk = Desk::new();
    desk.write("mine/locales/zh/a.ftl", "example = Example.")
        .write("mine/locales/ja/a.ftl", "example = Example.")
        .write(
            "class.csv",
            "name,lang\n骨直,zh\n直骨,ja\nزہرہ,\nचित्र,\n骨,\nزهرة,zh\n",
        );
    let [one, many] = ["1", "6"].map(|threads| {
        let line = "worksheet --roster class.csv --templates mine --seed 1 -o sheets.pdf";
        let ran = finish(desk.command(line).env("RAYON_NUM_THREADS", threads));
        assert_eq!(ran.status, 0, "{}", ran.err);
        [desk.bytes("sheets.pdf"), desk.bytes("sheets-key.pdf")]
    });
    assert!(one == many);
}
