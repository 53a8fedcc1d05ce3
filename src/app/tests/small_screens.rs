//! Phones, tablets and fingers.

use egui::{Event, PointerButton, Pos2, Rect, TouchDeviceId, TouchPhase, Vec2, vec2};

use super::Driver;
use crate::app::model::Tab;
use crate::figure::Pane;
use crate::scene::Frame;

const PHONE: Vec2 = vec2(390.0, 720.0);

impl Driver {
    fn sized(source: &str, size: Vec2) -> Self {
        let mut driver = Self::on(source);
        driver.size = size;
        driver.rest();
        driver
    }

    fn fingers(&mut self, phase: TouchPhase, places: &[Pos2]) {
        let device_id = TouchDeviceId(0);
        let event = |(id, &pos): (u64, &Pos2)| Event::Touch {
            device_id,
            id: id.into(),
            phase,
            pos,
            force: None,
        };
        self.frame(0.01, (0..).zip(places).map(event).collect());
    }
}

#[test]
fn every_small_screen_has_two_panes_and_its_words_within_it() {
    let sizes = [
        (PHONE, true),
        (vec2(360.0, 640.0), true),
        (vec2(768.0, 1024.0), true),
        (vec2(844.0, 390.0), false),
    ];
    for (size, stacked) in sizes {
        let driver = Driver::sized("cube-tetrahedron", size);
        let ([world, k], screen) =
            (driver.app.stage.panes.unwrap(), Rect::from_min_size(Pos2::ZERO, size));
        assert_eq!(world.bottom() <= k.top(), stacked, "{size}");
        assert!(
            screen.contains_rect(world.union(k)) && world.size().min_elem() > 170.0,
            "{size}: {world}"
        );
        for (text, place) in driver.texts().into_iter().filter(|text| !text.0.is_empty()) {
            assert!(screen.contains_rect(place), "{size}: {text}");
        }
    }
}

#[test]
fn a_phone_reaches_the_menus_and_the_details() {
    let mut driver = Driver::sized("pentagon-triangle", PHONE);
    for name in ["Menu", "Examples", crate::text::example_title("many-iterations")] {
        driver.choose(name);
    }
    assert_eq!(driver.model().document().example, Some("many-iterations"));
    driver.click(Pos2::new(300.0, 22.0));
    driver.choose("Code");
    assert_eq!((driver.model().interface.tab, driver.shown_frame()), (Tab::Code, Frame::START));
}

#[test]
fn a_second_finger_takes_back_the_drag_and_pinches() {
    let mut driver = Driver::sized("a.box = [4, 4]\nb.points = [[6, 0]]", PHONE);
    let (before, at) = (driver.scene().clone(), driver.at(Pane::World, Default::default()));
    driver.button(at, PointerButton::Primary, true);
    driver.point(at + vec2(20.0, 0.0));
    assert_ne!(driver.scene().bodies, before.bodies);
    let pair = |half: f32| [at - vec2(half, 0.0), at + vec2(half, 0.0)];
    driver.fingers(TouchPhase::Start, &pair(20.0));
    driver.fingers(TouchPhase::Move, &pair(40.0));
    assert_eq!(driver.scene().bodies, before.bodies);
    assert!((before.view.camera.span / driver.scene().view.camera.span - 2.0).abs() < 1e-4);
    assert!(driver.at(Pane::World, Default::default()).distance(at) < 0.01);
}

#[test]
fn two_fingers_orbit_until_one_is_lifted() {
    let mut driver = Driver::sized("cube-tetrahedron", PHONE);
    let (yaw, at) = (driver.scene().view.camera.yaw, driver.app.stage.panes.unwrap()[0].center());
    let pair = |x: f32| [at + vec2(x, -30.0), at + vec2(x, 30.0)];
    driver.fingers(TouchPhase::Start, &pair(0.0));
    driver.fingers(TouchPhase::Move, &pair(50.0));
    driver.fingers(TouchPhase::End, &pair(50.0)[..1]);
    driver.fingers(TouchPhase::Move, &pair(90.0));
    assert!((yaw - driver.scene().view.camera.yaw - 20.0).abs() < 1e-4);
}

#[test]
fn a_phone_has_a_hint_at_first_and_then_a_ring_that_fits_its_pane() {
    let mut driver = Driver::sized("a.box = [9, 9]\nb.points = [[5, 0]]", PHONE);
    let hinted = |driver: &Driver| driver.app.stage.covered[0].width() > 0.0;
    assert!(hinted(&driver));
    driver.click(driver.at(Pane::World, Default::default()));
    assert!(!hinted(&driver));
    let ring = driver.app.stage.picture.targets.iter();
    let ring = ring.filter(|target| matches!(target.handle, crate::figure::Handle::Turn(..)));
    let places: Vec<Pos2> = ring.flat_map(|target| target.places()).collect();
    let (bounds, pane) = (Rect::from_points(&places), driver.app.stage.panes.unwrap()[0]);
    assert!(bounds.height() > 100.0 && pane.contains_rect(bounds), "{bounds}");
}
