use std::io::{self, BufRead, BufWriter, Write};

fn hundredths(s: &str) -> usize {
    let (whole, frac) = s.split_once('.').unwrap_or((s, ""));
    let mut digits = frac.bytes().map(|b| (b - b'0') as usize);
    let tenths = digits.next().unwrap_or(0);
    whole.parse::<usize>().unwrap() * 100 + tenths * 10 + digits.next().unwrap_or(0)
}

fn main() {
    let mut input = io::stdin().lock();
    let mut out = BufWriter::new(io::stdout().lock());
    let mut line = String::new();
    let mut next = || {
        line.clear();
        input.read_line(&mut line).unwrap();
        hundredths(line.trim())
    };

    let n = next() / 100;
    let mut smaller = vec![0u32; 1_000_001];
    for _ in 0..n {
        smaller[next() + 1] = 1;
    }
    for i in 1..smaller.len() {
        smaller[i] += smaller[i - 1];
    }

    let q = next() / 100;
    let mut score = [0u64; 2];
    for turn in 0..q {
        let place = smaller[next()] + 1;
        score[turn % 2] += place as u64;
        writeln!(out, "{}", place).unwrap();
    }
    let winner = match score[0].cmp(&score[1]) {
        std::cmp::Ordering::Greater => "Martynas",
        std::cmp::Ordering::Less => "Vytis",
        std::cmp::Ordering::Equal => "LYGIOSIOS",
    };
    writeln!(out, "{}", winner).unwrap();
}
