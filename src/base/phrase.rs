//! Text that mentions settings without saying how they are written.
//!
//! The same hint reads `--size a5` in a terminal and names a field in a form, so only a front end
//! can finish it.

use super::named::Named;
use super::setting::Setting;

/// Writes a setting's key, with a value if one is suggested, as a front end shows it.
pub type Spelling<'a> = &'a dyn Fn(&str, Option<&str>) -> String;

#[derive(Debug, Clone, Default)]
pub struct Phrase {
    fragments: Vec<Fragment>,
    /// The fragments in the latest spelling.
    text: String,
}

#[derive(Debug, Clone)]
enum Fragment {
    Words(String),
    Mention(Setting, Option<String>),
}

/// Joins words, settings and other phrases: `phrase!["leave ", Setting::View, " out"]`.
macro_rules! phrase {
    ($($part:expr),+ $(,)?) => {
        $crate::base::phrase::Phrase::default()$(.then($part))+
    };
}
pub(crate) use phrase;

/// The spelling of a phrase that no front end has spelt: the key, as JSON has it.
pub fn as_key(key: &str, value: Option<&str>) -> String {
    match value {
        Some(value) => format!("\"{key}\": \"{value}\""),
        None => format!("\"{key}\""),
    }
}

impl Phrase {
    fn of(fragment: Fragment) -> Self {
        let mut phrase = Self {
            fragments: vec![fragment],
            text: String::new(),
        };
        phrase.respell(&as_key);
        phrase
    }

    pub fn then(mut self, next: impl Into<Self>) -> Self {
        let next = next.into();
        self.fragments.extend(next.fragments);
        self.text += &next.text;
        self
    }

    pub fn respell(&mut self, spelling: Spelling) {
        self.text.clear();
        for fragment in &self.fragments {
            match fragment {
                Fragment::Words(words) => self.text += words,
                Fragment::Mention(setting, value) => {
                    self.text += &spelling(setting.name(), value.as_deref());
                }
            }
        }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }
}

impl Setting {
    /// This setting with a value, as a hint suggests it.
    pub fn set_to(self, value: impl ToString) -> Phrase {
        Phrase::of(Fragment::Mention(self, Some(value.to_string())))
    }
}

impl From<Setting> for Phrase {
    fn from(setting: Setting) -> Self {
        Self::of(Fragment::Mention(setting, None))
    }
}

impl From<String> for Phrase {
    fn from(words: String) -> Self {
        Self::of(Fragment::Words(words))
    }
}

impl From<&str> for Phrase {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}
