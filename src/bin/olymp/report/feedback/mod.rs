//! A graded class as a folder of pages: one for each pupil, and an index for the coach.

mod index;
mod page;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use askama::Template;

use crate::class::{Class, is_feedback_page};
use crate::failure::{Attempt, Failure, Result};
use crate::files::{self, Output, Protected};
use crate::patterns::matches;
use crate::speech::say;

const INDEX: &str = "index";
/// At up to four bytes each, this leaves a file's name well within what systems allow.
const MOST_LETTERS: usize = 50;
/// Windows would not open a file of such a name.
const DEVICES: &str = r"(?i)^(con|prn|aux|nul|com\d|lpt\d)$";

pub struct Feedback {
    folder: PathBuf,
    /// The name of each pupil's page, in the order of the class.
    pages: Vec<String>,
}

impl Feedback {
    /// Makes the folder, and checks before any grading that the pages would replace only pages.
    pub fn prepare<'a>(folder: &Path, pupils: impl Iterator<Item = &'a str>) -> Result<Self> {
        let feedback = Self { folder: folder.into(), pages: page_names(pupils) };
        let mut paths =
            feedback.pages.iter().map(|page| folder.join(page)).chain([feedback.index()]);
        let is_anothers =
            |path: &PathBuf| path.is_symlink() || path.exists() && !is_feedback_page(path);
        if let Some(path) = paths.find(is_anothers) {
            return Err(Failure::Usage(say!("page-in-the-way", path = path.display().to_string())));
        }
        let writable = fs::create_dir_all(folder).and_then(|()| files::draft_in(folder));
        writable.map(|_| feedback).or_cannot("write", folder.display())
    }

    pub fn write(&self, class: &Class) -> Result {
        for (pupil, name) in class.pupils.iter().zip(&self.pages) {
            save(&self.folder.join(name), &page::Page::of(class, pupil))?;
        }
        save(&self.index(), &index::Index::of(class, &self.pages))
    }

    fn index(&self) -> PathBuf {
        self.folder.join(format!("{INDEX}.html"))
    }
}

fn save(path: &Path, page: &impl Template) -> Result {
    let html = page.render().expect("text can always be written to a string");
    Output::create(Some(path), &Protected::default())?.save(html.as_bytes())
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
        names.find(|name| taken.insert(name.to_lowercase())).expect("they never run out") + ".html"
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
        assert_eq!(super::page_names(pupils.into_iter()), stems.map(|it| format!("{it}.html")));
    }
}
