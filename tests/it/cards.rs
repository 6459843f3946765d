//! The binary set, read back from its PDF.

use crate::support::*;

fn with_bit(bit: usize, max: u32) -> Vec<u32> {
    (1..=max).filter(|number| number >> bit & 1 == 1).collect()
}

#[test]
fn default_is_one_sheet_with_every_number_on_its_card() {
    for (paper, width, height) in [("a4", 210.0, 297.0), ("letter", 215.9, 279.4)] {
        let pdf = pdf(&format!("cards --paper {paper}"));
        let [page] = &pdf.pages[..] else {
            panic!("{} pages", pdf.pages.len())
        };
        assert_near(page.size.width, width * MM, 0.01);
        assert_near(page.size.height, height * MM, 0.01);
        assert_eq!(page.clips.len(), 7);
        for (bit, &card) in page.clips.iter().enumerate() {
            assert_near(card.size().min_side(), 63.5 * MM, 0.1 * MM);
            assert_near(card.size().max_side(), 88.9 * MM, 0.1 * MM);
            assert!(
                page.words_in(card)
                    .all(|word| card.inset(-9.0).contains_rect(word.bounds))
            );
            if bit < 6 {
                assert_eq!(page.numbers_in(card), with_bit(bit, 63));
            }
        }
        assert_has(
            &page.text(),
            &[
                "from 1 to 63",
                "28 is on cards 3, 4, 5",
                "4 + 8 + 16 = 28",
                "actual size",
            ],
        );
    }
}

#[test]
fn pdf_is_small_and_describes_itself() {
    let bytes = made("cards --lang fr --title Magie").remove(0);
    assert!(bytes.len() < 100_000, "{} bytes", bytes.len());
    let pdf = pdf::Pdf::read(&bytes);
    assert_eq!(pdf.entry("Info/Title").unwrap(), "Magie");
    assert_eq!(pdf.entry("Root/Lang").unwrap(), "fr");
    assert_eq!(
        pdf.entry("Root/ViewerPreferences/PrintScaling").unwrap(),
        "None"
    );
    assert_eq!(pdf.entry("Info/GTS_PDFXVersion"), None);
    assert!(pdf.images().is_empty());
}

#[test]
fn every_card_count_prints_its_numbers_at_eight_points_or_more() {
    for cards in 2..=10 {
        let pdf = pdf(&format!(
            "cards --cards {cards} --layout single --no-instructions"
        ));
        assert_eq!(pdf.pages.len(), cards);
        for (bit, page) in pdf.pages.iter().enumerate() {
            assert_eq!(
                page.numbers_in(page.clips[0]),
                with_bit(bit, (1 << cards) - 1)
            );
            assert!(
                page.words
                    .iter()
                    .find(|word| word.text.parse::<u32>().is_ok())
                    .unwrap()
                    .size
                    >= 8.0
            );
        }
    }
}

#[test]
fn digits_are_tabular_in_every_theme() {
    for theme in THEMES {
        let pdf = pdf(&format!("cards --layout single --theme {theme}"));
        let width = |number: &str| {
            pdf.pages[0]
                .words
                .iter()
                .find(|word| word.text == number)
                .unwrap()
                .bounds
                .width()
        };
        assert_near(width("11"), width("49"), 0.05);
    }
}

#[test]
fn a_range_may_stop_early() {
    for (max, count) in [(2, 2), (31, 5), (64, 7), (100, 7)] {
        let set = json(&format!("cards --max {max}"));
        assert_eq!(set["cards"].as_array().unwrap().len(), count);
        for bit in 0..count {
            assert_eq!(set["cards"][bit]["key"], 1 << bit);
            assert_eq!(
                list::<u32>(&set["cards"][bit]["numbers"]),
                with_bit(bit, max)
            );
        }
    }
}

#[test]
fn default_size_grows_and_a_chosen_one_is_refused_with_one_that_fits() {
    let desk = Desk::new();
    let refusal = desk.run("cards --cards 10 --size mini");
    assert_eq!(refusal.status, 2);
    assert_has(&refusal.err, &["--size", "mini", "under 5 pt"]);
    let fitting = refusal
        .err
        .rsplit("--size ")
        .next()
        .unwrap()
        .split(' ')
        .next()
        .unwrap();
    desk.ok(&format!("cards --cards 10 --size {fitting}"));
    assert_has(
        &desk.ok("cards --cards 10").err,
        &["under 8 pt", &format!("grows to {fitting}")],
    );
    assert_has(
        &desk.ok("cards --scheme ternary --max 1023").err,
        &["grows to a5"],
    );
    assert!(!desk.ok("cards").err.contains("grows"));
}

#[test]
fn a_long_title_shrinks_and_wraps_whole() {
    let title =
        "The Most Remarkable and Altogether Astonishing Mind-Reading Calculator of Class 7B";
    for theme in THEMES {
        let pdf = pdf(&format!(
            "cards --layout single --theme {theme} --title '{title}'"
        ));
        let page = &pdf.pages[0];
        assert_has(&page.text().replace("- ", "-"), &[title]);
        assert!(
            page.words
                .iter()
                .all(|word| page.clips[0].inset(-9.0).contains_rect(word.bounds))
        );
    }
}

#[test]
fn reveal_prints_the_number_alone_and_then_its_sum() {
    for on in ["3,4,5", "5 4 3", "'3, 4, 5'"] {
        assert_eq!(text(&format!("reveal --on {on}")), "28\n4 + 8 + 16 = 28\n");
    }
}
