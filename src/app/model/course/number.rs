//! What can be dragged or switched on a page, as numbers that can be read and typed.

use glam::DVec3;

use super::CourseCommand;
use crate::app::model::{Command, Edit, Model};
use crate::app::rounding::rounded;
use crate::figure::{Conditions, Property, Sketch};
use crate::geometry::Dimension;
use crate::gjk::{Solver, Tolerances};
use crate::scene::setting::{Key, Kind, Value};
use crate::scene::{Camera, MAX_NUMBER, Side, View};
use crate::text::tr;

/// More vertices than this are not offered one by one.
const MAX_VERTICES: usize = 16;

/// A switch is the number 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Number {
    /// A method's setting, or the point with this index of one that is a list.
    Setting(&'static Key, usize),
    StartDirection,
    /// How far a body's centre is from where the page had it.
    Moved(Side),
    /// About its centre, in degrees.
    Rotation(Side),
    Radius(Side),
    /// Of a body's first part.
    Vertex(Side, usize),
    Waypoint(usize),
    SumToOne,
    NonNegative,
    Tolerance,
    Johnson,
    /// The yaw and the pitch, in degrees.
    Viewpoint,
}

impl Number {
    /// Those that the open page lets the reader change. Where all is free, they are the plainest few.
    pub(crate) fn offered(model: &Model) -> Vec<Self> {
        let (run, locks) = (model.run(), model.locks());
        let (shown, mut all) = (model.shown(&run), Vec::new());
        let is_named = |property: Property| locks.except.is_some() && locks.allows(property);
        for (key, value) in shown.controls().settings.iter() {
            let count = match value {
                Value::Number(_) | Value::Switch(_) => 1,
                other => other.points().len(),
            };
            let free = (0..count).filter(|&index| locks.allows(Property::Setting(key, index)));
            all.extend(free.map(|index| Self::Setting(key, index)));
        }
        for side in Side::BOTH {
            all.extend(
                (shown.shows_the_bodies() && locks.allows(Property::Position(side)))
                    .then_some(Self::Moved(side)),
            );
            all.extend(is_named(Property::Rotation(side)).then_some(Self::Rotation(side)));
            all.extend(is_named(Property::Radius(side)).then_some(Self::Radius(side)));
            let count = model.scene().body(side).parts[0].shape.given_points().len();
            let vertices = (0..count).map(|index| Self::Vertex(side, index));
            all.extend(
                vertices.filter(|_| is_named(Property::Shape(side)) && count <= MAX_VERTICES),
            );
        }
        let waypoints = model.scene().motion.as_ref().map_or(0, |motion| motion.path.len());
        all.extend((0..waypoints).map(Self::Waypoint).filter(|_| is_named(Property::Motion)));
        let has_conditions = conditions(model).is_some();
        let others = [
            (Self::StartDirection, is_named(Property::StartDirection)),
            (Self::SumToOne, has_conditions && locks.allows(Property::SumToOne)),
            (Self::NonNegative, has_conditions && locks.allows(Property::NonNegative)),
            (Self::Tolerance, is_named(Property::Tolerance)),
            (Self::Johnson, is_named(Property::Solver)),
            (Self::Viewpoint, model.dimension() == Dimension::Three),
        ];
        all.extend(
            others.into_iter().filter_map(|(number, is_offered)| is_offered.then_some(number)),
        );
        all
    }

    pub(crate) fn is_switch(self) -> bool {
        matches!(
            self,
            Self::SumToOne
                | Self::NonNegative
                | Self::Johnson
                | Self::Setting(Key { kind: Kind::Switch, .. }, _)
        )
    }

    /// Words, with TeX between dollar signs.
    pub(crate) fn name(self, model: &Model) -> String {
        let body = |side: Side| format!(r"$\c{0}{{{0}}}$", side.letter());
        match self {
            Self::Setting(key, index) => match model.staging().symbol(key) {
                Some((letter, ink)) => {
                    let is_listed = matches!(key.kind, Kind::Points { .. });
                    let subscript =
                        if is_listed { format!("_{}", index + 1) } else { String::new() };
                    format!("${ink}{{{}{subscript}}}$", letter.replace('η', r"\eta"))
                }
                None => tr!(&format!("setting.{}", key.path)).to_owned(),
            },
            Self::StartDirection => r"$\cEta{\eta}$".into(),
            Self::Moved(side) => tr!("book.number.moved", body = body(side)),
            Self::Rotation(side) => tr!("book.number.rotation", body = body(side)),
            Self::Radius(side) => tr!("book.number.radius", body = body(side)),
            Self::Vertex(side, index) => {
                tr!("book.number.vertex", body = body(side), number = index + 1)
            }
            Self::Waypoint(index) => tr!("motion.waypoint", number = index + 1),
            Self::SumToOne => r"$\sum \lambda^i = 1$".into(),
            Self::NonNegative => r"$\lambda^i \ge 0$".into(),
            Self::Tolerance => tr!("book.number.tolerance").into(),
            Self::Johnson => tr!("solver.johnson").into(),
            Self::Viewpoint => tr!("book.number.viewpoint").into(),
        }
    }

    /// Empty if the scene no longer has it.
    pub(crate) fn get(self, model: &Model) -> Vec<f64> {
        let (scene, view) = (model.scene(), model.view());
        let point = |point: Option<DVec3>| {
            point.map(|it| scene.dimension.coordinates(it)).unwrap_or_default()
        };
        let switch = |on: bool| vec![f64::from(u8::from(on))];
        match self {
            Self::Setting(key, index) => {
                match model.shown(&model.run()).controls().settings.get(key) {
                    Some(&Value::Number(x)) => vec![x],
                    Some(&Value::Switch(on)) => switch(on),
                    other => point(other.and_then(|it| it.points().get(index).copied())),
                }
            }
            Self::StartDirection => point(Some(model.analysis().start_direction)),
            Self::Moved(side) => {
                let grain = 10f64.powf((1e-10 * model.analysis().size).log10().floor()).max(1e-100);
                let moved = scene.body(side).centre() - opening_centre(model, side);
                point(Some(moved.to_array().map(|x| rounded(x, grain)).into()))
            }
            Self::Rotation(side) => {
                let body = scene.body(side);
                let degrees = match body.placement.degrees {
                    degrees if body.is_union() => degrees,
                    DVec3::ZERO => body.parts[0].placement.degrees,
                    _ => body.part(0).pose.degrees(),
                };
                if scene.dimension == Dimension::Two {
                    vec![degrees.z]
                } else {
                    point(Some(degrees))
                }
            }
            Self::Radius(side) => vec![scene.body(side).parts[chosen_part(model, side)].radius],
            Self::Vertex(side, index) => {
                let part = scene.body(side).part(0);
                point(part.shape.given_points().get(index).map(|&it| part.pose.apply(it)))
            }
            Self::Waypoint(index) => {
                point(scene.motion.as_ref().and_then(|it| Some(it.path.get(index)?.position)))
            }
            Self::SumToOne => switch(conditions(model).is_some_and(|it| it.sum_to_one)),
            Self::NonNegative => switch(conditions(model).is_some_and(|it| it.non_negative)),
            Self::Tolerance => vec![view.tolerance.unwrap_or(Tolerances::DEFAULT.gap)],
            Self::Johnson => switch(view.solver == Solver::Johnson),
            Self::Viewpoint => vec![view.camera.yaw, view.camera.pitch],
        }
    }

    /// What makes it `values`, which are as many as `get` gives. The error says why they will not do.
    pub(crate) fn set(self, model: &Model, values: &[f64]) -> Result<Command, String> {
        let within = |x: f64, [least, most]: [f64; 2]| match (least..=most).contains(&x) {
            true => Ok(x),
            false => Err(tr!(
                "book.number.range",
                least = format!("{least:?}"),
                most = format!("{most:?}")
            )),
        };
        let at = |index: usize| {
            within(values.get(index).copied().unwrap_or(0.0), [-MAX_NUMBER, MAX_NUMBER])
        };
        let point = DVec3::new(at(0)?, at(1)?, at(2)?);
        let (x, on, mut scene) = (point.x, point.x != 0.0, model.scene().clone());
        let direction =
            || (point != DVec3::ZERO).then_some(point).ok_or(tr!("number.no_direction"));
        let switches = conditions(model).unwrap_or_default();
        match self {
            Self::Setting(key, index) => {
                let value = match key.kind {
                    Kind::Number { least, most } => Value::Number(within(x, [least, most])?),
                    Kind::Switch => Value::Switch(on),
                    Kind::Direction => Value::Point(direction()?),
                    Kind::Points { .. } => {
                        let mut points =
                            model.shown(&model.run()).controls().settings.points(key).to_vec();
                        points.get_mut(index).into_iter().for_each(|it| *it = point);
                        Value::Points(points)
                    }
                    _ => Value::Point(point),
                };
                scene.view.settings.set(key, value);
            }
            Self::StartDirection => scene.start_direction = Some(direction()?),
            Self::Moved(side) => {
                let body = scene.body_mut(side);
                body.placement.position += opening_centre(model, side) + point - body.centre();
            }
            Self::Rotation(side) => {
                let (body, centre) = (scene.body_mut(side), model.scene().body(side).centre());
                body.placement.degrees = DVec3::ZERO;
                // This is the placement that the ring rotates.
                let turned = if body.is_union() {
                    &mut body.placement
                } else {
                    &mut body.parts[0].placement
                };
                turned.degrees = if values.len() == 1 { x * DVec3::Z } else { point };
                body.placement.position += centre - body.centre();
            }
            Self::Radius(side) => {
                scene.body_mut(side).parts[chosen_part(model, side)].radius =
                    within(x, [0.0, MAX_NUMBER])?;
            }
            Self::Vertex(side, index) => {
                let local = scene.body(side).part(0).pose.apply_inverse(point);
                let moved = scene.body_mut(side).parts[0].move_point(index, local);
                moved.map_err(|fault| tr!("outline.unchanged", fault = fault))?;
            }
            Self::Waypoint(index) => {
                let waypoint = scene.motion.as_mut().and_then(|motion| motion.path.get_mut(index));
                waypoint.into_iter().for_each(|it| it.position = point);
            }
            Self::SumToOne => {
                return Ok(
                    CourseCommand::Conditions(Conditions { sum_to_one: on, ..switches }).into()
                );
            }
            Self::NonNegative => {
                return Ok(
                    CourseCommand::Conditions(Conditions { non_negative: on, ..switches }).into()
                );
            }
            Self::Tolerance => scene.view.tolerance = Some(within(x, View::TOLERANCES)?),
            Self::Johnson => scene.view.solver = if on { Solver::Johnson } else { Solver::Regions },
            Self::Viewpoint => {
                let (yaw, pitch) = (x % 360.0, within(point.y, [-90.0, 90.0])?);
                return Ok(Edit::Camera(Camera {
                    yaw,
                    pitch,
                    follows_steps: false,
                    ..scene.view.camera
                })
                .into());
            }
        }
        Ok(Edit::Scene(Box::new(scene)).into())
    }
}

fn conditions(model: &Model) -> Option<Conditions> {
    if let Some(Sketch::Combinations(it)) = model.staging().sketch { Some(it) } else { None }
}

fn opening_centre(model: &Model, side: Side) -> DVec3 {
    model.mode.page().map_or(model.scene(), |open| &open.page().setting.scene).body(side).centre()
}

/// The selected part, if it is one of this body's, and else the first.
fn chosen_part(model: &Model, side: Side) -> usize {
    let is_its_own =
        |part: &(Side, usize)| part.0 == side && part.1 < model.scene().body(side).parts.len();
    model.selection.part().filter(is_its_own).map_or(0, |part| part.1)
}
