use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut it = text.split_whitespace().map(|x| x.parse::<i64>().unwrap());

    let n = it.next().unwrap();
    let p = it.next().unwrap();
    let mut total = 0;
    for _ in 0..n {
        total += it.next().unwrap();
    }

    let q = it.next().unwrap();
    for _ in 0..q {
        let k = it.next().unwrap();
        // what is left after the cups on the right are filled
        let left = total - (n - k) * p;
        if left <= 0 {
            println!("0");
        } else {
            println!("{}", left.min(p));
        }
    }
}
