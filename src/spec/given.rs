//! Settings as they were written, whichever front end they came through.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;

use crate::base::setting::Setting;

#[derive(Debug, Clone, Default)]
pub struct Given {
    /// A switch has no values. They are not `String`s because a path need not be Unicode.
    values: BTreeMap<Setting, Vec<OsString>>,
    /// Those that were given for many documents at once, and need not apply to each.
    shared: BTreeSet<Setting>,
}

impl Given {
    pub fn set(&mut self, setting: Setting, values: Vec<OsString>) {
        self.values.insert(setting, values);
        self.shared.remove(&setting);
    }

    pub fn set_one(&mut self, setting: Setting, value: impl ToString) {
        self.set(setting, vec![value.to_string().into()]);
    }

    pub fn unset(&mut self, setting: Setting) {
        self.values.remove(&setting);
    }

    /// Marks every setting so far as given for many documents.
    pub fn share_all(&mut self) {
        self.shared.extend(self.values.keys());
    }

    pub fn share(&mut self, setting: Setting) {
        self.shared.insert(setting);
    }

    pub fn has(&self, setting: Setting) -> bool {
        self.values.contains_key(&setting)
    }

    /// Whether it was given for this very document.
    pub fn is_asked_for(&self, setting: Setting) -> bool {
        self.has(setting) && !self.shared.contains(&setting)
    }

    pub fn values(&self, setting: Setting) -> Option<&[OsString]> {
        self.values.get(&setting).map(Vec::as_slice)
    }
}
