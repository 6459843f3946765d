//! What a run does to the disk: all of its files or none, and nothing else.

use std::fs;
use std::io::Read;
use std::process::{Child, Stdio};

use crate::support::*;

/// Every file with its bytes, and the names in the desk's own folder.
fn snapshot(desk: &Desk) -> Vec<(String, Vec<u8>)> {
    let with_bytes = |name: String| (name.clone(), desk.bytes(&name));
    let mut all: Vec<_> = desk.files().into_iter().map(with_bytes).collect();
    for entry in fs::read_dir(desk.path("")).unwrap().map(Result::unwrap) {
        all.push((entry.file_name().into_string().unwrap(), Vec::new()));
    }
    all.sort();
    all
}

fn protect(desk: &Desk, name: &str) {
    let mut permissions = fs::metadata(desk.path(name)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path(name), permissions).unwrap();
}

fn start(desk: &Desk, line: &str) -> Child {
    let mut command = desk.command(line);
    let piped = command.stdout(Stdio::piped()).stderr(Stdio::piped());
    piped.spawn().unwrap()
}

/// Starts a job that writes `a.txt`, `a-key.txt` and `new/deep/b.txt`, and holds it where they are
/// complete but not yet in place: its last document is more than the pipe takes.
fn held_run(desk: &Desk) -> Child {
    let mut child = start(desk, "build job.toml");
    let pipe = child.stdout.as_mut().unwrap();
    pipe.read_exact(&mut [0; 1]).unwrap();
    child
}

fn desk_for_held_run() -> Desk {
    let desk = Desk::new();
    let job = r#"version = 1
        document = [
          { command = "worksheet", output = "a.txt" },
          { command = "solve", output = "new/deep/b.txt" },
          { command = "trace", cards = 100, strategy = "longest" },
        ]"#;
    desk.write("job.toml", job)
        .write("a.txt", "older sheet")
        .write("a-key.txt", "older key");
    desk
}

#[test]
fn a_read_only_file_stops_every_way_of_writing() {
    let job = r#"version = 1
        document = [{ command = "solve", output = "a.txt" }, { command = "trace", output = "b.txt" }]"#;
    for (line, protected) in [
        ("solve -o b.txt", "b.txt"),
        ("worksheet -o a.txt", "a-key.txt"),
        ("solve -o a.txt --save-job new/../saved.toml", "saved.toml"),
        ("build job.toml", "b.txt"),
        ("play", "site/worksheet-key.pdf"),
    ] {
        let desk = Desk::new();
        desk.write("job.toml", job).write("a.txt", "older");
        protect(desk.write(protected, "kept"), protected);
        let before = snapshot(&desk);
        desk.refuses(line, &[protected, "is read-only", "make it writable"]);
        assert_eq!(snapshot(&desk), before, "{line}");
    }
}

#[test]
fn a_key_that_cannot_be_replaced_at_the_last_moment_keeps_the_older_sheets() {
    let desk = desk_for_held_run();
    let child = held_run(&desk);
    fs::remove_file(desk.path("a-key.txt")).unwrap();
    desk.write("a-key.txt/notes", "kept");
    let ran = child.wait_with_output().unwrap();
    assert_eq!(ran.status.code(), Some(2));
    assert_has(&String::from_utf8_lossy(&ran.stderr), &["is a folder"]);
    assert_eq!(desk.files(), ["a-key.txt/notes", "a.txt", "job.toml"]);
    assert_eq!(desk.text("a.txt"), "older sheet");
    assert!(!desk.path("new").exists());
}

#[test]
fn files_that_are_already_in_place_are_taken_back_when_a_later_one_fails() {
    let desk = desk_for_held_run();
    let before = snapshot(&desk);
    let child = held_run(&desk);
    // Without its temporary file, the last rename fails.
    let temporary = files_below(&desk.path("new/deep")).remove(0);
    fs::remove_file(desk.path("new/deep").join(temporary)).unwrap();
    let ran = child.wait_with_output().unwrap();
    assert_eq!(ran.status.code(), Some(1));
    assert_has(
        &String::from_utf8_lossy(&ran.stderr),
        &["b.txt", "no file was written"],
    );
    assert_eq!(snapshot(&desk), before);
}

#[cfg(unix)]
#[test]
fn a_signal_leaves_everything_as_it_was() {
    for (signal, status) in [("INT", 130), ("TERM", 143)] {
        let desk = desk_for_held_run();
        let before = snapshot(&desk);
        let mut child = held_run(&desk);
        assert_ne!(snapshot(&desk), before);
        let kill = format!("kill -{signal} {}", child.id());
        finish(desk.program("sh").args(["-c", &kill]));
        assert_eq!(child.wait().unwrap().code(), Some(status));
        assert_eq!(snapshot(&desk), before, "{signal}");
    }
}

#[test]
fn a_failed_run_leaves_no_folder_that_it_made_and_every_one_that_it_found() {
    let desk = Desk::new();
    fs::create_dir(desk.path("empty")).unwrap();
    let long = "x".repeat(300);
    for folder in ["new/deep", "empty/deep"] {
        let ran = desk.run(&format!(
            "worksheet -o {folder}/a.txt --answers {folder}/{long}/b.txt"
        ));
        assert_eq!(ran.status, 2, "{}", ran.err);
    }
    assert_eq!(snapshot(&desk), [("empty".into(), vec![])]);
    assert_eq!(fs::read_dir(desk.path("empty")).unwrap().count(), 0);
}

#[test]
fn a_name_that_ends_in_a_slash_makes_no_file() {
    Desk::new().refuses("solve -o sheets/ --format txt", &["the name of a folder"]);
}

#[test]
fn templates_are_exported_all_or_none() {
    let desk = Desk::new();
    desk.write("mine/worksheet", "a file where a folder must go");
    desk.refuses("templates export mine", &["cannot be written"]);
    assert_eq!(fs::read_dir(desk.path("mine")).unwrap().count(), 1);
}

#[test]
fn runs_that_end_together_leave_the_files_of_one() {
    let desk = Desk::new();
    let names: Vec<String> = (0..150)
        .map(|file| format!("out/{}/{file}.txt", file % 2))
        .collect();
    let hold = |run: usize| {
        let mut job = format!("version = 1\n[defaults]\ntitle = 'Run {run}'\n");
        for name in &names {
            job += &format!("[[document]]\ncommand = 'trace'\ncards = 1\noutput = '{name}'\n");
        }
        job += "[[document]]\ncommand = 'trace'\ncards = 60\nstrategy = 'longest'\n";
        desk.write(&format!("{run}.toml"), job);
        start(&desk, &format!("build {run}.toml --quiet"))
    };
    let mut runs: Vec<Child> = (0..3).map(hold).collect();
    let mut pipes: Vec<_> = runs
        .iter_mut()
        .map(|run| run.stdout.take().unwrap())
        .collect();
    for pipe in &mut pipes {
        pipe.read_exact(&mut [0; 1]).unwrap();
    }
    // Closing the pipes lets all go on at once.
    drop(pipes);
    for run in runs {
        let ran = run.wait_with_output().unwrap();
        assert!(ran.status.success(), "{ran:?}");
    }
    let title = |name: &String| desk.text(name).lines().next().unwrap().to_owned();
    assert_has(&title(&names[0]), &["Run "]);
    assert!(names.iter().all(|name| title(name) == title(&names[0])));
    assert_eq!(files_below(&desk.path("out")).len(), names.len());
}

#[test]
fn a_lock_file_that_a_killed_run_left_stops_nobody() {
    let desk = Desk::new();
    desk.write(".flipdeck.lock", "").ok("worksheet -o a.txt");
    assert_eq!(desk.files(), ["a-key.txt", "a.txt"]);
}

/// Links stand in for a file system that ignores case: only it can tell that two names are one.
#[cfg(unix)]
#[test]
fn one_file_under_two_names_is_known() {
    let desk = Desk::new();
    desk.write("class.txt", "Ada Quill\nBo Tarn\n");
    fs::hard_link(desk.path("class.txt"), desk.path("other.txt")).unwrap();
    desk.refuses(
        "worksheet --roster class.txt -o other.txt",
        &["is an input"],
    );

    // The link leads nowhere until the run has made the folder.
    std::os::unix::fs::symlink("new", desk.path("alias")).unwrap();
    desk.refuses(
        "worksheet -o new/a.txt --answers alias/a.txt",
        &["written twice"],
    );
    assert!(!desk.path("new").exists());
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let desk = Desk::new();
    let key = desk
        .write("private/key.txt", "older")
        .path("private/key.txt");
    fs::set_permissions(&key, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&key, desk.path("a-key.txt")).unwrap();
    desk.ok("worksheet -o a.txt");
    assert!(desk.path("a-key.txt").is_symlink());
    assert_ne!(desk.text("private/key.txt"), "older");
    assert_eq!(
        fs::metadata(key).unwrap().permissions().mode() & 0o777,
        0o600
    );
}

/// The files that a run's warnings call left over.
fn left_over(desk: &Desk, line: &str) -> Vec<String> {
    let err = desk.ok(line).err;
    let lists = err.lines().filter_map(|line| {
        let (list, _) = line
            .strip_prefix("warning: ")?
            .split_once(" left from an earlier run")?;
        Some(list.rsplit_once(' ')?.0.replace('\\', "/"))
    });
    let names = |list: String| list.split(", ").map(str::to_owned).collect::<Vec<_>>();
    lists.flat_map(names).collect()
}

#[test]
fn every_page_left_from_an_earlier_run_is_named() {
    let desk = Desk::new();
    let singles = |cards| format!("cards --layout single --cards {cards} -o deck.svg");
    for other in [
        "deck-2024.svg",
        "deck-09.png",
        "deck-7.svg",
        "my-deck-09.svg",
    ] {
        desk.write(other, "no page of this document");
    }
    assert!(left_over(&desk, &singles(5)).is_empty());
    fs::remove_file(desk.path("deck-04.svg")).unwrap();
    assert_eq!(
        left_over(&desk, &singles(2)),
        ["deck-05.svg", "deck-06.svg"]
    );

    let pages = ["01", "02", "03", "05", "06"].map(|page| format!("deck-{page}.svg"));
    assert_eq!(left_over(&desk, "cards -o deck.svg"), pages);
    assert_eq!(left_over(&desk, &singles(5)), ["deck.svg"]);

    for page in 1..=120 {
        desk.write(&format!("deck-{page:03}.svg"), "");
    }
    assert_eq!(
        left_over(&desk, &format!("{} --quiet", singles(5))),
        ["deck.svg", "deck-001.svg to deck-120.svg"]
    );
}

#[test]
fn figures_and_the_pages_of_a_demo_are_named_too_but_no_input() {
    let desk = Desk::new();
    let sheet =
        |questions| format!("worksheet --topic flip --seed 1 --questions {questions} -o a.md");
    desk.ok(&sheet(8));
    let left = left_over(&desk, &sheet(1));
    let text = desk.text("a.md") + &desk.text("a-key.md");
    let mut unused = desk.files();
    unused.retain(|name| name.ends_with(".svg") && !text.contains(name));
    assert!(!unused.is_empty() && unused.iter().all(|name| left.contains(name)));
    assert_eq!(left.len(), unused.len());

    desk.write("out/cards-01.svg", "")
        .write("out/trace-figures/99.svg", "");
    assert_eq!(
        left_over(&desk, "demo --dpi 10"),
        ["out/cards-01.svg", "out/trace-figures/99.svg"]
    );

    let logo = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>"#;
    desk.write("club.svg", logo);
    assert!(left_over(&desk, "cards --duplex --logo ./club.svg -o club.svg").is_empty());
}

#[test]
fn a_dot_in_a_name_is_no_extension() {
    for (name, key) in [
        ("Year 7.1", "Year 7.1-key"),
        ("Year 7.1.pdf", "Year 7.1-key.pdf"),
        ("St.John", "St.John-key"),
        ("sheet.PDF", "sheet-key.PDF"),
        ("sheet.tmp", "sheet-key.tmp"),
    ] {
        let desk = Desk::new();
        desk.ok(&format!("worksheet --questions 1 -o '{name}' --format pdf"));
        assert!(desk.bytes(name).starts_with(b"%PDF") && desk.bytes(key).starts_with(b"%PDF"));
    }
    let desk = Desk::new();
    desk.ok("cards --duplex -o 'Year 7.1' --format svg");
    desk.ok("worksheet --topic flip --seed 1 -o 'Year 7.2' --format md");
    assert_eq!(desk.files()[..2], ["Year 7.1-01", "Year 7.1-02"]);
    assert!(desk.path("Year 7.2-figures").is_dir());
}
