//! `book`.

use super::edition;
use crate::base::error::{Error, Result};
use crate::base::length::describe;
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::base::stock::NamedSize;
use crate::document::book::Book;
use crate::engine::resolver::{Resolved, Resolver};
use crate::layout::impose::booklet;
use crate::spec::book::BookSettings;

const USUAL_PAGE: &str = "a5";

pub fn book(settings: &BookSettings, resolver: &mut Resolver) -> Result<Resolved> {
    let target = resolver.target("book", &Book::FORMATS)?;
    let is_folded = settings.is_booklet && target.format.is_paged();
    if resolver.spec.common.paper.is_none() && !is_folded {
        resolver.paper = NamedSize::paper(USUAL_PAGE)?;
    }
    let mut composer = resolver.composer()?;
    if is_folded {
        let page = booklet::folded(composer.paper.size);
        composer.paper = NamedSize::new(&describe(page), page);
        if composer.paper.is_column() {
            let hint = phrase!["use ", Setting::Paper.set_to("a4")];
            return Err(Error::input("this paper is too small to fold")
                .with_hint(hint)
                .about(Setting::Paper));
        }
    } else if !target.format.is_paged() {
        composer.paper = NamedSize::paper(USUAL_PAGE)?;
    }
    // A job may share one seed with worksheets, whose mark of an edition means nothing here.
    let seed = edition::bare(&resolver.seed()).to_owned();
    if target.format.is_paged() {
        (composer.check_drawable(&seed)).map_err(|error| error.about(Setting::Seed))?;
    }
    let settings = settings.clone();
    Ok(Resolved::new(composer).with(target, Book { settings, seed }))
}
