//! Where a language's tools are installed, so that the sandbox can show those folders alone.

use std::collections::BTreeMap;
use std::env;
use std::fs::File;
use std::io::Read;
use std::path::{self, Path, PathBuf};
use std::sync::Mutex;

use super::environment::for_tools;
use super::tools::BuildFolder;
use crate::cache::Key;
use crate::environment;
use crate::process::matching;

/// What belongs to a tool within its prefix. The prefix itself may be the user's project.
const PARTS: &[&str] = &[
    "bin",
    "lib",
    "lib32",
    "lib64",
    "libexec",
    "include",
    "*-linux-gnu",
    "pyvenv.cfg",
    "conf",
    "jre",
    "release",
    "units",
    "etc/fpc.cfg",
];

/// It is not confined, so it must import nothing from the user's folder.
const ASK_PYTHON: &str = "import site, sys; sys.path = [folder for folder in sys.path if folder]; \
    base = getattr(sys, 'base_prefix', sys.prefix); \
    print('\\n'.join([sys.executable, sys.prefix, base, site.getusersitepackages()]))";

#[derive(Clone, Default)]
pub struct Installation {
    pub roots: Vec<PathBuf>,
    /// The tool itself, if the PATH leads to a version manager. That would need the user's files.
    pub behind_shim: Option<PathBuf>,
}

impl Installation {
    pub fn of(tool: &'static str) -> Self {
        static KNOWN: Mutex<BTreeMap<&str, Installation>> = Mutex::new(BTreeMap::new());
        let mut known = KNOWN.lock().expect("no holder panics");
        known.entry(tool).or_insert_with(|| Self::find(tool)).clone()
    }

    /// So that the key changes when the tool is replaced or updated.
    pub fn added_to(&self, key: Key) -> Key {
        self.roots.iter().chain(&self.behind_shim).fold(key, |key, it| key.with_version_of(it))
    }

    fn find(tool: &str) -> Self {
        let copies = on_path(tool);
        let Some(first) = copies.first() else { return Self::default() };
        // A wrapper, such as ccache, goes on to a later one.
        let prefixes = copies.iter().filter(|it| !is_script(it)).flat_map(|it| prefixes_of(it));
        let mut found = Self { roots: copies.clone(), behind_shim: None };
        prefixes.for_each(|prefix| found.add_prefix(&prefix));
        let is_shim = first.parent().is_some_and(|folder| folder.ends_with("shims"))
            || same_file::is_same_file(first, first.with_file_name("rustup")).unwrap_or(false);
        if tool == "python3" {
            found.ask_python(tool, "-I");
        } else if tool == "python2" {
            found.ask_python(tool, "-Es");
        } else if tool == "fpc" {
            found.roots.extend(environment::home().map(|home| home.join(".fpc.cfg")));
        } else if (is_shim || is_script(first))
            && let Some(prefix) = ask_for_prefix(tool)
        {
            found.add_prefix(&prefix);
            found.behind_shim = is_shim.then(|| prefix.join("bin").join(tool));
        }
        found
    }

    fn add_prefix(&mut self, prefix: &Path) {
        // The system's own parts are known.
        if prefix != Path::new("/usr") && prefix != Path::new("/") {
            self.roots.extend(PARTS.iter().flat_map(|part| matching(&prefix.join(part))));
        }
    }

    fn ask_python(&mut self, python: &str, isolation: &str) {
        let answer = ask(&[python, isolation, "-c", ASK_PYTHON]).unwrap_or_default();
        if let [program, prefix, base, packages, ..] = Vec::from_iter(answer.lines())[..] {
            [prefix, base].iter().for_each(|prefix| self.add_prefix(prefix.as_ref()));
            self.roots.extend([program, packages].map(PathBuf::from));
            self.behind_shim = Some(PathBuf::from(program)).filter(|it| it.is_file());
        }
    }
}

/// Every program of this name on the PATH.
pub fn on_path(tool: &str) -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or("/usr/bin:/bin".into());
    let places =
        env::split_paths(&path).filter_map(|folder| path::absolute(folder.join(tool)).ok());
    places.filter(|place| place.is_file()).collect()
}

fn is_script(program: &Path) -> bool {
    let mut start = [0; 2];
    File::open(program).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *b"#!"
}

/// The folder above its `bin`. If it is a link, that of its target too.
fn prefixes_of(program: &Path) -> Vec<PathBuf> {
    let above_bin = |program: &Path| {
        program.ancestors().take(3).find(|it| it.ends_with("bin"))?.parent()?.canonicalize().ok()
    };
    let Ok(target) = program.canonicalize() else { return Vec::new() };
    let home = environment::home().and_then(|home| home.canonicalize().ok());
    let outer = above_bin(program).filter(|it| target.starts_with(it) && Some(it) != home.as_ref());
    outer.into_iter().chain(above_bin(&target)).collect()
}

fn ask_for_prefix(tool: &str) -> Option<PathBuf> {
    let value_in = |answer: String, label: &str| {
        answer.lines().find_map(|line| line.trim().strip_prefix(label).map(PathBuf::from))
    };
    let settings = |option| value_in(ask(&[tool, option, "-version"])?, "java.home = ");
    let prefix = match tool {
        "rustc" => value_in(ask(&[tool, "--print=sysroot"])?, "")?,
        "java" => settings("-XshowSettings:properties")?,
        "javac" => settings("-J-XshowSettings:properties")?,
        // The answer is PREFIX/lib/gcc/TARGET/VERSION/libgcc.a.
        _ => {
            let library = value_in(ask(&[tool, "-print-libgcc-file-name"])?, "")?;
            library.canonicalize().ok()?.ancestors().nth(5)?.into()
        }
    };
    // JDK 8 names the runtime within it.
    if prefix.ends_with("jre") { prefix.parent().map(Into::into) } else { Some(prefix) }
}

/// What the tool prints on both streams. It is not confined, since it sees nothing of a solution.
fn ask(words: &[&str]) -> Option<String> {
    let (finished, printed) =
        BuildFolder::new(None).ok()?.tools().run(&for_tools().with(words)).ok()?;
    finished.succeeded().then(|| printed + &finished.said())
}
