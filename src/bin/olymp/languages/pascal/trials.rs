//! Many changes of one Pascal program in one file.

use crate::languages::trials::{Switch, Switches, Trials};

pub const TRIALS: Trials = Trials {
    switches: Some(Switches {
        statement: Switch {
            original: "begin if not olymp_at(#) then begin $ end",
            variant: "else if olymp_now = # then begin $ end",
            end: "end",
        },
        condition: Switch {
            original: "((not olymp_at(#) and ($))",
            variant: "or ((olymp_now = #) and ($))",
            end: ")",
        },
        // Pascal has no expression that chooses.
        value: None,
    }),
    bundle: None,
    runs_many: true,
    room: 40_000,
};
