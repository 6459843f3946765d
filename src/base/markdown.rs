//! Text that is to stand in Markdown and stay text.

/// Escapes only what could be read as markup, so that the source stays readable.
pub fn escaped(text: &str) -> String {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let could_open_list =
        digits > 0 && matches!(text.as_bytes().get(digits + 1), None | Some(b' '));
    let is_number = text.parse::<f64>().is_ok();
    let mut escaped = String::with_capacity(text.len());
    for (index, character) in text.char_indices() {
        let is_markup = match character {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '|' | '~' | '#' | '$' => true,
            '-' | '+' | '=' => index == 0 && !is_number,
            '.' | ')' => index == digits && could_open_list,
            _ => false,
        };
        if is_markup {
            escaped.push('\\');
        }
        escaped.push(if character == '\n' { ' ' } else { character });
    }
    escaped
}
