//! Wall time and peak memory of whole processes.

use std::process::Command;
use std::time::Instant;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub megabytes: f64,
}

fn output_of(command: &mut Command) -> String {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{:?} cannot be run: {error}", command.get_program()));
    let messages = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(output.status.success(), "{command:?}: {messages}");
    messages
}

/// The peak resident size, as GNU time reports it.
fn megabytes(command: &Command) -> f64 {
    let mut timed = Command::new("/usr/bin/time");
    timed
        .args(["-f", "%M"])
        .arg(command.get_program())
        .args(command.get_args());
    command
        .get_current_dir()
        .into_iter()
        .for_each(|folder| _ = timed.current_dir(folder));
    let kibibytes: f64 = output_of(&mut timed)
        .lines()
        .last()
        .and_then(|line| line.parse().ok())
        .expect("GNU time's figure");
    kibibytes * 1024.0 / 1e6
}

/// Each side is commands that run one after another. One run of each gives the memory and warms the
/// caches; the sides then take turns, so that a busy moment hits both, and the median time counts.
pub fn compare<const N: usize>(mut sides: [Vec<Command>; N], runs: usize) -> [Cost; N] {
    let peaks = sides
        .each_ref()
        .map(|side| side.iter().map(megabytes).fold(0.0, f64::max));
    let mut times = [const { Vec::new() }; N];
    for _ in 0..runs {
        for (side, times) in sides.iter_mut().zip(&mut times) {
            let start = Instant::now();
            side.iter_mut().for_each(|command| drop(output_of(command)));
            times.push(start.elapsed().as_secs_f64());
        }
    }
    times
        .iter_mut()
        .for_each(|times| times.sort_by(f64::total_cmp));
    std::array::from_fn(|side| Cost {
        seconds: times[side][runs / 2],
        megabytes: peaks[side],
    })
}

pub fn print_header(other: &str) {
    println!("| Work | flipdeck | {other} | Time ratio | Memory ratio |\n|---|---|---|---|---|");
}

pub fn print_row(work: &str, [ours, theirs]: [Cost; 2]) {
    let cell = |cost: Cost| format!("{:.0} ms, {:.0} MB", cost.seconds * 1e3, cost.megabytes);
    let (time, memory) = (
        ours.seconds / theirs.seconds,
        ours.megabytes / theirs.megabytes,
    );
    println!(
        "| {work} | {} | {} | {time:.2} | {memory:.2} |",
        cell(ours),
        cell(theirs)
    );
}
