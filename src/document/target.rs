//! Where a document goes and in which format, and the files that it becomes there.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value as Json;

use crate::base::error::{Error, Result};
use crate::base::named::Named;
use crate::base::setting::Setting;
use crate::base::wording::listed;
use crate::export;
use crate::export::svg::Purpose;
use crate::job::values::Format;
use crate::output::File;
use crate::page::Page;
use crate::page::metadata::Metadata;
use crate::run::Run;

pub const DIAGRAM_DPI: u32 = 150;

#[derive(Clone)]
pub struct Target {
    /// `None` is standard output.
    pub path: Option<PathBuf>,
    pub format: Format,
    /// The name that several files take when none was given.
    usual_path: PathBuf,
    /// Standard output was asked for by name, so no file may stand in for it.
    must_stream: bool,
}

impl Target {
    /// The job's own output. The first of the suitable formats is the default.
    pub fn main(run: &Run, usual_name: &str, suitable: &[Format]) -> Result<Self> {
        Self::new(
            run,
            run.common.output.as_deref(),
            run.common.format,
            Setting::Output,
            usual_name,
            suitable,
        )
    }

    /// The file that `--answers` names.
    pub fn answers(run: &Run, path: &Path, suitable: &[Format]) -> Result<Self> {
        if path == Path::new("-") {
            return Err(Error::input("the answers need a file of their own")
                .with_hint("name one, such as key.txt")
                .about(Setting::Answers));
        }
        Self::new(run, Some(path), None, Setting::Answers, "answers", suitable)
    }

    fn new(
        run: &Run,
        path: Option<&Path>,
        asked: Option<Format>,
        flag: Setting,
        usual_name: &str,
        suitable: &[Format],
    ) -> Result<Self> {
        let refuse = |message: String, flag| {
            Err(Error::input(message)
                .with_hint(format!("use one of {}", listed(suitable)))
                .about(flag))
        };
        let file = path.filter(|path| *path != Path::new("-"));
        let extension = file
            .and_then(Path::extension)
            .map(|extension| extension.to_string_lossy().to_lowercase());
        let implied = extension.as_deref().and_then(|extension| match extension {
            "markdown" => Some(Format::Markdown),
            "htm" => Some(Format::Html),
            "gv" => Some(Format::Dot),
            other => Format::named(other),
        });
        let format = match (asked, implied, file) {
            (Some(asked), Some(implied), Some(file)) if asked != implied => {
                let error = Error::input(format!(
                    "the format is {asked}, but {} is named as {implied}",
                    file.display()
                ));
                return Err(error
                    .with_hint("leave the format out, or change the extension")
                    .about(Setting::Format));
            }
            (Some(format), ..) | (None, Some(format), _) => format,
            (None, None, Some(file)) => {
                return refuse(
                    format!(
                        "{} does not end in the extension of a known format",
                        file.display()
                    ),
                    flag,
                );
            }
            (None, None, None) => suitable[0],
        };
        if !suitable.contains(&format) {
            return refuse(
                format!("this document cannot be written as {format}"),
                if asked.is_some() {
                    Setting::Format
                } else {
                    flag
                },
            );
        }
        let usual_path = run.locate(Path::new(&format!("{usual_name}.{format}")));
        let must_stream = path.is_some() && file.is_none();
        let is_binary = matches!(format, Format::Pdf | Format::Png);
        let path = file
            .map(|file| run.locate(file))
            .or_else(|| (is_binary && path.is_none()).then(|| usual_path.clone()));
        Ok(Self {
            path,
            format,
            usual_path,
            must_stream,
        })
    }

    pub fn is_paged(&self) -> bool {
        matches!(self.format, Format::Pdf | Format::Svg | Format::Png)
    }

    /// The same place and format, with something added to the name.
    pub fn with_suffix(&self, suffix: &str) -> Self {
        let path = self.path.as_ref().unwrap_or(&self.usual_path);
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(suffix);
        name.extend(
            path.extension()
                .into_iter()
                .flat_map(|extension| [".".as_ref(), extension]),
        );
        Self {
            path: Some(path.with_file_name(name)),
            ..self.clone()
        }
    }

    pub fn text(&self, text: String) -> Vec<File> {
        vec![File::whole(self.path.clone(), text)]
    }

    pub fn json(&self, value: &Json) -> Vec<File> {
        self.text(format!("{value:#}\n"))
    }

    pub fn stream(
        &self,
        writer: impl Fn(&mut dyn Write) -> std::io::Result<()> + Send + Sync + 'static,
    ) -> Vec<File> {
        vec![File::streamed(self.path.clone(), writer)]
    }

    /// One PDF, or one SVG or PNG a page.
    pub fn pages(&self, pages: Vec<Page>, metadata: Metadata, dpi: u32) -> Result<Vec<File>> {
        if self.format == Format::Pdf {
            return Ok(vec![File::whole(
                self.path.clone(),
                export::pdf::write(&pages, &metadata)?,
            )]);
        }
        let (count, metadata) = (pages.len(), Arc::new(metadata));
        if self.must_stream && count > 1 {
            let message = format!(
                "{count} pages of {} cannot go to standard output",
                self.format
            );
            return Err(Error::input(message)
                .with_hint("name a file, or write a PDF")
                .about(Setting::Output));
        }
        let digits = count.to_string().len().max(2);
        let numbered = |number: usize| self.with_suffix(&format!("-{number:0digits$}")).path;
        let file = |(number, page): (usize, Page)| {
            let path = if count == 1 {
                self.path.clone()
            } else {
                numbered(number)
            };
            let metadata = metadata.clone();
            if self.format == Format::Png {
                export::png::pixels(page.drawing.size, dpi)?;
                return Ok(File::streamed(path, move |sink| {
                    export::png::write(&page.drawing, &metadata, dpi, sink)
                }));
            }
            Ok(File::streamed(path, move |sink| {
                sink.write_all(
                    export::svg::write(&page.drawing, &metadata, Purpose::Page)
                        .map_err(std::io::Error::other)?
                        .as_bytes(),
                )
            }))
        };
        let mut files: Vec<File> = (1..).zip(pages).map(file).collect::<Result<_>>()?;
        if let [_, .., last] = &mut files[..] {
            last.next_page = numbered(count + 1);
        }
        Ok(files)
    }
}

/// A JSON object whose last field is a list that is written one entry a line, and never held whole.
pub fn write_json_list(
    head: &Json,
    key: &str,
    entries: impl Iterator<Item = Json>,
    sink: &mut dyn Write,
) -> std::io::Result<()> {
    let head = format!("{head:#}");
    write!(
        sink,
        "{},\n  \"{key}\": [",
        head.strip_suffix("\n}").unwrap_or(&head)
    )?;
    for (index, entry) in entries.enumerate() {
        write!(sink, "{}\n    {entry}", if index == 0 { "" } else { "," })?;
    }
    sink.write_all(b"\n  ]\n}\n")
}
