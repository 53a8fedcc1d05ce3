//! The short message over the bottom of the panes.

use egui::{Align2, Area, Context, Frame, Id, Label, Margin, Order, Rect, vec2};

use crate::app::model::{Commands, Model};

pub(in crate::app) fn show(
    ctx: &Context,
    model: &Model,
    commands: &mut Commands,
    panes: Option<[Rect; 2]>,
) {
    let (Some(toast), Some([world, k])) = (model.messages.toast.as_ref(), panes) else { return };
    let panes = world.union(k);
    let area = Area::new(Id::new(&toast.text)).order(Order::Middle).pivot(Align2::CENTER_BOTTOM);
    let card = Frame::popup(&ctx.style()).inner_margin(Margin::symmetric(14, 10));
    area.fixed_pos(panes.center_bottom() - vec2(0.0, 52.0)).show(ctx, |ui| {
        ui.set_max_width((panes.width() - 50.0).clamp(100.0, 640.0));
        card.show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.add(Label::new(&toast.text).wrap());
                if let Some(offer) = &toast.offer
                    && ui.button(offer.name()).clicked()
                {
                    commands.push(offer.command());
                }
            });
        });
    });
    ctx.request_repaint_after_secs(0.1);
}
