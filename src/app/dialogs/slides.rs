//! The dialog for arranging a lecturer's slides.

use egui::{Button, Context, TextEdit, Ui, vec2};

use super::dialog::{self, Form, Next};
use crate::app::model::{Commands, Model, SlideCommand};
use crate::platform;
use crate::text::{Ink, tr};

pub(super) struct Slides;

impl Form for Slides {
    fn show(&mut self, ctx: &Context, model: &Model, commands: &mut Commands) -> Next {
        let titles = &model.slides.titles;
        dialog::card(ctx, tr!("slides.title"), 560.0, |ui| {
            dialog::remark(ui, tr!("slides.intro"), Ink::Muted);
            for (index, title) in titles.iter().enumerate() {
                ui.horizontal(|ui| row(ui, commands, title, index, titles.len()));
            }
            if model.slides.can_restore() && dialog::plain_button(ui, tr!("slides.restore")) {
                commands.push(SlideCommand::Restore);
            }
            dialog::footer(ui, |ui| {
                let any = !titles.is_empty();
                let present =
                    ui.add_enabled(any, dialog::main_button(tr!("menu.present"))).clicked();
                if present {
                    commands.push(SlideCommand::Present);
                }
                let save = Button::new(tr!("slides.save")).min_size(vec2(88.0, 30.0));
                if ui.add_enabled(any, save).clicked() {
                    commands.push(SlideCommand::Save);
                }
                if dialog::plain_button(ui, tr!("help.close")) || present {
                    Next::Close
                } else {
                    Next::Stay
                }
            })
        })
    }
}

fn row(ui: &mut Ui, commands: &mut Commands, title: &str, index: usize, count: usize) {
    platform::find_font_for(title);
    ui.add_sized(vec2(22.0, 26.0), egui::Label::new((index + 1).to_string()));
    let mut typed = title.to_owned();
    let field = TextEdit::singleline(&mut typed).char_limit(120).margin(vec2(8.0, 5.0));
    if ui.add(field.desired_width(ui.available_width() - 124.0)).changed() {
        commands.push(SlideCommand::Rename(index, typed));
    }
    for (sign, hint, enabled, command) in [
        ("↑", tr!("slides.earlier"), index > 0, SlideCommand::Swap(index, index.saturating_sub(1))),
        ("↓", tr!("slides.later"), index + 1 < count, SlideCommand::Swap(index, index + 1)),
        ("×", tr!("slides.remove"), true, SlideCommand::Remove(index)),
    ] {
        if ui.add_enabled(enabled, Button::new(sign)).on_hover_text(hint).clicked() {
            commands.push(command);
        }
    }
}
