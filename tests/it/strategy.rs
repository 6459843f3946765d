//! The games with a strategy, against the published values and a brute force.

use serde_json::{Value, json};

use crate::support::turning::{GAMES, Player, all_rows, blue_cards, with_turned};
use crate::support::*;

fn values_from_right(game: &str, cards: usize) -> Vec<u32> {
    let mut values = list(&json(&format!("solve {game} --cards {cards} --limit 0"))["nim_values"]);
    values.reverse();
    values
}

fn nim_sum(values: &[u32], cards: &[usize]) -> u32 {
    cards.iter().fold(0, |sum, card| sum ^ values[card - 1])
}

#[test]
fn the_values_and_the_lost_starts_are_the_published_ones() {
    assert_eq!(
        values_from_right("--game turtles", 1000),
        Vec::from_iter(1..=1000)
    );
    assert_eq!(
        values_from_right("--game twins", 1000),
        Vec::from_iter(0..1000)
    );
    let odious = (1u32..).filter(|number| number.count_ones() % 2 == 1);
    assert_eq!(
        values_from_right("--game mock-turtles", 1000),
        Vec::from_iter(odious.take(1000))
    );
    let marks = (1u32..=1000).map(|place| 1 << place.trailing_zeros());
    assert_eq!(
        values_from_right("--game ruler", 1000),
        Vec::from_iter(marks)
    );
    assert_eq!(
        values_from_right("--up-to 5", 18),
        [
            1, 2, 4, 8, 16, 31, 32, 64, 103, 128, 171, 213, 256, 301, 342, 439, 475, 494
        ]
    );
    assert_eq!(json("solve --up-to 7 --cards 24")["losing_starts"], "4096");
    assert_eq!(
        json("solve --game turtles --cards 7")["losing_starts"],
        "16"
    );
    assert_eq!(json("solve --up-to 2"), json("solve --game turtles"));
}

#[test]
fn every_row_is_won_or_lost_as_brute_force_finds() {
    for game in GAMES {
        for flag in ["", "--misere"] {
            let mut player = Player::new(game, 6, !flag.is_empty());
            let table = json(&format!("solve {game} {flag} --view table"));
            let values: Vec<u32> = list(&table["nim_values"]);
            let mut lost = 0;
            for (row, entry) in all_rows(6).zip(table["positions"].as_array().unwrap()) {
                let (outcome, sum) = (player.outcome(&row), nim_sum(&values, &blue_cards(&row)));
                let expected = json!({
                    "position": row,
                    "value": entry["value"],
                    "result": if outcome.is_won { "won" } else { "lost" },
                    "moves": outcome.moves,
                    "best_moves": player.best_moves(&row),
                    "nim_sum": sum,
                });
                assert_eq!(*entry, expected, "{game} {flag}");
                assert!(
                    !flag.is_empty() || outcome.is_won == (sum != 0),
                    "{game} {row}"
                );
                lost += usize::from(!outcome.is_won);
            }
            assert_eq!(table["losing_starts"], lost.to_string(), "{game} {flag}");
            assert_eq!(
                table["winning_starts"],
                (64 - lost).to_string(),
                "{game} {flag}"
            );
        }
    }
}

#[test]
fn the_winning_moves_are_all_that_brute_force_finds_in_order() {
    for game in GAMES {
        for flag in ["", "--misere"] {
            let mut player = Player::new(game, 7, !flag.is_empty());
            for row in all_rows(7).step_by(21) {
                let solved = json(&format!("solve {game} {flag} --start {row}"));
                let winner = ["second", "first"][usize::from(player.outcome(&row).is_won)];
                assert_eq!(
                    [&solved["winner"], &solved["winning_moves"]],
                    [&json!(winner), &json!(player.winning_moves(&row))],
                    "{game} {flag} {row}"
                );
            }
        }
    }
}

#[test]
fn on_a_long_row_each_listed_move_is_legal_and_leaves_0() {
    let row = "BRBBRRB".repeat(142);
    for (game, most) in [("--game mock-turtles", 3), ("--game turtles", 2)] {
        let solved = json(&format!("solve {game} --start {row} --limit 50"));
        let (values, moves): (Vec<u32>, Vec<Vec<usize>>) =
            (list(&solved["nim_values"]), list(&solved["winning_moves"]));
        assert_eq!(
            (moves.len(), &solved["all_winning_moves_listed"]),
            (50, &json!(false))
        );
        assert!(moves.is_sorted_by(|one, next| one < next));
        for cards in moves {
            assert!(cards.len() <= most && blue_cards(&row).contains(&cards[0]));
            assert_eq!(nim_sum(&values, &blue_cards(&with_turned(&row, &cards))), 0);
        }
        assert_has(
            solved["null_reasons"]["moves"].as_str().unwrap(),
            &["limit of 16 cards"],
        );
    }
}

#[test]
fn flip_flop_is_the_pattern_xxx() {
    for start in ["BBBBBB", "BRBBRBBBR", "RBBRBRRBBB"] {
        let own = json(&format!("solve --start {start}"));
        let general = json(&format!("solve --start {start} --turn xxx"));
        for field in [
            "winner",
            "nim_values",
            "nim_sum",
            "winning_moves",
            "moves",
            "optimal_games",
            "all_games",
            "shortest_game",
            "longest_game",
        ] {
            assert_eq!(own[field], general[field], "{field} of {start}");
        }
    }
    assert_eq!(json("solve")["losing_starts"], "8");
}

#[test]
fn the_games_and_the_graph_are_those_of_brute_force() {
    for game in GAMES {
        let mut player = Player::new(game, 4, false);
        for (paths, is_best) in [("optimal", true), ("all", false)] {
            let line = format!("solve {game} --start BRBB --paths {paths}");
            let expected = player.games("BRBB", is_best);
            let listed = json(&format!("{line} --view games --limit 9999"));
            let games = listed["games"].as_array().unwrap().iter();
            let found = Vec::from_iter(games.map(|game| &game["moves"]));
            assert_eq!(json!(found), json!(expected), "{line}");
            assert_eq!(listed["total"], expected.len().to_string(), "{line}");

            let mut edges = std::collections::BTreeSet::new();
            for moves in expected {
                moves.iter().fold("BRBB".to_owned(), |row, cards| {
                    let next = with_turned(&row, cards);
                    edges.insert(format!("{row} -> {next} "));
                    next
                });
            }
            let dot = text(&format!("{line} --view graph"));
            assert_eq!(dot.matches(" -> ").count(), edges.len(), "{line}");
            assert!(edges.iter().all(|edge| dot.contains(edge)), "{line}");
        }
    }
    assert_has(
        &pdf("solve --game turtles --view graph").text(),
        &["Rows: 19", "1+6"],
    );
    assert_has(
        &pdf("solve --game ruler --view cards").text(),
        &["Ruler", "without a gap"],
    );
}

#[test]
fn the_referee_sees_a_win_thrown_away() {
    let line = "solve --game turtles --start BBBBBB --moves 1+6,1,2,3+6,4+5,6";
    let played = &json(line)["played"];
    let verdicts = played["moves"].as_array().unwrap().iter();
    let verdicts = Vec::from_iter(verdicts.map(|ruling| &ruling["verdict"]));
    assert_eq!(
        json!(verdicts),
        json!(["best", "illegal", "slower", "best", "best", "best"])
    );
    assert_eq!(
        (&played["finished"], &played["winner"]),
        (&json!(true), &json!("first"))
    );
    assert_has(
        &text("solve --game ruler --moves 1-3"),
        &["1-3 RRRBBB gives the win away 1-6", "Bob wins"],
    );
}

#[test]
fn the_sheet_teaches_the_method_on_its_own_row() {
    assert_has(
        &text("solve --game mock-turtles --start BRBBRB --players Ada,Ben"),
        &[
            "value: 11 8 7 4 2 1",
            "1 0 1 1 = 11 (Card 1) 0 1 1 1 = 7 (Card 3)",
            "1 0 0 1 = 9 (Nim sum)",
            "so Ada wins",
            "9 ⊕ 11 = 2",
            "Why this wins",
        ],
    );
    let lost = text("solve --game turtles --cards 7");
    assert_has(
        &lost,
        &[
            "Winning moves: none",
            "Say that Alice plays 1",
            "16 of 128",
            "2⁴ starts",
        ],
    );
    let misere = text("solve --game turtles --cards 9 --misere");
    assert_has(
        &misere,
        &["(by computer search)", "rests on a computer search"],
    );
    assert!(!misere.contains("Nim sum"));
    assert_has(&text("solve --game ruler --cards 1000"), &["2⁹⁹⁰ of 2¹⁰⁰⁰"]);
    for game in GAMES {
        for start in ["RRRR", "RRRB", "BRRR"] {
            for flag in ["", "--misere"] {
                assert_has(
                    &text(&format!("solve {game} --start {start} {flag}")),
                    &["Winner:"],
                );
            }
        }
    }
}

#[test]
fn the_worked_move_is_the_proofs_and_every_other_is_derived() {
    assert_has(
        &text("solve --game ruler --start RBRBBRBB"),
        &[
            "in the column for 4, and card 5 has a 1 there too",
            "Cards 6 and 7 are worth 1 ⊕ 2 = 3",
            "2 7 ⊕ 1 = 6 2-6 4 7 ⊕ 1 = 6 4-8 5 7 ⊕ 4 = 3 5-7 7 7 ⊕ 2 = 5 – 8 7 ⊕ 1 = 6 –",
        ],
    );
    assert_has(
        &text("solve --game ruler --cards 1000"),
        &["cards 490-512 add up to 28", "A computer did that"],
    );
    let values_alone = text("solve --game turtles --cards 3 --ask values --solution-only");
    assert!(values_alone.contains("3, 2, 1") && !values_alone.contains("wins"));
    assert_has(
        &text("solve --game turtles --start BRBB --moves 2,1+3+4"),
        &["illegal: card 2 is red", "illegal: against the rule"],
    );
}

#[test]
fn a_problem_alone_has_no_answer_in_any_format() {
    let line = "solve --game turtles --question-only";
    assert_eq!(json(line)["winning_moves"], Value::Null);
    for printed in [text(line), pdf(line).text()] {
        assert!(
            printed.contains("Who wins?") && !printed.contains("value"),
            "{printed}"
        );
    }
}

#[test]
fn what_cannot_be_played_or_worked_out_is_refused() {
    let desk = Desk::new();
    for (line, words) in [
        ("--game turtles --up-to 3", &["--up-to", "--game"][..]),
        ("--turn .xx", &["not a pattern", "an x at each end"]),
        ("--turn x.......x", &["no move fits", "more cards"]),
        ("--game twins --cards 1001", &["limit of 1000 cards"]),
        ("--up-to 30 --cards 30", &["nim value", "at most 18 cards"]),
        (
            "--game ruler --misere --ask values",
            &["leave --misere out"],
        ),
        ("--ask values", &["no question", "another --game"]),
        (
            "--cards 2009 --bare --format svg",
            &["1000 cards in a bare figure"],
        ),
        (
            "--game turtles --cards 17 --misere",
            &["--cards 16", "leaving out --misere"],
        ),
        (
            "--up-to 7 --cards 16 --view table --format csv",
            &["moves in a search", "--cards 13"],
        ),
        (
            "--game ruler --cards 9 --view table",
            &["--cards 8", "--format csv"],
        ),
        ("--game turtles --moves 1+7", &["move 1", "1 to 6", "1+3"]),
        ("--game turtles --moves 2+2", &["once"]),
    ] {
        desk.refuses(&format!("solve {line}"), words);
    }
    assert_has(
        &desk.ok("solve --game ruler --flip 2").err,
        &["--flip has no effect"],
    );
}
