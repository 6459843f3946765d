//! What Cargo knows and builds.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

const TARGET: &str = "wasm32-unknown-unknown";
const MODULES: [&str; 4] = [
    "--package",
    "flipdeck-engine",
    "--package",
    "flipdeck-unpack",
];
/// Names the `bin` folder of another Rust, for a computer whose own lacks the target.
const OTHER_RUST: &str = "WASM_RUST";

#[derive(Deserialize)]
pub struct Workspace {
    pub workspace_root: PathBuf,
    pub target_directory: PathBuf,
    packages: Vec<Package>,
}

#[derive(Deserialize)]
pub struct Package {
    pub name: String,
    pub version: String,
    pub license: Option<String>,
    pub manifest_path: PathBuf,
}

impl Workspace {
    pub fn read() -> Result<Self> {
        let mut command = cargo("metadata");
        command.args(["--format-version", "1", "--filter-platform", TARGET]);
        Ok(serde_json::from_str(&output_of(&mut command)?)?)
    }

    /// Gives the folder that holds them.
    pub fn build_modules(&self) -> Result<PathBuf> {
        let mut command = cargo("build");
        if let Some(folder) = env::var_os(OTHER_RUST) {
            let path = env::var_os("PATH").unwrap_or_default();
            let folders = std::iter::once(folder.into()).chain(env::split_paths(&path));
            command.env("PATH", env::join_paths(folders)?);
        }
        // In a folder of its own, so that two compilers do not undo each other's work.
        let folder = self.target_directory.join("wasm");
        command
            .args(MODULES)
            .args(["--profile", "web", "--target", TARGET]);
        output_of(command.arg("--target-dir").arg(&folder)).with_context(|| {
            format!("the engine was not built; it needs `rustup target add {TARGET}`")
        })?;
        Ok(folder.join(TARGET).join("web"))
    }

    /// The command holds the page, and paints its pictures.
    pub fn write_page(&self, folder: &Path) -> Result<()> {
        let mut command = cargo("run");
        command.args([
            "--release",
            "--package",
            "flipdeck",
            "--",
            "studio",
            "--write-page",
        ]);
        output_of(command.arg(folder)).map(drop)
    }

    /// Those that are linked into the modules.
    pub fn linked_packages(&self) -> Result<Vec<&Package>> {
        let mut command = cargo("tree");
        command.args(MODULES).args(["--target", TARGET]);
        command.args(["--edges", "normal,no-proc-macro", "--prefix", "none"]);
        let tree = output_of(&mut command)?;
        let is_linked = |package: &&Package| {
            let words = [package.name.clone(), format!("v{}", package.version)];
            tree.lines().any(|line| line.split(' ').take(2).eq(&words))
        };
        Ok(self.packages.iter().filter(is_linked).collect())
    }
}

fn cargo(subcommand: &str) -> Command {
    let mut command = Command::new("cargo");
    command
        .args([subcommand, "--locked"])
        .stderr(Stdio::inherit());
    command
}

fn output_of(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}
