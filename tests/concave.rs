//! Concave shapes and unions, through the command line.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::{Value, json};

const U: &str = "[[0, 0], [4, 0], [4, 4], [3, 4], [3, 1], [1, 1], [1, 4], [0, 4]]";
const FLOOR: &str = "a = { box = [10, 1, 10], position = [0, -0.5, 0] }";
const FLAT_FLOOR: &str = "a = { box = [10, 1], position = [0, -0.5] }";

/// The U, 1 thick.
fn u_as_obj() -> String {
    let outline: Vec<[f64; 2]> = serde_json::from_str(U).unwrap();
    let ring = |z: u8| outline.iter().map(move |[x, y]| format!("v {x} {y} {z}\n"));
    let sides = (1..=8).map(|i| format!("f {i} {} {} {}\n", i % 8 + 1, i % 8 + 9, i + 8));
    let ends = "f 8 7 6 5 4 3 2 1\nf 9 10 11 12 13 14 15 16\n";
    ring(0).chain(ring(1)).chain(sides).collect::<String>() + ends
}

fn run(scene: &str, arguments: &[&str]) -> Output {
    let name = std::thread::current().name().unwrap().to_owned();
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("concave").join(name);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("s.toml"), scene).unwrap();
    fs::write(folder.join("u.obj"), u_as_obj()).unwrap();
    fs::write(folder.join("units.csv"), "x (m),y (mm)\n0,0\n1,0\n0,500\n").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gjk-lab"));
    command.current_dir(&folder).env("GJK_LAB_HOME", &folder);
    command.args(["solve", "s.toml", "--lang", "en"]).args(arguments).output().unwrap()
}

fn words(scene: &str, method: &str) -> String {
    let output = run(scene, &["--method", method]);
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn solve(scene: &str, method: &str) -> Value {
    let output = run(scene, &["--json", "--method", method]);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[track_caller]
fn assert_near(found: &Value, expected: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() < 1e-6, "{found} is not {expected}");
}

fn contact_xs(scene: &str) -> Vec<f64> {
    let contacts = solve(scene, "contacts")["contacts"].as_array().unwrap().clone();
    let mut xs: Vec<f64> = contacts.iter().map(|it| it["point"][0].as_f64().unwrap()).collect();
    xs.sort_by(f64::total_cmp);
    xs
}

#[test]
fn a_mesh_is_itself_unless_its_hull_is_asked_for() {
    let scene = "a.mesh = 'u.obj'\nb.points = [[2, 3, 0.5]]";
    assert_near(&solve(scene, "gjk")["distance"], 1.0);
    assert_near(&solve(scene, "tree")["distance"], 1.0);
    assert_eq!(solve(&format!("a.hull = true\n{scene}"), "gjk")["status"], "overlapping");
}

#[test]
fn points_mean_their_hull_and_the_outline_is_offered() {
    let scene = format!("a.points = {U}\nb.points = [[2, 3]]");
    assert_eq!(solve(&scene, "gjk")["status"], "overlapping");
    let said = words(&scene, "gjk");
    assert!(
        ["5", "6", "inside the convex hull", "`polygon`"].iter().all(|it| said.contains(it)),
        "{said}"
    );
    assert_near(&solve(&scene.replace("a.points", "a.polygon"), "gjk")["distance"], 1.0);
}

#[test]
fn a_faulty_outline_or_face_is_refused_with_its_place() {
    for (a, place) in [
        ("a.polygon = [[0, 0], [2, 2], [2, 0], [0, 2]]\nb.box = [1, 1]", "s.toml:1:"),
        (
            "b.box = [1, 1, 1]\na.points = [[0,0,0],[1,0,0],[0,1,0]]\na.faces = [[0, 1, 3]]",
            "s.toml:3:",
        ),
        ("a.mesh = 'units.csv'\nb.box = [1, 1]", "units.csv:1:"),
    ] {
        let said = words(a, "gjk");
        assert!(!run(a, &[]).status.success() && said.contains(place), "{said}");
    }
}

#[test]
fn the_depth_is_the_whole_bodies_and_one_pairs_has_another_name() {
    let scene =
        "a.parts = [{ box = [2, 4], position = [-1, 0] }, { box = [2, 4], position = [1, 0] }]
                 b.box = [1, 1]";
    for method in ["gjk", "depth", "sat"] {
        let answer = solve(scene, method);
        assert_near(&answer["depth"], 2.5);
        assert_near(&answer["pair_depth"], 0.5);
    }
}

#[test]
fn an_unfinished_search_gives_bounds_and_no_distance() {
    let said = words(
        "a.box = [4, 4, 0.01]\nb = { box = [4, 4, 0.01], position = [1, 0.3, 0.009] }",
        "gilbert",
    );
    assert!(said.contains("between 0"), "{said}");
}

#[test]
fn contacts_come_from_every_pair_that_touches() {
    let table = "b.parts = [{ box = [0.2, 1], position = [-2, 0.49] },
        { box = [0.2, 1], position = [2, 0.49] }, { box = [5, 0.2], position = [0, 1.1] }]";
    assert_eq!(contact_xs(&format!("{FLAT_FLOOR}\n{table}")), [-2.1, -1.9, 1.9, 2.1]);
    let xs = contact_xs(&format!(
        "{FLOOR}\nb = {{ mesh = 'u.obj', rotation = [180, 0, 0], position = [-2, 3.99, 0] }}"
    ));
    assert!(
        xs[0] < -1.99 && xs[xs.len() - 1] > 1.99 && xs.iter().all(|x| x.abs() > 0.99),
        "{xs:?}"
    );
}

#[test]
fn no_contact_leads_across_a_cut() {
    let scene = "a.polygon = [[0, 0], [6, 0], [6, 2], [2, 2], [2, 5], [0, 5]]
                 b = { points = [[1.9, 1.8]], radius = 0.5 }";
    let contacts = &solve(scene, "contacts")["contacts"];
    assert_eq!(contacts.as_array().unwrap().len(), 1);
    assert!((contacts[0]["depth"].as_f64().unwrap() - 0.6_f64.hypot(0.7)).abs() < 1e-4);
}

#[test]
fn round_shapes_have_enough_contacts_to_rest_on() {
    let capsules = "a = { points = [[-2, 0, 0], [2, 0, 0]], radius = 1 }
                    b = { points = [[-2, 1.9, 0], [2, 1.9, 0]], radius = 1 }";
    assert_eq!(contact_xs(capsules), [-2.0, 2.0]);
    let cylinder = format!(
        "{FLOOR}\nb = {{ cylinder = {{ radius = 1, height = 2 }}, position = [0, 0.99, 0] }}"
    );
    let standing = contact_xs(&cylinder);
    assert!(standing.len() >= 3 && standing[0] < -0.5 && standing[standing.len() - 1] > 0.5);
    let lying = contact_xs(&cylinder.replace("0.99, 0]", "0.99, 0], rotation = [0, 0, 90]"));
    assert!(lying.len() == 2 && (lying[1] - lying[0] - 2.0).abs() < 1e-6, "{lying:?}");
}

#[test]
fn a_cast_into_a_notch_meets_its_floor() {
    let scene = format!("a.polygon = {U}\nb = {{ points = [[2, 5.5]], radius = 0.5 }}");
    assert_near(
        &solve(&format!("{scene}\nmotion.path = [{{ position = [0, -8] }}]"), "cast")["time"],
        0.5,
    );
}

#[test]
fn a_cast_that_stays_close_is_still_decided() {
    let tangent =
        "b = { points = [[-3, 0], [3, 0]], position = [0, 3] }\nmotion.path = [{ rotation = 180 }]";
    let time = solve(&format!("{FLAT_FLOOR}\n{tangent}"), "cast")["time"].as_f64().unwrap();
    assert!((time - 0.5).abs() < 1e-6);
    let turntable = "b = { box = [4, 1, 4], position = [0, 0.5005, 0] }\nmotion.path = [{ rotation = [0, 360, 0] }]";
    // The least gap on the way is 6.5e-6.
    let graze = "a = { cone = { radius = 4, height = 1 }, rotation = [150, 150, 30] }
        b = { cylinder = { radius = 4, height = 4 }, rotation = [45, 15, 150], position = [-13.7339663989, 12.9814659165, 96.4611406857] }
        motion.path = [{ position = [15.3313204132, -20.9546984293, -198.3074663953] }]";
    for scene in [&format!("{FLOOR}\n{turntable}"), graze] {
        assert_eq!(solve(scene, "cast")["time"], Value::Null, "{scene}");
    }
}

#[test]
fn a_shape_that_starts_touching_and_leaves_has_a_normal() {
    let scene = "a.box = [2, 2]\nb = { box = [2, 2], position = [2, 0] }\nmotion.path = [{ position = [5, 0] }]";
    let answer = solve(scene, "cast");
    assert_eq!((&answer["normal"], &answer["leaving"]), (&json!([1.0, 0.0]), &json!(true)));
    assert_near(&answer["time"], 0.0);
}
