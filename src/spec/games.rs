//! The settings of the flip game and of the games for two.

use super::asking::{Asking, SolveQuestion, TraceQuestion};
use super::choices::{PublishedProblem, SolveKind, TraceKind};
use super::field::FieldReader;
use super::lists;
use super::printing::PrintSettings;
use super::values;
use crate::base::setting::Setting;
use crate::input::list::options::ListOptions;
use crate::puzzle::contest::games::Paths;
use crate::puzzle::flip::{LastCard, Strategy};
use crate::puzzle::nim::{NamedGame, Rule};

#[derive(Debug, Clone)]
pub struct TraceSettings {
    pub cards: Option<usize>,
    pub start: Option<String>,
    pub moves: Option<Vec<String>>,
    pub strategy: Option<Strategy>,
    pub last_card: LastCard,
    pub runs: Option<usize>,
    pub view: TraceKind,
    pub asking: Asking<TraceQuestion>,
    pub is_bare: bool,
    pub print: PrintSettings,
    pub list: ListOptions,
}

impl TraceSettings {
    /// How the game goes on after any moves. With neither moves nor a strategy, it is a random one.
    pub fn strategy(&self) -> Option<Strategy> {
        match (self.strategy, &self.moves) {
            (None, None) => Some(Strategy::Random),
            (strategy, _) => strategy,
        }
    }

    pub(super) fn read(reader: &mut FieldReader) -> Self {
        let settings = Self {
            cards: reader.value(Setting::Cards, values::positive),
            start: reader.value(Setting::Start, values::text),
            moves: reader.list(Setting::Moves),
            strategy: reader.choice(Setting::Strategy),
            last_card: reader.choice_or(Setting::LastCard, LastCard::Alone),
            runs: reader.value(Setting::Runs, values::positive),
            view: reader.choice_or(Setting::View, TraceKind::Trace),
            asking: Asking::read(reader),
            is_bare: reader.switch(Setting::Bare),
            print: PrintSettings::read(reader),
            list: lists::read_with_names(reader),
        };
        reader.exclude(Setting::Runs, &[Setting::Moves]);
        settings
    }
}

#[derive(Debug, Clone)]
pub struct SolveSettings {
    /// `None` for flip-flop.
    pub rule: Option<Rule>,
    pub cards: Option<usize>,
    /// How many cards a move of flip-flop turns.
    pub flip: usize,
    pub start: Option<String>,
    pub points: u32,
    pub misere: bool,
    /// `None` takes the names from the language's messages.
    pub players: Option<[String; 2]>,
    pub view: SolveKind,
    pub asking: Asking<SolveQuestion>,
    pub is_bare: bool,
    pub is_tiled: bool,
    pub paths: Paths,
    /// The most games or winning moves to list.
    pub limit: usize,
    pub moves: Option<Vec<String>>,
    pub problem: Option<PublishedProblem>,
    pub print: PrintSettings,
    pub list: ListOptions,
}

impl SolveSettings {
    pub(super) fn read(reader: &mut FieldReader) -> Self {
        let game = reader.choice_or(Setting::Game, NamedGame::Flipflop);
        let up_to = reader.value(Setting::UpTo, values::positive);
        let patterns = reader.value(Setting::Turn, Rule::of_patterns);
        let settings = Self {
            rule: patterns.or(up_to.map(Rule::UpTo)).or(game.rule()),
            cards: reader.value(Setting::Cards, values::positive),
            flip: reader.value_or(Setting::Flip, values::positive, 3),
            start: reader.value(Setting::Start, values::text),
            points: reader.value_or(Setting::Points, values::count, 20),
            misere: reader.switch(Setting::Misere),
            players: reader.value(Setting::Players, values::players),
            view: reader.choice_or(Setting::View, SolveKind::Answers),
            asking: Asking::read(reader),
            is_bare: reader.switch(Setting::Bare),
            is_tiled: reader.switch(Setting::Tile),
            paths: reader.choice_or(Setting::Paths, Paths::Optimal),
            limit: reader.value_or(Setting::Limit, values::count, 1000),
            moves: reader.list(Setting::Moves),
            problem: reader.choice(Setting::Problem),
            print: PrintSettings::read(reader),
            list: lists::read_with_names(reader),
        };
        reader.exclude(Setting::QuestionOnly, &[Setting::Moves]);
        reader.exclude(Setting::UpTo, &[Setting::Game, Setting::Turn]);
        reader.exclude(Setting::Turn, &[Setting::Game]);
        reader.exclude(Setting::Tile, &[Setting::Bare]);
        // A published problem fixes its own game.
        reader.exclude(
            Setting::Problem,
            &[
                Setting::Game,
                Setting::UpTo,
                Setting::Turn,
                Setting::Ask,
                Setting::Cards,
                Setting::Start,
                Setting::Flip,
                Setting::Points,
                Setting::Misere,
                Setting::Moves,
                Setting::View,
            ],
        );
        settings
    }
}
