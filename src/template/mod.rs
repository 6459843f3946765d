//! Finding and rendering templates: the user's folder first, then the theme, then the built-ins.
//! Nothing here knows of puzzles.

mod choice;
mod colours;
mod escape;
mod figure;
mod functions;
mod lookup;
mod message_file;
mod number;
mod references;
mod renderer;
mod room;
mod unused_words;
mod words;

pub use figure::{FigureCall, fields};
pub use lookup::TemplateFolder;
#[cfg(feature = "cli")]
pub use lookup::{built_in_files, theme_names};
pub use renderer::Templates;
pub use unused_words::unused_words;
