//! The files that users name, handled so that nothing is lost.

mod input;
mod output;
mod protected;
mod standard;
mod text;
mod walk;

use std::fs::File;
use std::io;
#[cfg(unix)]
pub use std::os::unix::fs::symlink;
#[cfg(windows)]
pub use std::os::windows::fs::symlink_file as symlink;
use std::path::Path;

use tempfile::NamedTempFile;

use crate::cleanup;
pub use input::Input;
pub use output::Output;
pub use protected::Protected;
pub use standard::require_stdout;
pub use text::{NO_BREAK_SPACES, clean_numbers, clean_pasted, decoded};
pub use walk::{Walked, walk};

/// Whether a file argument stands for standard input or output.
pub fn is_standard(argument: &Path) -> bool {
    argument.as_os_str() == "-"
}

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// `path` if it is a folder, or else the last folder that exists on the way to it.
pub fn nearest_folder(path: &Path) -> &Path {
    path.ancestors().find(|folder| folder.is_dir()).unwrap_or(Path::new("."))
}

/// A file to be renamed later. It is not private: it has the permissions of any new file.
pub fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    cleanup::guarded(|| {
        tempfile::Builder::new().prefix(".olymp").make_in(folder, |path| File::create_new(path))
    })
}

/// Gives `mirror` a link to each entry of `folder`, but for names that are reserved or taken.
pub fn link_entries(
    folder: &Path,
    mirror: &Path,
    is_reserved: impl Fn(&str) -> bool,
) -> io::Result<()> {
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        let link = mirror.join(entry.file_name());
        if !entry.file_name().to_str().is_some_and(&is_reserved) && !link.exists() {
            symlink(entry.path(), link)?;
        }
    }
    Ok(())
}
