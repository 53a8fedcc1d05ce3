//! The panels of a live run: the program and its parts on the left, and the verdict over the panes.

mod banner;
#[cfg(target_arch = "wasm32")]
mod overlay;
mod parts;
#[cfg(not(target_arch = "wasm32"))]
#[path = "command.rs"]
mod source;
#[cfg(target_arch = "wasm32")]
#[path = "editor.rs"]
mod source;
#[cfg(all(test, unix))]
mod tests;

use egui::{Button, Context, Margin, RichText, ScrollArea, SidePanel, Ui};

pub(super) use banner::{mark_if_old, show as banner};
pub(super) use source::{end_frame, has_room};

use super::model::live::Live;
use super::model::{Commands, LiveCommand, Model};
use super::paint::colour;
use super::{layout, widgets};
use crate::text::{Ink, Type, tr};

const CODE: Type = Type::new(12.5, Ink::Text).code();

pub(super) fn panel(ctx: &Context, model: &Model, commands: &mut Commands) {
    let Some(live) = model.live() else { return };
    let (side, frame) =
        (SidePanel::left("program").resizable(false), layout::panel_frame(Margin::ZERO));
    side.exact_width(source::width(ctx, model))
        .frame(frame)
        .show(ctx, |ui| source::show(ui, model, live, commands));
}

fn close_button(ui: &mut Ui, commands: &mut Commands) {
    if ui
        .add(Button::new("×").frame(false).min_size([24.0; 2].into()))
        .on_hover_text(tr!("live.close"))
        .clicked()
    {
        commands.push(LiveCommand::Close);
    }
}

fn dark_button(name: &str) -> Button<'_> {
    Button::new(RichText::new(name).color(colour(Ink::Paper))).fill(colour(Ink::Text))
}

/// What the program has printed besides its log, and the `errors` that are to be shown with that.
fn output(ui: &mut Ui, live: &Live, errors: &str, height: f32) {
    let Some((lines, count)) = live.current.trial().map(|trial| &trial.printed) else { return };
    if *count == 0 && errors.is_empty() {
        return;
    }
    widgets::heading(ui, tr!("live.output"));
    let scroll =
        ScrollArea::vertical().id_salt("output").max_height(height).min_scrolled_height(0.0);
    scroll.auto_shrink([false, true]).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let style = CODE.within(ui.available_width() - 12.0);
        let line = |ui: &mut Ui, text: &str, ink: Ink| {
            crate::platform::find_font_for(text);
            widgets::block(ui, &style.inked(ink).plain(&text.replace(char::is_control, " ")));
        };
        errors.lines().for_each(|text| line(ui, text, Ink::V));
        lines.iter().for_each(|text| line(ui, text, Ink::Text));
        if *count > lines.len() {
            widgets::note(ui, &tr!("live.more_lines", count = count - lines.len()));
        }
    });
}
