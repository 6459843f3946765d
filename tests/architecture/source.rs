//! The crate's own source, read as modules and the imports between them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each file's code without its comments, by module path: `crate::page::font`.
pub struct Source(pub BTreeMap<String, String>);

impl Source {
    pub fn of_this_crate() -> Self {
        let mut source = Self(BTreeMap::new());
        source.read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "crate");
        source
    }

    pub fn from_files(files: &[(&str, &str)]) -> Self {
        let owned = |&(module, code): &(&str, &str)| (module.to_owned(), code.to_owned());
        Self(files.iter().map(owned).collect())
    }

    fn read_folder(&mut self, folder: &Path, module: &str) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let inner = format!("{module}::{}", path.file_stem().unwrap().display());
            if path.is_dir() {
                self.read_folder(&path, &inner);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let text = fs::read_to_string(&path).unwrap();
                let code = text.lines().filter(|line| !line.trim().starts_with("//"));
                let is_root = path.ends_with("mod.rs") || path.ends_with("lib.rs");
                let name = if is_root { module.to_owned() } else { inner };
                self.0.insert(name, code.collect::<Vec<_>>().join("\n"));
            }
        }
    }

    /// The files that a file declares or names, in a `use` or in the middle of its code.
    pub fn imports(&self, module: &str) -> BTreeSet<&str> {
        let code = &self.0[module];
        let mut paths = Vec::new();
        for (start, _) in code
            .match_indices("crate::")
            .chain(code.match_indices("super::"))
        {
            // The second `super` of a path is no start, and `$crate` belongs to a macro's caller.
            if !code[..start].ends_with([':', '$']) {
                paths.extend(expand(&mut &code[start..]));
            }
        }
        let named = paths.iter().map(|path| self.file_of(module, path));
        let declared = self
            .0
            .keys()
            .map(String::as_str)
            .filter(|other| parent(other) == module);
        named
            .chain(declared)
            .filter(|other| *other != module)
            .collect()
    }

    /// The file that holds what a path names, as seen from a module.
    fn file_of(&self, module: &str, path: &str) -> &str {
        let mut whole = module.to_owned();
        for part in path.split("::") {
            whole = match part {
                "crate" => part.to_owned(),
                "super" => parent(&whole).to_owned(),
                _ => format!("{whole}::{part}"),
            };
        }
        let mut holder = whole.as_str();
        while !self.0.contains_key(holder) {
            assert!(
                !holder.is_empty(),
                "{module} names {path}, which is in no file"
            );
            holder = parent(holder);
        }
        self.0.get_key_value(holder).unwrap().0
    }
}

fn parent(module: &str) -> &str {
    module.rsplit_once("::").map_or("", |(parent, _)| parent)
}

/// The top module that a module lies in; none for the crate's root.
pub fn room(module: &str) -> Option<&str> {
    module.split("::").nth(1)
}

/// Reads `a::{b, c::d}` from the start of the text, as `a::b` and `a::c::d`.
fn expand(text: &mut &str) -> Vec<String> {
    let is_in_path = |letter: char| letter.is_alphanumeric() || "_:".contains(letter);
    let (prefix, rest) = text.split_at(
        text.find(|letter| !is_in_path(letter))
            .unwrap_or(text.len()),
    );
    *text = rest;
    if !prefix.ends_with("::") || !rest.starts_with('{') {
        return vec![prefix.to_owned()];
    }
    let mut paths = Vec::new();
    while !text.starts_with('}') {
        // Past the opening brace or a comma.
        *text = text[1..].trim_start();
        if !text.starts_with('}') {
            paths.extend(expand(text).iter().map(|rest| format!("{prefix}{rest}")));
            *text = &text[text.find([',', '}']).unwrap()..];
        }
    }
    *text = &text[1..];
    paths
}
