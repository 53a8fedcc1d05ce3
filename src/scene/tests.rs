use super::*;
use crate::geometry::tests::v3;
use crate::gjk::Solver;

const TOML: &str = "title = 'É'\n[a]\nbox = [2, 2.0]\n[b]\npoints = [[4, 5]]\n";

fn message(text: &str) -> String {
    crate::methods::parse(text).unwrap_err().in_file("s.toml").to_string()
}

#[test]
fn json_and_every_encoding_give_the_same_scene() {
    let scene = crate::methods::parse(TOML).unwrap();
    let json =
        r#"{"title": "É", "a": {"box": [2, 2], "radius": null}, "b": {"points": [[4e0, 5]]}}"#;
    let marked = format!("\u{FEFF}{}", TOML.replace('\n', "\r\n"));
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    for bytes in [
        json.into(),
        format!("```json\n{json}\n```\n").into(),
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        [b"# \xB5\xE3\n", TOML.as_bytes()].concat(),
        TOML.replace("[a]", "[A]").replace("points", "Points").into(),
    ] {
        let bytes: Vec<u8> = bytes;
        assert_eq!(Scene::from_bytes(&bytes, Some(crate::methods::view_names())).unwrap(), scene);
    }
}

#[test]
fn errors_name_the_place_and_the_cause() {
    let b = "\n[b]\npoints = [[0, 0]]";
    for (text, place, cause) in [
        ("[a]\npionts = [[0, 0]]", "2:1", "Did you mean `points`?"),
        ("[a]\nbox = [1, 1]\nRadus = 1", "3:1", "Did you mean `radius`?"),
        ("a.circle = 1", "1:3", "{ points = [[0, 0]], radius = 1 }"),
        ("a.vertices = [[0, 0]]", "1:3", "{ points = [[0, 0], [4, 0], [0, 3]] }"),
        ("[a]\nbox = [1, 1]\nzzz = 1", "3:1", "may stand here are: points, polygon"),
        ("[a]\npoints = [[0, 0],\n[1, 2, 3]]", "3:1", "`points` on line 2 made this a 2D"),
        ("[a]\nbox = [1, 1]\nrotation = [0, 0, 9]", "3:12", "`rotation` is 3D here"),
        ("[a]\npoints = [[0, nan]]", "2:15", "out of range"),
        ("[a]\npoints = [[0, 2e12]]", "2:15", "at most 1e12"),
        ("[a]\npoints = [[0, '1']]", "2:15", "needs a number"),
        ("[a]\npoints = [1, 2]", "2:11", "such as [[0, 0], [1, 2]]"),
        ("[a]\npoints = []", "2:10", "one or more points"),
        ("[a]\nbox = [1, -1]", "2:11", "0 or more"),
        ("[a]\nradius = 1", "1:1", "`a` has no shape"),
        ("[a]\nbox = [1, 1]\nellipse = [1, 1]", "3:11", "both `box` and `ellipse`"),
        ("[a]\ncone = { radius = 1 }", "2:8", "`cone` has no `height`"),
        ("start_direction = [0, 0]\na.box = [1, 1]", "1:19", "is zero"),
        ("format = 2\nnew_key = 1", "1:10", "newer GJK Lab"),
        ("a.box = [1, 1]\nview.mode = 'x'", "2:13", "gjk, yes_no"),
        ("[a]\nbox = [1,, 1]", "2:10", "not valid TOML"),
        ("[a]\nmesh = 'cube.obj'", "2:8", "`mesh` needs a scene file"),
        ("[a]\nmesh = ''", "2:8", "the path of a file"),
        ("[a]\nmesh = \"C:\\models\\m.stl\"", "2:11", "Write / between folders"),
        ("[a]\nmesh = \"models\\new.stl\"", "2:8", "Write / between folders"),
        ("[a]\nbox =\u{A0}[1, 1]", "2:6", "U+00A0"),
        ("[a]\nbox = [1，1]", "2:9", "U+FF0C"),
        ("title = “T”", "1:9", "U+201C"),
        ("title = '，' x # ，", "1:13", "not valid TOML"),
        ("[a]\npoints = [(0,0), (1,0)]", "2:11", "square brackets"),
        ("[a]\npoints = [\n  [0, 0],\n  (-1.5, 2),\n]", "4:3", "square brackets"),
        ("[a]\npoints = ((0, 0), (1, 0))", "2:10", "square brackets"),
        ("a = { box = [1, 1], position = (3, 4) }", "1:32", "square brackets"),
        ("title = Boxes (2)", "1:9", "not valid TOML"),
        ("format = 1\n[[pages]]\ntitle = 'p'", "2:1", "belongs to a lesson"),
        ("", "1:1", "no body `a`"),
    ] {
        let message = message(&format!("{text}{b}"));
        assert!(
            message.starts_with(&format!("s.toml:{place}: ")) && message.contains(cause),
            "{message}"
        );
    }
    assert!(message("{\"a\": {},\n \"a\": {}}").starts_with("s.toml:2:2: `a` is given twice"));
    assert!(message("{\"a\": {\"box\": (1, 2)}}").contains("square brackets"));
    assert!(message("{\"a\": {\"box\": [1 -2]}}").contains("a comma is missing"));
    assert!(message("{\"a\": {\"box\" [1, 2]}}").contains("not valid JSON"));
}

#[test]
fn a_slip_is_named_and_its_line_is_spelt_rightly() {
    for (line, slip, right) in [
        ("a.radius = 0,5", "decimal comma", "a.radius = 0.5"),
        ("a.points = [[1,5; 0]]", "decimal comma", "a.points = [[1.5, 0]]"),
        ("a.rotation = 30°", "degree sign", "a.rotation = 30"),
        ("a.radius = 5 mm", "no unit", "a.radius = 5"),
        ("a.points = [[0, 0]、[1, 0]]", "U+3001", "a.points = [[0, 0], [1, 0]]"),
        ("a.points = [[1。5, 0]]", "U+3002", "a.points = [[1.5, 0]]"),
        ("a.points = 【【1，2】】", "U+3010", "a.points = [[1, 2]]"),
        ("a.points = [0 0; 1 0]", "MATLAB", "a.points = [[0, 0], [1, 0]]"),
        ("a.position = [1, 2];", "end a line", "a.position = [1, 2]"),
        ("a.points = [[1., 0.]]", "both sides", "a.points = [[1, 0]]"),
        ("a.radius = .5", "both sides", "a.radius = 0.5"),
        ("a.position = [1/2, 3]", "fraction", "a.position = [0.5, 3]"),
        ("a.box = [1 2]", "comma is missing", "a.box = [1, 2]"),
        ("a.points = [[0, 0] [1, 0]]", "comma is missing", "a.points = [[0, 0], [1, 0]]"),
        ("a.position = 1,2", "square brackets", "a.position = [1, 2]"),
        ("a.points = (0,0) (4,0)", "square brackets", "a.points = [[0, 0], [4, 0]]"),
    ] {
        let message = message(&format!("{line}\nb.points = [[5, 0]]"));
        assert!(message.contains(slip) && message.ends_with(right), "{message}");
    }
}

#[test]
fn a_file_of_another_kind_is_named() {
    let utf16: Vec<u8> = TOML.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, kind) in [
        (&b"glTF\x02\0\0\0\xCE\x04\0\0"[..], "glTF format, which GJK Lab cannot read"),
        (br#"{"asset": {"version": "2.0"}, "accessors": []}"#, "glTF format"),
        (b"3\n3 1 3\n0 0 0\n1 0 0\n0 1 0\n3 0 2 1\n", "OFF format, not a scene"),
        (b"# cube\nv 0 0 0\nv 1 0 0\n", "OBJ format, not a scene"),
        (b"x,y\n0,0\n1,0\n", "table of points"),
        (b"PK\x03\x04....xl/workbook.xml", "spreadsheet"),
        (b"%PDF-1.7\n", "PDF file"),
        (&utf16, "Save a scene or a lesson as UTF-8"),
    ] {
        let message =
            Scene::from_bytes(bytes, Some(crate::methods::view_names())).unwrap_err().to_string();
        assert!(message.contains(kind), "{message}");
    }
}

#[test]
fn a_mesh_gives_the_scene_its_dimension() {
    let read = |b: &str| {
        let text = format!("a.mesh = 't.csv'\nb.points = [{b}]");
        let point = || Part::new(crate::geometry::Shape::points(vec![DVec3::X]), 0.0);
        Scene::with_meshes(text.as_bytes(), None, &mut |_| Ok((point(), Dimension::Two)))
    };
    assert_eq!(read("[5, 0]").unwrap().distance().distance, 4.0);
    assert!(read("[5, 0, 0]").unwrap_err().to_string().contains("`mesh` on line 1 made this a 2D"));
}

#[test]
fn parts_that_share_a_shape_are_counted_before_they_are_written() {
    let mut scene = crate::methods::parse(TOML).unwrap();
    let points = (0..6000).map(|i| v3(f64::from(i), 0.0, 0.0)).collect();
    let part = Part::new(crate::geometry::Shape::points(points), 0.0);
    scene.bodies[0].parts = vec![part; MAX_PARTS];
    assert_eq!(
        *scene.to_checked_toml(crate::methods::view_names()).unwrap_err().cause,
        Cause::TooManyPoints
    );
    assert_eq!(
        crate::lesson::link::Link::Scene(scene.into()).write(),
        Err(crate::lesson::link::LinkFault::TooLarge)
    );
}

#[test]
fn the_limits_hold() {
    let parts = |count| format!("b.box = [1, 1]\n{}", "[[a.parts]]\nbox = [1, 1]\n".repeat(count));
    assert!(crate::methods::parse(&parts(256)).is_ok());
    assert!(message(&parts(257)).contains("at most 256"));
    assert!(message(&" ".repeat(MAX_BYTES + 1)).contains("16 MB"));
    assert!(message("a.box = [1e-99, 0]\nb.box = [0, 0]").contains("Scale it up"));
    assert!(message(&format!("{{\"a\": {}", "[".repeat(100_000))).contains("not valid"));
}

#[test]
fn a_union_is_placed_after_its_parts_and_its_nearest_pair_wins() {
    let scene = crate::methods::parse(
        "b.points = [[0, 10]]
         a = { rotation = 90, position = [0, 1], parts = [
             { points = [[0, 0]], radius = 2 },
             { points = [[0, 1]], rotation = -90, position = [3, 0], radius = 1 },
         ] }",
    );
    let answer = scene.unwrap().solve(Solver::Regions);
    assert_eq!((answer.parts, answer.contact.closest.distance), ([1, 0], 4.0));
    assert_eq!(answer.contact.closest.point_a, v3(0.0, 6.0, 0.0));
}

#[test]
fn mutated_examples_are_read_or_refused_without_a_panic() {
    let mut rng = fastrand::Rng::with_seed(1);
    let files = [
        include_str!("../../assets/examples/robot-arm.toml"),
        include_str!("../../assets/examples/fly-by.toml"),
        r#"{"a": {"cone": {"radius": 1, "height": 2}}, "b": {"box": [1, 2, 3], "radius": 0.5}}"#,
    ];
    let (mut read, mut refused) = (0, 0);
    for round in 0..3000 {
        let mut bytes = files[round % 3].as_bytes().to_vec();
        for _ in 0..rng.u8(1..3) {
            let at = rng.usize(..bytes.len());
            bytes[at] = *rng.choice(b"0019-.e,[]{}\"= \n\0\xC3").unwrap();
        }
        match Scene::from_bytes(&bytes, Some(crate::methods::view_names())) {
            Ok(scene) => read += usize::from(scene.distance().distance.is_finite()),
            Err(error) => refused += usize::from(!error.to_string().is_empty()),
        }
    }
    assert!(read > 50 && refused > 50 && read + refused == 3000);
}

#[test]
fn outlines_and_faces_survive_saving_and_links() {
    let hull = crate::methods::parse(
        "a = { polygon = [[0, 0], [3, 0], [1, 1], [0, 3]], hull = true }\nb.box = [1, 1]",
    );
    let examples = ["gear", "maze", "mug"].map(|name| crate::lesson::examples::load(name).unwrap());
    for scene in examples.into_iter().chain([hull.unwrap()]) {
        assert!(scene.bodies[0].parts[0].truly_concave().is_some());
        assert_eq!(
            crate::methods::parse(&scene.to_checked_toml(crate::methods::view_names()).unwrap())
                .unwrap(),
            scene
        );
        let link = crate::lesson::link::Link::Scene(scene.clone().into()).write().unwrap();
        let Ok(crate::lesson::link::Link::Scene(opened)) = crate::lesson::link::Link::read(&link)
        else {
            panic!("{link}")
        };
        assert_eq!(opened.bodies, scene.bodies);
    }
}
