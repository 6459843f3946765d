//! A file without a name, in which documents wait for their turn on standard output.

use std::fs;
use std::io::{self, BufWriter, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex};

use crate::base::cache::locked;
use crate::engine::output::File;
use crate::export::bytes::Bytes;

#[derive(Default)]
pub struct Spool(Option<Arc<Mutex<fs::File>>>);

impl Spool {
    /// The same contents, which are no longer in memory.
    pub fn hold(&mut self, document: &File) -> io::Result<Bytes> {
        let spool = match &self.0 {
            Some(spool) => spool.clone(),
            None => self
                .0
                .insert(Arc::new(tempfile::tempfile()?.into()))
                .clone(),
        };
        let (start, end) = {
            let mut sink = BufWriter::new(locked(&spool).try_clone()?);
            let start = sink.seek(SeekFrom::End(0))?;
            document.write_to(&mut sink)?;
            (start, sink.seek(SeekFrom::End(0))?)
        };
        Ok(Bytes::streamed(move |sink| {
            let mut file = &*locked(&spool);
            file.seek(SeekFrom::Start(start))?;
            io::copy(&mut file.take(end - start), sink).map(drop)
        }))
    }
}
