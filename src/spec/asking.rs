//! Which questions a problem sheet asks, and which of its halves are wanted.

use super::field::FieldReader;
use super::values;
use crate::base::named::{Named, named_enum};
use crate::base::setting::Setting;

named_enum! {
    pub enum SolveQuestion {
        Winner = "winner",
        WinningMove = "winning-move",
        Values = "values",
        Starts = "starts",
        Odd = "odd",
        Shortest = "shortest",
        Longest = "longest",
        BestPlay = "best-play",
        Games = "games",
    }
}

named_enum! {
    pub enum TraceQuestion {
        Value = "value",
        Row = "row",
        Ends = "ends",
        Shortest = "shortest",
        Longest = "longest",
    }
}

#[derive(Debug, Clone)]
pub struct Asking<Q> {
    /// In the setter's order. `None` leaves the choice to the document.
    pub questions: Option<Vec<Q>>,
    pub question_only: bool,
    pub solution_only: bool,
}

impl<Q: Named + PartialEq> Asking<Q> {
    pub(super) fn read(reader: &mut FieldReader) -> Self {
        let asking = Self {
            questions: reader.value(Setting::Ask, values::names),
            question_only: reader.switch(Setting::QuestionOnly),
            solution_only: reader.switch(Setting::SolutionOnly),
        };
        reader.offer::<Q>(Setting::Ask);
        reader.exclude(Setting::SolutionOnly, &[Setting::QuestionOnly]);
        asking
    }

    /// The first of its settings that was given.
    pub fn given(&self) -> Option<Setting> {
        let all = [
            (Setting::QuestionOnly, self.question_only),
            (Setting::SolutionOnly, self.solution_only),
            (Setting::Ask, self.questions.is_some()),
        ];
        let mut given = all.into_iter().filter(|&(_, is_given)| is_given);
        given.next().map(|(setting, _)| setting)
    }
}
