//! The words of `--help`.

use crate::base::setting::Setting;
use crate::spec::command::Command;

pub fn summary(command: Command) -> &'static str {
    match command {
        Command::Demo => "Write a sampler of every kind of document into out/, or into -o DIR",
        Command::Cards => "Make a set of mystery-calculator cards",
        Command::Reveal => "Name the number that is on the given cards",
        Command::Check => "Find the scheme and the misprints of someone else's set",
        Command::Calibrate => "Make a sheet that measures a printer's scale and two-sided offset",
        Command::Trace => "Play or replay a flip game, and annotate it",
        Command::Solve => "Solve flip-flop, or a game with a strategy such as turtles",
        Command::Book => "Make a book of puzzles, with hints and worked answers at the back",
        Command::Worksheet => "Make worksheets and their key",
        Command::Lesson => {
            "Write a whole lesson into lesson/, or into -o DIR: notes, slides, cards and sheets"
        }
        Command::Mark => "Report on a filled mark book, with slips and next sheets for the pupils",
        Command::Roster => "Show how a class list is read, and what is left out",
        Command::Play => "Write the interactive pages, as a static site in site/ or in -o DIR",
    }
}

pub fn examples(command: Command) -> String {
    let lines: &[&str] = match command {
        Command::Demo => &["demo", "demo -o samples --theme festive --lang fr"],
        Command::Cards => &[
            "cards",
            "cards --max 100 --theme kids --duplex --box -o hundred.pdf",
            "cards --birthday --theme elegant --footer example.com --box",
            "cards --scheme lie --max 15 --answers lie-answers.pdf",
        ],
        Command::Reveal => &["reveal --on 3,4,5", "reveal --scheme ternary --on 1,2:2"],
        Command::Check => &["check cracker.txt", "check cracker.txt --format json"],
        Command::Calibrate => &["calibrate", "calibrate --duplex short --back-offset 1,-0.5"],
        Command::Trace => &[
            "trace --cards 8 --seed 1 -o game.svg",
            "trace --start 1101 --moves 2,1",
            "trace --cards 8 --runs 10000 -o lengths.pdf",
        ],
        Command::Solve => &[
            "solve --cards 12 -o answers.pdf",
            "solve --view graph --paths all -o graph.svg",
            "solve --moves 2,1,3,4",
            "solve --game turtles --start BRBBRRB -o turtles.pdf",
            "solve --cards 9 --ask winner,odd --question-only --paper 50x150mm -o column.pdf",
        ],
        Command::Book => &[
            "book --puzzles 40 -o book.pdf",
            "book --puzzles 12 --games turtles,ruler --booklet -o booklet.pdf",
        ],
        Command::Worksheet => &[
            "worksheet --roster class.csv -o sheets.pdf --answers key.pdf",
            "worksheet --topic binary --level 1 --purpose homework --variants 4 -o binary.pdf",
            "worksheet --kinds mystery-binary:10,flip-moves:2 --purpose test -o test.pdf",
            "worksheet --list-kinds",
        ],
        Command::Lesson => &[
            "lesson --topic binary --level 1",
            "lesson --topic flip --roster class.csv --lang fr -o monday",
        ],
        Command::Mark => &[
            "mark marks.xlsx",
            "mark marks.xlsx -o report.pdf --slips slips.pdf --follow-up next.pdf",
        ],
        Command::Roster => &[
            "roster class.csv",
            "roster school.xlsx --sheet 7B --name-column 3,2",
        ],
        Command::Play => &["play", "play -o club --theme kids --title \"Maths club\""],
    };
    format!("Examples:\n  flipdeck {}", lines.join("\n  flipdeck "))
}

/// A switch has no value to name.
const SWITCH: &str = "";
const CLASS_LIST: &str = "A class list: plain text, CSV, TSV, XLSX, XLS or ODS";

/// The name of a flag's value, and what the flag does.
pub fn flag(command: Command, setting: Setting) -> (&'static str, &'static str) {
    match setting {
        Setting::Answers if command == Command::Worksheet => (
            "PATH",
            "Where to write the key [default: beside the sheets, as NAME-key]",
        ),
        Setting::Answers if command == Command::Mark => (
            "PATH",
            "Where to write the key of the follow-up sheets [default: beside them, as NAME-key]",
        ),
        Setting::Answers => (
            "PATH",
            "Also write the answer sheet: why the trick works, and every number's cards",
        ),
        Setting::Archive => (SWITCH, "Write PDFs as PDF/A-2b too, for keeping"),
        Setting::Ask if command == Command::Trace => (
            "LIST",
            "Pose a problem with some of value, row, ends, shortest and longest",
        ),
        Setting::Ask => (
            "LIST",
            "Some of winner, winning-move, values, starts, odd, shortest, longest, best-play and \
             games [default: what a reader can work out]",
        ),
        Setting::Back => ("PICTURE", "A picture that fills the back of every card"),
        Setting::BackOffset if command == Command::Calibrate => (
            "X,Y",
            "An offset to try out: if it is right, the sheet reads 0,0",
        ),
        Setting::BackOffset => (
            "X,Y",
            "Move the backs right and down, in mm unless a unit is given; see calibrate",
        ),
        Setting::Backs => ("PATH", "Write the backs to a file of their own"),
        Setting::BackText => ("TEXT", "Words for the back of every card, and for the box"),
        Setting::Bare if command == Command::Trace => (
            SWITCH,
            "The game or chart alone, cropped; with --question-only, the first row",
        ),
        Setting::Bare => (
            SWITCH,
            "The row or graph alone, cropped; with --moves that game, and with --solution-only a best one",
        ),
        Setting::Birthday => (
            SWITCH,
            "One set that tells the day and the month of a birthday",
        ),
        Setting::Bleed => (
            "LENGTH",
            "How far the artwork runs past the cut, such as 3mm",
        ),
        Setting::Booklet => (
            SWITCH,
            "Two pages to each side of the paper, in the order to fold and staple",
        ),
        Setting::Box => (SWITCH, "Add a tuck box that fits the set"),
        Setting::Cards if command == Command::Trace => (
            "N",
            "Start from this many face-down cards, up to 1000 [default: 20]",
        ),
        Setting::Cards if command == Command::Solve => (
            "N",
            "Start from this many blue cards, up to 100000 in flip-flop and 1000 in the others [default: 6]",
        ),
        Setting::Cards => (
            "N",
            "How many cards carry a key; lie adds its check cards [default: 6, or 4 for ternary]",
        ),
        Setting::Cmyk => (
            SWITCH,
            "Write a PDF in DeviceCMYK, with black text in K alone",
        ),
        Setting::Colours => (
            "LIST",
            "The cards' colours, as #1c4b86 or cmyk(100,60,0,20); NAME=COLOUR sets one of the theme's",
        ),
        Setting::Copies => (
            "N",
            "Pack this many sets onto the sheets, each with its own mark",
        ),
        Setting::Covert => (
            SWITCH,
            "A set that gives nothing away, with marked backs and a leaflet for the performer",
        ),
        Setting::CutFile => (
            "PATH",
            "Also write the cut and score lines alone, as SVG or PDF, for a cutting machine",
        ),
        Setting::Dpi => (
            "N",
            "The resolution of a PNG [default: 300 for cards, else 150]",
        ),
        Setting::Duplex if command == Command::Calibrate => (
            "EDGE",
            "The edge on which the printer turns the sheet [default: long]",
        ),
        Setting::Duplex if matches!(command, Command::Worksheet | Command::Mark) => (
            "EDGE",
            "Start each pupil on a new leaf, for printing on both sides",
        ),
        Setting::Duplex => (
            "EDGE",
            "Add backs, for a printer that turns the sheet on this edge",
        ),
        Setting::Edition => (
            "N",
            "The edition of the worksheets' questions [default: 2, but 1 for the IDs, seeds, job \
             files and templates of edition 1]",
        ),
        Setting::Encoding => (
            "NAME",
            "The encoding of a text that is not UTF-8, such as windows-1250 [default: a guess]",
        ),
        Setting::Extra => (
            "FILE",
            "Your own questions in Markdown, to follow the others",
        ),
        Setting::FallbackFont => (
            "FILE",
            "A font for only those letters that the others lack; may be repeated",
        ),
        Setting::File if command == Command::Roster => ("FILE", CLASS_LIST),
        Setting::File if command == Command::Mark => (
            "FILE",
            "A mark book with the marks typed in: XLSX, ODS, XLS or CSV",
        ),
        Setting::File => (
            "FILE",
            "One card a line, in numbers; write a marked ternary number as 5*",
        ),
        Setting::Flip => ("W", "How many cards a move of flip-flop turns"),
        Setting::FollowUp => (
            "PATH",
            "Also write a new sheet for each pupil, on the kinds of question that they missed",
        ),
        Setting::Font => (
            "FILE",
            "A font to use before the built-in ones; may be repeated",
        ),
        Setting::Footer => (
            "TEXT",
            "Words for the foot of every card, in place of the question",
        ),
        Setting::Format => ("FORMAT", "The format, where no extension gives it"),
        Setting::Game => ("GAME", "Which cards a move turns with its leader"),
        Setting::Games => (
            "LIST",
            "Some of turtles, twins, mock-turtles, ruler, flip and mystery [default: all]",
        ),
        Setting::Header => (
            SWITCH,
            "The first row is a header [default: told from its cells]",
        ),
        Setting::HiddenRows => (
            SWITCH,
            "Also read the rows that a workbook hides or filters out",
        ),
        Setting::Id => (
            "ID",
            "Make the sheet with this printed ID again; homework and tests need their seed too",
        ),
        Setting::IgnoreColumn => (
            "COLUMN",
            "The heading or number of a column to pass over; may be repeated",
        ),
        Setting::Items => (
            "FILE",
            "A list of words or pictures in place of numbers, a folder of pictures, or \"letters\"",
        ),
        Setting::KeepLines => (
            "LIST",
            "Lines that hold people, though they look like totals or footers",
        ),
        Setting::Kinds => (
            "LIST",
            "The kinds of question and their counts, such as mystery-binary:10,flip-moves:2",
        ),
        Setting::Lang => (
            "LANG",
            "The language of every printed word: en, fr, es, de, or one that the templates add",
        ),
        Setting::LargePrint if command == Command::Lesson => {
            (SWITCH, "Set the pupils' sheets at 18 pt or more")
        }
        Setting::LargePrint if command == Command::Mark => (
            SWITCH,
            "Set the slips and follow-up sheets at 18 pt or more",
        ),
        Setting::LargePrint => (SWITCH, "Set everything at 18 pt or more"),
        Setting::LastCard => ("RULE", "Whether the last card can be turned by itself"),
        Setting::Layout => (
            "LAYOUT",
            "sheet, fold, single, avery-5371, avery-5388, avery-c32011 or avery-c32015 \
             [default: sheet]",
        ),
        Setting::Leaflet => (
            "PATH",
            "Where to write a covert set's leaflet [default: beside the cards, as NAME-leaflet.pdf]",
        ),
        Setting::Level => ("LEVEL", "For ages of about 8–10, 11–14 or 15 and over"),
        Setting::Limit => ("N", "The most games or winning moves to list"),
        Setting::LineLangs => (
            "LIST",
            "Languages for the pupils on some lines of the roster, such as 5:fr,9:de",
        ),
        Setting::LineLargePrint => (
            "LIST",
            "Large print for the pupils on some lines of the roster, such as 5:yes,9:no",
        ),
        Setting::LineLevels => (
            "LIST",
            "Levels for the pupils on some lines of the roster, such as 5:1,9:3",
        ),
        Setting::ListKinds => (SWITCH, "Describe the kinds of question, and make no sheets"),
        Setting::Logo => ("FILE", "A PNG, JPEG or SVG picture for every card"),
        Setting::LogoPlace => (
            "PLACE",
            "Where the logo stands [default: left, or top where it would be small there]",
        ),
        Setting::LogoSize => ("LENGTH", "The logo's height on the fronts, such as 12mm"),
        Setting::MarkBook => (
            "PATH",
            "Also write a mark book, as XLSX or CSV, to be filled in and given to mark",
        ),
        Setting::Max => ("N", "The largest number, up to 1023"),
        Setting::Misere => (SWITCH, "Whoever cannot move wins"),
        Setting::Moves if command == Command::Solve => (
            "LIST",
            "Referee a game: its leaders, or in a game with a strategy its cards, as in 1+3,2,4-6",
        ),
        Setting::Moves => (
            "LIST",
            "Replay these cards; with --strategy, the game then goes on",
        ),
        Setting::NameColumn if !matches!(command, Command::Cards | Command::Reveal) => (
            "COLUMN",
            "The heading or number of the column that holds the names",
        ),
        Setting::NameColumn => (
            "COLUMN",
            "The heading or number of the column that holds the names or items",
        ),
        Setting::NoHeader => (SWITCH, "The first row is no header"),
        Setting::NoInstructions => (
            SWITCH,
            "Leave out the instruction, crib and rules cards, the card of all pictures, and the leaflet",
        ),
        Setting::NoSetMark => (
            SWITCH,
            "Leave out the number or name that tells one set from another",
        ),
        Setting::Offset => (
            "X,Y",
            "Move the cards right and down on the sheet, with their backs, in mm unless a unit is given",
        ),
        Setting::NoTags => (
            SWITCH,
            "Write smaller PDFs, without the tags that screen readers need",
        ),
        Setting::OmitLines => ("LIST", "Lines of people to leave out this time"),
        Setting::On => (
            "LIST",
            "The cards that show the number; 2:2 is \"marked on card 2\"",
        ),
        Setting::Only => (
            "LIST",
            "Make only some of notes, slides, cards, practice, homework and test",
        ),
        Setting::Output if command.writes_folder() => ("DIR", "The folder to write into"),
        Setting::Output => (
            "PATH",
            "Where to write; its extension chooses the format, and - is standard output",
        ),
        Setting::Pad => (
            SWITCH,
            "Make all cards equally long by repeating their own numbers",
        ),
        Setting::Paper if command == Command::Book => (
            "PAPER",
            "a5, a4, letter or WxH [default: a5, and for a booklet the sheet that the locale uses]",
        ),
        Setting::Paper if matches!(command, Command::Trace | Command::Solve) => (
            "PAPER",
            "a4, letter, legal, a3, a5, tabloid, sra3, or WxH from 50mm wide [default: what the \
             locale uses]",
        ),
        Setting::Paper => (
            "PAPER",
            "a4, letter, legal, a3, a5, tabloid, sra3 or WxH [default: what the locale uses]",
        ),
        Setting::Paths => ("PATHS", "Which moves a graph or a list of games follows"),
        Setting::Players => ("A,B", "The two players' names [default: Alice,Bob]"),
        Setting::Points => (
            "N",
            "After m moves the winner scores this less m, and the loser m",
        ),
        Setting::Problem => (
            "PROBLEM",
            "The sheet for a published problem: 1019 of Le Monde's \"Affaire de logique\"",
        ),
        Setting::Profile => (
            "FILE.icc",
            "Write a CMYK PDF through a shop's ICC profile, and embed that",
        ),
        Setting::Pupils if command == Command::Lesson => {
            ("N", "The size of a class that has no roster")
        }
        Setting::Pupils => (
            "N",
            "The size of a class that has no roster, and that shares its --versions",
        ),
        Setting::Purpose => (
            "PURPOSE",
            "Practice has an example and hints, homework fits one side, and a test has marks",
        ),
        Setting::Puzzles => ("N", "How many puzzles, up to 200"),
        Setting::QuestionOnly => (SWITCH, "The problem without its solution"),
        Setting::Questions => (
            "N",
            "How many questions on a sheet [default: what fits one leaf, or one side for homework]",
        ),
        Setting::Quiet => (SWITCH, "Print only errors and warnings"),
        Setting::Range => (
            "A-B",
            "The numbers that the questions are about, such as 1-31",
        ),
        Setting::Roster if matches!(command, Command::Worksheet | Command::Lesson) => {
            ("FILE", CLASS_LIST)
        }
        Setting::Roster => ("FILE", "A list of people, who get one named set each"),
        Setting::Runs => ("N", "Play this many random games, and chart their lengths"),
        Setting::SaveJob => (
            "FILE",
            "Also write this command as a job file, with its seed and paper",
        ),
        Setting::Scheme => ("SCHEME", "The form of the trick"),
        Setting::Seed if command == Command::Mark => (
            "TEXT",
            "The seed of the marked homework or test, if the mark book has lost that column",
        ),
        Setting::Seed => (
            "TEXT",
            "Any text; the same seed repeats the same random choices",
        ),
        Setting::Sheet => (
            "NAME|N",
            "The name or number of a workbook's sheet [default: the first with a header]",
        ),
        Setting::Shuffle => (
            SWITCH,
            "Scramble each card, with its key hidden in the last place",
        ),
        Setting::Size => (
            "SIZE",
            "poker, bridge, tarot, jumbo, business, mini, a6, a5, a4 or WxH [default: poker, or \
             larger if needed]",
        ),
        Setting::Skip => (
            "N",
            "Leave out the first N places of a used perforated sheet",
        ),
        Setting::Slips => (
            "PATH",
            "Also write a slip for each pupil, with their score and worked examples",
        ),
        Setting::SolutionOnly => (SWITCH, "The solution without its problem"),
        Setting::Split => (
            SWITCH,
            "Write a file for each pupil, in a folder that is named after the output",
        ),
        Setting::Start if command == Command::Solve => {
            ("ROW", "Start from this row of B (blue) and R (red)")
        }
        Setting::Start => ("ROW", "Start from this row, in which 1 is face down"),
        Setting::Strategy => ("STRATEGY", "How moves are chosen [default: random]"),
        Setting::Templates => (
            "DIR",
            "A folder whose files go before the built-in templates",
        ),
        Setting::Theme => (
            "THEME",
            "classic, festive, kids, ink, elegant, or one from --templates",
        ),
        Setting::Thickness => (
            "LENGTH",
            "Of one card, from which the box's depth follows [default: 0.4mm]",
        ),
        Setting::Tile => (
            SWITCH,
            "Spread a graph over as many pages as it needs to be read at 7 pt",
        ),
        Setting::Title => ("TEXT", "The title to print"),
        Setting::Topic => (
            "TOPIC",
            "What the questions are about; mixed is mystery, flip and flipflop",
        ),
        Setting::Turn => (
            "PATTERNS",
            "A game in which a move turns the x cards of one pattern, such as x,xx,x.x",
        ),
        Setting::UpTo => ("K", "A game in which a move turns up to this many cards"),
        Setting::Variants => ("N", "Make this many different sheets without names"),
        Setting::Vendor => (
            "VENDOR",
            "game-crafter or mpc: one PNG a face, at that vendor's size",
        ),
        Setting::Versions => (
            "N",
            "Share this many sheets at each level among the pupils of the class",
        ),
        Setting::View if command == Command::Solve => (
            "VIEW",
            "The answer sheet, the table of positions, their graph, the games, or playing cards",
        ),
        Setting::View => (
            "VIEW",
            "The moves, a chart of the value, or playing cards for the game",
        ),
    }
}
