use std::os::fd::FromRawFd;
fn main() {
    let (i, o) = unsafe { (std::fs::File::from_raw_fd(0), std::fs::File::from_raw_fd(1)) };
    match std::env::args().nth(2).unwrap().as_str() {
        "threshold" => olymp::threshold::solve(i, o),
        "pebbles" => olymp::pebbles::solve(i, o),
        _ => olymp::cups::solve(i, o),
    }
    .unwrap()
}
