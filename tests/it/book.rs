//! The puzzle book: its puzzles against a brute force, and its pages as they are read back.

use std::collections::{HashMap, HashSet};

use kurbo::Rect;
use serde_json::{Value, json};

use crate::support::brute::FLIP;
use crate::support::pdf::{Page, Pdf};
use crate::support::turning::{Player, with_turned};
use crate::support::*;

fn puzzles(options: &str) -> Vec<Value> {
    list(&json(&format!("book {options}"))["puzzles"])
}

/// The stars that a number of moves in best play has.
fn stars(moves: usize) -> usize {
    [5, 7, 9, 11].iter().filter(|&&most| moves > most).count() + 1
}

#[test]
fn each_game_puzzle_has_one_winning_move_and_its_stated_difficulty() {
    let puzzles = puzzles("--puzzles 18 --seed 1");
    let mut players = HashMap::new();
    let mut left = HashSet::new();
    for puzzle in &puzzles {
        let (game, start) = (
            puzzle["game"].as_str().unwrap(),
            puzzle["start"].as_str().unwrap(),
        );
        match game {
            "flip" => {
                let solved = FLIP.solve(start);
                let is_shortest = puzzle["task"] == "shortest";
                assert_eq!(
                    puzzle["answer"],
                    if is_shortest {
                        solved.shortest
                    } else {
                        solved.longest
                    }
                );
                assert!(FLIP.is_whole_game(start, &list::<usize>(&puzzle["chosen"])));
                assert_eq!(puzzle["difficulty"], start.matches('1').count() - 2);
            }
            "mystery" => assert_trick_is_solved(puzzle, start),
            _ => {
                let new = || Player::new(&format!("--game {game}"), start.len(), false);
                let player = players.entry((game, start.len())).or_insert_with(new);
                let wins = player.winning_moves(start);
                assert_eq!((wins.len(), &puzzle["winning_moves"]), (1, &json!(wins)));
                assert_eq!(puzzle["difficulty"], stars(player.outcome(start).moves));
                let after = with_turned(start, &wins[0]);
                assert!(left.insert((game, after.trim_start_matches('R').to_owned())));
            }
        }
    }
    let difficulties = Vec::from_iter(puzzles.iter().map(|puzzle| puzzle["difficulty"].as_u64()));
    assert!(difficulties.is_sorted());
    assert_eq!(
        (difficulties[0], difficulties[17], left.len()),
        (Some(1), Some(5), 12)
    );
}

#[test]
fn the_answers_cannot_be_guessed_from_each_other() {
    let puzzles = puzzles("--puzzles 40 --seed 1");
    let of = |task: &str| Vec::from_iter(puzzles.iter().filter(|one| one["task"] == task));
    let wins = of("winning-move");
    let wins = Vec::from_iter(
        wins.iter()
            .map(|one| list::<usize>(&one["winning_moves"][0])),
    );
    assert!(wins.iter().all(|cards| cards.len() > 1));
    assert!(3 * wins.iter().filter(|cards| cards[0] > 1).count() > wins.len());
    for (task, answer) in [("shortest", "chosen"), ("lie", "lie")] {
        let answers = HashSet::<&Value>::from_iter(of(task).iter().map(|one| &one[answer]));
        assert!(
            answers.len() > 1 && answers.len() == of(task).len(),
            "{task}"
        );
    }
    assert!(puzzles.iter().all(|one| one["method"].is_null()));
}

/// Just one card's answer can be changed so that every letter is even, or none needs to be.
fn assert_trick_is_solved(puzzle: &Value, start: &str) {
    let (keys, letters): (Vec<u32>, Vec<String>) =
        (list(&puzzle["keys"]), list(&puzzle["letters"]));
    let said_yes = |lie: usize, card: usize| (start.as_bytes()[card] == b'1') != (card + 1 == lie);
    let yes_cards = |lie| (0..keys.len()).filter(move |&card| said_yes(lie, card));
    let is_even = |&lie: &usize| {
        let all = String::from_iter(yes_cards(lie).map(|card| letters[card].as_str()));
        all.chars()
            .all(|letter| all.matches(letter).count() % 2 == 0)
    };
    let most = if puzzle["task"] == "lie" {
        keys.len()
    } else {
        0
    };
    let lies = Vec::from_iter((0..=most).filter(is_even));
    assert_eq!(json!(lies), json!([puzzle["lie"]]), "{puzzle}");
    assert_eq!(
        puzzle["answer"],
        yes_cards(lies[0]).map(|card| keys[card]).sum::<u32>()
    );
}

#[test]
fn the_largest_book_of_any_games_has_no_two_puzzles_alike() {
    for games in [
        "turtles,twins,mock-turtles",
        "twins",
        "ruler",
        "flip",
        "mystery",
    ] {
        let puzzles = puzzles(&format!("--puzzles 200 --games {games} --seed 2"));
        let posed = |puzzle: &Value| {
            let start = puzzle["start"].as_str().unwrap();
            // These are turtles with a spare card at the end.
            let has_spare = puzzle["game"] == "twins" || puzzle["game"] == "mock-turtles";
            start[..start.len() - usize::from(has_spare)].to_owned()
                + puzzle["task"].as_str().unwrap()
        };
        assert_eq!(
            HashSet::<String>::from_iter(puzzles.iter().map(posed)).len(),
            200,
            "{games}"
        );
    }
    assert_eq!(
        puzzles("--games flip --seed 1"),
        puzzles("--games flip --seed e2-1")
    );
    assert_ne!(
        puzzles("--games flip --seed 1"),
        puzzles("--games flip --seed 2")
    );
}

/// Each link of a page, as its words and the page that it leads to.
fn links(pdf: &Pdf, page: u32) -> Vec<(String, u32)> {
    let (document, pages) = (&pdf.document, pdf.document.get_pages());
    let link = |annotation: &lopdf::Dictionary| {
        let target = annotation.get(b"Dest").unwrap().as_array().unwrap()[0].as_reference();
        let words = lopdf::decode_text_string(annotation.get(b"Contents").unwrap()).unwrap();
        let number = pages
            .iter()
            .find(|(_, id)| Some(*id) == target.as_ref().ok());
        (words.replace('\u{a0}', " "), *number.unwrap().0)
    };
    let annotations = document.get_page_annotations(pages[&page]).unwrap();
    annotations.into_iter().map(link).collect()
}

#[test]
fn puzzles_hints_and_answers_lead_to_each_other_on_the_pages_that_they_name() {
    let book = pdf("book --puzzles 14 --seed 3");
    assert_near(book.pages[0].size.width, 148.0 * MM, 0.01);
    let whole = book.text();
    assert!(!whole.contains("Name:") && !whole.contains("p. 0"));
    let chapters = ["Contents", "The rules", "The puzzles", "Hints", "Answers"];
    let bookmarks = book.bookmarks();
    let found = bookmarks
        .iter()
        .filter(|name| chapters.contains(&name.as_str()));
    assert_eq!(Vec::from_iter(found), chapters);

    for (words, page) in links(&book, 2)
        .iter()
        .filter(|(words, _)| !words.contains('★'))
    {
        assert_has(&book.pages[*page as usize - 1].text(), &[words]);
        assert_has(&book.pages[1].text(), &[&format!("{words} {page}")]);
    }
    // Every entry has two links, so each chapter has them in the order of the puzzles.
    let mut entries = Vec::new();
    for page in 3..=book.pages.len() as u32 {
        let pairs = links(&book, page);
        for (words, target) in &pairs {
            assert!(words.ends_with(&format!(" p. {target}")), "{words}");
        }
        entries.extend(pairs.chunks(2).map(|pair| (page, [pair[0].1, pair[1].1])));
    }
    assert_eq!(entries.len(), 3 * 14);
    for index in 0..14 {
        let [puzzle, hint, answer] = [0, 14, 28].map(|first| entries[first + index]);
        assert_eq!(
            [puzzle.1, hint.1, answer.1],
            [[hint.0, answer.0], [puzzle.0, answer.0], [puzzle.0, hint.0]]
        );
    }
    let html = text("book --puzzles 2 --seed 3 --format html");
    assert_has(
        &html,
        &[
            "id=\"answer-2\"",
            "href=\"#answer-2\"",
            "href=\"#puzzle-2\"",
        ],
    );
}

#[test]
fn no_page_is_half_empty() {
    for options in [
        "--puzzles 1",
        "--puzzles 7 --lang de",
        "--puzzles 23 --games flip,mystery --lang fr",
        "--puzzles 9 --games ruler --paper letter --lang es",
    ] {
        for page in &pdf(&format!("book {options} --seed 4")).pages[1..] {
            let height = page.size.height;
            let above_foot = page
                .words
                .iter()
                .filter(|word| word.start.y > 0.07 * height);
            let lowest = above_foot.map(|word| word.start.y).fold(height, f64::min);
            assert!(lowest < 0.45 * height, "{options}: {}", page.text());
        }
    }
}

#[test]
fn a_folded_booklet_reads_as_the_book_does() {
    let options = "book --puzzles 9 --games turtles,flip --seed 5";
    for (paper, sheet, page) in [("a4", 297.0, "148.5x210mm"), ("letter", 279.4, "5.5x8.5in")] {
        let sides = pdf(&format!("{options} --booklet --paper {paper}"));
        assert_eq!(
            sides.entry("Root/ViewerPreferences/Duplex").unwrap(),
            "DuplexFlipShortEdge"
        );
        assert_near(sides.pages[0].size.width, sheet * MM, 0.01);
        let half = |side: &Page, right: usize| {
            let width = side.size.width / 2.0;
            let area =
                Rect::from_origin_size((right as f64 * width, 0.0), (width, side.size.height));
            joined(side.words_in(area).map(|word| &word.text), " ")
        };
        // Leafing to the middle shows each front's right half and then its back's left half.
        let sides = Vec::from_iter(sides.pages.iter().enumerate());
        let inwards = sides.iter().map(|&(index, side)| half(side, 1 - index % 2));
        let outwards = sides
            .iter()
            .rev()
            .map(|&(index, side)| half(side, index % 2));
        let read = Vec::from_iter(inwards.chain(outwards));

        let book = pdf(&format!("{options} --paper {page}")).pages;
        assert_eq!(read.len(), book.len().next_multiple_of(4));
        assert_eq!(
            read[..book.len()],
            Vec::from_iter(book.iter().map(Page::text))
        );
    }
}

#[test]
fn a_book_that_cannot_be_made_is_refused() {
    let desk = Desk::new();
    desk.refuses("book --games flipflop", &["every move wins or none does"]);
    desk.refuses("book --games chess", &["turtles", "mystery"]);
    desk.refuses("book --puzzles 201", &["limit of 200 puzzles"]);
    desk.refuses(
        "book --booklet --paper 100x150mm",
        &["too small to fold", "--paper a4"],
    );
}
