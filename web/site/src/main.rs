//! `cargo studio-site DIR`: the studio as a static site, with its engine as WebAssembly.

mod cargo;
mod engine;
mod offline;
mod pictures;
mod scripts;

use std::fs;

use anyhow::{Context, Result, bail};
use flipdeck_release::cargo::Workspace;
use flipdeck_release::files::files_below;
use flipdeck_release::licences;

fn main() -> Result<()> {
    let [folder] = &std::env::args_os().skip(1).collect::<Vec<_>>()[..] else {
        bail!("name the folder to write, as in: cargo studio-site site/studio");
    };
    let site = std::path::absolute(folder)?;
    let workspace = Workspace::read(cargo::TARGET)?;
    // Only what is built now is listed for use offline, whatever else the site's folder holds.
    let staging = workspace.target_directory.join("studio-site");
    if staging.exists() {
        fs::remove_dir_all(&staging)?;
    }

    engine::write(&workspace, &staging.join("engine"))?;
    cargo::write_page(&staging)?;
    pictures::shrink_all(&staging.join("pictures"))?;
    scripts::shrink_all(&staging.join("scripts"))?;
    let licences = licences::gather(&workspace, &cargo::MODULES)?;
    fs::write(staging.join("licences.txt"), licences)?;
    offline::list_files(&staging)?;

    for name in files_below(&staging)? {
        let destination = site.join(&name);
        fs::create_dir_all(destination.parent().unwrap_or(&site))?;
        fs::copy(staging.join(name), &destination)
            .with_context(|| format!("{} cannot be written", destination.display()))?;
    }
    eprintln!(
        "wrote {}; any web server can serve that folder",
        site.display()
    );
    Ok(())
}
