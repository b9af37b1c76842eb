//! Unpacks a zip, tgz or tar archive that anyone may have made.
//!
//! Sizes are checked before a byte is written. Links are made last, so that nothing is ever
//! written through one.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use flate2::read::MultiGzDecoder;
use tar::EntryType;
use zip::{DateTime, ZipArchive};

use crate::failure::{Failure, Result};
use crate::files::{folder_of, symlink};
use crate::process::Scratch;
use crate::wording::{printable, visible};

const MOST_ENTRIES: usize = 100_000;
const MOST_BYTES: u64 = 4 << 30;
const LARGEST_FILE: u64 = 512 << 20;
const DEEPEST: usize = 32;
/// For what is held in memory: a link's target, and tar's records of long names.
const LARGEST_RECORD: u64 = 64 << 10;

enum Kind {
    Zip,
    Tgz,
    Tar,
}

/// Goes by the first bytes, since a download is often named wrongly.
pub fn is_archive(path: &Path) -> bool {
    kind_of(path).is_some()
}

/// Archives that share their `totals` share the limits. One that is refused is not counted.
pub fn unpack(archive: &Path, totals: &mut Totals) -> Result<Scratch> {
    let scratch = Scratch::new()?;
    unpack_into(scratch.path(), archive, totals).map(|()| scratch).map_err(|cause| {
        let message = visible(format_args!("cannot unpack {}: {cause}", archive.display()));
        match cause.kind() {
            io::ErrorKind::StorageFull => Failure::Environment(message),
            _ => Failure::Usage(message),
        }
    })
}

pub fn unpack_into(root: &Path, archive: &Path, totals: &mut Totals) -> io::Result<()> {
    let mut folder = Folder { root: root.canonicalize()?, links: Vec::new() };
    let open = || File::open(archive);
    *totals = match kind_of(archive) {
        Some(Kind::Tgz) => unpack_tar(|| open().map(MultiGzDecoder::new), &mut folder, *totals),
        Some(Kind::Tar) => unpack_tar(|| open().map(BufReader::new), &mut folder, *totals),
        _ => unpack_zip(archive, &mut folder, *totals),
    }?;
    folder.make_links()
}

fn kind_of(path: &Path) -> Option<Kind> {
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(262).read_to_end(&mut start)).ok()?;
    match start[..] {
        [.., b'u', b's', b't', b'a', b'r'] => Some(Kind::Tar),
        [b'P', b'K', ..] => Some(Kind::Zip),
        [0x1F, 0x8B, ..] => Some(Kind::Tgz),
        _ => None,
    }
}

fn unpack_zip(archive: &Path, folder: &mut Folder, mut totals: Totals) -> io::Result<Totals> {
    let mut zip = ZipArchive::new(BufReader::new(File::open(archive)?))?;
    for index in 0..zip.len() {
        totals.add(zip.by_index_raw(index)?.size())?;
    }
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index)?;
        let (name, size, mode) = (entry.name()?.into_owned(), entry.size(), entry.unix_mode());
        let added = if entry.is_symlink() {
            let target = io::read_to_string(entry.take(LARGEST_RECORD));
            target.and_then(|target| folder.add_link(&name, &target))
        } else if name.ends_with(['/', '\\']) {
            folder.place(&name).and_then(fs::create_dir_all)
        } else {
            let changed = entry.last_modified().map_or(0, seconds_since_1970);
            folder.add_file(&name, &mut entry, size, mode.unwrap_or(0), changed)
        };
        added.map_err(|cause| in_entry(&name, cause))?;
    }
    Ok(totals)
}

/// A zip names no time zone, so its times are taken for UTC.
fn seconds_since_1970(time: DateTime) -> u64 {
    const DAYS_BEFORE_1970: u64 = 719_469;
    // In years that start in March, the leap day comes last.
    let months = 12 * u64::from(time.year()) + u64::from(time.month()) - 3;
    let (year, month) = (months / 12, months % 12);
    let leap_days = year / 4 - year / 100 + year / 400;
    let days = 365 * year + leap_days + (153 * month + 2) / 5 + u64::from(time.day());
    let clock = [time.hour(), time.minute(), time.second()].map(u64::from);
    (((days - DAYS_BEFORE_1970) * 24 + clock[0]) * 60 + clock[1]) * 60 + clock[2]
}

fn unpack_tar<R: Read>(
    open: impl Fn() -> io::Result<R>,
    folder: &mut Folder,
    before: Totals,
) -> io::Result<Totals> {
    let open = || open().map(tar::Archive::new);
    // A tar has no table of contents, so it is read twice.
    let (mut totals, mut first_reading) = (before, open()?);
    for entry in first_reading.entries()?.raw(true) {
        let entry = entry?;
        totals.add(entry.size())?;
        if !entry.header().entry_type().is_file() && entry.size() > LARGEST_RECORD {
            return Err(io::Error::other("it has a header of more than 64 KB"));
        }
    }
    // Only the end of the stream has the checksum.
    io::copy(&mut first_reading.into_inner().take(LARGEST_FILE), &mut io::sink())?;
    // A header may overrule the size in the next one, so the count is made again.
    let mut totals = before;
    for entry in open()?.entries()? {
        let mut entry = entry?;
        let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        let target =
            String::from_utf8_lossy(&entry.link_name_bytes().unwrap_or_default()).into_owned();
        let (size, mode) = (entry.size(), entry.header().mode().unwrap_or(0));
        let changed = entry.header().mtime().unwrap_or(0);
        totals.add(size)?;
        let added = match entry.header().entry_type() {
            EntryType::Regular => folder.add_file(&name, &mut entry, size, mode, changed),
            EntryType::Directory => folder.place(&name).and_then(fs::create_dir_all),
            EntryType::Symlink => folder.add_link(&name, &target),
            EntryType::Link => folder.add_hard_link(&name, &target),
            EntryType::XGlobalHeader => Ok(()),
            _ => Err(io::Error::other("not an ordinary file")),
        };
        added.map_err(|cause| in_entry(&name, cause))?;
    }
    Ok(totals)
}

fn in_entry(name: &str, cause: io::Error) -> io::Error {
    io::Error::new(cause.kind(), format!("{}: {cause}", printable(name.as_bytes(), 200)))
}

#[derive(Clone, Copy, Default)]
pub struct Totals {
    entries: usize,
    bytes: u64,
}

impl Totals {
    fn add(&mut self, size: u64) -> io::Result<()> {
        self.entries += 1;
        self.bytes = self.bytes.saturating_add(size);
        let excess = if self.entries > MOST_ENTRIES {
            format!("more entries than the limit of {MOST_ENTRIES}")
        } else if size > LARGEST_FILE {
            format!("a file over the limit of {} MB", LARGEST_FILE >> 20)
        } else if self.bytes > MOST_BYTES {
            format!("more than the limit of {} GB", MOST_BYTES >> 30)
        } else {
            return Ok(());
        };
        Err(io::Error::other(format!("it holds {excess}")))
    }
}

struct Folder {
    root: PathBuf,
    /// Each link's place, and its target.
    links: Vec<(PathBuf, PathBuf)>,
}

impl Folder {
    /// Where an entry goes. The folders on the way are made.
    fn place(&self, name: &str) -> io::Result<PathBuf> {
        // Some archivers of Windows separate with backslashes.
        let path = PathBuf::from(name.replace('\\', "/"));
        if !path.components().all(|it| matches!(it, Component::Normal(_) | Component::CurDir)) {
            return Err(io::Error::other("the path leads out of the archive"));
        }
        if path.components().count() > DEEPEST {
            return Err(io::Error::other(format!(
                "it is deeper than the limit of {DEEPEST} folders"
            )));
        }
        fs::create_dir_all(self.root.join(folder_of(&path)))?;
        Ok(self.root.join(path).components().collect())
    }

    /// `changed` is in seconds since 1970.
    fn add_file(
        &self,
        name: &str,
        content: impl Read,
        size: u64,
        mode: u32,
        changed: u64,
    ) -> io::Result<()> {
        let mut options = File::options();
        options.write(true).create(true).truncate(true);
        let permissions = if mode & 0o111 == 0 { 0o644 } else { 0o755 };
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, permissions);
        #[cfg(not(unix))]
        let _ = permissions;
        let mut file = options.open(self.place(name)?)?;
        // One byte more shows a size that lies, and lets a zip's checksum be checked.
        let written = io::copy(&mut content.take(size + 1), &mut file)?;
        file.set_modified(UNIX_EPOCH + Duration::from_secs(changed.min(u32::MAX.into())))?;
        (written == size)
            .then_some(())
            .ok_or(io::Error::other("it has not the size that it states"))
    }

    fn add_hard_link(&self, name: &str, target: &str) -> io::Result<()> {
        fs::hard_link(self.place(target)?, self.place(name)?)
    }

    fn add_link(&mut self, name: &str, target: &str) -> io::Result<()> {
        let link = self.place(name)?;
        let mut reached = folder_of(&link).to_owned();
        for step in Path::new(target).components() {
            match step {
                Component::ParentDir => drop(reached.pop()),
                other => reached.push(other),
            }
            if !reached.starts_with(&self.root) {
                return Err(io::Error::other("the link leads out of the archive"));
            }
        }
        self.links.push((link, target.into()));
        Ok(())
    }

    fn make_links(&self) -> io::Result<()> {
        let name =
            |link: &Path| link.strip_prefix(&self.root).unwrap_or(link).display().to_string();
        for (link, target) in &self.links {
            symlink(target, link).map_err(|cause| in_entry(&name(link), cause))?;
        }
        // Links that each seem to stay inside may leave together.
        let leaves = |link: &Path| link.canonicalize().is_ok_and(|it| !it.starts_with(&self.root));
        match self.links.iter().find(|(link, _)| leaves(link)) {
            Some((link, _)) => {
                Err(in_entry(&name(link), io::Error::other("the link leads out of the archive")))
            }
            None => Ok(()),
        }
    }
}
