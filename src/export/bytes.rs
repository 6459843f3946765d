//! The contents of files that have no names yet.

use std::io::{self, Write};

use crate::base::error::{Error, Result};

/// In bytes. Of a longer file nothing is kept, and it is made a second time.
const MOST_HELD: usize = 128 << 20;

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

    /// Contents that are worked out once now, so that any fault shows before a file is written.
    pub fn rehearsed(
        write: impl Fn(&mut dyn Write) -> io::Result<()> + Send + Sync + 'static,
    ) -> Result<Self> {
        let mut held = HeldIfShort(Some(Vec::new()));
        write(&mut held).map_err(own_error)?;
        Ok(held.0.map_or_else(|| Self::streamed(write), Self::whole))
    }

    pub fn write_to(&self, sink: &mut dyn Write) -> io::Result<()> {
        (self.0)(sink)
    }
}

/// The error that was wrapped to pass through a writer.
pub fn own_error(error: io::Error) -> Error {
    let own = error.downcast();
    own.unwrap_or_else(|other| Error::failure(other.to_string()))
}

struct HeldIfShort(Option<Vec<u8>>);

impl Write for HeldIfShort {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.take_if(|held| held.len() + bytes.len() > MOST_HELD);
        if let Some(held) = &mut self.0 {
            held.extend(bytes);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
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
