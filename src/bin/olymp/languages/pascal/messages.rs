//! What Free Pascal and its programs say.

use super::uses;
use crate::languages::messages::{Cause, KnownError, Messages};
use crate::speech::say;

pub const MESSAGES: Messages = Messages {
    // An error in a unit comes with its place.
    error: r"solution\.\w+\([\d,]+\) (?:Error|Fatal): (.*)|([^\s/]+\([\d,]+\) (?:Error|Fatal): .*)|(?:Error|Fatal): (.*)",
    error_line: r"solution\.(?:pas|[dl]pr)\((\d+)(?:,\d+)?\) (?:Error|Fatal)",
    known_errors: &[KnownError { name: "semicolon", message: r#"";" expected"#, code: "" }],
    caution: |code, _| uses(code, "crt").then(|| say!("caution-crt")),
    crash_line: r"line (\d+) of \S*solution\.(?:pas|[dl]pr)",
    // With the unit SysUtils, each error becomes an exception.
    causes: &[
        (r"Runtime error 201 |ERangeError", Cause::Range),
        (r"Runtime error 215 |EIntOverflow", Cause::Overflow),
        (r"Runtime error 20[08] |EDivByZero|EZeroDivide", Cause::DivisionByZero),
        (r"Runtime error 202 |EStackOverflow", Cause::Stack),
        (r"Runtime error 216 |EAccessViolation", Cause::BadAddress),
        (r"Runtime error 106 |EInOutError: Invalid input|EConvertError", Cause::NotANumber),
        (r"Runtime error [23] |EInOutError: File not found", Cause::MissingFile),
        (r"Runtime error 100 |EInOutError: Read past end", Cause::EndOfInput),
        (r"(Runtime error \d+)|An unhandled exception.*\n(.*)", Cause::Other),
    ],
    ..Messages::NONE
};
