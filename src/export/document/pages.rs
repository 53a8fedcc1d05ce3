//! Dealing strips onto A4 pages. Lengths are in SVG's pixels, 96 to the inch.

use std::rc::Rc;

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::Document;
use super::paper::Paper;
use crate::export::pdf::Converted;
use crate::export::{ExportError, words};
use crate::text::{Ink, Type};

const A4: Vec2 = vec2(793.7, 1122.52);
const MARGIN: f32 = 60.0;
/// The room for strips.
pub(super) const BODY: Vec2 = vec2(A4.x - 2.0 * MARGIN, A4.y - 2.0 * MARGIN - 12.0);

/// Draws from a top left corner.
type Painter<'a> = Box<dyn Fn(&mut Paper, Pos2) + 'a>;

/// Something that a page break never cuts: a line, a figure, a row of a table.
pub(super) struct Strip<'a> {
    pub(super) height: f32,
    /// The space above it, except at the top of a page.
    pub(super) gap: f32,
    pub(super) after: Break,
    /// The head of its table, to be repeated if it opens a page.
    pub(super) head: Option<Rc<Strip<'a>>>,
    paint: Painter<'a>,
}

/// Whether a page ends after a strip.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Break {
    Avoid,
    Allow,
    Force,
}

impl<'a> Strip<'a> {
    pub(super) fn new(height: f32, gap: f32, paint: impl Fn(&mut Paper, Pos2) + 'a) -> Self {
        Self { height, gap, after: Break::Allow, head: None, paint: Box::new(paint) }
    }
}

#[derive(Default)]
pub(super) struct Page<'a> {
    /// Each strip, and how far down it starts.
    strips: Vec<(f32, &'a Strip<'a>)>,
    filled: f32,
}

pub(super) fn deal<'a>(strips: &'a [Strip<'a>]) -> Vec<Page<'a>> {
    let (mut pages, mut page) = (Vec::new(), Page::default());
    let mut turn = |page: &mut Page<'a>| {
        if !page.strips.is_empty() {
            pages.push(std::mem::take(page));
        }
    };
    for group in strips.split_inclusive(|strip| strip.after != Break::Avoid) {
        let height: f32 = group.iter().map(|strip| strip.gap + strip.height).sum();
        // A group that is taller than a page has to be cut wherever it starts.
        if page.filled + height > BODY.y && height <= BODY.y {
            turn(&mut page);
        }
        for strip in group {
            if page.filled + strip.gap + strip.height > BODY.y {
                turn(&mut page);
            }
            page.add(strip);
            if strip.after == Break::Force {
                turn(&mut page);
            }
        }
    }
    turn(&mut page);
    pages
}

impl<'a> Page<'a> {
    fn add(&mut self, strip: &'a Strip<'a>) {
        if !self.strips.is_empty() {
            self.filled += strip.gap;
        } else if let Some(head) = &strip.head {
            self.add(head);
        }
        self.strips.push((self.filled, strip));
        self.filled += strip.height;
    }

    /// `title` and `number` go at its foot.
    pub(super) fn draw(
        &self,
        document: &Document,
        title: &str,
        number: &str,
    ) -> Result<Converted, ExportError> {
        let mut paper = Paper::new(document.theme);
        for (down, strip) in &self.strips {
            (strip.paint)(&mut paper, pos2(MARGIN, MARGIN + down));
        }
        let (small, foot) = (Type::new(11.0, Ink::Muted), A4.y - MARGIN + 8.0);
        let number = small.plain(number);
        paper.svg.line([pos2(MARGIN, foot), pos2(A4.x - MARGIN, foot)], 0.75, Ink::Rule);
        paper.text(pos2(MARGIN, foot + 6.0), &words::shortened(small, title, BODY.x - 80.0));
        paper.text(pos2(A4.x - MARGIN - number.size.x, foot + 6.0), &number);
        if let Some([words, address]) = &document.link {
            let words = small.inked(Ink::A).plain(words);
            let corner = pos2(A4.x - MARGIN - words.size.x, foot + 6.0);
            paper.text(corner, &words);
            paper.links.push((Rect::from_min_size(corner, words.size), address.clone()));
        }
        paper.finish(A4)
    }
}
