//! Setting prose with formulas in it, and remembering the result.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use emath::{pos2, vec2};

use super::{Block, Face, Glyph, Ink, chinese_font, digits, formula};

/// KaTeX's letters are smaller than Inter's at the same size.
const MATH_SCALE: f32 = 1.12;
/// A power of two, so that scaling from it loses nothing.
const PARSED_SIZE: f32 = 16.0;
const LINE_HEIGHT: f32 = 1.42;
/// A drag makes new numbers on every frame, so the cache is emptied when it holds this many.
const CACHED: usize = 3000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Plain,
    Prose,
    Formula,
    /// A formula as the TeX engine sets it.
    Parsed,
}

type Key = (String, Kind, [u32; 2], Ink, (Face, bool));

thread_local! {
    static CACHE: RefCell<HashMap<Key, Rc<Block>>> = RefCell::default();
}

/// A size and a colour to set text in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Type {
    size: f32,
    ink: Ink,
    face: Face,
    width: f32,
}

impl Type {
    pub(crate) const fn new(size: f32, ink: Ink) -> Self {
        Self { size, ink, face: Face::SANS, width: f32::INFINITY }
    }

    pub(crate) const fn bold(self) -> Self {
        Self { face: Face::BOLD, ..self }
    }

    pub(crate) const fn code(self) -> Self {
        Self { face: Face::CODE, ..self }
    }

    /// `factor` times as large, to the half point.
    pub(crate) fn times(self, factor: f32) -> Self {
        Self { size: (2.0 * factor * self.size).round() / 2.0, ..self }
    }

    /// Lines break to stay within `width`.
    pub(crate) const fn within(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// Words, with TeX between dollar signs. Never for what a user wrote.
    pub(crate) fn prose(self, markup: &str) -> Rc<Block> {
        self.cached(markup, Kind::Prose)
    }

    /// Words, every character as it is.
    pub(crate) fn plain(self, text: &str) -> Rc<Block> {
        self.cached(text, Kind::Plain)
    }

    /// TeX alone, in a tight box.
    pub(crate) fn formula(self, tex: &str) -> Rc<Block> {
        self.cached(tex, Kind::Formula)
    }

    /// The largest setting by `set` that fits in `room`, down to two thirds of this size.
    pub(crate) fn fitted(self, room: emath::Vec2, set: impl Fn(Self) -> Rc<Block>) -> Rc<Block> {
        let mut size = self.size;
        loop {
            let block = set(Self { size, ..self });
            if (block.size.x <= room.x && block.size.y <= room.y) || size <= self.size * 0.67 {
                return block;
            }
            size -= 1.0;
        }
    }

    fn cached(self, text: &str, kind: Kind) -> Rc<Block> {
        let key = (
            text.to_owned(),
            kind,
            [self.size, self.width].map(f32::to_bits),
            self.ink,
            (self.face, chinese_font().is_some()),
        );
        if let Some(block) = CACHE.with_borrow(|cache| cache.get(&key).cloned()) {
            return block;
        }
        let block = Rc::new(match kind {
            // A user's own letters may be in no font of ours, and that is no fault of the text.
            Kind::Plain => Block { faulty: false, ..self.lines(std::iter::once(text)) },
            Kind::Prose => self.lines(text.split('$')),
            // Parsing is slow, so it is done once for all sizes and all digits.
            Kind::Formula => {
                let parsed = |tex: &str| Self::new(PARSED_SIZE, self.ink).cached(tex, Kind::Parsed);
                let factor = self.size / PARSED_SIZE;
                let pattern = parsed(&digits::pattern(text)).scaled(factor);
                digits::filled(pattern, text).unwrap_or_else(|| parsed(text).scaled(factor))
            }
            Kind::Parsed => formula::set(text, self.size, self.ink)
                .unwrap_or_else(|| Block { faulty: true, ..self.word(text) }),
        });
        CACHE.with_borrow_mut(|cache| {
            if cache.len() >= CACHED {
                cache.clear();
            }
            cache.insert(key, block.clone());
        });
        block
    }

    /// `pieces` alternate between words and TeX.
    fn lines<'a>(self, pieces: impl Iterator<Item = &'a str>) -> Block {
        // Each word, and whether a space comes before it. In Chinese every character is a word.
        let (mut words, mut last) = (vec![(Block::default(), false)], None);
        let mut add = |piece: &Block, character: char| {
            let spaced = last.is_some_and(char::is_whitespace);
            if spaced || last.is_some_and(|last| may_break(last, character)) {
                words.push((Block::default(), spaced));
            }
            last = Some(character);
            if let Some((word, _)) = words.last_mut().filter(|_| !character.is_whitespace()) {
                word.append(piece, pos2(word.size.x, 0.0));
                word.size.x += piece.size.x;
            }
        };
        for (n, piece) in pieces.enumerate() {
            if n % 2 == 1 {
                add(&Self::new(self.size * MATH_SCALE, self.ink).formula(piece), '$');
            } else {
                piece
                    .chars()
                    .for_each(|letter| add(&self.word(letter.encode_utf8(&mut [0; 4])), letter));
            }
        }

        // A Chinese character must not be left alone on the last line.
        if let [_, .., (before, _), (last, false)] = &mut words[..] {
            before.append(last, pos2(before.size.x, 0.0));
            before.size.x += last.size.x;
            words.pop();
        }

        let (line, baseline) = (self.size * LINE_HEIGHT, self.size * (LINE_HEIGHT / 2.0 + 0.36));
        let mut block = Block { baseline, size: vec2(0.0, line), ..Block::default() };
        let mut pen = pos2(0.0, baseline);
        // The rest of a broken line of code must not read as a new statement.
        let hanging = if self.face == Face::CODE { 2.4 * self.size } else { 0.0 };
        for (word, spaced) in &words {
            pen.x += if *spaced { self.size * self.face.advance(' ') } else { 0.0 };
            if pen.x > 0.0 && pen.x + word.size.x > self.width {
                pen = pos2(hanging, pen.y + line);
                block.size.y += line;
            }
            block.append(word, pen);
            block.size.x = block.size.x.max(pen.x + word.size.x);
            pen.x += word.size.x;
        }
        block
    }

    /// Letters in a row, with their baseline at height 0.
    fn word(self, letters: &str) -> Block {
        let mut block = Block::default();
        for character in letters.chars() {
            let (face, at) = (self.face.or_fallback(character), pos2(block.size.x, 0.0));
            block.push(Glyph { face, character, at, size: self.size, ink: self.ink });
            block.size.x += self.size * face.advance(character);
        }
        block
    }
}

/// A formula as prose that may break between its clauses, and before an equals sign.
pub(crate) fn breakable(tex: &str) -> String {
    let (mut markup, mut depth) = (String::from("$"), 0);
    for word in tex.split(' ') {
        markup += match word {
            r"\quad" if depth == 0 => r"\;$ $",
            "=" if depth == 0 => "$ $=",
            _ => word,
        };
        markup.push(' ');
        // Only outside every group and set, so that each piece is a formula in itself.
        depth += word.matches('{').count() as isize - word.matches('}').count() as isize;
    }
    markup + "$"
}

/// Whether a line may break between two characters with no space: beside a Chinese one, unless
/// that would start a line with a stop or end one with an opening bracket. `$` is a formula.
fn may_break(before: char, after: char) -> bool {
    let chinese = |c: char| matches!(c, '\u{3000}'..='\u{9FFF}' | '\u{FF00}'..='\u{FFEF}');
    (chinese(before) || chinese(after))
        && !after.is_whitespace()
        && !"，。、；：？！）》」”’…°,.;:?!)".contains(after)
        && !"（《「“‘(".contains(before)
}
