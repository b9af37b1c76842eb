//! The programs that come with a task.

use std::path::PathBuf;

/// A program that is not built yet.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Code {
    /// For messages: its path within the package, or as the user gave it.
    pub name: String,
    /// A source, an executable, or a folder of sources that may have `build` and `run` scripts.
    pub path: PathBuf,
    /// The package's folder, which is all that its build may read. `None` for the user's own file.
    pub package: Option<PathBuf>,
    /// More folders with its headers, such as the one that holds `testlib.h`.
    pub includes: Vec<PathBuf>,
    /// For its compiler.
    pub flags: Vec<String>,
    /// Files that it finds in the folder where it runs.
    pub data_files: Vec<PathBuf>,
    /// Texts to replace in its sources before the build, each with what takes its place.
    pub replacements: Vec<(String, String)>,
}

/// How a task's own judge builds a solution, where that is not as olymp does.
#[derive(Default)]
pub struct Building {
    /// More flags for the compiler, by the language's id.
    pub flags: Vec<(&'static str, Vec<String>)>,
    pub allows_cpp23: bool,
}

impl Building {
    pub fn flags_for(&self, language: Option<&str>) -> Vec<String> {
        let own = self.flags.iter().filter(|(id, _)| Some(*id) == language);
        own.flat_map(|(_, flags)| flags.clone()).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Validator {
    pub code: Code,
    pub protocol: ValidatorProtocol,
    /// For an input that is no test of the package's. They should allow what any group allows.
    pub arguments: Vec<String>,
    /// For the tests, by their places in the list, if they take other arguments than those.
    pub arguments_of_tests: Vec<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ValidatorProtocol {
    /// Reads standard input, and exits with this code if it is valid.
    ExitCode(i32),
    /// Reads standard input, exits with 0 and prints a line that begins with `OK`.
    PrintsOk,
    /// Takes the input's path before its other arguments, and exits with 0.
    TakesPath,
}

/// A solution whose result the package foretells.
#[derive(Clone, Debug, PartialEq)]
pub struct Labelled {
    pub code: Code,
    pub label: Label,
}

/// What a solution's runs on all the tests must show. Verdicts are codes, such as `AC` and `TLE`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Label {
    /// As the package calls it, such as `wrong_answer`.
    pub name: String,
    /// Every test gets one of these. If there are none, any will do.
    pub permitted: Vec<&'static str>,
    /// Some test gets one of these, unless there are none.
    pub required: Vec<&'static str>,
    /// The least and the most points.
    pub score: Option<(f64, f64)>,
    /// Whether only the first failure counts, since the format's own judge stops there.
    pub stops_at_failure: bool,
}
