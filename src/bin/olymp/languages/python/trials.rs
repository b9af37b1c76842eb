//! Many changes of one Python program in one script.

use crate::languages::trials::Trials;

pub const TRIALS: Trials =
    Trials { switches: None, bundle: Some(bundle), runs_many: true, room: 400_000 };

/// A list of strings in JSON is also one in Python.
fn bundle(versions: &[String]) -> Option<String> {
    let versions = serde_json::to_string(versions).ok()?;
    Some(format!("{}\nfollow_plan({versions})\n", include_str!("trials.py")))
}
