//! All that a class has handed in, bundled by pupil.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use super::entry::{Entry, Kind, label_of_folder, readable};
use super::folder::Folder;
use super::names::{Label, Spellings, key_of};
use super::owners::{Owner, owners};
use super::platforms::{Receipt, Stamp, receipts};
use super::reason::Reason;
use super::roster::{Listing, Roster};
use super::{Exam, Task, leftovers};
use crate::failure::{Failure, Result};
use crate::files::Protected;
use crate::languages::{self, Language, Source};
use crate::process::Scratch;
use crate::speech::{Locale, say};

pub struct Homework {
    /// In the order of the roster, and then of their names.
    pub(super) bundles: Vec<Bundle>,
    /// The files that are nobody's.
    pub(super) strays: Vec<String>,
    /// The class's folder or archive, as the coach has named it.
    root: PathBuf,
    unpacked: Vec<(PathBuf, Scratch)>,
}

/// All that one pupil has handed in.
pub struct Bundle {
    pub pupil: String,
    pub items: Vec<Item>,
    /// There is none without a roster.
    pub listing: Option<Listing>,
}

pub struct Item {
    pub entry: Entry,
    /// The task that its path names.
    pub named: Option<Task>,
    pub stamp: Option<Stamp>,
}

impl Homework {
    /// The `coachs_files`, such as the table of an earlier run, may lie among the pupils'.
    pub fn read(
        root: &Path,
        coachs_files: &[&Path],
        roster: Option<&Roster>,
        exam: &Exam,
    ) -> Result<Self> {
        let Folder { entries, unpacked, .. } = Folder::read(root, coachs_files)?;
        if !entries.iter().any(|entry| matches!(entry.kind, Kind::Source(_))) {
            return Err(no_sources(root, &entries));
        }
        let items = items_of(entries, root, &exam.spellings, roster);
        let is_listed = |name: &str| roster.is_some_and(|roster| roster.may_mean(name));
        let mut bundles = BTreeMap::new();
        for Owner { name, is_sure } in items.iter().filter_map(|(_, owner)| owner.as_ref()) {
            if *is_sure || is_listed(name) {
                bundles.entry(key_of(name)).or_insert_with(|| Bundle::empty(name));
            }
        }
        let mut strays = Vec::new();
        for (item, owner) in items {
            match owner.and_then(|owner| bundles.get_mut(&key_of(&owner.name))) {
                Some(bundle) => bundle.items.push(item),
                None => strays.push(item.entry.name()),
            }
        }
        let mut bundles = Vec::from_iter(bundles.into_values());
        if let Some(roster) = roster {
            bundles = roster.arrange(bundles);
        }
        let may_greet = exam.may_want_a_greeting();
        bundles.iter_mut().for_each(|bundle| bundle.set_aside_what_is_no_attempt(may_greet));
        Ok(Self { bundles, strays, root: root.into(), unpacked })
    }

    pub fn pupils(&self) -> impl Iterator<Item = &str> {
        self.bundles.iter().map(|bundle| &*bundle.pupil)
    }

    pub fn protect(&self, protected: &mut Protected) {
        let entries = self.items().map(|item| &item.entry);
        let read = entries.filter(|it| it.is_work() || matches!(it.kind, Kind::Part));
        read.for_each(|entry| protected.add(&entry.path));
        self.unpacked.iter().for_each(|(archive, _)| protected.add(archive));
    }

    pub(super) fn items(&self) -> impl Iterator<Item = &Item> {
        self.bundles.iter().flat_map(|bundle| &bundle.items)
    }

    /// What came out of an archive is named by its place there, and not by its temporary path.
    pub(super) fn source(&self, entry: &Entry, language: &'static Language) -> Result<Source> {
        let source = Source::read(&entry.path, language)?;
        Ok(match entry.archive_depth {
            Some(_) => Source { path: self.root.join(entry.name()), ..source },
            None => source,
        })
    }

    /// The outermost folder around a pupil's file that holds nothing of anybody else's, or else the
    /// file alone. It is never outside the archive that the file came out of.
    pub(super) fn own_files(&self, entry: &Entry) -> PathBuf {
        let classmates = self.bundles.iter();
        let classmates =
            classmates.filter(|it| it.items.iter().all(|it| it.entry.path != entry.path));
        let theirs = classmates.flat_map(|bundle| &bundle.items).map(|item| item.entry.name());
        let others = Vec::from_iter(theirs.chain(self.strays.clone()));
        let is_shared = |depth: usize| {
            let folder = entry.parts[..depth].join("/") + "/";
            others.iter().any(|name| name.starts_with(&folder))
        };
        let outermost = entry.archive_depth.unwrap_or(0).max(1);
        let steps_up = (outermost..entry.parts.len()).filter(|&depth| !is_shared(depth)).count();
        entry.path.ancestors().nth(steps_up).unwrap_or(&entry.path).into()
    }
}

impl Bundle {
    pub fn empty(pupil: &str) -> Self {
        Self { pupil: pupil.into(), items: Vec::new(), listing: None }
    }

    /// That is an editor's template, unless a task `may_greet` as templates do. It is also a
    /// source that cannot start or that another imports, if a program for its task is there to use it.
    fn set_aside_what_is_no_attempt(&mut self, may_greet: bool) {
        let (mut parts, mut programs, imported) = (Vec::new(), Vec::new(), self.imported());
        let is_imported =
            |path: &Path| path.with_extension("").ancestors().any(|it| imported.contains(it));
        for Item { entry, named, .. } in &mut self.items {
            let Kind::Source(language) = entry.kind else { continue };
            let Ok(source) = Source::read(&entry.path, language) else { continue };
            if !may_greet && leftovers::is_template(&source) {
                entry.kind = Kind::Unmeant(Reason::Template);
            } else if (language.syntax.is_part)(&source.code)
                || is_imported(&entry.path) && !(language.syntax.runs_by_itself)(&source.code)
            {
                parts.push((entry, language.id, *named));
            } else {
                programs.push((language.id, *named));
            }
        }
        for (entry, language, task) in parts {
            if programs.iter().any(|it| it.0 == language && (task.is_none() || it.1 == task)) {
                entry.kind = Kind::Part;
            }
        }
    }

    /// The paths of what its sources import from beside them, without extensions.
    fn imported(&self) -> HashSet<PathBuf> {
        let mut paths = HashSet::new();
        for Item { entry, .. } in &self.items {
            let Kind::Source(language) = entry.kind else { continue };
            let Ok(source) = Source::read(&entry.path, language) else { continue };
            let names = (language.syntax.imports)(&source.code).into_iter();
            let others = names.map(|name| entry.path.with_file_name(name));
            paths.extend(others.filter(|path| *path != entry.path.with_extension("")));
        }
        paths
    }
}

fn items_of(
    entries: Vec<Entry>,
    root: &Path,
    tasks: &Spellings,
    roster: Option<&Roster>,
) -> Vec<(Item, Option<Owner>)> {
    let own_name = root.canonicalize().ok().and_then(|it| it.file_name().map(readable));
    let own_name = label_of_folder(own_name.as_deref().unwrap_or_default());
    let receipts = receipts(&entries, tasks);
    let owners = owners(&entries, &receipts, tasks, roster);
    let told = Vec::from_iter(entries.iter().zip(receipts).map(|(entry, receipt)| {
        let named = task_of(entry, receipt.as_ref(), own_name, tasks);
        (named, receipt.as_ref().is_some_and(|it| it.is_draft), receipt.and_then(|it| it.stamp))
    }));
    let items = entries.into_iter().zip(told).map(|(mut entry, (named, is_draft, stamp))| {
        if is_draft {
            entry.kind = Kind::Unmeant(Reason::Draft);
        }
        Item { entry, named, stamp }
    });
    items.zip(owners).collect()
}

/// The name nearest to the file decides. One that names two tasks decides nothing.
fn task_of(
    entry: &Entry,
    receipt: Option<&Receipt>,
    class: &str,
    tasks: &Spellings,
) -> Option<Task> {
    let mut labels = entry.labels();
    if let Some(Receipt { depth, rest, .. }) = receipt {
        labels.splice(*depth..=*depth, rest.iter().copied());
    }
    let labels = labels.into_iter().rev().chain([class]);
    let tasks = labels.map(|text| Label::of(text, tasks).tasks).find(|tasks| !tasks.is_empty())?;
    (tasks.len() == 1).then(|| tasks[0])
}

fn no_sources(folder: &Path, entries: &[Entry]) -> Failure {
    let (path, kinds) = (folder.display().to_string(), languages::extensions_in_words());
    let mut message = say!("class-no-sources", path = path, kinds = kinds);
    for entry in entries {
        if let Kind::Unusable(why) = &entry.kind {
            message += &format!("\n  {}: {}", entry.name(), why.with_advice(Locale::chosen()));
        }
    }
    Failure::Usage(message)
}
