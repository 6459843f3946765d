//! The contents of files that have no names yet.

use std::io::{self, Write};

type WriteAll = dyn Fn(&mut dyn Write) -> io::Result<()> + Send + Sync;

/// One file's contents, which can be written any number of times.
pub struct Bytes(Box<WriteAll>);

impl Bytes {
    pub fn whole(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        Self::streamed(move |sink| sink.write_all(bytes.as_ref()))
    }

    /// Contents that are worked out while they are written.
    pub fn streamed(
        write: impl Fn(&mut dyn Write) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self(Box::new(write))
    }

    pub fn write_to(&self, sink: &mut dyn Write) -> io::Result<()> {
        (self.0)(sink)
    }
}

pub enum Encoded {
    Single(Bytes),
    /// For a format that holds one page a file.
    Pages(Vec<Bytes>),
    /// A text, and the files that it links to by these relative paths.
    Linked {
        text: Bytes,
        figures: Vec<(String, Bytes)>,
    },
}
