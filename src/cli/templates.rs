//! `flipdeck templates`.

use std::path::PathBuf;

use clap::Subcommand;

use crate::base::error::Result;
use crate::output::{File, Output};
use crate::template::built_in_files;

#[derive(Subcommand)]
pub enum Action {
    /// Print the name of every built-in template
    List,
    /// Copy the built-in templates into a folder, keeping any file that is already there
    Export {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

pub fn run(action: &Action) -> Result<Output> {
    let mut output = Output::default();
    match action {
        Action::List => output.files.push(File::whole(
            None,
            built_in_files()
                .into_keys()
                .map(|name| name + "\n")
                .collect::<String>(),
        )),
        Action::Export { folder } => {
            for (name, bytes) in built_in_files() {
                let path = folder.join(name);
                if path.symlink_metadata().is_err() {
                    output.files.push(File::whole(Some(path), bytes));
                } else if std::fs::read(&path).ok().as_deref() != Some(bytes) {
                    output.notes.push(format!(
                        "kept {}, which differs from the built-in file",
                        path.display()
                    ));
                }
            }
        }
    }
    Ok(output)
}
