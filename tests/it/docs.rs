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
fn the_manual_has_every_flag_and_no_other_and_each_command_has_examples() {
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
    let manual: String = pages().iter().map(|page| project_text(page)).collect();
    let of_other_programs =
        |line: &&str| ["cargo ", "`tsc "].iter().any(|word| line.contains(word));
    let own_lines = manual.lines().filter(|line| !of_other_programs(line));
    let documented = flags(&joined(own_lines, " "));
    let differences = Vec::from_iter(documented.symmetric_difference(&accepted));
    assert_eq!(differences, [""; 0]);
}

/// The quoted names in the first cell of each row of the table with this head, and its second cell.
fn rows_of<'a>(section: &'a str, head: &str) -> Vec<(Vec<&'a str>, &'a str)> {
    let lines = section.lines().skip_while(|line| !line.starts_with(head));
    let rows = lines.skip(2).take_while(|line| line.starts_with('|'));
    rows.map(|row| {
        let cells: Vec<&str> = row.split('|').collect();
        let names = cells[1].split('`').skip(1).step_by(2).collect();
        (names, cells[2].trim().trim_matches('`'))
    })
    .collect()
}

fn explained_in(section: &str) -> BTreeSet<String> {
    let rows = rows_of(section, "| Variable |");
    let names = rows.into_iter().flat_map(|(names, _)| names);
    names.map(str::to_owned).collect()
}

#[test]
fn each_templates_variables_are_explained_and_no_others() {
    let manual = project_text("docs/template-variables.md");
    let mut sections = manual.split("\n## ").skip(1);
    let everywhere = explained_in(sections.next().unwrap());
    for section in sections {
        let mut found = BTreeSet::new();
        for (names, command) in rows_of(section, "| Template |") {
            for name in names {
                let ran = desk_with_examples()
                    .write(&format!("mine/{name}"), "{{ no_such_variable }}")
                    .run(&format!("{command} --templates mine"));
                let variables = listed_after(&ran, &format!("the variables of {name} are:"));
                found.extend(variables.split(", ").map(str::to_owned));
            }
        }
        assert_eq!(&found - &everywhere, explained_in(section));
    }
}

#[test]
fn every_template_is_listed_or_is_part_of_one_that_is() {
    let manual = project_text("docs/template-variables.md");
    let rows = (manual.split("\n## ")).flat_map(|section| rows_of(section, "| Template |"));
    let listed: Vec<&str> = rows.flat_map(|(names, _)| names).collect();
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
        // A figure's text and its description have the figure's variables.
        let figure = name.replace("-alt.txt", ".txt").replace(".txt", ".svg");
        let is_listed = listed.contains(&name) || listed.contains(&figure.as_str());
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
    let manual = project_text("docs/template-markup.md").replace('`', "");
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
    let manual = project_text("docs/template-markup.md");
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

/// A heading as a link names it.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase();
    let kept = |letter: char| letter.is_alphanumeric() || " -".contains(letter);
    words.replace(|letter| !kept(letter), "").replace(' ', "-")
}

#[test]
fn links_lead_to_files_and_headings_that_exist() {
    let readme = project_text("README.md");
    for page in pages() {
        assert!(page == "README.md" || readme.contains(&format!("({page})")));
        // A link in backticks is an example.
        let text: String = project_text(&page).split('`').step_by(2).collect();
        let links = text.split("](").skip(1);
        let links = links.map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (name, heading) = link.split_once('#').unwrap_or((link, ""));
            let file = match name {
                "" => project(&page),
                _ => project(&page).with_file_name(name),
            };
            assert!(file.exists(), "{link} in {page}");
            if !heading.is_empty() {
                let target = std::fs::read_to_string(file).unwrap();
                let mut headings = target.lines().filter(|line| line.starts_with('#'));
                assert!(
                    headings.any(|line| anchor(line) == heading),
                    "{link} in {page}"
                );
            }
        }
    }
}
