//! The engine behind the web page: a packet in, a packet out. `flipdeck studio` and the WebAssembly
//! module both carry these packets. Not part of the library's interface.

mod archive;
#[cfg(feature = "cli")]
mod catalogue;
mod download;
mod job_files;
mod message;
mod naming;
mod packet;
mod picture_shelf;
#[cfg(feature = "cli")]
mod pictures;
mod preview;
mod session;
#[cfg(feature = "cli")]
pub(crate) mod site;
mod submission;
mod upload_host;

#[cfg(all(feature = "fetched-fonts", target_family = "wasm"))]
pub use crate::page::bundled::FONT_FETCHER;
pub use session::Studio;
