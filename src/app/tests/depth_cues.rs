//! Seeing where the origin is in 3D.

use egui::{Key, pos2, vec2};
use glam::DVec3;

use super::Driver;
use crate::app::model::Command;
use crate::figure::{Finding, Form, Pane, Projection};
use crate::geometry::Dimension;
use crate::gjk::regions;
use crate::lesson::practice::exercise;
use crate::methods::{self, tests::check};
use crate::scene::Side;

#[test]
fn every_frame_opens_with_its_triangle_and_the_origin_plain_to_see() {
    let mut driver = Driver::on("cube-tetrahedron");
    driver.reduce_motion();
    let mut triangles = 0;
    for (number, overlap) in (1..=12).flat_map(|number| [(number, false), (number, true)]) {
        let mut scene = exercise(number, Dimension::Three);
        let between = scene.body(Side::A).centre() - scene.body(Side::B).centre();
        scene.body_mut(Side::B).placement.position += between * if overlap { 0.8 } else { 0.0 };
        driver.edit(|own| *own = scene);
        for frame in driver.model().run().timeline.frames.clone() {
            driver.app.apply(Command::Goto(frame));
            driver.frame(0.01, Vec::new());
            let focus = driver.model().shown(&driver.model().run()).focus().unwrap();
            let camera = driver.scene().view.camera;
            let projection = Projection::new(&camera, driver.app.stage.panes.unwrap(), Pane::K);
            let (out, points, context) =
                (projection.out, focus.positions(), format!("{number} {overlap} {frame}"));
            let (Finding::Outside { feature, v, .. } | Finding::NearestFace { feature, foot: v }) =
                &focus.finding
            else {
                continue;
            };
            if let [p, q, r] = feature.iter().map(|&i| points[i]).collect::<Vec<_>>()[..] {
                assert!(
                    (q - p).cross(r - p).normalize().dot(out).abs() > 0.3,
                    "{context}: edge on"
                );
                triangles += 1;
            }
            assert!(
                v.reject_from(out).length() >= 0.3 * v.length(),
                "{context}: v is in line with O"
            );
            // Only close above a triangle may O be seen against the simplex, and then in front of it.
            let flat: Vec<DVec3> = points.iter().map(|w| w.reject_from(out)).collect();
            if matches!(focus.finding, Finding::Outside { .. })
                && v.length() > projection.length(10.0)
            {
                let is_clear = regions::nearest(&flat).v.length() > projection.length(5.0);
                assert!(
                    is_clear || (points.len() >= 3 && v.dot(out) < 0.0),
                    "{context}: O seems inside"
                );
            }
        }
    }
    assert!(triangles > 100, "{triangles}");
}

#[test]
fn the_users_own_orbit_wins() {
    let mut driver = Driver::on("cube-tetrahedron");
    driver.drag(pos2(520.0, 110.0), pos2(520.0, 110.0) + vec2(90.0, 10.0));
    let yaw = driver.scene().view.camera.yaw;
    for _ in 0..30 {
        driver.press(Key::ArrowRight);
        assert_eq!(driver.scene().view.camera.yaw, yaw);
    }
}

#[test]
fn the_close_up_shows_every_frame_with_the_distance_level() {
    let scenes =
        ["cube-tetrahedron", "overlap-3d", "pentagon-triangle", "overlap", "flat-triangle"];
    for (scene, method) in scenes.into_iter().flat_map(|it| [(it, "gjk"), (it, "boolean")]) {
        let mut driver = Driver::on(scene);
        driver.app.apply(Command::Method(methods::named(method).unwrap()));
        driver.keys("z");
        for frame in driver.model().run().timeline.frames.clone() {
            driver.app.apply(Command::Goto(frame));
            driver.frame(0.01, Vec::new());
            let picture = &driver.app.stage.picture;
            check(picture, &format!("{scene} {method} {frame}"));
            assert!(picture.items.iter().all(|item| item.id.role != "K"));
            // In the right pane the line from O to v lies across the screen, at its true length.
            let of_v = picture.items.iter().filter(|it| (it.id.pane, it.id.role) == (Pane::K, "v"));
            for item in of_v {
                if let Form::Stroke { paths, .. } = &item.form {
                    assert!(paths.iter().all(|it| (it[0].y - it[1].y).abs() < 0.01), "{frame}");
                }
            }
        }
    }
}
