//! The other forms of the trick, against a search of all sums.

use flipdeck::mystery::{CardSet, Scheme};
use kurbo::{Affine, Rect};
use proptest::prelude::*;

use crate::support::*;

fn compare_with_all_sums(max: u32) -> Result<(), TestCaseError> {
    for scheme in [Scheme::Binary, Scheme::Fibonacci, Scheme::Ternary] {
        let set = CardSet::new(scheme, max).unwrap();
        let cards = set.cards();
        let keys: Vec<u32> = cards.iter().map(|card| card.key).collect();
        for number in 1..=max {
            let answers: Vec<u8> = cards
                .iter()
                .map(|card| {
                    u8::from(card.numbers.contains(&number))
                        + u8::from(card.marked.contains(&number))
                })
                .collect();
            prop_assert_eq!(
                answers
                    .iter()
                    .map(|&times| u32::from(times))
                    .collect::<Vec<_>>(),
                brute::digits(&scheme.to_string(), number, &keys)
            );
            prop_assert_eq!(set.reveal(&answers).unwrap().number, number);
        }
    }
    Ok(())
}

fn try_all_answers_to_a_lie_set(max: u32) -> Result<(), TestCaseError> {
    let set = CardSet::new(Scheme::Lie, max).unwrap();
    let cards = set.cards();
    for bits in 0u32..1 << cards.len() {
        let answers: Vec<u8> = (0..cards.len())
            .map(|card| (bits >> card & 1) as u8)
            .collect();
        let lies = |number: u32| {
            (1..=cards.len())
                .filter(|card| {
                    cards[card - 1].numbers.contains(&number) != (answers[card - 1] == 1)
                })
                .collect::<Vec<_>>()
        };
        let near: Vec<_> = (1..=max)
            .map(|number| (number, lies(number)))
            .filter(|(_, lies)| lies.len() <= 1)
            .map(|(number, lies)| (number, lies.first().copied()))
            .collect();
        prop_assert_eq!(
            Vec::from_iter(
                set.reveal(&answers)
                    .map(|revealed| (revealed.number, revealed.lie))
            ),
            near
        );
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn cards_hold_the_one_sum_of_each_number(max in 3u32..300) {
        compare_with_all_sums(max)?;
    }

    #[test]
    fn any_answers_to_a_lie_set_give_the_nearest_number_or_an_error(max in 2u32..64) {
        try_all_answers_to_a_lie_set(max)?;
    }
}

#[test]
fn published_sets_have_their_sizes() {
    let count = |options: &str| {
        json(&format!("cards {options}"))["cards"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!(
        [
            count("--scheme fibonacci --max 100"),
            count("--scheme ternary --max 80"),
            count("--scheme lie --max 15"),
            count("--scheme lie")
        ],
        [10, 4, 7, 10]
    );
    assert_eq!(
        list::<u32>(&json("cards --scheme fibonacci --max 100")["cards"][0]["numbers"])[..6],
        [1, 4, 6, 9, 12, 14]
    );
    assert_eq!(
        list::<u32>(&json("cards --scheme ternary")["cards"][0]["marked"])[..3],
        [2, 5, 8]
    );
    assert_eq!(json("cards --scheme lie --max 15")["cards"][6]["key"], 0);
}

#[test]
fn the_printed_letters_catch_every_lie_as_the_instructions_say() {
    let pdf = pdf("cards --scheme lie --layout single --no-instructions");
    let letters = |page: &pdf::Page| page.words[2].text.clone();
    for number in 1..=63 {
        for liar in 0..10 {
            let said_yes = pdf.pages.iter().enumerate().filter(|(card, page)| {
                page.numbers_in(page.clips[0]).contains(&number) != (*card == liar)
            });
            let all: String = said_yes.map(|(_, page)| letters(page)).collect();
            let odd: String = "ABCD"
                .chars()
                .filter(|&letter| all.matches(letter).count() % 2 == 1)
                .collect();
            assert_eq!(
                pdf.pages.iter().position(|page| letters(page) == odd),
                Some(liar)
            );
        }
    }
}

#[test]
fn marked_ternary_numbers_have_a_ring_in_every_theme() {
    for theme in THEMES {
        let pdf = pdf(&format!(
            "cards --scheme ternary --layout single --no-instructions --theme {theme}"
        ));
        for (page, key) in pdf.pages.iter().zip([1, 3, 9, 27]) {
            let is_ringed = |word: &&pdf::Word| {
                page.strokes
                    .iter()
                    .any(|(ring, _)| ring.contains_rect(word.bounds) && ring.width() < 40.0)
            };
            let ringed: Vec<u32> = page
                .words
                .iter()
                .filter(is_ringed)
                .map(|word| word.text.parse().unwrap())
                .collect();
            assert_eq!(
                ringed,
                (1..=80)
                    .filter(|number| number / key % 3 == 2)
                    .collect::<Vec<_>>()
            );
        }
    }
}

#[test]
fn stacked_windows_show_each_number_alone() {
    for (max, count) in [(3, 2), (7, 3), (20, 5), (63, 6), (127, 7)] {
        let pdf = pdf(&format!(
            "cards --scheme window --max {max} --layout single --no-instructions --theme ink"
        ));
        let (cards, base) = (&pdf.pages[..count], &pdf.pages[count]);
        let trim = base.boxes["TrimBox"];
        let windows = |page: &pdf::Page| -> Vec<Rect> {
            let scissors = page.words.iter().filter(|word| word.text == "✂");
            scissors
                .map(|word| {
                    page.strokes
                        .iter()
                        .rfind(|(cut, _)| cut.contains(word.bounds.center()))
                        .unwrap()
                        .0
                })
                .collect()
        };
        for cuts in cards.iter().map(windows) {
            assert!((1..=5).contains(&cuts.len()));
            for (index, cut) in cuts.iter().enumerate() {
                assert!(
                    cut.size().min_side() >= 4.99 * MM && trim.inset(-4.0 * MM).contains_rect(*cut)
                );
                assert!(
                    cuts[..index]
                        .iter()
                        .all(|other| !other.inset(4.0 * MM).overlaps(*cut)),
                    "the card stays in one piece"
                );
            }
        }
        for number in 1..=max {
            let turn = |card: &pdf::Page| {
                Affine::scale_about(
                    if card.numbers_in(trim).contains(&number) {
                        1.0
                    } else {
                        -1.0
                    },
                    trim.center(),
                )
            };
            let stack: Vec<Vec<Rect>> = cards
                .iter()
                .map(|card| {
                    windows(card)
                        .iter()
                        .map(|&cut| turn(card).transform_rect_bbox(cut))
                        .collect()
                })
                .collect();
            let seen: Vec<_> = base
                .words
                .iter()
                .filter(|word| {
                    stack
                        .iter()
                        .all(|cuts| cuts.iter().any(|cut| cut.overlaps(word.bounds)))
                })
                .collect();
            assert_eq!(
                seen.iter()
                    .map(|word| word.text.clone())
                    .collect::<Vec<_>>(),
                [number.to_string()]
            );
            assert!(
                stack
                    .iter()
                    .all(|cuts| cuts.iter().any(|cut| cut.contains_rect(seen[0].bounds)))
            );
        }
    }
}

#[test]
fn window_cuts_are_one_group_in_the_svg() {
    let svg = text("cards --scheme window --format svg");
    let document = roxmltree::Document::parse(&svg).unwrap();
    let groups: Vec<_> = document
        .descendants()
        .filter(|node| node.attribute("id") == Some("cut-lines"))
        .collect();
    assert_eq!(groups.len(), 1);
    assert_eq!(
        groups[0]
            .descendants()
            .filter(|node| node.has_tag_name("path"))
            .count(),
        12
    );
}

#[test]
fn shuffled_and_padded_cards_keep_their_numbers_and_hide_the_key_last() {
    let options = "cards --max 100 --shuffle --pad --seed 5";
    let (set, printed) = (json(options), pdf(&format!("{options} --layout single")));
    for bit in 0..7 {
        let mut numbers: Vec<u32> = list(&set["cards"][bit]["numbers"]);
        assert_eq!(
            printed.pages[bit].numbers_in(printed.pages[bit].clips[0]),
            numbers
        );
        assert_eq!((numbers.len(), numbers[49]), (50, 1 << bit));
        assert!(!numbers[..49].is_sorted() && numbers.windows(2).all(|pair| pair[0] != pair[1]));
        numbers.sort();
        numbers.dedup();
        assert_eq!(
            numbers,
            (1..=100)
                .filter(|number| number >> bit & 1 == 1)
                .collect::<Vec<_>>()
        );
    }
    assert_has(
        &printed.pages[8].text(),
        &["Crib", "hidden as its last number"],
    );
    assert_eq!(
        pdf(&format!("{options} --layout single --no-instructions"))
            .pages
            .len(),
        7
    );
}

#[test]
fn every_scheme_is_proved_in_every_theme_and_layout() {
    let desk = Desk::new();
    for (scheme, cases) in [
        ("binary", 26),
        ("fibonacci", 26),
        ("ternary", 26),
        ("lie", 260),
        ("window", 26),
    ] {
        for (theme, layout) in THEMES
            .into_iter()
            .zip(["sheet", "fold", "single", "avery-5388"])
        {
            let ran = desk.ok(&format!(
                "cards --scheme {scheme} --items letters --shuffle --pad --theme {theme} --layout {layout}"
            ));
            assert_has(&ran.err, &[&format!("proved {cases} cases")]);
            assert!(!ran.err.contains("warning"), "{}", ran.err);
        }
    }
}

#[test]
fn a_template_that_drops_a_number_fails_the_proof() {
    let desk = Desk::new();
    let broken =
        project_text("templates/cards/numbers.svg").replace("cell in cells", "cell in cells[:-1]");
    let ran = desk
        .write("mine/cards/numbers.svg", broken)
        .run("cards --templates mine");
    assert_eq!(ran.status, 1);
    assert_has(&ran.err, &["would not work as printed", "63"]);
    assert!(!desk.path("cards.pdf").exists());
}

#[test]
fn items_stand_in_for_numbers() {
    let desk = Desk::new();
    desk.write("pets.txt", "cat\ndog\nguinea pig\nname\nnewt\n")
        .ok("cards --items pets.txt --layout single --answers key.txt");
    let pdf = desk.pdf("cards.pdf");
    assert_has(&pdf.pages[0].text(), &["cat guinea pig newt"]);
    assert_has(
        &pdf.pages[4].text(),
        &["1 cat", "3 guinea pig", "4 name", "5 newt"],
    );
    assert_has(
        &desk.text("key.txt"),
        &["Why the trick works", "5 newt 1, 3 1 + 4"],
    );
    assert_eq!(
        desk.ok("reveal --items pets.txt --on 1,2").out,
        "guinea pig\n1 + 2 = 3\n"
    );
    assert_eq!(
        text("reveal --items letters --on 2,4,5").lines().next(),
        Some("Z")
    );

    desk.write("twice.txt", "cat\ndog\n\nCat\n").refuses(
        "cards --items twice.txt",
        &["twice.txt, line 4", "already in line 1"],
    );
    desk.write("art/list.csv", "word,picture\ncat,cat.png\ndog,dog.png\n")
        .refuses(
            "cards --items art/list.csv",
            &["list.csv, line 2", "art/cat.png"],
        );
}

#[test]
fn reveal_reads_every_scheme_and_refuses_impossible_answers() {
    assert_eq!(
        text("reveal --scheme ternary --on 1,2:2,4"),
        "34\n1 + 3 + 3 + 27 = 34\n"
    );
    assert_eq!(
        text("reveal --scheme fibonacci --max 100 --on 3,5,10"),
        "100\n3 + 8 + 89 = 100\n"
    );
    assert_eq!(
        text("reveal --scheme lie --max 15 --on 3,4,6"),
        "13\n1 + 4 + 8 = 13\nThe lie was about card 1.\n"
    );
    assert_eq!(
        text("reveal --scheme lie --max 15 --on BC,abc,B"),
        text("reveal --scheme lie --max 15 --on 3,4,6")
    );
    let desk = Desk::new();
    desk.refuses(
        "reveal --scheme fibonacci --on 2,3",
        &["--on", "cards 2 and 3 are neighbours"],
    );
    desk.refuses(
        "reveal --max 100 --on 4,6,7",
        &["add up to 104", "stops at 100"],
    );
    desk.refuses("reveal --on none", &["no card was named"]);
    desk.refuses("reveal --on 7", &["\"7\"", "1 to 6"]);
    desk.refuses("reveal --on 2,2", &["card 2 is named twice"]);
    desk.refuses("reveal --on 2:2", &["card 2 of a binary set"]);
}
