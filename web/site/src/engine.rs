//! The modules and the fonts. The large files are stored packed, since not every server compresses.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use flipdeck_release::cargo::Workspace;
use flipdeck_release::files::files_below;
use lzma_rust2::{XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

use crate::cargo::build_modules;

/// Its dictionary of 16 MB holds the whole module. A browser must allocate one as large.
const XZ_PRESET: u32 = 7;
/// In printpdf's sources.
const COLOUR_PROFILE: &str = "src/res/CoatedFOGRA39.icc";

pub fn write(workspace: &Workspace, folder: &Path) -> Result<()> {
    let built = build_modules(workspace)?;
    for name in ["engine", "unpack"] {
        let mut bound = Bindgen::new()
            .input_path(built.join(format!("flipdeck_{name}.wasm")))
            .out_name(name)
            .web(true)?
            .typescript(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate_output()?;
        drop_printpdf_exports(bound.wasm_mut());
        bound.emit(folder)?;
    }
    let bound = folder.join("engine_bg.wasm");
    let mut module = fs::read(&bound)?;
    fs::remove_file(bound)?;
    blank_colour_profile(&mut module, workspace)?;
    pack(&module, &folder.join("engine.wasm"))?;

    let fonts = workspace.workspace_root.join("fonts");
    for name in files_below(&fonts)? {
        // The others are licences.
        if name.extension().is_some_and(|end| end != "txt") {
            pack(&fs::read(fonts.join(&name))?, &folder.join(name))?;
        }
    }
    Ok(())
}

/// printpdf offers an interface of its own to JavaScript, with a PDF reader behind it.
fn drop_printpdf_exports(module: &mut walrus::Module) {
    let exports = module.exports.iter();
    let unwanted = exports.filter(|export| export.name.starts_with("Pdf_"));
    for id in Vec::from_iter(unwanted.map(walrus::Export::id)) {
        module.exports.delete(id);
    }
    walrus::passes::gc::run(module);
}

/// printpdf links a profile for PDF/X, which flipdeck never asks for. It would be a tenth of the
/// download, and zeros in its place take no room.
fn blank_colour_profile(module: &mut [u8], workspace: &Workspace) -> Result<()> {
    let printpdf = workspace.package("printpdf")?;
    let path = printpdf.manifest_path.with_file_name(COLOUR_PROFILE);
    let profile = fs::read(&path).with_context(|| format!("{} cannot be read", path.display()))?;
    let start = module
        .windows(profile.len())
        .position(|part| part == profile);
    let start = start.context("the module no longer holds printpdf's profile in one piece")?;
    module[start..][..profile.len()].fill(0);
    Ok(())
}

fn pack(bytes: &[u8], path: &Path) -> Result<()> {
    let mut writer = XzWriter::new(Vec::new(), XzOptions::with_preset(XZ_PRESET))?;
    writer.write_all(bytes)?;
    Ok(fs::write(
        path.with_added_extension("xz"),
        writer.finish()?,
    )?)
}
