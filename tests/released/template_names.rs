//! The names that users' templates rely on: of templates, variables, blocks and messages.

use std::collections::BTreeSet;
use std::path::Path;

use crate::support::{Desk, RELEASES, TRAP_TAG, files_below, read};

#[test]
fn every_template_keeps_its_name() {
    for release in RELEASES {
        let listed = String::from_utf8(Desk::new(release).ok("templates list")).unwrap();
        for name in files_below(&release.path("templates")) {
            // A message may move to another file: only its own name is promised.
            if !name.ends_with(".ftl") {
                assert!(listed.lines().any(|line| line == name), "{name} is gone");
            }
        }
    }
}

#[test]
fn every_template_keeps_its_variables() {
    for release in RELEASES {
        for [name, command, variables] in release.table("template-tables/variables.txt") {
            println!("the variables of {name}");
            // Writing a variable that is gone is an error, which comes before the trap and names it.
            let mut probe = String::new();
            for variable in variables.split(' ').chain(["lang", "theme"]) {
                probe += &format!("{{% if {variable} is undefined %}}");
                probe += &format!("{{{{ {variable} }}}}{{% endif %}}\n");
            }
            probe += TRAP_TAG;

            let desk = Desk::new(release);
            desk.write(&format!("mine/{name}"), probe);
            desk.springs_trap(&format!("{command} --templates mine"));
        }
    }
}

#[test]
fn every_block_can_still_be_replaced() {
    for release in RELEASES {
        for [name, parent, block, command] in release.table("template-tables/blocks.txt") {
            println!("{name} replaces the block {block} of {parent}");
            let extends = format!("{{% extends \"builtin/{parent}\" %}}");
            let replaces = format!("{{% block {block} %}}{TRAP_TAG}{{% endblock %}}");

            let desk = Desk::new(release);
            desk.write(&format!("mine/{name}"), extends + &replaces);
            desk.springs_trap(&format!("{command} --templates mine"));
        }
    }
}

#[test]
fn every_message_keeps_its_name_in_every_language() {
    for release in RELEASES {
        let desk = Desk::new(release);
        desk.ok("templates export today");
        let released = messages(&release.path("templates/locales"));
        let today = messages(&desk.path("today/locales"));
        let gone: Vec<&String> = released.difference(&today).collect();
        assert!(!released.is_empty());
        assert!(gone.is_empty(), "these messages are gone: {gone:?}");
    }
}

/// Each message as `LANGUAGE/NAME`.
fn messages(locales: &Path) -> BTreeSet<String> {
    let mut messages = BTreeSet::new();
    for file in files_below(locales) {
        let language = file.split('/').next().unwrap();
        for line in read(&locales.join(&file)).lines() {
            // In Fluent, only the first line of a message begins with a letter.
            if line.starts_with(char::is_alphabetic) {
                let name = line.split('=').next().unwrap().trim();
                messages.insert(format!("{language}/{name}"));
            }
        }
    }
    messages
}
