use std::io::{self, Read, Write};

struct Round {
    totals: Vec<u64>,
}

impl Round {
    fn new(mut values: Vec<u64>) -> Round {
        values.sort_by(|a, b| b.cmp(a));
        let mut totals = vec![0];
        for v in values {
            totals.push(totals[totals.len() - 1] + v);
        }
        Round { totals }
    }

    fn fewest(&self, threshold: u64) -> usize {
        self.totals.partition_point(|&t| t < threshold)
    }
}

fn main() {
    let mut s = String::new();
    io::stdin().read_to_string(&mut s).unwrap();
    let numbers: Vec<u64> = s.split_ascii_whitespace().map(|x| x.parse().unwrap()).collect();
    let n = numbers[0] as usize;
    let round = Round::new(numbers[1..=n].to_vec());
    let mut out = io::BufWriter::new(io::stdout());
    for &p in &numbers[n + 2..] {
        writeln!(out, "{}", round.fewest(p)).unwrap();
    }
}
