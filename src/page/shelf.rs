//! Pages to be taken in any order. Those of a long document are made again when they are wanted.

use std::sync::Arc;

use super::finished::Page;
use super::source::PageSource;
use crate::base::cache::RecentCache;
use crate::base::error::{Error, Result};

/// Rough sizes in bytes: what may be kept, and the figures that a page keeps alive.
const ROOM: usize = 128 << 20;
const FIGURES_OF_A_PAGE: usize = 60_000;

pub struct PageShelf {
    source: PageSource,
    /// For each batch, how many pages it and those before it have.
    ends: Vec<usize>,
    recent: RecentCache<usize, Arc<[Page]>>,
}

impl PageShelf {
    /// Makes every page once, so that any fault shows now, and shows each to `inspect`.
    pub fn new(source: PageSource, mut inspect: impl FnMut(&Page)) -> Result<Self> {
        let recent = RecentCache::new(ROOM, |_, pages: &Arc<[Page]>| {
            let size = |page: &Page| page.drawing.rough_size() + FIGURES_OF_A_PAGE;
            pages.iter().map(size).sum()
        });
        let mut ends: Vec<usize> = Vec::new();
        for round in source.rounds() {
            for pages in round? {
                pages.iter().for_each(&mut inspect);
                let end = ends.last().unwrap_or(&0) + pages.len();
                recent.get_or_make(ends.len(), |_| Ok(pages.into()))?;
                ends.push(end);
            }
        }
        Ok(Self {
            source,
            ends,
            recent,
        })
    }

    pub fn count(&self) -> usize {
        self.ends.last().copied().unwrap_or(0)
    }

    pub fn with_page<T>(&self, index: usize, show: impl FnOnce(&Page) -> T) -> Result<T> {
        if index >= self.count() {
            return Err(Error::failure("this job has no such page"));
        }
        let batch = self.ends.partition_point(|&end| end <= index);
        let make = |&batch: &usize| self.source.batch(batch).map(Arc::from);
        let pages = self.recent.get_or_make(batch, make)?;
        Ok(show(&pages[index + pages.len() - self.ends[batch]]))
    }
}
