//! Sorts numbers below 2³⁰, on one thread or two.

#[cfg(target_arch = "x86_64")]
mod network;
#[cfg(target_arch = "x86_64")]
mod quick;
mod radix;
#[cfg(test)]
mod tests;

use std::sync::Mutex;

use crate::helper::{Helper, lock};

/// Sorts `values` into `sorted`, which is as long. Leaves `values` in disorder.
pub(super) fn ascending(values: &mut [u32], sorted: &mut [u32], helper: Option<&mut Helper>) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = quick::Avx2::if_allowed() {
        let helper = helper.filter(|_| values.len() > network::LENGTH);
        let Some(helper) = helper else { return avx2.sort([values, sorted], quick::SPARE) };
        let smaller = avx2.partition(values, sorted, median(values));
        return in_halves([values, sorted], smaller, helper, |it| avx2.sort(it, quick::SORTED));
    }
    by_radix(values, sorted, helper);
}

fn by_radix(values: &mut [u32], sorted: &mut [u32], helper: Option<&mut Helper>) {
    let Some(helper) = helper else { return radix::sort(values, sorted) };
    let smaller = radix::partition(values, median(values));
    in_halves([values, sorted], smaller, helper, |[values, sorted]| radix::sort(values, sorted));
}

/// An estimate, from samples.
fn median(values: &[u32]) -> u32 {
    const SAMPLES: usize = 255;
    let mut samples: [u32; SAMPLES] = std::array::from_fn(|i| values[i * values.len() / SAMPLES]);
    *samples.select_nth_unstable(SAMPLES / 2).1
}

/// Cuts both slices at `middle`, and lets each thread `sort` one side.
fn in_halves(
    slices: [&mut [u32]; 2],
    middle: usize,
    helper: &mut Helper,
    sort: impl Fn([&mut [u32]; 2]) + Sync,
) {
    let [(low, high), (sorted_low, sorted_high)] = slices.map(|it| it.split_at_mut(middle));
    let halves = Mutex::new([[low, sorted_low], [high, sorted_high]].into_iter());
    let work = || {
        while let Some(half) = { lock(&halves).next() } {
            sort(half);
        }
    };
    helper.beside(work, work);
}
