//! Bookmarks.

use lopdf::{dictionary, text_string};

use super::file::{ObjectNumber, PdfFile};
use super::links::destination;
use super::objects::PdfResult;

/// Each bookmark comes with its page. There is no outline without any.
pub fn write(
    bookmarks: &[(String, ObjectNumber)],
    file: &mut PdfFile,
) -> PdfResult<Option<ObjectNumber>> {
    let numbers = Vec::from_iter(bookmarks.iter().map(|_| file.reserve()));
    let (Some(&first), Some(&last)) = (numbers.first(), numbers.last()) else {
        return Ok(None);
    };
    let outline = file.add(dictionary! {
        "Type" => "Outlines",
        "Count" => numbers.len() as i64,
        "First" => first,
        "Last" => last,
    })?;
    for (index, (name, page)) in bookmarks.iter().enumerate() {
        let mut entries = dictionary! {
            "Parent" => outline,
            "Title" => text_string(name),
            "Dest" => destination(*page),
        };
        if index > 0 {
            entries.set("Prev", numbers[index - 1]);
        }
        if let Some(&next) = numbers.get(index + 1) {
            entries.set("Next", next);
        }
        file.set(numbers[index], entries)?;
    }
    Ok(Some(outline))
}
