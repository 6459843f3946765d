//! Font files that hold several faces.

use skrifa::FontRef;
use skrifa::raw::FileRef;

/// Where a collection's header has its number of faces. Their offsets follow, each as long.
const COUNT: usize = 8;
const FIELD: usize = 4;
/// No real collection has more. A damaged one may claim millions.
const MOST_FACES: u32 = 256;

/// Each face that can be read, with its index. An ordinary font file has one.
pub fn faces(file: &[u8]) -> Vec<(u32, FontRef<'_>)> {
    let face = |index| Some((index, FontRef::from_index(file, index).ok()?));
    (0..MOST_FACES).filter_map(face).collect()
}

/// Takes all other faces off the collection's list. parley can only be given whole files, and of
/// faces that differ in nothing but their language it would always use the first.
///
/// The indices are some of those that [`faces`] gave, in their order.
pub fn keep_faces(file: &mut [u8], indices: &[u32]) {
    if !matches!(FileRef::new(file), Ok(FileRef::Collection(_))) {
        return;
    }
    let offset_of = |index: usize| COUNT + FIELD * (index + 1);
    for (place, &index) in indices.iter().enumerate() {
        let from = offset_of(index as usize);
        file.copy_within(from..from + FIELD, offset_of(place));
    }
    file[COUNT..COUNT + FIELD].copy_from_slice(&(indices.len() as u32).to_be_bytes());
}
