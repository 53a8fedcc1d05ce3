//! The paper's symbols as TeX, in the figure's colours.

use crate::figure::Shot;
use crate::gjk::{Iteration, Simplex, Vertex};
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

/// g_K(v_k) as the paper defines it, and as it is worked out from the new support point.
fn g(k: usize, new: &Vertex) -> String {
    format!(r"g_K({v}) = |{v}|^2 + h_K(-{v}) = |{v}|^2 - {v} \cdot {}", w(new), v = v(k))
}

/// The same with its two terms as numbers, if they can show its value, and how to write that value.
pub(crate) fn g_worked(n: &Numbers, iteration: &Iteration, is_zero: bool) -> (Numbers, String) {
    let Iteration { k, v, vertex, .. } = *iteration;
    let (square, product) = (v.length_squared(), v.dot(vertex.w));
    let n = n.adding_up(square, -product);
    if !is_zero && n.hides_sum(square, -product) {
        return (n, g(k, &vertex));
    }
    let terms = difference(&n.exact(square), &n.scaled(v.length()).length(product));
    (n, format!("{} = {terms}", g(k, &vertex)))
}

/// The subscript of a pair of parts, counted from 1.
pub(crate) fn pair([i, j]: [usize; 2]) -> String {
    format!("_{{{}{}{}}}", i + 1, if i.max(j) < 9 { "" } else { "," }, j + 1)
}

/// The distance that the run is finding: of the cores of the stepped pair.
pub(crate) fn core_distance(shot: &Shot<'_>) -> String {
    if shot.analysis.has_union() {
        format!("d{}", pair(shot.analysis.pair))
    } else if shot.analysis.stepped().radii() > 0.0 {
        r"|v(K)|".to_owned()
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
fn difference(x: &str, y: &str) -> String {
    if y.starts_with('-') { format!("{x} - ({y})") } else { format!("{x} - {y}") }
}
