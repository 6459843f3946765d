//! Reading typed values from what was given, and describing each setting on the way.
//!
//! A command's settings are listed once, in the function that reads them. Run on nothing, that
//! function yields the [`Field`]s from which flags and the keys of job files are made, so the front
//! ends cannot fall out of step with it.

use std::ffi::OsStr;
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

use super::given::Given;
use super::values;
use crate::base::error::{Error, Result};
use crate::base::named::Named;
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::base::wording::excerpt;

/// What a front end needs to know of one setting of one command.
#[derive(Clone)]
pub struct Field {
    pub setting: Setting,
    pub kind: FieldKind,
    pub group: FieldGroup,
    /// The value that counts when none is given, unless that depends on other things.
    pub default: Option<String>,
    /// All its values, if it has only a few.
    pub choices: Vec<&'static str>,
    /// Those from which a list of several is made.
    pub members: Vec<&'static str>,
    pub is_required: bool,
    /// The settings that cannot be given with it.
    pub excludes: &'static [Setting],
    /// Fails for a value that the setting cannot take.
    pub check: ValueCheck,
}

pub type ValueCheck = Arc<dyn Fn(&str) -> Result<()> + Send + Sync>;

#[derive(Clone, Copy, PartialEq)]
pub enum FieldKind {
    Switch,
    /// A switch that may be given a value, and otherwise has this one.
    SwitchOrValue(&'static str),
    Value,
    /// Several words after one flag.
    List,
    /// A value that may be given again and again.
    Repeated,
    Path,
    Paths,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FieldGroup {
    /// Particular to its command.
    Own,
    Brand,
    Printing,
    Lists,
    /// Shared by every command.
    Common,
}

/// It reads on after a fault, so that every field is described; the first fault is its verdict.
pub struct FieldReader<'a> {
    given: &'a Given,
    /// The group of the fields that are read next.
    pub group: FieldGroup,
    fields: Vec<Field>,
    fault: Option<Error>,
}

impl<'a> FieldReader<'a> {
    pub fn new(given: &'a Given) -> Self {
        Self {
            given,
            group: FieldGroup::Own,
            fields: Vec::new(),
            fault: None,
        }
    }

    /// The fields that a function reads, in its order.
    pub fn describe<T>(read: impl FnOnce(&mut FieldReader) -> T) -> Vec<Field> {
        let nothing = Given::default();
        let mut reader = FieldReader::new(&nothing);
        read(&mut reader);
        reader.fields
    }

    pub fn verdict(self) -> Result<()> {
        self.fault.map_or(Ok(()), Err)
    }

    pub fn switch(&mut self, setting: Setting) -> bool {
        self.add(setting, FieldKind::Switch);
        self.given.has(setting)
    }

    pub fn value<T: 'static>(
        &mut self,
        setting: Setting,
        parse: fn(&str) -> Result<T>,
    ) -> Option<T> {
        self.add(setting, FieldKind::Value).check = Arc::new(move |text| parse(text).map(drop));
        self.parse_each(setting, |value| parse(values::unicode(value)?))?
            .pop()
    }

    pub fn value_or<T: Display + 'static>(
        &mut self,
        setting: Setting,
        parse: fn(&str) -> Result<T>,
        default: T,
    ) -> T {
        let value = self.value(setting, parse);
        self.edit(setting, |field| field.default = Some(default.to_string()));
        value.unwrap_or(default)
    }

    pub fn choice<T: Named>(&mut self, setting: Setting) -> Option<T> {
        let value = self.value(setting, values::named);
        self.edit(setting, |field| {
            field.choices = T::ALL.iter().map(|choice| choice.name()).collect()
        });
        value
    }

    pub fn choice_or<T: Named>(&mut self, setting: Setting, default: T) -> T {
        let value = self.choice(setting);
        self.edit(setting, |field| {
            field.default = Some(default.name().to_owned())
        });
        value.unwrap_or(default)
    }

    /// A front end gives the value `bare` where the setting stands without one.
    pub fn switch_or_choice<T: Named>(&mut self, setting: Setting, bare: T) -> Option<T> {
        let value = self.choice(setting);
        self.edit(setting, |field| {
            field.kind = FieldKind::SwitchOrValue(bare.name())
        });
        value
    }

    /// Words whose meaning depends on the puzzle, and so is only checked against it.
    pub fn list(&mut self, setting: Setting) -> Option<Vec<String>> {
        self.add(setting, FieldKind::List);
        self.parse_each(setting, |value| Ok(values::unicode(value)?.to_owned()))
    }

    pub fn repeated(&mut self, setting: Setting) -> Vec<String> {
        self.add(setting, FieldKind::Repeated);
        self.parse_each(setting, |value| Ok(values::unicode(value)?.to_owned()))
            .unwrap_or_default()
    }

    pub fn path(&mut self, setting: Setting) -> Option<PathBuf> {
        self.add(setting, FieldKind::Path);
        self.parse_each(setting, values::path)?.pop()
    }

    pub fn paths(&mut self, setting: Setting) -> Vec<PathBuf> {
        self.add(setting, FieldKind::Paths);
        self.parse_each(setting, values::path).unwrap_or_default()
    }

    /// Of a field that has been read, and is a list of such names.
    pub fn offer<T: Named>(&mut self, setting: Setting) {
        self.edit(setting, |field| {
            field.members = T::ALL.iter().map(|member| member.name()).collect()
        });
    }

    /// Of a field that has been read.
    pub fn require(&mut self, setting: Setting) {
        self.edit(setting, |field| field.is_required = true);
        if !self.given.has(setting) {
            self.fault
                .get_or_insert(Error::input(phrase![setting, " must be given"]).about(setting));
        }
    }

    /// Of a field that has been read.
    pub fn exclude(&mut self, setting: Setting, others: &'static [Setting]) {
        self.edit(setting, |field| field.excludes = others);
        let rival = others.iter().find(|&&other| self.given.has(other));
        if let Some(&rival) = rival
            && self.given.has(setting)
        {
            let error = Error::input(phrase![setting, " cannot be used with ", rival]);
            self.fault
                .get_or_insert(error.with_hint("give only one of them").about(setting));
        }
    }

    fn add(&mut self, setting: Setting, kind: FieldKind) -> &mut Field {
        self.fields.push_mut(Field {
            setting,
            kind,
            group: self.group,
            default: None,
            choices: Vec::new(),
            members: Vec::new(),
            is_required: false,
            excludes: &[],
            check: Arc::new(|_| Ok(())),
        })
    }

    fn edit(&mut self, setting: Setting, edit: impl FnOnce(&mut Field)) {
        if let Some(field) = self
            .fields
            .iter_mut()
            .find(|field| field.setting == setting)
        {
            edit(field);
        }
    }

    /// `None` if the setting was not given, or is wrong.
    fn parse_each<T>(
        &mut self,
        setting: Setting,
        parse: impl Fn(&OsStr) -> Result<T>,
    ) -> Option<Vec<T>> {
        let mut parsed = Vec::new();
        for value in self.given.values(setting)? {
            match parse(value) {
                Ok(value) => parsed.push(value),
                Err(error) => {
                    let quote = format!("invalid value '{}': ", excerpt(&value.to_string_lossy()));
                    self.fault
                        .get_or_insert(error.edited(|said| said.prefixed(quote)).about(setting));
                    return None;
                }
            }
        }
        Some(parsed)
    }
}
