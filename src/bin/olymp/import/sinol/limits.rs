//! Sinol's limits: of the task, of a group or a test, and of a language.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use super::{GENERATING, Named, SETTINGS, is_bare};
use crate::failure::Result;
use crate::import::package::Package;
use crate::import::settings::{Positive, Stated};
use crate::patterns::captured;
use crate::problem::{Limits, OtherLimits, Problem};
use crate::wording::visible;

/// What SIO2 gives a package that states none.
const USUAL: Limits = Limits { seconds: 10.0, megabytes: 66_000.0 / 1024.0 };

/// In milliseconds and in KiB. The maps go by a group's number or a test's name.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Settings {
    time_limit: Option<Positive>,
    memory_limit: Option<Positive>,
    time_limits: Option<BTreeMap<String, Positive>>,
    memory_limits: Option<BTreeMap<String, Positive>>,
    override_limits: Option<BTreeMap<String, Settings>>,
}

pub fn add(problem: &mut Problem, package: &Package, id: &str, names: &[Named]) -> Result {
    let settings: Settings = package.yaml(SETTINGS)?;
    let fault = |what| package.fault(SETTINGS, what);
    if let Some(absent) = settings.absent_tests(names) {
        let lack = fault(format!("it has limits for {absent}, which is not there. {GENERATING}"));
        problem.lack_of_tests.get_or_insert(lack.in_words());
    }
    let mut others = settings.of_some_tests(names, None).map_err(fault)?;
    let memory = settings.memory_limit.or_else(|| memory_in_statement(package, id));
    let mut stated = in_own_units(settings.time_limit, memory);
    // If every test has a limit of its own, none is assumed.
    let of_every_test = |limit: fn(&OtherLimits) -> Option<f64>| {
        let of_test = |test| {
            others
                .iter()
                .filter(|it| it.tests.iter().flatten().any(|it| *it == test))
                .rev()
                .find_map(limit)
        };
        (0..names.len()).map(of_test).try_fold(0.0, |most, it| Some(it?.max(most)))
    };
    stated.seconds = stated.seconds.or_else(|| of_every_test(|it| it.seconds));
    stated.megabytes = stated.megabytes.or_else(|| of_every_test(|it| it.megabytes));
    // The package that bare tests come from has most likely allowed more.
    let megabytes = if is_bare(package) { Limits::DEFAULT.megabytes } else { USUAL.megabytes };
    stated.apply(problem, Limits { megabytes, ..USUAL }).map_err(fault)?;

    for (extension, own) in settings.override_limits.iter().flatten() {
        let Some(language) = crate::languages::of(Path::new(&format!(".{extension}"))) else {
            continue;
        };
        let language = Some(language.id);
        let Stated { seconds, megabytes } =
            in_own_units(own.time_limit, own.memory_limit).checked().map_err(fault)?;
        if seconds.or(megabytes).is_some() {
            others.push(OtherLimits { language, seconds, megabytes, ..OtherLimits::default() });
        }
        others.extend(own.of_some_tests(names, language).map_err(fault)?);
    }
    problem.other_limits = others;
    Ok(())
}

impl Settings {
    /// A group or a test that has limits, but is neither a sample nor among the `names`.
    fn absent_tests(&self, names: &[Named]) -> Option<String> {
        let mut keys =
            [&self.time_limits, &self.memory_limits].into_iter().flatten().flat_map(BTreeMap::keys);
        let is_sample = |key: &str| key.starts_with('0') || key.contains("ocen");
        let own =
            keys.find(|key| !is_sample(key) && !names.iter().any(|name| name.is_meant_by(key)));
        let of_languages =
            || self.override_limits.iter().flatten().find_map(|(_, it)| it.absent_tests(names));
        own.map(|key| scope_of(key)).or_else(of_languages)
    }

    /// Those of groups come first, so that a test's own overrule them.
    fn of_some_tests(
        &self,
        names: &[Named],
        language: Option<&'static str>,
    ) -> Result<Vec<OtherLimits>, String> {
        let maps = [&self.time_limits, &self.memory_limits];
        let mut keys = Vec::from_iter(maps.into_iter().flatten().flat_map(BTreeMap::keys));
        keys.sort_by_key(|key| (key.parse::<u64>().map_err(drop), *key));
        keys.dedup();
        let mut all = Vec::new();
        for key in keys {
            let tests =
                Vec::from_iter((0..names.len()).filter(|&test| names[test].is_meant_by(key)));
            let [time, memory] = maps.map(|map| map.as_ref()?.get(key).copied());
            let Stated { seconds, megabytes } = in_own_units(time, memory).checked()?;
            let scope = scope_of(key);
            if !tests.is_empty() {
                all.push(OtherLimits { scope, tests: Some(tests), language, seconds, megabytes });
            }
        }
        Ok(all)
    }
}

fn scope_of(key: &str) -> String {
    format!("{} {}", if key.parse::<u64>().is_ok() { "group" } else { "test" }, visible(key))
}

fn in_own_units(milliseconds: Option<Positive>, kilobytes: Option<Positive>) -> Stated {
    Stated {
        seconds: milliseconds.map(|it| it.0 / 1000.0),
        megabytes: kilobytes.map(|it| it.0 / 1024.0),
    }
}

/// SIO2 adds one megabyte in 32, and then counts 1000 KiB to each.
fn memory_in_statement(package: &Package, id: &str) -> Option<Positive> {
    let statement = package.text(&format!("doc/{id}zad.tex")).ok()?;
    let megabytes: f64 = captured(&statement, r"(?m)^[^%\n]*\\RAM\{(\d+)\}")?.parse().ok()?;
    Some(Positive((megabytes + (megabytes / 32.0).ceil()) * 1000.0))
}
