//! Settings as they were written, whichever front end they came through.

use std::collections::BTreeMap;
use std::ffi::OsString;

use crate::base::setting::Setting;

/// Each setting's values, of which a switch has none. They are not `String`s because a path need
/// not be Unicode.
#[derive(Debug, Clone, Default)]
pub struct Given(BTreeMap<Setting, Vec<OsString>>);

impl Given {
    pub fn set(&mut self, setting: Setting, values: Vec<OsString>) {
        self.0.insert(setting, values);
    }

    pub fn unset(&mut self, setting: Setting) {
        self.0.remove(&setting);
    }

    pub fn has(&self, setting: Setting) -> bool {
        self.0.contains_key(&setting)
    }

    pub fn values(&self, setting: Setting) -> Option<&[OsString]> {
        self.0.get(&setting).map(Vec::as_slice)
    }
}
