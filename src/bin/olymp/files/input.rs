use std::cell::{Cell, RefCell};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use same_file::Handle;

use crate::failure::{Attempt, Failure, Result};
use crate::progress::Progress;
use crate::terminal;
use crate::wording::visible;

/// The most that is held in memory: ten times the largest input of any contest.
const MOST_HELD: u64 = 256 << 20;

/// A file or standard input. Reading it shows progress.
pub struct Input {
    pub name: String,
    handle: Handle,
    progress: RefCell<Option<Progress>>,
    bytes_read: Cell<u64>,
}

impl Input {
    pub fn open(argument: Option<&Path>) -> Result<Self> {
        let (name, handle) = match argument.filter(|path| !super::is_standard(path)) {
            Some(path) => (visible(path.display()), Handle::from_path(path)),
            None => ("standard input".into(), super::standard::stdin()),
        };
        let handle = handle.or_cannot("read", &name)?;
        let mut progress = None;
        if handle.as_file().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            terminal::aside(format_args!("Reading {name} from the keyboard; end it with {end}."));
        } else if io::stderr().is_terminal() {
            progress = Some(Progress::of_bytes(length(handle.as_file())));
        }
        Ok(Self { name, handle, progress: progress.into(), bytes_read: 0.into() })
    }

    pub fn file(&self) -> &File {
        self.handle.as_file()
    }

    pub fn show_progress(&self, bytes_read: u64) {
        if let Some(progress) = &mut *self.progress.borrow_mut() {
            progress.show(bytes_read, &self.name);
        }
    }

    pub fn hide_progress(&self) {
        self.progress.take();
    }

    pub fn warn(&self, warning: olymp::Warning) {
        self.hide_progress();
        terminal::warning(format_args!("{}, {warning}", self.name));
    }

    pub fn read_whole(&self) -> Result<Vec<u8>> {
        let expected = length(self.handle.as_file()).unwrap_or(0).min(MOST_HELD);
        let mut text = Vec::with_capacity(expected as usize);
        self.take(MOST_HELD + 1).read_to_end(&mut text).or_cannot("read", &self.name)?;
        self.hide_progress();
        if text.len() as u64 > MOST_HELD {
            let (name, most) = (&self.name, MOST_HELD >> 20);
            return Err(Failure::Wrong(format!(
                "{name} is over {most} MB: only `solve` takes that"
            )));
        }
        Ok(text)
    }
}

fn length(file: &File) -> Option<u64> {
    file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len())
}

impl Read for &Input {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let count = self.handle.as_file().read(bytes)?;
        self.bytes_read.update(|bytes| bytes + count as u64);
        self.show_progress(self.bytes_read.get());
        Ok(count)
    }
}
