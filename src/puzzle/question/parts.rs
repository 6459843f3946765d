//! The parts of each question: what is asked, its marks, and the room for its answer.

use super::binary::{BinaryQuestion, COUNTED};
use super::data::QuestionData;
use super::flip::FlipQuestion;
use super::flipflop::FlipflopQuestion;
use super::mystery::MysteryQuestion;
use super::nim::NimQuestion;
use crate::base::named::named_enum;

/// The kind of a teacher's own question.
pub const OWN_KIND: &str = "extra";

named_enum! {
    /// Where an answer goes.
    pub enum AnswerRoom {
        Figure = "figure",
        Short = "short",
        Long = "long",
        Lines = "lines",
    }
}

named_enum! {
    /// What earns a part's marks: the whole answer, each of its entries, or each step of an argument.
    pub enum MarkRule {
        Whole = "whole",
        Each = "each",
        Steps = "steps",
    }
}

#[derive(Clone, Copy)]
pub struct QuestionPart {
    /// Its messages are named after it.
    pub name: &'static str,
    pub marks: usize,
    pub marking: MarkRule,
    pub room: AnswerRoom,
}

/// The letter of the part at an index, unless it is its question's only one.
pub fn part_letter(index: usize, parts: usize) -> Option<char> {
    ('a'..).nth(index).filter(|_| parts > 1)
}

/// Such as "3a", or "3".
pub fn part_label(question: usize, index: usize, parts: usize) -> String {
    format!("{question}{}", String::from_iter(part_letter(index, parts)))
}

fn one_mark(name: &'static str, room: AnswerRoom) -> QuestionPart {
    QuestionPart {
        name,
        marks: 1,
        marking: MarkRule::Whole,
        room,
    }
}

fn short(name: &'static str) -> QuestionPart {
    one_mark(name, AnswerRoom::Short)
}

fn long(name: &'static str) -> QuestionPart {
    one_mark(name, AnswerRoom::Long)
}

fn drawn(name: &'static str) -> QuestionPart {
    one_mark(name, AnswerRoom::Figure)
}

fn entries(name: &'static str, marks: usize) -> QuestionPart {
    QuestionPart {
        marks,
        marking: if marks > 1 {
            MarkRule::Each
        } else {
            MarkRule::Whole
        },
        ..drawn(name)
    }
}

fn argued(name: &'static str, marks: usize) -> QuestionPart {
    QuestionPart {
        name,
        marks,
        marking: MarkRule::Steps,
        room: AnswerRoom::Lines,
    }
}

impl QuestionData {
    pub fn parts(&self) -> Vec<QuestionPart> {
        match self {
            Self::Binary(question) => binary(question),
            Self::Mystery(question) => mystery(question),
            Self::Flip(question) => flip(question),
            Self::Flipflop(question) => flipflop(question),
            Self::Nim(question) => nim(question),
        }
    }

    pub fn marks(&self) -> usize {
        self.parts().iter().map(|part| part.marks).sum()
    }
}

fn binary(question: &BinaryQuestion) -> Vec<QuestionPart> {
    use BinaryQuestion::*;
    match question {
        CountDots(_) => vec![drawn("digits"), short("dots")],
        ChangeDigit(..) => vec![short("changed")],
        Read(_) => vec![long("terms"), short("number")],
        Write(_) => vec![long("split"), drawn("binary")],
        CountOn(_) => vec![entries("next", COUNTED as usize)],
        CountBits { .. } => vec![short("bits"), short("largest")],
        Decode(_) => vec![drawn("codes"), long("word")],
        Add(..) => vec![drawn("total"), long("check")],
        Shift(..) => vec![drawn("shifted"), long("before-after"), long("effect")],
        Hexadecimal { .. } => vec![short("to-hex"), short("from-hex")],
        Negative { .. } => vec![short("signed"), long("complement")],
    }
}

fn mystery(question: &MysteryQuestion) -> Vec<QuestionPart> {
    use MysteryQuestion::*;
    match question {
        FindNumber(_) | FromTernary(_) => vec![long("keys"), short("number")],
        FindCards(_) => vec![long("split"), drawn("tick")],
        InBinary(_) => vec![long("split"), drawn("binary")],
        FillGaps { gaps, .. } => vec![entries("gaps", gaps.len())],
        SpotMisprint { .. } => vec![short("wrong"), short("right")],
        CountCards { .. } => vec![short("cards"), short("reach")],
        CatchLie { .. } => vec![short("odd"), short("lie"), short("secret")],
        Explain(_) => vec![
            short("below"),
            argued("must", 2),
            short("rest"),
            argued("unique", 1),
        ],
        CountNumbers { .. } => vec![
            short("on-all"),
            argued("on-all-why", 1),
            short("on-exactly"),
        ],
    }
}

fn flip(question: &FlipQuestion) -> Vec<QuestionPart> {
    use FlipQuestion::*;
    match question {
        ReadValue { .. } => vec![long("terms"), short("value")],
        WhichCard(_) => vec![short("chosen")],
        MakeMoves(opening) => vec![entries("rows", opening.moves.len()), drawn("values")],
        CanFollow(_) => vec![short("follows"), argued("follows-why", 1)],
        FillGaps(opening) => vec![entries("between", opening.moves.len() / 2)],
        Finish { .. } => vec![drawn("finish"), short("shortest")],
        Extremes { .. } => vec![entries("games", 2), short("shortest"), short("longest")],
        Prove(_) => vec![short("drop-down"), short("drop-up"), argued("ends", 2)],
        Parity { .. } => vec![short("down"), short("parity"), argued("parity-why", 2)],
        Weigh { .. } => vec![
            short("weight"),
            argued("lighter", 2),
            argued("longest-game", 2),
        ],
    }
}

fn flipflop(question: &FlipflopQuestion) -> Vec<QuestionPart> {
    use FlipflopQuestion::*;
    match question {
        LegalMoves(_) => vec![long("leaders")],
        WhichLeader(..) => vec![short("chosen")],
        MakeMoves(_, leaders) => vec![entries("rows", leaders.len())],
        WhoWins(_) => vec![drawn("play"), short("winner")],
        CompleteTable(table) => vec![entries("table", table.hidden.count_ones() as usize)],
        FastestWin(_) => vec![drawn("best-game"), short("first-move"), short("length")],
        Scores(_) => vec![drawn("best-game"), short("length"), long("scores")],
        Invariant(_) => vec![
            drawn("crossed"),
            short("blue"),
            short("winner"),
            argued("winner-why", 2),
        ],
        WideMoves { .. } => vec![short("last-leader"), short("winner"), argued("wide-why", 2)],
    }
}

fn nim(question: &NimQuestion) -> Vec<QuestionPart> {
    use NimQuestion::*;
    match question {
        MakeMoves(_, turns) => vec![entries("rows", turns.len())],
        CountMoves(_) => vec![short("leftmost-moves"), short("all-moves")],
        CanFollow(..) => vec![short("follows"), argued("turtle-follows-why", 1)],
        IsSafe(_) => vec![drawn("counts"), short("safe")],
        Missing(_) => vec![drawn("counts"), short("missing-turtle")],
        WinningMove(_) => vec![drawn("counts"), short("turtle-move")],
        Spoil(..) => vec![short("odd-keys"), argued("spoils", 2)],
        AllWinningMoves(_) => vec![long("in-binary"), short("nim-sum"), long("turtle-moves")],
        OtherValues(_) => vec![short("reached"), drawn("further-values")],
    }
}
