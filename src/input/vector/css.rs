//! Dividing CSS into its statements, words and function calls.
//!
//! simplecss, which usvg uses, drops the rest of a rule at the first variable or nested bracket.

/// A declaration or an `@import` is all head. A rule has a block too.
pub struct CssStatement<'a> {
    pub head: &'a str,
    pub block: Option<&'a str>,
}

/// The bytes that stand outside all quotes and brackets, and the outermost brackets themselves.
fn outermost(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let (mut depth, mut quote, mut is_escaped) = (0_usize, None, false);
    text.bytes().enumerate().filter(move |&(_, byte)| {
        let was_outside = depth == 0;
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            _ if quote == Some(byte) => quote = None,
            _ if quote.is_some() => {}
            b'"' | b'\'' => quote = Some(byte),
            b'(' | b'[' | b'{' => {
                depth += 1;
                return was_outside;
            }
            b')' | b']' | b'}' => {
                depth = depth.saturating_sub(1);
                return depth == 0;
            }
            _ => return was_outside,
        }
        false
    })
}

pub fn without_comments(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, comment)) = rest.split_once("/*") {
        kept += before;
        rest = comment.split_once("*/").map_or("", |(_, after)| after);
    }
    // Old files hide their style sheet from older browsers in an HTML comment.
    (kept + rest).replace("<!--", "").replace("-->", "")
}

pub fn statements(text: &str) -> Vec<CssStatement<'_>> {
    let mut statements = Vec::new();
    let (mut start, mut opening) = (0, None);
    // The end of the text closes whatever is open.
    for (at, byte) in outermost(text).chain([(text.len(), b'}')]) {
        match byte {
            b'{' => opening = Some(at),
            b';' | b'}' => {
                let head = text[start..opening.unwrap_or(at)].trim();
                let block = opening.take().map(|opening| &text[opening + 1..at]);
                if !head.is_empty() {
                    statements.push(CssStatement { head, block });
                }
                start = at + 1;
            }
            _ => {}
        }
    }
    statements
}

/// The parts between commas.
pub fn listed_parts(text: &str) -> Vec<&str> {
    let commas = outermost(text).filter(|&(_, byte)| byte == b',');
    let mut start = 0;
    let part = |end: usize| text[std::mem::replace(&mut start, end + 1)..end].trim();
    let ends = commas.map(|(at, _)| at).chain([text.len()]);
    ends.map(part).collect()
}

/// The parts between spaces. A function call is one word, and needs no space after it.
pub fn words(text: &str) -> Vec<&str> {
    let breaks = outermost(text).filter(|&(_, byte)| byte == b')' || byte.is_ascii_whitespace());
    let mut start = 0;
    let word = |end: usize| text[std::mem::replace(&mut start, end)..end].trim();
    let ends = breaks.map(|(at, _)| at + 1).chain([text.len()]);
    ends.map(word).filter(|word| !word.is_empty()).collect()
}

/// The name, in lower case, and the arguments of a word such as `rotate(45deg)`.
pub fn call(word: &str) -> Option<(String, &str)> {
    let (name, arguments) = word.strip_suffix(')')?.split_once('(')?;
    Some((name.to_ascii_lowercase(), arguments.trim()))
}

/// What stands in the brackets that a text begins with, and what follows them.
pub fn bracketed(text: &str) -> Option<(&str, &str)> {
    let (end, _) = outermost(text).nth(1)?;
    Some((text.get(1..end)?, &text[end + 1..]))
}

pub fn unquoted(text: &str) -> &str {
    text.trim_matches(['"', '\''])
}
