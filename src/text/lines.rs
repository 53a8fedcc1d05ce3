//! Breaking words and formulas into lines, and setting lists.

use emath::{Pos2, Rect, pos2, vec2};

use super::markup::{self, Span};
use super::{Block, Face, Glyph, Ink, Type, accents, fonts};

/// KaTeX's letters are smaller than Inter's at the same size.
const MATH_SCALE: f32 = 1.12;
/// And those of code are larger.
const CODE_SCALE: f32 = 0.92;
/// This length and the following ones are in ems.
const LINE_HEIGHT: f32 = 1.42;
const ASCENT: f32 = LINE_HEIGHT / 2.0 + 0.36;
/// How far a formula may stick out of its line before the line grows.
const OVERHANG: f32 = 0.3;
const LIST_INDENT: f32 = 1.5;
const PARAGRAPH_GAP: f32 = 0.5;
const ITEM_GAP: f32 = 0.2;
/// The Chinese font has one weight, so a bold character is drawn twice, this far apart.
const EMBOLDENING: f32 = 0.04;

/// More letters than this with no space are an address or the like.
const LONGEST_WORD: usize = 20;

/// What no line break may cut. Its baseline is at height 0.
#[derive(Default)]
struct Word {
    block: Block,
    /// Whether a space comes before it.
    spaced: bool,
    /// How far its formulas reach above and below the baseline.
    reach: [f32; 2],
}

impl Word {
    fn append(&mut self, piece: &Block, reach: [f32; 2]) {
        self.block.append(piece, pos2(self.block.size.x, 0.0));
        self.block.size.x += piece.size.x;
        self.reach = [0, 1].map(|side| self.reach[side].max(reach[side]));
    }
}

impl Type {
    /// The lines of a text with paragraphs and lists, each with the space that goes above it.
    pub(crate) fn text_lines(self, text: &str) -> Vec<(f32, Block)> {
        let mut all = Vec::new();
        for paragraph in markup::paragraphs(text) {
            let indent = paragraph.depth as f32 * LIST_INDENT * self.size;
            let mut lines = self.lines(&markup::spans(paragraph.markup), indent);
            if let (Some(marker), Some(first)) = (paragraph.marker, lines.first_mut()) {
                let marker = self.word(marker);
                let left = (indent - marker.size.x - 0.45 * self.size).max(0.0);
                let mut marked =
                    Block { size: first.size, baseline: first.baseline, ..Block::default() };
                marked.append(&marker, pos2(left, first.baseline));
                marked.append(first, pos2(0.0, first.baseline));
                *first = marked;
            }
            let gap = if paragraph.marker.is_some() { ITEM_GAP } else { PARAGRAPH_GAP };
            let mut gap = if all.is_empty() { 0.0 } else { gap * self.size };
            all.extend(lines.into_iter().map(|line| (std::mem::take(&mut gap), line)));
        }
        all
    }

    /// One paragraph.
    pub(super) fn wrapped(self, spans: &[Span<'_>]) -> Block {
        stacked(self.lines(spans, 0.0).into_iter().map(|line| (0.0, line)))
    }

    /// At least one line.
    fn lines(self, spans: &[Span<'_>], indent: f32) -> Vec<Block> {
        // The rest of a broken line of code must not read as a new statement.
        let hanging = indent + if self.face == Face::CODE { 2.4 * self.size } else { 0.0 };
        let (mut lines, mut line, mut pen) = (Vec::new(), Vec::new(), indent);
        for word in self.words(spans, self.width - hanging) {
            pen += if word.spaced { self.size * self.face.advance(' ') } else { 0.0 };
            if pen > indent && pen + word.block.size.x > self.width {
                lines.push(self.line(&std::mem::take(&mut line)));
                pen = hanging;
            }
            let width = word.block.size.x;
            line.push((pen, word));
            pen += width;
        }
        lines.push(self.line(&line));
        lines
    }

    /// Words, each with where it starts.
    fn line(self, words: &[(f32, Word)]) -> Block {
        let [above, below] = [(0, ASCENT), (1, LINE_HEIGHT - ASCENT)].map(|(side, usual)| {
            let reach = words.iter().map(|(_, word)| word.reach[side]).fold(0.0, f32::max);
            if reach > (usual + OVERHANG) * self.size { reach + 2.0 } else { usual * self.size }
        });
        let mut line =
            Block { baseline: above, size: vec2(0.0, above + below), ..Block::default() };
        for (x, word) in words {
            line.append(&word.block, pos2(*x, above));
            line.size.x = x + word.block.size.x;
        }
        line
    }

    /// In Chinese every character is a word. What is too long for a word and for `room` is cut.
    fn words(self, spans: &[Span<'_>], room: f32) -> Vec<Word> {
        let (mut words, mut last) = (vec![Word::default()], None);
        let mut add = |piece: &Block, character: char, reach: [f32; 2]| {
            let spaced = last.is_some_and(char::is_whitespace);
            let is_full = |word: &Word| {
                word.block.glyphs.len() >= LONGEST_WORD && word.block.size.x + piece.size.x > room
            };
            let breaks = |last: char| {
                may_break(last, character) || (last != '$' && words.last().is_some_and(is_full))
            };
            if spaced || last.is_some_and(breaks) {
                words.push(Word { spaced, ..Word::default() });
            }
            last = Some(character);
            if let Some(word) = words.last_mut().filter(|_| !character.is_whitespace()) {
                word.append(piece, reach);
            }
        };
        for &span in spans {
            match span {
                Span::Tex(tex) => {
                    let formula = Self::new(self.size * MATH_SCALE, self.ink).formula(tex);
                    add(&formula, '$', [formula.baseline, formula.size.y - formula.baseline]);
                }
                Span::Words(text) | Span::Bold(text) | Span::Code(text) | Span::Link(text, _) => {
                    let set = |letter: &str| match span {
                        Span::Bold(_) => self.bold_word(letter),
                        Span::Code(_) => {
                            Self { size: CODE_SCALE * self.size, ..self.code() }.word(letter)
                        }
                        Span::Link(_, address) => self.linked_word(letter, address),
                        _ => self.word(letter),
                    };
                    for (stretch, shaped) in self.stretches(&accents::composed(text)) {
                        if let Some(shaped) = shaped {
                            add(&shaped, '$', [0.0; 2]);
                            continue;
                        }
                        for (first, letter) in accents::letters(stretch) {
                            add(&set(letter), first, [0.0; 2]);
                        }
                    }
                }
            }
        }
        // A Chinese character must not be left alone on the last line.
        if let [_, .., before, last @ Word { spaced: false, .. }] = &mut words[..]
            && before.block.size.x + last.block.size.x <= room
        {
            before.append(&last.block, last.reach);
            words.pop();
        }
        words
    }

    /// A browser has no fonts that need shaping.
    #[cfg(target_arch = "wasm32")]
    fn stretches(self, text: &str) -> [(&str, Option<Block>); 1] {
        [(text, None)]
    }

    /// Letters in a row, with their baseline at height 0.
    pub(super) fn word(self, letters: &str) -> Block {
        let mut block = Block::default();
        for character in letters.chars().filter(|&c| !fonts::is_invisible(c)) {
            let (face, at) = (self.face.or_fallback(character), pos2(block.size.x, 0.0));
            let glyph =
                Glyph { face, character, at, size: self.size, ink: self.ink, is_overstrike: false };
            match accents::placed(glyph, &block.glyphs) {
                Some(accent) => block.push(accent),
                None => {
                    block.push(glyph);
                    block.size.x += self.size * face.advance(character);
                }
            }
        }
        block
    }

    fn linked_word(self, letters: &str, address: &str) -> Block {
        let mut block = self.inked(Ink::A).word(letters);
        let cell = Rect::from_min_max(pos2(0.0, -self.size), pos2(block.size.x, 0.18 * self.size));
        block.rules.push((cell.with_min_y(cell.bottom() - 1.0), Ink::A));
        block.links.push((cell.expand(2.0), address.into()));
        block
    }

    fn bold_word(self, letters: &str) -> Block {
        let mut block = self.bold().word(letters);
        if block.glyphs.iter().any(|glyph| glyph.face == Face::CHINESE) {
            let mut copy = block.clone();
            copy.glyphs.iter_mut().for_each(|glyph| glyph.is_overstrike = true);
            block.append(&copy, Pos2::new(EMBOLDENING * self.size, 0.0));
        }
        block
    }
}

/// Lines one under another, each with the space that goes above it.
pub(super) fn stacked(lines: impl IntoIterator<Item = (f32, Block)>) -> Block {
    let mut block = Block::default();
    for (gap, line) in lines {
        if block.size.y == 0.0 {
            block.baseline = line.baseline;
        }
        block.append(&line, pos2(0.0, block.size.y + gap + line.baseline));
        block.size = vec2(block.size.x.max(line.size.x), block.size.y + gap + line.size.y);
    }
    block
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
