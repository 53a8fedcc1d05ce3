use super::*;
use crate::geometry::Shape;
use crate::geometry::tests::{random_point, v3};
use crate::gjk::Status;
use crate::lesson::examples;
use crate::scene::{MAX_PARTS, Part};

fn example(name: &str) -> Rc<Analysis> {
    AnalysisCache::default().analyse(&examples::load(name).unwrap())
}

#[test]
fn the_single_hull_of_the_u_gives_the_wrong_answer() {
    let mut scene = examples::load("u-notch").unwrap();
    scene.view.layers.set(Layer::SingleHull, true);
    let analysis = AnalysisCache::default().analyse(&scene);
    assert_eq!(analysis.answer.contact.status, Status::Separated);
    assert_eq!(analysis.single_hull.as_ref().unwrap().contact.status, Status::Overlapping);
}

#[test]
fn moving_a_shape_only_shifts_k_and_turning_it_does_not() {
    let (mut analyst, mut scene) =
        (AnalysisCache::default(), examples::load("cube-tetrahedron").unwrap());
    let before = analyst.analyse(&scene).k().core.clone();
    scene.bodies[0].parts[0].placement.position.x += 1.0;
    let moved = analyst.analyse(&scene).k().core.clone();
    assert!(
        Rc::ptr_eq(&before.hull, &moved.hull)
            && moved.centre().distance(before.centre() + DVec3::X) < 1e-12
    );
    scene.bodies[0].parts[0].placement.degrees.x += 1.0;
    assert!(!Rc::ptr_eq(&before.hull, &analyst.analyse(&scene).k().core.hull));
}

#[test]
fn no_example_is_coarse_at_rest() {
    let coarse: Vec<_> = examples::names().filter(|name| example(name).coarse).collect();
    assert!(coarse.is_empty(), "{coarse:?}");
}

#[test]
fn a_crease_is_a_rim_and_never_a_sliver_of_the_mesh() {
    let mut scene = examples::load("cone-cylinder").unwrap();
    for step in 0..12 {
        let body = scene.body_mut(Side::A);
        let turn = glam::DMat3::from_axis_angle(v3(0.6, 0.8, 0.0), 0.1 * f64::from(step));
        body.placement = body.placement.turned(turn, body.centre());
        let analysis = AnalysisCache::default().analyse(&scene);
        let length = |solid: &Solid| -> f64 {
            let (hull, vertices) = (&solid.hull, solid.vertices());
            let creases = hull.edges.iter().filter(|edge| solid.is_crease(edge));
            creases.map(|edge| vertices[edge.ends[0]].distance(vertices[edge.ends[1]])).sum()
        };
        let cylinder = analysis.part(Side::A);
        let Shape::Cylinder { radius, .. } = cylinder.shape else { panic!() };
        let rim = std::f64::consts::TAU * radius;
        assert!((length(&analysis.solid(Side::A).core) / (2.0 * rim) - 1.0).abs() < 0.01);

        // In K only a rim less the cone's tip is sharp, or where two rims run the same way.
        let k = &analysis.k().core;
        for edge in k.hull.edges.iter().filter(|edge| k.is_crease(edge)) {
            let eta = edge.faces.iter().map(|&f| k.hull.faces[f].normal).sum::<DVec3>();
            let axes = Side::BOTH.map(|side| analysis.part(side).pose.rotation.y_axis);
            let tip = analysis.part(Side::B).support(axes[1]);
            let at_tip = analysis.part(Side::B).support(-eta) == tip;
            let [p, q] = axes.map(|axis| axis.cross(eta).normalize());
            assert!(at_tip || p.cross(q).length() < 0.1, "step {step}: {p} {q}");
        }
    }
}

fn seams_of_k(source: &str) -> (Rc<Analysis>, Vec<Seam>) {
    let analysis = AnalysisCache::default().analyse(&Scene::parse(source).unwrap());
    let seams = analysis.k().core.seams.as_deref().unwrap().to_vec();
    (analysis, seams)
}

#[test]
fn a_cylinder_less_a_point_has_its_two_rims_for_seams() {
    let (_, seams) = seams_of_k(
        "a = { cylinder = { radius = 2, height = 3 }, rotation = [10, 20, 30] }
         b.points = [[9, 0, 0]]",
    );
    let length = |seam: &Seam| seam.windows(2).map(|s| s[0].point.distance(s[1].point)).sum();
    let lengths: Vec<f64> = seams.iter().map(length).collect();
    assert_eq!(lengths.len(), 2);
    assert!(lengths.iter().all(|length| (length - 2.0 * std::f64::consts::TAU).abs() < 0.01));
}

#[test]
fn seams_lie_on_k_and_have_no_loose_ends() {
    let curved = ["cylinder = { radius = 1, height = 3 }", "cone = { radius = 1.5, height = 2 }"];
    let faceted = ["box = [1, 2, 1.5]", "points = [[0, 0, 0], [2, 0, 0], [0, 2, 1]]"];
    let mut rng = fastrand::Rng::with_seed(7);
    for (a, b) in curved.iter().flat_map(|a| curved.iter().chain(&faceted).map(move |b| (a, b))) {
        for most in [0, 180, 180, 180] {
            let turn = [0; 3].map(|_| rng.i32(0..=most));
            let source = format!("a = {{ {a}, rotation = {turn:?} }}\nb = {{ {b} }}");
            let (analysis, seams) = seams_of_k(&source);
            let set = analysis.k().core.exact.clone().unwrap();
            assert!(seams.len() >= 2, "{source}");
            for (i, seam) in seams.iter().enumerate() {
                for stitch in seam {
                    let short = (set.support(stitch.normal) - stitch.point).dot(stitch.normal);
                    assert!(short.abs() < 5e-3, "{source}: {short}");
                }
                let ends = [seam[0], seam[seam.len() - 1]];
                let others = || seams[..i].iter().chain(&seams[i + 1..]).flatten();
                let is_met = |at: DVec3| others().any(|other| other.point.distance(at) < 0.15);
                // A rim moved by a cone's tip is a crease that flattens out into the cone's side.
                let tapers = |normal: DVec3| {
                    [(&set.a, 1.0), (set.b.as_ref().unwrap(), -1.0)].iter().any(|(term, sign)| {
                        matches!(term.shape, crate::geometry::Shape::Cone { .. })
                            && (sign * term.pose.inverse_rotate(normal).y - 0.6).abs() < 5e-3
                    })
                };
                let closed = ends[0].point.distance(ends[1].point) < 1e-3;
                let is_whole = ends.iter().all(|end| is_met(end.point) || tapers(end.normal));
                assert!(closed || is_whole, "{source}");
            }
        }
    }
}

#[test]
fn many_copies_of_a_large_polytope_share_one_budget() {
    let mut rng = fastrand::Rng::with_seed(1);
    let on_sphere = |_| random_point(&mut rng, Dimension::Three, 1.0).normalize();
    let part = Part::new(Shape::points((0..2000).map(on_sphere).collect()), 0.0);
    let mut scene = Scene::parse("a.box = [1, 1, 1]\nb.points = [[0, 0, 9]]").unwrap();
    for (copies, each) in [(1, 2000), (MAX_PARTS, 256)] {
        scene.bodies[0].parts = vec![part.clone(); copies];
        let analysis = AnalysisCache::default().analyse(&scene);
        for Solids { core, .. } in &analysis.solids[0] {
            // Where vertices are left out, the outline is still traced from the true shape.
            assert_eq!((core.hull.vertices.len(), core.exact.is_some()), (each, each < 2000));
        }
    }
}
