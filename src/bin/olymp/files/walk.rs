//! Lists what a folder holds at any depth. It follows links, and yet enters each folder once.

use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::failure::{Attempt, Result};

#[derive(Debug)]
pub enum Walked {
    /// Anything but a folder, so also a pipe or a device.
    File,
    /// A folder that the caller did not want entered.
    Skipped,
    /// A link to the folder that is listed under this other path.
    Repeated(PathBuf),
    /// A broken link, a link to a folder around the root, or a folder that cannot be read.
    Unreadable(io::Error),
}

/// All that is below `root`, but for the folders that are entered. Paths start with `root`, and
/// are sorted. A folder is listed under the path with the fewest links, so that no link takes a
/// folder away from its true place.
pub fn walk(root: &Path, enters: impl Fn(&Path) -> bool) -> Result<Vec<(PathBuf, Walked)>> {
    let true_root = root.canonicalize().or_cannot("read", root.display())?;
    let mut queue = VecDeque::new();
    enqueue_entries(root, &mut queue).or_cannot("read", root.display())?;
    let mut entered = HashMap::from([(true_root.clone(), root.to_owned())]);
    let mut found = Vec::new();
    while let Some(path) = queue.pop_front() {
        let mut visit = || {
            if !path.metadata()?.is_dir() {
                return Ok(Some(Walked::File));
            }
            if !enters(&path) {
                return Ok(Some(Walked::Skipped));
            }
            let folder = path.canonicalize()?;
            if true_root.starts_with(&folder) {
                return Err(io::Error::other("it leads in a circle"));
            }
            if let Some(first) = entered.get(&folder) {
                return Ok(Some(Walked::Repeated(first.clone())));
            }
            entered.insert(folder, path.clone());
            enqueue_entries(&path, &mut queue).map(|()| None)
        };
        let walked = visit().unwrap_or_else(|error| Some(Walked::Unreadable(error)));
        found.extend(walked.map(|walked| (path, walked)));
    }
    found.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(found)
}

/// Links go to the back, where they wait for all that can be reached without them.
fn enqueue_entries(folder: &Path, queue: &mut VecDeque<PathBuf>) -> io::Result<()> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_cached_key(fs::DirEntry::file_name);
    for entry in entries {
        match entry.file_type()?.is_symlink() {
            true => queue.push_back(entry.path()),
            false => queue.push_front(entry.path()),
        }
    }
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn each_folder_is_listed_once_and_in_its_true_place() {
        let top = tempfile::tempdir().unwrap();
        let at = |name: &str| top.path().join(name);
        for folder in ["root/m/deep", "root/skip", "outside"] {
            fs::create_dir_all(at(folder)).unwrap();
            fs::write(at(folder).join("file"), "").unwrap();
        }
        for (link, target) in [
            ("a", "m/deep"),
            ("broken", "nowhere"),
            ("m/up", "../.."),
            ("x", "../outside"),
            ("y", "../outside"),
            ("z", "m/deep/file"),
        ] {
            symlink(target, at("root").join(link)).unwrap();
        }
        let name = |path: &Path| path.strip_prefix(at("root")).unwrap().display().to_string();
        let found = walk(&at("root"), |folder| !folder.ends_with("skip")).unwrap();
        let found = found.iter().map(|(path, walked)| match walked {
            Walked::Repeated(first) => format!("{} = {}", name(path), name(first)),
            Walked::Unreadable(_) => format!("{} Unreadable", name(path)),
            other => format!("{} {other:?}", name(path)),
        });
        assert_eq!(
            Vec::from_iter(found).join(", "),
            "a = m/deep, broken Unreadable, m/deep/file File, m/up Unreadable, skip Skipped, \
             x/file File, y = x, z File"
        );
    }
}
