//! Keeping a chapter's last question from standing alone on its page.

use super::paginate::{self, AreaPlan};
use super::piece::{Piece, Subdivision};

/// The last question gets the one before it for company, unless that adds a page or leaves the
/// page before with a stray one instead.
pub fn stack(pieces: &[Piece], height: f64) -> Vec<AreaPlan> {
    let plans = paginate::stack(pieces, height);
    // The first page has the rules too, so one question is not alone there.
    let fewest_before = if plans.len() == 2 { 2 } else { 3 };
    if !matches!(questions_at_end(&plans, pieces), Some((before, 1)) if before >= fewest_before) {
        return plans;
    }
    let moved = paginate::stack_with_break(pieces, height, start_of_last_two(pieces));
    let is_better =
        moved.len() == plans.len() && matches!(questions_at_end(&moved, pieces), Some((1.., 2..)));
    if is_better { moved } else { plans }
}

/// How many questions begin on each of the last two pages.
fn questions_at_end(plans: &[AreaPlan], pieces: &[Piece]) -> Option<(usize, usize)> {
    let is_question = |&index: &usize| pieces[index].opens == Some(Subdivision::Question);
    let count = |plan: &AreaPlan| plan.pieces().filter(is_question).count();
    let [before, last] = plans.last_chunk()?;
    Some((count(before), count(last)))
}

/// Where the last question but one begins, with all that belongs before it: the rest of its kept
/// group, and the heading and rules of a section in which it is the first.
fn start_of_last_two(pieces: &[Piece]) -> Option<usize> {
    let last_before = |end: usize, division| {
        let opens_it = |piece: &Piece| piece.opens == Some(division);
        pieces[..end].iter().rposition(opens_it)
    };
    let last = last_before(pieces.len(), Subdivision::Question)?;
    let moved = last_before(last, Subdivision::Question)?;
    let staying = last_before(moved, Subdivision::Question)?;
    let section = last_before(moved, Subdivision::Section).filter(|&section| section > staying);
    let before = &pieces[..section.unwrap_or(moved)];
    Some(before.iter().rposition(|piece| !piece.holds_next())? + 1)
}
