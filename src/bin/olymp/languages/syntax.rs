//! Tells code from comments and quoted text, which is all the parsing that we do.

use std::collections::BTreeSet;

pub struct Syntax {
    /// How each kind starts and ends.
    pub comments: &'static [(&'static str, &'static str)],
    /// Longer ones first.
    pub quotes: &'static [&'static str],
    pub has_backslash_escapes: bool,
    /// Whether this code is no program, but a file that the build of one would take in.
    pub is_part: fn(&str) -> bool,
    /// The names of the files or folders that this code imports, where only that tells a part.
    pub imports: fn(&str) -> BTreeSet<&str>,
    /// Whether this code is a program, even if another imports it.
    pub runs_by_itself: fn(&str) -> bool,
}

impl Syntax {
    pub const LIKE_C: Self = Self {
        comments: &[("//", "\n"), ("/*", "*/")],
        quotes: &["\"", "'"],
        has_backslash_escapes: true,
        is_part: |_| false,
        imports: |_| BTreeSet::new(),
        runs_by_itself: |_| true,
    };

    /// Blanks comments, and whatever stands between quotes. Every byte keeps its place and line.
    pub fn code_of(&self, text: &str) -> String {
        let mut code = String::with_capacity(text.len());
        let blank = |part: &str| -> String {
            part.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
        };
        while let Some(letter) = text[code.len()..].chars().next() {
            let rest = &text[code.len()..];
            let separates_digits = self.has_backslash_escapes
                && letter == '\''
                && code.ends_with(|it: char| it.is_ascii_digit());
            if let Some((start, end)) = self.comments.iter().find(|it| rest.starts_with(it.0)) {
                let inside = rest[start.len()..].find(end);
                code += &blank(&rest[..inside.map_or(rest.len(), |n| start.len() + n + end.len())]);
            } else if let Some(quote) = self.quotes.iter().find(|quote| rest.starts_with(**quote))
                && !separates_digits
                && let Some(inside) = self.quoted(&rest[quote.len()..], quote)
            {
                code = code + quote + &blank(inside) + quote;
            } else {
                code.push(letter);
            }
        }
        code
    }

    /// The start of `text`, up to the `quote` that closes it.
    fn quoted<'a>(&self, text: &'a str, quote: &str) -> Option<&'a str> {
        let mut letters = text.char_indices();
        while let Some((place, letter)) = letters.next() {
            match letter {
                _ if text[place..].starts_with(quote) => return Some(&text[..place]),
                '\\' if self.has_backslash_escapes => drop(letters.next()),
                '\n' if quote.len() == 1 => break,
                _ => {}
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::Syntax;

    #[test]
    fn comments_and_quoted_text_turn_blank_in_place() {
        let text = "a /* ż\n*/ \"x\\\"//\" '\"' 1'000'000 // \"b\nc \"open\nd";
        let code = "a      \n   \"     \" ' ' 1'000'000      \nc \"open\nd";
        assert_eq!(Syntax::LIKE_C.code_of(text), code);
    }
}
