//! What the jobs of one job file share, so that each need not compile the templates and shape the
//! same words again. Nothing is shared that a file of the user's has a part in.

use std::sync::{Arc, OnceLock};

use crate::base::cache::Cache;
use crate::base::error::Result;
use crate::layout::text::Typesetter;
use crate::template::{TemplateFolder, Templates};

/// For jobs that have the same host.
#[derive(Default)]
pub struct SharedLooks {
    /// By theme.
    templates: Cache<String, Arc<Templates>>,
    typesetter: OnceLock<Arc<Typesetter>>,
}

impl SharedLooks {
    pub fn built_in_templates(&self, theme: &str) -> Result<Arc<Templates>> {
        let make = |theme: &String| Templates::new(theme, TemplateFolder::default()).map(Arc::new);
        self.templates.get_or_make(theme.to_owned(), make)
    }

    pub fn usual_typesetter(&self, make: impl FnOnce() -> Typesetter) -> Arc<Typesetter> {
        self.typesetter.get_or_init(|| Arc::new(make())).clone()
    }
}
