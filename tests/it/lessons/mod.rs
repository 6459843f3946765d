//! A whole lesson from one command.

mod pack;
mod teaching;

const TOPICS: [&str; 6] = ["binary", "mystery", "flip", "flipflop", "nim", "mixed"];

/// Each topic with each level.
fn courses() -> impl Iterator<Item = (&'static str, usize)> {
    TOPICS
        .into_iter()
        .flat_map(|topic| (1..=3).map(move |level| (topic, level)))
}
