//! A document's pages, made a few at a time so that they need never all be held.

use std::ops::Range;

use super::finished::Page;
use crate::base::error::Result;
use crate::base::parallel::map_in_parallel;
use crate::base::progress::Progress;

/// How many batches are made side by side. A PDF's bytes depend on this, so it is not the number
/// of cores.
const BATCHES_A_ROUND: usize = 32;

type BatchMaker = dyn Fn(usize) -> Result<Vec<Page>> + Send + Sync;

pub struct PageSource {
    batches: usize,
    make: Box<BatchMaker>,
    progress: Progress,
}

impl PageSource {
    /// `make` gives the pages of the batch at an index, and the same ones each time.
    pub fn new(
        batches: usize,
        progress: Progress,
        make: impl Fn(usize) -> Result<Vec<Page>> + Send + Sync + 'static,
    ) -> Self {
        Self {
            batches,
            make: Box::new(make),
            progress,
        }
    }

    pub fn few(pages: Vec<Page>) -> Self {
        Self::new(1, Progress::unheard(), move |_| Ok(pages.clone()))
    }

    pub fn batches(&self) -> usize {
        self.batches
    }

    pub fn batch(&self, index: usize) -> Result<Vec<Page>> {
        (self.make)(index)
    }

    /// So many pages, or all if there are fewer.
    pub fn first(&self, count: usize) -> Result<Vec<Page>> {
        let mut pages = Vec::new();
        for index in 0..self.batches {
            if pages.len() >= count {
                break;
            }
            pages.extend(self.batch(index)?);
        }
        pages.truncate(count);
        Ok(pages)
    }

    /// The batches in order, a round at a time.
    pub fn rounds(&self) -> impl ExactSizeIterator<Item = Result<Vec<Vec<Page>>>> + '_ {
        let starts = (0..self.batches).step_by(BATCHES_A_ROUND);
        starts.map(|start| self.round(start..self.batches.min(start + BATCHES_A_ROUND)))
    }

    fn round(&self, batches: Range<usize>) -> Result<Vec<Vec<Page>>> {
        map_in_parallel(&Vec::from_iter(batches), |&index| {
            self.progress.tell("setting pages", index, self.batches);
            self.batch(index)
        })
    }
}
