//! Contact points by clipping. Read `clipping.rs`; the rest shows it.

mod bodies;
mod caption;
mod clipping;
mod draw;
mod report;
#[cfg(test)]
mod tests;

use glam::DVec3;

use super::quantity::Quantities;
use super::readout::{Grid, GridRow, Pseudocode};
use super::source::source;
use super::{Group, Method, Playback, RESULT, Readouts, Refusal, Report, Section, Source};
use super::{Table, Unit, Value};
use crate::analysis::Analysis;
use crate::figure::{Caption, FrameContext};
use crate::geometry::Dimension;
use crate::gjk::{Answer, Bodies, Contact, Pair, Status, Tolerances};
use crate::scene::{Frame, Scene, StepName};
use crate::text::{Ink, tr};
use bodies::Touch;
use clipping::{Clipping, Point};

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
        let (normal, outward) = (manifold.normal, manifold.outward());
        let touches = match both.pair_count() {
            1 => manifold
                .points
                .iter()
                .map(|&point| Touch { point, normal, outward, parts })
                .collect(),
            _ => bodies::touches(both, answer),
        };
        Self { manifold, touches }
    }
}

/// The contacts of one pair of convex parts.
struct Manifold {
    /// From A towards B.
    normal: DVec3,
    clipping: Option<Clipping>,
    /// None if the shapes are apart.
    points: Vec<Point>,
}

impl Manifold {
    fn of(pair: Pair<'_>, contact: &Contact, dimension: Dimension, size: f64) -> Self {
        let (normal, tolerance) = (contact.normal, 10.0 * Tolerances::DEFAULT.touching * size);
        if contact.status == Status::Separated {
            return Self { normal, clipping: None, points: Vec::new() };
        }
        let is_behind = |point: &Point| point.depth >= -tolerance;
        let clipping = clipping::clip(pair, normal, dimension, tolerance);
        // A disc is clipped as a polygon inside it, which may miss the deepest point.
        let least = if pair.is_curved() { contact.depth() - 100.0 * tolerance } else { -tolerance };
        let clipping = clipping.filter(|it| {
            it.candidates.iter().any(|point| is_behind(point) && point.depth >= least)
        });
        let points = match &clipping {
            Some(clipping) => (clipping.candidates.iter().copied().filter(is_behind))
                .map(|point| Point { depth: point.depth.max(0.0), ..point })
                .collect(),
            None => vec![clipping::deepest_point(pair, contact)],
        };
        Self { normal, clipping, points }
    }

    /// The way from a point to the other shape's surface.
    fn outward(&self) -> DVec3 {
        self.clipping.as_ref().map_or(self.normal, |it| it.reference.normal)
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
        source!("src/methods/contacts/clipping.rs", "clip").lighting(frame.step.word())
    }

    fn quantity(&self, name: &str, frame: Frame, index: usize) -> Option<Value> {
        QUANTITIES.find(self, name, frame, index)
    }
}
