//! Single values, as an input spells them.

use std::io::Write;

use super::grammar::Kind;

/// An integer in its one usual spelling: `007` and `+7` are words.
pub fn integer(token: &[u8]) -> Option<i64> {
    match token {
        b"0" => Some(0),
        [b'1'..=b'9', ..] => digits(token),
        [b'-', b'1'..=b'9', ..] => digits(&token[1..]).map(|value| -value),
        _ => None,
    }
}

fn digits(token: &[u8]) -> Option<i64> {
    let mut value = 0_u64;
    for byte in token {
        let digit = byte.is_ascii_digit().then(|| u64::from(byte - b'0'))?;
        value = value.wrapping_mul(10).wrapping_add(digit);
    }
    // Nineteen digits cannot have wrapped.
    value.try_into().ok().filter(|_| token.len() <= 19)
}

/// How many digits follow the point.
pub fn places(token: &[u8]) -> u32 {
    token.iter().position(|&byte| byte == b'.').map_or(0, |point| token.len() - point - 1) as u32
}

/// A number with at most so many places, as a whole number of the last.
pub fn decimal(token: &[u8], most_places: u32) -> Option<i64> {
    let (sign, token) = token.strip_prefix(b"-").map_or((1, token), |rest| (-1, rest));
    let mut halves = token.splitn(2, |&byte| byte == b'.');
    let whole = integer(halves.next()?).filter(|&whole| whole >= 0)?;
    let fraction = halves.next().map_or(Some(0), |it| digits(it).filter(|_| !it.is_empty()))?;
    let (unit, missing) =
        (10_i64.checked_pow(most_places)?, most_places.checked_sub(places(token))?);
    Some(sign * whole.checked_mul(unit)?.checked_add(fraction * 10_i64.pow(missing))?)
}

/// Appends a value as an input spells it.
pub fn spell(kind: &Kind, value: i64, text: &mut Vec<u8>) {
    let written = match kind {
        Kind::Letter => text.write_all(&[value as u8]),
        Kind::Keyword(words) => text.write_all(words[value as usize].as_bytes()),
        Kind::Decimal { places } => {
            let (sign, unit) = (if value < 0 { "-" } else { "" }, 10_u64.pow(*places));
            let (whole, rest) = (value.unsigned_abs() / unit, value.unsigned_abs() % unit);
            write!(text, "{sign}{whole}.{rest:0width$}", width = *places as usize)
        }
        Kind::Integer | Kind::Length | Kind::Unknown => write!(text, "{value}"),
    };
    written.expect("a vector takes any bytes");
}
