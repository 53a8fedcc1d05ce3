//! The simplex bench. The left pane has the points and the query point; the right one has the same
//! points with the query point moved to the origin, which is how GJK meets the problem.

use super::{POINTS, QUERY};
use crate::scene::setting::Value;
use glam::DVec3;

use super::{AFFINE, Hulls, REGIONS};
use crate::analysis::{Analysis, Solid};
use crate::figure::marks::{self, O, POINT};
use crate::figure::{
    Background, Canvas, Controls, Dot, Drawing, FrameContext, Handle, Interaction,
};
use crate::figure::{Level, Pane, Rank, Replacement, regions};
use crate::geometry::mean;
use crate::scene::Frame;
use crate::text::{Ink, tr};

impl Drawing for Hulls {
    fn draw(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, interaction: &Interaction<'_>) {
        draw(canvas, cx, interaction, self);
    }

    fn background(&self, _: &FrameContext<'_>) -> Background {
        let titles = [tr!("pane.bench"), tr!("pane.bench_from_probe")];
        let replacement = Replacement { titles, beside_origin: self.query - self.nearest };
        Background { replacement: Some(replacement), ..Background::default() }
    }

    fn extent(&self, _: &Analysis, _: [DVec3; 3]) -> [Vec<DVec3>; 2] {
        let world: Vec<DVec3> =
            self.points.iter().copied().chain([self.query, self.foot]).collect();
        let k = world.iter().map(|&y| y - self.query).collect();
        [world, k]
    }

    fn controls(&self, _: Frame) -> Controls {
        Controls::of([
            (POINTS, Value::Points(self.points.clone())),
            (QUERY, Value::Point(self.query)),
        ])
    }
}

fn draw(canvas: &mut Canvas, cx: &FrameContext<'_>, interaction: &Interaction<'_>, bench: &Hulls) {
    let mark = canvas.mark(Pane::World, "probe", Ink::Text);
    let away = bench.query - mean(&bench.points);
    marks::knob(mark, interaction, Handle::Setting(QUERY, 0), bench.query)
        .dot(bench.query, 5.5, Dot::Solid)
        .label(bench.query, away, "p");
    for (pane, shift) in [(Pane::World, O), (Pane::K, -bench.query)] {
        let y: Vec<DVec3> = bench.points.iter().map(|&point| point + shift).collect();
        let query = bench.query + shift;
        points(canvas, cx, interaction, bench, pane, &y);
        let hull = Solid::hull_of(&y);
        let mark = canvas.mark(pane, "co Y", Ink::Simplex);
        if cx.frame.step == AFFINE {
            // A segment lies right on its line, and must still show.
            let thin = hull.hull.rank > 1;
            mark.opacity(0.5).width(if thin { 1.2 } else { 7.0 }).dashed(thin).silhouette(&hull);
            affine_hull(canvas, pane, bench, shift);
            if !bench.query_in_span() {
                let mark =
                    canvas.mark(pane, "v", Ink::Eta).width(1.8).line(&[query, bench.foot + shift]);
                let name = if pane == Pane::World { "q" } else { "q - p" };
                mark.dot(bench.foot + shift, 5.0, Dot::Solid).label(
                    bench.foot + shift,
                    -away,
                    name,
                );
            }
            // Where the foot misses the hull, show the point that it is so easily taken for.
            if pane == Pane::World && bench.foot_misses_hull() && !bench.query_in_span() {
                let mark = canvas.mark(pane, "nearest", Ink::V).width(2.0).dashed(true);
                mark.line(&[query, bench.nearest]).dot(bench.nearest, 10.0, Dot::Ring);
            }
            continue;
        }
        let crowded = bench.affine.is_none();
        mark.opacity(if crowded { 0.55 } else { 1.0 }).solid(&hull, 0.16, 2.6);
        let face_indices: Vec<DVec3> = bench.face_indices().into_iter().map(|i| y[i]).collect();
        if crowded {
            canvas.mark(pane, "carriers", Ink::Simplex).solid(
                &Solid::hull_of(&face_indices),
                0.25,
                3.4,
            );
        }
        if cx.frame.step == REGIONS {
            let lit = bench.face_indices().into_iter().collect();
            if !crowded {
                regions::draw(canvas, pane, &y, query, lit);
            }
            let at = bench.nearest + shift;
            let name = if pane == Pane::World { "p + v" } else { "v" };
            let style =
                if bench.query_in_hull() { (9.0, Dot::Ring) } else { (POINT - 0.5, Dot::Solid) };
            canvas
                .mark(pane, "v", Ink::V)
                .width(2.4)
                .line(&[query, at])
                .dot(at, style.0, style.1)
                .label(at, -away, name);
        }
    }
}

/// The points; on the left they can be dragged, and each shows its λ.
fn points(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    interaction: &Interaction<'_>,
    bench: &Hulls,
    pane: Pane,
    y: &[DVec3],
) {
    let weights = bench.weights(cx.frame.step);
    for (i, &point) in y.iter().enumerate() {
        let (lambda, outward) = (weights.map(|weights| weights[i]), point - mean(y));
        let style =
            if lambda.is_some_and(|lambda| lambda <= 1e-12) { Dot::Hollow } else { Dot::Solid };
        let mark = canvas.mark(pane, "y", Ink::Simplex).index(i);
        if pane == Pane::K {
            mark.dot(point, 5.0, style).rank(Rank::Aside).label(
                point,
                outward,
                &format!("y_{} - p", i + 1),
            );
            continue;
        }
        let mark = marks::knob(mark, interaction, Handle::Setting(POINTS, i), point);
        mark.dot(point, POINT, style).label(point, outward, &format!("y_{}", i + 1));
        if let Some(lambda) = lambda.filter(|&lambda| lambda != 0.0 || y.len() <= 4) {
            let mark = canvas
                .mark(pane, "lambda", if lambda < -1e-12 { Ink::V } else { Ink::Text })
                .index(i);
            mark.rank(Rank::Passing).label(
                point,
                outward,
                &format!(
                    r"\lambda^{} = {}",
                    i + 1,
                    cx.numbers().for_weights(weights.unwrap_or_default()).ratio(lambda)
                ),
            );
        }
    }
}

fn affine_hull(canvas: &mut Canvas, pane: Pane, bench: &Hulls, shift: DVec3) {
    let (projection, flat) = (canvas.projection(pane), canvas.is_flat());
    let centre = mean(&bench.points).lerp(bench.foot, 0.3) + shift;
    let spread = bench.points.iter().chain([&bench.foot]).map(|&y| centre.distance(y + shift));
    let (near, far) =
        (spread.fold(0.0, f64::max) + projection.length(20.0), projection.length(4000.0));
    let mark = canvas.mark(pane, "aff Y", Ink::Eta).index(bench.span.rank());
    let name =
        if pane == Pane::World { r"\operatorname{aff} Y" } else { r"\operatorname{aff} Y - p" };
    match *bench.span.basis() {
        [] => drop(mark.dot(centre, 12.0, Dot::Ring).label(centre, projection.up, name)),
        [u] => drop(mark.line(&[centre - u * far, centre + u * far]).label(
            centre,
            projection.up,
            name,
        )),
        [u, v] if !flat => {
            let patch = marks::plane_patch(&projection, false, centre, u.cross(v), 0.85 * near);
            marks::plane(mark, centre, u.cross(v), 0.85 * near).label(
                patch[2],
                patch[2] - centre,
                name,
            );
        }
        // It is everything.
        _ => {
            let corners = [
                projection.rect.left_top(),
                projection.rect.right_top(),
                projection.rect.right_bottom(),
                projection.rect.left_bottom(),
            ];
            let at = projection.unproject(projection.rect.left_top() + emath::vec2(60.0, 56.0));
            mark.level(Level::Floor)
                .fill(&corners.map(|corner| projection.unproject(corner)), 0.06)
                .label_on(at, name);
        }
    }
}
