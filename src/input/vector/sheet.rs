//! An SVG's style sheets, and the declarations that they give each element.

use roxmltree::{Document, Node};
use simplecss::{AttributeOperator, PseudoClass, Selector};

use super::css::{self, CssStatement};
use super::findings::Findings;

/// simplecss does not know `:root`, so that is written as a test for this attribute.
const ROOT_MARK: &str = "is-the-root";
/// Of `@media` inside `@media`.
const DEEPEST: usize = 8;
/// Rules that draw nothing by themselves. Whatever uses a font or an animation is reported.
const IDLE_RULES: [&str; 6] = [
    "charset",
    "namespace",
    "page",
    "font-face",
    "keyframes",
    "-webkit-keyframes",
];

#[derive(Clone)]
pub struct Declaration {
    pub name: String,
    pub value: String,
    pub is_important: bool,
    /// An attribute has a looser grammar than CSS: `rotate(45)` needs no unit there.
    pub is_attribute: bool,
}

/// Rules as they were written, which the selectors of a [`Cascade`] borrow.
pub struct StyleSheets(Vec<(String, Vec<Declaration>)>);

/// Each selector with its declarations, the weakest first.
pub struct Cascade<'a>(Vec<(Selector<'a>, &'a [Declaration])>);

impl StyleSheets {
    pub fn of(document: &Document, findings: &Findings) -> Self {
        let mut sheets = Self(Vec::new());
        for node in document.descendants() {
            let is_linked = node.pi().is_some_and(|pi| pi.target == "xml-stylesheet")
                || node.attribute("rel") == Some("stylesheet");
            if is_linked {
                findings.omit("a style sheet in another file");
            } else if node.tag_name().name() == "style"
                && matches!(node.attribute("type"), None | Some("" | "text/css"))
                && media_applies(node.attribute("media").unwrap_or("all"), findings)
            {
                let texts = node.children().filter(Node::is_text);
                let text: String = texts.filter_map(|child| child.text()).collect();
                sheets.add(&css::without_comments(&text), 0, findings);
            }
        }
        sheets
    }

    fn add(&mut self, text: &str, depth: usize, findings: &Findings) {
        for CssStatement { head, block } in css::statements(text) {
            let block = block.unwrap_or_default();
            let Some(at_rule) = head.strip_prefix('@') else {
                let selectors = head.replace(":root", &format!("[{ROOT_MARK}]"));
                self.0.push((selectors, declarations(block, findings)));
                continue;
            };
            let name_end = at_rule.find(|next: char| !next.is_alphabetic() && next != '-');
            let (name, condition) = at_rule.split_at(name_end.unwrap_or(at_rule.len()));
            if name == "media" && depth < DEEPEST {
                if media_applies(condition, findings) {
                    self.add(block, depth + 1, findings);
                }
            } else if !IDLE_RULES.contains(&name) {
                findings.omit(&format!("the CSS rule {head}"));
            }
        }
    }

    pub fn cascade(&self, findings: &Findings) -> Cascade<'_> {
        let mut rules = Vec::new();
        for (selectors, declarations) in self.0.iter().filter(|(_, own)| !own.is_empty()) {
            for text in css::listed_parts(selectors) {
                match Selector::parse(text) {
                    Some(selector) => rules.push((selector, declarations.as_slice())),
                    None => findings.omit(&format!("the CSS selector {text}")),
                }
            }
        }
        rules.sort_by_cached_key(|(selector, _)| selector.specificity());
        Cascade(rules)
    }
}

impl Cascade<'_> {
    /// What the rules and the element's `style` declare for it, the weakest first.
    pub fn declared(&self, node: Node, findings: &Findings) -> Vec<Declaration> {
        let mut declared = Vec::new();
        for (selector, declarations) in &self.0 {
            if findings.spend(1) && selector.matches(&SelectorSubject { node, findings }) {
                let bytes = |one: &Declaration| size_of::<Declaration>() + one.value.len();
                findings.spend(declarations.iter().map(bytes).sum());
                declared.extend_from_slice(declarations);
            }
        }
        if let Some(style) = node.attribute("style") {
            declared.extend(declarations(&css::without_comments(style), findings));
        }
        declared.sort_by_key(|declaration| declaration.is_important);
        declared
    }
}

/// Answers as a browser on a light screen does. The size of its window is not known.
fn media_applies(queries: &str, findings: &Findings) -> bool {
    let holds = |word: &str| match word.replace(' ', "").as_str() {
        "all" | "screen" | "only" | "and" | "(prefers-color-scheme:light)" => true,
        "print" | "(prefers-color-scheme:dark)" | "(forced-colors:active)" => false,
        _ => {
            findings.omit(&format!("the CSS rule @media {}", queries.trim()));
            false
        }
    };
    css::listed_parts(&queries.to_ascii_lowercase())
        .into_iter()
        .any(|query| css::words(query).into_iter().all(holds))
}

fn declarations(block: &str, findings: &Findings) -> Vec<Declaration> {
    let mut declarations = Vec::new();
    for CssStatement { head, block } in css::statements(block) {
        if block.is_some() {
            findings.omit(&format!("the nested CSS rule {head}"));
        } else if let Some((name, value)) = head.split_once(':') {
            let (value, is_important) = match value.rsplit_once('!') {
                Some((value, mark)) if mark.trim().eq_ignore_ascii_case("important") => {
                    (value, true)
                }
                _ => (value, false),
            };
            let mut name = name.trim().to_owned();
            if !is_variable(&name) {
                name.make_ascii_lowercase();
            }
            declarations.push(Declaration {
                name,
                value: value.trim().to_owned(),
                is_important,
                is_attribute: false,
            });
        }
    }
    declarations
}

pub fn is_variable(name: &str) -> bool {
    name.starts_with("--")
}

/// An element as simplecss sees it. Once the work is past its bound, it has no relatives.
struct SelectorSubject<'a, 'input> {
    node: Node<'a, 'input>,
    findings: &'a Findings,
}

impl<'a, 'input> SelectorSubject<'a, 'input> {
    fn relative(&self, node: Option<Node<'a, 'input>>) -> Option<Self> {
        let node = node.filter(|_| self.findings.spend(1))?;
        Some(Self { node, ..*self })
    }
}

impl simplecss::Element for SelectorSubject<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.relative(self.node.parent_element())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.relative(self.node.prev_sibling_element())
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        if name == ROOT_MARK {
            return self.node.parent_element().is_none();
        }
        let value = self.node.attribute(name);
        value.is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        match class {
            PseudoClass::FirstChild => self.node.prev_sibling_element().is_none(),
            PseudoClass::Link | PseudoClass::Lang(_) => {
                self.findings.omit(&format!("the CSS selector :{class}"));
                false
            }
            // Nobody points at paper.
            _ => false,
        }
    }
}
