//! Making random shapes, and placing them against each other.

use std::f64::consts::TAU;

use fastrand::Rng;
use glam::{DAffine3, DMat3, DVec3};

use super::Problem;
use super::problem::signed_distance;
use crate::checking::Shapes;
use crate::geometry::{Dimension, Hull, Pose};
use crate::gjk::distance;

pub(super) type Points = Vec<DVec3>;

/// Three decimals are easy to read in a log, and no rounding of theirs is a borderline case.
pub(super) fn short(point: DVec3) -> DVec3 {
    (point * 1000.0).round() / 1000.0 + 0.0
}

pub(super) fn moved(points: Points, by: DVec3) -> Points {
    points.into_iter().map(|point| point + by).collect()
}

pub(super) struct Maker {
    pub(super) rng: Rng,
    pub(super) dimension: Dimension,
}

impl Maker {
    pub(super) fn number(&mut self, range: std::ops::Range<f64>) -> f64 {
        range.start + self.rng.f64() * (range.end - range.start)
    }

    pub(super) fn vector(&mut self, mut coordinate: impl FnMut(&mut Self) -> f64) -> DVec3 {
        self.dimension.axes().iter().map(|&axis| axis * coordinate(self)).sum()
    }

    pub(super) fn point(&mut self, reach: f64) -> DVec3 {
        self.vector(|it| it.number(-reach..reach))
    }

    fn whole(&mut self, range: std::ops::RangeInclusive<i32>) -> DVec3 {
        self.vector(|it| it.rng.i32(range.clone()).into())
    }

    pub(super) fn direction(&mut self) -> DVec3 {
        self.point(1.0).try_normalize().unwrap_or(DVec3::X)
    }

    fn rotation(&mut self) -> Pose {
        let degrees = DVec3::from_array([(); 3].map(|()| self.number(0.0..360.0)));
        Pose::new(
            DVec3::ZERO,
            if self.dimension == Dimension::Two { degrees * DVec3::Z } else { degrees },
        )
    }

    /// Points on an ellipse or an ellipsoid, so that each is a vertex. In 2D they go anticlockwise.
    pub(super) fn on_oval(&mut self, count: usize, axes: DVec3) -> Points {
        let turn = self.rotation();
        let on_sphere = |i: usize| {
            let share = (i as f64 + self.number(0.1..0.9)) / count as f64;
            let (z, angle) = match self.dimension {
                Dimension::Two => (0.0, TAU * share),
                Dimension::Three => (2.0 * share - 1.0, 2.4 * i as f64 + self.number(-0.4..0.4)),
            };
            (glam::DVec2::from_angle(angle) * (1.0 - z * z).sqrt()).extend(z)
        };
        (0..count).map(on_sphere).map(|point| turn.apply(point * axes)).collect()
    }

    pub(super) fn hull(&mut self) -> Points {
        let (count, axes) =
            (self.dimension.m() + self.rng.usize(1..=5), self.vector(|it| it.number(1.5..4.0)));
        self.on_oval(count, axes)
    }

    pub(super) fn hull_within(&mut self, reach: f64) -> Points {
        moved(self.hull(), self.point(reach))
    }

    pub(super) fn needle(&mut self, reach: f64) -> Points {
        let (count, length) = (self.dimension.m() + self.rng.usize(2..=4), self.number(6.0..15.0));
        moved(self.on_oval(count, DVec3::new(length, 0.5, 0.7)), self.point(reach))
    }

    pub(super) fn round(&mut self, reach: f64) -> Points {
        let radius = self.number(2.0..3.5);
        moved(self.on_oval(16 * self.dimension.m(), DVec3::splat(radius)), self.point(reach))
    }

    /// B comes from far off, until the gap is in this range.
    pub(super) fn at_gap(&mut self, gap: std::ops::Range<f64>) -> [Points; 2] {
        let points = [self.hull(), moved(self.hull(), self.direction() * 10.0)];
        let [a, b] = Shapes::of_points(points.clone(), [0.0; 2], self.dimension).convex;
        let (near, [a, b]) = (distance(&a, &b), points);
        let closer = (near.point_a - near.point_b) * (1.0 - self.number(gap) / near.distance);
        [a, moved(b, closer)]
    }

    fn cuboid(&self, centre: DVec3, half: DVec3) -> Points {
        let ring = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        let levels = &[-1.0, 1.0][..self.dimension.m() - 1];
        levels
            .iter()
            .flat_map(|&z| ring.map(|[x, y]| centre + half * DVec3::new(x, y, z)))
            .collect()
    }

    /// Often equal cubes, one straight beside the other, where the origin falls on a segment.
    pub(super) fn whole_boxes(&mut self) -> [Points; 2] {
        let (cube, offset) =
            (self.vector(|_| 1.0) * f64::from(self.rng.i32(1..=3)), self.whole(-4..=4));
        let halves =
            if self.rng.bool() { [cube; 2] } else { [self.whole(1..=3), self.whole(1..=3)] };
        let offset = [offset, offset * DVec3::X, self.vector(|_| offset.x)][self.rng.usize(..3)];
        [self.cuboid(DVec3::ZERO, halves[0]), self.cuboid(offset, halves[1])]
    }

    pub(super) fn same_centre(&mut self) -> [Points; 2] {
        let (centre, halves) = (self.whole(-2..=2), [self.whole(1..=4), self.whole(1..=4)]);
        halves.map(|half| self.cuboid(centre, half))
    }

    /// One vertex of B lies on A's farthest along an axis, and the rest of B on the far side or on the near.
    pub(super) fn vertex_on_vertex(&mut self) -> [Points; 2] {
        let axis = self.dimension.axes()[self.rng.usize(..self.dimension.m())];
        let [a, b] = [self.hull(), self.hull()]
            .map(|it| it.iter().map(|p| (*p * 8.0).round() / 8.0).collect::<Points>());
        let along = |points: &Points, d: DVec3| {
            points.iter().copied().max_by(|p, q| p.dot(d).total_cmp(&q.dot(d)))
        };
        let meeting = along(&a, axis).zip(along(&b, if self.rng.bool() { -axis } else { axis }));
        [a, moved(b, meeting.map_or(DVec3::ZERO, |(of_a, of_b)| of_a - of_b))]
    }

    pub(super) fn parallel_faces(&mut self) -> [Points; 2] {
        let (turn, halves) = (self.rotation(), [self.whole(1..=3), self.whole(1..=3)]);
        let beside = self.point(1.0).with_x(halves[0].x + halves[1].x + self.number(-1.0..3.0));
        let boxes = [self.cuboid(DVec3::ZERO, halves[0]), self.cuboid(beside, halves[1])];
        boxes.map(|points| points.into_iter().map(|point| turn.apply(point)).collect())
    }

    /// A segment or a triangle.
    pub(super) fn flat(&mut self, count: usize) -> Points {
        let centre = self.point(2.0);
        (0..count).map(|_| centre + self.point(3.0)).collect()
    }

    /// Small solid shapes on whole coordinates, where ties and flat simplices are common. The signed
    /// distance between them is in the range `gap`.
    pub(super) fn whole_hulls(&mut self, gap: std::ops::Range<f64>) -> [Points; 2] {
        let m = self.dimension.m();
        loop {
            let hulls = [DVec3::ZERO, self.whole(-2..=2)].map(|centre| {
                let count = m + self.rng.usize(1..=2);
                Hull::of(&(0..count).map(|_| centre + self.whole(-2..=2)).collect::<Points>())
            });
            if hulls.iter().all(|hull| hull.rank == m) {
                let points = hulls.map(|hull| hull.vertices);
                if gap.contains(&signed_distance(&Shapes::of_points(
                    points.clone(),
                    [0.0; 2],
                    self.dimension,
                ))) {
                    return points;
                }
            }
        }
    }

    /// The same scene, with each shape in a frame of its own that is rotated and unevenly scaled.
    pub(super) fn placed(&mut self, problem: Problem) -> Problem {
        // Scenes that are designed on round numbers must stay exactly what they are.
        let is_exact = problem.points.iter().flatten().all(|&p| p * 8.0 == (p * 8.0).round());
        let mut place = |points: &Points| {
            let (turn, centre) = (self.rotation(), crate::geometry::mean(points));
            let mut stretch = DVec3::ONE;
            for axis in 0..self.dimension.m() {
                stretch[axis] = if is_exact {
                    [0.5, 1.0, 2.0][self.rng.usize(..3)]
                } else {
                    self.number(0.4..3.0)
                };
            }
            let quarter_turn = [DVec3::Y, -DVec3::X, DVec3::Z];
            let [x, y, z] = [0, 1, 2].map(|axis| {
                short(
                    stretch[axis]
                        * if is_exact { quarter_turn[axis] } else { turn.apply(DVec3::AXES[axis]) },
                )
            });
            let position = if is_exact { centre.round() + 0.0 } else { short(centre) };
            let placement = DAffine3::from_mat3_translation(DMat3::from_cols(x, y, z), position);
            let local = points.iter().map(|&point| placement.inverse().transform_point3(point));
            (
                local.map(|point| if is_exact { point + 0.0 } else { short(point) }).collect(),
                placement,
            )
        };
        let [(a, of_a), (b, of_b)] = problem.points.each_ref().map(&mut place);
        Problem { points: [a, b], placements: Some([of_a, of_b]), ..problem }
    }
}
