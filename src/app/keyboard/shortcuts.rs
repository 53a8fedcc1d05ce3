//! Keys to commands.

use egui::{Context, Event, Key, Modifiers};

use super::focus::is_in_field;
use crate::app::model::{
    CameraCommand, Command, CourseCommand, FileCommand, PracticeCommand, Refit, Tab,
};
use crate::app::model::{Lecture, Model, SlideCommand};
use crate::geometry::Dimension;

/// The commands of this frame's key presses. A text field keeps its keys to itself, except that
/// undo and redo still work `in_number_field`.
pub(in crate::app) fn commands(
    ctx: &Context,
    model: &Model,
    in_number_field: bool,
) -> Vec<Command> {
    let (presenting, shows_question) = (model.mode.is_presenting(), model.shows_question());
    let takes_typing = model.awaits_typed_answer();
    let focus = ctx.memory(|memory| memory.focused());
    let in_field = is_in_field(ctx);
    let is_passed_on = |command: &Command| {
        !in_field || in_number_field && matches!(command, Command::Undo | Command::Redo)
    };
    let command = |event: &Event| match event {
        // After Tab, these move the focus and press the button that has it.
        Event::Key {
            key:
                Key::Space
                | Key::ArrowLeft
                | Key::ArrowRight
                | Key::ArrowUp
                | Key::ArrowDown
                | Key::Enter,
            ..
        } if focus.is_some() => None,
        Event::Key { key, pressed: true, modifiers, .. } => of_key(*key, *modifiers),
        Event::Text(_) if takes_typing => None,
        // A digit would change the dimension, though it is more likely meant as an answer.
        Event::Text(text)
            if shows_question && !presenting && text.starts_with(char::is_numeric) =>
        {
            None
        }
        // A number that is typed one Tab past the last field must not change the scene.
        Event::Text(text) if focus.is_some() && !text.starts_with(char::is_alphabetic) => None,
        Event::Text(text) => Lecture::character(text)
            .filter(|_| presenting)
            .map(Command::Lecture)
            .or_else(|| of_character(text)),
        _ => None,
    };
    ctx.input(|input| input.events.iter().filter_map(command).filter(is_passed_on).collect())
}

/// A space plays the timeline, and begins no answer.
pub(in crate::app) fn begins_answer(event: &Event) -> bool {
    matches!(event, Event::Text(text) if !text.trim().is_empty())
}

fn of_key(key: Key, modifiers: Modifiers) -> Option<Command> {
    let step = if modifiers.shift { Command::Skip } else { Command::Step };
    Some(match key {
        Key::Z if modifiers.command && modifiers.shift => Command::Redo,
        Key::Z if modifiers.command => Command::Undo,
        Key::Y if modifiers.command => Command::Redo,
        Key::ArrowRight | Key::PageDown => step(1),
        Key::ArrowLeft | Key::PageUp => step(-1),
        Key::ArrowUp => Command::Choose(-1),
        Key::ArrowDown => Command::Choose(1),
        Key::Enter => Command::Confirm,
        Key::Home => Command::First,
        Key::End => Command::Last,
        Key::Space => Command::TogglePlay,
        Key::Delete | Key::Backspace => Command::DeleteVertex,
        Key::Escape => Command::Escape,
        Key::F1 => Command::ToggleHelp,
        Key::F5 | Key::F11 => Command::TogglePresenting,
        _ => return None,
    })
}

/// These go by the character typed, so that they are the same on every keyboard layout.
fn of_character(text: &str) -> Option<Command> {
    Some(match text.to_lowercase().as_str() {
        "2" => Command::Dimension(Dimension::Two),
        "3" => Command::Dimension(Dimension::Three),
        "f" => Command::Refit(Refit::Animated),
        "a" => CameraCommand::LookAlong.into(),
        "x" => CameraCommand::LookAcross.into(),
        "7" => CameraCommand::Front.into(),
        "8" => CameraCommand::Top.into(),
        "9" => CameraCommand::Side.into(),
        "v" => CameraCommand::ToggleFollowing.into(),
        "y" => CameraCommand::ToggleRocking.into(),
        "z" => CameraCommand::ToggleCloseUp.into(),
        "p" => Command::TogglePresenting,
        "g" => Command::ToggleSnap,
        "l" => Command::Course(CourseCommand::Toggle),
        "r" => Command::Course(CourseCommand::Reset),
        "s" => Command::Course(CourseCommand::ShowSolution),
        "b" => Command::Course(CourseCommand::Sandbox),
        "c" => Command::ToggleTab(Tab::Code),
        "j" => Command::ToggleTab(Tab::Table),
        "n" => SlideCommand::Add.into(),
        "w" => crate::app::model::LiveCommand::Open.into(),
        "q" => Command::Practice(PracticeCommand::Toggle),
        "t" => Command::File(FileCommand::AskForProblem),
        "i" => Command::ToggleTab(Tab::Shapes),
        "+" | "=" => Command::Zoom(1.25),
        "-" => Command::Zoom(0.8),
        "]" => Command::Faster(1),
        "[" => Command::Faster(-1),
        "?" | "h" => Command::ToggleHelp,
        _ => return None,
    })
}
