//! A score's XML as a tree, since a note's meaning is spread over its children in any order.

use crate::transfer::office::limits::{OfficeError, TextBudget};
use crate::transfer::office::xml::{Tag, Xml, XmlItem};
use std::borrow::Cow;
use std::str::FromStr;

pub struct XmlElement<'a> {
    pub tag: Tag<'a>,
    pub text: Cow<'a, str>,
    pub children: Vec<Self>,
}

impl<'a> XmlElement<'a> {
    pub fn parse(text: &'a str) -> Result<Self, OfficeError> {
        let (mut xml, root) = Xml::open(text)?;
        Self::read(&mut xml, root, &mut TextBudget::default())
    }

    fn read(xml: &mut Xml<'a>, tag: Tag<'a>, budget: &mut TextBudget) -> Result<Self, OfficeError> {
        let mut element = Self { tag, text: Cow::default(), children: Vec::new() };
        if tag.name == "text" {
            element.text = unformatted(xml, tag)?.into();
        }
        while let Some(item) = xml.item_in(tag)? {
            match item {
                XmlItem::Start(child) => element.children.push(Self::read(xml, child, budget)?),
                XmlItem::Text(_) if !element.children.is_empty() => {}
                XmlItem::Text(text) if element.text.is_empty() => element.text = text,
                XmlItem::Text(text) => element.text.to_mut().push_str(&text),
            }
        }
        element.children.shrink_to_fit();
        budget.spend(element.text.trim())?;
        Ok(element)
    }

    pub fn name(&self) -> &str {
        self.tag.name
    }

    pub fn all(&self, name: &'static str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name() == name)
    }

    /// The first element at a path such as `pitch/step`.
    pub fn find(&self, path: &'static str) -> Option<&Self> {
        path.split('/').try_fold(self, |element, name| element.all(name).next())
    }

    pub fn has(&self, path: &'static str) -> bool {
        self.find(path).is_some()
    }

    /// Empty if there is no such element.
    pub fn text_at(&self, path: &'static str) -> &str {
        self.find(path).map_or("", |element| element.text.trim())
    }

    pub fn number_at<T: FromStr>(&self, path: &'static str) -> Option<T> {
        self.text_at(path).parse().ok()
    }
}

/// MuseScore's texts have tags for fonts inside them, and name their musical symbols in `<sym>`.
fn unformatted(xml: &mut Xml, element: Tag) -> Result<String, OfficeError> {
    let mut text = String::new();
    while let Some(item) = xml.item_in(element)? {
        match item {
            XmlItem::Text(piece) => text += &piece,
            XmlItem::Start(tag) if tag.name == "br" => text.push('\n'),
            XmlItem::Start(tag) if tag.name == "sym" => {
                xml.skip(tag)?;
                text.push(' ');
            }
            XmlItem::Start(_) => {}
        }
    }
    Ok(text)
}
