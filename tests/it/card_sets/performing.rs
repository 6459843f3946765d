//! Each trick is performed from what is printed, as its own instructions say.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use super::*;

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

#[test]
fn every_birthday_is_named_from_the_printed_cards() {
    let pdf = pdf("cards --birthday --layout single");
    assert_eq!(pdf.pages.len(), 10);
    let months = |page: &pdf::Page| {
        let number = |word: &pdf::Word| (1..).zip(MONTHS).find(|(_, name)| *name == word.text);
        Vec::from_iter(
            page.words
                .iter()
                .filter_map(number)
                .map(|(number, _)| number),
        )
    };
    let day_cards = Vec::from_iter(pdf.pages[..5].iter().map(numbers));
    let month_cards = Vec::from_iter(pdf.pages[5..9].iter().map(months));
    for (cards, most) in [(day_cards, 31), (month_cards, 12)] {
        for thought in 1..=most {
            let showing = cards.iter().filter(|card| card.contains(&thought));
            assert_eq!(showing.map(|card| card[0]).sum::<u32>(), thought);
        }
    }
    assert_has(
        &pdf.pages[9].text(),
        &[
            "cards 1 to 5",
            "cards 6 to 9",
            "April 4, August 8",
            "1 + 2 + 4 = 7 → July",
        ],
    );
}

#[test]
fn a_birthday_set_has_one_box_its_answers_and_its_text() {
    let desk = Desk::new();
    let ran = desk.ok("cards --birthday --box --answers a.md");
    assert_has(&ran.err, &["proved 43 cases on 9 cards"]);
    let text = desk.pdf("cards.pdf").text();
    assert_eq!(
        text.matches("5 cards for the day 4 cards for the month")
            .count(),
        1
    );
    assert_has(
        &desk.text("a.md"),
        &[
            "| **31** | 1, 2, 3, 4, 5 |",
            "| **December** | 8, 9 | 4 + 8 |",
        ],
    );
    assert_has(
        &desk.ok("cards --birthday --lang fr --format txt").out,
        &["Carte 9", "août"],
    );
    assert_eq!(json("cards --birthday")["months"]["items"][11], "December");
    desk.refuses("cards --birthday --max 40", &["--birthday", "--max"]);
}

/// Which of the eight petals at a back's top left corner is hollow, from its pixels alone.
fn hollow_petal(back: &RgbImage, points: f64) -> usize {
    // Those of the classic theme on a poker card.
    let (middle, reach) = (29.0, 7.5);
    let is_pale = |petal: &usize| {
        let (across, up) = (TAU * *petal as f64 / 8.0).sin_cos();
        let [x, y] = [across, -up].map(|step| ((middle + reach * step) * points) as u32);
        back.get_pixel(x, y).0[1] > 150
    };
    let hollow = Vec::from_iter((0..8).filter(is_pale));
    assert_eq!(hollow.len(), 1, "{hollow:?}");
    hollow[0]
}

#[test]
fn a_covert_set_is_performed_from_its_backs_either_way_up() {
    let line = "cards --covert --seed 5";
    let fronts = pdf(&format!("{line} --layout single")).pages;
    let fronts = Vec::from_iter(fronts.iter().step_by(2).map(numbers));
    let mut keys = Vec::new();
    for back in painted(line, 144).iter().skip(1).step_by(2) {
        let petal = hollow_petal(back, 2.0);
        assert_eq!(hollow_petal(&image::imageops::rotate180(back), 2.0), petal);
        keys.push(1 << petal);
    }
    assert!(!keys.is_sorted(), "{keys:?}");
    for thought in 1..=63 {
        let showing = fronts
            .iter()
            .zip(&keys)
            .filter(|(front, _)| front.contains(&thought));
        assert_eq!(showing.map(|(_, key)| key).sum::<u32>(), thought);
    }
    let place_of = |(front, key): (&Vec<u32>, &u32)| front.iter().position(|number| number == key);
    let places = BTreeSet::from_iter(fronts.iter().zip(&keys).map(place_of));
    assert!(places.len() > 3 && !places.contains(&Some(0)), "{places:?}");
}

#[test]
fn covert_cards_say_nothing_and_the_leaflet_all() {
    let desk = Desk::new();
    let ran = desk.ok("cards --covert --scheme lie --max 15 --layout single");
    assert_has(&ran.err, &["proved 120 cases on 7 cards"]);
    let cards = desk.pdf("cards.pdf");
    let words = cards.pages.iter().flat_map(|page| &page.words);
    let words = words
        .map(|word| word.text.as_str())
        .filter(|word| word.parse::<u32>().is_err());
    let harmless = ["Mind", "Reader", "Is", "your", "number", "here?", "?"];
    assert_eq!(BTreeSet::from_iter(words), harmless.into());
    let spoken = structure::descriptions(&cards).concat();
    assert!(
        !spoken.contains("letters") && !spoken.contains("Card 1"),
        "{spoken}"
    );
    assert_has(
        &desk.pdf("cards-leaflet.pdf").text(),
        &[
            "Card 1 1 AB",
            "Card 4 8 ABC",
            "Card 7 – C",
            "The method",
            "The patter",
        ],
    );
    desk.refuses(
        "cards --covert --scheme window",
        &["no keys to hide", "--scheme"],
    );
}

#[test]
fn a_mark_that_cannot_be_read_fails_the_proof() {
    let rosette = project_text("templates/cards/rosette.svg");
    let desk = Desk::new();
    desk.write(
        "mine/cards/rosette.svg",
        rosette.replace("rosette.hollow", "0"),
    );
    let ran = desk.run("cards --covert --templates mine");
    assert_has(&ran.err, &["cannot be known by its mark"]);
    assert_eq!(desk.files(), ["mine/cards/rosette.svg"]);
}

#[test]
fn the_performers_cards_are_known_from_both_sides() {
    for theme in THEMES {
        let line = format!("cards --cards 3 --shuffle --seed 1 --duplex --theme {theme}");
        let pdf = pdf(&format!("{line} --layout single"));
        for (card, label) in pdf.pages[6..].chunks(2).zip(["Instructions", "Crib"]) {
            card.iter()
                .for_each(|face| assert_has(&face.text(), &[label]));
        }
        let faces = painted(&line, 20);
        assert!(faces[1] == faces[5] && faces[1] != faces[7] && faces[7] != faces[9]);
    }
}

#[test]
fn the_fibonacci_instructions_ask_for_the_cards_in_order() {
    assert_has(
        &pdf("cards --scheme fibonacci").text(),
        &["Show the cards in order"],
    );
}

#[test]
fn a_folder_of_pictures_gives_a_card_of_them_all_and_a_crib_with_them() {
    let desk = Desk::new();
    for (shade, name) in (0..).zip(["emu 10", "Cat", "emu 2", "ant", "bee"]) {
        desk.write(
            &format!("zoo/{name}.png"),
            plain_png(400, 400, [shade, 90, 0]),
        );
    }
    desk.write("zoo/notes.txt", "").write("empty/notes.txt", "");
    let ran = desk.ok("cards --items zoo --layout single");
    assert_has(&ran.err, &["read 5 items", "such as notes.txt"]);
    let pdf = desk.pdf("cards.pdf");
    let (overview, crib) = (&pdf.pages[3], pdf.pages.last().unwrap());
    assert_eq!((overview.pictures.len(), numbers(overview)), (5, vec![]));
    assert_eq!(
        (crib.pictures.len(), numbers(crib)),
        (5, vec![1, 2, 3, 4, 5])
    );
    assert_has(
        &pdf.pages[4].text(),
        &["from “All pictures”, and then put that aside"],
    );
    let items = list::<String>(&desk.json("cards --items zoo")["items"]);
    assert_eq!(items, ["ant", "bee", "Cat", "emu 2", "emu 10"]);
    desk.refuses("cards --items empty", &["holds no pictures"]);
}

#[test]
fn a_window_may_be_cut_a_millimetre_off_and_no_word_is_upside_down() {
    let pdf = pdf("cards --scheme window --layout single");
    let (cards, base) = (&pdf.pages[..6], &pdf.pages[6]);
    let entries = Vec::from_iter(
        base.words
            .iter()
            .filter(|word| word.text.parse::<u32>().is_ok()),
    );
    assert_eq!(entries.len(), 63);
    for card in cards {
        assert!(card.words.iter().all(|word| word.up.y > 0.0));
        let holds_scissors = |outline: &kurbo::Rect| {
            let mut inside = card.words_in(*outline).map(|word| &word.text);
            inside.next().is_some_and(|word| word == "✂") && inside.next().is_none()
        };
        let outlines = card.strokes.iter().map(|stroke| stroke.0);
        let windows = Vec::from_iter(outlines.filter(holds_scissors));
        assert!(!windows.is_empty());
        for (window, entry) in windows
            .iter()
            .flat_map(|w| entries.iter().map(move |e| (w, e)))
        {
            // A digit's box is a little wider than its ink.
            let ink = entry
                .bounds
                .inflate(-0.05 * entry.size, -0.02 * entry.size)
                .inset(MM);
            assert!(
                window.contains_rect(ink) || !window.overlaps(ink),
                "{}",
                entry.text
            );
        }
    }
}
