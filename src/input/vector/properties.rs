//! The CSS properties that change how a browser draws an SVG, and which of them we can draw.

use Grammar::{Colour, Dashes, Filter, Keywords, Length, Link, Number, Paint, Unchecked};

/// How a property's value is written.
#[derive(Clone, Copy)]
pub enum Grammar {
    Colour,
    /// A colour, `none`, or the address of a gradient or pattern.
    Paint,
    Number,
    Length,
    Dashes,
    /// Any of these words, which are separated by spaces.
    Keywords(&'static str),
    /// `none`, or the address of an element of this name.
    Link(&'static str),
    Filter,
    Transform,
    Origin,
    PathData,
    /// Left to usvg. Nearly all are about text, which is warned of in any case.
    Unchecked,
}

#[derive(Clone, Copy)]
pub struct CssProperty {
    pub grammar: Grammar,
    /// For a property that is inherited, its value at the root.
    pub initial: Option<&'static str>,
}

const FILL_RULES: Grammar = Keywords("nonzero evenodd");
const BLEND_MODES: Grammar = Keywords(
    "normal multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light \
     difference exclusion hue saturation color luminosity plus-lighter",
);

/// `None` if the property is not drawn on this kind of element.
pub fn drawn(name: &str, element: &str) -> Option<CssProperty> {
    let inherited = |grammar, initial| (grammar, Some(initial));
    let (grammar, initial) = match name {
        "color" => inherited(Colour, "black"),
        "fill" => inherited(Paint, "black"),
        "stroke" => inherited(Paint, "none"),
        "fill-opacity" | "stroke-opacity" => inherited(Number, "1"),
        "fill-rule" | "clip-rule" => inherited(FILL_RULES, "nonzero"),
        "stroke-width" => inherited(Length, "1"),
        "stroke-miterlimit" => inherited(Number, "4"),
        "stroke-dasharray" => inherited(Dashes, "none"),
        "stroke-dashoffset" => inherited(Length, "0"),
        "stroke-linecap" => inherited(Keywords("butt round square"), "butt"),
        "stroke-linejoin" => inherited(Keywords("miter round bevel"), "miter"),
        "paint-order" => inherited(Keywords("normal fill stroke markers"), "normal"),
        "visibility" => inherited(Keywords("visible hidden collapse"), "visible"),
        "marker-start" | "marker-mid" | "marker-end" => inherited(Link("marker"), "none"),
        "color-interpolation-filters" => inherited(Keywords("auto sRGB linearRGB"), "linearRGB"),
        "shape-rendering"
        | "image-rendering"
        | "text-rendering"
        | "dominant-baseline"
        | "font-kerning"
        | "font-optical-sizing" => inherited(Unchecked, "auto"),
        "font-style"
        | "font-variant"
        | "font-weight"
        | "font-stretch"
        | "letter-spacing"
        | "word-spacing"
        | "font-variation-settings"
        | "white-space" => inherited(Unchecked, "normal"),
        "font-family" => inherited(Unchecked, "serif"),
        "font-size" => inherited(Unchecked, "medium"),
        "text-anchor" => inherited(Unchecked, "start"),
        "direction" => inherited(Unchecked, "ltr"),
        "writing-mode" => inherited(Unchecked, "horizontal-tb"),
        _ => (uninherited(name, element)?, None),
    };
    Some(CssProperty { grammar, initial })
}

fn uninherited(name: &str, element: &str) -> Option<Grammar> {
    Some(match (name, element) {
        ("stop-color" | "flood-color" | "lighting-color", _) => Colour,
        ("background-color", "svg") => Colour,
        ("opacity" | "stop-opacity" | "flood-opacity", _) => Number,
        ("clip-path", _) => Link("clipPath"),
        ("mask", _) => Link("mask"),
        ("mask-type", _) => Keywords("luminance alpha"),
        ("filter", _) => Filter,
        ("mix-blend-mode", _) => BLEND_MODES,
        ("isolation", _) => Keywords("auto isolate"),
        ("transform", _) => Grammar::Transform,
        ("transform-origin", _) => Grammar::Origin,
        ("display" | "overflow" | "text-decoration" | "unicode-bidi", _) => Unchecked,
        ("alignment-baseline" | "baseline-shift", _) => Unchecked,
        ("x" | "y" | "width" | "height", "rect" | "image")
        | ("rx" | "ry", "rect" | "ellipse")
        | ("cx" | "cy", "circle" | "ellipse")
        | ("r", "circle") => Length,
        ("d", "path") => Grammar::PathData,
        _ => return None,
    })
}

/// Browsers and usvg take these from CSS alone, and not as attributes.
pub fn needs_css(name: &str) -> bool {
    let names = ["mix-blend-mode", "isolation", "font-kerning"];
    names.contains(&name) || name == "background-color"
}

/// Whether a browser draws something for a property that we do not draw. Any other, such as
/// `cursor` or those that drawing programs keep for themselves, changes nothing on paper.
pub fn is_missed(name: &str, value: &str, is_root: bool) -> bool {
    const ANYWHERE: &str = "all animation animation-name backdrop-filter color-interpolation \
        font-feature-settings mask-clip mask-composite mask-image mask-mode mask-position \
        mask-size offset offset-path outline outline-style perspective rotate scale text-shadow \
        text-transform text-decoration-line translate vector-effect zoom";
    // Only the outermost element is a box, as in HTML.
    const ON_THE_ROOT: &str =
        "background-image border border-radius border-style box-shadow padding";
    const IDLE_VALUES: &str = "none normal auto initial inherit unset 0 0px srgb";

    let has = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    (has(ANYWHERE, name) || is_root && has(ON_THE_ROOT, name))
        && !has(IDLE_VALUES, &value.to_ascii_lowercase())
}
