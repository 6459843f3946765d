//! Files that are given as a list and are none: what each is, and how to get a list out of it.

use super::archive::Archive;
use crate::base::error::{Error, Result};

/// A file of markup shows what it is within this many bytes.
const OPENING: usize = 1 << 16;

const SAVE: &str = "open it in a spreadsheet program, and save it as XLSX or CSV";
const COPY: &str = "copy its list into a spreadsheet or a plain text file, and give that";
const TYPE: &str = "type the list into a spreadsheet or a plain text file, and give that";
const EXPORT: &str = "in Numbers, choose File > Export To > Excel or CSV";
const UNPACK: &str = "unpack it, and give the list that is inside";

/// The first bytes, what they begin, and the hint.
const SIGNATURES: [(&[u8], &str, &str); 7] = [
    (b"%PDF-", "a PDF", COPY),
    (b"{\\rtf", "an RTF document", COPY),
    (b"\x89PNG", "a picture", TYPE),
    (b"\xff\xd8\xff", "a picture", TYPE),
    (b"\x09\x00\x04\x00", "an Excel 2 worksheet", SAVE),
    (b"\x09\x02\x06\x00", "an Excel 3 worksheet", SAVE),
    (b"\x09\x04\x06\x00", "an Excel 4 worksheet", SAVE),
];

/// The same for a part of a ZIP archive.
const PARTS: [(&str, &str, &str); 6] = [
    ("xl/workbook.bin", "an Excel binary workbook (XLSB)", SAVE),
    ("word/document.xml", "a Word document", COPY),
    ("ppt/presentation.xml", "a PowerPoint presentation", COPY),
    ("Index/Document.iwa", "a Numbers or Pages document", EXPORT),
    ("Index.zip", "a Numbers or Pages document", EXPORT),
    ("index.xml", "a Numbers or Pages document", EXPORT),
];

/// `<b>` and the like are not among them, since a name may begin with anything.
const PAGE_TAGS: [&str; 8] = [
    "<!doctype html",
    "<html",
    "<head",
    "<meta",
    "<body",
    "<table",
    "<tr",
    "<ul",
];

fn refusal(kind: &str, hint: &'static str) -> Error {
    Error::input(format!("this is {kind}, which cannot be read as a list")).with_hint(hint)
}

pub fn locked() -> Error {
    Error::input("this file is locked with a password")
        .with_hint("open it, and save a copy without the password as XLSX, ODS or CSV")
}

/// For a compound file that holds no workbook.
pub fn of_compound_file(has_stream: impl Fn(&str) -> bool) -> Error {
    if has_stream("EncryptedPackage") {
        locked()
    } else if has_stream("WordDocument") {
        refusal("a Word document", COPY)
    } else {
        refusal("an Office file without a workbook", COPY)
    }
}

pub fn check_archive(archive: &mut Archive) -> Result<()> {
    if let Some((_, kind, hint)) = PARTS.iter().find(|(part, ..)| archive.has(part)) {
        return Err(refusal(kind, hint));
    }
    let manifest = archive.text("META-INF/manifest.xml")?.unwrap_or_default();
    if manifest.contains("encryption-data") {
        return Err(locked());
    }
    match archive.text("mimetype")? {
        Some(kind) if kind.contains("opendocument.text") => {
            Err(refusal("a text document (ODT)", COPY))
        }
        Some(kind) if !kind.contains("spreadsheet") && !kind.contains("calc") => {
            Err(refusal("a document without sheets", COPY))
        }
        _ if archive.has("content.xml") || archive.has("_rels/.rels") => Ok(()),
        _ => Err(refusal("a ZIP archive", UNPACK)),
    }
}

/// For a file that would otherwise be read as plain text.
pub fn check_text(bytes: &[u8]) -> Result<()> {
    if let Some((_, kind, hint)) = SIGNATURES
        .iter()
        .find(|(start, ..)| bytes.starts_with(start))
    {
        return Err(refusal(kind, hint));
    }
    // Markup is ASCII, so without its zeros and its byte order mark UTF-16 reads like the rest.
    let opening: String = bytes
        .iter()
        .take(OPENING)
        .filter(|byte| (1..0x80).contains(*byte))
        .map(|byte| char::from(byte.to_ascii_lowercase()))
        .collect();
    match markup_kind(opening.trim_start()) {
        Some(kind) => Err(refusal(kind, SAVE)),
        None => Ok(()),
    }
}

fn markup_kind(opening: &str) -> Option<&'static str> {
    let has_tag = |tag: &str| {
        let mut ends = opening.match_indices(tag).map(|(at, _)| at + tag.len());
        ends.any(|end| opening[end..].starts_with(['>', ' ', '\t', '\r', '\n']))
    };
    let starts_a_line = |start: &str| {
        let mut lines = opening.lines();
        lines.any(|line| line.trim_start().starts_with(start))
    };
    if starts_a_line("mime-version:") && opening.contains("multipart/related") {
        return Some("a web archive (MHTML)");
    }
    // "ID;Prenom" begins a CSV too.
    if opening.starts_with("id;p") && (starts_a_line("c;x1;") || starts_a_line("c;y1;")) {
        return Some("a SYLK file");
    }
    if opening.lines().take(2).eq(["table", "0,1"]) {
        return Some("a DIF file");
    }
    if !opening.starts_with('<') {
        // Some exports print a bare title above their table.
        let has_table = starts_a_line("<table") || starts_a_line("<tr");
        return (has_table && has_tag("<td")).then_some("a web page (HTML)");
    }
    if has_tag("<workbook") || has_tag("<ss:workbook") {
        Some("an Excel 2003 XML file")
    } else if has_tag("<office:document") {
        Some("a flat OpenDocument file")
    } else if PAGE_TAGS.into_iter().any(has_tag) {
        Some("a web page (HTML)")
    } else {
        opening.starts_with("<?xml").then_some("an XML file")
    }
}
