//! What a bought set gets right.

use kurbo::Rect;

use super::*;

fn entries(page: &pdf::Page) -> Vec<&pdf::Word> {
    let words = page.words.iter().take_while(|word| word.text != "Card");
    words
        .filter(|word| word.text.parse::<u32>().is_ok())
        .collect()
}

#[test]
fn no_number_is_stranded_and_no_card_half_empty() {
    for set in [
        "--max 50",
        "--max 100",
        "--scheme fibonacci --max 100",
        "--scheme fibonacci",
    ] {
        for card in pdf(&format!("cards {set} --layout single --no-instructions")).pages {
            let entries = entries(&card);
            let rows = Vec::from_iter(entries.chunk_by(|a, b| (a.start.y - b.start.y).abs() < 1.0));
            let (first, last) = (rows[0], rows[rows.len() - 1]);
            assert!(last.len() > 1 || first.len() == 1, "{set}: {}", card.text());
            let pitch = (first[0].start.y - last[0].start.y) / (rows.len() - 1) as f64;
            assert!(
                pitch * rows.len() as f64 > 0.65 * card.size.height,
                "{set}: {}",
                card.text()
            );
        }
    }
}

#[test]
fn a_last_entry_gets_company_from_the_row_above() {
    let cards = pdf("cards --max 13 --layout single --no-instructions").pages;
    let entries = entries(&cards[0]);
    let rows = entries.chunk_by(|a, b| (a.start.y - b.start.y).abs() < 1.0);
    let rows = Vec::from_iter(rows.map(|row| Vec::from_iter(row.iter().map(|word| &word.text))));
    assert_eq!(rows, [&["1", "3", "5"][..], &["7", "9"], &["11", "13"]]);
}

#[test]
fn rings_keep_apart() {
    for size in ["mini", "poker", "business"] {
        for card in pdf(&format!(
            "cards --scheme ternary --size {size} --layout single"
        ))
        .pages
        {
            let holds_one = |outline: &Rect| card.words_in(*outline).count() == 1;
            let rings = Vec::from_iter(card.strokes.iter().map(|line| line.0).filter(holds_one));
            for (index, ring) in rings.iter().enumerate() {
                assert!(
                    rings[..index]
                        .iter()
                        .all(|other| !other.inset(1.5).overlaps(*ring))
                );
            }
            assert!(rings.len() == 27 || card.text().contains("Instructions"));
        }
    }
}

#[test]
fn every_number_of_a_kids_card_has_the_same_ground() {
    let line = "cards --theme kids --max 31";
    let (page, picture) = (
        &pdf(&format!("{line} --layout single")).pages[0],
        &painted(line, 72)[0],
    );
    let ground = |word: &pdf::Word| {
        let (x, y) = (
            word.bounds.center().x,
            page.size.height - word.bounds.y1 - 4.0,
        );
        picture.get_pixel(x as u32, y as u32).0
    };
    let grounds = Vec::from_iter(entries(page).into_iter().map(ground));
    assert_eq!(grounds, [grounds[0]; 16]);
}

#[test]
fn a_crib_fills_its_card() {
    let pdf = pdf("cards --shuffle --layout single");
    let crib = pdf.pages.last().unwrap();
    let lowest_key = crib.words.iter().find(|word| word.text == "32").unwrap();
    assert!(lowest_key.size > 11.0 && lowest_key.start.y < crib.size.height / 4.0);
}

#[test]
fn blue_and_red_differ_at_a_glance_in_ink() {
    let faces = painted("solve --view cards --theme ink", 10);
    let [blue, red] = [0, 1].map(|side| share_of(&faces[side], |[light, ..]| light < 128));
    assert!(blue > 0.2 && red < 0.05, "{blue} {red}");
}

#[test]
fn a_flip_card_shows_its_worth_large() {
    let pdf = pdf("trace --view cards --cards 6 --layout single");
    let largest = pdf.pages[0]
        .words
        .iter()
        .max_by(|a, b| a.size.total_cmp(&b.size))
        .unwrap();
    assert!(largest.text == "32" && largest.size > 50.0);
}
