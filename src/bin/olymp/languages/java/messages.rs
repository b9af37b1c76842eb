//! What javac and the JVM say.

use crate::languages::messages::{Cause, KnownError, Messages};

pub const MESSAGES: Messages = Messages {
    // An error in another file of the program comes with its place.
    error: r"(?m)^([^/\s].*\.java:\d+: error: .*)|error: (.*)",
    error_line: r"/solution\.java:(\d+): error",
    known_errors: &[
        KnownError {
            name: "unknown-name",
            message: "cannot find symbol",
            code: "",
            advice: "the compiler does not know a name here. Check its spelling, and that it \
                     is declared or imported.",
        },
        KnownError {
            name: "mixed-types",
            message: "possible lossy conversion",
            code: "",
            advice: "the value may not fit the variable. Give the variable the wider type.",
        },
    ],
    crash_line: r"\(solution\.java:(\d+)\)",
    causes: &[
        (r"IndexOutOfBoundsException:? ?(.*)", Cause::Index),
        (r"ArithmeticException: / by zero", Cause::DivisionByZero),
        (r"StackOverflowError", Cause::Stack),
        (r"NegativeArraySizeException", Cause::BadSize),
        (r"(?:InputMismatch|NumberFormat)Exception:? ?(.*)", Cause::NotANumber),
        (r"NoSuchElementException.*\s+at \S*Scanner", Cause::EndOfInput),
        (r"NoSuchElementException.*\s+at \S*StringTokenizer", Cause::LineShape),
        (
            r"NoSuchElementException.*\s+at \S*(?:Deque|LinkedList|Queue)\.|EmptyStackExc",
            Cause::EmptyContainer,
        ),
        (r"FileNotFoundException: (\S*)|NoSuchFileException: (.*)", Cause::MissingFile),
        (r"Comparison method violates", Cause::Comparison),
        (r#"Exception in thread "[^"]*" (.*)|(?m)^Error: (.*main.*)"#, Cause::Other),
    ],
    ..Messages::NONE
};
