//! The `[view]` table of the scene format.

use super::reader::{Field, Read};
use super::{Bench, Expected, Layer, Mode, View};
use crate::geometry::Dimension;
use crate::gjk::Solver;

pub(super) fn view(field: &Field<'_>, dimension: Dimension) -> Read<View> {
    let keys = ["mode", "solver", "tolerance", "layers", "yaw", "pitch", "eta", "bench"];
    let mut view = View::new(dimension);
    for field in field.table(&keys)?.fields() {
        match field.key {
            "mode" => view.mode = field.choice(&Mode::NAMES)?,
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
            "yaw" => view.camera.yaw = angle(&field)? % 360.0,
            "pitch" => view.camera.pitch = angle(&field)?.clamp(-90.0, 90.0),
            "eta" => view.eta = Some(field.direction()?),
            _ => view.bench = Some(bench(&field)?),
        }
    }
    Ok(view)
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

fn bench(field: &Field<'_>) -> Read<Bench> {
    let table = field.table(&["points", "probe"])?;
    let points = table.need("points")?.points(Bench::MAX_POINTS)?;
    Ok(Bench { points, probe: table.need("probe")?.point()? })
}
