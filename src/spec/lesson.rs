//! The settings of `lesson`.

use super::field::FieldReader;
use super::values;
use super::worksheet::WorksheetSettings;
use crate::base::named::named_enum;
use crate::base::setting::Setting;

named_enum! {
    /// Each kind of sheet comes with its key, and the test with its mark book too.
    pub enum LessonPart {
        Notes = "notes",
        Slides = "slides",
        Cards = "cards",
        Practice = "practice",
        Homework = "homework",
        Test = "test",
    }
}

#[derive(Debug, Clone)]
pub struct LessonSettings {
    /// What all its sheets have in common.
    pub class: WorksheetSettings,
    /// `None` is the whole pack, with its job file.
    pub only: Option<Vec<LessonPart>>,
}

impl LessonSettings {
    pub fn wants(&self, part: LessonPart) -> bool {
        self.only.as_ref().is_none_or(|only| only.contains(&part))
    }

    pub(super) fn read(reader: &mut FieldReader) -> Self {
        let only = reader.value(Setting::Only, values::names);
        reader.offer::<LessonPart>(Setting::Only);
        Self {
            only,
            class: WorksheetSettings::of_lesson(reader),
        }
    }
}
