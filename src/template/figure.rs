//! A figure in Markdown: a picture whose address holds all that is needed to draw it.
//!
//! So a figure is only drawn in the formats that show it, and once however often it appears.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::Serialize;
use serde_json::{Map, Value as Json};

use crate::base::language::Language;

const SCHEME: &str = "figure:";

/// A template's call of `figure`.
pub struct FigureCall {
    /// The name of the figure's own template, without its folder and extension.
    pub kind: String,
    pub language: Language,
    /// Whatever the call passed on.
    pub variables: Map<String, Json>,
}

impl FigureCall {
    pub fn of(kind: &str, language: Language, view: &impl Serialize) -> Self {
        Self {
            kind: kind.to_owned(),
            language,
            variables: fields(view),
        }
    }

    pub fn is_address(address: &str) -> bool {
        address.starts_with(SCHEME)
    }

    /// `None` for the address of any other picture.
    pub fn parse(address: &str) -> Option<Self> {
        let (kind, data) = address.strip_prefix(SCHEME)?.rsplit_once(':')?;
        let variables: Map<String, Json> =
            serde_json::from_slice(&BASE64_URL_SAFE_NO_PAD.decode(data).ok()?).ok()?;
        Some(Self {
            kind: kind.to_owned(),
            language: Language::parse(variables.get("lang")?.as_str()?)?,
            variables,
        })
    }

    pub fn into_address(mut self) -> String {
        self.variables
            .insert("lang".into(), self.language.to_string().into());
        let data = BASE64_URL_SAFE_NO_PAD.encode(Json::Object(self.variables).to_string());
        format!("{SCHEME}{}:{data}", self.kind)
    }

    /// The words that the call itself gave for the figure.
    pub fn alt(&self) -> &str {
        self.variables
            .get("alt")
            .and_then(Json::as_str)
            .unwrap_or_default()
    }
}

/// The fields of a struct or a map. Anything else, such as `()`, has none.
pub fn fields(view: &impl Serialize) -> Map<String, Json> {
    match serde_json::to_value(view) {
        Ok(Json::Object(fields)) => fields,
        _ => Map::new(),
    }
}
