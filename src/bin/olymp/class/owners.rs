//! Says whose each file is, by its path.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::iter::successors;

use super::entry::{Entry, Kind, extension_of, label_of_folder};
use super::is_among;
use super::names::{Label, Spellings, is_capitalised, is_full_name, key_of, plain_words};
use super::platforms::Receipt;
use super::roster::Roster;
use crate::patterns::matches;

/// What a pupil may hand in by mistake, in place of a source.
const DOCUMENTS: &str = "doc|docx|odt|rtf|pages|pdf|txt|png|jpg|jpeg|heic|exe";
/// Words in the names of a coach's own papers.
const PAPERS: &str = "notes|readme|list|roster|class|statement|handout|editorial|results|marks|\
    grades|instructions|input|output|test|tests|document|screenshot|notatki|lista|klasa|tresc|\
    zadania|omowienie|wyniki|oceny|dokument|uzrasai|sarasas|klase|salyga|uzduotys|rezultatai";
/// How the name of an archive from Google Drive ends.
const DRIVE_DOWNLOAD: &str = r"-\d{8}T\d{6}Z(-\d+)+$";

pub struct Owner {
    pub name: String,
    /// Whether the entry proves that there is such a pupil, which `notes.txt` does not.
    pub is_sure: bool,
}

/// The first name in a path.
struct Found<'a> {
    label: &'a str,
    name: String,
    /// Its place in the path.
    depth: usize,
}

/// One for each entry.
pub fn owners(
    entries: &[Entry],
    receipts: &[Option<Receipt>],
    tasks: &Spellings,
    roster: Option<&Roster>,
) -> Vec<Option<Owner>> {
    let mut shared = shared_folders(entries, tasks);
    shared
        .extend(roster.into_iter().flat_map(|roster| folders_above_pupils(entries, tasks, roster)));
    shared.extend(entries.iter().zip(receipts).filter_map(|(entry, receipt)| match receipt {
        Some(receipt) => Some(&entry.parts[..receipt.depth]),
        None => drive_download(entry, tasks),
    }));
    let found = Vec::from_iter(entries.iter().zip(receipts).map(|(entry, receipt)| {
        let common =
            |it: &&[String]| it.iter().zip(entry.folders()).take_while(|(a, b)| a == b).count();
        let depth = shared.iter().map(common).max().unwrap_or(0);
        first_name(entry, depth, tasks).filter(|_| receipt.is_none())
    }));
    let of_classroom = classroom_names(found.iter().flatten().map(|it| it.label), tasks);
    let has_namesake = namesakes(receipts);
    let owners = entries.iter().zip(receipts).zip(found).map(|((entry, receipt), found)| {
        if let Some(receipt @ Receipt { pupil, number, .. }) = receipt {
            let name = match number.as_ref().filter(|_| has_namesake(receipt)) {
                Some(number) => format!("{pupil} ({})", number.digits),
                None => pupil.to_string(),
            };
            return Some(Owner { name, is_sure: true });
        }
        let is_loose = |found: &Found| found.depth + 1 == entry.parts.len();
        let Some(Found { label, name, depth }) =
            found.filter(|it| !is_loose(it) || !matches!(entry.kind, Kind::Clutter))
        else {
            return entry.is_work().then(|| Owner { name: entry.name(), is_sure: true });
        };
        let name = of_classroom.get(label).cloned().unwrap_or(name);
        let is_sure = entry.is_work()
            || depth < entry.folders().len()
            || is_a_pupils_document(entry, label, &name, tasks);
        Some(Owner { name, is_sure })
    });
    let mut owners = Vec::from_iter(owners);
    drop_remarks(&mut owners);
    owners
}

fn first_name<'a>(entry: &'a Entry, depth: usize, tasks: &Spellings) -> Option<Found<'a>> {
    let mut labels = entry.labels().into_iter().enumerate().skip(depth);
    labels.find_map(|(depth, label)| {
        Some(Found { label, name: Label::of(label, tasks).pupil?, depth })
    })
}

/// Tells whether a platform has given another number to somebody of the same name.
fn namesakes<'a>(receipts: &'a [Option<Receipt>]) -> impl Fn(&Receipt) -> bool + 'a {
    let mut numbers = HashMap::<_, HashSet<_>>::new();
    for Receipt { pupil, number, .. } in receipts.iter().flatten() {
        if let Some(number) = number {
            numbers
                .entry((number.scope.join("/"), key_of(pupil)))
                .or_default()
                .insert(number.digits);
        }
    }
    move |Receipt { pupil, number, .. }| {
        number.as_ref().is_some_and(|it| numbers[&(it.scope.join("/"), key_of(pupil))].len() > 1)
    }
}

fn is_a_pupils_document(entry: &Entry, label: &str, name: &str, tasks: &Spellings) -> bool {
    entry.parts.last().is_some_and(|file| is_among(&extension_of(file), DOCUMENTS))
        && !plain_words(name).iter().any(|word| is_among(word, PAPERS))
        && (is_capitalised(name) || !Label::of(label, tasks).tasks.is_empty())
}

/// Beside `Piotr Wilk`, the name `Piotr Wilk drugi raz` is his with a remark.
fn drop_remarks(owners: &mut [Option<Owner>]) {
    let names = owners.iter().flatten().filter(|it| it.is_sure && is_full_name(&it.name));
    let known = HashSet::<_>::from_iter(names.map(|owner| key_of(&owner.name)));
    for Owner { name, .. } in owners.iter_mut().flatten() {
        let is_remarks = |it: char| it.is_lowercase() || matches!(it, ' ' | '_' | '-' | '(' | ')');
        let last_word = name.trim_end_matches(is_remarks).len();
        let end = name[last_word..].find([' ', '_', '-', '(']).map(|gap| last_word + gap);
        if let Some(end) = end.filter(|&end| known.contains(&key_of(&name[..end]))) {
            name.truncate(end);
        }
    }
}

/// Google Classroom puts ` - Ona Vilk` after the name of her file. Gives that name for each such
/// label, but not for `Nowak - Two Sum` beside `Lis - Two Sum`, where the names come first.
fn classroom_names<'a>(
    labels: impl Iterator<Item = &'a str>,
    tasks: &Spellings,
) -> HashMap<&'a str, String> {
    let split = Vec::from_iter(labels.filter_map(|it| Some((it, split_at_dash(it, tasks)?))));
    let mut fronts = HashMap::<_, HashSet<_>>::new();
    for (_, (front, name)) in &split {
        fronts.entry(name).or_default().extend(front);
    }
    let is_a_title = |name: &String| {
        let files_of_one_pupil =
            if fronts[name].iter().all(|it| is_capitalised(it)) { 1 } else { 3 };
        fronts[name].len() > files_of_one_pupil.max(fronts.len())
    };
    let names = split.iter().filter(|(_, (_, name))| !is_a_title(name));
    names.map(|(label, (_, name))| (*label, name.clone())).collect()
}

/// What could be a name before the last dash, and the full name after it.
fn split_at_dash(label: &str, tasks: &Spellings) -> Option<(Option<String>, String)> {
    let (front, back) = label.rsplit_once(" - ")?;
    let name = Label::of(back, tasks).pupil.filter(|name| is_full_name(name))?;
    let front = Label::of(front, tasks).pupil.filter(|front| key_of(front) != key_of(&name));
    (!front.as_deref().is_some_and(is_full_name)).then_some((front, name))
}

/// The assignment's folder in a download from Google Classroom.
fn drive_download<'a>(entry: &'a Entry, tasks: &Spellings) -> Option<&'a [String]> {
    let labels = entry.labels();
    let depth = labels.iter().position(|label| split_at_dash(label, tasks).is_some())?;
    matches(labels[depth.checked_sub(2)?], DRIVE_DOWNLOAD).then(|| &entry.parts[..depth])
}

/// The folders that are no pupil's, although their names could be: the one that wraps the whole
/// class, and a task's folder with a number, such as `2-cups`.
fn shared_folders<'a>(entries: &'a [Entry], tasks: &Spellings) -> BTreeSet<&'a [String]> {
    let holds_several_pupils = |folder: &[String]| {
        let inside = entries.iter().filter(|it| it.is_work() && it.folders().starts_with(folder));
        let names =
            inside.filter_map(|entry| Some(key_of(&first_name(entry, folder.len(), tasks)?.name)));
        // `a.cpp` and `b.cpp` are rather one pupil's files.
        let names = names.filter(|key| key.chars().count() > 1);
        BTreeSet::from_iter(names).len() > 1
    };
    let label = |folder: &str| Label::of(label_of_folder(folder), tasks);
    let chain = chain_of_lone_folders(entries);
    // If the chain leads to a single pupil's files, its last name is that pupil's.
    let last_name = chain.iter().rposition(|name| label(name).pupil.is_some());
    let wrapper =
        if holds_several_pupils(chain) { chain } else { &chain[..last_name.unwrap_or(0)] };

    let is_numbered_task = |name: &str| {
        let Label { pupil, tasks } = label(name);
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

/// The folders whose names fit nobody on the roster, and that hold the work of several listed pupils.
/// The work of one may be a copy that an unlisted pupil has, so it must then be a folder, in one
/// that has neither a full name nor sources of its own.
fn folders_above_pupils<'a>(
    entries: &'a [Entry],
    tasks: &Spellings,
    roster: &Roster,
) -> Vec<&'a [String]> {
    let mut listed_in = BTreeMap::<_, (BTreeSet<_>, bool)>::new();
    for entry in entries.iter().filter(|entry| entry.is_work()) {
        let names =
            successors(first_name(entry, 0, tasks), |it| first_name(entry, it.depth + 1, tasks));
        let first_fit = names.into_iter().find(|found| roster.may_mean_at_all(&found.name));
        if let Some(Found { name, depth, .. }) = first_fit.filter(|it| roster.may_mean(&it.name)) {
            let (names, has_folder) = listed_in.entry(&entry.parts[..depth]).or_default();
            names.insert(key_of(&name));
            *has_folder |= depth < entry.folders().len();
        }
    }
    let may_be_a_pupils = |folder: &[String]| {
        folder.last().is_some_and(|name| is_full_name(label_of_folder(name)))
            || entries.iter().any(|entry| entry.is_work() && entry.folders() == folder)
    };
    let shared = listed_in.into_iter().filter(|(folder, (names, has_folder))| {
        names.len() > 1 || *has_folder && !may_be_a_pupils(folder)
    });
    shared.map(|(folder, _)| folder).collect()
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
