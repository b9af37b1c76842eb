//! Regular expressions that are written in this program, and so are known to be valid.

use regex_lite::Regex;

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).unwrap_or_else(|error| panic!("`{text}` is not a pattern: {error}"))
}

pub fn matches(text: &str, wanted: &str) -> bool {
    pattern(wanted).is_match(text)
}

/// In the first match, the first group that took part; or an empty text, if none did.
pub fn captured<'a>(text: &'a str, wanted: &str) -> Option<&'a str> {
    let groups = pattern(wanted).captures(text)?;
    Some(groups.iter().skip(1).flatten().next().map_or("", |group| group.as_str()))
}
