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

#[cfg(test)]
mod tests {
    use std::io::Cursor;
    use std::sync::Mutex;

    use base64::prelude::{BASE64_STANDARD, Engine};

    use crate::input::photos::*;

    fn png(shade: u8) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        image::RgbImage::from_pixel(4, 4, image::Rgb([shade; 3]))
            .write_to(&mut file, image::ImageFormat::Png)
            .unwrap();
        file.into_inner()
    }

    /// This has to be painted anew when it is read again.
    fn svg_of_photo(shade: u8) -> Vec<u8> {
        let data = BASE64_STANDARD.encode(png(shade));
        let image = format!(r#"<image width="4" height="4" href="data:image/png;base64,{data}"/>"#);
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4">{image}</svg>"#)
            .into_bytes()
    }

    #[test]
    fn a_photo_that_was_let_go_comes_back_the_same_or_not_at_all() {
        for (file, shade) in [(png(10), 10), (svg_of_photo(20), 20)] {
            let path = Path::new("photo");
            let mut picture = Report::default().keep(picture::read(file.clone(), path).unwrap());
            let on_disk = Arc::new(Mutex::new(file.clone()));
            let shared = on_disk.clone();
            let reader: PhotoReader = Arc::new(move || Ok(shared.lock().unwrap().clone()));
            PhotoRoom { taken: ROOM }.admit(&mut picture, &file, path, &reader);

            let photos = rasters(&mut picture.items);
            assert_eq!(photos[0].pixels().unwrap().to_rgb8()[(0, 0)][0], shade);

            *on_disk.lock().unwrap() = png(99);
            let refusal = photos[0].pixels().unwrap_err();
            assert!(refusal.to_string().contains("photo was changed"));
        }
    }
}
