//! The algorithm, with the present line lit.

use egui::{Align2, Button, CursorIcon, RichText, Sense, Ui, vec2};

use crate::app::model::{Command, Commands, Model, Settings};
use crate::app::paint::colour;
use crate::app::widgets;
use crate::methods::RunFrame;
use crate::methods::readout::{Line, Pseudocode};
use crate::text::{Ink, Type, tr};

pub(in crate::app) fn show(
    ui: &mut Ui,
    commands: &mut Commands,
    shown: &RunFrame<'_>,
    pseudocode: Option<Pseudocode>,
) {
    let Some(Pseudocode { title, lines, lit, .. }) = pseudocode else { return };
    widgets::heading(ui, &title);
    for (n, each) in lines.iter().enumerate() {
        line(ui, commands, shown, each, lit == Some(n));
    }
}

/// The same in plain words, if it has them and the user has not asked for its symbols.
pub(in crate::app) fn as_chosen(
    ui: &mut Ui,
    model: &Model,
    commands: &mut Commands,
    shown: &RunFrame<'_>,
    pseudocode: Option<Pseudocode>,
) {
    let Some(mut pseudocode) = pseudocode else { return };
    let (symbols, zoom) = (model.settings.symbols, widgets::zoom(ui));
    if !symbols {
        pseudocode
            .lines
            .iter_mut()
            .zip(&pseudocode.words)
            .for_each(|(line, words)| line.text = words);
    }
    if !pseudocode.words.is_empty() && !model.mode.is_presenting() {
        let corner = ui.cursor().min + vec2(ui.available_width(), 5.0);
        let place = Align2::RIGHT_TOP.anchor_size(corner, zoom * vec2(92.0, 20.0));
        let name = RichText::new(tr!(if symbols { "side.words" } else { "side.symbols" }));
        let button = Button::new(name.size(12.0 * zoom).color(colour(Ink::A))).frame(false).small();
        let layout = egui::Layout::right_to_left(egui::Align::Center);
        if ui.new_child(egui::UiBuilder::new().max_rect(place).layout(layout)).add(button).clicked()
        {
            commands.push(Command::Settings(Settings { symbols: !symbols, ..model.settings }));
        }
    }
    show(ui, commands, shown, Some(pseudocode));
}

/// A click goes to the line's frame, if the timeline has it.
fn line(
    ui: &mut Ui,
    commands: &mut Commands,
    shown: &RunFrame<'_>,
    &Line { name, text, frame }: &Line,
    lit: bool,
) {
    let zoom = widgets::zoom(ui);
    let (row, response) = widgets::row(ui, zoom * 22.0, Sense::click());
    if lit {
        widgets::highlight(ui, row, Ink::Text);
    }
    let style = if lit { Type::new(13.0, Ink::Text).bold() } else { Type::new(13.0, Ink::Muted) };
    widgets::in_row(ui, row, 11.0, &style.times(zoom).prose(name));
    let (style, x) = (Type::new(14.0, Ink::Text).times(zoom), 11.0 + 75.0 * zoom);
    let room = row.size() - egui::vec2(x + 4.0, 0.0);
    widgets::in_row(ui, row, x, &style.fitted(room, |style| style.prose(text)));
    if shown.run.timeline.has(frame) && response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    {
        commands.push(Command::Goto(frame));
    }
}
