//! A few pages, held against the pictures in `tests/data/reference`.
//!
//! A failure writes the expected picture, the actual one and their difference, and names the three
//! files. To renew a picture on purpose, look at them, copy the actual one over
//! `tests/data/reference/NAME.png`, and say in the commit why the page changed.

use std::fs;
use std::path::{Path, PathBuf};

use image::{Rgb, RgbImage};

use crate::support::*;

/// Enough for the palest hairline to darken a pixel by more than `NOISE`.
const DPI: u32 = 120;
/// Of a colour's 255 levels. An edge that moves by an eighth of a pixel changes it by this much.
const NOISE: u8 = 32;
/// A few lone pixels may pass `NOISE` where curves meet. The least change of a digit takes more.
const STRAY_PIXELS: usize = 3;

const MARK: Rgb<u8> = Rgb([255, 0, 0]);
const CARD: &str = "cards --max 31 --layout single --no-instructions";

#[test]
fn a_classic_card() {
    assert_looks_like("card-classic", &format!("{CARD} --theme classic"));
}

#[test]
fn a_festive_card() {
    assert_looks_like("card-festive", &format!("{CARD} --theme festive"));
}

#[test]
fn a_kids_card() {
    assert_looks_like("card-kids", &format!("{CARD} --theme kids"));
}

#[test]
fn an_ink_card() {
    assert_looks_like("card-ink", &format!("{CARD} --theme ink"));
}

#[test]
fn an_elegant_card() {
    assert_looks_like("card-elegant", &format!("{CARD} --theme elegant"));
}

#[test]
fn a_worksheet_page() {
    assert_looks_like("worksheet", "worksheet --seed 1 --questions 3 --paper a4");
}

#[test]
fn a_trace() {
    assert_looks_like("trace", "trace --cards 5 --seed 1");
}

#[test]
fn a_graph() {
    assert_looks_like("graph", "solve --cards 5 --view graph --paths all");
}

#[test]
fn the_tolerance_passes_noise_but_not_a_digit_or_a_point() {
    let original = small_print('8', 0.0, 0.0);
    let nudged = small_print('8', 0.05, 0.05);
    assert!(nudged != original);
    assert_eq!(mismatch(&original, &nudged), None);

    for digit in "012345679".chars() {
        let misprinted = small_print(digit, 0.0, 0.0);
        assert!(mismatch(&original, &misprinted).is_some(), "{digit}");
    }
    // A line is palest where it straddles two rows of pixels, so it is tried at several heights.
    for height in [0.0, 0.15, 0.3, 0.45] {
        let before = small_print('8', 0.0, height);
        let moved = small_print('8', 0.0, height + 1.0);
        assert!(mismatch(&before, &moved).is_some(), "{height}");
    }
    assert!(mismatch(&original, &RgbImage::new(1, 1)).is_some());
}

#[test]
fn a_failure_leaves_three_pictures() {
    let (expected, actual) = (small_print('8', 0.0, 0.0), small_print('3', 0.0, 0.0));
    let report = compare("self-test", &expected, &actual).unwrap_err();
    let written = |role: &str| {
        let path = evidence_path("self-test", role);
        assert!(report.contains(path.to_str().unwrap()), "{report}");
        let picture = image::open(&path).unwrap().into_rgb8();
        fs::remove_file(path).unwrap();
        picture
    };
    assert!(written("expected") == expected);
    assert!(written("actual") == actual);
    assert!(written("difference").pixels().any(|pixel| *pixel == MARK));
}

/// The hardest things to tell apart: a small digit and a pale hairline, each moved down by some
/// points.
fn small_print(digit: char, digit_shift: f64, line_shift: f64) -> RgbImage {
    let (digit_y, line_y) = (20.0 + digit_shift, 30.0 + line_shift);
    let drawing = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 40">
<text x="10" y="{digit_y}" font-size="7">{digit}</text>
<path d="M10 {line_y}h40" stroke="#9a9a9a" stroke-width="0.4"/>
</svg>"##
    );
    let desk = Desk::new();
    desk.write("mine/trace/diagram.svg", drawing).ok(&format!(
        "trace --cards 1 --templates mine --dpi {DPI} -o small.png"
    ));
    decode(&desk.bytes("small.png"))
}

fn decode(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}

/// Holds the first page of a command against its picture.
#[track_caller]
fn assert_looks_like(name: &str, command: &str) {
    let reference = project(&format!("tests/data/reference/{name}.png"));
    let expected = decode(&fs::read(reference).unwrap());
    let actual = decode(&made(&format!("{command} --dpi {DPI} -o page.png"))[0]);
    if let Err(report) = compare(name, &expected, &actual) {
        panic!("`flipdeck {command}` no longer looks like {name}.png: {report}");
    }
}

/// An error says what differs, and where the three pictures were written.
fn compare(name: &str, expected: &RgbImage, actual: &RgbImage) -> Result<(), String> {
    let Some(mut report) = mismatch(expected, actual) else {
        return Ok(());
    };
    for (role, picture) in [
        ("expected", expected),
        ("actual", actual),
        ("difference", &difference(expected, actual)),
    ] {
        let path = evidence_path(name, role);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        picture.save(&path).unwrap();
        report += &format!("\n{role}: {}", path.display());
    }
    Err(report)
}

fn evidence_path(name: &str, role: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("reference");
    folder.join(format!("{name}-{role}.png"))
}

fn mismatch(expected: &RgbImage, actual: &RgbImage) -> Option<String> {
    let (size, actual_size) = (expected.dimensions(), actual.dimensions());
    if size != actual_size {
        return Some(format!("its size is {actual_size:?}, not {size:?}"));
    }
    let pairs = expected.pixels().zip(actual.pixels());
    let changed = pairs.filter(|(old, new)| differs(old, new)).count();
    (changed > STRAY_PIXELS).then(|| format!("{changed} pixels differ"))
}

fn differs(old: &Rgb<u8>, new: &Rgb<u8>) -> bool {
    old != new && (0..3).any(|channel| old[channel].abs_diff(new[channel]) > NOISE)
}

/// The expected picture, faded, with a `MARK` on each pixel that changed or is gone.
fn difference(expected: &RgbImage, actual: &RgbImage) -> RgbImage {
    let mut picture = expected.clone();
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        *pixel = match actual.get_pixel_checked(x, y) {
            Some(new) if !differs(pixel, new) => Rgb(pixel.0.map(|level| 192 + level / 4)),
            _ => MARK,
        };
    }
    picture
}
