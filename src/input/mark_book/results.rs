//! The marks of a class.

use crate::base::language::Language;
use crate::base::score::Score;
use crate::puzzle::question::SheetId;

pub struct MarkedClass {
    /// The teacher's own, which the sheets had.
    pub title: Option<String>,
    /// In the order of the file. There is at least one.
    pub pupils: Vec<MarkedPupil>,
}

pub struct MarkedPupil {
    pub line: usize,
    /// Empty for a sheet without one.
    pub name: String,
    pub id: SheetId,
    pub seed: Option<String>,
    pub language: Option<Language>,
    pub has_large_print: bool,
    pub is_absent: bool,
    /// In their order on the sheet.
    pub kinds: Vec<KindTally>,
    /// The labels of the parts whose cells are empty, in a row that has marks. They count 0.
    pub blank_parts: Vec<String>,
}

/// A pupil's marks for all questions of one kind.
pub struct KindTally {
    pub kind: &'static str,
    pub score: Score,
    pub out_of: usize,
}

impl KindTally {
    pub fn is_weak(&self) -> bool {
        self.score < Score::whole(self.out_of)
    }
}

impl MarkedClass {
    pub fn present(&self) -> impl Iterator<Item = &MarkedPupil> + Clone {
        self.pupils.iter().filter(|pupil| !pupil.is_absent)
    }
}

impl MarkedPupil {
    /// Those on which any mark was lost. An absent pupil has none.
    pub fn weak_kinds(&self) -> impl Iterator<Item = &'static str> {
        let tallies = self.kinds.iter().filter(|_| !self.is_absent);
        tallies
            .filter(|tally| tally.is_weak())
            .map(|tally| tally.kind)
    }
}
