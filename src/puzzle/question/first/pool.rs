//! What a kind of question is drawn from.

/// One question of a pool.
pub struct Candidate<Q> {
    /// The number, card or row that it is about. A sheet repeats none while it can, so that no
    /// question gives another away.
    pub subject: u32,
    pub question: Q,
}

impl<Q> Candidate<Q> {
    pub fn new(subject: u32, question: Q) -> Self {
        Self { subject, question }
    }
}

/// Every distinct question of a kind at a level; none if the kind is too hard for that level.
pub type Pool<Q> = Vec<Candidate<Q>>;
