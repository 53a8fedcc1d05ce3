use std::sync::Arc;

use fastrand::Rng;

use super::film::Ending;
use super::mass::Mass;
use super::simulation::{Parameters, TIME_STEP};
use super::*;
use crate::geometry::tests::{DIMENSIONS, Mesh, U, polygon, random_curved, random_point};
use crate::geometry::tests::{random_polytope, random_pose, v3};
use crate::geometry::{Concave, Convex, Dimension, Member, Union};
use crate::gjk::{Answer, Bodies, Settings};
use crate::methods::tests::{check_frames, example, frame};
use crate::methods::{Run, parse};

const TWO: Dimension = Dimension::Two;

/// The defaults, for this many seconds.
fn lasting(seconds: f64) -> Parameters {
    let usual = settings::parameters(&example("overlap", "response"));
    Parameters { moments: (seconds / TIME_STEP).round() as usize, ..usual }
}

fn cuboid(m: Dimension, sides: DVec3, centre: DVec3) -> Convex {
    let sides = if m == TWO { sides.with_z(0.0) } else { sides };
    Convex::cuboid(sides).with_pose(Pose::at(centre))
}

/// Its top is at y = 0.
fn floor(m: Dimension) -> Union {
    cuboid(m, v3(100.0, 2.0, 100.0), DVec3::NEG_Y).into()
}

fn concave(shape: Concave, at: DVec3) -> Union {
    let hull = Convex::of(shape.hull.clone()).with_pose(Pose::at(at));
    Union::of(vec![Member { hull, concave: Some(Arc::new(shape)) }])
}

/// It is 2 wide inside, and its bottom is at y = 0. In 3D it is a closed surface of triangles.
fn cup(m: Dimension) -> Union {
    match m {
        Dimension::Two => concave(polygon(&U).unwrap(), v3(-2.0, -1.0, 0.0)),
        Dimension::Three => concave(Mesh::prism(&U, 20.0).surface(), v3(-2.0, -1.0, -10.0)),
    }
}

fn film(a: &Union, b: impl Into<Union>, m: Dimension, parameters: Parameters) -> Film {
    Film::new([a.clone(), b.into()], m, parameters, 1)
}

fn all(film: &Film) -> Vec<Rc<Moment>> {
    film.moments(film.parameters.moments)
}

fn end(film: &Film) -> Body {
    film.moment(film.parameters.moments).body
}

/// Found afresh, and not taken from the simulation's own records.
fn overlap(a: &Union, b: &Union, m: Dimension, film: &Film, body: &Body) -> f64 {
    let bodies = [a.clone(), b.moved(&body.pose(&film.mass))];
    Answer::of(Bodies::new(&bodies, m), Settings::default()).contact.depth()
}

/// Polytopes down to a point, and rounded, curved and concave shapes, all within 1 of the origin.
fn random_body(rng: &mut Rng, m: Dimension) -> Union {
    let small = |shape: Convex, radius: f64| {
        let points = shape.shape.given_points().into_iter().map(|point| point / 5.0);
        Convex::hull(points).unwrap().with_radius(radius)
    };
    let body: Union = match rng.u8(..8) {
        0 => small(random_polytope(rng, m), 0.2).into(),
        1 => Convex::ellipsoid(random_point(rng, m, 0.8)).into(),
        2 if m == TWO => concave(polygon(&U.map(|p| p.map(|x| x / 6.0))).unwrap(), DVec3::ZERO),
        2 => Convex::cylinder(0.4, rng.f64()).into(),
        _ => small(random_polytope(rng, m), 0.0).into(),
    };
    body.moved(&random_pose(rng, m, 0.0))
}

#[test]
fn the_centre_and_the_inertia_are_those_of_the_textbooks() {
    let (three, at) = (Dimension::Three, v3(7.0, -2.0, 0.0));
    let mut inside_out = Mesh::prism(&U, 2.0);
    inside_out.faces.iter_mut().step_by(2).for_each(|face| face.reverse());
    // The U is a square of side 4 without a notch of 2 by 3.
    let u_height = (16.0 * 2.0 - 6.0 * 2.5) / 10.0;
    let u_inertia = (16.0 * (32.0 / 12.0 + 0.09) - 6.0 * (13.0 / 12.0 + 0.64)) / 10.0;
    let cases: [(Union, Dimension, DVec3, f64, f64); 9] = [
        (cuboid(TWO, v3(2.0, 4.0, 0.0), DVec3::ZERO).into(), TWO, DVec3::ZERO, 20.0 / 12.0, 1e-8),
        (Convex::cuboid(v3(2.0, 4.0, 1.0)).into(), three, DVec3::ZERO, 20.0 / 12.0, 1e-8),
        (Convex::capsule(0.0, 6.0).into(), three, DVec3::ZERO, 3.0, 1e-8),
        (Convex::ball(0.0).into(), TWO, DVec3::ZERO, 0.0, 1e-8),
        (Convex::ball(2.0).into(), TWO, DVec3::ZERO, 2.0, 1e-3),
        (Convex::ball(2.0).into(), three, DVec3::ZERO, 1.6, 1e-2),
        (Convex::cone(1.0, 4.0).into(), three, DVec3::NEG_Y, 0.75, 1e-2),
        (concave(polygon(&U).unwrap(), DVec3::ZERO), TWO, v3(2.0, u_height, 0.0), u_inertia, 1e-8),
        (
            concave(inside_out.surface(), DVec3::ZERO),
            three,
            v3(2.0, u_height, 1.0),
            u_inertia,
            1e-8,
        ),
    ];
    for (n, (body, m, centre, about_z, share)) in cases.into_iter().enumerate() {
        let mass = Mass::of(&body.moved(&Pose::at(at)), m);
        assert!(mass.centre.distance(centre + at) < 1e-9, "{n}: {mass:?}");
        assert!((mass.inertia.z_axis.z - about_z).abs() <= share * about_z, "{n}: {mass:?}");
    }
}

#[test]
fn a_free_flight_is_a_parabola() {
    let parameters = Parameters { velocity: v3(3.0, 4.0, 0.0), spin: DVec3::Z, ..lasting(10.0) };
    let body = end(&film(&floor(TWO), cuboid(TWO, DVec3::ONE, DVec3::X * 60.0), TWO, parameters));
    assert!(body.position.distance(v3(90.0, 40.0 - 490.0, 0.0)) < 1e-9, "{body:?}");
    assert!(body.rotation.abs_diff_eq(glam::DQuat::from_rotation_z(10.0), 1e-9));
}

#[test]
fn energy_never_rises_and_no_overlap_is_left() {
    let (mut rng, mut collisions) = (Rng::with_seed(1), 0);
    for round in 0..60 {
        let m = DIMENSIONS[round % 2];
        let a = match round % 3 {
            0 => floor(m),
            1 => cup(m),
            _ => random_curved(&mut rng, m).with_radius(0.5).into(),
        };
        // Every fourth starts in A.
        let b = random_body(&mut rng, m)
            .moved(&Pose::at(DVec3::Y * if round % 8 < 2 { 0.0 } else { 3.0 }));
        let parameters = Parameters {
            velocity: random_point(&mut rng, m, 2.0) - 3.0 * DVec3::Y,
            spin: DVec3::Z * 10.0 * (rng.f64() - 0.5),
            bounce: [0.0, 0.5, 1.0][rng.usize(..3)],
            friction: [0.0, 0.5, 2.0][rng.usize(..3)],
            ..lasting(1.5)
        };
        let film = film(&a, b.clone(), m, parameters);
        let (moments, size) = (all(&film), film.lengths.size);
        let energies: Vec<f64> = moments.iter().map(|it| it.body.energy(&film.mass, 9.8)).collect();
        assert!(energies.windows(2).all(|pair| pair[1] <= pair[0] + 1e-6), "{round}");
        for moment in moments.iter().filter(|moment| film.is_collision(moment)).take(5) {
            collisions += 1;
            assert!(overlap(&a, &b, m, &film, &moment.body) < 1e-3 * size, "{round}");
        }
        assert!(m != TWO || end(&film).position.z == 0.0, "{round}");
    }
    assert!(collisions > 100, "{collisions}");
}

#[test]
fn a_head_on_bounce_leaves_at_e_times_its_speed() {
    let mut rng = Rng::with_seed(2);
    for round in 0..40 {
        let (m, e, speed) = (DIMENSIONS[round % 2], rng.f64(), 10f64.powf(3.0 * rng.f64()));
        let b = if round % 4 < 2 { cuboid(m, DVec3::ONE, DVec3::ZERO) } else { Convex::ball(0.5) };
        let b = b.translated(DVec3::Y * (0.5 + 0.3 * rng.f64()));
        let throw =
            Parameters { velocity: DVec3::NEG_Y * speed, bounce: e, gravity: 0.0, ..lasting(0.5) };
        let body = end(&film(&floor(m), b, m, throw));
        assert!(body.velocity.distance(DVec3::Y * e * speed) < 1e-5 * speed, "{round}: {body:?}");
        assert!(body.spin.length() < 1e-5 * speed, "{round}: {body:?}");
    }
}

#[test]
fn a_ball_comes_back_to_e_squared_times_its_height() {
    for e in [0.5, 0.8, 1.0] {
        let ball = Convex::ball(0.5).translated(DVec3::Y * 4.5);
        let film = film(&floor(TWO), ball, TWO, Parameters { bounce: e, ..lasting(2.5) });
        let top = all(&film)[60..].iter().map(|it| it.body.position.y - 0.5).fold(0.0, f64::max);
        assert!((top - 4.0 * e * e).abs() < 0.005, "{e}: {top}");
    }
}

#[test]
fn friction_stops_a_box_holds_it_on_a_slope_and_makes_a_ball_roll() {
    let slab = cuboid(TWO, v3(1.0, 0.4, 0.0), DVec3::Y * 0.2);
    let thrown = Parameters { velocity: DVec3::X * 7.0, ..lasting(3.0) };
    // A floor of tiles must be as smooth as a whole one.
    let tile = |x: i32| cuboid(TWO, DVec3::ONE, v3(f64::from(x), -0.5, 0.0));
    let tiles = Union::of((-1..20).map(|x| Member { hull: tile(x), concave: None }).collect());
    for ground in [floor(TWO), tiles] {
        let slid = end(&film(&ground, slab.clone(), TWO, thrown)).position.x;
        assert!((slid - 49.0 / (2.0 * 0.5 * 9.8)).abs() < 0.01, "{slid}");
        let disc = end(&film(&ground, Convex::ball(0.5).translated(DVec3::Y * 0.5), TWO, thrown));
        assert!(disc.velocity.distance(DVec3::X * 7.0 * 2.0 / 3.0) < 0.01, "{disc:?}");
    }
    // With μ = 0.5 it slips from 26.6° on.
    for degrees in [25.0_f64, 30.0] {
        let (tilt, (sin, cos)) =
            (Pose::new(DVec3::ZERO, DVec3::Z * degrees), degrees.to_radians().sin_cos());
        let film = film(
            &floor(TWO).moved(&tilt),
            Union::from(slab.clone()).moved(&tilt),
            TWO,
            lasting(2.0),
        );
        let expected = 2.0 * 9.8 * (sin - 0.5 * cos).max(0.0);
        assert!((end(&film).velocity.length() - expected).abs() < 0.01, "{degrees}");
    }
}

#[test]
fn a_box_comes_to_rest_on_a_floor_and_in_a_cup() {
    let mut rng = Rng::with_seed(3);
    for round in 0..16 {
        let (m, side) = (DIMENSIONS[round % 2], 0.6 + 0.4 * rng.f64());
        let a = if round % 4 < 2 { floor(m) } else { cup(m) };
        let pose = random_pose(&mut rng, m, 0.1).then(&Pose::at(DVec3::Y * 2.0));
        let b = Union::from(cuboid(m, DVec3::splat(side), DVec3::ZERO).with_pose(pose));
        let film = film(&a, b.clone(), m, lasting(10.0));
        assert!(matches!(film.ending(600), Some((Ending::AtRest, _))), "{round}");
        let body = end(&film);
        assert!(overlap(&a, &b, m, &film, &body) < 0.01 * side, "{round}");
        // In the cup it may lean on a wall.
        let highest = if round % 4 < 2 { 0.51 } else { 0.87 };
        assert!((0.49..highest).contains(&(body.position.y / side)), "{round}: {body:?}");
    }
}

#[test]
fn a_box_of_any_size_comes_to_rest_wherever_it_is() {
    for (size, away) in [(1e-20, 0.0), (1e-3, 0.0), (50.0, 0.0), (1.0, 1e9)] {
        let at = |y: f64| v3(away, away + y * size, 0.0);
        let a = cuboid(TWO, v3(20.0, 2.0, 0.0) * size, at(-1.0)).into();
        let b = Convex::cuboid(v3(size, size, 0.0)).with_pose(Pose::new(at(0.7), DVec3::Z * 10.0));
        let film = film(&a, b, TWO, lasting(30.0));
        assert!(matches!(film.ending(1800), Some((Ending::AtRest, _))), "{size}");
        assert!(((end(&film).position.y - away) / size - 0.5).abs() < 0.005, "{size}");
    }
}

#[test]
fn a_thin_wall_is_never_passed_unless_the_cast_is_off() {
    let (mut rng, mut tunnelled) = (Rng::with_seed(4), 0);
    for round in 0..120 {
        let m = DIMENSIONS[round % 2];
        let wall = cuboid(m, v3([0.0, 0.01][rng.usize(..2)], 1e5, 1e5), DVec3::ZERO).into();
        let b = random_body(&mut rng, m).moved(&Pose::at(DVec3::NEG_X * 2.0));
        let velocity =
            (DVec3::X + random_point(&mut rng, m, 0.3)) * 10f64.powf(1.5 + 3.0 * rng.f64());
        let throw = Parameters { velocity, spin: DVec3::Z * 60.0 * rng.f64(), ..lasting(0.2) };
        let passes = |cast: bool| {
            let film = film(&wall, b.clone(), m, Parameters { cast, ..throw });
            assert!(film.ending(throw.moments).is_none_or(|it| it.0 == Ending::AtRest), "{round}");
            all(&film).iter().any(|moment| moment.body.position.x > 0.0)
        };
        assert!(!passes(true), "{round}");
        tunnelled += usize::from(passes(false));
    }
    assert!(tunnelled > 40, "{tunnelled}");
}

#[test]
fn each_switch_shows_its_fault() {
    let (a, b) = (floor(TWO), cuboid(TWO, v3(0.8, 2.0, 0.0), DVec3::Y * 1.3));
    let run = |parameters: Parameters| film(&a, b.clone(), TWO, parameters);
    let (usual, sound) = (lasting(4.0), run(lasting(4.0)));
    let spins = |film: &Film| all(film).iter().map(|it| it.body.spin.z).collect::<Vec<_>>();
    assert!(spins(&sound).iter().all(|spin| spin.abs() < 1e-4));
    let rocking = spins(&run(Parameters { all_contacts: false, ..usual }));
    assert!(
        rocking.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count() >= 3,
        "it rocks to and fro"
    );
    assert!(rocking[180..].iter().any(|spin| spin.abs() > 0.2), "it still rocks after 3 s");

    let trapped = end(&run(Parameters { normal_towards_b: false, ..usual })).position.y;
    assert!((-1.5..-0.5).contains(&trapped), "{trapped}");

    let mut scene = example("box-in-cup", "response");
    let iterations =
        |scene: &Scene| report::of(scene).unwrap().json["iterations"].as_f64().unwrap();
    let warm = iterations(&scene);
    scene.view.settings.set(settings::KEYS[9], crate::scene::setting::Value::Switch(false));
    assert!(iterations(&scene) > 2.0 * warm);
}

#[test]
fn a_run_that_takes_too_much_work_says_so() {
    let text = "a.box = [2e-13, 1e-14]\nb = { points = [[0, 3e-14]], radius = 5e-15 }\n\
                view.response = { bounce = 1 }";
    let scene = parse(text).unwrap();
    let film = Recording::of(&scene).film;
    assert!(matches!(film.ending(600), Some((Ending::TooMuchWork, _))));
}

/// The same digits must come out on every system, however the moments are asked for.
#[test]
fn a_tumble_ends_in_exactly_this_place() {
    let scene = example("box-in-cup", "response");
    let stepwise = Recording::of(&scene).film;
    (0..360).step_by(7).for_each(|n| drop(stepwise.moment(n)));
    let at_once = report::of(&scene).unwrap().json["position"].clone();
    assert_eq!(at_once, serde_json::json!(end(&stepwise).position.to_array()));
    assert_eq!(
        end(&stepwise).position,
        v3(0.5720145594063848, 0.601118033655895, -0.7867199106110466)
    );
}

#[test]
fn nothing_that_a_run_uses_depends_on_the_systems_own_mathematics() {
    let calls =
        ["sin", "cos", "sin_cos", "tan", "acos", "asin", "hypot", "powf", "cbrt", "exp", "ln"];
    let src = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut paths = ["geometry", "gjk", "methods/response"].map(|folder| src.join(folder)).to_vec();
    while let Some(path) = paths.pop() {
        if path.file_stem().is_some_and(|stem| stem == "tests") {
            continue;
        } else if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let source = std::fs::read_to_string(&path).unwrap();
        let source = source.split("mod tests {").next().unwrap();
        let words = calls.map(|name| format!(".{name}(")).into_iter();
        for word in words.chain(["from_rotation_", "from_angle", "from_axis_angle"].map(Into::into))
        {
            assert!(!source.contains(&word), "{} has {word}", path.display());
        }
    }
}

#[test]
fn a_moment_opens_into_its_steps_and_goes_on_to_gjk() {
    for name in ["bouncing-box", "thin-wall", "box-in-cup", "overlap", "overlap-3d"] {
        let mut scene = example(name, "response");
        let recording = Recording::of(&scene);
        let moments = all(&recording.film);
        let hit = moments.iter().position(|it| recording.film.is_collision(it)).unwrap_or(1);
        for n in [0, hit, moments.len() - 1] {
            scene.view.frame = DEPTH.at(n);
            let run = Run::of(&scene);
            assert_eq!(run.timeline.last(), IMPULSE.at(n), "{name}");
            check_frames(name, scene.clone(), &run.timeline.frames);
            let frozen = Run::of(&readouts::frozen(&recording, DEPTH.at(n)));
            let [there, here] = [&frozen, &run].map(|it| it.analysis.answer.contact.signed());
            assert!((there - here).abs() < 1e-6 && frozen.method.name() == "gjk", "{name} {n}");
        }
        scene.view.frame = frame("depth 9999");
        assert_eq!(Run::of(&scene).timeline.resolve(scene.view.frame), TIME.first());
    }
}

#[test]
fn a_bad_setting_is_named_with_its_range() {
    for (setting, words) in
        [("bounce = 1.5", ["bounce", "1"]), ("duration = 60", ["duration", "30"])]
    {
        let text = format!("a.box = [1, 1]\nb.box = [1, 1]\n[view.response]\n{setting}");
        let error = parse(&text).unwrap_err().to_string();
        assert!(
            words.iter().all(|word| error.contains(word)) && error.contains("line 4"),
            "{error}"
        );
    }
}
