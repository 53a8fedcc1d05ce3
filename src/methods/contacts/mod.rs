//! Contact points by clipping. The algorithm is in `gjk/contacts/clipping.rs`, and this folder shows it.

mod caption;
mod draw;
mod report;
#[cfg(test)]
mod tests;

use super::quantity::Quantities;
use super::readout::{Grid, GridRow, Pseudocode};
use super::source::source;
use super::{Group, Method, Playback, RESULT, Readouts, Refusal, Report, Section, Source};
use super::{Table, Unit, Value};
use crate::analysis::Analysis;
use crate::figure::{Caption, FrameContext};
use crate::gjk::contacts::clipping::{self, Point};
use crate::gjk::contacts::{Manifold, Touch, touches};
use crate::gjk::{Answer, Bodies, Contact, Pair};
use crate::scene::{Frame, Scene, StepName};
use crate::text::{Ink, tr};

const FACES: StepName = StepName("faces");
const CLIP: StepName = StepName("clip N");
const DEPTHS: StepName = StepName("depths");

/// A face with more sides is clipped by all of them, and stepped through this many.
const SHOWN_CLIPS: usize = 24;
/// More points are drawn, but not named.
const NAMED_POINTS: usize = 8;

const QUANTITIES: Quantities<Recording> = Quantities(&[
    ("contacts", Unit::Ratio, |run, _, _| Some(run.touches.len().into())),
    ("contact#", Unit::Point, |run, _, i| {
        Some(run.touches.get(i.checked_sub(1)?)?.point.at.into())
    }),
    ("contact_depth#", Unit::Length, |run, _, i| {
        Some(run.touches.get(i.checked_sub(1)?)?.point.depth.into())
    }),
]);

pub(super) struct Contacts;

struct Recording {
    /// That of the stepped pair of parts.
    manifold: Manifold,
    /// The contacts of the whole bodies.
    touches: Vec<Touch>,
}

impl Recording {
    /// `contact` is that of the stepped `parts`.
    fn of(both: Bodies<'_>, answer: &Answer, parts: [usize; 2], contact: &Contact) -> Self {
        let [a, b] = both.pair(parts);
        let manifold = Manifold::of(Pair::new(&a, &b), contact, both.dimension, both.size(parts));
        Self { manifold, touches: touches(both, answer) }
    }
}

impl Method for Contacts {
    fn name(&self) -> &'static str {
        "contacts"
    }

    fn group(&self) -> Group {
        Group::Place
    }

    fn sections(&self) -> &'static [Section] {
        const SECTIONS: &[Section] = &[
            Section::START,
            Section { steps: &[FACES], label: |_| tr!("contacts.faces_step").into() },
            Section { steps: &[CLIP], label: |_| tr!("contacts.clip_step").into() },
            Section { steps: &[DEPTHS], label: |_| tr!("contacts.depths_step").into() },
            Section::RESULT,
        ];
        SECTIONS
    }

    fn run(&self, _: &Scene, analysis: &Analysis) -> Result<Box<dyn Playback>, Refusal> {
        if analysis.answer.is_contained() {
            return Err(Refusal(tr!("refusal.contained").into()));
        }
        Ok(Box::new(Recording::of(
            analysis.both(),
            &analysis.answer,
            analysis.pair,
            &analysis.contact,
        )))
    }

    fn solve(&self, scene: &Scene) -> Result<Report, Refusal> {
        Ok(report::of(scene))
    }

    fn stand_ins(&self, step: StepName) -> &'static [StepName] {
        if [FACES, CLIP, DEPTHS].contains(&step) { &[RESULT] } else { &[] }
    }

    fn quantities(&self) -> Vec<(&'static str, Unit)> {
        QUANTITIES.names()
    }
}

impl Playback for Recording {
    fn frames(&self) -> Vec<Frame> {
        let mut frames = vec![Frame::START];
        if let Some(clipping) = &self.manifold.clipping {
            frames.push(FACES.first());
            frames.extend((0..clipping.clips.len().min(SHOWN_CLIPS)).map(|k| CLIP.at(k)));
            frames.push(DEPTHS.first());
        }
        frames.push(RESULT.first());
        frames
    }

    fn caption(&self, cx: &FrameContext<'_>) -> Caption {
        caption::of(cx, self)
    }

    fn readouts(&self, cx: &FrameContext<'_>) -> Readouts {
        let lines = [
            (tr!("contacts.normal_step"), tr!("contacts.normal_line"), Frame::START),
            (tr!("contacts.faces_step"), tr!("contacts.faces_line"), FACES.first()),
            (tr!("contacts.clip_step"), tr!("contacts.clip_line"), CLIP.first()),
            (tr!("contacts.depths_step"), tr!("contacts.depths_line"), DEPTHS.first()),
        ];
        let points = match (cx.frame.step, &self.manifold.clipping) {
            (DEPTHS, Some(clipping)) => clipping.candidates.clone(),
            (RESULT, _) => self.touches.iter().map(|it| it.point).collect(),
            _ => Vec::new(),
        };
        let n = cx.numbers();
        let row = |(point, i): (&Point, usize)| GridRow {
            head: i.to_string(),
            cells: vec![(n.point(point.at), Ink::Text), (n.length(point.depth), Ink::V)],
            lit: false,
        };
        let working = (!points.is_empty()).then(|| Grid {
            title: tr!("contacts.points").into(),
            corner: "i",
            heads: vec!["p_i".into(), r"\cV{\delta_i}".into()],
            rows: points.iter().zip(1..).take(NAMED_POINTS).map(row).collect(),
            note: tr!("contacts.depth_note").into(),
        });
        let pseudocode = Some(Pseudocode::new(tr!("contacts.title"), lines, cx.frame.step));
        Readouts { pseudocode, working, ..Readouts::default() }
    }

    fn table(&self, _: &Analysis) -> Option<Table> {
        Some(report::table(&self.manifold))
    }

    fn source(&self, frame: Frame) -> Source {
        source!("src/gjk/contacts/clipping.rs", "clip").lighting(frame.step.word())
    }

    fn quantity(&self, name: &str, frame: Frame, index: usize) -> Option<Value> {
        QUANTITIES.find(self, name, frame, index)
    }
}
