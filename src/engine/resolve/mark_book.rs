//! The mark book of a class's sheets, which never takes the place of one that has been filled in.

use std::sync::Arc;

use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::document::worksheet::{Class, MarkBook};
use crate::engine::resolver::{Resolved, Resolver};
use crate::engine::target::Target;
use crate::input::mark_book::BookTable;

/// Adds the book, unless that of the same sheets is there already and holds marks.
pub fn add(
    resolved: Resolved,
    target: Target,
    class: &Arc<Class>,
    resolver: &mut Resolver,
) -> Result<Resolved> {
    let path = &target.path;
    let earlier = resolver.peek(path, limits::LIST_BYTES);
    let earlier = earlier.and_then(|bytes| BookTable::peek(&bytes, path));
    let Some(marked) = earlier.as_ref().and_then(BookTable::ids_if_marked) else {
        return Ok(resolved.with(target.remarked("the mark book"), MarkBook(class.clone())));
    };
    let mut ids = Vec::from_iter(class.sheets.iter().map(|sheet| sheet.id.to_string()));
    ids.sort_unstable();
    if ids != marked {
        return Err(
            Error::input("this mark book holds the marks of other sheets")
                .with_hint("move it away, or write the new sheets somewhere else")
                .in_file(path),
        );
    }
    let message = format!("{} holds marks, so it was kept as it is", path.display());
    resolver
        .report
        .push(Diagnostic::warning(message).in_file(path));
    Ok(resolved)
}
