use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let nums: Vec<i64> = text
        .split_whitespace()
        .map(|x| x.parse().unwrap())
        .collect();
    let n = nums[0] as usize;
    let mut a = nums[1..n + 1].to_vec();
    a.sort();
    for i in 1..n {
        a[i] += a[i - 1];
    }
    let all = a[n - 1];
    let mut res = String::new();
    for p in &nums[n + 2..] {
        // how many of the cheap ones I can skip
        let spare = all - p;
        let mut skip = 0;
        let mut step = 1 << 18;
        while step > 0 {
            if skip + step <= n && a[skip + step - 1] <= spare {
                skip += step;
            }
            step /= 2;
        }
        res += &format!("{}\n", n - skip);
    }
    print!("{}", res);
}
