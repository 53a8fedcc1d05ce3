//! The shapes that can be put into a scene.

use glam::DVec3;

use crate::app::rounding::rounded;
use crate::geometry::{Dimension, Shape};
use crate::scene::{Body, MAX_PARTS, Part, Scene, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preset {
    Point,
    Segment,
    Triangle,
    Tetrahedron,
    Box,
    Hexagon,
    Octahedron,
    Ball,
    Capsule,
    Ellipsoid,
    Cylinder,
    Cone,
}

impl Preset {
    /// What a dimension offers, with each one's key in the catalogue.
    pub(crate) fn offered(dimension: Dimension) -> &'static [(Self, &'static str)] {
        match dimension {
            Dimension::Two => &[
                (Self::Point, "shape.point"),
                (Self::Segment, "shape.segment"),
                (Self::Triangle, "shape.triangle"),
                (Self::Box, "shape.box"),
                (Self::Hexagon, "shape.hexagon"),
                (Self::Ball, "shape.disc"),
                (Self::Capsule, "shape.capsule"),
                (Self::Ellipsoid, "shape.ellipse"),
            ],
            Dimension::Three => &[
                (Self::Point, "shape.point"),
                (Self::Segment, "shape.segment"),
                (Self::Triangle, "shape.triangle"),
                (Self::Tetrahedron, "shape.tetrahedron"),
                (Self::Box, "shape.box"),
                (Self::Octahedron, "shape.octahedron"),
                (Self::Ball, "shape.ball"),
                (Self::Capsule, "shape.capsule"),
                (Self::Ellipsoid, "shape.ellipsoid"),
                (Self::Cylinder, "shape.cylinder"),
                (Self::Cone, "shape.cone"),
            ],
        }
    }

    /// About four `unit`s across, with whole coordinates where it can have them.
    fn part(self, dimension: Dimension, unit: f64) -> Part {
        let scale = unit * dimension.axes().iter().sum::<DVec3>();
        let points = |points: &[[i8; 3]]| {
            Shape::points(
                points.iter().map(|point| DVec3::from(point.map(f64::from)) * scale).collect(),
            )
        };
        let (radius, height) = (1.5 * unit, 3.0 * unit);
        let shape = match self {
            Self::Point | Self::Ball => points(&[[0, 0, 0]]),
            Self::Segment | Self::Capsule => points(&[[-1, -1, 0], [1, 1, 0]]),
            Self::Triangle => points(&[[-2, -1, 0], [2, -1, 0], [0, 2, 0]]),
            Self::Tetrahedron => points(&[[-2, -1, 1], [2, -1, 1], [0, -1, -2], [0, 2, 0]]),
            Self::Hexagon => {
                points(&[[2, 0, 0], [1, 2, 0], [-1, 2, 0], [-2, 0, 0], [-1, -2, 0], [1, -2, 0]])
            }
            Self::Octahedron => {
                points(&[[2, 0, 0], [-2, 0, 0], [0, 2, 0], [0, -2, 0], [0, 0, 2], [0, 0, -2]])
            }
            Self::Box => Shape::Box(DVec3::new(4.0, 2.0, 2.0) * scale),
            Self::Ellipsoid => Shape::Ellipsoid(DVec3::new(2.0, 1.0, 1.5) * scale),
            Self::Cylinder => Shape::Cylinder { radius, height },
            Self::Cone => Shape::Cone { radius, height },
        };
        let radius = match self {
            Self::Ball => radius,
            Self::Capsule => unit,
            _ => 0.0,
        };
        Part::new(shape, radius)
    }
}

/// A power of ten that suits what is on the screen.
fn unit(scene: &Scene) -> f64 {
    10f64.powf((scene.view.camera.span / 13.0).log10().round()).min(1e10)
}

/// Puts a new shape where the body was.
pub(crate) fn replace(scene: &mut Scene, side: Side, preset: Preset) {
    let mut part = preset.part(scene.dimension, unit(scene));
    part.placement.position =
        scene.body(side).centre().to_array().map(|x| rounded(x, unit(scene))).into();
    *scene.body_mut(side) = Body::single(part);
}

/// Adds a part on top of the body, which makes it a union.
pub(crate) fn add(scene: &mut Scene, side: Side, preset: Preset) {
    let (mut part, unit) = (preset.part(scene.dimension, unit(scene) / 2.0), unit(scene));
    let body = scene.body_mut(side);
    let top =
        body.placed().iter().map(|part| part.support(DVec3::Y)).max_by(|p, q| p.y.total_cmp(&q.y));
    let local = body.placement.pose().apply_inverse(top.unwrap_or_default());
    part.placement.position = local.to_array().map(|x| rounded(x, unit / 2.0)).into();
    if body.parts.len() < MAX_PARTS {
        body.parts.push(part);
    }
}
