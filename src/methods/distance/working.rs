//! The nearest step as it is done by hand: the sign tests of `gjk::regions`, and the projection.

use glam::DVec3;

use crate::figure::{FrameContext, symbol};
use crate::gjk::{Simplex, Vertex};
use crate::methods::readout::{Test, Tests};
use crate::text::{Numbers, tr};

/// The tests that settle which Voronoi region contains the origin. For a tetrahedron they go on
/// from the table of its faces, with the face that has v on it.
pub(super) fn tests(cx: &FrameContext<'_>, simplex: &Simplex) -> Option<Tests> {
    let (n, kept) = (cx.numbers(), simplex.reduced());
    let (points, title) = match simplex.vertices() {
        &[p, q, r, s] => {
            let has_v = |face: &[Vertex; 3]| kept.vertices().iter().all(|it| face.contains(it));
            let faces = [([q, r, s], p), ([p, r, s], q), ([p, q, s], r), ([p, q, r], s)];
            let is_outside = |([a, b, c], behind): &([Vertex; 3], Vertex)| {
                let normal = (b.w - a.w).cross(c.w - a.w);
                normal.dot(-a.w) * normal.dot(behind.w - a.w) <= 0.0
            };
            let face = faces.into_iter().filter(is_outside).map(|face| face.0).find(has_v)?;
            (face.to_vec(), tr!("working.on_face", face = named(&face)))
        }
        all => (all.to_vec(), tr!("working.nearest").to_owned()),
    };
    let (mut rows, edges) = match points[..] {
        [p, q] => (Vec::new(), vec![[p, q]]),
        [p, q, r] => {
            let sides = [([p, q], r), ([p, r], q), ([q, r], p)];
            let rows = Vec::from(sides.map(|(edge, third)| outside(&n, edge, third)));
            let facing =
                sides.iter().zip(&rows).filter(|it| it.1.passed).map(|it| it.0.0).collect();
            (rows, facing)
        }
        _ => return None,
    };
    let note = Some(if rows.is_empty() { tr!("working.ends") } else { tr!("working.normal") });
    // Of the edges that face the origin, those that have v on them decide.
    for [p, q] in
        edges.into_iter().filter(|edge| kept.vertices().iter().all(|it| edge.contains(it)))
    {
        let ends = [(p, q), (q, p)].map(|(end, other)| past(&n, end, other));
        let is_past = ends.iter().any(|test| test.passed);
        rows.extend(ends.into_iter().filter(|test| test.passed || !is_past));
    }
    Some(Tests { title, rows, note })
}

/// Whether the origin is beyond `end`, seen along the edge from `other`.
fn past(n: &Numbers, end: Vertex, other: Vertex) -> Test {
    let (name, edge) = (symbol::w(&end), other.w - end.w);
    let product = format!(r"({} - {name}) \cdot (-{name})", symbol::w(&other));
    let passed = edge.dot(-end.w) <= 0.0;
    let numbers = Some(symbol::dot_product(n, edge, -end.w));
    Test {
        question: tr!("working.past", name = name),
        working: product,
        numbers,
        passed,
        lit: passed,
    }
}

/// Whether the origin is on the far side of an edge from the triangle's `third` point.
fn outside(n: &Numbers, [p, q]: [Vertex; 2], third: Vertex) -> Test {
    let edge = q.w - p.w;
    let normal = edge.cross(edge.cross(third.w - p.w));
    // Its length plays no part in a sign, so it is made as short as is handy.
    let normal = in_lowest_terms(normal).unwrap_or_else(|| normal.normalize_or_zero());
    let passed = normal.dot(-p.w) >= 0.0;
    Test {
        question: tr!("working.outside", name = named(&[p, q])),
        working: format!(r"n \cdot (-{})", symbol::w(&p)),
        numbers: Some(symbol::dot_product(n, normal, -p.w)),
        passed,
        lit: passed,
    }
}

/// A vector of whole numbers, divided by their greatest common divisor.
fn in_lowest_terms(vector: DVec3) -> Option<DVec3> {
    fn divisor(x: f64, y: f64) -> f64 {
        if y == 0.0 { x } else { divisor(y, x % y) }
    }
    let is_whole = vector == vector.round() && (1.0..1e12).contains(&vector.abs().max_element());
    is_whole.then(|| vector / vector.abs().to_array().into_iter().fold(0.0, divisor))
}

fn named(points: &[Vertex]) -> String {
    points.iter().map(symbol::w).collect()
}

/// v as the projection of the origin onto an edge or a face. `v` is its name.
pub(super) fn projection(n: &Numbers, simplex: &Simplex, v: &str) -> Option<String> {
    let (kept, point) = (simplex.reduced(), n.point(simplex.v()));
    match *kept.vertices() {
        [p] => Some(format!("{v} = {} = {point}", symbol::w(&p))),
        [p, q] => {
            let (from, edge) = (symbol::w(&p), format!("{} - {}", symbol::w(&q), symbol::w(&p)));
            let [above, below] = [-p.w.dot(q.w - p.w), p.w.distance_squared(q.w)];
            let t = quotient(&n.for_weights(kept.weights()), above, below);
            Some(format!(
                r"t = -{from} \cdot ({edge})/|{edge}|^2 = {t}, \quad {v} = {from} + t({edge}) = {point}"
            ))
        }
        [p, q, r] => {
            let normal = (q.w - p.w).cross(r.w - p.w);
            let [p_name, q, r] = [p, q, r].each_ref().map(symbol::w);
            let t = quotient(n, normal.dot(p.w), normal.length_squared());
            Some(format!(
                r"n = ({q} - {p_name}) \times ({r} - {p_name}) = {}, \quad t = n \cdot {p_name}/|n|^2 = {t}, \quad {v} = t\,n = {point}",
                n.direction(normal)
            ))
        }
        _ => None,
    }
}

/// Such as 32/80 = 0.4.
fn quotient(n: &Numbers, above: f64, below: f64) -> String {
    let (terms, value) = (format!("{}/{}", n.exact(above), n.exact(below)), n.exact(above / below));
    let sign = symbol::equals(n.exact(n.shown(above) / n.shown(below)) == value);
    if terms == value { value } else { format!("{terms} {sign} {value}") }
}

#[cfg(test)]
mod tests {
    use crate::geometry::Dimension;
    use crate::lesson::examples;
    use crate::lesson::practice;
    use crate::methods::Run;
    use crate::scene::{Layers, StepName};

    #[test]
    fn the_worked_example_can_be_followed() {
        let run = Run::of(&examples::load("pentagon-triangle").unwrap());
        let frame = run.at(StepName("nearest N").at(1), Layers::default());
        let rows = frame.readouts().tests.unwrap().rows;
        let numbers: Vec<_> =
            rows.iter().map(|it| (it.numbers.as_deref().unwrap(), it.passed)).collect();
        assert_eq!(
            numbers,
            [
                (r"(-1, 0) \cdot (4, -7) = -4 < 0", false),
                (r"(1, 4) \cdot (4, -7) = -24 < 0", false),
                (r"(2, -1) \cdot (4, 2) = 6 > 0", true),
                (r"(4, 8) \cdot (4, 2) = 32 > 0", false),
                (r"(-4, -8) \cdot (0, -6) = 48 > 0", false),
            ]
        );
        assert!(frame.caption().formula.contains("= 32/80 = 0.4,"));
    }

    #[test]
    fn the_tests_lead_to_the_feature_that_the_solver_found() {
        let mut seen = [0; 3];
        for (dimension, number) in
            (1..60).flat_map(|n| [(Dimension::Two, n), (Dimension::Three, n)])
        {
            let run = Run::of(&practice::exercise(number, dimension));
            for &frame in run.timeline.frames.iter().filter(|it| it.step.word() == "nearest") {
                let frame = run.at(frame, Layers::default());
                let (rows, focus) = (frame.readouts().tests.unwrap().rows, frame.focus().unwrap());
                let crate::figure::Finding::Outside { feature, .. } = focus.finding else {
                    panic!()
                };
                let past: Vec<_> =
                    rows.iter().filter(|it| it.question.starts_with("past")).collect();
                let size = match past.iter().any(|test| test.passed) {
                    true => 1,
                    false if past.is_empty() => 3,
                    false => 2,
                };
                assert_eq!(size, feature.len(), "{dimension:?} {number} {}", frame.frame);
                seen[size - 1] += 1;
            }
        }
        assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
    }
}
