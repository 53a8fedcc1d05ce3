//! Presenting, on the screen of a 1024×768 projector.

use egui::{Event, Key, Shape, pos2};

use crate::app::model::{Command, SlideCommand};
use crate::app::style::{LEAST_PRESENTED_TYPE, PRESENTING_SIZE, presenting_pixels_per_point};
use crate::app::tests::Driver;
use crate::figure::{Form, Pane};
use crate::scene::{Frame, StepName};

const PROJECTOR: egui::Vec2 = egui::vec2(1024.0, 768.0);

fn presenting(scene: &str) -> Driver {
    let mut driver = Driver::on(scene);
    driver.size = PROJECTOR / presenting_pixels_per_point(PROJECTOR);
    driver.keys("p");
    driver
}

#[test]
fn type_is_at_least_20_pixels_and_the_figure_fills_its_panes() {
    let scale = presenting_pixels_per_point(PROJECTOR);
    assert!(LEAST_PRESENTED_TYPE * scale >= 20.0 && PRESENTING_SIZE.x * scale <= PROJECTOR.x);
    let mut driver = presenting("pentagon-triangle");
    for _ in 0..14 {
        for item in &driver.app.stage.picture.items {
            if let Form::Text { block, .. } = &item.form {
                let largest = block.glyphs.iter().map(|glyph| glyph.size).fold(0.0, f32::max);
                assert!(largest >= LEAST_PRESENTED_TYPE, "{block}");
            }
        }
        driver.press(Key::PageDown);
        driver.rest();
    }
    let [left, right] = [-10.0, 0.0].map(|x| driver.at(Pane::K, glam::DVec3::X * x).x);
    assert!((right - left) * scale > 340.0, "K is {} pixels wide", (right - left) * scale);
}

#[test]
fn a_blank_screen_comes_back_on_any_key_with_nothing_changed() {
    let mut driver = presenting("pentagon-triangle");
    for key in ["b", "."] {
        driver.keys(key);
        let last = &driver.shapes.last().unwrap().shape;
        assert!(matches!(last, Shape::Rect(it) if it.fill == egui::Color32::BLACK));
        driver.press(Key::PageDown);
        assert!(
            !driver.model().mode.lecture.as_ref().unwrap().blank
                && driver.shown_frame() == Frame::START
        );
    }
}

#[test]
fn the_pen_draws_and_drags_nothing() {
    let mut driver = presenting("pentagon-triangle");
    let (before, on_a) =
        (driver.scene().bodies.clone(), driver.at(Pane::World, glam::dvec3(-2.0, 2.0, 0.0)));
    driver.keys("d");
    driver.drag(on_a, on_a + egui::vec2(40.0, 10.0));
    assert!(
        driver.scene().bodies == before
            && driver.model().mode.lecture.as_ref().unwrap().strokes.len() == 1
    );
    driver.keys("e");
    assert!(driver.model().mode.lecture.as_ref().unwrap().strokes.is_empty());
}

#[test]
fn a_resting_mouse_lights_nothing() {
    let mut driver = presenting("pentagon-triangle");
    let is_lit = |driver: &Driver| {
        driver.app.stage.picture.items.iter().any(|it| it.id.role.starts_with("hover"))
    };
    driver.point(pos2(5.0, 100.0));
    driver.point(driver.at(Pane::K, glam::dvec3(-5.0, 3.0, 0.0)));
    driver.frame(0.1, Vec::<Event>::new());
    assert!(is_lit(&driver));
    (0..4).for_each(|_| driver.rest());
    assert!(!is_lit(&driver));
}

#[test]
fn either_pane_fills_the_screen_and_the_contents_reach_a_page() {
    let mut driver = presenting("pentagon-triangle");
    for (key, pane) in [("k", Pane::K), ("w", Pane::World)] {
        driver.keys(key);
        assert!(
            driver.app.stage.panes.unwrap()[pane as usize].area()
                > 0.99 * driver.size.x * driver.size.y
        );
    }
    driver.keys("m");
    for key in [Key::ArrowLeft, Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::Enter] {
        driver.press(key);
    }
    assert!(driver.model().mode.is_presenting() && driver.model().lesson_page().unwrap().1 == 1);
}

#[test]
fn a_hidden_answer_stays_hidden_until_the_result() {
    let mut driver = presenting("pentagon-triangle");
    driver.keys("u");
    assert!(driver.model().hides_answer() && driver.labels("answer").is_empty());
    driver.press(Key::PageDown);
    assert!(driver.model().hides_answer());
    driver.press(Key::End);
    assert!(!driver.model().hides_answer());
}

#[test]
fn slides_are_kept_arranged_and_clicked_through() {
    let mut driver = Driver::new();
    let test = StepName("test N").at(1);
    driver.app.apply(Command::Goto(test));
    driver.keys("n3nn");
    driver.app.apply(SlideCommand::Arrange);
    for command in [
        SlideCommand::Swap(0, 1),
        SlideCommand::Rename(0, "$ \"3D\"".into()),
        SlideCommand::Remove(0),
        SlideCommand::Restore,
        SlideCommand::Remove(2),
    ] {
        driver.app.apply(command);
    }
    drop(driver);

    let mut driver = Driver::new();
    driver.app.apply(SlideCommand::Present);
    driver.rest();
    assert_eq!(driver.model().mode.page().unwrap().page().title.get(), "$ \"3D\"");
    driver.press(Key::PageDown);
    assert_eq!((driver.shown_frame(), driver.scene().distance().distance), (test, 2.0));
    assert!(driver.model().messages.notices.is_empty());
    assert_eq!(driver.model().mode.page().unwrap().lesson.pages.len(), 2);
}

#[test]
fn a_slide_has_the_figure_that_was_on_the_screen() {
    let marks = |driver: &Driver| {
        let items = driver
            .app
            .stage
            .picture
            .items
            .iter()
            .filter(|item| ["A", "chord", "held", "w"].contains(&item.id.role));
        items.map(|item| item.id).collect::<std::collections::HashSet<_>>()
    };
    let mut driver = Driver::new();
    driver.follow_to_page("tour", "convex-shapes");
    driver.rest();
    let shown = (driver.model().staging().sketch, marks(&driver));
    driver.keys("n");
    driver.app.apply(SlideCommand::Present);
    driver.rest();
    assert_eq!(driver.model().mode.page().unwrap().page().title.get(), "Convex shapes");
    assert_eq!((driver.model().staging().sketch, marks(&driver)), shown);
}

#[test]
fn slides_that_cannot_be_read_are_left_as_they_are() {
    let broken = b"[[pages]\ntitle = 'mine'";
    crate::platform::storage::store("slides.toml", broken).unwrap();
    let mut driver = Driver::new();
    driver.keys("n");
    assert!(driver.take_notice().contains("slides.toml"));
    assert_eq!(crate::platform::storage::load("slides.toml"), Ok(Some(broken.into())));
}
