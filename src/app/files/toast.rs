//! Short news that goes away by itself.

use egui::{Align2, Area, Context, Frame, Id, Label, Margin, Order, vec2};

use super::names::label;
use crate::app::Command;
use crate::app::stage::Stage;
use crate::app::state::State;
use crate::geometry::Dimension;
use crate::text::tr;

pub(super) struct Toast {
    text: String,
    /// The scene whose edits it offers to bring back.
    offer: Option<Dimension>,
    shown: Option<f64>,
}

pub(super) fn say(state: &mut State, text: String) {
    state.files.toast = Some(Toast { text, offer: None, shown: None });
}

pub(super) fn show(ctx: &Context, state: &mut State, stage: &Stage) {
    let (dimension, document) = (state.dimension, state.document());
    if let (true, Some(work)) = (std::mem::take(&mut document.displaced), document.put_aside()) {
        let text = tr!("files.put_aside", name = label(&work));
        state.files.toast = Some(Toast { text, offer: Some(dimension), shown: None });
    }
    let (Some(mut toast), Some([world, k])) = (state.files.toast.take(), stage.panes) else {
        return;
    };
    let (now, panes) = (ctx.input(|input| input.time), world.union(k));
    let seconds = if toast.offer.is_some() { 12.0 } else { 3.0 };
    let stale =
        toast.offer.is_some_and(|of| of != dimension || state.document().put_aside().is_none());
    if stale || now - *toast.shown.get_or_insert(now) > seconds {
        return;
    }
    let area =
        Area::new(Id::new(&toast.text)).order(Order::Foreground).pivot(Align2::CENTER_BOTTOM);
    let card = Frame::popup(&ctx.style()).inner_margin(Margin::symmetric(14, 10));
    area.fixed_pos(panes.center_bottom() - vec2(0.0, 52.0)).show(ctx, |ui| {
        ui.set_max_width((panes.width() - 50.0).clamp(100.0, 640.0));
        card.show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.add(Label::new(&toast.text).wrap());
                if toast.offer.is_some() && ui.button(tr!("files.bring_back")).clicked() {
                    state.run(Command::Dimension(dimension));
                    state.document().bring_back();
                    toast.shown = Some(f64::MIN);
                }
            });
        });
    });
    state.files.toast = Some(toast);
    ctx.request_repaint_after_secs(0.1);
}
