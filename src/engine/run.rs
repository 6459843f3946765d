//! The three steps of every job. Refusals and proofs all happen here, before anything is written.

use std::path::Path;
use std::sync::Arc;

use super::output::Delivery;
use super::resolver::{Resolved, Resolver};
use super::{bundle, resolve};
use crate::base::error::Result;
use crate::base::parallel::map_in_parallel;
use crate::base::report::Report;
use crate::export;
use crate::host::Host;
use crate::spec::Spec;

/// The spec's paths are relative to `folder`.
pub fn run(spec: &Spec, folder: &Path, host: &Arc<dyn Host>) -> Result<Delivery> {
    let mut resolver = Resolver::new(spec, folder, host);
    let resolved = resolve::resolve(&mut resolver)?;
    let mut delivery = resolver.finish();
    if let Some(resolved) = resolved {
        delivery.absorb(make(&resolved)?);
    }

    let members = bundle::members(spec)?;
    for (done, member) in members.iter().enumerate() {
        host.progress("making documents", done, members.len());
        let mut made = run_member(member, folder, host).map_err(|error| {
            if bundle::lacks_room(&error) {
                bundle::paper_too_small(&error, spec)
            } else {
                error
            }
        })?;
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

fn run_member(member: &Spec, folder: &Path, host: &Arc<dyn Host>) -> Result<Delivery> {
    let (mut made, note) = match (run(member, folder, host), bundle::smaller(member)) {
        (Err(error), Some((smaller, note))) if bundle::lacks_room(&error) => {
            (run(&smaller, folder, host)?, Some(note))
        }
        (made, _) => (made?, None),
    };
    made.drop_notes();
    made.diagnostics.extend(note);
    Ok(made)
}

fn make(resolved: &Resolved) -> Result<Delivery> {
    let made = map_in_parallel(&resolved.documents, |(target, document)| {
        let mut report = Report::default();
        let part = report.keep(document.compose(&resolved.composer, target.format)?);
        let encoded = export::encode(part, target.format, target.figure_folder().as_deref())?;
        Ok(report.with(target.files(encoded)?))
    })?;
    let mut report = Report::default();
    let files = made
        .into_iter()
        .flat_map(|files| report.keep(files))
        .collect();
    report.extend(resolved.composer.report());
    Ok(Delivery {
        files,
        diagnostics: report.into_iter().collect(),
        ..Delivery::default()
    })
}
