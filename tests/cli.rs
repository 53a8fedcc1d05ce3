//! The program, run as a user runs it.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_gjk-lab"))
        .args(arguments)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn answer(arguments: &[&str], input: &str) -> Value {
    let (status, output, errors) = run(arguments, input);
    assert_eq!(status, 0, "{errors}");
    serde_json::from_str(&output).unwrap()
}

/// Everything in `expected` is in `actual`, with numbers equal but for rounding.
fn holds(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Number(x), Value::Number(y)) => {
            (x.as_f64().unwrap() - y.as_f64().unwrap()).abs() < 1e-12
        }
        (Value::Array(x), Value::Array(y)) => {
            x.len() == y.len() && x.iter().zip(y).all(|(x, y)| holds(x, y))
        }
        (_, Value::Object(fields)) => fields.iter().all(|(key, value)| holds(&actual[key], value)),
        _ => actual == expected,
    }
}

#[test]
fn trace_gives_the_worked_example() {
    let expected = json!({
        "iterations": [
            { "k": 0, "v": [-4, 7], "eta": [4, -7], "support_a": [0, -1], "support_b": [4, 1], "w": [-4, -2], "g": 63 },
            { "k": 1, "v": [-4, 0], "w": [0, 6], "g": 16 },
            { "k": 2, "v": [-2.4, 1.2], "simplex": [[-4, -2], [0, 6]], "weights": [0.6, 0.4], "w": [-1, 2], "g": 2.4 },
            { "k": 3, "v": [-1.6, 1.2], "g": 0 },
        ],
        "result": {
            "distance": 2, "lower_bound": 2, "point_a": [0, -1], "point_b": [1.6, -2.2], "parts": [0, 0],
            "iterations": 4, "stop": "converged", "simplex": [[-4, -2], [-1, 2]], "weights": [0.2, 0.8],
            "status": "separated", "depth": 0, "depth_bounds": [0, 0], "normal": [0.8, -0.6],
        },
    });
    for solver in ["regions", "johnson"] {
        let trace = answer(&["trace", "pentagon-triangle", "--json", "--solver", solver], "");
        assert!(holds(&trace, &expected), "{trace}");
    }
    let (_, table, _) = run(&["trace", "pentagon-triangle"], "");
    assert!(
        table.lines().any(|line| line.starts_with("2  (-2.4, 1.2)") && line.contains(" 2.4 ")),
        "{table}"
    );
}

#[test]
fn overlap_is_a_success_with_a_depth() {
    let scene = "a.box = [2, 2, 2]\nb = { points = [[0, 0.5, 0]], radius = 1 }";
    let expected =
        json!({ "status": "overlapping", "distance": 0, "depth": 1.5, "normal": [0, 1, 0] });
    assert!(holds(&answer(&["solve", "-", "--json"], scene), &expected));
    let expected = json!({ "status": "touching", "iterations": 0, "stop": "origin_reached" });
    assert!(holds(
        &answer(&["solve", "-", "--json"], "a.points = [[1, 2]]\nb.points = [[1, 2]]"),
        &expected
    ));
}

#[test]
fn every_listed_example_solves() {
    let (_, list, _) = run(&["examples"], "");
    assert!(list.lines().count() >= 12);
    for line in list.lines() {
        let (name, title) = line.split_once(' ').unwrap();
        assert!(
            !title.trim().is_empty()
                && answer(&["solve", name, "--json"], "")["distance"].is_number()
        );
    }
}

#[test]
fn an_exercise_is_a_scene_name() {
    for (name, m) in [("exercise-7", 2), ("exercise-3d-7", 3)] {
        let result = answer(&["solve", name, "--json"], "");
        assert_eq!(result["normal"].as_array().unwrap().len(), m);
        assert!((3..=5).contains(&result["iterations"].as_u64().unwrap()));
    }
}

#[test]
fn bad_input_and_usage_exit_with_2() {
    for (arguments, input, message) in [
        (
            &["solve", "-"][..],
            "[a]\npoint = [[0, 0]]",
            "standard input:2:1: unknown key `point`. Did you mean `points`?",
        ),
        (&["slove", "capsule"], "", "Did you mean `solve`?"),
        (&["solve", "capsul"], "", "Did you mean `capsule`?"),
        (&["no-such-file.toml"], "", "no-such-file.toml: there is no such file"),
        (&["solve", "capsule", "--solver", "x"], "", "regions, johnson"),
    ] {
        let (status, output, errors) = run(arguments, input);
        assert!(status == 2 && output.is_empty() && errors.contains(message), "{errors}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_viewer_points_to_the_commands() {
    let (status, _, errors) = run(&[], "");
    assert!(
        status == 1 && errors.contains("gjk-lab solve") && !errors.contains("panicked"),
        "{errors}"
    );
}

#[test]
fn the_printed_traces_stay_as_they_are() {
    let trace = |name| run(&["trace", name], "").1;
    let all = ["pentagon-triangle", "overlap", "capsule", "u-notch", "parallel-faces"].map(trace);
    let json = run(&["trace", "point-segment", "--json"], "").1;
    insta::assert_snapshot!(all.join("\n") + &json);
}

#[test]
fn every_listed_method_draws_and_either_answers_or_says_why_not() {
    let file = std::env::temp_dir().join(format!("gjk-lab-methods-{}.svg", std::process::id()));
    let (_, list, _) = run(&["methods"], "");
    let mut answering = Vec::new();
    for name in list.lines().map(|line| line.split_once(' ').unwrap().0) {
        let render = ["render", "overlap", "--method", name, "-o", file.to_str().unwrap()];
        assert_eq!(run(&render, "").0, 0, "{name}");
        match run(&["solve", "overlap", "--json", "--method", name], "") {
            (0, output, _) if output.contains("overlapping") => answering.push(name),
            (0, output, _) => {
                let field = match name {
                    "response" => r#""depth":0.0"#,
                    "obstacle" => r#""status":"start_blocked""#,
                    _ => r#""lower_bound":0.0"#,
                };
                assert!(output.contains(field), "{name}: {output}");
            }
            (status, _, errors) => {
                let reason = if name == "cast" { "needs a motion" } else { "only draws" };
                assert!(status == 2 && errors.contains(reason), "{name}");
            }
        }
    }
    std::fs::remove_file(file).unwrap();
    assert!(answering.starts_with(&["gjk", "yes_no", "boolean", "depth"]), "{answering:?}");
    let (status, _, errors) = run(&["trace", "pentagon-triangle", "--method", "depth"], "");
    assert!(status == 2 && errors.contains("shapes are apart"), "{errors}");
}

#[test]
fn only_the_arguments_choose_the_method_and_the_tolerance() {
    let solve = |more: &[&str]| answer(&[&["solve", "--json"], more].concat(), "");
    assert_eq!(solve(&["boolean-cycle"]), solve(&["boolean-cycle", "--method", "gjk"]));
    assert_eq!(solve(&["boolean-cycle", "--method", "boolean"])["status"], "separated");
    let (exact, loose) = (solve(&["ellipses"]), solve(&["ellipses", "--tolerance", "0.01"]));
    let number = |answer: &Value, key: &str| answer[key].as_f64().unwrap();
    assert!(number(&loose, "iterations") < number(&exact, "iterations"));
    assert!(number(&loose, "lower_bound") <= number(&exact, "distance"));
    assert!(number(&loose, "distance") > number(&exact, "distance"));
    for bad in ["0", "-1", "NaN", "1"] {
        let (status, _, errors) = run(&["solve", "ellipses", "--tolerance", bad], "");
        assert!(status == 2 && errors.contains("1e-12"), "{errors}");
    }
}
