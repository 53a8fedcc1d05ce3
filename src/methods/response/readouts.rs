//! The side panel: the settings and a chart for the film, and the loop for an opened moment.

use super::caption::{Writer, seconds};
use super::film::{Film, Moment};
use super::impulse::Touch;
use super::{BOXES, CONTACTS, GRAVITY, IMPULSE, Recording, STEPS, TIME};
use crate::figure::FrameContext;
use crate::methods::Readouts;
use crate::methods::readout::{Chart, Grid, GridRow, Pseudocode, SceneLink, Series};
use crate::scene::{Frame, Placement, Scene, Side, View};
use crate::text::{Ink, tr};

/// The next collision is looked for this many time steps ahead.
pub(super) const LOOK_AHEAD: usize = 150;
/// More points are drawn, but not named.
pub(super) const NAMED_POINTS: usize = 6;

pub(super) fn of(cx: &FrameContext<'_>, run: &Recording) -> Readouts {
    let (film, now) = (&run.film, cx.frame.number);
    let opened = |n: usize| if n == 0 { BOXES.first() } else { GRAVITY.at(n) };
    let later = now + 1..=film.parameters.moments.min(now + LOOK_AHEAD);
    let next = (later.take_while(|&n| film.ending(n - 1).is_none()))
        .find(|&n| film.is_collision(&film.moment(n)));
    let links =
        vec![SceneLink { title: tr!("simulation.to_gjk").into(), scene: frozen(run, cx.frame) }];
    let first = match cx.frame.step {
        TIME => (tr!("simulation.open"), Some(opened(now))),
        _ => (tr!("simulation.close"), Some(TIME.at(now))),
    };
    let jumps = vec![first, (tr!("simulation.next_collision"), next.map(opened))];
    if cx.frame.step == TIME {
        let editor = Some(tr!("simulation.settings").into());
        return Readouts {
            jumps,
            charts: vec![chart(run, now)],
            editor,
            links,
            ..Readouts::default()
        };
    }
    let line = |step: &super::StepName| {
        let text = |kind: &str| tr!(&format!("simulation.{kind}.{}", step.word()));
        (text("name"), text("line"), step.at(now))
    };
    let pseudocode =
        Pseudocode::new(tr!("simulation.title"), STEPS.iter().map(line), cx.frame.step);
    let working = points(cx, run);
    Readouts { jumps, pseudocode: Some(pseudocode), working, links, ..Readouts::default() }
}

/// The shapes where this frame has them, for GJK.
pub(super) fn frozen(run: &Recording, frame: Frame) -> Scene {
    let mut scene = Scene { view: View::new(run.scene.dimension), ..Scene::clone(&run.scene) };
    if frame != TIME.first() {
        let placement = &mut scene.body_mut(Side::B).placement;
        let pose = placement.pose().then(&run.pose(frame));
        *placement = Placement { position: pose.position, degrees: pose.degrees() };
    }
    scene
}

/// The energy so far or, for a switch that is off, what it changes, beside the run that has it on.
fn chart(run: &Recording, now: usize) -> Chart {
    let (parameters, mass) = (run.film.parameters, &run.film.mass);
    let values = |film: &Film, value: &dyn Fn(&Moment) -> f64| -> Vec<f64> {
        film.moments(now).iter().map(|moment| value(moment)).collect()
    };
    let compared = |value: &dyn Fn(&Moment) -> f64, [off, on]: [&str; 2], is_summed: bool| {
        let films = [(Some(&run.film), Ink::V, off), (run.sound.as_ref(), Ink::Simplex, on)];
        let series = |(film, ink, key): (Option<&std::rc::Rc<Film>>, Ink, &str)| {
            let mut values = values(film?, value);
            if is_summed {
                (1..values.len()).for_each(|n| values[n] += values[n - 1]);
            }
            let legend = Some(tr!(key, total = values.last().copied().unwrap_or_default()));
            Some(Series { values, ink, legend })
        };
        films.into_iter().filter_map(series).collect()
    };
    let (name, title, series) = if !parameters.warm_start {
        let series =
            compared(&|it| it.iterations as f64, ["simulation.cold", "simulation.warm"], true);
        ("iterations", tr!("simulation.iterations"), series)
    } else if !parameters.all_contacts {
        let keys = ["simulation.one_point", "simulation.all_points"];
        ("spin", tr!("simulation.spin"), compared(&|it| it.body.spin.length(), keys, false))
    } else {
        // It counts from the bottom of A, so that it is positive for as long as B is in sight.
        let bottom = run.bounds_of_a().low.y.min(mass.centre.y);
        let g = parameters.gravity;
        let values =
            values(&run.film, &|it| it.body.energy(mass, g) + g * (mass.centre.y - bottom));
        ("energy", tr!("simulation.energy"), vec![Series { values, ink: Ink::B, legend: None }])
    };
    let last = parameters.moments;
    let end = seconds(last).trim_end_matches('0').trim_end_matches('.').to_owned();
    let ticks = vec![(0, "0".into()), (last / 2, "t".into()), (last, end)];
    Chart { name, title, step: TIME, ticks, series }
}

fn points(cx: &FrameContext<'_>, run: &Recording) -> Option<Grid> {
    let step = &run.moment(cx.frame).step;
    let w = Writer::new(cx, &run.film, step);
    let (touches, [before, after], heads) = match cx.frame.step {
        GRAVITY => (&step.supports, [step.flight.from, step.flight.to], &[r"\cV{j_i}"][..]),
        CONTACTS => (&step.touches, [step.pushed; 2], &["r_i", r"u_i \cdot \cEta{n}"][..]),
        IMPULSE => {
            let heads = &[r"u_i \cdot \cEta{n}", r"\cV{j_i}", r"u_i' \cdot \cEta{n}"];
            (&step.touches, [step.pushed, step.body], &heads[..])
        }
        _ => return None,
    };
    let row = |(touch, i): (&Touch, usize)| {
        let [speed, speed_after] = [before, after]
            .map(|body| (w.speed(body.velocity_at(touch.arm).dot(touch.normal)), Ink::Text));
        let impulse = (w.speed(touch.impulse), Ink::V);
        let cells = match cx.frame.step {
            GRAVITY => vec![impulse],
            CONTACTS => vec![(w.place(touch.arm), Ink::Text), speed],
            _ => vec![speed, impulse, speed_after],
        };
        GridRow { head: i.to_string(), cells, lit: false }
    };
    (!touches.is_empty()).then(|| Grid {
        title: tr!("simulation.points").into(),
        corner: "i",
        heads: heads.iter().map(|&head| head.into()).collect(),
        rows: touches.iter().zip(1..).take(NAMED_POINTS).map(row).collect(),
        note: tr!(&format!("simulation.note.{}", cx.frame.step.word())).into(),
    })
}
