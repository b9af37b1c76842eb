// Scattered pebbles: one counter for each size, measured in hundredths.
use std::cmp::Ordering;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};

// The original judge wants named files instead of standard input and output.
const USE_FILES: bool = false;

fn main() -> io::Result<()> {
    if USE_FILES {
        solve(File::open("pabire_akmenukai.in")?, File::create("pabire_akmenukai.out")?)
    } else {
        solve(io::stdin(), io::stdout())
    }
}

fn solve(input: impl Read, output: impl Write) -> io::Result<()> {
    let mut input = BufReader::new(input).bytes().map(Result::unwrap);
    let mut output = BufWriter::new(output);
    let mut table = vec![0u32; 1_000_000];
    read_list(&mut input, |sizes| sizes.iter().for_each(|&size| table[size] += 1));

    // Turn each count into that size's first position, in place to save memory.
    let mut position = 1;
    for entry in &mut table {
        let count = *entry;
        *entry = position;
        position += count;
    }

    // Martynas, then Vytis. A score can be too big for 32 bits.
    let mut scores = [0u64; 2];
    read_list(&mut input, |sizes| {
        let earned: Vec<u32> = sizes.iter().map(|&size| table[size]).collect();
        // A full batch has an even length, so Martynas opens every one.
        for (turn, &points) in earned.iter().enumerate() {
            scores[turn % 2] += u64::from(points);
            writeln!(output, "{}", points).unwrap();
        }
    });
    match scores[0].cmp(&scores[1]) {
        Ordering::Greater => writeln!(output, "Martynas")?,
        Ordering::Less => writeln!(output, "Vytis")?,
        Ordering::Equal => writeln!(output, "LYGIOSIOS")?,
    }
    output.flush()
}

// Reads a count, then that many sizes, and hands them over 1000 at a time: all at once
// would not fit in memory, and one at a time would wait for the big table at every step.
fn read_list(input: &mut impl Iterator<Item = u8>, mut handle: impl FnMut(&[usize])) {
    let count = read_hundredths(input) / 100; // The count is read like a size.
    for done in (0..count).step_by(1000) {
        let batch: Vec<usize> = (done..count).take(1000).map(|_| read_hundredths(input)).collect();
        handle(&batch);
    }
}

// Works on the digits, because as floats 0.29 * 100 is 28.999...
fn read_hundredths(input: &mut impl Iterator<Item = u8>) -> usize {
    let (mut size, mut weight) = (0, 100);
    for byte in input.skip_while(u8::is_ascii_whitespace).take_while(u8::is_ascii_graphic) {
        let digit = usize::from(byte.saturating_sub(b'0'));
        if byte != b'.' && weight == 100 {
            size = size * 10 + digit * 100;
        } else {
            // Decimals weigh 10, 1, 0, 0, ... so those after the second are cut.
            size += digit * weight;
            weight /= 10;
        }
    }
    size
}
