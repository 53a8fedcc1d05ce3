//! What a reader's hands could do to a page: its `setup`, and its task's `solution`.

use glam::{DMat3, DVec3};

use super::error::Read;
use super::{LessonError, Setting};
use crate::figure::Sketch;
use crate::geometry::Dimension;
use crate::gjk::Solver;
use crate::methods::view_names;
use crate::scene::reader::Field;
use crate::scene::setting::{Key, Kind, Value};
use crate::scene::{Expected, Side, View};
use crate::text::tr;

const KEYS: [&str; 14] = [
    "move_a",
    "move_b",
    "turn_a",
    "turn_b",
    "radius_a",
    "radius_b",
    "sum_to_one",
    "non_negative",
    "start_direction",
    "tolerance",
    "solver",
    "yaw",
    "pitch",
    "close_up",
];

#[derive(Clone, Debug, Default)]
pub(super) struct Change(Vec<Edit>);

#[derive(Clone, Debug)]
enum Edit {
    Move(Side, DVec3),
    /// Degrees about the z axis through the body's centre.
    Turn(Side, f64),
    Radius(Side, f64),
    Setting(&'static Key, Value),
    SumToOne(bool),
    NonNegative(bool),
    StartDirection(DVec3),
    Tolerance(f64),
    Solver(Solver),
    Yaw(f64),
    Pitch(f64),
    CloseUp(bool),
}

impl Change {
    pub(super) fn read(field: &Field<'_>, dimension: Dimension) -> Read<Self> {
        field.apart(|field| {
            field.shows(dimension)?;
            let names: Vec<&str> = KEYS.into_iter().chain(settings().map(|it| it.0)).collect();
            field.table(&names)?.fields().map(|field| edit(&field)).collect::<Read<_>>().map(Self)
        })
    }

    /// Makes the share `t` of the change, so that it can be shown as a motion.
    pub(super) fn apply(&self, Setting { scene, staging }: &mut Setting, t: f64) {
        let towards = |from: DVec3, to: DVec3| if t < 1.0 { from.lerp(to, t) } else { to };
        let between = |from: f64, to: f64| towards(DVec3::X * from, DVec3::X * to).x;
        // What cannot be made by degrees is made at the first moment.
        for edit in self.0.iter().filter(|_| t > 0.0) {
            let (view, centres) =
                (scene.view.clone(), Side::BOTH.map(|side| scene.body(side).centre()));
            match (edit, &mut staging.sketch) {
                (&Edit::Move(side, by), _) => scene.body_mut(side).placement.position += by * t,
                (&Edit::Turn(side, degrees), _) => {
                    let (placement, turn) = (&mut scene.body_mut(side).placement, degrees * t);
                    let turn = DMat3::from_rotation_z(turn.to_radians());
                    *placement = placement.turned(turn, centres[side as usize]);
                }
                (&Edit::Radius(side, radius), _) => {
                    for part in &mut scene.body_mut(side).parts {
                        part.radius = between(part.radius, radius);
                    }
                }
                (Edit::Setting(key, to), _) => {
                    let from = |index: usize| view.settings.points(key).get(index).copied();
                    let moved = |(index, &to): (usize, &DVec3)| match key.kind {
                        Kind::Direction => swung(from(index), to, t),
                        Kind::Vector => towards(from(index).unwrap_or_default(), to),
                        // A point that has not been set starts from the nearer body's centre.
                        _ => towards(
                            from(index).unwrap_or(
                                centres[usize::from(
                                    centres[1].distance(to) < centres[0].distance(to),
                                )],
                            ),
                            to,
                        ),
                    };
                    let value = match (to, view.settings.number(key)) {
                        (Value::Point(to), _) => Value::Point(moved((0, to))),
                        (Value::Points(to), _) => {
                            Value::Points(to.iter().enumerate().map(moved).collect())
                        }
                        (&Value::Number(to), Some(from)) => Value::Number(between(from, to)),
                        _ => to.clone(),
                    };
                    scene.view.settings.set(key, value);
                }
                (&Edit::SumToOne(on), Some(Sketch::Combinations(now))) => now.sum_to_one = on,
                (&Edit::NonNegative(on), Some(Sketch::Combinations(now))) => now.non_negative = on,
                (Edit::SumToOne(_) | Edit::NonNegative(_), _) => {}
                (&Edit::StartDirection(to), _) => {
                    scene.start_direction = Some(swung(scene.start_direction, to, t));
                }
                (&Edit::Tolerance(gap), _) => scene.view.tolerance = Some(gap),
                (&Edit::Solver(solver), _) => scene.view.solver = solver,
                (&Edit::Yaw(to), _) => scene.view.camera.yaw = between(view.camera.yaw, to),
                (&Edit::Pitch(to), _) => scene.view.camera.pitch = between(view.camera.pitch, to),
                (&Edit::CloseUp(on), _) => scene.view.camera.close_up = on,
            }
            scene.view.camera.follows_steps &= !matches!(edit, Edit::Yaw(_) | Edit::Pitch(_));
        }
    }
}

/// A direction on its way from one to another. It is never zero.
fn swung(from: Option<DVec3>, to: DVec3, t: f64) -> DVec3 {
    let Some(from) = from.filter(|_| t < 1.0) else { return to };
    let length = from.length() + (to.length() - from.length()) * t;
    from.lerp(to, t).try_normalize().map_or(to, |direction| direction * length)
}

/// The methods' own settings that a lesson can change, each with its name there.
pub(super) fn settings() -> impl Iterator<Item = (&'static str, &'static Key)> {
    view_names().settings.iter().filter_map(|&key| Some((key.in_lessons?, key)))
}

fn edit(field: &Field<'_>) -> Read<Edit> {
    if let Some((_, key)) = settings().find(|it| it.0 == field.key) {
        return Ok(Edit::Setting(key, key.read(field, view_names())?));
    }
    let side = if field.key.ends_with("_b") { Side::B } else { Side::A };
    let angle = || field.shows(Dimension::Three).and(field.number());
    Ok(match field.key {
        "move_a" | "move_b" => Edit::Move(side, field.point()?),
        "turn_a" | "turn_b" => Edit::Turn(side, field.number()?),
        "radius_a" | "radius_b" => Edit::Radius(side, field.length()?),
        "sum_to_one" => Edit::SumToOne(field.switch()?),
        "non_negative" => Edit::NonNegative(field.switch()?),
        "start_direction" => Edit::StartDirection(field.direction()?),
        "tolerance" => match (field.number()?, View::TOLERANCES) {
            (gap, [least, most]) if (least..=most).contains(&gap) => Edit::Tolerance(gap),
            _ => return Err(field.wrong(Expected::Tolerance).into()),
        },
        "solver" => Edit::Solver(field.choice(&Solver::NAMES)?),
        "close_up" => Edit::CloseUp(field.switch()?),
        "yaw" => Edit::Yaw(angle()? % 360.0),
        _ => match angle()? {
            pitch if pitch.abs() <= 90.0 => Edit::Pitch(pitch),
            _ => return Err(LessonError::at(field, tr!("course.error.pitch").into())),
        },
    })
}
