//! Outlines as a font in the Compact Font Format, which a PDF can embed.
//!
//! A subsetter would only copy glyphs from one font file. These come from many, among them the
//! weights of a variable font.

use ab_glyph::{Font, OutlineCurve, Point};

use crate::text::Face;

/// Outlines and widths are whole numbers, in this many units to the em.
pub(super) const EM: f32 = 1000.0;
/// It holds every outline, even a tall bracket's.
pub(super) const BOUNDS: [i16; 4] = [-1000, -2000, 3000, 2000];
/// The names of glyphs are numbered from here, after the format's own.
const FIRST_NAME: u16 = 391;

// The operators of an outline.
const LINE: u8 = 5;
const CURVE: u8 = 8;
const END: u8 = 14;
const MOVE: u8 = 21;

pub(super) fn width(face: Face, character: char) -> f32 {
    (EM * face.advance(character)).round()
}

pub(super) fn glyph_name(code: usize) -> String {
    format!("g{code}")
}

/// A letter's width, and then its outline if it `is_visible`.
pub(super) fn glyph(face: Face, character: char, is_visible: bool) -> Vec<u8> {
    let mut program = number(width(face, character) as i16);
    let font = face.font().filter(|_| is_visible);
    let scale = EM / font.as_ref().and_then(|font| font.units_per_em()).unwrap_or(EM);
    let outline = font.and_then(|font| font.outline(font.glyph_id(character)));
    let (mut pen, mut end) = ([0_i16; 2], None);
    // Each point is given from the one before.
    let mut draw = |points: &[Point], operator: u8| {
        for point in points {
            let to = [point.x, point.y].map(|x| (x * scale).round() as i16);
            program.extend([0, 1].into_iter().flat_map(|i| number(to[i].saturating_sub(pen[i]))));
            pen = to;
        }
        program.push(operator);
    };
    let control =
        |p: Point, c: Point| Point { x: (p.x + 2.0 * c.x) / 3.0, y: (p.y + 2.0 * c.y) / 3.0 };
    for curve in outline.map_or(Vec::new(), |outline| outline.curves) {
        let (from, points, operator) = match curve {
            OutlineCurve::Line(p, q) => (p, vec![q], LINE),
            OutlineCurve::Quad(p, c, q) => (p, vec![control(p, c), control(q, c), q], CURVE),
            OutlineCurve::Cubic(p, c, d, q) => (p, vec![c, d, q], CURVE),
        };
        if end != Some(from) {
            draw(&[from], MOVE);
        }
        draw(&points, operator);
        end = points.last().copied();
    }
    program.push(END);
    program
}

/// A font of 1 to 255 `glyphs`, which have the codes from 1 on.
pub(super) fn font(name: &str, glyphs: Vec<Vec<u8>>) -> Vec<u8> {
    let after_first = glyphs.len() as u8 - 1;
    let names: Vec<Vec<u8>> = (1..=glyphs.len()).map(|code| glyph_name(code).into()).collect();
    // The codes and the names are each one range.
    let encoding = vec![1, 1, 1, after_first];
    let charset = [&[1], &FIRST_NAME.to_be_bytes()[..], &[after_first]].concat();
    let outlines = index(&[vec![vec![END]], glyphs].concat());
    // It says only that widths are given from 0.
    let private = [number(0), vec![21]].concat();

    // The start of the file says where those four are. Its own length does not depend on that.
    let start = |length: usize| {
        let place = |before: usize| [&[29], &((length + before) as u32).to_be_bytes()[..]].concat();
        let top = [
            BOUNDS.into_iter().flat_map(number).chain([5]).collect(),
            [place(0), vec![16]].concat(),
            [place(encoding.len()), vec![15]].concat(),
            [place(encoding.len() + charset.len()), vec![17]].concat(),
            number(private.len() as i16),
            [place(encoding.len() + charset.len() + outlines.len()), vec![18]].concat(),
        ];
        let (version, no_subroutines) = (vec![1, 0, 4, 4], vec![0, 0]);
        [version, index(&[name.into()]), index(&[top.concat()]), index(&names), no_subroutines]
            .concat()
    };
    [start(start(0).len()), encoding, charset, outlines, private].concat()
}

/// A list: how many items it has, where each starts, and then the items.
fn index(items: &[Vec<u8>]) -> Vec<u8> {
    let mut list = [&(items.len() as u16).to_be_bytes()[..], &[3, 0, 0, 1]].concat();
    let mut end = 1;
    for item in items {
        end += item.len() as u32;
        list.extend(&end.to_be_bytes()[1..]);
    }
    [list, items.concat()].concat()
}

fn number(x: i16) -> Vec<u8> {
    let two_bytes = |first: u8| {
        let [high, low] = (x.abs() - 108).to_be_bytes();
        vec![first + high, low]
    };
    match x {
        -107..=107 => vec![(x + 139) as u8],
        108..=1131 => two_bytes(247),
        -1131..=-108 => two_bytes(251),
        _ => [&[28], &x.to_be_bytes()[..]].concat(),
    }
}

#[test]
fn another_reader_finds_each_letter_under_its_code() {
    use crate::text::{Ink, Type};

    struct Unused;
    impl ttf_parser::OutlineBuilder for Unused {
        fn move_to(&mut self, _: f32, _: f32) {}
        fn line_to(&mut self, _: f32, _: f32) {}
        fn quad_to(&mut self, _: f32, _: f32, _: f32, _: f32) {}
        fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {}
        fn close(&mut self) {}
    }
    let letters = Type::new(10.0, Ink::Text).prose(r"Wg— **é** $\eta\big($").glyphs.clone();
    let file = font("Test", letters.iter().map(|it| glyph(it.face, it.character, true)).collect());
    let table = ttf_parser::cff::Table::parse(&file).unwrap();
    for (letter, code) in letters.iter().zip(1..) {
        let (id, source) = (table.glyph_index(code).unwrap(), letter.face.font().unwrap());
        assert_eq!(table.glyph_name(id), Some(&*glyph_name(code.into())));
        assert_eq!(table.glyph_width(id), Some(width(letter.face, letter.character) as u16));
        let right = source.outline(source.glyph_id(letter.character)).unwrap().bounds.max.x;
        let read = f32::from(table.outline(id, &mut Unused).unwrap().x_max);
        assert!((read - right * EM / source.units_per_em().unwrap()).abs() < 15.0, "{letter:?}");
    }
}
