//! Charts as templates get them: every place is a share of its axis, from 0 to 1.

use num_bigint::BigUint;
use serde_json::{Value as Json, json};

use crate::base::error::Result;
use crate::document::merged;
use crate::document::prose::Prose;
use crate::document::studio::Studio;
use crate::document::target::{DIAGRAM_DPI, Target};
use crate::job::values::Format;
use crate::puzzle::flip::Game;
use crate::run::Run;

/// The value only falls, so a line through this many of its points hides nothing.
const MOST_POINTS: usize = 600;
const PICTURE_WIDTH: f64 = 560.0;

pub fn share(part: f64, whole: f64) -> f64 {
    (part / whole.max(1.0) * 1e4).round() / 1e4
}

/// A step of 1, 2 or 5 times a power of ten that gives at most this many intervals.
pub fn round_step(span: usize, most: usize) -> usize {
    let steps = (0..10).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    steps
        .into_iter()
        .find(|&step| span <= step * most)
        .unwrap_or(span.max(1))
}

/// The value's height on a scale where each doubling is one step, and 0 lies one step under 1.
fn height(value: &BigUint) -> f64 {
    let spare = value.bits().saturating_sub(53);
    let leading = u64::try_from(value >> spare).unwrap_or(u64::MAX);
    if leading == 0 {
        0.0
    } else {
        (leading as f64).log2() + spare as f64 + 1.0
    }
}

pub fn values(game: &Game) -> Json {
    let moves = game.moves().len();
    let bits = game.start.value().bits() as usize;
    let top = bits as f64 + 1.0;
    let stride = moves.div_ceil(MOST_POINTS).max(1);
    let values = (0..).zip(
        [game.start.value()]
            .into_iter()
            .chain(game.steps().map(|step| step.value)),
    );
    let points = values.filter(|(number, _)| number % stride == 0 || *number == moves);
    let points: Vec<Json> = points
        .map(|(number, value)| {
            json!([
                share(number as f64, moves as f64),
                share(height(&value), top)
            ])
        })
        .collect();

    let x_ticks = (0..=moves)
        .step_by(round_step(moves, 10))
        .map(|number| json!({ "at": share(number as f64, moves as f64), "label": number }));
    let step = round_step(bits, 10);
    // With wide steps, 1 would sit on top of 0.
    let powers = (0..=bits)
        .step_by(step)
        .filter(|&power| power > 0 || bits <= 20);
    let y_ticks = powers.map(|power| json!({ "at": share(power as f64 + 1.0, top), "power": power, "label": (bits <= 20).then(|| 1u32 << power) }));
    let y_ticks: Vec<Json> = [json!({ "at": 0, "power": null, "label": 0 })]
        .into_iter()
        .chain(y_ticks)
        .collect();
    json!({ "points": points, "x_ticks": x_ticks.collect::<Vec<_>>(), "y_ticks": y_ticks })
}

/// As SVG or PNG the figure stands alone under its title; in other formats it is part of a text.
pub fn write(
    figure: &str,
    template: &str,
    view: Json,
    studio: &Studio,
    target: &Target,
    run: &mut Run,
) -> Result<()> {
    let title = studio.title_or("flip-title")?;
    if !matches!(target.format, Format::Svg | Format::Png) {
        return Prose::new(studio, template, title).write(view, target, run);
    }
    let view = merged(
        view["chart"].clone(),
        json!({ "width": PICTURE_WIDTH, "heading": title, "alt": studio.say(&format!("{figure}-alt"))? }),
    );
    let drawing = studio.draw(&format!("figures/{figure}.svg"), &view)?;
    run.output.files.extend(target.pages(
        vec![drawing.into()],
        studio.metadata(title),
        studio.dpi_or(DIAGRAM_DPI),
    )?);
    Ok(())
}
