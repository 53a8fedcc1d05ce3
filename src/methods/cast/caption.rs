//! What each frame says.

use super::run::{Advance, Outcome, Recording};
use super::{ADVANCE, FRAMES, MEASURE, SAMPLES, SUPPORT, advancement};
use crate::figure::caption::{plane, tr_pair};
use crate::figure::{Caption, FrameContext, symbol};
use crate::methods::RESULT;
use crate::text::tr;

pub(super) fn of(cx: &FrameContext<'_>, run: &Recording) -> Caption {
    let (n, body) = (cx.numbers(), symbol::part(cx, run.path.motion.side));
    let time = |time: f64| n.with_decimals(3).ratio(time);
    let (key, formula) = match (cx.frame.step, run.iteration(cx.frame), run.outcome) {
        (_, Some(now), _) => step(cx, run, now),
        (SAMPLES, _, outcome) => {
            let key = match (run.samples().find(|it| it.1), outcome) {
                (Some((0.0, _)), _) => "cast.samples_at_once",
                (Some(_), _) => "cast.samples_late",
                (None, Outcome::Contact { .. }) => "cast.samples_tunnel",
                (None, _) => "cast.samples_none",
            };
            let times: Vec<String> = run.samples().map(|it| n.ratio(it.0)).collect();
            (key, format!("t = {}", times.join(r",\ ")))
        }
        (RESULT, _, Outcome::Contact { time: t, normal: Some(normal) }) => (
            match t {
                0.0 if run.is_leaving() => "cast.leaving",
                0.0 => "cast.touching",
                _ => "cast.contact",
            },
            format!(r"t = {}, \quad \cEta{{n}} = {}", time(t), n.direction(normal)),
        ),
        (RESULT, _, Outcome::Contact { time: t, .. }) => {
            ("cast.at_once", format!("t = {}", time(t)))
        }
        (RESULT, _, Outcome::Miss) => ("cast.miss", String::new()),
        (RESULT, _, Outcome::Undecided { time: t }) => {
            ("cast.undecided", format!(r"t \ge {}", time(t)))
        }
        _ => match run.path.change(0) {
            (r, 0.0) => ("cast.start", format!(r"x = t\,r, \quad r = {}", n.point(r))),
            (r, angle) => {
                let reach = n.length(run.path.reach(&run.at_rest));
                (
                    "cast.start_rotating",
                    format!(
                        r"r = {}, \quad \omega = {}, \quad R = {reach}",
                        n.point(r),
                        n.ratio(angle)
                    ),
                )
            }
        },
    };
    let limit = advancement::MAX_ITERATIONS;
    let prose =
        tr_pair!(cx, key, body = body, plane = plane(cx), count = FRAMES + 1, limit = limit);
    match run.iteration(cx.frame).filter(|_| run.path.legs() > 1) {
        Some(now) => Caption::new(tr!("cast.on_leg", leg = now.leg + 1, text = prose), formula),
        None => Caption::new(prose, formula),
    }
}

fn step(cx: &FrameContext<'_>, run: &Recording, now: &Advance) -> (&'static str, String) {
    let (n, fine) = (cx.numbers().in_decimals(), cx.numbers().in_decimals().with_decimals(3));
    let (normal, gap) = (format!(r"\cEta{{n}} = {}", n.direction(now.n)), fine.length(now.gap));
    let nearest = now.ray.as_ref().and_then(|ray| ray.nearest.as_ref());
    match (cx.frame.step, &now.ray, nearest) {
        (SUPPORT, Some(ray), _) => {
            let key = match (nearest, now.next) {
                (None, _) => "cast.support_miss",
                (_, Some(_)) => "cast.support_ahead",
                (_, None) => "cast.support_behind",
            };
            let radii = if cx.analysis.stepped().radii() > 0.0 { " - r_A - r_B" } else { "" };
            (
                key,
                format!(
                    r"{normal}, \quad \cW{{p}} = {}, \quad D = \cEta{{n}} \cdot (x - \cW{{p}}){radii} = {gap}",
                    n.point(ray.p)
                ),
            )
        }
        (MEASURE, ..) => (
            if now.next.is_some() { "cast.measure" } else { "cast.measure_miss" },
            format!(
                r"D = {gap}, \quad {normal}, \quad \mu = -r \cdot \cEta{{n}} + \omega R = {}",
                fine.length(now.closing)
            ),
        ),
        (ADVANCE, ray, _) => {
            let (key, speed) = match ray {
                Some(_) => ("cast.advance", r"(-r \cdot \cEta{n})"),
                None => ("cast.advance_rotating", r"\mu"),
            };
            let [from, to] = [now.t, now.next.unwrap_or(now.t)].map(|t| fine.ratio(t));
            (
                key,
                format!(
                    r"t \leftarrow t + D / {speed} = {from} + {gap} / {} \approx {to}",
                    fine.length(now.closing)
                ),
            )
        }
        _ => {
            let v = nearest.map(|it| it.1).unwrap_or_default();
            let is_last = cx.frame.number + 1 == run.iterations.len();
            let formula =
                format!(r"\cV{{v}} = {}, \quad |\cV{{v}}| = {}", n.point(v), n.length(v.length()));
            (if is_last { "cast.nearest_arrived" } else { "cast.nearest" }, formula)
        }
    }
}
