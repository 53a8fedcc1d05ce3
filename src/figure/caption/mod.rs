//! What a frame says: a sentence or two, and its formula with the live numbers. These are the words
//! and symbols that the methods' captions share.

pub(crate) mod symbol;
mod verdict;

pub(crate) use verdict::{Verdict, verdict};

use super::FrameContext;
use crate::geometry::Dimension;
use crate::scene::Side;
use crate::text::tr;

pub(crate) struct Caption {
    /// Words, with TeX between dollar signs.
    pub(crate) prose: String,
    /// TeX.
    pub(crate) formula: String,
    /// The paper's number for that formula, if it has one.
    pub(crate) equation: Option<&'static str>,
}

impl Caption {
    pub(crate) fn new(prose: impl Into<String>, formula: String) -> Self {
        Self { prose: prose.into(), formula, equation: None }
    }

    pub(crate) fn equation(self, number: &'static str) -> Self {
        Self { equation: Some(number), ..self }
    }

    /// For a frame that moves B out of A. In a union, that frees only the stepped pair of parts.
    pub(crate) fn about_a_push(self, cx: &FrameContext<'_>) -> Self {
        match cx.analysis.has_union() && cx.analysis.contact.depth() > 0.0 {
            true => self.followed_by(tr!("caption.other_pairs")),
            false => self,
        }
    }

    pub(crate) fn followed_by(self, sentence: &str) -> Self {
        Self { prose: format!("{} {sentence}", self.prose), ..self }
    }
}

/// Like `tr!`, for a text about the stepped pair. It also fills `%{A}`, `%{B}` and `%{K}`, which in
/// a union name the two parts and their difference.
macro_rules! tr_pair {
    ($cx:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let [a, b, k] = $crate::figure::caption::pair_names($cx);
        $crate::text::tr!($key, A = a, B = b, K = k $(, $name = $value)*)
    }};
}
pub(crate) use tr_pair;

pub(crate) fn pair_names(cx: &FrameContext<'_>) -> [String; 3] {
    let [a, b] = Side::BOTH.map(|side| symbol::part(cx, side));
    [a, b, symbol::k(cx, cx.analysis.pair)]
}

/// "line" or "plane".
pub(crate) fn plane(cx: &FrameContext<'_>) -> &'static str {
    match cx.analysis.dimension {
        Dimension::Two => tr!("word.line"),
        Dimension::Three => tr!("word.plane"),
    }
}

/// What is being measured: the shapes, or only two of their parts, or only their cores.
pub(crate) fn subjects(cx: &FrameContext<'_>) -> &'static str {
    if cx.analysis.stepped().radii() > 0.0 {
        tr!("word.cores")
    } else if cx.analysis.has_union() {
        tr!("word.parts")
    } else {
        tr!("word.shapes")
    }
}

/// The name of a simplex with `count` points.
pub(crate) fn simplex_name(count: usize) -> &'static str {
    [tr!("word.point"), tr!("word.segment"), tr!("word.triangle"), tr!("word.tetrahedron")]
        [count.clamp(1, 4) - 1]
}

/// Formulas in a sentence: "a", "a and b", "a, b and c".
pub(crate) fn listed(formulas: impl Iterator<Item = String>) -> String {
    let mut items: Vec<String> = formulas.map(|tex| format!("${tex}$")).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        tr!("word.and", first = items.join(tr!("word.comma")), last = last)
    }
}
