//! The licences travel inside the binary, since that is often the only file that is copied.

use crate::failure::Result;
use crate::terminal;

const OURS: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/LICENSE-MIT"));
const FONTS: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/LICENSE-DEJAVU"));

pub fn run() -> Result {
    terminal::print(format_args!(
        "olymp is under the Apache License 2.0 or, at your choice, this licence:\n\n{OURS}\n\n\
         It embeds the DejaVu fonts, which are under this licence:\n\n{FONTS}"
    ))
}
