//! Turns the input into UTF-8 without a byte order mark.

use std::io::{self, ErrorKind, Read};

const UTF8_MARK: &[u8] = b"\xEF\xBB\xBF";
const UTF16_LE_MARK: &[u8] = b"\xFF\xFE";
const UTF16_BE_MARK: &[u8] = b"\xFE\xFF";
/// Far more than a mark, so that a fault in the first number is shown with the rest of its line.
const FIRST_READ: usize = 4096;

pub(super) struct Decoder<'a> {
    input: &'a mut dyn Read,
    /// Joins two bytes into a code unit, if the input is UTF-16.
    utf16: Option<fn([u8; 2]) -> u16>,
    /// Bytes that were read and not yet handed on.
    pending: Vec<u8>,
    ended: bool,
}

impl<'a> Decoder<'a> {
    /// Reads until it can tell the encoding.
    pub fn new(input: &'a mut dyn Read) -> io::Result<Self> {
        let mut decoder = Self { input, utf16: None, pending: Vec::new(), ended: false };
        let marks = [UTF8_MARK, UTF16_LE_MARK, UTF16_BE_MARK];
        while !decoder.ended && marks.iter().any(|mark| is_cut_short(&decoder.pending, mark)) {
            decoder.read_pending(FIRST_READ)?;
        }
        if let Some(mark) = marks.into_iter().find(|mark| decoder.pending.starts_with(mark)) {
            decoder.pending.drain(..mark.len());
            decoder.utf16 = match mark {
                UTF16_LE_MARK => Some(u16::from_le_bytes),
                UTF16_BE_MARK => Some(u16::from_be_bytes),
                _ => None,
            };
        }
        Ok(decoder)
    }

    /// How many bytes were read and not yet handed on; `None` if they are not handed on as they are.
    pub fn held_back(&self) -> Option<usize> {
        self.utf16.is_none().then_some(self.pending.len())
    }

    /// Forgets what it has read, because the input has been moved.
    pub fn restart(&mut self) {
        self.pending.clear();
        self.ended = false;
    }

    /// Fills the start of `text`, which must hold twice [`FIRST_READ`]. Returns 0 only at the end.
    pub fn read(&mut self, text: &mut [u8]) -> io::Result<usize> {
        match self.utf16 {
            Some(unit) => self.read_utf16(unit, text),
            None if self.pending.is_empty() => self.read_raw(text),
            None => {
                text[..self.pending.len()].copy_from_slice(&self.pending);
                Ok(self.pending.drain(..).len())
            }
        }
    }

    fn read_utf16(&mut self, unit: fn([u8; 2]) -> u16, text: &mut [u8]) -> io::Result<usize> {
        while self.pending.len() < 2 && !self.ended {
            // Two bytes grow to three at most.
            self.read_pending(text.len() / 2)?;
        }
        let (pairs, odd_byte) = self.pending.as_chunks::<2>();
        if pairs.is_empty() && !odd_byte.is_empty() {
            self.pending.clear();
            return Ok(char::REPLACEMENT_CHARACTER.encode_utf8(text).len());
        }
        let low_byte = usize::from(unit([1, 0]) != 1);
        let is_ascii = |pair: &[u8; 2]| (pair[low_byte] < 0x80) & (pair[1 - low_byte] == 0);
        let mut written = 0;
        if pairs.iter().fold(true, |all, pair| all & is_ascii(pair)) {
            text.iter_mut().zip(pairs).for_each(|(byte, pair)| *byte = pair[0] | pair[1]);
            written = pairs.len();
        } else {
            // Surrogates are never valid in an input, so pairing them would only adorn the error.
            for &pair in pairs {
                let letter = char::from_u32(unit(pair).into());
                let letter = letter.unwrap_or(char::REPLACEMENT_CHARACTER);
                written += letter.encode_utf8(&mut text[written..]).len();
            }
        }
        self.pending.drain(..pairs.len() * 2);
        Ok(written)
    }

    fn read_pending(&mut self, most: usize) -> io::Result<()> {
        let mut pending = std::mem::take(&mut self.pending);
        let kept = pending.len();
        pending.resize(kept + most, 0);
        let count = self.read_raw(&mut pending[kept..])?;
        pending.truncate(kept + count);
        self.pending = pending;
        Ok(())
    }

    /// Never reads past the end: a terminal would wait for a second Ctrl-D.
    fn read_raw(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        while !self.ended {
            match self.input.read(bytes) {
                Ok(0) => self.ended = true,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => return result,
            }
        }
        Ok(0)
    }
}

fn is_cut_short(start: &[u8], mark: &[u8]) -> bool {
    start.len() < mark.len() && mark.starts_with(start)
}
