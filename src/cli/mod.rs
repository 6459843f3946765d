//! The `flipdeck` command: flags in, files and messages out. Not part of the library's interface.

mod files;
mod templates;
mod terminal;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::base::error::Result;
use crate::job::Job;
use crate::job::request::Request;
use crate::output::{File, Output};
use terminal::Terminal;

/// Printable mystery-calculator cards, flip-game traces, flip-flop solutions and worksheets
#[derive(Parser)]
#[command(
    name = "flipdeck",
    version,
    max_term_width = 100,
    after_help = "Start with `flipdeck demo`, then see `flipdeck COMMAND --help`."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Document(Box<Request>),
    /// Make every document that a job file names
    #[command(
        after_help = "Examples:\n  flipdeck cards --shuffle --save-job job.toml\n  flipdeck build job.toml"
    )]
    Build {
        /// A TOML file with version = 1, [defaults] and one [[document]] for each
        #[arg(value_name = "JOB.toml")]
        job: PathBuf,
        /// Print only errors and warnings
        #[arg(short, long)]
        quiet: bool,
    },
    /// List the built-in templates, or copy them out to edit
    #[command(
        subcommand,
        after_help = "Examples:\n  flipdeck templates list\n  flipdeck templates export mine\n  flipdeck cards --templates mine"
    )]
    Templates(templates::Action),
    /// Print a completion script for a shell
    #[command(after_help = "Examples:\n  flipdeck completions bash\n  flipdeck completions fish")]
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    match run() {
        Ok(false) => ExitCode::SUCCESS,
        Ok(true) => ExitCode::FAILURE,
        Err(error) => {
            terminal::report(&error);
            ExitCode::from(if error.is_bad_input() { 2 } else { 1 })
        }
    }
}

/// Returns whether `check` found faults.
fn run() -> Result<bool> {
    let mut commands = Cli::command();
    let matches = commands.get_matches_mut();
    let command = Cli::from_arg_matches(&matches)
        .unwrap_or_else(|error| error.exit())
        .command;
    let quiet = match &command {
        Command::Document(request) => request.common().quiet,
        Command::Build { quiet, .. } => *quiet,
        Command::Templates(_) | Command::Completions { .. } => false,
    };
    let terminal = Arc::new(Terminal::new(quiet));

    let mut output = Output::default();
    match command {
        Command::Document(request) => {
            let job = Job::from_matches(&commands, &matches)?;
            output = job.run_on(terminal.clone())?;
            if let Some(path) = &request.common().save_job {
                let folder = path.parent().unwrap_or(Path::new(""));
                let text = job.to_toml(&output.resolved, |file| files::relative(file, folder))?;
                output.files.push(File::whole(
                    (path != Path::new("-")).then(|| path.clone()),
                    text,
                ));
            }
        }
        Command::Build { job: path, .. } => {
            for job in Job::from_file(&path, &*terminal)? {
                let mut made = job.run_on(terminal.clone())?;
                made.notes.retain(|_| !job.request.common().quiet);
                output.absorb(made);
            }
            output.inputs.push(path);
        }
        Command::Templates(action) => output = templates::run(&action)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "flipdeck", &mut script);
            output.files.push(File::whole(None, script));
        }
    }

    for stale in output
        .files
        .iter()
        .filter_map(|file| file.next_page.as_ref())
        .filter(|path| path.exists())
    {
        output.warnings.push(format!(
            "{} and any later pages are left from an earlier run, and are no part of this one",
            stale.display()
        ));
    }
    terminal.tell(&output);
    files::write_all(&output, &terminal)?;
    terminal.tell_written(&output.files);
    Ok(output.found_faults)
}
