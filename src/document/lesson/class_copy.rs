//! The class list as a lesson has read it, which lets its job file stand on its own.

use std::sync::Arc;

use crate::base::error::Result;
use crate::base::report::Reported;
use crate::document::composer::Composer;
use crate::document::lazy::Lazy;
use crate::document::part::{Document, Part};
use crate::document::table::{CellKind, DataTable};
use crate::document::worksheet::Pupil;
use crate::spec::choices::Format;

pub struct ClassCopy {
    pub pupils: Vec<Pupil>,
    /// What a pupil shares with this one is left empty, so that the job file can change it.
    pub usual: Pupil,
}

impl ClassCopy {
    pub const NAME_HEADING: &str = "name";
}

impl Document for ClassCopy {
    fn compose(&self, _: &Arc<Composer>, _: Format) -> Result<Reported<Part>> {
        let cells = |pupil: &Pupil| {
            let large_print = if pupil.has_large_print { "yes" } else { "no" };
            let (level, language) = (pupil.level.to_string(), pupil.language.to_string());
            [pupil.name.clone(), level, language, large_print.to_owned()]
        };
        let usual = cells(&self.usual);
        let row = |pupil: &Pupil| {
            let pairs = cells(pupil).into_iter().zip(&usual);
            Vec::from_iter(
                pairs.map(|(own, usual)| if own == *usual { String::new() } else { own }),
            )
        };
        let headings = [Self::NAME_HEADING, "level", "lang", "large print"];
        let columns = headings.map(|heading| (heading, CellKind::Text));
        let rows = Lazy::of(self.pupils.iter().map(row).collect());
        Ok(Reported::plain(Part::Table(DataTable::new(
            columns, rows, None,
        ))))
    }
}
