//! Finds things in `problem.xml`, and says where one is wrong.

use roxmltree::Node;

use super::SETTINGS;
use crate::failure::{Failure, Result};
use crate::import::package::Package;
use crate::import::settings::number_in;
use crate::patterns::pattern;
use crate::wording::visible;

#[derive(Clone, Copy)]
pub struct Element<'a> {
    pub node: Node<'a, 'a>,
    pub package: &'a Package,
}

impl<'a> Element<'a> {
    /// The elements at a path below it, such as `tests/test`.
    pub fn all(self, path: &str) -> Vec<Self> {
        let nodes = path.split('/').fold(vec![self.node], |nodes, name| {
            nodes.iter().flat_map(Node::children).filter(|it| it.has_tag_name(name)).collect()
        });
        nodes.into_iter().map(|node| Self { node, ..self }).collect()
    }

    pub fn first(self, path: &str) -> Option<Self> {
        self.all(path).first().copied()
    }

    pub fn required(self, path: &str) -> Result<Self> {
        self.first(path).ok_or_else(|| self.fault(format!("it has no `{path}`")))
    }

    /// Empty if it is absent.
    pub fn attribute(self, name: &str) -> &'a str {
        self.node.attribute(name).unwrap_or_default()
    }

    pub fn text(self) -> &'a str {
        self.node.text().unwrap_or_default().trim()
    }

    pub fn number(self, text: &str) -> Result<f64> {
        let number = number_in(text).filter(|number| *number >= 0.0);
        number.ok_or_else(|| self.fault(format!("expected a number, and found `{text}`")))
    }

    pub fn points(self) -> Result<Option<f64>> {
        self.node.attribute("points").map(|text| self.number(text)).transpose()
    }

    /// Puts `number` into its text, which is a pattern such as `tests/%02d`.
    pub fn numbered_path(self, number: usize) -> Result<String> {
        let parts = pattern("^([^%]*)%(?:0([0-9]))?d([^%]*)$").captures(self.text());
        let parts = parts.ok_or_else(|| self.fault("expected a pattern such as tests/%02d"))?;
        let width = parts.get(2).and_then(|it| it.as_str().parse().ok()).unwrap_or(0);
        Ok(format!("{}{number:0width$}{}", &parts[1], &parts[3]))
    }

    pub fn place(self) -> String {
        let line = self.node.document().text_pos_at(self.node.range().start).row;
        let name = visible(self.node.tag_name().name());
        format!("{}, line {line}, <{name}>", self.package.place(SETTINGS))
    }

    pub fn fault(self, what: impl std::fmt::Display) -> Failure {
        Failure::Usage(format!("{}: {}", self.place(), visible(what)))
    }
}
