//! What a build and a run may reach, by how far the program is trusted.

use std::env;
use std::path::{self, Path, PathBuf};

use super::environment;
use super::installation::Installation;
use super::language::Language;
use crate::patterns::pattern;
use crate::process::{Policy, Trust, holds_private_files, matching};

const LINKERS: [&str; 2] = ["cc", "ld"];

/// A program that needs the tools of these `languages`, and is built with these `flags`.
#[derive(Clone, Copy)]
pub struct Access<'a> {
    pub languages: &'a [&'static Language],
    pub flags: &'a [String],
    pub trust: &'a Trust,
}

impl Access<'_> {
    pub fn of_build(self) -> Option<Policy> {
        let mut policy = self.of_run()?;
        match self.trust {
            Trust::Stranger { readable } => {
                let searched = environment::SEARCH_PATHS.iter().flat_map(|name| folders_in(name));
                let named = self.paths_in_flags().chain(searched);
                policy.readable.extend(named.filter(|it| !holds_private_files(it)));
                // A compiler may call a linker that belongs to another installation.
                let linkers = LINKERS.iter().flat_map(|tool| Installation::of(tool).roots);
                policy.readable.extend(Policy::for_system_and(linkers).readable);
                policy.readable.extend(readable.iter().flat_map(path::absolute));
            }
            _ => policy.open_to_reading(),
        }
        // A cache that one build writes, another would trust.
        policy.variables.push(("CCACHE_DISABLE".into(), Some("1".into())));
        Some(policy)
    }

    /// The program's own folders are still to be added.
    pub fn of_run(self) -> Option<Policy> {
        let mut variables = match self.trust {
            Trust::Unconfined => return None,
            Trust::Own => Vec::new(),
            Trust::Stranger { .. } => environment::hidden_from_strangers(),
        };
        let tools = self.languages.iter().flat_map(|language| language.needs.0);
        let tools = Vec::from_iter(tools.map(|tool| Installation::of(tool)));
        let unshimmed =
            tools.iter().filter_map(|it| Some(it.behind_shim.as_ref()?.parent()?.into()));
        let path = env::join_paths(unshimmed.chain(folders_in("PATH")));
        variables.extend(path.ok().filter(|it| !it.is_empty()).map(|it| ("PATH".into(), Some(it))));
        let libraries = folders_in("LD_LIBRARY_PATH").into_iter().chain(self.paths_in_flags());
        let libraries = libraries.flat_map(|place| shared_libraries(&place));
        let roots = tools.into_iter().flat_map(|it| it.roots).chain(libraries);
        Some(Policy { variables, ..Policy::for_system_and(roots) })
    }

    /// Such as those in `-I DIR`, `-LDIR`, `-Wl,-rpath,DIR` and `grader.cpp`.
    fn paths_in_flags(self) -> impl Iterator<Item = PathBuf> {
        let option = pattern(r"^-(?:[IL]|F[iul]|isystem|iquote|include)");
        let pieces = self.flags.iter().flat_map(|flag| flag.split([',', '=', ':']));
        let paths = pieces.filter_map(move |it| path::absolute(&*option.replace(it, "")).ok());
        paths.filter(|path| path.exists())
    }
}

fn folders_in(variable: &str) -> Vec<PathBuf> {
    let list = env::var_os(variable).unwrap_or_default();
    env::split_paths(&list).filter_map(|folder| path::absolute(folder).ok()).collect()
}

/// Those in a folder, or the file itself if it is one.
fn shared_libraries(place: &Path) -> Vec<PathBuf> {
    if place.file_name().is_some_and(|it| it == "lib" || it == "lib64")
        && !holds_private_files(place)
    {
        return vec![place.into()];
    }
    let name = pattern(r"\.so[.\d]*$");
    let files = matching(&place.join("*")).into_iter().chain([place.into()]);
    files.filter(|file| name.is_match(&file.to_string_lossy()) && file.is_file()).collect()
}
