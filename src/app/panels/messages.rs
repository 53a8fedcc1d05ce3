//! Notices and toasts. They lie beside the panes or under them, and never over the figure.

use egui::{Align2, Area, Context, Frame, Id, Label, Margin, Order, Rect, ScrollArea, Ui, vec2};

use crate::app::model::{Command, Commands, Model};
use crate::app::widgets;
use crate::text::tr;

/// A column beside the panes must be this wide to hold a message.
const COLUMN: f32 = 240.0;
const GAP: f32 = 8.0;

pub(in crate::app) fn show(ctx: &Context, model: &Model, commands: &mut Commands, figure: Rect) {
    let (notice, toast) = (model.messages.notices.first(), model.messages.toast.as_ref());
    if notice.is_none() && toast.is_none() {
        return;
    }
    let room = room_beside(ctx.screen_rect(), figure).shrink(GAP);
    // An area is placed by its last size, so each message has its own.
    let id = Id::new((notice, toast.map(|toast| &toast.text)));
    // A notice that arrives with a dialog waits behind it.
    let order = if toast.is_some() { Order::Tooltip } else { Order::Middle };
    let area = Area::new(id).order(order).pivot(Align2::CENTER_BOTTOM);
    area.fixed_pos(room.center_bottom()).show(ctx, |ui| {
        if let Some(notice) = notice {
            card(ui, room, notice, Some((tr!("menu.dismiss"), Command::DismissNotice)), commands);
        }
        if let Some(toast) = toast {
            let offer = toast.offer.as_ref().map(|it| (it.name(), it.command().into()));
            card(ui, room, &toast.text, offer, commands);
            ctx.request_repaint_after_secs(0.1);
        }
    });
}

/// Where the figure fills the screen, as it can in a lecture, this is the screen's foot.
fn room_beside(screen: Rect, figure: Rect) -> Rect {
    let columns = [screen.with_min_x(figure.right()), screen.with_max_x(figure.left())];
    let column = columns.into_iter().find(|column| column.width() >= COLUMN);
    let foot = screen.with_min_y(figure.bottom().min(screen.bottom() - 130.0));
    column.map_or(foot, |column| column.with_min_y(figure.top() + 0.25 * figure.height()))
}

fn card(
    ui: &mut Ui,
    room: Rect,
    text: &str,
    button: Option<(&str, Command)>,
    commands: &mut Commands,
) {
    let margin = Margin::symmetric(12, 10);
    let inside = room.size() - margin.sum() - vec2(2.0, 40.0);
    Frame::popup(ui.style()).inner_margin(margin).show(ui, |ui| {
        ui.set_width(inside.x.clamp(100.0, 640.0));
        let scroll =
            ScrollArea::vertical().id_salt(text).max_height(inside.y).min_scrolled_height(inside.y);
        scroll.show(ui, |ui| ui.add(Label::new(widgets::quoted(text)).wrap()));
        if let Some((name, command)) = button
            && ui.button(name).clicked()
        {
            commands.push(command);
        }
    });
}
