//! Choosing the angle from which a step is seen in 3D.
//!
//! A flat picture can mislead: two points may fall on each other, a triangle may look like a line, and
//! the origin may fall on a simplex that it is outside of. Each line of sight gets a score for such flaws, and we take a good
//! one near to the angle that the scene opened with.

use glam::DVec3;

use super::focus::{Finding, Focus};
use super::projection::{facing, line_of_sight};
use crate::geometry::{Hull, unit};
use crate::gjk::regions;
use crate::scene::Camera;

/// Points this far apart on the screen, as a share of the scene's size, are clearly apart.
const CLEAR: f64 = 0.06;
/// How many degrees it is worth turning to remove one whole flaw.
const DEGREES_A_FLAW: f64 = 100.0;
/// The origin on a simplex that it is outside of counts as this many flaws: in front of it, and
/// behind it. Close above a large triangle it has to be in front, or the triangle would be edge on.
const FALSELY_INSIDE: [f64; 2] = [3.0, 12.0];
/// A triangle, or the line from O to v, that keeps less than this share of its size is lost.
const LOST: f64 = 0.36;
/// With this share it is plain.
const PLAIN: f64 = 0.6;
/// A polytope with more vertices than this is judged by its nearest face alone.
const FEW: usize = 10;
/// A frame leaves its iteration's viewpoint only if it has more flaws than this.
const TOLERATED: f64 = 0.4;

/// The points of a frame that must be told apart, and those of them that make the simplex.
#[derive(PartialEq)]
struct Subject {
    points: Vec<DVec3>,
    simplex: Vec<DVec3>,
    /// The simplex's point nearest the origin, unless the origin is inside.
    v: Option<DVec3>,
    /// The unit normal of the triangle that the frame is about.
    normal: Option<DVec3>,
    /// The edges that no point should seem to lie on.
    edges: Vec<[DVec3; 2]>,
    /// The origin is inside, and `simplex` is the face nearest to it.
    is_within: bool,
}

/// `home` turned to suit `frame`. The other frames of its `iteration` count too, so that the camera
/// seldom moves within one.
pub(crate) fn viewpoint(home: &Camera, size: f64, frame: &Focus, iteration: &[Focus]) -> Camera {
    let mut subjects: Vec<Subject> = iteration.iter().map(Subject::of).collect();
    subjects.dedup();
    let worst = |out: DVec3| subjects.iter().map(|it| it.flaws(out, size)).fold(0.0, f64::max);
    let shared = best(line_of_sight(home), lines_of_sight(home), worst);

    let own = Subject::of(frame);
    let out = if own.flaws(shared, size) <= TOLERATED {
        shared
    } else {
        best(shared, lines_of_sight(home), |out| own.flaws(out, size))
    };
    if out == line_of_sight(home) { *home } else { facing(home, out) }
}

/// All round the scene, with the smallest turns first.
fn lines_of_sight(home: &Camera) -> impl Iterator<Item = DVec3> {
    let turns = (0..=22).flat_map(|n| [8.0, -8.0].map(|step| step * f64::from(n)));
    turns.flat_map(move |turn| {
        [20.0, 30.0, 10.0, 40.0, 50.0, 60.0]
            .map(|pitch| line_of_sight(&Camera { yaw: home.yaw + turn, pitch, ..*home }))
    })
}

fn best(
    from: DVec3,
    candidates: impl Iterator<Item = DVec3>,
    flaws: impl Fn(DVec3) -> f64,
) -> DVec3 {
    let mut best = (DEGREES_A_FLAW * flaws(from), from);
    for out in candidates {
        // From below or from straight above, the floor no longer helps.
        let pitch = out.y.clamp(-1.0, 1.0).asin().to_degrees();
        let awkward = 2.0 * (pitch - pitch.clamp(10.0, 50.0)).abs();
        let effort = from.angle_between(out).to_degrees() + awkward;
        if effort < best.0 {
            let cost = effort + DEGREES_A_FLAW * flaws(out);
            best = if cost < best.0 { (cost, out) } else { best };
        }
    }
    best.1
}

impl Subject {
    fn of(focus: &Focus) -> Self {
        let all = focus.positions();
        let simplex = match &focus.finding {
            Finding::NearestFace { feature, .. } => {
                feature.iter().take(3).map(|&i| all[i]).collect()
            }
            _ => all[all.len().saturating_sub(4)..].to_vec(),
        };
        let v = match focus.finding {
            Finding::Contained => None,
            Finding::NearestFace { foot, .. } => Some(foot),
            _ => Some(regions::nearest(&simplex).v),
        };
        let is_within = matches!(focus.finding, Finding::NearestFace { .. });
        let triangle = match &focus.finding {
            Finding::Outside { feature, .. } | Finding::Side { feature, .. }
                if feature.len() == 3 =>
            {
                feature.iter().map(|&i| all[i]).collect()
            }
            _ => simplex.clone(),
        };
        let normal = match triangle[..] {
            [p, q, r] => unit((q - p).cross(r - p)),
            _ => None,
        };
        let mut points = if all.len() <= FEW { all } else { simplex.clone() };
        let hull = Hull::of(&points);
        let edges = hull.edges.iter().map(|edge| edge.ends.map(|end| hull.vertices[end])).collect();
        points.extend(focus.candidate.as_ref().map(|candidate| candidate.0.w));
        points.extend([DVec3::ZERO].into_iter().chain(v));
        Self { points, simplex, v, normal, edges, is_within }
    }

    /// 0 if everything is clear when seen from the direction `out`.
    fn flaws(&self, out: DVec3, size: f64) -> f64 {
        let seen = |p: DVec3| p.reject_from_normalized(out);
        // What is close together in space only has to keep a `share` of its true distance.
        let flaw = |looks: f64, is: f64, share: f64| {
            let wanted = (CLEAR * size).min(share * is);
            if wanted > 1e-9 * size { (1.0 - looks / wanted).max(0.0) } else { 0.0 }
        };
        let from_segment = |ends: [DVec3; 2]| regions::nearest(&ends).v.length();
        let mut flaws = 0.0;
        for (j, &q) in self.points.iter().enumerate() {
            for &p in &self.points[..j] {
                flaws += flaw(seen(p - q).length(), p.distance(q), 0.5);
            }
        }
        for &[p, q] in &self.edges {
            // A point that falls on an edge seems to lie on it, which matters most for the origin.
            let is_looked_at = |x: DVec3| !self.is_within || x == DVec3::ZERO || Some(x) == self.v;
            for &x in self.points.iter().filter(|&&x| x != p && x != q && is_looked_at(x)) {
                let (ends, weight) = ([p - x, q - x], if x == DVec3::ZERO { 1.0 } else { 0.4 });
                flaws += weight * flaw(2.0 * from_segment(ends.map(seen)), from_segment(ends), 0.7);
            }
        }
        let shrunk =
            |kept: f64| 30.0 * (1.0 - kept / LOST).max(0.0) + (1.0 - kept / PLAIN).max(0.0);
        flaws += self.normal.map_or(0.0, |normal| shrunk(normal.dot(out).abs()));
        if let Some((v, along)) = self.v.and_then(|v| Some((v, unit(v)?))) {
            flaws += shrunk(seen(along).length());
            // The nearest feature should be on the side that we see.
            let is_turned_away = (along.dot(out) > 0.0) != self.is_within;
            if is_turned_away && self.edges.len() > 3 {
                flaws += if self.normal.is_some() { 6.0 } else { 1.5 * along.dot(out).abs() };
            }
            if !self.is_within {
                let flat: Vec<DVec3> = self.simplex.iter().map(|&p| seen(p)).collect();
                let gap = regions::nearest(&flat).v.length();
                flaws +=
                    FALSELY_INSIDE[usize::from(is_turned_away)] * flaw(1.5 * gap, v.length(), 0.6);
            }
        }
        flaws
    }
}
