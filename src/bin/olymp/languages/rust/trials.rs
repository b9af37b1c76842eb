//! Many changes of one Rust program in one file.

use crate::languages::trials::{Switch, Switches, Trials};

/// In Rust a statement, a condition and a value are all expressions.
const SWITCH: Switch = Switch {
    original: "(if !crate::olymp::olymp_at(#) { $ }",
    variant: "else if crate::olymp::now() == # { $ }",
    end: "else { unreachable!() })",
};

pub const TRIALS: Trials = Trials {
    switches: Some(Switches {
        statement: Switch {
            original: "{ if !crate::olymp::olymp_at(#) { $ }",
            end: "else { unreachable!() } }",
            ..SWITCH
        },
        condition: SWITCH,
        value: Some(SWITCH),
    }),
    bundle: None,
    runs_many: false,
    room: 40_000,
};

/// A module that follows the plan's first trial.
pub const MODULE: &str = r#"
mod olymp {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
    static PLAN: [AtomicUsize; 8] = [ZERO; 8];
    static REACHED: [AtomicUsize; 1 << 18] = [ZERO; 1 << 18];
    static STEPS: AtomicUsize = ZERO;
    static NOW: AtomicUsize = ZERO;
    const ZERO: AtomicUsize = AtomicUsize::new(0);

    pub fn now() -> usize {
        NOW.load(Relaxed)
    }

    pub fn olymp_at(site: usize) -> bool {
        let steps = STEPS.fetch_add(1, Relaxed) + 1;
        if steps == 1 {
            let plan = std::fs::read_to_string("olymp.plan").unwrap();
            for (place, number) in PLAN.iter().zip(plan.lines().skip(1).flat_map(str::split_whitespace)) {
                place.store(number.parse().unwrap(), Relaxed);
            }
        }
        if steps > PLAN[0].load(Relaxed) {
            std::process::exit(1);
        }
        if PLAN[3].load(Relaxed) == 1 {
            if steps.is_power_of_two() {
                eprintln!("olymp-steps {}", steps);
            }
            if REACHED[site % REACHED.len()].swap(1, Relaxed) == 0 {
                eprintln!("olymp-at {}", site);
            }
        }
        let place = if site == PLAN[4].load(Relaxed) { 4 } else { 6 };
        NOW.store(PLAN[place + 1].load(Relaxed), Relaxed);
        site == PLAN[place].load(Relaxed)
    }
}
"#;
