//! A graded class as a folder of pages: one for each pupil, and an index for the coach.

mod folder;
mod index;
mod page;

use std::collections::HashSet;
use std::path::Path;

use askama::Template;

use crate::class::Class;
use crate::failure::Result;
use crate::patterns::matches;
use folder::Folder;

const INDEX: &str = "index";
/// At up to four bytes each, this leaves a file's name well within what systems allow.
const MOST_LETTERS: usize = 50;
/// Windows would not open a file of such a name.
const DEVICES: &str = r"(?i)^(con|prn|aux|nul|com\d|lpt\d)$";

pub struct Feedback {
    folder: Folder,
    /// The name of each pupil's page without `.html`, in the order of the class.
    pages: Vec<String>,
}

impl Feedback {
    /// Makes the folder, and checks before any grading that the pages would replace only pages.
    pub fn prepare<'a>(folder: &Path, pupils: impl Iterator<Item = &'a str>) -> Result<Self> {
        let pages = page_names(pupils);
        let folder = Folder::prepare(folder, pages.iter().map(String::as_str).chain([INDEX]))?;
        Ok(Self { folder, pages })
    }

    pub fn write(mut self, class: &Class) -> Result {
        let mut links = Vec::new();
        for (pupil, name) in class.pupils.iter().zip(&self.pages) {
            links.push(self.folder.save(name, &html(&page::Page::of(class, pupil)))?);
        }
        self.folder.save(INDEX, &html(&index::Index::of(class, &links)))?;
        self.folder.put_other_pages_away()
    }
}

fn html(page: &impl Template) -> String {
    page.render().expect("text can always be written to a string")
}

/// They differ in more than letter case, which a USB stick ignores, and need no escaping in a link.
fn page_names<'a>(pupils: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::from([INDEX.to_owned()]);
    let names = pupils.map(|pupil| {
        let words = pupil.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
        let mut stem =
            String::from_iter(Vec::from_iter(words).join("-").chars().take(MOST_LETTERS));
        if stem.is_empty() || matches(&stem, DEVICES) {
            stem.push('_');
        }
        let mut names = [stem.clone()].into_iter().chain((2..).map(|it| format!("{stem}_{it}")));
        names.find(|name| taken.insert(name.to_lowercase())).expect("they never run out")
    });
    names.collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_pages_name_stays_in_its_folder_and_is_nobody_elses() {
        let long = "ž".repeat(300);
        let pupils = ["Ona Ūsaitė", "ona/ūsaitė", "../../x", "..", "=", "Index", "CON", &long];
        let stems =
            ["Ona-Ūsaitė", "ona-ūsaitė_2", "x", "_", "__2", "Index_2", "CON_", &long[..100]];
        assert_eq!(super::page_names(pupils.into_iter()), stems);
    }
}
