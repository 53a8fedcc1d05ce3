//! The page beside the figure: where we are, the text, the task and the buttons.

use egui::{
    Align, Align2, Button, Context, Frame, Layout, Margin, Pos2, Rect, RichText, ScrollArea, Sense,
    SidePanel, Stroke, StrokeKind, Ui, UiBuilder, pos2, vec2,
};

use super::sheet::{GAP, PADDING, Sheet, TASK_HEAD};
use super::{Action, Solution, caption, tools};
use crate::app::paint::{self, colour, tint};
use crate::app::state::{State, Tab};
use crate::app::{Command, layout, platform, widgets};
use crate::figure::Symbol;
use crate::lesson::{Lesson, Page, built_in};
use crate::text::{Block, Ink, Type, tr};

const HEADER: f32 = 50.0;
/// Kept clear for the scroll bar.
const BAR: f32 = 12.0;

pub(super) fn show(ctx: &Context, state: &mut State) {
    let Some(open) = &state.course.open else { return };
    let (lesson, index) = (open.lesson.clone(), open.page);
    // A lesson written in Chinese alone needs that font whatever the language is.
    platform::find_font_for(lesson.pages[index].text.get());
    (state.course.pointed, state.lit) = (None, None);
    let width = (400.0 * state.emphasis().sqrt()).round();
    let contents = |ui: &mut Ui| {
        let all = ui.max_rect();
        let inner = all.with_max_x(all.right() - BAR);
        let footer_top =
            all.bottom() - if state.presenting { 0.0 } else { layout::target(34.0) + 6.0 };
        let within = |ui: &mut Ui, rect: Rect| ui.new_child(UiBuilder::new().max_rect(rect));
        let mut asked =
            header(&mut within(ui, inner.with_max_y(all.top() + HEADER)), state, &lesson, index);
        let middle = all.with_min_y(all.top() + HEADER).with_max_y(footer_top);
        asked = body(&mut within(ui, middle), state, &lesson.pages[index]).or(asked);
        if !state.presenting {
            asked = footer(&mut within(ui, inner.with_min_y(footer_top + 6.0)), state).or(asked);
        }
        if let Some(command) = asked {
            state.run(command);
            ctx.request_repaint();
        }
    };
    if layout::is_compact(ctx) {
        return layout::dock(ctx, "lesson dock", 0.5 * ctx.screen_rect().height(), contents);
    }
    let margin = Margin { left: 18, right: 6, top: 10, bottom: 6 };
    let frame = Frame::new().fill(colour(Ink::Panel)).inner_margin(margin);
    SidePanel::right("lesson").exact_width(width).resizable(false).frame(frame).show(ctx, contents);
}

/// The lesson's name, and a dash for each page: green once it is done.
fn header(ui: &mut Ui, state: &State, lesson: &Lesson, index: usize) -> Option<Command> {
    let (area, mut asked) = (ui.max_rect(), None);
    let name = match lesson.name.and_then(built_in::position) {
        Some(place) => tr!("course.numbered", number = place + 1, title = lesson.title.get()),
        None => lesson.title.get().to_owned(),
    };
    let style = Type::new((13.0 * state.emphasis()).round(), Ink::Muted);
    let row = Rect::from_min_size(area.min, vec2(area.width(), 24.0));
    let count = style.plain(&tr!("course.some_done", done = index + 1, total = lesson.pages.len()));
    let right = row.right() - if state.presenting { 0.0 } else { 30.0 };
    widgets::aligned(ui, pos2(right, row.center().y), Align2::RIGHT_CENTER, &count);
    let room = row.with_max_x(right - count.size.x - 8.0);
    let name = style.bold().fitted(room.size() + vec2(0.0, 9.0), |style| style.plain(&name));
    paint::text(&ui.painter_at(room), room.left_center() - vec2(0.0, name.size.y / 2.0), &name);
    if !state.presenting {
        let close = ui.put(row.with_min_x(row.right() - 26.0), Button::new("×").small());
        if close.on_hover_text(tr!("course.close_hint")).clicked() {
            asked = Some(Action::Toggle);
        }
    }
    let each = area.width() / lesson.pages.len() as f32;
    for (i, page) in lesson.pages.iter().enumerate() {
        let place = Rect::from_min_size(area.min + vec2(each * i as f32, 27.0), vec2(each, 16.0));
        let response = ui.interact(place, ui.id().with(i), Sense::CLICK);
        let done = state.course.progress.is_done(lesson, page);
        let shade = match (i == index, done) {
            (true, _) => colour(Ink::Text),
            (false, true) => tint(Ink::Simplex, 0.7),
            (false, false) => tint(Ink::K, 0.3),
        };
        let thickness = if i == index || response.hovered() { 6.0 } else { 4.0 };
        let dash = Rect::from_center_size(place.center(), vec2((each - 4.0).max(1.0), thickness));
        ui.painter().rect_filled(dash, 3.0, shade);
        if response.on_hover_text(page.title.get()).clicked() {
            asked = Some(Action::Page(i));
        }
    }
    asked.map(Command::Course)
}

fn body(ui: &mut Ui, state: &mut State, page: &Page) -> Option<Command> {
    let (room, analysis) = (ui.max_rect().size() - vec2(BAR, 0.0), state.analysis());
    let open = state.course.open.as_ref()?;
    let reading = open.reading(&analysis);
    let sheet =
        Sheet::fitted(page, &reading, room - vec2(0.0, tools::height(page)), state.emphasis());
    let solved = page.task.as_ref().is_some_and(|task| task.is_solved(&reading));
    let (helped, typing) = (open.solution != Solution::Hidden, state.tab == Tab::Shapes);
    let scroll = ScrollArea::vertical().id_salt((page.title.original(), typing));
    let output =
        scroll.auto_shrink(false).drag_to_scroll(platform::is_touch_screen()).show(ui, |ui| {
            ui.set_width(room.x);
            ui.spacing_mut().item_spacing.y = GAP;
            if page.caption && layout::is_compact(ui.ctx()) {
                caption::inline(ui, state);
            }
            for block in
                [&sheet.title].into_iter().chain(sheet.paragraphs.iter().filter(|_| !typing))
            {
                let (place, _) = widgets::row(ui, block.size.y, Sense::hover());
                pointable(ui, state, place.min, block);
            }
            formulas(ui, state, page, &sheet);
            let asked = task(ui, state, &sheet, solved, helped);
            let spare = room.y - sheet.height();
            ui.scope(|ui| match typing {
                true => tools::numbers(ui, state),
                false => tools::show(ui, state, page, spare),
            });
            asked
        });
    let wide = sheet.formulas.iter().any(|formula| formula.size.x > room.x - 2.0 * PADDING);
    state.course.open.as_mut()?.overflows = wide || output.content_size.y > room.y + 1.0;
    output.inner
}

fn formulas(ui: &mut Ui, state: &mut State, page: &Page, sheet: &Sheet) {
    if sheet.formulas.is_empty() {
        return;
    }
    let (card, _) = widgets::row(ui, sheet.formula_height(), Sense::hover());
    let rule = Stroke::new(1.0, colour(Ink::Rule));
    ui.painter().rect(card, 8.0, colour(Ink::Paper), rule, StrokeKind::Inside);
    let mut pen = card.min + vec2(PADDING, PADDING / 2.0);
    for formula in &sheet.formulas {
        let row = Sheet::row(formula);
        pointable(ui, state, pen + vec2(0.0, (row - formula.size.y) / 2.0), formula);
        pen.y += row;
    }
    if let Some(number) = &page.equation {
        let number = widgets::NOTE.plain(&tr!("caption.equation", number = number));
        widgets::aligned(ui, card.max - vec2(9.0, 2.0), Align2::RIGHT_BOTTOM, &number);
    }
}

fn task(
    ui: &mut Ui,
    state: &mut State,
    sheet: &Sheet,
    solved: bool,
    helped: bool,
) -> Option<Command> {
    let words = &sheet.task.as_ref()?[usize::from(solved)];
    let (card, _) = widgets::row(ui, Sheet::task_height(words), Sense::hover());
    let (ink, heading) = match (solved, helped) {
        (false, _) => (Ink::Eta, tr!("course.task")),
        (true, false) => (Ink::Simplex, tr!("course.solved")),
        (true, true) => (Ink::Simplex, tr!("course.shown")),
    };
    ui.painter().rect_filled(card, 8.0, tint(ink, 0.09));
    let head = Rect::from_min_size(
        card.min + vec2(PADDING, 5.0),
        vec2(card.width() - PADDING - 6.0, 24.0),
    );
    let heading = Type::new((13.0 * state.emphasis()).round(), ink).bold().plain(heading);
    widgets::aligned(ui, head.left_center(), Align2::LEFT_CENTER, &heading);
    pointable(ui, state, card.min + vec2(PADDING, TASK_HEAD + 4.0), words);
    if solved || state.presenting {
        return None;
    }
    let from_right = Layout::right_to_left(Align::Center);
    let mut corner = ui.new_child(UiBuilder::new().max_rect(head).layout(from_right));
    // Even under a finger it must stay clear of the words below.
    corner.spacing_mut().interact_size.y = head.height();
    corner.spacing_mut().button_padding.y = 4.0;
    let button = corner.button(RichText::new(tr!("course.show")).size(12.5));
    button
        .on_hover_text(tr!("course.show_hint"))
        .clicked()
        .then_some(Command::Course(Action::ShowSolution))
}

fn footer(ui: &mut Ui, state: &mut State) -> Option<Command> {
    let (frames, now) = state.page_frames()?;
    let open = state.course.open.as_ref()?;
    let follows = open
        .lesson
        .name
        .and_then(built_in::position)
        .is_some_and(|place| place + 1 < built_in::all().len());
    let (next, command) = match (now + 1 < frames.len(), open.page + 1 < open.lesson.pages.len()) {
        (true, _) => (tr!("course.next_step"), Command::Step(1)),
        (false, true) => (tr!("course.next_page"), Command::Step(1)),
        (false, false) if follows => (tr!("course.next_lesson"), Command::Step(1)),
        (false, false) => (tr!("course.finish"), Command::Course(Action::Toggle)),
    };
    let mut asked = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 6.0;
        let mut add = |ui: &mut Ui, button: Button<'_>, hint: &str, command: Command| {
            if ui.add(button).on_hover_text(hint).clicked() {
                asked = Some(command);
            }
        };
        let small =
            |key: &str| Button::new(RichText::new(tr!(key)).size(13.0)).min_size(vec2(32.0, 28.0));
        add(ui, small("course.reset"), tr!("course.reset_hint"), Command::Course(Action::Reset));
        let numbers = small("course.numbers").selected(state.tab == Tab::Shapes);
        add(ui, numbers, tr!("course.numbers_hint"), Command::ToggleTab(Tab::Shapes));
        add(
            ui,
            small("course.sandbox"),
            tr!("course.sandbox_hint"),
            Command::Course(Action::Sandbox),
        );
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            // Where the words would run into the other buttons, an arrow says the same.
            let needed = Type::new(14.0, Ink::Text).plain(next).size.x + 48.0;
            let next = if ui.available_width() < needed { "→" } else { next };
            let next =
                Button::new(RichText::new(next).color(colour(Ink::Paper))).fill(colour(Ink::Text));
            // Wide enough for any of its names, so that the back button stays still.
            let width = (ui.available_width() - 36.0).clamp(0.0, 100.0);
            add(ui, next.min_size(vec2(width, 28.0)), tr!("course.next_hint"), command);
            add(ui, small("course.back"), tr!("course.back_hint"), Command::Step(-1));
        });
    });
    asked
}

/// Paints text whose symbols light their marks when pointed at.
pub(super) fn pointable(ui: &Ui, state: &mut State, at: Pos2, block: &Block) {
    let pointer = ui.ctx().pointer_hover_pos().filter(|_| ui.rect_contains_pointer(ui.clip_rect()));
    if let Some(symbol) = pointer.and_then(|pointer| Symbol::at(block, pointer - at.to_vec2())) {
        let place = symbol.place.translate(at.to_vec2()).expand(2.0);
        ui.painter().rect_filled(place, 4.0, tint(Ink::K, 0.18));
        state.course.pointed = Some(symbol);
    }
    // An author's own letters may be in no font of ours, which is no fault of the app.
    if block.faulty && state.lesson_page().is_none() {
        return paint::text(ui.painter(), at, &Block { faulty: false, ..block.clone() });
    }
    paint::text(ui.painter(), at, block);
}
