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
        let mut made = run(member, folder, host)?;
        made.drop_notes();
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
    report.extend(resolved.composer.picture_report());
    Ok(Delivery {
        files,
        diagnostics: report.into_iter().collect(),
        ..Delivery::default()
    })
}
