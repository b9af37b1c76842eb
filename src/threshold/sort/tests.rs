use super::*;

const MOST: u32 = 1_000_000_000;

fn scattered(index: u32) -> u32 {
    index.wrapping_mul(2_654_435_761).rotate_left(9).wrapping_mul(2_246_822_519) % MOST + 1
}

#[test]
fn every_sort_agrees_with_the_standard_one() {
    let shapes: [fn(u32) -> u32; 8] = [
        scattered,
        |i| (scattered(i) >> (i % 30)).max(1),
        |i| scattered(i) % 2 + 1,
        |i| scattered(i) % 40 + MOST - 39,
        |i| i + 1,
        |i| MOST - i,
        |i| i.abs_diff(100) + 1,
        |_| MOST,
    ];
    let mut helper = Helper::start().unwrap();
    for (shape, length) in shapes.iter().flat_map(|it| (1..300).chain([5001]).map(move |n| (it, n)))
    {
        let values = Vec::from_iter((0..length).map(shape));
        let mut expected = values.clone();
        expected.sort();
        let check = |sort: &mut dyn FnMut(&mut [u32], &mut [u32])| {
            let mut sorted = vec![0; values.len()];
            sort(&mut values.clone(), &mut sorted);
            assert_eq!(sorted, expected);
        };
        check(&mut |values, sorted| ascending(values, sorted, None));
        check(&mut |values, sorted| ascending(values, sorted, Some(&mut helper)));
        check(&mut |values, sorted| by_radix(values, sorted, None));
        check(&mut |values, sorted| by_radix(values, sorted, Some(&mut helper)));
    }
}
