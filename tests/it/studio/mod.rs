//! The studio's server and engine. Its page is tested in `tests/browser`.

pub mod client;
mod requests;
mod server;
