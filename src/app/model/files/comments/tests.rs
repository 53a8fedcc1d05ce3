use fastrand::Rng;
use glam::DVec3;

use super::{carried_over, comments_of};
use crate::geometry::Shape;
use crate::lesson::examples;
use crate::scene::{Part, Scene, Side};

const BY_HAND: &str = "\
# Homework 3
title = 'No # comment'   # as on the sheet

[a]  # the roof
points = [
    [0.0, 0],  # left
    [4, 0],  # right
    [0, 3],  # top
]
radius = 0  # try 1

# B is a crate
[b]
box = [2, 2]
position = [6, 0]  # metres
";

fn saved(old: &str, edit: impl FnOnce(&mut Scene)) -> String {
    let mut scene = crate::methods::parse(old).unwrap();
    edit(&mut scene);
    let text = String::from_utf8(carried_over(old.as_bytes(), &scene.to_toml()).unwrap()).unwrap();
    assert_eq!(crate::methods::parse(&text).unwrap(), scene, "{text}");
    let mut kept = comments_of(&text);
    let mut wanted = comments_of(old);
    kept.sort();
    wanted.sort();
    assert_eq!(kept, wanted, "{text}");
    text
}

fn part(scene: &mut Scene, side: Side) -> &mut Part {
    &mut scene.body_mut(side).parts[0]
}

#[test]
fn only_what_has_changed_is_rewritten() {
    assert_eq!(saved(BY_HAND, |_| ()), BY_HAND);
    let text = saved(BY_HAND, |scene| {
        part(scene, Side::B).placement.position.y = 1.5;
        part(scene, Side::A).move_point(1, DVec3::X * 5.0).unwrap();
        part(scene, Side::A).radius = 1.0;
    });
    let expected = BY_HAND.replace("[6, 0]", "[6, 1.5]").replace("[4, 0]", "[5, 0]");
    assert_eq!(text, expected.replace("radius = 0", "radius = 1"));
}

#[test]
fn a_comment_stays_with_its_vertex_and_goes_to_the_end_when_that_is_removed() {
    let text = saved(BY_HAND, |scene| part(scene, Side::A).remove_point(1).unwrap());
    assert_eq!(text, BY_HAND.replace("    [4, 0],  # right\n", "") + "\n# right\n");
    let text = saved(BY_HAND, |scene| part(scene, Side::A).add_point(0, DVec3::Y * 7.0).unwrap());
    assert_eq!(text, BY_HAND.replace("# top\n", "# top\n    [0, 7],\n"));
}

#[test]
fn the_line_ends_are_kept() {
    let new = crate::methods::parse("a.box = [2, 2]\nb.box = [1, 3]").unwrap().to_toml();
    let file = |b: &str| format!("# 盒子\r\na.box = [2, 2]\r\n{b}\r\n").into_bytes();
    assert_eq!(carried_over(&file("b.box = [1, 1]"), &new).unwrap(), file("b.box = [1, 3]"));
}

#[test]
fn the_comments_of_json_go_to_the_top() {
    let old =
        "// Sheet 2\n{ \"a\": { \"box\": [1, 1] }, /* far\n away */ \"b\": { \"box\": [2, 2] } }";
    assert!(saved(old, |_| ()).starts_with("# Sheet 2\n# far\n# away\n\nformat = 1\n"));
}

#[test]
fn any_edit_of_any_layout_keeps_the_scene_and_every_comment() {
    let mut files = vec![
        BY_HAND.to_owned(),
        "a.box = [2, 2] # dotted\nb = { box = [1, 1], position = [5, 0] } # inline".to_owned(),
        "a.parts = [{ box = [2, 2] }] # one part\n# end\nb.points = [[5, 0]]".to_owned(),
        "[[a.parts]] # one\nbox = [2, 2]\n[[a.parts]] # two\nbox = [1, 3]\n[b]\nbox = [1, 1]"
            .into(),
    ];
    files.extend(examples::names().map(|name| {
        let text = examples::load(name).unwrap().to_toml();
        text.lines().enumerate().map(|(n, line)| format!("{line} # {n}\n")).collect()
    }));
    let mut rng = Rng::with_seed(7);
    for mut text in files {
        for _ in 0..12 {
            text = saved(&text, |scene| edit_at_random(scene, &mut rng));
            assert!(!text.contains("\n\nformat = 1\n"), "it was not edited in place: {text}");
        }
    }
}

fn edit_at_random(scene: &mut Scene, rng: &mut Rng) {
    let axes: DVec3 = scene.dimension.axes().iter().sum();
    let (point, side) = (axes * f64::from(rng.u8(..4)), Side::BOTH[rng.usize(..2)]);
    match rng.u8(..8) {
        0 => part(scene, side).placement.position = point,
        // An outline refuses some of these edits, and stays as it is.
        1 => _ = part(scene, side).set_points(vec![point, axes, DVec3::X]),
        2 => _ = part(scene, side).remove_point(rng.usize(..3)),
        3 => scene.body_mut(side).parts.push(Part::new(Shape::Box(axes), 0.5)),
        4 => scene.body_mut(side).remove(0),
        5 => scene.body_mut(side).placement.position = point,
        6 => scene.view.camera.zoom(2.0, 1.0),
        _ => scene.start_direction = rng.bool().then_some(axes),
    }
}
