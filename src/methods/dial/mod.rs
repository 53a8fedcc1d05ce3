//! The η dial: support functions in one direction, and in all of them (eq. 15–17, 21).

mod caption;
mod draw;
mod run;
#[cfg(test)]
mod tests;

use super::NamedFigure;
use crate::figure::Sketch;
use crate::scene::setting::{Key, Kind, Role};
use glam::DVec3;

use super::readout::Pseudocode;
use super::{Group, Method, Playback, Readouts, Refusal, Section, Tempo};
use crate::analysis::Analysis;
use crate::figure::{Caption, FrameContext, symbol};
use crate::scene::{Frame, Scene, StepName};
use crate::text::tr;
use run::Sweep;

const ON_A: StepName = StepName("dial_a");
const ON_B: StepName = StepName("dial_b");
const ON_K: StepName = StepName("dial_k");
const SWEEP: StepName = StepName("sweep N");

const ETA: &Key = &Key {
    path: "eta",
    kind: Kind::Direction,
    role: Role::Edit,
    in_lessons: Some("eta"),
    symbol: Some(("η", r"\cEta")),
};

/// The frames of a full sweep.
const SWEEPS: usize = 24;

pub(super) struct Dial;

impl Method for Dial {
    fn name(&self) -> &'static str {
        "dial"
    }

    fn group(&self) -> Group {
        Group::Instrument
    }

    fn sections(&self) -> &'static [Section] {
        &[
            Section { steps: &[ON_A], label: |_| "$A$".into() },
            Section { steps: &[ON_B], label: |_| "$B$".into() },
            Section { steps: &[ON_K], label: |_| "$K$".into() },
            Section { steps: &[SWEEP], label: |_| tr!("timeline.sweep").into() },
        ]
    }

    fn settings(&self) -> &'static [&'static Key] {
        &[ETA]
    }

    fn figures(&self) -> &'static [NamedFigure] {
        const FIGURES: &[NamedFigure] = &[
            NamedFigure::sketch("support", ON_A, Sketch::Support),
            NamedFigure::sketch("opposite", ON_A, Sketch::Opposite),
            NamedFigure::sketch("own_frame", ON_A, Sketch::OwnFrame).in_pane(None),
            NamedFigure::still("support_b", ON_B),
            NamedFigure::still("support_k", ON_K),
            NamedFigure::stepped("sweep", ON_K.first(), SWEEP.last()),
        ];
        FIGURES
    }

    fn run(&self, scene: &Scene, analysis: &Analysis) -> Result<Box<dyn Playback>, Refusal> {
        Ok(Box::new(Sweep::of(scene, analysis.stepped())))
    }

    fn tempo(&self, step: StepName) -> Tempo {
        if step == SWEEP { Tempo::Sweeping } else { Tempo::Reading }
    }
}

impl Playback for Sweep {
    fn frames(&self) -> Vec<Frame> {
        let supports = [ON_A, ON_B, ON_K].map(StepName::first);
        supports.into_iter().chain((1..=SWEEPS).map(|i| SWEEP.at(i))).collect()
    }

    fn caption(&self, cx: &FrameContext<'_>) -> Caption {
        caption::of(cx, self)
    }

    fn readouts(&self, cx: &FrameContext<'_>) -> Readouts {
        let sum = r"$h_K(\cEta{\eta}) = \cA{h_A(\eta)} + \cB{h_B(-\eta)}$";
        let lines = [
            (tr!("dial.on_a"), r"$\cA{h_A(\eta)},\ \cA{s_A(\eta)}$", ON_A.first()),
            (tr!("dial.on_b"), r"$\cB{h_B(-\eta)},\ \cB{s_B(-\eta)}$", ON_B.first()),
            (tr!("dial.on_k"), sum, ON_K.first()),
            (tr!("timeline.sweep"), tr!("dial.sweep_line"), SWEEP.at(1)),
        ];
        let (n, eta) = (cx.numbers(), self.eta_at(cx.frame));
        let vertex = cx.analysis.stepped().support(eta, 0);
        let values = [
            (r"\cA{h_A(\eta)}", symbol::S_A, vertex.a, eta),
            (r"\cB{h_B(-\eta)}", symbol::S_B, vertex.b, -eta),
            (r"h_K(\cEta{\eta})", r"\cW{s_K(\eta)}", vertex.w, eta),
        ];
        let values = values.map(|(h, s, point, along)| {
            let value = n.scaled(eta.length()).length(point.dot(along));
            vec![format!("{s} = {}", n.point(point)), format!("{h} = {value}")]
        });
        Readouts {
            pseudocode: Some(Pseudocode::new(tr!("dial.title"), lines, cx.frame.step)),
            editor: Some(tr!("dial.values").into()),
            values: values.into(),
            ..Readouts::default()
        }
    }

    fn direction(&self, cx: &FrameContext<'_>) -> DVec3 {
        self.eta_at(cx.frame)
    }
}
