//! The nim values of the longest rows, with their winning moves, as the whole command.

use std::process::Command;
use std::time::Instant;

const RUNS: usize = 7;
const GAMES: [&str; 7] = [
    "--game turtles --cards 1000",
    "--game twins --cards 1000",
    "--game mock-turtles --cards 1000",
    "--game ruler --cards 1000",
    "--up-to 7 --cards 24",
    "--up-to 5 --cards 200",
    "--game mock-turtles --cards 16 --misere",
];

fn milliseconds(game: &str) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_flipdeck"));
    command
        .args(["solve", "--format", "json"])
        .args(game.split(' '));
    let start = Instant::now();
    let output = command.output().expect("flipdeck runs");
    assert!(output.status.success(), "{game} failed");
    start.elapsed().as_secs_f64() * 1e3
}

fn main() {
    println!("| `solve` | Median of {RUNS} |\n|---|---|");
    for game in GAMES {
        let mut times = Vec::from_iter((0..RUNS).map(|_| milliseconds(game)));
        times.sort_by(f64::total_cmp);
        println!("| `{game}` | {:.0} ms |", times[RUNS / 2]);
    }
}
