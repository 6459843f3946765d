//! Charts. Every place is a share of its axis, from 0 to 1.

use serde::Serialize;

/// For `figures/chart.svg`: the fall of a row's value.
#[derive(Serialize)]
pub struct ValueChart {
    /// Each as its x and y.
    pub points: Vec<[f64; 2]>,
    /// For its description: the value at each of `x_ticks`, and at the end.
    pub samples: Vec<ValueSample>,
    /// Numbers of moves.
    pub x_ticks: Vec<Tick>,
    /// Values, on a scale where each doubling is one step.
    pub y_ticks: Vec<PowerTick>,
}

/// The row's value after a move.
#[derive(Serialize)]
pub struct ValueSample {
    /// 0 for the start.
    #[serde(rename = "move")]
    pub number: usize,
    /// In digits, since it may have hundreds.
    pub value: String,
}

/// A mark on an axis that counts.
#[derive(Serialize)]
pub struct Tick {
    /// Its place on the axis.
    pub at: f64,
    /// The number beside it.
    pub label: usize,
}

/// A mark on an axis that doubles.
#[derive(Serialize)]
pub struct PowerTick {
    /// Its place on the axis.
    pub at: f64,
    /// The power of 2 that it stands for; null at 0.
    pub power: Option<usize>,
    /// That value; null where it is too long to write out.
    pub label: Option<u32>,
}

/// For `figures/histogram.svg`: the lengths of random games.
#[derive(Serialize)]
pub struct Histogram {
    /// Only those that hold a game.
    pub bars: Vec<Bar>,
    /// Numbers of moves.
    pub x_ticks: Vec<Tick>,
    /// Numbers of games.
    pub y_ticks: Vec<Tick>,
    /// The shortest game that there can be.
    pub shortest: LengthMark<usize>,
    /// The longest game that there can be.
    pub longest: LengthMark<usize>,
    /// The mean of the games played, to three decimals.
    pub mean: LengthMark<String>,
    /// The length of the row.
    pub cards: usize,
    /// How many games were played.
    pub runs: usize,
}

/// The games within a range of lengths.
#[derive(Serialize)]
pub struct Bar {
    /// The least length.
    pub from: usize,
    /// The greatest length.
    pub to: usize,
    /// How many games had one of them.
    pub games: usize,
    /// Where the bar begins on the x axis.
    pub left: f64,
    /// Its share of the x axis.
    pub width: f64,
    /// Its share of the y axis.
    pub height: f64,
}

/// A line across the histogram.
#[derive(Serialize)]
pub struct LengthMark<T> {
    /// Its place on the x axis; null if it lies beyond.
    pub at: Option<f64>,
    /// The length that it marks.
    pub moves: T,
}

/// A chart that stands alone as a picture.
#[derive(Serialize)]
pub struct LoneChart<'a, C> {
    /// The chart.
    #[serde(flatten)]
    pub chart: &'a C,
    /// Of the picture.
    pub width: f64,
    /// The document's title; a bare chart has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heading: Option<&'a str>,
    /// What a screen reader says of it.
    pub alt: String,
}

/// Any view with a chart, for a text that shows it.
#[derive(Serialize)]
pub struct Charted<V, C> {
    /// The document's other variables.
    #[serde(flatten)]
    pub content: V,
    /// To be passed to `figure`.
    pub chart: C,
}
