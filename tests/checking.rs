//! `check` and `test`, as a user runs them. The program under test is `fixtures/subject.rs`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

#[path = "fixtures/subject.rs"]
mod subject;

/// How the test binary, run with these arguments, becomes that program.
static SUBJECT: LazyLock<[String; 5]> = LazyLock::new(|| {
    let own = std::env::current_exe().unwrap().to_str().unwrap().to_owned();
    [&*own, "--exact", "subject::main", "--ignored", "--nocapture"].map(String::from)
});

fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// The exit status, and what was printed.
fn run(folder: &Path, habit: &str, arguments: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gjk-lab"));
    let output = command.current_dir(folder).env("HABIT", habit).args(arguments).output().unwrap();
    let printed = if output.stdout.is_empty() { output.stderr } else { output.stdout };
    (output.status.code().unwrap(), String::from_utf8(printed).unwrap())
}

fn test(folder: &Path, habit: &str, options: &str) -> (i32, String) {
    let words = ["test"].into_iter().chain(options.split(' ')).chain(["--"]);
    run(folder, habit, &words.chain(SUBJECT.iter().map(String::as_str)).collect::<Vec<_>>())
}

/// The report on a program that fails. Each log that it keeps must fail too.
fn failing(folder: &Path, habit: &str) -> Value {
    let (status, json) = test(folder, habit, "--dim 2 --json --keep kept --junit report.xml");
    assert_eq!(status, 3, "{json}");
    let report: Value = serde_json::from_str(&json).unwrap();
    for fault in report["faults"].as_array().unwrap() {
        assert_eq!(run(folder, "", &["check", fault["log"].as_str().unwrap()]).0, 3, "{fault}");
    }
    assert!(report["ok"] == false && report["scenes"] == 1950);
    report
}

fn junit(folder: &Path) -> String {
    let xml = std::fs::read_to_string(folder.join("report.xml")).unwrap();
    let mut reader = quick_xml::Reader::from_str(&xml);
    while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
    xml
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
            run(&folder, "", &["check", "run.log", "--scene", "pentagon-triangle", "--json"]);
        assert!(status == expected && printed.contains(words), "{printed}");
    }
}

#[test]
fn a_pass_says_what_was_judged_and_a_task_asks_for_more() {
    let folder = folder("right");
    let (status, printed) =
        test(&folder, "right", "--dim 2 --task depth --shapes placed,rounded --junit report.xml");
    assert!(
        status == 0
            && printed.contains("the depth, the normal")
            && printed.contains("not judged: the closest points"),
        "{printed}"
    );
    assert!(
        junit(&folder).contains(r#"failures="0""#)
            && junit(&folder).contains(r#"name="score" value="1""#)
    );
    let (status, printed) = test(&folder, "right", "--dim 2 --require-steps --json");
    assert!(
        status == 3 && printed.contains("missing_steps") && printed.contains(r#""score":0.0"#),
        "{printed}"
    );
}

#[test]
fn a_constant_answer_scores_nothing_and_is_shrunk_to_whole_coordinates() {
    let folder = folder("always");
    let report = failing(&folder, "constant");
    let fault = &report["faults"][0];
    assert_eq!((&fault["kind"], &fault["step"]), (&"false_apart".into(), &Value::Null));
    assert!(!fault["a"].to_string().replace(".0", "").contains('.') && report["score"] == 0.0);
    assert!(junit(&folder).contains("<failure message="));
}

#[test]
fn a_program_that_would_be_misjudged_on_every_scene_is_told_why() {
    let folder = folder("refused");
    for (habit, dimension, words) in [
        ("flat", "3", "vectors of two numbers"),
        ("twice", "2", "one scene has two answers"),
        ("once", "2", "answered only the first"),
    ] {
        let (status, printed) =
            test(&folder, habit, &format!("--dim {dimension} --junit report.xml"));
        assert!(status == 2 && printed.contains(words), "{printed}");
        assert!(junit(&folder).contains(words));
    }
}

#[test]
fn a_slip_on_a_few_scenes_is_blamed_on_those_alone() {
    for (habit, kind, words) in [
        ("skips", "crash", "before it had finished"),
        ("repeats", "bad_output", "two answers"),
        ("hangs", "no_end", "in time"),
        ("crashes", "crash", "ValueError: <no>"),
        ("crashes-in-epa", "crash", "flush"),
    ] {
        let folder = folder(habit);
        let report = failing(&folder, habit);
        let [fault] = &report["faults"].as_array().unwrap()[..] else { panic!("{report}") };
        assert!(
            fault["kind"] == kind && fault["message"].as_str().unwrap().contains(words),
            "{fault}"
        );
        assert!(subject::is_chosen(fault["input"].as_str().unwrap()), "{fault}");
        assert_eq!(
            report["families"]["one_inside"],
            serde_json::json!({ "scenes": 40, "failed": 0, "skipped": 0 })
        );
        junit(&folder);
    }
}

#[test]
fn a_program_that_fails_only_after_many_scenes_does_not_pass() {
    let report = failing(&folder("tires"), "tires");
    assert!(report["faults"][0]["message"].as_str().unwrap().contains("left over"), "{report}");
}

#[test]
fn a_program_that_never_finishes_a_scene_scores_nothing_and_leaves_no_child() {
    let folder = folder("children");
    assert_eq!(failing(&folder, "spawns")["score"], 0.0);
    // Each child holds this file's lock for as long as it lives.
    let file = std::fs::File::create(folder.join("children")).unwrap();
    let is_free = |_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        file.try_lock().is_ok()
    };
    assert!((0..200).any(is_free));
}

#[test]
#[ignore = "it waits for half a minute"]
fn a_program_that_builds_itself_is_waited_for_and_a_silent_one_is_told_to_build_first() {
    assert_eq!(test(&folder("builds"), "builds", "--dim 2").0, 0);
    let report = failing(&folder("silent"), "silent");
    assert!(
        report["score"] == 0.0
            && report["faults"][0]["message"].as_str().unwrap().contains("build it first")
    );
}

#[test]
fn a_program_that_is_not_there_is_bad_input() {
    let (status, printed) =
        run(&folder("missing"), "", &["test", "--dim", "3", "--", "./no-such-program"]);
    assert!(status == 2 && printed.contains("no-such-program"), "{printed}");
}
