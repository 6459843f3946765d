//! A set can have a thousand photographs. Once many are held, each further one is let go, and is
//! read from its file again when it is written.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::report::Report;
use crate::host::{Host, read_within};
use crate::input::picture;
use crate::page::drawing::{Drawing, Item};
use crate::page::raster::{Raster, RasterFiles};

/// More than the studio takes in, whose previews should not wait for this.
const MOST_HELD: usize = 160 << 20;

#[derive(Default)]
pub struct PhotoRoom {
    /// In bytes.
    taken: usize,
}

impl PhotoRoom {
    /// `picture` was made of `file`, which was read from `path`.
    pub fn admit(&mut self, picture: &mut Drawing, file: &[u8], path: &Path, host: &Arc<dyn Host>) {
        for (index, raster) in rasters(&mut picture.items).into_iter().enumerate() {
            if self.taken + raster.file_size <= MOST_HELD {
                self.taken += raster.file_size;
                continue;
            }
            let photo = ReleasedPhoto {
                host: host.clone(),
                path: path.to_owned(),
                index,
                measures: measures(raster),
                is_whole_file: raster.files().is_ok_and(|files| files.plain == file),
            };
            *raster = Arc::new(raster.read_again_by(move || photo.read()));
        }
    }
}

struct ReleasedPhoto {
    host: Arc<dyn Host>,
    path: PathBuf,
    /// Among the rasters of its picture.
    index: usize,
    measures: Measures,
    /// Then it need not be decoded again.
    is_whole_file: bool,
}

impl ReleasedPhoto {
    fn read(&self) -> Result<Arc<RasterFiles>> {
        let file = read_within(&*self.host, &self.path, limits::ASSET_BYTES)?;
        let (.., file_size) = self.measures;
        if self.is_whole_file && file.len() == file_size {
            return Ok(Arc::new(RasterFiles {
                plain: file,
                cmyk_jpeg: None,
            }));
        }
        // Its warnings have been given.
        let mut picture = Report::default().keep(picture::read(file, &self.path)?);
        match rasters(&mut picture.items).get(self.index) {
            Some(raster) if measures(raster) == self.measures => raster.files(),
            _ => Err(Error::failure(format!(
                "{} was changed while the document was being made",
                self.path.display()
            ))),
        }
    }
}

/// The width, the height and the size of its files.
type Measures = (u32, u32, usize);

fn measures(raster: &Raster) -> Measures {
    (raster.width, raster.height, raster.file_size)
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
