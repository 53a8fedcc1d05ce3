//! The two shapes that a run is about.

use glam::{DAffine3, DVec3};

use super::{LogError, Precision};
use crate::geometry::{Convex, Dimension, Shape};
use crate::scene::{Scene, Side};

/// An outline of more vertices than this is not searched for crossing edges.
const MAX_OUTLINE: usize = 2000;

#[derive(Clone, Debug)]
pub(crate) struct Shapes {
    pub(crate) convex: [Convex; 2],
    pub(crate) dimension: Dimension,
    /// How they were printed; `None` if they are known exactly.
    pub(crate) printed: Option<(Precision, [String; 2])>,
    /// From the local frames to the world, if the program was given those. `convex` is in the world.
    pub(crate) placements: Option<[DAffine3; 2]>,
}

impl Shapes {
    pub(crate) fn of_points(
        points: [Vec<DVec3>; 2],
        radii: [f64; 2],
        dimension: Dimension,
    ) -> Self {
        let [a, b] = points.map(|it| Convex::of(Shape::points(it)));
        let convex = [a.with_radius(radii[0]), b.with_radius(radii[1])];
        Self { convex, dimension, printed: None, placements: None }
    }

    pub(crate) fn of_scene(scene: &Scene) -> Result<Self, LogError> {
        if !scene.is_convex() {
            return Err(LogError::NotConvex);
        }
        let convex = scene.pair([0, 0]);
        Ok(Self { convex, dimension: scene.dimension, printed: None, placements: None })
    }

    /// Those of the core, in the world; none for a curved one.
    pub(crate) fn vertices(&self, side: Side) -> Vec<DVec3> {
        let Convex { shape, pose, .. } = &self.convex[side as usize];
        shape.given_points().into_iter().map(|point| pose.apply(point)).collect()
    }

    /// A shape that was printed as the outline of a concave polygon, and a reflex vertex of it.
    pub(crate) fn concave(&self) -> Option<(Side, DVec3)> {
        let (precision, _) = self.printed.as_ref().filter(|_| self.dimension == Dimension::Two)?;
        let reflex = |side| Some((side, reflex_vertex(&self.vertices(side), *precision)?));
        Side::BOTH.into_iter().find_map(reflex)
    }

    /// The lines that give them, if there can be any.
    pub(super) fn write(&self) -> Option<String> {
        // With so many decimals that a reader of the log takes the shapes for exact.
        let number = |x: f64| if x.fract() == 0.0 { format!("{x}") } else { format!("{x:.12}") };
        let point = |p: DVec3| {
            let coordinates: Vec<_> =
                self.dimension.coordinates(p).into_iter().map(number).collect();
            format!(" ({})", coordinates.join(", "))
        };
        let exact = |side| {
            Some(self.vertices(side).into_iter().map(point).collect::<String>())
                .filter(|it| !it.is_empty())
        };
        let [a, b] = match &self.printed {
            Some((_, texts)) => texts.clone(),
            None => [exact(Side::A)?, exact(Side::B)?],
        };
        let radii = match self.convex.each_ref().map(|it| it.radius) {
            [0.0, 0.0] => String::new(),
            [of_a, of_b] => format!("gjk radii {of_a} {of_b}\n"),
        };
        Some(format!("gjk a{a}\ngjk b{b}\n{radii}"))
    }
}

/// `None` too if the edges cross, since then the points are a cloud and no outline.
fn reflex_vertex(points: &[DVec3], precision: Precision) -> Option<DVec3> {
    let (count, at) = (points.len(), |i: usize| points[i % points.len()]);
    let turn = |p: DVec3, q: DVec3, r: DVec3| (q - p).cross(r - p).z;
    let area: f64 = (1..count).map(|i| turn(at(0), at(i), at(i + 1))).sum();
    let reflex = (0..count).map(|i| [at(i), at(i + 1), at(i + 2)]).find(|&[p, q, r]| {
        turn(p, q, r) * area.signum() < -4.0 * precision.reach(q) * p.distance(r)
    })?;
    let straddles = |i: usize, j: usize| {
        turn(at(i), at(i + 1), at(j)) * turn(at(i), at(i + 1), at(j + 1)) < 0.0
    };
    let crosses = |i: usize| (0..i).any(|j| straddles(i, j) && straddles(j, i));
    (count <= MAX_OUTLINE && !(0..count).any(crosses)).then_some(reflex[1])
}
