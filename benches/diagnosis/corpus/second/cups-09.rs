use std::io;

fn eilute() -> Vec<i32> {
    let mut s = String::new();
    io::stdin().read_line(&mut s).expect("klaida");
    return s.split_whitespace().map(|x| x.parse().unwrap()).collect();
}

fn main() {
    let pirma = eilute();
    let (n, p) = (pirma[0], pirma[1]);
    let viso: i32 = eilute().iter().sum();
    let q = eilute()[0];
    for _i in 0..q {
        let nr = eilute()[0];
        let liko = viso - (n - nr) * p;
        println!("{}", liko.max(0).min(p));
    }
}
