//! A layered drawing of a graph whose edges all run downwards.
//!
//! Each layer is a band that holds its nodes and, right under them, the labels of their edges. An
//! edge bends only between bands, and crosses a band straight down a lane of its own. So no edge
//! passes through a node or a label, and no two labels overlap.

mod centres;
mod layers;
mod order;
mod route;
mod vertex;

pub use layers::Graph;
