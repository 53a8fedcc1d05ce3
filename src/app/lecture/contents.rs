//! The table of contents: sections on the left, and the chosen one's entries on the right.

use egui::{Button, Context, Frame, Id, Modal, ScrollArea, Ui, vec2};

use crate::app::model::{Command, Commands, Cursor, LectureCommand, Model};
use crate::app::widgets;
use crate::platform;
use crate::text::tr;

/// The arrows move the cursor, and Enter opens its entry.
pub(super) fn key(
    model: &Model,
    Cursor { section, entry }: Cursor,
    command: Command,
) -> Option<Command> {
    let sections = model.contents();
    let moved = |from: usize, by: isize, count: usize| {
        (from as isize + by).rem_euclid(count as isize) as usize
    };
    let cursor = match (&command, entry) {
        (Command::Escape | Command::Lecture(LectureCommand::ToggleContents), _) => {
            return Some(LectureCommand::ToggleContents.into());
        }
        (&Command::Choose(by), None) => {
            Cursor { section: moved(section, by, sections.len()), entry }
        }
        (&Command::Choose(by), Some(entry)) => {
            Cursor { section, entry: Some(moved(entry, by, sections.get(section)?.entries.len())) }
        }
        (Command::Step(-1), _) => Cursor { section, entry: None },
        (Command::Step(_), None) => Cursor { section, entry: Some(0) },
        (Command::Step(_) | Command::Confirm, _) => {
            return Some(LectureCommand::Choose.into());
        }
        _ => return None,
    };
    Some(LectureCommand::MoveCursor(cursor).into())
}

pub(super) fn show(ctx: &Context, model: &Model, commands: &mut Commands, cursor: Cursor) {
    let sections = model.contents();
    let size =
        (ctx.screen_rect().size() - vec2(44.0, 62.0)).clamp(vec2(100.0, 100.0), vec2(600.0, 400.0));
    let frame = Frame::popup(&ctx.style()).inner_margin(10).corner_radius(10);
    let modal = Modal::new(Id::new("contents")).frame(frame).show(ctx, |ui| {
        ui.set_width(size.x);
        ui.columns_const(|[left, right]| {
            let titles = sections.iter().map(|section| &section.title);
            let on = (Some(cursor.section), cursor.entry.is_none());
            if let Some(section) = list(left, Id::new("sections"), size.y, titles, on) {
                commands.push(LectureCommand::MoveCursor(Cursor { section, entry: None }));
            }
            let entries = sections.get(cursor.section).into_iter().flat_map(|it| &it.entries);
            let (id, titles) = (Id::new(("entries", cursor.section)), entries.map(|it| &it.title));
            let entry = list(right, id, size.y, titles, (cursor.entry, true));
            if entry.is_some() {
                commands.push(LectureCommand::MoveCursor(Cursor { entry, ..cursor }));
                commands.push(LectureCommand::Choose);
            }
        });
        widgets::note(ui, tr!("lecture.contents.keys"));
    });
    if modal.backdrop_response.clicked() {
        commands.push(LectureCommand::ToggleContents);
    }
}

/// Gives the row that was clicked. The `chosen` row is outlined too if the list is `active`.
fn list<'a>(
    ui: &mut Ui,
    id: Id,
    height: f32,
    titles: impl Iterator<Item = &'a String>,
    (chosen, active): (Option<usize>, bool),
) -> Option<usize> {
    let moved =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, None), chosen)) != chosen;
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 21.0;
    ui.spacing_mut().button_padding.y = 1.0;
    ui.visuals_mut().widgets.inactive.weak_bg_fill = egui::Color32::TRANSPARENT;
    let mut clicked = None;
    let scroll = ScrollArea::vertical().id_salt(id).max_height(height).min_scrolled_height(height);
    scroll.auto_shrink(false).show(ui, |ui| {
        for (index, title) in titles.enumerate() {
            platform::find_font_for(title);
            let on = chosen == Some(index);
            let button = Button::new(title).truncate().selected(on);
            let response = ui.add(if active { button } else { button.stroke(egui::Stroke::NONE) });
            if on && moved {
                response.scroll_to_me(None);
            }
            clicked = response.clicked().then_some(index).or(clicked);
        }
    });
    clicked
}
