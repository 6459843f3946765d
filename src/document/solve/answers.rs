//! The answer sheet, and the referee's report on a played game.

use std::sync::Arc;

use super::problem::Problem;
use crate::base::error::Result;
use crate::base::limits::{self, Limit};
use crate::base::report::Reported;
use crate::base::setting::Setting;
use crate::base::wording::listed;
use crate::document::composer::Composer;
use crate::document::part::{Document, Part};
use crate::document::prose::Prose;
use crate::input::typed;
use crate::puzzle::flipflop::referee::referee;
use crate::puzzle::flipflop::{BestPlay, Player, Solution};
use crate::puzzle::row::{COLOURS, Row};
use crate::spec::choices::Format::{self, Html, Json, Markdown, Pdf, Png, Svg, Text};
use crate::view::answers::{
    AnswerSheetView, AnswersView, BestMove, FigureLimits, NullReasons, PlayedGame, SolutionFigures,
    SolutionReasons, SolvedProblem,
};

/// On paper, a longer list of cards is shortened to its first few and its last.
const LONGEST_LIST: usize = 48;
const SHORTENED_LIST: usize = 8;
/// On paper, a number with more digits gives way to their count.
const LONGEST_NUMBER: usize = 400;
/// The two rows that problem 1019 asks about.
const SMALL_ROW_OF_1019: usize = 6;
const LARGE_ROW_OF_1019: usize = 12;

pub struct Answers(pub Problem);

impl Answers {
    pub const FORMATS: [Format; 7] = [Text, Markdown, Html, Pdf, Svg, Png, Json];
}

impl Document for Answers {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let problem = &self.0;
        let settings = &problem.settings;
        let (mut played, mut large) = (None, None);
        let (template, solved) = if let Some(moves) = &settings.moves {
            let moves = typed::card_numbers(moves).map_err(|error| error.about(Setting::Moves))?;
            let hint = "a game is refereed against best play, so use fewer cards";
            let best = problem
                .best_play(composer)
                .map_err(|error| problem.too_large(error, hint))?;
            played = Some(refereed(problem, &best, &moves));
            ("solve/referee.md", solved(problem, Some(&best), format))
        } else if settings.problem.is_some() {
            let on_row = |cards| {
                let mut problem = problem.clone();
                problem.game.start = Row::all_set(cards);
                as_asked(&problem, composer, format)
            };
            large = Some(on_row(LARGE_ROW_OF_1019));
            ("solve/problem-1019.md", on_row(SMALL_ROW_OF_1019))
        } else {
            ("solve/answers.md", as_asked(problem, composer, format))
        };

        let answers = AnswersView {
            solved,
            played,
            large,
        };
        if format == Json {
            return Part::json(&answers).map(Reported::plain);
        }
        let view = AnswerSheetView {
            answers,
            question_only: settings.question_only,
            drawable: problem.game.start.len() <= limits::DRAWN_CARDS.most,
        };
        Prose::new(composer, template, &problem.title)
            .set(view, format)
            .map(Reported::plain)
    }
}

/// With its solution, unless only the question was asked for.
fn as_asked(problem: &Problem, composer: &Composer, format: Format) -> SolvedProblem {
    if problem.settings.question_only {
        return SolvedProblem {
            problem: problem.view(),
            figures: None,
            reasons: None,
        };
    }
    // Past the limit of best play, the invariant still gives most answers.
    solved(problem, problem.best_play(composer).ok().as_ref(), format)
}

pub fn solved(problem: &Problem, best: Option<&BestPlay>, format: Format) -> SolvedProblem {
    let figures = figures(problem, best);
    let reasons = if format == Json {
        None
    } else {
        Some(reasons(problem, &figures))
    };
    SolvedProblem {
        problem: problem.view(),
        figures: Some(figures),
        reasons,
    }
}

fn figures(problem: &Problem, best: Option<&BestPlay>) -> SolutionFigures {
    let solution = Solution::new(&problem.game, best);
    let why_null = |limit: Limit| match limit.check(problem.game.leaders()) {
        Err(error) => error.message().to_owned(),
        Ok(()) => "best play is too long to count".to_owned(),
    };
    SolutionFigures {
        null_reasons: NullReasons::new(
            best.is_none().then(|| why_null(limits::BEST_PLAY_LEADERS)),
            solution
                .all_games
                .is_none()
                .then(|| why_null(limits::ALL_GAMES_LEADERS)),
        ),
        winner: solution.winner,
        moves: solution.moves,
        scores: solution.moves.map(|moves| problem.scores(moves)),
        optimal_games: solution.optimal_games,
        all_games: solution.all_games,
        shortest_game: solution.shortest_game,
        longest_game: solution.longest_game,
        winning_starts: solution.winning_starts,
        odd_leaders: solution.odd_leaders,
        best_game: best.map(|best| best.first_game(best.start())),
    }
}

fn reasons(problem: &Problem, figures: &SolutionFigures) -> SolutionReasons {
    let game = &problem.game;
    let mut row = game.start.clone();
    let mut steps = Vec::new();
    for &card in figures.best_game.iter().flatten() {
        row.turn(card, game.width);
        steps.push(BestMove {
            player: Player::after(steps.len()),
            card,
            row: row.spell(COLOURS),
        });
    }
    let key_cards = game.key_cards();
    SolutionReasons {
        loser: figures.winner.other(),
        steps,
        loser_outscores: figures
            .scores
            .as_ref()
            .is_some_and(|scores| match figures.winner {
                Player::First => scores.second > scores.first,
                Player::Second => scores.first > scores.second,
            }),
        odd_leader_list: shortened(&figures.odd_leaders),
        key_card_list: shortened(&key_cards),
        key_cards: key_cards.len(),
        blue_key_cards: game.blue_key_cards(),
        starts: 1u64
            .checked_shl(game.leaders() as u32)
            .map(|starts| starts.to_string()),
        limits: FigureLimits {
            best_play: limits::BEST_PLAY_LEADERS.most,
            all_games: limits::ALL_GAMES_LEADERS.most,
            digits: LONGEST_NUMBER,
        },
    }
}

fn shortened(cards: &[usize]) -> String {
    match cards {
        [.., last] if cards.len() > LONGEST_LIST => {
            format!("{}, …, {last}", listed(&cards[..SHORTENED_LIST]))
        }
        _ => listed(cards),
    }
}

fn refereed(problem: &Problem, best: &BestPlay, moves: &[usize]) -> PlayedGame {
    let report = referee(best, moves);
    PlayedGame {
        moves: report.rulings.into_iter().map(Into::into).collect(),
        legal_moves: report.played,
        finished: report.moves_left == 0,
        moves_left: report.moves_left,
        scores: problem.scores(report.played + report.moves_left),
    }
}
