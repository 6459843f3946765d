//! The search of this computer's fonts.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Mutex;

use skrifa::{FontRef, MetadataProvider, Tag};

use crate::base::cache::locked;
use crate::base::coverage::{draws, embedding_ban};
use crate::base::han::HanStyle;
use crate::base::limits;

#[derive(Debug)]
pub struct SystemFonts {
    database: fontdb::Database,
    /// Sans-serif faces first, and always in the same order.
    faces: Vec<SystemFace>,
    /// Whether a face has a character, for each pair that was looked up.
    coverage: Mutex<HashMap<(fontdb::ID, char), bool>>,
}

#[derive(Debug)]
struct SystemFace {
    id: fontdb::ID,
    path: PathBuf,
    /// In a file that holds several faces.
    index: u32,
    is_slanted: bool,
    forbids_embedding: bool,
    /// Only a variable font has more than one.
    weights: RangeInclusive<u16>,
    han_styles: Vec<HanStyle>,
}

impl SystemFace {
    /// `None` for a face that could not be used.
    fn read(face: &fontdb::FaceInfo, data: &[u8]) -> Option<Self> {
        let (fontdb::Source::File(path) | fontdb::Source::SharedFile(path, _)) = &face.source
        else {
            return None;
        };
        // The LastResort font of macOS has a placeholder for every character.
        if face.post_script_name.contains("LastResort") || data.len() > limits::ASSET_BYTES.most {
            return None;
        }
        let font = FontRef::from_index(data, face.index).ok()?;
        Some(Self {
            id: face.id,
            path: path.clone(),
            index: face.index,
            is_slanted: face.style != fontdb::Style::Normal,
            forbids_embedding: embedding_ban(&font).is_some(),
            weights: match font.axes().get_by_tag(Tag::new(b"wght")) {
                Some(axis) => axis.min_value() as u16..=axis.max_value() as u16,
                None => face.weight.0..=face.weight.0,
            },
            han_styles: HanStyle::of_font(&font),
        })
    }

    fn distance_from(&self, weight: u16) -> u16 {
        let too_heavy = self.weights.start().saturating_sub(weight);
        too_heavy.max(weight.saturating_sub(*self.weights.end()))
    }
}

impl SystemFonts {
    pub fn load() -> Self {
        let mut database = fontdb::Database::new();
        database.load_system_fonts();
        let mut all: Vec<&fontdb::FaceInfo> = database.faces().collect();
        all.sort_by_key(|face| {
            let name = &face.post_script_name;
            (
                face.stretch != fontdb::Stretch::Normal,
                !name.contains("Sans"),
                !name.contains("CJK"),
                face.monospaced,
                name,
            )
        });
        let read = |face: &fontdb::FaceInfo| {
            database.with_face_data(face.id, |data, _| SystemFace::read(face, data))?
        };
        Self {
            faces: all.into_iter().filter_map(read).collect(),
            database,
            coverage: Mutex::default(),
        }
    }

    /// The file and index of the face that suits best, of those that have the whole word.
    pub fn find(&self, word: &str, weight: u16, han: Option<HanStyle>) -> Option<(PathBuf, u32)> {
        // The fonts for all of East Asia have the Japanese forms as their usual ones too.
        let han = han.unwrap_or(HanStyle::Japanese);
        let mut faces: Vec<&SystemFace> = self.faces.iter().collect();
        faces.sort_by_key(|face| {
            (
                face.forbids_embedding,
                face.is_slanted,
                han.distance(&face.han_styles),
                face.distance_from(weight),
            )
        });
        let has_word = |face: &&SystemFace| word.chars().all(|letter| self.has(face, letter));
        let face = faces.into_iter().find(has_word)?;
        Some((face.path.clone(), face.index))
    }

    fn has(&self, face: &SystemFace, character: char) -> bool {
        let look_up = || {
            let check = |data: &[u8], index| draws(data, index, &character.to_string());
            self.database.with_face_data(face.id, check) == Some(true)
        };
        *locked(&self.coverage)
            .entry((face.id, character))
            .or_insert_with(look_up)
    }
}
