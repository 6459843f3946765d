//! A workbook's XML, tag by tag. A tree of it would be many times its size.

use std::str::FromStr;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::archive::unreadable;
use crate::base::error::Result;

/// Names come without their prefixes.
pub enum XmlStep<'a> {
    Open(&'a str, XmlAttributes<'a>),
    Close(&'a str),
    Text(&'a str),
}

pub struct XmlAttributes<'a>(&'a BytesStart<'a>);

impl XmlAttributes<'_> {
    pub fn text(&self, name: &str) -> Option<String> {
        let mut all = self.0.attributes();
        let found = all
            .with_checks(false)
            .map_while(|attribute| attribute.ok())
            .find(|attribute| attribute.key.local_name().as_ref() == name)?;
        Some(unescape(&found.value).ok()?.into_owned())
    }

    pub fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.trim().parse().ok()
    }

    pub fn is_one_of(&self, name: &str, values: &[&str]) -> bool {
        self.text(name)
            .is_some_and(|value| values.contains(&value.as_str()))
    }
}

pub fn walk(xml: &str, mut visit: impl FnMut(XmlStep) -> Result<()>) -> Result<()> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0usize;
    loop {
        match reader.read_event().map_err(unreadable)? {
            Event::Start(tag) => {
                depth += 1;
                visit(XmlStep::Open(
                    tag.local_name().as_ref(),
                    XmlAttributes(&tag),
                ))?;
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                visit(XmlStep::Close(tag.local_name().as_ref()))?;
            }
            Event::Text(text) => visit(XmlStep::Text(&text.xml10_content()))?,
            Event::CData(text) => visit(XmlStep::Text(&text.xml10_content()))?,
            Event::GeneralRef(name) => {
                let entity = format!("&{};", name.xml10_content());
                visit(XmlStep::Text(&unescape(&entity).map_err(unreadable)?))?;
            }
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => return Err(unreadable("it breaks off")),
            _ => {}
        }
    }
}
