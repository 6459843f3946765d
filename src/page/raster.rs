//! A picture of pixels, which is decoded only while it is painted.

use std::sync::{Arc, OnceLock};

use image::DynamicImage;

use crate::base::error::{Error, Result};

pub struct Raster {
    pub width: u32,
    pub height: u32,
    pub is_jpeg: bool,
    /// Of its files together, in bytes.
    pub file_size: usize,
    store: RasterStore,
    /// A smaller file of the same kind, if a preview has needed one.
    pub for_screen: OnceLock<Option<Vec<u8>>>,
}

pub struct RasterFiles {
    /// A PNG or JPEG file in sRGB, which asks for no turning.
    pub plain: Vec<u8>,
    /// The file as it came, if that holds printing inks.
    pub cmyk_jpeg: Option<Vec<u8>>,
}

type FileReader = dyn Fn() -> Result<Arc<RasterFiles>> + Send + Sync;

enum RasterStore {
    Held(Arc<RasterFiles>),
    ReadAgain(Box<FileReader>),
}

impl Raster {
    pub fn new(width: u32, height: u32, is_jpeg: bool, files: RasterFiles) -> Self {
        Self {
            width,
            height,
            is_jpeg,
            file_size: files.plain.len() + files.cmyk_jpeg.as_ref().map_or(0, Vec::len),
            store: RasterStore::Held(Arc::new(files)),
            for_screen: OnceLock::new(),
        }
    }

    /// The same picture, which holds no files and gets them from `read` each time.
    pub fn read_again_by(
        &self,
        read: impl Fn() -> Result<Arc<RasterFiles>> + Send + Sync + 'static,
    ) -> Self {
        Self {
            store: RasterStore::ReadAgain(Box::new(read)),
            for_screen: OnceLock::new(),
            ..*self
        }
    }

    pub fn files(&self) -> Result<Arc<RasterFiles>> {
        match &self.store {
            RasterStore::Held(files) => Ok(files.clone()),
            RasterStore::ReadAgain(read) => read(),
        }
    }

    pub fn pixels(&self) -> Result<DynamicImage> {
        image::load_from_memory(&self.files()?.plain)
            .map_err(|error| Error::failure(error.to_string()))
    }
}
