//! Plain text from a file, however an editor has saved it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::speech::Locale;

pub const NO_BREAK_SPACES: [char; 3] = ['\u{A0}', '\u{2007}', '\u{202F}'];

/// Gives LF line ends and no byte order mark. Also names the encoding, unless it is plain UTF-8.
pub fn decoded(bytes: Vec<u8>) -> (String, Option<&'static str>) {
    let (mut text, saved_as) = match encoding_of(&bytes) {
        None => (String::from_utf8(bytes).expect("it was just checked"), None),
        Some(encoding) => {
            let name = if encoding == UTF_8 { "UTF-8 with a BOM" } else { encoding.name() };
            (encoding.decode_with_bom_removal(&bytes).0.into_owned(), Some(name))
        }
    };
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    // DOS marked the end of a file with Ctrl-Z.
    if let Some(before) = text.trim_end().strip_suffix('\x1A') {
        text.truncate(before.len());
    }
    (text, saved_as)
}

/// The same for an input or an answer, in which a no-break space is a space.
pub fn clean_numbers(bytes: Vec<u8>) -> Vec<u8> {
    with_plain_spaces(decoded(bytes).0)
}

/// The same for a test that may be pasted from a web page. But if a no-break space joins two words,
/// it may be a letter of the task's text, and then all of them stay.
pub fn clean_pasted(bytes: Vec<u8>) -> Vec<u8> {
    let (text, _) = decoded(bytes);
    let joins_words = |(place, space): (usize, &str)| {
        text[..place].ends_with(char::is_alphabetic)
            && text[place + space.len()..].starts_with(char::is_alphabetic)
    };
    if !text.is_ascii() && text.match_indices(NO_BREAK_SPACES).any(joins_words) {
        return text.into();
    }
    with_plain_spaces(text)
}

fn with_plain_spaces(text: String) -> Vec<u8> {
    if text.is_ascii() { text.into() } else { text.replace(NO_BREAK_SPACES, " ").into() }
}

fn encoding_of(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return Some(encoding);
    }
    match bytes {
        [1..=0x7F, 0, 1..=0x7F, 0, ..] => Some(UTF_16LE),
        [0, 1..=0x7F, 0, 1..=0x7F, ..] => Some(UTF_16BE),
        _ if str::from_utf8(bytes).is_ok() => None,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            // A few letters are little to go by, so lean towards the user's country.
            let country = if Locale::chosen() == Locale::Lt { b"lt" } else { b"pl" };
            Some(detector.guess(Some(country), Utf8Detection::Deny))
        }
    }
}
