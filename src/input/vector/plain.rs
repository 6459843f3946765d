//! An SVG as a browser understands it, written again as one that usvg understands alike: with no
//! style sheets or variables, and with plain colours.

use std::collections::{BTreeMap, HashMap};

use quick_xml::escape::escape;
use roxmltree::{Document, Node, ParsingOptions};

use super::computed::{Ancestry, ComputedStyle, StyleComputer};
use super::findings::{Findings, too_intricate};
use super::gradient::{self, GradientStop};
use super::properties;
use super::sheet::StyleSheets;
use super::values::{id_in, plain_id};
use crate::base::error::Result;
use crate::input::raster::unreadable;

const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";
const XHTML: &str = "http://www.w3.org/1999/xhtml";
/// Of elements, so that the stack has room.
const DEEPEST: usize = 256;
/// What writing an element counts as, beside its bytes.
const ELEMENT_STEPS: usize = 200;

type Attributes = BTreeMap<String, String>;

pub fn rewrite(source: &str, findings: &Findings) -> Result<String> {
    let options = ParsingOptions {
        // Illustrator names its namespaces by entities.
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    let document =
        Document::parse_with_options(source.trim_start(), options).map_err(unreadable)?;
    let mut ids = HashMap::new();
    for node in document.descendants() {
        if let Some(id) = node.attribute("id") {
            ids.entry(plain_id(id)).or_insert(node);
        }
    }
    let sheets = StyleSheets::of(&document, findings);
    let mut writer = PlainWriter {
        styles: StyleComputer {
            cascade: sheets.cascade(findings),
            ids,
            findings,
        },
        copies_for_use: source.contains("var(") || source.contains("color-mix("),
        copies: Vec::new(),
        has_dashes: source.contains("dasharray"),
    };
    let mut text = String::new();
    let root = document.root_element();
    writer.element(root, &Ancestry::default(), Naming::Own, 0, &mut text)?;
    Ok(text)
}

/// The `id` that an element is written with.
#[derive(Clone, Copy)]
enum Naming<'a> {
    Own,
    Copy(&'a str),
    InsideCopy,
}

struct PlainWriter<'a, 'input> {
    styles: StyleComputer<'a, 'input>,
    /// Whether an element's values may depend on the `<use>` that shows it. Each then gets a copy.
    copies_for_use: bool,
    copies: Vec<String>,
    /// Whether `pathLength`, which usvg does not read, can change anything.
    has_dashes: bool,
}

impl PlainWriter<'_, '_> {
    fn element(
        &mut self,
        node: Node,
        outer: &Ancestry,
        naming: Naming,
        depth: usize,
        out: &mut String,
    ) -> Result<()> {
        let findings = self.styles.findings;
        let name = node.tag_name().name();
        if !matches!(node.tag_name().namespace(), None | Some(SVG)) || is_never_drawn(node) {
            return Ok(());
        }
        findings.check_work()?;
        if depth > DEEPEST {
            return Err(too_intricate());
        }
        let ComputedStyle {
            values, ancestry, ..
        } = self.styles.style(node, outer);
        if let Some(what) = undrawable(node) {
            if !ancestry.is_hidden {
                findings.omit(&what);
            }
            return Ok(());
        }

        let mut attributes = self.own_attributes(node, &ancestry);
        attributes.extend(values);
        match naming {
            Naming::Own => None,
            Naming::Copy(id) => attributes.insert("id".to_owned(), id.to_owned()),
            Naming::InsideCopy => attributes.remove("id"),
        };
        if name == "use" {
            self.link_use(&mut attributes, &ancestry, depth)?;
        }
        let tag = opening_tag(name, &attributes);
        findings.spend(ELEMENT_STEPS + tag.len());
        *out += &tag;

        let naming = match naming {
            Naming::Own => Naming::Own,
            Naming::Copy(_) | Naming::InsideCopy => Naming::InsideCopy,
        };
        self.children(node, &ancestry, naming, depth + 1, out)?;
        if depth == 0 && !self.copies.is_empty() {
            *out += &format!("<defs>{}</defs>", self.copies.concat());
        }
        *out += &format!("</{name}>");
        findings.check_work()
    }

    fn children(
        &mut self,
        parent: Node,
        ancestry: &Ancestry,
        naming: Naming,
        depth: usize,
        out: &mut String,
    ) -> Result<()> {
        let findings = self.styles.findings;
        if let Some(stops) = self.refined_stops(parent, ancestry) {
            *out += &stops;
            return Ok(());
        }
        if let Some(step) = unpaintable_step(parent) {
            findings.omit(&format!("a filter with <{step}>"));
            // An empty filter would hide its element; this one leaves it as it is.
            *out += "<feOffset/>";
            return Ok(());
        }
        for child in parent.children() {
            if child.is_element() {
                self.element(child, ancestry, naming, depth, out)?;
            } else if let Some(text) = child.text().filter(|_| child.is_text()) {
                findings.spend(text.len());
                *out += &escape(text);
            }
        }
        Ok(())
    }

    fn refined_stops(&self, parent: Node, ancestry: &Ancestry) -> Option<String> {
        let stops = parent.children().filter(|child| child.has_tag_name("stop"));
        let stops = stops.map(|stop| GradientStop::new(stop, &self.styles.style(stop, ancestry)));
        gradient::refined(&stops.collect::<Option<Vec<_>>>()?, self.styles.findings)
    }

    /// Those that are no properties.
    fn own_attributes(&self, node: Node, ancestry: &Ancestry) -> Attributes {
        let mut attributes = Attributes::new();
        for attribute in node.attributes() {
            let (name, value) = (attribute.name(), attribute.value());
            let name = match (attribute.namespace(), name) {
                // Browsers take every feature to be there.
                (None, "style" | "class" | "requiredFeatures") => continue,
                (None, _) if properties::drawn(name, node.tag_name().name()).is_some() => continue,
                (None, _) => name,
                (Some(XLINK), "href") if !attributes.contains_key("href") => name,
                (Some(roxmltree::NS_XML_URI), "space") => "xml:space",
                _ => continue,
            };
            let is_computed = value.starts_with("calc(") || value.starts_with("var(");
            let scales_dashes = name == "pathLength" && self.has_dashes;
            if (is_computed || scales_dashes) && !ancestry.is_hidden {
                let findings = self.styles.findings;
                findings.omit(&format!("the attribute {name}=\"{value}\""));
            }
            let value = match (name, id_in(value)) {
                ("href", Some(id)) => format!("#{id}"),
                ("id", _) => plain_id(value),
                _ => value.to_owned(),
            };
            // Of several elements with one id, a browser takes the first and usvg the last.
            if name != "id"
                || self
                    .styles
                    .ids
                    .get(&value)
                    .is_some_and(|first| first.id() == node.id())
            {
                attributes.insert(name.to_owned(), value);
            }
        }
        attributes
    }

    fn link_use(
        &mut self,
        attributes: &mut Attributes,
        ancestry: &Ancestry,
        depth: usize,
    ) -> Result<()> {
        let Some(address) = attributes.get("href").filter(|_| !ancestry.is_hidden) else {
            return Ok(());
        };
        let Some(id) = address.strip_prefix('#') else {
            let findings = self.styles.findings;
            findings.omit(&format!("a <use> of another file, {address}"));
            return Ok(());
        };
        let Some(&original) = self.styles.ids.get(id) else {
            return Ok(());
        };
        // usvg takes a symbol's size from the <use> alone.
        for side in ["width", "height"] {
            if let Some(length) = original.attribute(side)
                && original.has_tag_name("symbol")
            {
                attributes
                    .entry(side.to_owned())
                    .or_insert(length.to_owned());
            }
        }
        if self.copies_for_use {
            let number = self.copies.len();
            self.copies.push(String::new());
            let (id, mut copy) = (format!("flipdeck-copy-{number}"), String::new());
            self.element(original, ancestry, Naming::Copy(&id), depth + 1, &mut copy)?;
            self.copies[number] = copy;
            attributes.insert("href".to_owned(), format!("#{id}"));
        }
        Ok(())
    }
}

/// Illustrator keeps its own data in an element that requires an extension which nobody has.
fn is_never_drawn(node: Node) -> bool {
    let name = node.tag_name().name();
    let extensions = node.attribute("requiredExtensions");
    matches!(name, "style" | "metadata" | "title" | "desc" | "font")
        || extensions.is_some_and(|extensions| extensions != XHTML)
}

/// Names an element that shows in a browser, or in the program that wrote it, but not here.
fn undrawable(node: Node) -> Option<String> {
    let name = node.tag_name().name();
    let has_words = || {
        let mut texts = node.descendants().filter(Node::is_text);
        texts.any(|text| text.text().is_some_and(|words| !words.trim().is_empty()))
    };
    let what = match name {
        "foreignObject" if node.first_element_child().is_some() || has_words() => "the HTML",
        "flowRoot" if has_words() => "the flowed text",
        "animate" | "animateMotion" | "animateTransform" | "set" => "the animation",
        "meshgradient" | "meshGradient" => "the mesh gradient",
        "hatch" => "the hatching",
        "script" if has_words() => "the program",
        _ => return None,
    };
    Some(format!("{what} in <{name}>"))
}

/// resvg takes many minutes over a spread at our resolution, and draws lighting flat.
fn unpaintable_step(filter: Node) -> Option<&'static str> {
    ["feMorphology", "feDiffuseLighting", "feSpecularLighting"]
        .into_iter()
        .find(|&step| filter.children().any(|child| child.has_tag_name(step)))
}

fn opening_tag(name: &str, attributes: &Attributes) -> String {
    let (mut tag, mut style) = (format!("<{name}"), String::new());
    for (key, value) in attributes {
        if properties::needs_css(key) || key == "image-rendering" {
            style += &format!("{key}:{value};");
        } else {
            tag += &format!(" {key}=\"{}\"", escape(value));
        }
    }
    if !style.is_empty() {
        tag += &format!(" style=\"{}\"", escape(style));
    }
    tag + ">"
}
