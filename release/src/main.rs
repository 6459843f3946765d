//! `cargo release-archive DIR`: the command for this system, in a ZIP with all that goes with it.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail};
use flipdeck_release::cargo::{Workspace, cargo, output_of};
use flipdeck_release::files::files_below;
use flipdeck_release::licences;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const PROGRAM: &str = "flipdeck";

fn main() -> Result<()> {
    let [folder] = &std::env::args_os().skip(1).collect::<Vec<_>>()[..] else {
        bail!("name the folder to write into, as in: cargo release-archive target/archives");
    };
    let platform = output_of(Command::new("rustc").args(["--print", "host-tuple"]))?;
    let workspace = Workspace::read(platform.trim())?;
    output_of(cargo("build").args(["--release", "--package", PROGRAM]))?;

    let version = &workspace.package(PROGRAM)?.version;
    let name = format!("{PROGRAM}-{version}-{OS}-{ARCH}");
    let path = Path::new(folder).join(format!("{name}.zip"));
    fs::create_dir_all(folder)?;
    let mut archive = ZipWriter::new(File::create(&path)?);
    for (file, bytes) in contents(&workspace)? {
        let mode = if file.ends_with(".txt") { 0o644 } else { 0o755 };
        let options = SimpleFileOptions::default().unix_permissions(mode);
        archive.start_file(format!("{name}/{file}"), options)?;
        archive.write_all(&bytes)?;
    }
    archive.finish()?;
    eprintln!("wrote {}", path.display());
    Ok(())
}

/// The program, the licences, and this system's own files: what opens the studio, and a read-me.
fn contents(workspace: &Workspace) -> Result<Vec<(String, Vec<u8>)>> {
    let read = |path: &Path| fs::read(path).with_context(|| format!("{}", path.display()));
    let program = format!("{PROGRAM}{EXE_SUFFIX}");
    let built = read(&workspace.target_directory.join("release").join(&program))?;
    let licences = licences::gather(workspace, &[PROGRAM])?;
    let mut files = vec![(program, built), ("licences.txt".into(), licences.into())];

    let own = workspace.workspace_root.join("release/files").join(OS);
    for name in files_below(&own).with_context(|| format!("there is no download for {OS}"))? {
        files.push((name.display().to_string(), read(&own.join(name))?));
    }
    Ok(files)
}
