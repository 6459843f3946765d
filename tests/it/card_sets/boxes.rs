//! The tuck box: at home, for a shop, and for a vendor.

use kurbo::Rect;

use super::*;

/// From left to right: after the glue flap, the back, a side and the front.
fn upright_folds(net: &pdf::Page) -> Vec<Rect> {
    let lines = net.strokes.iter().map(|stroke| stroke.0);
    lines
        .filter(|line| line.width() == 0.0 && line.height() > 250.0)
        .collect()
}

#[test]
fn each_theme_has_its_own_box_whose_back_says_what_is_inside() {
    let mut shapes = Vec::new();
    for theme in THEMES {
        let pdf = pdf(&format!(
            "cards --box --shuffle --seed 1 --footer Quill --theme {theme}"
        ));
        let net = pdf.pages.last().unwrap();
        let inside = "Inside 6 number cards 1 instruction card 1 crib card Quill";
        assert_has(&net.text(), &["a number from 1 to 63", inside]);
        shapes.push((net.fills.len(), net.strokes.len()));
    }
    shapes.sort();
    assert!(
        shapes.windows(2).all(|pair| pair[0] != pair[1]),
        "{shapes:?}"
    );
}

#[test]
fn the_depth_follows_the_thickness() {
    for (thickness, depth) in [("0.5mm", 5.0), ("2mm", 15.5), ("0.1mm", 4.0)] {
        let desk = Desk::new();
        desk.ok(&format!(
            "cards --box --layout single --thickness {thickness}"
        ));
        let folds = upright_folds(&desk.pdf("cards-die.pdf").pages[0]);
        assert_near(folds[2].x0 - folds[1].x0, depth * MM, 0.01);
    }
    Desk::new().refuses(
        "cards --box --thickness 300",
        &["with a unit", "300 gsm is about 0.35mm"],
    );
}

#[test]
fn a_shop_gets_the_artwork_with_its_bleed_and_the_die_apart() {
    let desk = Desk::new();
    desk.ok("cards --box --layout single --bleed 3mm");
    assert_eq!(
        desk.files(),
        ["cards-box.pdf", "cards-die.pdf", "cards.pdf"]
    );
    assert_eq!(desk.pdf("cards.pdf").pages.len(), 7);
    let (artwork, die) = (
        &desk.pdf("cards-box.pdf").pages[0],
        &desk.pdf("cards-die.pdf").pages[0],
    );
    assert_eq!(artwork.size, die.size);
    assert!(upright_folds(artwork).is_empty() && !artwork.text().contains("glue"));
    assert!(die.words.is_empty() && die.fills.is_empty());

    desk.ok("cards --box --layout single --bleed 3mm --dpi 72 -o a.png");
    let picture = decoded(&desk.bytes("a-box.png"));
    let [glue, _, front, end] = upright_folds(die)[..] else {
        panic!()
    };
    let colour = |x: f64, y: f64| picture.get_pixel(x as u32, (die.size.height - y) as u32).0;
    assert_eq!(
        colour((front.x0 + end.x0) / 2.0, front.y0 - 2.5 * MM),
        [0x9e, 0x1b, 0x28]
    );
    assert_eq!(colour(glue.x0 - 3.0 * MM, glue.center().y), [255; 3]);
}

#[test]
fn a_vendor_gets_its_own_box_or_the_refusal_says_what_to_do() {
    let desk = Desk::new();
    desk.ok("cards --cards 2 --vendor game-crafter --box -o a.png");
    let picture = decoded(&desk.bytes("a-box.png"));
    assert_eq!(picture.dimensions(), (2100, 1800));
    assert_ne!(picture.get_pixel(0, 0).0, [255; 3]);
    desk.refuses(
        "cards --vendor game-crafter --box --size tarot",
        &["up to 36 cards of 63.5"],
    );
    desk.refuses(
        "cards --vendor mpc --box",
        &["measures", "leave --box out", "leave --vendor out"],
    );
}
