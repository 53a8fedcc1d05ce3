//! Text in scripts whose letters join, stack or run from right to left. It is set in fonts of the
//! system, so a browser has no use for it.

use std::ops::Range;

use emath::pos2;
use rustybuzz::{Direction, UnicodeBuffer};
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::fonts::is_invisible;
use super::{Block, Face, Glyph, Type};

impl Type {
    /// `text` in stretches. Words in a row that need a font of the system are one, and come shaped.
    pub(super) fn stretches(self, text: &str) -> Vec<(&str, Option<Block>)> {
        let is_break = |c: char| c.is_whitespace() || "，、：；（）。".contains(c);
        let needs_it = |c: char| {
            !c.is_ascii() && !is_break(c) && self.lacks(c) && Face::of_system(&[c]).is_some()
        };
        let (mut stretches, mut rest) = (Vec::new(), text);
        while let Some(at) = rest.find(needs_it) {
            let start = rest[..at].trim_end_matches(|c| !is_break(c)).len();
            let words =
                rest[start..].split_inclusive(is_break).take_while(|it| it.contains(needs_it));
            let length: usize = words.map(str::len).sum();
            let end = rest[..start + length].trim_end().len();
            stretches.extend([
                (&rest[..start], None),
                (&rest[start..end], self.shaped(&rest[start..end])),
            ]);
            rest = &rest[end..];
        }
        stretches.push((rest, None));
        stretches
    }

    fn lacks(self, c: char) -> bool {
        !is_invisible(c) && !self.face.or_fallback(c).has(c)
    }

    /// With its baseline at height 0.
    fn shaped(self, text: &str) -> Option<Block> {
        let mut block = Block::default();
        let paragraph = ParagraphBidiInfo::new(text, Some(Level::ltr()));
        let (levels, runs) = paragraph.visual_runs(0..text.len());
        for run in runs {
            let (is_backwards, run) = (levels[run.start].is_rtl(), &text[run]);
            let mut pieces = pieces(run, |c| self.lacks(c));
            if is_backwards {
                pieces.reverse();
            }
            for (range, face) in pieces {
                let piece = match face {
                    Some(face) => self.shaped_in(face, &run[range], is_backwards)?,
                    None if is_backwards => {
                        self.word(&run[range].chars().rev().collect::<String>())
                    }
                    None => self.word(&run[range]),
                };
                block.append(&piece, pos2(block.size.x, 0.0));
                block.size.x += piece.size.x;
            }
        }
        Some(block)
    }

    fn shaped_in(self, face: Face, text: &str, is_backwards: bool) -> Option<Block> {
        let (file, index) = face.file()?;
        let font = rustybuzz::Face::from_slice(file, index)?;
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(match is_backwards {
            true => Direction::RightToLeft,
            false => Direction::LeftToRight,
        });
        let shaped = rustybuzz::shape(&font, &[], buffer);
        let scale = self.size / font.units_per_em() as f32;
        let glyph = |face, character, at, is_overstrike| Glyph {
            face,
            character,
            at,
            size: self.size,
            ink: self.ink,
            is_overstrike,
        };
        let mut block = Block::default();
        for (info, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let offset = scale * pos2(place.x_offset as f32, -place.y_offset as f32);
            let at = pos2(block.size.x + offset.x, offset.y);
            block.push(glyph(face.with_glyph(info.glyph_id as u16), ' ', at, true));
            block.size.x += scale * place.x_advance as f32;
        }
        // Glyphs and characters no longer match one to one, so blanks carry the text.
        let mut letters: Vec<char> = text.chars().collect();
        if is_backwards {
            letters.reverse();
        }
        let width = block.size.x / letters.len() as f32;
        for (n, letter) in letters.into_iter().enumerate() {
            let at = pos2(n as f32 * width, 0.0);
            block.push(glyph(Face::blank(width / self.size), letter, at, false));
        }
        Some(block)
    }
}

/// The stretches of `text`, each with the system's font that it is set in, if it needs one.
fn pieces(text: &str, is_foreign: impl Fn(char) -> bool) -> Vec<(Range<usize>, Option<Face>)> {
    let (mut pieces, mut start) = (Vec::<(Range<usize>, Option<Face>)>::new(), 0);
    for word in text.split_inclusive(' ') {
        // Letters join only within one font, so one that has the whole word is best.
        let foreign: Vec<char> = word.chars().filter(|&c| is_foreign(c)).collect();
        let whole = Face::of_system(&foreign);
        for c in word.chars() {
            let face = match pieces.last() {
                _ if is_foreign(c) => whole.or_else(|| Face::of_system(&[c])),
                Some((_, face)) if is_invisible(c) => *face,
                _ => None,
            };
            let end = start + c.len_utf8();
            match pieces.last_mut() {
                Some((range, last)) if *last == face => range.end = end,
                _ => pieces.push((start..end, face)),
            }
            start = end;
        }
    }
    pieces
}
