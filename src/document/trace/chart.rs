//! The axes and points of charts.

use std::sync::Arc;

use num_bigint::BigUint;
use serde::Serialize;

use crate::base::error::Result;
use crate::document::bare;
use crate::document::composer::Composer;
use crate::document::part::{DIAGRAM_DPI, Part};
use crate::document::prose::Prose;
use crate::page::source::PageSource;
use crate::puzzle::flip::Game;
use crate::spec::choices::Format;
use crate::view::chart::{Charted, LoneChart, PowerTick, Tick, ValueChart, ValueSample};
use crate::view::page::Titled;

pub const TITLE: &str = "flip-title";
/// The most intervals between the ticks of a long axis.
pub const MOST_INTERVALS: usize = 10;
/// The value only falls, so a line through this many of its points hides nothing.
const MOST_POINTS: usize = 600;
/// Up to this power of 2, the values on the axis are short enough to write out.
const MOST_WRITTEN_BITS: usize = 20;
/// In points, of a chart that stands alone.
const PICTURE_WIDTH: f64 = 560.0;
/// In points, of one that is bare and has no paper to fill.
const BARE_WIDTH: f64 = 340.0;

/// What stands around a chart.
#[derive(Clone, Copy)]
pub enum ChartFrame {
    Titled,
    Bare { paper_width: Option<f64> },
}

/// To four decimals, which is finer than any chart is printed.
pub fn share(part: f64, whole: f64) -> f64 {
    (part / whole.max(1.0) * 1e4).round() / 1e4
}

/// A step of 1, 2 or 5 times a power of ten that gives at most this many intervals.
pub fn round_step(span: usize, most: usize) -> usize {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    steps
        .find(|&step| span.div_ceil(step) <= most)
        .unwrap_or(span)
}

/// The value's height on a scale where each doubling is one step, and 0 lies one step under 1.
fn height(value: &BigUint) -> f64 {
    // A value may have 1,000 bits, of which only the leading ones fit in a float.
    let dropped = value.bits().saturating_sub(f64::MANTISSA_DIGITS.into());
    match u64::try_from(value >> dropped).unwrap_or(u64::MAX) {
        0 => 0.0,
        leading => (leading as f64).log2() + dropped as f64 + 1.0,
    }
}

pub fn values(game: &Game) -> ValueChart {
    let moves = game.moves().len();
    let bits = game.start.value().bits() as usize;
    let top = bits as f64 + 1.0;
    let along = |number: usize| share(number as f64, moves as f64);

    let stride = moves.div_ceil(MOST_POINTS).max(1);
    let values = std::iter::once(game.start.value()).chain(game.steps().map(|step| step.value));
    let tick_step = round_step(moves, MOST_INTERVALS);
    let (mut points, mut samples) = (Vec::new(), Vec::new());
    for (number, value) in values.enumerate() {
        if number % stride == 0 || number == moves {
            points.push([along(number), share(height(&value), top)]);
        }
        if number % tick_step == 0 || number == moves {
            let value = value.to_string();
            samples.push(ValueSample { number, value });
        }
    }

    let is_written_out = bits <= MOST_WRITTEN_BITS;
    let mut y_ticks = vec![PowerTick {
        at: 0.0,
        power: None,
        label: Some(0),
    }];
    for power in (0..=bits).step_by(round_step(bits, MOST_INTERVALS)) {
        // With wide steps, 1 would sit on top of 0.
        if power > 0 || is_written_out {
            y_ticks.push(PowerTick {
                at: share(power as f64 + 1.0, top),
                power: Some(power),
                label: is_written_out.then(|| 1 << power),
            });
        }
    }
    let x_ticks = (0..=moves)
        .step_by(tick_step)
        .map(|label| Tick {
            at: along(label),
            label,
        })
        .collect();
    ValueChart {
        points,
        samples,
        x_ticks,
        y_ticks,
    }
}

/// As SVG or PNG the figure stands alone under its title; in other formats it is part of a text.
pub fn present(
    figure: &str,
    chart: impl Serialize + Sync,
    template: &'static str,
    text: impl Serialize + Sync,
    frame: ChartFrame,
    composer: &Arc<Composer>,
    format: Format,
) -> Result<Part> {
    let title = &composer.title_or(TITLE)?;
    let alone = |width, heading| {
        let alt = composer.say(&format!("{figure}-alt"))?;
        let chart = &chart;
        composer.draw_alone(
            figure,
            &LoneChart {
                chart,
                width,
                heading,
                alt,
            },
        )
    };
    if let ChartFrame::Bare { paper_width } = frame {
        let width = bare::room_on(paper_width).unwrap_or(BARE_WIDTH);
        return Ok(bare::cropped(alone(width, None)?, title, composer));
    }
    if !matches!(format, Format::Svg | Format::Png) {
        let content = Charted {
            content: text,
            chart: &chart,
        };
        return Prose::new(composer, template, title).set(Titled { title, content }, format);
    }
    let drawing = alone(PICTURE_WIDTH, Some(title))?;
    Ok(Part::pages(
        composer,
        PageSource::few(vec![drawing.into()]),
        composer.metadata(title),
        DIAGRAM_DPI,
    ))
}
