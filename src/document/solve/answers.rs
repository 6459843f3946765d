//! The answer sheet, and the referee's report on a played game.

use serde_json::{Value as Json, json};

use super::Problem;
use crate::base::error::Result;
use crate::base::limits;
use crate::base::setting::Setting;
use crate::base::wording::listed;
use crate::document::merged;
use crate::document::prose::{self, Prose};
use crate::document::studio::Studio;
use crate::input::lists;
use crate::job::values::Format;
use crate::puzzle::flipflop::referee::referee;
use crate::puzzle::flipflop::{BestPlay, Game, Player, Solution};
use crate::puzzle::row::{COLOURS, Row};
use crate::run::Run;

/// On paper, a longer list is shortened, and a longer number gives way to its count of digits.
const LONGEST_LIST: usize = 48;
const LONGEST_NUMBER: usize = 400;
/// Problem 1019 asks about these two rows.
const CARDS_IN_1019: [usize; 2] = [6, 12];

pub fn make(problem: &Problem, studio: &Studio, run: &mut Run) -> Result<()> {
    let options = problem.options;
    let target = problem.target(
        run,
        studio,
        "solve",
        &[&prose::FORMATS[..], &[Format::Json]].concat(),
    )?;
    let on_paper = target.format != Format::Json;
    let posed = |problem: &Problem, run: &Run| {
        if options.question_only {
            problem.view()
        } else {
            problem.view_with(solution(
                problem,
                problem.best_play(run).ok().as_ref(),
                on_paper,
            ))
        }
    };

    let (template, view) = if let Some(moves) = &options.moves {
        let moves = lists::card_numbers(moves).map_err(|error| error.about(Setting::Moves))?;
        let best = problem.best_play(run).map_err(|error| {
            problem.too_large(
                error,
                "a game is refereed against best play, so use fewer cards",
            )
        })?;
        (
            "solve/referee.md",
            problem.view_with(merged(
                solution(problem, Some(&best), on_paper),
                json!({ "played": report(problem, &best, &moves) }),
            )),
        )
    } else if options.problem.is_some() {
        let [small, large] = CARDS_IN_1019.map(|cards| {
            let game = Game {
                start: Row::all_set(cards),
                ..problem.game.clone()
            };
            posed(
                &Problem {
                    game,
                    players: problem.players.clone(),
                    title: problem.title.clone(),
                    options,
                },
                run,
            )
        });
        (
            "solve/problem-1019.md",
            merged(small, json!({ "large": large })),
        )
    } else {
        ("solve/answers.md", posed(problem, run))
    };
    if on_paper {
        let view = merged(
            view,
            json!({ "question_only": options.question_only, "drawable": problem.game.start.len() <= limits::DRAWN_CARDS.most }),
        );
        return Prose::new(studio, template, problem.title.clone()).write(view, &target, run);
    }
    run.output.files.extend(target.json(&view));
    Ok(())
}

fn scores(problem: &Problem, moves: usize) -> Json {
    let [first, second] = problem.game.winner().scores(problem.options.points, moves);
    json!({ "first": first, "second": second })
}

pub fn solution(problem: &Problem, best: Option<&BestPlay>, on_paper: bool) -> Json {
    let game = &problem.game;
    let solved = Solution::new(game, best);
    let best_game = best.map(|best| best.first_game(best.start()));
    let mut reasons = serde_json::Map::new();
    let past = [
        (
            &["moves", "scores", "optimal_games", "best_game"][..],
            limits::BEST_PLAY_LEADERS,
            best.is_none(),
        ),
        (
            &["all_games", "longest_game"],
            limits::ALL_GAMES_LEADERS,
            solved.all_games.is_none(),
        ),
    ];
    for (fields, limit, _) in past.into_iter().filter(|(.., is_null)| *is_null) {
        let reason = limit
            .check(game.leaders())
            .err()
            .map_or("best play is too long to count".into(), |error| {
                error.message().to_owned()
            });
        reasons.extend(
            fields
                .iter()
                .map(|field| ((*field).to_owned(), reason.clone().into())),
        );
    }
    let figures = json!({
        "winner": solved.winner, "moves": solved.moves, "scores": solved.moves.map(|moves| scores(problem, moves)),
        "optimal_games": solved.optimal_games, "all_games": solved.all_games, "shortest_game": solved.shortest_game,
        "longest_game": solved.longest_game, "winning_starts": solved.winning_starts, "odd_leaders": solved.odd_leaders,
        "best_game": best_game, "null_reasons": reasons,
    });
    if !on_paper {
        return figures;
    }

    let mut row = game.start.clone();
    let steps = best_game
        .iter()
        .flatten()
        .enumerate()
        .map(|(index, &card)| {
            row.turn(card, game.width);
            json!({ "player": Player::after(index), "card": card, "row": row.spell(COLOURS) })
        });
    let outscored = solved
        .moves
        .map(|moves| solved.winner.scores(problem.options.points, moves));
    let key_cards = game.key_cards();
    merged(
        figures,
        json!({
            "loser": solved.winner.other(), "steps": steps.collect::<Vec<_>>(),
            "loser_outscores": outscored.is_some_and(|scores| scores[solved.winner.other() as usize] > scores[solved.winner as usize]),
            "odd_leader_list": shortened(&solved.odd_leaders), "key_card_list": shortened(&key_cards), "key_cards": key_cards.len(),
            "blue_key_cards": game.blue_key_cards(), "starts": (game.leaders() < 64).then(|| (1u64 << game.leaders()).to_string()),
            "limits": { "best_play": limits::BEST_PLAY_LEADERS.most, "all_games": limits::ALL_GAMES_LEADERS.most, "digits": LONGEST_NUMBER },
        }),
    )
}

fn shortened(cards: &[usize]) -> String {
    match cards {
        [.., last] if cards.len() > LONGEST_LIST => format!("{}, …, {last}", listed(&cards[..8])),
        _ => listed(cards),
    }
}

fn report(problem: &Problem, best: &BestPlay, moves: &[usize]) -> Json {
    let report = referee(best, moves);
    let length = report.played + report.moves_left;
    json!({
        "moves": report.rulings, "legal_moves": report.played, "finished": report.moves_left == 0, "moves_left": report.moves_left,
        "scores": scores(problem, length),
    })
}
