//! TeX to glyphs.

use emath::{Rect, pos2, vec2};
use ratex_font::{FontId, katex_ttf_glyph_char};
use ratex_layout::{LayoutOptions, layout, to_display_list};
use ratex_types::{Color, DisplayItem, MathStyle, PathCommand};

use super::{Block, Face, Glyph, Ink};

/// Our colour commands. Each passes through the TeX engine as the blue value of its place here,
/// counted from 1, so that a theme can choose the real colour afterwards.
pub(super) const COLOURS: [(&str, Ink); 6] = [
    (r"\cA", Ink::A),
    (r"\cB", Ink::B),
    (r"\cK", Ink::K),
    (r"\cW", Ink::Simplex),
    (r"\cEta", Ink::Eta),
    (r"\cV", Ink::V),
];

/// In em. The engine repeats a piece to make a tall bracket or a long rule, so size costs memory.
const MAX_EXTENT: f64 = 1000.0;

/// A formula in a tight box; `None` if it is not valid TeX, or asks for too much.
pub(super) fn set(tex: &str, size: f32, ink: Ink) -> Option<Block> {
    if !has_few_columns(tex) {
        return None;
    }
    let tex = COLOURS.iter().zip(1..).fold(tex.to_owned(), |tex, ((command, _), blue)| {
        tex.replace(command, &format!(r"\textcolor{{#00000{blue}}}"))
    });
    let options = LayoutOptions::default().with_style(MathStyle::Text);
    let laid_out = layout(&ratex_parser::parse(&tex).ok()?, &options);
    if ![laid_out.width, laid_out.height, laid_out.depth].iter().all(|x| x.abs() <= MAX_EXTENT) {
        return None;
    }
    let list = to_display_list(&laid_out);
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
                let (face, character) = (Face::math(font), katex_ttf_glyph_char(id, *char_code));
                block.push(Glyph {
                    face: if face.has(character) { face } else { Face::SANS },
                    character,
                    at: pos2(em(*x), em(*y)),
                    size: em(*scale),
                    ink: role(color),
                    is_overstrike: false,
                });
            }
            DisplayItem::Line { x, y, width, thickness, color, .. } => {
                let corner = pos2(em(*x), em(y - thickness / 2.0));
                let bar = Rect::from_min_size(corner, vec2(em(*width), em(*thickness)));
                block.rules.push((bar, role(color)));
            }
            // The straight parts of a tall brace.
            DisplayItem::Path { x, y, commands, fill: true, color } => match rectangle(commands) {
                Some(bar) => {
                    block.rules.push(((bar * size).translate(vec2(em(*x), em(*y))), role(color)));
                }
                None => block.faulty = true,
            },
            // Other stretchy signs such as √ come as paths, which no painter here draws.
            _ => block.faulty = true,
        }
    }
    Some(block)
}

/// The upright rectangle that a path goes round, if it is one.
fn rectangle(path: &[PathCommand]) -> Option<Rect> {
    let corner = |command: &PathCommand| match *command {
        PathCommand::MoveTo { x, y } | PathCommand::LineTo { x, y } => {
            Some(pos2(x as f32, y as f32))
        }
        _ => None,
    };
    let [p, q, r, s, PathCommand::Close] = path else { return None };
    let [p, q, r, s] = [corner(p)?, corner(q)?, corner(r)?, corner(s)?];
    (q == pos2(r.x, p.y) && s == pos2(p.x, r.y)).then(|| Rect::from_two_pos(p, r))
}

/// `alignat` and `alignedat` make as many columns as their argument says, before anything can be
/// measured. So an environment's name must be written plainly, and that count must be below 100.
fn has_few_columns(tex: &str) -> bool {
    fn argument(text: &str) -> Option<(&str, &str)> {
        text.trim_start().strip_prefix('{')?.split_once('}')
    }
    let is_modest = |rest: &str| {
        let (name, rest) = argument(rest)?;
        let name = name.trim_end_matches('*');
        let is_few = || {
            let one_digit = || rest.trim_start().split_at_checked(1);
            argument(rest).or_else(one_digit)?.0.trim().parse::<u8>().ok().filter(|&n| n < 100)
        };
        let is_plain = name.bytes().all(|byte| byte.is_ascii_alphabetic());
        Some(is_plain && (!name.ends_with("at") || is_few().is_some()))
    };
    let mut environments = tex.split(r"\begin").skip(1).filter(|rest| !rest.starts_with("group"));
    environments.all(|rest| is_modest(rest) == Some(true))
}

#[test]
fn a_formula_that_asks_for_a_huge_count_or_size_is_refused() {
    let is_set = |tex: &str| set(tex, 16.0, Ink::Text).is_some();
    for count in ["{999999999}", "{9 9 9 9 9 9 9 9 9}", "{{}999999999}", "%\n{999999999}"] {
        for name in ["alignedat", "alignat", "alignat*"] {
            assert!(!is_set(&format!(r"\begin {{{name}}}{count}a&b\end{{{name}}}")), "{count}");
        }
    }
    for tex in [r"a\kern99999999em b", r"\left(\rule{1pt}{99999999em}\right)"] {
        assert!(!is_set(tex), "{tex}");
    }
    assert!(is_set(r"\begin{alignedat}{2}a&b&c&d\end{alignedat}"));
}
