//! What the downloads and the static studio both need: the workspace, and its licences.

pub mod cargo;
pub mod files;
pub mod licences;
