//! TeX to glyphs.

use emath::{Rect, pos2, vec2};
use ratex_font::{FontId, katex_ttf_glyph_char};
use ratex_layout::{LayoutOptions, layout, to_display_list};
use ratex_types::{Color, DisplayItem, MathStyle};

use super::{Block, Face, Glyph, Ink};

/// Our colour commands. Each passes through the TeX engine as the blue value of its place here,
/// counted from 1, so that a theme can choose the real colour afterwards.
const COLOURS: [(&str, Ink); 6] = [
    (r"\cA", Ink::A),
    (r"\cB", Ink::B),
    (r"\cK", Ink::K),
    (r"\cW", Ink::Simplex),
    (r"\cEta", Ink::Eta),
    (r"\cV", Ink::V),
];

/// A formula in a tight box; `None` if it is not valid TeX.
pub(super) fn set(tex: &str, size: f32, ink: Ink) -> Option<Block> {
    let tex = COLOURS.iter().zip(1..).fold(tex.to_owned(), |tex, ((command, _), blue)| {
        tex.replace(command, &format!(r"\textcolor{{#00000{blue}}}"))
    });
    let options = LayoutOptions::default().with_style(MathStyle::Text);
    let list = to_display_list(&layout(&ratex_parser::parse(&tex).ok()?, &options));
    let em = |length: f64| length as f32 * size;
    let role = |colour: &Color| {
        let place = ((colour.b * 255.0).round() as usize).checked_sub(1);
        place.and_then(|place| COLOURS.get(place)).map_or(ink, |colour| colour.1)
    };
    let mut block = Block {
        size: vec2(em(list.width), em(list.height + list.depth)),
        baseline: em(list.height),
        ..Block::default()
    };
    for item in &list.items {
        match item {
            DisplayItem::GlyphPath { x, y, scale, font, char_code, color } => {
                let id = FontId::parse(font).unwrap_or(FontId::MainRegular);
                block.push(Glyph {
                    face: Face::math(font),
                    character: katex_ttf_glyph_char(id, *char_code),
                    at: pos2(em(*x), em(*y)),
                    size: em(*scale),
                    ink: role(color),
                });
            }
            DisplayItem::Line { x, y, width, thickness, color, .. } => {
                let corner = pos2(em(*x), em(y - thickness / 2.0));
                let bar = Rect::from_min_size(corner, vec2(em(*width), em(*thickness)));
                block.rules.push((bar, role(color)));
            }
            // Stretchy signs such as √ come as paths, which no painter here draws.
            _ => block.faulty = true,
        }
    }
    Some(block)
}
