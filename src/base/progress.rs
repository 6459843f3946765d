//! Telling how far long work has come, without knowing who listens.

use std::sync::Arc;

use super::diagnostic::Diagnostic;

type Listener = dyn Fn(&str, usize, usize) + Send + Sync;

#[derive(Clone)]
pub struct Progress(Arc<Listener>);

impl Progress {
    pub fn new(listener: impl Fn(&str, usize, usize) + Send + Sync + 'static) -> Self {
        Self(Arc::new(listener))
    }

    pub fn unheard() -> Self {
        Self::new(|_, _, _| {})
    }

    pub fn tell(&self, work: &str, done: usize, total: usize) {
        (self.0)(work, done, total);
    }
}

/// For a document that is worked out while it is written, which is after its notes are given.
pub fn patience() -> Diagnostic {
    Diagnostic::note("writing this document can take minutes")
}
