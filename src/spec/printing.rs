//! The settings for printing cards, whichever puzzle they are for.

use std::path::PathBuf;

use kurbo::Vec2;

use super::brand::{BrandSettings, LogoPlace, LogoSettings};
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
    /// The same for the cards on their sheet, whose backs follow them.
    pub offset: Vec2,
    /// How many cards of the first perforated sheet are gone.
    pub skip: usize,
    pub backs: Option<PathBuf>,
    pub cut_file: Option<PathBuf>,
    pub vendor: Option<&'static Vendor>,
    pub cmyk: bool,
    pub profile: Option<PathBuf>,
    pub logo: LogoSettings,
    /// Only `cards` has any.
    pub brand: BrandSettings,
    pub has_box: bool,
    /// On standard output, where nothing can have a file of its own.
    pub is_one_stream: bool,
    /// Of one card, in points.
    pub thickness: Option<f64>,
    pub has_set_mark: bool,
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

    /// Whether each face is a page of its own, for a shop to lay out and cut.
    pub fn is_for_shop(&self) -> bool {
        self.vendor.is_some() || matches!(self.layout, Some(SheetLayout::Single))
    }

    /// Whether the box is artwork alone, in a file of its own.
    pub fn has_box_file(&self) -> bool {
        self.has_box && self.is_for_shop() && !self.is_one_stream
    }

    /// Whether something was asked for that only a back shows.
    pub fn needs_backs(&self) -> bool {
        let has_back_logo = self.logo.file.is_some() && self.logo.place == Some(LogoPlace::Back);
        has_back_logo || self.brand.back.is_some() || self.brand.back_text.is_some()
    }

    /// The setting that asks for CMYK, if one does.
    pub fn asks_for_inks(&self) -> Option<Setting> {
        let by_profile = self.profile.as_ref().map(|_| Setting::Profile);
        self.cmyk.then_some(Setting::Cmyk).or(by_profile)
    }

    pub(super) fn read(reader: &mut FieldReader) -> Self {
        let logo = LogoSettings::read(reader);
        reader.group = FieldGroup::Printing;
        let settings = Self {
            logo,
            brand: BrandSettings::default(),
            size: reader.value(Setting::Size, NamedSize::card),
            layout: reader.value(Setting::Layout, SheetLayout::parse),
            bleed: reader.value(Setting::Bleed, values::bleed),
            duplex: reader.switch_or_choice(Setting::Duplex, Duplex::Long),
            back_offset: reader
                .value(Setting::BackOffset, values::offset)
                .unwrap_or_default(),
            offset: reader
                .value(Setting::Offset, values::offset)
                .unwrap_or_default(),
            skip: reader.value(Setting::Skip, values::count).unwrap_or(0),
            backs: reader.path(Setting::Backs),
            cut_file: reader.path(Setting::CutFile),
            vendor: reader.value(Setting::Vendor, values::vendor),
            cmyk: reader.switch(Setting::Cmyk),
            profile: reader.path(Setting::Profile),
            has_box: reader.switch(Setting::Box),
            is_one_stream: false,
            thickness: reader.value(Setting::Thickness, values::thickness),
            has_instructions: !reader.switch(Setting::NoInstructions),
            copies: reader.value(Setting::Copies, values::positive).unwrap_or(1),
            roster: reader.path(Setting::Roster),
            has_set_mark: !reader.switch(Setting::NoSetMark),
        };
        reader.exclude(
            Setting::Vendor,
            &[
                Setting::Bleed,
                Setting::Cmyk,
                Setting::Profile,
                Setting::Thickness,
                Setting::CutFile,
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
                .value(Setting::BackOffset, values::offset)
                .unwrap_or_default(),
        }
    }
}
