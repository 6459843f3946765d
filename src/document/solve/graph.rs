//! The graph of positions, as DOT or as one page.

use kurbo::{Rect, Size};
use serde_json::{Value as Json, json};

use super::{Problem, table};
use crate::base::error::{Error, Result};
use crate::base::length::MM;
use crate::base::limits;
use crate::document::studio::Studio;
use crate::document::target::DIAGRAM_DPI;
use crate::document::{merged, rect_view};
use crate::job::values::Format;
use crate::layout::graph::Graph;
use crate::puzzle::flipflop::games::Paths;
use crate::puzzle::flipflop::{BestPlay, Position};
use crate::run::Run;

/// At scale 1: the side of an edge's label, a card of a short and of a long row, and the frame around a row.
const LABEL: f64 = 9.0;
const CARD: Size = Size::new(5.5, 8.5);
const SLIM_CARD: Size = Size::new(3.4, 9.0);
const LONGEST_SHORT_ROW: usize = 7;
const NODE_PADDING: f64 = 2.0;
/// Below the first a label cannot be read; above the second a small graph would look coarse.
const SCALES: [f64; 2] = [0.7, 1.9];
const MARGIN: f64 = 10.0 * MM;
/// Above the graph, for the title and the key.
const HEAD: f64 = 64.0;

pub fn make(problem: &Problem, studio: Studio, run: &mut Run) -> Result<()> {
    let target = problem.target(
        run,
        &studio,
        "graph",
        &[Format::Dot, Format::Svg, Format::Png, Format::Pdf],
    )?;
    let paths = problem.options.paths;
    if paths == Paths::All {
        limits::ALL_GAMES_LEADERS
            .check(problem.game.leaders())
            .map_err(|error| problem.too_large(error, "use fewer cards, or --paths optimal"))?;
    }
    let best = problem
        .best_play(run)
        .map_err(|error| problem.too_large(error, "use fewer cards, or --view answers"))?;
    let positions = best
        .reachable(paths)
        .map_err(|error| problem.too_large(error, "use fewer cards"))?;
    let move_count: usize = positions
        .iter()
        .map(|&position| best.moves_on(paths, position).count())
        .sum();
    let head = problem.view_with(
        json!({ "paths": paths, "position_count": positions.len(), "move_count": move_count }),
    );
    let on_best_play = best.reachable(Paths::Optimal)?;

    let files = if target.format == Format::Dot {
        target.stream(move |sink| {
            let node = |&position: &Position| {
                let edges = best.moves_on(paths, position).map(|(card, next)| {
                    json!({ "card": card, "to": best.game.spell(next), "best": is_best_play(&best, &on_best_play, position, next) })
                });
                merged(table::entry(&best, position), json!({ "edges": edges.collect::<Vec<_>>() }))
            };
            studio.render_in_batches("solve/graph.dot", &head, "nodes", positions.iter().map(node), sink)
        })
    } else {
        let (limit, way_out) = if paths == Paths::All {
            (limits::GRAPH_ALL, "--paths optimal")
        } else {
            (limits::GRAPH_BEST, "fewer cards")
        };
        let hint = format!("write it as DOT (-o graph.dot), or use {way_out}");
        limit
            .check(positions.len())
            .map_err(|error| problem.too_large(error, &hint))?;
        let picture =
            lay_out(&best, paths, &positions, &on_best_play, studio.paper).ok_or_else(|| {
                problem.too_large(
                    Error::input(format!(
                        "{} positions are too many to read on this paper",
                        positions.len()
                    )),
                    &format!("{hint}, or a larger --paper"),
                )
            })?;
        let drawing = studio.draw("solve/graph.svg", &merged(head, picture))?;
        target.pages(
            vec![drawing.into()],
            studio.metadata(problem.title.clone()),
            studio.dpi_or(2 * DIAGRAM_DPI),
        )?
    };
    run.output.files.extend(files);
    Ok(())
}

/// Lists of positions run from the highest down.
fn index_of(positions: &[Position], position: Position) -> Option<usize> {
    positions.binary_search_by(|other| position.cmp(other)).ok()
}

/// Whether a move is part of some best game from the start.
fn is_best_play(best: &BestPlay, on_best_play: &[Position], from: Position, to: Position) -> bool {
    best.is_best(from, to) && index_of(on_best_play, from).is_some()
}

/// `None` if the graph would be too small to read on this paper.
fn lay_out(
    best: &BestPlay,
    paths: Paths,
    positions: &[Position],
    on_best_play: &[Position],
    paper: Size,
) -> Option<Json> {
    let moves: Vec<(usize, usize, usize)> = (positions.iter().enumerate())
        .flat_map(|(from, &position)| {
            best.moves_on(paths, position)
                .filter_map(move |(card, next)| Some((from, index_of(positions, next)?, card)))
        })
        .collect();
    // Each position lies one layer under the lowest that leads to it.
    let mut layers = vec![0; positions.len()];
    moves
        .iter()
        .for_each(|&(from, to, _)| layers[to] = layers[to].max(layers[from] + 1));
    let card = if best.game.leaders() <= LONGEST_SHORT_ROW {
        CARD
    } else {
        SLIM_CARD
    };
    let node = Size::new(best.game.leaders() as f64 * card.width, card.height)
        + Size::new(2.0 * NODE_PADDING, 2.0 * NODE_PADDING);
    let graph = Graph {
        layers,
        edges: moves.iter().map(|&(from, to, _)| (from, to)).collect(),
        node,
        label: LABEL,
    };
    let ordered = graph.ordered();

    let area = Rect::new(
        MARGIN,
        MARGIN + HEAD,
        paper.width - MARGIN,
        paper.height - MARGIN,
    );
    let least = ordered.least_size();
    // Height is taken with some to spare, since edges that are squeezed flat are hard to follow.
    let scale = (area.width() / least.width)
        .min((area.height() / least.height / 1.25).max(SCALES[0]))
        .min(area.height() / least.height)
        .min(SCALES[1]);
    if scale < SCALES[0] {
        return None;
    }
    let placed = ordered.place(area.size() / scale);
    let nodes = positions
        .iter()
        .zip(&placed.nodes)
        .map(|(&position, &rect)| merged(table::entry(best, position), rect_view(rect)));
    let edges = moves.iter().zip(&placed.edges).map(|(&(from, to, card), route)| {
        json!({
            "card": card, "best": is_best_play(best, on_best_play, positions[from], positions[to]), "path": route.path.to_svg(),
            "label": [route.label.x, route.label.y], "end": [route.end.x, route.end.y],
        })
    });
    Some(json!({
        "width": paper.width, "height": paper.height, "area": rect_view(area), "scale": scale, "label_size": LABEL,
        "card": { "width": card.width, "height": card.height }, "nodes": nodes.collect::<Vec<_>>(), "edges": edges.collect::<Vec<_>>(),
    }))
}
