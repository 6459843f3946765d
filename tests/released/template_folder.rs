//! A folder that a release exported still makes its documents, whole or cut down to one file.

use std::collections::BTreeSet;
use std::fs;

use crate::support::{Desk, RELEASES, Release, TRAP, TRAP_TAG};

/// Each theme and each language once. All sixteen pairs would take four times as long.
const LOOKS: [&str; 4] = [
    "--theme classic --lang en",
    "--theme festive --lang fr",
    "--theme kids --lang es",
    "--theme ink --lang de",
];

fn desk_with_whole_folder(release: Release) -> Desk {
    let desk = Desk::new(release);
    desk.copy(&release.path("templates"), "mine");
    desk
}

/// Commands that between them use every template of the release's manual.
fn documents(release: Release) -> BTreeSet<String> {
    let rows = release.table("template-tables/variables.txt");
    rows.into_iter().map(|[_, command, _]| command).collect()
}

#[test]
fn the_whole_folder_makes_the_demo() {
    for release in RELEASES {
        desk_with_whole_folder(release).ok("demo --dpi 20 --templates mine");
    }
}

#[test]
fn the_whole_folder_makes_each_document_in_each_theme_and_language() {
    for release in RELEASES {
        let desk = desk_with_whole_folder(release);
        for command in documents(release) {
            for look in LOOKS {
                desk.ok(&format!("{command} {look} --templates mine"));
            }
        }
    }
}

/// Without this, a program that passed over the folder would pass the tests above.
#[test]
fn each_file_of_the_whole_folder_is_used() {
    for release in RELEASES {
        let desk = desk_with_whole_folder(release);
        for [name, command] in release.table("template-tables/files.txt") {
            println!("with a trap in {name}");
            let source = release.text(&format!("templates/{name}"));
            desk.write(&format!("mine/{name}"), with_trap(&name, &source));
            desk.springs_trap(&format!("{command} --templates mine"));
            desk.write(&format!("mine/{name}"), source);
        }
    }
}

/// The manual tells users to keep only the files that they change. Such a file includes, and is
/// included by, today's built-ins.
#[test]
fn each_file_works_and_is_used_alone_among_the_built_ins() {
    for release in RELEASES {
        let desk = Desk::new(release);
        for [name, command] in release.table("template-tables/files.txt") {
            println!("with only {name}");
            let source = release.text(&format!("templates/{name}"));
            let command = format!("{command} --templates mine");
            desk.write(&format!("mine/{name}"), with_trap(&name, &source));
            desk.springs_trap(&command);

            // Styles and scripts are only pasted into a page, and each `play` is slow.
            if !name.ends_with(".css") && !name.ends_with(".js") {
                desk.write(&format!("mine/{name}"), source);
                desk.ok(&command);
            }
            fs::remove_dir_all(desk.path("mine")).unwrap();
        }
    }
}

/// A built-in message must ask for no argument that a released template does not pass.
#[test]
fn the_templates_work_with_the_built_in_messages() {
    for release in RELEASES {
        let desk = desk_with_whole_folder(release);
        fs::remove_dir_all(desk.path("mine/locales")).unwrap();
        make_each_document_once(release, &desk);
    }
}

/// A built-in template must pass every argument that a released message asks for.
#[test]
fn the_messages_work_with_the_built_in_templates() {
    for release in RELEASES {
        let desk = Desk::new(release);
        desk.copy(&release.path("templates/locales"), "mine/locales");
        make_each_document_once(release, &desk);
    }
}

fn make_each_document_once(release: Release, desk: &Desk) {
    for (command, look) in documents(release).iter().zip(LOOKS.iter().cycle()) {
        desk.ok(&format!("{command} {look} --templates mine"));
    }
}

/// The file, changed so that any run which uses it is refused with the name of the trap.
fn with_trap(name: &str, source: &str) -> String {
    if name.ends_with(".toml") {
        source.replace("accent = \"", &format!("accent = \"{TRAP}"))
    } else if name.ends_with(".ftl") {
        source.replace(" = ", &format!(" = {{ ${TRAP} }}"))
    } else if source.starts_with("{% extends") {
        // Only the blocks of such a template are rendered.
        source.replace("{% endblock", &format!("{TRAP_TAG}{{% endblock"))
    } else {
        format!("{TRAP_TAG}{source}")
    }
}
