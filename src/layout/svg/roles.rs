//! The `role` attribute, by which a template says what a screen reader is to read.

use roxmltree::Node;

use super::vocabulary::bad_attribute;
use crate::base::bidi;
use crate::base::error::Result;
use crate::page::drawing::Item;
use crate::page::tag::Role;

const DEEPEST_HEADING: u8 = 6;

/// What an element has drawn, inside the tag that it asks for.
pub fn tagged(node: Node, items: Vec<Item>) -> Result<Vec<Item>> {
    let refusal = |name, value| {
        bad_attribute(node, name, value).with_hint(
            "a role is paragraph, heading with an aria-level from 1 to 6, or img with an aria-label",
        )
    };
    let item = match node.attribute("role") {
        None => return Ok(items),
        Some("paragraph") => Item::tagged(Role::Paragraph, items),
        Some("heading") => {
            let given = node.attribute("aria-level").unwrap_or("1");
            let level = given.parse().ok();
            let level = level.filter(|level| (1..=DEEPEST_HEADING).contains(level));
            let level = level.ok_or_else(|| refusal("aria-level", given))?;
            Item::tagged(Role::Heading(level), items)
        }
        Some("img") => {
            let label = bidi::bare(node.attribute("aria-label").unwrap_or_default());
            Item::figure(&Vec::from_iter(label.split_whitespace()).join(" "), items)
        }
        Some(other) => return Err(refusal("role", other)),
    };
    Ok(vec![item])
}
