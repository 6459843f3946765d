//! The flip game, against a published game and a search of all games.

use flipdeck::flip::{Game, LastCard, Strategy};
use proptest::prelude::{TestCaseError, prop_assert, prop_assert_eq, proptest};

use crate::support::*;

#[test]
fn the_published_game_prints_exactly() {
    let moves = project_text("tests/data/trace-20.moves");
    assert_eq!(
        text(&format!("trace --moves {}", moves.trim())),
        project_text("tests/data/trace-20.txt")
    );
}

fn compare_with_the_search(start: String, seed: String, never: bool) -> Result<(), TestCaseError> {
    let rules = brute::Rules {
        spare: never.into(),
        ..brute::FLIP
    };
    let solved = rules.solve(&start);
    for (strategy, length) in [
        ("shortest", Some(solved.shortest)),
        ("longest", Some(solved.longest)),
        ("random", None),
    ] {
        let rule = if never { "never" } else { "alone" };
        let trace = json(&format!(
            "trace --start {start} --strategy {strategy} --seed {seed} --last-card {rule}"
        ));
        let steps = trace["steps"].as_array().unwrap();
        let cards: Vec<usize> = steps
            .iter()
            .map(|step| step["card"].as_u64().unwrap() as usize)
            .collect();
        prop_assert!(rules.is_whole_game(&start, &cards));
        prop_assert_eq!(length.unwrap_or(cards.len()), cards.len());
        prop_assert_eq!(
            (&trace["shortest_game"], &trace["longest_game"]),
            (&solved.shortest.into(), &solved.longest.into())
        );
        let mut before = u32::from_str_radix(&start, 2).unwrap();
        for (step, row) in steps.iter().zip(rules.replay(&start, &cards)) {
            let value = u32::from_str_radix(&row, 2).unwrap();
            prop_assert_eq!(
                [&step["row"], &step["value"], &step["drop"]],
                [&row, &value.to_string(), &(before - value).to_string()]
            );
            before = value;
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn traces_agree_with_the_search(start in "[01]{1,9}", seed in "[a-z]{1,4}", never: bool) {
        compare_with_the_search(start, seed, never)?;
    }
}

#[test]
fn extremes_follow_the_formulas() {
    for cards in [1usize, 2, 7, 20, 101] {
        let rules = [
            (
                LastCard::Alone,
                cards.div_ceil(2),
                cards * (cards + 1) / 2,
                0,
            ),
            (
                LastCard::Never,
                cards / 2,
                cards * (cards - 1) / 2,
                cards % 2,
            ),
        ];
        for (rule, shortest, longest, end) in rules {
            for (strategy, moves) in [(Strategy::Shortest, shortest), (Strategy::Longest, longest)]
            {
                let mut game = Game::new(&"1".repeat(cards), rule).unwrap();
                game.finish(strategy, "");
                assert_eq!((game.moves().len(), game.value()), (moves, end.to_string()));
            }
        }
    }
}

#[test]
fn a_thousand_cards_have_exact_values() {
    let trace = json("trace --cards 1000 --strategy shortest");
    assert_eq!(
        trace["steps"][0]["value"],
        (num_bigint::BigUint::from(2u8).pow(998) - 1u8).to_string()
    );
    assert_eq!(trace["steps"][499]["value"], "0");
}

#[test]
fn a_seed_means_the_same_game_in_every_release() {
    let trace = json("trace --cards 10 --seed demo");
    assert_eq!(
        joined(
            trace["steps"]
                .as_array()
                .unwrap()
                .iter()
                .map(|step| &step["card"]),
            " "
        ),
        "7 3 1 5 10 9 10"
    );
}

#[test]
fn random_games_approach_the_exact_mean() {
    let runs = json("trace --cards 8 --runs 100000 --seed 1");
    assert_near(runs["mean"].as_f64().unwrap(), 11.3642578125, 0.05);
    assert_eq!([&runs["shortest_game"], &runs["longest_game"]], [4, 36]);
    assert_has(
        &pdf("trace --cards 8 --runs 500").text(),
        &["shortest 4", "longest 36", "mean 11."],
    );
}

#[test]
fn markdown_is_a_table_and_then_the_reason() {
    let markdown = text("trace --start 101 --moves 1,2 --format md");
    assert_has(
        &markdown,
        &[
            "| 1 | 1 | `011` | `10` → `01` | 3 | 2 | = 2² − 2¹ |",
            "| 2 | 2 | `000` | `11` → `00` | 0 | 3 | = 2¹ + 2⁰ |",
            "## Why the game must end",
        ],
    );
    assert_eq!(
        text("trace --start 101 --moves 1,2 --format csv"),
        "move,card,row,value,drop\n0,,101,5,\n1,1,011,3,2\n2,2,000,0,3\n"
    );
}

#[test]
fn a_drawn_trace_runs_over_pages_and_a_wide_one_is_refused() {
    let pdf = pdf("trace --cards 12 --strategy longest");
    assert!(pdf.pages.len() >= 3);
    assert_has(
        &pdf.text(),
        &["over after 78 moves", "The fall of the value", "4096"],
    );
    assert_eq!(
        made("trace --cards 23 --strategy longest -o long.svg").len(),
        2
    );
    let desk = Desk::new();
    desk.refuses(
        "trace --cards 50 -o wide.pdf",
        &[
            "50 cards is too wide",
            "use one of svg, png, html, md, txt, csv, xlsx, json",
        ],
    );
    desk.refuses(
        "trace --cards 200 -o wide.svg",
        &["limit is 64", "use one of md, txt, csv, xlsx, json"],
    );
}

#[test]
fn an_illegal_move_is_named_with_its_place_and_the_row() {
    let desk = Desk::new();
    desk.refuses(
        "trace --cards 4 --moves 1,2 -o t.svg",
        &["--moves", "move 2 (card 2)", "row 0011", "face up", "3, 4"],
    );
    desk.refuses(
        "trace --cards 4 --moves 4 --last-card never",
        &["move 1 (card 4)", "last card"],
    );
    desk.refuses("trace --cards 4 --moves 9", &["numbered 1 to 4"]);
    desk.refuses("trace --moves 1,x", &["\"x\" (move 2)"]);
}
