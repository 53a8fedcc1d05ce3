//! What a scene can say about the run, in `[view.response]`.

use glam::DVec3;

use super::simulation::{Parameters, TIME_STEP};
use crate::scene::Scene;
use crate::scene::setting::{Key, Kind, Role, Value};

pub(super) const VELOCITY: &Key = &key("response.velocity", "velocity", Kind::Vector);
const SPIN: &Key = &key("response.spin", "spin", between(-3600.0, 3600.0));
const BOUNCE: &Key = &key("response.bounce", "bounce", between(0.0, 1.0));
const FRICTION: &Key = &key("response.friction", "friction", between(0.0, 2.0));
const GRAVITY: &Key = &key("response.gravity", "gravity", between(0.0, 10_000.0));
const DURATION: &Key = &key("response.duration", "duration", between(0.1, 30.0));
const ALL_CONTACTS: &Key = &key("response.all_contacts", "all_contacts", Kind::Switch);
const NORMAL: &Key = &key("response.normal_towards_b", "normal_towards_b", Kind::Switch);
const CAST: &Key = &key("response.cast", "cast", Kind::Switch);
const WARM_START: &Key = &key("response.warm_start", "warm_start", Kind::Switch);

pub(super) const KEYS: &[&Key] =
    &[VELOCITY, SPIN, BOUNCE, FRICTION, GRAVITY, DURATION, ALL_CONTACTS, NORMAL, CAST, WARM_START];

const fn key(path: &'static str, in_lessons: &'static str, kind: Kind) -> Key {
    Key { path, kind, role: Role::Work, in_lessons: Some(in_lessons), symbol: None }
}

const fn between(least: f64, most: f64) -> Kind {
    Kind::Number { least, most }
}

/// Each setting's value: the scene's own, or else the default.
pub(super) fn values(scene: &Scene) -> [(&'static Key, Value); 10] {
    let defaults = [
        (VELOCITY, Value::Point(DVec3::ZERO)),
        (SPIN, Value::Number(0.0)),
        (BOUNCE, Value::Number(0.4)),
        (FRICTION, Value::Number(0.5)),
        (GRAVITY, Value::Number(9.8)),
        (DURATION, Value::Number(10.0)),
        (ALL_CONTACTS, Value::Switch(true)),
        (NORMAL, Value::Switch(true)),
        (CAST, Value::Switch(true)),
        (WARM_START, Value::Switch(true)),
    ];
    defaults.map(|(key, default)| (key, scene.view.settings.get(key).cloned().unwrap_or(default)))
}

/// The same scene with every switch on.
pub(super) fn with_every_part(scene: &Scene) -> Scene {
    let mut sound = scene.clone();
    [ALL_CONTACTS, NORMAL, CAST, WARM_START].iter().for_each(|key| sound.view.settings.remove(key));
    sound
}

pub(super) fn parameters(scene: &Scene) -> Parameters {
    let all = crate::scene::setting::Settings::of(values(scene));
    let number = |key: &Key| all.number(key).unwrap_or_default();
    let is_on = |key: &Key| all.get(key) == Some(&Value::Switch(true));
    Parameters {
        velocity: all.point(VELOCITY).unwrap_or_default(),
        spin: DVec3::Z * number(SPIN).to_radians(),
        gravity: number(GRAVITY),
        bounce: number(BOUNCE),
        friction: number(FRICTION),
        moments: (number(DURATION) / TIME_STEP).round() as usize,
        all_contacts: is_on(ALL_CONTACTS),
        normal_towards_b: is_on(NORMAL),
        cast: is_on(CAST),
        warm_start: is_on(WARM_START),
    }
}
