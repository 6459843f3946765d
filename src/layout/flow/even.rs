//! Stacking a book's pieces so that no page is left half empty.
//!
//! Each chapter shares its pieces evenly among its pages, and the entries on a page then move apart
//! to fill it. A chapter that would still leave a page too empty runs on into its neighbour.

use std::ops::Range;

use super::paginate::{AreaPlan, stack_unbroken};
use super::piece::{Body, Piece};

/// The share of a page that is filled before its entries move apart.
const LEAST_FULL: f64 = 0.6;
/// Entries move apart by at most this share of a page.
const MOST_SPREAD: f64 = 0.06;
/// Halving the height so often finds the least one to a fraction of a point.
const HALVINGS: usize = 12;

pub fn stack(pieces: &[Piece], height: f64) -> Vec<AreaPlan> {
    let is_full = |chapter: &Range<usize>| {
        let plans = balanced(&pieces[chapter.clone()], height);
        plans.iter().all(|plan| plan.used >= LEAST_FULL * height)
    };
    let is_break = |&index: &usize| matches!(pieces[index].body, Body::PageBreak);
    let ends = (0..pieces.len()).filter(is_break).chain([pieces.len()]);
    let mut chapters: Vec<Range<usize>> = Vec::new();
    for end in ends {
        match chapters.last_mut() {
            Some(last) if !is_full(last) => last.end = end,
            last => {
                let start = last.map_or(0, |last| last.end);
                chapters.push(start..end);
            }
        }
    }
    while let [.., before, last] = &mut chapters[..]
        && !is_full(last)
    {
        before.end = last.end;
        chapters.pop();
    }

    let mut all = Vec::new();
    for chapter in chapters {
        for mut plan in balanced(&pieces[chapter.clone()], height) {
            plan.renumber_from(chapter.start);
            fill(&mut plan, pieces, height);
            all.push(plan);
        }
    }
    all
}

/// On the lowest pages that are no more than it needs at their full height.
fn balanced(pieces: &[Piece], height: f64) -> Vec<AreaPlan> {
    let mut best = stack_unbroken(pieces, height);
    // Below half the height, groups that should be kept together would be broken.
    let (mut too_low, mut enough) = (height / 2.0, height);
    for _ in 0..HALVINGS {
        let tried = too_low.midpoint(enough);
        let plans = stack_unbroken(pieces, tried);
        if plans.len() <= best.len() {
            (best, enough) = (plans, tried);
        } else {
            too_low = tried;
        }
    }
    best
}

fn fill(plan: &mut AreaPlan, pieces: &[Piece], height: f64) {
    let begins_entry = |index: usize| {
        pieces[index].opens.is_some() && index > 0 && !pieces[index - 1].holds_next()
    };
    let entries = plan.pieces().skip(1).filter(|&index| begins_entry(index));
    let space = (height - plan.used) / entries.count().max(1) as f64;
    plan.spread(space.clamp(0.0, MOST_SPREAD * height), begins_entry);
}
