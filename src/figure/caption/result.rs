//! Captions for the end of a run.

use super::{Caption, plane, subjects, symbol};
use crate::figure::Shot;
use crate::gjk::{Status, Stop};
use crate::text::tr;

pub(super) fn cores(shot: &Shot<'_>) -> Caption {
    let (analysis, n) = (shot.analysis, shot.numbers());
    let (run, d) = (&analysis.run, symbol::core_distance(shot));
    let (simplex, stop) = (run.outcome.simplex, run.outcome.stop);
    let (x, y) = simplex.near_points();
    let (lower, upper) = n.distinct(run.outcome.lower, simplex.v().length());
    let bounds = format!(r"\cEta{{{lower}}} \le {d} \le \cV{{{upper}}}");
    let (key, formula) = match stop {
        Stop::OriginReached => {
            let key =
                if run.settings.yes_no { "caption.result_yes" } else { "caption.result_meet" };
            let sum = symbol::combination(&simplex, &n, symbol::w);
            (key, format!(r"\cV{{v(K)}} = {sum} = 0, \quad \cA{{x}} = \cB{{y}} = {}", n.point(x)))
        }
        Stop::SeparatingPlane if analysis.has_union() => ("caption.result_no_pair", bounds),
        Stop::SeparatingPlane if run.full_length > run.iterations.len() => {
            ("caption.result_no", bounds)
        }
        Stop::SeparatingPlane => ("caption.result_no_saving", bounds),
        Stop::Converged
            if run.settings.yes_no
                && analysis.contact.status != Status::Separated
                && analysis.stepped().radii() > 0.0 =>
        {
            ("caption.result_yes_rounded", bounds)
        }
        Stop::Converged if shot.run_is_exact() => {
            let (v, length) = (n.point(simplex.v()), n.length(simplex.v().length()));
            let named = if d.starts_with('d') { format!("{d} = ") } else { String::new() };
            let near = format!(r"\cA{{x}} = {}, \quad \cB{{y}} = {}", n.point(x), n.point(y));
            // Parallel sides have a difference with fewer dimensions than they have together.
            let of_k = analysis.k().core.attaining(-simplex.v()).hull.rank;
            let parallel =
                !analysis.is_curved() && shot.ties(-simplex.v()).iter().sum::<usize>() > of_k;
            (
                if parallel { "caption.result_parallel" } else { "caption.result_apart" },
                format!(r"{named}|\cV{{v(K)}}| = |{v}| = {length}, \quad {near}"),
            )
        }
        Stop::Converged if analysis.is_curved() => ("caption.result_within", bounds),
        Stop::Converged => ("caption.result_loose", bounds),
        _ => ("caption.result_unfinished", bounds),
    };
    let prose = tr!(
        key,
        subjects = subjects(shot),
        plane = plane(shot),
        reason = tr!(&format!("stop.{}", stop.name())),
        iterations = run.iterations.len(),
        full = run.full_length,
        saved = run.full_length.saturating_sub(run.iterations.len()),
        truth = n.length(analysis.contact.cores.simplex.v().length()),
    );
    let caption = Caption::new(prose, formula);
    if shot.run_is_exact() { caption.equation("18") } else { caption }
}

pub(super) fn radii(shot: &Shot<'_>) -> Caption {
    let (analysis, n) = (shot.analysis, shot.numbers());
    let (pair, contact) = (analysis.stepped(), &analysis.contact);
    let [cores, r_a, r_b] =
        [contact.cores.simplex.v().length(), pair.a.radius, pair.b.radius].map(|x| n.length(x));
    let depth = n.length(contact.depth());
    let prose = match contact.status {
        Status::Separated => tr!("caption.radii_apart").to_owned(),
        Status::Touching => tr!("caption.radii_touching").to_owned(),
        Status::Overlapping if contact.cores.stop == Stop::OriginReached => {
            let core_depth = n.length(contact.depth() - pair.radii());
            tr!("caption.radii_deep", cores = core_depth, r_a = r_a, r_b = r_b, depth = depth)
        }
        Status::Overlapping => tr!("caption.radii_overlap", depth = depth),
    };
    let difference = format!(
        r"(|\cV{{v(K)}}| - \cA{{r_A}} - \cB{{r_B}})^+ = ({cores} - {r_a} - {r_b})^+ = {}",
        n.length(contact.near.distance)
    );
    if analysis.has_union() {
        Caption::new(prose, difference).equation("8")
    } else {
        Caption::new(prose, format!("d(A, B) = {difference}")).equation("6")
    }
}
