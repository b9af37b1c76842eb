//! Why a file has no score. It is worded late, since the report and the table differ in language.

use super::Task;
use crate::speech::{Locale, say};

#[derive(Clone)]
pub enum Reason {
    /// With what the system has said.
    Unreadable(String),
    Link(String),
    Irregular,
    /// Of a kind that olymp cannot unpack.
    Archive,
    EmptyArchive,
    /// With why it was refused, in the report's language.
    BadArchive(String),
    TooDeep(usize),
    /// With its extension.
    OtherLanguage(String),
    NoExtension,
    NotASource,
    NoSource,
    Template,
    Draft,
    /// With what has failed, in the report's language.
    Machine(String),
    SolvesNoSample,
    /// With the compiler's first error, if that could be picked out.
    DoesNotCompile(Option<String>),
    NotSet(Task),
    SeemsFor {
        other: Task,
        task: Task,
    },
    /// `None` stands for the score of a file that this machine cannot build.
    Doubled {
        task: Task,
        scores: Vec<Option<f64>>,
        times_are_alike: bool,
    },
    /// The name on the files fits several pupils of the roster.
    Ambiguous(String),
}

/// The reasons as the JSON groups them.
#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Unplaced,
    Machine,
    Doubled,
    OtherTask,
    NoSource,
    Ambiguous,
}

impl Reason {
    pub fn cause(&self) -> Cause {
        match self {
            Self::Machine(_) => Cause::Machine,
            Self::SolvesNoSample | Self::DoesNotCompile(_) => Cause::Unplaced,
            Self::NotSet(_) | Self::SeemsFor { .. } => Cause::OtherTask,
            Self::Doubled { .. } => Cause::Doubled,
            Self::Ambiguous(_) => Cause::Ambiguous,
            _ => Cause::NoSource,
        }
    }

    /// For a pupil. It names no other file, and nothing of the coach's machine.
    pub fn words(&self, locale: Locale) -> String {
        match self {
            Self::Unreadable(why) => say!(in locale, "reason-unreadable", why = &**why),
            Self::Link(_) | Self::Irregular => say!(in locale, "reason-irregular"),
            Self::Archive | Self::BadArchive(_) => say!(in locale, "reason-archive"),
            Self::EmptyArchive => say!(in locale, "reason-empty-archive"),
            Self::TooDeep(most) => say!(in locale, "reason-too-deep", most = *most),
            Self::OtherLanguage(it) => say!(in locale, "reason-other-language", extension = &**it),
            Self::NoExtension => say!(in locale, "reason-no-extension"),
            Self::NotASource => say!(in locale, "reason-not-a-source"),
            Self::NoSource => say!(in locale, "reason-no-source"),
            Self::Template => say!(in locale, "reason-template"),
            Self::Draft => say!(in locale, "reason-draft"),
            Self::Machine(_) => say!(in locale, "reason-machine"),
            Self::SolvesNoSample => say!(in locale, "reason-solves-no-sample"),
            Self::DoesNotCompile(None) => say!(in locale, "reason-does-not-compile"),
            Self::DoesNotCompile(Some(it)) => {
                say!(in locale, "reason-compile-error", error = &**it)
            }
            Self::NotSet(task) => say!(in locale, "reason-not-set", task = *task),
            Self::SeemsFor { other, task } => {
                say!(in locale, "reason-seems-for", other = *other, task = *task)
            }
            Self::Doubled { task, scores, .. } => {
                let each = scores.iter().map(|it| it.map_or("?".into(), |it| it.to_string()));
                let all = each.reduce(|a, b| say!(in locale, "class-and", first = a, second = b));
                let (count, all) = (scores.len(), all.unwrap_or_default());
                say!(in locale, "reason-doubled", count = count, task = *task, scores = all)
            }
            Self::Ambiguous(name) => say!(in locale, "reason-ambiguous", name = &**name),
        }
    }

    /// For the coach.
    pub fn with_advice(&self, locale: Locale) -> String {
        let is_as_said = locale == Locale::chosen();
        let advice = match self {
            Self::Machine(why) if is_as_said => return why.clone(),
            Self::BadArchive(why) if is_as_said => {
                return say!(in locale, "reason-bad-archive", why = &**why);
            }
            Self::Link(target) => return say!(in locale, "reason-link", target = &**target),
            Self::Archive | Self::BadArchive(_) | Self::TooDeep(_) => {
                say!(in locale, "advice-unpack")
            }
            Self::SolvesNoSample | Self::DoesNotCompile(_) => say!(in locale, "advice-name-task"),
            Self::Doubled { times_are_alike: true, .. } => say!(in locale, "advice-same-times"),
            Self::Doubled { scores, .. } if scores.contains(&None) => {
                say!(in locale, "advice-keep-one")
            }
            Self::Doubled { .. } => say!(in locale, "advice-keep"),
            Self::Ambiguous(_) => say!(in locale, "advice-full-name"),
            _ => return self.words(locale),
        };
        format!("{}. {advice}", self.words(locale))
    }
}
