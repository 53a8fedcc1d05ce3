//! `check` and `test`, as a user runs them. The programs under test are shell scripts.
#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// The exit status, and what was printed.
fn run(folder: &Path, arguments: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gjk-lab"));
    let output = command.current_dir(folder).args(arguments).output().unwrap();
    let printed = if output.stdout.is_empty() { output.stderr } else { output.stdout };
    (output.status.code().unwrap(), String::from_utf8(printed).unwrap())
}

fn test(folder: &Path, script: &str) -> Value {
    let (status, json) =
        run(folder, &["test", "--dim", "2", "--json", "--keep", "kept", "--", "sh", "-c", script]);
    assert_eq!(status, 3, "{json}");
    let report: Value = serde_json::from_str(&json).unwrap();
    for fault in report["faults"].as_array().unwrap() {
        assert_eq!(run(folder, &["check", fault["log"].as_str().unwrap()]).0, 3, "{fault}");
    }
    report
}

#[test]
fn check_has_a_status_for_right_wrong_and_unreadable() {
    let folder = folder("check");
    for (log, expected, words) in [
        ("gjk support (0, 1) (-4, 7)\ngjk distance 2", 0, r#""ok":true"#),
        ("gjk support (0, 1) (0, 6)\ngjk apart", 3, r#""kind":"wrong_support""#),
        ("hello\ngjk support 1", 2, "line 2"),
    ] {
        std::fs::write(folder.join("run.log"), log).unwrap();
        let (status, printed) =
            run(&folder, &["check", "run.log", "--scene", "pentagon-triangle", "--json"]);
        assert!(status == expected && printed.contains(words), "{printed}");
    }
}

#[test]
fn a_wrong_answer_is_shrunk_to_whole_coordinates() {
    let report = test(&folder("always"), "while read a && read b; do echo gjk apart; done");
    let fault = &report["faults"][0];
    assert_eq!((&fault["kind"], &fault["step"]), (&"false_apart".into(), &Value::Null));
    assert!(!fault["a"].to_string().replace(".0", "").contains('.') && report["scenes"] == 1350);
}

#[test]
fn a_2d_program_on_3d_scenes_is_told_so_and_not_accused() {
    let script = "while read a && read b; do echo gjk support 1 0 2 3; echo gjk apart; done";
    let (status, printed) = run(&folder("flat"), &["test", "--dim", "3", "--", "sh", "-c", script]);
    assert!(status == 2 && printed.contains("vectors of two numbers"), "{printed}");
}

#[test]
fn a_hang_or_a_crash_on_one_scene_spoils_no_other_and_leaves_no_child() {
    let folder = folder("hang");
    let script = "sleep 600 >/dev/null 2>&1 & echo $! >> children
        while read a && read b; do
          case \"$a $b\" in
            '4 -3 -3 3 -3 3 3 -3 3 4 -3 -3 3 -3 3 3 -3 3') sleep 600;;
            '4 -1 -1 1 -1 1 1 -1 1 4 -1 -1 1 -1 1 1 -1 1') echo ValueError: no >&2; exit 1;;
          esac
          echo gjk overlap
        done";
    let report = test(&folder, script);
    let faults = report["faults"].to_string();
    assert!(faults.contains("no_end") && faults.contains("ValueError: no"), "{faults}");
    assert_eq!(report["families"]["one_inside"]["scenes"], 40);
    for child in std::fs::read_to_string(folder.join("children")).unwrap().lines() {
        let state = Command::new("ps").args(["-o", "stat=", "-p", child]).output().unwrap().stdout;
        assert!(
            matches!(state.trim_ascii().first(), None | Some(b'Z')),
            "{child} is still running"
        );
    }
}

#[test]
fn a_program_that_is_not_there_is_bad_input() {
    let (status, printed) =
        run(&folder("missing"), &["test", "--dim", "3", "--", "./no-such-program"]);
    assert!(status == 2 && printed.contains("no-such-program"), "{printed}");
}
