//! Where a document goes and in which format, and the names of the files that it becomes there.

use std::path::{Path, PathBuf};

use super::output::File;
use crate::base::error::{Error, Result};
use crate::base::named::Named;
use crate::base::setting::Setting;
use crate::base::wording::listed;
use crate::export::bytes::{Bytes, Encoded};
use crate::spec::choices::Format;
use crate::spec::common::CommonSettings;

/// The path that stands for standard output.
const DASH: &str = "-";
/// Pages are numbered from 01, so that up to 99 sort in order as they are.
const LEAST_DIGITS: usize = 2;

#[derive(Clone)]
pub struct Target {
    pub format: Format,
    /// What to tell the user beside the first file's name.
    pub remark: Option<&'static str>,
    path: PathBuf,
    destination: Destination,
}

#[derive(Clone, Copy, PartialEq)]
enum Destination {
    File,
    /// Nothing was named: one text goes to standard output, and several pages to files.
    StreamIfSingle,
    /// Standard output was asked for by name, so no file may stand in for it.
    Stream,
}

impl Target {
    pub fn file(path: PathBuf, format: Format) -> Self {
        Self {
            format,
            remark: None,
            path,
            destination: Destination::File,
        }
    }

    /// The job's own output. The first of the suitable formats is the default.
    pub fn main(
        settings: &CommonSettings,
        folder: &Path,
        usual_name: &str,
        suitable: &[Format],
    ) -> Result<Self> {
        let named = settings.output.as_deref();
        let file = named.filter(|path| *path != Path::new(DASH));
        let format = choose_format(file, settings.format, Setting::Output, suitable)?;
        if let Some(file) = file {
            return Ok(Self::file(folder.join(file), format));
        }
        let destination = match format {
            _ if named.is_some() => Destination::Stream,
            Format::Pdf | Format::Png => Destination::File,
            _ => Destination::StreamIfSingle,
        };
        Ok(Self {
            destination,
            ..Self::file(folder.join(format!("{usual_name}.{format}")), format)
        })
    }

    /// The file that the answers are to go to.
    pub fn answers(file: &Path, folder: &Path, suitable: &[Format]) -> Result<Self> {
        if file == Path::new(DASH) {
            return Err(Error::input("the answers need a file of their own")
                .with_hint("name one, such as key.txt")
                .about(Setting::Answers));
        }
        let format = choose_format(Some(file), None, Setting::Answers, suitable)?;
        Ok(Self::file(folder.join(file), format))
    }

    pub fn is_file(&self) -> bool {
        self.destination == Destination::File
    }

    /// A file in the same place and format, with something added to the name.
    pub fn with_suffix(&self, suffix: &str) -> Self {
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push(suffix);
        if let Some(extension) = self.path.extension() {
            name.push(".");
            name.push(extension);
        }
        Self::file(self.path.with_file_name(name), self.format)
    }

    /// The name of the folder beside the file that holds its figures.
    pub fn figure_folder(&self) -> Option<String> {
        let stem = self.path.file_stem().unwrap_or_default();
        self.is_file()
            .then(|| format!("{}-figures", stem.display()))
    }

    pub fn files(&self, encoded: Encoded) -> Result<Vec<File>> {
        let own = |bytes| File::new(self.is_file().then(|| self.path.clone()), bytes);
        let mut files = match encoded {
            Encoded::Single(bytes) => vec![own(bytes)],
            Encoded::Pages(pages) if pages.len() > 1 => self.numbered(pages)?,
            Encoded::Pages(page) => page.into_iter().map(own).collect(),
            Encoded::Linked { text, figures } => {
                let mut files = vec![own(text)];
                for (name, bytes) in figures {
                    files.push(File::new(Some(self.path.with_file_name(name)), bytes));
                }
                files
            }
        };
        if let Some(first) = files.first_mut() {
            first.remark = self.remark;
        }
        Ok(files)
    }

    fn numbered(&self, pages: Vec<Bytes>) -> Result<Vec<File>> {
        let count = pages.len();
        if self.destination == Destination::Stream {
            let message = format!(
                "{count} pages of {} cannot go to standard output",
                self.format
            );
            return Err(Error::input(message)
                .with_hint("name a file, or write a PDF")
                .about(Setting::Output));
        }
        let digits = count.to_string().len().max(LEAST_DIGITS);
        let path = |number: usize| Some(self.with_suffix(&format!("-{number:0digits$}")).path);
        let mut files: Vec<File> = (1..)
            .zip(pages)
            .map(|(number, page)| File::new(path(number), page))
            .collect();
        files[count - 1].next_page = path(count + 1);
        Ok(files)
    }
}

/// `setting` is the one that named the file.
fn choose_format(
    file: Option<&Path>,
    asked: Option<Format>,
    setting: Setting,
    suitable: &[Format],
) -> Result<Format> {
    let refuse = |message: String, setting| {
        Error::input(message)
            .with_hint(format!("use one of {}", listed(suitable)))
            .about(setting)
    };
    let format = match (file, file.and_then(implied_format), asked) {
        (Some(file), Some(implied), Some(asked)) if implied != asked => {
            let message = format!(
                "the format is {asked}, but {} is named as {implied}",
                file.display()
            );
            return Err(Error::input(message)
                .with_hint("leave the format out, or change the extension")
                .about(Setting::Format));
        }
        (_, _, Some(format)) | (_, Some(format), None) => format,
        (Some(file), None, None) => {
            let message = format!(
                "{} does not end in the extension of a known format",
                file.display()
            );
            return Err(refuse(message, setting));
        }
        (None, None, None) => suitable[0],
    };
    if !suitable.contains(&format) {
        let at_fault = if asked.is_some() {
            Setting::Format
        } else {
            setting
        };
        return Err(refuse(
            format!("this document cannot be written as {format}"),
            at_fault,
        ));
    }
    Ok(format)
}

fn implied_format(file: &Path) -> Option<Format> {
    match file.extension()?.to_string_lossy().to_lowercase().as_str() {
        "markdown" => Some(Format::Markdown),
        "htm" => Some(Format::Html),
        "gv" => Some(Format::Dot),
        other => Format::named(other),
    }
}
