use std::io;

macro_rules! linia {
    () => {{
        let mut s = String::new();
        io::stdin().read_line(&mut s).expect("read failed");
        s.split_whitespace().map(|x| x.parse().unwrap()).collect::<Vec<i64>>()
    }};
}

fn main() {
    let pierwsza = linia!();
    let (n, p) = (pierwsza[0], pierwsza[1]);
    let suma: i64 = linia!().iter().sum();
    let q = linia!()[0];
    for _ in 0..q {
        let k = linia!()[0];
        println!("{}", (suma - (n - k) * p).clamp(0, p));
    }
}
