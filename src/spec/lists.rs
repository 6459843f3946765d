//! The settings that say how a list is read.

use std::path::PathBuf;

use super::field::{FieldGroup, FieldReader};
use super::values;
use crate::base::setting::Setting;
use crate::input::list::options::ListOptions;

/// The file that a command is about.
pub fn read_file(reader: &mut FieldReader) -> PathBuf {
    let file = reader.path(Setting::File).unwrap_or_default();
    reader.require(Setting::File);
    file
}

/// For a list of anything.
pub fn read(reader: &mut FieldReader) -> ListOptions {
    reader.group = FieldGroup::Lists;
    let options = ListOptions {
        encoding: reader.value(Setting::Encoding, values::encoding),
        sheet: reader.value(Setting::Sheet, values::text),
        has_header: match (
            reader.switch(Setting::Header),
            reader.switch(Setting::NoHeader),
        ) {
            (true, _) => Some(true),
            (_, true) => Some(false),
            _ => None,
        },
        ignored_columns: reader.repeated(Setting::IgnoreColumn),
        reads_hidden_rows: reader.switch(Setting::HiddenRows),
        ..ListOptions::default()
    };
    reader.exclude(Setting::Header, &[Setting::NoHeader]);
    options
}

/// For a list of people or items.
pub fn read_with_names(reader: &mut FieldReader) -> ListOptions {
    reader.group = FieldGroup::Lists;
    let name_column = reader.value(Setting::NameColumn, values::text);
    let options = read(reader);
    let kept_lines = reader
        .value(Setting::KeepLines, values::lines)
        .unwrap_or_default();
    let omitted_lines = reader
        .value(Setting::OmitLines, values::lines)
        .unwrap_or_default();
    ListOptions {
        name_column,
        omitted_lines,
        kept_lines,
        ..options
    }
}

pub fn names() -> Vec<Setting> {
    let fields = FieldReader::describe(read_with_names);
    fields.iter().map(|field| field.setting).collect()
}
