// Qualifying threshold: sort, keep running totals, then binary search.
use std::io::{self, BufRead, BufWriter, Write};

fn main() {
    let stdin = io::stdin();
    let mut lines = stdin.lock().lines().map(|line| line.unwrap());
    let stdout = io::stdout();
    // Without a buffer, every line would be a separate, slow write.
    let mut output = BufWriter::new(stdout.lock());

    // N is not needed: the next line holds exactly the N values.
    lines.next();
    let mut values: Vec<u64> = lines.next().unwrap().split_whitespace().map(number).collect();

    // No k tasks are worth more than the k most valuable ones.
    values.sort();
    values.reverse();

    // totals[k] is the best score from k tasks. It can be too big for 32 bits.
    let mut totals = vec![0];
    let mut total = 0;
    for value in values {
        total += value;
        totals.push(total);
    }

    let queries = number(&lines.next().unwrap());
    for _ in 0..queries {
        let threshold = number(&lines.next().unwrap());
        // Ok is a total equal to the threshold; Err is the first one above it.
        let tasks = match totals.binary_search(&threshold) {
            Ok(index) | Err(index) => index,
        };
        writeln!(output, "{}", tasks).unwrap();
    }
    output.flush().unwrap();
}

fn number(text: &str) -> u64 {
    text.trim().parse().unwrap()
}
