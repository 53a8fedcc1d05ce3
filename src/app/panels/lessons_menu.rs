//! The Lessons menu.

use crate::app::model::DialogCommand;
use egui::{Button, Ui};

use crate::app::model::{
    Command, Commands, CourseCommand, FileCommand, Model, SlideCommand, files,
};
use crate::app::widgets;
use crate::text::tr;

pub(super) fn show(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    ui.set_width(370.0);
    let course = &model.course;
    let toggle = match course.lesson_to_resume() {
        _ if model.in_lesson() => tr!("course.close").to_owned(),
        Some(lesson) if course.is_started() => {
            tr!("course.resume", title = lesson.title.get())
        }
        _ => tr!("course.start").to_owned(),
    };
    let toggle =
        Button::new(toggle).shortcut_text(widgets::keys(tr!("course.key.toggle"))).truncate();
    let mut chosen = ui.add(toggle).clicked().then_some(Command::from(CourseCommand::Toggle));
    let others: [(&str, Command); 4] = [
        (tr!("course.tour.menu"), CourseCommand::Begin(0).into()),
        (tr!("course.contents"), DialogCommand::Contents.into()),
        (tr!("course.glossary"), DialogCommand::Glossary(String::new()).into()),
        (tr!("menu.help"), Command::ToggleHelp),
    ];
    // A desktop knows of a book only once it has been given the address of the browser version.
    let book = (tr!("book.menu"), FileCommand::Share(files::Sharing::Book).into());
    for (name, command) in others.into_iter().chain(files::address().map(|_| book)) {
        if ui.button(name).clicked() {
            chosen = Some(command);
        }
    }
    ui.separator();
    let save = ui.add_enabled(course.is_started(), Button::new(tr!("course.progress.save")));
    if save.on_hover_text(tr!("course.progress.why")).clicked() {
        chosen = Some(CourseCommand::SaveProgress.into());
    }
    if ui.button(tr!("course.progress.open")).clicked() {
        chosen = Some(CourseCommand::AskForProgress.into());
    }
    ui.separator();
    widgets::menu_heading(ui, tr!("slides.heading"));
    if ui.add(Button::new(tr!("slides.add")).shortcut_text(widgets::keys("N"))).clicked() {
        chosen = Some(SlideCommand::Add.into());
    }
    if ui.add_enabled(model.slides.exist(), Button::new(tr!("slides.arrange"))).clicked() {
        chosen = Some(SlideCommand::Arrange.into());
    }
    if let Some(command) = chosen {
        commands.push(command);
        ui.close_menu();
    }
}
