//! The settings that take one of a few names.

use crate::base::error::{Error, Result};
use crate::base::named::named_enum;
use crate::base::stock::{Perforated, STOCK};
use crate::base::wording::{excerpt, listed};

named_enum! {
    /// Each format's name is its usual extension.
    pub enum Format {
        Pdf = "pdf",
        Svg = "svg",
        Png = "png",
        Markdown = "md",
        Html = "html",
        Text = "txt",
        Json = "json",
        Csv = "csv",
        Xlsx = "xlsx",
        Dot = "dot",
    }
}

impl Format {
    pub const PAGED: [Self; 3] = [Self::Pdf, Self::Svg, Self::Png];

    pub fn is_table(self) -> bool {
        matches!(self, Self::Csv | Self::Xlsx)
    }

    /// Such a document goes to a file unless standard output is asked for.
    pub fn is_binary(self) -> bool {
        matches!(self, Self::Pdf | Self::Png | Self::Xlsx)
    }

    pub fn is_paged(self) -> bool {
        Self::PAGED.contains(&self)
    }
}

named_enum! {
    pub enum TraceKind {
        Trace = "trace",
        Chart = "chart",
        Cards = "cards",
    }
}

named_enum! {
    pub enum SolveKind {
        Answers = "answers",
        Table = "table",
        Graph = "graph",
        Games = "games",
        Cards = "cards",
    }
}

named_enum! {
    pub enum PublishedProblem {
        LeMonde1019 = "1019",
    }
}

/// How cards lie on the pages.
#[derive(Debug, Clone, Copy)]
pub enum SheetLayout {
    /// As many as fit, to be cut apart.
    Packed,
    /// The same, each joined to its back.
    Folded,
    /// One face a page.
    Single,
    Perforated(&'static Perforated),
}

impl SheetLayout {
    /// Each with its name.
    pub fn all() -> Vec<(&'static str, Self)> {
        let mut all = vec![
            ("sheet", Self::Packed),
            ("fold", Self::Folded),
            ("single", Self::Single),
        ];
        for sheet in &STOCK.sheets {
            all.push((&sheet.name, Self::Perforated(sheet)));
        }
        all
    }

    pub fn parse(text: &str) -> Result<Self> {
        let all = Self::all();
        match all
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(text.trim()))
        {
            Some(&(_, layout)) => Ok(layout),
            None => {
                let names = listed(all.iter().map(|(name, _)| name));
                Err(
                    Error::input(format!("\"{}\" is not a layout", excerpt(text)))
                        .with_hint(format!("use one of {names}")),
                )
            }
        }
    }

    pub fn is_folded(self) -> bool {
        matches!(self, Self::Folded)
    }
}
