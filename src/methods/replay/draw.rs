//! The points that a program held, its direction beside a valid one, and its support point beside
//! the true one.

use glam::DVec3;

use super::{Judged, Origin, depth};
use crate::analysis::{Analysis, Solid};
use crate::checking::Finding;
use crate::figure::marks::{self, O, POINT};
use crate::figure::{self, AnswerMark, Background, Canvas, Dot, Drawing, Focus, FrameContext};
use crate::figure::{Interaction, Pane, Rank};
use crate::geometry::mean;
use crate::gjk::Vertex;
use crate::methods::search::{self, Stage};
use crate::scene::{Frame, Layer, Side};
use crate::text::{Ink, tr};

impl Judged {
    /// The point as the figure has it. Only the scene of a log has its shapes swapped for B − A.
    pub(super) fn seen(&self, point: DVec3) -> DVec3 {
        if self.judgement.is_flipped && matches!(self.origin, Origin::Gallery(_) | Origin::Live) {
            -point
        } else {
            point
        }
    }

    /// What the program had before this frame's step. A point is named by the step that found it.
    fn held(&self, frame: Frame) -> Vec<Vertex> {
        let before = self.step(frame).map_or(self.shown_steps(), |it| it.0 - 1);
        let vertex = |w: DVec3| {
            let found = self.run.steps[..before].iter().map(|step| step.w.distance(w)).zip(1..);
            let name = found.min_by(|p, q| p.0.total_cmp(&q.0)).map_or(0, |it| it.1);
            Vertex { name, w: self.seen(w), ..Vertex::default() }
        };
        let points = match self.expansion_on(frame) {
            Some(expansion) => expansion.polytope(&self.run, before),
            None => self.judgement.states[before].held.iter().rev().take(4).copied().collect(),
        };
        let mut held: Vec<Vertex> = points.into_iter().map(vertex).collect();
        held.sort_by_key(|vertex| vertex.name);
        held.dedup_by_key(|vertex| vertex.name);
        held
    }
}

impl Drawing for Judged {
    fn draw(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, _: &Interaction<'_>) {
        let held = self.held(cx.frame);
        let (is_expanding, is_result) =
            (self.expansion_on(cx.frame).is_some(), self.step(cx.frame).is_none());
        match is_expanding {
            true => depth::polytope(canvas, cx, &held, is_result),
            false => marks::simplex(canvas, cx, &held, marks::w_name),
        }
        if is_result {
            depth::pushes(canvas, cx, self);
            closest_points(canvas, self);
        }
        let is_sound = |point: DVec3| point.abs().cmplt(DVec3::splat(1e50)).all();
        let Some((number, step)) =
            self.step(cx.frame).filter(|it| is_sound(it.1.w) && it.1.d.is_finite())
        else {
            return;
        };
        let state = self.judgement.states.get(number - 1).filter(|_| !is_expanding);
        let (state, finding) =
            (state.cloned().unwrap_or_default(), self.fault_on(cx.frame).map(|it| &it.finding));
        let (d, w) = (self.seen(step.d.normalize_or_zero()), self.seen(step.w));
        let tail = match is_expanding {
            true => depth::facets(canvas, self, &held, d, finding),
            false if state.used.is_empty() => O,
            false => self.seen(mean(&state.used)),
        };

        let is_astray = matches!(
            finding,
            Some(
                Finding::SameDirection { .. }
                    | Finding::Away { .. }
                    | Finding::WrongFeature { .. }
                    | Finding::ZeroDirection
                    | Finding::Facet { .. }
            )
        );
        if d != O {
            let mark = canvas.mark(Pane::K, "eta", if is_astray { Ink::V } else { Ink::Eta });
            let tip = tail + mark.projection.along(d, marks::DIRECTION);
            let mark = mark.width(2.8).arrow(tail, tip, 0.0);
            match is_astray {
                true => mark.label_size(16.0).words(tip, d, tr!("replay.your_direction")),
                false => mark.label(tip, d, r"\eta"),
            };
        }
        if let Some(v) = state.v.map(|v| self.seen(v)).filter(|&v| is_astray && v != O) {
            let mark = canvas.mark(Pane::K, "valid", Ink::Eta);
            let tip = v + mark.projection.along(-v, marks::DIRECTION);
            let mark = mark.width(1.4).dashed(true).line(&[v, O]).width(2.8).arrow(v, tip, 0.0);
            mark.label_size(16.0).words(tip, -v, tr!("replay.valid_direction"));
        }

        let new = Vertex { name: number, w, ..Vertex::default() };
        let outward = w - cx.analysis.k().core.centre();
        if let Some(&(Finding::NotExtreme { best, .. } | Finding::OutsideK { best, .. })) = finding
        {
            let best = self.seen(best);
            let mark = canvas.mark(Pane::K, "wrong point", Ink::V).dot(w, POINT, Dot::Solid);
            mark.label_size(16.0).words(w, outward, tr!("replay.your_point"));
            let mark =
                canvas.mark(Pane::K, "true point", Ink::Simplex).dot(best, POINT + 2.0, Dot::Ring);
            mark.label_size(16.0).words(best, d, tr!("replay.true_point"));
        } else {
            marks::w_point(canvas, cx, &new, Dot::Hollow, &marks::w_name(&new));
        }
        if let Some(&(Finding::Dropped { point, .. } | Finding::ForeignPoint(point))) =
            finding.filter(|_| is_sound(w))
        {
            let (key, at) = (
                if matches!(finding, Some(Finding::Dropped { .. })) {
                    "replay.dropped"
                } else {
                    "replay.foreign"
                },
                self.seen(point),
            );
            let mark = canvas.mark(Pane::K, "wrong point", Ink::V).dot(at, POINT + 4.0, Dot::Ring);
            mark.rank(Rank::Name).label_size(16.0).words(at, at - w, tr!(key));
        }
        if let Some(Finding::Test(points)) = finding {
            let vertex = |&w: &DVec3| self.seen(w);
            let tested = Solid::hull_of(&points.iter().map(vertex).collect::<Vec<_>>());
            let mark = canvas.mark(Pane::K, "tested", Ink::V).width(2.0).dashed(true);
            mark.solid(&tested, 0.08, 2.0);
            super::closest::both(canvas, self, number, points);
        }
        if d != O && cx.shows(Layer::SupportLines) {
            let mut truth = cx.analysis.stepped().support(d, 0);
            truth.a += d * cx.analysis.part(Side::A).radius;
            truth.b -= d * cx.analysis.part(Side::B).radius;
            truth.w += d * cx.analysis.stepped().radii();
            marks::support_points(canvas, &truth, d);
            search::planes(canvas, cx, &truth, d, Stage::Test, 0.6);
        }
    }

    fn background(&self, cx: &FrameContext<'_>) -> Background {
        let has_push = self.judgement.push.is_some() && cx.analysis.contact.depth() > 0.0;
        let answer = if self.step(cx.frame).is_none() && !has_push {
            AnswerMark::Prominent
        } else {
            AnswerMark::Hidden
        };
        Background { answer, with_radii: true, ..Background::default() }
    }

    fn extent(&self, analysis: &Analysis, axes: [DVec3; 3]) -> [Vec<DVec3>; 2] {
        let [mut world, mut k] = figure::extent(&analysis.parts, axes);
        for push in self.pushes(analysis).into_iter().flatten() {
            // A wrong push stays in sight, unless the shapes would be lost beside it.
            let push = push.clamp_length_max(1.5 * analysis.size);
            world.extend(analysis.solid(Side::B).outer().vertices().into_iter().map(|y| y + push));
            k.push(push);
        }
        // A wrong support point stays in sight, unless K would be lost beside it.
        if let Some(Finding::OutsideK { w, by, .. }) =
            self.judgement.fault.as_ref().map(|it| &it.finding)
        {
            k.extend((*by < analysis.size).then(|| self.seen(*w)));
        }
        [world, k]
    }

    fn focus(&self, cx: &FrameContext<'_>) -> Option<Focus> {
        Some(Focus::of(&self.held(cx.frame))).filter(|focus| !focus.points.is_empty())
    }
}

/// Wrong closest points, beside the true ones that the background has.
fn closest_points(canvas: &mut Canvas, judged: &Judged) {
    if let Some([p, q]) = judged.run.points().filter(|_| judged.has_wrong_points()) {
        let mark = canvas
            .mark(Pane::World, "given points", Ink::Text)
            .width(1.6)
            .dashed(true)
            .line(&[p, q]);
        let mark = mark.dashed(false).dot(p, POINT, Dot::Ring).dot(q, POINT, Dot::Ring);
        mark.label_size(16.0).words(p, p - q, tr!("replay.your_points"));
    }
}
