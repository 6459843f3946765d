//! Whoever publishes a build distributes its fonts and all that it links.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::cargo::Workspace;
use crate::files::files_below;

const RULE: &str =
    "================================================================================";

/// The notices, and each licence's text once, under the names of all that it covers. `built` names
/// the packages.
pub fn gather(workspace: &Workspace, built: &[&str]) -> Result<String> {
    let root = &workspace.workspace_root;
    let mut covered: BTreeMap<String, Vec<String>> = BTreeMap::new();
    let mut add = |what: String, file: &Path| {
        let text = String::from_utf8_lossy(&fs::read(file)?).trim().to_owned();
        covered.entry(text).or_default().push(what);
        Ok::<_, anyhow::Error>(())
    };
    for name in ["LICENSE-MIT", "LICENSE-APACHE"] {
        add("flipdeck".to_owned(), &root.join(name))?;
    }
    for name in files_below(&root.join("fonts"))?
        .iter()
        .filter(|name| is_licence(name))
    {
        add(
            format!("fonts/{}", name.display()),
            &root.join("fonts").join(name),
        )?;
    }

    let mut list = String::new();
    for package in workspace.linked_packages(built)? {
        let Some(folder) = package
            .manifest_path
            .parent()
            .filter(|folder| !folder.starts_with(root))
        else {
            continue;
        };
        let title = format!("{} {}", package.name, package.version);
        list += &format!(
            "{title}: {}\n",
            package.license.as_deref().unwrap_or("see below")
        );
        // At any depth, since that of printpdf's colour profile lies beside the profile.
        for name in files_below(folder)?.iter().filter(|name| is_licence(name)) {
            add(format!("{title}: {}", name.display()), &folder.join(name))?;
        }
    }

    let mut all = fs::read_to_string(root.join("THIRD-PARTY.md"))?;
    all += &format!("\n## The crates in this build\n\n{list}");
    for (text, what) in covered {
        all += &format!("\n{RULE}\n{}\n{RULE}\n\n{text}\n", what.join("\n"));
    }
    Ok(all)
}

fn is_licence(path: &Path) -> bool {
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_uppercase();
    ["LICENSE", "LICENCE", "COPYING", "NOTICE"]
        .iter()
        .any(|word| name.contains(word))
        && !name.ends_with(".RS")
}
