//! Finds the pupils in a class's folder, and gives each their files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::folder::{self, Entry, Kind};
use super::names::{Label, Spellings, key_of};
use super::{Exam, Task};
use crate::failure::{Failure, Result};
use crate::files::Protected;
use crate::languages::{self, Source};

pub struct Roster {
    /// In the order of their names.
    pub(super) bundles: Vec<Bundle>,
    /// The files that are nobody's.
    pub(super) strays: Vec<String>,
}

/// All that one pupil has handed in.
pub struct Bundle {
    pub pupil: String,
    pub items: Vec<Item>,
}

pub struct Item {
    pub entry: Entry,
    /// The task that its path names.
    pub named: Option<Task>,
}

/// Whose a file is, by its path.
struct Owner {
    name: String,
    moodle_id: Option<String>,
    /// The place of the name in the path.
    depth: usize,
}

impl Roster {
    /// `table` is where the results will go, and may be left from an earlier run.
    pub fn read(folder: &Path, table: Option<&Path>, exam: &Exam) -> Result<Self> {
        let mut entries = folder::list(folder)?;
        let table = table.and_then(|path| path.canonicalize().ok());
        entries
            .retain(|it| it.is_work() || table.is_none() || it.path.canonicalize().ok() != table);
        if !entries.iter().any(|entry| matches!(entry.kind, Kind::Source(_))) {
            return Err(no_sources(folder, &entries));
        }
        let own_name =
            folder.canonicalize().ok().and_then(|it| it.file_name().map(folder::readable));
        let own_name = own_name.unwrap_or_default();
        let names = names_of_owners(&entries, &exam.spellings);
        let mut bundles = BTreeMap::new();
        for (name, _) in names.iter().flatten().filter(|(_, is_sure)| *is_sure) {
            let bundle = || Bundle { pupil: name.clone(), items: Vec::new() };
            bundles.entry(key_of(name)).or_insert_with(bundle);
        }
        let mut strays = Vec::new();
        for (entry, name) in entries.into_iter().zip(names) {
            match name.and_then(|(name, _)| bundles.get_mut(&key_of(&name))) {
                Some(bundle) => bundle
                    .items
                    .push(Item { named: task_of(&entry, &own_name, &exam.spellings), entry }),
                None => strays.push(entry.name()),
            }
        }
        bundles.values_mut().for_each(Bundle::set_parts_aside);
        Ok(Self { bundles: bundles.into_values().collect(), strays })
    }

    pub fn protect(&self, protected: &mut Protected) {
        let entries = self.items().map(|item| &item.entry);
        let read = entries.filter(|it| it.is_work() || matches!(it.kind, Kind::Part));
        read.for_each(|entry| protected.add(&entry.path));
    }

    pub(super) fn items(&self) -> impl Iterator<Item = &Item> {
        self.bundles.iter().flat_map(|bundle| &bundle.items)
    }
}

impl Bundle {
    /// A source that cannot start is a part if a program for its task is there to use it.
    /// Otherwise it is the pupil's attempt, and is graded.
    fn set_parts_aside(&mut self) {
        let sources = self.items.iter().enumerate().filter_map(|(index, item)| {
            let Kind::Source(language) = item.entry.kind else { return None };
            Some((index, item.named, Source::read(&item.entry.path, language).ok()?))
        });
        let (parts, programs): (Vec<_>, Vec<_>) =
            sources.partition(|(.., source)| (source.language.syntax.is_part)(&source.code));
        for (index, task, part) in parts {
            let is_its_program = |(_, named, program): &(_, Option<Task>, Source)| {
                program.language.id == part.language.id
                    && task.is_none_or(|task| *named == Some(task))
            };
            if programs.iter().any(is_its_program) {
                self.items[index].entry.kind = Kind::Part;
            }
        }
    }
}

fn no_sources(folder: &Path, entries: &[Entry]) -> Failure {
    let kinds = languages::extensions_in_words();
    let mut message = format!("{} holds no source ({kinds})", folder.display());
    for entry in entries {
        if let Kind::Unusable(why) = &entry.kind {
            message += &format!("\n  {}: {why}", entry.name());
        }
    }
    Failure::Usage(message)
}

/// The name nearest to the file decides. One that names two tasks decides nothing.
fn task_of(entry: &Entry, class_folder: &str, tasks: &Spellings) -> Option<Task> {
    let labels = entry.labels().into_iter().rev().chain([class_folder]);
    let tasks = labels.map(|text| Label::of(text, tasks).tasks).find(|tasks| !tasks.is_empty())?;
    (tasks.len() == 1).then(|| tasks[0])
}

/// For each entry, its pupil's name, and whether the entry proves that there is such a pupil.
/// A loose document does not, or `notes.txt` would get a row.
fn names_of_owners(entries: &[Entry], tasks: &Spellings) -> Vec<Option<(String, bool)>> {
    let shared = shared_folders(entries, tasks);
    let owners = Vec::from_iter(entries.iter().map(|entry| {
        let around = shared.iter().filter(|folder| entry.folders().starts_with(folder));
        let depth = around.map(|folder| folder.len()).max().unwrap_or(0);
        let owner = owner_of(entry, depth, tasks)?;
        let is_loose = owner.depth + 1 == entry.parts.len();
        (!is_loose || !matches!(entry.kind, Kind::Clutter)).then_some((entry, owner))
    }));
    let has_namesake = |entry: &Entry, owner: &Owner| {
        owners.iter().flatten().any(|(other_entry, other)| {
            other.name == owner.name
                && other.moodle_id != owner.moodle_id
                && other_entry.parts[..other.depth] == entry.parts[..owner.depth]
        })
    };
    let names = entries.iter().zip(&owners).map(|(entry, owner)| {
        let Some((_, owner)) = owner else { return entry.is_work().then(|| (entry.name(), true)) };
        let name = match owner.moodle_id.as_ref().filter(|_| has_namesake(entry, owner)) {
            Some(id) => format!("{} ({id})", owner.name),
            None => owner.name.clone(),
        };
        let has_own_folder = owner.depth < entry.folders().len();
        Some((name, entry.is_work() || has_own_folder || owner.moodle_id.is_some()))
    });
    names.collect()
}

/// The first name in the path, from `depth` on.
fn owner_of(entry: &Entry, depth: usize, tasks: &Spellings) -> Option<Owner> {
    entry.labels().into_iter().enumerate().skip(depth).find_map(|(depth, text)| {
        let Label { pupil, moodle_id, .. } = Label::of(text, tasks);
        Some(Owner { name: pupil?, moodle_id, depth })
    })
}

/// The folders that are no pupil's, although their names could be: the one that wraps the whole
/// class, and a task's folder with a number, such as `2-cups`.
fn shared_folders<'a>(entries: &'a [Entry], tasks: &Spellings) -> Vec<&'a [String]> {
    let holds_several_pupils = |folder: &[String]| {
        let inside = entries.iter().filter(|it| it.is_work() && it.folders().starts_with(folder));
        let names =
            inside.filter_map(|entry| Some(key_of(&owner_of(entry, folder.len(), tasks)?.name)));
        // `a.cpp` and `b.cpp` are rather one pupil's files.
        let names = names.filter(|key| key.chars().count() > 1);
        BTreeSet::from_iter(names).len() > 1
    };
    let chain = chain_of_lone_folders(entries);
    // If the chain leads to a single pupil's files, its last name is that pupil's.
    let last_name = chain.iter().rposition(|name| Label::of(name, tasks).pupil.is_some());
    let is_moodles = last_name.is_some_and(|at| Label::of(&chain[at], tasks).moodle_id.is_some());
    let is_a_class = !is_moodles && holds_several_pupils(chain);
    let wrapper = if is_a_class { chain } else { &chain[..last_name.unwrap_or(0)] };

    let is_numbered_task = |name: &str| {
        let Label { pupil, tasks, .. } = Label::of(name, tasks);
        let letters = pupil.unwrap_or_default().chars().filter(|it| it.is_alphabetic()).count();
        !tasks.is_empty() && letters <= 1
    };
    let inner = entries.iter().filter_map(|entry| entry.folders().get(..=wrapper.len()));
    let mut numbered = BTreeSet::from_iter(inner);
    numbered.retain(|folder| is_numbered_task(&folder[wrapper.len()]));
    // In `07-cups/main.cpp`, the number is the pupil's.
    let are_of_tasks = numbered.iter().any(|folder| holds_several_pupils(folder));
    numbered.into_iter().filter(|_| are_of_tasks).chain([wrapper]).collect()
}

/// The path that leads down for as long as there is one folder, and no source beside it.
fn chain_of_lone_folders(entries: &[Entry]) -> &[String] {
    let mut chain: &[String] = &[];
    loop {
        let inside = entries.iter().filter(|entry| entry.folders().starts_with(chain));
        let ways =
            inside.filter_map(|entry| match (&entry.kind, entry.folders().get(..=chain.len())) {
                (Kind::Source(_), None) => Some(None),
                (Kind::Clutter, _) | (_, None) => None,
                (_, folder) => Some(folder),
            });
        match Vec::from_iter(BTreeSet::from_iter(ways))[..] {
            [Some(folder)] => chain = folder,
            _ => return chain,
        }
    }
}
