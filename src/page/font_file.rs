//! Font files: the bundled ones, the user's and the host's.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use parley::fontique::Blob;
use skrifa::FontRef;

use super::bundled::BundledFont;
use super::collection::{faces, keep_faces};
use crate::base::coverage::{embedding_ban, family_name, has_outlines};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::han::HanStyle;
use crate::base::phrase::phrase;
use crate::base::setting::Setting;

/// A font file, under the family name by which text asks for it.
#[derive(Clone)]
pub struct FontFile {
    pub family: String,
    pub data: Blob<u8>,
    /// To name in a warning. A bundled font has none.
    path: Option<PathBuf>,
}

impl FontFile {
    pub fn bundled(font: &'static BundledFont) -> Self {
        Self {
            family: font.family.into(),
            data: Blob::new(Arc::new(font)),
            path: None,
        }
    }

    /// Of a collection with a face for each East Asian language, only those for `han` are used.
    pub fn of_user(bytes: Vec<u8>, path: &Path, han: Option<HanStyle>) -> Result<Self> {
        let indices = faces_for(&bytes, han);
        // It may have the family name of a bundled font, and must not be merged with that.
        Self::read(bytes, path, &indices, |name| format!("user's {name}"))
    }

    /// The same, but the file is a family of its own, since it is chosen for one word at a time.
    pub fn as_fallback(bytes: Vec<u8>, path: &Path, han: Option<HanStyle>) -> Result<Self> {
        let indices = faces_for(&bytes, han);
        Self::read(bytes, path, &indices, |_| format!("fallback {path:?}"))
    }

    /// The face is a family of its own, so that the text gets just the one that the host chose.
    pub fn of_host(bytes: Vec<u8>, path: &Path, index: u32) -> Result<Self> {
        Self::read(bytes, path, &[index], |_| format!("{path:?} {index}"))
    }

    fn read(
        mut bytes: Vec<u8>,
        path: &Path,
        indices: &[u32],
        family: impl FnOnce(String) -> String,
    ) -> Result<Self> {
        let first = indices
            .first()
            .and_then(|&index| FontRef::from_index(&bytes, index).ok());
        let first = first.filter(has_outlines).ok_or_else(|| {
            Error::input("this is not a font with outlines")
                .with_hint("use a TrueType or OpenType file (.ttf, .otf or .ttc)")
                .in_file(path)
        })?;
        let family = family(family_name(&first));
        keep_faces(&mut bytes, indices);
        Ok(Self {
            family,
            data: Blob::new(Arc::new(bytes)),
            path: Some(path.to_owned()),
        })
    }

    /// Only a warning, since the user may have the maker's leave.
    pub fn licence_warning(&self) -> Option<Diagnostic> {
        let path = self.path.as_ref()?;
        let faces = faces(self.data.data());
        let ban = faces.iter().find_map(|(_, font)| embedding_ban(font))?;
        let message = phrase![
            format!(
                "the font {} forbids {ban}, which a PDF or an SVG does; check its licence before \
                 you pass one on, or choose another with ",
                path.display()
            ),
            Setting::Font.set_to("FILE")
        ];
        Some(
            Diagnostic::warning(message)
                .about(Setting::Font)
                .in_file(path),
        )
    }
}

fn faces_for(bytes: &[u8], han: Option<HanStyle>) -> Vec<u32> {
    let distance = |font: &FontRef| han.map(|han| han.distance(&HanStyle::of_font(font)));
    let faces = faces(bytes);
    let nearest = faces.iter().map(|(_, font)| distance(font)).min();
    let suitable = faces
        .iter()
        .filter(|(_, font)| Some(distance(font)) == nearest);
    suitable.map(|&(index, _)| index).collect()
}
