//! Tests that every method of the registry must pass, and helpers for each method's own tests.

use emath::{Rect, pos2, vec2};

use super::*;
use crate::figure::{Form, Interaction, Item, Picture, Placements, Staging, Viewport, symbol};
use crate::lesson::examples;
use crate::scene::{Frame, Scene};
use crate::text::{Ink, Language, Numbers, Type, breakable};

pub(super) fn panes() -> [Rect; 2] {
    [0.0, 486.0].map(|left| Rect::from_min_size(pos2(left, 46.0), vec2(486.0, 500.0)))
}

pub(crate) fn frame(name: &str) -> Frame {
    Frame::parse(name, &view_names().steps).unwrap()
}

pub(super) fn example(name: &str, method: &'static str) -> Scene {
    let mut scene = examples::load(name).unwrap();
    scene.view.method = method;
    scene
}

pub(super) fn picture(
    run: &Run,
    scene: &Scene,
    frame: Frame,
    placements: &mut Placements,
) -> Picture {
    let (camera, staging) = (scene.view.camera, Staging::default());
    let camera = if camera.fitted { run.fit(staging, &camera, panes()) } else { camera };
    let viewport = Viewport { camera, panes: panes(), covered: &[], emphasis: 1.0 };
    run.at(frame, scene.view.layers).picture(
        staging,
        &viewport,
        &Interaction::default(),
        placements,
    )
}

pub(super) fn texts(picture: &Picture) -> Vec<(String, Rect, &Item)> {
    let texts = picture.items.iter().filter_map(|item| match &item.form {
        Form::Text { at, block } => {
            Some((block.to_string(), Rect::from_min_size(*at, block.size), item))
        }
        _ => None,
    });
    texts.collect()
}

/// Every point of a picture is a number, and its words are whole, inside their pane and apart.
pub(crate) fn check(picture: &Picture, context: &str) {
    for item in &picture.items {
        let sound = match &item.form {
            Form::Fill(polygons) => polygons.vertices().iter().all(|p| p.is_finite()),
            Form::Stroke { paths, .. } => paths.iter().flatten().all(|p| p.is_finite()),
            Form::Arrow { ends, .. } => ends.iter().all(|p| p.is_finite()),
            Form::Dot { at, .. } => at.is_finite(),
            Form::Text { at, block } => {
                at.is_finite() && !block.faulty && !block.to_string().contains('?')
            }
        };
        assert!(sound, "{context}: {item:?}");
    }
    let texts = texts(picture);
    for (i, (text, rect, item)) in texts.iter().enumerate() {
        assert!(item.clip.contains_rect(*rect), "{context}: {text} leaves its pane");
        for (other, other_rect, _) in &texts[..i] {
            assert!(!rect.intersects(*other_rect), "{context}: {text} overlaps {other}");
        }
    }
}

/// Every example as it opens, and a few of them with every other method.
pub(crate) fn every_scene() -> Vec<(String, Scene)> {
    let mut scenes: Vec<_> =
        examples::names().map(|name| (name.to_owned(), examples::load(name).unwrap())).collect();
    for method in &METHODS[1..] {
        let mut names = vec!["pentagon-triangle", "cube-tetrahedron", "u-notch", "ball-box"];
        if method.group().is_algorithm() {
            names.extend(["overlap", "overlap-3d"]);
        }
        let named = |name| (format!("{name} {}", method.name()), example(name, method.name()));
        scenes.extend(names.into_iter().map(named));
    }
    scenes
}

/// Every frame is drawn whole, and its caption can be typeset.
pub(super) fn check_every_frame(name: &str, scene: Scene) {
    let frames = Run::of(&scene).timeline.sampled();
    check_frames(name, scene, &frames);
}

pub(super) fn check_frames(name: &str, mut scene: Scene, frames: &[Frame]) {
    let (mut runner, style) = (Runner::default(), Type::new(18.0, Ink::Text));
    for &frame in frames {
        scene.view.frame = frame;
        let (run, context) = (runner.run(&scene), format!("{name}, {frame}"));
        check(&picture(&run, &scene, frame, &mut Placements::default()), &context);
        let shown = run.at(frame, scene.view.layers);
        let caption = shown.caption();
        let blocks = [
            style.prose(&caption.prose),
            style.formula(&caption.formula),
            style.prose(&breakable(&caption.formula)),
        ];
        assert!(blocks.iter().all(|block| !block.faulty), "{context}");
        assert!(shown.source().lines().len() > 3, "{context}");
    }
}

#[test]
fn every_frame_of_every_method_is_drawn_whole() {
    every_scene().into_iter().for_each(|(name, scene)| check_every_frame(&name, scene));
}

#[test]
fn every_run_has_its_frames_in_the_order_of_its_sections() {
    for (name, scene) in every_scene() {
        let run = Run::of(&scene);
        let orders: Vec<_> = run.timeline.frames.iter().map(|&it| run.method.order(it)).collect();
        let in_order = orders[0].is_some() && orders.is_sorted_by(|p, q| p < q);
        assert!(in_order || run.refusal.is_some(), "{name}");
        for frame in &run.timeline.frames {
            assert_eq!(Frame::parse(&frame.to_string(), &view_names().steps), Some(*frame));
        }
    }
}

#[test]
fn every_method_has_its_own_name_and_a_title_in_each_language() {
    assert_eq!(DEFAULT.name(), View::DEFAULT_METHOD);
    let names = &view_names().methods;
    assert!(names.iter().enumerate().all(|(i, p)| names[..i].iter().all(|q| p.0 != q.0)));
    for method in METHODS {
        let [chinese, english] = [Language::Chinese, Language::English].map(|language| {
            language.make_current();
            method.title()
        });
        assert_ne!(chinese, english);
    }
}

#[test]
fn every_table_has_each_column_that_its_layout_names() {
    for (name, scene) in every_scene() {
        let (table, n) = (Run::of(&scene).table(), Numbers::tex(scene.dimension, scene.size()));
        let (layout, style) = (&table.layout, Type::new(14.0, Ink::Text));
        assert_eq!(table.json(scene.dimension).as_array().unwrap().len(), table.rows.len());
        assert_eq!(layout.latex[0].len(), layout.latex[1].len(), "{name}");
        for row in table.rows.iter().take(3) {
            for &(key, kind, _) in &layout.text {
                let fits = match row.cell(key) {
                    Cell::Point(_) | Cell::Direction(_) => matches!(kind, Kind::Vector),
                    Cell::Combination(_) => matches!(kind, Kind::Combination),
                    _ => matches!(kind, Kind::Single),
                };
                assert!(fits, "{name}: {key}");
            }
            for (key, head) in [layout.latex[0], layout.latex[1], layout.worksheet].concat() {
                let tex = format!("{head} = {}", row.cell(key).tex(&n, symbol::w));
                assert!(!style.formula(&tex).faulty, "{name}: {tex}");
            }
        }
    }
}

#[test]
fn a_view_names_its_method_by_either_key_and_refuses_an_unknown_one() {
    let method = |view: &str| {
        crate::methods::parse(&format!("a.box = [1, 1]\nb.box = [1, 1]\n[view]\n{view}"))
            .map(|scene| scene.view.method)
            .map_err(|error| error.to_string())
    };
    assert_eq!(method("mode = 'distance'"), Ok("gjk"));
    assert_eq!(method("method = 'depth'"), Ok("depth"));
    assert!(method("method = 'dail'").unwrap_err().contains("dial"));
    assert!(method("frame = 'test'").unwrap_err().contains("test N"));
    assert!(method("method = 'dial'\nmode = 'bench'").unwrap_err().contains("line 5"));
}

/// The setting with this path.
pub(crate) fn key(path: &str) -> &'static crate::scene::setting::Key {
    view_names().settings.iter().find(|key| key.path == path).unwrap()
}

#[test]
fn a_verdict_stops_with_its_caption() {
    let (mut stops, mut goes_on) = (0, 0);
    for (name, scene) in every_scene() {
        let run = Run::of(&scene);
        for &frame in &run.timeline.frames {
            let shown = run.at(frame, scene.view.layers);
            let (prose, is_searching) = (shown.caption().prose, shown.verdict().is_searching());
            if prose.contains(": stop") {
                assert!(!is_searching, "{name}, {frame}: {prose}");
                stops += 1;
            } else if prose.contains("the search goes on") {
                assert!(is_searching, "{name}, {frame}: {prose}");
                goes_on += 1;
            }
        }
    }
    assert!(stops > 40 && goes_on > 40, "{stops} and {goes_on}");
}
