//! The dialog for testing a program that cannot be run from here.

use egui::Context;

use super::dialog::{self, Form, Next};
use crate::app::model::files::CheckCommand;
use crate::app::model::{Commands, Model};
use crate::app::widgets;
use crate::geometry::Dimension;
use crate::text::{Ink, tr};

pub(super) fn choose_dimension(ui: &mut egui::Ui, dimension: &mut Dimension) {
    let both = [(Dimension::Two, tr!("menu.two")), (Dimension::Three, tr!("menu.three"))];
    dialog::choice(ui, tr!("replay.test.dimension"), dimension, &both);
}

pub(super) struct TestProgram(Dimension);

impl TestProgram {
    pub(super) fn new(model: &Model) -> Self {
        Self(model.dimension())
    }
}

impl Form for TestProgram {
    fn show(&mut self, ctx: &Context, _: &Model, commands: &mut Commands) -> Next {
        dialog::card(ctx, tr!("replay.test.title"), 520.0, |ui| {
            dialog::remark(ui, tr!("replay.test.intro"), Ink::Text);
            choose_dimension(ui, &mut self.0);
            let m = self.0.m();
            if dialog::plain_button(ui, tr!("replay.test.save")) {
                commands.push(CheckCommand::SaveScenes(self.0));
            }
            dialog::remark(ui, tr!("replay.test.run"), Ink::Text);
            let command = format!("python3 gjk.py {m} < scenes-{m}d.txt > output.txt");
            widgets::block(ui, &widgets::BODY.code().within(ui.available_width()).plain(&command));
            if dialog::plain_button(ui, tr!("replay.test.open")) {
                commands.push(CheckCommand::AskForOutput(self.0));
            }
            dialog::remark(ui, tr!("replay.test.note"), Ink::Muted);
            dialog::footer(ui, |ui| {
                if dialog::plain_button(ui, tr!("help.close")) { Next::Close } else { Next::Stay }
            })
        })
    }
}
