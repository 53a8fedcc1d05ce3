//! One frame laid out as a picture: the title and verdict, the figure, and the caption under it.

use emath::{Rect, Vec2, pos2, vec2};
use resvg::tiny_skia::Pixmap;

use super::frames::SceneFrames;
use super::stage::Stage;
use super::svg::Svg;
use super::{ExportError, Request, raster, words};
use crate::figure::Paint;
use crate::figure::{Caption, Element, Item, Verdict};
use crate::text::{Ink, Type, tr};

const MARGIN: f32 = 20.0;
const HEADER: f32 = 46.0;
const FORMULA: f32 = 52.0;
/// The fewest pixels for a point of the figure. A smaller picture has smaller shapes, and the same labels.
const LEAST_SCALE: f32 = 0.85;

/// Lays out the frames of one request, all alike.
pub(super) struct Slides<'a> {
    request: &'a Request,
    frames: SceneFrames,
    /// The whole picture, in the figure's points.
    page: Rect,
    /// How many times larger the figure is drawn than it is laid out.
    zoom: f32,
    stage: Stage,
}

/// What one frame shows and says.
pub(super) struct Slide {
    step: usize,
    pub(super) items: Vec<Item>,
    caption: Caption,
    verdict: Verdict,
}

impl<'a> Slides<'a> {
    pub(super) fn new(request: &'a Request, frames: SceneFrames) -> Self {
        // About the room that the window gives, so that labels are as large beside the shapes.
        let least = vec2(
            if request.panes.are_two() { 960.0 } else { 560.0 },
            if request.caption { 630.0 } else { 480.0 },
        );
        let pixels = Vec2::from(request.size.map(|side| side as f32));
        let page = Rect::from_min_size(pos2(0.0, 0.0), pixels / (pixels / least).min_elem());
        let mut area = page;
        if request.caption {
            let prose = if page.width() > 940.0 { 66.0 } else { 104.0 };
            area.min.y += HEADER;
            if request.shows(Element::Step) {
                area.max.y -= prose + FORMULA;
            }
        }
        let zoom = (LEAST_SCALE * page.width() / pixels.x).max(1.0);
        let mut staging = request.staging;
        staging.output.set(Element::Verdict, request.caption && request.shows(Element::Verdict));
        let stage = Stage::in_file(area, request.panes, staging);
        Self { request, frames, page, zoom, stage }
    }

    pub(super) fn tempo(&mut self, step: usize) -> crate::methods::Tempo {
        self.frames.with(step, |frame| frame.tempo())
    }

    pub(super) fn slide(&mut self, step: usize) -> Slide {
        let small = Stage { area: self.stage.area / self.zoom, ..self.stage };
        self.frames.with(step, |frame| Slide {
            step,
            items: small
                .compose(&self.request.scene, frame)
                .into_iter()
                .map(|item| item.scaled(self.zoom))
                .collect(),
            caption: frame.caption(),
            verdict: frame.verdict(),
        })
    }

    /// The SVG of a frame at rest.
    pub(super) fn still(&mut self, step: usize) -> String {
        let (slide, title) = (self.slide(step), words::title(&self.request.scene.title));
        let description = self.description(&slide);
        self.draw(&slide, &slide.items).finish(self.page.size(), self.size(), &title, &description)
    }

    /// The same as a page of a PDF.
    pub(super) fn page(&mut self, step: usize) -> super::pdf::Page {
        let slide = self.slide(step);
        self.draw(&slide, &slide.items).page(self.page.size(), self.size(), "")
    }

    /// The same as pixels.
    pub(super) fn still_pixels(&mut self, step: usize) -> Result<Pixmap, ExportError> {
        let slide = self.slide(step);
        self.pixels(&slide, &slide.items)
    }

    /// The picture of `items`, which may be on their way to the slide's own.
    pub(super) fn pixels(&self, slide: &Slide, items: &[Item]) -> Result<Pixmap, ExportError> {
        let layers = self.draw(slide, items).layers(self.page.size(), self.size());
        raster::pixels(&layers, self.request.size)
    }

    fn size(&self) -> Vec2 {
        Vec2::from(self.request.size.map(|side| side as f32))
    }

    fn draw(&self, slide: &Slide, items: &[Item]) -> Svg {
        let mut svg = Svg::new(self.request.theme);
        svg.rect(self.page, 0.0, Paint::solid(Ink::Paper));
        self.stage.draw(&mut svg, items);
        if self.request.caption {
            self.header(&mut svg, slide, &words::title(&self.request.scene.title));
            if self.request.shows(Element::Step) {
                self.footer(&mut svg, &slide.caption);
            }
        }
        svg
    }

    /// For screen readers. The caption would give away whatever has been left out on purpose.
    fn description(&self, slide: &Slide) -> String {
        let telling = [Element::Step, Element::Simplex, Element::V, Element::Eta, Element::Verdict];
        let is_whole = telling.into_iter().all(|element| self.request.shows(element));
        let is_printed = self.request.caption && self.request.shows(Element::Step);
        // A lesson's sketch is no frame of the timeline, so no frame's caption suits it.
        match is_printed || is_whole && self.request.staging.sketch.is_none() {
            true => words::spoken(&slide.caption.prose),
            false => String::new(),
        }
    }

    fn header(&self, svg: &mut Svg, slide: &Slide, title: &str) {
        let band = self.page.with_max_y(HEADER);
        svg.rect(band, 0.0, Paint::solid(Ink::Panel));
        svg.line([band.left_bottom(), band.right_bottom()], 1.0, Ink::Rule);
        let at = |x: f32, baseline: f32| pos2(x, HEADER / 2.0 + 6.0 - baseline);

        // From the right.
        let mut left = band.right();
        if self.request.shows(Element::Verdict) {
            let Verdict { word, amount, ink } = &slide.verdict;
            let word = Type::new(16.0, *ink).bold().prose(word);
            let amount = Type::new(16.0, Ink::Text).prose(amount);
            let right = left - 14.0;
            left = right - word.size.x - amount.size.x - 36.0;
            let card = Rect::from_x_y_ranges(left..=right, 7.0..=HEADER - 7.0);
            svg.rect(card, 8.0, Paint { ink: *ink, opacity: 0.1 });
            svg.text(at(left + 12.0, word.baseline), &word);
            svg.text(at(right - 12.0 - amount.size.x, amount.baseline), &amount);
        }
        if self.request.shows(Element::Step) {
            let place = tr!("export.step", step = slide.step, last = self.frames.all().len() - 1);
            let place = Type::new(13.0, Ink::Muted).plain(&place);
            left -= 14.0 + place.size.x;
            svg.text(at(left, place.baseline), &place);
        }
        let title = words::shortened(Type::new(17.0, Ink::Text).bold(), title, left - 28.0);
        svg.text(at(14.0, title.baseline), &title);
    }

    fn footer(&self, svg: &mut Svg, caption: &Caption) {
        let band = self.page.with_min_y(self.stage.area.bottom());
        svg.rect(band, 0.0, Paint::solid(Ink::Panel));
        svg.line([band.left_top(), band.right_top()], 1.0, Ink::Rule);
        let (width, baseline) = (band.width() - 2.0 * MARGIN, band.bottom() - 22.0);

        let room = vec2(width, band.height() - FORMULA - 6.0);
        let prose = Type::new(18.0, Ink::Text).within(width);
        let prose = prose.fitted(room, |style| style.prose(&caption.prose));
        svg.text(band.min + vec2(MARGIN, 10.0), &prose);

        let number = caption.equation.map(|number| tr!("caption.equation", number = number));
        let number = Type::new(13.0, Ink::Muted).prose(&number.unwrap_or_default());
        svg.text(pos2(MARGIN + width - number.size.x, baseline - number.baseline), &number);
        let formula = Type::new(21.0, Ink::Text).formula(&caption.formula);
        let formula = words::squeezed(&formula, vec2(width - number.size.x - 12.0, 40.0));
        svg.text(pos2(MARGIN, baseline - formula.baseline), &formula);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::export::{Format, Panes, tests::request};
    use crate::figure::Form;

    #[test]
    fn labels_can_be_read_in_a_small_picture() {
        for size in [[330, 186], [640, 360], [1280, 720]] {
            let request =
                Request { size, caption: false, ..request("pentagon-triangle", Format::Svg) };
            let mut slides = Slides::new(&request, SceneFrames::new(&request.scene, None).unwrap());
            let scale = size[0] as f32 / slides.page.width();
            let items = slides.slide(0).items;
            let origin = items.iter().find_map(|item| match &item.form {
                Form::Text { block, .. } if item.id.role == "origin" => Some(block.glyphs[0].size),
                _ => None,
            });
            assert!(scale * origin.unwrap() >= 12.0, "{size:?}");
        }
    }

    #[test]
    fn a_close_up_with_no_caption_keeps_its_finding_to_itself() {
        for caption in [true, false] {
            let request = Request {
                caption,
                panes: Panes::Simplex,
                ..request("cube-tetrahedron", Format::Svg)
            };
            let slide =
                Slides::new(&request, SceneFrames::new(&request.scene, None).unwrap()).slide(6);
            assert_eq!(slide.items.iter().any(|item| item.id.role == "finding"), caption);
        }
    }

    #[test]
    fn the_verdict_on_a_bench_is_about_its_query() {
        let source = "a.box = [2, 2]\nb.box = [1, 1]\nview.mode = 'bench'\n\
                      view.bench = { points = [[3, -1], [3, 1]], probe = [0, 0] }";
        let scene = crate::methods::parse(source).unwrap();
        let request = Request { scene, ..request("overlap", Format::Svg) };
        let slide = Slides::new(&request, SceneFrames::new(&request.scene, None).unwrap()).slide(0);
        assert_eq!(slide.verdict.amount, "$|v| = 3$");
    }
}
