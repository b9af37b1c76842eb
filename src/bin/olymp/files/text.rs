//! Plain text from a file, however an editor has saved it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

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
    let (text, _) = decoded(bytes);
    match text.is_ascii() {
        true => text.into(),
        false => text.replace(['\u{A0}', '\u{2007}', '\u{202F}'], " ").into(),
    }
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
            // A few letters are little to go by, so lean towards where the tasks come from.
            Some(detector.guess(Some(b"pl"), Utf8Detection::Deny))
        }
    }
}
