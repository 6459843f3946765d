//! Sizes, sheets, backs, bleed and vendors, measured in the finished files.

use kurbo::{Rect, Vec2};

use crate::support::*;

const SIZES: [(&str, f64, f64); 10] = [
    ("poker", 63.5, 88.9),
    ("bridge", 57.15, 88.9),
    ("tarot", 69.85, 120.65),
    ("jumbo", 88.9, 139.7),
    ("business", 88.9, 50.8),
    ("mini", 44.45, 63.5),
    ("a6", 105.0, 148.0),
    ("a5", 148.0, 210.0),
    ("a4", 210.0, 297.0),
    ("30x45mm", 30.0, 45.0),
];

#[test]
fn every_size_is_exact_on_every_paper_and_inside_the_margin() {
    for paper in ["a4", "letter", "legal", "a3", "sra3", "300x220mm"] {
        for (size, width, height) in SIZES
            .into_iter()
            .filter(|size| size.0 != "a4" || paper == "a3")
        {
            let pdf = pdf(&format!("cards --cards 4 --size {size} --paper {paper}"));
            assert_eq!(
                pdf.pages.iter().map(|page| page.clips.len()).sum::<usize>(),
                5
            );
            for page in &pdf.pages {
                let printable = page.size.to_rect().inset(-5.0 * MM + 0.01);
                for (index, card) in page.clips.iter().enumerate() {
                    assert_near(card.size().min_side(), width.min(height) * MM, 0.1 * MM);
                    assert_near(card.size().max_side(), width.max(height) * MM, 0.1 * MM);
                    assert!(printable.contains_rect(*card), "{size} on {paper}");
                    assert!(
                        page.clips[..index]
                            .iter()
                            .all(|other| !other.overlaps(*card))
                    );
                }
            }
        }
    }
}

#[test]
fn no_text_leaves_the_safe_area_in_a_spread_of_themes_sizes_and_counts() {
    assert!(sets_within_the_safe_area(7) > 40);
}

#[test]
#[ignore = "makes some 400 sets, which is slow in a debug build"]
fn no_text_leaves_the_safe_area_for_any_theme_size_and_count() {
    assert!(sets_within_the_safe_area(1) > 300);
}

/// Checks one case in so many, and counts those whose cards could be made.
fn sets_within_the_safe_area(stride: usize) -> usize {
    use rayon::prelude::*;
    let cases: Vec<_> = THEMES
        .iter()
        .flat_map(|theme| {
            SIZES
                .iter()
                .flat_map(move |size| (2..=10).map(move |cards| (theme, size.0, cards)))
        })
        .step_by(stride)
        .collect();
    let is_made = |&(theme, size, cards): &(&&str, &str, usize)| {
        let line =
            format!("cards --theme {theme} --size {size} --cards {cards} --layout single --duplex");
        let output = match flipdeck::Job::from_args(arguments(&line))
            .unwrap()
            .run(Bare)
        {
            Ok(output) => output,
            Err(error) if cards > 5 && error.message().contains("under 5 pt") => return false,
            Err(error) => panic!("{line}: {error}"),
        };
        assert!(
            !output
                .warnings()
                .iter()
                .any(|warning| warning.contains("safe area")),
            "{line}"
        );
        for page in pdf::Pdf::read(&contents(&output)[0]).pages {
            let safe = page.boxes["TrimBox"].inset(-4.0 * MM);
            page.words
                .iter()
                .for_each(|word| assert!(safe.contains_rect(word.bounds), "{line}: {}", word.text));
        }
        true
    };
    cases.par_iter().filter(|case| is_made(case)).count()
}

#[test]
fn cards_are_turned_when_more_fit_that_way() {
    let pdf = pdf("cards --paper a4 --size poker --bleed 3mm");
    assert_eq!(pdf.pages.len(), 1);
    assert_near(pdf.pages[0].words[0].up.y, 0.0, 1e-6);
}

#[test]
fn cut_marks_lie_outside_the_cards_and_along_every_edge() {
    let with_marks = pdf("cards --theme ink");
    let page = &with_marks.pages[0];
    let is_on_a_face = |stroke: &Rect| {
        page.clips
            .iter()
            .any(|card| card.inset(-1.0).contains_rect(*stroke))
    };
    let marks: Vec<Rect> = page
        .strokes
        .iter()
        .map(|stroke| stroke.0)
        .filter(|stroke| !is_on_a_face(stroke))
        .collect();
    let (outlines, ticks): (Vec<Rect>, Vec<Rect>) =
        marks.iter().partition(|mark| mark.size().min_side() > 1.0);
    assert_eq!(ticks.len(), 8 * 7);
    for (card, outline) in page.clips.iter().zip(&outlines) {
        assert!(outline.contains_rect(card.inset(0.1)) && card.inset(0.2).contains_rect(*outline));
        assert!(ticks.iter().all(|tick| !tick.overlaps(*card)));
    }
    assert_eq!(outlines.len(), 7);
}

#[test]
fn backs_land_upright_behind_their_own_fronts() {
    for (paper, is_portrait) in [("a4", true), ("letter", true), ("297x210mm", false)] {
        for edge in ["long", "short"] {
            for size in ["poker", "business", "jumbo"] {
                // These cards carry their number on both sides.
                let pdf = pdf(&format!(
                    "solve --view cards --cards 7 --no-instructions --paper {paper} --size {size} --duplex {edge}"
                ));
                let across = (edge == "long") == is_portrait;
                let mirror = |vector: Vec2| {
                    if across {
                        Vec2::new(-vector.x, vector.y)
                    } else {
                        Vec2::new(vector.x, -vector.y)
                    }
                };
                for sheet in pdf.pages.chunks(2) {
                    let (front, back) = (&sheet[0], &sheet[1]);
                    let middle = front.size.to_rect().center();
                    assert_eq!(front.clips.len(), back.clips.len());
                    for &card in &front.clips {
                        let behind = middle + mirror(card.center() - middle);
                        let reverse = *back
                            .clips
                            .iter()
                            .find(|clip| clip.center().distance(behind) < 0.01)
                            .expect("a back behind the front");
                        let (own, other) = (
                            front.words_in(card).last().unwrap(),
                            back.words_in(reverse).last().unwrap(),
                        );
                        assert_eq!(own.text, other.text);
                        assert_near((mirror(own.up) - other.up).length(), 0.0, 1e-4);
                    }
                }
            }
        }
    }
}

#[test]
fn back_offset_moves_only_the_backs() {
    for command in ["cards --duplex", "calibrate"] {
        let (plain, moved) = (
            pdf(command),
            pdf(&format!("{command} --back-offset -1.5,2mm")),
        );
        let shift =
            |page: usize| moved.pages[page].words[0].start - plain.pages[page].words[0].start;
        assert_eq!(shift(0), Vec2::ZERO);
        assert_near(
            (shift(1) - Vec2::new(-1.5 * MM, -2.0 * MM)).length(),
            0.0,
            0.01,
        );
    }
}

#[test]
fn calibration_rulers_are_true_and_the_target_is_centred() {
    let pdf = pdf("calibrate");
    let has_line = |length: f64| {
        pdf.pages[0]
            .strokes
            .iter()
            .any(|(line, _)| (line.width() - length).abs() < 0.01)
    };
    assert!(has_line(100.0 * MM) && has_line(288.0));
    for page in &pdf.pages {
        assert!(
            page.strokes
                .iter()
                .any(|(shape, _)| shape.center().distance(page.size.to_rect().center()) < 0.01)
        );
    }
}

#[test]
fn a_full_sheet_adds_no_blank_page() {
    assert_eq!(
        pdf("cards --cards 3 --no-instructions --copies 3")
            .pages
            .len(),
        1
    );
    assert_eq!(
        pdf("cards --cards 3 --no-instructions --copies 6 --duplex")
            .pages
            .len(),
        4
    );
}

#[test]
fn copies_are_packed_and_marked_and_named_sets_start_a_sheet() {
    let copies = pdf("cards --copies 4");
    assert_eq!(copies.pages.len(), 4);
    (1..=4).for_each(|copy| assert_eq!(copies.text().matches(&format!("#{copy}")).count(), 7));

    let desk = Desk::new();
    desk.write("class.txt", "Zoë Martin\nSam Lee\n")
        .ok("cards --roster class.txt");
    let named = desk.pdf("cards.pdf");
    assert_eq!(named.bookmarks(), ["Zoë Martin", "Sam Lee"]);
    let counts = |name| {
        named
            .pages
            .iter()
            .map(|page| page.text().matches(name).count())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (counts("Zoë Martin"), counts("Sam Lee")),
        (vec![7, 0], vec![0, 7])
    );
}

#[test]
fn folded_cards_join_front_and_back() {
    let pdf = pdf("cards --layout fold --cards 2 --no-instructions");
    let page = &pdf.pages[0];
    for pair in page.clips.chunks(2) {
        let piece = pair[0].union(pair[1]);
        assert_near(piece.area(), 2.0 * 180.0 * 252.0, 1.0);
        assert_eq!(page.words_in(pair[1]).next().unwrap().text, "?");
    }
    assert_eq!(page.strokes.iter().filter(|(_, dashed)| *dashed).count(), 4);
}

#[test]
fn avery_cards_lie_on_the_perforations() {
    let sheets = [
        (
            "avery-5371",
            279.4,
            [88.9, 50.8],
            2,
            10,
            [19.05, 12.7],
            [88.9, 50.8],
        ),
        (
            "avery-5388",
            279.4,
            [127.0, 76.2],
            1,
            3,
            [44.45, 25.4],
            [127.0, 76.2],
        ),
        (
            "avery-c32011",
            297.0,
            [85.0, 54.0],
            2,
            10,
            [15.0, 13.5],
            [95.0, 54.0],
        ),
        (
            "avery-c32015",
            297.0,
            [85.0, 54.0],
            2,
            8,
            [17.0, 31.5],
            [91.0, 60.0],
        ),
    ];
    for (layout, height, card, columns, count, origin, pitch) in sheets {
        let pdf = pdf(&format!("cards --copies 2 --layout {layout}"));
        assert_eq!(pdf.pages[0].clips.len(), count);
        for (index, clip) in pdf.pages[0].clips.iter().enumerate() {
            assert_near(
                clip.x0 / MM,
                origin[0] + (index % columns) as f64 * pitch[0],
                0.01,
            );
            assert_near(
                height - clip.y1 / MM,
                origin[1] + (index / columns) as f64 * pitch[1],
                0.01,
            );
            assert_near(clip.width() / MM, card[0], 0.01);
            assert_near(clip.height() / MM, card[1], 0.01);
        }
    }
}

#[test]
fn a_shop_gets_boxes_artwork_in_the_bleed_and_no_marks() {
    for theme in ["classic", "festive", "kids", "elegant"] {
        let pdf = pdf(&format!(
            "cards --layout single --bleed 3mm --duplex --theme {theme}"
        ));
        assert_eq!(pdf.pages.len(), 14);
        for page in &pdf.pages {
            let (trim, bleed) = (page.boxes["TrimBox"], page.boxes["BleedBox"]);
            assert_near(trim.width(), 180.0, 0.01);
            assert_near(trim.height(), 252.0, 0.01);
            assert_near(
                (bleed.origin() - trim.inset(3.0 * MM).origin()).length(),
                0.0,
                0.01,
            );
            assert_near(bleed.area(), trim.inset(3.0 * MM).area(), 1.0);
            assert!(page.fills[0].inset(0.01).contains_rect(bleed));
        }
    }
    let plain = pdf("cards --layout single --bleed 3mm --theme ink");
    assert!(
        plain.pages[0]
            .strokes
            .iter()
            .all(|(stroke, _)| plain.pages[0].boxes["TrimBox"].contains_rect(*stroke))
    );
}

#[test]
fn cmyk_has_no_rgb_and_black_text_in_k_alone() {
    let pdf = pdf("cards --cmyk --duplex --box --theme festive");
    assert!(pdf.pages.iter().all(|page| {
        !["rg", "RG", "g", "G"]
            .iter()
            .any(|&operator| page.operators.contains(operator))
    }));
    assert_eq!(
        pdf.pages[0]
            .words
            .iter()
            .find(|word| word.text == "63")
            .unwrap()
            .colour,
        [0.0, 0.0, 0.0, 1.0]
    );
}

#[test]
fn vendors_get_their_pixel_size_and_dpi() {
    for (vendor, size) in [("game-crafter", (825, 1125)), ("mpc", (822, 1122))] {
        let desk = Desk::new();
        desk.ok(&format!("cards --cards 2 --vendor {vendor} -o deck.png"));
        assert_eq!(
            desk.files(),
            ["deck-01.png", "deck-02.png", "deck-03.png", "deck-04.png"]
        );
        for name in desk.files() {
            let reader = png::Decoder::new(std::io::Cursor::new(desk.bytes(&name)))
                .read_info()
                .unwrap();
            assert_eq!(reader.info().size(), size);
            assert_eq!(reader.info().pixel_dims.unwrap().xppu, 11811);
            assert_ne!(
                image::open(desk.path(&name))
                    .unwrap()
                    .to_rgb8()
                    .get_pixel(0, 0)
                    .0,
                [255; 3]
            );
        }
    }
}

#[test]
fn text_outside_the_safe_area_is_reported() {
    let desk = Desk::new();
    desk.write("mine/cards/frame.svg", r#"<text x="1" y="100">Edge</text>"#);
    assert_has(
        &desk
            .ok("cards --cards 2 --vendor mpc --dpi 30 --templates mine")
            .err,
        &["warning", "\"Edge\"", "outside the safe area"],
    );
}

#[test]
fn text_too_small_to_read_is_reported_with_its_place() {
    let desk = Desk::new();
    assert_has(
        &desk.ok("cards --cards 4 --size 100x25mm").err,
        &[
            "warning: the text \"Add up the top-left",
            "on \"Instructions\"",
            "a larger --size",
        ],
    );
    assert_has(
        &desk
            .ok(&format!("cards --footer '{}'", "Small print. ".repeat(9)))
            .err,
        &["warning: the text \"Small print.", "a shorter --footer"],
    );
    desk.write("class.txt", format!("Ann\n{}", "Very Long Name ".repeat(8)));
    let messages = desk.ok("cards --size mini --roster class.txt").err;
    assert_has(&messages, &["warning: the name \"Very Long"]);
    assert_eq!(messages.matches("warning").count(), 1);
}

#[test]
fn the_box_holds_its_cards_and_tells_cuts_from_folds() {
    for (options, cards, width, height) in [
        ("", 7.0, 180.0, 252.0),
        ("--size mini --scheme lie --max 15", 9.0, 126.0, 180.0),
    ] {
        let pdf = pdf(&format!("cards --box {options}"));
        let net = pdf.pages.last().unwrap();
        let folds: Vec<Rect> = net
            .strokes
            .iter()
            .filter(|(line, dashed)| *dashed && line.height() > 100.0)
            .map(|stroke| stroke.0)
            .collect();
        assert_eq!(folds.len(), 4);
        let [back, side, front] = [0, 1, 2].map(|index| folds[index + 1].x0 - folds[index].x0);
        assert!((width + MM..width + 3.0 * MM).contains(&back) && (front - back).abs() < 0.01);
        assert!((height + MM..height + 3.0 * MM).contains(&folds[0].height()));
        assert!(side > cards * 0.4 * MM);
        assert!(
            net.strokes
                .iter()
                .any(|(cut, dashed)| !dashed && folds.iter().all(|fold| cut.contains_rect(*fold)))
        );
    }
}

#[test]
fn what_cannot_be_printed_is_refused_with_what_can() {
    let desk = Desk::new();
    desk.refuses(
        "cards --size a4",
        &[
            "210 × 297 mm",
            "5 mm margin",
            "--paper a3",
            "--size a5",
            "--layout single",
        ],
    );
    desk.refuses("cards --size a5 --box", &["--box", "does not fit"]);
    desk.refuses(
        "cards --layout avery-5371 --size poker",
        &["88.9 × 50.8 mm"],
    );
    desk.refuses("cards --layout avery-5371 --bleed 3mm", &["room for 0 mm"]);
    desk.refuses("cards --layout fold --duplex", &["one side"]);
    desk.refuses("cards --vendor mpc -o deck.pdf", &["use one of png"]);
    desk.refuses("cards --cmyk -o deck.png", &["--cmyk", "write a PDF"]);
}
