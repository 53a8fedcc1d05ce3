//! What a page is drawn on: an SVG for its lines and shapes, and its text and links beside that.

use emath::{Pos2, Rect, Vec2};

use crate::export::ExportError;
use crate::export::pdf::Converted;
use crate::export::searchable::Lettering;
use crate::export::stage::Stage;
use crate::export::svg::Svg;
use crate::figure::{Form, Item, Paint, Theme};
use crate::text::{Block, Glyph, Ink};

/// The width and the opacity of what keeps a label legible where it has to cross a line.
const HALO: (f32, f32) = (3.0, 0.85);

pub(super) struct Paper {
    pub(super) svg: Svg,
    theme: Theme,
    lettering: Vec<Lettering>,
    pub(super) links: Vec<(Rect, String)>,
}

impl Paper {
    pub(super) fn new(theme: Theme) -> Self {
        Self { svg: Svg::new(theme), theme, lettering: Vec::new(), links: Vec::new() }
    }

    /// Typeset text with its top left corner at `at`.
    pub(super) fn text(&mut self, at: Pos2, block: &Block) {
        self.print(at, block, 1.0, 1.0);
    }

    /// The `items` of a figure, at another `scale` and with their origin at `at`.
    pub(super) fn figure(&mut self, stage: Stage, mut items: Vec<Item>, at: Pos2, scale: f32) {
        items.retain(|item| item.opacity > 0.0 && stage.panes.shows(item.id.pane));
        // A label that its pane cuts stays in the picture.
        let is_label = |item: &Item| {
            matches!(&item.form, Form::Text { at, block }
                if item.clip.contains_rect(Rect::from_min_size(*at, block.size)))
        };
        let (labels, marks): (Vec<Item>, Vec<Item>) =
            items.into_iter().partition(|item| is_label(item) && !self.theme.black_and_white);
        self.svg.placed(at, scale, |svg| stage.draw(svg, &marks));
        for label in labels {
            let Form::Text { at: corner, block } = &label.form else { continue };
            let at = at + scale * corner.to_vec2();
            self.lettering.push(Lettering {
                glyphs: placed(&block.glyphs, at, scale),
                colour: self.theme.colour(Ink::Paper),
                opacity: HALO.1 * label.opacity,
                halo: Some(HALO.0 * scale),
            });
            self.print(at, block, scale, label.opacity);
        }
    }

    fn print(&mut self, at: Pos2, block: &Block, scale: f32, opacity: f32) {
        for run in block.glyphs.chunk_by(|p, q| p.ink == q.ink) {
            let (glyphs, colour) = (placed(run, at, scale), self.theme.colour(run[0].ink));
            self.lettering.push(Lettering { glyphs, colour, opacity, halo: None });
        }
        for &(rule, ink) in &block.rules {
            self.svg.rect((rule * scale).translate(at.to_vec2()), 0.0, Paint { ink, opacity });
        }
    }

    pub(super) fn finish(self, size: Vec2) -> Result<Converted, ExportError> {
        let mut page = self.svg.page(size, size, "").converted()?;
        (page.lettering, page.links) = (self.lettering, self.links);
        Ok(page)
    }
}

fn placed(glyphs: &[Glyph], at: Pos2, scale: f32) -> Vec<Glyph> {
    let moved =
        |it: &Glyph| Glyph { at: at + scale * it.at.to_vec2(), size: scale * it.size, ..*it };
    glyphs.iter().map(moved).collect()
}
