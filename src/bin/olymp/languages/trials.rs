//! How a language gets many changes into one build, and tries many in one run.
//!
//! Such a program finds the file [`Trials::PLAN`] in its folder. Its first line names the task's
//! output file, or is empty. Four numbers follow: the steps, the milliseconds and the bytes of output
//! that a trial may take, and 1 if it is traced. Then each trial has four: a site and the change that
//! is made there, twice. Site 0 is none.
//!
//! After each trial the program renames the output file to `olymp.0`, `olymp.1` and so on. Then it
//! prints [`Trials::END`], and `+` if the trial ended well or else `-`.
//! It may also end with any trial, as if that were all of it. A traced trial tells standard error
//! `olymp-at SITE` when it first comes to a site, and `olymp-steps N` as its steps double.

pub struct Trials {
    pub switches: Option<Switches>,
    /// For the changes that no switch can make. It joins whole versions of a program into one,
    /// which runs the version that has the number of a trial's first change.
    pub bundle: Option<Bundle>,
    /// Whether one run goes on to a second trial.
    pub runs_many: bool,
    /// The bytes of changed code that one build takes.
    pub room: usize,
}

type Bundle = fn(&[String]) -> Option<String>;

/// Code that chooses while the program runs between the original and its variants.
pub struct Switches {
    pub statement: Switch,
    pub condition: Switch,
    pub value: Option<Switch>,
}

/// The three are written one after another, with `variant` once for each. `$` stands for the code,
/// `#` for the number of the site or the change, and `TYPE` for the type of a value.
pub struct Switch {
    pub original: &'static str,
    pub variant: &'static str,
    pub end: &'static str,
}

impl Trials {
    pub const PLAN: &str = "olymp.plan";
    pub const END: &str = "\u{1e}olymp";
    /// A bundle counts the lines of its first version from this number, those of the second from
    /// twice as much, and so on. So an error's line tells which version it is in.
    pub const BUNDLED_LINES: usize = 10_000;

    /// Whether a text has switches or is a bundle, and so needs the code that follows a plan.
    pub(super) fn are_in(text: &str) -> bool {
        ["olymp_at(", "olymp_changes["].iter().any(|name| text.contains(name))
    }
}
