//! Reading the text of Microsoft Office's and LibreOffice's files, which are zip files of XML.
//!
//! Only the parts that hold text are unpacked, and nothing here knows what a song is.

mod excel;
pub mod limits;
mod number;
mod open_document;
mod paragraph;
mod powerpoint;
mod relations;
#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;
mod word;
pub mod xml;
pub mod zip;

use crate::transfer::content::Section;
use limits::{OfficeError, TextBudget};
use relations::Relations;
use xml::Xml;
use zip::Zip;

/// Where a Microsoft Office file has its main part, if it does not say.
const USUAL_MAIN_PARTS: [&str; 3] = ["xl/workbook.xml", "word/document.xml", "ppt/presentation.xml"];
const OPEN_DOCUMENT_MANIFEST: &str = "META-INF/manifest.xml";

/// The visible tabs, tables, text and slides. `None` for a zip file of another kind.
pub fn read(bytes: &[u8]) -> Result<Option<Vec<Section>>, OfficeError> {
    let mut zip = Zip::open(bytes)?;
    let mut budget = TextBudget::default();
    if zip.has(OPEN_DOCUMENT_MANIFEST) && zip.text(OPEN_DOCUMENT_MANIFEST)?.contains("encryption-data") {
        return Err(OfficeError::Locked);
    }
    if zip.has("content.xml") {
        let content = zip.text("content.xml")?;
        let styles = zip.has("styles.xml").then(|| zip.text("styles.xml")).transpose()?;
        return open_document::read(&content, styles.as_deref(), &mut budget).map(Some);
    }
    let package = Relations::of(&mut zip, "", &mut budget)?;
    let main = package.only("officeDocument").or_else(|| USUAL_MAIN_PARTS.into_iter().find(|part| zip.has(part)));
    // Excel's binary workbook, .xlsb, is packed in the same way.
    let Some(main) = main.filter(|part| !part.ends_with(".bin")) else { return Ok(None) };
    let text = zip.text(main)?;
    let (mut xml, root) = Xml::open(&text)?;
    let read = match root.name {
        "workbook" => excel::read,
        "document" => word::read,
        "presentation" => powerpoint::read,
        _ => return Ok(None),
    };
    let relations = Relations::of(&mut zip, main, &mut budget)?;
    read(&mut zip, &relations, &mut xml, root, &mut budget).map(Some)
}
