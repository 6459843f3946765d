//! The answers to a problem of a game for two, and the referee's report.

use serde::Serialize;

use super::contest::{ByPlayer, ProblemView};
use super::nim::NimMethod;
use super::search::{BestMove, SearchView};
use crate::puzzle::contest::referee::{RefereeReport, Ruling, Verdict};
use crate::puzzle::contest::{Move, Player, SolvedGame};
use crate::spec::asking::SolveQuestion;

/// A problem with as much of its solution as the document shows.
#[derive(Serialize)]
pub struct SolvedProblem {
    /// The problem.
    #[serde(flatten)]
    pub problem: ProblemView,
    /// Left out if only the question is asked for.
    #[serde(flatten)]
    pub figures: Option<SolutionFigures>,
    /// Left out then too, and on flip-flop's sheets.
    #[serde(flatten)]
    pub strategy: Option<StrategyFigures>,
    /// Left out if only the question is asked for, and in JSON.
    #[serde(flatten)]
    pub explanation: Option<Explanation>,
    /// Likewise, and only for flip-flop.
    #[serde(flatten)]
    pub reasons: Option<SolutionReasons>,
    /// Likewise, and only where nim values decide the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method: Option<NimMethod>,
}

impl SolvedProblem {
    /// Without any of its solution.
    pub fn unsolved(problem: ProblemView) -> Self {
        Self {
            problem,
            figures: None,
            strategy: None,
            explanation: None,
            reasons: None,
            method: None,
        }
    }
}

/// The JSON of `solve`.
#[derive(Serialize)]
pub struct AnswersView {
    /// The problem and its solution.
    #[serde(flatten)]
    pub solved: SolvedProblem,
    /// Only for a game that is refereed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played: Option<PlayedGame>,
    /// Only for problem 1019: its second row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub large: Option<SolvedProblem>,
}

/// For `answers.md` and `referee.md` in `solve/` and `nim/`, and for `solve/problem-1019.md`.
#[derive(Serialize)]
pub struct AnswerSheetView {
    /// The problem and its solution.
    #[serde(flatten)]
    pub answers: AnswersView,
    /// The questions, in order.
    pub asked: Vec<SolveQuestion>,
    /// Whether the setter chose those, and so wants nothing else.
    pub has_chosen_questions: bool,
    /// Whether the question on best play asks for the scores too.
    pub asks_scores: bool,
    /// Whether the solution is left out.
    pub question_only: bool,
    /// Whether the problem is.
    pub solution_only: bool,
    /// Whether the row is short enough to draw.
    pub drawable: bool,
    /// A longer number gives way to its count of digits.
    pub most_digits: usize,
}

/// The answers. A figure is null where the game is too large for it.
#[derive(Serialize)]
pub struct SolutionFigures {
    /// With best play; in flip-flop, with any.
    pub winner: Player,
    /// The length of best play.
    pub moves: Option<usize>,
    /// After best play.
    pub scores: Option<ByPlayer<i64>>,
    /// How many games are best play throughout.
    pub optimal_games: Option<String>,
    /// How many games there are.
    pub all_games: Option<String>,
    /// The fewest moves of any game.
    pub shortest_game: Option<usize>,
    /// The most.
    pub longest_game: Option<usize>,
    /// How many positions the first player wins.
    pub winning_starts: String,
    /// Only in flip-flop: the cards that lead an odd number of times, in every game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub odd_leaders: Option<Vec<usize>>,
    /// The moves of one best game.
    pub best_game: Option<Vec<Move>>,
    /// Why each null figure is null.
    pub null_reasons: NullReasons,
}

impl SolutionFigures {
    /// With just the figures that every game has.
    pub fn new(winner: Player, winning_starts: String) -> Self {
        Self {
            winner,
            moves: None,
            scores: None,
            optimal_games: None,
            all_games: None,
            shortest_game: None,
            longest_game: None,
            winning_starts,
            odd_leaders: None,
            best_game: None,
            null_reasons: NullReasons::default(),
        }
    }
}

/// How to win. The values and their sum are those of normal play, even where the rest is of misère.
#[derive(Serialize)]
pub struct StrategyFigures {
    /// Each card's, from the left.
    pub nim_values: Vec<u32>,
    /// Of the blue cards.
    pub nim_sum: u32,
    /// How many positions the first player loses.
    pub losing_starts: String,
    /// The cards that each turns, the leader first.
    pub winning_moves: Vec<Vec<usize>>,
    /// False if there are more than the limit.
    pub all_winning_moves_listed: bool,
}

/// A reason under the name of each figure that is null.
#[derive(Default, Serialize)]
pub struct NullReasons {
    /// For the length of best play.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    /// For the scores.
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<String>,
    /// For the number of best games.
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal_games: Option<String>,
    /// For the best game.
    #[serde(skip_serializing_if = "Option::is_none")]
    best_game: Option<String>,
    /// For the number of all games.
    #[serde(skip_serializing_if = "Option::is_none")]
    all_games: Option<String>,
    /// For the shortest game.
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest_game: Option<String>,
    /// For the longest game.
    #[serde(skip_serializing_if = "Option::is_none")]
    longest_game: Option<String>,
}

impl NullReasons {
    /// From why best play is unknown, and why the games were not counted, where they are so.
    pub fn new(best_play: Option<String>, all_games: Option<String>, lacks_shortest: bool) -> Self {
        Self {
            moves: best_play.clone(),
            scores: best_play.clone(),
            optimal_games: best_play.clone(),
            best_game: best_play,
            all_games: all_games.clone(),
            shortest_game: all_games.clone().filter(|_| lacks_shortest),
            longest_game: all_games,
        }
    }
}

/// What any answer sheet needs beside the figures.
#[derive(Serialize)]
pub struct Explanation {
    /// The player who does not win.
    pub loser: Player,
    /// The moves of one best game; empty where none is known.
    pub steps: Vec<BestMove>,
    /// Null where the game is too large to search.
    pub search: Option<SearchView>,
}

/// What flip-flop's proofs need.
#[derive(Serialize)]
pub struct SolutionReasons {
    /// Whether the loser has more points after best play.
    pub loser_outscores: bool,
    /// The odd leaders as text, shortened if they are many.
    pub odd_leader_list: String,
    /// How they are found.
    pub odd_proof: OddProof,
    /// Likewise the key cards, of which every move turns exactly one.
    pub key_card_list: String,
    /// How many key cards there are.
    pub key_cards: usize,
    /// Their numbers, if the row is short enough to draw.
    pub marked_cards: Vec<usize>,
    /// How many of them start blue.
    pub blue_key_cards: usize,
    /// How many colourings the leaders have; null from 64 leaders on.
    pub starts: Option<String>,
    /// What to name in place of a figure that is not shown.
    pub limits: FigureLimits,
}

/// The cards that lead an odd number of times, derived from the left.
#[derive(Serialize)]
pub struct OddProof {
    /// The first leaders.
    pub cards: Vec<LeadParity>,
    /// Whether those are all.
    pub is_whole: bool,
    /// Whether every card starts blue.
    pub is_all_blue: bool,
    /// The odd ones as text, shortened if they are many.
    pub list: String,
    /// How many they are.
    pub count: usize,
}

/// Whether one card leads an odd number of times.
#[derive(Serialize)]
pub struct LeadParity {
    /// Which card.
    pub card: usize,
    /// How it starts: B or R.
    pub side: char,
    /// The odd leaders whose moves turn it.
    pub turned_by: Vec<usize>,
    /// Whether it must then lead an odd number of times, to end red.
    pub is_odd: bool,
}

/// How far the figures go.
#[derive(Serialize)]
pub struct FigureLimits {
    /// The most leaders for best play.
    pub best_play: usize,
    /// The most leaders for counting all games.
    pub all_games: usize,
    /// The most digits that are printed; a longer number gives way to its count of digits.
    pub digits: usize,
}

/// A game that was played, as the referee sees it.
#[derive(Serialize)]
pub struct PlayedGame {
    /// All that were tried, illegal ones too.
    pub moves: Vec<RulingView>,
    /// How many of them were legal.
    pub legal_moves: usize,
    /// Whether no move is left.
    pub finished: bool,
    /// How many more best play would take.
    pub moves_left: usize,
    /// With best play from here.
    pub winner: Player,
    /// At the end of that.
    pub scores: ByPlayer<i64>,
}

impl PlayedGame {
    /// In a game for so many points.
    pub fn new(game: &dyn SolvedGame, report: RefereeReport, points: u32) -> Self {
        let (winner, moves) = (report.winner, report.played + report.moves_left);
        let view = |ruling: Ruling| RulingView {
            player: ruling.player,
            card: ruling.tried.leader(),
            turned: match ruling.verdict {
                Verdict::Illegal => Vec::new(),
                _ => game.turned_by(&ruling.tried),
            },
            tried: ruling.tried,
            verdict: ruling.verdict,
            better: ruling.better,
            change: ruling.change,
            row: ruling.row,
        };
        Self {
            moves: report.rulings.into_iter().map(view).collect(),
            legal_moves: report.played,
            finished: report.moves_left == 0,
            moves_left: report.moves_left,
            winner,
            scores: winner.scores(points, moves).into(),
        }
    }
}

/// One move that was tried.
#[derive(Serialize)]
pub struct RulingView {
    /// Who tried it.
    pub player: Player,
    /// The leader.
    card: usize,
    /// The leader again, or in a game with a strategy all the cards that were named.
    #[serde(rename = "move")]
    tried: Move,
    /// The cards that did turn.
    pub turned: Vec<usize>,
    /// "best", "slower", "losing" or "illegal".
    pub verdict: Verdict,
    /// The best moves, where this was not one of them.
    better: Vec<Move>,
    /// How many moves longer this made the game, or shorter if negative.
    change: i64,
    /// The row afterwards.
    pub row: String,
}
