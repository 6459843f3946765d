//! A logo in Chromium, held against our PDF, SVG and PNG as other programs show them.

use image::{ImageFormat, imageops};

use super::colours::{adobe_rgb, flat_jpeg, halves};
use super::easel::{Easel, svg};
use super::svgs::{FIGMA, STROKES};
use crate::support::*;

fn run(desk: &Desk, line: &str) {
    let words = arguments(line);
    let ran = finish(desk.program(&words[0]).args(&words[1..]));
    assert_eq!(ran.status, 0, "{line}: {}", ran.err);
}

#[test]
#[ignore = "needs Chromium, Poppler and MuPDF"]
fn every_format_shows_a_logo_as_chromium_does() {
    for (name, file) in [
        ("strokes.svg", svg(STROKES).into_bytes()),
        ("figma.svg", FIGMA.into()),
        ("turned.png", halves(ImageFormat::Png, adobe_rgb(), true)),
        ("turned.jpg", halves(ImageFormat::Jpeg, adobe_rgb(), true)),
        ("inks.jpg", flat_jpeg(&[true, false, false, true])),
    ] {
        let easel = Easel::new(&file);
        let desk = &easel.0;
        for flags in ["-o page.pdf", "-o page.svg", "-o page.png --dpi 288"] {
            easel.print(flags);
        }
        let page = format!(
            "<body style='margin: 0'><img src='{name}' width='400' height='400'><img
            src='page-02.svg' width='720' style='position: absolute; left: 400px'>"
        );
        desk.write(name, file).write("both.html", page);
        run(
            desk,
            "chromium --headless --no-sandbox --disable-background-networking \
             --user-data-dir=profile --force-color-profile=srgb --window-size=1200,700 \
             --screenshot=browser.png both.html",
        );
        run(
            desk,
            "pdftoppm -r 288 -f 2 -png -singlefile page.pdf poppler",
        );
        run(desk, "mutool draw -q -r 288 -o mupdf.png page.pdf 2");

        // Programs smooth edges in their own ways, so squares of 4 points are compared.
        let coarse = |file: &str, left: u32| {
            let square = image::open(desk.path(file))
                .unwrap()
                .crop_imm(left, 0, 400, 400);
            imageops::thumbnail(&square.into_rgb8(), 25, 25).into_raw()
        };
        let expected = coarse("browser.png", 0);
        for (file, left) in [
            ("browser.png", 400),
            ("page-02.png", 0),
            ("poppler.png", 0),
            ("mupdf.png", 0),
        ] {
            let pairs = expected.iter().zip(coarse(file, left));
            let worst = pairs
                .map(|(theirs, ours)| theirs.abs_diff(ours))
                .max()
                .unwrap();
            assert!(worst < 24, "{name} in {file}: {worst}");
        }
    }
}
