//! The people of a class list.

use std::path::Path;

use crate::base::error::Result;
use crate::base::limits;
use crate::base::setting::Setting;
use crate::engine::resolver::Resolver;
use crate::input::roster::{self, Person};

/// Makes something of each person. A fault in that is placed at the person's row.
pub fn read<T>(
    path: &Path,
    name_column: Option<&str>,
    resolver: &mut Resolver,
    mut each: impl FnMut(&Person) -> Result<T>,
) -> Result<Vec<T>> {
    let (path, bytes) = resolver.read_setting(Setting::Roster, path, limits::LIST_BYTES)?;
    let people =
        roster::read(&bytes, &path, name_column).map_err(|error| error.about(Setting::Roster))?;
    let mut made = Vec::new();
    for person in resolver.report.keep(people.about(Setting::Roster)) {
        made.push(
            each(&person)
                .map_err(|error| error.at_line(&path, person.line).about(Setting::Roster))?,
        );
    }
    Ok(made)
}
