//! Concave shapes, as they are typed, drawn, reshaped and imported.

use super::*;
use crate::figure::{Handle, Pane};
use crate::geometry::tests::v3;

const L: &str =
    "a.polygon = [[0, 0], [6, 0], [6, 2], [2, 2], [2, 6], [0, 6]]\nb.points = [[3.5, 4]]";

fn distance(driver: &Driver) -> f64 {
    driver.scene().distance().distance
}

#[test]
fn a_typed_l_is_an_outline_and_one_click_gives_its_hull() {
    let mut driver = Driver::new();
    driver.keys("t(0,0) (6,0) (6,2) (2,2) (2,6) (0,6)\t(3.5, 4)");
    assert!(driver.says("also a concave outline"));
    driver.shortcut(Modifiers::NONE, Key::Enter);
    assert_eq!(distance(&driver), 1.5);
    driver.choose("Convex hull");
    assert_eq!(distance(&driver), 0.0);
    driver.choose("Outline");
    assert_eq!(distance(&driver), 1.5);
}

#[test]
fn points_with_one_inside_their_hull_can_become_an_outline() {
    let mut driver = Driver::on(&L.replace("polygon", "points"));
    assert_eq!(distance(&driver), 0.0);
    driver.choose("Use the points as an outline");
    assert_eq!(distance(&driver), 1.5);
}

#[test]
fn a_vertex_is_dragged_inwards_but_not_across_the_outline() {
    let mut driver = Driver::on(L);
    let drag_to = |driver: &mut Driver, x: f64, y: f64| {
        let from = driver.handle(Handle::Vertex(Side::A, 0, 3));
        driver.drag(from, driver.at(Pane::World, v3(x, y, 0.0)));
        driver.scene().bodies[0].parts[0].concave.as_ref().unwrap().points[3]
    };
    assert!(drag_to(&mut driver, 1.0, 1.0).distance(v3(1.0, 1.0, 0.0)) < 0.1);
    assert!(drag_to(&mut driver, 1.0, -0.5).y > 0.0);
}

#[test]
fn an_outline_is_drawn_by_clicking_its_vertices() {
    let mut driver = Driver::on("a.box = [9, 9]\nb.points = [[1, 2]]");
    for name in ["Edit", "Shape A", "Draw an outline…"] {
        driver.choose(name);
    }
    for [x, y] in [[-3, -3], [3, -3], [3, -1], [-1, -1], [-1, 3], [-3, 3], [-3, -3]] {
        driver.click(driver.at(Pane::World, v3(x.into(), y.into(), 0.0)));
    }
    assert!((distance(&driver) - 2.0).abs() < 0.1, "{}", driver.scene().to_toml());
    driver.shortcut(Modifiers::NONE, Key::Z);
    assert_eq!(distance(&driver), 0.0);
}
