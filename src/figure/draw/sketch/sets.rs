//! Sets and the gaps between them: convex or not, closed or not, bounded or not.

use std::f64::consts::TAU;

use glam::DVec3;

use super::{held, origin};
use crate::figure::canvas::Canvas;
use crate::figure::draw::marks::{self, O, POINT};
use crate::figure::draw::world;
use crate::figure::labels::Rank;
use crate::figure::picture::Level;
use crate::figure::{Background, Controls, Knob};
use crate::figure::{
    Dot, FrameContext, Handle, Interaction, Pane, Sketch, Staging, Subject, ink_of, symbol,
};
use crate::gjk::distance;
use crate::scene::Side;
use crate::text::Ink;

/// With more pairs of parts than this, only the shortest gap is drawn.
const MAX_GAPS: u64 = 6;

/// The shortest segment from A to B and, if `detailed`, the radii at its ends and the other pairs' segments.
pub(super) fn gap(canvas: &mut Canvas, cx: &FrameContext<'_>, detailed: bool) {
    let (analysis, n) = (cx.analysis, cx.numbers());
    let (bodies, answer) = (analysis.both(), &analysis.answer);
    for (index, &pair) in analysis
        .others
        .iter()
        .chain([&analysis.pair])
        .enumerate()
        .filter(|_| detailed && bodies.pair_count() <= MAX_GAPS)
    {
        let [a, b] = bodies.pair(pair);
        let near = distance(&a, &b);
        if pair != answer.parts && near.distance > 0.0 {
            let mark = canvas.mark(Pane::World, "other gap", Ink::Muted).index(index).width(1.4);
            let mark = mark.dashed(true).line(&[near.point_a, near.point_b]).rank(Rank::Aside);
            // With radii, d_ij is between the cores, and this gap is shorter.
            let name = match a.radius + b.radius > 0.0 {
                true => n.length(near.distance),
                false => format!("d{}", symbol::pair(cx.analysis, pair)),
            };
            mark.label_along(near.point_a, near.point_b, &name);
        }
    }
    let (near, cores) = (answer.contact.closest, answer.contact.cores.simplex);
    let ([x, y], name) = ([near.point_a, near.point_b], format!("d = {}", n.length(near.distance)));
    let (core_a, core_b) = cores.closest_points();
    let mark = canvas.mark(Pane::World, "v", Ink::V);
    if near.distance > 0.0 {
        let mark = mark.width(2.8).line(&[y, x]).dot(x, 5.0, Dot::Solid).dot(y, 5.0, Dot::Solid);
        // Seen end on it is a dot, which has no length to name.
        if mark.projection.heading(x - y).length() > 0.1 {
            mark.label_along(y, x, &name);
        }
        for (side, core, end) in [(Side::A, core_a, x), (Side::B, core_b, y)] {
            if detailed && bodies.pair(answer.parts)[side as usize].radius > 0.0 {
                let mark = canvas.mark(Pane::World, "radius", ink_of(side)).index(side as usize);
                mark.width(2.4).line(&[core, end]).label_along(
                    core,
                    end,
                    &format!("r_{}", side.letter()),
                );
            }
        }
    } else {
        mark.dot(x, 5.0, Dot::Solid).label(x, DVec3::Y, &name);
        let mark = canvas.mark(Pane::World, "core gap", Ink::Muted).width(1.4).dashed(true);
        mark.line(&[core_a, core_b]);
    }
    let (v, name) = (analysis.contact.cores.simplex.v(), symbol::v_of_k(cx));
    if !detailed {
        let mark =
            canvas.mark(Pane::K, "v", Ink::V).width(2.8).line(&[O, v]).dot(v, 5.0, Dot::Solid);
        if v != O {
            mark.label_along(O, v, "d");
        }
    } else if v == O {
        marks::v_at_origin(canvas).label(O, DVec3::Y, &name);
    } else {
        marks::nearest(canvas, v, &name);
    }
}

/// A segment between two points of A, dashed where it leaves A.
pub(super) fn chord(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    interaction: &Interaction<'_>,
    ends: &[Knob],
) {
    let places = cx.analysis.chord(&crate::figure::places(ends));
    let [(from, _), .., (to, _)] = places[..] else { return };
    let outside = |place: &(DVec3, f64)| place.1 > 1e-9 * cx.analysis.size;
    let mut start = from;
    for (i, run) in places.chunk_by(|p, q| outside(p) == outside(q)).enumerate() {
        let (end, strays) = (run[run.len() - 1].0, outside(&run[0]));
        let mark = canvas.mark(Pane::World, "chord", if strays { Ink::V } else { Ink::Simplex });
        mark.index(i).width(3.2).dashed(strays).line(&[std::mem::replace(&mut start, end), end]);
    }
    let [first, last] = [0, ends.len() - 1].map(|i| ends[i].handle);
    held(canvas, interaction, (first, 0), Ink::Simplex, [from, from - to], "x_1");
    held(canvas, interaction, (last, 1), Ink::Simplex, [to, to - from], "x_2");
}

/// Whichever x is chosen, the point half way to the missing boundary point is nearer to B.
pub(super) fn open(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    controls: &Controls,
    interaction: &Interaction<'_>,
) {
    let (analysis, staging) = (cx.analysis, Staging::new(Some(Sketch::Open), None));
    let Some([x, _]) = staging.trial(analysis, controls) else { return };
    world::draw(canvas, cx, &Background::whole_bodies(), interaction, &[Side::B]);
    let solid = analysis.solid(Side::A).outer();
    let (ring, centre) = (solid.vertices(), solid.centre());
    let mark = canvas.mark(Pane::World, "A", Ink::A).fill(&ring, 0.15).dashed(true).ring(&ring);
    let handle = interaction.locks.on_body(Handle::Move(Subject::Body(Side::A, 0)));
    let mark = mark.grip_patch(handle, centre, &ring);
    mark.rank(Rank::Name).label_on(centre, "A");
    let near = analysis.contact.closest;
    let (limit, y) = (near.point_a, near.point_b);
    let mark = canvas.mark(Pane::World, "v", Ink::V).width(1.6).dashed(true).line(&[limit, y]);
    let mark = mark.dot(limit, 5.0, Dot::Hollow).dot(y, 5.0, Dot::Solid);
    mark.label_along(limit, y, &cx.numbers().length(near.distance));
    let (better, aside) = (x.lerp(limit, 0.5), (limit - x).cross(DVec3::Z));
    let mark = canvas.mark(Pane::World, "better", Ink::Simplex).width(1.4).line(&[x, better]);
    mark.dot(better, 4.5, Dot::Solid).label(better, aside, "x'");
    held(canvas, interaction, (controls.single_points()[0].handle, 0), Ink::A, [x, -aside], "x");
}

/// Two closed convex sets that never meet, yet have no gap.
pub(super) fn unbounded(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    controls: &Controls,
    interaction: &Interaction<'_>,
) {
    let staging = Staging::new(Some(Sketch::Unbounded), None);
    let Some([x, y]) = staging.trial(cx.analysis, controls) else { return };
    let (projection, at) = (canvas.projection(Pane::World), |x: f64, y: f64| DVec3::new(x, y, 0.0));
    let far =
        (projection.centre.length() + projection.length(projection.rect.size().length())).max(2.0);
    let along = |i: i32| far.powf(f64::from(i) / 80.0);
    let curve: Vec<DVec3> = (-80..=80).map(along).map(|t| at(t, 1.0 / t)).collect();
    let region = [&curve[..], &[at(far, far)]].concat();
    let mark = canvas.mark(Pane::World, "A", Ink::A).fill(&region, 0.15).width(2.4).line(&curve);
    mark.rank(Rank::Name).label_on(at(4.5, 2.5), "A");
    let below = [at(-far, 0.0), at(far, 0.0), at(far, -far), at(-far, -far)];
    let mark = canvas.mark(Pane::World, "B", Ink::B).fill(&below, 0.15).width(2.4);
    mark.line(&below[..2]).rank(Rank::Name).label_on(at(4.5, -1.2), "B");
    canvas.mark(Pane::World, "v", Ink::V).width(2.8).line(&[x, y]);
    canvas.mark(Pane::World, "y", Ink::B).dot(y, 4.5, Dot::Solid).label(y, DVec3::NEG_Y, "y");
    held(canvas, interaction, (controls.single_points()[0].handle, 0), Ink::A, [x, DVec3::Y], "x");
}

/// The vertices are lettered in the order in which the scene lists them. The letter d is the distance.
pub(super) fn simplex(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    with_nearest: bool,
    numbered: bool,
) {
    let a = cx.analysis.part(Side::A);
    let (points, centre) = (a.shape.given_points(), a.centre());
    let names = if numbered { ["y_1", "y_2", "y_3", "y_4"] } else { ["a", "b", "c", "e"] };
    for (i, (&point, name)) in points.iter().zip(names).enumerate() {
        let (at, mark) = (a.pose.apply(point), canvas.mark(Pane::World, "letter", Ink::A).index(i));
        mark.dot(at, POINT - 1.0, Dot::Solid).label(at, at - centre, name);
    }
    if with_nearest { nearest(canvas, cx, "v") } else { origin(canvas, -centre) }
}

/// The circle round the origin that just reaches A, and every point at which it does.
pub(super) fn nearest(canvas: &mut Canvas, cx: &FrameContext<'_>, name: &str) {
    let (found, projection) = (cx.analysis.nearest_of_a(O), canvas.projection(Pane::World));
    let first = found.first().copied().unwrap_or_default();
    let on_circle = |i: u8| {
        let (sin, cos) = (f64::from(i) * TAU / 96.0).sin_cos();
        (projection.right * cos + projection.up * sin) * first.length()
    };
    let circle: Vec<DVec3> = (0..96).map(on_circle).collect();
    let mark = canvas.mark(Pane::World, "circle", Ink::V).opacity(0.6).level(Level::Back);
    // In space it would be a ball, whose outline does not pass through the point that it touches.
    if mark.is_flat() {
        mark.fill(&circle, 0.08).width(1.4).dashed(true).ring(&circle);
    }
    origin(canvas, -first);
    for (i, &v) in found.iter().enumerate() {
        let name = if found.len() == 1 { name.to_owned() } else { format!("v^{{({})}}", i + 1) };
        let (radius, style) = if v == O { (9.0, Dot::Ring) } else { (POINT - 0.5, Dot::Solid) };
        let mark = canvas.mark(Pane::World, "v", Ink::V).index(i).width(2.4).line(&[O, v]);
        mark.dot(v, radius, style).label(v, v.cross(projection.out), &name);
    }
}
