use super::*;
use crate::geometry::Dimension;

#[test]
fn lists_in_the_plane_are_read() {
    let points = vec![DVec3::new(1.5, -2.0, 0.0), DVec3::new(3.0, 4.0, 0.0)];
    for text in [
        "1.5,-2\n3,4",
        "1.5, -2,\n3, 4,",
        "  1.5   -2\n\n  3   4e0\n",
        "\u{FEFF}x\ty\r\n1,5\t-2\r\n3\t4\r\n\t\r\n",
        "\t1.5\t-2\t\n\t3\t4\t",
        "Corners\nX (mm);Y (mm)\n1,5;-2\n3;4\n;",
        "x (mm) y (mm)\n1.5 -2\n3 4",
        "\"x\",\"y\"\n\"1,5\",\"-2\"\n\"3\",\"4\"",
        "id,y,x\n7,-2,1.5\n9,4,3",
        ",x,y\n0,1.5,-2\n1,3,4",
        "     x  y\n0  1.5 -2\n1  3.0  4",
        "横,纵\n1.5，−2\n3，4",
        "A 1.5 -2\nB 3 4",
        "P1: 1.5, -2\nP2: 3, 4",
        "| x | y |\n|---|---|\n| 1.5 | -2 |\n| 3 | 4 |",
        "1.5 -2; 3 4",
        "```csv\n1.5,-2\n3,4\n```",
        "[1.5, -2; 3, 4]",
        "[(1.5, -2), (3, 4)]",
        "(1,5; -2) (3; 4)",
        "[[ 1.5 -2. ]\n [ 3.   4. ]]",
        ">>> p = np.array([[1.5, -2.],  # first\n [3., 4.]], dtype=np.float32)",
        "[(np.float64(1.5), np.float64(-2.0)), (np.int64(3), np.int64(4))]",
        r#"[{"x": 1.5, "y": -2}, {"y": 4, "x": 3}]"#,
        "1: Point(1.5, -2)\n2: Point(3, 4)",
    ] {
        let read = read_points(text).map_err(|error| error.to_string());
        assert_eq!(read, Ok((points.clone(), Dimension::Two)), "{text}");
    }
}

#[test]
fn lists_in_space_are_read() {
    let points = vec![DVec3::new(1.0, 2.0, 3.0), DVec3::new(-4.0, 0.125, 6.0)];
    for text in [
        "1;2;3\n-4;0,125;6",
        "name,x,y,z,mass\nA,1,2,3,9\nB,-4,.125,6,",
        "v 1 2 3\nv -4 0.125 6",
        "X=1 Y=2 Z=3\nX=-4 Y=0.125 Z=6",
        "Vec3(1.0, 2.0, 3.0), Vec3(-4.0, 0.125, 6.0)",
        "let p: [Vec3; 2] = [Vec3::new(1., 2., 3.), Vec3::new(-4.0, 0.125_f32, 6.0)];",
        "vec![Vec3 {\n\tx: 1.0,\n\ty: 2.0,\n\tz: 3.0,\n}, Vec3(\n\t-4,\n\t0.125,\n\t6,\n)]",
        "std::array<Vec3, 2> p = {{1.f, 2.f, 3.f}, {-4.f, 1.25e-1f, 6.f}}; // hull 2",
        "p[0] = btVector3(btScalar(1), 2, 3);\np[1] = btVector3(-4,0.125, 6);",
    ] {
        let read = read_points(text).map_err(|error| error.to_string());
        assert_eq!(read, Ok((points.clone(), Dimension::Three)), "{text}");
    }
}

#[test]
fn what_is_ambiguous_or_broken_gets_a_message_with_its_line() {
    for (text, line, cause) in [
        ("1,5 2,5\n3,5 4,5", 1, "may be decimal commas"),
        ("(0, 0, 0)\n(1,5, 2)", 2, "may be decimal commas"),
        ("[1,2;3,4]", 1, "may be decimal commas"),
        ("0\t0\n1,234\t5", 2, "thousands separator"),
        ("0;0\n1.234;5", 2, "thousands separator"),
        ("1,5;2\n1.250;3", 1, "one decimal mark"),
        ("1 234;5\n6;7", 1, "`1 234` is not a number"),
        ("1,5,5\n2,7,1\n3,0,2", 1, "row numbers or x"),
        ("A,1,2\nB,3,4\nTotal,4,6", 3, "worked out from the others"),
        ("x,y,height\n1,2,3", 1, "which columns"),
        ("x = [0, 1, 2]\ny = [3, 4, 5]", 1, "one axis"),
        ("x 0 1 2\ny 3 4 5", 1, "one axis"),
        ("[0, 0, 1, 0, 0, 1]", 1, "this has 6"),
        ("(1, 2)\n(1, 2, 3)", 2, "the first has 2"),
        ("1 2\n1 2 3", 2, "the first has 2"),
        ("1\t\t3\n4\t5\t6", 1, "missing"),
        ("x,y,z\n1,2,3\n4,5", 3, "missing"),
        ("1\t2\n#N/A\t#N/A", 2, "`#N/A` is not a number"),
        ("1 2\n3 nan", 2, "out of range"),
        ("(1, 2)\n(1/3, 2)", 2, "`1/3` is not a number"),
        ("[[1, 2],\n[3, 4", 2, "no partner"),
        ("[[1, 2],\n...,\n[3, 4]]", 2, "left out"),
        ("[Vec2(1, 2),\nVec2::ZERO]", 2, "`Vec2::ZERO`"),
        ("Vec2::ZERO,\nVec2(1, 2)", 1, "`Vec2::ZERO`"),
        ("(1, 2),\n-Vec2(1, 2)", 2, "`-Vec2`"),
        ("array([[1, 2], [3, 4]]) * 2", 1, "`*`"),
        ("(1, 2)\n3, 4", 2, "not part of a point"),
        ("(1, 2)\nVec2(a, b)", 2, "`a` is not a number"),
    ] {
        let error = read_points(text).expect_err(text);
        assert!(error.line() == Some(line) && error.to_string().contains(cause), "{text}: {error}");
    }
    for text in ["", " \n", "x, y"] {
        assert!(read_points(text).unwrap_err().to_string().contains("no points"));
    }
    assert!(read_points(&("(".repeat(100_000) + "1, 2")).is_err());
}
