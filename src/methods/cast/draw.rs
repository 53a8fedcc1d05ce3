//! The moving body's ghost in the world, and the ray that advances into K.

use glam::DVec3;

use super::run::{Advance, Outcome, Recording};
use super::{ADVANCE, MEASURE, NEAREST, SAMPLES, SUPPORT};
use crate::analysis::{Analysis, Solid};
use crate::figure::marks::{self, O, POINT};
use crate::figure::{self, Background, Canvas, Controls, Dot, Drawing, FrameContext, Handle};
use crate::figure::{Interaction, Level, Pane, Rank, Subject, ink_of};
use crate::geometry::Pose;
use crate::methods::RESULT;
use crate::scene::Frame;
use crate::text::Ink;

impl Drawing for Recording {
    fn draw(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, interaction: &Interaction<'_>) {
        self.arrows(canvas, interaction);
        let (leg, is_ray) = (self.leg(cx.frame), !self.is_rotating(cx.frame));
        let r = self.path.change(leg).0;
        if is_ray {
            let mark = canvas.mark(Pane::K, "ray", ink_of(self.path.motion.side));
            mark.width(1.8).arrow(O, r, 0.0).label(r, r, "r");
        }
        match (cx.frame.step, self.iteration(cx.frame), self.outcome) {
            (_, Some(now), _) if is_ray => self.ray_step(canvas, cx, now, r),
            (_, Some(now), _) => self.advancement_step(canvas, cx, now),
            (SAMPLES, ..) => self.sampled(canvas, cx, is_ray && self.path.legs() == 1),
            (step, _, Outcome::Contact { time, normal }) => {
                self.ghost(canvas, cx, time, 0, step == RESULT);
                let t = time * self.path.legs() as f64 - leg as f64;
                if is_ray && t <= 1.0 {
                    travelled(canvas, t * r);
                }
                if let (RESULT, Some(n)) = (step, normal) {
                    let [a, b] = self.path.shapes_at(&self.at_rest, time);
                    let at = crate::gjk::distance(&a, &b).point_a;
                    canvas.mark(Pane::World, "contact", Ink::V).dot(at, POINT - 1.0, Dot::Solid);
                    marks::direction(canvas.mark(Pane::World, "eta", Ink::Eta), at, n, "n");
                    marks::k_direction(canvas, if is_ray { t * r } else { O }, n, "n");
                }
            }
            (.., outcome) => self.ghost(canvas, cx, outcome.time().min(1.0), 0, false),
        }
    }

    fn background(&self, cx: &FrameContext<'_>) -> Background {
        Background {
            with_radii: true,
            // A body that is on its way is edited where it starts.
            displaced: (self.shown_time(cx.frame) > 0.0).then_some(self.path.motion.side),
            route: self.route(),
            ..Background::default()
        }
    }

    fn extent(&self, _: &Analysis, axes: [DVec3; 3]) -> [Vec<DVec3>; 2] {
        let at = |time: f64| {
            let mut parts = self.hulls.clone();
            parts[self.path.motion.side as usize]
                .iter_mut()
                .for_each(|it| it.pose = it.pose.then(&self.path.pose(time)));
            figure::extent(&parts, axes)
        };
        let times = (0..=2 * self.path.legs()).map(|half| self.path.time(0, half as f64 / 2.0));
        let world = times.flat_map(|time| at(time).into_iter().take(1).flatten()).collect();
        let mut k: Vec<DVec3> = [Frame::START, RESULT.first()]
            .iter()
            .flat_map(|&it| at(self.shown_time(it))[1].clone())
            .collect();
        k.extend(
            (0..self.path.legs())
                .map(|leg| self.path.change(leg))
                .filter(|it| it.1 == 0.0)
                .map(|it| it.0),
        );
        [world, k]
    }

    fn controls(&self, _: Frame) -> Controls {
        Controls { motion: Some(self.path.motion.clone()), ..Controls::default() }
    }
}

impl Recording {
    /// The moving body's centre at the start and at each waypoint.
    fn route(&self) -> Vec<DVec3> {
        let later =
            self.path.motion.path.iter().map(|waypoint| self.path.centre + waypoint.position);
        std::iter::once(self.path.centre).chain(later).collect()
    }

    fn arrows(&self, canvas: &mut Canvas, interaction: &Interaction<'_>) {
        for (i, leg) in self.route().windows(2).enumerate() {
            let mark = canvas.mark(Pane::World, "route", ink_of(self.path.motion.side)).index(i);
            marks::knob(
                mark.width(1.8).arrow(leg[0], leg[1], 0.0),
                interaction,
                Handle::Move(Subject::Waypoint(i)),
                leg[1],
            );
        }
    }

    /// What takes the moving body from where this frame shows it to where it is at `time`.
    fn motion_to(&self, cx: &FrameContext<'_>, time: f64) -> Pose {
        self.path.pose(self.shown_time(cx.frame)).inverse().then(&self.path.pose(time))
    }

    fn ghost(
        &self,
        canvas: &mut Canvas,
        cx: &FrameContext<'_>,
        time: f64,
        index: usize,
        is_strong: bool,
    ) {
        let mark = canvas.mark(Pane::World, "ghost", ink_of(self.path.motion.side)).index(index);
        mark.opacity(if is_strong { 1.0 } else { 0.55 }).dashed(true).outline_of_body(
            cx.analysis,
            self.path.motion.side,
            &self.motion_to(cx, time),
            0.08,
        );
    }

    fn sampled(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, has_ray: bool) {
        for (i, (time, is_hit)) in self.samples().enumerate() {
            self.ghost(canvas, cx, time, i + 1, is_hit);
            let (ink, style) =
                if is_hit { (Ink::V, Dot::Solid) } else { (Ink::Simplex, Dot::Hollow) };
            let places =
                [self.path.pose(time).apply(self.path.centre), time * self.path.change(0).0];
            for (pane, at) in
                Pane::BOTH.into_iter().zip(places).take(1 + usize::from(has_ray)).filter(|_| i > 0)
            {
                let mark = canvas.mark(pane, "sample", ink).index(i).dot(at, 5.0, style);
                mark.rank(Rank::Aside).label(at, DVec3::Y, &cx.numbers().ratio(time));
            }
        }
    }

    fn ray_step(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, now: &Advance, r: DVec3) {
        let (Some(ray), step, k) = (&now.ray, cx.frame.step, cx.frame.number) else { return };
        let t = now.next.filter(|_| step != SUPPORT).unwrap_or(now.t);
        self.ghost(canvas, cx, self.path.time(now.leg, t), 0, true);
        travelled(canvas, t * r);

        let earlier = k.checked_sub(1).map(|k| &self.iterations[k]).filter(|it| it.leg == now.leg);
        let held = if step == NEAREST { Some(now) } else { earlier };
        if let Some((points, v)) = held.and_then(|it| it.ray.as_ref()?.nearest.as_ref()) {
            let mark = canvas.mark(Pane::K, "simplex", Ink::Simplex).solid(
                &Solid::hull_of(points),
                0.2,
                2.6,
            );
            points.iter().fold(mark.level(Level::Points), |mark, &p| mark.dot(p, 5.0, Dot::Solid));
            if step == NEAREST && v.length() > canvas.projection(Pane::K).length(4.0) {
                let (x, mark) = (t * r, canvas.mark(Pane::K, "v", Ink::V));
                mark.width(2.6).arrow(x - *v, x, POINT).label_along(x - *v, x, "v");
            }
        }
        if matches!(step, SUPPORT | ADVANCE) {
            let on_plane = ray.p + now.n * cx.analysis.stepped().radii();
            marks::k_plane(canvas, on_plane, now.n, 1.0);
            canvas
                .mark(Pane::K, "w", Ink::Simplex)
                .dot(ray.p, POINT, Dot::Hollow)
                .label(ray.p, -now.n, "p");
            marks::k_direction(canvas, on_plane, now.n, "n");
            // In the world the same plane touches the shape that stays still.
            let (side, [a, b]) = (
                self.path.motion.side as usize,
                self.path.shapes_at(&self.at_rest, self.shown_time(cx.frame)),
            );
            let (still, outward) = [(b, -now.n), (a, now.n)][side].clone();
            world_plane(canvas, still.support(outward) + still.radius * outward, outward);
        }
    }

    fn advancement_step(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, now: &Advance) {
        let near = cx.analysis.contact.closest;
        for (pane, ends) in [
            (Pane::World, [near.point_a, near.point_b]),
            (Pane::K, [near.point_a - near.point_b, O]),
        ] {
            let mark =
                canvas.mark(pane, "v", Ink::V).width(2.6).line(&ends).dot(ends[0], 4.5, Dot::Solid);
            mark.label_along(ends[0], ends[1], "D");
        }
        marks::k_plane(canvas, near.point_a - near.point_b, now.n, 1.0);
        marks::k_direction(canvas, O, now.n, "n");
        world_plane(canvas, [near.point_b, near.point_a][self.path.motion.side as usize], now.n);
        if let Some(next) = now.next.filter(|_| cx.frame.step != MEASURE) {
            self.ghost(canvas, cx, self.path.time(now.leg, next), 0, true);
        }
    }
}

/// The part of the ray that is proved to be outside K.
fn travelled(canvas: &mut Canvas, x: DVec3) {
    let mark =
        canvas.mark(Pane::K, "x", Ink::V).width(4.0).line(&[O, x]).dot(x, POINT - 1.0, Dot::Solid);
    mark.label(x, x.cross(DVec3::Z), "x");
}

fn world_plane(canvas: &mut Canvas, through: DVec3, normal: DVec3) {
    let mark = canvas.mark(Pane::World, "plane", Ink::Eta);
    let reach = mark.projection.length(if mark.is_flat() { 900.0 } else { 90.0 });
    marks::plane(mark, through, normal, reach);
}
