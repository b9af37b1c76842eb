//! Every kernel that this CPU can run, against a plain twin.

mod printing;
mod reading;
mod threads;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Kernel;
use crate::Simd::{self, Avx2, Avx512, Neon, Off};

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

#[test]
fn a_cap_picks_the_fastest_kernel_within_it() {
    let caps: [(&[&str], &[Simd]); 4] = [
        (&["off", "OFF"], &[Off]),
        (&["neon"], &[Off, Neon]),
        (&["avx2", "Avx2"], &[Off, Neon, Avx2]),
        (&["avx512", "", "nonsense"], &[Off, Neon, Avx2, Avx512]),
    ];
    for (spellings, allowed) in caps {
        let best = Kernel::available().map(Kernel::simd).filter(|it| allowed.contains(it)).max();
        for cap in spellings {
            assert_eq!(Some(Kernel::capped(cap).simd()), best, "cap {cap:?}");
        }
    }
}

/// Without this, the tests on ARM would pass with the portable kernel alone.
#[cfg(target_arch = "aarch64")]
#[test]
fn arm_has_a_vector_kernel() {
    assert_eq!(Kernel::capped("").simd(), Neon);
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
