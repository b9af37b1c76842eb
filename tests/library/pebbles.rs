use std::cmp::Ordering;
use std::io::Read;

use olymp::pebbles::Player::{Martynas, Vytis};
use olymp::pebbles::{Game, Ranking, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::Task::Pebbles;
use crate::support::{assert_same_lines, lines, repeated, seeded};

fn size(hundredths: u32) -> Size {
    Size::from_hundredths(hundredths).unwrap()
}

fn winner(positions: &[u32]) -> &'static str {
    let score = |first| {
        positions.iter().skip(first).step_by(2).map(|&points| u64::from(points)).sum::<u64>()
    };
    match score(0).cmp(&score(1)) {
        Ordering::Greater => "Martynas\n",
        Ordering::Less => "Vytis\n",
        Ordering::Equal => "LYGIOSIOS\n",
    }
}

/// Sizes and queries are in hundredths.
fn assert_answers(sizes: &[u32], queries: &[u32], positions: &[u32]) {
    let list =
        |sizes: &[u32]| format!("{}\n{}", sizes.len(), lines(sizes.iter().copied().map(size)));
    let input = list(sizes) + &list(queries);
    assert_same_lines(&Pebbles.answers(input.as_bytes()), &(lines(positions) + winner(positions)));
}

/// Spread out, or so close that counts pass 255 for a size or for its neighbourhood.
fn sizes() -> impl Strategy<Value = Vec<u32>> {
    let ranges = prop::sample::select(vec![0..1_000_000, 0..2, 10..40, 999_990..1_000_000]);
    ranges.prop_flat_map(|range: std::ops::Range<u32>| vec(range, 1..1200))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn agrees_with_counting_smaller_pebbles(
        sizes in sizes(),
        picks in vec(any::<Index>(), 0..700),
    ) {
        let position = |query| 1 + sizes.iter().filter(|&&size| size < query).count() as u32;
        let queries = Vec::from_iter(picks.iter().map(|pick| *pick.get(&sizes)));
        assert_answers(&sizes, &queries, &Vec::from_iter(queries.iter().copied().map(position)));

        let ranking = Ranking::new(sizes.iter().copied().map(size)).unwrap();
        for query in queries.iter().flat_map(|&query| [query, query ^ 1]) {
            let expected = sizes.contains(&query).then(|| position(query));
            prop_assert_eq!(ranking.position(size(query)), expected);
        }
    }

    #[test]
    fn decimals_are_cut_not_rounded(
        whole in 0..10_000_u32,
        cents in 0..100_u32,
        more in "[0-9]{0,30}",
    ) {
        let parsed: Size = format!("{whole}.{cents:02}{more}").parse().unwrap();
        prop_assert_eq!(parsed.hundredths(), whole * 100 + cents);
        prop_assert_eq!(parsed.to_string(), format!("{whole}.{cents:02}"));
    }
}

#[test]
fn the_sample() {
    let (input, mut output) = (b"5\n1.34\n0\n4.30\n2.12\n5.00\n3\n4.3\n5.00\n0\n", Vec::new());
    olymp::pebbles::solve(&input[..], &mut output).unwrap();
    assert_eq!(output, b"4\n5\n1\nLYGIOSIOS\n");
}

#[test]
fn no_pebbles_is_a_draw() {
    assert_eq!(Pebbles.answers(&b"0\n0\n"[..]), "LYGIOSIOS\n");
    let ranking = Ranking::new([]).unwrap();
    assert!(ranking.is_empty() && ranking.position(size(0)).is_none());
    assert_eq!(Game::new(&ranking).winner(), None);
}

#[test]
fn the_game_without_text() {
    let ranking = Ranking::new([134, 0, 430, 212, 500].map(size)).unwrap();
    assert_eq!((ranking.len(), ranking.is_empty()), (5, false));
    assert!(ranking.contains(size(430)) && !ranking.contains(size(431)));
    let mut game = Game::new(&ranking);
    let turns = [
        (430, Some(4), Vytis, [4, 0], Some(Martynas)),
        (431, None, Vytis, [4, 0], Some(Martynas)),
        (500, Some(5), Martynas, [4, 5], Some(Vytis)),
        (0, Some(1), Vytis, [5, 5], None),
    ];
    for (named, points, next, scores, winner) in turns {
        assert_eq!(game.play(size(named)), points);
        assert_eq!([Martynas, Vytis].map(|player| game.score(player)), scores);
        assert_eq!((game.next_player(), game.winner()), (next, winner));
    }
    assert_eq!(format!("{Martynas} {Vytis}"), "Martynas Vytis");
}

#[test]
fn full_size_inputs() {
    let shapes: [fn(u64) -> u64; 3] = [|_| 999_999, |i| i * 7919 % 1_000_000, |i| i * i % 50_021];
    for shape in shapes {
        let sizes = Vec::from_iter((0..1_000_000).map(|i| shape(i) as u32));
        let mut sorted = sizes.clone();
        sorted.sort_unstable();
        let position = |query| 1 + sorted.partition_point(|size| size < query) as u32;
        assert_answers(&sizes, &sizes, &Vec::from_iter(sizes.iter().map(position)));
    }
}

#[test]
fn a_lead_that_would_wrap_32_bits_still_wins() {
    // Each round is won by 2^16 points.
    let sizes = [vec![0; 1 << 16], vec![1]].concat();
    for rounds in [1 << 15, 1 << 16] {
        assert_answers(&sizes, &[1, 0].repeat(rounds), &[65_537, 1].repeat(rounds));
        assert_answers(&sizes, &[0, 1].repeat(rounds), &[1, 65_537].repeat(rounds));
    }
}

#[test]
fn counts_beyond_the_contest_give_answers_of_eight_digits() {
    let queries = "2.5\n100\n".to_owned() + &"1\n2.5\n".repeat(50);
    let input = b"20000001\n".chain(repeated("1\n", 20_000_000)).chain(queries.as_bytes());
    assert_eq!(Pebbles.answers(input), "1\n20000001\n".repeat(50) + "Vytis\n");
}

#[test]
fn sizes_keep_to_their_range() {
    assert_eq!(Size::from_hundredths(1_000_000), None);
    for text in ["", ".", "+", " 1", "1\n", "-1", "10000", "1,234", "1e2", "4294967296"] {
        assert!(matches!(text.parse::<Size>(), Err(olymp::Error::Input(_))), "{text:?}");
    }
}
