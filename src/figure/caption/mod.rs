//! What each frame says: a sentence or two, and its formula with the live numbers.

mod bench;
mod build;
mod depth;
mod dial;
mod flight;
mod iteration;
mod result;
pub(crate) mod symbol;
mod verdict;

pub(crate) use verdict::{Verdict, headline, verdict};

use super::Shot;
use crate::analysis::Instrument;
use crate::geometry::Dimension;
use crate::scene::Frame;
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

    fn equation(self, number: &'static str) -> Self {
        Self { equation: Some(number), ..self }
    }
}

pub(crate) fn caption(shot: &Shot<'_>) -> Caption {
    let (analysis, mut caption) = (shot.analysis, of_frame(shot));
    let mut rename = |from: &str, to: String| caption.prose = caption.prose.replace(from, &to);
    match shot.frame {
        Frame::Trial if analysis.stepped().radii() > 0.0 => rename("$K$", "$K^r$".into()),
        Frame::Trial | Frame::Time(_) | Frame::Bench(_) => {}
        // Every other frame is about one pair of parts, and must not speak for the whole bodies.
        _ if analysis.has_union() => {
            let [i, j] = analysis.pair.map(|index| index + 1);
            rename(r"\cA{A}", format!(r"\cA{{A_{{{i}}}}}"));
            rename(r"\cB{B}", format!(r"\cB{{B_{{{j}}}}}"));
            rename("$K$", format!("$K{}$", symbol::pair(analysis.pair)));
            let v_of_pair = format!("v(K{})", symbol::pair(analysis.pair));
            rename("v(K)", v_of_pair.clone());
            caption.formula = caption.formula.replace("v(K)", &v_of_pair);
            let pushes = matches!(shot.frame, Frame::DepthResult | Frame::Radii);
            if pushes && analysis.contact.depth() > 0.0 {
                caption.prose = format!("{} {}", caption.prose, tr!("caption.other_pairs"));
            }
        }
        _ => {}
    }
    caption
}

fn of_frame(shot: &Shot<'_>) -> Caption {
    let analysis = shot.analysis;
    match (shot.frame, &analysis.instrument, &analysis.run.depth) {
        (Frame::Bench(step), Instrument::Bench(bench), _) => bench::frame(shot, bench, step),
        (_, Instrument::Dial(dial), _) => dial::frame(shot, dial),
        (_, Instrument::Build(build), _) => build::frame(shot, build),
        (Frame::Time(moment), Instrument::Motion(flight), _) => flight::frame(shot, flight, moment),
        (Frame::Gjk(k, step), ..) => iteration::step(shot, &analysis.run.iterations[k], step),
        (Frame::Result, ..) => result::cores(shot),
        (Frame::Radii, ..) => result::radii(shot),
        (Frame::DepthStart | Frame::Depth(..) | Frame::DepthResult, _, Some(run)) => {
            depth::frame(shot, run)
        }
        _ => iteration::start(shot),
    }
}

/// "line" or "plane".
fn plane(shot: &Shot<'_>) -> &'static str {
    match shot.analysis.dimension {
        Dimension::Two => tr!("word.line"),
        Dimension::Three => tr!("word.plane"),
    }
}

/// What is being measured: the shapes, or only two of their parts, or only their cores.
fn subjects(shot: &Shot<'_>) -> &'static str {
    if shot.analysis.stepped().radii() > 0.0 {
        tr!("word.cores")
    } else if shot.analysis.has_union() {
        tr!("word.parts")
    } else {
        tr!("word.shapes")
    }
}

/// The name of a simplex with `count` points.
fn simplex_name(count: usize) -> &'static str {
    [tr!("word.point"), tr!("word.segment"), tr!("word.triangle"), tr!("word.tetrahedron")]
        [count.clamp(1, 4) - 1]
}

/// Formulas in a sentence: "a", "a and b", "a, b and c".
fn listed(formulas: impl Iterator<Item = String>) -> String {
    let mut items: Vec<String> = formulas.map(|tex| format!("${tex}$")).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        tr!("word.and", first = items.join(tr!("word.comma")), last = last)
    }
}
