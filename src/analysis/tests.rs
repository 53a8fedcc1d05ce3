use super::*;
use crate::geometry::tests::v3;
use crate::gjk::{Status, Stop};
use crate::scene::{Step, examples};

fn example(name: &str) -> Rc<Analysis> {
    Analyst::default().analyse(&examples::load(name).unwrap())
}

fn with_mode(name: &str, mode: Mode) -> Rc<Analysis> {
    let mut scene = examples::load(name).unwrap();
    scene.view.mode = mode;
    Analyst::default().analyse(&scene)
}

#[test]
fn the_worked_example_has_every_step_as_a_frame() {
    let timeline = &example("pentagon-triangle").timeline;
    assert_eq!(
        timeline.groups().iter().map(|group| group.len()).collect::<Vec<_>>(),
        [1, 7, 7, 7, 4, 1]
    );
    assert_eq!(timeline.leap(Frame::Gjk(1, Step::Nearest), 1), Frame::Gjk(2, Step::Nearest));
    assert_eq!(timeline.leap(Frame::Gjk(2, Step::Nearest), 1), Frame::Gjk(3, Step::Test));
    assert_eq!(timeline.resolve(Frame::Gjk(9, Step::Test)), Frame::Result);
}

#[test]
fn each_example_shows_what_its_note_says() {
    for dimension in [Dimension::Two, Dimension::Three] {
        assert!(examples::names_in(dimension).all(|name| example(name).dimension == dimension));
    }
    let status = |name| example(name).answer.contact.status;
    assert_eq!(status("touching"), Status::Touching);
    assert!(
        ["overlap", "containment", "overlap-3d"]
            .map(status)
            .iter()
            .all(|&s| s == Status::Overlapping)
    );
    assert!(example("many-iterations").run.iterations.len() >= 6);
    assert!(
        example("cube-tetrahedron")
            .run
            .iterations
            .iter()
            .any(|round| round.next.is_some_and(|s| s.points().len() == 4))
    );
    assert_eq!(example("capsule").timeline.last(), Frame::Radii);
    assert_eq!(example("flat-triangle").answer.contact.near.distance, 1.0);

    let sliver = example("johnson-sliver");
    let (truth, johnson) = (sliver.contact.near.distance, sliver.run.outcome);
    assert_eq!(johnson.stop, Stop::NoProgress);
    assert!(johnson.lower <= truth && 2.0 * truth < johnson.simplex.v().length());
}

#[test]
fn the_single_hull_of_the_u_gives_the_wrong_answer() {
    let mut scene = examples::load("u-notch").unwrap();
    scene.view.layers.set(Layer::SingleHull, true);
    let analysis = Analyst::default().analyse(&scene);
    assert_eq!(analysis.answer.contact.status, Status::Separated);
    assert_eq!(analysis.single_hull.as_ref().unwrap().contact.status, Status::Overlapping);
}

#[test]
fn moving_a_shape_only_shifts_k_and_turning_it_does_not() {
    let (mut analyst, mut scene) =
        (Analyst::default(), examples::load("cube-tetrahedron").unwrap());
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
fn a_full_sweep_visits_every_corner_of_k() {
    for name in examples::OPENING {
        let analysis = with_mode(name, Mode::Dial);
        let Instrument::Dial(dial) = &analysis.instrument else { panic!() };
        let visited = |sweeps| {
            let traced = dial.traced(&analysis, sweeps);
            analysis.k().core.corners().iter().all(|w| traced.iter().any(|p| p.distance(*w) < 1e-9))
        };
        assert!(visited(SWEEPS) && !visited(SWEEPS / 2), "{name}");
    }
}

#[test]
fn the_bench_gives_signed_weights_and_at_most_m_plus_one_carriers() {
    let bench = |points: &str, probe: &str| {
        let text = format!(
            "a.box = [1, 1]\nb.box = [1, 1]\nview.bench = {{ points = {points}, probe = {probe} }}"
        );
        let scene = Scene::parse(&text).unwrap();
        Bench::of(&scene, &Analyst::default().analyse(&scene).run)
    };
    let outside = bench("[[0, 0], [4, 0], [0, 4]]", "[4, 4]");
    assert_eq!(
        (outside.affine.unwrap(), outside.nearest),
        (vec![-1.0, 1.0, 1.0], v3(2.0, 2.0, 0.0))
    );
    assert!(bench("[[0, 0], [1, 1], [3, 3]]", "[0, 1]").affine.is_none());
    let square = bench("[[0, 0], [4, 0], [4, 4], [0, 4]]", "[1, 2]");
    let sum: DVec3 = square.points.iter().zip(&square.convex).map(|(&y, &lambda)| y * lambda).sum();
    assert!(square.carriers().len() == 3 && sum.distance(square.probe) < 1e-12);
}

#[test]
fn a_warm_start_gives_the_same_distances_in_fewer_iterations() {
    for name in ["fly-by", "tumbling-box", "robot-arm"] {
        let analysis = with_mode(name, Mode::Motion);
        let Instrument::Motion(flight) = &analysis.instrument else { panic!() };
        for (time, moment) in flight.moments.iter().enumerate() {
            let cold = Answer::of(
                &flight.parts_at(time),
                Default::default(),
                analysis.dimension,
                analysis.size,
            );
            assert!((moment.distance - cold.contact.near.distance).abs() < 1e-9, "{name} {time}");
        }
        let total = |count: fn(&Moment) -> usize| flight.moments.iter().map(count).sum::<usize>();
        assert!(total(|moment| moment.warm) < total(|moment| moment.cold), "{name}");
    }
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
        let analysis = Analyst::default().analyse(&scene);
        let length = |solid: &Solid| -> f64 {
            let (hull, corners) = (&solid.hull, solid.corners());
            let creases = hull.edges.iter().filter(|edge| solid.is_crease(edge));
            creases.map(|edge| corners[edge.ends[0]].distance(corners[edge.ends[1]])).sum()
        };
        let cylinder = analysis.part(Side::A);
        let crate::geometry::Shape::Cylinder { radius, .. } = cylinder.shape else { panic!() };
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
    let analysis = Analyst::default().analyse(&Scene::parse(source).unwrap());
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
                            && (sign * term.pose.unturn(normal).y - 0.6).abs() < 5e-3
                    })
                };
                let closed = ends[0].point.distance(ends[1].point) < 1e-3;
                let is_whole = ends.iter().all(|end| is_met(end.point) || tapers(end.normal));
                assert!(closed || is_whole, "{source}");
            }
        }
    }
}
