//! Reads the names that Moodle, Canvas, Blackboard and Teams give to what was handed in.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::entry::Entry;
use super::is_among;
use super::names::{Label, Spellings};
use crate::patterns::pattern;

/// `Ona Vilk_71_assignsubmission_file_`, perhaps with the file's own name.
static MOODLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.+?)_(\d+)_assignsubmission_(.*)"));
/// `vilkona_LATE_7203_990023_a`: the numbers are the pupil's and the file's.
static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^([^_\sA-Z]+)_(?:LATE_|late_)?([1-9]\d{2,})_(?:([1-9]\d{2,})_(.*)|text$|link$)")
});
/// `Homework 2_ovilk_attempt_2026-02-09-08-00-41_a`.
static BLACKBOARD: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(.+?_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.*)|$)"));
/// Teams has `Submitted files/PUPIL/ASSIGNMENT/Version 1/` and `Working files/PUPIL/ASSIGNMENT/`.
const SUBMITTED: &str = "submitted files|przesłane pliki|pateikti failai";
const WORKING: &str = "working files|pliki robocze|darbiniai failai";
static VERSION: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:Version|Wersja|Versija) (\d+)$"));

/// What a platform has written into a path.
pub struct Receipt<'a> {
    pub pupil: &'a str,
    /// The place of the name in the path.
    pub depth: usize,
    /// What else stands in that place.
    pub rest: Vec<&'a str>,
    pub number: Option<PupilNumber<'a>>,
    pub stamp: Option<Stamp>,
    /// The pupil has not handed it in.
    pub is_draft: bool,
}

/// Tells namesakes apart.
pub struct PupilNumber<'a> {
    pub digits: &'a str,
    /// The folder in which it holds. Moodle numbers the pupils anew for each assignment.
    pub scope: &'a [String],
}

/// Of two in one series, the later has the greater number.
#[derive(Clone)]
pub struct Stamp {
    pub series: String,
    pub number: u64,
}

/// One for each entry. The outermost name decides, since a pupil chooses those inside it.
pub fn receipts<'a>(entries: &'a [Entry], tasks: &Spellings) -> Vec<Option<Receipt<'a>>> {
    let receipts = entries.iter().map(|entry| {
        let labels = entry.labels();
        (0..labels.len()).find_map(|depth| {
            let (label, folder) = (labels[depth], &entry.parts[..depth]);
            teams(entry, &labels, depth)
                .or_else(|| moodle(label, folder))
                .or_else(|| blackboard(label, depth))
                .or_else(|| canvas(label, depth, tasks))
        })
    });
    let mut receipts = Vec::from_iter(receipts);
    split_off_titles(entries, &mut receipts);
    // A coach who has taken only the working files wants those graded.
    if receipts.iter().flatten().all(|receipt| receipt.is_draft) {
        receipts.iter_mut().flatten().for_each(|receipt| receipt.is_draft = false);
    }
    receipts
}

impl<'a> Receipt<'a> {
    fn new(pupil: &'a str, depth: usize, rest: &'a str) -> Self {
        Self { pupil, depth, rest: vec![rest], number: None, stamp: None, is_draft: false }
    }
}

impl Stamp {
    const BLACKBOARD: &str = "/blackboard";
    const CANVAS: &str = "/canvas";

    fn new(series: &str, digits: &str) -> Option<Self> {
        Some(Self { series: series.into(), number: digits.replace('-', "").parse().ok()? })
    }
}

fn moodle<'a>(label: &'a str, scope: &'a [String]) -> Option<Receipt<'a>> {
    let [pupil, digits, rest] = groups(&MOODLE, label)?;
    let number = Some(PupilNumber { digits, scope });
    Some(Receipt { number, ..Receipt::new(pupil, scope.len(), rest) })
}

fn canvas<'a>(label: &'a str, depth: usize, tasks: &Spellings) -> Option<Receipt<'a>> {
    let [pupil, digits, file, rest] = groups(&CANVAS, label)?;
    // In `cups_2026_209_Ona`, the name comes last.
    Label::of(pupil, tasks).pupil?;
    let (number, stamp) =
        (Some(PupilNumber { digits, scope: &[] }), Stamp::new(Stamp::CANVAS, file));
    Some(Receipt { number, stamp, ..Receipt::new(pupil, depth, rest) })
}

/// The assignment's title is still in front of the name.
fn blackboard(label: &str, depth: usize) -> Option<Receipt<'_>> {
    let [pupil, time, rest] = groups(&BLACKBOARD, label)?;
    Some(Receipt { stamp: Stamp::new(Stamp::BLACKBOARD, time), ..Receipt::new(pupil, depth, rest) })
}

/// Both a title and a user's name may hold `_`, so the title is what all in a download share.
fn split_off_titles<'a>(entries: &'a [Entry], receipts: &mut [Option<Receipt<'a>>]) {
    let mut downloads = HashMap::<_, Vec<_>>::new();
    for (entry, receipt) in entries.iter().zip(receipts) {
        let Some(receipt) = receipt else { continue };
        if receipt.stamp.as_ref().is_some_and(|stamp| stamp.series == Stamp::BLACKBOARD) {
            downloads.entry(&entry.parts[..receipt.depth]).or_default().push(receipt);
        }
    }
    for download in downloads.into_values() {
        let first = download[0].pupil;
        let is_shared =
            |&end: &usize| download.iter().all(|it| it.pupil.starts_with(&first[..=end]));
        let shared = first.rmatch_indices('_').map(|(at, _)| at).find(is_shared);
        for receipt in download {
            let end = shared.or(receipt.pupil.find('_')).expect("the pattern has one");
            receipt.rest.insert(0, &receipt.pupil[..end]);
            receipt.pupil = &receipt.pupil[end + 1..];
        }
    }
}

fn teams<'a>(entry: &'a Entry, labels: &[&'a str], depth: usize) -> Option<Receipt<'a>> {
    let (library, pupil) = (labels[depth].to_lowercase(), entry.folders().get(depth + 1)?);
    let is_draft = is_among(&library, WORKING);
    let version = labels.get(depth + 3).and_then(|label| groups(&VERSION, label));
    let stamp = version.and_then(|[number]| Stamp::new(labels[depth + 2], number));
    (is_draft || is_among(&library, SUBMITTED)).then(|| Receipt {
        stamp,
        is_draft,
        ..Receipt::new(pupil, depth + 1, "")
    })
}

/// A group that took no part is empty.
fn groups<'a, const N: usize>(pattern: &Regex, text: &'a str) -> Option<[&'a str; N]> {
    let found = pattern.captures(text)?;
    Some(std::array::from_fn(|index| found.get(index + 1).map_or("", |group| group.as_str())))
}
