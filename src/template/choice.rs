//! Including one of several templates by the value of a variable.
//!
//! Tera can only include a fixed name. So a name such as `questions/{kind}.md` stands for a
//! template that is written here, and that includes whichever matching file `kind` names.

/// The source for a name that has a `{variable}` in it, given the names of all files.
pub fn source<'a>(name: &str, files: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let (before, rest) = name.split_once('{')?;
    let (variable, after) = rest.split_once('}')?;
    if !is_word(variable) {
        return None;
    }
    let mut source = String::new();
    for file in files {
        let value = file
            .strip_prefix(before)
            .and_then(|rest| rest.strip_suffix(after));
        if let Some(value) = value.filter(|value| is_word(value)) {
            let branch = if source.is_empty() { "if" } else { "elif" };
            source +=
                &format!("{{% {branch} {variable} == \"{value}\" %}}{{% include \"{file}\" %}}");
        }
    }
    if source.is_empty() {
        return None;
    }
    let message = format!("\"there is no file {before}\" ~ {variable} ~ \"{after}\"");
    Some(source + &format!("{{% else %}}{{{{ throw(message={message}) }}}}{{% endif %}}"))
}

/// Whether it is safe to write into a template.
fn is_word(text: &str) -> bool {
    !text.is_empty()
        && text
            .chars()
            .all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
}
