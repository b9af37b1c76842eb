//! Packages for real judges, one file for each format. Knows no task by name.

mod archive;
mod cms;
mod kattis;
mod package;
mod plain;
mod sinol;
mod staging;

use std::path::{Path, PathBuf};

use crate::catalog::{AnyTask, Limits};
use crate::failure::{Failure, Result};
use crate::wording::counted;
pub use kattis::Spec;
use package::Package;
use staging::Staging;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// Kattis, DOMjudge and other ICPC judges; see --spec
    Kattis,
    /// CMS, for its italy_yaml loader
    Cms,
    /// SIO2 and Szkopuł
    Sinol,
    /// NAME.in and NAME.out pairs
    Plain,
}

/// What a format asks of a package.
struct Layout {
    names: Names,
    /// Whether the archive holds the package's folder, and not just what is in it.
    archives_folder: bool,
    write: fn(&mut Package) -> Result,
}

/// The names that a package may have.
struct Names {
    rule: &'static str,
    allows: fn(char) -> bool,
    longest: usize,
}

impl Names {
    fn check(&self, name: &str, fallback: &str) -> Result {
        if name.chars().all(self.allows) && (1..=self.longest).contains(&name.len()) {
            return Ok(());
        }
        let kept = name.to_lowercase().replace(|letter| !(self.allows)(letter), "");
        let suggestion = if (1..=self.longest).contains(&kept.len()) { &kept } else { fallback };
        let rule = self.rule;
        Err(Failure::Usage(format!(
            "this format cannot name a package `{name}`: it takes {rule}; try `{suggestion}`"
        )))
    }
}

pub struct Options {
    pub format: Format,
    /// Only the Kattis format has versions.
    pub spec: Spec,
    pub limits: Limits,
    pub archive: bool,
}

pub struct Exported {
    /// A line that says what was written.
    pub summary: String,
    pub warnings: Vec<String>,
}

/// Writes the whole package or nothing.
pub fn export(task: &'static dyn AnyTask, folder: &Path, options: Options) -> Result<Exported> {
    let Options { format, spec, limits, archive } = options;
    let layout = match format {
        Format::Kattis => kattis::layout(spec),
        Format::Cms => cms::LAYOUT,
        Format::Sinol => sinol::LAYOUT,
        Format::Plain => plain::LAYOUT,
    };
    // Without a trailing `/` or `/.`, which would hide a link or a folder that is yet to be made.
    let folder = &PathBuf::from_iter(folder.components());
    let name = staging::name_of(folder)?;
    layout.names.check(&name, task.about().name)?;
    let mut staging = Staging::new(folder)?;
    if archive {
        staging.add_archive(&name, layout.archives_folder)?;
    }
    let mut package = Package::new(task, name, limits, staging);
    (layout.write)(&mut package)?;
    let tests = counted(package.tests.len(), "test");
    let (archive, warnings) = package.finish()?;
    let archive = archive.map(|path| format!(" and {}", path.display())).unwrap_or_default();
    let summary =
        format!("Wrote {}{archive}: {} with {tests}.", folder.display(), task.about().name);
    Ok(Exported { summary, warnings })
}
