//! What dragging a handle does to a scene. It always starts from the scene as it was at the
//! press, so nothing drifts.

use egui::Pos2;
use glam::{DMat3, DVec3};

use crate::analysis::{Analysis, Finish};
use crate::app::rounding::rounded;
use crate::figure::{Controls, Handle, Projection, Subject, Target};
use crate::geometry::{PolygonFault, Pose, Shape, unit};
use crate::scene::setting::Kind;
use crate::scene::{MAX_NUMBER, Placement, Scene};

/// Turns snap to this many degrees.
const SNAP_DEGREES: f64 = 15.0;
const SMALL_SCENE: f64 = 50.0;
/// Within this angle of a face's normal, η jumps onto it, so that a tie can be hit by hand.
const TIE_RADIANS: f64 = 0.025;

pub(super) struct Drag<'a> {
    pub(super) target: &'a Target,
    /// Of the scene at the press.
    pub(super) analysis: &'a Analysis,
    pub(super) controls: &'a Controls,
    pub(super) projection: Projection,
    pub(super) from: Pos2,
    pub(super) to: Pos2,
    pub(super) snap: bool,
}

impl Drag<'_> {
    /// A polygon is not dragged to where it would cross itself.
    pub(super) fn apply(&self, scene: &mut Scene) -> Result<(), PolygonFault> {
        let (anchor, offset) = (self.target.anchor, self.projection.lift(self.to - self.from));
        let held = self.rounded_point(anchor + offset);
        match self.target.handle {
            Handle::Move(subject) => {
                let shift = if self.snap { held - anchor } else { self.rounded_point(offset) };
                self.shift(scene, subject, shift);
            }
            Handle::Slide(subject, axis) => {
                let along = self.along(DVec3::AXES[axis]);
                let along = if self.snap {
                    rounded(anchor[axis] + along, self.grain()) - anchor[axis]
                } else {
                    rounded(along, self.grain())
                };
                self.shift(scene, subject, DVec3::AXES[axis] * along);
            }
            Handle::Turn(subject, axis) => self.turn(scene, subject, axis),
            Handle::Vertex(side, part, index) => {
                let local = scene.body(side).part(part).pose.apply_inverse(held);
                scene.body_mut(side).parts[part]
                    .move_point(index, self.without_rounding_noise(local))?;
            }
            Handle::NewVertex(side, part, edge) => {
                let placed = scene.body(side).part(part);
                let part = &mut scene.body_mut(side).parts[part];
                // On a hull it starts a little outside, or a mere click would add a point that is no vertex.
                let outside = self
                    .projection
                    .along(anchor - placed.centre(), if part.is_polygon() { 0.0 } else { 14.0 });
                let held = self.rounded_point(anchor + offset + outside);
                part.add_point(edge, self.without_rounding_noise(placed.pose.apply_inverse(held)))?;
            }
            Handle::Radius(side, part) => {
                let radius = &mut scene.body_mut(side).parts[part].radius;
                *radius = self.length(*radius + offset.dot(self.projection.radius_direction(side)));
            }
            Handle::Size(side, part, axis) => {
                let turn = scene.body(side).part(part).pose.rotation;
                let along = self.along(turn * DVec3::AXES[axis]);
                match &mut scene.body_mut(side).parts[part].shape {
                    Shape::Ellipsoid(axes) => axes[axis] = self.length(axes[axis] + along),
                    Shape::Cylinder { radius, .. } | Shape::Cone { radius, .. } if axis == 0 => {
                        *radius = self.length(*radius + along);
                    }
                    Shape::Cylinder { height, .. } | Shape::Cone { height, .. } => {
                        *height = self.length(*height + 2.0 * along);
                    }
                    Shape::Points(_) | Shape::Triangle(_) | Shape::Box(_) => {}
                }
            }
            Handle::Translate(side) => {
                // The place was offered for the stepped pair, which may not be the nearest there.
                scene.view.pair = self.analysis.has_union().then_some(self.analysis.pair);
                self.shift(scene, Subject::Body(side, 0), anchor);
            }
            Handle::StartDirection => {
                if let Some(eta) = unit(anchor + offset) {
                    let (eta, grain) = if self.snap { (2.0 * eta, 1.0) } else { (eta, 0.01) };
                    scene.start_direction = Some(eta.to_array().map(|x| rounded(x, grain)).into());
                }
            }
            Handle::Setting(key, index) => {
                let is_direction = matches!(key.kind, Kind::Direction);
                let held = match (key.kind, self.controls.arrow) {
                    (Kind::Direction, _) => self.snapped_to_normal(held),
                    (Kind::Vector, Some((tail, scale))) => {
                        let pixel = self.projection.length(1.0) / scale;
                        let grain =
                            10f64.powf(pixel.log10().ceil()) * if self.snap { 10.0 } else { 1.0 };
                        let tidy = |x: f64| rounded(x, grain).clamp(-MAX_NUMBER, MAX_NUMBER);
                        ((anchor + offset - tail) / scale).to_array().map(tidy).into()
                    }
                    _ => held,
                };
                if let Some(value) = self.controls.settings.get(key)
                    && !(is_direction && held == DVec3::ZERO)
                {
                    scene.view.settings.set(key, value.with_point(index, held));
                }
                scene.view.frame = self.controls.leads_to.unwrap_or(scene.view.frame);
            }
            Handle::Locked(_) => {}
        }
        Ok(())
    }

    /// What dragged numbers are multiples of: the grid, or the power of ten below a pixel.
    fn grain(&self) -> f64 {
        if self.snap {
            // A small screen has a coarse grid, but the whole numbers of a small scene must stay in reach.
            let step = self.projection.grid_step();
            if self.analysis.size < SMALL_SCENE && step <= 5.0 { step.min(1.0) } else { step }
        } else {
            10f64.powf(self.projection.length(1.0).log10().floor())
        }
    }

    fn rounded_point(&self, point: DVec3) -> DVec3 {
        point.to_array().map(|x| rounded(x, self.grain())).into()
    }

    fn length(&self, x: f64) -> f64 {
        rounded(x, self.grain() / if self.snap { 2.0 } else { 1.0 }).max(0.0)
    }

    /// Without the rounding errors of a sum, which would show in the inspector.
    fn without_rounding_noise(&self, point: DVec3) -> DVec3 {
        let tidy = |x: f64| format!("{x:.13e}").parse().unwrap_or(x);
        let zero = 1e-12 * self.projection.grid_step();
        point
            .to_array()
            .map(|x| if x.abs() < zero { 0.0 } else { tidy(x).clamp(-MAX_NUMBER, MAX_NUMBER) })
            .into()
    }

    /// How far along `direction` the pointer has gone.
    fn along(&self, direction: DVec3) -> f64 {
        let heading = self.projection.heading(direction);
        self.projection.length((self.to - self.from).dot(heading) / heading.length_sq().max(0.04))
    }

    /// The placement of `subject`, and the pose of the frame that it is written in.
    fn placement<'s>(
        &self,
        scene: &'s mut Scene,
        subject: Subject,
    ) -> Option<(&'s mut Placement, Pose)> {
        match (subject, &self.controls.motion) {
            (Subject::Body(side, _), _) => {
                Some((&mut scene.body_mut(side).placement, Pose::IDENTITY))
            }
            (Subject::Part(side, part), _) => {
                let body = scene.body_mut(side);
                Some((&mut body.parts.get_mut(part)?.placement, body.placement.pose()))
            }
            (Subject::Waypoint(index), Some(motion)) => {
                Some((scene.motion.insert(motion.clone()).path.get_mut(index)?, Pose::IDENTITY))
            }
            (Subject::Waypoint(_), _) => None,
        }
    }

    fn shift(&self, scene: &mut Scene, subject: Subject, shift: DVec3) {
        if let Some((placement, frame)) = self.placement(scene, subject) {
            placement.position =
                self.without_rounding_noise(placement.position + frame.inverse_rotate(shift));
        }
    }

    fn turn(&self, scene: &mut Scene, subject: Subject, axis: usize) {
        let (projection, pivot, normal) = (&self.projection, self.target.anchor, DVec3::AXES[axis]);
        let radians = if normal.dot(projection.out).abs() > 0.3 {
            // The angle between the two places where the pointer meets the ring's plane.
            let [p, q] = [self.from, self.to].map(|at| {
                let ray = projection.unproject(at) - pivot;
                ray - projection.out * (ray.dot(normal) / projection.out.dot(normal))
            });
            p.cross(q).dot(normal).atan2(p.dot(q))
        } else {
            // Seen edge on, the ring's near side is pushed along like a wheel.
            self.along(normal.cross(projection.out)) / projection.length(90.0)
        };
        let degrees = rounded(radians.to_degrees(), if self.snap { SNAP_DEGREES } else { 1.0 });
        match self.placement(scene, subject) {
            Some((waypoint, _)) if subject.part().is_none() => waypoint.degrees[axis] += degrees,
            Some((placement, frame)) if degrees != 0.0 => {
                let turn =
                    DMat3::from_axis_angle(frame.inverse_rotate(normal), degrees.to_radians());
                let turned = placement.turned(turn, frame.apply_inverse(pivot));
                *placement =
                    Placement { position: self.without_rounding_noise(turned.position), ..turned };
            }
            _ => {}
        }
    }

    /// `eta`, or the normal of K that it is very near, at the same length.
    fn snapped_to_normal(&self, eta: DVec3) -> DVec3 {
        let k = &self.analysis.k().core;
        let hull = &k.hull;
        if self.snap || k.finish != Finish::Faceted || hull.edges.len() > 120 {
            return eta;
        }
        let normals: Vec<DVec3> = if self.analysis.dimension.m() == 3 {
            hull.faces.iter().map(|face| face.normal).collect()
        } else {
            let sides = hull
                .edges
                .iter()
                .map(|edge| hull.vertices[edge.ends[1]] - hull.vertices[edge.ends[0]]);
            sides
                .filter_map(|side| unit(side.cross(DVec3::Z)))
                .flat_map(|normal| [normal, -normal])
                .collect()
        };
        let near =
            normals.into_iter().find(|normal| normal.dot(eta) > TIE_RADIANS.cos() * eta.length());
        near.map_or(eta, |normal| normal * eta.length())
    }
}
