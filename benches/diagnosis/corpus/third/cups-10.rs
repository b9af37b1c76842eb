use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut it = text.split_whitespace().map(|w| w.parse::<usize>().unwrap());

    let n = it.next().unwrap();
    let p = it.next().unwrap();
    let mut left = 0;
    for _ in 0..n {
        left += it.next().unwrap();
    }

    let mut cups = vec![0; n];
    for cup in cups.iter_mut().rev() {
        *cup = left.min(p);
        left -= *cup;
    }

    let q = it.next().unwrap();
    for _ in 0..q {
        let k = it.next().unwrap();
        println!("{}", cups[k]);
    }
}
