//! Users' own templates and themes.

use std::collections::BTreeSet;

use crate::support::*;

#[test]
fn an_export_changes_nothing_and_never_overwrites_an_edit() {
    let desk = Desk::new();
    desk.ok("templates export mine");
    assert_eq!(
        files_below(&desk.path("mine")),
        desk.ok("templates list").out.lines().collect::<Vec<_>>()
    );
    for theme in THEMES {
        desk.ok(&format!("cards --duplex --templates mine --theme {theme}"));
        assert!(desk.bytes("cards.pdf") == made(&format!("cards --duplex --theme {theme}"))[0]);
    }
    assert_has(
        &desk
            .write("mine/page.svg", "edited")
            .ok("templates export mine")
            .err,
        &["kept mine/page.svg"],
    );
    assert_eq!(desk.text("mine/page.svg"), "edited");
}

#[test]
fn a_block_a_word_and_a_whole_theme_can_be_replaced() {
    let desk = Desk::new();
    desk.write("mine/cards/face.svg", "\u{feff}{% extends \"builtin/cards/face.svg\" %}\r\n{% block footer %}<text x=\"20\" y=\"236\">Maths club</text>{% endblock %}");
    desk.write("mine/locales/en/own.ftl", "mystery-title = Think of One");
    desk.write(
        "mine/themes/night/theme.toml",
        "[colours]\ncards = [\"#0000ff\"]",
    );
    desk.ok("cards --templates mine --theme night");
    let pdf = desk.pdf("cards.pdf");
    assert_eq!(
        [
            pdf.text().matches("Maths club").count(),
            pdf.text().matches("Think of One").count(),
            pdf.text().matches("Card 1").count()
        ],
        [7, 7, 0]
    );
    assert_eq!(pdf.pages[0].words[0].colour, [0.0, 0.0, 1.0]);
}

#[test]
fn faults_name_their_file_and_cause() {
    let cases: [(&str, &str, &[&str]); 11] = [
        (
            "cards/frame.svg",
            "\n\n{{ colur }}",
            &[
                "mine/cards/frame.svg, line 3",
                "colur",
                "variables of cards/numbers.svg are: badge, bleed",
            ],
        ),
        (
            "cards/frame.svg",
            "\n{% if %}",
            &["mine/cards/frame.svg, line 2"],
        ),
        (
            "cards/frame.svg",
            "<linearGradient/>",
            &["<linearGradient> cannot be drawn"],
        ),
        (
            "cards/frame.svg",
            "<rect width=\"9\" height=\"9\" filter=\"url(#f)\"/>",
            &["<rect> has filter="],
        ),
        (
            "cards/frame.svg",
            "<text font-family=\"Papyrus\">a</text>",
            &["Papyrus", "Andika"],
        ),
        (
            "cards/frame.svg",
            "<g id=\"loop\"><use href=\"#loop\"/></g>",
            &["past the limit"],
        ),
        (
            "cards/frame.svg",
            "{% for a in range(end=9999) %}{% for b in range(end=9999) %}{% endfor %}{% endfor %}",
            &["limit of 1000000 range() steps"],
        ),
        (
            "cards/frame.svg",
            "{% set text %}{% for a in range(end=9999) %}words {% endfor %}{% endset %}{% for b in range(end=9999) %}{{ text }}{% endfor %}",
            &["limit of 33554432 bytes"],
        ),
        (
            "cards/instructions.md",
            "<table></table>",
            &["<table></table> cannot be drawn"],
        ),
        (
            "locales/en/own.ftl",
            "\nbroken {",
            &["mine/locales/en/own.ftl, line 2"],
        ),
        (
            "theme.toml",
            "[colours]\nink = \"blak\"",
            &["mine/theme.toml", "\"blak\" is not a colour"],
        ),
    ];
    for (name, source, words) in cases {
        Desk::new()
            .write(&format!("mine/{name}"), source)
            .refuses("cards --templates mine", words);
    }
}

#[test]
fn a_template_reads_only_its_own_folder() {
    let desk = Desk::new();
    let picture =
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>"#;
    desk.write("secret.svg", picture)
        .write("mine/art/dot.svg", picture);
    desk.write(
        "mine/cards/frame.svg",
        r#"<image href="art/dot.svg" width="9" height="9"/>"#,
    )
    .ok("cards --templates mine");
    #[cfg(unix)]
    std::os::unix::fs::symlink(desk.path("secret.svg"), desk.path("mine/link.svg")).unwrap();
    for outside in [
        "../secret.svg",
        desk.path("secret.svg").to_str().unwrap(),
        "link.svg",
    ] {
        for source in [
            format!("{{% include \"{outside}\" %}}"),
            format!("<image href=\"{outside}\" width=\"9\" height=\"9\"/>"),
        ] {
            desk.write("mine/cards/frame.svg", source).refuses(
                "cards --templates mine",
                &["only the files in its own folder"],
            );
        }
    }
}

#[test]
fn each_kind_of_question_has_a_template_that_can_be_replaced_alone() {
    let line = "worksheet --topic mixed --questions 30 --seed 1";
    let sheet = json(line);
    let questions = sheet["sheets"][0]["questions"].as_array().unwrap();
    let kinds: Vec<&str> = questions
        .iter()
        .map(|question| question["kind"].as_str().unwrap())
        .collect();
    let files: BTreeSet<String> = kinds.iter().map(|kind| format!("{kind}.md")).collect();
    assert_eq!(
        Vec::from_iter(files),
        files_below(&project("templates/worksheet/questions"))
    );

    let desk = Desk::new();
    desk.write(
        "mine/worksheet/questions/flip-card.md",
        "Own {{ given.before }}",
    );
    let text = desk.ok(&format!("{line} --templates mine")).out;
    assert_eq!(
        text.matches("Own ").count(),
        kinds.iter().filter(|&&kind| kind == "flip-card").count()
    );
    let first = questions
        .iter()
        .find(|question| question["kind"] == "flip-card")
        .unwrap();
    let own = format!("Own {}", first["given"]["before"].as_str().unwrap());
    assert_has(&text, &[&own, "Fewest moves:"]);

    desk.write("mine/worksheet/questions/flip-card.md", "\n{{ gven }}")
        .refuses(
            &format!("{line} --templates mine"),
            &["flip-card.md, line 2", "gven"],
        );
}

#[test]
fn an_include_can_name_its_file_by_a_variable() {
    let desk = Desk::new();
    desk.write(
        "mine/cards/reveal.txt",
        r#"{% include "own/{scheme}.txt" %}"#,
    )
    .write("mine/own/binary.txt", "two: {{ number }}")
    .write("mine/themes/ink/own/ternary.txt", "three: {{ number }}");
    let line = "reveal --on 2 --templates mine";
    assert_eq!(desk.ok(line).out, "two: 2");
    assert_eq!(
        desk.ok(&format!("{line} --scheme ternary --theme ink")).out,
        "three: 3"
    );
    desk.refuses(
        &format!("{line} --scheme ternary"),
        &["there is no file own/ternary.txt"],
    );
}

#[test]
fn the_room_for_a_text_follows_its_length_and_size() {
    let desk = Desk::new();
    let line = "reveal --on 1 --templates mine";
    desk.write(
        "mine/cards/reveal.txt",
        r#"{{ "Zoë" | room(kind="label", size=22) }}"#,
    );
    assert_eq!(desk.ok(line).out.parse(), Ok(2.0 * (10.0 + 3.0 * 6.0)));
    desk.write(
        "mine/cards/reveal.txt",
        r#"{{ "a" | room(kind="lable", size=1) }}"#,
    )
    .refuses(line, &["reveal.txt, line 1", "\"lable\"", "label, digits"]);
}

#[test]
fn a_picture_among_the_templates_gets_its_warning_once() {
    let desk = Desk::new();
    desk.write(
        "mine/art/word.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><text y="8">a</text></svg>"#,
    )
    .write(
        "mine/cards/frame.svg",
        r#"<image href="art/word.svg" width="9" height="9"/>"#,
    )
    .write("mine/solve/answers.md", "![a word](art/word.svg)");
    for command in ["cards", "solve -o s.html", "play"] {
        let messages = desk.ok(&format!("{command} --templates mine")).err;
        assert_has(&messages, &["warning: mine", "word.svg: its text is set"]);
        assert_eq!(messages.matches("warning").count(), 1, "{messages}");
    }
}

#[test]
fn no_line_of_a_template_is_too_long_to_read() {
    for name in files_below(&project("templates")) {
        for line in project_text(&format!("templates/{name}")).lines() {
            assert!(
                line.chars().count() <= 100 || line.contains(";base64,"),
                "{name}: {line}"
            );
        }
    }
}

#[test]
fn a_frame_that_includes_itself_is_blamed_in_a_folder_of_any_name() {
    for folder in ["mine", "builtin"] {
        let desk = Desk::new();
        let frame = format!("{folder}/cards/frame.svg");
        desk.write(&frame, r#"{% include "cards/frame.svg" %}"#);
        desk.refuses(
            &format!("cards --templates {folder}"),
            &[&format!("error: {frame}")],
        );
    }
}

#[test]
fn endless_brackets_in_a_message_are_refused() {
    let desk = Desk::new();
    desk.write(
        "mine/locales/en/deep.ftl",
        format!("a = b\nmystery-title = {}", "{".repeat(20_000)),
    );
    desk.refuses("cards --templates mine", &["deep.ftl, line 2", "nested"]);
}

#[test]
fn a_photo_among_the_templates_may_be_larger_than_a_template() {
    let desk = Desk::new();
    desk.write("mine/unused.png", vec![0; 5 << 20]);
    desk.ok("cards --max 3 --templates mine");
    desk.write("mine/cards/frame.svg", vec![b' '; 5 << 20]);
    desk.refuses("cards --max 3 --templates mine", &["frame.svg", "limit"]);
}
