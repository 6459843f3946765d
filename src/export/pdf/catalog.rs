//! What a PDF says about itself: its language, how to print it, its title and its standards.

use lopdf::{Dictionary, Object, Stream, dictionary, text_string};

use super::file::{ObjectNumber, PdfFile};
use super::objects::{PdfResult, deflate, deflated_stream};
use super::profile::{self, Profile};
use super::xmp;
use crate::base::limits;
use crate::base::setting::Setting;
use crate::page::metadata::{Duplex, Metadata};
use crate::page::press::Press;

const PRODUCER: &str = "flipdeck (printpdf)";

pub struct CatalogParts {
    pub page_tree: ObjectNumber,
    pub structure: Option<ObjectNumber>,
    pub outline: Option<ObjectNumber>,
}

pub fn finish(mut file: PdfFile, parts: CatalogParts, metadata: &Metadata) -> PdfResult<()> {
    // Left uncompressed, for programs that search a file for it.
    let facts = Stream::new(
        dictionary! { "Type" => "Metadata", "Subtype" => "XML" },
        xmp::packet(metadata, PRODUCER).into_bytes(),
    );
    let mut catalog = dictionary! {
        "Type" => "Catalog",
        "Pages" => parts.page_tree,
        "PageLayout" => "OneColumn",
        "PageMode" => "UseNone",
        "Lang" => Object::string_literal(metadata.language.to_string()),
        "ViewerPreferences" => preferences(metadata),
        "Metadata" => file.add(facts)?,
    };
    if let Some(outline) = parts.outline {
        catalog.set("Outlines", outline);
        catalog.set("PageMode", "UseOutlines");
    }
    if let Some(structure) = parts.structure {
        catalog.set("StructTreeRoot", structure);
        catalog.set("MarkInfo", dictionary! { "Marked" => true });
    }
    let intents = output_intents(metadata, &mut file)?;
    if !intents.is_empty() {
        catalog.set("OutputIntents", intents);
    }
    let info = dictionary! {
        "Title" => text_string(&metadata.title),
        "Producer" => Object::string_literal(PRODUCER),
    };
    let trailer = dictionary! { "Root" => file.add(catalog)?, "Info" => file.add(info)? };
    if metadata.standards.is_archival {
        let checked = limits::ARCHIVE_OBJECTS.check(file.object_count());
        checked.map_err(|error| error.about(Setting::Archive))?;
    }
    file.finish(trailer)
}

fn preferences(metadata: &Metadata) -> Dictionary {
    let mut preferences = dictionary! { "PrintScaling" => "None", "DisplayDocTitle" => true };
    match metadata.duplex {
        Some(Duplex::Long) => preferences.set("Duplex", "DuplexFlipLongEdge"),
        Some(Duplex::Short) => preferences.set("Duplex", "DuplexFlipShortEdge"),
        None => {}
    }
    preferences
}

/// An archive must say what its colours mean, and a shop's press is told what they were made for.
fn output_intents(metadata: &Metadata, file: &mut PdfFile) -> PdfResult<Vec<Object>> {
    let mut readers = Vec::from_iter(metadata.standards.is_archival.then_some("GTS_PDFA1"));
    let profile = match &metadata.press {
        Some(Press::Profiled(shops)) => {
            readers.push("GTS_PDFX");
            Profile {
                name: shops.name.clone(),
                channels: 4,
                bytes: shops.bytes.clone(),
            }
        }
        _ if readers.is_empty() => return Ok(Vec::new()),
        Some(Press::Plain) => profile::ideal_inks(),
        None => profile::srgb(),
    };
    let header = dictionary! { "N" => profile.channels };
    let stream = file.add(deflated_stream(header, deflate(&profile.bytes)?))?;
    let intent = |reader| {
        Object::from(dictionary! {
            "Type" => "OutputIntent",
            "S" => reader,
            "OutputConditionIdentifier" => text_string(&profile.name),
            "Info" => text_string(&profile.name),
            "DestOutputProfile" => stream,
        })
    };
    Ok(readers.into_iter().map(intent).collect())
}
