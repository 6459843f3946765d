//! The positions that play can reach, and their places in a picture.

use kurbo::{Rect, Size};

use super::game::Depth;
use super::problem::Problem;
use crate::base::error::Result;
use crate::base::limits;
use crate::document::composer::Composer;
use crate::document::lazy::Entries;
use crate::layout::graph::Graph;
use crate::puzzle::contest::games::Paths;
use crate::puzzle::contest::{Move, Position, SolvedGame};
use crate::view::contest::PositionView;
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
pub const LABEL_TYPE: f64 = 0.75 * LABEL;
/// The width of a label of two digits, and the room for each character of one that names several cards.
const TWO_DIGIT_LABEL: f64 = 9.9;
const LABEL_CHARACTER: f64 = 3.9;

/// Both lists run from the highest position down.
pub struct Reachable {
    solved: Box<dyn SolvedGame>,
    paths: Paths,
    positions: Vec<Position>,
    on_best_play: Vec<Position>,
}

fn index_of(positions: &[Position], position: Position) -> Option<usize> {
    positions.binary_search_by(|other| position.cmp(other)).ok()
}

impl Reachable {
    pub fn new(problem: &Problem, composer: &Composer) -> Result<Self> {
        let paths = problem.settings.paths;
        let depth = Depth::for_paths(paths);
        let solved = problem.solve(depth, composer)?;
        Ok(Self {
            positions: solved.reachable(paths, limits::GRAPH_DOT)?,
            on_best_play: solved.reachable(Paths::Optimal, limits::GRAPH_DOT)?,
            solved,
            paths,
        })
    }

    pub fn head(&self, problem: &Problem) -> GraphHead {
        let moves_from = |&position| self.solved.options_on(self.paths, position).len();
        GraphHead {
            problem: problem.view(),
            paths: self.paths,
            position_count: self.positions.len(),
            move_count: self.positions.iter().map(moves_from).sum(),
        }
    }

    /// Whether a move is part of some best game from the start.
    fn is_best_play(&self, from: Position, to: Position) -> bool {
        self.solved.is_best(from, to) && index_of(&self.on_best_play, from).is_some()
    }

    pub fn dot_nodes(&self) -> Entries<'_, DotNode> {
        Box::new(self.positions.iter().map(|&position| {
            let edge = |next| {
                let chosen = self.solved.move_between(position, next);
                DotEdge {
                    card: chosen.leader(),
                    name: chosen.to_string(),
                    to: self.solved.spell(next),
                    best: self.is_best_play(position, next),
                }
            };
            let options = self.solved.options_on(self.paths, position).into_iter();
            DotNode {
                position: PositionView::new(&*self.solved, position),
                edges: options.map(edge).collect(),
            }
        }))
    }

    /// Fails where there are too many positions or moves for any picture.
    pub fn layered(&self, problem: &Problem) -> Result<Graph> {
        match self.paths {
            Paths::All => limits::GRAPH_ALL.check(self.positions.len())?,
            Paths::Optimal => limits::GRAPH_BEST.check(self.positions.len())?,
        }
        limits::GRAPH_MOVES.check(self.head(problem).move_count)?;
        // Each position lies one layer under the lowest that leads to it. One pass finds that,
        // since every move leads further down the list.
        let mut layers = vec![0; self.positions.len()];
        let mut edges = Vec::new();
        let mut label_width = LABEL;
        for (from, &position) in self.positions.iter().enumerate() {
            for next in self.solved.options_on(self.paths, position) {
                let Some(to) = index_of(&self.positions, next) else {
                    continue;
                };
                layers[to] = layers[to].max(layers[from] + 1);
                edges.push((from, to));
                label_width = label_width.max(width_of(&self.solved.move_between(position, next)));
            }
        }
        let card = self.card();
        Ok(Graph {
            layers,
            edges,
            node: Size::new(
                self.solved.digits() as f64 * card.width + 2.0 * NODE_PADDING,
                card.height + 2.0 * NODE_PADDING,
            ),
            label: LABEL,
            label_width,
        })
    }

    fn card(&self) -> Size {
        if self.solved.digits() <= LONGEST_SHORT_ROW {
            CARD
        } else {
            SLIM_CARD
        }
    }

    /// The graph that `layered` gave, spread over an area of a sheet.
    pub fn picture(
        &self,
        problem: &Problem,
        graph: &Graph,
        sheet: Size,
        area: Rect,
        scale: f64,
    ) -> GraphPicture {
        let placed = graph.ordered().place(area.size() / scale);
        let mut nodes = Vec::new();
        for (&position, &frame) in self.positions.iter().zip(&placed.nodes) {
            nodes.push(DrawnNode {
                position: PositionView::new(&*self.solved, position),
                area: frame.into(),
            });
        }
        let mut edges = Vec::new();
        for (&(from, to), route) in graph.edges.iter().zip(&placed.edges) {
            let node = placed.nodes[from];
            let (from, to) = (self.positions[from], self.positions[to]);
            let chosen = self.solved.move_between(from, to);
            edges.push(DrawnEdge {
                from: self.solved.spell(from),
                to: self.solved.spell(to),
                card: chosen.leader(),
                name: chosen.to_string(),
                best: self.is_best_play(from, to),
                path: route.path.to_svg(),
                start: [route.label.x.clamp(node.x0, node.x1), node.y1],
                label: [route.label.x, route.label.y],
                label_width: width_of(&chosen),
                end: [route.end.x, route.end.y],
            });
        }
        GraphPicture {
            head: self.head(problem),
            width: sheet.width,
            height: sheet.height,
            area: area.into(),
            scale,
            label_size: LABEL,
            card: CardRoom {
                width: self.card().width,
                height: self.card().height,
            },
            nodes,
            edges,
        }
    }
}

/// Of a move's label.
fn width_of(chosen: &Move) -> f64 {
    match chosen {
        Move::Leader(..10) => LABEL,
        Move::Leader(_) => TWO_DIGIT_LABEL,
        Move::Cards(_) => LABEL + LABEL_CHARACTER * (chosen.to_string().len() - 1) as f64,
    }
}
