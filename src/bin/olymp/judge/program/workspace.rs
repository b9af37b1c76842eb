//! The folders of one run. Runs of one program may overlap, and none can reach another's.

use std::path::{self, PathBuf};
use std::sync::Arc;

use super::{Program, languages_of};
use crate::cleanup;
use crate::judge::solution::Solution;
use crate::languages::Access;
use crate::process::Policy;

pub struct Workspace {
    pub work: PathBuf,
    pub temporary: PathBuf,
    pub stdin: PathBuf,
    pub stdout: PathBuf,
    pub policy: Option<Policy>,
}

#[derive(Default)]
pub struct Workspaces {
    made: usize,
    /// In the order in which their runs have ended.
    free: Vec<Arc<Workspace>>,
}

impl Program {
    pub(super) fn in_a_workspace<T>(&self, run: impl FnOnce(&Workspace) -> T) -> T {
        let workspaces = || self.workspaces.lock().expect("no holder panics");
        let workspace = {
            let mut workspaces = workspaces();
            workspaces.free.pop().unwrap_or_else(|| {
                workspaces.made += 1;
                self.new_workspace(workspaces.made).into()
            })
        };
        let result = run(&workspace);
        workspaces().free.push(workspace);
        result
    }

    /// Frees the disk of what the runs so far have left.
    pub fn clear_workspaces(&self) {
        for workspace in &self.workspaces.lock().expect("no holder panics").free {
            let Workspace { work, temporary, stdin, stdout, .. } = &**workspace;
            [work, temporary, stdin, stdout].into_iter().for_each(|path| cleanup::remove(path));
        }
    }

    /// That of the run which has ended last.
    pub(super) fn latest_workspace(&self) -> Option<Arc<Workspace>> {
        self.workspaces.lock().expect("no holder panics").free.last().cloned()
    }

    fn new_workspace(&self, number: usize) -> Workspace {
        let path = |name| self.place.scratch.path().join(format!("{name}-{number}"));
        let [work, temporary, stdin, stdout] = ["work", "temporary", "stdin", "stdout"].map(path);
        let (languages, flags) = (languages_of(&self.solution), &self.build.toolchain.flags);
        let mut policy = Access { languages, flags, trust: &self.trust }.of_run();
        if let Some(policy) = &mut policy {
            policy.readable.push(self.place.path.clone());
            if let Solution::Executable(path) = &self.solution {
                policy.readable.extend(path::absolute(path));
            }
            policy.writable = vec![work.clone(), temporary.clone()];
        }
        Workspace { work, temporary, stdin, stdout, policy }
    }
}
