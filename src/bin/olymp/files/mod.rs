//! The files that users name, handled so that nothing is lost.

mod input;
mod output;

use std::fs::File;
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

pub use input::Input;
pub use output::{Output, Protected};

/// The path of a file argument, unless it stands for a standard stream.
fn named(argument: Option<&Path>) -> Option<&Path> {
    argument.filter(|path| path.as_os_str() != "-")
}

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file to be renamed to `target`. It is not private: it has the permissions of any new file.
pub fn draft_beside(target: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new()
        .prefix(".olymp")
        .make_in(folder_of(target), |path| File::create_new(path))
}
