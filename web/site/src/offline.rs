//! Telling the service worker which files to keep.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use flipdeck_release::files::files_below;
use sha2::{Digest, Sha256};

const WORKER: &str = "offline.js";
/// What the worker's source has in place of the list.
const BLANK: &str = r#"{ version: "", files: [] }"#;

/// The version is a digest of the files, since a browser only fetches them anew when the worker's
/// own text has changed.
pub fn list_files(site: &Path) -> Result<()> {
    let mut digest = Sha256::new();
    let mut files = Vec::new();
    for name in files_below(site)? {
        digest.update(fs::read(site.join(&name))?);
        files.push(name.display().to_string().replace('\\', "/"));
    }
    let version: String = digest.finalize()[..8]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect();
    let list = format!(
        "{{ version: \"{version}\", files: {} }}",
        serde_json::to_string(&files)?
    );

    let source = fs::read_to_string(site.join(WORKER))?;
    ensure!(source.contains(BLANK), "{WORKER} has no place for its list");
    Ok(fs::write(site.join(WORKER), source.replace(BLANK, &list))?)
}
