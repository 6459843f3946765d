//! The settings that cannot change the documents, with a warning for each that was given.
//!
//! Only the kind of document and its formats are looked at. A setting that happens to change
//! nothing, as padding does for cards that are equally long, is no mistake.

use crate::base::diagnostic::Diagnostic;
use crate::base::phrase::{Phrase, phrase};
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::puzzle::contest::games::Paths;
use crate::puzzle::flip::Strategy;
use crate::puzzle::mystery::Scheme;
use crate::spec::asking::TraceQuestion;
use crate::spec::brand::{BrandSettings, LogoPlace};
use crate::spec::cards::{CardsSettings, ItemSource, RevealSettings, SetSettings};
use crate::spec::choices::{Format, SheetLayout, SolveKind, TraceKind};
use crate::spec::command::Task;
use crate::spec::games::{SolveSettings, TraceSettings};
use crate::spec::marking::MarkSettings;
use crate::spec::printing::PrintSettings;
use crate::spec::worksheet::{BY_LINE, WorksheetSettings};
use crate::spec::{Spec, lists};

/// `formats` are those of the documents, with the main one first. `is_streamed` says that the main
/// one goes to standard output, where Markdown has its figures in characters.
pub fn settings(spec: &Spec, formats: &[Format], is_streamed: bool) -> Reported<Vec<Setting>> {
    let Some(&format) = formats.first() else {
        return Reported::plain(Vec::new());
    };
    let mut idle = IdleSettings {
        spec,
        format,
        formats,
        is_bare_markdown: is_streamed && formats == [Format::Markdown],
        found: Vec::new(),
        warnings: Report::default(),
    };
    match &spec.task {
        Task::Demo(_) => {}
        // Its pages are not all that it writes.
        Task::Play(_) => {
            idle.add(&[Setting::Dpi], "on the site, which has no PNG");
            return idle.warnings.with(idle.found);
        }
        Task::Cards(settings) => idle.cards(settings),
        Task::Reveal(settings) => idle.reveal(settings),
        Task::Check { .. } => {
            idle.add(
                &[Setting::NoHeader],
                "on a set, where a first line of numbers is always read",
            );
            idle.bare_answer();
        }
        Task::Roster { .. } => idle.add(
            &[Setting::Paper, Setting::Font, Setting::Seed],
            "on this command",
        ),
        Task::Calibrate(_) => idle.add(&[Setting::Seed], NO_CHANCE),
        Task::Trace(settings) => idle.trace(settings),
        Task::Solve(settings) => idle.solve(settings),
        Task::Book(_) => idle.book(),
        Task::Worksheet(settings) => idle.worksheet(settings),
        Task::Lesson(settings) => idle.class(&settings.class),
        Task::Mark(settings) => idle.mark(settings),
    }
    idle.by_formats();
    if idle.found.contains(&Setting::Font) {
        idle.add(&[Setting::FallbackFont], idle.in_format());
    }
    idle.warnings.with(idle.found)
}

const ON_A_ROW: &str = "on a row alone";
const NO_CHANCE: &str = "here, where nothing is left to chance";

struct IdleSettings<'a> {
    spec: &'a Spec,
    format: Format,
    formats: &'a [Format],
    is_bare_markdown: bool,
    found: Vec<Setting>,
    warnings: Report,
}

impl IdleSettings<'_> {
    /// Each setting is warned of once, for the first reason that is found.
    fn add(&mut self, settings: &[Setting], why: impl Into<Phrase>) {
        let why = why.into();
        for &setting in settings {
            if self.found.contains(&setting) {
                continue;
            }
            self.found.push(setting);
            if self.spec.given.is_asked_for(setting) {
                let message = phrase![setting, " has no effect ", why.clone()];
                self.warnings
                    .push(Diagnostic::warning(message).about(setting));
            }
        }
    }

    /// The same for settings that the built-in templates do not show, and a user's might.
    fn add_unless_templates(&mut self, settings: &[Setting], why: impl Into<Phrase>) {
        if self.spec.common.templates.is_none() {
            self.add(settings, why);
        }
    }

    fn in_format(&self) -> String {
        format!("in {}", self.format)
    }

    fn by_formats(&mut self) {
        let any = |test: fn(Format) -> bool| self.formats.iter().copied().any(test);
        let has_png = any(|format| format == Format::Png);
        let has_pdf = any(|format| format == Format::Pdf);
        // The figures of Markdown and HTML are drawn like those on paper.
        let is_drawn =
            any(|format| format.is_paged() || matches!(format, Format::Markdown | Format::Html));
        if !has_png {
            self.add(&[Setting::Dpi], self.in_format());
        }
        if !has_pdf {
            self.add(&[Setting::NoTags, Setting::Archive], self.in_format());
        }
        if !is_drawn {
            self.add(&[Setting::Paper, Setting::Font], self.in_format());
            self.add_unless_templates(&[Setting::Theme], self.in_format());
        } else if self.is_bare_markdown {
            let looks = [
                Setting::Paper,
                Setting::Font,
                Setting::Theme,
                Setting::LargePrint,
            ];
            self.add_unless_templates(&looks, "in md on standard output, which has no pictures");
        }
    }

    /// `reveal` and `check` print no title, and their JSON has no words.
    fn bare_answer(&mut self) {
        self.add(&[Setting::Title, Setting::Seed], "on this command");
        if self.format == Format::Json {
            self.add(
                &[Setting::Lang, Setting::Theme, Setting::Templates],
                self.in_format(),
            );
        }
    }

    /// For documents whose figures have one size on any paper.
    fn paper_without_pages(&mut self) {
        if !self.formats.iter().any(|format| format.is_paged()) {
            self.add(&[Setting::Paper], self.in_format());
        }
    }

    /// The games' tables hold numbers alone.
    fn bare_table(&mut self) {
        if self.format.is_table() {
            self.add(
                &[Setting::Lang, Setting::Theme, Setting::Templates],
                self.in_format(),
            );
        }
    }

    fn item_list(&mut self, set: &SetSettings, why: Phrase) {
        if !matches!(set.items, Some(ItemSource::File(_))) {
            self.add(&lists::names(), why);
        }
        self.add(
            &[Setting::KeepLines, Setting::OmitLines],
            "on a list of items",
        );
    }

    /// `has_prose` says that a document beside the cards is set on the paper.
    fn printing(&mut self, print: &PrintSettings, has_backs: bool, has_prose: bool) {
        let is_folded = print.layout.is_some_and(SheetLayout::is_folded);
        let has_backs = has_backs || print.backs.is_some() || print.needs_backs();
        if print.duplex.is_none() && (!has_backs || is_folded) {
            self.add(&[Setting::BackOffset], phrase!["without ", Setting::Duplex]);
        }
        if print.is_for_shop() {
            let why = "where each face is a page of its own";
            self.add(&[Setting::Offset], why);
            if !has_prose {
                self.add(&[Setting::Paper], why);
            }
        }
        if !matches!(print.layout, Some(SheetLayout::Perforated(_))) {
            self.add(
                &[Setting::Skip],
                phrase!["without a perforated ", Setting::Layout],
            );
        }
        if !print.has_box {
            self.add(&[Setting::Thickness], phrase!["without ", Setting::Box]);
        }
        if print.logo.file.is_none() {
            self.add(
                &[Setting::LogoSize, Setting::LogoPlace],
                phrase!["without ", Setting::Logo],
            );
        } else if print.logo.place == Some(LogoPlace::Back) {
            self.add(
                &[Setting::LogoSize],
                phrase!["with this ", Setting::LogoPlace],
            );
        }
        if print.copies == 1 && print.roster.is_none() {
            self.add(
                &[Setting::NoSetMark],
                phrase!["without ", Setting::Copies, " or ", Setting::Roster],
            );
        }
    }

    fn cards(&mut self, settings: &CardsSettings) {
        let CardsSettings {
            set,
            print,
            is_covert,
            ..
        } = settings;
        if self.format.is_paged() {
            self.printing(print, *is_covert, *is_covert || settings.answers.is_some());
        } else {
            let mut settings = [&PrintSettings::names()[..], &BrandSettings::NAMES].concat();
            settings.retain(|&setting| {
                setting != Setting::NoInstructions || self.format == Format::Json
            });
            self.add(&settings, self.in_format());
            if self.formats.len() == 1 {
                self.add_unless_templates(&[Setting::Paper, Setting::Font], self.in_format());
                if self.format == Format::Markdown {
                    self.add_unless_templates(&[Setting::Theme], self.in_format());
                }
            }
        }
        if print.roster.is_none() || !self.format.is_paged() {
            self.item_list(
                set,
                phrase![
                    "without ",
                    Setting::Roster,
                    " or a file of ",
                    Setting::Items
                ],
            );
        }
        if *is_covert {
            self.add(&[Setting::Shuffle], phrase!["with ", Setting::Covert]);
            return;
        }
        self.add(&[Setting::Leaflet], phrase!["without ", Setting::Covert]);
        if !set.shuffle {
            self.add(&[Setting::Seed], phrase!["without ", Setting::Shuffle]);
        }
    }

    fn reveal(&mut self, RevealSettings { set, .. }: &RevealSettings) {
        self.add(
            &[Setting::Shuffle, Setting::Pad],
            "on which cards show a number",
        );
        self.item_list(set, phrase!["without a file of ", Setting::Items]);
        self.bare_answer();
        if set.scheme != Scheme::Lie {
            self.add_unless_templates(&[Setting::Lang], "on a sum");
        }
    }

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

    fn trace(&mut self, settings: &TraceSettings) {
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

    fn solve(&mut self, settings: &SolveSettings) {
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

    fn book(&mut self) {
        self.paper_without_pages();
        if !self.format.is_paged() {
            self.add(&[Setting::Booklet], self.in_format());
        }
    }

    fn class(&mut self, settings: &WorksheetSettings) {
        let without_roster = || phrase!["without ", Setting::Roster];
        if !settings.has_class() {
            self.add(&[Setting::Versions], without_roster());
        }
        if settings.roster.is_none() {
            self.add(&BY_LINE, without_roster());
            self.add(&lists::names(), without_roster());
        }
    }

    fn mark(&mut self, settings: &MarkSettings) {
        use Setting::{
            Answers, Duplex, FollowUp, Header, HiddenRows, LargePrint, NoHeader, Seed, Slips,
        };
        self.add(&[Header, NoHeader, HiddenRows], "on this command");
        if settings.follow_up.is_none() {
            self.add(&[Answers, Duplex], phrase!["without ", FollowUp]);
            if settings.slips.is_none() {
                self.add(
                    &[LargePrint, Seed],
                    phrase!["without ", Slips, " or ", FollowUp],
                );
                self.bare_table();
            }
        }
        self.paper_without_pages();
    }

    fn worksheet(&mut self, settings: &WorksheetSettings) {
        use Setting::{
            Answers, Duplex, Edition, Extra, Id, Kinds, LargePrint, Level, LineLargePrint,
            ListKinds, MarkBook, Pupils, Purpose, Questions, Range, Roster, Seed, Split, Topic,
            Variants, Versions,
        };
        const CONTENTS: [Setting; 4] = [Purpose, Questions, Kinds, Range];
        if settings.lists_kinds {
            let others = [
                Extra, Variants, Pupils, Versions, Roster, Split, Answers, MarkBook, Id,
                LargePrint, Duplex, Seed,
            ];
            let unused = [&CONTENTS[..], &BY_LINE, &others, &lists::names()].concat();
            self.add(&unused, phrase!["with ", ListKinds]);
        }
        if let Some(id) = &settings.id {
            let mut held = [&CONTENTS[..], &[Topic, Level, Edition]].concat();
            if !id.purpose().is_sealed() {
                held.push(Seed);
            }
            self.add(&held, phrase!["with ", Id, ", which holds it"]);
        }
        if !settings.kinds.is_empty() {
            self.add(&[Topic], phrase!["with ", Kinds]);
        }
        if !settings.has_numbers() {
            self.add(&[Range], "on a game for two, which has no numbers");
        }
        self.paper_without_pages();
        self.class(settings);
        if !self.format.is_paged() && self.format != Format::Html {
            self.add(&[Setting::Duplex], self.in_format());
            if self.format != Format::Markdown {
                self.add(&[LargePrint, LineLargePrint], self.in_format());
            }
        }
    }
}
