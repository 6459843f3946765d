//! The three steps of every job. Refusals and proofs all happen here, before anything is written.

use std::path::Path;
use std::sync::Arc;

use super::demo::{self, DemoFolder};
use super::looks::SharedLooks;
use super::output::{Delivery, File};
use super::resolver::{BuiltInFiles, PictureReader, Resolved, Resolver};
use super::target::Target;
use super::{bundle, resolve};
use crate::base::error::Result;
use crate::base::parallel::map_in_parallel;
use crate::base::report::{Report, Reported};
use crate::document::part::Part;
use crate::export::{self, forecast};
use crate::host::Host;
use crate::input::picture;
use crate::puzzle::question::Edition;
use crate::spec::Spec;

/// What the studio does in its own way.
pub struct Steps<'a, F> {
    pub read_picture: PictureReader<'a>,
    /// These go before the host's files.
    pub built_in: BuiltInFiles,
    /// Of a class's worksheets, only the one at this index is made, and no key.
    pub only_sheet: Option<usize>,
    /// Otherwise sheets that are to have a file each stay one document, to leaf through.
    pub splits_files: bool,
    pub looks: Arc<SharedLooks>,
    pub last: LastStep<'a, F>,
}

/// Turns a composed document into files, or into a preview.
type LastStep<'a, F> = &'a (dyn Fn(&Target, Part) -> Result<Reported<Vec<F>>> + Sync);

impl<'a, F> Steps<'a, F> {
    pub fn ending_with(last: LastStep<'a, F>) -> Self {
        Self {
            read_picture: &picture::read,
            built_in: &[],
            only_sheet: None,
            splits_files: true,
            looks: Arc::default(),
            last,
        }
    }
}

/// The usual last step.
pub fn encode(target: &Target, part: Part) -> Result<Reported<Vec<File>>> {
    let mut report = Report::default();
    let encoded = export::encode(
        part,
        target.format,
        target.figure_folder().as_deref(),
        &mut report,
    )?;
    Ok(report.with(target.files(encoded)?))
}

/// The spec's paths are relative to `folder`.
pub fn run<F: Send>(
    spec: &Spec,
    folder: &Path,
    host: &Arc<dyn Host>,
    steps: &Steps<F>,
) -> Result<Delivery<F>> {
    let mut resolver = Resolver::new(spec, folder, host, &steps.looks);
    resolver.read_picture = steps.read_picture;
    resolver.built_in = steps.built_in;
    resolver.only_sheet = steps.only_sheet;
    resolver.splits_files = steps.splits_files;
    let resolved = match resolve::resolve(&mut resolver) {
        Ok(resolved) => resolved,
        Err(error) => return Err(error.after(resolver.report)),
    };
    let edition = resolve::bundle_edition(&mut resolver)?;
    let demo = DemoFolder::of(&mut resolver)?;
    let mut delivery = resolver.finish();
    if let Some(resolved) = resolved {
        match make(&resolved, steps) {
            Ok(made) => delivery.absorb(made),
            Err(error) => return Err(error.after(delivery.diagnostics)),
        }
    }
    let Some(demo) = demo else {
        return add_members(delivery, spec, edition, folder, host, steps);
    };

    let note_first = |target: &Target, part| {
        demo.note(target, &part)?;
        (steps.last)(target, part)
    };
    let noting = Steps {
        built_in: demo::INPUTS,
        looks: steps.looks.clone(),
        last: &note_first,
        ..*steps
    };
    let mut delivery = add_members(delivery, spec, edition, folder, host, &noting)?;
    let index = make(&demo.into_index()?, steps)?;
    // The studio shows the first file.
    delivery.files.splice(..0, index.files);
    delivery.diagnostics.extend(index.diagnostics);
    Ok(delivery)
}

fn add_members<F: Send>(
    mut delivery: Delivery<F>,
    spec: &Spec,
    edition: Option<Edition>,
    folder: &Path,
    host: &Arc<dyn Host>,
    steps: &Steps<F>,
) -> Result<Delivery<F>> {
    let members = bundle::members(spec, edition)?;
    for (done, member) in members.iter().enumerate() {
        host.progress("making documents", done, members.len());
        let mut made = run_member(member, folder, host, steps)
            .map_err(|error| bundle::explain_lack_of_room(error, spec))?;
        // The members share a look, and would each warn of the same thing in it.
        made.diagnostics.retain(|new| {
            !delivery
                .diagnostics
                .iter()
                .any(|old| old.message() == new.message())
        });
        delivery.absorb(made);
    }
    Ok(delivery)
}

fn run_member<F: Send>(
    member: &Spec,
    folder: &Path,
    host: &Arc<dyn Host>,
    steps: &Steps<F>,
) -> Result<Delivery<F>> {
    let (mut made, note) = match (run(member, folder, host, steps), bundle::smaller(member)) {
        (Err(error), Some((smaller, note))) if bundle::lacks_room(&error) => {
            (run(&smaller, folder, host, steps)?, Some(note))
        }
        (made, _) => (made?, None),
    };
    made.drop_notes();
    made.diagnostics.extend(note);
    Ok(made)
}

fn make<F: Send>(resolved: &Resolved, steps: &Steps<F>) -> Result<Delivery<F>> {
    let made = map_in_parallel(&resolved.documents, |(target, document)| {
        let mut report = Report::default();
        let part = report.keep(document.compose(&resolved.composer, target.format)?);
        let files = report.keep((steps.last)(target, part)?);
        Ok(report.with(files))
    })?;
    let mut report = Report::default();
    let files: Vec<F> = made
        .into_iter()
        .flat_map(|files| report.keep(files))
        .collect();
    report.extend(forecast::many_files(files.len()));
    report.extend(resolved.composer.report());
    Ok(Delivery {
        files,
        diagnostics: report.into_iter().collect(),
        ..Delivery::default()
    })
}
