//! Verdicts, and how a run earns one.

use crate::problem::Limits;
use crate::process::{End, Finished};

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Verdict {
    Ac,
    Wa,
    Tle,
    Mle,
    Ole,
    Re,
    Ce,
}

/// What a run printed, as far as the verdict cares.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Printed {
    Right,
    Wrong,
    TooMuch,
}

impl Verdict {
    pub fn of(finished: &Finished, printed: Printed, limits: Limits) -> Self {
        let Finished { end, usage, .. } = finished;
        let failed = *end != End::Exited(0);
        if printed == Printed::TooMuch {
            Self::Ole
        } else if usage.memory_kb > limits.kilobytes() || finished.was_refused_memory() {
            Self::Mle
        } else if usage.cpu_ms > limits.milliseconds() || *end == End::Stopped {
            Self::Tle
        } else if failed {
            Self::Re
        } else if printed == Printed::Wrong {
            Self::Wa
        } else {
            Self::Ac
        }
    }

    pub fn code(self) -> String {
        format!("{self:?}").to_uppercase()
    }
}

#[cfg(test)]
mod tests {
    use super::Printed::{Right, TooMuch, Wrong};
    use super::*;
    use crate::process::Usage;

    const CLEAN: End = End::Exited(0);
    const CRASH: End = End::Signalled(11);

    fn verdict(end: End, cpu_ms: u64, memory_kb: u64, stderr: &str, printed: Printed) -> Verdict {
        let usage = Usage { cpu_ms, memory_kb, ..Usage::default() };
        let finished = Finished { end, usage, stderr: stderr.into() };
        Verdict::of(&finished, printed, Limits { seconds: 1.0, megabytes: 10.0 })
    }

    #[test]
    fn a_limit_may_be_reached_but_not_passed() {
        assert_eq!(verdict(CLEAN, 1000, 10_240, "", Right), Verdict::Ac);
        assert_eq!(verdict(CLEAN, 1001, 10_240, "", Right), Verdict::Tle);
        assert_eq!(verdict(CLEAN, 1000, 10_241, "", Right), Verdict::Mle);
    }

    #[test]
    fn of_several_faults_the_gravest_holds() {
        assert_eq!(verdict(CRASH, 2000, 20_000, "", TooMuch), Verdict::Ole);
        assert_eq!(verdict(CRASH, 2000, 20_000, "", Wrong), Verdict::Mle);
        assert_eq!(verdict(CRASH, 2000, 100, "", Wrong), Verdict::Tle);
        assert_eq!(verdict(CRASH, 10, 100, "", Wrong), Verdict::Re);
        assert_eq!(verdict(CLEAN, 10, 100, "", Wrong), Verdict::Wa);
    }

    #[test]
    fn a_right_output_does_not_excuse_a_bad_ending() {
        assert_eq!(verdict(End::Exited(1), 10, 100, "", Right), Verdict::Re);
        assert_eq!(verdict(End::Stopped, 10, 100, "", Right), Verdict::Tle);
    }

    #[test]
    fn refused_memory_counts_only_if_the_run_fails() {
        assert_eq!(verdict(End::Exited(1), 10, 100, "MemoryError", Wrong), Verdict::Mle);
        assert_eq!(verdict(CLEAN, 10, 100, "MemoryError", Right), Verdict::Ac);
    }
}
