//! The side panel for the η dial, building K, the simplex bench and motion.

use egui::{Button, Sense, Ui};
use glam::DVec3;

use super::algorithm::line;
use super::chart::Chart;
use super::fields::Fields;
use super::inspector::body_name;
use crate::analysis::{Bench, Build, Dial, Flight, MOMENTS, Moment};
use crate::app::Command;
use crate::app::paint::colour;
use crate::app::state::{Refit, State};
use crate::app::widgets::{self, MATH};
use crate::figure::{Shot, symbol};
use crate::scene::{self, BenchStep, Frame, Motion, Side};
use crate::text::{Ink, tr};

/// The stages of an instrument, each with the frame that it starts on.
fn stages(ui: &mut Ui, state: &mut State, shot: &Shot<'_>, stages: &[(&str, &str, Frame)]) {
    let now = stages.iter().rposition(|stage| stage.2 <= shot.frame);
    for (n, &(name, markup, frame)) in stages.iter().enumerate() {
        line(ui, state, shot, name, markup, frame, now == Some(n));
    }
}

fn value(ui: &mut Ui, tex: &str) {
    let (row, _) = widgets::row(ui, 24.0, Sense::hover());
    widgets::in_row(
        ui,
        row,
        11.0,
        &MATH.fitted(row.size() - egui::vec2(11.0, 0.0), |style| style.formula(tex)),
    );
}

pub(super) fn dial(ui: &mut Ui, state: &mut State, shot: &Shot<'_>, dial: &Dial) {
    widgets::heading(ui, tr!("dial.title"));
    let steps = [
        (tr!("dial.on_a"), r"$\cA{h_A(\eta)},\ \cA{s_A(\eta)}$", Frame::DialA),
        (tr!("dial.on_b"), r"$\cB{h_B(-\eta)},\ \cB{s_B(-\eta)}$", Frame::DialB),
        (tr!("dial.on_k"), r"$h_K(\cEta{\eta}) = \cA{h_A(\eta)} + \cB{h_B(-\eta)}$", Frame::DialK),
        (tr!("timeline.sweep"), tr!("dial.sweep_line"), Frame::Sweep(1)),
    ];
    stages(ui, state, shot, &steps);
    widgets::heading(ui, tr!("dial.values"));
    let (n, eta) = (shot.numbers(), dial.eta_at(shot.frame));
    let mut typed = eta;
    if Fields::of(state).point(ui, r"$\cEta{\eta}$", &mut typed) && typed.length() > 0.0 {
        state.view().eta = Some(typed);
        state.run(Command::Goto(shot.frame.min(Frame::DialK)));
    }
    let vertex = shot.analysis.stepped().support(eta, 0);
    for (h, s, point, sign) in [
        (r"\cA{h_A(\eta)}", symbol::S_A, vertex.a, 1.0),
        (r"\cB{h_B(-\eta)}", symbol::S_B, vertex.b, -1.0),
        (r"h_K(\cEta{\eta})", r"\cW{s_K(\eta)}", vertex.w, 1.0),
    ] {
        ui.add_space(6.0);
        value(ui, &format!("{s} = {}", n.point(point)));
        value(ui, &format!("{h} = {}", n.scaled(eta.length()).length(sign * point.dot(eta))));
    }
}

pub(super) fn build(ui: &mut Ui, state: &mut State, shot: &Shot<'_>, build: &Build) {
    widgets::heading(ui, tr!("build.title"));
    let steps = [
        (tr!("build.reflect"), r"$\cB{-B}$", Frame::Reflect),
        (tr!("algorithm.subtract"), r"$\cA{x_i} - \cB{y_j}$", Frame::Differences(0)),
        (tr!("timeline.hull"), r"$K = \operatorname{co}\{\cA{x_i} - \cB{y_j}\}$", Frame::Hull),
        (tr!("timeline.slide"), r"$\cA{x} - \cB{B}$", Frame::Slide(0)),
        (tr!("timeline.trial"), r"$d = \min |\cA{x} - \cB{y}|$", Frame::Trial),
    ];
    stages(ui, state, shot, &steps);
    if shot.frame == Frame::Trial {
        widgets::heading(ui, tr!("build.trial"));
        for (side, name) in [r"$\cA{x}$", r"$\cB{y}$"].into_iter().enumerate() {
            let mut point = build.trial[side];
            if Fields::of(state).point(ui, name, &mut point) {
                state.view().trial[side] = Some(point);
            }
        }
        value(
            ui,
            &format!(
                r"|\cA{{x}} - \cB{{y}}| = {}",
                shot.numbers().length(build.trial[0].distance(build.trial[1]))
            ),
        );
    }
}

pub(super) fn bench(ui: &mut Ui, state: &mut State, shot: &Shot<'_>, bench: &Bench) {
    widgets::heading(ui, tr!("bench.title"));
    let steps = [
        (tr!("bench.affine"), r"$\sum \lambda^i = 1$", Frame::Bench(BenchStep::Affine)),
        (
            tr!("bench.convex"),
            r"$\sum \lambda^i = 1,\ \lambda^i \ge 0$",
            Frame::Bench(BenchStep::Convex),
        ),
        (
            tr!("algorithm.nearest"),
            r"$\cV{v} = v(\operatorname{co} Y - p)$",
            Frame::Bench(BenchStep::Regions),
        ),
    ];
    stages(ui, state, shot, &steps);
    widgets::heading(ui, tr!("bench.points"));
    ui.spacing_mut().item_spacing.y = 4.0;
    let (fields, mut edited) = (Fields::of(state), bench.setting());
    fields.point(ui, "$p$", &mut edited.probe);
    let name = |i: usize| format!(r"$\cW{{y_{}}}$", i + 1);
    if let Some(removed) = fields.points(ui, &mut edited.points, name) {
        edited.points.remove(removed);
    }
    let mut reset = false;
    ui.horizontal(|ui| {
        if ui
            .add_enabled(
                edited.points.len() < scene::Bench::MAX_POINTS,
                Button::new(tr!("inspector.add_point")),
            )
            .clicked()
        {
            edited.points.push(fields.beside(&edited.points));
        }
        reset = ui.button(tr!("bench.reset")).clicked();
    });
    let rank = bench.span.rank();
    widgets::note(
        ui,
        &tr!(
            if bench.affine.is_some() { "bench.independent" } else { "bench.dependent" },
            rank = rank
        ),
    );
    if reset || edited != bench.setting() {
        state.view().bench = (!reset).then_some(edited);
        state.ask_refit(Refit::IfLost);
    }
}

pub(super) fn motion(ui: &mut Ui, state: &mut State, shot: &Shot<'_>, flight: &Flight) {
    let Frame::Time(now) = shot.frame else { return };
    let series = |value: fn(&Moment) -> f64| flight.moments.iter().map(value).collect::<Vec<_>>();
    let (distance, cold, warm) =
        (series(|m| m.distance), series(|m| m.cold as f64), series(|m| m.warm as f64));
    let charts = [
        (tr!("motion.distance"), vec![(&distance, Ink::V)]),
        (tr!("motion.iterations"), vec![(&cold, Ink::K), (&warm, Ink::Simplex)]),
    ];
    for (title, lines) in charts {
        widgets::heading(ui, title);
        let top = lines.iter().flat_map(|line| line.0).copied().fold(0.0, f64::max);
        let ticks = [(0, "0".into()), (MOMENTS / 2, "t".into()), (MOMENTS, "1".into())];
        let chart = Chart::new(ui, 104.0, MOMENTS, top, &shot.numbers().exact(top), &ticks);
        lines.iter().for_each(|&(values, ink)| chart.line(ui, values, ink));
        chart.cursor(ui, now);
        if let Some(moment) = chart.pressed() {
            state.run(Command::Goto(Frame::Time(moment)));
        }
    }
    for (key, values, ink) in [("motion.cold", &cold, Ink::K), ("motion.warm", &warm, Ink::Simplex)]
    {
        let (row, _) = widgets::row(ui, 20.0, Sense::hover());
        let stroke = egui::Stroke::new(3.0, colour(ink));
        ui.painter().hline(row.left() + 4.0..=row.left() + 24.0, row.center().y, stroke);
        widgets::in_row(
            ui,
            row,
            32.0,
            &widgets::BODY.prose(&tr!(key, total = values.iter().sum::<f64>())),
        );
    }
    path(ui, state, flight);
}

fn path(ui: &mut Ui, state: &mut State, flight: &Flight) {
    let (fields, mut edited) = (Fields::of(state), flight.motion.clone());
    widgets::heading(ui, &tr!("motion.path", body = body_name(edited.side)));
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.horizontal(|ui| {
        let last = edited.path[edited.path.len() - 1];
        if ui
            .add_enabled(edited.path.len() < Motion::MAX_WAYPOINTS, Button::new(tr!("motion.add")))
            .clicked()
        {
            let position = fields.beside(&[last.position]);
            edited.path.push(scene::Placement { position, ..last });
        }
        if ui.add_enabled(edited.path.len() > 1, Button::new(tr!("motion.remove"))).clicked() {
            edited.path.pop();
        }
        let other = if edited.side == Side::A { Side::B } else { Side::A };
        if ui.button(tr!("motion.swap", body = other.letter())).clicked() {
            edited.side = other;
            // The opposite moves keep the two bodies' relative path.
            edited
                .path
                .iter_mut()
                .for_each(|waypoint| waypoint.position = DVec3::ZERO - waypoint.position);
        }
    });
    for (i, waypoint) in edited.path.iter_mut().enumerate() {
        widgets::note(ui, &tr!("motion.waypoint", number = i + 1));
        fields.placement(ui, waypoint);
    }
    if edited != flight.motion {
        state.scene_mut().motion = Some(edited);
    }
}
