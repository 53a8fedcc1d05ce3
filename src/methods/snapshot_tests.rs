//! What each method says and draws on a few scenes, in files that a person can read and review.
//!
//! After a change that is meant, run the tests with `INSTA_UPDATE=always` and read the diff.

use std::collections::BTreeMap;
use std::fmt::Write;

use emath::{Pos2, Rect, vec2};
use glam::DVec3;

use super::{Cell, METHODS, Method, RESULT, Run, RunFrame};
use crate::figure::{Form, Interaction, Item, Pane, Placements, Projection, Staging, Viewport};
use crate::geometry::Dimension;
use crate::lesson::examples;
use crate::scene::Scene;
use crate::text::{Language, Numbers};

/// Apart, overlapping, and in 3D.
const SCENES: [&str; 3] = ["pentagon-triangle", "overlap", "cube-tetrahedron"];
/// The marks that are the same on every frame.
const BACKDROP: [&str; 9] =
    ["A", "B", "K", "axes", "key", "scale", "title", "vertex", "vertex name"];

/// `describe` for one frame of each step of `method`, on the first scene that has the step, and for
/// every result.
fn frames(method: &dyn Method, describe: fn(&Scene, &RunFrame<'_>) -> String) -> String {
    let (mut text, mut seen) = (String::new(), Vec::new());
    for name in SCENES {
        let mut scene = examples::load(name).unwrap();
        scene.view.method = method.name();
        for frame in Run::of(&scene).timeline.frames.clone() {
            if frame.step == RESULT || !seen.contains(&frame.step) {
                seen.push(frame.step);
                scene.view.frame = frame;
                let described = describe(&scene, &Run::of(&scene).at(frame, scene.view.layers));
                writeln!(text, "{name}, {frame}\n{described}").unwrap();
            }
        }
    }
    text
}

fn words(_: &Scene, shown: &RunFrame<'_>) -> String {
    let (caption, verdict) = (shown.caption(), shown.verdict());
    let lines = [caption.prose, caption.formula, format!("[{} {}]", verdict.word, verdict.amount)];
    lines.iter().filter(|line| !line.is_empty()).map(|line| format!("  {line}\n")).collect()
}

/// Each mark, with the projection of its pane.
fn drawn(scene: &Scene, shown: &RunFrame<'_>) -> Vec<(Item, Projection)> {
    let (staging, camera) = (Staging::default(), scene.view.camera);
    let panes = staging.panes(Rect::from_min_size(Pos2::ZERO, vec2(972.0, 500.0)));
    let camera = shown.camera(staging, &camera, &camera, panes);
    let viewport = Viewport { camera, panes, covered: &[], emphasis: 1.0 };
    let picture =
        shown.picture(staging, &viewport, &Interaction::default(), &mut Placements::default());
    let placed = |item: Item| (item.clone(), Projection::new(&camera, panes, item.id.pane));
    picture.items.into_iter().map(placed).collect()
}

/// A line for each kind of mark: its labels and, in 2D, where its dots are in the scene.
fn marks(scene: &Scene, shown: &RunFrame<'_>) -> String {
    let mut by_role = BTreeMap::<(usize, &str), Vec<String>>::new();
    let has_places = scene.dimension == Dimension::Two && shown.can_be_dragged();
    for (item, projection) in
        drawn(scene, shown).into_iter().filter(|it| !BACKDROP.contains(&it.0.id.role))
    {
        let said = match &item.form {
            Form::Dot { at, .. } if has_places => {
                let at = (projection.unproject(*at) * 100.0).round() / 100.0 + 0.0;
                format!("({}, {})", at.x, at.y)
            }
            Form::Text { block, .. } => {
                format!("“{block}”")
            }
            _ => continue,
        };
        by_role.entry((item.id.pane as usize, item.id.role)).or_default().push(said);
    }
    let line = |((pane, role), said): ((usize, &str), Vec<String>)| {
        let more =
            if said.len() > 8 { format!(" and {} more", said.len() - 8) } else { String::new() };
        format!(
            "  {}, {role}: {}{more}\n",
            ["world", "K"][pane],
            said[..said.len().min(8)].join(" ")
        )
    };
    by_role.into_iter().map(line).collect()
}

fn review(kind: &str, what_is_wrong: &str, text: impl Fn(&dyn Method) -> String) {
    for &method in METHODS {
        let description = format!("{what_is_wrong} The method is `{}`.", method.name());
        insta::with_settings!({ description => description, omit_expression => true, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!(format!("{}-{kind}", method.name()), text(method));
        });
    }
}

#[test]
fn each_step_has_its_reviewed_caption() {
    review("captions", "A step's caption or verdict is not the reviewed one.", |it| {
        frames(it, words)
    });
}

#[test]
fn each_mark_is_in_its_reviewed_place() {
    review("marks", "A mark is misplaced, missing or renamed.", |it| frames(it, marks));
}

#[test]
fn the_worked_example_has_its_reviewed_chinese() {
    Language::Chinese.make_current();
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!("gjk-captions-zh", frames(super::DEFAULT, words));
    });
}

#[test]
fn each_table_has_its_reviewed_rows() {
    let mut text = String::new();
    for (method, name) in METHODS.iter().flat_map(|it| SCENES.map(|name| (it, name))) {
        let scene = examples::load(name).unwrap();
        let Ok(report) = method.solve(&scene) else { continue };
        let n = Numbers::plain(scene.dimension, scene.size());
        writeln!(text, "{}, {name}", method.name()).unwrap();
        for row in report.table.rows.iter().take(4) {
            let cell = |(key, cell): &(&str, Cell)| match cell {
                Cell::Point(point) => Some(format!("{key} {}", n.point(*point))),
                Cell::Direction(eta) => Some(format!("{key} {}", n.direction(*eta))),
                Cell::Length(x) => Some(format!("{key} {}", n.length(*x))),
                Cell::Area(x) => Some(format!("{key} {}", n.area(*x))),
                _ => None,
            };
            writeln!(text, "  {}", row.0.iter().filter_map(cell).collect::<Vec<_>>().join("; "))
                .unwrap();
        }
    }
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!("tables", text);
    });
}

/// This holds for every example, where the snapshots have only three.
#[test]
fn the_points_of_the_table_are_drawn_where_it_has_them() {
    for name in examples::names() {
        let mut scene = examples::load(name).unwrap();
        scene.view.method = super::DEFAULT.name();
        let run = Run::of(&scene);
        let (table, last) = (run.table(), run.at(run.timeline.last(), scene.view.layers));
        for row in last.rows_so_far(&table).into_iter().take(3) {
            let subtract = super::tests::frame(&format!("subtract {}", row.k));
            let marks = drawn(&scene, &run.at(subtract, scene.view.layers));
            let is_marked = |pane: Pane, point: DVec3| {
                marks.iter().any(|(item, projection)| {
                    matches!(item.form, Form::Dot { at, .. } if item.id.pane == pane && at.distance(projection.project(point)) < 0.5)
                })
            };
            for (key, cell) in &table.rows[row.k].0 {
                let pane = match *key {
                    "v" | "w" => Pane::K,
                    "support_a" | "support_b" => Pane::World,
                    _ => continue,
                };
                let &Cell::Point(point) = cell else { panic!("`{key}` is no point") };
                assert!(
                    is_marked(pane, point),
                    "{name}, {subtract}: the table has {key} = {point}, but no dot is drawn there"
                );
            }
        }
    }
}
