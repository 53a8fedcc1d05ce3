//! The side panel: the verdict, and under it the steps or the shapes.

use egui::{Align2, Context, Frame, Margin, ScrollArea, Sense, SidePanel, Slider, Ui, vec2};

use super::{algorithm, chart, code, inspector, instruments, pairs, practice, simplex};
use crate::analysis::Instrument;
use crate::app::paint::{colour, tint};
use crate::app::state::{State, Tab};
use crate::app::{Command, widgets};
use crate::figure::{self, Shot, Verdict};
use crate::scene::View;
use crate::text::{Ink, Type, tr};

pub(in crate::app) fn show(ctx: &Context, state: &mut State) {
    let frame = Frame::new().fill(colour(Ink::Panel)).inner_margin(Margin {
        left: 14,
        right: 4,
        top: 12,
        bottom: 4,
    });
    let width = if state.tab == Tab::Code { code::WIDTH } else { 308.0 };
    SidePanel::right("side").exact_width(width).resizable(false).frame(frame).show(ctx, |ui| {
        let (analysis, width) = (state.analysis(), ui.available_width() - 10.0);
        let shot = state.shot(&analysis);
        state.lit = None;
        // In practice the answer is for the student to find.
        if !state.is_practising() || shot.frame >= crate::scene::Frame::Result {
            verdict(ui, &shot, width);
        } else {
            practice::score(ui, state, width);
        }
        if !state.presenting {
            ui.add_space(4.0);
            let tabs = [
                (Tab::Steps, tr!("side.steps")),
                (Tab::Shapes, tr!("side.shapes")),
                (Tab::Code, tr!("side.code")),
            ];
            if let Some(tab) = widgets::segmented(ui, width, state.tab, &tabs) {
                state.run(Command::Tab(tab));
            }
        }
        ScrollArea::vertical()
            .id_salt(state.tab as u8)
            .auto_shrink(false)
            .drag_to_scroll(false)
            .show(ui, |ui| {
                ui.set_width(width);
                match state.tab {
                    Tab::Steps if state.is_practising() => practice::panel(ui, state, &shot),
                    Tab::Steps => steps(ui, state, &shot),
                    Tab::Code => code::show(ui, &shot),
                    Tab::Shapes => inspector::show(ui, state),
                }
            });
    });
}

fn verdict(ui: &mut Ui, shot: &Shot<'_>, width: f32) {
    let Verdict { word, amount, ink } =
        figure::verdict(&shot.analysis.answer.contact, &shot.numbers());
    let (card, _) = ui.allocate_exact_size(vec2(width, 42.0), Sense::hover());
    ui.painter().rect_filled(card, 8.0, tint(ink, 0.1));
    let word = Type::new(18.0, ink).bold().prose(word);
    let room = vec2(width - word.size.x - 32.0, 40.0);
    let amount = Type::new(18.0, Ink::Text).fitted(room, |style| style.prose(&amount));
    widgets::aligned(ui, card.left_center() + vec2(12.0, 0.0), Align2::LEFT_CENTER, &word);
    widgets::aligned(ui, card.right_center() - vec2(12.0, 0.0), Align2::RIGHT_CENTER, &amount);
}

fn steps(ui: &mut Ui, state: &mut State, shot: &Shot<'_>) {
    let analysis = shot.analysis;
    ui.spacing_mut().item_spacing.y = 1.0;
    if analysis.has_union() && !matches!(analysis.instrument, Instrument::Bench(_)) {
        pairs::show(ui, state, shot);
    }
    match &analysis.instrument {
        Instrument::None => {
            if analysis.is_curved() || state.view().tolerance.is_some() {
                ui.add_space(6.0);
                tolerance(ui, state);
            }
            if !simplex::johnson_table(ui, shot) {
                algorithm::show(ui, state, shot);
            }
            simplex::show(ui, state, shot);
            chart::bounds(ui, shot);
        }
        Instrument::Dial(dial) => instruments::dial(ui, state, shot, dial),
        Instrument::Build(build) => instruments::build(ui, state, shot, build),
        Instrument::Bench(bench) => instruments::bench(ui, state, shot, bench),
        Instrument::Motion(flight) => instruments::motion(ui, state, shot, flight),
    }
    if !state.view().mode.steps_gjk() || analysis.run.settings.yes_no {
        ui.add_space(12.0);
        if ui.button(tr!("side.back")).clicked() {
            state.run(Command::Mode(crate::scene::Mode::Distance));
        }
    }
}

/// The stepped run's tolerance in powers of ten, and how many iterations it then takes.
pub(in crate::app) fn tolerance(ui: &mut Ui, state: &mut State) {
    let analysis = state.analysis();
    let [least, most] = View::TOLERANCES.map(|limit| limit.log10().round() as i32);
    let (gap, iterations) = (analysis.run.settings.tolerances.gap, analysis.run.iterations.len());
    let text = tr!(
        "side.tolerance",
        tolerance = state.shot(&analysis).numbers().exact(gap),
        iterations = iterations
    );
    widgets::block(ui, &widgets::BODY.prose(&text));
    let mut power = gap.log10().round() as i32;
    ui.spacing_mut().slider_width = ui.available_width().min(280.0);
    ui.spacing_mut().interact_size.y = 18.0;
    if ui
        .add(Slider::new(&mut power, most..=least).show_value(false))
        .on_hover_text(tr!("side.tolerance_hint"))
        .changed()
    {
        state.view().tolerance = format!("1e{power}").parse().ok();
    }
    ui.spacing_mut().interact_size.y = 24.0;
}
