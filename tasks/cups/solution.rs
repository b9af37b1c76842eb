// Cups of chocolate: it all ends packed to the right, so only the total matters.
use std::io::{self, BufWriter, Read, Write};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let mut next_number = || words.next().unwrap().parse::<u32>().unwrap();
    // Without a buffer, every line would be a separate, slow write.
    let mut output = BufWriter::new(io::stdout());

    let cups = next_number();
    let capacity = next_number();
    let total: u32 = (0..cups).map(|_| next_number()).sum();

    let queries = next_number();
    for _ in 0..queries {
        let cup = next_number();
        // The cups to the right fill first. saturating_sub stops at 0.
        let left_over = total.saturating_sub((cups - cup) * capacity);
        writeln!(output, "{}", left_over.min(capacity)).unwrap();
    }
    output.flush().unwrap();
}
