//! What counts towards the practice score.

use egui::{Key, Modifiers};

use super::Driver;
use crate::app::model::{Command, PracticeCommand};
use crate::methods;
use crate::scene::{Layer, Side};

fn practising() -> Driver {
    let mut d = Driver::new();
    d.type_text("q");
    d
}

/// Steps to the next question, and answers it rightly or wrongly.
fn answer(d: &mut Driver, right: bool) {
    while d.model().asked().is_none_or(|asked| asked.reply.is_some()) {
        d.press(Key::ArrowRight);
    }
    let choices = d.model().asked().unwrap().question.choices;
    let choice = choices.iter().position(|choice| choice.right == right).unwrap();
    d.app.apply(PracticeCommand::Answer(choice));
}

fn score(d: &Driver) -> (usize, usize) {
    d.model().exercises.score(d.model()).answered()
}

#[test]
fn each_scene_and_run_has_its_own_score() {
    let changes: [fn(&mut Driver); 4] = [
        |d| d.choose("3D"),
        |d| d.app.apply(Command::Example("capsule")),
        |d| d.app.apply(Command::Method(methods::named("yes_no").unwrap())),
        |d| d.edit(|scene| scene.body_mut(Side::B).placement.position.x += 1.0),
    ];
    for (number, change) in changes.into_iter().enumerate() {
        let mut d = practising();
        answer(&mut d, false);
        change(&mut d);
        d.press(Key::Home);
        assert_eq!(score(&d), (0, 0), "{number}");
        answer(&mut d, true);
        assert_eq!(score(&d), (1, 1), "{number}");
    }
}

#[test]
fn a_score_comes_back_with_its_scene_and_outlasts_a_change_of_view() {
    let mut d = practising();
    answer(&mut d, true);
    d.choose("3D");
    answer(&mut d, false);
    d.choose("2D");
    d.app.apply(Command::Zoom(1.25));
    d.app.apply(Command::ToggleLayer(Layer::Grid));
    assert_eq!(score(&d), (1, 1));
}

#[test]
fn an_answer_that_was_shown_first_does_not_count() {
    for (modifiers, key) in [(Modifiers::SHIFT, Key::ArrowRight), (Modifiers::NONE, Key::End)] {
        let mut d = practising();
        d.press(Key::ArrowRight);
        d.press_with(modifiers, key);
        d.press(Key::Home);
        answer(&mut d, true);
        assert_eq!(score(&d), (0, 0), "{key:?}");
        assert!(
            d.model().exercises.score(d.model()).seen >= 4 && d.model().asked().unwrap().was_seen
        );
    }
}

#[test]
fn what_comes_after_a_skip_still_counts() {
    let mut d = practising();
    d.press(Key::ArrowRight);
    d.press_with(Modifiers::SHIFT, Key::ArrowRight);
    answer(&mut d, true);
    assert_eq!(score(&d), (1, 1));
}

#[test]
fn a_whole_run_answered_rightly_has_a_full_score() {
    let mut d = practising();
    let mut count = 0;
    while d.shown_frame() != d.model().run().timeline.last() {
        if d.model().asked().is_some_and(|asked| asked.reply.is_none()) {
            answer(&mut d, true);
            count += 1;
        }
        d.press(Key::ArrowRight);
    }
    assert!(count > 12);
    assert_eq!((score(&d), d.model().exercises.score(d.model()).seen), ((count, count), 0));
}

#[test]
fn w_is_typed_and_an_overlap_can_be_practised_with_boolean_gjk() {
    for (typed, right) in [("(-4, -2)", 3), ("4 2", 2)] {
        let mut d = practising();
        (0..2).for_each(|_| answer(&mut d, true));
        while d.model().asked().is_none_or(|asked| asked.question.typed.is_none()) {
            d.press(Key::ArrowRight);
        }
        d.rest();
        d.type_text(typed);
        d.press(Key::Enter);
        d.rest();
        assert_eq!(score(&d), (right, 3), "{typed}");
    }
    let mut d = Driver::new();
    d.app.apply(Command::Method(methods::named("boolean").unwrap()));
    d.app.apply(PracticeCommand::Overlap(3));
    answer(&mut d, true);
    assert_eq!(
        (d.scene().distance().distance, d.scene().view.method, score(&d)),
        (0.0, "boolean", (1, 1))
    );
}

#[test]
fn practice_left_on_changes_nothing_in_a_lesson() {
    let [plain, practised] = [Driver::new(), practising()].map(|mut d| {
        assert!(d.open_lesson_page("stopping", 2));
        d.rest();
        d
    });
    assert!(plain.app.stage.picture == practised.app.stage.picture);
    let mut d = practised;
    d.app.apply(crate::app::model::PracticeCommand::Toggle);
    assert!(d.model().mode.is_practising() && !d.model().in_lesson());
}
