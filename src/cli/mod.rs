//! The `flipdeck` command: flags in, files and messages out. Not part of the library's interface.

mod arguments;
mod build;
mod files;
mod studio;
mod templates;
mod terminal;

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use crate::base::error::Result;
use crate::engine::job::Job;
use crate::engine::output::{Delivery, File};
use crate::export::bytes::Bytes;
use crate::request::save;
use arguments::{Invocation, ToolCommand};
use files::Staging;
use terminal::Terminal;

/// The exit status for a request or an input that is wrong.
const BAD_INPUT: u8 = 2;

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        terminal::report(&error);
        if error.is_bad_input() {
            BAD_INPUT.into()
        } else {
            ExitCode::FAILURE
        }
    })
}

fn run() -> Result<ExitCode> {
    let invocation = arguments::read()?;
    let terminal = Arc::new(Terminal::new(match &invocation {
        Invocation::Document(job) => job.spec.common.quiet,
        Invocation::Tool(ToolCommand::Build { quiet, .. }) => *quiet,
        Invocation::Tool(ToolCommand::Studio(_)) => true,
        Invocation::Tool(_) => false,
    }));
    // Handing work to other threads and waiting for it slows a short run. The studio's
    // own thread must stay free for its requests.
    if !matches!(invocation, Invocation::Tool(ToolCommand::Studio(_))) {
        let _ = rayon::ThreadPoolBuilder::new()
            .use_current_thread()
            .build_global();
    }
    let mut staging = Staging::default();
    let delivery = match invocation {
        Invocation::Document(job) => document(&job, &terminal)?,
        Invocation::Tool(ToolCommand::Build { job, .. }) => {
            build::run(job, &terminal, &mut staging)?
        }
        Invocation::Tool(ToolCommand::Studio(flags)) => studio::run(flags)?,
        Invocation::Tool(ToolCommand::Templates(action)) => templates::run(&action),
        Invocation::Tool(ToolCommand::Completions { shell }) => completions(shell),
    };
    terminal.tell(&delivery);
    staging.write_all(&delivery, &terminal)?;
    terminal.tell_written(&delivery.files);
    for warning in files::stale::warnings(&delivery) {
        terminal::warn(&warning);
    }
    Ok(if delivery.found_faults {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    })
}

fn document(job: &Job, terminal: &Arc<Terminal>) -> Result<Delivery> {
    let mut delivery = job.deliver(terminal.clone(), Arc::default())?;
    if let Some(path) = &job.spec.common.save_job {
        let folder = path.parent().unwrap_or(Path::new(""));
        let text = save::write(&job.spec, &delivery.chosen, &|file| {
            files::paths::relative(file, folder)
        })?;
        let path = (path != Path::new("-")).then(|| path.clone());
        delivery.files.push(File::new(path, Bytes::whole(text)));
    }
    Ok(delivery)
}

fn completions(shell: clap_complete::Shell) -> Delivery {
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut arguments::command_line(),
        "flipdeck",
        &mut script,
    );
    Delivery {
        files: vec![File::new(None, Bytes::whole(script))],
        ..Delivery::default()
    }
}
