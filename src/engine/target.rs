//! Where a document goes and in which format, and the names of the files that it becomes there.

use std::path::{Path, PathBuf};

use super::output::File;
use super::series::{self, LEAST_DIGITS, Series, implied_format};
use crate::base::error::{Error, Result};
use crate::base::phrase::{Phrase, phrase};
use crate::base::setting::Setting;
use crate::base::wording::listed;
use crate::document::part::Part;
use crate::export::bytes::{Bytes, Encoded};
use crate::spec::choices::Format;
use crate::spec::common::CommonSettings;

/// The path that stands for standard output.
const DASH: &str = "-";

#[derive(Clone)]
pub struct Target {
    pub format: Format,
    /// What to tell the user beside the first file's name.
    pub remark: Option<&'static str>,
    /// Every format that the main document can take. It is empty for any other.
    pub suitable: Vec<Format>,
    pub path: PathBuf,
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
            suitable: Vec::new(),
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
        let destination = match format {
            _ if file.is_some() => Destination::File,
            _ if named.is_some() => Destination::Stream,
            _ if format.is_binary() => Destination::File,
            _ => Destination::StreamIfSingle,
        };
        let usual = PathBuf::from(format!("{usual_name}.{format}"));
        Ok(Self {
            destination,
            suitable: suitable.to_vec(),
            ..Self::file(folder.join(file.unwrap_or(&usual)), format)
        })
    }

    /// The file that the answers are to go to.
    pub fn answers(file: &Path, folder: &Path, suitable: &[Format]) -> Result<Self> {
        if file == Path::new(DASH) {
            return Err(Error::input("the answers need a file of their own")
                .with_hint(phrase![
                    "name one, such as ",
                    Setting::Answers.set_to("key.txt")
                ])
                .about(Setting::Answers));
        }
        Self::beside(Setting::Answers, file, folder, suitable)
    }

    /// A further document, in the file that a setting names.
    pub fn beside(
        setting: Setting,
        file: &Path,
        folder: &Path,
        suitable: &[Format],
    ) -> Result<Self> {
        let format = choose_format(Some(file), None, setting, suitable)?;
        Ok(Self::file(folder.join(file), format))
    }

    pub fn remarked(self, remark: &'static str) -> Self {
        Self {
            remark: Some(remark),
            ..self
        }
    }

    pub fn is_file(&self) -> bool {
        self.destination == Destination::File
    }

    /// Whether standard output was asked for by name.
    pub fn is_stream(&self) -> bool {
        self.destination == Destination::Stream
    }

    /// For a document that is written as several, which standard output cannot hold.
    pub fn into_file(self) -> Result<Self> {
        if self.destination == Destination::Stream {
            let name = self.path.file_name().unwrap_or_default().display();
            return Err(
                Error::input("several files cannot go to standard output").with_hint(phrase![
                    "name a file, such as ",
                    Setting::Output.set_to(name)
                ]),
            );
        }
        Ok(Self {
            destination: Destination::File,
            ..self
        })
    }

    /// A file of this name and the same format, in a folder that is named after the document.
    pub fn in_own_folder(&self, name: &str) -> Self {
        let path = series::own_folder(&self.path).join(format!("{name}.{}", self.format));
        Self {
            path,
            ..self.clone()
        }
    }

    /// Whether it is the document at this path, or one of the files that that is split into.
    pub fn belongs_to(&self, document: &Path) -> bool {
        self.path == document || self.path.parent() == Some(&series::own_folder(document))
    }

    /// A file in the same place and format, with something added to the name.
    pub fn with_suffix(&self, suffix: &str) -> Self {
        Self::file(series::with_suffix(&self.path, suffix), self.format)
    }

    /// The name of the folder beside the file that holds its figures.
    pub fn figure_folder(&self) -> Option<String> {
        self.is_file().then(|| series::figure_folder(&self.path))
    }

    pub fn files(&self, encoded: Encoded) -> Result<Vec<File>> {
        let own = |bytes| File::new(self.is_file().then(|| self.path.clone()), bytes);
        let series = match encoded {
            Encoded::Single(_) => None,
            Encoded::Pages(_) => Some(Series::pages(&self.path)),
            Encoded::Linked { .. } => Some(Series::figures(&self.path)),
        };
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
            first.series = first.path().and(series);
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
            let name = self.path.file_name().unwrap_or_default().display();
            return Err(Error::input(message)
                .with_hint(phrase![
                    "name a file, such as ",
                    Setting::Output.set_to(name)
                ])
                .about(Setting::Output));
        }
        let file = |(number, page)| File::new(Some(self.page_file(number, count)), page);
        Ok((1..).zip(pages).map(file).collect())
    }

    fn page_file(&self, number: usize, count: usize) -> PathBuf {
        let digits = count.to_string().len().max(LEAST_DIGITS);
        Series::pages(&self.path).numbered(number, digits)
    }

    /// The file that a part's first page will be in.
    pub fn first_file(&self, part: &Part) -> Result<PathBuf> {
        let files = match self.format {
            Format::Svg | Format::Png => part.pages_by_batch()?.iter().sum(),
            _ => 1,
        };
        Ok(match files {
            0 | 1 => self.path.clone(),
            _ => self.page_file(1, files),
        })
    }
}

/// `setting` is the one that named the file.
fn choose_format(
    file: Option<&Path>,
    asked: Option<Format>,
    setting: Setting,
    suitable: &[Format],
) -> Result<Format> {
    let implied = file.and_then(implied_format);
    let one_of = || {
        let list = format!("use one of {}", listed(suitable));
        match (file, implied, asked) {
            (Some(_), Some(_), Some(_)) => {
                phrase![
                    list,
                    ", as the extension, and leave ",
                    Setting::Format,
                    " out"
                ]
            }
            (Some(_), _, None) => phrase![list, ", as the extension"],
            _ => Phrase::from(list),
        }
    };
    let format = match (file, implied, asked) {
        (Some(file), Some(implied), Some(asked)) if implied != asked => {
            let message = format!(
                "the format is {asked}, but {} is named as {implied}",
                file.display()
            );
            let renamed = format!("change the extension to .{asked}");
            let hint = match (suitable.contains(&implied), suitable.contains(&asked)) {
                (true, true) => phrase!["leave the format out, or ", renamed],
                (true, false) => "leave the format out".into(),
                (false, true) => renamed.into(),
                (false, false) => one_of(),
            };
            return Err(Error::input(message).with_hint(hint).about(Setting::Format));
        }
        (_, _, Some(format)) | (_, Some(format), None) => format,
        (Some(file), None, None) => {
            let message = format!(
                "{} does not end in the extension of a known format",
                file.display()
            );
            return Err(Error::input(message).with_hint(one_of()).about(setting));
        }
        (None, None, None) => suitable[0],
    };
    if !suitable.contains(&format) {
        let at_fault = if asked.is_some() {
            Setting::Format
        } else {
            setting
        };
        let message = format!("this document cannot be written as {format}");
        return Err(Error::input(message).with_hint(one_of()).about(at_fault));
    }
    Ok(format)
}
