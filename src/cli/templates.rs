//! `flipdeck templates`.

use std::path::PathBuf;

use clap::Subcommand;

use crate::base::diagnostic::Diagnostic;
use crate::engine::output::{Delivery, File};
use crate::export::bytes::Bytes;
use crate::template::built_in_files;

#[derive(Subcommand)]
pub enum TemplatesAction {
    /// Print the name of every built-in template
    List,
    /// Copy the built-in templates into a folder, keeping any file that is already there
    Export {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

pub fn run(action: &TemplatesAction) -> Delivery {
    let mut delivery = Delivery::default();
    match action {
        TemplatesAction::List => {
            let names: String = built_in_files()
                .keys()
                .map(|name| format!("{name}\n"))
                .collect();
            delivery.files.push(File::new(None, Bytes::whole(names)));
        }
        TemplatesAction::Export { folder } => {
            for (name, file) in built_in_files() {
                let (path, bytes) = (folder.join(name), file.bytes());
                if path.symlink_metadata().is_err() {
                    delivery
                        .files
                        .push(File::new(Some(path), Bytes::whole(bytes)));
                } else if std::fs::read(&path).ok().as_deref() != Some(bytes) {
                    let message = format!(
                        "kept {}, which differs from the built-in file",
                        path.display()
                    );
                    delivery.diagnostics.push(Diagnostic::note(message));
                }
            }
        }
    }
    delivery
}
