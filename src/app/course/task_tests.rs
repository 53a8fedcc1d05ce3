//! The tasks, attempted in the whole interface.

use std::rc::Rc;

use egui::{Key, PointerButton, Pos2, vec2};
use fastrand::Rng;

use crate::app::model::{Command, CourseCommand, Edit, Preset, TaskState};
use crate::app::tests::Driver;
use crate::figure::{Handle, Pane, Sketch, Subject};
use crate::geometry::tests::v3;
use crate::lesson::{Lesson, Page, Question, Reply, Setting, built_in};
use crate::scene::Side;

fn on_page(name: &str, id: &str) -> Driver {
    let mut driver = Driver::new();
    driver.follow_to_page(name, id);
    driver.rest();
    driver
}

fn each_task(check: impl FnMut(&mut Driver, &str, &Page)) {
    each_task_with(Driver::new(), check);
}

pub(super) fn each_task_with(mut driver: Driver, mut check: impl FnMut(&mut Driver, &str, &Page)) {
    driver.reduce_motion();
    for lesson in built_in::all().iter() {
        for (index, page) in lesson
            .pages
            .iter()
            .enumerate()
            .filter(|it| it.1.task.is_some() && it.1.code_task().is_none())
        {
            driver.open_lesson_page(lesson.name.unwrap(), index);
            driver.frame(0.01, Vec::new());
            check(&mut driver, &format!("{}/{}", lesson.name.unwrap(), index + 1), page);
        }
    }
}

pub(super) fn state(driver: &Driver) -> TaskState {
    driver.model().task_state().unwrap()
}

/// Resets the page, and asks for `setting` as a panel would.
pub(super) fn attempt(driver: &mut Driver, setting: Setting) -> TaskState {
    driver.app.apply(CourseCommand::Reset);
    driver.app.apply(Edit::Scene(Box::new(setting.scene)));
    if let Some(Sketch::Combinations(conditions)) = setting.staging.sketch {
        driver.app.apply(CourseCommand::Conditions(conditions));
    }
    driver.frame(0.01, Vec::new());
    state(driver)
}

/// Takes hold of B on the tour's drag task, and drags it into A without letting go.
fn hold_b_in_a(driver: &mut Driver) -> [Pos2; 2] {
    let from = driver.handle(Handle::Move(Subject::Part(Side::B, 0)));
    let to = driver.at(Pane::World, v3(-1.0, 1.0, 0.0));
    driver.point(from);
    driver.button(from, PointerButton::Primary, true);
    driver.point(to);
    driver.rest();
    assert_eq!(driver.scene().distance().distance, 0.0);
    [from, to]
}

/// Each mistake gets its own reply, and the answer is accepted when it is rounded to two decimals.
fn check_question(driver: &mut Driver, name: &str, page: &Page, question: &Question) {
    let mut give = |numbers: &[f64]| {
        let typed: Vec<String> = numbers.iter().map(|x| format!("{x:.2}")).collect();
        driver.app.apply(CourseCommand::Reset);
        driver.app.apply(CourseCommand::Answer(typed.join(", ")));
        driver.frame(0.01, Vec::new());
        (driver.model().mode.page().unwrap().reply, state(driver))
    };
    for (i, mistake) in question.mistakes.iter().enumerate() {
        assert_eq!(give(&mistake.0), (Some(Reply::Mistake(i)), TaskState::NotYet), "{name}");
    }
    let answer = page.read(0.0, |reading| question.answer(reading)).unwrap();
    assert_eq!(give(&answer), (Some(Reply::Right), TaskState::Solved), "{name}");
}

#[test]
fn wrong_answers_get_a_hint_and_then_the_solution_which_does_not_count() {
    let lesson = built_in::load("by-hand").unwrap();
    let index = lesson
        .pages
        .iter()
        .position(|it| it.question().is_some_and(|it| it.choices.is_empty()))
        .unwrap();
    let page = &lesson.pages[index];
    let wrong =
        vec![
            "99";
            page.read(0.0, |reading| page.question().unwrap().answer(reading)).unwrap().len()
        ]
        .join(", ");
    let mut driver = Driver::new();
    driver.open_lesson_page("by-hand", index);
    let mut give = |typed: &str| {
        driver.app.apply(CourseCommand::Answer(typed.into()));
        driver.rest();
        (driver.model().mode.page().unwrap().misses(), state(&driver))
    };
    let expected = [
        (0, TaskState::Open),
        (1, TaskState::NotYet),
        (1, TaskState::NotYet),
        (2, TaskState::NotYet),
        (3, TaskState::Shown),
    ];
    let [second, third] = ["1", "2"].map(|digit| format!("{digit}{wrong}"));
    assert_eq!(["what?", &wrong, &wrong, &second, &third].map(&mut give), expected);
    assert!(!Driver::new().model().course.is_done(&lesson, page));
}

#[test]
fn a_click_on_a_mark_is_an_answer() {
    let mut driver = on_page("tour", "support-points");
    for (vertex, expected) in
        [(v3(5.0, 2.0, 0.0), TaskState::NotYet), (v3(2.0, 4.0, 0.0), TaskState::Solved)]
    {
        driver.click(driver.at(Pane::World, vertex));
        driver.rest();
        assert_eq!(state(&driver), expected);
    }
}

#[test]
fn every_solution_is_accepted_and_no_wrong_attempt() {
    each_task(|driver, name, page| {
        if let Some(question) = page.question() {
            return check_question(driver, name, page, question);
        }
        // The switches are a second command, which would be an attempt of its own.
        let is_one_edit = |setting: &Setting| {
            setting.staging == page.setting.staging || page.allows(&page.setting, setting)
        };
        for (setting, number) in page.wrong_attempts().zip(1..).filter(|it| is_one_edit(&it.0)) {
            let is_refused =
                matches!(attempt(driver, setting), TaskState::Open | TaskState::NotYet);
            assert!(is_refused, "{name}, attempt {number}");
        }
        assert_eq!(attempt(driver, page.solved(1.0)), TaskState::Solved, "{name}");
    });
}

#[test]
fn every_handle_on_a_task_s_page_works_and_changes_only_what_the_page_allows() {
    let mut rng = Rng::with_seed(4);
    each_task(|driver, name, page| {
        for target in driver.app.stage.picture.targets.clone() {
            driver.app.apply(CourseCommand::Reset);
            driver.rest();
            let picture = &driver.app.stage.picture;
            let is_free =
                |at: &Pos2| picture.pick(*at).is_some_and(|it| it.handle == target.handle);
            let Some(from) = target.places().into_iter().find(is_free) else { continue };
            let opening = driver.scene().without_viewpoint();
            driver.drag(from, from + vec2(70.0 + 30.0 * rng.f32(), 70.0));
            let setting = Setting { scene: driver.scene().clone(), staging: page.setting.staging };
            assert!(page.allows(&page.setting, &setting), "{name}: {:?}", target.handle);
            // Only a locked body gets the explanation, since the model never had to refuse an edit.
            let is_locked = matches!(target.handle, Handle::Locked(_));
            let explained = driver.model().messages.toast.as_ref().is_some();
            assert_eq!(explained, is_locked, "{name}: {:?}", target.handle);
            assert!(!is_locked || driver.scene().without_viewpoint() == opening, "{name}");
            driver.frame(20.0, Vec::new());
        }
        driver.type_text("i");
        driver.rest();
    });
}

#[test]
fn a_drag_is_judged_where_it_ends() {
    let mut driver = on_page("tour", "origin-inside");
    let [from, _] = hold_b_in_a(&mut driver);
    assert_eq!(state(&driver), TaskState::Open);
    driver.point(from);
    driver.button(from, PointerButton::Primary, false);
    driver.rest();
    assert_eq!(state(&driver), TaskState::Open);

    let [_, to] = hold_b_in_a(&mut driver);
    driver.press(Key::Escape);
    driver.button(to, PointerButton::Primary, false);
    driver.rest();
    assert_eq!(state(&driver), TaskState::Open);

    // Turning the page ends the drag, but nobody has let go of it.
    let [_, to] = hold_b_in_a(&mut driver);
    driver.press(Key::PageDown);
    driver.button(to, PointerButton::Primary, false);
    driver.press(Key::PageUp);
    driver.rest();
    assert_eq!(state(&driver), TaskState::Open);

    let [_, to] = hold_b_in_a(&mut driver);
    driver.button(to, PointerButton::Primary, false);
    assert_eq!(state(&driver), TaskState::Solved);
}

#[test]
fn the_success_text_goes_as_soon_as_a_drag_leaves_the_solution() {
    let mut driver = on_page("tour", "origin-inside");
    let [from, to] = hold_b_in_a(&mut driver);
    driver.button(to, PointerButton::Primary, false);
    driver.rest();
    let held = driver.handle(Handle::Move(Subject::Part(Side::B, 0)));
    driver.button(held, PointerButton::Primary, true);
    driver.point(held + 2.0 * (from - to));
    assert_eq!(state(&driver), TaskState::SolvedEarlier);
}

#[test]
fn a_solved_page_is_still_solved_after_a_restart() {
    let mut driver = on_page("tour", "origin-inside");
    let [_, to] = hold_b_in_a(&mut driver);
    driver.button(to, PointerButton::Primary, false);
    assert_eq!(state(&driver), TaskState::Solved);
    let mut later = Driver::new();
    later.type_text("l");
    assert_eq!(later.model().lesson_page(), driver.model().lesson_page());
    assert_eq!(state(&later), TaskState::SolvedEarlier);
}

#[test]
fn menus_and_right_clicks_change_nothing_that_is_locked() {
    let mut driver = on_page("hulls", "signs-of-weights");
    let (y_3, opening) =
        (driver.at(Pane::World, v3(0.0, 3.0, 0.0)), driver.scene().without_viewpoint());
    driver.point(y_3);
    driver.button(y_3, PointerButton::Secondary, true);
    driver.button(y_3, PointerButton::Secondary, false);
    driver.app.apply(Command::Replace(Side::A, Preset::offered(opening.dimension)[0].0));
    driver.rest();
    assert_eq!((driver.scene().without_viewpoint(), state(&driver)), (opening, TaskState::Open));
    assert!(driver.texts().iter().any(|text| text.0 == "On this page you can drag p."));
}

#[test]
fn a_ring_that_is_needed_cannot_be_put_away() {
    let mut driver = on_page("support", "local-frame");
    driver.press(Key::Escape);
    driver.rest();
    driver.handle(Handle::Turn(Subject::Part(Side::A, 0), 2));
}

#[test]
fn a_page_that_says_nothing_locks_nothing() {
    let lesson = Lesson::from_bytes(include_bytes!("../../lesson/fixtures/format-1.toml")).unwrap();
    let mut driver = Driver::new();
    driver.app.apply(CourseCommand::Open(Rc::new(lesson)));
    driver.app.apply(CourseCommand::Page(1));
    driver.edit(|scene| scene.body_mut(Side::A).parts[0].radius = 9.0);
    assert_eq!(driver.scene().body(Side::A).parts[0].radius, 9.0);
}

#[test]
fn a_page_that_is_slow_to_check_gets_its_note_when_it_is_opened() {
    let parts = ["{ ellipsoid = [1, 2, 3] }"; 6].join(", ");
    let page = "[[pages]]\ntitle = 'p'\ntext = 'x'\nfigure = 'run'\nsteps = '99.test'\n";
    let source = format!(
        "format = 1\ntitle = 't'\n{page}{page}scene.a.parts = [{parts}]\nscene.b.parts = [{parts}]\n\
         setup.move_b = [9, 0, 0]"
    );
    let mut driver = Driver::new();
    driver.app.apply(CourseCommand::Open(Rc::new(Lesson::from_bytes(source.as_bytes()).unwrap())));
    assert!(driver.take_notice().starts_with("page 1, line 7:"));
    assert_eq!(driver.model().messages.notices, [""; 0]);
    driver.app.apply(CourseCommand::Page(1));
    assert!(driver.take_notice().starts_with("page 2, line 12:"));
}

#[test]
fn an_answer_is_typed_with_no_click_and_a_second_replaces_the_first() {
    let mut driver = on_page("tour", "support-points");
    driver.keys("3, 2\n");
    assert_eq!(state(&driver), TaskState::NotYet);
    driver.keys("(2, 4)\n");
    assert_eq!(state(&driver), TaskState::Solved);
}
