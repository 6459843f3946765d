//! The idle settings of traces, solved games and books.

use super::found::{IdleSettings, NO_CHANCE};
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::puzzle::contest::games::Paths;
use crate::puzzle::flip::Strategy;
use crate::spec::asking::TraceQuestion;
use crate::spec::choices::{Format, SolveKind, TraceKind};
use crate::spec::games::{SolveSettings, TraceSettings};
use crate::spec::lists;
use crate::spec::printing::PrintSettings;

const ON_A_ROW: &str = "on a row alone";

impl IdleSettings<'_> {
    /// `rules` are the settings that only the rules card shows.
    fn playing_cards(&mut self, print: &PrintSettings, is_wanted: bool, rules: &[Setting]) {
        if !is_wanted {
            let why = phrase!["without ", Setting::View.set_to("cards")];
            self.add(&PrintSettings::names(), why.clone());
            self.add(&lists::names(), why);
            return;
        }
        self.printing(print, true, false);
        if print.roster.is_none() {
            self.add(&lists::names(), phrase!["without ", Setting::Roster]);
        }
        if !print.has_instructions {
            self.add(rules, "without the rules card");
        }
    }

    pub(super) fn trace(&mut self, settings: &TraceSettings) {
        let is_cards = settings.view == TraceKind::Cards;
        if is_cards {
            self.add(
                &[
                    Setting::Moves,
                    Setting::Strategy,
                    Setting::Runs,
                    Setting::Seed,
                ],
                "on playing cards",
            );
        } else if settings.runs.is_some() {
            self.add(&[Setting::View], phrase!["with ", Setting::Runs]);
        } else if settings.is_bare && settings.asking.question_only {
            let unused = [
                Setting::Moves,
                Setting::Strategy,
                Setting::Seed,
                Setting::LastCard,
            ];
            self.add(&unused, ON_A_ROW);
        } else if let Some(setting) = settings.asking.given().filter(|_| !settings.is_bare) {
            self.add(
                &[Setting::Strategy, Setting::Seed],
                phrase!["with ", setting],
            );
            let chosen = settings.asking.questions.as_ref();
            if chosen.is_some_and(|chosen| !chosen.contains(&TraceQuestion::Row)) {
                let row = Setting::Ask.set_to(TraceQuestion::Row);
                self.add(&[Setting::Moves], phrase!["without ", row]);
            }
        } else if settings.strategy() != Some(Strategy::Random) {
            self.add(&[Setting::Seed], NO_CHANCE);
        }
        self.playing_cards(&settings.print, is_cards, &[Setting::LastCard]);
        if settings.is_bare {
            self.add(
                &[Setting::Ask, Setting::SolutionOnly],
                phrase!["with ", Setting::Bare],
            );
        } else if settings.asking.given().is_some() {
            self.paper_without_pages();
        } else if !is_cards && matches!(self.format, Format::Svg | Format::Png) {
            self.add(
                &[Setting::Paper],
                "on a diagram, which has a size of its own",
            );
        }
        self.bare_table();
    }

    pub(super) fn solve(&mut self, settings: &SolveSettings) {
        let view = settings.view;
        let with_this_view = phrase!["with this ", Setting::View];
        self.add(&[Setting::Seed], NO_CHANCE);
        if view != SolveKind::Answers {
            self.add(&[Setting::Moves], with_this_view.clone());
        }
        self.by_game(settings);
        self.by_parts(settings);
        let games = Setting::View.set_to(SolveKind::Games);
        if !matches!(view, SolveKind::Graph | SolveKind::Games) {
            self.add(
                &[Setting::Paths],
                phrase![
                    "without ",
                    Setting::View.set_to(SolveKind::Graph),
                    " or ",
                    games.clone()
                ],
            );
        }
        let lists_winning_moves = self.format == Format::Json
            || (settings.rule.is_some() && view == SolveKind::Answers && settings.moves.is_none());
        if view != SolveKind::Games && !lists_winning_moves {
            self.add(&[Setting::Limit], phrase!["without ", games]);
        }
        // JSON states the whole problem, whatever the view.
        if view != SolveKind::Answers && self.format != Format::Json {
            self.add_unless_templates(&[Setting::Players], with_this_view.clone());
            if view != SolveKind::Cards {
                self.add_unless_templates(&[Setting::Points], with_this_view);
            }
            if view == SolveKind::Games && settings.paths == Paths::All {
                self.add_unless_templates(&[Setting::Misere], "on a list of all games");
            }
        }
        if view != SolveKind::Answers && self.format == Format::Markdown {
            self.add_unless_templates(&[Setting::Theme], self.in_format());
        }
        self.paper_without_pages();
        let rules = [Setting::Flip, Setting::Points, Setting::Misere];
        self.playing_cards(&settings.print, view == SolveKind::Cards, &rules);
        self.bare_table();
    }

    fn by_game(&mut self, settings: &SolveSettings) {
        if settings.rule.is_some() {
            self.add(&[Setting::Flip], "on this game");
            if self.format != Format::Json {
                self.add_unless_templates(&[Setting::Points], "on this game");
            }
        }
    }

    /// What only some parts of a solved problem have.
    fn by_parts(&mut self, settings: &SolveSettings) {
        use Setting::{
            Ask, Bare, Limit, Misere, Moves, Players, Points, QuestionOnly, SolutionOnly, Tile,
        };
        let with = |setting: Setting| phrase!["with ", setting];
        if settings.view != SolveKind::Graph {
            self.add(
                &[Tile],
                phrase!["without ", Setting::View.set_to(SolveKind::Graph)],
            );
        } else if !self.format.is_paged() {
            self.add(&[Tile], self.in_format());
        }
        if settings.is_bare {
            self.add(&[Ask, Limit, Points, QuestionOnly], with(Bare));
            let is_game = settings.moves.is_some() || settings.asking.solution_only;
            if settings.view == SolveKind::Answers && !is_game {
                self.add(&[Setting::Flip, Misere, Players], ON_A_ROW);
            }
        }
        if settings.moves.is_some() {
            self.add(&[Ask], with(Moves));
        }
        if settings.asking.question_only {
            self.add(&[Limit], with(QuestionOnly));
        }
        if self.format == Format::Json {
            self.add(&[Ask, SolutionOnly], self.in_format());
        }
    }

    pub(super) fn book(&mut self) {
        self.paper_without_pages();
        if !self.format.is_paged() {
            self.add(&[Setting::Booklet], self.in_format());
        }
    }
}
