//! A page's `may_change`: its names, and finding out what an edit has changed.

use super::error::Read;
use super::{Page, Setting};
use crate::figure::{Conditions, Locks, Property, Sketch};
use crate::scene::reader::Field;
use crate::scene::{BenchSetting, Body, Part, Placement, Side};
use crate::text::tr;
use Property::{Point, Position, Radius, Rotation, Shape, Trial};

const ALL_POINTS: [Property; BenchSetting::MAX_POINTS] =
    [Point(0), Point(1), Point(2), Point(3), Point(4), Point(5), Point(6), Point(7)];

/// Where a `setup` has a key for the same thing, the name is that key.
pub(super) const NAMES: [(&str, &[Property]); 28] = [
    ("nothing", &[]),
    ("move_a", &[Position(Side::A)]),
    ("move_b", &[Position(Side::B)]),
    ("turn_a", &[Rotation(Side::A)]),
    ("turn_b", &[Rotation(Side::B)]),
    ("radius_a", &[Radius(Side::A)]),
    ("radius_b", &[Radius(Side::B)]),
    ("shape_a", &[Shape(Side::A)]),
    ("shape_b", &[Shape(Side::B)]),
    ("x", &[Trial(Side::A)]),
    ("y", &[Trial(Side::B)]),
    ("eta", &[Property::Eta]),
    ("start_direction", &[Property::StartDirection]),
    ("points", &ALL_POINTS),
    ("point1", &[Point(0)]),
    ("point2", &[Point(1)]),
    ("point3", &[Point(2)]),
    ("point4", &[Point(3)]),
    ("point5", &[Point(4)]),
    ("point6", &[Point(5)]),
    ("point7", &[Point(6)]),
    ("point8", &[Point(7)]),
    ("probe", &[Property::Query]),
    ("sum_to_one", &[Property::SumToOne]),
    ("non_negative", &[Property::NonNegative]),
    ("tolerance", &[Property::Tolerance]),
    ("solver", &[Property::Solver]),
    ("motion", &[Property::Motion]),
];

pub(super) fn read(names: &[Field<'_>]) -> Read<Vec<Property>> {
    let lists = names.iter().map(|name| Ok(name.choice(&NAMES)?));
    Ok(lists.collect::<Read<Vec<_>>>()?.concat())
}

impl Page {
    pub(crate) fn locks(&self) -> Locks<'_> {
        Locks { except: self.may_change.as_deref() }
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
        let sketch = self.setting.staging.sketch;
        let drag = |point: &str| tr!("course.may.drag", point = point);
        match property {
            Position(side) => tr!("course.may.move", body = side.letter()),
            Rotation(side) => tr!("course.may.rotate", body = side.letter()),
            Radius(side) => tr!("course.may.radius", body = side.letter()),
            Shape(side) => tr!("course.may.shape", body = side.letter()),
            Trial(side) => drag(["x", "y"][side as usize]),
            Property::Eta | Property::StartDirection => drag("η"),
            Point(_) if ALL_POINTS.iter().all(|&point| self.locks().allows(point)) => {
                tr!("course.may.points").to_owned()
            }
            Point(index) => {
                let letter = if sketch == Some(Sketch::Chord) { 'x' } else { 'y' };
                drag(&format!("{letter}{}", ['₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈'][index]))
            }
            Property::PointCount => tr!("course.may.points").to_owned(),
            Property::Query => drag(if sketch == Some(Sketch::Unbounded) { "x" } else { "p" }),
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
        (Property::Eta, old.view.eta != new.view.eta),
        (Property::StartDirection, old.start_direction != new.start_direction),
        (Property::SumToOne, old_switches.sum_to_one != new_switches.sum_to_one),
        (Property::NonNegative, old_switches.non_negative != new_switches.non_negative),
        (Property::Tolerance, old.view.tolerance != new.view.tolerance),
        (Property::Solver, old.view.solver != new.view.solver),
        (Property::Motion, old.motion != new.motion),
    ];
    for side in Side::BOTH {
        differences.extend(of_body(side, old.body(side), new.body(side), old.size()));
        let index = side as usize;
        differences.push((Trial(side), old.view.trial[index] != new.view.trial[index]));
    }
    match (&old.view.bench, &new.view.bench) {
        (Some(old), Some(new)) => {
            differences.push((Property::Query, old.query != new.query));
            differences.push((Property::PointCount, old.points.len() != new.points.len()));
            let pairs = old.points.iter().zip(&new.points).enumerate();
            differences.extend(pairs.map(|(index, (p, q))| (Point(index), p != q)));
        }
        (Some(_), None) => differences.push((Property::PointCount, true)),
        // Until it is first touched, the bench follows the run, and the scene does not have it.
        (None, _) => {}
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
