//! Every command that makes a document, with its flags. Job files use the same names.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use kurbo::Vec2;

use super::values::Layout;
use super::values::{self, Format, Problem, SolveView, TraceView, by_name, count, positive};
use crate::base::language::Language;
use crate::base::stock::{NamedSize, Vendor};
use crate::page::metadata::Duplex;
use crate::puzzle::flip::{LastCard, Strategy};
use crate::puzzle::flipflop::games::Paths;
use crate::puzzle::mystery::Scheme;
use crate::puzzle::question::{Level, SheetId, Topic};

#[derive(Debug, Clone, Subcommand)]
pub enum Request {
    /// Write a sampler of every kind of document into out/, or into -o DIR
    #[command(
        after_help = "Examples:\n  flipdeck demo\n  flipdeck demo -o samples --theme festive --lang fr"
    )]
    Demo(With<NoOptions>),
    /// Make a set of mystery-calculator cards
    #[command(
        after_help = "Examples:\n  flipdeck cards\n  flipdeck cards --max 100 --theme kids --duplex --box -o hundred.pdf\n  flipdeck cards --scheme lie --max 15 --answers lie-answers.pdf"
    )]
    Cards(With<CardsOptions>),
    /// Name the number that is on the given cards
    #[command(
        after_help = "Examples:\n  flipdeck reveal --on 3,4,5\n  flipdeck reveal --scheme ternary --on 1,2:2"
    )]
    Reveal(With<RevealOptions>),
    /// Find the scheme and the misprints of someone else's set
    #[command(
        after_help = "Examples:\n  flipdeck check cracker.txt\n  flipdeck check cracker.txt --format json"
    )]
    Check(With<CheckOptions>),
    /// Make a sheet that measures a printer's scale and two-sided offset
    #[command(
        after_help = "Examples:\n  flipdeck calibrate\n  flipdeck calibrate --duplex short --back-offset 1,-0.5"
    )]
    Calibrate(With<CalibrateOptions>),
    /// Play or replay a flip game, and annotate it
    #[command(
        after_help = "Examples:\n  flipdeck trace --cards 8 --seed 1 -o game.svg\n  flipdeck trace --start 1101 --moves 2,1\n  flipdeck trace --cards 8 --runs 10000 -o lengths.pdf"
    )]
    Trace(With<TraceOptions>),
    /// Solve flip-flop
    #[command(
        after_help = "Examples:\n  flipdeck solve --cards 12 -o answers.pdf\n  flipdeck solve --view graph --paths all -o graph.svg\n  flipdeck solve --moves 2,1,3,4"
    )]
    Solve(With<SolveOptions>),
    /// Make worksheets and their key
    #[command(
        after_help = "Examples:\n  flipdeck worksheet --roster class.csv -o sheets.pdf --answers key.pdf\n  flipdeck worksheet --topic flip --level 1 --variants 4 -o flip.pdf"
    )]
    Worksheet(With<WorksheetOptions>),
    /// Write the interactive pages, as a static site in site/ or in -o DIR
    #[command(
        after_help = "Examples:\n  flipdeck play\n  flipdeck play -o club --theme kids --title \"Maths club\""
    )]
    Play(With<NoOptions>),
}

impl Request {
    pub fn common(&self) -> &Common {
        match self {
            Self::Demo(With { common, .. })
            | Self::Cards(With { common, .. })
            | Self::Reveal(With { common, .. })
            | Self::Check(With { common, .. })
            | Self::Calibrate(With { common, .. })
            | Self::Trace(With { common, .. })
            | Self::Solve(With { common, .. })
            | Self::Worksheet(With { common, .. })
            | Self::Play(With { common, .. }) => common,
        }
    }
}

#[derive(Debug, Clone, Args)]
pub struct With<T: Args> {
    #[command(flatten)]
    pub own: T,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Debug, Clone, Args)]
pub struct NoOptions {}

#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "Output")]
pub struct Common {
    /// Where to write; its extension chooses the format, and - is standard output
    #[arg(short, long, value_name = "PATH")]
    pub output: Option<PathBuf>,
    /// The format, where no extension gives it
    #[arg(long, value_parser = by_name::<Format>())]
    pub format: Option<Format>,
    /// a4, letter, legal, a3, a5 or WxH [default: what the locale uses]
    #[arg(long, value_parser = NamedSize::paper)]
    pub paper: Option<NamedSize>,
    /// classic, festive, kids, ink, or one from --templates
    #[arg(long, default_value = "classic")]
    pub theme: String,
    /// A folder whose files go before the built-in templates
    #[arg(long, value_name = "DIR")]
    pub templates: Option<PathBuf>,
    /// A font to use before the built-in ones; may be repeated
    #[arg(long, value_name = "FILE")]
    pub font: Vec<PathBuf>,
    /// The title to print
    #[arg(long, value_name = "TEXT", value_parser = values::title, allow_hyphen_values = true)]
    pub title: Option<String>,
    /// The language of every printed word
    #[arg(long, default_value = "en", value_parser = by_name::<Language>())]
    pub lang: Language,
    /// Any text; the same seed repeats the same random choices
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// The resolution of a PNG [default: 300 for cards, else 150]
    #[arg(long, value_name = "N", value_parser = values::dpi)]
    pub dpi: Option<u32>,
    /// Also write this command as a job file, with its seed and paper
    #[arg(long, value_name = "FILE")]
    pub save_job: Option<PathBuf>,
    /// Print only errors and warnings
    #[arg(short, long)]
    pub quiet: bool,
}

#[derive(Debug, Clone, Args)]
pub struct SetOptions {
    /// How many cards carry a key; lie adds its check cards [default: 6, or 4 for ternary]
    #[arg(long, value_name = "N", value_parser = count::<usize>, allow_negative_numbers = true)]
    pub cards: Option<usize>,
    /// The largest number, up to 1023
    #[arg(long, value_name = "N", value_parser = count::<u32>, allow_negative_numbers = true)]
    pub max: Option<u32>,
    /// The form of the trick
    #[arg(long, default_value = "binary", value_parser = by_name::<Scheme>())]
    pub scheme: Scheme,
    /// A list of words or pictures in place of numbers, or "letters"
    #[arg(long, value_name = "FILE", conflicts_with = "max")]
    pub items: Option<PathBuf>,
    /// The heading or number of the column that holds the names or items
    #[arg(long, value_name = "COLUMN")]
    pub name_column: Option<String>,
    /// Scramble each card, with its key hidden in the last place
    #[arg(long)]
    pub shuffle: bool,
    /// Make all cards equally long by repeating their own numbers
    #[arg(long)]
    pub pad: bool,
}

#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "Printing cards")]
pub struct PrintOptions {
    /// poker, bridge, tarot, jumbo, business, mini, a6, a5, a4 or WxH [default: poker, or larger if needed]
    #[arg(long, value_parser = NamedSize::card)]
    pub size: Option<NamedSize>,
    /// sheet, fold, single, avery-5371, avery-5388, avery-c32011 or avery-c32015 [default: sheet]
    #[arg(long, value_parser = Layout::parse)]
    pub layout: Option<Layout>,
    /// How far the artwork runs past the cut, such as 3mm
    #[arg(long, value_name = "LENGTH", value_parser = values::bleed, allow_hyphen_values = true)]
    pub bleed: Option<f64>,
    /// Add backs, for a printer that turns the sheet on this edge
    #[arg(long, value_name = "EDGE", num_args = 0..=1, default_missing_value = "long", value_parser = by_name::<Duplex>())]
    pub duplex: Option<Duplex>,
    /// Move the backs right and down, in mm unless a unit is given; see calibrate
    #[arg(long, value_name = "X,Y", value_parser = values::back_offset, allow_hyphen_values = true)]
    pub back_offset: Option<Vec2>,
    /// game-crafter or mpc: one PNG a face, at that vendor's size
    #[arg(long, value_parser = values::vendor, conflicts_with_all = ["bleed", "tuck_box", "cmyk", "back_offset"])]
    pub vendor: Option<&'static Vendor>,
    /// Write a PDF in DeviceCMYK, with black text in K alone
    #[arg(long)]
    pub cmyk: bool,
    /// A PNG, JPEG or SVG picture for every card
    #[arg(long, value_name = "FILE")]
    pub logo: Option<PathBuf>,
    /// Add a tuck box that fits the set
    #[arg(long = "box")]
    pub tuck_box: bool,
    /// Leave out the instruction, crib and rules cards
    #[arg(long)]
    pub no_instructions: bool,
    /// Pack this many sets onto the sheets, each with its own mark
    #[arg(long, value_name = "N", value_parser = positive::<usize>)]
    pub copies: Option<usize>,
    /// A list of people, who get one named set each
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
}

#[derive(Debug, Clone, Args)]
pub struct CardsOptions {
    #[command(flatten)]
    pub set: SetOptions,
    /// Also write the answer sheet: why the trick works, and every number's cards
    #[arg(long, value_name = "PATH")]
    pub answers: Option<PathBuf>,
    #[command(flatten)]
    pub print: PrintOptions,
}

#[derive(Debug, Clone, Args)]
pub struct RevealOptions {
    /// The cards that show the number; 2:2 is "marked on card 2"
    #[arg(long, value_name = "LIST", required = true, num_args = 1..)]
    pub on: Vec<String>,
    #[command(flatten)]
    pub set: SetOptions,
}

#[derive(Debug, Clone, Args)]
pub struct CheckOptions {
    /// One card a line, in numbers; write a marked ternary number as 5*
    pub file: PathBuf,
}

#[derive(Debug, Clone, Args)]
pub struct CalibrateOptions {
    /// The edge on which the printer turns the sheet [default: long]
    #[arg(long, value_name = "EDGE", num_args = 0..=1, default_missing_value = "long", value_parser = by_name::<Duplex>())]
    pub duplex: Option<Duplex>,
    /// An offset to try out: if it is right, the sheet reads 0,0
    #[arg(long, value_name = "X,Y", value_parser = values::back_offset, allow_hyphen_values = true)]
    pub back_offset: Option<Vec2>,
}

#[derive(Debug, Clone, Args)]
pub struct TraceOptions {
    /// Start from this many face-down cards, up to 1000 [default: 20]
    #[arg(long, value_name = "N", value_parser = positive::<usize>, allow_negative_numbers = true)]
    pub cards: Option<usize>,
    /// Start from this row, in which 1 is face down
    #[arg(long, value_name = "ROW")]
    pub start: Option<String>,
    /// Replay these cards; with --strategy, the game then goes on
    #[arg(long, value_name = "LIST", num_args = 1..)]
    pub moves: Option<Vec<String>>,
    /// How moves are chosen [default: random]
    #[arg(long, value_parser = by_name::<Strategy>())]
    pub strategy: Option<Strategy>,
    /// Whether the last card can be turned by itself
    #[arg(long, value_name = "RULE", default_value = "alone", value_parser = by_name::<LastCard>())]
    pub last_card: LastCard,
    /// Play this many random games, and chart their lengths
    #[arg(long, value_name = "N", value_parser = positive::<usize>, conflicts_with = "moves")]
    pub runs: Option<usize>,
    /// The moves, a chart of the value, or playing cards for the game
    #[arg(long, default_value = "trace", value_parser = by_name::<TraceView>())]
    pub view: TraceView,
    #[command(flatten)]
    pub print: PrintOptions,
}

#[derive(Debug, Clone, Args)]
pub struct SolveOptions {
    /// Start from this many blue cards, up to 100000 [default: 6]
    #[arg(long, value_name = "N", value_parser = positive::<usize>, allow_negative_numbers = true)]
    pub cards: Option<usize>,
    /// How many cards a move turns
    #[arg(long, value_name = "W", default_value = "3", value_parser = positive::<usize>)]
    pub flip: usize,
    /// Start from this row of B (blue) and R (red)
    #[arg(long, value_name = "ROW")]
    pub start: Option<String>,
    /// After m moves the winner scores this less m, and the loser m
    #[arg(long, value_name = "N", default_value = "20", value_parser = count::<u32>)]
    pub points: u32,
    /// Whoever cannot move wins
    #[arg(long)]
    pub misere: bool,
    /// The two players' names [default: Alice,Bob]
    #[arg(long, value_name = "A,B", value_parser = values::players)]
    pub players: Option<[String; 2]>,
    /// The answer sheet, the table of positions, their graph, the games, or playing cards
    #[arg(long, default_value = "answers", value_parser = by_name::<SolveView>())]
    pub view: SolveView,
    /// The problem without its solution
    #[arg(long, conflicts_with = "moves")]
    pub question_only: bool,
    /// Which moves a graph or a list of games follows
    #[arg(long, default_value = "optimal", value_parser = by_name::<Paths>())]
    pub paths: Paths,
    /// The most games to list
    #[arg(long, value_name = "N", default_value = "1000", value_parser = count::<usize>)]
    pub limit: usize,
    /// Referee a game that was played with these leaders
    #[arg(long, value_name = "LIST", num_args = 1..)]
    pub moves: Option<Vec<String>>,
    /// The sheet for a published problem: 1019 of Le Monde's "Affaire de logique"
    #[arg(long, value_parser = by_name::<Problem>(), conflicts_with_all = ["cards", "start", "flip", "points", "misere", "moves", "view"])]
    pub problem: Option<Problem>,
    #[command(flatten)]
    pub print: PrintOptions,
}

#[derive(Debug, Clone, Args)]
pub struct WorksheetOptions {
    /// The puzzle that the questions are about
    #[arg(long, default_value = "mystery", value_parser = by_name::<Topic>())]
    pub topic: Topic,
    /// For ages of about 8–10, 11–14 or 15 and over
    #[arg(long, default_value = "2", value_parser = by_name::<Level>())]
    pub level: Level,
    /// How many questions on a sheet [default: one of each kind up to 8, or 9 for mixed]
    #[arg(long, value_name = "N", value_parser = count::<usize>)]
    pub questions: Option<usize>,
    /// Make this many different sheets without names
    #[arg(long, value_name = "N", value_parser = positive::<usize>, conflicts_with = "roster")]
    pub variants: Option<usize>,
    /// A class list: plain text, CSV, TSV, XLSX or ODS
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// The heading or number of the column that holds the names
    #[arg(long, value_name = "COLUMN")]
    pub name_column: Option<String>,
    /// Where to write the key [default: beside the sheets, as NAME-key]
    #[arg(long, value_name = "PATH")]
    pub answers: Option<PathBuf>,
    /// Make the sheet with this printed ID again
    #[arg(long, value_parser = SheetId::parse, conflicts_with_all = ["roster", "variants"])]
    pub id: Option<SheetId>,
    /// Set everything at 18 pt or more
    #[arg(long)]
    pub large_print: bool,
    /// Start each pupil on a new leaf, for printing on both sides
    #[arg(long, value_name = "EDGE", num_args = 0..=1, default_missing_value = "long", value_parser = by_name::<Duplex>())]
    pub duplex: Option<Duplex>,
}
