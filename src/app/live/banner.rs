//! Over the panes: whether the program is right on these shapes, and whether the picture is old.

use egui::{
    Align, Align2, Context, Id, LayerId, Layout, Margin, Order, Rect, Sense, TopBottomPanel,
    UiBuilder, vec2,
};

use crate::app::model::live::Status;
use crate::app::model::{Commands, LiveCommand, Model};
use crate::app::paint::{self, colour, tint};
use crate::app::{layout, widgets};
use crate::figure::verdict;
use crate::text::{Ink, Type, tr};

pub(in crate::app) fn show(ctx: &Context, model: &Model, commands: &mut Commands) {
    let Some(live) = model.live() else { return };
    let (status, zoom) = (live.status(), model.text_scale().sqrt());
    let style = Type::new(17.0, status.ink()).times(zoom).bold();
    let panel = TopBottomPanel::top("verdict").frame(layout::panel_frame(Margin::symmetric(12, 8)));
    panel.exact_height((16.0 + 40.0 * zoom).round()).show(ctx, |ui| {
        let (card, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        ui.painter().rect_filled(card, 8.0, tint(status.ink(), 0.11));
        let inner = card.shrink2(vec2(12.0, 0.0));
        let mut right = ui.new_child(
            UiBuilder::new().max_rect(inner).layout(Layout::right_to_left(Align::Center)),
        );
        match status {
            Status::Paused if right.add(super::dark_button(tr!("live.run"))).clicked() => {
                commands.push(LiveCommand::Run)
            }
            Status::Paused => {}
            Status::Failed(_, Some(line)) => super::source::line_button(&mut right, commands, line),
            _ => {
                let run = model.run();
                let truth = verdict(&run.analysis.answer.contact, &model.shown(&run).numbers());
                let words = tr!("live.truth", word = truth.word, amount = truth.amount);
                let truth = Type::new(15.0, Ink::Text).times(zoom).prose(&words);
                if style.plain(&status.words()).size.x + truth.size.x + 12.0 < inner.width() {
                    widgets::block(&mut right, &truth);
                }
            }
        }
        let room = inner.size() - vec2(right.min_rect().width() + 8.0, 0.0);
        let words = style.fitted(room, |it| it.plain(&status.words()));
        widgets::aligned(ui, inner.left_center(), Align2::LEFT_CENTER, &words);
    });
}

/// Fades the pane of K, where the run is drawn, and says why.
pub(in crate::app) fn mark_if_old(ctx: &Context, model: &Model, [world, k]: [Rect; 2]) {
    if !model.live().is_some_and(|live| live.current.is_old()) {
        return;
    }
    let pane = if model.staging().only.is_some() { world.union(k) } else { k };
    let painter = ctx.layer_painter(LayerId::new(Order::Background, Id::new("old picture")));
    painter.rect_filled(pane, 0.0, tint(Ink::Panel, 0.5));
    let words = Type::new(13.0, Ink::Paper).bold().plain(tr!("live.old"));
    let pill = Align2::CENTER_TOP
        .anchor_size(pane.center_top() + vec2(0.0, 36.0), words.size + vec2(22.0, 8.0));
    painter.rect_filled(pill, 13.0, colour(Ink::Muted));
    paint::text(&painter, pill.min + vec2(11.0, 4.0), &words);
}
