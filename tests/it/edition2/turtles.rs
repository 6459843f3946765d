//! The parts of the questions on turtles, solved again by playing the game out.

use std::cell::RefCell;
use std::collections::HashMap;

use serde_json::Value;

use super::word;
use crate::support::turning::{Player, blue_cards, with_turned};
use crate::support::*;

thread_local! {
    /// By the length of the row. They remember what they have played.
    static PLAYERS: RefCell<HashMap<usize, Player>> = RefCell::default();
}

fn with_player<T>(row: &str, play: impl FnOnce(&mut Player) -> T) -> T {
    PLAYERS.with_borrow_mut(|players| {
        let new = || Player::new("--game turtles", row.len(), false);
        play(players.entry(row.len()).or_insert_with(new))
    })
}

/// Cards from the left as numbers from the right, or the other way round.
fn mirrored(row: &str, cards: &[usize]) -> Vec<usize> {
    cards.iter().map(|card| row.len() + 1 - card).collect()
}

fn is_safe(row: &str) -> bool {
    !with_player(row, |player| player.outcome(row).is_won)
}

fn winning_numbers(row: &str) -> Vec<Vec<usize>> {
    let wins = with_player(row, |player| player.winning_moves(row));
    wins.iter().map(|cards| mirrored(row, cards)).collect()
}

/// Each binary card's key, with how many blue numbers it shows.
fn counts(row: &str) -> Vec<(usize, usize)> {
    let numbers = mirrored(row, &blue_cards(row));
    let keys = [1, 2, 4, 8].into_iter().filter(|&key| key <= row.len());
    let count = |key| {
        numbers
            .iter()
            .filter(|&number| number / key % 2 == 1)
            .count()
    };
    keys.map(|key| (key, count(key))).collect()
}

fn odd_keys(row: &str) -> Vec<usize> {
    let odd = counts(row).into_iter().filter(|(_, count)| count % 2 == 1);
    odd.map(|(key, _)| key).collect()
}

fn yes_if(is_so: bool) -> String {
    if is_so { "yes" } else { "no" }.into()
}

/// A part whose answer is an argument is empty.
pub fn answers(kind: &str, given: &Value) -> Vec<String> {
    let row = given["row"].as_str().unwrap_or_default();
    let boxes = || joined(counts(row).iter().map(|(_, count)| count), ", ");
    let rows_after = || {
        let moves: Vec<Vec<usize>> = match kind {
            "why" => vec![list(&given["turn"])],
            _ => list(&given["moves"]),
        };
        let mut rows = vec![row.to_owned()];
        for numbers in moves {
            let (last, cards) = (&rows[rows.len() - 1], mirrored(row, &numbers));
            assert!(with_player(row, |player| player.moves(last)).contains(&cards));
            rows.push(with_turned(last, &cards));
        }
        rows.split_off(1)
    };
    match kind {
        "moves" => vec![rows_after().join(", ")],
        "choices" => {
            let moves = with_player(row, |player| player.moves(row));
            let first = moves.iter().filter(|cards| cards[0] == moves[0][0]);
            vec![first.count().to_string(), moves.len().to_string()]
        }
        "follow" => {
            let (before, after) = (word(&given["before"]), word(&given["after"]));
            let moves = with_player(before, |player| player.moves(before));
            let follows = moves
                .iter()
                .any(|cards| with_turned(before, cards) == after);
            vec![yes_if(follows), String::new()]
        }
        "safe" => vec![boxes(), yes_if(is_safe(row))],
        "missing" => {
            let red = (1..=row.len()).filter(|card| !blue_cards(row).contains(card));
            let mending = Vec::from_iter(red.filter(|&card| is_safe(&with_turned(row, &[card]))));
            vec![
                boxes(),
                format!("card {}", joined(mirrored(row, &mending), " or ")),
            ]
        }
        "win" => match &winning_numbers(row)[..] {
            [only] if only.len() == 1 => vec![boxes(), format!("card {} alone", only[0])],
            [only] => vec![boxes(), format!("cards {}", joined(only, " and "))],
            _ => panic!("{row} has not just one winning move"),
        },
        "why" => {
            assert!(is_safe(row));
            vec![joined(odd_keys(&rows_after()[0]), ", "), String::new()]
        }
        "sum" => {
            let numbers = mirrored(row, &blue_cards(row));
            let wins = winning_numbers(row).into_iter();
            vec![
                joined(numbers.iter().map(|number| format!("{number:04b}")), ", "),
                odd_keys(row).iter().sum::<usize>().to_string(),
                joined(wins.map(|numbers| joined(numbers, " & ")), ", "),
            ]
        }
        _ => other_values(given),
    }
}

fn other_values(given: &Value) -> Vec<String> {
    let distances: Vec<usize> = list(&given["distances"]);
    let shown: Vec<Option<usize>> = list(&given["values"]);
    let (mut values, mut first_reached) = (Vec::new(), None);
    for (place, shown) in shown.iter().rev().enumerate() {
        let places = distances
            .iter()
            .filter_map(|&distance| place.checked_sub(distance));
        let reached = std::collections::BTreeSet::from_iter(places.map(|place| values[place]));
        values.push((0..).find(|value| !reached.contains(value)).unwrap());
        match shown {
            Some(value) => assert_eq!(*value, values[place]),
            None => _ = first_reached.get_or_insert(reached),
        }
    }
    vec![
        joined(first_reached.unwrap(), ", "),
        joined(&values[values.len() - 3..], ", "),
    ]
}
