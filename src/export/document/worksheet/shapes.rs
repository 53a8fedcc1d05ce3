//! The two bodies in words, exactly enough to work with and without the figure.

use glam::DVec3;

use crate::geometry::{Dimension, Shape};
use crate::methods::Refusal;
use crate::scene::{Part, Placement, Scene, Side};
use crate::text::{Numbers, tr};

/// More parts of a body, or points of a part, than these would not leave room for the exercise.
const MAX_PARTS: usize = 8;
const MAX_POINTS: usize = 24;
/// Points that need more decimals than this are given before their rotation.
const MAX_DECIMALS: usize = 6;
/// What is given has this many decimals, if it needs them.
const GIVEN_DECIMALS: usize = 10;

pub(super) fn check(scene: &Scene) -> Result<(), Refusal> {
    for side in Side::BOTH {
        let (parts, body) = (scene.body(side).union(), side.letter());
        let points = parts.parts().map(|part| part.shape.given_points().len()).max().unwrap_or(0);
        for (key, count, limit) in [
            ("worksheet.refusal.parts", parts.part_count(), MAX_PARTS),
            ("worksheet.refusal.points", points, MAX_POINTS),
        ] {
            if count > limit {
                return Err(Refusal(tr!(key, body = body, count = count, limit = limit)));
            }
        }
    }
    Ok(())
}

/// The same bodies with each concave shape written as its convex parts, which keep their numbers.
pub(super) fn in_convex_parts(scene: &Scene) -> Scene {
    let convex_parts = |part: &Part| {
        let shapes = match part.concave_in_use() {
            Some(concave) => (0..concave.part_count()).map(|index| concave.part(index)).collect(),
            None => vec![part.shape.clone()],
        };
        shapes
            .into_iter()
            .map(|shape| Part { placement: part.placement, ..Part::new(shape, part.radius) })
            .collect::<Vec<_>>()
    };
    let mut listed = scene.clone();
    listed
        .bodies
        .iter_mut()
        .for_each(|body| body.parts = body.parts.iter().flat_map(convex_parts).collect());
    listed
}

/// For results. They have as many decimals as the shapes' points, and at least two.
pub(super) fn numbers(scene: &Scene) -> Numbers {
    let parts = scene.parts().concat();
    let points = parts.iter().map(|part| {
        part.shape.given_points().into_iter().map(|p| part.pose.apply(p)).collect::<Vec<_>>()
    });
    let decimals = points.filter_map(|points| decimals_of(&points)).fold(2, usize::max);
    let n = Numbers::tex(scene.dimension, scene.size()).with_decimals(decimals);
    if parts.iter().any(|part| part.shape.is_curved()) { n.on_curves() } else { n }
}

/// The names of these parts of A and of B, as TeX.
pub(super) fn names(scene: &Scene, parts: [usize; 2]) -> [String; 2] {
    Side::BOTH.map(|side| name(scene, side, parts[side as usize]))
}

/// A paragraph for each part, and one for each union.
pub(super) fn definitions(scene: &Scene, n: &Numbers) -> Vec<String> {
    let mut paragraphs = Vec::new();
    for side in Side::BOTH {
        let indices = 0..scene.body(side).parts.len();
        if scene.body(side).is_union() {
            let parts: Vec<String> = indices.clone().map(|i| name(scene, side, i)).collect();
            paragraphs.push(tr!(
                "worksheet.union",
                body = side.letter(),
                parts = parts.join(r" \cup ")
            ));
        }
        paragraphs.extend(indices.map(|index| definition(scene, side, index, n)));
    }
    paragraphs
}

fn name(scene: &Scene, side: Side, index: usize) -> String {
    let number =
        if scene.body(side).is_union() { format!("_{}", index + 1) } else { String::new() };
    format!(r"\c{0}{{{0}{number}}}", side.letter())
}

fn definition(scene: &Scene, side: Side, index: usize, n: &Numbers) -> String {
    let body = scene.body(side);
    let given = Numbers::tex(scene.dimension, scene.size()).with_decimals(GIVEN_DECIMALS);
    let part = body.part(index);
    let world: Vec<DVec3> = part.shape.given_points().iter().map(|&p| part.pose.apply(p)).collect();
    let mut moves = [body.parts[index].placement, body.placement]
        .into_iter()
        .flat_map(|placement| motions(placement, scene.dimension, &given))
        .collect::<Vec<_>>();
    let in_place = !world.is_empty() && (moves.is_empty() || decimals_of(&world).is_some());
    let mut set = if in_place {
        moves.clear();
        tr!("worksheet.hull", points = list(&world, &given))
    } else {
        in_its_own_frame(&part.shape, scene.dimension, &given)
    };
    if !moves.is_empty() {
        set = tr!("worksheet.moved", set = set, moves = moves.join(tr!("worksheet.then")));
    }
    let key = if part.radius > 0.0 { "worksheet.rounded" } else { "worksheet.plain" };
    let name = name(scene, side, index);
    let sentence = tr!(key, name = name, set = set, radius = given.length(part.radius));
    match support_formula(&part.shape) {
        Some(formula) => tr!("worksheet.with_support", sentence = sentence, formula = formula),
        None if in_place => sentence,
        None => tr!("worksheet.with_vertices", sentence = sentence, points = list(&world, n)),
    }
}

fn in_its_own_frame(shape: &Shape, dimension: Dimension, given: &Numbers) -> String {
    match *shape {
        Shape::Points(_) | Shape::Triangle(_) | Shape::Box(_) => {
            tr!("worksheet.hull", points = list(&shape.given_points(), given))
        }
        Shape::Ellipsoid(axes) => {
            let key = if dimension == Dimension::Two {
                "worksheet.ellipse"
            } else {
                "worksheet.ellipsoid"
            };
            tr!(key, axes = given.point(axes))
        }
        Shape::Cylinder { radius, height } | Shape::Cone { radius, height } => {
            let key = if matches!(shape, Shape::Cone { .. }) {
                "worksheet.cone"
            } else {
                "worksheet.cylinder"
            };
            tr!(key, radius = given.length(radius), half = given.length(height / 2.0))
        }
    }
}

/// How to find a curved shape's support point in its own frame.
fn support_formula(shape: &Shape) -> Option<&'static str> {
    match shape {
        Shape::Points(_) | Shape::Triangle(_) | Shape::Box(_) => None,
        Shape::Ellipsoid(_) => Some(tr!("worksheet.support.ellipsoid")),
        Shape::Cylinder { .. } => Some(tr!("worksheet.support.cylinder")),
        Shape::Cone { .. } => Some(tr!("worksheet.support.cone")),
    }
}

/// The rotations and the translation of a placement, in the order in which they are made.
fn motions(placement: Placement, dimension: Dimension, given: &Numbers) -> Vec<String> {
    let key =
        if dimension == Dimension::Two { "worksheet.rotated" } else { "worksheet.rotated_about" };
    let angles = ["x", "y", "z"].into_iter().zip(placement.degrees.to_array());
    let rotations = angles
        .filter(|angle| angle.1 != 0.0)
        .map(|(axis, degrees)| tr!(key, degrees = given.ratio(degrees), axis = axis));
    let translation = (placement.position != DVec3::ZERO)
        .then(|| tr!("worksheet.translated", by = given.point(placement.position)));
    rotations.chain(translation).collect()
}

fn list(points: &[DVec3], n: &Numbers) -> String {
    let each: Vec<String> = points.iter().map(|&point| format!("${}$", n.point(point))).collect();
    each.join(tr!("word.comma"))
}

/// The fewest decimals that write all of `points` exactly, if a few do.
fn decimals_of(points: &[DVec3]) -> Option<usize> {
    let size = points.iter().map(|point| point.abs().max_element()).fold(0.0, f64::max);
    (0..=MAX_DECIMALS).find(|&decimals| {
        let scale = 10f64.powi(decimals as i32);
        let is_exact = |x: f64| (x - (x * scale).round() / scale).abs() <= 1e-14 * size;
        points.iter().flat_map(DVec3::to_array).all(is_exact)
    })
}
