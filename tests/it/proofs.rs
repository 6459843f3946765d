//! The proof believes only what can be seen on a card, and a template's error names its file.

use crate::support::*;

/// A desk whose `cards/numbers.svg` has this before and after the built-in numbers.
fn around(before: &str, after: &str) -> Desk {
    let desk = Desk::new();
    let body = format!("{{% block body %}}{before}{{{{ super() }}}}{after}{{% endblock %}}");
    desk.write(
        "mine/cards/numbers.svg",
        format!("{{% extends \"builtin/cards/numbers.svg\" %}}{body}"),
    );
    desk
}

fn clipped_to(shape: &str) -> Desk {
    around(
        &format!("<clipPath id=\"c\">{shape}</clipPath><g clip-path=\"url(#c)\">"),
        "</g>",
    )
}

fn over_body(attributes: &str) -> String {
    format!(
        r#"x="{{{{ body.x }}}}" y="{{{{ body.y }}}}" width="{{{{ body.width }}}}" height="{{{{ body.height }}}}" {attributes}"#
    )
}

fn png(alpha: u8) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    let picture = image::RgbaImage::from_pixel(4, 4, image::Rgba([200, 0, 0, alpha]));
    picture
        .write_to(&mut file, image::ImageFormat::Png)
        .unwrap();
    file.into_inner()
}

#[track_caller]
fn assert_disproved(desk: &Desk, options: &str, words: &[&str]) {
    let ran = desk.run(&format!("cards --templates mine {options}"));
    assert_eq!(ran.status, 1, "{}", ran.err);
    assert_has(&ran.err, words);
    assert!(!ran.err.contains("proved") && !desk.path("cards.pdf").exists());
}

#[test]
fn a_number_that_is_clipped_fails() {
    for shape in [
        r#"<rect width="{{ width / 2 }}" height="{{ height }}"/>"#,
        r#"<ellipse cx="{{ body.cx }}" cy="{{ body.cy }}" rx="{{ body.width / 2 }}" ry="{{ body.height / 2 }}"/>"#,
        // Only the lower halves of the last row go.
        r#"<rect width="{{ width }}" height="{{ body.bottom - body.height / rows / 2 }}"/>"#,
    ] {
        assert_disproved(&clipped_to(shape), "", &["on card 1 is clipped"]);
    }
}

#[test]
fn a_number_that_is_covered_fails() {
    for cover in [
        r#"<circle cx="{{ cells[5].cx }}" cy="{{ cells[5].cy }}" r="6" fill="red"/>"#,
        r#"<path d="M0 {{ cells[5].cy }}h500" stroke="white" stroke-width="5"/>"#,
        r#"<text x="{{ cells[5].cx }}" y="{{ cells[5].cy + 9 }}" text-anchor="middle" font-size="26">█</text>"#,
        &format!("<image {}/>", over_body("href=\"solid.png\"")),
    ] {
        let desk = around("", cover);
        desk.write("mine/solid.png", png(255));
        assert_disproved(&desk, "", &["on card 1 is covered"]);
    }
    let lowered = around(
        r#"<g transform="translate(0 {{ footer.cy - cells[-1].cy }})">"#,
        "</g>",
    );
    assert_disproved(&lowered, "--copies 2", &["on card 1 is covered"]);
}

#[test]
fn a_number_off_the_card_or_a_ring_unseen_fails() {
    let shifted = around(r#"<g transform="translate(30 0)">"#, "</g>");
    assert_disproved(&shifted, "--pad", &["on card 1 is off the card"]);
    let unseen = Desk::new();
    unseen.write("mine/theme.toml", "[colours]\nink = \"#ffffff\"\n");
    assert_disproved(&unseen, "--theme ink", &["colour of its ground"]);
    let ringless = around(r#"<g stroke-opacity="0">"#, "</g>");
    assert_disproved(
        &ringless,
        "--scheme ternary",
        &["2 is not revealed as itself"],
    );
}

#[test]
fn what_leaves_the_numbers_readable_passes() {
    for desk in [
        clipped_to(r#"<rect width="{{ width }}" height="{{ height }}" rx="20"/>"#),
        around(
            "",
            r#"<path d="M{{ cells[0].cx }} 0v500M0 {{ cells[0].cy }}h500" stroke="black" stroke-width="0.2"/>"#,
        ),
        around(
            "",
            &format!("<rect {}/>", over_body("fill=\"gold\" opacity=\"0.2\"")),
        ),
        around(
            "",
            &format!("<rect {}/>", over_body("fill=\"none\" stroke=\"red\"")),
        ),
        around("", &format!("<image {}/>", over_body("href=\"clear.png\""))),
    ] {
        let ran = desk
            .write("mine/clear.png", png(0))
            .ok("cards --templates mine");
        assert_has(&ran.err, &["proved 63 cases"]);
        assert!(!ran.err.contains("contrast"), "{}", ran.err);
    }
}

#[test]
fn poor_contrast_is_a_warning() {
    // By WCAG's formula, this gold has 1.76 against the shaded rows of the classic theme.
    let desk = Desk::new();
    desk.write("mine/theme.toml", "[colours]\nink = \"#d4af37\"\n");
    assert_has(
        &desk.ok("cards --templates mine").err,
        &["proved 63 cases", "contrast of 1.7 to 1"],
    );
    let veiled = around(
        "",
        &format!("<rect {}/>", over_body("fill=\"#fff\" opacity=\"0.7\"")),
    );
    assert_has(
        &veiled.ok("cards --templates mine").err,
        &["warning", "hard to read"],
    );
}

#[test]
fn an_error_names_the_users_file_that_caused_it() {
    for broken in [
        "<rect width=\"9\" height=\"9\" filter=\"x\"/>",
        "<g>",
        "<blink/>",
        "{{ nothing }}",
        "{% if %}",
    ] {
        let desk = Desk::new();
        desk.ok("templates export mine");
        let face = desk.text("mine/cards/face.svg") + "{# changed #}";
        desk.write("mine/cards/face.svg", face);
        desk.write("mine/themes/classic/cards/frame.svg", broken);
        desk.refuses("cards --templates mine", &["frame.svg"]);

        let desk = Desk::new();
        desk.write("mine/cards/frame.svg", "{% include \"part.svg\" %}");
        desk.write("mine/part.svg", broken)
            .refuses("cards --templates mine", &["part.svg"]);
    }
}

#[test]
fn an_include_that_is_only_text_is_not_followed_and_hides_no_other() {
    let desk = Desk::new();
    desk.write("mine/real.txt", "real");
    for (text, shown) in [
        (
            "{% raw %}{% include \"none.txt\" %}{% endraw %}",
            "{% include \"none.txt\" %}",
        ),
        ("{%- raw -%} {# {%- endraw -%}", "{#"),
        ("{{ \"{#\" }}", "{#"),
        (
            "{{ '{% include \"none.txt\" %}' }}",
            "{% include \"none.txt\" %}",
        ),
        ("{# {% raw %} {% include \"none.txt\" %} #}", ""),
    ] {
        desk.write(
            "mine/cards/reveal.txt",
            format!("{text}{{% include \"real.txt\" %}}"),
        );
        assert_eq!(
            desk.ok("reveal --on 1 --templates mine").out,
            format!("{shown}real")
        );
    }
}

#[test]
fn a_number_under_the_users_tag_or_sheet_fails() {
    let cover = |size: &str| {
        let rect =
            format!(r#"<rect x="-{size}" y="-{size}" width="600" height="600" fill="red"/>"#);
        format!(r#"<svg viewBox="0 0 {{{{ width }}}} {{{{ height }}}}">{rect}</svg>"#)
    };
    for (name, options) in [
        ("tag", "--copies 2"),
        ("sheet", ""),
        ("sheet", "--layout fold"),
    ] {
        let desk = Desk::new();
        desk.write(&format!("mine/cards/{name}.svg"), cover("60"));
        assert_disproved(&desk, options, &["on card 1 is covered"]);
    }
    let desk = Desk::new();
    let dot = r#"<svg viewBox="0 0 {{ width }} {{ height }}"><circle cx="3" cy="3" r="3"/></svg>"#;
    desk.write("mine/cards/tag.svg", dot)
        .write("logo.png", png(255));
    desk.ok("cards --templates mine --copies 2 --logo logo.png --layout fold");
}

#[test]
fn a_faint_picture_over_the_numbers_passes() {
    let desk = around(
        "",
        &format!("<image {}/>", over_body(r#"href="a.png" opacity="0.1""#)),
    );
    desk.write("mine/a.png", png(255));
    let messages = desk.ok("cards --templates mine").err;
    assert!(
        messages.contains("proved 63") && !messages.contains("warning"),
        "{messages}"
    );
}

#[test]
fn what_the_instructions_depend_on_is_warned_of() {
    let mirrored = around(
        r#"<g transform="translate({{ width }}) scale(-1 1)">"#,
        "</g>",
    );
    for (options, place) in [("", "first"), ("--shuffle --seed 1", "last")] {
        let messages = mirrored
            .ok(&format!("cards --templates mine {options}"))
            .err;
        assert_has(
            &messages,
            &[&format!("the key of card 1 is not the {place} entry")],
        );
    }

    let header = r#"<rect width="{{ width }}" height="{{ header.bottom }}" fill="red"/>"#;
    let messages = around("", header)
        .ok("cards --templates mine --scheme lie --max 15")
        .err;
    assert_has(&messages, &["card 1 does not show its letters, AB"]);

    let desk = Desk::new();
    desk.write(
        "mine/cards/numbers.svg",
        r#"<svg viewBox="0 0 {{ width }} {{ height }}">
        {% for cell in cells %}<text data-role="entry" font-size="20" y="60"
            x="{{ 30 + 12 * loop.index }}">{{ cell.text }}</text>{% endfor %}</svg>"#,
    );
    let messages = desk.ok("cards --templates mine --max 7").err;
    assert_has(&messages, &["on card 1 stand so close"]);
}

#[test]
fn a_pale_ring_is_warned_of() {
    let desk = Desk::new();
    desk.ok("templates export all");
    let numbers = desk.text("all/cards/numbers.svg");
    let pale = numbers.replace(r#"data-role="mark""#, r#"data-role="mark" opacity="0.1""#);
    desk.write("mine/cards/numbers.svg", pale);
    let messages = desk.ok("cards --templates mine --scheme ternary").err;
    assert_has(&messages, &["a ring on card", "has a contrast of 1."]);
}
