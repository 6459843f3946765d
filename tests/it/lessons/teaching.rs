//! What the notes and the slides say, and whether it can be read.

use std::collections::BTreeSet;

use super::courses;
use crate::support::brute::{FLIP, FLIPFLOP, turned};
use crate::support::pdf::{Page, Pdf};
use crate::support::*;

const LANGUAGES: [&str; 4] = ["en", "fr", "es", "de"];
/// Below this line of a slide there is only its foot.
const FOOT: f64 = 45.0;
/// In points, on a slide that is 540 high.
const LEAST_SENTENCE: f64 = 23.9;
const LEAST_LABEL: f64 = 20.0;

fn notes_and_slides(options: &str) -> [Pdf; 2] {
    let files = made(&format!("lesson --only notes,slides --pupils 1 {options}"));
    [0, 1].map(|index| Pdf::read(&files[index]))
}

fn flat(text: &str) -> String {
    joined(text.split_whitespace(), " ").replace("- ", "-")
}

fn assert_legible(options: &str, notes: &Pdf, slides: &Pdf) {
    assert_eq!(notes.pages.len(), 2, "{options}");
    for (number, slide) in (1..).zip(&slides.pages) {
        assert_eq!((slide.size.width, slide.size.height), (960.0, 540.0));
        let body = Vec::from_iter(slide.words.iter().filter(|word| word.start.y > FOOT));
        assert!(
            body.len() + 3 < slide.words.len(),
            "{options}: slide {number} has no foot"
        );
        for (index, word) in body.iter().enumerate() {
            let place = || format!("{options}: {:?} on slide {number}", word.text);
            let ends_sentence = word.text.len() > 2 && word.text.ends_with(['.', '?']);
            let least = if ends_sentence {
                LEAST_SENTENCE
            } else {
                LEAST_LABEL
            };
            assert!(word.size >= least, "{} is at {:.1} pt", place(), word.size);
            assert!(
                word.bounds.x0 > 30.0 && word.bounds.x1 < 930.0,
                "{}",
                place()
            );
            let covers =
                |other: &&&pdf::Word| other.bounds.inset(-3.0).contains(word.bounds.center());
            assert!(
                !body[..index].iter().any(|other| covers(&other)),
                "{}",
                place()
            );
        }
    }
}

/// Every `a + b = c` and `a − b = c` of a text, in decimal or in binary. Gives their count.
fn assert_sums_hold(text: &str) -> usize {
    let words = Vec::from_iter(
        text.split_whitespace()
            .map(|word| word.trim_matches(['.', ',', '(', ')', ':', ';'])),
    );
    let mut count = 0;
    for equals in
        (3..words.len() - 1).filter(|&at| words[at] == "=" && ["+", "−"].contains(&words[at - 2]))
    {
        let mut start = equals - 1;
        while start >= 2 && ["+", "−"].contains(&words[start - 1]) {
            start -= 2;
        }
        let sum = &words[start..equals + 2];
        let holds_in = |radix: u32| {
            let number = |word: &str| i64::from_str_radix(word, radix).ok();
            let mut total = number(sum[0])?;
            for pair in sum[1..sum.len() - 2].chunks(2) {
                total += number(pair[1])? * if pair[0] == "+" { 1 } else { -1 };
            }
            Some(total == number(sum[sum.len() - 1])?)
        };
        // Such as "13 × 16 + 1", which is no plain sum.
        if start == 0 || words[start - 1] != "×" {
            assert!([10, 2].map(holds_in).contains(&Some(true)), "{sum:?}");
            count += 1;
        }
    }
    count
}

#[test]
fn every_lesson_has_two_sides_of_notes_legible_slides_and_true_sums() {
    let mut sums = 0;
    for ((topic, level), language) in courses().zip(LANGUAGES.iter().cycle()) {
        let options = format!("--topic {topic} --level {level} --lang {language} --paper letter");
        let [notes, slides] = notes_and_slides(&options);
        assert_legible(&options, &notes, &slides);
        let text = format!("{} {}", notes.text(), slides.text());
        sums += assert_sums_hold(&text);
        let is_english = |word: &&str| ["the", "and", "card", "cards", "move", "of"].contains(word);
        assert_eq!(
            text.split_whitespace().any(|word| is_english(&word)),
            *language == "en",
            "{options}"
        );
    }
    assert!(sums > 80, "{sums}");
}

#[test]
#[ignore = "needs `cargo build --release`"]
fn that_holds_in_every_language_and_theme() {
    let desk = Desk::new();
    for (topic, level) in courses() {
        let looks = LANGUAGES.iter().flat_map(|language| {
            THEMES
                .into_iter()
                .zip(["a4", "letter"].into_iter().cycle())
                .map(move |look| (language, look))
        });
        // A topic's three levels share the looks out, and each of them gets every language.
        for (language, (theme, paper)) in looks.skip(level - 1).step_by(3) {
            let options = format!(
                "lesson --only notes,slides --pupils 1 --topic {topic} --level {level} \
                 --lang {language} --theme {theme} --paper {paper} --seed {theme}{language}"
            );
            let ran = finish(
                desk.program(&optimised_flipdeck())
                    .args(arguments(&options)),
            );
            assert_eq!(ran.status, 0, "{options}: {}", ran.err);
            assert_legible(
                &options,
                &desk.pdf("lesson/notes.pdf"),
                &desk.pdf("lesson/slides.pdf"),
            );
        }
    }
}

#[test]
#[ignore = "plans nine lessons of 26 versions, which is slow in a debug build"]
fn two_examples_of_one_kind_are_never_the_same() {
    for seed in ["a", "b", "c"] {
        for course in [
            "--topic flip --level 1",
            "--topic flip",
            "--topic flipflop --level 1",
        ] {
            let line =
                format!("lesson --only slides --pupils 30 --versions 26 {course} --seed {seed}");
            let slides = Pdf::read(&made(&line)[0]).pages;
            let body = |slide: &Page| {
                let words = slide.words.iter().filter(|word| word.start.y > FOOT);
                joined(words.map(|word| &word.text), " ")
            };
            let different = BTreeSet::from_iter(slides.iter().map(body));
            assert_eq!(different.len(), slides.len(), "{line}");
        }
    }
}

#[test]
fn each_answer_is_on_the_next_slide_where_the_notes_say() {
    let [notes, slides] = notes_and_slides("--topic mystery --level 2");
    let (notes, slides) = (
        flat(&notes.text()),
        Vec::from_iter(slides.pages.iter().map(|slide| flat(&slide.text()))),
    );
    let asking =
        Vec::from_iter((0..slides.len()).filter(|&index| slides[index].starts_with("Your turn")));
    assert_eq!(asking.len(), 3);
    for &index in &asking {
        assert!(slides[index + 1].starts_with("Answer"));
        assert_has(&notes, &[&format!("slide {}:", index + 1)]);
    }
    let (first, last) = (asking[0] + 1, asking[2] + 2);
    assert_has(
        &notes.replace("– ", "–"),
        &[&format!("{first}–{last} Check"), "55–60"],
    );
    let number = notes
        .split(&format!("slide {first}: "))
        .nth(1)
        .unwrap()
        .split(' ')
        .next()
        .unwrap();
    let answered = format!("What is the number? {number} ");
    assert!(slides[first].contains(&answered) && !slides[first - 1].contains(&answered));
}

#[test]
fn what_the_teacher_promises_of_each_game_is_what_brute_force_finds() {
    for (level, flip, flipflop) in [(1, 5, 7), (2, 6, 8), (3, 7, 9)] {
        let [notes, _] = notes_and_slides(&format!("--topic flip --level {level}"));
        let game = FLIP.solve(&"1".repeat(flip));
        let promise = format!(
            "no game has more than {} moves, and the shortest has {}.",
            game.longest, game.shortest
        );
        assert_has(
            &notes.text(),
            &[&format!("Stand the {flip} large cards"), &promise],
        );

        let [notes, slides] = notes_and_slides(&format!("--topic flipflop --level {level}"));
        let solve = |cards: usize| FLIPFLOP.solve(&"B".repeat(cards));
        let game = solve(flipflop);
        let order = if game.mover_wins {
            "Make the first move yourself"
        } else {
            "let the class start"
        };
        let lengths = format!(
            "There will be {} to {} of them",
            game.shortest, game.longest
        );
        assert_has(
            &notes.text(),
            &[
                &format!("Stand the {flipflop} large cards"),
                order,
                &lengths,
            ],
        );
        let other = (3..flipflop).rfind(|&cards| solve(cards).mover_wins != game.mover_wins);
        assert_has(
            &slides.text(),
            &[&format!("Then try {} cards", other.unwrap())],
        );
        if level == 1 {
            let mut wins = Vec::from_iter((3..=9).filter(|&cards| solve(cards).mover_wins));
            let last = wins.pop().unwrap();
            assert_has(
                &notes.text(),
                &[&format!("With {} or {last} cards", joined(wins, ", "))],
            );
        }
    }
}

/// The rows of blue and red cards that a slide shows, from the top.
fn rows_on(slide: &Page) -> Vec<String> {
    let cards = Vec::from_iter(
        slide
            .words
            .iter()
            .filter(|word| ["B", "R"].contains(&word.text.as_str())),
    );
    let rows = cards.chunk_by(|one, next| (one.start.y - next.start.y).abs() < 1.0);
    rows.map(|row| joined(row.iter().map(|card| &card.text), ""))
        .collect()
}

#[test]
fn a_game_is_drawn_one_legal_move_a_slide_to_its_end() {
    let [_, slides] = notes_and_slides("--topic flipflop --level 2");
    let steps = Vec::from_iter(
        slides
            .pages
            .iter()
            .filter(|slide| flat(&slide.text()).contains("a whole game")),
    );
    let mut rows = rows_on(steps[0]);
    assert!(rows.len() == 1 && steps.len() >= 4);
    for step in &steps[1..steps.len() - 1] {
        let text = flat(&step.text());
        let card: usize = text.split("chooses card ").nth(1).unwrap()[..1]
            .parse()
            .unwrap();
        let before = &rows[rows.len() - 1];
        assert!(card + 2 <= before.len() && before[card - 1..].starts_with('B'));
        rows.push(turned(before, card, 3));
        assert_eq!(rows_on(step), rows);
    }
    let end = &rows[rows.len() - 1];
    assert!(!end[..end.len() - 2].contains('B'));
    let winner = if rows.len().is_multiple_of(2) {
        "Alice"
    } else {
        "Bob"
    };
    assert_has(
        &steps[steps.len() - 1].text(),
        &[&format!("{winner} made the last move")],
    );
}
