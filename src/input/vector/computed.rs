//! The one value that each property of an element comes to.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use roxmltree::Node;
use svgtypes::FontShorthand;

use super::findings::Findings;
use super::properties::{self, CssProperty};
use super::sheet::{Cascade, Declaration};
use super::values::ValueReader;
use super::variables::CssVariables;

/// What is needed of an element's ancestors. usvg does the rest of the inheriting.
#[derive(Clone, Default)]
pub struct Ancestry {
    variables: CssVariables,
    colour: Option<Rc<str>>,
    /// What nobody sees is not missed.
    pub is_hidden: bool,
}

pub struct ComputedStyle {
    /// By the name of the property, in forms that usvg reads.
    pub values: BTreeMap<String, String>,
    /// As it was written, since a gradient needs more than its nearest colour in sRGB.
    pub stop_colour: Option<String>,
    /// For the element's children.
    pub ancestry: Ancestry,
}

pub struct StyleComputer<'a, 'input> {
    pub cascade: Cascade<'a>,
    pub ids: HashMap<String, Node<'a, 'input>>,
    pub findings: &'a Findings,
}

impl StyleComputer<'_, '_> {
    pub fn style(&self, node: Node, outer: &Ancestry) -> ComputedStyle {
        let mut declared = presentation_attributes(node);
        declared.extend(self.cascade.declared(node, self.findings));
        let mut ancestry = Ancestry {
            variables: outer.variables.inside(&declared, self.findings),
            ..outer.clone()
        };
        let mut declared: Vec<Declaration> = declared.into_iter().flat_map(longhands).collect();
        // The strongest comes first, after `color`, on which other colours may depend.
        declared.reverse();
        declared.sort_by_key(|declaration| declaration.name != "color");

        let mut values = BTreeMap::new();
        let mut missed = Vec::new();
        let mut stop_colour = None;
        for declaration in &declared {
            let Declaration { name, value, .. } = declaration;
            if values.contains_key(name) {
                continue;
            }
            let Some(property) = properties::drawn(name, node.tag_name().name()) else {
                if properties::is_missed(name, value, node.parent_element().is_none()) {
                    missed.push(declaration);
                }
                continue;
            };
            let Some(value) = ancestry.variables.substituted(value, self.findings) else {
                // A variable that is not set still overrides the weaker declarations.
                values.insert(name.clone(), String::new());
                missed.push(declaration);
                continue;
            };
            match self.plain(&value, declaration, property, &ancestry) {
                Some(plain) => {
                    if name == "stop-color" {
                        stop_colour = Some(value);
                    }
                    ancestry.follow(name, &plain);
                    values.insert(name.clone(), plain);
                }
                None => missed.push(declaration),
            }
        }
        values.retain(|_, value| !value.is_empty());

        if values.contains_key("transform") {
            // The centre of a turn then depends on the outline, which is not known yet.
            let reference = declared.iter().find(|one| one.name == "transform-box");
            missed.extend(reference.filter(|one| one.value != "view-box"));
        }
        if !ancestry.is_hidden {
            for Declaration { name, value, .. } in missed {
                self.findings.omit(&format!("the style {name}: {value}"));
            }
        }
        ComputedStyle {
            values,
            stop_colour,
            ancestry,
        }
    }

    /// Empty for a value that is as good as none, and `None` for one that cannot be drawn.
    fn plain(
        &self,
        value: &str,
        declaration: &Declaration,
        property: CssProperty,
        ancestry: &Ancestry,
    ) -> Option<String> {
        let reader = ValueReader {
            ids: &self.ids,
            current_colour: ancestry.colour.as_deref().unwrap_or("black"),
        };
        match value.to_ascii_lowercase().as_str() {
            "inherit" if property.initial.is_none() => Some("inherit".to_owned()),
            "inherit" | "unset" | "revert" => Some(String::new()),
            "currentcolor" if declaration.name == "color" => Some(String::new()),
            "none" if declaration.name == "background-color" => Some(String::new()),
            "initial" => Some(property.initial.unwrap_or_default().to_owned()),
            _ => reader.plain(property.grammar, value, declaration.is_attribute),
        }
    }
}

impl Ancestry {
    fn follow(&mut self, name: &str, value: &str) {
        match name {
            _ if value.is_empty() => {}
            "color" => self.colour = Some(value.into()),
            "display" => self.is_hidden |= value == "none",
            _ => {}
        }
    }
}

/// The attributes that stand for properties, and are weaker than any rule.
fn presentation_attributes(node: Node) -> Vec<Declaration> {
    let is_property = |name| {
        let is_drawn = properties::drawn(name, node.tag_name().name()).is_some();
        is_drawn && !properties::needs_css(name)
            || matches!(name, "vector-effect" | "color-interpolation")
    };
    node.attributes()
        .filter(|attribute| attribute.namespace().is_none() && is_property(attribute.name()))
        .map(|attribute| Declaration {
            name: attribute.name().to_owned(),
            value: attribute.value().trim().to_owned(),
            is_important: false,
            is_attribute: true,
        })
        .collect()
}

/// The declarations that one such as `font: bold 9px serif` is short for.
fn longhands(declaration: Declaration) -> Vec<Declaration> {
    let value = declaration.value.as_str();
    let parts = match declaration.name.as_str() {
        _ if value.is_empty() => vec![],
        "marker" => vec![
            ("marker-start", value),
            ("marker-mid", value),
            ("marker-end", value),
        ],
        "background" => vec![("background-color", value)],
        "font" => FontShorthand::from_str(value).map_or(vec![], |font| {
            vec![
                ("font-style", font.font_style.unwrap_or("normal")),
                ("font-variant", font.font_variant.unwrap_or("normal")),
                ("font-weight", font.font_weight.unwrap_or("normal")),
                ("font-stretch", font.font_stretch.unwrap_or("normal")),
                ("font-size", font.font_size),
                ("font-family", font.font_family),
            ]
        }),
        name => match name.strip_prefix("-webkit-") {
            Some(name) => vec![(name, value)],
            None => return vec![declaration],
        },
    };
    let part = |(name, value): (&str, &str)| Declaration {
        name: name.to_owned(),
        value: value.to_owned(),
        ..declaration
    };
    parts.into_iter().map(part).collect()
}
