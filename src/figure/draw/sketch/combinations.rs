//! What Σλⁱyᵢ reaches in the plane under each set of conditions on λ (eq. 11, 12).

use glam::DVec3;

use super::{held, origin};
use crate::analysis::{Solid, linear_weights};
use crate::figure::canvas::Canvas;
use crate::figure::draw::marks::{O, POINT};
use crate::figure::labels::Rank;
use crate::figure::{Conditions, Dot, FrameContext, Interaction, Knob, Pane, places};
use crate::geometry::mean;
use crate::text::Ink;

/// On the screen, a ray this long has no end in sight.
const ENDLESS: f32 = 2e5;

pub(super) fn reach(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    interaction: &Interaction<'_>,
    knobs: &[Knob],
    p: Knob,
    Conditions { sum_to_one, non_negative }: Conditions,
) {
    let y = &places(knobs);
    let middle = mean(y);
    let projection = canvas.projection(Pane::World);
    let (name, vertices) = match (sum_to_one, non_negative) {
        (true, true) => (r"\operatorname{co} Y", y.clone()),
        (true, false) => (r"\operatorname{aff} Y", flat_through(canvas, y[0], &steps(y))),
        (false, true) => {
            let rays = y.iter().map(|&y| projection.along(y, ENDLESS));
            (r"\operatorname{cone} Y", rays.chain([O]).collect())
        }
        (false, false) => (r"\operatorname{span} Y", flat_through(canvas, O, y)),
    };
    let mark = canvas.mark(Pane::World, "reach", Ink::Eta);
    mark.solid(&Solid::hull_of(&vertices), 0.12, 2.6).label(middle, middle, name);
    points(canvas, interaction, knobs);
    for (i, &point) in y.iter().enumerate() {
        let mark = canvas.mark(Pane::World, "vector", Ink::Simplex).index(i);
        mark.width(1.6).arrow(O, point, POINT);
    }
    held(canvas, interaction, (p.handle, y.len()), Ink::Text, [p.at, p.at], "p");
    // The sum, a term at a time.
    let mut from = O;
    for (i, lambda) in linear_weights(y, p.at).into_iter().flatten().enumerate() {
        let (to, ink) = (from + lambda * y[i], if lambda < -1e-12 { Ink::V } else { Ink::Muted });
        let name = format!(r"{}\,y_{}", cx.numbers().ratio(lambda), i + 1);
        let mark = canvas.mark(Pane::World, "term", ink).index(i).width(1.6).dashed(true);
        mark.line(&[from, to]).rank(Rank::Aside).label_along(from, to, &name);
        from = to;
    }
}

/// The span of the yᵢ − y₁, and the same moved by y₁.
pub(super) fn span(canvas: &mut Canvas, interaction: &Interaction<'_>, knobs: &[Knob]) {
    let y = places(knobs);
    let steps = steps(&y);
    let first = steps.first().copied().unwrap_or_default();
    let flats = [(O, Ink::K, r"\operatorname{span}"), (y[0], Ink::Eta, r"\operatorname{aff} Y")];
    for (i, (through, ink, name)) in flats.into_iter().enumerate() {
        let flat = Solid::hull_of(&flat_through(canvas, through, &steps));
        let mark = canvas.mark(Pane::World, "flat", ink).index(i).solid(&flat, 0.08, 1.6);
        mark.label(through + first * [-0.3, 0.5][i], y[0], name);
    }
    for (i, &step) in steps.iter().enumerate() {
        let mark = canvas.mark(Pane::World, "step", Ink::Simplex).index(i).width(2.8);
        let mark = mark.arrow(y[0], y[0] + step, POINT).arrow(O, step, 0.0);
        mark.label_along(O, step, &format!("y_{} - y_1", i + 2));
    }
    canvas.mark(Pane::World, "shift", Ink::Muted).width(1.6).arrow(O, y[0], POINT).dot(
        O,
        2.0,
        Dot::Solid,
    );
    points(canvas, interaction, knobs);
}

fn points(canvas: &mut Canvas, interaction: &Interaction<'_>, knobs: &[Knob]) {
    origin(canvas, -mean(&places(knobs)));
    for (i, y) in knobs.iter().enumerate() {
        let name = format!("y_{}", i + 1);
        held(canvas, interaction, (y.handle, i), Ink::Simplex, [y.at, y.at], &name);
    }
}

fn steps(y: &[DVec3]) -> Vec<DVec3> {
    y[1..].iter().map(|&each| each - y[0]).collect()
}

/// Far vertices of the point, line or plane through `point` that runs along `directions`.
fn flat_through(canvas: &Canvas, point: DVec3, directions: &[DVec3]) -> Vec<DVec3> {
    let projection = canvas.projection(Pane::World);
    let ends = directions.iter().flat_map(|&along| [along, -along]);
    ends.map(|along| point + projection.along(along, ENDLESS)).chain([point]).collect()
}
