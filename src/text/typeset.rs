//! Setting prose with formulas in it, and remembering the result.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use super::markup::{self, Span};
use super::{Block, Face, Ink, digits, fonts, formula, lines};

/// A power of two, so that scaling from it loses nothing.
const PARSED_SIZE: f32 = 16.0;
/// A drag makes new numbers on every frame, so the cache is emptied when it holds this many.
const CACHED: usize = 3000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Plain,
    Prose,
    Text,
    Formula,
    /// A formula as the TeX engine sets it.
    Parsed,
}

type Key = (String, Kind, [u32; 2], Ink, (Face, usize));

thread_local! {
    static CACHE: RefCell<HashMap<Key, Rc<Block>>> = RefCell::default();
    static LEAST_SIZE: Cell<f32> = const { Cell::new(0.0) };
}

/// A size and a colour to set text in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Type {
    pub(super) size: f32,
    pub(super) ink: Ink,
    pub(super) face: Face,
    pub(super) width: f32,
}

impl Type {
    pub(crate) const fn new(size: f32, ink: Ink) -> Self {
        Self { size, ink, face: Face::SANS, width: f32::INFINITY }
    }

    /// Whatever `set` sets is in type of at least this size, even where a smaller one would fit better.
    pub(crate) fn at_least<T>(size: f32, set: impl FnOnce() -> T) -> T {
        let before = LEAST_SIZE.replace(size.max(LEAST_SIZE.get()));
        let result = set();
        LEAST_SIZE.set(before);
        result
    }

    pub(crate) const fn bold(self) -> Self {
        Self { face: Face::BOLD, ..self }
    }

    pub(crate) const fn code(self) -> Self {
        Self { face: Face::CODE, ..self }
    }

    pub(crate) const fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    /// `factor` times as large, to the half point.
    pub(crate) fn times(self, factor: f32) -> Self {
        Self { size: (2.0 * factor * self.size).round() / 2.0, ..self }
    }

    /// Lines break to stay within `width`.
    pub(crate) const fn within(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// Words, with TeX between dollar signs and bold between double stars. Never for a user's title.
    pub(crate) fn prose(self, markup: &str) -> Rc<Block> {
        self.cached(markup, Kind::Prose)
    }

    /// Prose in paragraphs and lists.
    pub(crate) fn text(self, markup: &str) -> Rc<Block> {
        self.cached(markup, Kind::Text)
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
        if self.size < LEAST_SIZE.get() && kind != Kind::Parsed {
            return Self { size: LEAST_SIZE.get(), ..self }.cached(text, kind);
        }
        let key = (
            text.to_owned(),
            kind,
            [self.size, self.width].map(f32::to_bits),
            self.ink,
            (self.face, fonts::installed()),
        );
        if let Some(block) = CACHE.with_borrow(|cache| cache.get(&key).cloned()) {
            return block;
        }
        let block = Rc::new(match kind {
            // A user's own letters may be in no font of ours, and that is no fault of the text.
            Kind::Plain => Block { faulty: false, ..self.wrapped(&[Span::Words(text)]) },
            Kind::Prose => self.wrapped(&markup::spans(text)),
            Kind::Text => lines::stacked(self.text_lines(text)),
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
}

/// A formula as prose that may break between its clauses, and before an equals sign.
pub(crate) fn breakable(tex: &str) -> String {
    let (mut markup, mut depth) = (String::from("$"), 0);
    let words: Vec<&str> = tex.split(' ').collect();
    for (i, &word) in words.iter().enumerate() {
        // A name stays on the line of its first "=".
        let follows_name = i < 2 || words[i - 2] == r"\quad";
        markup += match word {
            r"\quad" if depth == 0 => r"\;$ $",
            "=" if depth == 0 && !follows_name => "$ $=",
            _ => word,
        };
        markup.push(' ');
        // Only outside every group and set, so that each piece is a formula in itself.
        depth += word.matches('{').count() as isize - word.matches('}').count() as isize;
    }
    markup + "$"
}
