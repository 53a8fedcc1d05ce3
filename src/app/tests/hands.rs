use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, pos2, vec2};

use super::Driver;
use crate::app::model::Command;
use crate::figure::{Handle, Pane, Projection, Subject};
use crate::geometry::DVec3;
use crate::geometry::tests::v3;
use crate::gjk::Status;
use crate::methods::tests::frame;
use crate::methods::tests::key;
use crate::scene::{Part, Side};

const A: Subject = Subject::Part(Side::A, 0);
const B: Subject = Subject::Part(Side::B, 0);

fn part(d: &Driver, side: Side) -> Part {
    d.scene().body(side).parts[0].clone()
}

/// Drags a handle by a vector of the world.
fn pull(d: &mut Driver, handle: Handle, by: DVec3) {
    let from = d.handle(handle);
    d.drag(from, from + (d.at(Pane::World, by) - d.at(Pane::World, DVec3::ZERO)));
}

fn snapping(example: &str) -> Driver {
    let mut d = Driver::on(example);
    d.type_text("g");
    d
}

/// A point of the run, by the name that a lesson has for it.
fn vector(d: &Driver, name: &str, index: usize) -> DVec3 {
    match d.model().shown(&d.model().run()).quantity(name, index) {
        Some(crate::methods::Value::Point(point)) => point,
        other => panic!("{name} is {other:?}"),
    }
}

#[test]
fn a_drag_keeps_the_step_and_is_one_undo() {
    let mut d = snapping("pentagon-triangle");
    (0..11).for_each(|_| d.press(Key::ArrowRight));
    pull(&mut d, Handle::Move(B), v3(1.1, -0.1, 0.0));
    assert_eq!(
        (part(&d, Side::B).placement.position, d.shown_frame()),
        (DVec3::X, frame("test 1"))
    );
    assert!((d.scene().distance().distance - 2.8).abs() < 1e-12);
    d.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(
        (part(&d, Side::B).placement.position, d.shown_frame()),
        (DVec3::ZERO, frame("test 1"))
    );
    assert!(!d.model().document().can_undo());
    d.press_with(Modifiers::COMMAND, Key::Y);
    assert_eq!(part(&d, Side::B).placement.position, DVec3::X);
}

#[test]
fn the_result_stays_the_result_and_the_scale_holds_during_a_drag() {
    let mut d = Driver::new();
    d.press(Key::End);
    let (from, camera) = (d.handle(Handle::Move(B)), d.scene().view.camera);
    d.point(from);
    d.button(from, PointerButton::Primary, true);
    for (offset, status) in
        [(vec2(-170.0, -90.0), Status::Overlapping), (vec2(400.0, 0.0), Status::Separated)]
    {
        d.point(from + offset);
        d.rest();
        assert_eq!(
            (d.shown_frame(), d.model().analysis().contact.status),
            (frame("result"), status)
        );
        assert_eq!(d.scene().view.camera, camera);
    }
    d.press(Key::Escape);
    assert_eq!(part(&d, Side::B).placement.position, DVec3::ZERO);
}

#[test]
fn escape_takes_back_a_turn_and_only_then_deselects() {
    let mut d = snapping("pentagon-triangle");
    d.click(d.handle(Handle::Move(B)));
    let from = d.handle(Handle::Turn(B, 2));
    d.point(from);
    d.button(from, PointerButton::Primary, true);
    d.point(from + vec2(60.0, 60.0));
    assert_ne!(part(&d, Side::B).placement.degrees, DVec3::ZERO);
    d.press(Key::Escape);
    assert_eq!(
        (part(&d, Side::B).placement.degrees, d.model().selection.subject),
        (DVec3::ZERO, Some(B))
    );
    d.press(Key::Escape);
    assert_eq!(d.model().selection.subject, None);
}

#[test]
fn the_ring_turns_a_shape_about_its_centre() {
    let mut d = snapping("pentagon-triangle");
    d.click(d.handle(Handle::Move(B)));
    let centre = d.scene().body(Side::B).centre();
    let (pivot, from) = (d.at(Pane::World, centre), d.handle(Handle::Turn(B, 2)));
    d.drag(from, pivot + (from - pivot).rot90());
    assert_eq!(part(&d, Side::B).placement.degrees, DVec3::Z * 90.0);
    assert!(d.scene().body(Side::B).centre().distance(centre) < 1e-9);
}

#[test]
fn vertices_are_dragged_added_and_deleted() {
    let mut d = snapping("pentagon-triangle");
    let points = |d: &Driver| part(d, Side::B).shape.given_points();
    pull(&mut d, Handle::Vertex(Side::B, 0, 2), DVec3::Y);
    assert_eq!(points(&d)[2], v3(4.0, 2.0, 0.0));
    d.click(d.handle(Handle::NewVertex(Side::B, 0, 0)));
    assert_eq!(points(&d).len(), 4);
    let vertex = d.handle(Handle::Vertex(Side::B, 0, 3));
    d.button(vertex, PointerButton::Secondary, true);
    d.button(vertex, PointerButton::Secondary, false);
    for left in [2, 1] {
        d.click(d.handle(Handle::Vertex(Side::B, 0, 0)));
        d.press(Key::Delete);
        assert_eq!(points(&d).len(), left);
    }
}

#[test]
fn the_radius_handle_grows_a_point_into_a_disc() {
    let mut d = snapping("a.box = [8, 8]\nb.points = [[7, 0]]");
    d.click(d.handle(Handle::Move(B)));
    pull(&mut d, Handle::Radius(Side::B, 0), v3(0.6, 0.8, 0.0));
    assert_eq!((part(&d, Side::B).radius, d.scene().distance().distance), (1.0, 2.0));
}

#[test]
fn the_start_direction_is_dragged() {
    let mut d = snapping("pentagon-triangle");
    d.drag(d.handle(Handle::StartDirection), d.at(Pane::K, v3(-3.0, 0.0, 0.0)));
    assert_eq!(vector(&d, "v#", 0), v3(-10.0, 5.0, 0.0));
}

#[test]
fn the_palette_and_the_inspector_edit_exactly() {
    let mut d = Driver::new();
    d.choose("Edit");
    d.choose("Exact numbers");
    d.choose("Shape B");
    d.choose("Replace with");
    d.choose("Disc");
    d.choose("1.5");
    d.press_with(Modifiers::COMMAND, Key::A);
    d.type_text("0.123456789");
    d.press(Key::Enter);
    d.rest();
    assert_eq!((part(&d, Side::B).radius, d.scene().dimension.m()), (0.123456789, 2));
    // Looking at a rounded number must not round it.
    d.choose("0.1235");
    d.press(Key::Enter);
    d.rest();
    assert_eq!(part(&d, Side::B).radius, 0.123456789);
}

#[test]
fn a_union_moves_whole_or_one_part_with_alt() {
    let mut d = snapping("u-notch");
    let whole = Handle::Move(Subject::Body(Side::A, 0));
    pull(&mut d, whole, DVec3::Y);
    assert_eq!(d.scene().bodies[0].placement.position, DVec3::Y);
    d.modifiers = Modifiers::ALT;
    pull(&mut d, whole, DVec3::NEG_X);
    assert_eq!(
        d.scene().bodies[0].parts.iter().map(|part| part.placement.position.x).collect::<Vec<_>>(),
        [-3.5, 0.0, 2.5]
    );
}

#[test]
fn in_3d_arrows_slide_rings_turn_and_the_background_orbits() {
    let mut d = Driver::on(
        "a = { box = [2, 2, 2], position = [-3, 0, 0] }\nb = { box = [2, 2, 2], position = [2, 0, 0] }",
    );
    d.click(d.handle(Handle::Move(A)));
    pull(&mut d, Handle::Slide(A, 1), DVec3::Y);
    assert!(part(&d, Side::A).placement.position.distance(v3(-3.0, 1.0, 0.0)) < 0.02);
    let from = d.handle(Handle::Turn(A, 1));
    d.drag(from, from + vec2(-20.0, 15.0));
    let degrees = part(&d, Side::A).placement.degrees;
    assert!(degrees.y != 0.0 && degrees.with_y(0.0) == DVec3::ZERO, "{degrees}");
    let (bodies, yaw) = (d.scene().bodies.clone(), d.scene().view.camera.yaw);
    d.drag(pos2(520.0, 100.0), pos2(570.0, 100.0));
    assert!(d.scene().bodies == bodies && d.scene().view.camera.yaw == yaw - 20.0);
}

#[test]
fn looking_along_and_across_eta() {
    let mut d = Driver::on("cube-tetrahedron");
    (0..9).for_each(|_| d.press(Key::ArrowRight));
    let eta = -vector(&d, "v#", 1);
    for (button, length) in [("Look across η", 1.0), ("Look along η", 0.0), ("Look across η", 1.0)]
    {
        d.choose("Viewpoint");
        d.choose(button);
        let projection =
            Projection::new(&d.scene().view.camera, d.app.stage.panes.unwrap(), Pane::K);
        assert!((projection.heading(eta).length() - length).abs() < 1e-6, "{button}");
    }
}

#[test]
fn zoom_keeps_the_point_under_the_pointer_and_fit_comes_back() {
    let mut d = Driver::new();
    let (camera, w) = (d.scene().view.camera, v3(-4.0, 7.0, 0.0));
    let x = d.model().analysis().contact.cores.simplex.closest_points().0;
    let (at, answer) = (d.at(Pane::K, w), d.at(Pane::World, x));
    d.point(at);
    d.frame(
        0.01,
        vec![Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, 200.0),
            modifiers: Modifiers::NONE,
        }],
    );
    assert!(d.scene().view.camera.span < 0.6 * camera.span && d.at(Pane::K, w).distance(at) < 0.01);
    assert!(d.at(Pane::World, x).distance(answer) < 0.01);
    d.drag(pos2(520.0, 480.0), pos2(560.0, 470.0));
    assert!(d.at(Pane::K, w).distance(at + vec2(40.0, -10.0)) < 0.01);
    d.type_text("f");
    assert_eq!(d.scene().view.camera, camera);
}

#[test]
fn neither_switching_dimension_nor_an_example_loses_an_edit() {
    let mut d = snapping("pentagon-triangle");
    pull(&mut d, Handle::Move(B), DVec3::X);
    let edited = d.scene().bodies.clone();
    d.choose("3D");
    assert_eq!(d.scene().dimension.m(), 3);
    d.choose("2D");
    assert_eq!(d.scene().bodies, edited);
    d.app.apply(Command::Example("capsule"));
    d.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(d.scene().bodies, edited);
}

#[test]
fn the_instruments_are_dragged() {
    let mut d = snapping("pentagon-triangle");
    let enter = |d: &mut Driver, method| {
        d.app.apply(Command::Method(crate::methods::named(method).unwrap()));
        d.rest();
    };
    enter(&mut d, "dial");
    pull(&mut d, Handle::Setting(key("eta"), 0), DVec3::Y);
    assert_eq!(d.scene().view.settings.point(key("eta")), Some(v3(2.0, 2.0, 0.0)));

    enter(&mut d, "build");
    d.press(Key::End);
    // However far it is pulled, the trial point stays in its shape.
    pull(&mut d, Handle::Setting(key("trial.a"), 0), v3(4.0, -6.0, 0.0));
    assert!(
        d.handle(Handle::Setting(key("trial.a"), 0))
            .distance(d.at(Pane::World, v3(0.0, -1.0, 0.0)))
            < 0.01
    );

    enter(&mut d, "bench");
    pull(&mut d, Handle::Setting(key("bench.probe"), 0), v3(-3.0, 3.0, 0.0));
    assert_eq!(d.scene().view.settings.point(key("bench.probe")).unwrap(), v3(-3.0, 3.0, 0.0));

    enter(&mut d, "motion");
    pull(&mut d, Handle::Move(Subject::Waypoint(0)), DVec3::Y);
    assert_eq!(d.scene().motion.as_ref().unwrap().path.len(), 3);
}

#[test]
fn k_is_a_marked_draft_only_while_it_is_turned() {
    let mut d = Driver::on("ellipsoids");
    let vertices = |d: &mut Driver| d.model().analysis().k().core.hull.vertices.len();
    let (full, body) = (vertices(&mut d), d.handle(Handle::Move(A)));
    d.point(body);
    d.button(body, PointerButton::Primary, true);
    d.point(body + vec2(20.0, 0.0));
    assert_eq!((vertices(&mut d), d.labels("coarse").len()), (full, 0));
    d.button(body + vec2(20.0, 0.0), PointerButton::Primary, false);
    d.rest();

    let ring = d.handle(Handle::Turn(A, 1));
    d.point(ring);
    d.button(ring, PointerButton::Primary, true);
    d.point(ring + vec2(20.0, 20.0));
    assert!(vertices(&mut d) < full / 2 && d.labels("coarse").len() == 1);
    d.button(ring + vec2(20.0, 20.0), PointerButton::Primary, false);
    assert_eq!((vertices(&mut d), d.labels("coarse").len()), (full, 0));
}

#[test]
fn a_small_shape_that_is_selected_is_dragged_again_and_not_reshaped() {
    let mut d = Driver::on("robot-maze");
    let shape = d.scene().bodies[1].parts[0].shape.clone();
    for _ in 0..3 {
        let from = d.at(Pane::World, d.scene().bodies[1].centre()) + egui::vec2(0.0, 2.0);
        d.drag(from, from + egui::vec2(0.0, 20.0));
    }
    assert_eq!(d.scene().bodies[1].parts[0].shape, shape);
}
