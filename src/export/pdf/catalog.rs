//! What a PDF says about itself: its language, how to print it, its title and its standards.

use lopdf::{Dictionary, Object, Stream, dictionary, text_string};

use super::file::{ObjectNumber, PdfFile};
use super::objects::{PdfResult, deflate, deflated_stream};
use super::{profile, xmp};
use crate::base::limits;
use crate::base::setting::Setting;
use crate::page::metadata::{Duplex, Metadata};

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
    if metadata.standards.is_archival {
        let intent = output_intent(metadata.cmyk, &mut file)?;
        catalog.set("OutputIntents", vec![Object::from(intent)]);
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

/// An archive must say what its colours mean.
fn output_intent(cmyk: bool, file: &mut PdfFile) -> PdfResult<Dictionary> {
    let profile = if cmyk {
        profile::ideal_inks()
    } else {
        profile::srgb()
    };
    let header = dictionary! { "N" => profile.channels };
    Ok(dictionary! {
        "Type" => "OutputIntent",
        "S" => "GTS_PDFA1",
        "OutputConditionIdentifier" => Object::string_literal(profile.name),
        "DestOutputProfile" => file.add(deflated_stream(header, deflate(&profile.bytes)?))?,
    })
}
