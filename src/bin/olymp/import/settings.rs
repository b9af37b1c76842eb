//! What the settings files of all formats have in common: text, YAML, limits and names of files.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;
use serde_saphyr::{DuplicateKeyPolicy, UserMessageFormatter};

use super::package::Package;
use crate::failure::Result;
use crate::files::decoded;
use crate::problem::{Limits, NamedFiles, Problem, Topic};
use crate::speech::say;
use crate::wording::{printable, visible};

const LARGEST_SETTINGS: u64 = 8 << 20;

/// Reads a file of at most `most` bytes, however it was saved.
pub fn text_of(path: &Path, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most {
        return Err(io::Error::other(format!("it is over the limit of {} MB", most >> 20)));
    }
    Ok(decoded(bytes).0)
}

impl Package {
    pub fn text(&self, path: &str) -> Result<String> {
        text_of(&self.file(path)?, LARGEST_SETTINGS).map_err(|cause| self.fault(path, cause))
    }

    /// A file that is absent or empty gives the default.
    pub fn yaml<T: DeserializeOwned + Default>(&self, path: &str) -> Result<T> {
        if !self.has(path) {
            return Ok(T::default());
        }
        self.parse_yaml(path, &self.text(path)?)
    }

    /// The parser's own budget refuses deep nesting, and aliases that multiply.
    pub fn parse_yaml<T: DeserializeOwned + Default>(&self, path: &str, text: &str) -> Result<T> {
        let options = serde_saphyr::options! {
            // As in PyYAML, with which the formats' own tools read these files.
            duplicate_keys: DuplicateKeyPolicy::LastWins,
            // A program's argument `n` or `yes` must reach it as it is written.
            strict_booleans: true,
            with_snippet: false,
        };
        match serde_saphyr::from_str_with_options::<Option<T>>(text, options) {
            Ok(settings) => Ok(settings.unwrap_or_default()),
            Err(error) => Err(self.fault(path, error.render_with_formatter(&UserMessageFormatter))),
        }
    }
}

/// The keys of a YAML map, whatever their values are.
pub type Keys = BTreeMap<String, IgnoredAny>;

/// A key may be misspelt, or newer than olymp, so it is not passed over in silence.
pub fn remark_on_unknown(path: &str, keys: &Keys, known: &str) -> Option<String> {
    let unknown = keys.keys().find(|key| !known.split_whitespace().any(|it| it == *key))?;
    let (path, key) = (visible(path), printable(unknown.as_bytes(), 60));
    Some(format!("{path} has the key `{key}`, which olymp does not know and passes over."))
}

/// A number above zero. Some packages put it in quotes.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Value")]
pub struct Positive(pub f64);

impl TryFrom<Value> for Positive {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let number = number_in(&scalar(&value)).filter(|number| *number > 0.0);
        number.map(Self).ok_or_else(|| "expected a number above 0".into())
    }
}

/// The same for points, which may be any finite number.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Value")]
pub struct Score(pub f64);

impl TryFrom<Value> for Score {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        number_in(&scalar(&value)).map(Self).ok_or("expected a number of points")
    }
}

pub fn number_in(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

/// A string as it is, and anything else as it is written.
pub fn scalar(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), Into::into)
}

/// The items of a list, or the words of a string.
pub fn words(value: &Value) -> Vec<String> {
    match value {
        Value::Null => Vec::new(),
        Value::Array(items) => items.iter().map(scalar).collect(),
        other => scalar(other).split_whitespace().map(Into::into).collect(),
    }
}

/// Whether a key is in use: it is neither absent, nor empty, nor false.
pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(is_set),
        Value::Object(entries) => entries.values().any(is_set),
        Value::String(text) => !["", "no", "off", "false"].contains(&&*text.to_lowercase()),
        other => !other.is_null() && other != false,
    }
}

/// Limits as a package states them, in olymp's units.
#[derive(Clone, Copy, Default)]
pub struct Stated {
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
}

impl Stated {
    /// Gives them to `problem`. One that is missing is taken from `usual`, with a note.
    pub fn apply(self, problem: &mut Problem, usual: Limits) -> Result<(), String> {
        let Self { seconds, megabytes } = self.checked()?;
        problem.limits = Limits {
            seconds: seconds.unwrap_or(usual.seconds),
            megabytes: megabytes.unwrap_or(usual.megabytes),
        };
        if seconds.is_none() && problem.time_rule.is_none() {
            problem.note(Topic::TimeLimit, say!("time-limit-assumed", seconds = usual.seconds));
        }
        if megabytes.is_none() {
            let note = say!("memory-limit-assumed", megabytes = usual.megabytes.round());
            problem.note(Topic::MemoryLimit, note);
        }
        Ok(())
    }

    /// They must be in the range that the flags take.
    pub fn checked(self) -> Result<Self, String> {
        for (limit, unit) in [(self.seconds, "s"), (self.megabytes, "MB")] {
            if let Some(limit) = limit.filter(|limit| !(0.001..=1e6).contains(limit)) {
                return Err(format!("a limit of {limit:?} {unit} is not from 0.001 to 1000000"));
            }
        }
        Ok(self)
    }
}

/// An empty name stands for the standard stream. A path could reach out of the run's folder.
pub fn named_files(input: &str, output: &str) -> Result<NamedFiles, String> {
    let named = |name: &str, stream: &str| {
        let is_odd = |letter: char| letter.is_control() || "/\\:".contains(letter);
        if name.contains(is_odd) || name.starts_with('.') || name.len() > 200 {
            return Err(format!(
                "`{}` is not a plain name for a file",
                printable(name.as_bytes(), 60)
            ));
        }
        Ok((!name.is_empty() && name != stream).then(|| name.to_owned()))
    };
    Ok(NamedFiles { input: named(input, "stdin")?, output: named(output, "stdout")? })
}
