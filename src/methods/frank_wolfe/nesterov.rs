//! GJK with Nesterov's momentum, after Montaut, Le Lidec, Petrik, Sivic and Carpentier (2022).
//!
//! Only the search direction changes. GJK searches along −v, which swings from side to side when the
//! shapes are close. Here it searches along −e, where e is an average of the directions so far.

use glam::DVec3;

use super::record::Descent;
use crate::gjk::{Gjk, Pair, Settings, Simplex, Stop, Vertex};
use crate::methods::search::Search;

pub(super) fn nesterov(pair: Pair<'_>, settings: Settings, trace: &mut Search<Descent>) -> Stop {
    let Settings { solver, tolerances, .. } = settings;
    let mut simplex = Simplex::point(trace.first);
    // The average starts from the first guess at v, the centre of A minus the centre of B.
    let (mut e, mut w) = (-pair.default_direction(), trace.first);
    // On polytopes the lengths of v and w say little about the way to go, so only directions are mixed.
    let scaled = |x: DVec3| if pair.is_curved() { x } else { x.normalize_or_zero() };
    for k in 0..tolerances.iterations / 2 {
        // direction: the weight m of the past grows with k.
        let (v, m) = (simplex.v(), momentum(k));
        let y = m * v + (1.0 - m) * w.w;
        e = m * scaled(e) + (1.0 - m) * scaled(y);
        if v.length() <= tolerances.origin * pair.size
            || simplex.vertices().len() == 4
            || e == DVec3::ZERO
        {
            break;
        }

        // support
        w = pair.support(-e, k + 1);

        // test: g is no bound here, but if it is small then w is of no use, and momentum ends.
        let now = trace.begin(-e, w);
        (now.own.has_momentum, now.simplex) = (true, simplex.vertices().to_vec());
        let next = simplex.extended(w).solved(solver).reduced();
        if now.own.g <= tolerances.gap * pair.size * v.length() || next.v().length() >= v.length() {
            break;
        }

        // nearest
        (simplex, now.own.next) = (next, Some(estimate(&next)));
    }
    finish(Gjk::warm(pair, settings, simplex), trace)
}

/// The paper has (k + 1)/(k + 3), but counts the search for w₀ as its iteration 0.
pub(super) fn momentum(k: usize) -> f64 {
    (k + 2) as f64 / (k + 4) as f64
}

/// Plain GJK goes on from the simplex that momentum has left.
fn finish(mut gjk: Gjk<'_>, trace: &mut Search<Descent>) -> Stop {
    loop {
        let step = match gjk.step() {
            Ok(step) => step,
            Err(stop) => return stop,
        };
        // GJK counts its points from 1 again, but each keeps the name of the iteration that found it.
        let named =
            |vertex: &Vertex| trace.found().filter(|it| it.w == vertex.w).last().unwrap_or(*vertex);
        let simplex = step.simplex.vertices().iter().map(named).collect();
        let name = trace.iterations.len() + 1;
        let now = trace.begin(-step.v, Vertex { name, ..step.vertex });
        now.simplex = simplex;
        now.own.next = step.next.map(|_| estimate(gjk.simplex()));
    }
}

fn estimate(simplex: &Simplex) -> Vertex {
    let (a, b) = simplex.closest_points();
    Vertex { name: 0, a, b, w: simplex.v() }
}
