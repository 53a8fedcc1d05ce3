//! The paper's symbols as TeX, in the figure's colours.

use glam::DVec3;

use crate::analysis::Analysis;
use crate::figure::FrameContext;
use crate::gjk::{Simplex, Vertex};
use crate::scene::Side;
use crate::text::Numbers;

pub(crate) const ETA: &str = r"\cEta{\eta}";
pub(crate) const S_A: &str = r"\cA{s_A(\eta)}";
pub(crate) const S_B: &str = r"\cB{s_B(-\eta)}";

pub(crate) fn w(vertex: &Vertex) -> String {
    format!(r"\cW{{w_{{{}}}}}", vertex.name)
}

pub(crate) fn v(k: usize) -> String {
    format!(r"\cV{{v_{{{k}}}}}")
}

/// The subscript of a pair of parts, counted from 1. Where a number could have two digits, it has a comma.
pub(crate) fn pair(analysis: &Analysis, [i, j]: [usize; 2]) -> String {
    let has_few = analysis.bodies.iter().all(|body| body.part_count() <= 9);
    format!("_{{{}{}{}}}", i + 1, if has_few { "" } else { "," }, j + 1)
}

/// A or B or, in a union, its part that is being stepped.
pub(crate) fn part(cx: &FrameContext<'_>, side: Side) -> String {
    let (letter, number) = (side.letter(), cx.analysis.pair[side as usize] + 1);
    let index = if cx.analysis.has_union() { format!("_{{{number}}}") } else { String::new() };
    format!(r"\c{letter}{{{letter}{index}}}")
}

/// K or, in a union, the difference of two of its parts.
pub(crate) fn k(cx: &FrameContext<'_>, parts: [usize; 2]) -> String {
    if cx.analysis.has_union() { format!("K{}", pair(cx.analysis, parts)) } else { "K".into() }
}

/// v(K), of the stepped pair.
pub(crate) fn v_of_k(cx: &FrameContext<'_>) -> String {
    format!("v({})", k(cx, cx.analysis.pair))
}

/// The sign before a result: ≈ unless the numbers before it, as they are written, give that result.
pub(crate) fn equals(is_exact: bool) -> &'static str {
    if is_exact { "=" } else { r"\approx" }
}

/// w = s_A(η) − s_B(−η), with its numbers.
pub(crate) fn subtraction(n: &Numbers, vertex: &Vertex) -> String {
    let [a, b, point] = [vertex.a, vertex.b, vertex.w].map(|point| n.point(point));
    let is_rounded =
        (0..3).any(|i| n.hides_sum(vertex.a[i], -vertex.b[i]) && n.number(vertex.w[i]) != "0");
    format!("{} = {S_A} - {S_B} = {a} - {b} {} {point}", w(vertex), equals(!is_rounded))
}

/// p·q with its numbers, its value and its sign. Where rounding shows, the value follows a ≈.
pub(crate) fn dot_product(n: &Numbers, p: DVec3, q: DVec3) -> String {
    let equals = equals(n.is_dot_exact(p, q));
    format!(r"{} \cdot {} {equals} {}", n.direction(p), n.direction(q), signed(n, p.dot(q)))
}

/// A number, and how it compares with 0.
pub(crate) fn signed(n: &Numbers, x: f64) -> String {
    let sign = if x > 0.0 {
        " > 0"
    } else if x < 0.0 {
        " < 0"
    } else {
        ""
    };
    format!("{}{sign}", n.exact(x))
}

/// The distance that the run is finding: of the cores of the stepped pair.
pub(crate) fn core_distance(cx: &FrameContext<'_>) -> String {
    if cx.analysis.stepped().radii() > 0.0 {
        format!("|{}|", v_of_k(cx))
    } else if cx.analysis.has_union() {
        format!("d{}", pair(cx.analysis, cx.analysis.pair))
    } else {
        "d(A, B)".to_owned()
    }
}

/// {w₀, w₁}.
pub(crate) fn set(vertices: &[Vertex]) -> String {
    format!(r"\{{{}\}}", vertices.iter().map(w).collect::<Vec<_>>().join(", "))
}

/// Σλⁱ·term, without the terms whose λ is 0.
pub(crate) fn combination(
    simplex: &Simplex,
    n: &Numbers,
    term: impl Fn(&Vertex) -> String,
) -> String {
    let (reduced, of_weights) = (simplex.reduced(), n.for_weights(simplex.weights()));
    let terms = reduced.vertices().iter().zip(reduced.weights());
    sum(terms.map(|(vertex, &lambda)| format!(r"{}\,{}", of_weights.ratio(lambda), term(vertex))))
}

/// Terms joined by plus signs, or by their own minus signs.
pub(crate) fn sum(terms: impl IntoIterator<Item = String>) -> String {
    terms.into_iter().collect::<Vec<_>>().join(" + ").replace("+ -", "- ")
}

/// x − y, with a negative y in brackets.
pub(crate) fn difference(x: &str, y: &str) -> String {
    if y.starts_with('-') { format!("{x} - ({y})") } else { format!("{x} - {y}") }
}
