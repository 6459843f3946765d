//! The graph of positions, as DOT or as one page.

use std::sync::Arc;

use kurbo::{Rect, Size};

use super::problem::Problem;
use super::remedy::{self, EASY_LEADERS};
use crate::base::error::{Error, Result};
use crate::base::length::MM;
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::report::Reported;
use crate::base::setting::Setting;
use crate::document::composer::Composer;
use crate::document::lazy::{Entries, Lazy};
use crate::document::part::{DIAGRAM_DPI, Document, Part};
use crate::layout::graph::Graph;
use crate::page::source::PageSource;
use crate::puzzle::flipflop::games::Paths;
use crate::puzzle::flipflop::{BestPlay, Position};
use crate::spec::choices::Format;
use crate::view::flipflop::PositionView;
use crate::view::graph::{
    CardRoom, DotEdge, DotNode, DrawnEdge, DrawnNode, GraphHead, GraphPicture,
};

/// In points at scale 1: the side of an edge's label, a card of a short and of a long row, and the
/// frame around a row.
const LABEL: f64 = 9.0;
const CARD: Size = Size::new(5.5, 8.5);
const SLIM_CARD: Size = Size::new(3.4, 9.0);
const NODE_PADDING: f64 = 2.0;
const LONGEST_SHORT_ROW: usize = 7;
/// Below this a label cannot be read.
const LEAST_SCALE: f64 = 0.7;
/// Above this a small graph would look coarse.
const MOST_SCALE: f64 = 1.9;
/// A graph gets this many times its least height if it can: flat edges are hard to follow.
const EASY_HEIGHT: f64 = 1.25;
const MARGIN: f64 = 10.0 * MM;
/// In points above the graph, for the title and the key.
const HEAD: f64 = 64.0;
/// The labels are small, and need more pixels than other diagrams.
const GRAPH_DPI: u32 = 2 * DIAGRAM_DPI;

pub struct PositionGraph(pub Problem);

impl PositionGraph {
    pub const FORMATS: [Format; 4] = [Format::Dot, Format::Svg, Format::Png, Format::Pdf];
}

impl Document for PositionGraph {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let problem = &self.0;
        let paper = composer.paper.size;
        let fits = |problem: &Problem, paper| {
            Reachable::new(problem, composer)
                .is_ok_and(|graph| graph.picture(problem, paper).is_ok())
        };
        let graph = Reachable::new(problem, composer).map_err(|error| {
            let ways = match format {
                Format::Dot => vec![remedy::fewer_cards(problem, EASY_LEADERS)],
                _ => remedy::smaller_graph(problem, paper, fits),
            };
            remedy::offering(error, problem, ways)
        })?;
        if format == Format::Dot {
            let head = graph.head(problem);
            let nodes = Lazy::new(graph, Reachable::dot_nodes);
            return Ok(Reported::plain(Part::in_batches(
                composer,
                "solve/graph.dot",
                head,
                "nodes",
                nodes,
            )));
        }

        let picture = graph.picture(problem, paper).map_err(|error| {
            let mut ways = remedy::smaller_graph(problem, paper, fits);
            let (format, file) = (
                Setting::Format.set_to("dot"),
                Setting::Output.set_to("graph.dot"),
            );
            ways.push(phrase!["DOT (", format, " ", file, ")"]);
            remedy::offering(error, problem, ways)
        })?;
        let drawing = composer.draw("solve/graph.svg", &picture)?;
        let page = drawing.read_at_least_as_figure(&problem.title).into();
        let metadata = composer.metadata(&problem.title);
        Ok(Reported::plain(Part::pages(
            composer,
            PageSource::few(vec![page]),
            metadata,
            GRAPH_DPI,
        )))
    }
}

/// The positions that play can reach. Both lists run from the highest down.
struct Reachable {
    best: BestPlay,
    paths: Paths,
    positions: Vec<Position>,
    on_best_play: Vec<Position>,
}

/// A move between two of those positions, by their places in the list.
struct Arrow {
    from: usize,
    to: usize,
    card: usize,
}

fn index_of(positions: &[Position], position: Position) -> Option<usize> {
    positions.binary_search_by(|other| position.cmp(other)).ok()
}

impl Reachable {
    fn new(problem: &Problem, composer: &Composer) -> Result<Self> {
        let paths = problem.settings.paths;
        if paths == Paths::All {
            limits::ALL_GAMES_LEADERS.check(problem.game.leaders())?;
        }
        let best = problem.best_play(composer)?;
        let positions = best.reachable(paths)?;
        let on_best_play = best.reachable(Paths::Optimal)?;
        Ok(Self {
            best,
            paths,
            positions,
            on_best_play,
        })
    }

    fn head(&self, problem: &Problem) -> GraphHead {
        let moves_from = |&position| self.best.moves_on(self.paths, position).count();
        GraphHead {
            problem: problem.view(),
            paths: self.paths,
            position_count: self.positions.len(),
            move_count: self.positions.iter().map(moves_from).sum(),
        }
    }

    fn picture(&self, problem: &Problem, paper: Size) -> Result<GraphPicture> {
        let count = self.positions.len();
        match self.paths {
            Paths::All => limits::GRAPH_ALL.check(count)?,
            Paths::Optimal => limits::GRAPH_BEST.check(count)?,
        }
        self.lay_out(self.head(problem), paper).ok_or_else(|| {
            Error::input(format!(
                "{count} positions are too many to read on this paper"
            ))
        })
    }

    /// Whether a move is part of some best game from the start.
    fn is_best_play(&self, from: Position, to: Position) -> bool {
        self.best.is_best(from, to) && index_of(&self.on_best_play, from).is_some()
    }

    fn dot_nodes(&self) -> Entries<'_, DotNode> {
        Box::new(self.positions.iter().map(|&position| {
            let edge = |(card, next)| DotEdge {
                card,
                to: self.best.game.spell(next),
                best: self.is_best_play(position, next),
            };
            DotNode {
                position: PositionView::new(&self.best, position),
                edges: self.best.moves_on(self.paths, position).map(edge).collect(),
            }
        }))
    }

    fn arrows(&self) -> Vec<Arrow> {
        let mut arrows = Vec::new();
        for (from, &position) in self.positions.iter().enumerate() {
            for (card, next) in self.best.moves_on(self.paths, position) {
                if let Some(to) = index_of(&self.positions, next) {
                    arrows.push(Arrow { from, to, card });
                }
            }
        }
        arrows
    }

    /// `None` if the graph would be too small to read on this paper.
    fn lay_out(&self, head: GraphHead, paper: Size) -> Option<GraphPicture> {
        let arrows = self.arrows();
        // Each position lies one layer under the lowest that leads to it. One pass finds that,
        // since every move leads further down the list.
        let mut layers = vec![0; self.positions.len()];
        for arrow in &arrows {
            layers[arrow.to] = layers[arrow.to].max(layers[arrow.from] + 1);
        }
        let leaders = self.best.game.leaders();
        let card = if leaders <= LONGEST_SHORT_ROW {
            CARD
        } else {
            SLIM_CARD
        };
        let graph = Graph {
            layers,
            edges: arrows.iter().map(|arrow| (arrow.from, arrow.to)).collect(),
            node: Size::new(
                leaders as f64 * card.width + 2.0 * NODE_PADDING,
                card.height + 2.0 * NODE_PADDING,
            ),
            label: LABEL,
        };
        let ordered = graph.ordered();
        let area = Rect::new(
            MARGIN,
            MARGIN + HEAD,
            paper.width - MARGIN,
            paper.height - MARGIN,
        );
        let scale = scale_to_fit(ordered.least_size(), area.size())?;
        let placed = ordered.place(area.size() / scale);

        let mut nodes = Vec::new();
        for (&position, &frame) in self.positions.iter().zip(&placed.nodes) {
            nodes.push(DrawnNode {
                position: PositionView::new(&self.best, position),
                area: frame.into(),
            });
        }
        let mut edges = Vec::new();
        for (arrow, route) in arrows.iter().zip(&placed.edges) {
            edges.push(DrawnEdge {
                from: self.best.game.spell(self.positions[arrow.from]),
                to: self.best.game.spell(self.positions[arrow.to]),
                card: arrow.card,
                best: self.is_best_play(self.positions[arrow.from], self.positions[arrow.to]),
                path: route.path.to_svg(),
                label: [route.label.x, route.label.y],
                end: [route.end.x, route.end.y],
            });
        }
        Some(GraphPicture {
            head,
            width: paper.width,
            height: paper.height,
            area: area.into(),
            scale,
            label_size: LABEL,
            card: CardRoom {
                width: card.width,
                height: card.height,
            },
            nodes,
            edges,
        })
    }
}

fn scale_to_fit(least: Size, room: Size) -> Option<f64> {
    let by_height = room.height / least.height;
    let scale = (room.width / least.width)
        .min((by_height / EASY_HEIGHT).max(LEAST_SCALE))
        .min(by_height)
        .min(MOST_SCALE);
    (scale >= LEAST_SCALE).then_some(scale)
}
