use std::io::stdin;

fn eilute() -> String {
    let mut s = String::new();
    stdin().read_line(&mut s).unwrap();
    s
}

fn main() {
    let np: Vec<usize> = eilute().split_whitespace().map(|x| x.parse().unwrap()).collect();
    let mut a: Vec<usize> = eilute().split_whitespace().map(|x| x.parse().unwrap()).collect();
    let mut suma: usize = a.iter().sum();
    for i in (0..np[0]).rev() {
        a[i] = suma.min(np[1]);
        suma -= a[i];
    }
    let q: usize = eilute().trim().parse().unwrap();
    for _ in 0..q {
        let k: usize = eilute().parse().unwrap();
        println!("{}", a[k - 1]);
    }
}
