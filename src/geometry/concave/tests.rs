use std::f64::consts::TAU;

use fastrand::Rng;

use super::*;
use crate::geometry::Pose;
use crate::geometry::predicates::area;
use crate::geometry::tests::v3;
use crate::gjk::intersects;

pub(crate) const U: [[f64; 2]; 8] =
    [[0., 0.], [4., 0.], [4., 4.], [3., 4.], [3., 1.], [1., 1.], [1., 4.], [0., 4.]];

pub(crate) fn polygon(vertices: &[[f64; 2]]) -> Result<Concave, PolygonFault> {
    Concave::polygon(&vertices.iter().map(|&[x, y]| v3(x, y, 0.0)).collect::<Vec<_>>())
}

/// Its vertices go once round the origin, at random distances from it.
pub(crate) fn random_star(rng: &mut Rng, count: u16) -> Vec<[f64; 2]> {
    let vertex = |n: u16| {
        let (sin, cos) = (TAU * (f64::from(n) + 0.8 * rng.f64()) / f64::from(count)).sin_cos();
        let radius = 0.5 + 2.0 * rng.f64();
        [radius * cos, radius * sin]
    };
    (0..count).map(vertex).collect()
}

/// A mesh as a file gives it.
#[derive(Clone, Default)]
pub(crate) struct Mesh {
    pub(crate) points: Vec<DVec3>,
    pub(crate) faces: Vec<Vec<u32>>,
}

impl Mesh {
    /// The outline at z = 0 and at z = `height`. The last two faces are those two.
    pub(crate) fn prism(outline: &[[f64; 2]], height: f64) -> Self {
        let n = outline.len() as u32;
        let ring = |z: f64| outline.iter().map(move |&[x, y]| v3(x, y, z));
        let sides = (0..n).map(|i| vec![i, (i + 1) % n, (i + 1) % n + n, i + n]);
        let ends = [(0..n).rev().collect(), (n..2 * n).collect()];
        Self { points: ring(0.0).chain(ring(height)).collect(), faces: sides.chain(ends).collect() }
    }

    pub(crate) fn cube(low: DVec3, side: f64) -> Self {
        let mut cube = Self::prism(&[[0., 0.], [side, 0.], [side, side], [0., side]], side);
        cube.points.iter_mut().for_each(|point| *point += low);
        cube
    }

    /// A ring about the z axis, of 2·`steps`² triangles.
    pub(crate) fn torus(steps: u32) -> Self {
        let grid = || (0..steps).flat_map(|i| (0..steps).map(move |j| (i, j)));
        let turn = |n: u32| (TAU * f64::from(n) / f64::from(steps)).sin_cos();
        let point = |(i, j): (u32, u32)| {
            let ((sin, cos), (up, out)) = (turn(i), turn(j));
            v3(cos, sin, 0.0) * (2.0 + 0.5 * out) + DVec3::Z * 0.5 * up
        };
        let at = |i: u32, j: u32| i % steps * steps + j % steps;
        let face =
            |(i, j): (u32, u32)| vec![at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)];
        Self { points: grid().map(point).collect(), faces: grid().map(face).collect() }
    }

    fn and(mut self, other: &Self) -> Self {
        let first = self.points.len() as u32;
        self.faces.extend(other.faces.iter().map(|it| it.iter().map(|i| i + first).collect()));
        self.points.extend(&other.points);
        self
    }

    pub(crate) fn surface(&self) -> Concave {
        let mut faces = Faces::default();
        self.faces.iter().for_each(|face| faces.push(face));
        Concave::surface(self.points.clone(), faces).unwrap()
    }
}

fn contains(concave: &Concave, point: DVec3) -> bool {
    let probe = Convex::hull([point]).unwrap();
    concave.encloses(point)
        || (0..concave.part_count()).any(|n| intersects(&Convex::of(concave.part(n)), &probe))
}

fn area_within(ring: &[DVec3]) -> f64 {
    let fan =
        ring.windows(2).map(|it| area(ring[0].truncate(), it[0].truncate(), it[1].truncate()));
    fan.sum::<f64>().abs()
}

#[test]
fn letters_are_cut_into_as_few_parts_as_they_can_be() {
    let l = [[0., 0.], [3., 0.], [3., 1.], [1., 1.], [1., 3.], [0., 3.]];
    let square = [[0., 0.], [1., 0.], [2., 0.], [2., 2.], [2., 2.], [0., 2.], [0., 0.]];
    for (outline, count) in [(&l[..], 2), (&U, 3), (&square, 1)] {
        let reversed: Vec<_> = outline.iter().rev().copied().collect();
        assert_eq!([outline, &reversed].map(|it| polygon(it).unwrap().part_count()), [count; 2]);
    }
}

#[test]
fn the_parts_of_a_polygon_are_convex_and_fill_it_once() {
    let mut rng = Rng::with_seed(1);
    for count in 6..200 {
        let star = polygon(&random_star(&mut rng, count)).unwrap();
        let mut total = 0.0;
        for part in &star.convex {
            let Shape::Points(polytope) = part else { panic!("{part:?}") };
            assert!(polytope.points.iter().all(|point| star.points.contains(point)));
            assert!(polytope.inner_points(1).is_empty(), "{count}");
            total += area_within(&polytope.points);
        }
        assert!((total - area_within(&star.points)).abs() < 1e-12, "{count}");
    }
}

#[test]
fn an_outline_that_meets_itself_is_refused_with_the_two_edges() {
    let edges = |outline: &[[f64; 2]]| match polygon(outline) {
        Err(PolygonFault::Crossing(edges)) => edges.map(|edge| edge.map(|end| end.0)),
        other => panic!("{other:?}"),
    };
    assert_eq!(edges(&[[0., 0.], [2., 2.], [2., 0.], [0., 2.]]), [[0, 1], [2, 3]]);
    // A vertex on another edge, and an edge that goes back along the last.
    assert_eq!(edges(&[[0., 0.], [4., 0.], [4., 2.], [2., 0.], [0., 2.]]), [[0, 1], [2, 3]]);
    assert_eq!(edges(&[[0., 0.], [4., 0.], [3., 0.], [0., 2.]]), [[0, 1], [1, 2]]);
    assert_eq!(polygon(&[[0., 0.], [1., 1.], [2., 2.]]), Err(PolygonFault::NoArea));
}

#[test]
fn a_closed_surface_is_a_solid_however_its_faces_are_written() {
    let clean = Mesh::prism(&U, 1.0);
    let changed = |change: fn(&mut Mesh)| {
        let mut mesh = clean.clone();
        change(&mut mesh);
        mesh
    };
    let alone = |face: &Vec<u32>| Mesh {
        points: face.iter().map(|&i| clean.points[i as usize]).collect(),
        faces: vec![(0..face.len() as u32).collect()],
    };
    let variants = [
        ("clean", clean.clone()),
        ("mixed winding", changed(|it| it.faces.iter_mut().step_by(2).for_each(|f| f.reverse()))),
        ("no area", changed(|it| it.faces.extend([vec![0, 0, 1], vec![2, 3, 2, 3]]))),
        ("a face twice", changed(|it| it.faces.push(it.faces[3].clone()))),
        (
            "repeated vertices",
            clean.faces.iter().fold(Mesh::default(), |all, f| all.and(&alone(f))),
        ),
        (
            "a vertex in the middle of an edge",
            changed(|it| {
                it.points.push(v3(2.0, 0.0, 0.0));
                it.faces[0].insert(1, 16);
            }),
        ),
    ];
    for (name, mesh) in variants {
        let solid = mesh.surface();
        // These are level with vertices and edges, where a careless ray would count twice.
        for (x, y, is_inside) in
            [(0.5, 1.0, true), (3.5, 3.5, true), (2., 2., false), (-1., 1., false)]
        {
            assert_eq!(contains(&solid, v3(x, y, 0.5)), is_inside, "{name} {x} {y}");
        }
        assert!(!contains(&solid, v3(2.0, 3.0, 1.0)), "{name}: a concave face covers the notch");
    }
}

#[test]
fn an_open_surface_is_a_sheet() {
    let mut tray = Mesh::cube(DVec3::ZERO, 2.0);
    tray.faces.pop();
    let sheet = tray.surface();
    assert!(matches!(sheet.boundary, Boundary::Surface { is_closed: false, .. }));
    assert!(!contains(&sheet, DVec3::ONE) && contains(&sheet, v3(1.0, 1.0, 0.0)));
}

#[test]
fn convex_pieces_are_parts_and_a_piece_inside_another_is_a_hollow() {
    let cube = Mesh::cube(DVec3::ZERO, 4.0);
    assert_eq!(cube.surface().part_count(), 1);
    for low in [v3(9.0, 0.0, 0.0), v3(4.0, 0.0, 0.0), v3(2.0, 1.0, 1.0)] {
        let two = cube.clone().and(&Mesh::cube(low, 4.0)).surface();
        assert!(two.part_count() <= 2 && contains(&two, v3(3.0, 2.0, 2.0)), "{low}");
    }
    let hollow = cube.and(&Mesh::cube(DVec3::ONE, 2.0)).surface();
    assert!(contains(&hollow, DVec3::splat(0.5)) && !contains(&hollow, DVec3::splat(2.0)));
}

#[test]
fn a_ring_encloses_the_points_near_its_middle_circle() {
    let (mut rng, mut ring, mut inside) = (Rng::with_seed(2), Mesh::torus(32), 0);
    let pose = Pose::new(v3(1e3, -5.0, 2.0), v3(10.0, 20.0, 30.0));
    ring.points.iter_mut().for_each(|point| *point = pose.apply(*point));
    let ring = ring.surface();
    for _ in 0..2000 {
        let point = (v3(rng.f64(), rng.f64(), rng.f64()) - 0.5) * v3(6.0, 6.0, 1.5);
        let beyond = (point.truncate().length() - 2.0).hypot(point.z) - 0.5;
        // The flat faces are up to 0.02 from the round surface.
        assert!(
            beyond.abs() < 0.02 || ring.encloses(pose.apply(point)) == (beyond < 0.0),
            "{point}"
        );
        inside += usize::from(beyond < 0.0);
    }
    assert!(inside > 200);
}
