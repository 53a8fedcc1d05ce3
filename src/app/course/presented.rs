//! A lesson's page while presenting. A clicker cannot scroll, and small type cannot be read, so a
//! page that is too long is shown in parts. Its caption, its tools and its task are in the last.

use std::ops::Range;
use std::rc::Rc;

use egui::{Context, Margin, ScrollArea, Sense, SidePanel, Ui, UiBuilder, Vec2, vec2};

use super::page::{self, BAR, hoverable_text};
use super::page_layout::{GAP, PADDING, PageLayout};
use super::panel::{self, HEADER};
use super::{caption, tools};
use crate::app::layout;
use crate::app::model::{Commands, LectureCommand, Model, Tab, Text};
use crate::app::widgets;
use crate::figure::Caption;
use crate::lesson::{Page, Reading};
use crate::platform;
use crate::text::{Block, Ink, Type, breakable, tr};

/// The sizes of type that are tried, in points. None is under `style::LEAST_PRESENTED_TYPE`.
const SIZES: [f32; 3] = [14.0, 13.0, 12.0];
const MARGIN: Margin = Margin { left: 12, right: 0, top: 4, bottom: 2 };
/// Kept for the line that says that the page goes on.
const FOOTER: f32 = 18.0;

/// Something that goes under the page's title.
enum Piece {
    /// A paragraph, by its index, from one height to another.
    Lines(usize, Range<f32>),
    Formulas,
    /// The caption, the tools and the task.
    Tail,
}

struct Parts {
    layout: PageLayout,
    /// At least one.
    parts: Vec<Vec<Piece>>,
}

fn width(ctx: &Context) -> f32 {
    (0.44 * ctx.screen_rect().width()).clamp(200.0, 340.0).round()
}

/// For a part and its title.
fn room(ctx: &Context) -> Vec2 {
    vec2(width(ctx) - BAR, ctx.screen_rect().height() - HEADER) - MARGIN.sum()
}

impl Parts {
    /// In as few parts as possible, and then in the largest type.
    fn of(ctx: &Context, model: &Model) -> Option<Self> {
        let run = model.run();
        let (page, reading) = model.page(&run)?;
        let settings = SIZES.into_iter().map(|size| Self::set(page, &reading, room(ctx), size));
        settings.min_by_key(|it| it.parts.len())
    }

    fn set(page: &Page, reading: &Reading<'_>, room: Vec2, size: f32) -> Self {
        let mut layout = PageLayout::set(page, reading, room.x, size);
        for (block, tex) in layout.formulas.iter_mut().zip(&page.formulas) {
            *block = formula(&reading.formula(tex), size, room.x - 2.0 * PADDING);
        }
        let line = Type::new(size, Ink::Text).plain("").size.y;
        let height = (room.y - layout.title.size.y).max(FOOTER + 2.0 * line);
        let (mut parts, mut used) = (vec![Vec::new()], 0.0);
        let mut add = |piece: Piece, needs: f32, limit: f32| {
            if used > 0.0 && used + GAP + needs > limit {
                parts.push(Vec::new());
                used = 0.0;
            }
            used += GAP + needs;
            parts.last_mut().expect("there is a part from the start").push(piece);
        };
        let most = ((height - FOOTER - GAP) / line).floor().max(1.0) * line;
        for (index, paragraph) in layout.paragraphs.iter().enumerate() {
            let count = ((paragraph.size.y - 1.0) / most).ceil() as usize;
            for top in (0..count).map(|n| n as f32 * most) {
                let bottom = (top + most).min(paragraph.size.y);
                add(Piece::Lines(index, top..bottom), bottom - top, height - FOOTER);
            }
        }
        if !layout.formulas.is_empty() {
            add(Piece::Formulas, layout.formula_height(), height - FOOTER);
        }
        let task = layout.whole_task_height().map_or(0.0, |height| height + GAP);
        // The page's own sentences are known. A method's caption can have any length, and has a part to itself.
        let style = Type::new(SIZES[0], Ink::Text).within(room.x);
        let sentences =
            page.sentences().map(|words| style.prose(&reading.prose(words.get()).join(" ")).size.y);
        let caption = sentences.reduce(f32::max).map_or(height, |longest| longest + 4.0 * GAP);
        let tail =
            (tools::height(page) + task + if page.caption { caption } else { 0.0 }).min(height);
        if tail > 0.0 {
            add(Piece::Tail, tail, height);
        }
        Self { layout, parts }
    }

    fn shown(&self, model: &Model) -> usize {
        let wanted = if model.is_past_the_page_text() {
            usize::MAX
        } else {
            model.mode.lecture.as_ref().map_or(0, |lecture| lecture.part)
        };
        wanted.min(self.parts.len() - 1)
    }
}

/// The part that a step forward or back leads to, if the page has one there.
pub(in crate::app) fn next_part(ctx: &Context, model: &Model, count: isize) -> Option<usize> {
    let reading = model.has_page_text()
        && model.lecture_text() != Text::None
        && model.interface.tab == Tab::Steps
        && !model.is_past_the_page_text();
    let parts = reading.then(|| Parts::of(ctx, model))??;
    parts.shown(model).checked_add_signed(count).filter(|&part| part < parts.parts.len())
}

pub(in crate::app) fn show(ctx: &Context, model: &Model, commands: &mut Commands) {
    let Some(open) = model.mode.page() else { return };
    platform::find_font_for(open.page().text.get());
    let frame = layout::panel_frame(MARGIN);
    let side = SidePanel::right("presented page").exact_width(width(ctx)).resizable(false);
    side.frame(frame).show(ctx, |ui| {
        let (head, body) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + HEADER);
        let head = UiBuilder::new().max_rect(head.with_max_x(head.right() - BAR));
        let turned = panel::header(&mut ui.new_child(head), model, &open.lesson, open.index);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(body));
        if model.interface.tab == Tab::Shapes {
            page::show(ui, model, commands, open.page());
        } else if let Some(parts) = Parts::of(ctx, model) {
            part(ui, model, commands, open.page(), &parts);
        }
        if let Some(command) = turned {
            commands.push(command);
        }
    });
}

fn part(ui: &mut Ui, model: &Model, commands: &mut Commands, page: &Page, parts: &Parts) {
    let (shown, layout, room) = (parts.shown(model), &parts.layout, room(ui.ctx()));
    let scroll = ScrollArea::vertical().id_salt((page.title.original(), shown));
    let output = scroll.auto_shrink(false).drag_to_scroll(false).show(ui, |ui| {
        ui.set_width(room.x);
        ui.spacing_mut().item_spacing.y = GAP;
        page::paragraph(ui, model, commands, &layout.title);
        for piece in &parts.parts[shown] {
            match piece {
                Piece::Lines(index, heights) => {
                    lines(ui, model, commands, &layout.paragraphs[*index], heights);
                }
                Piece::Formulas => page::formulas(ui, model, commands, page, layout),
                Piece::Tail => tail(ui, model, commands, page, layout),
            }
        }
    });
    widgets::more_below(ui, &output);
    if output.content_size.y > room.y + 1.0 {
        super::note_overflow(ui.ctx());
    }
    if shown + 1 < parts.parts.len() {
        let words = widgets::NOTE.prose(tr!("lecture.page_goes_on"));
        let corner = output.inner_rect.max - vec2(BAR, 0.0);
        let place = egui::Align2::RIGHT_BOTTOM.anchor_size(corner, words.size);
        hoverable_text(ui, model, commands, place.min, &words);
        if ui.interact(place, ui.id().with("goes on"), Sense::CLICK).clicked() {
            commands.push(LectureCommand::Part(shown + 1));
        }
    }
}

fn lines(ui: &mut Ui, model: &Model, commands: &mut Commands, block: &Block, heights: &Range<f32>) {
    let (place, _) = widgets::row(ui, heights.end - heights.start, Sense::hover());
    let mut inside = ui.new_child(UiBuilder::new().max_rect(place));
    if heights.end - heights.start < block.size.y - 1.0 {
        inside.shrink_clip_rect(place.expand2(vec2(BAR, 0.0)));
    }
    hoverable_text(&inside, model, commands, place.min - vec2(0.0, heights.start), block);
}

fn tail(ui: &mut Ui, model: &Model, commands: &mut Commands, page: &Page, layout: &PageLayout) {
    let Some((frames, now)) = model.page_frames() else { return };
    let left = |ui: &Ui| room(ui.ctx()).y - ui.min_rect().height();
    if page.caption {
        let (dashes, _) = widgets::row(ui, 4.0, Sense::hover());
        caption::steps(ui, model, dashes.translate(vec2(0.0, -8.0)));
        let room = vec2(ui.available_width(), left(ui) - tools::height(page) - 3.0 * GAP);
        for block in set_caption(&model.caption(), room) {
            page::paragraph(ui, model, commands, &block);
        }
    }
    // The task is solved after the last step, and until then its room goes to the tools.
    if !page.caption || now + 1 == frames.len() {
        page::task(ui, model, commands, layout);
    }
    if !model.hides_frame() {
        let room = left(ui) - GAP;
        ui.scope(|ui| tools::show(ui, model, commands, page, room));
    }
}

/// A caption's prose and its formula, in the largest type in which both fit in `room`, or else in
/// the smallest.
pub(in crate::app) fn set_caption(caption: &Caption, room: Vec2) -> [Rc<Block>; 2] {
    let set = |size: f32| {
        let prose = Type::new(size, Ink::Text).within(room.x).prose(&caption.prose);
        [prose, formula(&caption.formula, size, room.x)]
    };
    let fits = |[prose, formula]: &[Rc<Block>; 2]| prose.size.y + formula.size.y <= room.y;
    SIZES.into_iter().map(set).find(fits).unwrap_or_else(|| set(SIZES[SIZES.len() - 1]))
}

/// A formula to go with prose of this size: on one line if possible, and otherwise broken.
fn formula(tex: &str, size: f32, width: f32) -> Rc<Block> {
    let line = Type::new(size + 3.0, Ink::Text).fitted(vec2(width, f32::MAX), |it| it.formula(tex));
    if line.size.x <= width {
        return line;
    }
    let style = Type::new(size, Ink::Text).within(width);
    style.fitted(vec2(width, f32::MAX), |style| style.prose(&breakable(tex)))
}
