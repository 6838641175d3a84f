//! How the parts of a Microsoft Office file point to each other.

use super::limits::{OfficeError, TextBudget};
use super::xml::{Tag, Xml};
use super::zip::Zip;
use std::collections::BTreeMap;

/// What one part points to, by the ids that it uses.
pub struct Relations(BTreeMap<String, Relation>);

struct Relation {
    /// The last word of its type's address, which is the same in the strict and the usual dialect.
    kind: String,
    /// Or the address of a link.
    part: String,
}

impl Relations {
    /// Those of a part, or of the whole file for `""`.
    pub fn of(zip: &mut Zip, part: &str, budget: &mut TextBudget) -> Result<Self, OfficeError> {
        let (folder, file) = part.rsplit_once('/').unwrap_or(("", part));
        let list = format!("{folder}/_rels/{file}.rels");
        let mut relations = BTreeMap::new();
        if zip.has(&list) {
            let text = zip.text(&list)?;
            let (mut xml, root) = Xml::open(&text)?;
            while let Some(tag) = xml.find(root, "Relationship")? {
                let [id, kind, target] = ["Id", "Type", "Target"].map(|name| tag.get(name).unwrap_or_default());
                let kind = kind.rsplit('/').next().unwrap_or_default().to_owned();
                let part = if kind == "hyperlink" { target.to_string() } else { resolved(folder, &target) };
                budget.spend(folder)?;
                budget.spend(&target)?;
                relations.insert(id.into_owned(), Relation { kind, part });
            }
        }
        Ok(Self(relations))
    }

    /// The part with this id, if it is of this kind.
    pub fn part(&self, id: &str, kind: &str) -> Option<&str> {
        self.0.get(id).filter(|relation| relation.kind == kind).map(|relation| relation.part.as_str())
    }

    /// The address that an element such as `<hyperlink r:id="…">` leads to.
    pub fn link(&self, element: Tag) -> Option<&str> {
        self.part(&element.get("id")?, "hyperlink")
    }

    /// The part of a kind that there is only one of.
    pub fn only(&self, kind: &str) -> Option<&str> {
        self.0.values().find(|relation| relation.kind == kind).map(|relation| relation.part.as_str())
    }
}

/// A target's name from the root. It is only ever looked up among the zip's own parts.
fn resolved(folder: &str, target: &str) -> String {
    let start = if target.starts_with('/') { "" } else { folder };
    let mut path = String::new();
    for step in start.split('/').chain(target.split('/')) {
        match step {
            "" | "." => {}
            ".." => path.truncate(path.rfind('/').unwrap_or(0)),
            name => path.extend(["/", name]),
        }
    }
    path
}
