//! The list of the parts that work, and the buttons under it.

use egui::{Button, CursorIcon, Rect, Sense, Stroke, Ui, vec2};

use crate::app::model::live::{Live, Row};
use crate::app::model::{Commands, LiveCommand, Model};
use crate::app::paint::{colour, tint};
use crate::app::widgets::{self, BODY, NOTE};
use crate::checking::suite::State;
use crate::text::{Ink, Type, tr};

const ROW: f32 = 21.0;

pub(super) fn show(ui: &mut Ui, model: &Model, live: &Live, commands: &mut Commands) {
    widgets::heading(ui, tr!("live.progress"));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        live.progress.rows().for_each(|it| row(ui, commands, &it));
    });
    if live.progress.rows().all(|row| matches!(row.state, Some(State::Works)) && !row.is_old) {
        widgets::block(ui, &BODY.bold().inked(Ink::Simplex).plain(tr!("live.all_pass")));
    }
    let failure = live.progress.first_failure();
    if let Some((_, failure)) = failure.filter(|it| it.1.scene.is_none()) {
        widgets::block(ui, &NOTE.within(ui.available_width()).plain(&failure.message));
    }
    ui.add_space(2.0);
    ui.horizontal_wrapped(|ui| {
        let mut add = |button: Button<'_>, command: LiveCommand| {
            if ui.add(button).clicked() {
                commands.push(command);
            }
        };
        match live.progress.is_testing() {
            true => add(Button::new(tr!("live.stop")), LiveCommand::StopTest),
            false => add(super::dark_button(tr!("live.test")), LiveCommand::Test),
        }
        let Some((part, failure)) = failure else { return };
        if failure.scene.is_some() && !failure.is_unwritten {
            add(Button::new(tr!("live.show_failure")), LiveCommand::ShowFailure(part));
        }
        if model.has_lesson_on(part) {
            add(Button::new(tr!("live.lesson")), LiveCommand::ShowLesson(part));
        }
    });
}

fn row(ui: &mut Ui, commands: &mut Commands, row: &Row<'_>) {
    let failure = if let Some(State::Fails(failure)) = row.state { Some(failure) } else { None };
    let has_scene = failure.is_some_and(|it| it.scene.is_some());
    let (place, response) =
        widgets::row(ui, ROW, if has_scene { Sense::CLICK } else { Sense::hover() });
    if let Some([done, all]) = row.done {
        let bar =
            Rect::from_min_size(place.min, vec2(place.width() * done as f32 / all as f32, ROW));
        ui.painter().rect_filled(bar, 4.0, tint(Ink::A, 0.14));
    }
    let ink = |ink: Ink| if row.is_old { Ink::K } else { ink };
    let sign = |sign: &str, colour: Ink| {
        widgets::in_row(ui, place, 1.0, &Type::new(14.0, ink(colour)).bold().plain(sign))
    };
    match (row.state, failure) {
        (Some(State::Works), _) => sign("✓", Ink::Simplex),
        (_, Some(failure)) if failure.is_unwritten => sign("→", Ink::Eta),
        (_, Some(_)) => sign("×", Ink::V),
        _ => {
            _ = ui.painter().circle_stroke(
                place.left_center() + vec2(7.0, 0.0),
                4.0,
                Stroke::new(1.4, colour(Ink::K)),
            )
        }
    }
    let title = BODY.prose(row.part.title());
    widgets::in_row(ui, place, 22.0, &title);
    if let Some(remark) = row.remark() {
        let room = place.size() - vec2(title.size.x + 28.0, 0.0);
        let remark = BODY.inked(Ink::Muted).fitted(room, |it| it.plain(&format!("· {remark}")));
        widgets::in_row(ui, place, title.size.x + 28.0, &remark);
    }
    if has_scene && response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
        commands.push(LiveCommand::ShowFailure(row.part));
    }
}

/// The likely cause of the fault in the run on these shapes.
pub(super) fn cause(ui: &mut Ui, live: &Live) {
    let Some(bug) = live.current.trial().and_then(|trial| trial.judgement.fault.as_ref()?.cause)
    else {
        return;
    };
    widgets::heading(ui, tr!("replay.cause"));
    let text =
        format!("**{}** {}", tr!("replay.cause_title", title = bug.title()), bug.explanation());
    widgets::block(ui, &BODY.within(ui.available_width()).prose(&text));
}
