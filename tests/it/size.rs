//! Large requests: what is said beforehand, what is stored once, and the memory that they may take.

use crate::support::*;

#[test]
fn hundreds_of_files_are_announced_before_the_first_is_written() {
    let desk = Desk::new();
    let cards = "cards --max 3 --no-instructions --layout single --format svg";
    assert!(
        !desk
            .ok(&format!("{cards} --copies 99"))
            .err
            .contains("files")
    );
    let said = desk
        .ok(&format!("{cards} --copies 100 --save-job job.toml"))
        .err;
    for said in [said, desk.ok("build job.toml").err] {
        let (before, _) = said.split_once("wrote").unwrap();
        assert_has(before, &["this document is 200 files"]);
        assert!(!said.contains("minutes"));
    }
}

#[test]
fn the_files_of_all_sheets_and_of_their_key_are_counted_together() {
    for (flags, pupils) in [("-o s.pdf", 199), ("-o s.md", 60)] {
        let line =
            format!("worksheet --questions 3 --variants {pupils} --split --seed e2-1 {flags}");
        let said = Desk::new().ok(&line).err;
        let (before, _) = said.split_once("wrote").unwrap();
        let files = said.matches("wrote").count();
        assert_has(before, &[&format!("this document is {files} files")]);
        assert_eq!(said.matches("this document is").count(), 1, "{line}");
    }
}

#[test]
fn minutes_of_writing_are_announced_when_the_job_has_run() {
    for (line, is_long) in [
        ("trace --cards 200 --view cards --copies 5000", true),
        ("trace --cards 200 --view cards", false),
        ("cards --copies 30 --dpi 1200 -o a.png", true),
        ("cards --dpi 1200 -o a.png", false),
        (
            "solve --view games --paths all --cards 12 --limit 90000000",
            true,
        ),
    ] {
        let job = flipdeck::Job::from_args(arguments(line)).unwrap();
        let notes = job.run(Bare).unwrap().notes().concat();
        assert_eq!(notes.contains("can take minutes"), is_long, "{line}");
    }
}

#[test]
fn a_class_in_html_holds_each_glyph_once() {
    let html = text("worksheet --variants 30 --seed 1 --format html");
    let outlines = html.split("<path id=").skip(1);
    let mut outlines = Vec::from_iter(outlines.map(|rest| rest.split('"').nth(3).unwrap()));
    let count = outlines.len();
    outlines.sort_unstable();
    outlines.dedup();
    assert!(count > 20 && outlines.len() == count);
}

#[test]
fn a_job_files_documents_are_the_same_as_when_each_is_made_alone() {
    let desk = Desk::new();
    let titles = ["Zoé", "Anna", "Party 1", "Zoé"];
    let document = |(index, title)| {
        format!(
            "[[document]]\ncommand = \"cards\"\ntitle = \"{title}\"\noutput = \"sets/{index}.pdf\"\n"
        )
    };
    let jobs = format!(
        "version = 1\n{}",
        String::from_iter(titles.iter().enumerate().map(document))
    );
    desk.write(
        "bad.toml",
        format!("{jobs}[[document]]\ncommand = \"cards\"\nlogo = \"none.png\"\n"),
    );
    desk.refuses("build bad.toml", &["none.png"]);
    assert!(!desk.path("sets").exists());

    desk.write("job.toml", jobs).ok("build job.toml");
    for (index, title) in titles.iter().enumerate() {
        desk.ok(&format!("cards --title '{title}' -o alone.pdf"));
        assert!(
            desk.bytes(&format!("sets/{index}.pdf")) == desk.bytes("alone.pdf"),
            "{title}"
        );
    }
}

#[test]
fn a_job_files_texts_reach_standard_output_in_order() {
    let desk = Desk::new();
    let document = |card| format!("[[document]]\ncommand = \"reveal\"\non = [{card}]\n");
    desk.write(
        "job.toml",
        format!("version = 1\n{}", [1, 3, 2].map(document).concat()),
    );
    let alone = [1, 3, 2].map(|card| desk.ok(&format!("reveal --on {card}")).out);
    assert_eq!(desk.ok("build job.toml").out, alone.concat());
}

#[test]
fn a_list_of_many_pages_has_each_item_once() {
    let desk = Desk::new();
    desk.write(
        "mine/solve/answers.md",
        "{% for n in range(end=300) %}- item{{ n }}\n{% endfor %}",
    );
    desk.ok("solve --templates mine -o a.pdf");
    let text = desk.pdf("a.pdf").text();
    let items = text
        .split_whitespace()
        .filter_map(|word| word.strip_prefix("item"));
    assert_eq!(joined(items, " "), joined(0..300, " "));
}

#[cfg(target_os = "linux")]
mod under_a_cap {
    use super::*;

    const GIGABYTE: usize = 1000;

    /// The kernel refuses the process any more than this many megabytes of data.
    fn run(desk: &Desk, megabytes: usize, line: &str) -> Ran {
        let script = format!("ulimit -d {} && exec \"$@\"", megabytes * 1_000_000 / 1024);
        let mut shell = desk.program("sh");
        shell.args(["-c", &script, "sh", &optimised_flipdeck()]);
        finish(shell.args(arguments(line)).env("RAYON_NUM_THREADS", "2"))
    }

    #[track_caller]
    fn finishes(desk: &Desk, megabytes: usize, line: &str) {
        let ran = run(desk, megabytes, line);
        assert_eq!(ran.status, 0, "{line}: {}", ran.err);
    }

    #[track_caller]
    fn assert_pages(desk: &Desk, file: &str, least: usize) {
        let facts = desk.tool(&format!("pdfinfo {file}"));
        let pages = facts.lines().find_map(|line| line.strip_prefix("Pages:"));
        assert!(
            pages.unwrap().trim().parse::<usize>().unwrap() >= least,
            "{facts}"
        );
    }

    #[test]
    #[ignore = "needs Poppler and `cargo build --release`"]
    fn a_million_cards_make_one_pdf_but_not_a_file_each() {
        let desk = Desk::new();
        let line = "trace --cards 200 --view cards --copies 5000";
        assert_ne!(run(&desk, 5, &format!("{line} -o a.pdf")).status, 0);
        finishes(&desk, GIGABYTE, &format!("{line} -o a.pdf"));
        assert_pages(&desk, "a.pdf", 2 * 201 * 5000 / 9);

        let refused = run(&desk, GIGABYTE, &format!("{line} --layout single -o b.svg"));
        assert_eq!(refused.status, 2);
        assert_has(
            &refused.err,
            &["2010000 is past the limit of 1000000 files"],
        );
    }

    #[test]
    #[ignore = "needs Poppler and `cargo build --release`"]
    fn the_most_pupils_get_the_most_questions() {
        let desk = Desk::new();
        finishes(
            &desk,
            GIGABYTE,
            "worksheet --variants 5000 --questions 12 --seed 1 -o a.pdf",
        );
        assert_pages(&desk, "a.pdf", 10_000);
        assert_pages(&desk, "a-key.pdf", 1_000);
    }

    #[test]
    #[ignore = "needs Poppler and `cargo build --release`"]
    fn more_photographs_than_the_cap_holds_all_reach_the_pdf() {
        const PHOTOS: usize = 31;
        let desk = Desk::new();
        let photo = image::RgbImage::from_fn(600, 600, |x, y| image::Rgb([x as u8, y as u8, 0]));
        photo.save(desk.path("photo.jpg")).unwrap();
        // What follows a JPEG's end counts for memory, and costs no time to decode.
        let file = [desk.bytes("photo.jpg"), vec![0; 20_000_000]].concat();
        let items = joined(
            (1..=PHOTOS).map(|number| format!("Thing {number},photo.jpg")),
            "\n",
        );
        desk.write("photo.jpg", &file)
            .write("items.csv", format!("name,picture\n{items}"));
        finishes(&desk, 500, "cards --items items.csv -o a.pdf");
        let length = desk.path("a.pdf").metadata().unwrap().len();
        assert_eq!(length as usize / file.len(), PHOTOS);
        assert_pages(&desk, "a.pdf", 1);

        let mut template = String::new();
        for number in 1..=PHOTOS {
            desk.write(&format!("mine/{number}.jpg"), &file);
            template += &format!("![Photo]({number}.jpg)\n\n");
        }
        desk.write("mine/solve/answers.md", template);
        finishes(&desk, 500, "solve --templates mine -o a.html");
        assert!(desk.path("a.html").metadata().unwrap().len() > length);
    }
}
