//! A mesh file as lines of words that know their place.
//!
//! It works on bytes: names and comments come in every encoding, and only ASCII matters.

use glam::DVec3;

use super::progress::Meter;
use super::{MeshFault, Progress, Wanted, Watcher};
use crate::scene::reader::Read;
use crate::scene::{MAX_NUMBER, SceneError};

/// No number or keyword is longer.
const LONGEST_WORD: usize = 400;

pub(super) struct Lines<'a> {
    pub(super) bytes: &'a [u8],
    /// Where the next line starts.
    pub(super) offset: usize,
    pub(super) meter: Meter<'a>,
    number: usize,
}

/// The words of one line that have not been taken yet.
#[derive(Clone)]
pub(super) struct Line<'a> {
    rest: &'a [u8],
    place: (usize, usize),
}

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) bytes: &'a [u8],
    place: (usize, usize),
}

impl<'a> Lines<'a> {
    pub(super) fn new(bytes: &'a [u8], watcher: Watcher<'a>) -> Self {
        let meter = Meter::new(watcher, Progress::Parsing, bytes.len());
        Self { bytes, offset: 0, meter, number: 0 }
    }

    /// The next line that has a word, without its `#` comment.
    pub(super) fn next(&mut self) -> Read<Option<Line<'a>>> {
        while self.offset < self.bytes.len() {
            self.meter.reach(self.offset)?;
            let rest = &self.bytes[self.offset..];
            let end = rest.iter().position(|b| matches!(b, b'\n' | b'\r')).unwrap_or(rest.len());
            let line_end = if rest[end..].starts_with(b"\r\n") { 2 } else { 1 };
            self.offset += rest.len().min(end + line_end);
            self.number += 1;
            let text = match &rest[..end] {
                // C and DOS end a text with these.
                [text @ .., 0 | 0x1A] if self.offset == self.bytes.len() => text,
                text => text,
            };
            let text = text.split(|&b| b == b'#').next().unwrap_or_default().trim_ascii_end();
            let line = Line { rest: text, place: (self.number, 1) };
            if blank(text) < text.len() {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// The next line, which the file must have.
    pub(super) fn need(&mut self, wanted: Wanted) -> Read<Line<'a>> {
        self.next()?.ok_or_else(|| self.fault(MeshFault::CutOff { wanted }))
    }

    /// The line of item `found`, counted from 0, of those that a header has `announced`.
    pub(super) fn item(&mut self, found: usize, announced: usize) -> Read<Line<'a>> {
        self.next()?.ok_or_else(|| self.fault(MeshFault::FalseCount { announced, found }))
    }

    /// Checks that nothing follows what the header announced.
    pub(super) fn end(&mut self) -> Read<()> {
        self.next()?.map_or(Ok(()), |_| Err(self.fault(MeshFault::Surplus)))
    }

    /// A fault in the line that was read last.
    pub(super) fn fault(&self, fault: MeshFault) -> SceneError {
        SceneError { place: Some((self.number.max(1), 1)), ..fault.into() }
    }
}

/// The length of the white space that starts `text`. Word processors and web pages add no-break
/// spaces, and joining files leaves byte-order marks.
fn blank(text: &[u8]) -> usize {
    let mut rest = text;
    while let [b' ' | b'\t' | 0x0C, tail @ ..]
    | [0xC2, 0xA0, tail @ ..]
    | [0xEF, 0xBB, 0xBF, tail @ ..] = rest
    {
        rest = tail;
    }
    text.len() - rest.len()
}

impl<'a> Iterator for Line<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        Some(self.word()).filter(|word| !word.bytes.is_empty())
    }
}

impl<'a> Line<'a> {
    /// The next word, which is empty at the end of the line.
    pub(super) fn word(&mut self) -> Word<'a> {
        self.take_bytes(blank(self.rest));
        let length = (0..self.rest.len()).find(|&i| blank(&self.rest[i..]) > 0);
        self.take_bytes(length.unwrap_or(self.rest.len()))
    }

    pub(super) fn take_bytes(&mut self, length: usize) -> Word<'a> {
        let (bytes, rest) = self.rest.split_at(length.min(self.rest.len()));
        let word = Word { bytes, place: self.place };
        (self.rest, self.place.1) = (rest, self.place.1 + bytes.len());
        word
    }

    /// Removes a backslash from the end of the line, and says whether there was one.
    pub(super) fn strip_backslash(&mut self) -> bool {
        self.rest.strip_suffix(b"\\").map(|rest| self.rest = rest).is_some()
    }

    pub(super) fn point(&mut self) -> Read<DVec3> {
        let mut coordinate = || self.word().coordinate();
        Ok(DVec3::new(coordinate()?, coordinate()?, coordinate()?))
    }

    pub(super) fn end(&mut self) -> Read<()> {
        self.next().map_or(Ok(()), |word| Err(word.unexpected(Wanted::EndOfLine)))
    }
}

impl<'a> Word<'a> {
    pub(super) fn is(self, keyword: &str) -> bool {
        self.bytes.eq_ignore_ascii_case(keyword.as_bytes())
    }

    /// The word up to its first `mark`.
    pub(super) fn before(self, mark: u8) -> Self {
        Self { bytes: self.bytes.split(|&b| b == mark).next().unwrap_or_default(), ..self }
    }

    /// The word as a line, for formats that run two words together.
    pub(super) fn as_line(self) -> Line<'a> {
        Line { rest: self.bytes, place: self.place }
    }

    pub(super) fn text(self) -> String {
        String::from_utf8_lossy(&self.bytes[..self.bytes.len().min(LONGEST_WORD)]).into_owned()
    }

    pub(super) fn parse<T: std::str::FromStr>(self, wanted: Wanted) -> Read<T> {
        let value = str::from_utf8(self.bytes).ok().and_then(|text| text.parse().ok());
        value.ok_or_else(|| self.unexpected(wanted))
    }

    pub(super) fn coordinate(self) -> Read<f64> {
        let parsed = str::from_utf8(self.bytes).ok().and_then(|text| text.parse().ok());
        match parsed.or_else(|| self.localised()) {
            Some(x) if f64::abs(x) <= MAX_NUMBER => Ok(x),
            Some(_) => Err(self.fault(MeshFault::OutOfRange { word: self.text() })),
            None => Err(self.unexpected(Wanted::Number)),
        }
    }

    /// Some exporters follow the computer's language, and write −1,5. In a format that separates
    /// by spaces and never groups thousands, that can mean only one thing.
    fn localised(self) -> Option<f64> {
        let whole = self.bytes.len() <= LONGEST_WORD && !self.bytes.ends_with(b",");
        self.text().replace(',', ".").replace('−', "-").parse().ok().filter(|_| whole)
    }

    pub(super) fn unexpected(self, wanted: Wanted) -> SceneError {
        self.fault(MeshFault::Unexpected { word: self.text(), wanted })
    }

    pub(super) fn fault(self, fault: MeshFault) -> SceneError {
        SceneError { place: Some(self.place), ..fault.into() }
    }
}
