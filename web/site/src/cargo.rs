//! What Cargo builds for the site.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flipdeck_release::cargo::{Workspace, cargo, output_of};

pub const TARGET: &str = "wasm32-unknown-unknown";
pub const MODULES: [&str; 2] = ["flipdeck-engine", "flipdeck-unpack"];
/// Names the `bin` folder of another Rust, for a computer whose own lacks the target.
const OTHER_RUST: &str = "WASM_RUST";

/// Gives the folder that holds them.
pub fn build_modules(workspace: &Workspace) -> Result<PathBuf> {
    let mut command = cargo("build");
    if let Some(folder) = env::var_os(OTHER_RUST) {
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = std::iter::once(folder.into()).chain(env::split_paths(&path));
        command.env("PATH", env::join_paths(folders)?);
    }
    // In a folder of its own, so that two compilers do not undo each other's work.
    let folder = workspace.target_directory.join("wasm");
    command
        .args(MODULES.iter().flat_map(|name| ["--package", name]))
        .args(["--profile", "web", "--target", TARGET]);
    output_of(command.arg("--target-dir").arg(&folder)).with_context(|| {
        format!("the engine was not built; it needs `rustup target add {TARGET}`")
    })?;
    Ok(folder.join(TARGET).join("web"))
}

/// The command holds the page, and paints its pictures.
pub fn write_page(folder: &Path) -> Result<()> {
    let mut command = cargo("run");
    command.args(["--release", "--package", "flipdeck"]);
    command.args(["--", "studio", "--write-page"]);
    output_of(command.arg(folder)).map(drop)
}
