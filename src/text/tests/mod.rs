//! Every kernel that this CPU can run, against a plain twin.

mod printing;
mod reading;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Kernel;

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

#[test]
fn a_cap_picks_the_fastest_kernel_within_it() {
    let names: Vec<_> = Kernel::available().map(|kernel| format!("{kernel:?}")).collect();
    let caps: [(&[&str], &[&str]); 3] = [
        (&["off", "OFF"], &["Portable"]),
        (&["avx2", "Avx2"], &["Portable", "Avx2"]),
        (&["avx512", "", "nonsense"], &["Portable", "Avx2", "Avx512"]),
    ];
    for (spellings, allowed) in caps {
        let best = names.iter().rfind(|name| allowed.iter().any(|&kind| name.starts_with(kind)));
        for cap in spellings {
            assert_eq!(Some(&format!("{:?}", Kernel::capped(cap))), best, "cap {cap:?}");
        }
    }
}

fn assert_line_ends_counted(text: &str) {
    let line_ends = |text: &str| text.replace("\r\n", "\n").matches(['\r', '\n']).count() as u64;
    let expected = line_ends(text) - line_ends(&text[..1]);
    for kernel in Kernel::available() {
        assert_eq!(kernel.count_line_ends(text.as_bytes()), expected, "{kernel:?}");
    }
}

#[test]
fn long_runs_of_line_ends_overflow_no_counter() {
    for line in ["\n", "\r", "\r\n", "\n\r", "1\r\n"] {
        assert_line_ends_counted(&line.repeat(70_001));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn line_ends_are_counted(text in "[\r\n 1\x0B\x0C]{1,200}") {
        assert_line_ends_counted(&text);
    }
}
