//! Programs that a package gives as several files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Program;
use crate::failure::{Attempt, Result};
use crate::files::folder_of;
use crate::judge::solution::Solution;
use crate::languages::{
    Access, Build, BuildFolder, Built, CompileError, LANGUAGES, Tools, for_tools,
};
use crate::process::{Policy, Trust, open_plain_file};

impl Program {
    /// A folder with a program named `run`, or with a script named `build` that makes one.
    pub fn of_scripts(folder: &Path, trust: Trust) -> Built<Self> {
        let policy = Access { languages: LANGUAGES, flags: &[], trust: &trust }.of_build();
        let place = BuildFolder::new(policy.map(|policy| Policy { may_link: true, ..policy }))?;
        let make_executable =
            || place.make_executable().or_cannot("write to", place.path.display());
        copy_folder(folder, place.tools()).or_cannot("read", folder.display())?;
        make_executable()?;
        let [script, run] = ["build", "run"].map(|name| place.path.join(name));
        if script.is_file() {
            let (finished, printed) =
                place.tools().run_in(&place.path, &for_tools().with([script]))?;
            if !finished.succeeded() {
                return Ok(Err(CompileError(printed + &finished.said())));
            }
            make_executable()?;
        }
        // A link may lead only to another file of the build, since a run may read what it leads to.
        let is_inside =
            |target: &PathBuf| place.path.canonicalize().is_ok_and(|it| target.starts_with(it));
        if run.canonicalize().ok().filter(is_inside).and_then(|it| open_plain_file(&it)).is_none() {
            return Ok(Err(CompileError("there is no file named `run`\n".into())));
        }
        let build = Build::ready(vec![run.clone().into()]);
        Ok(Ok(Self::of(Solution::Executable(run), build, trust, place)))
    }

    /// Puts files where each run finds them. Those below `home` keep their paths from there.
    pub fn bring(&self, files: &[PathBuf], home: &Path) -> Result {
        for file in files {
            let name = file.file_name().unwrap_or_default().as_ref();
            let copy = self.place.start.join(file.strip_prefix(home).unwrap_or(name));
            if !copy.exists() {
                let made = fs::create_dir_all(folder_of(&copy));
                made.and_then(|()| copy_file(file, &copy, self.tools()))
                    .or_cannot("read", file.display())?;
            }
        }
        Ok(())
    }
}

fn copy_folder(folder: &Path, tools: Tools) -> io::Result<()> {
    for entry in walkdir::WalkDir::new(folder).min_depth(1) {
        let entry = entry?;
        let copy = tools.scratch.join(entry.path().strip_prefix(folder).map_err(io::Error::other)?);
        match entry.file_type().is_dir() {
            true => fs::create_dir(copy)?,
            false => copy_file(entry.path(), &copy, tools)?,
        }
    }
    Ok(())
}

/// A link is followed only as far as the build itself could follow it.
fn copy_file(file: &Path, copy: &Path, tools: Tools) -> io::Result<()> {
    if !file.is_file() || !tools.may_read(file) {
        return Err(io::Error::other(format!("{} is not a file of the package", file.display())));
    }
    fs::copy(file, copy).map(drop)
}
