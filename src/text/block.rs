//! Typeset text: positioned glyphs, ready for any painter.

use std::sync::Arc;

use emath::{Pos2, Rect, Vec2};

use super::Face;

/// A role that has one colour, in figures and formulas alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ink {
    Text,
    Muted,
    Paper,
    Panel,
    Rule,
    A,
    B,
    K,
    Simplex,
    Eta,
    V,
}

impl Ink {
    pub(crate) const ALL: [Self; 11] = {
        use Ink::{A, B, Eta, K, Muted, Panel, Paper, Rule, Simplex, Text, V};
        [Text, Muted, Paper, Panel, Rule, A, B, K, Simplex, Eta, V]
    };

    /// In a style sheet.
    pub(crate) fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Glyph {
    pub(crate) face: Face,
    pub(crate) character: char,
    /// On its baseline.
    pub(crate) at: Pos2,
    /// The size of an em.
    pub(crate) size: f32,
    pub(crate) ink: Ink,
    /// It is drawn, and is no part of the text: a second copy that makes the first look bold, or a
    /// glyph that shaping has chosen.
    pub(crate) is_overstrike: bool,
}

impl Glyph {
    /// The box round its outline, if it has one.
    pub(super) fn bounds(&self) -> Option<Rect> {
        Some((self.face.bounds(self.character)? * self.size).translate(self.at.to_vec2()))
    }
}

/// Positions are from the top left corner.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Block {
    pub(crate) glyphs: Vec<Glyph>,
    /// Fraction bars and the like.
    pub(crate) rules: Vec<(Rect, Ink)>,
    /// Each letter of a link, with its address.
    pub(crate) links: Vec<(Rect, Arc<str>)>,
    pub(crate) size: Vec2,
    /// The height of the first baseline.
    pub(crate) baseline: f32,
    /// The TeX could not be set, or a font lacks a glyph.
    pub(crate) faulty: bool,
}

impl Block {
    /// Adds `other` with its first baseline starting at `origin`.
    pub(super) fn append(&mut self, other: &Self, origin: Pos2) {
        let shift = origin.to_vec2() - Vec2::new(0.0, other.baseline);
        self.glyphs
            .extend(other.glyphs.iter().map(|glyph| Glyph { at: glyph.at + shift, ..*glyph }));
        self.rules.extend(other.rules.iter().map(|&(rule, ink)| (rule.translate(shift), ink)));
        self.links
            .extend(other.links.iter().map(|(place, to)| (place.translate(shift), to.clone())));
        self.faulty |= other.faulty;
    }

    /// The glyphs that spell its text.
    pub(crate) fn letters(&self) -> impl Iterator<Item = &Glyph> {
        self.glyphs.iter().filter(|glyph| !glyph.is_overstrike)
    }

    /// Its characters with the spaces between words, and the index of the one at `place`.
    pub(crate) fn text_round(&self, place: Pos2) -> Option<(Vec<char>, usize)> {
        let (mut text, mut found, mut pen) = (Vec::new(), None, Pos2::ZERO);
        for glyph in self.letters() {
            // A line of Chinese can break inside a word.
            if glyph.character.is_ascii() && glyph.at.distance(pen) > 0.15 * glyph.size {
                text.push(' ');
            }
            pen = glyph.at + Vec2::X * glyph.size * glyph.face.advance(glyph.character);
            let cell = Rect::from_min_max(
                glyph.at - Vec2::Y * glyph.size,
                pen + Vec2::splat(0.25 * glyph.size),
            );
            found = found.or(cell.contains(place).then_some(text.len()));
            text.push(glyph.character);
        }
        Some((text, found?))
    }

    pub(crate) fn scaled(&self, factor: f32) -> Self {
        let glyph =
            |glyph: &Glyph| Glyph { at: glyph.at * factor, size: glyph.size * factor, ..*glyph };
        Self {
            glyphs: self.glyphs.iter().map(glyph).collect(),
            rules: self.rules.iter().map(|&(rule, ink)| (rule * factor, ink)).collect(),
            links: self.links.iter().map(|(place, to)| (*place * factor, to.clone())).collect(),
            size: self.size * factor,
            baseline: self.baseline * factor,
            faulty: self.faulty,
        }
    }

    pub(super) fn push(&mut self, glyph: Glyph) {
        self.faulty |= !glyph.face.has(glyph.character);
        self.glyphs.push(glyph);
    }
}

/// Its characters, without the spaces.
impl std::fmt::Display for Block {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.letters().try_for_each(|glyph| write!(f, "{}", glyph.character))
    }
}
