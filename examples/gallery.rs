//! Regenerates the gallery of the manual: `cargo run --release --example gallery`.

use std::error::Error;
use std::fs;
use std::path::Path;

use flipdeck::{Disk, Job};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Rgb, RgbImage, imageops};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const THEMES: [(&str, &str); 5] = [
    ("classic", "The Christmas-cracker card."),
    ("festive", "Snow, holly and candy stripes."),
    ("kids", "Large, friendly digits."),
    ("ink", "No fills, for photocopiers."),
    (
        "elegant",
        "Dark, with fine lines, for weddings and the stage.",
    ),
];
const SIZES: [&str; 9] = [
    "mini", "business", "bridge", "poker", "tarot", "jumbo", "a6", "a5", "a4",
];
const GAP: u32 = 14;

/// The chosen pages, counted from 0, of a command.
fn pages(line: &str, chosen: &[usize]) -> Result<Vec<RgbImage>> {
    let arguments = line
        .split(' ')
        .chain(["--format", "png", "--paper", "a4", "--seed", "gallery"]);
    let output = Job::from_args(arguments)?.run(Disk::default())?;
    let page = |&index: &usize| {
        let mut png = Vec::new();
        output
            .files()
            .get(index)
            .ok_or("too few pages")?
            .write_to(&mut png)?;
        Ok(image::load_from_memory(&png)?.into_rgb8())
    };
    chosen.iter().map(page).collect()
}

/// Sets the pages of several commands side by side in one picture, and returns the Markdown that
/// shows it.
fn strip(docs: &Path, name: &str, alt: &str, commands: &[(String, &[usize])]) -> Result<String> {
    let mut pictures = Vec::new();
    for (line, chosen) in commands {
        pictures.extend(pages(line, chosen)?);
    }
    let width = pictures
        .iter()
        .map(|picture| picture.width() + GAP)
        .sum::<u32>()
        + GAP;
    let height = pictures.iter().map(RgbImage::height).max().unwrap_or(0) + 2 * GAP;
    let mut strip = RgbImage::from_pixel(width, height, Rgb([222, 224, 228]));
    let mut left = GAP;
    for picture in pictures {
        imageops::overlay(
            &mut strip,
            &picture,
            left.into(),
            (height - GAP - picture.height()).into(),
        );
        left += picture.width() + GAP;
    }
    let file = fs::File::create(docs.join(format!("gallery/{name}.png")))?;
    strip.write_with_encoder(PngEncoder::new_with_quality(
        file,
        CompressionType::Best,
        FilterType::NoFilter,
    ))?;
    Ok(format!("![{alt}](gallery/{name}.png)\n\n"))
}

/// Birthday, picture, covert and branded sets.
fn further_sets(docs: &Path) -> Result<String> {
    let faces = |(set, chosen): (&str, &'static [usize])| {
        (format!("cards {set} --layout single --dpi 100"), chosen)
    };
    let mut page = "## Sets to perform with\n\nA birthday set; a picture set, with its card to choose from and its crib.\n\n".to_owned();
    let open = [
        ("--birthday", &[0, 5, 9][..]),
        ("--items examples/shapes", &[3, 6]),
    ];
    page += &strip(
        docs,
        "tricks",
        "Birthday and picture cards",
        &open.map(faces),
    )?;

    page += "A covert card, two backs that differ in one petal, and the leaflet.\n\n";
    let covert = [
        faces(("--covert --theme elegant", &[0, 1, 3])),
        (
            "cards --covert --theme elegant --leaflet leaflet.png --dpi 50".to_owned(),
            &[2],
        ),
    ];
    page += &strip(docs, "covert", "Covert cards and their leaflet", &covert)?;

    page +=
        "## Your brand\n\nTwo themes with `--colours`, `--logo`, `--footer` and `--back-text`.\n\n";
    let brand = "--logo examples/shapes/star.svg --footer example.com --back-text Starlight";
    let classic = format!("{brand} --colours #0f6470,#b8860b,panel=white,stripe=#e3f0f1");
    let elegant = format!("{brand} --theme elegant --colours #4a1030 --logo-place back");
    let branded = [(classic.as_str(), &[0, 2, 1][..]), (&elegant, &[0, 1])];
    page += &strip(
        docs,
        "brand",
        "Cards in a brand's colours",
        &branded.map(faces),
    )?;
    Ok(page)
}

fn main() -> Result<()> {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    fs::create_dir_all(docs.join("gallery"))?;
    let mut page =
        "# Gallery\n\nReal output. `cargo run --release --example gallery` makes this page and its pictures.\n\n"
            .to_owned();
    for (theme, summary) in THEMES {
        let cards = format!("cards --theme {theme} --layout single");
        page += &format!(
            "## `{theme}`\n\n{summary} Two cards, the instructions and their backs; every named size; the box, a worksheet and a diagram.\n\n"
        );
        page += &strip(
            &docs,
            theme,
            &format!("Cards in the {theme} theme"),
            &[(format!("{cards} --duplex --dpi 120"), &[0, 2, 12, 1, 13])],
        )?;
        let sizes = SIZES.map(|size| (format!("{cards} --size {size} --dpi 40"), &[0][..]));
        page += &strip(
            &docs,
            &format!("{theme}-sizes"),
            &format!("Sizes from left to right: {}", SIZES.join(", ")),
            &sizes,
        )?;
        let others = [
            ("cards --box", &[1][..]),
            ("worksheet --topic flip --edition 2", &[0]),
            ("trace --cards 8", &[0]),
        ];
        let others =
            others.map(|(line, chosen)| (format!("{line} --theme {theme} --dpi 55"), chosen));
        page += &strip(
            &docs,
            &format!("{theme}-pages"),
            "A tuck box, a worksheet and a trace",
            &others,
        )?;
    }

    page += "## Other forms of the trick\n\nFibonacci, ternary, lie and window cards, and the base card for the windows.\n\n";
    let schemes = [
        ("fibonacci --cards 8", &[0][..]),
        ("ternary", &[0]),
        ("lie --max 15", &[0]),
        ("window", &[1, 6]),
    ];
    let schemes = schemes.map(|(scheme, chosen)| {
        (
            format!("cards --scheme {scheme} --layout single --dpi 100"),
            chosen,
        )
    });
    page += &strip(&docs, "schemes", "One card of each scheme", &schemes)?;
    page += &further_sets(&docs)?;
    page += "## A puzzle book\n\nIts cover, puzzles and answers, and the solution of a row of turtles.\n\n";
    let puzzles = [
        ("book --dpi 55", &[0, 5, 17][..]),
        (
            "solve --game turtles --start BBRBRRB --solution-only --dpi 55",
            &[0],
        ),
    ];
    let puzzles = puzzles.map(|(line, chosen)| (line.to_owned(), chosen));
    page += &strip(
        &docs,
        "book",
        "Three pages of a book, and an answer sheet",
        &puzzles,
    )?;
    page += "## Whole pages\n\nThe default sheet, a worksheet, and best play on 12 cards.\n\n";
    let whole = [
        "cards",
        "worksheet --edition 2",
        "solve --view graph --cards 12",
    ]
    .map(|line| (format!("{line} --dpi 72"), &[0][..]));
    page += &strip(
        &docs,
        "overview",
        "A sheet of cards, a worksheet and a graph",
        &whole,
    )?;
    Ok(fs::write(
        docs.join("gallery.md"),
        page.trim_end().to_owned() + "\n",
    )?)
}
