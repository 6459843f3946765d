//! One of the files in which a set of cards is printed.

use std::sync::Arc;

use super::inspect;
use super::pack::{CardPack, PrintFile};
use super::plan::PrintPlan;
use super::run::PrintRun;
use super::tuck_box::TuckBox;
use crate::base::error::Result;
use crate::base::report::{Report, Reported};
use crate::document::composer::Composer;
use crate::document::part::{Document, Part};
use crate::spec::choices::Format;

#[derive(Clone)]
pub struct PrintedPack {
    pub pack: Arc<dyn CardPack>,
    pub plan: Arc<PrintPlan>,
    pub file: PrintFile,
}

impl PrintedPack {
    /// The file of the cards.
    pub fn new(pack: impl CardPack + 'static, plan: PrintPlan) -> Self {
        Self {
            pack: Arc::new(pack),
            plan: Arc::new(plan),
            file: PrintFile::Cards,
        }
    }
}

impl Document for PrintedPack {
    fn compose(&self, composer: &Arc<Composer>, _: Format) -> Result<Reported<Part>> {
        let plan = &*self.plan;
        let mut report = Report::default();
        let drawn = report.keep(self.pack.draw(plan, composer)?);
        let tuck_box = if plan.settings.has_box {
            let (count, frame) = (drawn.cards.len(), &drawn.frame);
            Some(report.keep(TuckBox::new(count, &drawn.contents, frame, plan, composer)?))
        } else {
            None
        };
        let run = PrintRun {
            plan,
            drawn: &drawn,
            tuck_box,
            composer,
        };
        if self.file != PrintFile::Cards {
            // All that there is to say is said of the cards' own file.
            return Ok(Reported::plain(
                Report::default().keep(run.pages(self.file)?),
            ));
        }
        report.extend(inspect::findings(
            &drawn,
            run.tuck_box.as_ref(),
            plan,
            composer,
        )?);
        let part = report.keep(run.pages(self.file)?);
        self.pack.check_pages(&drawn, &part, composer)?;
        Ok(report.with(part))
    }
}
