use std::fs::File;
use std::io::{BufRead, BufReader, Write};

fn hundredths(s: &str) -> usize {
    let mut parts = s.trim().split('.');
    let mut x = parts.next().unwrap().parse::<usize>().unwrap();
    let mut rest = parts.next().unwrap_or("").bytes();
    for _ in 0..2 {
        x = x * 10 + (rest.next().unwrap_or(b'0') - b'0') as usize;
    }
    x
}

fn main() {
    let input = BufReader::new(File::open("pabire_akmenukai.in").unwrap());
    let mut output = File::create("pabire_akmenukai.out").unwrap();
    let mut lines = input.lines().map(|l| l.unwrap());

    let n: usize = lines.next().unwrap().trim().parse().unwrap();
    let mut table = vec![0u32; 1_000_001];
    for _ in 0..n {
        table[hundredths(&lines.next().unwrap()) + 1] += 1;
    }
    for i in 1..table.len() {
        table[i] += table[i - 1];
    }

    let q: usize = lines.next().unwrap().trim().parse().unwrap();
    let mut totals = [0u64; 2];
    for i in 0..q {
        let earned = table[hundredths(&lines.next().unwrap())] + 1;
        totals[i % 2] += earned as u64;
        writeln!(output, "{}", earned).unwrap();
    }
    let word = if totals[0] > totals[1] {
        "Martynas"
    } else if totals[0] < totals[1] {
        "Vytis"
    } else {
        "LYGIOSIOS"
    };
    writeln!(output, "{}", word).unwrap();
}
