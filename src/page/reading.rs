//! A drawing as a screen reader meets it.

use std::sync::Arc;

use kurbo::{Affine, Size};

use super::drawing::{Drawing, Item};
use super::logical_order::{as_typed, runs_leftwards};
use super::tag::{Role, Tag};

impl Item {
    pub fn tagged(tag: impl Into<Tag>, mut items: Vec<Self>) -> Self {
        let tag = tag.into();
        if tag.role.holds_text()
            && items.iter().any(runs_leftwards)
            && !items.iter().any(Self::has_tags)
        {
            items = vec![Self::Tagged(
                Role::Reordered(as_typed(&items)).into(),
                items,
            )];
        }
        Self::Tagged(tag, items)
    }

    /// One without words is ornament, as a picture with an empty `alt` is in HTML.
    pub fn figure(description: &str, items: Vec<Self>) -> Self {
        match description.trim() {
            "" => Self::tagged(Role::Ornament, items),
            words => Self::tagged(Role::Figure(words.to_owned()), items),
        }
    }

    pub fn has_tags(&self) -> bool {
        match self {
            Self::Tagged(..) => true,
            _ => self.children().iter().any(Self::has_tags),
        }
    }
}

impl Drawing {
    /// A page whose template tagged nothing is one figure, with its description or else the title.
    pub fn read_at_least_as_figure(mut self, title: &str) -> Self {
        if !self.items.iter().any(Item::has_tags) {
            let description = if self.description.is_empty() {
                title
            } else {
                &self.description
            };
            self.items = vec![Item::figure(description, self.items)];
        }
        self
    }

    /// For a card of text: it is read as its description, and then by its tags. A PDF can tag what
    /// it stores once only as a whole, so each stretch between tags becomes a drawing of its own.
    pub fn read_in_parts(self) -> Self {
        let mut parts = PartMaker {
            size: self.size,
            unspoken: Some(&self.description),
        };
        Self {
            items: parts.split(self.items),
            is_read_in_parts: true,
            ..self
        }
    }

    /// All that is read, as one line.
    pub fn reading(&self) -> String {
        let mut words = String::new();
        read(&self.items, false, &mut words);
        Vec::from_iter(words.split_whitespace()).join(" ")
    }
}

struct PartMaker<'a> {
    size: Size,
    /// The description, until the first stretch has taken it.
    unspoken: Option<&'a str>,
}

impl PartMaker<'_> {
    fn split(&mut self, items: Vec<Item>) -> Vec<Item> {
        let (mut parts, mut stretch) = (Vec::new(), Vec::new());
        for mut item in items {
            if !item.has_tags() {
                stretch.push(item);
                continue;
            }
            parts.extend(self.part(std::mem::take(&mut stretch)));
            match &mut item {
                Item::Tagged(_, inner) => {
                    self.unspoken = None;
                    *inner = self.split(std::mem::take(inner));
                }
                // Under a transform, a part could lie far outside the card's size.
                Item::Group(group) if group.transform == Affine::IDENTITY => {
                    group.items = self.split(std::mem::take(&mut group.items));
                }
                _ => {}
            }
            parts.push(item);
        }
        parts.extend(self.part(stretch));
        parts
    }

    fn part(&mut self, stretch: Vec<Item>) -> Option<Item> {
        if stretch.is_empty() {
            return None;
        }
        let part = Item::Placed(Arc::new(Drawing::new(self.size, stretch)), Affine::IDENTITY);
        Some(match self.unspoken.take() {
            Some(description) => Item::figure(description, vec![part]),
            None => part,
        })
    }
}

fn read(items: &[Item], is_text: bool, words: &mut String) {
    for item in items {
        match item {
            Item::Text(text) if is_text => {
                *words += &text.run.text;
                words.extend(text.run.ends_a_word.then_some(' '));
            }
            Item::Tagged(Tag { role, goes_on }, inner) => {
                if !goes_on {
                    pause_before(role, words);
                }
                match role {
                    Role::Figure(said) | Role::Reordered(said) => *words += said,
                    Role::Ornament | Role::Foot => {}
                    _ => read(inner, role.holds_text(), words),
                }
            }
            _ => read(item.children(), is_text, words),
        }
    }
}

/// One line has no structure, so punctuation must part its elements.
fn pause_before(role: &Role, words: &mut String) {
    let stop = match role {
        Role::Reordered(_) | Role::Label | Role::Ornament | Role::Foot => return,
        Role::ColumnHeader | Role::RowHeader | Role::Cell => ';',
        _ => '.',
    };
    words.truncate(words.trim_end().len());
    if words.ends_with(|last| !".:;?!".contains(last)) {
        words.push(stop);
    }
    words.push(' ');
}
