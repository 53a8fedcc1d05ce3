//! The whole answer for two bodies, and the pair of parts that it comes from.

use super::deepest::deepest;
use super::overlap::Overlap;
use super::way_out::{WayOut, parting_normal, way_out};
use super::{Bodies, nearest};
use crate::gjk::{Contact, Distance, Pair, Settings, Status, contact};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Answer {
    /// The nearest pair of parts, or the deepest.
    pub(crate) parts: [usize; 2],
    /// Of those two parts alone.
    pub(crate) pair: Contact,
    /// Of the whole bodies. Its `cores` are still the run on that pair.
    pub(crate) contact: Contact,
}

impl Answer {
    /// The default settings choose the pair, so that the choice cannot depend on the solver.
    pub(crate) fn of(bodies: Bodies<'_>, settings: Settings) -> Self {
        let solve = |parts: [usize; 2], settings: Settings| {
            let [a, b] = bodies.pair(parts);
            contact(Pair::new(&a, &b), settings, bodies.dimension, bodies.size(parts))
        };
        if bodies.pair_count() == 1 {
            let pair = solve([0, 0], settings);
            return Self { parts: [0, 0], pair, contact: pair };
        }
        let near = nearest(bodies, |_, _, _| ());
        let is_apart = near.distance > bodies.touching(near.parts);
        let parts = if is_apart { near.parts } else { deepest(bodies, near.parts) };
        let pair = solve(parts, settings);
        let overlap = match pair.status {
            Status::Separated => bodies.buried_point().map(Overlap::Point),
            Status::Touching => bodies.overlap(&mut 0),
            Status::Overlapping => Some(Overlap::Parts(parts)),
        };

        let mut whole = pair;
        if let Some(overlap) = overlap {
            // The depth is always worked out at full accuracy.
            let exact =
                Settings { start_direction: settings.start_direction, ..Settings::default() };
            let deepest = if settings == exact { pair } else { solve(parts, exact) };
            let WayOut { lower, upper, normal } = way_out(bodies, parts, &deepest);
            if upper > bodies.touching(parts) {
                (whole.status, whole.depth_bounds, whole.normal) =
                    (Status::Overlapping, [lower, upper], normal);
            }
            if let Overlap::Point(point) = overlap {
                whole.closest = Distance {
                    distance: 0.0,
                    lower_bound: 0.0,
                    point_a: point,
                    point_b: point,
                    normal: None,
                    ..pair.closest
                };
            }
        }
        if whole.status == Status::Touching {
            whole.normal = parting_normal(bodies, parts, pair.normal);
        }
        Self { parts, pair, contact: whole }
    }

    /// Whether one body lies inside a closed surface of the other, and meets none of its triangles.
    pub(crate) fn is_contained(&self) -> bool {
        self.pair.status == Status::Separated && self.contact.status == Status::Overlapping
    }
}
