//! The best games, or all games, one by one.

use std::sync::Arc;

use super::game::Depth;
use super::problem::Problem;
use super::remedy;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Result;
use crate::base::limits;
use crate::base::phrase::{Phrase, phrase};
use crate::base::progress::patience;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::wording::joined;
use crate::document::composer::Composer;
use crate::document::lazy::{Entries, Lazy};
use crate::document::part::{Document, Part};
use crate::document::prose::Prose;
use crate::document::table::CellKind;
use crate::puzzle::contest::SolvedGame;
use crate::puzzle::contest::games::Paths;
use crate::spec::choices::Format::{self, Csv, Html, Json, Markdown, Pdf, Text, Xlsx};
use crate::view::contest::{GamesHead, GamesView, ListedGame};

/// Of a table, before those that count each leader.
const COLUMNS: [(&str, CellKind); 3] = [
    ("game", CellKind::Number),
    ("length", CellKind::Number),
    ("moves", CellKind::Text),
];

/// In a note, a total with more digits gives way to their count.
const LONGEST_TOTAL: usize = 80;
/// About what is written of short games as text. Longer ones are fewer.
const GAMES_A_MINUTE: usize = 5_000_000;

pub struct GameList(pub Problem);

impl GameList {
    pub const FORMATS: [Format; 7] = [Text, Markdown, Html, Pdf, Csv, Xlsx, Json];
}

impl Document for GameList {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let problem = &self.0;
        let (paths, limit) = (problem.settings.paths, problem.settings.limit);
        let depth = Depth::for_paths(paths);
        let solved = problem.solve(depth, composer).map_err(|error| {
            let fewer = Some(remedy::fewer_cards_for(depth, problem));
            let is_solvable = problem.game.check(Depth::BestPlay).is_ok();
            let best_only =
                (paths == Paths::All && is_solvable).then(|| Setting::Paths.set_to("optimal"));
            let ways = [fewer, best_only, remedy::answer_sheet(problem, format)];
            remedy::offering(error, problem, ways.into_iter().flatten())
        })?;
        let total = match paths {
            Paths::All => solved.census().games,
            Paths::Optimal => solved.count_best_games(),
        };
        let leaders = problem.view().leaders;
        let listed = usize::try_from(&total).map_or(limit, |total| total.min(limit));
        if format == Xlsx {
            check_fits_a_sheet(listed, leaders, composer.title.is_some())?;
        }
        let head = GamesHead {
            problem: problem.view(),
            paths,
            complete: total == listed.into(),
            total: total.to_string(),
            listed,
        };

        let mut report = Report::default();
        // A table has no place of its own for the total.
        if !head.complete || format.is_table() {
            report.push(count_note(&head));
        }
        if listed > GAMES_A_MINUTE {
            report.push(patience());
        }
        let games = Lazy::new(
            Listing {
                solved,
                leaders,
                paths,
                listed,
            },
            Listing::games,
        );
        let part = match format {
            Json => Part::json_list(&head, "games", games)?,
            Text => {
                let template = problem.template(["solve/games.txt", "nim/games.txt"]);
                Part::in_batches(composer, template, head, "games", games)
            }
            Csv | Xlsx => {
                let mut columns = Vec::from(COLUMNS.map(|(name, kind)| (name.to_owned(), kind)));
                columns
                    .extend((1..=leaders).map(|card| (format!("card_{card}"), CellKind::Number)));
                Part::table(composer, columns, games.map(row))
            }
            _ => {
                let view = GamesView {
                    head,
                    games: few_enough_to_typeset(&games)?,
                };
                let template = problem.template(["solve/games.md", "nim/games.md"]);
                Prose::new(composer, template, &problem.title).set(view, format)?
            }
        };
        Ok(report.with(part))
    }
}

struct Listing {
    solved: Box<dyn SolvedGame>,
    leaders: usize,
    paths: Paths,
    listed: usize,
}

impl Listing {
    fn games(&self) -> Entries<'_, ListedGame> {
        let games = self.solved.games(self.paths).take(self.listed);
        Box::new((1..).zip(games).map(|(game, moves)| {
            let mut leads = vec![0; self.leaders];
            for chosen in &moves {
                leads[chosen.leader() - 1] += 1;
            }
            ListedGame { game, moves, leads }
        }))
    }
}

fn count_note(head: &GamesHead) -> Diagnostic {
    let total = match head.total.len() {
        digits if digits > LONGEST_TOTAL => format!("a {digits}-digit number of"),
        _ => head.total.clone(),
    };
    let mut message = Phrase::from(format!("listing {} of {total} games", head.listed));
    if !head.complete {
        message = phrase![message, "; ", Setting::Limit, " changes that"];
    }
    Diagnostic::note(message).about(Setting::Limit)
}

fn check_fits_a_sheet(games: usize, leaders: usize, has_title: bool) -> Result<()> {
    let columns = COLUMNS.len() + leaders + usize::from(has_title);
    let most = limits::SHEET_CELLS.most / columns - 1;
    if games <= most {
        return Ok(());
    }
    let hint = phrase!["use csv, or ", Setting::Limit.set_to(most)];
    Err(limits::SHEET_CELLS
        .passed()
        .with_hint(hint)
        .about(Setting::Limit))
}

fn row(game: ListedGame) -> Vec<String> {
    let mut row = vec![
        game.game.to_string(),
        game.moves.len().to_string(),
        joined(game.moves, " "),
    ];
    row.extend(game.leads.iter().map(usize::to_string));
    row
}

/// A game's row is as long as its moves or its counts, whichever are more.
fn few_enough_to_typeset(games: &Lazy<ListedGame>) -> Result<Vec<ListedGame>> {
    let mut kept = Vec::new();
    let mut moves = 0;
    for game in games.entries() {
        moves += game.moves.len().max(game.leads.len());
        if moves > limits::TYPESET_GAME_MOVES.most {
            return Err(limits::TYPESET_GAME_MOVES
                .passed()
                .with_hint(phrase![
                    "use ",
                    Setting::Limit.set_to(kept.len()),
                    ", or one of txt, csv, json"
                ])
                .about(Setting::Limit));
        }
        kept.push(game);
    }
    Ok(kept)
}
