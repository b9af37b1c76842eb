//! What javac and the JVM say.

use crate::languages::messages::{Cause, KnownError, Messages};

pub const MESSAGES: Messages = Messages {
    // An error in another file of the program comes with its place.
    error: r"(?m)^([^/\s].*\.java:\d+: error: .*)|error: (.*)",
    error_line: r"/solution\.java:(\d+): error",
    known_errors: &[
        KnownError { name: "unknown-name", message: "cannot find symbol", code: "" },
        KnownError { name: "mixed-types", message: "possible lossy conversion", code: "" },
    ],
    crash_line: r"\(solution\.java:(\d+)\)",
    causes: &[
        (r"IndexOutOfBoundsException:? ?(.*)", Cause::Index),
        (r"ArithmeticException: / by zero", Cause::DivisionByZero),
        (r"StackOverflowError", Cause::Stack),
        (r"NegativeArraySizeException", Cause::BadSize),
        // `readLine` gives `null` at the end.
        (r"NumberFormatException: (?:null|Cannot parse null)", Cause::EndOfInput),
        (
            r"NullPointerException.*\s+at \S*StringTokenizer|return value of .*readLine\(\). is null",
            Cause::EndOfInput,
        ),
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
