//! A set can have a thousand photographs. Once many are held, each further one is let go, and is
//! read from its file again when it is written.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::picture;
use crate::base::error::{Error, Result};
use crate::base::report::Report;
use crate::page::drawing::{Drawing, Item};
use crate::page::raster::{Raster, RasterFiles};

/// In bytes. It is more than the studio takes in, whose previews should not wait for this.
const ROOM: usize = 160 << 20;

/// Gives a picture's file as it is now.
pub type PhotoReader = Arc<dyn Fn() -> Result<Vec<u8>> + Send + Sync>;

#[derive(Default)]
pub struct PhotoRoom {
    taken: usize,
}

impl PhotoRoom {
    /// `picture` was made of `file`, which `reader` gave.
    pub fn admit(&mut self, picture: &mut Drawing, file: &[u8], path: &Path, reader: &PhotoReader) {
        let mut hash = None;
        for (index, raster) in rasters(&mut picture.items).into_iter().enumerate() {
            if self.taken + raster.file_size <= ROOM {
                self.taken += raster.file_size;
                continue;
            }
            let photo = ReleasedPhoto {
                reader: reader.clone(),
                path: path.to_owned(),
                hash: *hash.get_or_insert_with(|| Sha256::digest(file).into()),
                index,
                is_whole_file: raster.files().is_ok_and(|files| files.plain == file),
            };
            *raster = Arc::new(raster.read_again_by(move || photo.read()));
        }
    }
}

struct ReleasedPhoto {
    reader: PhotoReader,
    path: PathBuf,
    hash: [u8; 32],
    /// Among the rasters of its picture.
    index: usize,
    /// Then it need not be decoded again.
    is_whole_file: bool,
}

impl ReleasedPhoto {
    fn read(&self) -> Result<Arc<RasterFiles>> {
        let file = (self.reader)()?;
        if Sha256::digest(&file)[..] != self.hash {
            return Err(Error::failure(format!(
                "{} was changed while the document was being made",
                self.path.display()
            )));
        }
        if self.is_whole_file {
            return Ok(Arc::new(RasterFiles {
                plain: file,
                cmyk_jpeg: None,
            }));
        }
        // Its warnings have been given.
        let mut picture = Report::default().keep(picture::read(file, &self.path)?);
        rasters(&mut picture.items)[self.index].files()
    }
}

fn rasters(items: &mut [Item]) -> Vec<&mut Arc<Raster>> {
    let mut found = Vec::new();
    for item in items {
        match item {
            Item::Raster(raster, _) => found.push(raster),
            Item::Group(group) => found.extend(rasters(&mut group.items)),
            Item::Placed(drawing, _) => found.extend(rasters(&mut Arc::make_mut(drawing).items)),
            Item::Shape(_) | Item::Text(_) | Item::Tagged(..) => {}
        }
    }
    found
}
