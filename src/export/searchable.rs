//! Text in a PDF, which can be searched and copied. Its fonts are made of the outlines that a file
//! uses. A letter that is part of a picture gets an invisible twin, with only a width.

use std::collections::{BTreeSet, HashMap};

use emath::Vec2;
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{FontFlags, LineJoinStyle, SystemInfo, TextRenderingMode, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::cff::{self, BOUNDS, EM, width};
use crate::text::{Face, Glyph};

/// A font of this kind has one byte for each letter, from 1 on.
const LETTERS_A_FONT: usize = 255;

/// Glyphs in one colour. Their places are in pixels, with y downwards.
pub(super) struct Lettering {
    pub(super) glyphs: Vec<Glyph>,
    pub(super) colour: [u8; 3],
    pub(super) opacity: f32,
    /// If this is given, the glyphs are only stroked, this wide.
    pub(super) halo: Option<f32>,
}

type Letter = (Face, char);

/// The letters of a whole document, in the order in which they were first met.
#[derive(Default)]
pub(super) struct Fonts {
    /// Each with whether it is visible.
    letters: Vec<(Letter, bool)>,
    places: HashMap<(Letter, bool), usize>,
    /// In hundredths.
    opacities: BTreeSet<u8>,
}

impl Fonts {
    /// Draws on a page of this `height`.
    pub(super) fn print(&mut self, content: &mut Content, lettering: &[Lettering], height: f32) {
        for Lettering { glyphs, colour, opacity, halo } in lettering {
            let [r, g, b] = colour.map(|part| short(f32::from(part) / 255.0, 3));
            content.save_state();
            if let Some(width) = halo {
                content.set_stroke_rgb(r, g, b).set_line_join(LineJoinStyle::RoundJoin);
                content.set_line_width(short(*width, 2));
                content.set_text_rendering_mode(TextRenderingMode::Stroke);
            } else {
                content.set_fill_rgb(r, g, b);
            }
            if *opacity < 1.0 {
                let hundredths = (100.0 * opacity).round() as u8;
                self.opacities.insert(hundredths);
                content.set_parameters(Name(format!("O{hundredths}").as_bytes()));
            }
            let (shapes, text): (Vec<Glyph>, _) =
                glyphs.iter().partition(|glyph| glyph.is_overstrike || halo.is_some());
            if !shapes.is_empty() {
                // A search is to find nothing here.
                let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
                span.properties().actual_text(TextStr(""));
                span.finish();
                self.show(content, &shapes, height, true);
                content.end_marked_content();
            }
            self.show(content, &text, height, true);
            content.restore_state();
        }
    }

    /// Adds the invisible twins of `glyphs`.
    pub(super) fn hide(&mut self, content: &mut Content, glyphs: &[Glyph], height: f32) {
        content.set_text_rendering_mode(TextRenderingMode::Invisible);
        self.show(content, glyphs, height, false);
    }

    fn show(&mut self, content: &mut Content, glyphs: &[Glyph], height: f32, is_visible: bool) {
        let glyphs = with_spaces(glyphs);
        let place = |glyph: &Glyph| {
            let is_space = glyph.character == ' ' && !glyph.is_overstrike;
            let key = ((glyph.face, glyph.character), is_visible && !is_space);
            *self.places.entry(key).or_insert_with(|| {
                self.letters.push(key);
                self.letters.len() - 1
            })
        };
        let placed: Vec<(&Glyph, usize)> = glyphs.iter().zip(glyphs.iter().map(place)).collect();
        let style =
            |(glyph, place): &(&Glyph, usize)| (glyph.at.y, glyph.size, place / LETTERS_A_FONT);
        if placed.is_empty() {
            return;
        }
        content.begin_text();
        for run in placed.chunk_by(|p, q| style(p) == style(q)) {
            let ((y, size, font), x) = (style(&run[0]), run[0].0.at.x);
            content.set_font(Name(format!("T{font}").as_bytes()), short(size, 3));
            content.set_text_matrix([1.0, 0.0, 0.0, 1.0, short(x, 2), short(height - y, 2)]);
            let (mut shown, mut pen, mut word) = (content.show_positioned(), 0.0, Vec::new());
            let mut items = shown.items();
            for (glyph, place) in run {
                let gap = ((glyph.at.x - x) * EM / size - pen).round();
                if gap.abs() > 2.0 {
                    items.show(Str(&std::mem::take(&mut word))).adjust(-gap);
                    pen += gap;
                }
                word.push((place % LETTERS_A_FONT) as u8 + 1);
                pen += width(glyph.face, glyph.character);
            }
            items.show(Str(&word));
        }
        content.end_text();
    }

    /// Writes the fonts, and the two dictionaries that name fonts and opacities.
    pub(super) fn write(&self, pdf: &mut Pdf, ids: &mut Ref, [fonts, opacities]: [Ref; 2]) {
        let written: Vec<Ref> =
            self.letters.chunks(LETTERS_A_FONT).map(|it| font(pdf, ids, it)).collect();
        let mut names = pdf.indirect(fonts).dict();
        for (n, id) in written.into_iter().enumerate() {
            names.pair(Name(format!("T{n}").as_bytes()), id);
        }
        names.finish();
        let mut names = pdf.indirect(opacities).dict();
        for &hundredths in &self.opacities {
            let share = f32::from(hundredths) / 100.0;
            let mut state = names.insert(Name(format!("O{hundredths}").as_bytes())).dict();
            state.pair(Name(b"CA"), share).pair(Name(b"ca"), share);
        }
        names.finish();
    }
}

/// Not every reader of PDFs takes a gap for a space.
fn with_spaces(glyphs: &[Glyph]) -> Vec<Glyph> {
    let mut spaced: Vec<Glyph> = Vec::new();
    for &glyph in glyphs {
        if let Some(&last) =
            spaced.last().filter(|last| !last.is_overstrike && last.at.y == glyph.at.y)
        {
            let end = last.at + Vec2::X * last.size * last.face.advance(last.character);
            if !last.face.is_math() && glyph.at.x - end.x > 0.18 * last.size {
                spaced.push(Glyph { character: ' ', at: end, ..last });
            }
        }
        spaced.push(glyph);
    }
    spaced
}

fn font(pdf: &mut Pdf, ids: &mut Ref, letters: &[(Letter, bool)]) -> Ref {
    let [id, map, descriptor, file] = [(); 4].map(|()| ids.bump());
    let name = format!("GJKLAB+Text{}", id.get());
    let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
    let mut unicode = UnicodeCmap::<u8>::new(Name(b"Letters"), system);
    (1..=u8::MAX).zip(letters).for_each(|(code, (letter, _))| unicode.pair(code, letter.1));
    pdf.cmap(map, &compress_to_vec_zlib(&unicode.finish(), 6)).filter(Filter::FlateDecode);

    let glyphs = letters.iter().map(|&((face, c), is_visible)| cff::glyph(face, c, is_visible));
    let packed = compress_to_vec_zlib(&cff::font(&name, glyphs.collect()), 6);
    pdf.stream(file, &packed).filter(Filter::FlateDecode).pair(Name(b"Subtype"), Name(b"Type1C"));
    let (name, [left, bottom, right, top]) = (Name(name.as_bytes()), BOUNDS.map(f32::from));
    let mut about = pdf.font_descriptor(descriptor);
    about.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top));
    about.italic_angle(0.0).ascent(800.0).descent(-200.0).cap_height(700.0).stem_v(80.0);
    about.font_file3(file);
    about.finish();

    let names: Vec<String> = (1..=letters.len()).map(cff::glyph_name).collect();
    let mut font = pdf.type1_font(id);
    font.base_font(name).font_descriptor(descriptor).to_unicode(map);
    font.first_char(1).last_char(letters.len() as u8);
    font.widths(letters.iter().map(|&((face, c), _)| width(face, c)));
    font.encoding_custom().differences().consecutive(1, names.iter().map(|it| Name(it.as_bytes())));
    id
}

fn short(x: f32, decimals: i32) -> f32 {
    let scale = 10f32.powi(decimals);
    (x * scale).round() / scale + 0.0
}
