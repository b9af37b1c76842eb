//! What Python says.

use crate::languages::messages::{Cause, KnownError, Messages};

pub const MESSAGES: Messages = Messages {
    error: r"(?m)^(\w+Error: .*)",
    error_line: r#"solution\.py", line (\d+)"#,
    known_errors: &[
        KnownError { name: "python-2", message: "Missing parentheses in call", code: "" },
        KnownError { name: "indentation", message: "IndentationError|TabError", code: "" },
    ],
    // A traceback ends with the innermost call.
    crash_line: r#"(?s).*\bsolution\.py", line (\d+)"#,
    causes: &[
        (
            r"(?m)^IndexError: (pop from .*)|^ValueError: (m..\(\) .* empty.*)",
            Cause::EmptyContainer,
        ),
        (r"(?m)^IndexError: (.*)", Cause::Index),
        (r"(?m)^ZeroDivisionError", Cause::DivisionByZero),
        (r"(?m)^RecursionError", Cause::Stack),
        (r"(?m)^EOFError|^StopIteration|^ValueError: .*(?:10|float): b?''$", Cause::EndOfInput),
        (r"(?m)^ValueError: (?:invalid literal|could not conv)[^:]*: (.*)", Cause::NotANumber),
        (r"(?m)^ValueError: ((?:too many|not enough) values to unpack.*)", Cause::LineShape),
        (r"(?m)^FileNotFoundError: .*: (.*)", Cause::MissingFile),
        (r"(?m)^KeyError: (.*)", Cause::MissingKey),
        // Before 3.14, `list.index` named the value.
        (r"(?m)^ValueError: (?:(.*) is not in list|(.*: x not in \w+))", Cause::MissingKey),
        (r"(?m)^(?:NameError|UnboundLocalError|ModuleNotFoundError): (.*)", Cause::UnknownName),
        (r"(?m)^(?:TypeError|AttributeError): (.*)", Cause::Type),
        (r"(?m)^OverflowError: (.*)", Cause::Overflow),
        (r"(?m)^([\w.]+(?:Error|Exception)\b.*)", Cause::Other),
    ],
    ..Messages::NONE
};
