//! Under the panes: the caption, the timeline and the verdict. Over them: a slide's title.

use egui::{Align2, Context, Frame, Margin, TopBottomPanel, UiBuilder, vec2};

use crate::app::layout;
use crate::app::model::{Commands, Model};
use crate::app::paint::{self};
use crate::app::{course, panels, widgets};
use crate::platform;
use crate::text::{Ink, Type, tr};

const MARGIN: f32 = 12.0;
const GAP: f32 = 5.0;
/// The row with the timeline and the verdict.
const ROW: f32 = 41.0;
const VERDICT: egui::Vec2 = vec2(256.0, 30.0);

fn frame() -> Frame {
    layout::panel_frame(Margin::symmetric(MARGIN as i8, 0))
}

pub(super) fn title(ctx: &Context, model: &Model) {
    let Some(open) = model.mode.page() else { return };
    let title = open.page().title.get();
    platform::find_font_for(title);
    TopBottomPanel::top("title").exact_height(28.0).frame(frame()).show(ctx, |ui| {
        let total = open.lesson.pages.len();
        let count =
            widgets::NOTE.plain(&tr!("course.some_done", done = open.index + 1, total = total));
        let row = ui.max_rect();
        widgets::aligned(ui, row.right_center(), Align2::RIGHT_CENTER, &count);
        let room = row.with_max_x(row.right() - count.size.x - MARGIN);
        let title = Type::new(16.0, Ink::Text).bold().fitted(room.size(), |it| it.plain(title));
        let at = room.left_center() - vec2(0.0, title.size.y / 2.0);
        paint::text(&ui.painter_at(room), at, &title);
    });
}

pub(super) fn show(ctx: &Context, model: &Model, commands: &mut Commands) {
    let width = ctx.available_rect().width() - 2.0 * MARGIN;
    // The same on every frame, so that the figure stays still. Only a caption that does not fit
    // even in the smallest type gets more.
    let usual = if super::is_wide(ctx) { 78.0 } else { 96.0 };
    let caption = model.caption();
    let [prose, formula] = course::presented_caption(&caption, vec2(width, usual));
    let height = (prose.size.y + formula.size.y).max(usual) + 3.0 * GAP + ROW;
    TopBottomPanel::bottom("lecture").exact_height(height.ceil()).frame(frame()).show(ctx, |ui| {
        let (words, row) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - ROW);
        paint::text(ui.painter(), words.min + vec2(0.0, GAP), &prose);
        let spare = words.height() - prose.size.y - formula.size.y - GAP;
        let line = words.with_min_y(words.bottom() - formula.size.y - (spare / 2.0).min(10.0));
        paint::text(ui.painter(), line.min, &formula);
        if let Some(number) = caption.equation {
            let number = widgets::NOTE.prose(&tr!("caption.equation", number = number));
            if formula.size.x + number.size.x + MARGIN < width {
                let at = line.right_top() + vec2(0.0, formula.size.y / 2.0);
                widgets::aligned(ui, at, Align2::RIGHT_CENTER, &number);
            }
        }
        let card = Align2::RIGHT_CENTER.anchor_size(row.right_center() - vec2(0.0, 1.0), VERDICT);
        panels::headline(&mut ui.new_child(UiBuilder::new().max_rect(card)), model, VERDICT, 15.0);
        let strip = row.with_min_x(row.left() + 8.0).with_max_x(card.left() - 2.0 * MARGIN);
        panels::timeline_strip(ui, model, commands, strip);
    });
}
