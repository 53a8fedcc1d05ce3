//! The readouts of a replay: the lines of a log, passages of text, and buttons that lead elsewhere.

use egui::{CursorIcon, Rect, Sense, Ui, vec2};

use crate::app::model::{Command, Commands};
use crate::app::{paint, widgets};
use crate::methods::readout::{Listing, Passage, SceneLink};
use crate::scene::Frame;
use crate::text::{Ink, Type};

const CODE: Type = Type::new(13.0, Ink::Text).code();

pub(super) fn show(ui: &mut Ui, commands: &mut Commands, now: Frame, listing: Option<Listing>) {
    let (Some(listing), zoom) = (listing, widgets::zoom(ui)) else { return };
    widgets::heading(ui, &listing.title);
    for line in listing.rows {
        let (row, response) = widgets::row(ui, 22.0 * zoom, Sense::click());
        if line.frame == now {
            widgets::highlight(ui, row, Ink::Text);
        }
        line.is_right.into_iter().for_each(|is_right| tick(ui, row, is_right));
        let room = row.size() - vec2(30.0 * zoom, 0.0);
        widgets::in_row(
            ui,
            row,
            28.0 * zoom,
            &CODE.times(zoom).fitted(room, |it| it.plain(&line.text)),
        );
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            commands.push(Command::Goto(line.frame));
        }
    }
}

fn tick(ui: &Ui, row: Rect, is_right: bool) {
    let (sign, ink) = if is_right { ("✓", Ink::Simplex) } else { ("×", Ink::V) };
    widgets::in_row(
        ui,
        row,
        9.0,
        &Type::new(14.0, ink).times(widgets::zoom(ui)).bold().plain(sign),
    );
}

pub(super) fn passage(ui: &mut Ui, passage: &Passage) {
    let zoom = widgets::zoom(ui);
    widgets::heading(ui, &passage.title);
    widgets::block(
        ui,
        &widgets::BODY.times(zoom).within(ui.available_width()).prose(&passage.text),
    );
    for &(is_right, line) in &passage.code {
        let code = CODE.times(zoom).within(ui.available_width() - 32.0 * zoom).plain(line);
        ui.add_space(3.0);
        let (card, _) = widgets::row(ui, code.size.y + 6.0, Sense::hover());
        ui.painter().rect_filled(
            card,
            5.0,
            paint::tint(if is_right { Ink::Simplex } else { Ink::V }, 0.1),
        );
        tick(ui, card.with_max_y(card.top() + 22.0 * zoom), is_right);
        paint::text(ui.painter(), card.min + vec2(28.0 * zoom, 3.0), &code);
    }
}

pub(super) fn jumps(ui: &mut Ui, commands: &mut Commands, jumps: &[(&str, Option<Frame>)]) {
    if jumps.is_empty() {
        return;
    }
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        for &(title, frame) in jumps {
            let is_clicked = ui.add_enabled(frame.is_some(), egui::Button::new(title)).clicked();
            frame
                .filter(|_| is_clicked)
                .into_iter()
                .for_each(|frame| commands.push(Command::Goto(frame)));
        }
    });
}

pub(super) fn links(ui: &mut Ui, commands: &mut Commands, links: Vec<SceneLink>) {
    if links.is_empty() {
        return;
    }
    ui.add_space(8.0);
    ui.horizontal_wrapped(|ui| {
        for SceneLink { title, scene } in links {
            if ui.button(title).clicked() {
                commands.push(Command::Open(Box::new(scene)));
            }
        }
    });
}
