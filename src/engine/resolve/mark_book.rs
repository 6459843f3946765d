//! The mark book of a class's sheets, which never takes the place of one that has been filled in.

use std::sync::Arc;

use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::document::worksheet::{Class, MarkBook};
use crate::engine::resolver::{Resolved, Resolver};
use crate::engine::target::Target;
use crate::input::mark_book::EarlierFile;

/// A filled book of the same sheets stays. Any other that may hold marks stops the job.
pub fn add_unless_filled(
    resolved: Resolved,
    target: Target,
    class: &Arc<Class>,
    resolver: &mut Resolver,
) -> Result<Resolved> {
    let (book, path) = (MarkBook(class.clone()), &target.path);
    let earlier = match resolver.peek(path, limits::LIST_BYTES) {
        None => EarlierFile::Untouched,
        Some(bytes) if bytes.len() > limits::LIST_BYTES.most => EarlierFile::Doubtful,
        Some(bytes) => EarlierFile::of(&bytes, path),
    };
    let refusal = match earlier {
        EarlierFile::Untouched => return Ok(resolved.with(target.remarked("the mark book"), book)),
        EarlierFile::Filled(entries) if entries == book.entries() => {
            let message = format!("{} holds marks, so it was kept as it is", path.display());
            (resolver.report).push(Diagnostic::warning(message).in_file(path));
            return Ok(resolved);
        }
        EarlierFile::Filled(_) => "this mark book holds the marks of other sheets",
        EarlierFile::Doubtful => "this file may hold marks, so no new mark book takes its place",
    };
    let hint = "move it away, or write the new sheets somewhere else";
    Err(Error::input(refusal).with_hint(hint).in_file(path))
}
