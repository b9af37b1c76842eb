//! The language that the user reads, and the messages of `messages/` in it.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Locale {
    En,
    Pl,
    Lt,
}

/// A message in the chosen language, as in `say!("tests-run", count = 3)`. With `in LOCALE,` in
/// front, it is in that one.
macro_rules! say {
    (in $locale:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let values: [(&str, fluent_bundle::FluentValue); _] = [$((stringify!($name), $value.into())),*];
        $locale.message($id, &values.into_iter().collect())
    }};
    ($($message:tt)+) => {
        $crate::speech::say!(in $crate::speech::Locale::chosen(), $($message)+)
    };
}
pub(crate) use say;

static CHOSEN: OnceLock<Locale> = OnceLock::new();

impl Locale {
    /// For the rest of the command.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    /// English, until another is chosen.
    pub fn chosen() -> Self {
        CHOSEN.get().copied().unwrap_or(Self::En)
    }

    /// Only the variables' text counts, so no locale has to be installed.
    pub fn of_environment() -> Self {
        let setting = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let wishes = setting("LANGUAGE").unwrap_or_default();
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(setting);
        wishes.split(':').chain(locale.as_deref()).find_map(Self::named).unwrap_or(Self::En)
    }

    /// Takes `pl`, and also `pl_PL.UTF-8`.
    pub fn named(name: &str) -> Option<Self> {
        clap::ValueEnum::from_str(name.split(['_', '-', '.', '@']).next()?, true).ok()
    }

    pub fn code(self) -> &'static str {
        ["en", "pl", "lt"][self as usize]
    }

    /// The whole file of them.
    pub fn messages(self) -> &'static str {
        match self {
            Self::En => include_str!("../../../messages/en.ftl"),
            Self::Pl => include_str!("../../../messages/pl.ftl"),
            Self::Lt => include_str!("../../../messages/lt.ftl"),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] =
            [const { OnceLock::new() }; 3];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(self.code().parse()));
            // A terminal would show the marks that isolate a value.
            bundle.set_use_isolating(false);
            bundle.set_transform(Some(|text| text.replace('\n', " ").into()));
            let messages = FluentResource::try_new(self.messages().into());
            bundle
                .add_resource(messages.expect("the file is valid"))
                .expect("no name stands twice");
            bundle
        })
    }

    pub fn message(self, id: &str, arguments: &FluentArgs) -> String {
        let bundle = self.bundle();
        match bundle.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => {
                bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into()
            }
            None if self == Self::En => id.into(),
            None => Self::En.message(id, arguments),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;
    use crate::patterns::pattern;

    /// Each message with the names of the values that it takes.
    fn values_by_message(locale: Locale) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let (text, value) = (locale.messages(), pattern(r"\$\w+"));
        let entries = pattern(r"(?m)^([a-z][\w-]*) =.*(?:\n .*)*");
        let entries = entries.find_iter(text).filter_map(|it| it.as_str().split_once(" ="));
        entries
            .map(|(id, text)| (id, value.find_iter(text).map(|it| &it.as_str()[1..]).collect()))
            .collect()
    }

    #[test]
    fn every_language_has_every_message_with_the_same_values() {
        let english = values_by_message(Locale::En);
        for locale in [Locale::Pl, Locale::Lt] {
            let other = values_by_message(locale);
            let differs = |id: &&&str| english.get(**id) != other.get(**id);
            let differing = Vec::from_iter(english.keys().chain(other.keys()).filter(differs));
            assert!(differing.is_empty(), "{locale:?}: {differing:?}");
            assert!(other.keys().all(|id| locale.bundle().has_message(id)));
        }
    }

    #[test]
    fn the_code_asks_for_messages_that_exist_and_gives_their_values() {
        let english = values_by_message(Locale::En);
        let call = pattern(r#"say!\(\s*(?:in [^,]+,\s*)?"([\w-]+)"([^;]*)"#);
        let mut calls = 0;
        for file in walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
            let path = file.unwrap().into_path();
            let code = std::fs::read_to_string(&path).unwrap_or_default();
            let starts = code.match_indices("say!(").filter(|_| !path.ends_with("speech.rs"));
            for found in starts.filter_map(|(at, _)| call.captures(&code[at..])) {
                let values = english.get(&found[1]).unwrap_or_else(|| panic!("no {}", &found[1]));
                let lacks = |value: &&&str| !found[2].contains(&format!("{value} ="));
                assert_eq!(values.iter().find(lacks), None, "{}", &found[1]);
                calls += 1;
            }
        }
        assert!(calls > 0);
    }
}
