//! Class lists, and the command that shows how one is read.

use std::path::Path;

use crate::base::error::Result;
use crate::base::limits;
use crate::base::region::region_of;
use crate::base::setting::Setting;
use crate::document::composer::Composer;
use crate::document::roster::ClassList;
use crate::engine::resolver::{Resolved, Resolver};
use crate::input::list::left_out;
use crate::input::list::options::ListOptions;
use crate::input::roster::Roster;
use crate::input::roster::columns;

/// The user's options, with the region that helps to guess an encoding.
pub fn local_options(options: &ListOptions, resolver: &Resolver) -> ListOptions {
    ListOptions {
        region: resolver.locale().and_then(|locale| region_of(&locale)),
        ..options.clone()
    }
}

pub fn show(file: &Path, options: &ListOptions, resolver: &mut Resolver) -> Result<Resolved> {
    let target = resolver.target("roster", &ClassList::FORMATS)?;
    let composer = resolver.composer()?;
    let roster = read(Setting::File, file, options, resolver)?;
    let list = with_own_columns(Setting::File, roster, &composer, resolver)?;
    Ok(Resolved::new(composer).with(target, list))
}

/// For a document that is made for the people, and does not show who was left out.
pub fn read_and_tell(
    path: &Path,
    options: &ListOptions,
    resolver: &mut Resolver,
) -> Result<Roster> {
    let roster = read(Setting::Roster, path, options, resolver)?;
    let mut messages = left_out::messages(&roster.list.left_out, &roster.path);
    messages.push(roster.summary());
    resolver.report.extend(
        messages
            .into_iter()
            .map(|message| message.about(Setting::Roster)),
    );
    Ok(roster)
}

/// `setting` is the one that names the file.
fn read(
    setting: Setting,
    path: &Path,
    options: &ListOptions,
    resolver: &mut Resolver,
) -> Result<Roster> {
    let (path, bytes) = resolver.read_setting(setting, path, limits::LIST_BYTES)?;
    let roster = Roster::read(&bytes, &path, &local_options(options, resolver));
    Ok(resolver
        .report
        .keep(roster.map_err(|error| error.about(setting))?.about(setting)))
}

pub fn with_own_columns(
    setting: Setting,
    roster: Roster,
    composer: &Composer,
    resolver: &mut Resolver,
) -> Result<ClassList> {
    let levels = columns::levels(&roster).map_err(|error| error.about(setting))?;
    let by_tag = |tag: &str| composer.templates.words().added_language(tag);
    let languages = columns::languages(&roster, by_tag).map_err(|error| error.about(setting))?;
    let large_print = columns::large_print(&roster).map_err(|error| error.about(setting))?;
    Ok(ClassList {
        levels: resolver.report.keep(levels.about(setting)),
        languages: resolver.report.keep(languages.about(setting)),
        large_print: resolver.report.keep(large_print.about(setting)),
        roster,
    })
}

/// Fails at the row of a name that no font can draw.
pub fn check_drawable(roster: &Roster, composer: &Composer) -> Result<()> {
    for person in &roster.people {
        composer.check_drawable(&person.name).map_err(|error| {
            error
                .at_line(&roster.path, person.line)
                .about(Setting::Roster)
        })?;
    }
    Ok(())
}
