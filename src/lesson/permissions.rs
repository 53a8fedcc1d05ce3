//! A page's `may_change`: its names, and finding out what an edit has changed.

use super::error::Read;
use super::{Page, Setting, change};
use crate::figure::{Conditions, Locks, Property, Sketch};
use crate::scene::reader::Field;
use crate::scene::setting::{Kind, Value};
use crate::scene::{Body, Part, Placement, Side};
use crate::text::tr;
use Property::{Position, Radius, Rotation, Shape};

/// The points of a list, one by one.
const POINTS: [&str; 8] =
    ["point1", "point2", "point3", "point4", "point5", "point6", "point7", "point8"];

/// Where a `setup` has a key for the same thing, the name is that key.
const NAMES: [(&str, &[Property]); 15] = [
    ("nothing", &[]),
    ("move_a", &[Position(Side::A)]),
    ("move_b", &[Position(Side::B)]),
    ("turn_a", &[Rotation(Side::A)]),
    ("turn_b", &[Rotation(Side::B)]),
    ("radius_a", &[Radius(Side::A)]),
    ("radius_b", &[Radius(Side::B)]),
    ("shape_a", &[Shape(Side::A)]),
    ("shape_b", &[Shape(Side::B)]),
    ("start_direction", &[Property::StartDirection]),
    ("sum_to_one", &[Property::SumToOne]),
    ("non_negative", &[Property::NonNegative]),
    ("tolerance", &[Property::Tolerance]),
    ("solver", &[Property::Solver]),
    ("motion", &[Property::Motion]),
];

/// Every name, with what it frees.
pub(super) fn names() -> Vec<(&'static str, Vec<Property>)> {
    let mut names: Vec<_> = NAMES.map(|(name, free)| (name, free.to_vec())).into();
    for (name, key) in change::settings() {
        let one = |index: usize| Property::Setting(key, index);
        if let Kind::Points { most } = key.kind {
            names.push((name, (0..most).map(one).collect()));
            names.extend(POINTS.into_iter().zip((0..most).map(|index| vec![one(index)])));
        } else {
            names.push((name, vec![one(0)]));
        }
    }
    names
}

pub(super) fn read(fields: &[Field<'_>]) -> Read<Vec<Property>> {
    let names = names();
    let choices: Vec<_> = names.iter().map(|(name, free)| (*name, &free[..])).collect();
    let lists = fields.iter().map(|field| Ok(field.choice(&choices)?));
    Ok(lists.collect::<Read<Vec<_>>>()?.concat())
}

impl Page {
    pub(crate) fn locks(&self) -> Locks<'_> {
        Locks { except: self.may_change.as_deref() }
    }

    /// How many of its method's settings the reader may change.
    pub(crate) fn free_settings(&self) -> usize {
        let keys = crate::methods::of_view(&self.setting.scene.view).settings().iter();
        keys.filter(|&&key| self.locks().allows(Property::Setting(key, 0))).count()
    }

    pub(crate) fn is_fixed(&self) -> bool {
        self.may_change.as_ref().is_some_and(|free| free.is_empty())
    }

    /// Whether the reader may go from `old` to `new`.
    pub(crate) fn allows(&self, old: &Setting, new: &Setting) -> bool {
        changes(old, new).into_iter().all(|property| self.locks().allows(property))
    }

    /// A sentence of plain text that says what may be changed, unless everything may.
    pub(crate) fn what_may_change(&self) -> Option<String> {
        let free = self.may_change.as_deref()?;
        let mut actions: Vec<String> = Vec::new();
        for action in free.iter().map(|&property| self.action(property)) {
            if !actions.contains(&action) {
                actions.push(action);
            }
        }
        Some(match &actions[..] {
            [] => tr!("course.may.nothing").to_owned(),
            [only] => tr!("course.may.only", actions = only),
            [first @ .., last] => {
                let all = tr!("word.and", first = first.join(tr!("word.comma")), last = last);
                tr!("course.may.only", actions = all)
            }
        })
    }

    /// Changing `property`, in words, with the names that this page's figure uses.
    fn action(&self, property: Property) -> String {
        let drag = |point: &str| tr!("course.may.drag", point = point);
        match property {
            Position(side) => tr!("course.may.move", body = side.letter()),
            Rotation(side) => tr!("course.may.rotate", body = side.letter()),
            Radius(side) => tr!("course.may.radius", body = side.letter()),
            Shape(side) => tr!("course.may.shape", body = side.letter()),
            Property::StartDirection => drag("η"),
            Property::Count(_) => tr!("course.may.points").to_owned(),
            Property::Setting(key, index) => match (key.kind, self.setting.staging.symbol(key)) {
                (Kind::Points { most }, _)
                    if (0..most).all(|i| self.locks().allows(Property::Setting(key, i))) =>
                {
                    tr!("course.may.points").to_owned()
                }
                (Kind::Points { .. }, Some((letter, _))) => {
                    drag(&format!("{letter}{}", "₁₂₃₄₅₆₇₈".chars().nth(index).unwrap_or_default()))
                }
                (_, Some((letter, _))) => drag(letter),
                (_, None) => tr!("course.may.set", name = tr!(&format!("setting.{}", key.path))),
            },
            Property::SumToOne | Property::NonNegative => tr!("course.may.switches").to_owned(),
            Property::Tolerance => tr!("course.may.tolerance").to_owned(),
            Property::Solver => tr!("course.may.solver").to_owned(),
            Property::Motion => tr!("course.may.motion").to_owned(),
        }
    }
}

/// Everything in which `new` differs from `old`.
fn changes(old: &Setting, new: &Setting) -> Vec<Property> {
    let [old_switches, new_switches] = [old, new].map(|setting| match setting.staging.sketch {
        Some(Sketch::Combinations(conditions)) => conditions,
        _ => Conditions::default(),
    });
    let (old, new) = (&old.scene, &new.scene);
    let mut differences = vec![
        (Property::StartDirection, old.start_direction != new.start_direction),
        (Property::SumToOne, old_switches.sum_to_one != new_switches.sum_to_one),
        (Property::NonNegative, old_switches.non_negative != new_switches.non_negative),
        (Property::Tolerance, old.view.tolerance != new.view.tolerance),
        (Property::Solver, old.view.solver != new.view.solver),
        (Property::Motion, old.motion != new.motion),
    ];
    for side in Side::BOTH {
        differences.extend(of_body(side, old.body(side), new.body(side), old.size()));
    }
    for (_, key) in change::settings() {
        match [old, new].map(|scene| scene.view.settings.get(key)) {
            [Some(Value::Points(old)), Some(Value::Points(new))] => {
                differences.push((Property::Count(key), old.len() != new.len()));
                let pairs = old.iter().zip(new).enumerate();
                differences.extend(pairs.map(|(i, (p, q))| (Property::Setting(key, i), p != q)));
            }
            [Some(Value::Points(_)), None] => differences.push((Property::Count(key), true)),
            // Until it is first touched, a list follows the run, and the scene does not have it.
            [None, Some(Value::Points(_))] => {}
            [old, new] => differences.push((Property::Setting(key, 0), old != new)),
        }
    }
    differences.into_iter().filter_map(|(property, differs)| differs.then_some(property)).collect()
}

fn of_body(side: Side, old: &Body, new: &Body, size: f64) -> [(Property, bool); 4] {
    // A single part's placement is the body's too. In a union, it arranges the parts.
    let placements = |body: &Body| -> [Placement; 2] {
        let own = if body.is_union() { Placement::default() } else { body.parts[0].placement };
        [body.placement, own]
    };
    let (from, to) = (placements(old), placements(new));
    let parts_differ = |differ: fn(&Part, &Part) -> bool| {
        old.parts.iter().zip(&new.parts).any(|(p, q)| differ(p, q))
    };
    // Rotating about the centre changes the written position, and dragging a vertex changes the
    // centre. Neither is a translation.
    let translated = from.map(|it| it.position) != to.map(|it| it.position)
        && old.centre().distance(new.centre()) > 1e-9 * size;
    let reshaped = old.parts.len() != new.parts.len()
        || parts_differ(|p, q| !p.has_shape_of(q) || p.as_hull != q.as_hull)
        || (old.is_union() && parts_differ(|p, q| p.placement != q.placement));
    [
        (Position(side), translated),
        (Rotation(side), from.map(|it| it.degrees) != to.map(|it| it.degrees)),
        (Radius(side), parts_differ(|p, q| p.radius != q.radius)),
        (Shape(side), reshaped),
    ]
}
