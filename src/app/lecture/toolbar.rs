//! A button for each of the lecturer's keys. It is out of sight until the mouse reaches for it.

use egui::{Align2, Area, Button, Context, Frame, Id, Order, Ui, vec2};

use super::Mouse;
use crate::app::model::{Command, Commands, Lecture, LectureCommand, Model, Tool};
use crate::app::{panels, widgets};
use crate::figure::Pane;
use crate::text::tr;

pub(super) fn show(
    ctx: &Context,
    model: &Model,
    lecture: &Lecture,
    commands: &mut Commands,
    mouse: &Mouse,
) {
    let id = Id::new("toolbar");
    let (last, in_menu) =
        ctx.data(|data| data.get_temp(id)).unwrap_or((egui::Rect::NOTHING, false));
    let reached = mouse.position.is_some_and(|at| last.expand(6.0).contains(at));
    let dragging = ctx.input(|input| input.pointer.any_down()) && !reached;
    if !in_menu && (mouse.is_resting() || dragging) {
        return ctx.data_mut(|data| data.remove::<(egui::Rect, bool)>(id));
    }
    let open = reached || in_menu;
    // An area is placed by its last size, so each of the two sizes has its own.
    let area = Area::new(id.with(open)).order(Order::Foreground).fade_in(false);
    let shown = area.anchor(Align2::CENTER_TOP, vec2(0.0, 2.0)).show(ctx, |ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        ui.spacing_mut().button_padding = vec2(6.0, 3.0);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        let contents = |ui: &mut Ui| {
            if !open {
                widgets::block(ui, &widgets::NOTE.prose(tr!("lecture.tools")));
            }
            open && buttons(ui, model, lecture, commands)
        };
        Frame::popup(ui.style()).inner_margin(4).show(ui, contents).inner
    });
    ctx.data_mut(|data| data.insert_temp(id, (shown.response.rect, shown.inner)));
}

/// Says whether the menu is open.
fn buttons(ui: &mut Ui, model: &Model, lecture: &Lecture, commands: &mut Commands) -> bool {
    use LectureCommand::{CycleText, Erase, ToggleAnswer, ToggleBlank, ToggleContents};
    let tool = |tool| (lecture.tool == Some(tool), LectureCommand::ToggleTool(tool).into());
    let pane = |pane| (lecture.pane == Some(pane), LectureCommand::TogglePane(pane).into());
    let buttons: [(&str, (bool, Command)); 10] = [
        ("contents", (false, ToggleContents.into())),
        ("pen", tool(Tool::Pen)),
        ("erase", (false, Erase.into())),
        ("pointer", tool(Tool::Pointer)),
        ("world", pane(Pane::World)),
        ("k", pane(Pane::K)),
        ("text", (false, CycleText.into())),
        ("answer", (model.hides_answer(), ToggleAnswer.into())),
        ("blank", (false, ToggleBlank.into())),
        ("leave", (false, Command::TogglePresenting)),
    ];
    let row = |ui: &mut Ui| {
        let menu =
            ui.menu_button(tr!("web.menu"), |ui| panels::compact::menus(ui, model, commands));
        for (name, (on, command)) in buttons {
            let button = Button::new(tr!(&format!("lecture.button.{name}.name"))).selected(on);
            let hint = tr!(&format!("lecture.button.{name}.hint"));
            if ui.add(button).on_hover_text(hint).clicked() {
                commands.push(command);
            }
        }
        menu.inner.is_some()
    };
    ui.horizontal(row).inner
}
