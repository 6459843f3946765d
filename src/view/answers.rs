//! The answers to a flip-flop problem, and the referee's report.

use serde::Serialize;

use super::flipflop::{ByPlayer, ProblemView};
use crate::puzzle::flipflop::Player;
use crate::puzzle::flipflop::referee::{Ruling, Verdict};

/// A problem with as much of its solution as the document shows.
#[derive(Serialize)]
pub struct SolvedProblem {
    /// The problem.
    #[serde(flatten)]
    pub problem: ProblemView,
    /// Left out if only the question is asked for.
    #[serde(flatten)]
    pub figures: Option<SolutionFigures>,
    /// Left out then too, and in JSON.
    #[serde(flatten)]
    pub reasons: Option<SolutionReasons>,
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

/// For `solve/answers.md`, `solve/referee.md` and `solve/problem-1019.md`.
#[derive(Serialize)]
pub struct AnswerSheetView {
    /// The problem and its solution.
    #[serde(flatten)]
    pub answers: AnswersView,
    /// Whether the solution is left out.
    pub question_only: bool,
    /// Whether the row is short enough to draw.
    pub drawable: bool,
}

/// The answers. A figure is null where the game has too many leaders for it.
#[derive(Serialize)]
pub struct SolutionFigures {
    /// Play cannot change who that is.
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
    pub shortest_game: usize,
    /// The most.
    pub longest_game: Option<usize>,
    /// How many colourings of the leaders the first player wins.
    pub winning_starts: String,
    /// The cards that lead an odd number of times, in every game.
    pub odd_leaders: Vec<usize>,
    /// The leaders of one best game.
    pub best_game: Option<Vec<usize>>,
    /// Why each null figure is null.
    pub null_reasons: NullReasons,
}

/// A reason under the name of each figure that is null.
#[derive(Serialize)]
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
    /// For the longest game.
    #[serde(skip_serializing_if = "Option::is_none")]
    longest_game: Option<String>,
}

impl NullReasons {
    /// From why best play is unknown, and why the games were not counted, where they are so.
    pub fn new(best_play: Option<String>, all_games: Option<String>) -> Self {
        Self {
            moves: best_play.clone(),
            scores: best_play.clone(),
            optimal_games: best_play.clone(),
            best_game: best_play,
            all_games: all_games.clone(),
            longest_game: all_games,
        }
    }
}

/// What an answer sheet needs to explain the figures.
#[derive(Serialize)]
pub struct SolutionReasons {
    /// The player who does not win.
    pub loser: Player,
    /// The moves of one best game; empty where none is known.
    pub steps: Vec<BestMove>,
    /// Whether the loser has more points after best play.
    pub loser_outscores: bool,
    /// The odd leaders as text, shortened if they are many.
    pub odd_leader_list: String,
    /// Likewise the key cards, of which every move turns exactly one.
    pub key_card_list: String,
    /// How many key cards there are.
    pub key_cards: usize,
    /// How many of them start blue.
    pub blue_key_cards: usize,
    /// How many colourings the leaders have; null from 64 leaders on.
    pub starts: Option<String>,
    /// What to name in place of a figure that is not shown.
    pub limits: FigureLimits,
}

/// One move of best play.
#[derive(Serialize)]
pub struct BestMove {
    /// Who makes it.
    pub player: Player,
    /// The leader.
    pub card: usize,
    /// The row afterwards.
    pub row: String,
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
    /// At the end, with best play from here.
    pub scores: ByPlayer<i64>,
}

/// One move that was tried.
#[derive(Serialize)]
pub struct RulingView {
    /// Who tried it.
    player: Player,
    /// The leader.
    card: usize,
    /// "best", "slower" or "illegal".
    verdict: &'static str,
    /// The best moves, where this was not one of them.
    better: Vec<usize>,
    /// How many moves longer this made the game, or shorter if negative.
    change: i64,
    /// The row afterwards.
    row: String,
}

impl From<Ruling> for RulingView {
    fn from(ruling: Ruling) -> Self {
        Self {
            player: ruling.player,
            card: ruling.card,
            verdict: match ruling.verdict {
                Verdict::Best => "best",
                Verdict::Slower => "slower",
                Verdict::Illegal => "illegal",
            },
            better: ruling.better,
            change: ruling.change,
            row: ruling.row,
        }
    }
}
