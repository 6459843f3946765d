//! The settings for printing cards, whichever puzzle they are for.

use std::path::PathBuf;

use kurbo::Vec2;

use super::choices::SheetLayout;
use super::field::{FieldGroup, FieldReader};
use super::given::Given;
use super::values;
use crate::base::setting::Setting;
use crate::base::stock::{NamedSize, Vendor};
use crate::page::metadata::Duplex;

#[derive(Debug, Clone)]
pub struct PrintSettings {
    /// `None` is poker, or larger if the entries need it.
    pub size: Option<NamedSize>,
    pub layout: Option<SheetLayout>,
    /// In points.
    pub bleed: Option<f64>,
    pub duplex: Option<Duplex>,
    /// In points, to the right and down.
    pub back_offset: Vec2,
    pub vendor: Option<&'static Vendor>,
    pub cmyk: bool,
    pub logo: Option<PathBuf>,
    pub has_box: bool,
    pub has_instructions: bool,
    pub copies: usize,
    pub roster: Option<PathBuf>,
}

impl PrintSettings {
    pub fn names() -> Vec<Setting> {
        let fields = FieldReader::describe(Self::read);
        fields.iter().map(|field| field.setting).collect()
    }

    /// So many sets of one size on sheets, and nothing else.
    pub fn plain(size: NamedSize, copies: usize) -> Self {
        Self {
            size: Some(size),
            has_instructions: false,
            copies,
            ..Self::read(&mut FieldReader::new(&Given::default()))
        }
    }

    pub(super) fn read(reader: &mut FieldReader) -> Self {
        reader.group = FieldGroup::Printing;
        let settings = Self {
            size: reader.value(Setting::Size, NamedSize::card),
            layout: reader.value(Setting::Layout, SheetLayout::parse),
            bleed: reader.value(Setting::Bleed, values::bleed),
            duplex: reader.switch_or_choice(Setting::Duplex, Duplex::Long),
            back_offset: reader
                .value(Setting::BackOffset, values::back_offset)
                .unwrap_or_default(),
            vendor: reader.value(Setting::Vendor, values::vendor),
            cmyk: reader.switch(Setting::Cmyk),
            logo: reader.path(Setting::Logo),
            has_box: reader.switch(Setting::Box),
            has_instructions: !reader.switch(Setting::NoInstructions),
            copies: reader.value(Setting::Copies, values::positive).unwrap_or(1),
            roster: reader.path(Setting::Roster),
        };
        reader.exclude(
            Setting::Vendor,
            &[
                Setting::Bleed,
                Setting::Box,
                Setting::Cmyk,
                Setting::BackOffset,
            ],
        );
        settings
    }
}

#[derive(Debug, Clone)]
pub struct CalibrateSettings {
    pub duplex: Duplex,
    /// In points, to the right and down.
    pub back_offset: Vec2,
}

impl CalibrateSettings {
    pub(super) fn read(reader: &mut FieldReader) -> Self {
        Self {
            duplex: reader
                .switch_or_choice(Setting::Duplex, Duplex::Long)
                .unwrap_or(Duplex::Long),
            back_offset: reader
                .value(Setting::BackOffset, values::back_offset)
                .unwrap_or_default(),
        }
    }
}
