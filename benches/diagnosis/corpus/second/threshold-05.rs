use std::io::{self, Read, Write};

fn main() {
    let mut s = String::new();
    io::stdin().read_to_string(&mut s).unwrap();
    let mut it = s.split_whitespace().map(|x| x.parse::<u64>().unwrap());
    let n = it.next().unwrap() as usize;
    let mut v: Vec<u64> = Vec::new();
    for _ in 0..n {
        v.push(it.next().unwrap());
    }
    v.sort_by(|a, b| a.cmp(b));
    let mut pref = vec![0u64; n + 1];
    for i in 0..n {
        pref[i + 1] = pref[i] + v[i];
    }
    let q = it.next().unwrap();
    let mut out = io::BufWriter::new(io::stdout());
    for _ in 0..q {
        let p = it.next().unwrap();
        let ans = match pref.binary_search(&p) {
            Ok(i) => i,
            Err(i) => i,
        };
        writeln!(out, "{}", ans).unwrap();
    }
}
