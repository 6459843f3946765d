//! CSS variables: inheriting them, and putting their values in the place of `var()`.

use std::collections::HashMap;
use std::rc::Rc;

use super::css;
use super::findings::Findings;
use super::sheet::{Declaration, is_variable};

/// Variables that refer to each other further than this are taken to go round in a circle.
const DEEPEST: usize = 16;
/// What looking a variable up or inheriting it counts as, beside its bytes.
const LOOKUP_STEPS: usize = 64;

#[derive(Clone, Default)]
pub struct CssVariables(Rc<HashMap<String, Rc<str>>>);

impl CssVariables {
    /// The variables inside an element with these declarations.
    pub fn inside(&self, declared: &[Declaration], findings: &Findings) -> Self {
        let own = || declared.iter().filter(|one| is_variable(&one.name));
        if own().next().is_none() {
            return self.clone();
        }
        findings.spend(self.0.len() * LOOKUP_STEPS);
        let mut written = (*self.0).clone();
        written.extend(own().map(|one| (one.name.clone(), one.value.as_str().into())));
        // Children inherit what a variable comes to here, whatever they declare themselves.
        let mut settled = written.clone();
        let written = Self(Rc::new(written));
        for Declaration { name, value, .. } in own() {
            match written.substituted(value, findings) {
                Some(value) => settled.insert(name.clone(), value.into()),
                None => settled.remove(name),
            };
        }
        Self(Rc::new(settled))
    }

    /// `None` if the value needs a variable that is not set.
    pub fn substituted(&self, value: &str, findings: &Findings) -> Option<String> {
        self.expanded(value, 0, findings)
    }

    fn expanded(&self, value: &str, depth: usize, findings: &Findings) -> Option<String> {
        if depth > DEEPEST || !findings.spend(LOOKUP_STEPS + value.len()) {
            return None;
        }
        let expand = |text: &str| self.expanded(text.trim(), depth + 1, findings);
        let (mut done, mut rest) = (String::new(), value);
        while let Some(start) = rest.find("var(") {
            let (arguments, after) = css::bracketed(&rest[start + "var".len()..])?;
            let (name, fallback) = arguments.split_once(',').unzip();
            let set = self.0.get(name.unwrap_or(arguments).trim());
            done += &rest[..start];
            done += &set
                .and_then(|value| expand(value))
                .or_else(|| expand(fallback?))?;
            rest = after;
        }
        Some(done + rest)
    }
}
