//! An input that is a file, which unlike a stream can be read at any place.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::ops::Range;

pub(super) struct Source<'a> {
    pub file: &'a File,
    /// From the file's offset to its end, as they were at first; `None` for a pipe or a device.
    pub extent: Option<Range<u64>>,
    /// The file's offset now.
    offset: Cell<u64>,
    /// The furthest offset that progress was reported for.
    reported: Cell<u64>,
    progress: &'a dyn Fn(u64),
}

impl<'a> Source<'a> {
    pub fn new(mut file: &'a File, progress: &'a dyn Fn(u64)) -> Self {
        let about = file.metadata().ok().filter(|about| about.is_file());
        let extent = about.and_then(|about| Some(file.stream_position().ok()?..about.len()));
        let offset = extent.as_ref().map_or(0, |extent| extent.start).into();
        Self { file, extent, offset, reported: 0.into(), progress }
    }

    pub fn offset(&self) -> u64 {
        self.offset.get()
    }

    pub fn seek(&self, offset: u64) -> io::Result<()> {
        self.offset.set({ self.file }.seek(SeekFrom::Start(offset))?);
        Ok(())
    }

    /// Tells the caller that the file has been read up to `offset`.
    pub fn report(&self, offset: u64) {
        if offset > self.reported.get() {
            self.reported.set(offset);
            (self.progress)(offset - self.extent.as_ref().map_or(0, |extent| extent.start));
        }
    }

    /// An end that has moved would pass for the input's own, and could cut a number short.
    fn check_end(&self) -> io::Result<()> {
        match &self.extent {
            // The length is asked for again because the files in /sys claim more than they hold.
            Some(extent)
                if self.offset() < extent.end && self.file.metadata()?.len() < extent.end =>
            {
                Err(io::Error::new(ErrorKind::UnexpectedEof, "the file shrank while it was read"))
            }
            _ => Ok(()),
        }
    }
}

impl Read for &Source<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let count = { self.file }.read(bytes)?;
        if count == 0 {
            self.check_end()?;
        }
        self.offset.set(self.offset() + count as u64);
        self.report(self.offset());
        Ok(count)
    }
}

/// Fills `bytes` from `offset` on. Threads may do this at once, but must [`Source::seek`] after it.
pub(super) fn read_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<()> {
    #[cfg(unix)]
    return std::os::unix::fs::FileExt::read_exact_at(file, bytes, offset);
    #[cfg(windows)]
    return match std::os::windows::fs::FileExt::seek_read(file, bytes, offset)? {
        count if count == bytes.len() => Ok(()),
        _ => Err(ErrorKind::UnexpectedEof.into()),
    };
    #[cfg(not(any(unix, windows)))]
    return Err(io::Error::new(ErrorKind::Unsupported, format!("{file:?}, {bytes:?}, {offset}")));
}
