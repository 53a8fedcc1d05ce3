//! The panels of a small screen: one menu, and one dock.

use egui::{
    Align, Context, Id, Layout, Margin, ScrollArea, Sense, Shape, TopBottomPanel, Ui, UiBuilder,
    vec2,
};

use super::menu;
use super::{bottom, side, timeline};
use crate::app::model::{Command, Commands, DialogCommand, Model, Tab};
use crate::app::paint::colour;
use crate::app::{layout, widgets};
use crate::text::{Ink, tr};

/// The caption's type, as a share of its usual size.
const TEXT_SCALE: f32 = 0.86;

fn details_id() -> Id {
    Id::new("details")
}

/// Practice asks its questions there, and the other tabs are nowhere else.
fn shows_details(ctx: &Context, model: &Model) -> bool {
    model.mode.is_practising()
        || model.interface.tab != Tab::Steps
        || ctx.data(|data| data.get_temp(details_id())) == Some(true)
}

pub(in crate::app) fn bar(ctx: &Context, model: &Model, commands: &mut Commands) {
    let frame = layout::panel_frame(Margin::symmetric(8, 4));
    let height = layout::target(34.0);
    TopBottomPanel::top("bar").exact_height(height + 8.0).frame(frame).show(ctx, |ui| {
        ui.horizontal_centered(|ui| {
            let name = tr!("web.menu");
            ui.scope(|ui| {
                ui.spacing_mut().interact_size.y = height;
                ui.menu_button(name, |ui| menus(ui, model, commands));
            });
            // In a lesson the switch would look like a view of the page, yet close it.
            if !model.in_lesson() {
                menu::dimensions(ui, model, commands);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    verdict(ui, model, commands, height)
                });
            }
        });
    });
}

/// The verdict, which is also the button for the details.
fn verdict(ui: &mut Ui, model: &Model, commands: &mut Commands, height: f32) {
    let open = shows_details(ui.ctx(), model);
    let (place, response) =
        ui.allocate_exact_size(vec2(ui.available_width().min(300.0), height), Sense::click());
    let card = place.with_max_x(place.right() - 22.0);
    side::headline(&mut ui.new_child(UiBuilder::new().max_rect(card)), model, card.size(), 14.0);
    let (tip, up) = (place.right_center() - vec2(9.0, 0.0), if open { -3.0 } else { 3.0 });
    let chevron = vec![tip + vec2(-5.0, -up), tip + vec2(0.0, up), tip + vec2(5.0, -up)];
    ui.painter().add(Shape::line(chevron, (1.7, colour(Ink::Muted))));
    if response.on_hover_text(tr!("web.details")).clicked() {
        ui.data_mut(|data| data.insert_temp(details_id(), !open));
        commands.push(Command::Tab(Tab::Steps));
    }
}

/// Every menu in one: their names, and under them the chosen one.
pub(in crate::app) fn menus(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    let (screen, id) = (ui.ctx().screen_rect().size(), Id::new("menu shown"));
    let width = (screen.x - 20.0).min(if layout::is_upright(ui.ctx()) { 430.0 } else { 640.0 });
    ui.set_width(width);
    let menus = menu::menus();
    let mut shown: usize = ui.data(|data| data.get_temp(id)).unwrap_or(0);
    let in_a_row = if width > 600.0 { 6 } else { 3 };
    for (row, some) in menus.chunks(in_a_row).enumerate() {
        let names: Vec<_> = (in_a_row * row..).zip(some.iter().map(|menu| menu.0)).collect();
        match widgets::segmented(ui, width, shown, &names) {
            Some(chosen) if menus[chosen].1.is_some() => shown = chosen,
            Some(_) => {
                commands.push(DialogCommand::Examples);
                ui.close_menu();
            }
            None => {}
        }
    }
    ui.data_mut(|data| data.insert_temp(id, shown));
    // The room is measured from the menu's button. egui moves a tall menu up, so its own top would mislead.
    let above = layout::target(34.0) + 8.0 + ui.min_rect().height();
    let height = screen.y - above - 28.0;
    let scroll =
        ScrollArea::vertical().id_salt(shown).max_height(height).min_scrolled_height(height);
    let scrolled = scroll.auto_shrink([false, true]).show(ui, |ui| {
        if let Some(add) = menus[shown].1 {
            menu::contents(ui, model, commands, add);
        }
    });
    widgets::more_below(ui, &scrolled);
}

pub(in crate::app) fn dock(ctx: &Context, model: &Model, commands: &mut Commands) {
    let (screen, details) = (ctx.screen_rect().size(), shows_details(ctx, model));
    let (text_scale, width) = (TEXT_SCALE * model.text_scale(), screen.x - 28.0);
    let usual = bottom::height(width, text_scale) + timeline::height(width) + 6.0;
    layout::dock(ctx, "dock", if details { usual.max(0.52 * screen.y) } else { usual }, |ui| {
        let all = ui.max_rect();
        let (upper, lower) =
            all.split_top_bottom_at_y(all.bottom() - timeline::height(all.width()));
        timeline::show(ui, model, commands, lower);
        if details {
            let mut ui =
                ui.new_child(UiBuilder::new().max_rect(upper.with_max_x(upper.right() + 10.0)));
            side::details(&mut ui, model, commands, Some(text_scale));
        } else {
            bottom::caption(ui, model, upper.translate(vec2(0.0, -12.0)), text_scale);
        }
    });
}
