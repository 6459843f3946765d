//! A setter's column: chosen questions, their proofs, narrow text, bare figures and tiled graphs.

use kurbo::Rect;

use crate::support::brute::FLIPFLOP;
use crate::support::*;

#[test]
fn by_default_it_asks_only_what_a_reader_can_work_out_and_the_sheet_answers() {
    let asked = |options: &str| text(&format!("solve {options} --question-only"));
    assert_has(
        &asked(""),
        &["5. How many moves does best play last, and what are the scores?"],
    );
    for options in ["--cards 12", "--cards 18", "--cards 2009 --flip 50"] {
        let (problem, whole) = (asked(options), text(&format!("solve {options}")));
        assert_has(&problem, &["4. How few moves"]);
        assert!(
            !problem.contains("best play") && !problem.contains("5. "),
            "{problem}"
        );
        for unwanted in ["JSON", "not worked out", "−8", "-8", "4757079", "one one"] {
            assert!(!whole.contains(unwanted), "{unwanted} in {whole}");
        }
    }
    assert_has(
        &text("solve --cards 12"),
        &["are not proved here", "Longest game: 364"],
    );
    assert!(!text("solve --cards 18 --ask best-play").contains("score"));
}

#[test]
fn the_setter_chooses_the_questions_and_either_half() {
    let line = "solve --cards 12 --ask longest,winner";
    let [problem, solution] =
        ["question", "solution"].map(|half| text(&format!("{line} --{half}-only")));
    assert_has(
        &problem,
        &["1. How many moves can a game have at most?", "2. Who wins?"],
    );
    assert_has(
        &solution,
        &["1. Longest game: 364 (by computer search) 2. Winner: Bob"],
    );
    assert!(
        !problem.contains("364") && !solution.contains('?') && !solution.contains("odd number")
    );
    for line in [
        "solve",
        "solve --problem 1019",
        "solve --game twins",
        "trace --ask ends",
    ] {
        let pages = pdf(line).pages;
        assert!(!pages[0].text().contains("The answers"), "{line}");
        assert!(pages[1].text().starts_with("The answers"), "{line}");
    }

    let desk = Desk::new();
    desk.refuses(
        "solve --cards 40 --ask best-play",
        &["28 leaders", "--cards 18"],
    );
    desk.refuses(
        "solve --game ruler --ask odd",
        &["--ask odd is no question"],
    );
    desk.refuses(
        "solve --question-only --solution-only",
        &["cannot be used with"],
    );
    desk.refuses("solve --view table --solution-only", &["leave --view out"]);
    desk.refuses("trace --runs 9 --question-only", &["leave --runs out"]);
    desk.refuses("trace --ask row", &["needs --moves"]);
}

#[test]
fn the_working_of_best_play_is_true_in_every_line() {
    let sheet = text("solve --solution-only");
    let lines = sheet.lines().filter(|line| line.contains(" → "));
    let mut options = 0;
    for line in lines {
        let from = format!("{}RR", &line[..4])
            .replace('B', "1")
            .replace('R', "0");
        let expected = FLIPFLOP.moves(&from).into_iter().map(|(leader, next)| {
            let position = next[..4].replace('1', "B").replace('0', "R");
            format!("{leader} → {position} ({})", FLIPFLOP.solve(&next).moves)
        });
        assert_has(line, &[&joined(expected, ", ")]);
        assert!(line.ends_with(&format!(" {}", FLIPFLOP.solve(&from).moves)));
        options += line.matches('→').count();
    }
    assert_eq!(options, 32);
}

#[test]
fn the_odd_leaders_are_derived_and_variables_are_italic() {
    let line = "solve --start BRBBRBB --solution-only --format md";
    assert_has(
        &text(line),
        &[
            "| 2 | red | 1 | **odd** | | 3 | blue | 1, 2 | **odd** | | 4 | blue | 2, 3 | **odd** |",
            "| 5 | red | 3, 4 | even |",
            "Card *k* must end red",
            "no game is shorter than 4",
        ],
    );
    assert_has(&text("solve --format md"), &["20 − *m* and the loser *m*."]);
    assert_has(&text("solve --format md --lang fr"), &["Après *m* coups"]);
    assert_has(
        &joined(structure::descriptions(&pdf("solve")), " "),
        &["Marked: 1, 4."],
    );
}

#[test]
fn the_flip_game_is_posed_and_its_lengths_are_proved() {
    let line = "trace --start 10110 --moves 3,1";
    assert_has(
        &text(&format!("{line} --solution-only")),
        &[
            "1. Value: 22 2. Row: 01000",
            "The last card has no neighbour",
            "these cards: 1, 2, 4, 5. Each is chosen at least once, so no game is shorter than 4",
            "5 + 3 + 2 = 10 in all",
        ],
    );
    assert_has(
        &text(&format!("{line} --ask longest,ends --last-card never")),
        &["4 + 2 + 1 = 7 in all", "every chosen card has a neighbour"],
    );
    assert!(!text(&format!("{line} --question-only")).contains("22"));
    assert!(json(&format!("{line} --question-only"))["answers"].is_null());
}

#[test]
fn a_traces_pages_have_its_card_numbers_and_none_has_only_the_chart() {
    for cards in [3, 5, 6, 7, 8, 9] {
        let pages = pdf(&format!("trace --cards {cards} --strategy longest")).pages;
        assert_has(
            &pages[0].text(),
            &[&format!("Card {} Value", joined(1..=cards, " "))],
        );
        let charted = pages.iter().map(|page| page.text());
        let charted = Vec::from_iter(charted.filter(|text| text.contains("logarithmic")));
        assert_has(&charted[0], &["Why the game must end"]);
    }
}

#[test]
fn text_keeps_within_a_column_of_50_mm() {
    for line in [
        "solve --cards 12 --lang de",
        "solve --moves 2,1,4",
        "solve --game mock-turtles --cards 20 --lang fr",
        "trace --cards 8 --seed 1",
    ] {
        let column = pdf(&format!("{line} --paper 50x220mm"));
        for page in &column.pages {
            assert_near(page.size.width, 50.0 * MM, 0.01);
            for word in &page.words {
                assert!(
                    page.size.to_rect().contains_rect(word.bounds),
                    "{line}: {}",
                    word.text
                );
                assert!(word.size >= 6.0, "{line}: {} at {}", word.text, word.size);
            }
        }
    }
    let desk = Desk::new();
    desk.refuses("solve --paper 49x200mm", &["at least 50 mm"]);
    desk.refuses(
        "solve --view table --paper 60x200mm -o a.pdf",
        &["at least 90 mm"],
    );
    desk.refuses("worksheet --paper 60x200mm", &["at least 90 mm"]);
}

#[test]
fn a_bare_figure_is_cropped_to_its_ink_and_has_no_title() {
    for (line, words) in [
        ("solve --start BRB", "1 2 3 B R B"),
        ("solve --start BRB --moves 1", "1 2 3 B R B R B R Alice"),
        (
            "solve --game twins --start BB --solution-only",
            "1 2 B B R R Alice",
        ),
        (
            "trace --start 10 --strategy shortest",
            "1 2 1 0 2 0 1 1 0 0 0",
        ),
        ("trace --start 10 --question-only", "1 2 1 0"),
        ("trace --view chart --seed 1", "Move"),
        ("trace --runs 9 --seed 1", "Games"),
        ("solve --view graph", "2"),
    ] {
        let line = format!("{line} --bare");
        let figure = pdf(&line);
        assert_eq!(figure.pages.len(), 1);
        assert_has(&figure.text(), &[words]);
        assert!(!figure.text().contains("Flip"), "{line}");

        let png = &made(&format!("{line} --format png --dpi 72"))[0];
        let picture = image::load_from_memory(png).unwrap().into_luma8();
        let ink = picture
            .enumerate_pixels()
            .filter(|(.., grey)| grey.0[0] < 240);
        let dots = ink.map(|(x, y, _)| Rect::from_origin_size((x as f64, y as f64), (1.0, 1.0)));
        let whole = Rect::new(0.0, 0.0, picture.width().into(), picture.height().into());
        let border = whole - dots.reduce(|all, dot| all.union(dot)).unwrap();
        assert!(
            [border.x0, border.y0, border.x1, border.y1]
                .iter()
                .all(|&side| side <= 3.0),
            "{line}"
        );
    }
    let wrapped = pdf("solve --cards 30 --bare --paper 50x200mm");
    assert!(wrapped.pages[0].size.width <= 50.0 * MM);

    let desk = Desk::new();
    desk.ok("solve --cards 40 --bare -o a.svg --save-job job.toml");
    let first = desk.bytes("a.svg");
    desk.ok("build job.toml");
    assert_eq!(desk.bytes("a.svg"), first);
    desk.refuses(
        "solve --view table --bare",
        &["a row, a game, a chart or a graph"],
    );
    desk.refuses("solve --moves 1,1 --bare", &["move 2 is illegal"]);
    desk.refuses(
        "trace --cards 30 --strategy longest --bare",
        &["250 moves", "--view chart"],
    );
}

#[test]
fn a_dense_graph_is_warned_of_and_can_be_tiled_or_enlarged_to_7_pt() {
    let (desk, line) = (Desk::new(), "solve --view graph --cards 12");
    let warned = desk.ok(&format!("{line} -o a.pdf")).err;
    assert_has(&warned, &["only 5.2 pt", "--tile", "--paper a3"]);
    for (way, count) in [("--tile", 2), ("--paper a3", 1)] {
        assert!(
            !desk
                .ok(&format!("{line} {way} -o a.pdf"))
                .err
                .contains("warning")
        );
        let pages = desk.pdf("a.pdf").pages;
        assert_eq!(pages.len(), count);
        let mut labels = 0;
        for page in &pages {
            let window = page.clips.first().copied().unwrap_or(page.size.to_rect());
            let below_key = Rect {
                y1: window.y1 - 95.0,
                ..window
            };
            for word in page.words_in(below_key) {
                assert!(word.size >= 6.99, "{way}: {} at {}", word.text, word.size);
                labels += 1;
            }
        }
        // Those where two tiles overlap are on both.
        assert!((139..170).contains(&labels), "{way}: {labels}");
    }
    assert_eq!(pdf("solve --view graph --tile").pages.len(), 1);
}

#[test]
fn a_jobs_shared_question_only_leaves_its_traces_whole() {
    let desk = Desk::new();
    let trace = "[[document]]\ncommand = 'trace'\nstart = '11'\nseed = 1\n";
    let job = format!(
        "version = 2\n[defaults]\nquestion-only = true\n\
         {trace}output = 'whole.txt'\n{trace}output = 'posed.txt'\nquestion-only = true\n\
         {trace}output = 'asked.txt'\nask = ['value']\n"
    );
    desk.write("job.toml", job).ok("build job.toml");
    assert_has(&desk.text("whole.txt"), &["11 (base 10: 3)"]);
    for name in ["posed.txt", "asked.txt"] {
        let problem = desk.text(name);
        assert!(problem.contains("What is its value?") && !problem.contains("The answers"));
    }
}

#[test]
fn a_stored_answer_sheet_keeps_its_table_and_a_stored_table_is_still_used() {
    let stored = |name: &str| {
        let source = project_text(&format!("tests/released/9351449/templates/solve/{name}"));
        let desk = Desk::new();
        desk.write(&format!("mine/solve/{name}"), source);
        desk.ok("solve --cards 12 --templates mine --format md").out
    };
    let figures = ["| Moves in best play | **", "| All games | **"];
    let sheet = stored("answers.md");
    assert_has(&sheet, &figures);
    assert_has(&sheet, &["the winner scores", "The same cards always lead"]);
    assert_has(&stored("figures.md"), &figures);
    let table = "{% include \"solve/statement.md\" %}";
    let desk = Desk::new();
    let ran = (desk.write("mine/solve/table.md", table)).ok("solve --view table --templates mine");
    assert_has(&ran.out, &["scores"]);
}

#[test]
fn the_referee_gives_no_points_below_0() {
    let moves = list::<usize>(&json("solve --cards 18")["best_game"]);
    let report = text(&format!("solve --cards 18 --moves {}", joined(moves, ",")));
    assert!(report.contains("wins.") && !report.contains("Final score"));
}
