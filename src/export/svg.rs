//! Writing SVG. Letters are outlines, each defined once, so a file needs no fonts.

use std::collections::HashMap;
use std::ops::Range;

use emath::{Pos2, Rect, Vec2};

use super::html::escaped;
use super::outline::{self, Short};
use crate::figure::{Paint, Theme};
use crate::text::{Block, Face, Glyph, Ink};

pub(super) struct Svg {
    theme: Theme,
    definitions: String,
    body: String,
    /// The number of each outline that is defined, by face, character and size.
    letters: HashMap<(Face, char, u32), usize>,
    clips: Vec<Clip>,
    /// Every letter of text, at its place in the whole picture.
    written: Vec<Glyph>,
}

/// A part of the body that is cut to a rectangle.
struct Clip {
    rect: Rect,
    /// Where its group is in the body, with the group's own tags and without them.
    group: Range<usize>,
    content: Range<usize>,
}

/// An SVG file with no clipping in it, and the part of the picture that it is cut to.
pub(super) struct Layer {
    pub(super) svg: String,
    /// In pixels.
    pub(super) clip: Option<Rect>,
}

/// Attributes.
impl Svg {
    pub(super) fn fill(&self, paint: Paint) -> String {
        self.paint("fill", paint)
    }

    pub(super) fn stroke(&self, paint: Paint, width: f32) -> String {
        format!(r#"{} stroke-width="{}""#, self.paint("stroke", paint), Short(width))
    }

    /// A fill of thin slanted lines.
    pub(super) fn hatching(&mut self, opacity: f32) -> String {
        if !self.definitions.contains("<pattern") {
            let line = self.stroke(Paint::solid(Ink::K), 0.9);
            self.definitions += &format!(
                "<pattern id=\"hatching\" width=\"7\" height=\"7\" patternUnits=\"userSpaceOnUse\">\
                 <path d=\"M-1 8L8 -1M-1 1L1 -1M6 8L8 6\"{line}/></pattern>\n"
            );
        }
        format!(r#" fill="url(#hatching)" fill-opacity="{opacity:.3}""#)
    }

    pub(super) fn is_black_and_white(&self) -> bool {
        self.theme.black_and_white
    }

    fn paint(&self, what: &str, Paint { ink, opacity }: Paint) -> String {
        let [r, g, b] = self.theme.colour(ink);
        let colour = format!(r##" {what}="#{r:02x}{g:02x}{b:02x}""##);
        if opacity < 1.0 { format!(r#"{colour} {what}-opacity="{opacity:.3}""#) } else { colour }
    }
}

/// Elements. A `style` is attributes, each with a space before it.
impl Svg {
    pub(super) fn new(theme: Theme) -> Self {
        let (definitions, body) = Default::default();
        Self {
            theme,
            definitions,
            body,
            letters: HashMap::new(),
            clips: Vec::new(),
            written: Vec::new(),
        }
    }

    pub(super) fn path(&mut self, data: &str, style: &str) {
        if !data.is_empty() {
            self.body += &format!("<path d=\"{data}\"{style}/>\n");
        }
    }

    pub(super) fn line(&mut self, ends: [Pos2; 2], width: f32, ink: Ink) {
        self.path(&outline::polyline(&ends), &self.stroke(Paint::solid(ink), width));
    }

    pub(super) fn circle(&mut self, centre: Pos2, radius: f32, style: &str) {
        let [x, y, r] = [centre.x, centre.y, radius.max(0.0)].map(Short);
        self.body += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{r}\"{style}/>\n");
    }

    pub(super) fn rect(&mut self, rect: Rect, rounding: f32, paint: Paint) {
        let (place, fill) = (place(rect), self.fill(paint));
        self.body += &format!("<rect{place} rx=\"{}\"{fill}/>\n", Short(rounding));
    }

    pub(super) fn group(&mut self, style: &str, draw: impl FnOnce(&mut Self)) {
        self.body += &format!("<g{style}>\n");
        draw(self);
        self.body += "</g>\n";
    }

    /// Draws at another `scale`, with the origin moved to `at`.
    pub(super) fn placed(&mut self, at: Pos2, scale: f32, draw: impl FnOnce(&mut Self)) {
        let [x, y] = [at.x, at.y].map(Short);
        let before = self.written.len();
        self.group(&format!(r#" transform="translate({x} {y}) scale({scale})""#), draw);
        for glyph in &mut self.written[before..] {
            (glyph.at, glyph.size) = (at + glyph.at.to_vec2() * scale, glyph.size * scale);
        }
    }

    /// `draw` may not clip again.
    pub(super) fn clipped(&mut self, clip: Rect, draw: impl FnOnce(&mut Self)) {
        let (n, place) = (self.clips.len() + 1, place(clip));
        self.definitions += &format!("<clipPath id=\"c{n}\"><rect{place}/></clipPath>\n");
        let (start, mut content) = (self.body.len(), 0..0);
        self.group(&format!(r#" clip-path="url(#c{n})""#), |svg| {
            let start = svg.body.len();
            draw(svg);
            content = start..svg.body.len();
        });
        self.clips.push(Clip { rect: clip, group: start..self.body.len(), content });
    }

    /// Typeset text with its top left corner at `at`.
    pub(super) fn text(&mut self, at: Pos2, block: &Block) {
        self.faded_text(at, block, 1.0);
    }

    pub(super) fn faded_text(&mut self, at: Pos2, block: &Block, opacity: f32) {
        self.written.extend(block.letters().map(|it| Glyph { at: at + it.at.to_vec2(), ..*it }));
        for run in block.glyphs.chunk_by(|p, q| p.ink == q.ink) {
            self.letters(at, run, &self.fill(Paint { ink: run[0].ink, opacity }));
        }
        for &(rule, ink) in &block.rules {
            self.rect(rule.translate(at.to_vec2()), 0.0, Paint { ink, opacity });
        }
    }

    pub(super) fn letters(&mut self, at: Pos2, glyphs: &[Glyph], style: &str) {
        self.group(style, |svg| {
            for glyph in glyphs {
                let key = (glyph.face, glyph.character, glyph.size.to_bits());
                let next = svg.letters.len();
                let n = *svg.letters.entry(key).or_insert(next);
                if n == next {
                    let data = outline::letter(glyph);
                    svg.definitions += &format!("<path id=\"g{n}\" d=\"{data}\"/>\n");
                }
                let [x, y] = [at.x + glyph.at.x, at.y + glyph.at.y].map(Short);
                svg.body += &format!("<use xlink:href=\"#g{n}\" x=\"{x}\" y=\"{y}\"/>\n");
            }
        });
    }

    /// The file: what was drawn within `size`, shown at `pixels`.
    pub(super) fn finish(self, size: Vec2, pixels: Vec2, title: &str, description: &str) -> String {
        self.file(&self.body, size, pixels, [title, description])
    }

    /// The same as an element of a page, with these attributes. `name` keeps its ids apart from others'.
    pub(super) fn element(self, size: Vec2, name: &str, attributes: &str) -> String {
        let [x, y] = [size.x, size.y].map(Short);
        let content =
            format!("<defs>{}</defs>{}", self.definitions, self.body).replace("xlink:", "");
        let content = ["id=\"", "href=\"#", "url(#"]
            .iter()
            .fold(content, |content, before| content.replace(before, &format!("{before}{name}")));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {x} {y}" fill="none" stroke-linejoin="round" {attributes}>{content}</svg>"#
        )
    }

    /// The same with its text, for a PDF.
    pub(super) fn page(mut self, size: Vec2, pixels: Vec2, title: &str) -> super::pdf::Page {
        let scale = pixels.x / size.x;
        let scaled = |it: Glyph| Glyph { at: it.at * scale, size: it.size * scale, ..it };
        let text = std::mem::take(&mut self.written).into_iter().map(scaled).collect();
        super::pdf::Page { svg: self.finish(size, pixels, title, ""), text }
    }

    /// The same picture as files to paint one over the other. Nothing clipped may be in a group.
    pub(super) fn layers(&self, size: Vec2, pixels: Vec2) -> Vec<Layer> {
        let layer = |part: Range<usize>, clip: Option<Rect>| Layer {
            svg: self.file(&self.body[part], size, pixels, ["", ""]),
            clip: clip.map(|clip| clip * (pixels.x / size.x)),
        };
        let (mut layers, mut done) = (Vec::new(), 0);
        for Clip { rect, group, content } in &self.clips {
            if done < group.start {
                layers.push(layer(done..group.start, None));
            }
            layers.push(layer(content.clone(), Some(*rect)));
            done = group.end;
        }
        layers.push(layer(done..self.body.len(), None));
        layers
    }

    fn file(&self, body: &str, size: Vec2, pixels: Vec2, words: [&str; 2]) -> String {
        let [x, y, width, height] = [size.x, size.y, pixels.x, pixels.y].map(Short);
        let [title, description] = words.map(escaped);
        let definitions = &self.definitions;
        format!(
            r#"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img"
 width="{width}" height="{height}" viewBox="0 0 {x} {y}" fill="none" stroke-linejoin="round">
<title>{title}</title>
<desc>{description}</desc>
<defs>
{definitions}</defs>
{body}</svg>
"#
        )
    }
}

fn place(rect: Rect) -> String {
    let [x, y, width, height] = [rect.left(), rect.top(), rect.width(), rect.height()].map(Short);
    format!(r#" x="{x}" y="{y}" width="{width}" height="{height}""#)
}
