//! What rustc and a panic say.

use crate::languages::messages::{Cause, Messages};

pub const MESSAGES: Messages = Messages {
    error: r"(?m)\berror(?:\[\w+\])?: (.*)",
    error_line: r"solution\.rs:(\d+):\d+: error",
    crash_line: r"solution\.rs:(\d+)",
    causes: &[
        (
            r"(?m)((?:index out of bounds:|(?:range \w+|slice|removal) index) .*?)(?:', |$)",
            Cause::Index,
        ),
        (
            r"attempt to (?:divide by zero|calculate the remainder with a div)",
            Cause::DivisionByZero,
        ),
        (r"attempt to subtract with overflow", Cause::BelowLeast),
        (r"(attempt to \w+(?: \w+)? with overflow|PosOverflow)", Cause::Overflow),
        (r"has overflowed its stack", Cause::Stack),
        (r"Parse(?:Int|Float)Error \{ kind: (\w+)", Cause::NotANumber),
        (r"code: 2, kind: NotFound", Cause::MissingFile),
        (r"capacity overflow", Cause::BadSize),
        (r"comparison function does not correctly implement", Cause::Comparison),
        // Before 1.73, the message stood in quotes, ahead of its place.
        (r"panicked at '(?:(.*)', \S+:\d+:\d+|(.*))|panicked at .*\n(.*)", Cause::Other),
    ],
    ..Messages::NONE
};
