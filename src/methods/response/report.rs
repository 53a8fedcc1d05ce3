//! The table of moments, and the end of the run as `solve` prints it.

use std::rc::Rc;

use serde_json::json;

use super::caption::seconds;
use super::film::{Ending, Film, Moment};
use super::settings;
use super::simulation::TIME_STEP;
use crate::gjk::{Answer, Bodies, Settings};
use crate::methods::table::Layout;
use crate::methods::{Cell, Kind, Refusal, Report, Row, Table};
use crate::scene::Scene;
use crate::text::{Numbers, tr};

/// `solve` does this many times as much work as the window before it gives up.
const PATIENCE: usize = 10;

pub(super) fn table(film: &Film) -> Table {
    let row = |(n, moment): (usize, &Rc<Moment>)| {
        Row(vec![
            ("time", Cell::Product(n as f64 * TIME_STEP)),
            ("position", Cell::Point(moment.body.position)),
            ("velocity", Cell::Point(moment.body.velocity)),
            ("spin", Cell::Product(moment.body.spin.length())),
            ("energy", Cell::Product(moment.body.energy(&film.mass, film.parameters.gravity))),
            ("contacts", Cell::Count(moment.step.touches.len())),
        ])
    };
    let layout = Layout {
        json: &["time", "position", "velocity", "spin", "energy", "contacts"],
        text: vec![
            ("time", Kind::Single, "t"),
            ("position", Kind::Vector, "x"),
            ("velocity", Kind::Vector, "v"),
            ("spin", Kind::Single, "|ω|"),
            ("energy", Kind::Single, "E"),
            ("contacts", Kind::Single, tr!("simulation.name.contacts")),
        ],
        latex: [
            &[("time", "t"), ("position", "x"), ("energy", "E")],
            &[("contacts", r"\#p"), ("velocity", "v"), ("spin", r"|\omega|")],
        ],
        worksheet: &[
            ("time", "t"),
            ("position", r"\cB{x}"),
            ("velocity", r"\cB{v}"),
            ("energy", "E"),
        ],
    };
    let rows = film.moments(film.parameters.moments).iter().enumerate().map(row).collect();
    Table { rows, layout, ..Table::default() }
}

pub(super) fn of(scene: &Scene) -> Result<Report, Refusal> {
    let (m, parameters, mut bodies) =
        (scene.dimension, settings::parameters(scene), scene.unions());
    let film = Film::new(bodies.clone(), m, parameters, PATIENCE);
    let (moments, ending) = (film.moments(parameters.moments), film.ending(parameters.moments));
    if let Some((Ending::TooMuchWork, last)) = ending {
        return Err(Refusal(tr!("simulation.refusal", t = seconds(last))));
    }
    // Bodies that keep their skin between them do not overlap, unless one has jumped inside the other.
    let b = bodies[1].clone();
    let overlap = |moment: &Rc<Moment>| {
        bodies[1] = b.moved(&moment.body.pose(&film.mass));
        Answer::of(Bodies::new(&bodies, m), Settings::default()).contact.depth()
    };
    let may_overlap = |it: &&Rc<Moment>| it.gap < -film.lengths.skin || !parameters.is_sound();
    let depth = moments.iter().filter(may_overlap).map(overlap).fold(0.0, f64::max);

    let (end, time) = (film.moment(parameters.moments).body, parameters.moments as f64 * TIME_STEP);
    let rest = ending.map(|(_, last)| last as f64 * TIME_STEP);
    let collisions = moments.iter().filter(|moment| film.is_collision(moment)).count();
    let iterations: usize = moments.iter().map(|moment| moment.iterations).sum();
    let json = json!({
        "position": m.coordinates(end.position),
        "speed": end.velocity.length(),
        "depth": depth,
        "velocity": m.coordinates(end.velocity),
        "spin": end.spin.length(),
        "time": time,
        "at_rest_from": rest,
        "collisions": collisions,
        "gjk_runs": moments.iter().map(|moment| moment.runs).sum::<usize>(),
        "iterations": iterations,
    });
    let n = Numbers::plain(m, scene.size());
    let mut lines = vec![
        (tr!("simulation.report.time"), n.exact(time)),
        (tr!("simulation.report.position"), n.point(end.position)),
        (tr!("simulation.report.speed"), n.length(end.velocity.length())),
        (tr!("simulation.report.depth"), n.length(depth)),
        (tr!("simulation.report.collisions"), collisions.to_string()),
        (tr!("report.iterations"), iterations.to_string()),
    ];
    lines.extend(rest.map(|time| (tr!("simulation.report.rest"), n.exact(time))));
    Ok(Report { json, lines, table: table(&film) })
}
