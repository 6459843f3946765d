//! Best play on 24 leaders, against a plain loop over an array of all positions.

mod measure;

use std::process::Command;

const LEADERS: usize = 24;
/// From all blue on 26 cards.
const BEST_PLAY: usize = 44;

fn plain_loop() -> usize {
    let mut lengths = vec![0u8; 1 << LEADERS];
    for position in 1..lengths.len() {
        let (mut fastest_win, mut slowest) = (u8::MAX, 0);
        let mut blue = position;
        while blue != 0 {
            let next = lengths[position ^ (0b111 << blue.trailing_zeros() >> 2)];
            blue &= blue - 1;
            slowest = slowest.max(next);
            fastest_win = fastest_win.min(if next.is_multiple_of(2) {
                next
            } else {
                u8::MAX
            });
        }
        lengths[position] = 1 + if fastest_win == u8::MAX {
            slowest
        } else {
            fastest_win
        };
    }
    lengths[lengths.len() - 1].into()
}

fn main() {
    if std::env::args().any(|argument| argument == "plain") {
        return assert_eq!(plain_loop(), BEST_PLAY);
    }
    let mut ours = Command::new(env!("CARGO_BIN_EXE_flipdeck"));
    ours.args([
        "solve",
        "--format",
        "json",
        "--cards",
        &(LEADERS + 2).to_string(),
    ]);
    let answer: serde_json::Value =
        serde_json::from_slice(&ours.output().expect("flipdeck runs").stdout).expect("JSON");
    assert_eq!(answer["moves"], BEST_PLAY);
    let mut plain = Command::new(std::env::current_exe().expect("this program's path"));
    plain.arg("plain");

    let costs = measure::compare([vec![ours], vec![plain]], 7);
    measure::print_header("Plain loop");
    measure::print_row("best play on 24 leaders", costs);
    println!(
        "\nThe whole process takes {:.2} bytes a position.",
        costs[0].megabytes * 1e6 / f64::from(1 << LEADERS)
    );
}
