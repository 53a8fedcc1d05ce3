//! What each frame says.

use glam::DVec3;

use super::body::Body;
use super::detect::Near;
use super::film::{Ending, Film, Moment};
use super::impulse::{Touch, mobility};
use super::simulation::{Step, TIME_STEP};
use super::{BOXES, CONTACTS, DEPTH, GJK, GRAVITY, MOVE, PUSH, Recording, TIME};
use crate::figure::caption::tr_pair;
use crate::figure::{Caption, FrameContext, Verdict};
use crate::geometry::Dimension;
use crate::gjk::Status;
use crate::text::{Ink, Numbers, tr};

/// Writes the numbers of a run. What the impulses leave over when they stop is written as 0.
pub(super) struct Writer {
    pub(super) n: Numbers,
    dimension: Dimension,
    size: f64,
    /// A speed below this is such a remainder.
    pub(super) least: f64,
}

impl Writer {
    pub(super) fn new(cx: &FrameContext<'_>, film: &Film, step: &Step) -> Self {
        let speed = film.slowest_bounce + step.moved.velocity.length();
        let (dimension, size) = (cx.analysis.dimension, film.lengths.size);
        Self { n: Numbers::tex(dimension, 0.0), dimension, size, least: 1e-4 * speed }
    }

    /// Also for an impulse, since the mass is 1.
    pub(super) fn speed(&self, x: f64) -> String {
        self.n.exact(if x.abs() < self.least { 0.0 } else { x })
    }

    pub(super) fn place(&self, p: DVec3) -> String {
        self.vector(p, 1e-6 * self.size)
    }

    fn velocity(&self, v: DVec3) -> String {
        self.vector(v, self.least)
    }

    fn normal(&self, n: DVec3) -> String {
        self.vector(n, 1e-6)
    }

    fn spin(&self, spin: DVec3) -> String {
        match self.dimension {
            Dimension::Two if (spin.z * self.size).abs() < self.least => "0".into(),
            Dimension::Two => self.n.exact(spin.z),
            Dimension::Three => self.vector(spin, self.least / self.size),
        }
    }

    fn vector(&self, v: DVec3, least: f64) -> String {
        self.n.point(DVec3::select(v.abs().cmplt(DVec3::splat(least)), DVec3::ZERO, v))
    }

    fn change(&self, from: &Body, to: &Body) -> String {
        let [v, v_after] = [from, to].map(|body| self.velocity(body.velocity));
        let [spin, spin_after] = [from, to].map(|body| self.spin(body.spin));
        format!(r"\cB{{v}}\colon {v} \to {v_after}, \quad \omega\colon {spin} \to {spin_after}")
    }
}

pub(super) fn verdict(cx: &FrameContext<'_>, run: &Recording) -> Verdict {
    let (film, moment) = (&run.film, run.moment(cx.frame));
    let (word, ink) = match film.ending(cx.frame.number) {
        Some((Ending::AtRest, _)) => (tr!("simulation.at_rest"), Ink::Simplex),
        Some((Ending::TooMuchWork, last)) if last < cx.frame.number => {
            (tr!("simulation.stopped"), Ink::Text)
        }
        _ if film.is_collision(&moment) => (tr!("simulation.collision"), Ink::V),
        _ if !moment.step.touches.is_empty() => (tr!("simulation.in_contact"), Ink::Eta),
        _ => (tr!("simulation.in_flight"), Ink::Text),
    };
    Verdict { word, amount: format!("$t = {}$", seconds(cx.frame.number)), ink }
}

/// Always with two decimals, so that it stays still while the film plays.
pub(super) fn seconds(moment: usize) -> String {
    format!("{:.2}", moment as f64 * TIME_STEP)
}

pub(super) fn of(cx: &FrameContext<'_>, run: &Recording) -> Caption {
    let (film, moment) = (&*run.film, run.moment(cx.frame));
    let (step, w) = (&moment.step, &Writer::new(cx, film, &moment.step));
    let (prose, formula) = match (cx.frame.step, &step.deepest) {
        (TIME, _) => time(cx, run, w),
        (GRAVITY, _) => {
            let is_held = step.supports.iter().any(|it| it.impulse > w.least);
            let key = if is_held { "simulation.gravity_held" } else { "simulation.gravity" };
            let dt = w.n.exact(step.flight.duration);
            let change = w.change(&step.flight.from, &step.flight.to);
            (tr!(key).into(), format!(r"\Delta t = {dt}, \quad {change}"))
        }
        (MOVE, _) => moved(film, &moment, w),
        (BOXES, _) => {
            let key = match (step.pairs, cx.analysis.has_union()) {
                (0, _) => "simulation.boxes_apart",
                (_, false) => "simulation.boxes_meet",
                (_, true) => "simulation.boxes_some",
            };
            (tr!(key, met = step.pairs, pairs = cx.analysis.both().pair_count()), String::new())
        }
        (_, None) => (tr!("simulation.skipped").into(), String::new()),
        (GJK, Some(near)) => gjk(cx, film, near, w),
        (DEPTH, Some(near)) => depth(film, near, w),
        (PUSH, Some(near)) => push(cx, film, step, near, w),
        (CONTACTS, _) => contacts(film, step, w),
        _ => impulse(film, step, w),
    };
    Caption::new(prose, formula)
}

/// Whether B has fallen clear below A, untouched, in the part of the run that is looked ahead at.
fn misses(run: &Recording) -> bool {
    let (film, bottom) = (&run.film, run.bounds_of_a().low.y);
    let is_gone = |body: Body| body.position.y + film.mass.reach < bottom && body.velocity.y < 0.0;
    let moments = film.moments(super::readouts::LOOK_AHEAD);
    moments.iter().all(|it| it.step.touches.is_empty()) && moments.iter().any(|it| is_gone(it.body))
}

fn time(cx: &FrameContext<'_>, run: &Recording, w: &Writer) -> (String, String) {
    let (parameters, body) = (run.film.parameters, run.body(cx.frame));
    let prose = match run.film.ending(cx.frame.number) {
        Some((Ending::TooMuchWork, last)) if last < cx.frame.number => {
            tr!("simulation.too_much_work", t = seconds(last))
        }
        _ if !parameters.normal_towards_b => tr!("simulation.without_normal").into(),
        _ if !parameters.cast => tr!("simulation.without_cast").into(),
        _ if !parameters.all_contacts => tr!("simulation.without_contacts").into(),
        _ if !parameters.warm_start => tr!("simulation.without_warm_start").into(),
        _ if misses(run) => tr!("simulation.misses").into(),
        _ if cx.frame.number == 0 => tr!("simulation.start").into(),
        Some((Ending::AtRest, last)) => tr!("simulation.rests", t = seconds(last)),
        _ => tr!("simulation.film").into(),
    };
    let (v, spin) = (w.velocity(body.velocity), w.spin(body.spin));
    (prose, format!(r"\cB{{v}} = {v}, \quad \omega = {spin}\ \text{{rad/s}}"))
}

fn moved(film: &Film, Moment { step, steps, .. }: &Moment, w: &Writer) -> (String, String) {
    let share = step.time / step.flight.duration;
    let mut prose = match (film.parameters.cast, share < 1.0) {
        (false, _) => tr!("simulation.move_uncast").into(),
        (true, false) => tr!("simulation.move_whole").into(),
        (true, true) => tr!("simulation.move_cut", share = w.n.exact(share)),
    };
    if *steps > 1 {
        prose = format!("{prose} {}", tr!("simulation.several_steps", steps = steps));
    }
    let [from, to] = [step.flight.from, step.moved].map(|body| w.place(body.position));
    (prose, format!(r"\cB{{x}}\colon {from} \to {to}"))
}

fn gjk(cx: &FrameContext<'_>, film: &Film, near: &Near, w: &Writer) -> (String, String) {
    let is_apart = near.contact.status == Status::Separated;
    let found = tr_pair!(cx, if is_apart { "simulation.gjk_apart" } else { "simulation.gjk_meet" });
    let start =
        if film.parameters.warm_start { "simulation.gjk_warm" } else { "simulation.gjk_cold" };
    let prose = format!("{found} {}", tr!(start, iterations = near.contact.cores.iterations));
    (prose, format!("d = {}", w.n.exact(near.contact.closest.distance)))
}

fn depth(film: &Film, near: &Near, w: &Writer) -> (String, String) {
    let key = match (near.contact.status, near.contact.cores.normal) {
        _ if !film.parameters.normal_towards_b => "simulation.depth_reversed",
        (Status::Separated, _) => "simulation.depth_apart",
        (_, Some(_)) => "simulation.depth_of_radii",
        (_, None) => "simulation.depth",
    };
    let (n, depth) = (w.normal(near.normal), w.n.exact(near.contact.depth()));
    (tr!(key).into(), format!(r"\cEta{{n}} = {n}, \quad \cV{{\delta}} = {depth}"))
}

fn push(
    cx: &FrameContext<'_>,
    film: &Film,
    step: &Step,
    near: &Near,
    w: &Writer,
) -> (String, String) {
    let (shift, least) = (step.pushed.position - step.moved.position, 1e-6 * film.lengths.size);
    let skin = w.n.exact(film.lengths.skin);
    if shift.length() < least {
        return (tr!("simulation.push_none", skin = skin), String::new());
    }
    let is_plain = shift.distance(-near.gap * near.normal) < least;
    let (key, working) = match near.contact.status {
        _ if !film.parameters.normal_towards_b => ("simulation.push_reversed", ""),
        _ if step.gap < -film.lengths.skin && !film.parameters.is_sound() => {
            ("simulation.push_partly", "")
        }
        _ if !is_plain => ("simulation.push_several", ""),
        Status::Separated => ("simulation.push_skin", r"(s - d)\,\cEta{n} = "),
        _ => ("simulation.push", r"(\cV{\delta} + s)\,\cEta{n} = "),
    };
    let mut prose = tr!(key, skin = skin);
    if cx.frame.number > 0 && step.pushed.velocity.distance(step.moved.velocity) > w.least {
        prose = format!("{prose} {}", tr!("simulation.push_paid"));
    }
    (prose, format!(r"\Delta\cB{{x}} = {working}{}", w.place(shift)))
}

fn contacts(film: &Film, step: &Step, w: &Writer) -> (String, String) {
    let prose = match step.touches.len() {
        0 => tr!("simulation.contacts_none").into(),
        _ if !film.parameters.all_contacts => tr!("simulation.contacts_off").into(),
        1 => tr!("simulation.contacts_one").into(),
        count => tr!("simulation.contacts", count = count),
    };
    let formula = match &step.touches[..] {
        [] => String::new(),
        [only] => {
            let (r, u) = (w.place(only.arm), w.velocity(step.pushed.velocity_at(only.arm)));
            format!(r"r = {r}, \quad u = \cB{{v}} + \omega \times r = {u}")
        }
        _ => r"u_i = \cB{v} + \omega \times r_i".into(),
    };
    (prose, formula)
}

fn impulse(film: &Film, step: &Step, w: &Writer) -> (String, String) {
    let acting: Vec<&Touch> = step.touches.iter().filter(|it| it.impulse > w.least).collect();
    let (before, e) = (&step.pushed, film.parameters.bounce);
    let change = w.change(before, &step.body);
    let speed = |body: &Body, touch: &Touch| body.velocity_at(touch.arm).dot(touch.normal);
    let bounces =
        |touch: &&Touch| -speed(before, touch) > film.slowest_bounce && touch.target >= 0.0;
    let is_exact = |touch: &Touch| (speed(&step.body, touch) - touch.target).abs() < w.least;
    let key = match acting[..] {
        [] if step.supports.iter().any(|it| it.impulse > w.least) => "simulation.impulse_held",
        [] => "simulation.impulse_none",
        _ if !acting.iter().any(bounces) => "simulation.impulse_slow",
        [only] if only.friction.length() < w.least && is_exact(only) => {
            let k = mobility(before.inverse_inertia(&film.mass), only.arm, only.normal);
            let (u, j) = (w.speed(speed(before, only)), w.speed(only.impulse));
            let working = format!(r"-(1 + {})({u}) / {}", w.n.exact(e), w.n.exact(k));
            let formula = format!(r"\cV{{j}} = {working} = {j}, \quad {change}");
            return (tr!("simulation.impulse").into(), formula);
        }
        [_] => "simulation.impulse_friction",
        _ => "simulation.impulse_several",
    };
    (tr!(key).into(), if acting.is_empty() { String::new() } else { change })
}
