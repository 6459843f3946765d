//! Files for cutting machines, vendors, presses and printers that miss.

use kurbo::{BezPath, Rect, Shape, Vec2};

use super::*;

/// The bounds of the paths in one group of an SVG, with y upwards as in a PDF.
fn lines(svg: &str, id: &str, height: f64) -> Vec<Rect> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let group = document
        .descendants()
        .filter(|node| node.attribute("id") == Some(id));
    let paths = group
        .flat_map(|group| group.descendants())
        .filter_map(|path| path.attribute("d"));
    let bounds = paths.map(|data| BezPath::from_svg(data).unwrap().bounding_box());
    bounds
        .map(|b| Rect::new(b.x0, height - b.y1, b.x1, height - b.y0))
        .collect()
}

fn is_same(one: Rect, other: Rect) -> bool {
    one.inset(0.02).contains_rect(other) && other.inset(0.02).contains_rect(one)
}

#[test]
fn a_cut_file_is_plain_paths_that_lie_on_the_print() {
    for flags in [
        "",
        "--bleed 2mm --offset 1,-2",
        "--size tarot --paper letter",
    ] {
        let desk = Desk::new();
        desk.ok(&format!(
            "cards --scheme window --cards 2 --cut-file cuts.svg {flags}"
        ));
        let (page, svg) = (&desk.pdf("cards.pdf").pages[0], desk.text("cuts.svg"));
        for node in roxmltree::Document::parse(&svg).unwrap().descendants() {
            let name = node.tag_name().name();
            assert!(
                ["", "svg", "title", "desc", "g", "path"].contains(&name),
                "{name}"
            );
            assert!(!node.has_attribute("transform") && !node.has_attribute("clip-path"));
        }
        let bleed = if flags.contains("bleed") {
            2.0 * MM
        } else {
            0.0
        };
        let is_card = |cut: &Rect| {
            page.clips
                .iter()
                .any(|clip| is_same(clip.inset(-bleed), *cut))
        };
        let cuts = lines(&svg, "cut-lines", page.size.height);
        let (cards, windows): (Vec<Rect>, Vec<Rect>) = cuts.into_iter().partition(is_card);
        assert_eq!((cards.len(), windows.len()), (4, 2), "{flags}");
        for window in windows {
            assert!(
                page.strokes
                    .iter()
                    .any(|(printed, _)| is_same(*printed, window))
            );
        }
    }
}

#[test]
fn a_cut_file_scores_folded_cards_and_the_box() {
    let desk = Desk::new();
    desk.ok("cards --cards 2 --layout fold --box --cut-file cuts.svg");
    let pdf = desk.pdf("cards.pdf");
    let (cards, net, height) = (&pdf.pages[0], &pdf.pages[1], pdf.pages[0].size.height);
    let [cuts, scores] =
        ["cut-lines", "score-lines"].map(|id| lines(&desk.text("cuts-01.svg"), id, height));
    assert_eq!((cuts.len(), scores.len()), (3, 3));
    for ((cut, score), pair) in cuts.iter().zip(scores).zip(cards.clips.chunks(2)) {
        assert!(is_same(*cut, pair[0].union(pair[1])));
        assert!(score.area() < 0.01 && score.center().distance(cut.center()) < 0.02);
    }
    let is_fold = |(line, is_dashed): &&(Rect, bool)| *is_dashed && line.size().max_side() > 100.0;
    let printed = net
        .strokes
        .iter()
        .filter(is_fold)
        .map(|fold| fold.0)
        .reduce(|a, b| a.union(b));
    let scores = lines(&desk.text("cuts-02.svg"), "score-lines", height);
    assert!(scores[0].inset(0.02).contains_rect(printed.unwrap()));
    assert_near(scores[0].height(), printed.unwrap().height(), 0.02);
}

#[test]
fn backs_in_their_own_file_are_those_of_the_two_sided_one() {
    let desk = Desk::new();
    desk.ok("cards --copies 2 --duplex short --backs backs.pdf");
    let both = pdf("cards --copies 2 --duplex short");
    for (file, side) in [("cards.pdf", 0), ("backs.pdf", 1)] {
        let look = |page: &pdf::Page| (page.text(), page.clips.clone());
        let wanted = Vec::from_iter(both.pages.iter().skip(side).step_by(2).map(look));
        assert_eq!(
            Vec::from_iter(desk.pdf(file).pages.iter().map(look)),
            wanted
        );
    }
    desk.refuses("cards --backs backs.png", &["--backs", "pdf"]);
}

#[test]
fn an_offset_moves_the_fronts_and_keeps_the_backs_behind_them() {
    for (edge, behind) in [
        ("long", Vec2::new(-1.0, -2.0)),
        ("short", Vec2::new(1.0, 2.0)),
    ] {
        let line = format!("cards --layout avery-c32011 --duplex {edge}");
        let (plain, moved) = (pdf(&line), pdf(&format!("{line} --offset 1,2")));
        for (page, shift) in [Vec2::new(1.0, -2.0), behind].into_iter().enumerate() {
            assert!(is_same(
                plain.pages[page].clips[0] + shift * MM,
                moved.pages[page].clips[0]
            ));
        }
    }
}

#[test]
fn an_offset_that_nears_the_edge_is_warned_of_and_one_past_it_refused() {
    let desk = Desk::new();
    for line in [
        "--offset -4,0",
        "--cards 2 --no-instructions --box --size tarot --offset 19,0",
    ] {
        assert_has(
            &desk.ok(&format!("cards {line}")).err,
            &["within 5 mm of the paper's edge"],
        );
    }
    desk.refuses("cards --offset 20,0 -o off.pdf", &["runs off the paper"]);
}

#[test]
fn standard_output_brings_no_other_file_with_it() {
    let desk = Desk::new();
    let output = desk
        .command("cards --layout single --box -o -")
        .output()
        .unwrap();
    assert_has(
        &pdf::Pdf::read(&output.stdout).pages[7].text(),
        &["glue here"],
    );
    desk.refuses("cards --covert -o -", &["--leaflet"]);
    assert_eq!(desk.files(), [""; 0]);
}

#[test]
fn windows_that_nobody_will_cut_or_that_spoil_a_logo_are_warned_of() {
    let desk = Desk::new();
    desk.write("logo.png", plain_png(400, 400, [0, 90, 0]));
    let ran = desk.ok("cards --scheme window --cards 2 --vendor mpc --logo logo.png");
    assert_has(&ran.err, &["mpc cuts no windows", "cut through the logo"]);
}

#[test]
fn skip_leaves_the_used_places_of_the_first_sheet_empty() {
    let line = "cards --layout avery-5371 --duplex --cards 7 --copies 2 --no-instructions";
    let (whole, used) = (pdf(line), pdf(&format!("{line} --skip 7")));
    for side in 0..2 {
        assert_eq!(used.pages[side].clips, whole.pages[side].clips[7..]);
        assert_eq!(used.pages[2 + side].clips, whole.pages[side].clips);
    }
    assert_eq!(used.pages[4].clips.len(), 1);
    Desk::new().refuses(&format!("{line} --skip 10"), &["only 10 cards"]);
}

#[test]
fn sra3_and_tabloid_have_their_sizes() {
    for (paper, width, height) in [("sra3", 320.0, 450.0), ("tabloid", 279.4, 431.8)] {
        let size = pdf(&format!("cards --paper {paper}")).pages[0].size;
        assert_near(size.width, width * MM, 0.01);
        assert_near(size.height, height * MM, 0.01);
    }
}

#[test]
fn single_backs_are_upright_once_the_page_is_turned_on_its_edge() {
    // A page that is turned on its top edge comes out upside down.
    for (size, edge, up) in [
        ("poker", "long", 1.0),
        ("poker", "short", -1.0),
        ("business", "long", -1.0),
        ("business", "short", 1.0),
    ] {
        let pdf = pdf(&format!(
            "cards --layout single --size {size} --duplex {edge}"
        ));
        assert_near(pdf.pages[0].words[0].up.y, 1.0, 1e-6);
        assert_near(pdf.pages[1].words[0].up.y, up, 1e-6);
    }
    let unasked = pdf("cards --layout single --size business --back-text Ada");
    assert_near(unasked.pages[1].words[0].up.y, 1.0, 1e-6);
    assert_eq!(
        unasked.entry("Root/ViewerPreferences/Duplex").unwrap(),
        "DuplexFlipShortEdge"
    );
}

#[test]
fn a_vendor_gets_its_way_up_and_is_not_sent_what_it_does_not_sell() {
    let desk = Desk::new();
    let line = "cards --cards 2 --no-instructions --vendor game-crafter -o a.png";
    let ran = desk.ok(&format!("{line} --size business"));
    assert!(!ran.err.contains("warning"), "{}", ran.err);
    assert_eq!(decoded(&desk.bytes("a-01.png")).dimensions(), (675, 1125));
    assert_has(
        &desk.ok(&format!("{line} --size 50x70mm --dpi 40")).err,
        &[
            "not known to sell cards of 50 × 70 mm",
            "does not take pictures of 40 dpi",
        ],
    );
}

fn output_intents(pdf: &pdf::Pdf) -> Vec<Vec<u8>> {
    let document = &pdf.document;
    let intents = document
        .catalog()
        .unwrap()
        .get_deref(b"OutputIntents", document)
        .unwrap();
    let profile = |intent| {
        let intent = document.dereference(intent).unwrap().1.as_dict().unwrap();
        let stream = intent.get_deref(b"DestOutputProfile", document).unwrap();
        stream.as_stream().unwrap().decompressed_content().unwrap()
    };
    intents.as_array().unwrap().iter().map(profile).collect()
}

/// An archive's own profile, changed to that of a press which makes everything of 20, 40, 60 and
/// 80 per cent of its inks.
fn profile_of_an_odd_press() -> Vec<u8> {
    let mut profile = output_intents(&pdf("cards --cmyk --archive")).remove(0);
    let line = profile.windows(4).position(|name| name == b"B2A0").unwrap();
    let table = u32::from_be_bytes(profile[line + 4..line + 8].try_into().unwrap()) as usize;
    let (before_points, grid) = (48 + 3 * 256, usize::from(profile[table + 10]));
    for inks in profile[table + before_points..]
        .chunks_mut(4)
        .take(grid.pow(3))
    {
        inks.copy_from_slice(&[51, 102, 153, 204]);
    }
    profile
}

#[test]
fn a_profile_converts_the_colours_and_is_embedded_with_black_text_in_k_alone() {
    let (desk, profile) = (Desk::new(), profile_of_an_odd_press());
    desk.write("press.icc", &profile)
        .ok("cards --profile press.icc --colours 'navy cmyk(0,90,10,30)'");
    let pdf = desk.pdf("cards.pdf");
    assert_eq!(output_intents(&pdf), [profile]);
    let colours_of = |text: &'static str| {
        let words = pdf.pages[0]
            .words
            .iter()
            .filter(move |word| word.text == text);
        words.map(|word| &word.colour)
    };
    assert_eq!(colours_of("Mystery").count(), 7);
    let wanted = [[0.2, 0.4, 0.6, 0.8], [0.0, 0.9, 0.1, 0.3]];
    for (found, wanted) in colours_of("Mystery").flatten().zip(wanted.as_flattened()) {
        assert_near(*found, *wanted, 0.005);
    }
    assert_eq!(Vec::from_iter(colours_of("63")), [&[0.0, 0.0, 0.0, 1.0]; 6]);
}

#[test]
fn what_is_no_profile_of_a_press_is_refused() {
    let (desk, profile) = (Desk::new(), profile_of_an_odd_press());
    desk.write("screen.icc", &output_intents(&pdf("cards --archive"))[0])
        .write("cut.icc", &profile[..profile.len() / 2])
        .write("press.icc", profile);
    desk.refuses(
        "cards --profile screen.icc",
        &["not the profile of a CMYK press", "ask the shop"],
    );
    desk.refuses("cards --profile cut.icc", &["cut.icc", "damaged"]);
    desk.refuses(
        "cards --profile press.icc -o a.png",
        &["png has no CMYK", "--profile"],
    );
}
