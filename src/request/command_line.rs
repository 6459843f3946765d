//! A spec written back as a command line, to be pasted into a shell.

use super::entries;
use crate::base::setting::Setting;
use crate::spec::Spec;
use crate::spec::field::FieldKind;

/// `chosen` are the settings that a run chose for itself, without which it could not be repeated.
pub fn write(spec: &Spec, chosen: &[(Setting, String)]) -> String {
    let mut words = vec!["flipdeck".to_owned(), spec.command.to_string()];
    for field in entries::fields(spec.command) {
        let Some(values) = spec.given.values(field.setting) else {
            continue;
        };
        if field.kind == FieldKind::Switch {
            words.push(format!("--{}", field.setting));
        }
        let texts = values.iter().map(|value| value.to_string_lossy());
        words.extend(texts.map(|text| flag(field.setting, &text)));
    }
    words.extend(chosen.iter().map(|(setting, value)| flag(*setting, value)));
    words.join(" ")
}

/// A value that begins with a dash must not be taken for a flag.
fn flag(setting: Setting, value: &str) -> String {
    match (setting, value.starts_with('-')) {
        (Setting::File, false) => quoted(value),
        (Setting::File, true) => quoted(&format!("./{value}")),
        (Setting::Output, false) => format!("-o {}", quoted(value)),
        (_, false) => format!("--{setting} {}", quoted(value)),
        (_, true) => format!("--{setting}={}", quoted(value)),
    }
}

/// Double quotes where they do, since they mean the same on Windows; else a Unix shell's single ones.
fn quoted(text: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || "-_./:".contains(character);
    if !text.is_empty() && text.chars().all(is_plain) {
        text.to_owned()
    } else if !text.contains(['"', '$', '`', '\\', '!']) {
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
