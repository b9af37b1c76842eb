//! Patterns for lines of code that hold a mistake in more than one task.

pub const SORTING: Option<&str> = Some(r"(?i)\bq?sort(ed|_\w+)?\s*\(");
pub const DROPPING_EQUALS: Option<&str> = Some(r"\bset\s*[<(]|\bunique\s*\(|\bdedup\b|new \w+Set");
pub const SEARCH_PAST_EQUALS: Option<&str> = Some(r"\b(upper_bound|bisect_right|bisect)\s*\(");
