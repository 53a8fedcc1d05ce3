//! The side panel: the verdict, and under it the steps or the shapes.

use egui::{Button, Context, Margin, ScrollArea, SidePanel, Ui, Vec2, vec2};

use super::{bottom, code, hull_choice, inspector, iterations, pairs, practice, readouts};
use crate::app::model::{Activity, Command, Commands, Model, Tab};
use crate::app::{layout, widgets};
use crate::figure::{Verdict, verdict};
use crate::methods::{self, Group, RunFrame};
use crate::platform;
use crate::scene::Frame;
use crate::text::{Ink, tr};

pub(in crate::app) fn show(ctx: &Context, model: &Model, commands: &mut Commands) {
    let frame = layout::panel_frame(Margin { left: 14, right: 4, top: 12, bottom: 4 });
    let zoom = model.text_scale();
    let width = match model.interface.tab {
        Tab::Code => (code::WIDTH * zoom.sqrt()).round(),
        Tab::Table => (iterations::WIDTH * zoom.sqrt()).round(),
        Tab::Steps | Tab::Shapes => (58.0 + 250.0 * zoom).round(),
    };
    SidePanel::right("side").exact_width(width).resizable(false).frame(frame).show(ctx, |ui| {
        headline(ui, model, vec2(ui.available_width() - 10.0, 42.0 * zoom), (18.0 * zoom).round());
        ui.add_space(4.0);
        details(ui, model, commands, None);
    });
}

/// The verdict, in type of this size. In practice the answer is for the student to find.
pub(in crate::app) fn headline(ui: &mut Ui, model: &Model, size: Vec2, type_size: f32) {
    let run = model.run();
    let shown = model.shown(&run);
    if model.mode.is_practising() && !shown.has_answered() {
        return practice::score(ui, model, size, type_size);
    }
    if model.hides_answer() {
        let guess =
            Verdict { word: tr!("lecture.guess.verdict"), amount: String::new(), ink: Ink::Eta };
        return widgets::verdict(ui, &guess, size, type_size);
    }
    // Someone who drags a shape is asking for the answer, whatever the step.
    let group = shown.run.method.group();
    let verdict = match model.is_editing() && group.is_algorithm() && group != Group::Time {
        true => verdict(&shown.analysis.answer.contact, &shown.numbers()),
        false => shown.verdict(),
    };
    widgets::verdict(ui, &verdict, size, type_size);
}

/// The tabs. Where they hide the caption, `caption` is the text scale to repeat a question with.
pub(in crate::app) fn details(
    ui: &mut Ui,
    model: &Model,
    commands: &mut Commands,
    caption: Option<f32>,
) {
    let (run, width) = (model.run(), ui.available_width() - 10.0);
    let shown = model.shown(&run);
    let question =
        caption.filter(|_| model.mode.is_practising() && model.interface.tab == Tab::Steps);
    if caption.is_none() && is_at_the_opening(model) {
        // It takes the room of the tabs, so that nothing moves when they come.
        let (row, _) = widgets::row(ui, layout::target(28.0), egui::Sense::hover());
        let room = row.size() - vec2(12.0, 0.0);
        let words = widgets::BODY
            .times(model.text_scale())
            .fitted(room, |it| it.prose(tr!("side.opening")));
        widgets::in_row(ui, row, 0.0, &words);
    } else if !model.mode.is_presenting() && question.is_none() {
        let tabs = [
            (Tab::Steps, tr!("side.steps")),
            (Tab::Table, tr!("side.table")),
            (Tab::Shapes, tr!("side.shapes")),
            (Tab::Code, tr!("side.code")),
        ];
        if let Some(tab) = widgets::segmented(ui, width, model.interface.tab, &tabs) {
            commands.push(Command::Tab(tab));
        }
    }
    // The way out of another method stays in sight, however long its panel is.
    if !run.method.has_the_steps_of(methods::DEFAULT) && !model.mode.is_presenting() {
        let button = Button::new(tr!(if run.method.group() == Group::Checking {
            "replay.sandbox"
        } else {
            "side.back"
        }));
        if ui.add_sized(vec2(width, layout::target(24.0)), button).clicked() {
            commands.push(Command::Method(methods::DEFAULT));
        }
    }
    // Code and the table keep their lines whole, and scroll sideways if they must.
    let least = match model.interface.tab {
        Tab::Code => code::WIDTH - 28.0,
        Tab::Table => 0.8 * iterations::WIDTH,
        Tab::Steps | Tab::Shapes => 0.0,
    };
    ScrollArea::new([least > width, true])
        .id_salt(model.interface.tab as u8)
        .auto_shrink(false)
        .drag_to_scroll(platform::is_touch_screen())
        .show(ui, |ui| {
            ui.set_width(width.max(least));
            if let Some(text_scale) = question {
                let [prose, formula, _] = bottom::typeset(&model.caption(), width, text_scale);
                widgets::block(ui, &prose);
                widgets::block(ui, &formula);
            }
            if model.interface.tab != Tab::Shapes && caption.is_none() {
                widgets::magnify(ui, model.text_scale());
            }
            match model.interface.tab {
                Tab::Steps if model.mode.is_practising() => {
                    practice::panel(ui, model, commands, &shown)
                }
                Tab::Steps => steps(ui, model, commands, &shown),
                Tab::Table => iterations::show(ui, commands, &shown),
                Tab::Code => code::show(ui, &shown),
                Tab::Shapes if !shown.shows_the_bodies() => {
                    widgets::note(ui, tr!("bench.no_shapes"))
                }
                Tab::Shapes => inspector::show(ui, model, commands),
            }
        });
}

/// Before the first step or the first click on a shape, the other tabs have nothing to add.
fn is_at_the_opening(model: &Model) -> bool {
    let is_exploring =
        matches!(model.mode.activity, Activity::Exploring) && !model.mode.is_presenting();
    let now =
        (model.view().method, model.shown_frame(), model.interface.tab, model.selection.subject);
    is_exploring && now == (methods::DEFAULT.name(), Frame::START, Tab::Steps, None)
}

fn steps(ui: &mut Ui, model: &Model, commands: &mut Commands, shown: &RunFrame<'_>) {
    ui.spacing_mut().item_spacing.y = 1.0;
    if shown.shows_the_bodies() && shown.can_be_dragged() && !model.mode.is_presenting() {
        hull_choice::of_scene(ui, model, commands);
    }
    if shown.analysis.has_union()
        && shown.shows_the_bodies()
        && shown.run.method.is_about_one_pair()
    {
        pairs::show(ui, commands, shown);
    }
    if let Some(names) = shown.run.compared() {
        ui.scope(|ui| super::controls::compared(ui, commands, names));
    }
    readouts::all(ui, model, commands, shown);
}
