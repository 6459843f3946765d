//! What Cargo knows of the workspace.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Workspace {
    pub workspace_root: PathBuf,
    pub target_directory: PathBuf,
    packages: Vec<Package>,
    #[serde(skip)]
    platform: String,
}

#[derive(Deserialize)]
pub struct Package {
    pub name: String,
    pub version: String,
    pub license: Option<String>,
    pub manifest_path: PathBuf,
}

impl Workspace {
    /// As it is built for this target triple.
    pub fn read(platform: &str) -> Result<Self> {
        let mut command = cargo("metadata");
        command.args(["--format-version", "1", "--filter-platform", platform]);
        Ok(Self {
            platform: platform.to_owned(),
            ..serde_json::from_str(&output_of(&mut command)?)?
        })
    }

    pub fn package(&self, name: &str) -> Result<&Package> {
        let found = self.packages.iter().find(|package| package.name == name);
        found.with_context(|| format!("the workspace has no package {name}"))
    }

    /// Those that are linked into the packages of these names.
    pub fn linked_packages(&self, names: &[&str]) -> Result<Vec<&Package>> {
        let mut command = cargo("tree");
        command.args(names.iter().flat_map(|name| ["--package", name]));
        command.args(["--target", &self.platform]);
        command.args(["--edges", "normal,no-proc-macro", "--prefix", "none"]);
        let tree = output_of(&mut command)?;
        let is_linked = |package: &&Package| {
            let words = [package.name.clone(), format!("v{}", package.version)];
            tree.lines().any(|line| line.split(' ').take(2).eq(&words))
        };
        Ok(self.packages.iter().filter(is_linked).collect())
    }
}

pub fn cargo(subcommand: &str) -> Command {
    let mut command = Command::new("cargo");
    command
        .args([subcommand, "--locked"])
        .stderr(Stdio::inherit());
    command
}

pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}
