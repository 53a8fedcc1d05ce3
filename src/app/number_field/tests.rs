//! Typing numbers, through the whole interface.

use egui::{Key, Modifiers, PointerButton};
use glam::DVec3;

use crate::app::tests::Driver;
use crate::figure::Pane;
use crate::scene::Side;

const TRIANGLES: &str =
    "a.points = [[-13, 21], [-17, 22], [-14, 26]]\nb.points = [[31, 41], [37, 42], [34, 46]]";

/// With the Shapes tab open, and the keyboard in the field that shows `number`.
fn typing_over(scene: &str, number: &str) -> Driver {
    let mut driver = Driver::on(scene);
    // An earlier driver of the same test may have left a draft, which is now on offer.
    driver.press(Key::Escape);
    driver.keys("i");
    driver.choose(number);
    driver
}

fn vertices(driver: &Driver, side: Side) -> Vec<[f64; 2]> {
    let part = driver.scene().body(side).part(0);
    let in_world = |point: DVec3| (part.pose.apply(point).truncate() * 1e9).round() / 1e9;
    part.shape.given_points().into_iter().map(|point| in_world(point).to_array()).collect()
}

#[test]
fn two_triangles_are_typed_with_tab_between_the_fields() {
    let mut driver = typing_over(TRIANGLES, "-13");
    driver.keys("0\t0\t4\t0\t0\t3\n");
    driver.choose("Shape B");
    driver.choose("31");
    driver.keys("5\t5\t8\t5\t6\t8\t3");
    assert_eq!(vertices(&driver, Side::A), [[0.0, 0.0], [4.0, 0.0], [0.0, 3.0]]);
    assert!((driver.scene().distance().distance - 4.6).abs() < 1e-12);
}

#[test]
fn vertices_are_where_they_were_typed_whatever_the_pose() {
    for a in [
        "{ points = [[1, 0], [0, 2], [-1, -1]], position = [-14, 3], rotation = 90 }",
        "{ parts = [{ points = [[1, 0], [0, 0], [0, 2]], rotation = 30 }], rotation = 60, position = [-14, 3] }",
    ] {
        let mut driver = typing_over(&format!("a = {a}\nb.points = [[9, 9]]"), "4");
        driver.press_with(Modifiers::SHIFT, Key::Tab);
        driver.keys("0\t0\t4\t0\t0\t3\n");
        assert_eq!(vertices(&driver, Side::A), [[0.0, 0.0], [4.0, 0.0], [0.0, 3.0]], "{a}");
    }
}

#[test]
fn an_entry_goes_to_its_own_shape_when_the_other_is_clicked() {
    let mut driver = typing_over(TRIANGLES, "-13");
    let (b, on_b) =
        (vertices(&driver, Side::B), driver.at(Pane::World, DVec3::new(34.0, 43.0, 0.0)));
    driver.keys("7");
    let modifiers = Modifiers::NONE;
    let button = PointerButton::Primary;
    let event = |pressed| egui::Event::PointerButton { pos: on_b, button, pressed, modifiers };
    driver.frame(0.01, vec![egui::Event::PointerMoved(on_b), event(true), event(false)]);
    driver.rest();
    assert_eq!(driver.model().selection.part(), Some((Side::B, 0)));
    assert_eq!((vertices(&driver, Side::A)[0], vertices(&driver, Side::B)), ([7.0, 21.0], b));

    driver.choose("31");
    driver.keys("8");
    driver.choose("Shape A");
    assert_eq!([Side::A, Side::B].map(|side| vertices(&driver, side)[0][0]), [7.0, 8.0]);
}

#[test]
fn escape_cancels_the_entry_and_nothing_else() {
    let mut driver = typing_over(TRIANGLES, "Shape B");
    driver.choose("31");
    driver.keys("7");
    driver.press(Key::Escape);
    driver.keys("\t9\n");
    assert_eq!(vertices(&driver, Side::B)[0], [31.0, 9.0]);
}

#[test]
fn tab_goes_on_after_enter_and_undo_works_in_a_field() {
    let mut driver = typing_over(TRIANGLES, "-13");
    driver.keys("1\n\t2\t5");
    // The first takes back the unfinished 5.
    for y in [2.0, 21.0] {
        driver.press_with(Modifiers::COMMAND, Key::Z);
        assert_eq!(vertices(&driver, Side::A)[..2], [[1.0, y], [-17.0, 22.0]]);
    }
    driver.press_with(Modifiers::COMMAND, Key::Y);
    driver.keys("6\n");
    assert_eq!(vertices(&driver, Side::A)[..2], [[1.0, 2.0], [6.0, 22.0]]);
}

#[test]
fn a_number_is_read_as_people_write_it() {
    for (text, x) in [
        ("1/2", 0.5),
        ("4,5", 4.5),
        ("−3", -3.0),
        (" .25 ", 0.25),
        ("1.250", 1.25),
        ("1e-2", 0.01),
        ("2sqrt(9)/4", 1.5),
        ("－１。５", -1.5),
    ] {
        let mut driver = typing_over(TRIANGLES, "-13");
        driver.keys(&format!("{text}\n"));
        assert_eq!(vertices(&driver, Side::A)[0][0], x, "{text}");
    }
}

#[test]
fn what_is_no_number_gets_a_message_and_keeps_the_keyboard() {
    for (text, message) in [
        ("4x\t", "not a number"),
        ("1/0\n", "not a number"),
        ("1,234\t", "thousands"),
        (" \n", "Esc"),
    ] {
        let mut driver = typing_over(TRIANGLES, "-13");
        driver.keys(text);
        assert!(driver.says(message), "{text}");
        driver.keys("5\n");
        assert_eq!(vertices(&driver, Side::A)[0], [5.0, 21.0], "{text}");
    }
    let mut driver = typing_over(TRIANGLES, "-13");
    driver.keys("4x");
    driver.choose("Steps");
    driver.rest();
    assert!(driver.says("not a number") && driver.model().document().unsaved().is_none());
}

#[test]
fn a_limit_applies_to_the_finished_entry_and_says_so() {
    let mut driver =
        typing_over("a = { box = [2, 2], radius = 0.75 }\nb.points = [[9, 9]]", "0.75");
    driver.keys("-2\n");
    assert!(driver.says("less than 0") && driver.scene().bodies[0].parts[0].radius == 0.0);

    let mut driver = typing_over(&format!("start_direction = [2, 0]\n{TRIANGLES}"), "2");
    driver.keys("0\t1\n");
    assert_eq!(driver.scene().start_direction, Some(DVec3::Y));
    driver.choose("1");
    driver.keys("0\n");
    assert!(driver.says("zero vector") && driver.scene().start_direction == Some(DVec3::Y));
}

#[test]
fn a_trial_point_is_limited_only_as_a_whole() {
    let scene = "a.points = [[0, 0], [4, 0], [4, 4]]\nb.points = [[9, 9]]
        view = { mode = 'build', frame = 'trial', trial.a = [3.5, 3.25] }";
    let mut driver = Driver::on(scene);
    driver.choose("3.5");
    driver.keys("1\t0.5\n");
    assert_eq!(
        driver.scene().view.settings.point(crate::methods::tests::key("trial.a")),
        Some(DVec3::new(1.0, 0.5, 0.0))
    );
    assert!(!driver.says("must lie"));
    driver.choose("0.5");
    driver.keys("-2\n");
    assert!(driver.says("must lie in its shape. It is now (1, 0)."));
}

#[test]
fn points_are_added_and_removed_by_keyboard() {
    let mut driver = typing_over(TRIANGLES, "26");
    driver.keys("\t\n1\t2\n");
    assert_eq!(vertices(&driver, Side::A)[3], [1.0, 2.0]);
    driver.keys("\t\t\n\n");
    assert_eq!(vertices(&driver, Side::A), [[-13.0, 21.0], [-17.0, 22.0]]);
}

#[test]
fn a_number_is_dragged_and_stepped() {
    let mut driver = typing_over(TRIANGLES, "Shape A");
    let field = driver.texts().into_iter().find(|text| text.0 == "22").unwrap().1.center();
    driver.drag(field, field + egui::vec2(40.0, 0.0));
    let dragged = vertices(&driver, Side::A)[1][1];
    assert!(dragged > 22.5);
    driver.choose("-13");
    driver.press(Key::ArrowUp);
    assert!(vertices(&driver, Side::A)[0][0] > -13.0);
}
