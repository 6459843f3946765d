//! The graph of positions: as DOT, on one page, over several, or alone.

use std::sync::Arc;

use kurbo::{Affine, Insets, Size};

use super::game::Depth;
use super::graph_layout::{LABEL_TYPE, Reachable};
use super::problem::Problem;
use super::remedy;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::length::MM;
use crate::base::limits;
use crate::base::phrase::{Phrase, phrase};
use crate::base::remedy::{any_of, leaving_out};
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::wording::at_least;
use crate::document::bare;
use crate::document::composer::Composer;
use crate::document::lazy::Lazy;
use crate::document::part::{DIAGRAM_DPI, Document, Part};
use crate::layout::graph::Graph;
use crate::layout::impose::Tiling;
use crate::page::Page;
use crate::page::drawing::{Drawing, Item};
use crate::page::source::PageSource;
use crate::page::tag::Role;
use crate::spec::choices::Format;
use crate::view::graph::TileView;

/// In points: a smaller label is hard to read.
const EASY_TYPE: f64 = 7.0;
const EASY_SCALE: f64 = EASY_TYPE / LABEL_TYPE;
/// Below this a label cannot be read at all.
const LEAST_SCALE: f64 = 0.7;
/// Above this a small graph would look coarse.
const MOST_SCALE: f64 = 1.9;
/// A graph gets this many times its least height if it can: flat edges are hard to follow.
const EASY_HEIGHT: f64 = 1.25;
const MARGIN: f64 = 10.0 * MM;
/// In points above the graph, for the title and the key.
const HEAD: f64 = 64.0;
const ON_A_PAGE: Insets = Insets::new(MARGIN, MARGIN + HEAD, MARGIN, MARGIN);
/// Tiles have margins of their own.
const ON_TILES: Insets = Insets::new(4.0, 16.0 + HEAD, 4.0, 4.0);
/// The labels are small, and need more pixels than other diagrams.
const GRAPH_DPI: u32 = 2 * DIAGRAM_DPI;

pub struct PositionGraph {
    pub problem: Problem,
    /// For a bare one, if the user gave a paper.
    pub paper_width: Option<f64>,
}

impl PositionGraph {
    pub const FORMATS: [Format; 4] = [Format::Dot, Format::Svg, Format::Png, Format::Pdf];
}

impl Document for PositionGraph {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let problem = &self.problem;
        let reachable = Reachable::new(problem, composer).map_err(|error| {
            let ways = match format {
                Format::Dot => vec![remedy::fewer_cards_for(Depth::EveryGame, problem)],
                _ => self.ways_to(LEAST_SCALE, composer),
            };
            remedy::offering(error, problem, ways)
        })?;
        if format == Format::Dot {
            let template = problem.template(["solve/graph.dot", "nim/graph.dot"]);
            let head = reachable.head(problem);
            let nodes = Lazy::new(reachable, Reachable::dot_nodes);
            let part = Part::in_batches(composer, template, head, "nodes", nodes);
            return Ok(Reported::plain(part));
        }

        let graph = (reachable.layered(problem))
            .map_err(|error| self.refusal(error, Vec::new(), composer))?;
        let least = graph.ordered().least_size();
        let drawer = GraphDrawer {
            problem,
            reachable: &reachable,
            graph: &graph,
            composer,
        };
        if problem.settings.is_bare {
            return drawer.bare(least, self.paper_width);
        }
        let paper = composer.paper.size;
        let scale = scale_to_fit(least, paper, ON_A_PAGE);
        let tiling = tiling_for(least, paper);
        let can_tile = tiling.as_ref().ok().map(|_| Setting::Tile.into());
        let mut report = Report::default();
        let pages = if scale < EASY_SCALE && problem.settings.is_tiled {
            drawer.tiles(
                least,
                tiling.map_err(|error| self.refusal(error, Vec::new(), composer))?,
            )?
        } else if scale < LEAST_SCALE {
            let count = graph.layers.len();
            let message = format!("{count} positions are too many to read on this paper");
            return Err(self.refusal(Error::input(message), Vec::from_iter(can_tile), composer));
        } else {
            if scale < EASY_SCALE {
                let ways = can_tile
                    .into_iter()
                    .chain(self.ways_to(EASY_SCALE, composer));
                report.push(small_labels(scale, any_of(ways)));
            }
            vec![drawer.sheet(paper, ON_A_PAGE, scale)?.into()]
        };
        let metadata = composer.metadata(&problem.title);
        Ok(report.with(Part::pages(
            composer,
            PageSource::few(pages),
            metadata,
            GRAPH_DPI,
        )))
    }
}

impl PositionGraph {
    /// The changes after which the graph has at least this scale.
    fn ways_to(&self, scale: f64, composer: &Composer) -> Vec<Phrase> {
        let fits = |problem: &Problem, paper| {
            let graph = Reachable::new(problem, composer).and_then(|all| all.layered(problem));
            graph.is_ok_and(|graph| {
                let least = graph.ordered().least_size();
                let is_tiled = problem.settings.is_tiled && tiling_for(least, paper).is_ok();
                problem.settings.is_bare
                    || is_tiled
                    || scale_to_fit(least, paper, ON_A_PAGE) >= scale
            })
        };
        remedy::smaller_graph(&self.problem, composer.paper.size, fits)
    }

    fn refusal(&self, error: Error, mut ways: Vec<Phrase>, composer: &Composer) -> Error {
        ways.extend(self.ways_to(LEAST_SCALE, composer));
        if !self.problem.settings.is_bare {
            let (format, file) = (
                Setting::Format.set_to("dot"),
                Setting::Output.set_to("graph.dot"),
            );
            ways.push(phrase!["DOT (", format, " ", file, ")"]);
        }
        remedy::offering(error, &self.problem, ways)
    }
}

fn small_labels(scale: f64, hint: Option<Phrase>) -> Diagnostic {
    let size = at_least(scale * LABEL_TYPE);
    let mut message = phrase![format!("the graph's labels are only {size} pt")];
    if let Some(hint) = hint {
        message = phrase![message, "; ", hint];
    }
    Diagnostic::warning(message).about(Setting::Paper)
}

fn scale_to_fit(least: Size, sheet: Size, margins: Insets) -> f64 {
    let room = sheet - margins.size();
    let by_height = room.height / least.height;
    (room.width / least.width)
        .min((by_height / EASY_HEIGHT).max(EASY_SCALE))
        .min(by_height)
        .min(MOST_SCALE)
}

fn tiling_for(least: Size, paper: Size) -> Result<Tiling> {
    let tiling = Tiling::holding(least * EASY_SCALE + ON_TILES.size(), paper);
    limits::TILES.check(tiling.map_or(usize::MAX, Tiling::pages))?;
    tiling.ok_or_else(|| limits::TILES.passed())
}

struct GraphDrawer<'a> {
    problem: &'a Problem,
    reachable: &'a Reachable,
    graph: &'a Graph,
    composer: &'a Composer,
}

impl GraphDrawer<'_> {
    /// Under its title and its key.
    fn sheet(&self, size: Size, margins: Insets, scale: f64) -> Result<Drawing> {
        let area = size.to_rect() - margins;
        let picture = (self.reachable).picture(self.problem, self.graph, size, area, scale);
        let template = self.problem.template(["solve/graph.svg", "nim/graph.svg"]);
        let drawing = self.composer.draw(template, &picture)?;
        Ok(drawing.read_at_least_as_figure(&self.problem.title))
    }

    fn bare(&self, least: Size, paper_width: Option<f64>) -> Result<Reported<Part>> {
        let fitting = bare::room_on(paper_width).map(|room| room / least.width);
        let scale = fitting.map_or(EASY_SCALE, |scale| scale.min(MOST_SCALE));
        let mut report = Report::default();
        if scale < EASY_SCALE {
            report.push(small_labels(scale, any_of([leaving_out(Setting::Paper)])));
        }
        let size = Size::new(least.width, EASY_HEIGHT * least.height) * scale;
        let picture =
            (self.reachable).picture(self.problem, self.graph, size, size.to_rect(), scale);
        let drawing = self.composer.draw("solve/graph-bare.svg", &picture)?;
        Ok(report.with(bare::cropped(drawing, &self.problem.title, self.composer)))
    }

    /// The whole graph is read aloud on the first page.
    fn tiles(&self, least: Size, tiling: Tiling) -> Result<Vec<Page>> {
        let scale = scale_to_fit(least, tiling.size(), ON_TILES);
        let whole = Arc::new(self.sheet(tiling.size(), ON_TILES, scale)?);
        let paper = self.composer.paper.size;
        let mut pages = Vec::new();
        for index in 0..tiling.pages() {
            let (row, column) = (index / tiling.columns, index % tiling.columns);
            let shift = Affine::translate(tiling.shift(row, column));
            let piece = match index {
                0 => Item::group(shift, whole.items.clone()),
                _ => Item::tagged(Role::Ornament, vec![Item::Placed(whole.clone(), shift)]),
            };
            let view = TileView {
                title: &self.problem.title,
                width: paper.width,
                height: paper.height,
                area: tiling.window().into(),
                row: row + 1,
                rows: tiling.rows,
                column: column + 1,
                columns: tiling.columns,
            };
            let mut page = self.composer.draw("solve/tile.svg", &view)?;
            page.items = vec![
                Item::clipped(tiling.window(), vec![piece]),
                Item::tagged(Role::Foot, page.items),
            ];
            pages.push(page.into());
        }
        Ok(pages)
    }
}
