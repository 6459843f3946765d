//! SVG pictures look as they do in a browser, or a message says why not.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::easel::*;
use crate::support::*;

pub const STROKES: &str = r##"
    <rect x="10" y="10" width="20" height="20" fill="red" stroke="#00f8" stroke-width="10"/>
    <rect x="50" y="10" width="20" height="20" fill="red" stroke="blue" stroke-width="10"
        paint-order="stroke"/>
    <g fill="none" stroke="#000" stroke-width="8">
      <path d="M10 100L20 60L30 100"/><path d="M40 100L50 60L60 100" stroke-miterlimit="10"/>
      <path d="M70 60h30" stroke-dasharray="10" stroke-dashoffset="-10"/>
      <path d="M80 80z" stroke-linecap="square"/>
    </g>"##;

pub const FIGMA: &str = r##"<svg width="100" height="100" viewBox="0 0 100 100" fill="none"
    xmlns="http://www.w3.org/2000/svg"><g clip-path="url(#clip0_1_2)">
    <rect width="100" height="100" fill="#E00" style="fill:#E00;fill:color(display-p3 1 0 0);"/></g>
    <defs><clipPath id="clip0_1_2"><rect width="60" height="60" transform="translate(20 20)"/>
    </clipPath></defs></svg>"##;

/// Each element is a bar across the square, and has to show its colour with no warning.
#[track_caller]
fn assert_bars(before: &str, bars: &[(&str, [u8; 3])]) {
    let bar = |(row, (attributes, _))| {
        format!(
            r#"<rect y="{}" width="100" height="5" {attributes}/>"#,
            row * 5
        )
    };
    let body = joined((0..).zip(bars.iter().copied()).map(bar), "");
    let (picture, messages) = Easel::new(svg(&format!("{before}{body}"))).painted();
    assert!(!messages.contains("warning"), "{messages}");
    for (row, (attributes, colour)) in (0..).zip(bars) {
        assert_colour(&picture, (50, row * 5 + 2), *colour, attributes);
    }
}

#[test]
fn modern_colours_are_drawn() {
    assert_bars(
        "",
        &[
            ("fill='rgb(255 0 0 / 50%)'", [255, 127, 127]),
            ("fill='hsl(0.5turn 100% 25%)'", [0, 128, 128]),
            ("fill='hwb(120 20% 20%)'", [51, 204, 51]),
            ("fill='lab(54.29 80.8 69.89)'", RED),
            ("fill='lch(54.29% 71.2% 40.85)'", RED),
            ("fill='OKLCH(45.2% 0.313 264.05)'", BLUE),
            ("style='fill:#0e0;fill:color(display-p3 1 0 0)'", RED),
            ("fill='color-mix(in srgb, red 25%, blue)'", [64, 0, 191]),
            ("fill='color-mix(in hsl, red, blue)'", [255, 0, 255]),
            (
                "fill='color-mix(in srgb, 25% red, red 25%)'",
                [255, 127, 127],
            ),
            (
                "color='red' fill='color-mix(in srgb, currentcolor, #000)'",
                [128, 0, 0],
            ),
            ("fill='light-dark(blue, red)'", BLUE),
        ],
    );
}

#[test]
fn the_cascade_and_variables_choose_as_in_a_browser() {
    let sheet = "<style>/* it's ours */ :root { --main: red; --alias: var(--main) }
        .alias { fill: var(--alias) } .spare { fill: var(--absent, blue) }
        #own { fill: blue } rect.own { fill: red }
        .firm { fill: red !important } .firm { FILL: blue !important }
        @media (prefers-color-scheme: dark) { .dark { fill: white } }
        @media screen { .lit { fill: blue } } .moved { transform: translateX(60px) }</style>";
    assert_bars(
        sheet,
        &[
            ("class='alias' style='--main: blue'", RED),
            ("class='spare'", BLUE),
            ("fill='var(--main)' style='--main: blue'", BLUE),
            ("id='own' class='own'", BLUE),
            ("class='firm' style='fill: red'", BLUE),
            ("class='dark' fill='red'", RED),
            ("class='lit' fill='red'", BLUE),
            ("class='moved'", WHITE),
            ("style='width: 40px'", WHITE),
            ("fill='red' style='fill: initial'", BLACK),
            ("fill='red' filter='url(#absent)'", RED),
        ],
    );

    let uses = r##"<defs><rect id="a" width="50" height="100" fill="var(--ink, red)"/></defs>
        <use href="#a"/><use href="#a" x="50" style="--ink: blue"/>"##;
    let (picture, _) = Easel::new(svg(uses)).painted();
    assert_colour(&picture, (25, 50), RED, "the fallback");
    assert_colour(&picture, (75, 50), BLUE, "the variable of the <use>");
}

#[test]
fn strokes_keep_their_mitres_order_dashes_and_translucence() {
    let easel = Easel::new(svg(STROKES));
    let (picture, messages) = easel.painted();
    assert!(!messages.contains("warning"), "{messages}");
    for (place, colour, about) in [
        (
            (12, 20),
            [119, 0, 136],
            "the fill under a translucent stroke",
        ),
        ((52, 20), RED, "the fill over its stroke"),
        ((20, 54), WHITE, "a blunt corner"),
        ((50, 54), BLACK, "a sharp corner"),
        ((75, 60), WHITE, "before the dash"),
        ((85, 60), BLACK, "the dash"),
    ] {
        assert_colour(&picture, place, colour, about);
    }

    easel.print("-o page.pdf");
    let pdf = easel.0.pdf("page.pdf");
    let operators = &pdf.pages[1].operators;
    assert!(
        operators.contains("M") && !operators.contains("B"),
        "{operators:?}"
    );
}

#[test]
fn files_from_drawing_programs_stay_vectors_without_a_warning() {
    let illustrator = b"<?xml version='1.0' encoding='iso-8859-1'?><!-- \xe9cole -->
        <!DOCTYPE svg [<!ENTITY ns_ai 'http://ns.adobe.com/AdobeIllustrator/10.0/'>]>
        <svg xmlns='http://www.w3.org/2000/svg' xmlns:i='&ns_ai;' viewBox='0 0 100 100'
        style='enable-background:new 0 0 100 100;'><style>.st0{fill:#F00;}</style><switch>
        <foreignObject requiredExtensions='&ns_ai;'><i:aipgfRef/></foreignObject>
        <g style='isolation:isolate'><circle class='st0' cx='50' cy='50' r='30'/></g></switch></svg>";
    let inkscape = svg(
        "<circle cx='50' cy='50' r='30' style=\"font-feature-settings:normal;vector-effect:none;\
         color-interpolation:sRGB;solid-color:#000;-inkscape-font-specification:'Sans; Bold';\
         marker:none;paint-order:markers fill stroke;fill:#ff0000\"/>",
    );
    let utf16 = format!("\u{feff}{FIGMA}");
    let utf16: Vec<u8> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let tiny = svg("<circle cx='.005' cy='.005' r='.0034' fill='red'/>").replace("100", ".01");
    for file in [
        illustrator,
        inkscape.as_bytes(),
        FIGMA.as_bytes(),
        &utf16,
        tiny.as_bytes(),
    ] {
        let (picture, messages) = Easel::new(file).painted();
        assert!(!messages.contains("warning"), "{messages}");
        assert_colour(&picture, (50, 22), RED, "inside");
        assert_colour(&picture, (50, 14), WHITE, "outside");
    }
}

#[test]
fn gradients_between_modern_colours_pass_through_oklab() {
    for (red, middle) in [
        ("red", [127, 0, 128]),
        ("color(srgb 1 0 0)", [140, 83, 162]),
    ] {
        let (picture, _) = Easel::new(strip(&format!(
            "<linearGradient id='g'><stop stop-color='{red}'/><stop offset='1' stop-color='blue'/>
            </linearGradient><rect width='100' height='5' fill='url(#g)'/>"
        )))
        .painted();
        assert_colour(&picture, (50, 50), middle, red);
    }
}

#[test]
fn a_shape_is_drawn_without_a_filter_that_cannot_be_painted() {
    let (picture, messages) = Easel::new(strip(
        "<filter id='f' filterUnits='userSpaceOnUse'><feMorphology operator='dilate' radius='20'/>
        </filter><rect x='45' width='10' height='5' fill='red' filter='url(#f)'/>",
    ))
    .painted();
    assert_has(&messages, &["cannot draw a filter with <feMorphology>"]);
    assert_colour(&picture, (50, 50), RED, "the shape");
    assert_colour(&picture, (40, 50), WHITE, "its spread");
}

#[test]
fn what_cannot_be_drawn_is_named() {
    for (body, name) in [
        (
            "<foreignObject><p xmlns='http://www.w3.org/1999/xhtml'>A</p></foreignObject>",
            "<foreignObject>",
        ),
        ("<flowRoot><flowPara>A</flowPara></flowRoot>", "<flowRoot>"),
        ("<g><animate attributeName='opacity'/></g>", "<animate>"),
        (
            "<g fill='rgb(from red b g r)'/>",
            "fill: rgb(from red b g r)",
        ),
        ("<g fill='var(--absent)'/>", "var(--absent)"),
        (
            "<g style='--a: var(--b); --b: var(--a); fill: var(--a)'/>",
            "var(--a)",
        ),
        ("<g fill='url(other.svg#g)'/>", "other.svg"),
        ("<use href='other.svg#g'/>", "other.svg"),
        ("<g vector-effect='non-scaling-stroke'/>", "vector-effect"),
        ("<g style='clip-path: circle(40%)'/>", "clip-path"),
        (
            "<g style='transform: rotate(9deg); transform-box: fill-box'/>",
            "transform-box",
        ),
        (
            "<path d='M0 0h9' pathLength='3' stroke-dasharray='1'/>",
            "pathLength",
        ),
        ("<rect width='calc(1px + 2%)'/>", "calc("),
        ("<style>@import 'more.css';</style>", "more.css"),
        ("<style>g:nth-child(2) { fill: red }</style>", "nth-child"),
        ("<text y='50'>学</text>", "the characters 学"),
    ] {
        let messages = Easel::new(svg(body)).print("-o page.pdf");
        assert_has(&messages, &["warning: logo: flipdeck cannot draw", name]);
    }
    let hidden = svg("<g display='none'><foreignObject>A</foreignObject></g>");
    let messages = Easel::new(hidden).print("-o page.pdf");
    assert!(
        messages.contains("logo is blank") && !messages.contains("cannot"),
        "{messages}"
    );
}

#[test]
fn items_and_the_pictures_of_templates_are_read_alike() {
    let desk = Desk::new();
    let picture = svg("<circle r='9'/><foreignObject>A</foreignObject>");
    desk.write("list.csv", "word,picture\na,a.svg\nb,\nc,\n")
        .write("a.svg", &picture)
        .write("mine/b.svg", &picture)
        .write(
            "mine/cards/frame.svg",
            "<image href='b.svg' width='9' height='9'/>",
        );
    assert_has(
        &desk.ok("cards --items list.csv --templates mine").err,
        &["a.svg: flipdeck cannot draw", "b.svg: flipdeck cannot draw"],
    );
}

#[test]
fn a_template_has_modern_colours_and_mitre_limits_too() {
    let easel = Easel::new(svg(""));
    let back = r#"<svg viewBox="0 0 180 252"><path d="M40 100L50 60L60 100" stroke-width="8"
        style="stroke: hwb(240 0% 0%)" stroke="red" stroke-miterlimit="10"/></svg>"#;
    easel.0.write("mine/cards/back.svg", back);
    assert_colour(&easel.painted().0, (50, 54), BLUE, "the point");
}

#[test]
fn an_svg_that_is_damaged_or_endless_is_refused() {
    let damaged = BASE64_STANDARD.encode(&super::png(300, 300)[..200]);
    let nested = |depth| "<g>".repeat(depth) + &"</g>".repeat(depth);
    for (body, words) in [
        (
            format!("<image href='data:image/png;base64,{damaged}'/>"),
            "in an <image>",
        ),
        (
            "<g id='a' fill='var(--a, red)'><use href='#a'/></g>".to_owned(),
            "contains itself",
        ),
        (nested(300), "too intricate"),
        (nested(100_000), "too intricate"),
    ] {
        Desk::new()
            .write("a.svg", svg(&body))
            .refuses("cards --logo a.svg", &["a.svg", words]);
    }
}

#[test]
fn ids_and_symbols_are_found_as_in_a_browser() {
    let (picture, _) = Easel::new(svg(
        r##"<defs><rect id="a" width="20" height="20" fill="red"/><rect id="a" width="20" height="20"/>
        <rect id="é 1" y="30" width="20" height="20" fill="blue"/>
        <clipPath id="é 2"><rect y="60" width="20" height="20"/></clipPath>
        <symbol id="s" viewBox="0 0 1 1" width="20" height="20"><rect width="1" height="1"/></symbol>
        </defs><use href="#a"/><use href="#%C3%A9%201"/><use href="#s" x="50"/>
        <rect y="60" width="100" height="20" clip-path="url('#é 2')"/>"##,
    ))
    .painted();
    for (place, colour, about) in [
        ((10, 10), RED, "the first of two with one id"),
        ((10, 40), BLUE, "an encoded address"),
        ((10, 70), BLACK, "inside a clip with a space in its id"),
        ((30, 70), WHITE, "outside it"),
        ((60, 10), BLACK, "inside a symbol's own size"),
        ((80, 10), WHITE, "outside that"),
    ] {
        assert_colour(&picture, place, colour, about);
    }
}
