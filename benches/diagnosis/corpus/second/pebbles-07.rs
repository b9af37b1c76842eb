use std::io::*;

fn setne(s: &str) -> usize {
    let mut czesci = s.split('.');
    let mut w = czesci.next().unwrap().parse::<usize>().unwrap() * 100;
    if let Some(u) = czesci.next() {
        let b = u.as_bytes();
        w += (b[0] - b'0') as usize * 10;
        if b.len() > 1 {
            w += (b[1] - b'0') as usize;
        }
    }
    w
}

fn main() {
    let mut wejscie = String::new();
    stdin().read_to_string(&mut wejscie).unwrap();
    let mut slowa = wejscie.split_whitespace();
    let mut out = BufWriter::new(stdout());
    let n: usize = slowa.next().unwrap().parse().unwrap();
    let mut ile = vec![0u32; 1_000_001];
    for _ in 0..n {
        ile[setne(slowa.next().unwrap()) + 1] += 1;
    }
    for i in 1..ile.len() {
        ile[i] += ile[i - 1];
    }
    let q: usize = slowa.next().unwrap().parse().unwrap();
    let mut pkt = [0u64; 2];
    for i in 0..q {
        let p = ile[setne(slowa.next().unwrap())] + 1;
        pkt[i % 2] += p as u64;
        writeln!(out, "{}", p).unwrap();
    }
    let kto = if pkt[0] > pkt[1] { "Martynas" } else if pkt[0] < pkt[1] { "Vytis" } else { "LYGIOSIOS" };
    writeln!(out, "{}", kto).unwrap();
}
