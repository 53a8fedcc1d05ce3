use super::*;
use crate::analysis::Analyst;
use crate::figure::Shot;
use crate::geometry::Dimension;
use crate::gjk::Solver;
use crate::scene::{Frame, Scene, Side, Step, examples};
use crate::text::{Ink, Type};

fn ask(scene: &Scene, frame: Frame, topic: Topic) -> Question {
    let analysis = Analyst::default().analyse(scene);
    Question::on(&Shot::of(&analysis, frame, scene.view.layers), topic).unwrap()
}

fn right(question: &Question) -> Vec<&str> {
    question.choices.iter().filter(|choice| choice.right).map(|choice| &*choice.name).collect()
}

#[test]
fn the_worked_example_has_these_answers() {
    let scene = examples::load("pentagon-triangle").unwrap();
    let at = |k, step, topic| ask(&scene, Frame::Gjk(k, step), topic);
    assert_eq!(right(&at(1, Step::Direction, Topic::Support(Side::A))), ["$(1, 3)$"]);
    assert_eq!(right(&at(2, Step::Subtract, Topic::Stop)), ["Go on"]);
    assert_eq!(right(&at(3, Step::Subtract, Topic::Stop)), ["Stop"]);
    assert_eq!(right(&at(1, Step::Extend, Topic::Nearest)), ["$(-2.4, 1.2)$"]);
    assert_eq!(right(&at(1, Step::Nearest, Topic::Keep)), [r"$\{\cW{w_{1}}, \cW{w_{2}}\}$"]);
}

#[test]
fn ties_are_accepted_and_mistakes_get_their_numbers() {
    let scene = examples::load("pentagon-triangle").unwrap();
    let question = ask(&scene, Frame::Gjk(3, Step::Direction), Topic::Support(Side::B));
    assert_eq!(right(&question), ["$(1, -3)$", "$(4, 1)$"]);
    let wrong = question.choices.iter().find(|choice| !choice.right).unwrap();
    assert!(
        wrong.working.contains("= -10.4") && wrong.working.contains("= -5.2"),
        "{}",
        wrong.working
    );

    let scene = examples::load("point-segment").unwrap();
    let question = ask(&scene, Frame::Gjk(0, Step::Extend), Topic::Nearest);
    let on_the_line = question.choices.iter().find(|choice| choice.name == "$(0, 1)$").unwrap();
    assert!(!on_the_line.right && on_the_line.reason.contains("not in the simplex"));
}

#[test]
fn every_question_on_every_example_can_be_answered_and_typeset() {
    let mut asked = 0;
    for name in examples::names() {
        let scene = examples::load(name).unwrap();
        let analysis = Analyst::default().analyse(&scene);
        for &frame in &analysis.timeline.frames {
            let shot = Shot::of(&analysis, frame, scene.view.layers);
            for question in Topic::due(&shot).iter().filter_map(|&topic| Question::on(&shot, topic))
            {
                assert!(!right(&question).is_empty(), "{name} {frame:?}");
                let style = Type::new(18.0, Ink::Text);
                assert!(
                    !style.prose(&question.prompt).faulty && !style.formula(&question.given).faulty
                );
                for choice in &question.choices {
                    let blocks = [
                        style.prose(&choice.name),
                        style.prose(&choice.reason),
                        style.formula(&choice.working),
                    ];
                    assert!(blocks.iter().all(|block| !block.faulty), "{name} {frame:?}");
                }
                asked += 1;
            }
        }
    }
    assert!(asked > 200);
}

#[test]
fn exercises_are_small_whole_and_short() {
    for (seed, dimension) in (0..30)
        .map(|seed| (seed, Dimension::Two))
        .chain((0..6).map(|seed| (seed, Dimension::Three)))
    {
        let scene = exercise(seed, dimension);
        assert!((3..=5).contains(&scene.trace(Solver::Regions).1.len()));
        let mut points = scene.bodies.iter().flat_map(|body| body.parts[0].shape.given_points());
        assert!(points.all(|p| p == p.round() && p.abs().max_element() <= 7.0));
        assert_ne!(scene.bodies, exercise(seed + 1, dimension).bodies);
    }
}

#[test]
fn a_seed_keeps_its_exercise() {
    let spelt = |dimension: Dimension| {
        let scene = exercise(1, dimension);
        let points = scene.bodies.each_ref().map(|body| body.parts[0].shape.given_points());
        format!(
            "{:?}",
            points
                .map(|points| points.iter().map(|&p| dimension.coordinates(p)).collect::<Vec<_>>())
        )
        .replace(".0", "")
    };
    assert_eq!(
        spelt(Dimension::Two),
        "[[[-1, -2], [-1, 1], [-5, 1], [-4, 0]], [[4, 3], [4, -3], [0, -2]]]"
    );
    assert_eq!(
        spelt(Dimension::Three),
        "[[[0, 0, 0], [-3, 3, -1], [0, 3, -2], [-4, 1, -2]], [[2, -2, -3], [3, 1, -3], [4, -1, -2], [2, 2, 0]]]"
    );
}

#[test]
fn an_exercise_knows_its_number_until_it_is_edited() {
    let mut scene = exercise_named("exercise-3d-41").unwrap();
    assert_eq!(number_of(&scene), Some(41));
    scene.bodies.swap(0, 1);
    assert_eq!(number_of(&scene), None);
}
