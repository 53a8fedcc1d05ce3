//! The Lessons menu.

use egui::{Button, Ui};

use super::Action;
use crate::app::state::State;
use crate::app::{Command, widgets};
use crate::lesson::built_in;
use crate::text::tr;

pub(in crate::app) fn show(ui: &mut Ui, state: &mut State) {
    ui.set_width(370.0);
    let course = &state.course;
    let toggle = match course.to_resume() {
        _ if state.in_lesson() => tr!("course.close").to_owned(),
        Some(lesson) if course.closed.is_some() || course.progress.last().is_some() => {
            tr!("course.resume", title = lesson.title.get())
        }
        _ => tr!("course.start").to_owned(),
    };
    let toggle = Button::new(toggle).shortcut_text(tr!("course.key.toggle")).truncate();
    let mut chosen = ui.add(toggle).clicked().then_some(Action::Toggle);
    ui.separator();
    widgets::menu_heading(ui, tr!("course.contents"));
    for (place, lesson) in built_in::all().iter().enumerate() {
        let total = lesson.pages.len();
        let done = lesson.pages.iter().filter(|page| course.progress.is_done(lesson, page)).count();
        let progress = tr!(
            if done == total { "course.all_done" } else { "course.some_done" },
            done = done,
            total = total
        );
        let name = tr!("course.numbered", number = place + 1, title = lesson.title.get());
        let open = state.lesson_page().map(|open| open.0) == lesson.name;
        if ui.add(Button::new(name).shortcut_text(progress).selected(open)).clicked() {
            chosen = Some(Action::Lesson(place));
        }
    }
    if let Some(action) = chosen {
        state.run(Command::Course(action));
        ui.close_menu();
    }
}
