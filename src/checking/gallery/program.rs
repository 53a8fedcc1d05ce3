//! A GJK in the style of the tutorials, which prints a log. It is right, unless a bug is switched on.

use std::fmt::Write;

use glam::DVec3;

use crate::checking::{Bug, Shapes};
use crate::geometry::{Convex, Dimension};
use crate::gjk::regions;

/// A run that has not ended by now never will, and its log has no answer.
pub(super) const MAX_STEPS: usize = 100;
/// Engines give every shape a small collision margin, so `Bug::NotUnit` shows on polytopes too.
const MARGIN: f64 = 1e-5;

/// The log of one run, without its shapes.
pub(crate) fn log(shapes: &Shapes, bug: Option<Bug>) -> String {
    match bug {
        Some(Bug::NotClamped | Bug::NoTolerance) => Program::new(shapes, bug).distance(),
        Some(bug) => Program::new(shapes, Some(bug)).intersect(bug.is_of_depth()),
        None => Program::new(shapes, None).intersect(false),
    }
}

impl Bug {
    pub(crate) fn is_of_depth(self) -> bool {
        self >= Self::NormalReversed
    }
}

pub(in crate::checking) struct Program<'a> {
    pub(super) shapes: &'a Shapes,
    bug: Option<Bug>,
    pub(super) log: String,
}

/// The points to keep, with the newest first, and the next direction; `None` if they contain O.
type Next = Option<(Vec<DVec3>, DVec3)>;

impl<'a> Program<'a> {
    pub(in crate::checking) fn new(shapes: &'a Shapes, bug: Option<Bug>) -> Self {
        Self { shapes, bug, log: String::new() }
    }

    pub(super) fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    /// Boolean GJK, and then EPA if the depth is wanted.
    pub(in crate::checking) fn intersect(mut self, wants_depth: bool) -> String {
        let [shape_a, shape_b] = &self.shapes.convex;
        let between = shape_b.centre() - shape_a.centre();
        let start = if self.has(Bug::ZeroStart) { between / between.length() } else { DVec3::X };
        let mut simplex = vec![self.support(start)];
        let mut d = -simplex[0];
        for _ in 0..MAX_STEPS {
            if d == DVec3::ZERO && !(self.has(Bug::OriginOnSegment) && simplex.len() == 2) {
                return self.overlap(simplex, wants_depth);
            }
            let a = self.support(d);
            if a.dot(d) <= 0.0 {
                return self.log + "gjk apart\n";
            }
            let next = match simplex[..] {
                [b] => self.line(a, b),
                [b, c] => self.triangle(a, b, c),
                _ => self.tetrahedron(a, [simplex[0], simplex[1], simplex[2]]),
            };
            let Some((kept, direction)) = next else {
                simplex.insert(0, a);
                return self.overlap(simplex, wants_depth);
            };
            simplex = kept;
            d = if self.has(Bug::StaleDirection) { d } else { direction };
            self.print("simplex", &simplex);
        }
        self.log
    }

    fn overlap(self, simplex: Vec<DVec3>, wants_depth: bool) -> String {
        if wants_depth { self.depth(simplex) } else { self.log + "gjk overlap\n" }
    }

    fn line(&self, a: DVec3, b: DVec3) -> Next {
        let (ab, ao) = (b - a, -a);
        Some(if ab.dot(ao) <= 0.0 {
            (vec![a], ao)
        } else if self.has(Bug::NormalAway) && self.shapes.dimension == Dimension::Two {
            (vec![a, b], DVec3::Z.cross(ab))
        } else {
            (vec![a, b], ab.cross(ao).cross(ab))
        })
    }

    fn triangle(&self, a: DVec3, b: DVec3, c: DVec3) -> Next {
        let (ab, ac, ao) = (b - a, c - a, -a);
        let out = |edge: DVec3, other: DVec3| match self.has(Bug::TripleProduct) {
            true => other.cross(edge.cross(edge)),
            false => other.cross(edge).cross(edge),
        };
        let (outside_ab, outside_ac) = (out(ab, ac).dot(ao) > 0.0, out(ac, ab).dot(ao) > 0.0);
        let n = ab.cross(ac);
        if outside_ac && ac.dot(ao) > 0.0 {
            self.line(a, c)
        } else if outside_ab && self.has(Bug::WrongPointDropped) {
            Some((vec![a, c], self.line(a, b)?.1))
        } else if outside_ab || outside_ac {
            self.line(a, b)
        } else if self.shapes.dimension == Dimension::Two || self.has(Bug::TriangleInSpace) {
            None
        } else if n.dot(ao) > 0.0 || self.has(Bug::NormalAway) {
            Some((vec![a, b, c], n))
        } else {
            Some((if self.has(Bug::Winding) { vec![a, b, c] } else { vec![a, c, b] }, -n))
        }
    }

    fn tetrahedron(&self, a: DVec3, [b, c, e]: [DVec3; 3]) -> Next {
        let faces = [[a, b, c], [a, c, e], [a, e, b]].into_iter();
        let mut facing = faces.filter(|&[a, b, c]| (b - a).cross(c - a).dot(-a) > 0.0);
        let distance = |face: &[DVec3; 3]| regions::nearest(face).v.length();
        let [a, b, c] = match self.has(Bug::FirstFace) {
            true => facing.next()?,
            false => facing.min_by(|p, q| distance(p).total_cmp(&distance(q)))?,
        };
        self.triangle(a, b, c)
    }

    /// The paper's GJK.
    pub(in crate::checking) fn distance(mut self) -> String {
        let mut v = self.support(DVec3::X);
        let mut simplex = vec![v];
        let tolerance = if self.has(Bug::NoTolerance) { 0.0 } else { 1e-9 };
        for _ in 0..MAX_STEPS {
            if v.length() < 1e-9 || simplex.len() == 4 {
                return self.log + "gjk distance 0\n";
            }
            let w = self.support(-v);
            if v.dot(v - w) <= tolerance * v.dot(v) {
                return self.log + &format!("gjk distance {}\n", v.length());
            }
            simplex.extend((!simplex.contains(&w)).then_some(w));
            if let (&[a, b], true) = (&simplex[..], self.has(Bug::NotClamped)) {
                v = a + (b - a) * -a.dot(b - a) / a.distance_squared(b);
            } else {
                let nearest = regions::nearest(&simplex);
                (v, simplex) = (nearest.v, nearest.face().members().map(|i| simplex[i]).collect());
            }
            self.print("simplex", &simplex);
        }
        self.log
    }

    pub(super) fn support(&mut self, d: DVec3) -> DVec3 {
        let [a, b] = &self.shapes.convex;
        let w = self.support_of(a, d)
            - self.support_of(b, if self.has(Bug::NotNegated) { d } else { -d });
        self.print("support", &[d, w]);
        w
    }

    fn support_of(&self, shape: &Convex, d: DVec3) -> DVec3 {
        let best = match self.bug {
            // The shape is kept as one of size 1, with a matrix M that scales it.
            Some(Bug::InverseForTranspose) => {
                let [low, high] = shape.bounds();
                shape.support(d / ((high - low) * (high - low)).max(DVec3::splat(1e-12)))
            }
            Some(Bug::MaximumFromZero) if shape.support(d).dot(d) <= 0.0 => {
                shape.pose.apply(shape.shape.given_points().first().copied().unwrap_or_default())
            }
            _ => shape.support(if d.is_finite() { d } else { DVec3::ZERO }),
        };
        let is_faulty = self.has(Bug::NotUnit);
        let is_bare = self.shapes.convex.iter().all(|it| it.radius == 0.0);
        let radius = if is_faulty && is_bare { MARGIN } else { shape.radius };
        best + radius * if is_faulty { d } else { d.normalize_or_zero() }
    }

    pub(super) fn print(&mut self, word: &str, points: &[DVec3]) {
        let point = |point: &DVec3| {
            let coordinates = self.shapes.dimension.coordinates(*point).into_iter();
            format!(" ({})", coordinates.map(|x| format!("{x}")).collect::<Vec<_>>().join(", "))
        };
        let points: String = points.iter().map(point).collect();
        let _ = writeln!(self.log, "gjk {word}{points}");
    }
}
