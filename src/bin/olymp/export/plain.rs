//! Pairs of files. All else is in subfolders, because `oj test` refuses strangers among the pairs.

use super::package::Package;
use super::{Layout, Names};
use crate::failure::Result;

pub(super) const LAYOUT: Layout = Layout {
    names: Names { rule: "up to 250 bytes", allows: |_| true, longest: 250 },
    archives_folder: true,
    write,
};

fn write(package: &mut Package) -> Result {
    for translation in package.about.texts.translations() {
        let text = package.edition().statement(translation);
        package.add(&format!("statement/statement.{}.md", translation.language.code), text)?;
    }
    package.add_tests(|_, test| ["in", "out"].map(|side| format!("{}.{side}", test.name)))?;
    package.add_validator_and_solutions(None)
}
