//! Reading what programs really print.

use glam::DVec3;

use super::*;

#[test]
fn a_line_is_read_however_its_language_prints_vectors() {
    for printed in [
        "gjk support (4, -7) (-4, -2)",
        "[12:03:44] main.py:3 gjk support [ 4. -7.] [-4. -2.]",
        "gjk support (np.float64(4.0), np.float64(-7.0)) array([-4., -2.], dtype=float32)",
        "gjk support Vec2 { x: 4.0, y: -7.0 } DVec3(-4e0, -0.2E+1)",
        "gjk support Float32Array(2) [ 4, -7 ] (2) [-4, -2] gjk.js:14",
        "gjk support [ \u{1B}[33m4\u{1B}[39m, \u{1B}[33m-7\u{1B}[39m ] {x:-4,y:-2}",
        "GJK: Support vec<2, float>(4.0f, -7.0f) <-4, −2>",
        "('gjk', 'support', 8/2, -7, -4, -2)",
        "gjk support [[ 4 -7]\n [-4 -2]]\r",
        "gjk support (4.00, -7.00, 0.00) (-4.00, -2.00, 0.00)",
        "gjk support (4.00, 0.00, -7.00) (-4.00, 0.00, -2.00)",
        "gjk support Object { x: 4, y: -7 } Object { x: -4, y: -2 } main.js:12:9",
        "gjk support 4 -7 -4 -2 debugger eval code:1:9",
        "gjk support 4 -7 -4 -2 VM48:3",
        "gjk support x:4 y:-7 x:-4 y:-2",
        "gjk support (4, -7) (-4, -2)\nUnityEngine.Debug:Log (object)\nGJK:Support (UnityEngine.Vector2) (at Assets/GJK.cs:20)\nGJK:Overlap ()",
        "gjk support (4, -7) (-4, -2)\n    print(\"gjk overlap\")",
        "gjk support  4\n-7 -4\n-2",
        "gjk support\n 4 -4\n-7 -2",
        "gjk support [4 -4;-7 -2]",
        "gjk support [4 -7;-4 -2]",
        "gjk support (4,00, -7,00) (-4,00, -2,00)",
        "gjk support <4,0. -7> <-4. -2,0>",
        "gjk support 4,0 -7 -4,0 -2",
    ] {
        let text = format!("GJK distance test\n$ ./gjk a.txt\n{SHAPES}{printed}\nbye 1\ngjk apart");
        let step = Log::read(&text, None).expect(printed).runs[0].steps[0].clone();
        assert_eq!(
            [step.d, step.w],
            [[4.0, -7.0, 0.0], [-4.0, -2.0, 0.0]].map(DVec3::from),
            "{printed}"
        );
    }
}

#[test]
fn a_line_that_cannot_be_read_is_named_with_an_example() {
    let error = |text: &str| Log::read(text, None).err().unwrap().to_string();
    let message = error(&format!("{SHAPES}gjk support 1 2 3"));
    assert!(
        message.contains("line 3") && message.contains("gjk support (0, 1) (-4, 7)"),
        "{message}"
    );
    assert!(error("gjk a 0 0 4 0 0 3\ngjk b 1 1 1 1 1 1\ngjk apart").contains("twos or in threes"));
    assert!(error("gjk apart").contains("gjk a") && error("hello").contains("gjk support"));
    assert!(error("gjk a 1e99 0\ngjk b 0 0\ngjk apart").contains("line 1"));
}

#[test]
fn a_line_with_two_readings_accuses_no_one() {
    assert_eq!(
        verdict("gjk a (0, 0) (2,5, 0) (0, 2,5)\ngjk b (1, 1)\ngjk overlap").unwrap().failed,
        0
    );
    assert_eq!(
        verdict("gjk a (0,0) (4,0) (0,3)\ngjk b (6,0)\ngjk distance 2,0001").unwrap().failed,
        0
    );
    let error = verdict("gjk a [0 4;0 0]\ngjk b (2, 0)\ngjk overlap").err().unwrap().to_string();
    assert!(error.contains("rows of the matrix or its columns"), "{error}");
    // A run that is wrong in both readings is wrong.
    assert_eq!(verdict("gjk a [0 4;0 0]\ngjk b (9, 9)\ngjk overlap").unwrap().failed, 1);
}

#[test]
fn other_output_may_follow_a_line_that_has_no_brackets() {
    let log = "gjk a 0 0 4 0 0 3 0 1\n7\ngjk b 6 0\n8\ngjk support 1 0 -2 0\n1 2\ngjk simplex -2 0\n1\ngjk distance 2\n3";
    assert_eq!(verdict(log).unwrap().failed, 0);
}

#[test]
fn shapes_on_the_ground_are_2d_ones() {
    let shapes = "gjk a (0, 1, 0) (4, 1, 0) (0, 1, 3)\ngjk b (1, 1, 1) (5, 1, 1) (1, 1, 5)\n";
    let failed = |answer: &str| verdict(&format!("{shapes}{answer}")).unwrap().failed;
    assert_eq!(failed("gjk support (1, 0, 0) (3, 0, -1)\ngjk depth 1 (0.6, 0, 0.8)"), 0);
    assert_eq!(failed("gjk depth 1 (1, 0, 0)"), 1);
}

#[test]
fn a_concave_outline_is_named_and_a_cloud_of_points_is_not() {
    let notched = "gjk a (0,0) (4,0) (4,4) (2,1) (0,4)\ngjk b (2,3)\n";
    let error = verdict(&format!("{notched}gjk apart")).err().unwrap().to_string();
    assert!(error.contains("A is concave") && error.contains("(2, 1)"), "{error}");
    assert!(
        verdict(&format!("{notched}gjk overlap")).unwrap().note.unwrap().contains("convex hull")
    );
    assert_eq!(verdict("gjk a (0,0) (4,4) (4,0) (0,4)\ngjk b (2,3)\ngjk apart").unwrap().failed, 1);
}

#[test]
fn the_lines_of_an_answer_stay_together() {
    let runs = |lines: &str| {
        Transcript::all(&lines.split(',').map(|it| format!("gjk {it}\n")).collect::<String>()).len()
    };
    assert_eq!(runs("overlap,depth 1,apart,overlap,support,depth 2,overlap,support,apart"), 5);
    assert_eq!(runs("distance 0,distance -1,distance 0,depth 1"), 2);
    // This program gives a depth alone, so its overlap is a scene that touches.
    assert_eq!(runs("depth 1,distance 0,depth 2"), 3);
    for lines in [
        "depth 1,points,distance 2,points,distance 3",
        "depth 1,distance 2,points,distance 3,points",
    ] {
        let text = lines
            .replace("points", "points 0 0 1 1")
            .split(',')
            .map(|it| format!("gjk {it}\n"))
            .collect::<String>();
        let log = Log::read(&(SHAPES.to_owned() + &text), None).unwrap();
        assert!(
            log.runs.iter().map(|run| run.points().is_some()).eq([false, true, true]),
            "{lines}"
        );
    }
}

#[test]
fn a_log_that_was_not_read_to_its_end_does_not_pass() {
    let start = |answer: &str| {
        Log::read_start(&format!("{SHAPES}{answer}\ngjk apart\n"), true, None).and_then(Verdict::of)
    };
    assert_eq!(start("gjk apart").err(), Some(LogError::TooLong));
    assert_eq!(start("gjk overlap").unwrap().failed, 1);
}
