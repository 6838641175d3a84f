//! The smallest Office files around a piece of XML, for tests and fuzzers.

use crate::transfer::office::zip::crc32;

/// A zip file of these names and contents, deflated or stored.
pub fn zip(parts: &[(&str, &str)], deflated: bool) -> Vec<u8> {
    let mut file = Vec::new();
    let mut directory = Vec::new();
    for (name, text) in parts {
        let packed =
            if deflated { miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 1) } else { text.as_bytes().to_vec() };
        let name_length = (name.len() as u16).to_le_bytes();
        directory.extend(b"PK\x01\x02\0\0\0\0\0\0");
        directory.extend([if deflated { 8 } else { 0 }, 0, 0, 0, 0, 0]);
        directory.extend(crc32(text.as_bytes()).to_le_bytes());
        directory.extend((packed.len() as u32).to_le_bytes());
        directory.extend((text.len() as u32).to_le_bytes());
        directory.extend(name_length);
        directory.extend([0; 12]);
        directory.extend((file.len() as u32).to_le_bytes());
        directory.extend(name.as_bytes());
        // The header before a part has no sizes, as when a program streams the file.
        file.extend([b"PK\x03\x04".as_slice(), &[0; 22], &name_length, &[0, 0], name.as_bytes(), &packed].concat());
    }
    let start = (file.len() as u32).to_le_bytes();
    [file.as_slice(), &directory, b"PK\x05\x06", &[0; 12], &start, &[0, 0]].concat()
}

/// Each part's kind is also its id and its name.
fn relations(kinds: &[&str]) -> String {
    let relation = |kind: &&str| format!(r#"<Relationship Id="{kind}" Type="x/{kind}" Target="./{kind}.xml"/>"#);
    format!("<Relationships>{}</Relationships>", kinds.iter().map(relation).collect::<String>())
}

/// A workbook with one tab, named Kevät.
pub fn xlsx(rows: &str, shared_strings: &str, styles: &str) -> Vec<u8> {
    let parts = [
        ("xl/workbook.xml", r#"<workbook><sheet name="Kevät" r:id="worksheet"/></workbook>"#),
        ("xl/_rels/workbook.xml.rels", &relations(&["worksheet", "sharedStrings", "styles"])),
        ("xl/worksheet.xml", &format!("<x:worksheet><x:sheetData>{rows}</x:sheetData></x:worksheet>")),
        ("xl/sharedStrings.xml", &format!("<sst>{shared_strings}</sst>")),
        ("xl/styles.xml", &format!("<styleSheet>{styles}</styleSheet>")),
    ];
    zip(&parts, false)
}

pub fn docx(body: &str, styles: &str) -> Vec<u8> {
    let document = format!("<w:document><w:body>{body}</w:body></w:document>");
    let parts = [
        ("word/document.xml", document.as_str()),
        ("word/_rels/document.xml.rels", &relations(&["styles"])),
        ("word/styles.xml", &format!("<w:styles>{styles}</w:styles>")),
    ];
    zip(&parts, false)
}

/// A presentation with one slide.
pub fn pptx(shapes: &str) -> Vec<u8> {
    let list = r#"<p:presentation><p:sldIdLst><p:sldId id="256" r:id="slide"/></p:sldIdLst></p:presentation>"#;
    let parts = [
        ("ppt/presentation.xml", list),
        ("ppt/_rels/presentation.xml.rels", &relations(&["slide"])),
        ("ppt/slide.xml", &format!("<p:sld><p:spTree>{shapes}</p:spTree></p:sld>")),
    ];
    zip(&parts, false)
}

/// `kind` is `spreadsheet`, `text` or `presentation`.
pub fn open_document(kind: &str, body: &str, styles: &str) -> Vec<u8> {
    let styles = format!("<office:automatic-styles>{styles}</office:automatic-styles>");
    zip(&[("content.xml", &format!("<root>{styles}<office:{kind}>{body}</office:{kind}></root>"))], false)
}
