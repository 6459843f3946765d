//! The files of a lesson's folder, and how much paper they take.

use std::path::PathBuf;
use std::sync::Arc;

use crate::base::diagnostic::Diagnostic;
use crate::base::error::Result;
use crate::base::report::Report;
use crate::base::wording::counted;
use crate::document::composer::Composer;
use crate::document::part::{Document, Part};
use crate::engine::resolver::Resolved;
use crate::engine::target::Target;
use crate::spec::choices::Format;
use crate::spec::lesson::{LessonPart, LessonSettings};
use crate::view::lesson::PrintedFile;

/// What a file's sides are counted among.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Pupils,
    Cards,
    Teacher,
}

pub struct Pack<'a> {
    composer: Arc<Composer>,
    folder: PathBuf,
    settings: &'a LessonSettings,
    /// Only those that are wanted.
    documents: Vec<(LessonPart, Target, Box<dyn Document>)>,
    /// Wanted or not.
    printed: Vec<(LessonPart, Audience, PrintedFile)>,
}

impl<'a> Pack<'a> {
    pub fn new(composer: Composer, folder: PathBuf, settings: &'a LessonSettings) -> Self {
        Self {
            composer: Arc::new(composer),
            folder,
            settings,
            documents: Vec::new(),
            printed: Vec::new(),
        }
    }

    pub fn composer(&self) -> Arc<Composer> {
        self.composer.clone()
    }

    pub fn target(&self, file: &str, format: Format) -> Target {
        Target::file(self.folder.join(file), format)
    }

    /// A PDF of this name.
    pub fn add(&mut self, part: LessonPart, name: &str, document: impl Document + 'static) {
        if self.settings.wants(part) {
            let target = self.target(&format!("{name}.pdf"), Format::Pdf);
            self.documents.push((part, target, Box::new(document)));
        }
    }

    /// The same for one that goes on paper. Its pages are set here to be counted.
    pub fn print(
        &mut self,
        part: LessonPart,
        name: &str,
        audience: Audience,
        document: impl Document + 'static,
    ) -> Result<()> {
        // What there is to say of it is said when it is made.
        let pages = Report::default().keep(document.compose(&self.composer, Format::Pdf)?);
        let file = PrintedFile {
            name: name.to_owned(),
            sides: pages.pages_by_batch()?.iter().sum(),
            is_two_sided: matches!(&pages, Part::Pages { metadata, .. } if metadata.duplex.is_some()),
        };
        self.printed.push((part, audience, file));
        self.add(part, name, document);
        Ok(())
    }

    pub fn printed_files(&self) -> Vec<PrintedFile> {
        self.printed.iter().map(|(.., file)| file.clone()).collect()
    }

    /// `None` without sheets: a job file makes those apart, so the count would not be of the pack.
    pub fn summary(&self, pupils: usize) -> Option<Diagnostic> {
        let sides_for = |wanted: Audience| -> usize {
            let files = self.printed.iter();
            let files = files
                .filter(|(part, audience, _)| *audience == wanted && self.settings.wants(*part));
            files.map(|(.., file)| file.sides).sum()
        };
        let [sheets, cards, own] =
            [Audience::Pupils, Audience::Cards, Audience::Teacher].map(sides_for);
        let total = sheets + cards + own;
        let message = format!(
            "{total} sides to print for {}: {sheets} of sheets, {cards} of cards, and {own} of notes \
             and keys",
            counted(pupils, "pupil")
        );
        (sheets > 0).then(|| Diagnostic::note(message))
    }

    /// In the order in which a teacher needs them.
    pub fn finish(mut self) -> Resolved {
        self.documents.sort_by_key(|&(part, ..)| part);
        let documents = self.documents.into_iter();
        Resolved {
            composer: self.composer,
            documents: documents
                .map(|(_, target, document)| (target, document))
                .collect(),
        }
    }
}
