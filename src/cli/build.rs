//! `flipdeck build`. Each job's files are put on the disk before the next is made, so that a job
//! file needs no more memory than its largest job.

use std::path::PathBuf;
use std::sync::Arc;

use super::files::Staging;
use super::terminal::Terminal;
use crate::base::error::Result;
use crate::base::limits;
use crate::base::parallel::map_in_parallel;
use crate::engine::job::Job;
use crate::engine::looks::SharedLooks;
use crate::engine::output::Delivery;
use crate::host::Host;

/// How many small jobs are made side by side.
const SMALL_JOBS: usize = 16;

pub fn run(path: PathBuf, terminal: &Arc<Terminal>, staging: &mut Staging) -> Result<Delivery> {
    let jobs = Job::from_file(&path, &**terminal)?;
    let looks = Arc::default();
    let mut delivery = Delivery::default();
    let alike = jobs.chunk_by(|one, next| one.spec.is_small() && next.spec.is_small());
    let mut done = 0;
    for together in alike.flat_map(|alike| alike.chunks(SMALL_JOBS)) {
        terminal.progress("making documents", done, jobs.len());
        done += together.len();
        let mut made = Delivery::default();
        for one in map_in_parallel(together, |job| deliver(job, terminal, &looks))? {
            made.absorb(one);
        }
        limits::FILES.check(delivery.files.len() + made.files.len())?;
        let mut outcome = Ok(());
        if done < jobs.len() {
            terminal.tell_notes(&made);
            made.drop_notes();
            outcome = staging.set_down(&mut made, terminal);
        }
        delivery.absorb(made);
        outcome.inspect_err(|_| terminal.tell(&delivery))?;
    }
    delivery.inputs.push(path);
    Ok(delivery)
}

fn deliver(job: &Job, terminal: &Arc<Terminal>, looks: &Arc<SharedLooks>) -> Result<Delivery> {
    let mut made = job.deliver(terminal.clone(), looks.clone())?;
    if job.spec.common.quiet {
        made.drop_notes();
    }
    Ok(made)
}
