//! The outlines and measures of a font.

use std::sync::Arc;

use kurbo::{BezPath, Point, Rect, Shape, Stroke, StrokeOpts};
use parley::fontique::Blob;
use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider};

use crate::base::cache::Cache;
use crate::base::coverage::stated_name;
use crate::base::error::{Error, Result};

/// How much wider the stems of a thickened face are, and how exactly that is drawn, in ems.
const THICKENING: f64 = 0.035;
const THICKENING_TOLERANCE: f64 = 0.001;

/// One face at one setting of its axes, as text was shaped with it.
pub struct Font {
    pub data: Blob<u8>,
    pub index: u32,
    pub variations: Vec<([u8; 4], f32)>,
    /// It stands in for a bold face that there is not. Its outlines differ from the file's.
    pub is_thickened: bool,
    outlines: Cache<u16, Arc<BezPath>>,
    inks: Cache<u16, Option<Rect>>,
}

impl Font {
    pub fn new(
        data: Blob<u8>,
        index: u32,
        variations: Vec<([u8; 4], f32)>,
        is_thickened: bool,
    ) -> Self {
        Self {
            data,
            index,
            variations,
            is_thickened,
            outlines: Cache::default(),
            inks: Cache::default(),
        }
    }

    /// The parsed face, and the place on its axes that the variations choose.
    pub fn open(&self) -> Result<(FontRef<'_>, Location)> {
        let font = FontRef::from_index(self.data.data(), self.index)
            .map_err(|error| Error::input(format!("a font is damaged: {error}")))?;
        let settings = self.variations.iter();
        let settings = settings.map(|(tag, value)| (skrifa::Tag::new(tag), *value));
        let location = font.axes().location(settings);
        Ok((font, location))
    }

    /// Cut down to characters that are safe in a PDF name.
    pub fn postscript_name(&self) -> String {
        let name = self
            .open()
            .ok()
            .and_then(|(font, _)| stated_name(&font, StringId::POSTSCRIPT_NAME))
            .unwrap_or_else(|| "Font".into());
        name.chars()
            .filter(|letter| letter.is_ascii_alphanumeric() || *letter == '-')
            .collect()
    }

    /// In ems, with y pointing down.
    pub fn outline(&self, glyph: u16) -> Result<Arc<BezPath>> {
        self.outlines
            .get_or_make(glyph, |_| self.trace(glyph).map(Arc::new))
    }

    fn trace(&self, glyph: u16) -> Result<BezPath> {
        let (font, location) = self.open()?;
        let units_per_em = font.metrics(Size::unscaled(), &location).units_per_em;
        let mut pen = Pen {
            path: BezPath::new(),
            units: f64::from(units_per_em.max(1)),
        };
        let settings = DrawSettings::unhinted(Size::unscaled(), &location);
        if let Some(outline) = font.outline_glyphs().get(glyph.into())
            && outline.draw(settings, &mut pen).is_ok()
        {
            return Ok(if self.is_thickened {
                thickened(pen.path)
            } else {
                pen.path
            });
        }
        let name = self.postscript_name();
        Err(Error::input(format!(
            "glyph {glyph} of the font {name} is damaged"
        )))
    }

    /// The box around the outline, which a space does not have.
    pub fn ink(&self, glyph: u16) -> Option<Rect> {
        let measure = |_: &u16| {
            let path = self.outline(glyph)?;
            Ok((!path.is_empty()).then(|| path.bounding_box()))
        };
        self.inks.get_or_make(glyph, measure).ok()?
    }
}

/// The outline with a line drawn along it.
fn thickened(mut outline: BezPath) -> BezPath {
    let style = Stroke::new(THICKENING);
    let mut line = kurbo::stroke(
        &outline,
        &style,
        &StrokeOpts::default(),
        THICKENING_TOLERANCE,
    );
    // Wound against the outline, the line would cut a hole where the two overlap.
    if line.area() * outline.area() < 0.0 {
        line = line.reverse_subpaths();
    }
    outline.extend(line);
    outline
}

/// Collects an outline, from the font's units with y up to ems with y down.
struct Pen {
    path: BezPath,
    /// To the em.
    units: f64,
}

impl Pen {
    fn point(&self, x: f32, y: f32) -> Point {
        Point::new(f64::from(x) / self.units, -f64::from(y) / self.units)
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.point(x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.path.quad_to(self.point(cx, cy), self.point(x, y));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.path
            .curve_to(self.point(ax, ay), self.point(bx, by), self.point(x, y));
    }

    fn close(&mut self) {
        self.path.close_path();
    }
}
