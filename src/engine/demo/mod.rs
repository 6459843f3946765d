//! The samples of `demo`, noted as they are made so that its index can show them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::resolver::{BuiltInFiles, Resolved, Resolver};
use super::target::Target;
use crate::base::cache::locked;
use crate::base::error::Result;
use crate::base::parallel::map_in_parallel;
use crate::document::composer::Composer;
use crate::document::demo::DemoIndex;
use crate::document::part::Part;
use crate::export::bytes::own_error;
use crate::export::png;
use crate::page::drawing::Drawing;
use crate::page::metadata::Metadata;
use crate::spec::choices::Format;
use crate::spec::command::Task;
use crate::view::demo::{SampleFileView, SampleView};

/// What the samples of `documents.toml` read.
pub const INPUTS: BuiltInFiles = &[("sample-marks.csv", include_bytes!("marks.csv"))];

/// A picture's longer side: about twice what the index shows, for sharp screens.
const PICTURE_PIXELS: f64 = 420.0;

pub struct DemoFolder {
    path: PathBuf,
    composer: Composer,
    /// By their paths in the folder without the extension, so that a document's formats are one.
    samples: Mutex<BTreeMap<String, DemoSample>>,
}

#[derive(Default)]
struct DemoSample {
    files: Vec<SampleFileView>,
    first_page: Option<(Drawing, Metadata)>,
}

impl DemoFolder {
    /// `None` for any other command.
    pub fn of(resolver: &mut Resolver) -> Result<Option<Self>> {
        if !matches!(resolver.spec.task, Task::Demo(_)) {
            return Ok(None);
        }
        Ok(Some(Self {
            path: resolver.output_folder()?,
            composer: resolver.composer()?,
            samples: Mutex::default(),
        }))
    }

    pub fn note(&self, target: &Target, part: &Part) -> Result<()> {
        let file = target.first_file(part)?;
        let first_page = match part {
            Part::Pages {
                pages, metadata, ..
            } => (pages.first(1)?.pop()).map(|page| (page.drawing, metadata.clone())),
            _ => None,
        };
        let name = self.link_to(&target.path.with_extension(""));
        let mut samples = locked(&self.samples);
        let sample = samples.entry(name).or_default();
        sample.first_page = sample.first_page.take().or(first_page);
        sample.files.push(SampleFileView {
            link: self.link_to(&file),
            format: (file.extension().unwrap_or_default().display()).to_string(),
        });
        Ok(())
    }

    /// With `/` between the parts on every system.
    fn link_to(&self, file: &Path) -> String {
        let parts = file.strip_prefix(&self.path).unwrap_or(file).iter();
        Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/")
    }

    pub fn into_index(self) -> Result<Resolved> {
        let samples = std::mem::take(&mut *locked(&self.samples));
        let views = map_in_parallel(&Vec::from_iter(samples), |(name, sample)| {
            Ok((name.clone(), sample.view()?))
        })?;
        let target = Target::file(self.path.join("index.html"), Format::Html);
        Ok(Resolved::new(self.composer).with(target, DemoIndex(views.into_iter().collect())))
    }
}

impl DemoSample {
    fn view(&self) -> Result<SampleView> {
        let picture = match &self.first_page {
            Some((drawing, metadata)) => {
                Some(png::thumbnail(drawing, metadata, PICTURE_PIXELS).map_err(own_error)?)
            }
            None => None,
        };
        Ok(SampleView::new(self.files.clone(), picture.as_deref()))
    }
}
