//! What reading one SVG file has had to leave out, and how much work it has taken.

use std::cell::{Cell, RefCell};

use crate::base::error::{Error, Result};
use crate::base::wording::excerpt;

/// A file that is wrong throughout needs no word on each element.
const MOST_OMISSIONS: usize = 8;
/// In selectors tried and bytes written. A map with 5,000 classes and 20,000 shapes takes half.
const MOST_STEPS: usize = 250_000_000;

#[derive(Default)]
pub struct Findings {
    omissions: RefCell<Vec<String>>,
    steps: Cell<usize>,
}

impl Findings {
    /// Records something that a browser or a drawing program would show, and we cannot.
    pub fn omit(&self, what: &str) {
        let what = excerpt(what);
        let mut omissions = self.omissions.borrow_mut();
        if omissions.len() < MOST_OMISSIONS && !omissions.contains(&what) {
            omissions.push(what);
        }
    }

    pub fn into_omissions(self) -> Vec<String> {
        self.omissions.into_inner()
    }

    /// Counts work, and tells whether more may be done. Selectors, variables and copies can each
    /// multiply a small file beyond bounds.
    pub fn spend(&self, steps: usize) -> bool {
        self.steps.set(self.steps.get().saturating_add(steps));
        self.steps.get() <= MOST_STEPS
    }

    pub fn check_work(&self) -> Result<()> {
        if self.spend(0) {
            Ok(())
        } else {
            Err(too_intricate())
        }
    }
}

pub fn too_intricate() -> Error {
    Error::input("this SVG is too intricate to draw, or a part of it contains itself")
        .with_hint("save it as PNG")
}
