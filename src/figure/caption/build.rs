//! Captions for building K, and for the two trial points.

use super::Caption;
use crate::analysis::{Build, SLIDES};
use crate::figure::Shot;
use crate::scene::Frame;
use crate::text::tr;

const K: &str = r"K = \cA{A} - \cB{B}";
const REFLECTED: &str = r"\cA{A} + (\cB{-B}), \quad \cB{-B} = \{\cB{-y} : \cB{y} \in \cB{B}\}";
const ALL: &str = r"\{\cA{x} - \cB{y} : \cA{x} \in \cA{A},\ \cB{y} \in \cB{B}\}";
const HULL: &str = r"K = \operatorname{co}\{\cA{x_i} - \cB{y_j}\}";
const SWEPT: &str = r"K = \bigcup_{\cA{x} \in \cA{A}} (\cA{x} - \cB{B})";

pub(super) fn frame(shot: &Shot<'_>, build: &Build) -> Caption {
    let [of_a, of_b] = &build.samples;
    let (complete, total) = (of_a.complete && of_b.complete, of_a.points.len() * of_b.points.len());
    let caption = match shot.frame {
        Frame::Reflect => Caption::new(tr!("caption.reflect"), format!("{K} = {REFLECTED}")),
        Frame::Differences(i) => {
            let (x, at) =
                (format!(r"\cA{{x_{{{}}}}}", i + 1), shot.numbers().point(of_a.points[i]));
            let key = if complete { "caption.differences" } else { "caption.differences_sample" };
            let prose = tr!(key, x = x, count = (i + 1) * of_b.points.len(), total = total);
            return Caption::new(prose, format!(r"{x} = {at}, \quad {x} - \cB{{B}} \subseteq K"));
        }
        Frame::Hull if complete => {
            let corners = shot.analysis.k().core.hull.corners.len();
            Caption::new(tr!("caption.hull", total = total, corners = corners), HULL.into())
        }
        Frame::Hull => Caption::new(tr!("caption.hull_sample"), format!("{K} = {ALL}")),
        Frame::Slide(SLIDES) => Caption::new(tr!("caption.slide_done"), SWEPT.into()),
        Frame::Slide(_) => Caption::new(tr!("caption.slide"), SWEPT.into()),
        _ => return trial(shot, build),
    };
    caption.equation("18")
}

fn trial(shot: &Shot<'_>, build: &Build) -> Caption {
    let ([x, y], n) = (build.trial, shot.numbers());
    let least = shot.analysis.answer.contact.near.distance;
    let best = x.distance(y) - least <= 1e-3 * shot.analysis.size;
    let ((tried, least), x, y) = (n.distinct(x.distance(y), least), n.point(x), n.point(y));
    let formula = format!(r"|\cA{{x}} - \cB{{y}}| = |{x} - {y}| = {tried} \ge {least} = d(A, B)");
    let prose = if best { tr!("caption.trial_best") } else { tr!("caption.trial") };
    Caption::new(prose, formula).equation("1")
}
