//! A program written against release 9351449, using each public item of the three puzzles.
//! Types are spelled out, so that a changed signature stops it compiling.

use std::collections::HashSet;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use flipdeck::flip::{self, LastCard, Strategy};
use flipdeck::flipflop::{self, Player, Solution};
use flipdeck::mystery::{Card, CardSet, Revealed, Scheme};
use flipdeck::{Error, Result};
use serde::Serialize;

/// A clone, of a type that has the traits of plain data.
fn cloned<T>(value: &T) -> T
where
    T: Debug + Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
{
    value.clone()
}

fn assert_same<T: Eq + Debug>(left: &T, right: &T) {
    assert_eq!(left, right);
}

/// The variants have these names, in this order.
fn assert_variants<T>(variants: &[(T, &str)])
where
    T: Debug + Display + Copy + Ord + Hash + Serialize + Send + Sync,
{
    for &(variant, name) in variants {
        assert_eq!(variant.to_string(), name);
        assert_eq!(serde_json::to_value(variant).unwrap(), name);
        assert_eq!(format!("{variant:?}").to_lowercase(), name);
    }
    for pair in variants.windows(2) {
        assert!(pair[0].0 < pair[1].0, "{pair:?}");
    }
    let distinct: HashSet<T> = variants.iter().map(|pair| pair.0).collect();
    assert_eq!(distinct.len(), variants.len());
}

#[test]
fn enums_keep_their_variants() {
    assert_variants(&[
        (Scheme::Binary, "binary"),
        (Scheme::Fibonacci, "fibonacci"),
        (Scheme::Ternary, "ternary"),
        (Scheme::Lie, "lie"),
        (Scheme::Window, "window"),
    ]);
    assert_variants(&[(LastCard::Alone, "alone"), (LastCard::Never, "never")]);
    assert_variants(&[
        (Strategy::Random, "random"),
        (Strategy::Shortest, "shortest"),
        (Strategy::Longest, "longest"),
    ]);
    assert_variants(&[(Player::First, "first"), (Player::Second, "second")]);
}

#[test]
fn card_sets_have_their_cards() -> Result<()> {
    let set: CardSet = CardSet::new(Scheme::Ternary, 8_u32)?;
    let cards: Vec<Card> = cloned(&set).cards();
    assert_eq!(cards.len(), 2);
    assert_same(&cloned(&cards[0]), &set.cards()[0]);
    assert_ne!(cards[0], cards[1]);

    let card: Card = cloned(&cards[1]);
    let fields: (u32, Vec<u32>, Vec<u32>) = (card.key, card.numbers, card.marked);
    assert_eq!(fields, (3, vec![3, 4, 5, 6, 7, 8], vec![6, 7, 8]));

    assert_eq!(CardSet::new(Scheme::Binary, 1023)?.cards().len(), 10);
    let too_few: Error = CardSet::new(Scheme::Binary, 1).unwrap_err();
    assert!(too_few.is_bad_input());
    Ok(())
}

#[test]
fn card_sets_reveal_a_number_and_a_lie() -> Result<()> {
    let set = CardSet::new(Scheme::Lie, 15)?;
    let truth: Revealed = set.reveal(&[1_u8, 0, 0, 0, 1, 1, 0])?;
    let fib: Revealed = set.reveal(&[1, 0, 1, 0, 1, 1, 0])?;
    let fields: (u32, Option<usize>) = (fib.number, fib.lie);
    assert_eq!(fields, (1, Some(3)));
    assert_eq!((truth.number, truth.lie), (1, None));
    assert_same(&cloned(&truth), &truth);
    assert_ne!(truth, fib);

    let neighbours = CardSet::new(Scheme::Fibonacci, 7)?.reveal(&[1, 1, 0, 0]);
    assert!(neighbours.unwrap_err().is_bad_input());
    Ok(())
}

#[test]
fn a_flip_game_is_played_move_by_move() -> Result<()> {
    let mut game: flip::Game = flip::Game::new("1101", LastCard::Alone)?;
    let legal: Vec<usize> = game.legal_moves();
    assert_eq!(legal, [1, 2, 4]);
    assert_eq!(
        flip::Game::new("1101", LastCard::Never)?.legal_moves(),
        [1, 2]
    );

    let () = game.play(2_usize)?;
    assert!(game.play(2).unwrap_err().is_bad_input());
    let state: (String, String, &[usize]) = (game.row(), game.value(), game.moves());
    assert_eq!(state, ("1011".to_owned(), "11".to_owned(), &[2][..]));

    assert!(flip::Game::new("12", LastCard::Alone).is_err());
    Ok(())
}

#[test]
fn a_flip_game_is_finished_by_each_strategy() -> Result<()> {
    let start = flip::Game::new("111", LastCard::Alone)?;
    for (strategy, moves) in [
        (Strategy::Shortest, &[1, 3][..]),
        (Strategy::Longest, &[3, 2, 3, 1, 2, 3]),
        (Strategy::Random, &[2, 1, 2, 3]),
    ] {
        let mut game = cloned(&start);
        let () = game.finish(strategy, "1");
        assert_eq!(game.moves(), moves, "{strategy}");
        assert_eq!(game.row(), "000");
    }
    Ok(())
}

#[test]
fn flipflop_is_solved() -> Result<()> {
    let game: flipflop::Game = flipflop::Game::new("BBBBBB", 3_usize)?;
    let solution: Solution = game.solve();
    assert_same(&cloned(&solution), &game.solve());

    let misere: Solution = cloned(&game).misere().solve();
    assert_eq!(misere.winner, Player::First);
    assert_ne!(misere, solution);

    // No wildcard: `Player` may be matched in full.
    match solution.winner {
        Player::First => panic!("the second player wins with six cards"),
        Player::Second => {}
    }
    assert_eq!(solution.moves, Some(6_usize));
    assert_eq!(solution.optimal_games, Some("2".to_owned()));
    assert_eq!(solution.all_games, Some("74".to_owned()));
    assert_eq!(solution.shortest_game, 2_usize);
    assert_eq!(solution.longest_game, Some(14_usize));
    assert_same::<String>(&solution.winning_starts, &"8".to_owned());
    assert_same::<Vec<usize>>(&solution.odd_leaders, &vec![1, 4]);

    assert!(flipflop::Game::new("BB", 3).unwrap_err().is_bad_input());
    Ok(())
}

#[test]
fn flipflop_past_the_limits_has_only_some_figures() -> Result<()> {
    let solution = flipflop::Game::new(&"B".repeat(40), 3)?.solve();
    assert_eq!(
        (solution.winner, solution.shortest_game),
        (Player::First, 13)
    );
    assert_eq!((solution.moves, solution.longest_game), (None, None));
    assert_eq!((solution.optimal_games, solution.all_games), (None, None));
    Ok(())
}
