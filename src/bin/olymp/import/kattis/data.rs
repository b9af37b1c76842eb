//! The tree of tests under `data/`, with the settings that each folder hands down.

use std::collections::HashMap;
use std::path::PathBuf;

use serde_json::Value;

use super::Settings;
use super::config::{Config, KNOWN_KEYS, comparison};
use super::missing::GENERATING;
use crate::failure::Result;
use crate::import::package::Package;
use crate::import::settings::{Keys, is_set, remark_on_unknown, words};
use crate::problem::{Content, Test};
use crate::wording::visible;

/// Links to folders can make a small package endless.
const DEEPEST: usize = 16;
const MOST_ENTRIES: usize = 200_000;

pub struct Data {
    pub tests: Vec<Test>,
    pub root: Folder,
    /// For each test, and then for a new input.
    pub validator_arguments: Vec<Value>,
    pub remarks: Vec<String>,
}

pub struct Folder {
    /// Such as `data/secret/group1`.
    pub path: String,
    /// The file with its settings, if it has one.
    pub file: Option<String>,
    pub own: Config,
    /// In the order of their names.
    pub items: Vec<Item>,
}

pub enum Item {
    /// A test's path without the extension, and its place in the list.
    Test(String, usize),
    Folder(Box<Folder>),
}

/// The arguments for validators, which a folder hands down to all that is in it.
#[derive(Clone, Default)]
struct Arguments {
    input: Value,
    output: Vec<String>,
}

struct Reader<'a> {
    package: &'a Package,
    settings: &'a Settings,
    /// Whether the flags are for the default comparison, and not for a program.
    compares: bool,
    tests: Vec<Test>,
    validator_arguments: Vec<Value>,
    /// Groups share a test by linking to its files, and it is run only once.
    places: HashMap<(PathBuf, PathBuf, Vec<String>), usize>,
    last_arguments: Value,
    remarks: Vec<String>,
    entries: usize,
}

pub fn read(package: &Package, settings: &Settings, compares: bool) -> Result<Data> {
    let mut reader = Reader {
        package,
        settings,
        compares,
        tests: Vec::new(),
        validator_arguments: Vec::new(),
        places: HashMap::new(),
        last_arguments: Value::Null,
        remarks: Vec::new(),
        entries: 0,
    };
    let root = reader.folder("data", Arguments::default())?;
    let Reader { tests, mut validator_arguments, last_arguments, remarks, .. } = reader;
    if tests.is_empty() {
        return Err(package.fault("data", format!("it holds no tests. {GENERATING}")));
    }
    validator_arguments.push(last_arguments);
    Ok(Data { tests, root, validator_arguments, remarks })
}

impl Reader<'_> {
    fn folder(&mut self, path: &str, mut arguments: Arguments) -> Result<Folder> {
        let package = self.package;
        let names = package.list(path)?;
        self.entries += names.len();
        if path.split('/').count() > DEEPEST || self.entries > MOST_ENTRIES {
            let limits = format!("{DEEPEST} levels or {MOST_ENTRIES} files");
            return Err(package.fault(path, format!("the tests go past the limit of {limits}")));
        }
        let files = ["test_group.yaml", "testdata.yaml"].map(|name| format!("{path}/{name}"));
        let file = files.into_iter().find(|file| package.has(file));
        let own = file.as_ref().map(|file| self.config(file, &mut arguments)).transpose()?;
        let mut items = Vec::new();
        for name in names.iter().filter(|name| !name.starts_with('-')) {
            let entry = format!("{path}/{name}");
            if path == "data" && name != "sample" && name != "secret" {
                self.remark_on_stray(&entry, name);
            } else if name.ends_with(".files") && package.has_folder(&entry) {
                return Err(package.unimplemented(&entry, "more files for a test"));
            } else if package.has_folder(&entry) {
                items.push(Item::Folder(self.folder(&entry, arguments.clone())?.into()));
            } else if let Some(stem) = entry.strip_suffix(".in") {
                items.push(Item::Test(stem.into(), self.test(stem, arguments.clone())?));
            } else if let Some(stem) = entry.strip_suffix(".ans") {
                package.file(format!("{stem}.in"))?;
            } else if !name.contains('.') {
                // It may be a broken link to a folder of tests.
                package.path(&entry)?;
            }
        }
        // `a` goes before `a-b`, although `a.in` does not go before `a-b.in`.
        items.sort_by(|a, b| a.path().cmp(b.path()));
        Ok(Folder { path: path.into(), file, own: own.unwrap_or_default(), items })
    }

    fn remark_on_stray(&mut self, entry: &str, name: &str) {
        let is_known =
            name.contains("valid_") || ["bad", "fuzz", "testing_tool_test"].contains(&name);
        let holds_tests =
            || self.package.list(entry).is_ok_and(|all| all.iter().any(|it| it.ends_with(".in")));
        if name.ends_with(".in") || !is_known && self.package.has_folder(entry) && holds_tests() {
            let entry = visible(entry);
            self.remarks
                .push(format!("passed over {entry}: tests belong in data/sample or data/secret."));
        }
    }

    /// Reads a file of settings, whose arguments take the place of those handed down.
    fn config(&mut self, file: &str, arguments: &mut Arguments) -> Result<Config> {
        let package = self.package;
        let replace = |text: String, (from, to): &(String, String)| text.replace(from, to);
        let text = self.settings.replacements().iter().fold(package.text(file)?, replace);
        let config: Config = package.parse_yaml(file, &text)?;
        let keys: Keys = package.parse_yaml(file, &text)?;
        if self.remarks.len() < 3 {
            self.remarks.extend(remark_on_unknown(file, &keys, KNOWN_KEYS));
        }
        if is_set(&config.args) {
            return Err(package.unimplemented(file, "`args` for the solution"));
        }
        if is_set(&config.static_validation_score) {
            return Err(package.unimplemented(file, "static validation"));
        }
        if let Some(input) = &config.input_validator_args {
            arguments.input = input.clone();
        }
        if let Some(output) = &config.output_validator_args {
            // A map also names the checker, of which there is only one.
            let flags = output.as_object().and_then(|it| it.get("flags").or(it.values().next()));
            arguments.output = words(flags.unwrap_or(output));
            if self.compares {
                comparison(&arguments.output).map_err(|what| package.fault(file, what))?;
            }
        }
        Ok(config)
    }

    fn test(&mut self, stem: &str, mut arguments: Arguments) -> Result<usize> {
        let (package, own_file) = (self.package, format!("{stem}.yaml"));
        if package.has(&own_file) {
            self.config(&own_file, &mut arguments)?;
        }
        let (input, answer) =
            (package.file(format!("{stem}.in"))?, package.file(format!("{stem}.ans"))?);
        let flags = [words(&self.settings.validator_flags), arguments.output].concat();
        self.last_arguments = arguments.input.clone();
        let identity = (input.clone(), answer.clone(), flags.clone());
        let place = *self.places.entry(identity).or_insert(self.tests.len());
        if place == self.tests.len() {
            let name = visible(stem.trim_start_matches("data/"));
            let mut test = Test::new(name, Content::File(input), Some(Content::File(answer)));
            test.is_sample = stem.starts_with("data/sample/");
            match self.compares {
                true => {
                    test.comparison =
                        comparison(&flags).map_err(|what| package.fault(super::SETTINGS, what))?
                }
                false => test.checker_arguments = flags,
            }
            self.tests.push(test);
            self.validator_arguments.push(arguments.input);
        }
        Ok(place)
    }
}

impl Folder {
    pub fn with_inner(&self) -> Vec<&Self> {
        let inner = self.items.iter().flat_map(|item| match item {
            Item::Test(..) => Vec::new(),
            Item::Folder(inner) => inner.with_inner(),
        });
        [self].into_iter().chain(inner).collect()
    }

    /// The file to blame for its settings.
    pub fn place(&self) -> &str {
        self.file.as_deref().unwrap_or(super::SETTINGS)
    }

    /// The subtasks are the folders right in `secret`.
    pub fn subtask_name(&self) -> Option<String> {
        self.path.strip_prefix("data/secret/").filter(|name| !name.contains('/')).map(visible)
    }
}

impl Item {
    pub fn path(&self) -> &str {
        match self {
            Self::Test(path, _) => path,
            Self::Folder(folder) => &folder.path,
        }
    }

    /// The places of the tests that it is or holds.
    pub fn tests(&self) -> Vec<usize> {
        match self {
            Self::Test(_, place) => vec![*place],
            Self::Folder(folder) => folder.items.iter().flat_map(Self::tests).collect(),
        }
    }
}
