//! The typefaces: Inter for words and KaTeX's for formulas.

use std::borrow::Cow;
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, VariableFont};

pub(crate) const SANS: &[u8] = damascene_fonts_inter::INTER_VARIABLE;

const MATH: [&str; 8] = [
    "Main-Regular",
    "Math-Italic",
    "Main-Italic",
    "Main-Bold",
    "AMS-Regular",
    "Size1-Regular",
    "Size2-Regular",
    "Size3-Regular",
];

static FONTS: LazyLock<Vec<Option<FontRef<'static>>>> = LazyLock::new(|| {
    let sans = |weight: f32| {
        let mut font = FontRef::try_from_slice(SANS).ok()?;
        font.set_variation(b"wght", weight);
        Some(font)
    };
    let math = |name: &str| match ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{name}.ttf"))? {
        Cow::Borrowed(bytes) => FontRef::try_from_slice(bytes).ok(),
        Cow::Owned(_) => None,
    };
    [sans(400.0), sans(620.0)].into_iter().chain(MATH.map(math)).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Face(usize);

impl Face {
    pub(super) const SANS: Self = Self(0);
    pub(super) const BOLD: Self = Self(1);

    /// The KaTeX face of that name, or else the one for words.
    pub(super) fn math(name: &str) -> Self {
        MATH.iter().position(|&known| known == name).map_or(Self::SANS, |i| Self(i + 2))
    }

    pub(crate) fn font(self) -> Option<&'static FontRef<'static>> {
        FONTS[self.0].as_ref()
    }

    pub(super) fn has(self, character: char) -> bool {
        self.font().is_some_and(|font| font.glyph_id(character).0 != 0)
    }

    /// In ems.
    pub(super) fn advance(self, character: char) -> f32 {
        self.font().map_or(0.0, |font| {
            font.h_advance_unscaled(font.glyph_id(character))
                / font.units_per_em().unwrap_or(1000.0)
        })
    }
}
