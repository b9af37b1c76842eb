//! Many changes of one Java program in one class.

use crate::languages::trials::{Switch, Switches, Trials};

/// The class that follows the plan.
pub const CLASS: &str = "OlympTrials";

pub const TRIALS: Trials = Trials {
    switches: Some(Switches {
        statement: Switch {
            original: "{ if (!OlympTrials.olymp_at(#)) { $ }",
            variant: "else if (OlympTrials.now == #) { $ }",
            end: "else throw new java.lang.Error(); }",
        },
        condition: Switch {
            original: "(!OlympTrials.olymp_at(#) ? ($)",
            variant: ": OlympTrials.now == # ? ($)",
            end: ": false)",
        },
        value: Some(Switch {
            original: "(!OlympTrials.olymp_at(#) ? (TYPE) ($)",
            variant: ": OlympTrials.now == # ? (TYPE) ($)",
            end: ": (TYPE) 0)",
        }),
    }),
    bundle: None,
    runs_many: true,
    // A method holds at most 64 kB of bytecode.
    room: 50_000,
};

/// It must be in the solution's package, which could not name it otherwise.
pub fn source(package: &[&str]) -> String {
    let code = include_str!("OlympTrials.java");
    if package.is_empty() { code.into() } else { format!("package {};{code}", package.join(".")) }
}
