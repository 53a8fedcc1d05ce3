//! The dialog for testing a program that cannot be run from here.

use egui::Context;

use super::dialog::{self, Form, Next};
use crate::app::model::CheckCommand;
use crate::app::model::checking::Choices;
use crate::app::model::{Commands, Model};
use crate::app::widgets;
use crate::checking::starter::{LANGUAGES, Task};
use crate::geometry::Dimension;
use crate::text::{Ink, tr};

pub(super) fn choose_dimension(ui: &mut egui::Ui, dimension: &mut Dimension) {
    let both = [(Dimension::Two, tr!("menu.two")), (Dimension::Three, tr!("menu.three"))];
    dialog::choice(ui, tr!("replay.test.dimension"), dimension, &both);
}

pub(super) struct TestProgram(Choices);

impl TestProgram {
    pub(super) fn new(model: &Model) -> Self {
        Self(Choices::of(model))
    }

    fn starter(&mut self, ui: &mut egui::Ui) -> Option<CheckCommand> {
        dialog::remark(ui, tr!("replay.test.intro"), Ink::Text);
        let languages = LANGUAGES.each_ref().map(|it| (it, it.title));
        dialog::choice(ui, tr!("replay.test.language"), &mut self.0.language, &languages);
        let tasks = Task::NAMES.map(|(name, task)| (task, tr!(&format!("replay.test.{name}"))));
        dialog::choice(ui, tr!("replay.test.task"), &mut self.0.task, &tasks);
        dialog::plain_button(ui, tr!("replay.test.starter")).then_some(CheckCommand::SaveStarter)
    }

    fn scenes(&mut self, ui: &mut egui::Ui) -> Option<CheckCommand> {
        let suite = &mut self.0.suite;
        choose_dimension(ui, &mut suite.dimension);
        let mut shapes = (suite.is_rounded, suite.is_placed);
        let all = [
            ((false, false), tr!("replay.test.plain")),
            ((true, false), tr!("replay.test.rounded")),
            ((false, true), tr!("replay.test.placed")),
            ((true, true), tr!("replay.test.both")),
        ];
        dialog::choice(ui, tr!("replay.test.shapes"), &mut shapes, &all);
        (suite.is_rounded, suite.is_placed) = shapes;
        dialog::plain_button(ui, tr!("replay.test.save")).then_some(CheckCommand::SaveScenes)
    }

    fn output(&self, ui: &mut egui::Ui) -> Option<CheckCommand> {
        dialog::remark(ui, tr!("replay.test.run"), Ink::Text);
        let program = match self.0.language.name {
            "python" => "python3 gjk.py",
            "javascript" => "node gjk.js",
            "java" => "java -cp . Gjk",
            "csharp" => "dotnet build/Gjk.dll",
            _ => "./gjk",
        };
        // PowerShell has no `<`, but it has `cat`.
        let (scenes, m) = (self.0.scenes_name(), self.0.suite.dimension.m());
        let command = format!("cat {scenes}.txt | {program} {m} > output.txt");
        widgets::block(ui, &widgets::BODY.code().within(ui.available_width()).plain(&command));
        dialog::plain_button(ui, tr!("replay.test.open")).then_some(CheckCommand::AskForOutput)
    }
}

impl Form for TestProgram {
    fn show(&mut self, ctx: &Context, model: &Model, commands: &mut Commands) -> Next {
        let mut asked = ctx
            .input(|input| input.raw.dropped_files.iter().find_map(|file| file.path.clone()))
            .map(CheckCommand::OpenOutput);
        let next = dialog::card(ctx, tr!("replay.test.title"), 600.0, |ui| {
            let pressed = [self.starter(ui), self.scenes(ui), self.output(ui)];
            asked = asked.take().or(pressed.into_iter().flatten().next());
            dialog::remark(ui, tr!("replay.test.note"), Ink::Muted);
            if !model.can_go_live() {
                dialog::remark(ui, tr!("live.test_intro"), Ink::Muted);
            }
            Next::Stay
        });
        if asked.is_some() || self.0 != Choices::of(model) {
            commands.push(CheckCommand::Choose(self.0));
        }
        asked.into_iter().for_each(|command| commands.push(command));
        next
    }
}
