//! The screen while presenting, and the lecturer's tools that lie over it.
//!
//! A projector is treated as a small screen of large points (see `style::PRESENTING_SIZE`), so that
//! menus, dialogs and help are as easy to read as the captions.

mod caption;
mod contents;
mod mouse;
mod pen;
#[cfg(test)]
mod tests;
mod toolbar;

use egui::{Area, Color32, Context, CursorIcon, Id, Margin, Order, Sense, SidePanel};

pub(super) use mouse::Mouse;

use super::layout;
use super::model::{Command, Commands, LectureCommand, Model, Tab, Text, Tool};
use super::{course, panels};

/// From this ratio of width to height on, the tables fit beside both panes.
const WIDE: f32 = 1.55;
const TABLES_WIDTH: f32 = 270.0;

pub(super) fn is_wide(ctx: &Context) -> bool {
    ctx.screen_rect().aspect_ratio() >= WIDE
}

/// Everything round the figure.
pub(super) fn panels(ctx: &Context, model: &Model, commands: &mut Commands) {
    match model.lecture_text() {
        Text::None => {}
        _ if model.has_page_text() => course::presented(ctx, model, commands),
        text => {
            caption::title(ctx, model);
            // A sketch is no frame of a run, so no caption or verdict is about it.
            if model.mode.page().is_some_and(|open| open.page().setting.staging.sketch.is_some()) {
                return;
            }
            caption::show(ctx, model, commands);
            if text == Text::CaptionAndTables {
                tables(ctx, model, commands);
            }
        }
    }
}

fn tables(ctx: &Context, model: &Model, commands: &mut Commands) {
    let margin = Margin { left: 8, right: 0, top: 0, bottom: 2 };
    let frame = layout::panel_frame(margin);
    let width = match model.interface.tab {
        Tab::Code | Tab::Table => (0.62 * ctx.screen_rect().width()).round(),
        _ => TABLES_WIDTH,
    };
    SidePanel::right("tables").exact_width(width).resizable(false).frame(frame).show(ctx, |ui| {
        if model.interface.tab != Tab::Steps || !model.hides_frame() {
            // In a child, so that nothing that is too wide can push the panes aside.
            panels::details(&mut ui.new_child(egui::UiBuilder::new()), model, commands, None);
        }
    });
}

/// Everything over the figure and the panels.
pub(super) fn overlay(ctx: &Context, model: &Model, commands: &mut Commands, mouse: &Mouse) {
    let Some(lecture) = &model.mode.lecture else { return };
    if lecture.blank {
        return blank(ctx, commands);
    }
    if let Some(cursor) = lecture.cursor {
        contents::show(ctx, model, commands, cursor);
    } else if !is_in_dialog(model) {
        pen::show(ctx, lecture, commands, mouse);
        toolbar::show(ctx, model, lecture, commands, mouse);
    }
}

fn is_in_dialog(model: &Model) -> bool {
    let has_contents = model.mode.lecture.as_ref().is_some_and(|it| it.cursor.is_some());
    model.interface.help || has_contents || model.dialogs.shown().is_some()
}

fn blank(ctx: &Context, commands: &mut Commands) {
    let screen = ctx.screen_rect();
    let area = Area::new(Id::new("blank")).order(Order::Debug).fixed_pos(screen.min);
    area.default_size(screen.size()).show(ctx, |ui| {
        if ui.allocate_rect(screen, Sense::CLICK).clicked() {
            commands.push(LectureCommand::ToggleBlank);
        }
    });
    // An area is not drawn on its first frame, and then fades in.
    ctx.debug_painter().rect_filled(screen.expand(2.0), 0.0, Color32::BLACK);
    ctx.set_cursor_icon(CursorIcon::None);
}

/// What a key does while presenting, given the command that it usually has.
pub(super) fn redirect(ctx: &Context, model: &Model, command: Command) -> Option<Command> {
    let Some(lecture) = &model.mode.lecture else { return Some(command) };
    match command {
        // Any key brings the picture back, and does nothing that the lecturer could not see.
        _ if lecture.blank => Some(LectureCommand::ToggleBlank.into()),
        Command::Lecture(LectureCommand::ToggleBlank) => Some(command),
        _ if let Some(cursor) = lecture.cursor => contents::key(model, cursor, command),
        Command::Undo if lecture.tool == Some(Tool::Pen) => Some(LectureCommand::UndoStroke.into()),
        Command::Step(count) => match course::next_part(ctx, model, count) {
            Some(part) => Some(LectureCommand::Part(part).into()),
            None => Some(command),
        },
        _ => Some(command),
    }
}
