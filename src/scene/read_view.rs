//! The `[view]` table of the scene format.

use std::ops::RangeInclusive;

use super::reader::{Field, Read};
use super::setting::{Key, Kind, Value};
use super::{Camera, Cause, Expected, Frame, Layer, MAX_PARTS, View, ViewNames};
use crate::geometry::Dimension;
use crate::gjk::Solver;

const KEYS: &[&str] = &[
    "method",
    "mode",
    "frame",
    "solver",
    "tolerance",
    "pair",
    "layers",
    "yaw",
    "pitch",
    "follow_steps",
    "close_up",
    "camera",
];
/// The camera can stand well back from the largest scene, and close up to the smallest.
const SPANS: RangeInclusive<f64> = 1e-60..=1e30;

pub(super) fn view(field: &Field<'_>, dimension: Dimension, names: &ViewNames) -> Read<View> {
    let mut view = View::new(dimension);
    let mut known = KEYS.to_vec();
    known.extend(names.settings.iter().map(|key| key.place().0));
    known.dedup();
    let table = field.table(&known)?;
    // `mode` is another name for the same key.
    if let (Some(_), Some(second)) = (table.get("method"), table.get("mode")) {
        return Err(second.fault(Cause::RepeatedKey { key: "method".into() }));
    }
    // A file that gives an angle keeps it, unless it says otherwise.
    view.camera.follows_steps &= table.get("yaw").is_none() && table.get("pitch").is_none();
    for field in table.fields() {
        match field.key {
            "method" | "mode" => view.method = field.choice(&names.methods)?,
            "frame" => view.frame = frame(&field, names)?,
            "pair" => {
                let table = field.table(&["a", "b"])?;
                view.pair = Some([index(&table.need("a")?)?, index(&table.need("b")?)?]);
            }
            "camera" => view.camera = camera(&field, view.camera)?,
            "solver" => view.solver = field.choice(&Solver::NAMES)?,
            "tolerance" => view.tolerance = Some(tolerance(&field)?),
            "layers" => {
                let table = field.table(&Layer::NAMES.map(|(name, _)| name))?;
                for (name, layer) in Layer::NAMES {
                    if let Some(on) = table.optional(name, Field::switch)? {
                        view.layers.set(layer, on);
                    }
                }
            }
            "yaw" => view.camera.yaw = angle(&field)?,
            "pitch" => view.camera.pitch = angle(&field)?.clamp(-90.0, 90.0),
            "follow_steps" => view.camera.follows_steps = field.switch()?,
            "close_up" => view.camera.close_up = field.switch()?,
            _ => settings(&field, names, &mut view)?,
        }
    }
    Ok(view)
}

/// One of the methods' settings, or a table of them.
fn settings(field: &Field<'_>, names: &ViewNames, view: &mut View) -> Read<()> {
    let keys = names.settings.iter().filter(|key| key.place().0 == field.key);
    let within: Vec<&'static str> = keys.clone().filter_map(|key| key.place().1).collect();
    for key in keys {
        let given = match key.place().1 {
            Some(name) => field.table(&within)?.get(name),
            None => Some(*field),
        };
        if let Some(given) = given {
            view.settings.set(key, key.read(&given, names)?);
        }
    }
    Ok(())
}

impl Key {
    pub(crate) fn read(&self, field: &Field<'_>, names: &ViewNames) -> Read<Value> {
        Ok(match self.kind {
            Kind::Direction => Value::Point(field.direction()?),
            Kind::Point | Kind::Vector => Value::Point(field.point()?),
            Kind::Points { most } => Value::Points(field.points(most)?),
            Kind::Number { least, most } => match field.number()? {
                number if (least..=most).contains(&number) => Value::Number(number),
                _ => {
                    return Err(field.fault(Cause::NotBetween {
                        key: field.key.into(),
                        least,
                        most,
                    }));
                }
            },
            Kind::Switch => Value::Switch(field.switch()?),
            Kind::Index => Value::Number(index(field)? as f64),
            Kind::Text => Value::Text(field.text()?.into()),
            Kind::Name(known) => {
                let known: Vec<_> = known().into_iter().map(|name| (name, name)).collect();
                Value::Text(field.choice(&known)?.into())
            }
            Kind::TwoMethods => match &field.list(Expected::Text, 2)?[..] {
                [p, q] => Value::Names([p.choice(&names.methods)?, q.choice(&names.methods)?]),
                _ => return Err(field.wrong(Expected::TwoMethods)),
            },
        })
    }
}

fn frame(field: &Field<'_>, names: &ViewNames) -> Read<Frame> {
    let (name, known) = (field.text()?, || names.steps.iter().map(|step| step.0).collect());
    Frame::parse(name, &names.steps).ok_or_else(|| field.not_one_of(name, known()))
}

/// Of a part, or of a run.
fn index(field: &Field<'_>) -> Read<usize> {
    let number = field.number()?;
    let index = (0..MAX_PARTS).find(|&index| index as f64 == number);
    index.ok_or_else(|| field.not_one_of(&number.to_string(), vec!["0", "1", "2", "…"]))
}

fn camera(field: &Field<'_>, turned: Camera) -> Read<Camera> {
    let table = field.table(&["world", "k", "span"])?;
    let centre = |key| table.need(key)?.coordinates(Expected::Coordinates, far);
    let span = table.need("span")?;
    let span =
        Some(far(&span)?).filter(|&x| x > 0.0).ok_or_else(|| span.wrong(Expected::Length))?;
    let (centres, span) = ([centre("world")?, centre("k")?], span.max(*SPANS.start()));
    Ok(Camera { centres, span, fitted: false, ..turned })
}

/// A number of the camera, which may be past the limit on the scene's own.
fn far(field: &Field<'_>) -> Read<f64> {
    field.number_within(*SPANS.end())
}

fn tolerance(field: &Field<'_>) -> Read<f64> {
    let [least, most] = View::TOLERANCES;
    let given = Some(field.number()?).filter(|given| (least..=most).contains(given));
    given.ok_or_else(|| field.wrong(Expected::Tolerance))
}

fn angle(field: &Field<'_>) -> Read<f64> {
    field.shows(Dimension::Three)?;
    field.number()
}
