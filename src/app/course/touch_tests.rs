//! Every task, solved with one finger on a small phone.

use egui::{Id, LayerId, Pos2, Rect, Vec2, vec2};

use super::task_tests::{attempt, each_task_with, state};
use crate::app::model::{CourseCommand, TaskState};
use crate::app::tests::Driver;
use crate::figure::{Handle, Target};
use crate::lesson::{Page, Question};
use crate::platform::TOUCH_SCREEN;

const PHONE: Vec2 = vec2(390.0, 664.0);
/// The part of the page's text that is in sight, between its header and its buttons.
const SEEN: Rect = Rect { min: Pos2::new(0.0, 392.0), max: Pos2::new(390.0, 606.0) };

#[test]
fn every_task_can_be_solved_by_touch() {
    TOUCH_SCREEN.set(true);
    let (mut driver, mut unsolved) = (Driver::new(), Vec::new());
    driver.size = PHONE;
    each_task_with(driver, |driver, name, page| {
        driver.rest();
        match page.question() {
            Some(question) => answer(driver, page, question),
            None => move_things(driver, page),
        }
        if state(driver) != TaskState::Solved {
            unsolved.push(name.to_owned());
        }
    });
    assert_eq!(unsolved, [""; 0]);
}

/// Swipes the text until `find` gives a place that is in sight, and taps that.
fn tap_in_text(driver: &mut Driver, find: impl Fn(&Driver) -> Option<Rect>) {
    for _ in 0..12 {
        let place = find(driver).map_or(Pos2::new(0.0, 1e3), |rect| rect.center());
        if SEEN.contains(place) {
            return driver.click(place);
        }
        // In the margin, and slowly, so that the text does not glide on.
        let from = Pos2::new(16.0, SEEN.center().y);
        let to = from + vec2(0.0, (from.y - place.y).clamp(-300.0, 150.0));
        driver.point(from);
        driver.button(from, egui::PointerButton::Primary, true);
        driver.point(to);
        driver.rest();
        driver.button(to, egui::PointerButton::Primary, false);
        driver.rest();
    }
}

/// The rows of the page's text that can be tapped, from the top.
fn rows(driver: &Driver, is_wanted: impl Fn(egui::Sense) -> bool) -> Vec<Rect> {
    driver.ctx.viewport(|viewport| {
        let widgets = viewport.prev_pass.widgets.get_layer(LayerId::background());
        let is_row =
            |rect: Rect| rect.left() > 0.0 && rect.width() > 250.0 && rect.height() < 150.0;
        widgets.filter(|it| is_wanted(it.sense) && is_row(it.rect)).map(|it| it.rect).collect()
    })
}

fn answer(driver: &mut Driver, page: &Page, question: &Question) {
    let numbers = page.read(0.0, |reading| question.answer(reading)).unwrap();
    if !question.choices.is_empty() {
        let choice = numbers[0] as usize - 1;
        return tap_in_text(driver, |driver| {
            rows(driver, |it| it == egui::Sense::click()).get(choice).copied()
        });
    }
    let open = driver.model().mode.page().unwrap();
    let field = Id::new(("answer", open.lesson.title.original(), open.index));
    tap_in_text(driver, |driver| Some(driver.ctx.read_response(field)?.rect));
    let typed: Vec<String> = numbers.iter().map(|x| format!("{x:.2}")).collect();
    driver.keys(&format!("{}\n", typed.join(", ")));
}

/// Drags each handle to where the page's own solution has it, or else tries the other controls.
fn move_things(driver: &mut Driver, page: &Page) {
    let mut solution = page.solved(1.0);
    solution.scene.view.camera = driver.scene().view.camera;
    attempt(driver, solution);
    driver.rest();
    let goals = driver.app.stage.picture.targets.clone();
    driver.app.apply(CourseCommand::Reset);
    driver.rest();
    let is_same = |p: &Target, q: &Target| (p.handle, p.pane) == (q.handle, q.pane);
    for goal in
        goals.iter().filter(|it| !matches!(it.handle, Handle::Turn(..) | Handle::Radius(..)))
    {
        let now = driver.app.stage.picture.targets.iter().find(|it| is_same(it, goal));
        let Some((now, from)) = now.and_then(|it| Some((it, it.middle()?))) else { continue };
        let by = driver.at(goal.pane, goal.anchor) - driver.at(now.pane, now.anchor);
        if by.length() > 1.0 && state(driver) != TaskState::Solved {
            driver.drag(from, from + by);
        }
    }
    if state(driver) == TaskState::Solved {
        return;
    }
    let targets = &driver.app.stage.picture.targets;
    if let Some(ring) = targets.iter().find(|it| matches!(it.handle, Handle::Turn(..))) {
        let (centre, from) = (driver.at(ring.pane, ring.anchor), ring.places()[0]);
        driver.drag(from, centre + (from - centre).rot90());
    } else if page.solved(1.0).scene.view.solver != page.setting.scene.view.solver {
        driver.choose("Numbers");
        let name = crate::text::tr!("solver.regions");
        tap_in_text(driver, |driver| {
            driver.texts().into_iter().find(|it| it.0 == name).map(|it| it.1)
        });
    } else if page.solved(1.0).scene.view.tolerance != page.setting.scene.view.tolerance {
        driver.choose("Numbers");
        let slider = |driver: &Driver| rows(driver, |it| it.senses_drag()).first().copied();
        tap_in_text(driver, |driver| slider(driver).map(|it| it.with_min_x(it.right() - 60.0)));
    } else {
        let corner = driver.app.stage.panes.unwrap()[0].left_center() + vec2(10.0, 0.0);
        driver.drag(corner, corner + vec2(200.0, 0.0));
    }
}

#[test]
fn the_main_button_leads_to_a_task_that_is_below_the_fold_before_it_turns_the_page() {
    let mut driver = Driver::new();
    driver.size = PHONE;
    driver.follow_to_page("by-hand", "try-the-edges");
    driver.rest();
    let page = driver.model().lesson_page().unwrap().1;
    driver.choose("Your turn ↓");
    driver.rest();
    let show = driver.texts().into_iter().find(|it| it.0 == "Show me").unwrap();
    assert!(show.1.bottom() < SEEN.center().y + 60.0, "{show:?}");
    driver.choose("Next page");
    assert_eq!(driver.model().lesson_page().unwrap().1, page + 1);
}
