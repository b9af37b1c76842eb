//! What gcc, its sanitizers and libstdc++ say.

use crate::languages::messages::{Cause, Doubt, KnownError, Messages, Warning};
use crate::patterns::{captured, matches, pattern};
use crate::speech::say;
use crate::wording::visible;

const LINE: &str = r"solution\.c(?:pp)?:(\d+)";

pub const MESSAGES: Messages = Messages {
    error: r"(?m): (?:fatal )?error: (.*)|(relocation truncated.*|undefined reference.*)",
    error_line: r"solution\.c(?:pp)?:(\d+):\d+: +(?:fatal error|error|required from)",
    known_errors: KNOWN_ERRORS,
    missing_header: |said| suggested_header(said.split("error: ").nth(1)?),
    warnings,
    caution,
    crash_line: LINE,
    causes: CAUSES,
};

const CAUSES: &[(&str, Cause)] = &[
    ("olymp: an item is less than itself", Cause::Comparison),
    ("olymp: the range is not sorted", Cause::UnsortedSearch),
    (r"olymp: (index .*)", Cause::Index),
    (r"runtime error: (index -?\d+ out of bounds for type '.*')", Cause::Index),
    (r"runtime error: signed integer overflow: (.*)", Cause::Overflow),
    (r"runtime error: ((?:shift exponent|negation of) .*)", Cause::Overflow),
    (r"runtime error: division by zero|AddressSanitizer: FPE", Cause::DivisionByZero),
    (r"runtime error: execution reached the end of a value-returning", Cause::NoReturn),
    (r"runtime error: .*null pointer", Cause::BadAddress),
    (r"Assertion '.*!(?:this->)?empty\(\).*' failed", Cause::EmptyContainer),
    (r"Assertion '__\w+ <=? (?:this->)?size\(\)' failed", Cause::Index),
    // Old libraries print a failed assertion to standard output, so only the stack tells.
    (r"__replacement_assert.*\n.*::operator\[\]", Cause::Index),
    (r"__replacement_assert.*\n.*::(?:front|back|top|pop\w*)\(", Cause::EmptyContainer),
    (r"what\(\): +map::at|what\(\): +_Map_base::at", Cause::MissingKey),
    (r"what\(\): +(sto[a-z]+)", Cause::NotANumber),
    (r"std::out_of_range'\s+what\(\): +(.*)", Cause::Index),
    (
        r"std::length_error|bad_array_new_length|allocation-size-too-big|negative-size",
        Cause::BadSize,
    ),
    (r"AddressSanitizer: stack-overflow", Cause::Stack),
    (r"AddressSanitizer: [a-z-]+-(?:overflow|underflow)", Cause::Index),
    (r"AddressSanitizer: (?:[a-z-]+-use-after-|attempting )", Cause::FreedMemory),
    (r"AddressSanitizer: (?:SEGV|BUS|unknown-crash)", Cause::BadAddress),
    (r"(Assertion .* failed|terminate called after .*)", Cause::Other),
];

const KNOWN_ERRORS: &[KnownError] = &[
    KnownError {
        name: "windows-header",
        message: r"(?i)(conio|windows|stdafx|pch|dos|tchar)\.h: No such file",
        code: "",
    },
    KnownError { name: "missing-header", message: "No such file", code: "" },
    KnownError {
        name: "stream-arrows",
        message: "no match for 'operator(<<|>>)'",
        code: r"\b(cin|fin)\s*<<|\b(cout|fout)\s*>>|\bcin\b[^;]*<<|\bcout\b[^;]*>>\s*endl",
    },
    KnownError { name: "read-into-pointer", message: r"no match for 'operator>>'.*\*'", code: "" },
    KnownError {
        name: "array-too-large",
        message: "relocation truncated|size of array|exceeds maximum object size",
        code: r"\[[^\]]+\]\s*\[[^\]]+\]\s*[;,=]|\[[^\]]*(\d{9}|1e9)[^\]]*\]",
    },
    KnownError {
        name: "main",
        message: "undefined reference to .main'|'::main' must return",
        code: r"(?i)\bmain\b",
    },
    KnownError {
        name: "unknown-name",
        message: "not declared in this scope|undeclared|does not name a type|is not a member of|\
                  implicit declaration",
        code: "",
    },
    KnownError {
        name: "name-clash",
        message: "is ambiguous|redeclared as different kind",
        code: "",
    },
    KnownError {
        name: "mixed-types",
        message: r"no matching function for call to '(min|max)\(",
        code: "",
    },
    KnownError { name: "semicolon", message: "expected .*';'", code: "" },
];

const DOUBTS: [(&str, Doubt); 5] = [
    (r"\[-Wuninitialized", Doubt::Uninitialised),
    (r"\[-Wmaybe-uninitialized", Doubt::MaybeUninitialised),
    (r"(no return statement|control reaches end).*\[-Wreturn-type", Doubt::NoReturn),
    (r"of type '[^']*\*', but argument \d+ has type '[^*\]]*\[-Wformat", Doubt::NoAddress),
    (r"expects argument of type.*\[-Wformat", Doubt::Format),
];

fn warnings(said: &str) -> Vec<Warning> {
    let lines = Vec::from_iter(said.lines());
    let read = |(index, head): (usize, &&str)| {
        let message = captured(head, r": warning: (.*) \[-W")?;
        let &(_, doubt) = DOUBTS.iter().find(|(sign, _)| matches(head, sign))?;
        let quoted_code = lines.get(index + 1).unwrap_or(&"");
        let doubt = match doubt {
            Doubt::Format if is_harmless_format(message) => return None,
            Doubt::Format if matches(quoted_code, r"%\d*I64") && message.contains("long long") => {
                Doubt::WindowsFormat
            }
            other => other,
        };
        // A variable's cure is where it is declared, which a note tells.
        let mut notes = lines[index + 1..].iter().take_while(|line| !line.contains(": warning: "));
        let declared = notes.find(|line| line.ends_with("declared here") && matches(line, LINE));
        let line = captured(declared.unwrap_or(head), LINE)?.parse().ok()?;
        Some(Warning { doubt, line, message: message.into() })
    };
    lines.iter().enumerate().filter(|it| it.1.contains(": warning: ")).filter_map(read).collect()
}

/// Whether a format and its argument differ only in name: `%ld` for a `long long`, or `%s` for the
/// address of a whole array.
fn is_harmless_format(message: &str) -> bool {
    let types = pattern(
        r"expects argument of type '([^']*)', but argument \d+ has type (?:.*aka )?'([^']*)'",
    );
    let width =
        |name: &str| name.replace("unsigned ", "").replace("long long", "long").replace(' ', "");
    types
        .captures(message)
        .is_some_and(|it| width(&it[1]) == width(&it[2]) || it[2].contains("(*)["))
}

fn suggested_header(notes: &str) -> Option<&str> {
    captured(notes, r"note: (?:include|.* is defined in header) '(<[^>]+>)'")
}

fn caution(_code: &str, said: &str) -> Option<String> {
    let outdated = pattern(
        r"solution\.c:(\d+):\d+: warning: (.*) \[-W(?:implicit-|int-conversion|incompatible-pointer|return-mismatch)",
    );
    let found = outdated.captures(said)?;
    let notes = said[found.get(0)?.end()..].split(": warning: ").next()?;
    let cure = suggested_header(notes).map(|header| say!("caution-add-header", header = header));
    let caution = say!("caution-outdated-c", line = &found[1], said = visible(&found[2]));
    Some(Vec::from_iter([caution].into_iter().chain(cure)).join(" "))
}
