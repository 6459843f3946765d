//! The user's pictures, read once. Decoding a phone's photos again for each keystroke takes seconds.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::submission::Submission;
use crate::base::cache::locked;
use crate::base::error::Result;
use crate::base::report::Reported;
use crate::input::picture;
use crate::page::drawing::Drawing;

#[derive(Default)]
pub struct PictureShelf(Mutex<HashMap<PathBuf, ShelvedPicture>>);

struct ShelvedPicture {
    file: Vec<u8>,
    drawing: Reported<Drawing>,
}

impl PictureShelf {
    pub fn read(&self, file: Vec<u8>, path: &Path) -> Result<Reported<Drawing>> {
        if let Some(shelved) = locked(&self.0).get(path)
            && shelved.file == file
        {
            return Ok(shelved.drawing.clone());
        }
        let drawing = picture::read(file.clone(), path)?;
        let shelved = ShelvedPicture {
            file,
            drawing: drawing.clone(),
        };
        locked(&self.0).insert(path.to_owned(), shelved);
        Ok(drawing)
    }

    /// So the shelf never holds more than one job's pictures.
    pub fn keep_only(&self, submission: &Submission) {
        locked(&self.0).retain(|path, _| !submission.files_for(path).is_empty());
    }
}
