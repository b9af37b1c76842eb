use std::fs::{self, File};
use std::io::{BufWriter, Write};

fn size(s: &str) -> usize {
    let (a, b) = s.split_once('.').unwrap_or((s, ""));
    let mut r: usize = a.parse().unwrap();
    let mut d = b.bytes();
    for _ in 0..2 {
        r = r * 10 + (d.next().unwrap_or(b'0') - b'0') as usize;
    }
    r
}

fn main() {
    let data = fs::read_to_string("pabire_akmenukai.in").unwrap();
    let mut out = BufWriter::new(File::create("pabire_akmenukai.out").unwrap());
    let mut lines = data.lines();
    let n: usize = lines.next().unwrap().parse().unwrap();
    let mut cnt = vec![0u32; 1_000_001];
    for _ in 0..n {
        cnt[size(lines.next().unwrap()) + 1] += 1;
    }
    for i in 1..cnt.len() {
        cnt[i] += cnt[i - 1];
    }
    let q: usize = lines.next().unwrap().parse().unwrap();
    let mut total = [0u64; 2];
    for i in 0..q {
        let p = cnt[size(lines.next().unwrap())] + 1;
        total[i % 2] += p as u64;
        writeln!(out, "{}", p).unwrap();
    }
    let who = if total[0] > total[1] { "Martynas" } else if total[0] < total[1] { "Vytis" } else { "LYGIOSIOS" };
    writeln!(out, "{}", who).unwrap();
}
