//! Tells a package whose tests are yet to be made, or were left out of the copy.

use serde_json::Value;

use super::data::{Folder, Item};
use crate::failure::Result;
use crate::import::package::Package;

const GENERATORS: &str = "generators/generators.yaml";
pub const GENERATING: &str = "If the package generates its tests, do that first";

pub fn require_all_tests(package: &Package, root: &Folder) -> Result {
    let mut folders = root.with_inner();
    folders.retain(|folder| folder.path.starts_with("data/secret"));
    let tests = folders.iter().flat_map(|it| &it.items).filter(|it| matches!(it, Item::Test(..)));
    let present = tests.count();
    if present == 0 {
        return Err(package.fault("data", format!("it holds only samples. {GENERATING}")));
    }
    let is_group = |folder: &Folder| folder.file.is_some() || folder.subtask_name().is_some();
    if let Some(empty) = folders.iter().find(|it| is_group(it) && it.items.is_empty()) {
        return Err(package.fault(&empty.path, format!("it holds no tests. {GENERATING}")));
    }
    // The file is BAPCtools's own, and one that cannot be read tells nothing.
    let generators: Value = package.yaml(GENERATORS).unwrap_or_default();
    let listed = generators["data"].get("secret").map_or(0, tests_in_group);
    if listed > present {
        let counts = format!("it lists {listed} secret tests, and data/secret has {present}");
        return Err(package.fault(GENERATORS, format!("{counts}. Run `bt generate` first")));
    }
    Ok(())
}

/// Its `data` is a map of tests and groups by their names, or a list of such maps.
fn tests_in_group(group: &Value) -> usize {
    let maps = group["data"].as_array().map_or(std::slice::from_ref(&group["data"]), Vec::as_slice);
    let entries = maps.iter().flat_map(Value::as_object).flat_map(|map| map.values());
    let is_group = |entry: &Value| {
        ["data", "include", "testdata.yaml", "test_group.yaml"]
            .iter()
            .any(|it| entry.get(it).is_some())
    };
    entries.map(|entry| if is_group(entry) { tests_in_group(entry) } else { 1 }).sum()
}
