//! A text of any length. It is set once for the heights of its slices, which give its pages and
//! their number, and again page by page.

use std::ops::Range;

use kurbo::Size;

use super::paginate::{self, AreaPlan, Placement, TextArea};
use super::piece::{self, Piece, Slice};
use super::setter::{Scale, Setter};
use super::table::{Columns, most_stacks};
use crate::base::error::Result;
use crate::base::parallel::map_in_parallel;
use crate::layout::markdown::Block;
use crate::layout::resources::Resources;

/// A block with more slices, such as a very long list, is not set again for each of its pages.
const MOST_SLICES_SET_AGAIN: usize = 100;

pub struct LongText {
    blocks: Vec<Block>,
    measures: Vec<BlockMeasure>,
    plans: Vec<AreaPlan>,
    area: Size,
    scale: Scale,
}

struct BlockMeasure {
    /// Its place among the pieces of all blocks.
    pieces: Range<usize>,
    kept: KeptOfBlock,
}

#[derive(Default)]
enum KeptOfBlock {
    #[default]
    Nothing,
    /// Of a table, whose rows can then be set one by one.
    Columns(Box<Columns>),
    /// For each piece.
    Slices(Vec<Vec<Slice>>),
}

impl LongText {
    pub fn measure(
        blocks: Vec<Block>,
        area: Size,
        scale: Scale,
        resources: Resources,
    ) -> Result<Self> {
        let setter = Setter {
            resources,
            scale,
            page_height: area.height,
        };
        let mut hollow = map_in_parallel(&Vec::from_iter(0..blocks.len()), |&index| {
            setter.hollow_block(&blocks, index, area.width)
        })?;
        let mut measures: Vec<BlockMeasure> = Vec::with_capacity(blocks.len());
        let pieces = piece::of_blocks(&blocks, |index| {
            let (pieces, kept) = std::mem::take(&mut hollow[index]);
            let start = measures.last().map_or(0, |last| last.pieces.end);
            measures.push(BlockMeasure {
                pieces: start..start + pieces.len(),
                kept,
            });
            Ok(pieces)
        })?;
        Ok(Self {
            plans: paginate::stack(&pieces, area.height),
            blocks,
            measures,
            area,
            scale,
        })
    }

    pub fn page_count(&self) -> usize {
        self.plans.len()
    }

    pub fn draw(&self, pages: Range<usize>, resources: Resources) -> Result<Vec<TextArea>> {
        let setter = Setter {
            resources,
            scale: self.scale,
            page_height: self.area.height,
        };
        // The block that was set last, and its pieces.
        let mut latest = (None, Vec::new());
        let mut slice_at = |place: &Placement| {
            let index = (self.measures).partition_point(|block| block.pieces.end <= place.piece);
            let measure = &self.measures[index];
            let piece = place.piece - measure.pieces.start;
            match (&self.blocks[index], &measure.kept) {
                (Block::Table(table), KeptOfBlock::Columns(columns)) => {
                    return setter.table_row(table, columns, place.slice);
                }
                (_, KeptOfBlock::Slices(pieces)) => {
                    return Ok(pieces[piece].get(place.slice).cloned().unwrap_or_default());
                }
                _ => {}
            }
            if latest.0 != Some(index) {
                latest = (
                    Some(index),
                    setter.block(&self.blocks, index, self.area.width)?,
                );
            }
            Ok(latest.1[piece].take(place.slice))
        };
        let plans = self.plans[pages].iter();
        plans.map(|plan| plan.draw(&mut slice_at)).collect()
    }
}

impl Setter<'_> {
    fn hollow_block(
        &self,
        blocks: &[Block],
        index: usize,
        width: f64,
    ) -> Result<(Vec<Piece>, KeptOfBlock)> {
        if let Block::Table(table) = &blocks[index] {
            let columns = self.columns(table, width, most_stacks(&blocks[..index]))?;
            let piece = self.table(table, &columns, Slice::hollow)?;
            return Ok((vec![piece], KeptOfBlock::Columns(Box::new(columns))));
        }
        let mut pieces = self.block(blocks, index, width)?;
        if pieces.iter_mut().flat_map(Piece::slices).count() <= MOST_SLICES_SET_AGAIN {
            pieces
                .iter_mut()
                .flat_map(Piece::slices)
                .for_each(Slice::hollow);
            return Ok((pieces, KeptOfBlock::Nothing));
        }
        let moved_out = |slice: &mut Slice| Slice {
            height: slice.height,
            items: std::mem::take(&mut slice.items),
        };
        let slices = pieces
            .iter_mut()
            .map(|piece| piece.slices().map(moved_out).collect());
        let kept = KeptOfBlock::Slices(slices.collect());
        Ok((pieces, kept))
    }
}
