//! Each thing that can be wrong with a run, in words and in arithmetic.

use glam::DVec3;

use super::nearest;
use crate::checking::log::Sense;
use crate::checking::starter::Task;
use crate::geometry::unit;
use crate::scene::Side;
use crate::text::{Numbers, tr};

/// `d` and `w` are the step's own, and `v` is the nearest point of the points that were held.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Finding {
    NotFinite,
    /// `best` is the true support point.
    OutsideK {
        d: DVec3,
        w: DVec3,
        by: f64,
        best: DVec3,
    },
    NotExtreme {
        d: DVec3,
        w: DVec3,
        best: DVec3,
    },
    ForeignPoint(DVec3),

    ZeroDirection,
    SameDirection {
        d: DVec3,
        v: DVec3,
    },
    Away {
        d: DVec3,
        from: DVec3,
    },
    WrongFeature {
        d: DVec3,
        v: DVec3,
    },
    /// The simplex's distance from the origin with the point, and without it.
    Dropped {
        point: DVec3,
        with: f64,
        without: f64,
    },
    /// The same as this earlier step.
    Repeats(usize),
    /// The test of whether the origin's projection is inside two, three or four points has gone wrong.
    Test(Vec<DVec3>),
    /// The search goes on, though the origin is inside the simplex.
    Encloses,
    /// The simplex has this point twice.
    Repeated(DVec3),

    /// EPA took a `facet` of its polytope, and not the `nearest`, whose normal is `right`.
    Facet {
        flaw: Flaw,
        d: DVec3,
        facet: Vec<DVec3>,
        nearest: Vec<DVec3>,
        right: DVec3,
    },
    /// The last support point was this far beyond the nearest facet.
    StopsEarly {
        by: f64,
    },
    /// EPA goes on, though this earlier step was the same.
    Endless(usize),

    FalseApart {
        depth: f64,
    },
    FalseOverlap {
        distance: f64,
    },
    WrongDistance {
        given: f64,
        distance: f64,
    },
    WrongDepth {
        given: f64,
        depth: f64,
    },
    /// A move by the depth along it leaves this much overlap.
    WrongNormal {
        normal: DVec3,
        sense: Sense,
        left_over: f64,
        right: DVec3,
        is_reversed: bool,
    },
    /// It is zero, or not finite.
    NoNormal,
    OffShape {
        side: Side,
        point: DVec3,
        by: f64,
    },
    NotClosest {
        given: f64,
        distance: f64,
    },

    Missing(Task),
    NoSteps,
    NoAnswer,
    /// These three hold their own words.
    Hang(String),
    Crash(String),
    Unreadable(String),
}

/// What is wrong with the edge or face that a direction of EPA comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flaw {
    /// The direction is its inward normal.
    Inward,
    NotNearest,
    /// It is inside the polytope, since this point is beyond it.
    Inside(DVec3),
}

impl Finding {
    pub(super) fn kind(&self) -> &'static str {
        match self {
            Self::NotFinite => "not_finite",
            Self::OutsideK { .. } | Self::NotExtreme { .. } => "wrong_support",
            Self::ForeignPoint(_)
            | Self::Dropped { .. }
            | Self::Test(_)
            | Self::Encloses
            | Self::Repeated(_) => "wrong_simplex",
            Self::ZeroDirection => "zero_direction",
            Self::SameDirection { .. }
            | Self::Away { .. }
            | Self::WrongFeature { .. }
            | Self::Facet { .. } => "wrong_direction",
            Self::FalseApart { .. } => "false_apart",
            Self::FalseOverlap { .. } => "false_overlap",
            Self::WrongDistance { .. } => "wrong_distance",
            Self::WrongDepth { .. } | Self::StopsEarly { .. } => "wrong_depth",
            Self::WrongNormal { .. } | Self::NoNormal => "wrong_normal",
            Self::OffShape { .. } | Self::NotClosest { .. } => "wrong_points",
            Self::Missing(Task::Depth) => "missing_depth",
            Self::Missing(_) => "missing_distance",
            Self::NoSteps => "missing_steps",
            Self::Repeats(_) | Self::Endless(_) | Self::NoAnswer | Self::Hang(_) => "no_end",
            Self::Crash(_) => "crash",
            Self::Unreadable(_) => "bad_output",
        }
    }

    pub(crate) fn is_of_support(&self) -> bool {
        matches!(self, Self::OutsideK { .. } | Self::NotExtreme { .. })
    }

    /// `n` must write plain numbers.
    pub(crate) fn words(&self, n: &Numbers) -> String {
        let (point, length) = (|p: DVec3| n.point(p), |x: f64| n.length(x));
        match *self {
            Self::NotFinite => tr!("fault.not_finite").into(),
            Self::OutsideK { w, by, best, .. } => {
                tr!("fault.outside", w = point(w), by = length(by), best = point(best))
            }
            Self::NotExtreme { w, best, .. } => {
                tr!("fault.not_extreme", w = point(w), best = point(best))
            }
            Self::ForeignPoint(p) => tr!("fault.foreign", point = point(p)),
            Self::ZeroDirection => tr!("fault.zero").into(),
            Self::SameDirection { v, .. } => tr!("fault.same", v = point(v), eta = point(-v)),
            Self::Away { from, .. } => tr!("fault.away", from = point(from)),
            Self::WrongFeature { v, .. } => tr!("fault.feature", v = point(v), eta = point(-v)),
            Self::Dropped { point: p, with, without } => {
                let (with, without) = n.distinct(with, without);
                tr!("fault.dropped", point = point(p), with = with, without = without)
            }
            Self::Repeats(step) => tr!("fault.repeats", step = step),
            Self::FalseApart { depth } => tr!("fault.false_apart", depth = length(depth)),
            Self::FalseOverlap { distance } => {
                tr!("fault.false_overlap", distance = length(distance))
            }
            Self::WrongDistance { given, distance } => {
                let (given, distance) = n.distinct(given, distance);
                tr!("fault.wrong_distance", given = given, distance = distance)
            }
            Self::NoAnswer => tr!("fault.no_answer").into(),
            Self::Hang(ref words) | Self::Crash(ref words) | Self::Unreadable(ref words) => {
                words.clone()
            }
            Self::Test(ref points) => test_words(points, n),
            Self::Encloses => tr!("fault.encloses").into(),
            Self::Repeated(p) => tr!("fault.repeated", point = point(p)),
            Self::Facet { flaw, d, ref facet, ref nearest, right } => {
                let name = |points: &[DVec3]| {
                    let key = if points.len() == 2 { "fault.edge" } else { "fault.face" };
                    tr!(
                        key,
                        points = points.iter().map(|&p| point(p)).collect::<Vec<_>>().join(" ")
                    )
                };
                let along = unit(d).unwrap_or_default();
                let taken = match flaw {
                    Flaw::Inward => tr!("fault.inward", facet = name(facet)),
                    Flaw::NotNearest => {
                        tr!(
                            "fault.not_nearest",
                            facet = name(facet),
                            distance = length(along.dot(facet[0]))
                        )
                    }
                    Flaw::Inside(p) => tr!("fault.inside", facet = name(facet), point = point(p)),
                };
                let (distance, normal) = (length(right.dot(nearest[0])), n.direction(right));
                tr!(
                    "fault.nearest_facet",
                    taken = taken,
                    facet = name(nearest),
                    distance = distance,
                    normal = normal
                )
            }
            Self::StopsEarly { by } => tr!("fault.stops_early", by = length(by)),
            Self::Endless(step) => tr!("fault.endless", step = step),
            Self::WrongDepth { given, depth } => {
                let (given, depth) = n.distinct(given, depth);
                tr!("fault.wrong_depth", given = given, depth = depth)
            }
            Self::WrongNormal { normal, sense, left_over, right, is_reversed } => tr!(
                if is_reversed { "fault.reversed_normal" } else { "fault.wrong_normal" },
                normal = n.direction(normal),
                sense = sense.words(),
                left = length(left_over),
                right = n.direction(right)
            ),
            Self::NoNormal => tr!("fault.no_normal").into(),
            Self::OffShape { side, point: p, by } => {
                tr!("fault.off_shape", side = side.letter(), point = point(p), by = length(by))
            }
            Self::NotClosest { given, distance } => {
                let (given, distance) = n.distinct(given, distance);
                tr!("fault.not_closest", given = given, distance = distance)
            }
            Self::Missing(Task::Depth) => tr!("fault.missing_depth").into(),
            Self::Missing(_) => tr!("fault.missing_distance").into(),
            Self::NoSteps => tr!("fault.missing_steps").into(),
        }
    }

    /// What proves it, as plain text or as TeX. `dot` is the sign of a dot product.
    pub(crate) fn arithmetic(&self, n: &Numbers, dot: &str) -> Option<String> {
        let product = |p: DVec3, q: DVec3| {
            format!("{}{dot}{} = {}", n.direction(p), n.direction(q), n.exact(p.dot(q)))
        };
        match *self {
            Self::NotExtreme { d, w, best } => {
                Some(format!("{} < {}", product(d, w), product(d, best)))
            }
            Self::OutsideK { d, w, best, .. } => {
                let beyond = w.dot(d) > best.dot(d) && n.exact(w.dot(d)) != n.exact(best.dot(d));
                beyond.then(|| format!("{} > {}", product(d, w), product(d, best)))
            }
            Self::Away { d, from } => Some(format!("{} < 0", product(d, -from))),
            Self::SameDirection { d, v } | Self::WrongFeature { d, v } => {
                let degrees = (d / d.abs().max_element()).angle_between(-v).to_degrees();
                let (angle, unit) =
                    if dot == "·" { ("∠", "°") } else { (r"\angle", r"^\circ") };
                Some(format!(
                    "{angle}({}, {}) = {}{unit}",
                    n.direction(d),
                    n.point(-v),
                    n.with_decimals(1).exact(degrees)
                ))
            }
            _ => None,
        }
    }
}

/// The numbers that the starter's `closest` must get for these points, and what follows from them.
fn test_words(points: &[DVec3], n: &Numbers) -> String {
    let (key, numbers) = match *points {
        [a, b] => ("segment", vec![-a.dot(b - a) / a.distance_squared(b)]),
        [a, b, c] => {
            let normal = (b - a).cross(c - a);
            ("triangle", [(a, b), (b, c), (c, a)].map(|(p, q)| normal.dot(p.cross(q))).into())
        }
        [a, b, c, e] => {
            let triples = [(b, c, e), (a, e, c), (a, b, e), (a, c, b)];
            ("volume", triples.map(|(p, q, r)| p.dot(q.cross(r))).into())
        }
        _ => return String::new(),
    };
    let (v, needed) = nearest::of(points);
    let named = ["a", "b", "c", "e"].iter().zip(points);
    let named: Vec<_> = named.map(|(name, &p)| format!("{name} = {}", n.point(p))).collect();
    let numbers: Vec<_> = numbers.into_iter().map(|x| n.exact(x)).collect();
    let result = if needed.len() == points.len() { "inside" } else { "outside" };
    tr!(
        &format!("fault.{key}.test"),
        points = named.join(", "),
        numbers = numbers.join(", "),
        result = tr!(&format!("fault.{key}.{result}"), v = n.point(v))
    )
}
