//! The page that shows all samples of `demo`.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::composer::Composer;
use super::part::{Document, Part};
use crate::base::error::Result;
use crate::base::report::Reported;
use crate::spec::choices::Format;
use crate::view::demo::{DemoIndexView, SampleView};

pub struct DemoIndex(pub BTreeMap<String, SampleView>);

impl Document for DemoIndex {
    fn compose(&self, composer: &Arc<Composer>, _: Format) -> Result<Reported<Part>> {
        let view = DemoIndexView {
            title: &composer.title_or("demo-title")?,
            samples: &self.0,
        };
        let html = composer.render("demo/index.html", &view)?;
        Ok(Reported::plain(Part::Text(html)))
    }
}
