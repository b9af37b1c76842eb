use std::io::{self, Read, Write};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut it = text.split_whitespace().map(|x| x.parse::<u64>().unwrap());
    let n = it.next().unwrap() as usize;
    let mut v: Vec<u64> = (0..n).map(|_| it.next().unwrap()).collect();
    v.sort_by(|a, b| b.cmp(a));
    for i in 1..n {
        v[i] += v[i - 1];
    }
    let q = it.next().unwrap();
    let mut out = io::BufWriter::new(io::stdout());
    for _ in 0..q {
        let p = it.next().unwrap();
        let ans = match v.binary_search(&p) {
            Ok(i) => i + 1,
            Err(i) => i,
        };
        writeln!(out, "{}", ans).unwrap();
    }
}
