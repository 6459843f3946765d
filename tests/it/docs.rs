//! The manual, held against the program.

use std::collections::BTreeSet;

use crate::studio::client::Served;
use crate::support::*;

fn pages() -> Vec<String> {
    let docs = files_below(&project("docs"))
        .into_iter()
        .filter(|name| name.ends_with(".md"));
    docs.map(|name| format!("docs/{name}"))
        .chain(["README.md".into(), "THIRD-PARTY.md".into()])
        .collect()
}

/// A folder with the example files that the manual's commands name.
fn desk_with_examples() -> Desk {
    let desk = Desk::new();
    for name in files_below(&project("examples"))
        .iter()
        .filter(|name| !name.contains("out/"))
    {
        desk.write(
            &format!("examples/{name}"),
            project_text(&format!("examples/{name}")),
        );
    }
    desk
}

fn fenced(text: &str, language: &str) -> Vec<String> {
    text.split(&format!("```{language}\n"))
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap().to_owned())
        .collect()
}

fn flags(text: &str) -> BTreeSet<String> {
    let words = text.split(|character: char| !character.is_alphabetic() && character != '-');
    words
        .filter(|word| word.starts_with("--") && word.ends_with(char::is_alphabetic))
        .map(str::to_owned)
        .collect()
}

/// What a refusal lists after these words.
fn listed_after(ran: &Ran, words: &str) -> String {
    ran.err
        .split(words)
        .nth(1)
        .unwrap_or_else(|| panic!("{}", ran.err))
        .split(';')
        .next()
        .unwrap()
        .trim()
        .to_owned()
}

#[test]
fn every_command_in_the_manual_runs() {
    let mut count = 0;
    for page in pages() {
        let desk = desk_with_examples();
        for block in fenced(&project_text(&page), "sh") {
            for line in block
                .lines()
                .filter_map(|line| line.strip_prefix("flipdeck "))
            {
                let line = line.split(" #").next().unwrap().replace('"', "'");
                if let Some(flags) = line.strip_prefix("studio") {
                    assert_eq!(Served::start(&desk, flags).get("/").status, 200);
                    continue;
                }
                let ran = desk.ok(&line);
                assert!(!ran.err.contains("warning"), "{line}: {}", ran.err);
                count += 1;
            }
        }
    }
    assert!(count > 40, "{count}");
}

#[test]
fn the_sample_job_and_templates_work() {
    let desk = Desk::new();
    desk.write(
        "job.toml",
        &fenced(&project_text("docs/jobs.md"), "toml")[0],
    )
    .write("class.csv", "Ann")
    .ok("build job.toml");
    let manual = project_text("docs/templates.md");
    desk.write("mine/cards/face.svg", &fenced(&manual, "jinja")[0])
        .write("mine/locales/en/a.ftl", &fenced(&manual, "fluent")[0]);
    desk.ok("cards --templates mine");
    assert_has(
        &desk.pdf("cards.pdf").text(),
        &["Maths club", "Think of a Number"],
    );
}

#[test]
fn the_reference_lists_every_flag_and_each_command_has_examples() {
    let desk = Desk::new();
    let mut accepted = BTreeSet::new();
    let overview = desk.ok("--help").out;
    let lines = overview
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    for command in lines
        .filter_map(|line| line.get(2..)?.split(' ').next())
        .filter(|word| !["", "help"].contains(word))
    {
        let help = desk.ok(&format!("{command} --help")).out;
        assert_has(
            &help,
            &[&format!(
                "Examples: flipdeck {}",
                if command == "build" { "cards" } else { command }
            )],
        );
        accepted.extend(flags(&help));
    }
    assert_eq!(flags(&project_text("docs/commands.md")), accepted);
}

#[test]
fn each_templates_variables_are_as_listed() {
    let manual = project_text("docs/templates.md");
    let rows: Vec<Vec<&str>> = manual
        .split("| Template | Used by |")
        .nth(1)
        .unwrap()
        .lines()
        .skip(2)
        .map(|row| {
            row.split('|')
                .map(|cell| cell.trim().trim_matches('`'))
                .collect()
        })
        .collect();
    for row in &rows {
        let desk = desk_with_examples();
        let ran = desk
            .write(&format!("mine/{}", row[1]), "{{ no_such_variable }}")
            .run(&format!("{} --templates mine", row[2]));
        let variables = listed_after(&ran, &format!("the variables of {} are:", row[1]));
        assert_eq!(
            joined(
                variables
                    .split(", ")
                    .filter(|name| !["lang", "theme"].contains(name)),
                ", "
            ),
            row[3]
        );
    }

    // Any other template is part of a listed one, or is a figure's text or description.
    let names = files_below(&project("templates"));
    let is_template = |name: &&String| {
        ["svg", "md", "txt", "html", "dot"].contains(&name.rsplit('.').next().unwrap())
    };
    let sources: String = names
        .iter()
        .filter(is_template)
        .map(|name| project_text(&format!("templates/{name}")))
        .collect();
    for name in names.iter().filter(is_template) {
        let name = name
            .strip_prefix("themes/")
            .map_or(name.as_str(), |themed| themed.split_once('/').unwrap().1);
        let figure = name.replace("-alt.txt", ".txt").replace(".txt", ".svg");
        let is_listed = rows.iter().any(|row| row[1] == name || row[1] == figure);
        let by_kind = name
            .rsplit_once('/')
            .map(|(folder, _)| format!("{folder}/{{kind}}.md"));
        let is_included = |name: &str| sources.contains(&format!("\"{name}\""));
        assert!(
            is_listed || is_included(name) || by_kind.as_deref().is_some_and(is_included),
            "{name}"
        );
    }
}

#[test]
fn the_svg_that_is_drawn_is_as_listed() {
    let manual = project_text("docs/templates.md").replace('`', "");
    for (heading, source, words) in [
        ("Elements", "<x/>", "can use"),
        ("Style", "<g x=\"\"/>", "attributes are"),
        ("Fonts", "<text font-family=\"x\">x</text>", "use one of"),
    ] {
        let ran = Desk::new()
            .write("mine/cards/frame.svg", source)
            .run("cards --templates mine");
        assert!(
            manual.contains(&format!("- {heading}: {}\n", listed_after(&ran, words))),
            "{}",
            ran.err
        );
    }
}

#[test]
fn every_listed_markdown_comment_changes_the_page() {
    let set = |comment: &str| {
        let desk = Desk::new();
        let figure = r#"{{ figure(kind="score", marks=1) }}"#;
        let markdown = format!(
            "{}{comment}\n\n{figure}\n\n|a|\n|-|\n{}\n<!-- end -->\n",
            "Filler.\n\n".repeat(25),
            "|b|\n".repeat(20)
        );
        desk.write("mine/solve/answers.md", markdown)
            .ok("solve --templates mine -o out.pdf");
        desk.bytes("out.pdf")
    };
    let manual = project_text("docs/templates.md");
    let comments: Vec<&str> = manual
        .lines()
        .filter(|line| line.starts_with("| `<!--"))
        .map(|line| line.split('`').nth(1).unwrap())
        .collect();
    assert_eq!(comments.len(), 6);
    comments
        .iter()
        .for_each(|comment| assert!(set(comment) != set("<!-- a remark -->"), "{comment}"));
}

#[test]
fn every_limit_is_listed() {
    let manual = project_text("docs/limits.md").replace(',', "");
    let source = project_text("src/base/limits.rs");
    let limits: Vec<(&str, &str)> = source
        .split("Limit::new(")
        .skip(1)
        .map(|rest| rest.split_once(", \"").unwrap())
        .collect();
    for (most, rest) in &limits {
        let mut parts = most
            .split(" << ")
            .map(|part| part.replace('_', "").parse::<u64>().unwrap());
        let most = parts.next().unwrap() << parts.next().unwrap_or(0);
        assert_has(
            &manual,
            &[&format!(
                "| {} | {most} ",
                rest.split('"').next().unwrap().replace(',', "")
            )],
        );
    }
    assert_eq!(
        manual.lines().filter(|line| line.starts_with("| ")).count(),
        limits.len() + 1
    );
}

#[test]
fn links_lead_to_files_that_exist() {
    for page in pages() {
        let text = project_text(&page);
        let targets = text
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.is_empty() && !target.starts_with("https:")) {
            assert!(
                project(&page).with_file_name(target).exists(),
                "{target} in {page}"
            );
        }
    }
}
