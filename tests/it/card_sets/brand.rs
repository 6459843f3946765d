//! Colours, words and pictures of one's own, without a template folder.

use std::collections::BTreeSet;

use super::*;

#[test]
fn cards_take_the_colours_in_turn_and_backs_the_first() {
    let faces = painted("cards --cards 3 --duplex --colours '#102030, 405060'", 30);
    let corners = Vec::from_iter(faces[..6].iter().map(|face| face.get_pixel(0, 0).0));
    let (first, second) = ([0x10, 0x20, 0x30], [0x40, 0x50, 0x60]);
    assert_eq!(corners, [first, first, second, first, first, first]);
}

/// With every colour of a theme made a grey, whatever is not grey has come from somewhere else.
#[test]
fn every_colour_of_a_theme_comes_from_its_settings() {
    for theme in THEMES {
        let mut names = BTreeSet::new();
        for file in ["classic", theme] {
            let text = project_text(&format!("templates/themes/{file}/theme.toml"));
            let settings: toml::Table = text.parse().unwrap();
            names.extend(settings["colours"].as_table().unwrap().keys().cloned());
        }
        let grey = |name: &String| match name.as_str() {
            "panel" | "stripe" | "tint" | "pill" => format!("{name}=#eeeeee"),
            _ => format!("{name}=#333333"),
        };
        let look = format!(
            "--theme {theme} --colours {}",
            joined(names.iter().map(grey), ",")
        );
        for set in [
            "--scheme lie --copies 2 --box --back-text a",
            "--scheme window",
            "--covert",
        ] {
            // On sheets, a box has no die with colours of its own.
            let files = made(&format!("cards --max 3 {set} {look} --dpi 20 -o a.png"));
            for page in files.iter().filter(|file| file.starts_with(b"\x89PNG")) {
                let is_coloured = |[red, green, blue]: [u8; 3]| red != green || green != blue;
                assert_eq!(share_of(&decoded(page), is_coloured), 0.0, "{theme} {set}");
            }
        }
    }
}

#[test]
fn a_named_colour_changes_that_part() {
    let parts = "panel=#e0ffe0,stripe=#ffe0ff,pill=#e0e0ff";
    let face = &painted(&format!("cards --scheme lie --colours {parts}"), 60)[0];
    for colour in [[0xe0, 0xff, 0xe0], [0xff, 0xe0, 0xff], [0xe0, 0xe0, 0xff]] {
        assert!(
            share_of(face, |pixel| pixel == colour) > 0.002,
            "{colour:?}"
        );
    }
}

#[test]
fn inks_reach_a_cmyk_pdf_untouched() {
    let pdf = pdf("cards --cmyk --colours cmyk(100,57,3,21)");
    let title = &pdf.pages[0].words[0];
    assert_eq!(title.text, "Mystery");
    for (found, wanted) in title.colour.iter().zip([1.0, 0.57, 0.03, 0.21]) {
        assert_near(*found, wanted, 1e-4);
    }
}

#[test]
fn words_stay_legible_on_any_colour() {
    let light = |colour: &[f64]| colour.iter().sum::<f64>() / 3.0;
    let title = |look: &str| light(&pdf(&format!("cards {look}")).pages[0].words[0].colour);
    assert!(title("--theme kids --colours navy") > 0.9);
    assert!(title("--theme festive --colours pink") < 0.1);
    assert!(title("--colours yellow") < 0.1);
    let ran = Desk::new().ok("cards --theme elegant --colours ivory");
    assert!(!ran.err.contains("contrast"), "{}", ran.err);
}

#[test]
fn what_is_no_colour_is_refused_with_what_is() {
    let desk = Desk::new();
    desk.refuses(
        "cards --colours '#12345'",
        &["not a solid colour", "#1c4b86"],
    );
    desk.refuses("cards --colours cmyk(0,120,0,0)", &["not a solid colour"]);
    desk.refuses(
        "cards --colours cmyk(1,0.6,0,0.2)",
        &["next to no ink", "per cent"],
    );
    desk.refuses(
        "cards --colours pannel=red",
        &["no colour \"pannel\"", "panel"],
    );
}

#[test]
fn a_sets_mark_and_name_leave_the_wording_alone() {
    let desk = Desk::new();
    desk.write("class.txt", "Zoë Martin\n");
    for (flags, tag) in [("--copies 2", "#2"), ("--roster class.txt", "Zoë Martin")] {
        for (footer, words) in [
            ("", "Is your number here?"),
            ("--footer '<b> & Co'", "<b> & Co"),
        ] {
            desk.ok(&format!(
                "cards --cards 2 --no-instructions --layout single {flags} {footer}"
            ));
            let pdf = desk.pdf("cards.pdf");
            let card = pdf.pages.last().unwrap();
            assert_has(&card.text(), &["Card 2", words, tag]);
            for (index, word) in card.words.iter().enumerate() {
                let meets = |other: &pdf::Word| other.bounds.overlaps(word.bounds);
                assert!(!card.words[..index].iter().any(meets), "{}", word.text);
            }
        }
        desk.ok(&format!("cards --no-set-mark {flags}"));
        assert!(!desk.pdf("cards.pdf").text().contains(tag));
    }
}

#[test]
fn a_back_has_its_words_and_a_picture_that_fills_the_bleed() {
    let desk = Desk::new();
    desk.write("wide.png", plain_png(3000, 1000, [0, 90, 0]))
        .ok("cards --layout single --bleed 3mm --back wide.png --back-text 'Ada & Ben'");
    let back = &desk.pdf("cards.pdf").pages[1];
    assert_eq!(back.text(), "Ada & Ben");
    let picture = back.pictures[0].transform_rect_bbox(kurbo::Rect::new(0.0, 0.0, 1.0, 1.0));
    assert!(picture.inset(0.01).contains_rect(back.boxes["BleedBox"]));
    assert_near(picture.width() / picture.height(), 3.0, 0.001);
}

#[test]
fn a_logo_has_its_size_and_place_and_leaves_the_title_in_the_middle() {
    let desk = Desk::new();
    desk.write("logo.png", plain_png(400, 400, [0, 90, 0]));
    let logo_with = |flags: &str| {
        desk.ok(&format!(
            "cards --layout single --title Quill --logo logo.png {flags}"
        ));
        let pdf = desk.pdf("cards.pdf");
        let page = &pdf.pages[0];
        assert_near(page.words[0].bounds.center().x, page.size.width / 2.0, 0.1);
        let square = kurbo::Rect::new(0.0, 0.0, 1.0, 1.0);
        page.pictures
            .first()
            .map(|place| place.transform_rect_bbox(square))
    };
    assert!(logo_with("").unwrap().x1 < 60.0);
    assert!(logo_with("--logo-place right").unwrap().x0 > 120.0);
    assert!(logo_with("--logo-place top").unwrap().y0 > 200.0);
    assert!(logo_with("--logo-place bottom").unwrap().y1 < 50.0);
    assert_eq!(logo_with("--logo-place back --duplex"), None);
    assert_eq!(desk.pdf("cards.pdf").pages[1].pictures.len(), 1);
    assert_near(
        logo_with("--logo-size 15mm").unwrap().height(),
        15.0 * MM,
        0.01,
    );
    assert!(logo_with("--size 40x60mm").unwrap().height() > 6.9 * MM);
    desk.refuses(
        "cards --logo logo.png --logo-size 60mm",
        &["does not fit", "up to --logo-size"],
    );
}

#[test]
fn a_logo_for_the_backs_alone_is_always_printed() {
    let desk = Desk::new();
    desk.write("logo.png", plain_png(400, 400, [0, 90, 0]));
    for (flags, pictures) in [("", 1), ("--back logo.png", 2)] {
        desk.ok(&format!(
            "cards --layout single --logo logo.png --logo-place back {flags}"
        ));
        assert_eq!(desk.pdf("cards.pdf").pages[1].pictures.len(), pictures);
    }
}

#[test]
fn a_dark_panel_leaves_every_card_readable() {
    for theme in ["classic", "kids", "festive"] {
        let line = format!("cards --cards 3 --colours panel=navy --theme {theme}");
        let ran = Desk::new().ok(&line);
        assert!(!ran.err.contains("warning"), "{}", ran.err);
        let instructions = &painted(&line, 30)[3];
        assert!(
            share_of(instructions, |[red, ..]| red > 200) > 0.35,
            "{theme}"
        );
    }
    let desk = Desk::new();
    desk.refuses("cards --colours ink=white", &["white paper", "\"entry\""]);
    desk.refuses("cards --colours tint=navy", &["white paper", "\"panel\""]);
}

#[test]
fn a_web_page_gets_inks_as_they_look() {
    let desk = Desk::new();
    desk.ok("cards --colours cmyk(100,100,0,0) --answers a.html");
    assert_has(&desk.text("a.html"), &["h1, h2 { color: #"]);
    assert!(!desk.text("a.html").contains("cmyk"));
}
