//! Flip-flop, against published figures and a plain minimax.

use std::collections::HashMap;

use flipdeck::flipflop::Game;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn reference_games_agree_field_by_field() {
    for line in project_text("tests/data/flipflop.jsonl").lines() {
        let expected: Value = serde_json::from_str(line).unwrap();
        let misere = if expected["misere"] == true {
            "--misere"
        } else {
            ""
        };
        let found = json(&format!(
            "solve --start {} --flip {} {misere}",
            expected["start"].as_str().unwrap(),
            expected["flip"]
        ));
        expected
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(field, value)| assert_eq!(&found[field], value, "{field} of {line}"));
    }
}

fn compare_with_minimax(leaders: String, width: usize, misere: bool) -> Result<(), TestCaseError> {
    let rules = brute::Rules {
        width,
        spare: width - 1,
        misere,
    };
    let tail = "B".repeat(width - 1);
    let table = json(&format!(
        "solve --view table --start {leaders}{tail} --flip {width} {}",
        if misere { "--misere" } else { "" }
    ));
    let mut known = HashMap::new();
    let mut won = 0;
    for entry in table["positions"].as_array().unwrap() {
        let solved = rules.search(
            &format!("{}{tail}", entry["position"].as_str().unwrap()),
            &mut known,
        );
        won += usize::from(solved.mover_wins);
        let expected = json!([
            if solved.mover_wins { "won" } else { "lost" },
            solved.moves,
            solved.best
        ]);
        prop_assert_eq!(
            json!([entry["result"], entry["moves"], entry["best_moves"]]),
            expected
        );
    }
    let start = rules.search(&format!("{leaders}{tail}"), &mut known);
    prop_assert_eq!(start.odd_sets.len(), 1);
    let fields = [
        "winner",
        "winning_starts",
        "optimal_games",
        "shortest_game",
        "longest_game",
        "odd_leaders",
    ]
    .map(|field| &table[field]);
    let winner = if start.mover_wins { "first" } else { "second" };
    prop_assert_eq!(
        json!(fields),
        json!([
            winner,
            won.to_string(),
            start.best_games.to_string(),
            start.shortest,
            start.longest,
            start.odd_sets.first()
        ])
    );
    prop_assert!(
        start
            .games
            .is_none_or(|games| table["all_games"] == games.to_string())
    );
    Ok(())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_position_agrees_with_minimax(
        leaders in "[BR]{1,9}", width in 1usize..9, misere: bool
    ) {
        compare_with_minimax(leaders, width, misere)?;
    }
}

#[test]
fn longer_rows_match_the_reference_lengths() {
    for (cards, moves) in [(18, 28), (20, 30), (22, 29)] {
        let solution = Game::new(&"B".repeat(cards), 3).unwrap().solve();
        assert_eq!(
            (solution.moves, solution.all_games.is_some()),
            (Some(moves), cards <= 18)
        );
    }
}

#[test]
fn single_card_moves_can_come_in_any_order() {
    assert_eq!(
        Game::new(&"B".repeat(20), 1)
            .unwrap()
            .solve()
            .optimal_games
            .unwrap(),
        "2432902008176640000"
    );
    Desk::new().refuses(
        "solve --cards 20 --flip 1 --view graph",
        &["limit of 65536 positions"],
    );
}

#[test]
#[ignore = "solves 2^26 positions, which is slow in a debug build"]
fn the_longest_reference_rows_match() {
    for (cards, moves) in [(24, 40), (26, 44), (28, 43)] {
        let solved = Desk::new().json(&format!("solve --cards {cards}"));
        assert_eq!(solved["moves"], moves);
    }
}

#[test]
fn past_the_limits_the_invariant_answers_and_the_rest_is_null() {
    let imo = json("solve --cards 2009 --flip 50");
    assert_eq!(
        [
            &imo["winner"],
            &imo["shortest_game"],
            &imo["moves"],
            &imo["all_games"]
        ],
        [&json!("second"), &json!(40), &Value::Null, &Value::Null]
    );
    assert_has(
        imo["null_reasons"]["moves"].as_str().unwrap(),
        &["limit of 28 leaders"],
    );
    assert_eq!(json("solve --cards 100000")["shortest_game"], 33333);
    assert_has(
        &pdf("solve --cards 100000").text(),
        &["Winner: Alice", "1, 4, 7, 10, 13, 16, 19, 22, …, 99997"],
    );
}

#[test]
fn the_sheet_gives_answers_and_a_proof_for_its_own_parameters() {
    let twelve = text("solve --cards 12 --players Ada,Ben");
    assert_has(
        &twelve,
        &[
            "Winner: Ben",
            "Ada 16, Ben 4",
            "512 of 1024",
            "Best games: 146",
            "Ada loses the game and yet outscores Ben, by 16 to 4",
        ],
    );
    assert!(!text("solve").contains("outscores"));
    let other = text("solve --start BRBBRBBBB --flip 4 --misere --points 50");
    assert_has(
        &other,
        &[
            "next 3 cards",
            "cannot move wins",
            "50 − m",
            "cards 2, 6 the key cards",
            "4 apart",
            "from 1 at the start",
            "therefore odd",
            "that is Bob",
        ],
    );
    assert_has(
        &text("solve --problem 1019"),
        &[
            "2 (Bob) 6 8 4 (Cards: 1, 4, 7, 10)",
            "same answer in every game",
        ],
    );
}

#[test]
fn question_only_holds_no_solution() {
    for problem in ["", "--problem 1019"] {
        let sheet = text(&format!("solve --question-only {problem}"));
        assert_has(&sheet, &["Who wins?"]);
        assert!(!sheet.contains("answers") && !sheet.contains("key card"));
    }
    assert_eq!(json("solve --question-only").get("winner"), None);
}

#[test]
fn games_are_listed_whole_distinct_and_counted() {
    for (options, cards, count) in [("--cards 12", 12, 146), ("--paths all", 6, 74)] {
        let listing = json(&format!("solve --view games {options}"));
        let games: Vec<Vec<usize>> = listing["games"]
            .as_array()
            .unwrap()
            .iter()
            .map(|game| list(&game["moves"]))
            .collect();
        assert_eq!(
            (games.len(), &listing["total"]),
            (count, &json!(count.to_string()))
        );
        assert!(
            games.is_sorted_by(|a, b| a < b)
                && games
                    .iter()
                    .all(|game| brute::FLIPFLOP.is_whole_game(&"B".repeat(cards), game))
        );
    }
    assert_has(
        &text("solve --view games"),
        &["1: 2 1 3 2 3 4 [1 2 2 1]", "2: 2 1 3 4 2 3"],
    );
    let cut = json("solve --view games --cards 12 --paths all");
    assert_eq!(
        (
            cut["games"].as_array().unwrap().len(),
            cut["total"].as_str().unwrap().len()
        ),
        (1000, 77)
    );
    assert_has(
        &text("solve --view games --cards 12 --limit 3 --format md"),
        &["in all: 146", "the first 3"],
    );
}

#[test]
fn the_referee_marks_each_move() {
    let played = json("solve --moves 1,1,4")["played"].clone();
    let moves = played["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|step| json!([step["player"], step["verdict"], step["better"]]));
    assert_eq!(
        moves.collect::<Value>(),
        json!([
            ["first", "slower", [2]],
            ["second", "illegal", [4]],
            ["second", "best", []]
        ])
    );
    assert_eq!(
        json!([played["finished"], played["scores"]]),
        json!([true, { "first": 2, "second": 18 }])
    );
    assert_has(
        &text("solve --moves 1,1,4"),
        &[
            "slower: loses 4 moves sooner",
            "illegal",
            "Alice: 2, Bob: 18",
        ],
    );
}

#[test]
fn tables_go_to_their_limits() {
    assert_has(
        &text("solve --view table --format md"),
        &["| `BBBB` | lost | 6 | 2 |", "| `RRRB` | **won** | 1 | 4 |"],
    );
    assert_eq!(
        text("solve --view table --cards 18 --format csv")
            .lines()
            .count(),
        65537
    );
    let paper = pdf("solve --view table --cards 12");
    assert_eq!(
        paper
            .pages
            .iter()
            .flat_map(|page| &page.words)
            .filter(
                |word| word.text.len() == 10 && word.text.chars().all(|side| "BR".contains(side))
            )
            .count(),
        1024
    );
    assert!(paper.pages.len() <= 8, "{} pages", paper.pages.len());
    let desk = Desk::new();
    desk.refuses(
        "solve --view table --cards 13",
        &["limit of 10 leaders", "csv"],
    );
    desk.refuses(
        "solve --view table --cards 19 --format csv",
        &["limit of 16 leaders"],
    );
}

#[test]
fn both_games_have_two_sided_playing_cards_with_rules() {
    for (command, front, back) in [("trace", "face down", "face up"), ("solve", "blue", "red")] {
        let pdf = pdf(&format!("{command} --view cards --cards 5 --layout single"));
        assert_eq!(pdf.pages.len(), 12);
        assert_has(&pdf.pages[8].text(), &[front, "Card 5"]);
        assert_has(&pdf.pages[9].text(), &[back, "Card 5"]);
        assert_has(&pdf.pages[10].text(), &["Rules", "Lay cards 1 to 5"]);
    }
}
