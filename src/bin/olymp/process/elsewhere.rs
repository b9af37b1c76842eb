//! Stands in for `machine.rs` on systems where no solution runs, so that nothing can hinder one.

use std::path::Path;

pub fn may_execute(_: &Path) -> bool {
    true
}

pub fn make_executable(_: &Path) -> std::io::Result<()> {
    Ok(())
}

pub fn lack_of_room(_: &Path, _: u64) -> Option<String> {
    None
}

pub fn tight_limit(_: super::terms::Caps, _: &super::terms::Finished) -> Option<String> {
    None
}

pub fn load() -> f64 {
    0.0
}

pub fn make_private_folder(_: &Path) -> std::io::Result<bool> {
    Ok(false)
}

pub fn is_private_folder(_: &Path) -> bool {
    false
}

pub fn free_bytes(_: &Path) -> u64 {
    0
}

pub fn retire_to_background() {}

pub fn processor() -> String {
    String::new()
}
