//! The typefaces: Inter for words, Hack for code and KaTeX's for formulas.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock, PoisonError, RwLock, RwLockReadGuard};

use ab_glyph::{Font, FontRef, GlyphId, VariableFont};
use emath::{Rect, pos2};

pub(crate) const SANS: &[u8] = damascene_fonts_inter::INTER_VARIABLE;

/// The faces before the first of `MATH`: words, bold words and code.
const PLAIN: usize = 3;
const MATH: [&str; 20] = [
    "Typewriter-Regular",
    "Main-Regular",
    "Math-Italic",
    "Main-Italic",
    "Main-Bold",
    "AMS-Regular",
    "Size1-Regular",
    "Size2-Regular",
    "Size3-Regular",
    "Size4-Regular",
    "Main-BoldItalic",
    "Math-BoldItalic",
    "Caligraphic-Regular",
    "Caligraphic-Bold",
    "Fraktur-Regular",
    "Fraktur-Bold",
    "Script-Regular",
    "SansSerif-Regular",
    "SansSerif-Bold",
    "SansSerif-Italic",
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
    let code = FontRef::try_from_slice(epaint_default_fonts::HACK_REGULAR).ok();
    [sans(400.0), sans(620.0), code].into_iter().chain(MATH.map(math)).collect()
});

/// The Chinese font is large, so it is not built in. It comes from the system or the web server.
static CHINESE: OnceLock<Installed> = OnceLock::new();
/// The fonts that have been taken from the system for other scripts.
static OF_SYSTEM: RwLock<Vec<&Installed>> = RwLock::new(Vec::new());

/// A font's file, the index of its face there, and that face.
type Installed = (&'static [u8], u32, FontRef<'static>);

/// Takes the Simplified Chinese face in a font file or collection, and says whether it had one.
pub(crate) fn install_chinese_font(file: Vec<u8>) -> bool {
    let suits = |&index: &u32| {
        let font = FontRef::try_from_slice_and_index(&file, index);
        font.is_ok_and(|font| "单纯形闵".chars().all(|c| font.outline(font.glyph_id(c)).is_some()))
    };
    // A pan-CJK collection has the same characters in Japanese and Korean forms too.
    let simplified = |&index: &u32| {
        ttf_parser::Face::parse(&file, index).is_ok_and(|face| {
            face.names()
                .into_iter()
                .filter_map(|name| name.to_string())
                .any(|name| name.ends_with(" SC"))
        })
    };
    let mut faces = (0..ttf_parser::fonts_in_collection(&file).unwrap_or(1).min(64)).filter(suits);
    if let (None, Some(index)) = (CHINESE.get(), faces.clone().find(simplified).or(faces.next())) {
        let bytes: &[u8] = file.leak();
        if let Ok(font) = FontRef::try_from_slice_and_index(bytes, index) {
            CHINESE.get_or_init(|| (bytes, index, font));
        }
    }
    CHINESE.get().is_some()
}

/// The installed Chinese font's file, and the index of its face.
pub(crate) fn chinese_font() -> Option<(&'static [u8], u32)> {
    Face::CHINESE.file()
}

/// Takes a face of a font file for text that needs shaping, and says whether it could be read.
pub(crate) fn install_font(file: Vec<u8>, index: u32) -> bool {
    let bytes: &[u8] = file.leak();
    let Ok(font) = FontRef::try_from_slice_and_index(bytes, index) else { return false };
    let installed = Box::leak(Box::new((bytes, index, font)));
    OF_SYSTEM.write().unwrap_or_else(PoisonError::into_inner).push(installed);
    true
}

fn of_system() -> RwLockReadGuard<'static, Vec<&'static Installed>> {
    OF_SYSTEM.read().unwrap_or_else(PoisonError::into_inner)
}

/// How many fonts have been installed. Text has to be set again when that changes.
pub(super) fn installed() -> usize {
    usize::from(CHINESE.get().is_some()) + of_system().len()
}

/// Whether a face of a font file has an outline for each of `letters`. A colour emoji has none.
pub(crate) fn draws(file: &[u8], index: u32, letters: &[char]) -> bool {
    ttf_parser::Face::parse(file, index).is_ok_and(|face| {
        let outline =
            |&c: &char| face.glyph_bounding_box(face.glyph_index(c).filter(|id| id.0 > 0)?);
        letters.iter().all(|c| outline(c).is_some())
    })
}

/// The characters of `text` that would be drawn as boxes.
pub(crate) fn missing_letters(text: &str) -> Vec<char> {
    let is_drawn = |c: char| {
        is_invisible(c) || Face::SANS.or_fallback(c).has(c) || Face::of_system(&[c]).is_some()
    };
    super::composed(text).chars().filter(|&c| !is_drawn(c)).collect()
}

/// Whether `c` only says how its neighbours join, or which of its forms one takes.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}')
}

/// A font, and how a character is drawn in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Face(usize, Form);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Form {
    /// As the font maps it.
    Usual,
    /// As this glyph, which shaping has chosen.
    Glyph(u16),
    /// As a space of this many thousandths of an em.
    Blank(u16),
}

/// The font of a face, in which a character has the glyph that the face gives it.
pub(crate) struct FaceFont(&'static FontRef<'static>, Form);

impl FaceFont {
    pub(crate) fn glyph_id(&self, character: char) -> GlyphId {
        match self.1 {
            Form::Usual => self.0.glyph_id(character),
            Form::Glyph(id) => GlyphId(id),
            Form::Blank(_) => self.0.glyph_id(' '),
        }
    }
}

impl std::ops::Deref for FaceFont {
    type Target = FontRef<'static>;

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

impl Face {
    pub(super) const SANS: Self = Self(0, Form::Usual);
    pub(super) const BOLD: Self = Self(1, Form::Usual);
    pub(super) const CODE: Self = Self(2, Form::Usual);
    /// The fonts of the system come after it.
    pub(super) const CHINESE: Self = Self(PLAIN + MATH.len(), Form::Usual);

    /// The first installed font of the system that has all of `letters`.
    pub(super) fn of_system(letters: &[char]) -> Option<Self> {
        let draws = |it: &&Installed| {
            letters
                .iter()
                .all(|&c| it.2.outline(it.2.glyph_id(c)).is_some() && it.2.glyph_id(c).0 != 0)
        };
        Some(Self(Self::CHINESE.0 + 1 + of_system().iter().position(draws)?, Form::Usual))
    }

    pub(super) fn with_glyph(self, id: u16) -> Self {
        Self(self.0, Form::Glyph(id))
    }

    /// In which every character is a space of this many ems.
    pub(super) fn blank(width: f32) -> Self {
        Self(Self::SANS.0, Form::Blank((1000.0 * width).round() as u16))
    }

    fn installed(self) -> Option<&'static Installed> {
        match self.0.checked_sub(Self::CHINESE.0)? {
            0 => CHINESE.get(),
            n => of_system().get(n - 1).copied(),
        }
    }

    /// The file of an installed font, and the index of its face.
    pub(super) fn file(self) -> Option<(&'static [u8], u32)> {
        self.installed().map(|&(bytes, index, _)| (bytes, index))
    }

    /// This face, or another for words if only that has `character`.
    pub(super) fn or_fallback(self, character: char) -> Self {
        [self, Self::SANS, Self::CHINESE]
            .into_iter()
            .find(|face| face.has(character))
            .unwrap_or(self)
    }

    /// The KaTeX face of that name, or else the one for words.
    pub(super) fn math(name: &str) -> Self {
        MATH.iter()
            .position(|&known| known == name)
            .map_or(Self::SANS, |i| Self(PLAIN + i, Form::Usual))
    }

    pub(crate) fn is_math(self) -> bool {
        (PLAIN..Self::CHINESE.0).contains(&self.0)
    }

    pub(crate) fn font(self) -> Option<FaceFont> {
        let installed = || self.installed().map(|font| &font.2);
        Some(FaceFont(FONTS.get(self.0).map_or_else(installed, Option::as_ref)?, self.1))
    }

    pub(super) fn has(self, character: char) -> bool {
        self.font().is_some_and(|font| font.glyph_id(character).0 != 0)
    }

    /// The box round a character's outline, in ems from its origin and with y downwards.
    pub(super) fn bounds(self, character: char) -> Option<Rect> {
        let font = self.font()?;
        let bounds = font.outline(font.glyph_id(character))?.bounds;
        let [p, q] = [bounds.min, bounds.max].map(|corner| pos2(corner.x, -corner.y));
        Some(Rect::from_two_pos(p, q) / font.units_per_em()?)
    }

    /// In ems.
    pub(crate) fn advance(self, character: char) -> f32 {
        if let Form::Blank(width) = self.1 {
            return f32::from(width) / 1000.0;
        }
        self.font().map_or(0.0, |font| {
            font.h_advance_unscaled(font.glyph_id(character))
                / font.units_per_em().unwrap_or(1000.0)
        })
    }
}
