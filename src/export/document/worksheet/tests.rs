//! The sheet is read as a student would read it, and its key is compared with `solve`.

use std::ops::ControlFlow;

use glam::{DMat3, DVec3};
use serde_json::{Value, json};

use super::*;
use crate::geometry::Convex;
use crate::lesson::examples;
use crate::methods::{METHODS, Run};
use crate::text::{Ink, Language, Type};

fn sheet(source: &str, method: &'static str) -> Result<Document, String> {
    let mut scene = examples::load(source).or_else(|_| crate::methods::parse(source)).unwrap();
    scene.view.method = method;
    worksheet(&scene).map_err(|error| error.to_string())
}

fn paragraphs(section: &Section) -> Vec<&str> {
    let prose = section.items.iter().filter_map(|item| match item {
        Content::Prose(text) => Some(text.as_str()),
        _ => None,
    });
    prose.collect()
}

/// The rows under the head.
fn rows(section: &Section) -> &[Vec<String>] {
    let table = section.items.iter().find_map(|item| match item {
        Content::Table(rows) => Some(&rows[1..]),
        _ => None,
    });
    table.unwrap_or_default()
}

/// The value of each formula that ends in a number, an angle or a point.
fn values(text: &str) -> Vec<DVec3> {
    let value = |tex: &str| {
        let tex = tex.rsplit("= ").next()?.replace(r"^\circ", "").replace(r"{\times}10^", "e");
        let tex = tex.replace("10^", "1e").replace(['(', ')', '{', '}'], "");
        let numbers: Vec<f64> = tex.split(", ").map(|x| x.parse().ok()).collect::<Option<_>>()?;
        Some(DVec3::from_slice(&[numbers, vec![0.0; 2]].concat()))
    };
    text.split('$').skip(1).step_by(2).filter_map(value).collect()
}

/// The part that a paragraph defines.
fn read_part(paragraph: &str) -> Convex {
    let sentence = paragraph.split(". ").next().unwrap();
    let (radius, set) = match sentence.split_once("of its core") {
        Some((before, set)) => (values(before)[0].x, set),
        None => (0.0, sentence),
    };
    let set = set.replace(", then ", "|").replace(", rotated", "|rotated");
    let set = set.replace(", translated", "|translated");
    let mut clauses = set.split('|');
    let shape = clauses.next().unwrap();
    let given = values(shape);
    let mut part = match ["hull", "ellips", "cylinder", "cone"].map(|word| shape.contains(word)) {
        [true, ..] => Convex::hull(given).unwrap(),
        [_, true, ..] => Convex::ellipsoid(given[0]),
        [_, _, true, _] => Convex::cylinder(given[0].x, 2.0 * given[1].x),
        _ => Convex::cone(given[0].x, 2.0 * given[1].x),
    };
    for clause in clauses {
        let value = values(clause)[0];
        if clause.starts_with("translated") {
            part.pose.position += value;
        } else {
            let axis = ["$x$", "$y$"].iter().position(|axis| clause.contains(axis)).unwrap_or(2);
            let turn = DMat3::from_axis_angle(DVec3::AXES[axis], value.x.to_radians());
            (part.pose.rotation, part.pose.position) =
                (turn * part.pose.rotation, turn * part.pose.position);
        }
    }
    part.with_radius(radius)
}

fn defined_parts(sheet: &Document, letter: &str) -> Vec<Convex> {
    let defines =
        |text: &&str| text.starts_with(&format!(r"$\c{letter}")) && !text.contains("union");
    paragraphs(&sheet.sections[0]).into_iter().filter(defines).map(read_part).collect()
}

fn point(json: &Value) -> DVec3 {
    let coordinate = |i: usize| json.get(i).map_or(0.0, |x| x.as_f64().unwrap());
    DVec3::new(coordinate(0), coordinate(1), coordinate(2))
}

/// What is written has two decimals at least.
fn assert_written(written: &[DVec3], exact: &[DVec3], name: &str) {
    let agree = written.iter().zip(exact).all(|(p, q)| p.abs_diff_eq(*q, 0.005 + 1e-9));
    assert!(agree && written.len() == exact.len(), "{name}: {written:?} for {exact:?}");
}

/// Every example, and scenes with what the examples lack, with each method that has a table.
fn every_sheet() -> Vec<(String, Scene, Result<Document, ExportError>)> {
    let others = [
        "a = { box = [2, 2], radius = 1 }\nb = { points = [[3, 0.5]], radius = 1.5 }",
        "a = { box = [2, 2], radius = 0.2 }\nb = { box = [2, 3], position = [1.5, 0.2] }",
        "a.points = [[0.123456789, 0], [1, 0.001]]\nb.points = [[3, 1e-5], [4, 4]]",
        "a.points = [[1, 1]]\nb.points = [[1, 1]]",
        "a.parts = [{ box = [1, 2], rotation = 10, position = [1, 0] }, { box = [2, 1] }]\n\
         a.rotation = 33\na.position = [0.5, 1]\nb.points = [[1, 1.5], [4, 1], [3, 3]]",
    ];
    let names = examples::names().chain(["exercise-7", "exercise-3d-7"]).chain(others);
    let mut sheets = Vec::new();
    for name in names {
        let mut scene = match name.strip_prefix("exercise-") {
            Some("7") => crate::lesson::practice::exercise(7, crate::geometry::Dimension::Two),
            Some(_) => crate::lesson::practice::exercise(7, crate::geometry::Dimension::Three),
            None => examples::load(name).or_else(|_| crate::methods::parse(name)).unwrap(),
        };
        for method in
            METHODS.iter().filter(|it| ["gjk", "yes_no", "boolean", "depth"].contains(&it.name()))
        {
            scene.view.method = method.name();
            sheets.push((format!("{name}, {}", method.name()), scene.clone(), worksheet(&scene)));
        }
    }
    sheets
}

#[test]
fn the_words_alone_define_every_part() {
    for (name, scene, sheet) in every_sheet() {
        let Ok(sheet) = sheet else { continue };
        for (letter, body) in ["A", "B"].into_iter().zip(scene.unions()) {
            let parts: Vec<_> = (0..body.part_count()).map(|i| body.part(i)).collect();
            let read = defined_parts(&sheet, letter);
            assert_eq!(read.len(), parts.len(), "{name}");
            for (read, part) in read.iter().zip(&parts) {
                assert_eq!(read.radius, part.radius, "{name}");
                for turn in (0..40).map(f64::from) {
                    let eta = DVec3::new(turn.cos(), turn.sin(), (2.3 * turn).sin());
                    let error = (read.support(eta) - part.support(eta)).dot(eta);
                    assert!(error.abs() < 1e-9, "{name}: {read:?}");
                }
            }
        }
    }
}

#[test]
fn every_key_agrees_with_solve_or_the_sheet_is_refused() {
    let mut made = Vec::new();
    for (name, scene, sheet) in every_sheet() {
        let method = methods::of_view(&scene.view);
        // As on the command line, where the scene's view plays no part.
        let solved = method.solve(&Scene { view: View::new(scene.dimension), ..scene.clone() });
        let sheet = match sheet {
            Ok(sheet) => sheet,
            Err(error) => {
                let (reason, rows) = (error.to_string(), Run::of(&scene).table().rows.len());
                let parts = scene.unions()[0].part_count();
                let is_true = match &solved {
                    _ if parts > 8 => reason.contains(&format!("{parts} convex parts")),
                    Err(Refusal(own)) => reason.contains(own),
                    Ok(_) if rows == 0 => reason.contains("flat"),
                    Ok(_) => rows > 12 && reason.contains(&format!("{rows} iterations")),
                };
                assert!(is_true, "{name}: {reason}");
                continue;
            }
        };
        made.push(method.name());
        let (json, key) = (solved.unwrap().json, *paragraphs(&sheet.answers[0]).last().unwrap());
        let number = |field: &str| DVec3::X * json[field].as_f64().unwrap();
        let apart = json["status"] == "separated";
        let expected = match method.name() {
            "gjk" if apart => {
                vec![number("distance"), point(&json["point_a"]), point(&json["point_b"])]
            }
            "gjk" => vec![number("distance"), point(&json["point_a"])],
            "depth" if !scene.is_convex() => {
                let lower = DVec3::X * json["depth_bounds"][0].as_f64().unwrap();
                vec![number("depth"), point(&json["normal"]), lower]
            }
            "depth" => vec![number("depth"), point(&json["normal"])],
            _ => {
                assert_eq!(key.contains("do not intersect"), apart, "{name}: {key}");
                Vec::new()
            }
        };
        assert_written(&values(key), &expected, &name);
        let [blank, worked] = [&sheet.sections, &sheet.answers].map(|it| rows(&it[0]).len());
        assert!(blank > worked, "{name}");
        // A union that is apart has no one pair that decides an intersection test.
        let same_run =
            scene.view.tolerance.is_none() && json["parts"] == json!(Run::of(&scene).analysis.pair);
        assert!(!same_run || json["iterations"] == worked, "{name}");
    }
    for (method, least) in [("gjk", 26), ("yes_no", 26), ("boolean", 26), ("depth", 5)] {
        assert!(made.iter().filter(|&&name| name == method).count() >= least, "{method}: {made:?}");
    }
}

#[test]
fn each_row_has_the_first_listed_of_the_farthest_points() {
    for name in ["pentagon-triangle", "parallel-edges", "capsule", "touching", "skew-edges"] {
        let sheet = sheet(name, "gjk").unwrap();
        let listed = ["A", "B"].map(|letter| defined_parts(&sheet, letter)[0].shape.given_points());
        for row in rows(&sheet.answers[0]) {
            let [_, v, s_a, s_b, w, ..] = values(&row.concat())[..] else { panic!("{row:?}") };
            let farthest = |points: &[DVec3], eta: DVec3| {
                // v is written with two decimals, which must not break a tie.
                let beats = |p: DVec3, best: DVec3| (p - best).dot(eta) > 0.01 * p.distance(best);
                points.iter().copied().reduce(|best, p| if beats(p, best) { p } else { best })
            };
            let expected = [farthest(&listed[0], -v), farthest(&listed[1], v), Some(s_a - s_b)];
            assert_eq!([s_a, s_b, w].map(Some), expected, "{name}: {row:?}");
        }
    }
}

#[test]
fn the_key_of_rounded_shapes_has_their_own_closest_points() {
    let sheet = sheet("capsule", "gjk").unwrap();
    let key = paragraphs(&sheet.answers[0]).pop().unwrap();
    assert!(key.contains("$(-1.4, 0.8)$") && key.contains("$(0.6, -0.7)$"), "{key}");
}

#[test]
fn a_union_names_the_pair_to_work_on_whatever_pair_is_being_stepped() {
    let mut scene = examples::load("u-notch").unwrap();
    scene.view.pair = Some([0, 0]);
    let task = paragraphs(&worksheet(&scene).unwrap().sections[0]).concat();
    assert!(task.contains(r"$K = \cA{A_3} - \cB{B}$"), "{task}");
}

#[test]
fn what_cannot_be_worked_by_hand_is_refused_with_the_reason() {
    let list = |count: usize, item: fn(usize) -> String| {
        (0..count).map(item).collect::<Vec<_>>().join(",")
    };
    let points = list(25, |i| format!("[{i}, {}]", i * i));
    let parts = list(9, |i| format!("{{ points = [[{i}, 3]] }}"));
    for (source, method, reason) in [
        (&*format!("a.points = [{points}]\nb.box = [1, 1]"), "gjk", "25 points"),
        (&format!("a.box = [1, 1]\nb.parts = [{parts}]"), "gjk", "B has 9 convex parts"),
        ("a.ellipse = [3, 1]\nb = { ellipse = [1, 2], position = [5, 4] }", "gjk", "looser"),
        ("pentagon-triangle", "depth", "apart"),
        ("pentagon-triangle", "dial", "no table"),
    ] {
        let message = sheet(source, method).unwrap_err();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn every_sheet_can_be_typeset_in_both_languages() {
    let style = Type::new(14.0, Ink::Text);
    for language in [Language::Chinese, Language::English] {
        language.make_current();
        for (name, _, sheet) in every_sheet() {
            for section in sheet.iter().flat_map(|sheet| sheet.all_sections()) {
                let cells = rows(section).concat();
                for text in paragraphs(section).into_iter().chain(cells.iter().map(String::as_str))
                {
                    let mut formulas = text.split('$').skip(1).step_by(2);
                    assert!(formulas.all(|tex| !style.formula(tex).faulty), "{name}: {text}");
                }
            }
        }
    }
}

#[test]
fn the_answer_is_worked_on_its_own_page() {
    let sheet = sheet("pentagon-triangle", "gjk").unwrap();
    let [task, answer] = [&sheet.sections, &sheet.answers].map(|it| format!("{:?}", it[0].items));
    assert!(task.contains("$(-4, 1)$, $(0, -1)$") && !task.contains("(-2.4, 1.2)"));
    assert!(sheet.answers[0].new_page && answer.contains(r#""$2$", "$(-2.4, 1.2)$""#));
    let pdf = crate::export::document(&sheet, &|_| ControlFlow::Continue(())).unwrap();
    assert!(String::from_utf8_lossy(&pdf).contains("/Count 2"));
}
