//! What a Java source declares, and which other files it needs.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::languages::companions::{self, stem_of};
use crate::languages::language::Job;
use crate::languages::source::Source;
use crate::patterns::{captured, pattern};

#[derive(Debug, Default, PartialEq)]
pub struct Classes<'a> {
    /// The name of the first public class, and the place of its word `public`.
    pub public: Option<(&'a str, Range<usize>)>,
    /// The class to start. Nothing for a source that has its methods outside any class.
    pub main: Option<String>,
}

pub fn classes(code: &str) -> Classes<'_> {
    let landmark = pattern(
        r"[{}]|\bvoid\s+main\s*\(|(?:\b(public)\s+(?:\w+\s+)*?)?\b(?:class|enum|interface|record)\s+([^\s{<(/]+)",
    );
    // For each open brace, the class that it opens, if any.
    let mut open: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut first, mut public, mut mains) = (None, None, None, Vec::new());
    for found in landmark.captures_iter(code) {
        match (&found[0], found.get(2)) {
            ("{", _) => open.push(declared.take()),
            ("}", _) => drop(open.pop()),
            (_, Some(name)) => {
                declared = Some(name.as_str());
                first = first.or(declared);
                if let Some(word) = found.get(1).filter(|_| open.is_empty()) {
                    public = public.or(Some((name.as_str(), word.range())));
                }
            }
            _ => mains.push(Vec::from_iter(open.iter().flatten().copied()).join("$")),
        }
    }
    let chief = public.as_ref().map(|(name, _)| *name);
    let mains = || mains.iter().map(String::as_str);
    let main = mains().find(|&it| Some(it) == chief).or(mains().next()).or(chief).or(first);
    Classes { main: main.filter(|it| !it.is_empty()).map(String::from), public }
}

/// The parts of the package's name. They are safe as names of folders.
pub fn package_of(code: &str) -> Vec<&str> {
    let name = captured(code, r"\bpackage\s+([^;]+);").unwrap_or_default();
    Vec::from_iter(name.split(is_no_part_of_a_word).filter(|word| !word.is_empty()))
}

pub fn words_of(code: &str) -> BTreeSet<&str> {
    code.split(is_no_part_of_a_word).collect()
}

fn is_no_part_of_a_word(letter: char) -> bool {
    !letter.is_alphanumeric() && !matches!(letter, '_' | '$')
}

/// Every file that the source may need, at first or second hand, by its place on a source path.
/// javac opens only those that it does need.
pub fn companions(job: &Job, code: &str) -> BTreeMap<PathBuf, Source> {
    let package = package_of(code);
    let lies_in_package = job.origin.ends_with(PathBuf::from_iter(&package));
    let root = job.origin.ancestors().nth(if lies_in_package { package.len() } else { 0 });
    let root = root.unwrap_or(job.origin);
    let (mut found, mut unread) = (BTreeMap::new(), vec![(code.to_owned(), job.origin.to_owned())]);
    while let Some((code, own_folder)) = unread.pop() {
        let words = words_of(&code);
        let folders = [job.origin.to_owned(), own_folder].into_iter();
        for folder in BTreeSet::from_iter(folders.chain(folders_of_packages(&code, root))) {
            for source in companions::in_folder(job, &folder, |name| words.contains(name)) {
                let name = format!("{}.java", stem_of(&source.path));
                let place = PathBuf::from_iter(package_of(&source.code)).join(name);
                if source.text != job.text && !found.contains_key(&place) {
                    unread.push((source.code.clone(), folder.clone()));
                    found.insert(place, source);
                }
            }
        }
    }
    found
}

/// In `a.b.C`, both `a` and `a.b` may be packages.
fn folders_of_packages(code: &str, root: &Path) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for name in BTreeSet::from_iter(code.split(|it| it != '.' && is_no_part_of_a_word(it))) {
        let Some((package, _)) = name.rsplit_once('.') else { continue };
        let mut folder = root.to_owned();
        for part in package.split('.') {
            folder.push(part);
            if !folder.is_dir() {
                break;
            }
            folders.push(folder.clone());
        }
    }
    folders
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_and_the_main_class_are_found_wherever_they_stand() {
        for (code, public, main) in [
            ("class A { static void main(String[] a) {} }", None, Some("A")),
            ("package x.y; public final class Żuk { void main() {} }", Some("Żuk"), Some("Żuk")),
            ("class A { public class In {} } class B<T> { void main() {} }", None, Some("B")),
            ("public class A { static class In { void main() {} } }", Some("A"), Some("A$In")),
            ("class T { void main() {} } public class B{ void main() {} }", Some("B"), Some("B")),
            ("class A { void mian() {} }", None, Some("A")),
            ("record Cup(int n) {} void main() {}", None, None),
        ] {
            let found = classes(code);
            assert_eq!((found.public.map(|it| it.0), found.main.as_deref()), (public, main));
        }
    }

    #[test]
    fn a_package_cannot_lead_out_of_a_folder() {
        assert_eq!(package_of("package pl . żuk_1;"), ["pl", "żuk_1"]);
        assert_eq!(package_of("package /a/../../b;"), ["a", "b"]);
    }
}
