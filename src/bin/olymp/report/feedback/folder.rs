//! The folder of `--feedback`. A page that a person has changed stays, and no old page passes for new.
//!
//! Each page carries a checksum of the rest of it, by which a later run tells whether it was edited.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::class::{PAGE_MARK, is_feedback_page};
use crate::failure::{Attempt, Failure, Result};
use crate::files::{self, Output, Protected};
use crate::patterns::pattern;
use crate::speech::say;
use crate::terminal;
use crate::wording::visible;

/// Takes the pages of those who are no longer in the class.
const EARLIER: &str = "earlier";

pub struct Folder {
    path: PathBuf,
    /// The files that this run has written or chosen to leave, by their names in lower case.
    current: HashSet<String>,
}

impl Folder {
    /// Makes it, and fails if another file has the name of one of the `pages`.
    pub fn prepare<'a>(path: &Path, pages: impl Iterator<Item = &'a str>) -> Result<Self> {
        let mut paths = pages.map(|page| path.join(format!("{page}.html")));
        if let Some(other) = paths.find(|path| is_taken(path) && !is_page(path)) {
            return Err(Failure::Usage(say!("page-in-the-way", path = visible(other.display()))));
        }
        let writable = fs::create_dir_all(path).and_then(|()| files::draft_in(path));
        writable.or_cannot("write", path.display())?;
        Ok(Self { path: path.into(), current: HashSet::new() })
    }

    /// Returns the name of the file that has the page: `NAME.html`, or else `NAME.new.html`.
    pub fn save(&mut self, name: &str, html: &str) -> Result<String> {
        let mut edited = None;
        for file in names_like(name, "new") {
            let path = self.path.join(&file);
            self.current.insert(file.to_lowercase());
            let old = is_page(&path).then(|| fs::read(&path).ok()).flatten();
            let old = String::from_utf8_lossy(old.as_deref().unwrap_or_default());
            if !is_taken(&path) || is_unedited(&old) {
                let sealed = html.replacen(PAGE_MARK, &(PAGE_MARK.to_owned() + &seal(html)), 1);
                Output::create(Some(&path), &Protected::default())?.save(sealed.as_bytes())?;
            } else if !old.contains(&seal(html)) {
                edited.get_or_insert(path);
                continue;
            }
            if let Some(edited) = edited {
                let [edited, new] = [edited, path].map(|path| visible(path.display()));
                terminal::warning(say!("page-is-edited", edited = edited, new = new));
            }
            return Ok(file);
        }
        unreachable!("the names never run out")
    }

    pub fn put_other_pages_away(&self) -> Result {
        let entries = fs::read_dir(&self.path).or_cannot("read", self.path.display())?.flatten();
        let is_current = |entry: &fs::DirEntry| {
            self.current.contains(&entry.file_name().to_string_lossy().to_lowercase())
        };
        let stale = entries.filter(|entry| !is_current(entry)).map(|entry| entry.path());
        let stale = Vec::from_iter(stale.filter(|path| is_page(path)));
        let earlier = self.path.join(EARLIER);
        for page in &stale {
            let name = page.file_stem().unwrap_or_default().to_string_lossy();
            let mut places = names_like(&name, "more").map(|file| earlier.join(file));
            let place = places.find(|path| !is_taken(path)).expect("the names never run out");
            let moved = fs::create_dir_all(&earlier).and_then(|()| fs::rename(page, place));
            moved.or_cannot("write", earlier.display())?;
        }
        if !stale.is_empty() {
            let folder = visible(earlier.display());
            terminal::warning(say!("pages-put-away", count = stale.len(), folder = folder));
        }
        Ok(())
    }
}

/// `NAME.html`, `NAME.WORD.html`, `NAME.WORD2.html` and so on.
fn names_like(name: &str, word: &str) -> impl Iterator<Item = String> {
    (0..).map(move |number| match number {
        0 => format!("{name}.html"),
        1 => format!("{name}.{word}.html"),
        _ => format!("{name}.{word}{number}.html"),
    })
}

fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn is_page(path: &Path) -> bool {
    !path.is_symlink() && is_feedback_page(path)
}

fn seal(html: &str) -> String {
    format!("\n<meta name=\"checksum\" content=\"{}\">", blake3::hash(html.as_bytes()))
}

fn is_unedited(page: &str) -> bool {
    page.contains(&seal(&pattern(r#"\n<meta name="checksum" content="\w+">"#).replace(page, "")))
}
