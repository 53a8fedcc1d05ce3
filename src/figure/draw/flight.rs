//! Motion: the path, the answer at this moment, and the simplex left over from the last.

use super::pieces::{self, POINT};
use crate::analysis::{Flight, Solid};
use crate::figure::canvas::Canvas;
use crate::figure::picture::Level;
use crate::figure::{Dot, Handle, Pane, Shot, Subject, Touch, ink_of};
use crate::geometry::Pose;
use crate::text::Ink;

pub(super) fn draw(
    canvas: &mut Canvas,
    shot: &Shot<'_>,
    touch: &Touch<'_>,
    flight: &Flight,
    moment: usize,
) {
    let (analysis, side, route) = (shot.analysis, flight.motion.side, flight.route());
    let mark = canvas.mark(Pane::World, "route", ink_of(side)).opacity(0.7).width(1.4).dashed(true);
    mark.line(&route).level(Level::Corners).dot(route[0], 3.0, Dot::Solid);
    let now = flight.pose_at(moment);
    let back = Pose { rotation: now.rotation.transpose(), position: now.undo(glam::DVec3::ZERO) };
    for (i, &stop) in route[1..].iter().enumerate() {
        let there =
            back.then(&flight.motion.at((i + 1) as f64 / (route.len() - 1) as f64, flight.centre));
        let mark =
            canvas.mark(Pane::World, "waypoint", ink_of(side)).index(i).opacity(0.35).width(1.2);
        let parts = analysis.solids[side as usize].iter();
        let mark = parts.fold(mark, |mark, part| mark.silhouette(&part.outer().then(&there)));
        pieces::knob(mark.opacity(1.0), touch, Handle::Move(Subject::Waypoint(i)), stop).dot(
            stop,
            4.5,
            Dot::Square,
        );
    }
    if let Some(inherited) =
        flight.moments[moment].inherited.filter(|_| analysis.pair == analysis.answer.parts)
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
    let (near, (v, name)) = (analysis.contact.near, pieces::answer_in_k(shot, true));
    pieces::nearest(canvas, v, &name);
    let mark = canvas.mark(Pane::World, "v", Ink::V).width(2.8).line(&[near.point_a, near.point_b]);
    mark.dot(near.point_a, 5.0, Dot::Solid).dot(near.point_b, 5.0, Dot::Solid);
}
