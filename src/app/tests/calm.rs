//! What the screen keeps from a newcomer, and where typing and messages go.

use egui::{Key, vec2};

use super::Driver;
use crate::app::model::Command;
use crate::lesson::{built_in, examples};

#[test]
fn the_first_screen_has_six_menus_and_no_tabs_until_the_first_step() {
    let mut driver = Driver::new();
    let in_the_bar =
        driver.texts().into_iter().filter(|text| text.1.bottom() < 46.0 && text.0.len() < 12);
    let names: Vec<String> = in_the_bar.map(|text| text.0).collect();
    assert_eq!(names, ["2D", "3D", "File", "Lessons", "Examples", "Edit", "Explore", "View"]);
    assert!(!driver.says("Table"));
    driver.press(Key::ArrowRight);
    assert!(driver.says("Table"));
    driver.choose("Show symbols");
    assert!(Driver::new().model().settings.symbols);
}

#[test]
fn every_example_is_in_the_gallery_once() {
    let mut grouped: Vec<&str> =
        examples::GROUPS.iter().flat_map(|group| group.1).copied().collect();
    let mut all: Vec<&str> = examples::names().collect();
    grouped.sort_unstable();
    all.sort_unstable();
    assert_eq!(grouped, all);
}

#[test]
fn stopping_at_a_separating_plane_is_a_switch_of_gjk() {
    let mut driver = Driver::new();
    driver.choose("Explore");
    for method in ["yes_no", "gjk"] {
        driver.choose("Stop at a separating plane");
        assert_eq!(driver.scene().view.method, method);
    }
}

#[test]
fn a_notice_never_covers_the_figure() {
    for size in [vec2(1280.0, 720.0), vec2(390.0, 664.0), vec2(800.0, 400.0)] {
        for is_in_lesson in [false, true] {
            let mut driver = Driver::new();
            driver.size = size;
            if is_in_lesson {
                driver.open_lesson_page("loop", 1);
            }
            driver.app.apply(Command::Notify("Read this. ".repeat(12)));
            (0..2).for_each(|_| driver.rest());
            let notice =
                driver.texts().into_iter().find(|text| text.0.starts_with("Read this")).unwrap().1;
            let panes = driver.app.stage.panes.unwrap();
            assert!(!panes.iter().any(|pane| pane.intersects(notice)), "{size:?}: {notice:?}");
        }
    }
}

/// The first built-in page whose question is typed, or else has choices.
fn open_question(driver: &mut Driver, is_typed: bool) {
    for lesson in built_in::all().iter() {
        let fits = |page: &crate::lesson::Page| {
            page.question().is_some_and(|it| it.choices.is_empty() == is_typed)
        };
        if let Some(page) = lesson.pages.iter().position(fits) {
            driver.open_lesson_page(lesson.name.unwrap(), page);
            return driver.rest();
        }
    }
}

#[test]
fn every_character_goes_to_an_open_question_and_one_wrong_answer_counts_once() {
    let mut driver = Driver::new();
    open_question(&mut driver, true);
    let page = driver.model().lesson_page().map(|page| page.1);
    driver.keys("sb = (77, 77)");
    assert!(driver.says("sb = (77, 77)"));
    assert_eq!(driver.model().lesson_page().map(|page| page.1), page);

    open_question(&mut driver, false);
    let mut misses = Vec::new();
    for _ in 0..2 {
        driver.press(Key::ArrowDown);
        (0..4).for_each(|_| driver.press(Key::Enter));
        misses.push(driver.model().mode.page().unwrap().misses());
    }
    assert!(misses[0] <= 1 && (1..=2).contains(&misses[1]), "{misses:?}");
}
