//! The scenes of the suite: random ones, and families that are designed to expose the classic bugs.

use fastrand::Rng;
use glam::{DAffine3, DVec3};

use super::maker::{Maker, Points, moved, short};
use super::{Problem, Suite};
use crate::geometry::Dimension;

pub(crate) struct Family {
    /// In JSON and in the catalogue.
    pub(crate) name: &'static str,
    pub(crate) problems: Vec<Problem>,
}

/// A family's name, its size, and what makes one of its scenes.
type Recipe<T> = (&'static str, usize, fn(&mut Maker) -> T);

/// With `--shapes rounded`.
const ROUNDED: [Recipe<([Points; 2], [f64; 2])>; 3] = [
    ("discs", 100, |it| {
        let other = if it.rng.bool() { it.hull() } else { vec![it.point(2.0)] };
        let disc = vec![it.direction() * it.number(3.0..6.0)];
        let radii = [it.number(1.0..3.0), if other.len() == 1 { it.number(1.0..2.0) } else { 0.0 }];
        if it.rng.bool() { ([disc, other], radii) } else { ([other, disc], [radii[1], radii[0]]) }
    }),
    ("capsules", 50, |it| {
        let (capsule, radii) = (it.flat(2), [it.number(0.3..1.5), it.number(0.3..1.0)]);
        ([capsule, it.hull_within(3.0)], radii)
    }),
    ("rounded_hulls", 100, |it| (it.at_gap(-0.5..2.0), [(); 2].map(|()| it.number(0.1..0.8)))),
];

/// With `--shapes placed`.
const PLACED: [Recipe<[Points; 2]>; 1] =
    [("stretched", 120, |it| [it.needle(2.0), it.hull_within(4.0)])];

const PLAIN: [Recipe<[Points; 2]>; 15] = [
    ("random", 300, |it| [it.hull(), it.hull_within(5.0)]),
    ("near_miss", 150, |it| it.at_gap(0.05..0.4)),
    ("shallow_overlap", 100, |it| it.at_gap(-0.4..-0.05)),
    ("whole_boxes", 150, Maker::whole_boxes),
    ("same_centre", 40, Maker::same_centre),
    ("vertex_on_vertex", 40, Maker::vertex_on_vertex),
    ("far_from_origin", 80, |it| {
        let offset = it.direction() * it.number(30.0..80.0);
        [it.hull(), it.hull_within(5.0)].map(|points| moved(points, offset))
    }),
    ("long_and_thin", 100, |it| [it.needle(0.0), it.needle(5.0)]),
    ("parallel_faces", 60, Maker::parallel_faces),
    ("round", 60, |it| [it.round(0.0), it.round(5.0)]),
    ("point_or_segment", 80, |it| {
        let (count, centre) = (it.rng.usize(1..=it.dimension.m()), it.point(3.0));
        [it.hull(), (0..count).map(|_| centre + it.point(1.5)).collect()]
    }),
    ("simplex_and_point", 150, |it| {
        let axes = it.vector(|it| it.number(1.0..5.0));
        [it.on_oval(it.dimension.m() + 1, axes), vec![it.point(8.0)]]
    }),
    ("one_inside", 40, |it| [it.round(0.0), it.hull().into_iter().map(|p| 0.15 * p).collect()]),
    ("whole_near_miss", 500, |it| it.whole_hulls(0.02..0.7)),
    ("whole_overlap", 100, |it| it.whole_hulls(-3.0..-0.02)),
];

/// In 3D.
const SPATIAL: [Recipe<[Points; 2]>; 1] = [("flat_first", 150, |it| {
    let count = it.rng.usize(2..=3);
    [it.flat(count), if it.rng.bool() { it.hull_within(2.0) } else { it.flat(3) }]
})];

/// In 3D: hulls round or beside the origin, found by a search, on which a bug shows that random scenes
/// hardly ever show. Whether it does depends on a program's start and its order of faces, so each
/// comes in many mirror images.
const FOUND: [(&str, &[&[[i32; 3]]]); 2] = [
    // Taking the first face that sees the origin goes round in circles.
    (
        "two_faces",
        &[
            &[[4, 1, 10], [0, -16, -3], [5, -14, -20], [1, 14, 0], [5, -12, -27], [3, -38, 2]],
            &[[-25, 19, -1], [-5, -1, -7], [35, 21, 33], [-6, 8, 4], [16, 5, 12]],
        ],
    ),
    // A tetrahedron with the wrong winding is not put right by the steps after it.
    (
        "several_tetrahedra",
        &[
            &[
                [15, -9, 21],
                [5, -8, -2],
                [-2, 3, 1],
                [18, -40, -12],
                [-16, -6, -21],
                [-36, -5, -39],
                [-5, 14, 36],
            ],
            &[
                [4, 5, 6],
                [-7, 14, 7],
                [-23, 8, 17],
                [3, -8, -3],
                [-2, 6, 2],
                [-27, 12, 4],
                [-39, 16, 13],
            ],
            &[
                [-3, 4, -1],
                [2, -2, 1],
                [-5, 6, 0],
                [-15, 14, -10],
                [-37, -9, -17],
                [-16, 8, -4],
                [-36, 23, -31],
            ],
        ],
    ),
];
/// Three orders of the axes, with every choice of their signs.
const MIRROR_IMAGES: usize = 24;

impl Suite {
    fn choice<T>(is_chosen: bool, recipes: &[T]) -> impl Iterator<Item = &T> {
        recipes.iter().filter(move |_| is_chosen)
    }

    /// How many scenes it has. No two suites that a browser offers have as many.
    pub(crate) fn size(self) -> usize {
        let is_spatial = self.dimension == Dimension::Three;
        let others = Self::choice(self.is_placed, &PLACED)
            .chain(&PLAIN)
            .chain(Self::choice(is_spatial, &SPATIAL));
        let sizes =
            Self::choice(self.is_rounded, &ROUNDED).map(|it| it.1).chain(others.map(|it| it.1));
        sizes.chain(Self::choice(is_spatial, &FOUND).map(|it| MIRROR_IMAGES * it.1.len())).sum()
    }

    /// Each is made only when it is reached.
    pub(crate) fn families(self) -> impl Iterator<Item = Family> {
        let is_spatial = self.dimension == Dimension::Three;
        let family = move |name: &'static str, count, make: &dyn Fn(&mut Maker) -> Problem| {
            // A family's scenes depend on no other family.
            let seed = name
                .bytes()
                .fold(self.seed, |seed, byte| Rng::with_seed(seed ^ u64::from(byte)).u64(..));
            let mut maker = Maker { rng: Rng::with_seed(seed), dimension: self.dimension };
            let made = std::iter::repeat_with(|| {
                let problem = make(&mut maker);
                if self.is_placed { maker.placed(problem) } else { problem }
            });
            Family { name, problems: made.filter(Problem::is_fair).take(count).collect() }
        };
        let rounded = Self::choice(self.is_rounded, &ROUNDED).map(move |&(name, count, make)| {
            family(name, count, &|maker| {
                let (points, radii) = make(maker);
                Problem {
                    radii: Some(radii.map(|it| short(DVec3::splat(it)).x)),
                    ..self.problem(points)
                }
            })
        });
        let others = Self::choice(self.is_placed, &PLACED)
            .chain(&PLAIN)
            .chain(Self::choice(is_spatial, &SPATIAL));
        let others = others.map(move |&(name, count, make)| {
            family(name, count, &|maker| self.problem(make(maker)))
        });
        let found = Self::choice(is_spatial, &FOUND).map(move |&(name, hulls)| {
            let images =
                hulls.iter().flat_map(|hull| (0..MIRROR_IMAGES).map(|i| mirror_image(hull, i)));
            Family {
                name,
                problems: images.map(|a| self.problem([a, vec![DVec3::ZERO]])).collect(),
            }
        });
        rounded.chain(others).chain(found)
    }

    /// Two shapes that are plainly apart.
    pub(crate) fn easy_problem(self) -> Problem {
        let simplex =
            |at: DVec3| self.dimension.axes().iter().map(|&axis| at + axis).chain([at]).collect();
        self.problem([simplex(DVec3::ZERO), simplex(DVec3::new(5.0, 2.0, 0.0))])
    }

    /// In this suite's form, but with no radius and no placement of its own.
    pub(super) fn problem(self, points: [Points; 2]) -> Problem {
        Problem {
            points: points.map(|it| it.into_iter().map(short).collect()),
            radii: self.is_rounded.then_some([0.0; 2]),
            placements: self.is_placed.then_some([DAffine3::IDENTITY; 2]),
            dimension: self.dimension,
        }
    }
}

fn mirror_image(hull: &[[i32; 3]], index: usize) -> Points {
    let coordinate =
        |p: &[i32; 3], axis: usize| p[(axis + index / 8) % 3] * [1, -1][(index % 8) >> axis & 1];
    hull.iter()
        .map(|p| DVec3::from_array([0, 1, 2].map(|axis| coordinate(p, axis).into())))
        .collect()
}
