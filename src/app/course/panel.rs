//! The panel beside the figure: where we are, the page, and the buttons.

use egui::{
    Align, Align2, Button, Context, Layout, Margin, Rect, RichText, Sense, SidePanel, Ui,
    UiBuilder, pos2, vec2,
};

use super::page::{self, BAR};
use crate::app::model::{Command, Commands, CourseCommand, Model, Tab};
use crate::app::paint::{self, colour, tint};
use crate::app::{layout, widgets};
use crate::lesson::{Lesson, built_in};
use crate::platform;
use crate::text::{Ink, Type, tr};

pub(super) const HEADER: f32 = 50.0;

pub(in crate::app) fn show(ctx: &Context, model: &Model, commands: &mut Commands) {
    let Some(open) = model.mode.page() else { return };
    let (lesson, index) = (open.lesson.clone(), open.index);
    // A lesson written in Chinese alone needs that font whatever the language is.
    platform::find_font_for(lesson.pages[index].text.get());
    let width = (400.0 * model.text_scale().sqrt()).round();
    let contents = |ui: &mut Ui| {
        let all = ui.max_rect();
        let inner = all.with_max_x(all.right() - BAR);
        let footer_top = all.bottom() - layout::target(34.0) - 6.0;
        let within = |ui: &mut Ui, rect: Rect| ui.new_child(UiBuilder::new().max_rect(rect));
        let mut asked =
            header(&mut within(ui, inner.with_max_y(all.top() + HEADER)), model, &lesson, index);
        let middle = all.with_min_y(all.top() + HEADER).with_max_y(footer_top);
        asked =
            page::show(&mut within(ui, middle), model, commands, &lesson.pages[index]).or(asked);
        asked = footer(&mut within(ui, inner.with_min_y(footer_top + 6.0)), model).or(asked);
        if let Some(command) = asked {
            commands.push(command);
        }
    };
    if layout::is_compact(ctx) {
        return layout::dock(ctx, "lesson dock", 0.5 * ctx.screen_rect().height(), contents);
    }
    let margin = Margin { left: 18, right: 6, top: 10, bottom: 6 };
    let frame = layout::panel_frame(margin);
    SidePanel::right("lesson").exact_width(width).resizable(false).frame(frame).show(ctx, contents);
}

/// The lesson's name, and a dash for each page: green once it is done.
pub(super) fn header(ui: &mut Ui, model: &Model, lesson: &Lesson, index: usize) -> Option<Command> {
    let (area, mut asked) = (ui.max_rect(), None);
    let name = lesson.numbered_title();
    let style = Type::new((13.0 * model.text_scale()).round(), Ink::Muted);
    let row = Rect::from_min_size(area.min, vec2(area.width(), 24.0));
    let mut count = tr!("course.some_done", done = index + 1, total = lesson.pages.len());
    // A page with no caption has no timeline either, to say how many steps are left.
    let is_bare = !lesson.pages[index].caption && !model.mode.is_presenting();
    if let Some((frames, now)) = model
        .page_frames()
        .filter(|it| is_bare && it.0.len() > 1 && !model.is_continuous(it.0[it.1]))
    {
        count = tr!("course.step_and_page", step = now + 1, steps = frames.len(), page = count);
    }
    let count = style.plain(&count);
    let right = row.right() - if model.mode.is_presenting() { 0.0 } else { 30.0 };
    widgets::aligned(ui, pos2(right, row.center().y), Align2::RIGHT_CENTER, &count);
    let room = row.with_max_x(right - count.size.x - 8.0);
    let name = style.bold().fitted(room.size() + vec2(0.0, 9.0), |style| style.plain(&name));
    paint::text(&ui.painter_at(room), room.left_center() - vec2(0.0, name.size.y / 2.0), &name);
    if !model.mode.is_presenting() {
        let close = ui.put(row.with_min_x(row.right() - 26.0), Button::new("×").small());
        if close.on_hover_text(tr!("course.close_hint")).clicked() {
            asked = Some(CourseCommand::Toggle);
        }
    }
    let each = area.width() / lesson.pages.len() as f32;
    for (i, page) in lesson.pages.iter().enumerate() {
        let place = Rect::from_min_size(area.min + vec2(each * i as f32, 27.0), vec2(each, 16.0));
        let response = ui.interact(place, ui.id().with(i), Sense::CLICK);
        let done = model.course.is_done(lesson, page);
        let shade = match (i == index, done) {
            (true, _) => colour(Ink::Text),
            (false, true) => tint(Ink::Simplex, 0.7),
            (false, false) => tint(Ink::K, 0.3),
        };
        let thickness = if i == index || response.hovered() { 6.0 } else { 4.0 };
        let dash = Rect::from_center_size(place.center(), vec2((each - 4.0).max(1.0), thickness));
        ui.painter().rect_filled(dash, 3.0, shade);
        if response.on_hover_text(page.title.get()).clicked() {
            asked = Some(CourseCommand::Page(i));
        }
    }
    asked.map(Command::Course)
}

fn footer(ui: &mut Ui, model: &Model) -> Option<Command> {
    let (frames, now) = model.page_frames()?;
    let open = model.mode.page()?;
    let follows = open.lesson.name.and_then(|name| built_in::neighbour(name, 1)).is_some();
    let leads_to_task = now + 1 == frames.len() && super::sighting::has_unseen_task(ui.ctx(), open);
    let (next, command) = match (now + 1 < frames.len(), open.index + 1 < open.lesson.pages.len()) {
        (true, _) => (tr!("course.next_step"), Command::Step(1)),
        (false, true) => (tr!("course.next_page"), Command::Step(1)),
        (false, false) if follows => (tr!("course.next_lesson"), Command::Step(1)),
        (false, false) => (tr!("course.finish"), Command::Course(CourseCommand::Toggle)),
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
        add(
            ui,
            small("course.reset"),
            tr!("course.reset_hint"),
            Command::Course(CourseCommand::Reset),
        );
        ui.add_enabled_ui(!open.page().is_fixed(), |ui| {
            let is_on = ui.is_enabled() && model.interface.tab == Tab::Shapes;
            let numbers = small("course.numbers").selected(is_on);
            add(ui, numbers, tr!("course.numbers_hint"), Command::ToggleTab(Tab::Shapes));
        });
        add(
            ui,
            small("course.sandbox"),
            tr!("course.sandbox_hint"),
            Command::Course(CourseCommand::Sandbox),
        );
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            // Where the words would run into the other buttons, an arrow says the same.
            let needed = Type::new(14.0, Ink::Text).plain(next).size.x + 48.0;
            let next = if ui.available_width() < needed { "→" } else { next };
            let next = if leads_to_task { tr!("course.to_task") } else { next };
            let next =
                Button::new(RichText::new(next).color(colour(Ink::Paper))).fill(colour(Ink::Text));
            // Wide enough for any of its names, so that the back button stays still.
            let width = (ui.available_width() - 36.0).clamp(0.0, 100.0);
            add(ui, next.min_size(vec2(width, 28.0)), tr!("course.next_hint"), command);
            add(ui, small("course.back"), tr!("course.back_hint"), Command::Step(-1));
        });
    });
    if leads_to_task
        && asked
            .take_if(|it| matches!(it, Command::Step(1) | Command::Course(CourseCommand::Toggle)))
            .is_some()
    {
        super::sighting::scroll_to_task(ui.ctx(), open);
    }
    asked
}
