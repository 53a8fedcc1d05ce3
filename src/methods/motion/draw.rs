//! Motion: the path, the answer at this moment, and the simplex left over from the last.

use glam::DVec3;

use super::{MOMENTS, Trajectory};
use crate::analysis::{Analysis, Solid};
use crate::figure::marks::{self, POINT};
use crate::figure::{self, Background, Canvas, Controls, Dot, Drawing, FrameContext, Handle};
use crate::figure::{Interaction, Level, Pane, Subject, ink_of};
use crate::scene::Frame;
use crate::text::Ink;

impl Drawing for Trajectory {
    fn draw(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, interaction: &Interaction<'_>) {
        draw(canvas, cx, interaction, self, cx.frame.number);
    }

    fn background(&self, cx: &FrameContext<'_>) -> Background {
        Background {
            // A body that is on its way is edited where it starts.
            displaced: (cx.frame.number > 0).then_some(self.path.motion.side),
            route: self.path.route(),
            ..Background::whole_bodies()
        }
    }

    fn extent(&self, _: &Analysis, axes: [DVec3; 3]) -> [Vec<DVec3>; 2] {
        let each = (0..=MOMENTS).step_by(2).map(|t| figure::extent(&self.parts_at(t), axes));
        let (world, k): (Vec<_>, Vec<_>) = each.map(|[world, k]| (world, k)).unzip();
        // K sweeps twice as far as the shapes do. Only its side towards the origin has to stay in
        // sight, or everything would be drawn small. It is whole at the start.
        let sides = k.iter().flatten().map(|&point| 0.6 * point);
        [world.concat(), sides.chain(k[0].iter().copied()).collect()]
    }

    fn controls(&self, _: Frame) -> Controls {
        Controls { motion: Some(self.path.motion.clone()), ..Controls::default() }
    }
}

fn draw(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    interaction: &Interaction<'_>,
    run: &Trajectory,
    moment: usize,
) {
    let (analysis, path, route) = (cx.analysis, &run.path, run.path.route());
    let (side, now) = path.displacement(moment);
    let mark = canvas.mark(Pane::World, "route", ink_of(side)).opacity(0.7).width(1.4).dashed(true);
    mark.line(&route).level(Level::Vertices).dot(route[0], 3.0, Dot::Solid);
    let back = now.inverse();
    for (i, &stop) in route[1..].iter().enumerate() {
        let there =
            back.then(&path.motion.at((i + 1) as f64 / (route.len() - 1) as f64, path.centre));
        let mark =
            canvas.mark(Pane::World, "waypoint", ink_of(side)).index(i).opacity(0.35).width(1.2);
        let mark = mark.outline_of_body(analysis, side, &there, 0.0);
        marks::knob(mark.opacity(1.0), interaction, Handle::Move(Subject::Waypoint(i)), stop).dot(
            stop,
            4.5,
            Dot::Square,
        );
    }
    if let Some(inherited) =
        run.moments[moment].inherited.filter(|_| analysis.pair == analysis.answer.parts)
    {
        let points = inherited.points();
        let mark = canvas.mark(Pane::K, "inherited", Ink::Simplex).solid(
            &Solid::hull_of(&points),
            0.2,
            2.6,
        );
        points
            .iter()
            .fold(mark.level(Level::Points), |mark, &w| mark.dot(w, POINT + 3.0, Dot::Ring));
    }
    let (near, (v, name)) = (analysis.contact.closest, marks::answer_in_k(cx, true));
    marks::nearest(canvas, v, &name);
    let mark = canvas.mark(Pane::World, "v", Ink::V).width(2.8).line(&[near.point_a, near.point_b]);
    mark.dot(near.point_a, 5.0, Dot::Solid).dot(near.point_b, 5.0, Dot::Solid);
}
