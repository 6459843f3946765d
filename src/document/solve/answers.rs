//! The answer sheet, and the referee's report on a played game.

use std::sync::Arc;

use super::game::{Depth, ProblemGame};
use super::problem::Problem;
use super::{asking, figures, reasons, remedy, search};
use crate::base::error::Result;
use crate::base::limits;
use crate::base::remedy::leaving_out;
use crate::base::report::Reported;
use crate::base::setting::Setting;
use crate::document::composer::Composer;
use crate::document::part::{Document, Part};
use crate::document::prose::Prose;
use crate::puzzle::contest::SolvedGame;
use crate::puzzle::contest::referee::referee;
use crate::spec::asking::SolveQuestion;
use crate::spec::choices::Format::{self, Html, Json, Markdown, Pdf, Png, Svg, Text};
use crate::view::answers::{AnswerSheetView, AnswersView, Explanation, PlayedGame, SolvedProblem};
use crate::view::search::BestMove;

/// The leaders of the two rows that problem 1019 asks about.
const SMALL_ROW_OF_1019: usize = 4;
const LARGE_ROW_OF_1019: usize = 10;

/// Nobody reads more winning moves than this on a sheet. JSON has them all.
const MOST_PRINTED_WINS: usize = 1_000;

pub struct Answers(pub Problem);

impl Answers {
    pub const FORMATS: [Format; 7] = [Text, Markdown, Html, Pdf, Svg, Png, Json];
}

impl Document for Answers {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let problem = &self.0;
        let settings = &problem.settings;
        let asked = asking::questions(problem)?;
        let (mut played, mut large) = (None, None);
        let (template, solved) = if let Some(moves) = &settings.moves {
            let (solved, game) = refereed(problem, moves, composer)?;
            played = Some(game);
            (
                problem.template(["solve/referee.md", "nim/referee.md"]),
                with_solution(problem, Some(&*solved), format)?,
            )
        } else if settings.problem.is_some() {
            let on_row = |leaders| {
                let mut problem = problem.clone();
                problem.game = problem.game.on_blue_row(leaders);
                as_asked(&problem, composer, format)
            };
            large = Some(on_row(LARGE_ROW_OF_1019)?);
            ("solve/problem-1019.md", on_row(SMALL_ROW_OF_1019)?)
        } else {
            (
                problem.template(["solve/answers.md", "nim/answers.md"]),
                as_asked(problem, composer, format)?,
            )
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
            asks_scores: asks_scores(problem, &asked, &answers.solved, composer)?,
            answers,
            asked,
            has_chosen_questions: settings.asking.questions.is_some(),
            question_only: settings.asking.question_only,
            solution_only: settings.asking.solution_only,
            most_digits: reasons::LONGEST_NUMBER,
            drawable: problem.game.start().len() <= limits::DRAWN_CARDS.most,
        };
        Prose::new(composer, template, &problem.title)
            .set(view, format)
            .map(Reported::plain)
    }
}

/// The problem alone must ask just what its solution answers.
fn asks_scores(
    problem: &Problem,
    asked: &[SolveQuestion],
    solved: &SolvedProblem,
    composer: &Composer,
) -> Result<bool> {
    if !asked.contains(&SolveQuestion::BestPlay) {
        return Ok(false);
    }
    Ok(match solved.explanation.as_ref() {
        Some(Explanation { search, .. }) => search.as_ref().is_some_and(|s| s.scores.is_some()),
        None => search::scores(problem, &*problem.solve(Depth::BestPlay, composer)?).is_some(),
    })
}

/// With its solution, unless only the question was asked for.
fn as_asked(problem: &Problem, composer: &Composer, format: Format) -> Result<SolvedProblem> {
    if matches!(&problem.game, ProblemGame::Nim(game) if game.misere) {
        problem.game.check(Depth::BestPlay).map_err(|error| {
            let fewer = remedy::fewer_cards_for(Depth::BestPlay, problem);
            let ways = [fewer, leaving_out(Setting::Misere)];
            remedy::offering(error, problem, ways)
        })?;
    }
    if problem.settings.asking.question_only {
        return Ok(SolvedProblem::unsolved(problem.view()));
    }
    // Past the limit of best play, the invariant or the nim values still give most answers.
    let solved = problem.solve(Depth::BestPlay, composer).ok();
    with_solution(problem, solved.as_deref(), format)
}

pub fn with_solution(
    problem: &Problem,
    solved: Option<&(dyn SolvedGame + 'static)>,
    format: Format,
) -> Result<SolvedProblem> {
    let figures = figures::figures(problem, solved);
    let mut whole = SolvedProblem::unsolved(problem.view());
    if format == Json || matches!(problem.game, ProblemGame::Nim(_)) {
        let limit = match format {
            Json => problem.settings.limit,
            _ => problem.settings.limit.clamp(1, MOST_PRINTED_WINS),
        };
        whole.strategy = Some(figures::strategy(problem, solved, limit)?);
    }
    if format != Json {
        whole.explanation = Some(Explanation {
            loser: figures.winner.other(),
            steps: solved.map(BestMove::all).unwrap_or_default(),
            search: solved.map(|solved| search::view(problem, solved, &figures)),
        });
        match &problem.game {
            ProblemGame::Flipflop(game) => whole.reasons = Some(reasons::reasons(game, &figures)),
            ProblemGame::Nim(game) => whole.method = (!game.misere).then(|| game.into()),
        }
    }
    whole.figures = Some(figures);
    Ok(whole)
}

pub fn refereed(
    problem: &Problem,
    moves: &[String],
    composer: &Composer,
) -> Result<(Box<dyn SolvedGame>, PlayedGame)> {
    let moves = problem.typed_moves(moves)?;
    let hint = "a game is refereed against best play, so use fewer cards";
    let solved = (problem.solve(Depth::BestPlay, composer))
        .map_err(|error| problem.too_large(error, hint))?;
    let played = PlayedGame::new(&*solved, referee(&*solved, moves), problem.settings.points);
    Ok((solved, played))
}
