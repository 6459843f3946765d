//! The page's scripts without what only their authors read, which is a third of their bytes.

use std::fs;
use std::path::Path;

use anyhow::Result;
use flipdeck_release::files::files_below;

/// Every line keeps its number, so that an error in a browser leads to its source.
pub fn shrink_all(folder: &Path) -> Result<()> {
    for name in files_below(folder)? {
        let path = folder.join(name);
        let source = fs::read_to_string(&path)?;
        let lines = source.lines().map(str::trim_start);
        let code = lines.map(|line| if is_comment(line) { "" } else { line });
        fs::write(&path, Vec::from_iter(code).join("\n"))?;
    }
    Ok(())
}

/// Prettier starts no line of code with a star, and the scripts have no text of several lines.
fn is_comment(line: &str) -> bool {
    line.starts_with("//")
        || line.starts_with('*')
        || line == "/**"
        || (line.starts_with("/**") && line.ends_with("*/"))
}
