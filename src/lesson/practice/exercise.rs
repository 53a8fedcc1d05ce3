//! Scenes to work on paper. A seed gives the same scene on every machine and in every release.

use glam::DVec3;

use crate::geometry::{Dimension, Shape};
use crate::gjk::{Iteration, Solver, Stop};
use crate::scene::{Body, Part, Scene};
use crate::text::tr;

/// SplitMix64. It is spelt out here because a library is free to change its numbers.
pub(super) struct Dice(u64);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A whole number from −`reach` to `reach`.
    pub(super) fn roll(&mut self, reach: u64) -> f64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ (mixed >> 31)) % (2 * reach + 1)) as f64 - reach as f64
    }

    pub(super) fn point(&mut self, dimension: Dimension, reach: u64) -> DVec3 {
        dimension.axes().iter().map(|&axis| axis * self.roll(reach)).sum()
    }

    fn body(&mut self, dimension: Dimension, centre: DVec3) -> Option<Body> {
        let count = if dimension == Dimension::Two { (4.0 + self.roll(1)) as usize } else { 4 };
        self.body_of(count, dimension, centre)
    }

    /// A polygon or polyhedron round `centre`, if its `count` points all came out as vertices.
    pub(super) fn body_of(
        &mut self,
        count: usize,
        dimension: Dimension,
        centre: DVec3,
    ) -> Option<Body> {
        let reach = if dimension == Dimension::Two { 3 } else { 2 };
        let points: Vec<DVec3> =
            (0..count).map(|_| centre + self.point(dimension, reach)).collect();
        let shape = Shape::points(points.clone());
        let hull = shape
            .hull()
            .filter(|hull| hull.rank == dimension.m() && hull.vertices.len() == count)?;
        // Not a sliver: each side has a vertex well clear of it.
        let thick =
            |normal: DVec3, on: DVec3| points.iter().any(|&p| (p - on).dot(normal).abs() > 1.45);
        let plump = match dimension {
            Dimension::Two => hull
                .edges
                .iter()
                .map(|edge| edge.ends.map(|i| hull.vertices[i]))
                .all(|[p, q]| thick((q - p).cross(DVec3::Z).normalize(), p)),
            Dimension::Three => {
                hull.faces.iter().all(|face| thick(face.normal, hull.vertices[face.vertices[0]]))
            }
        };
        plump.then(|| Body::single(Part::new(shape, 0.0)))
    }
}

/// The exercise that a name such as `exercise-7` or `exercise-3d-7` stands for.
pub(crate) fn exercise_named(name: &str) -> Option<Scene> {
    let rest = name.strip_prefix("exercise-")?;
    let (number, dimension) = rest
        .strip_prefix("3d-")
        .map_or((rest, Dimension::Two), |number| (number, Dimension::Three));
    Some(exercise(number.parse().ok()?, dimension))
}

/// The number of the exercise that `scene` is, however it was opened.
pub(crate) fn number_of(scene: &Scene) -> Option<u32> {
    let seed = scene.title.split(|c: char| !c.is_ascii_digit()).find_map(|n| n.parse().ok())?;
    (exercise(seed, scene.dimension).bodies == scene.bodies).then_some(seed)
}

/// Two shapes with small whole coordinates that take three to five iterations.
pub(crate) fn exercise(seed: u32, dimension: Dimension) -> Scene {
    let mut dice = Dice::new(seed.into());
    loop {
        let Some(a) = dice.body(dimension, DVec3::NEG_X * 2.0 + DVec3::Y) else { continue };
        let b = loop {
            let centre = DVec3::X * 3.0 + dice.point(dimension, 1);
            if let Some(body) = dice.body(dimension, centre) {
                break body;
            }
        };
        let eta = dice.point(dimension, 1);
        let scene = Scene {
            title: tr!("practice.exercise_title", seed = seed, m = dimension.m()),
            start_direction: Some(eta),
            ..Scene::of(dimension, [a, b])
        };
        if eta != DVec3::ZERO && suits_paper(&scene, eta) {
            return scene;
        }
    }
}

fn suits_paper(scene: &Scene, start: DVec3) -> bool {
    let (answer, trace) = scene.trace(Solver::Regions);
    (3..=5).contains(&trace.len())
        && answer.contact.closest.stop == Stop::Converged
        && answer.contact.closest.distance > 0.99
        && is_for_paper(scene, start, &trace, trace.len() - 1)
}

/// Every v has at most two decimals, and the first `untied` iterations have no tie, so that a whole
/// class gets the same trace.
pub(super) fn is_for_paper(
    scene: &Scene,
    start: DVec3,
    trace: &[Iteration],
    untied: usize,
) -> bool {
    let short = |iteration: &Iteration| {
        (iteration.v * 100.0).abs_diff_eq((iteration.v * 100.0).round(), 1e-7)
    };
    let has_no_tie = |eta: DVec3| support_points(scene, eta).len() == 1;
    trace.iter().all(short)
        && trace[..untied].iter().map(|iteration| -iteration.v).chain([start]).all(has_no_tie)
}

/// Every difference of a vertex of A and one of B that is a support point of K along `eta`.
pub(super) fn support_points(scene: &Scene, eta: DVec3) -> Vec<DVec3> {
    let [of_a, of_b] = [(0, eta), (1, -eta)].map(|(side, eta)| {
        let shape = &scene.bodies[side].parts[0].shape;
        let (best, mut points) = (shape.support(eta), shape.given_points());
        points.retain(|&p| (best - p).dot(eta) <= 1e-7);
        points
    });
    of_a.iter().flat_map(|&a| of_b.iter().map(move |&b| a - b)).collect()
}
