//! A union of convex polygons as one shape to draw: its outline, and tiles that fill it once.

use glam::{DVec2, DVec3};

use crate::geometry::{Aabb, BoxTree, Convex, ConvexPolygon};

/// An arc is drawn with this many sides to a full turn.
const ARC_SIDES: u32 = 64;
/// Each polygon is enlarged by a share of about this, and no two by the same. Then polygons that
/// abut overlap a little, and no two edges lie on one another.
const ENLARGED: f64 = 1e-6;

/// With the inside on its left.
type Segment = [DVec2; 2];

#[derive(Debug, Default)]
pub(crate) struct Region {
    pub(crate) outline: Vec<Vec<DVec3>>,
    /// Trapezoids.
    pub(crate) tiles: Vec<[DVec3; 4]>,
}

impl Region {
    /// The union of the differences of these pairs of shapes in the plane, radii included.
    pub(super) fn of_differences(pairs: impl Iterator<Item = [Convex; 2]>) -> Self {
        let enlarged = |(polygon, n): (ConvexPolygon, u32)| {
            polygon.enlarged(
                1.0 + ENLARGED * (1.0 + (f64::from(n) * std::f64::consts::SQRT_2).fract()),
            )
        };
        let polygons = pairs.filter_map(|[a, b]| ConvexPolygon::difference(&a, &b, ARC_SIDES));
        let boundary = uncovered_edges(&polygons.zip(0..).map(enlarged).collect::<Vec<_>>());
        let mut outline: Vec<Vec<DVec3>> = Vec::new();
        for [from, to] in boundary.iter().map(|ends| ends.map(|end| end.extend(0.0))) {
            match outline.last_mut() {
                Some(path) if path.last() == Some(&from) => path.push(to),
                _ => outline.push(vec![from, to]),
            }
        }
        Self { outline, tiles: trapezoids(&boundary) }
    }
}

/// The stretches of the polygons' edges that are inside no other polygon.
fn uncovered_edges(polygons: &[ConvexPolygon]) -> Vec<Segment> {
    if polygons.is_empty() {
        return Vec::new();
    }
    let tree = BoxTree::of(&polygons.iter().map(|it| it.bounds).collect::<Vec<_>>());
    // What covered one edge is likely to cover the next.
    let (mut boundary, mut last_cover) = (Vec::new(), 0);
    for (own, edge) in
        polygons.iter().enumerate().flat_map(|(n, it)| it.edges.iter().map(move |edge| (n, edge)))
    {
        let ([from, to], mut left) = (edge.ends, vec![[0.0_f64, 1.0]]);
        let bounds = Aabb::of(edge.ends.map(|end| end.extend(0.0)));
        for other in [last_cover]
            .into_iter()
            .chain(tree.find(|it| it.meets(&bounds)))
            .filter(|&it| it != own)
        {
            let Some([enters, leaves]) = polygons[other].covers(edge.ends, 0.0) else { continue };
            let outside = left.iter().flat_map(|&[s, t]| [[s, t.min(enters)], [s.max(leaves), t]]);
            left = outside.filter(|[s, t]| s < t).collect();
            if left.is_empty() {
                last_cover = other;
                break;
            }
        }
        boundary.extend(
            left.iter().map(|ends| ends.map(|t| if t == 1.0 { to } else { from.lerp(to, t) })),
        );
    }
    boundary
}

/// Sweeps a level line upwards. Along it, the inside lies between a segment that runs down and the
/// next that runs up. A trapezoid lasts for as long as those two stay neighbours.
fn trapezoids(boundary: &[Segment]) -> Vec<[DVec3; 4]> {
    let span = |&i: &usize| {
        [boundary[i][0].y.min(boundary[i][1].y), boundary[i][0].y.max(boundary[i][1].y)]
    };
    let at = |i: usize, y: f64| {
        let [p, q] = boundary[i];
        DVec3::new(p.x + (q.x - p.x) * (y - p.y) / (q.y - p.y), y, 0.0)
    };
    let mut waiting: Vec<usize> = (0..boundary.len()).filter(|i| span(i)[0] < span(i)[1]).collect();
    waiting.sort_by(|i, j| span(j)[0].total_cmp(&span(i)[0]));
    let mut levels: Vec<f64> = waiting.iter().flat_map(span).collect();
    levels.sort_by(f64::total_cmp);
    levels.dedup();

    let (mut crossing, mut open, mut tiles) =
        (Vec::new(), Vec::<([usize; 2], f64)>::new(), Vec::new());
    for (n, &y) in levels.iter().enumerate() {
        crossing.retain(|i| span(i)[1] > y);
        crossing.extend(std::iter::from_fn(|| waiting.pop_if(|i| span(i)[0] <= y)));
        let middle = levels.get(n + 1).map_or(y, |&next| y.midpoint(next));
        crossing.sort_by(|&i, &j| at(i, middle).x.total_cmp(&at(j, middle).x));
        let runs_down = |i: usize| boundary[i][1].y < boundary[i][0].y;
        let sides = crossing
            .windows(2)
            .map(|it| [it[0], it[1]])
            .filter(|&[i, j]| runs_down(i) && !runs_down(j));
        let mut since = |sides: [usize; 2]| {
            open.iter().position(|it| it.0 == sides).map_or(y, |n| open.swap_remove(n).1)
        };
        let next: Vec<_> = sides.map(|sides| (sides, since(sides))).collect();
        for ([left, right], low) in std::mem::replace(&mut open, next) {
            tiles.push([at(left, low), at(right, low), at(right, y), at(left, y)]);
        }
    }
    tiles
}
