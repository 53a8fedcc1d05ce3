//! On a desktop: the command that is watched, its parts, and what it prints.

use egui::{Align, Context, Frame, Key, Layout, Margin, Modifiers, ScrollArea, Ui};

use super::{CODE, parts};
use crate::app::model::live::{Live, Status};
use crate::app::model::{Commands, LiveCommand, Model};
use crate::app::widgets::{self, BODY, NOTE};
use crate::text::{Ink, tr};

pub(in crate::app) fn has_room(_: &Context) -> bool {
    true
}

pub(super) fn width(_: &Context, _: &Model) -> f32 {
    360.0
}

pub(super) fn show(ui: &mut Ui, model: &Model, live: &Live, commands: &mut Commands) {
    Frame::new().inner_margin(Margin::symmetric(14, 10)).show(ui, |ui| {
        ui.horizontal(|ui| {
            widgets::block(ui, &BODY.bold().plain(tr!("live.watching")));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                super::close_button(ui, commands);
                if ui.button(tr!("live.run_again")).clicked() {
                    commands.push(LiveCommand::Run);
                }
            });
        });
        // With room for the scroll bar, or its coming and going would move the buttons.
        let width = ui.available_width() - 12.0;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            widgets::block(
                ui,
                &CODE.within(width).plain(&live.source.command_line(model.dimension())),
            );
            let (files, keys) = (live.source.watched_files(), widgets::keys("Ctrl+Enter"));
            let when = match files.is_empty() {
                true => tr!("live.no_files", keys = keys),
                false => tr!("live.files", files = files.join(tr!("judged.comma")), keys = keys),
            };
            widgets::block(ui, &NOTE.within(width).plain(&when));
            if let Status::Refused(reason) = live.status() {
                widgets::block(ui, &BODY.inked(Ink::V).within(width).plain(reason));
            }
            parts::show(ui, model, live, commands);
            parts::cause(ui, live);
            super::output(
                ui,
                live,
                live.current.trial().map_or("", |trial| &trial.errors),
                f32::INFINITY,
            );
        });
    });
}

/// The line is in the user's own editor, and the traceback names it.
pub(super) fn line_button(_: &mut Ui, _: &mut Commands, _: usize) {}

pub(in crate::app) fn end_frame(ctx: &Context, model: &Model, commands: &mut Commands) {
    let is_free = model.live().is_some() && model.dialogs.shown().is_none();
    if is_free && ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Enter)) {
        commands.push(LiveCommand::Run);
    }
}
