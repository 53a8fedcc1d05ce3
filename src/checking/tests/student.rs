//! Programs as students write them, apart from the gallery's: in the tutorials' style, in the
//! starter's, and SAT. This file is compiled twice, with `Real` as `f64` and as `f32`.

use super::{Real, V};
use crate::checking::Bug::{self, *};
use crate::checking::suite::Problem;
use crate::checking::tests::{Method, Student};
use crate::geometry::{Dimension, Hull};

const MAX_STEPS: usize = 64;
const TOLERANCE: Real = 1e-4;

pub(in crate::checking::tests) fn log(student: Student, problem: &Problem) -> String {
    let mut run =
        Run { student, problem, is_flat: problem.dimension == Dimension::Two, log: String::new() };
    let simplex = match student.method {
        Method::Tutorial => run.tutorial(),
        Method::Starter => run.starter(),
        Method::Sat => run.sat(),
    };
    match simplex {
        Some(simplex) if student.finds_depth => {
            run.log += if student.says_overlap { "gjk overlap\n" } else { "" };
            run.depth(simplex);
        }
        Some(_) if student.method == Method::Starter => run.log += "gjk distance 0\n",
        Some(_) => run.log += "gjk overlap\n",
        None => {}
    }
    run.log
}

struct Run<'a> {
    student: Student,
    problem: &'a Problem,
    is_flat: bool,
    log: String,
}

fn vector(p: glam::DVec3) -> V {
    V::new(p.x as Real, p.y as Real, p.z as Real)
}

fn least<T>(all: impl IntoIterator<Item = T>, measure: impl Fn(&T) -> Real) -> Option<T> {
    all.into_iter().min_by(|p, q| measure(p).total_cmp(&measure(q)))
}

impl Run<'_> {
    fn has(&self, bug: Bug) -> bool {
        self.student.bug == Some(bug)
    }

    fn number(&self, x: Real) -> String {
        if self.student.has_six_digits { format!("{x:.5e}") } else { format!("{x}") }
    }

    fn print(&mut self, words: &str, points: &[V]) {
        let point = |p: &V| match (self.is_flat, self.student.is_on_the_ground) {
            (true, false) => vec![p.x, p.y],
            (true, true) => vec![p.x, 0.0, p.y],
            (false, _) => p.to_array().into(),
        };
        let written = |p: &V| {
            format!(
                " ({})",
                point(p).into_iter().map(|x| self.number(x)).collect::<Vec<_>>().join(", ")
            )
        };
        let line = format!("gjk {words}{}\n", points.iter().map(written).collect::<String>());
        self.log += &line;
    }

    fn print_simplex(&mut self, simplex: &[V]) {
        if self.student.prints_simplex {
            self.print("simplex", simplex);
        }
    }

    /// Of the program's first shape or its second.
    fn support_of(&self, which: usize, d: V) -> V {
        let side = which ^ usize::from(self.student.is_flipped);
        let placement = self.problem.placements.map(|both| both[side]).unwrap_or_default();
        let [x, y, z] = [0, 1, 2].map(|i| vector(placement.matrix3.col(i)));
        let local = match self.has(InverseForTranspose) {
            true => V::new(y.cross(z).dot(d), z.cross(x).dot(d), x.cross(y).dot(d)),
            false => V::new(x.dot(d), y.dot(d), z.dot(d)),
        };
        let mut vertices = self.problem.points[side].iter().map(|&it| vector(it));
        let first = vertices.next().unwrap();
        let floor = if self.has(MaximumFromZero) { 0.0 } else { Real::MIN };
        let best =
            vertices.fold(
                first,
                |best, p| if p.dot(local) > best.dot(local).max(floor) { p } else { best },
            );
        let times = if self.has(Position) {
            [2.0, 0.0][usize::from(self.student.prints_simplex)]
        } else {
            1.0
        };
        let core = best.x * x + best.y * y + best.z * z + times * vector(placement.translation);
        match self.problem.radii.map_or(0.0, |both| both[side] as Real) {
            0.0 => core,
            radius if self.has(NotUnit) => core + radius * d,
            radius if self.has(DiscNormalised) => radius * (core + d).normalize_or_zero(),
            radius => core + radius * d.normalize_or_zero(),
        }
    }

    fn support(&mut self, d: V) -> V {
        let w =
            self.support_of(0, d) - self.support_of(1, if self.has(NotNegated) { d } else { -d });
        self.print("support", &[d, w]);
        w
    }

    fn start(&mut self) -> V {
        let centre = |side: usize| vector(crate::geometry::mean(&self.problem.points[side]));
        let between = centre(1) - centre(0);
        self.support(match self.student.is_flipped {
            _ if self.has(ZeroStart) => between / between.length(),
            true if between.length() > 0.01 => between,
            _ => V::X,
        })
    }

    /// The simplex, with the newest point first, if it contains the origin.
    fn tutorial(&mut self) -> Option<Vec<V>> {
        let mut simplex = vec![self.start()];
        let mut d = -simplex[0];
        for step in 1..=MAX_STEPS {
            // These two circle mostly where the shapes are apart, so a limit would hide them.
            if step == MAX_STEPS && (self.has(FirstFace) || self.has(Winding)) {
                return None;
            }
            if d.length() < 1e-9 && !(self.has(OriginOnSegment) && simplex.len() == 2) {
                return Some(simplex);
            }
            let a = self.support(d);
            if a.dot(d) <= 0.0 || simplex.contains(&a) && self.student.bug.is_none() {
                break;
            }
            simplex.insert(0, a);
            let Some((kept, next)) = self.next_simplex(&simplex) else { return Some(simplex) };
            (simplex, d) = (kept, if self.has(StaleDirection) { d } else { next });
            self.print_simplex(&simplex);
        }
        self.log += "gjk apart\n";
        None
    }

    fn next_simplex(&self, simplex: &[V]) -> Option<(Vec<V>, V)> {
        let (a, ao) = (simplex[0], -simplex[0]);
        match *simplex {
            [_, b] if (b - a).dot(ao) <= 0.0 => Some((vec![a], ao)),
            [_, b] if self.has(NormalAway) && self.is_flat => {
                Some((vec![a, b], (b - a).cross(V::Z)))
            }
            [_, b] => {
                let n = (b - a).cross(ao);
                let is_on =
                    n.length() <= 1e-6 * (b - a).length_squared() && !self.has(OriginOnSegment);
                Some((vec![a, b], if is_on { V::ZERO } else { n.cross(b - a) }))
            }
            [_, b, c] => {
                let (ab, ac) = (b - a, c - a);
                let n = ab.cross(ac);
                let (past_ab, past_ac) = (ab.cross(n).dot(ao) > 0.0, n.cross(ac).dot(ao) > 0.0);
                match () {
                    () if self.has(TripleProduct) => None,
                    () if past_ac && ac.dot(ao) > 0.0 => self.next_simplex(&[a, c]),
                    () if past_ab && self.has(WrongPointDropped) => {
                        Some((vec![a, c], self.next_simplex(&[a, b])?.1))
                    }
                    () if past_ab || past_ac => self.next_simplex(&[a, b]),
                    () if self.is_flat || self.has(TriangleInSpace) => None,
                    () if n.dot(ao) > 0.0 || self.has(NormalAway) => Some((vec![a, b, c], n)),
                    () => Some((if self.has(Winding) { vec![a, b, c] } else { vec![a, c, b] }, -n)),
                }
            }
            _ => {
                let faces = [[1, 2], [2, 3], [3, 1]].map(|[i, j]| [a, simplex[i], simplex[j]]);
                let facing = faces
                    .into_iter()
                    .filter(|&[a, b, c]| (b - a).cross(c - a).normalize_or_zero().dot(ao) > 1e-6);
                let distance = |face: &[V; 3]| {
                    if self.has(FirstFace) { 0.0 } else { self.closest(face).0.length() }
                };
                self.next_simplex(&least(facing, distance)?)
            }
        }
    }

    fn starter(&mut self) -> Option<Vec<V>> {
        let mut v = self.start();
        let (mut simplex, mut d, mut directions) = (vec![v], -v, Vec::new());
        for _ in 0..MAX_STEPS {
            if v.length_squared() <= 1e-10 {
                return Some(simplex);
            }
            let w = self.support(d);
            let gap = v.dot(v - w);
            let is_near = gap <= 1e-5 * v.dot(v) + 1e-6 * v.length() || simplex.contains(&w);
            let stops = match self.student.bug {
                Some(NoTolerance) => gap <= 0.0,
                Some(FlatSimplex) => is_near && simplex.len() < 3,
                Some(_) => is_near,
                // On a curve, single precision may run out of digits before the gap closes.
                None => {
                    is_near || self.closest(&[&simplex[..], &[w]].concat()).0.length() >= v.length()
                }
            };
            if stops {
                self.closest_points(&simplex, &directions, v);
                let line = format!("distance {}", self.number(v.length()));
                self.print(&line, &[]);
                return None;
            }
            directions.push((w, d));
            if !(self.has(NoTolerance) && simplex.contains(&w)) {
                simplex.push(w);
            }
            (v, simplex) = self.closest(&simplex);
            if self.has(WrongPointDropped) && simplex.len() == 2 && directions.len() > 1 {
                simplex[0] = directions[0].0;
            }
            d = if self.has(StaleDirection) {
                d
            } else if self.has(NormalAway) {
                v
            } else {
                -v
            };
            self.print_simplex(&simplex);
        }
        None
    }

    /// Only where one support point alone makes v, which is enough to have them judged.
    fn closest_points(&mut self, simplex: &[V], directions: &[(V, V)], v: V) {
        if let ([w], None) = (simplex, self.student.bug)
            && let Some(&(_, d)) = directions.iter().find(|it| it.0 == *w)
        {
            let first = self.support_of(0, d);
            self.print(
                "points",
                &if self.student.is_flipped { [first - v, first] } else { [first, first - v] },
            );
        }
    }

    fn closest(&self, simplex: &[V]) -> (V, Vec<V>) {
        let inside = match *simplex {
            [a] => Some(a),
            [a, b] => {
                let t = if self.has(SegmentTest) { 1.0 } else { -1.0 } * a.dot(b - a)
                    / a.distance_squared(b);
                (0.0 < t && t < 1.0 || self.has(NotClamped)).then(|| a + t * (b - a))
            }
            [a, b, c] => {
                let n = (b - a).cross(c - a);
                let last = if self.has(TriangleTest) { (a, c) } else { (c, a) };
                let v = if self.has(TriangleInSpace) { V::ZERO } else { n * n.dot(a) / n.dot(n) };
                [(a, b), (b, c), last].iter().all(|(p, q)| n.dot(p.cross(*q)) > 0.0).then_some(v)
            }
            _ => {
                let [a, b, c, e] = [0, 1, 2, 3].map(|i| simplex[i]);
                let last = if self.has(VolumeTest) { (a, b, c) } else { (a, c, b) };
                let volumes =
                    [(b, c, e), (a, e, c), (a, b, e), last].map(|(p, q, r)| p.dot(q.cross(r)));
                let is_flat = self.has(FlatSimplex) && simplex[..3].contains(&e);
                (is_flat
                    || volumes.iter().all(|&it| it > 0.0)
                    || volumes.iter().all(|&it| it < 0.0))
                .then_some(V::ZERO)
            }
        };
        let without = |i: usize| self.closest(&[&simplex[..i], &simplex[i + 1..]].concat());
        match inside {
            Some(v) => (v, simplex.to_vec()),
            None if self.has(FarthestDropped) => {
                without(least(0..simplex.len(), |&i| -simplex[i].length()).unwrap())
            }
            None => least((0..simplex.len()).map(without), |it| it.0.length()).unwrap(),
        }
    }

    fn depth(&mut self, mut simplex: Vec<V>) {
        while simplex.len() < if self.is_flat { 3 } else { 4 } {
            if self.has(FlatStart) {
                return self.answer(0.0, V::X);
            }
            let d = match simplex[..] {
                [a, b] if self.is_flat => (b - a).cross(V::Z).normalize(),
                [a, b] => (b - a).normalize().any_orthonormal_vector(),
                [a, b, c] => (b - a).cross(c - a).normalize(),
                _ => V::X,
            };
            let w = self.support(d);
            if w.dot(d) < TOLERANCE {
                return self.answer(0.0, d);
            }
            simplex.push(w);
        }
        // In 2D a facet is a face that stands upright on an edge.
        let up = |p: V, q: V| [p, q, p + V::Z];
        let (a, mut b, mut c) = (simplex[0], simplex[1], simplex[2]);
        let is_reversed = (b - a).cross(c - a).dot(simplex.get(3).map_or(-V::Z, |&e| e - a)) > 0.0;
        if is_reversed && !self.has(AssumedWinding) {
            (b, c) = (c, b);
        }
        let mut polygon = vec![a, b, c];
        let mut faces = simplex
            .get(3)
            .map_or(Vec::new(), |&e| vec![[a, b, c], [a, c, e], [a, e, b], [b, e, c]]);
        let mut best = (Real::MAX, V::X);
        for _ in 0..4 * MAX_STEPS {
            if self.is_flat {
                faces = (0..polygon.len())
                    .map(|i| up(polygon[i], polygon[(i + 1) % polygon.len()]))
                    .collect();
            }
            let Some(i) = least(0..faces.len(), |&i| self.normal(faces[i]).dot(faces[i][0])) else {
                return;
            };
            let n = self.normal(faces[i]);
            let (lower, w) = (n.dot(faces[i][0]), self.support(n));
            best = least([best, (n.dot(w), n)], |it| it.0).unwrap();
            // Tutorials stop sooner, and add their tolerance to the depth.
            let margin = if self.student.method == Method::Tutorial { 1e-3 } else { TOLERANCE };
            if n.dot(w) - lower < margin
                || !n.is_finite()
                || self.has(AssumedWinding) && simplex.contains(&w)
            {
                return self.answer(lower + margin, n);
            } else if self.is_flat {
                polygon.insert(if self.has(PointAppended) { polygon.len() } else { i + 1 }, w);
                continue;
            }
            let nearest = faces[i];
            let sees = |face: &mut [V; 3]| {
                *face == nearest
                    || !self.has(OneFaceRemoved) && self.normal(*face).dot(w - face[0]) > 1e-5
            };
            let edges: Vec<_> =
                faces.extract_if(.., sees).flat_map(|[a, b, c]| [(a, b), (b, c), (c, a)]).collect();
            faces.extend(
                edges.iter().filter(|&&(p, q)| !edges.contains(&(q, p))).map(|&(p, q)| [p, q, w]),
            );
            faces.truncate(10 * MAX_STEPS);
        }
        if self.student.bug.is_none() {
            self.answer(best.0, best.1);
        }
    }

    fn normal(&self, [a, b, c]: [V; 3]) -> V {
        let n = (b - a).cross(c - a);
        match self.student.bug {
            Some(NormalNotUnit) => n,
            Some(OriginOnEdge) => (n * n.dot(a)).normalize_or_zero(),
            _ => n.normalize_or_zero(),
        }
    }

    fn answer(&mut self, depth: Real, normal: V) {
        let is_reversed =
            self.has(NormalReversed) && self.student.method != Method::Sat && normal.y < 0.0;
        let line = format!("depth {}", self.number(depth));
        self.print(&line, &[if is_reversed { -normal } else { normal }]);
    }

    fn sat(&mut self) -> Option<Vec<V>> {
        let hulls = self.problem.points.each_ref().map(|it| Hull::of(it));
        let edge =
            |hull: &Hull, [i, j]: [usize; 2]| vector(hull.vertices[j]) - vector(hull.vertices[i]);
        let [of_a, of_b] = hulls
            .each_ref()
            .map(|hull| hull.edges.iter().map(|it| edge(hull, it.ends)).collect::<Vec<_>>());
        let axes: Vec<V> = match self.is_flat {
            true => of_a.iter().chain(&of_b).map(|edge| edge.cross(V::Z)).collect(),
            false => (hulls.iter().flat_map(|hull| &hull.faces).map(|face| vector(face.normal)))
                .chain(of_a.iter().flat_map(|p| of_b.iter().map(|q| p.cross(*q))))
                .collect(),
        };
        let vertices = hulls.map(|hull| hull.vertices.into_iter().map(vector).collect::<Vec<_>>());
        let overlap = |axis: V| {
            let axis = if self.has(NormalNotUnit) { axis } else { axis.normalize() };
            let interval = |all: &Vec<V>| {
                all.iter().fold([Real::MAX, Real::MIN], |[low, high], p| {
                    [low.min(p.dot(axis)), high.max(p.dot(axis))]
                })
            };
            let [a, b] = vertices.each_ref().map(interval);
            let (ahead, behind) = (a[1] - b[0], b[1] - a[0]);
            let depth = if self.has(IntervalLength) {
                a[1].min(b[1]) - a[0].max(b[0])
            } else {
                ahead.min(behind)
            };
            (
                depth,
                if (ahead < behind) != self.student.is_flipped || self.has(NormalReversed) {
                    axis
                } else {
                    -axis
                },
            )
        };
        match least(axes.into_iter().filter(|it| it.length() > 1e-4).map(overlap), |it| it.0) {
            Some((depth, normal)) if depth >= 0.0 => self.answer(depth, normal),
            _ => self.log += "gjk apart\n",
        }
        None
    }
}
