//! The limits on what a job can ask for. `docs/limits.md` lists them for users.

use super::error::{Error, Result};

/// An upper bound, and the words that name it in a refusal.
#[derive(Clone, Copy)]
pub struct Limit {
    pub most: usize,
    pub of: &'static str,
}

impl Limit {
    const fn new(most: usize, of: &'static str) -> Self {
        Self { most, of }
    }

    pub fn check(self, count: usize) -> Result<()> {
        if count <= self.most {
            return Ok(());
        }
        // A count that was cut off here, as it soon is in a browser's 32 bits, would be misstated.
        if count == usize::MAX {
            return Err(self.passed());
        }
        Err(Error::input(format!(
            "{count} is past the limit of {} {}",
            self.most, self.of
        )))
    }

    /// The refusal for work that was stopped before its full size was known.
    pub fn passed(self) -> Error {
        Error::input(format!(
            "this is past the limit of {} {}",
            self.most, self.of
        ))
    }
}

/// What is left under a limit, for work whose size shows as it goes.
pub struct Budget {
    limit: Limit,
    left: usize,
}

impl Budget {
    pub fn of(limit: Limit) -> Self {
        Self {
            limit,
            left: limit.most,
        }
    }

    pub fn spend(&mut self, count: usize) -> Result<()> {
        let left = self.left.checked_sub(count);
        self.left = left.ok_or_else(|| self.limit.passed())?;
        Ok(())
    }
}

pub const PUPILS: Limit = Limit::new(5_000, "names or sheets");
pub const SETS: Limit = Limit::new(5_000, "card sets");
pub const NUMBERS: Limit = Limit::new(1_023, "numbers or items in a set");
pub const PLAYING_CARDS: Limit = Limit::new(200, "playing cards for one game");
pub const CHECKED_CARDS: Limit = Limit::new(20, "cards in a checked set");
pub const QUESTIONS: Limit = Limit::new(200, "questions on a sheet");
pub const VERSIONS: Limit = Limit::new(26, "versions of a sheet");
pub const CLASS_QUESTIONS: Limit = Limit::new(60_000, "questions in one run");
pub const MARKS: Limit = Limit::new(99, "marks for one question");
pub const QUESTION_DEPTH: Limit = Limit::new(8, "levels of lists and quotations in a question");
pub const TEXT: Limit = Limit::new(200, "characters in a title, name or item");
pub const LIST_BYTES: Limit = Limit::new(4 << 20, "bytes in a list, job file or template");
pub const ASSET_BYTES: Limit = Limit::new(64 << 20, "bytes in a picture or font");
pub const WORKBOOK_BYTES: Limit = Limit::new(32 << 20, "bytes in an unpacked workbook");
pub const SHEETS: Limit = Limit::new(1_000, "sheets in a workbook");
pub const CELLS: Limit = Limit::new(500_000, "cells in a list");
pub const PICTURE_PIXELS: Limit = Limit::new(50_000_000, "pixels in a picture");
pub const PAGE_PIXELS: Limit = Limit::new(150_000_000, "pixels on a PNG page");
pub const TEMPLATE_FILES: Limit = Limit::new(1_000, "files in a template folder");
pub const TEMPLATE_OUTPUT: Limit = Limit::new(32 << 20, "bytes of output from one template");
pub const TEMPLATE_STEPS: Limit = Limit::new(1_000_000, "range() steps in one template");
pub const JOB_DOCUMENTS: Limit = Limit::new(500, "documents in a job file");
pub const FILES: Limit = Limit::new(1_000_000, "files in one run");
pub const ARCHIVE_OBJECTS: Limit = Limit::new(8_388_607, "objects in a PDF/A file");
pub const STUDIO_REQUEST: Limit =
    Limit::new(128 << 20, "bytes in all files of a job in the studio");
pub const STUDIO_DOWNLOAD: Limit = Limit::new(512 << 20, "bytes in a download from the studio");

/// Every table has two columns or more, so this also keeps it within the rows of a sheet.
pub const SHEET_CELLS: Limit = Limit::new(2_000_000, "cells in an XLSX table");
pub const SHEET_CELL: Limit = Limit::new(32_767, "characters in a cell of an XLSX table");
pub const SHEET_BYTES: Limit = Limit::new(64 << 20, "bytes of text in an XLSX table");

pub const FLIP_CARDS: Limit = Limit::new(1_000, "cards in a flip game");
pub const DRAWN_CARDS: Limit = Limit::new(64, "cards in a drawn row");
pub const TYPESET_MOVES: Limit = Limit::new(5_000, "moves in a drawn or typeset trace");
pub const RUNS: Limit = Limit::new(1_000_000, "random games");
pub const RUN_CARDS: Limit = Limit::new(50_000_000, "games × cards");

pub const FLIPFLOP_CARDS: Limit = Limit::new(100_000, "cards in flip-flop");
pub const BEST_PLAY_LEADERS: Limit = Limit::new(28, "leaders for best play");
pub const ALL_GAMES_LEADERS: Limit = Limit::new(16, "leaders for every position and game");
pub const PAPER_LEADERS: Limit = Limit::new(10, "leaders in a table on paper");
pub const NIM_CARDS: Limit = Limit::new(1_000, "cards in a game with a strategy");
pub const NIM_VALUE: Limit = Limit::new(262_143, "for a nim value");
pub const PATTERNS: Limit = Limit::new(32, "patterns");
pub const PATTERN_CARDS: Limit = Limit::new(32, "cards in a pattern");
pub const SEARCHED_CARDS: Limit = Limit::new(16, "cards for a search of every row");
pub const SEARCHED_MOVES: Limit = Limit::new(50_000_000, "moves in a search of every row");
pub const COUNTED_MOVES: Limit = Limit::new(1_000_000, "moves in a count of all games");
pub const PAPER_CARDS: Limit = Limit::new(8, "cards in a strategy game's table on paper");
pub const WINNING_MOVES: Limit = Limit::new(100_000, "winning moves in a list");
pub const PUZZLES: Limit = Limit::new(200, "puzzles in a book");
pub const TILES: Limit = Limit::new(64, "pages in a tiled graph");
pub const BARE_CARDS: Limit = Limit::new(1_000, "cards in a bare figure");
pub const BARE_MOVES: Limit = Limit::new(250, "moves in a bare figure");
pub const TYPESET_GAME_MOVES: Limit = Limit::new(400_000, "moves in a typeset list of games");
pub const GRAPH_DOT: Limit = Limit::new(65_536, "positions in a graph");
pub const GRAPH_BEST: Limit = Limit::new(300, "positions in a picture of best play");
pub const GRAPH_MOVES: Limit = Limit::new(1_500, "moves in a picture of a graph");
pub const GRAPH_ALL: Limit = Limit::new(128, "positions in a picture of all moves");
