//! Getting what a spec leaves to the outside world.

mod inputs;
mod look;

pub use inputs::{BuiltInFiles, PictureReader, Resolved, Resolver};
