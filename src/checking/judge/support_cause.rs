//! Which classic bug gives just the support points that a run has.
//!
//! Each bug is a wrong support function. It is named only if it fits every step, and no other does.

use glam::{DAffine3, DVec3};

use super::Slack;
use super::support::Difference;
use crate::checking::log::Step;
use crate::checking::{Bug, Shapes};
use crate::geometry::Convex;

/// A shape as the program was given it.
#[derive(Clone, Copy)]
struct Given<'a> {
    convex: &'a Convex,
    placement: Option<DAffine3>,
}

type WrongSupport = fn(Given<'_>, DVec3) -> DVec3;

/// Bugs in the support function of one shape. Some have several forms.
const OF_ONE_SHAPE: [(Bug, WrongSupport); 13] = [
    // If every dot product is negative, it gives its first vertex, or the zero vector.
    (Bug::MaximumFromZero, |it, d| it.unless_behind(d, it.first_vertex())),
    (Bug::MaximumFromZero, |it, d| it.unless_behind(d, it.position())),
    (Bug::NotUnit, |it, d| it.convex.support(d) + it.convex.radius * d),
    (Bug::DiscNormalised, |it, d| it.round(d, |c, r| r * (c + d).normalize_or_zero())),
    (Bug::DiscNormalised, |it, d| {
        it.round(d, |c, r| r * (c + d.normalize_or_zero()).normalize_or_zero())
    }),
    (Bug::DiscNormalised, |it, d| it.round(d, |c, r| (c + r * d).normalize_or_zero())),
    (Bug::DiscNormalised, |it, d| it.round(d, |c, r| c + r * (c + d).normalize_or_zero())),
    (Bug::Position, |it, d| it.support(d) + it.position()),
    (Bug::Position, |it, d| it.support(d) - it.position()),
    (Bug::InverseForTranspose, |it, d| it.along(d, |to_world| to_world.matrix3.inverse() * d)),
    (Bug::InverseForTranspose, |it, d| it.along(d, |to_world| to_world.matrix3 * d)),
    (Bug::InverseForTranspose, |it, d| {
        it.along(d, |to_world| to_world.inverse().transform_point3(d))
    }),
    (Bug::InverseForTranspose, |it, d| it.along(d, |_| d)),
];

impl Given<'_> {
    fn support(self, d: DVec3) -> DVec3 {
        self.convex.support(d) + self.convex.radius * d.normalize_or_zero()
    }

    fn position(self) -> DVec3 {
        self.placement.map_or(DVec3::ZERO, |it| it.translation)
    }

    fn first_vertex(self) -> DVec3 {
        let first = self.convex.shape.given_points().first().copied();
        first.map_or(DVec3::ZERO, |point| self.convex.pose.apply(point))
    }

    fn unless_behind(self, d: DVec3, stuck: DVec3) -> DVec3 {
        let best = self.convex.support(d);
        let taken = if (best - self.position()).dot(d) > 0.0 { best } else { stuck };
        taken + self.convex.radius * d.normalize_or_zero()
    }

    /// What `wrong` makes of the centre and the radius, for a shape that has a radius.
    fn round(self, d: DVec3, wrong: impl Fn(DVec3, f64) -> DVec3) -> DVec3 {
        let (centre, radius) = (self.convex.support(d), self.convex.radius);
        if radius > 0.0 { wrong(centre, radius) } else { centre }
    }

    /// The vertex that is farthest along a `local` direction. In the world that is M⁻ᵀ times it.
    fn along(self, d: DVec3, local: impl Fn(DAffine3) -> DVec3) -> DVec3 {
        let searched = self.placement.map_or(d, |it| it.matrix3.inverse().transpose() * local(it));
        self.convex.support(searched) + self.convex.radius * d.normalize_or_zero()
    }
}

pub(super) fn of(k: &Difference, shapes: &Shapes, steps: &[&Step], slack: &Slack) -> Option<Bug> {
    let given = |convex, is_first: bool| Given {
        convex,
        placement: shapes.placements.map(|both| both[usize::from(is_first == k.is_flipped)]),
    };
    let (first, second) = (given(&k.first, true), given(&k.second, false));
    // Only along d, since a tie may go to either vertex.
    let fits = |wrong: &dyn Fn(DVec3) -> DVec3| {
        let is_as_far = |p: DVec3, step: &Step| {
            (p - step.w).dot(step.d.normalize_or_zero()).abs() <= 4.0 * slack.round(step.w)
        };
        steps
            .iter()
            .all(|step| step.d.abs().max_element() < 1e100 && is_as_far(wrong(step.d), step))
            && !steps.iter().all(|step| is_as_far(k.support(step.d), step))
    };
    let mut fitting: Vec<Bug> = (OF_ONE_SHAPE.iter())
        .filter(|(_, wrong)| fits(&|d| wrong(first, d) - wrong(second, -d)))
        .map(|it| it.0)
        .collect();
    fitting.extend(fits(&|d| first.support(d) - second.support(d)).then_some(Bug::NotNegated));
    // Engines round every shape by a margin, which the scene does not know of.
    let margin = |step: &Step| (step.w - k.support(step.d)).dot(step.d) / step.d.length_squared();
    let margin = steps.last().map(|step| (margin(step), step));
    if let Some((margin, step)) = margin.filter(|it| it.0 > 0.0 && steps.len() > 1)
        && (k.support(step.d) + margin * step.d).distance(step.w) <= 4.0 * slack.round(step.w)
        && fits(&|d| k.support(d) + margin * d)
    {
        fitting.push(Bug::NotUnit);
    }
    fitting.first().copied().filter(|&bug| fitting.iter().all(|&other| other == bug))
}
