use std::io::{self, BufRead, BufWriter, Write};

fn hundredths(s: &str) -> usize {
    let (a, b) = s.split_once('.').unwrap_or((s, ""));
    let mut r: usize = a.parse().unwrap();
    let mut digits = b.bytes();
    for _ in 0..2 {
        r = r * 10 + (digits.next().unwrap_or(b'0') - b'0') as usize;
    }
    r
}

fn main() {
    let stdin = io::stdin();
    let mut lines = stdin.lock().lines().map(|l| l.unwrap());
    let mut out = BufWriter::new(io::stdout());
    let n: usize = lines.next().unwrap().trim().parse().unwrap();
    let mut upto = vec![0u32; 1_000_000];
    for _ in 0..n {
        upto[hundredths(lines.next().unwrap().trim())] += 1;
    }
    for i in 1..upto.len() {
        upto[i] += upto[i - 1];
    }
    let q: usize = lines.next().unwrap().trim().parse().unwrap();
    let mut total = [0u64; 2];
    for i in 0..q {
        let size = hundredths(lines.next().unwrap().trim());
        let place = upto[size - 1] + 1;
        total[i % 2] += place as u64;
        writeln!(out, "{}", place).unwrap();
    }
    let winner = if total[0] > total[1] {
        "Martynas"
    } else if total[0] < total[1] {
        "Vytis"
    } else {
        "LYGIOSIOS"
    };
    writeln!(out, "{}", winner).unwrap();
}
