use std::rc::Rc;

use super::*;
use crate::figure::{Form, Item, Pane, Placements, Staging, tween};
use crate::geometry::Dimension;
use crate::gjk::{Status, Stop};
use crate::lesson::examples;
use crate::methods::tests::{example, frame, panes, picture, texts};
use crate::methods::{Run, Runner};
use crate::scene::Camera;
use crate::text::{Ink, Type};

fn run(name: &str) -> Rc<Run> {
    Run::of(&examples::load(name).unwrap())
}

fn analysis(name: &str) -> Rc<Analysis> {
    run(name).analysis.clone()
}

fn recording(name: &str) -> Recording {
    Recording::of(&examples::load(name).unwrap(), &analysis(name), false)
}

#[test]
fn the_worked_example_has_every_step_as_a_frame() {
    let timeline = &run("pentagon-triangle").timeline;
    assert_eq!(
        timeline.groups().iter().map(|group| group.len()).collect::<Vec<_>>(),
        [1, 7, 7, 7, 4, 1]
    );
    assert_eq!(timeline.leap(Step::Nearest.name().at(1), 1), Step::Nearest.name().at(2));
    assert_eq!(timeline.leap(Step::Nearest.name().at(2), 1), Step::Test.name().at(3));
    assert_eq!(timeline.resolve(Step::Test.name().at(9)), RESULT.first());
}

#[test]
fn each_example_shows_what_its_note_says() {
    for dimension in [Dimension::Two, Dimension::Three] {
        assert!(examples::names_in(dimension).all(|name| analysis(name).dimension == dimension));
    }
    let status = |name| analysis(name).answer.contact.status;
    assert_eq!(status("touching"), Status::Touching);
    assert!(
        ["overlap", "containment", "overlap-3d"]
            .map(status)
            .iter()
            .all(|&s| s == Status::Overlapping)
    );
    assert!(recording("many-iterations").trace.iterations.len() >= 6);
    assert!(
        recording("cube-tetrahedron")
            .trace
            .iterations
            .iter()
            .any(|round| round.next.is_some_and(|s| s.points().len() == 4))
    );
    assert_eq!(run("capsule").timeline.last(), radii::RADII.first());
    assert_eq!(analysis("flat-triangle").answer.contact.closest.distance, 1.0);

    let sliver = analysis("johnson-sliver");
    let (truth, johnson) =
        (sliver.contact.closest.distance, recording("johnson-sliver").trace.outcome);
    assert_eq!(johnson.stop, Stop::NoProgress);
    assert!(johnson.lower <= truth && 2.0 * truth < johnson.simplex.v().length());
}

#[test]
fn no_label_is_dropped_on_the_examples_that_open_the_app() {
    for name in examples::OPENING {
        let (scene, run) = (examples::load(name).unwrap(), run(name));
        for &frame in run.timeline.frames.iter().filter(|it| it.step == Step::Test.name()) {
            let picture = picture(&run, &scene, frame, &mut Placements::default());
            let shown: Vec<_> = texts(&picture).into_iter().map(|text| text.0).collect();
            let [v, w] = [format!("v{}", frame.number), format!("w{}", frame.number + 1)];
            for wanted in [&v, &w, "sA(η)", "sB(−η)", "η", "−η", "O", "A", "B", "K"] {
                assert!(
                    shown.iter().any(|text| text == wanted),
                    "{frame}: no {wanted} in {shown:?}"
                );
            }
        }
    }
}

#[test]
fn each_step_lights_its_own_lines() {
    let run = recording("pentagon-triangle");
    let expected = [
        "eta = -v",
        ".support(eta",
        "vertex.w",
        "Stop::Converged",
        ".extend(",
        ".solve(",
        ".reduce(",
    ];
    for (step, code) in Step::ALL.into_iter().zip(expected) {
        let lit = run.source(step.name().first()).lit_code();
        assert!(lit.contains(code) && !lit.contains("Ok("), "{step:?}");
    }
    assert_eq!(run.source(Frame::START).lit_code(), "");
}

#[test]
fn the_same_arrow_is_drawn_twice() {
    for name in examples::OPENING {
        let scene = examples::load(name).unwrap();
        let run = Run::of(&scene);
        let picture =
            picture(&run, &scene, Step::Subtract.name().at(1), &mut Placements::default());
        let arrows = picture.items.iter().filter(|item| item.id.role == "twin").filter_map(
            |item| match item.form {
                Form::Arrow { ends, .. } => Some(ends[1] - ends[0]),
                _ => None,
            },
        );
        let arrows: Vec<_> = arrows.collect();
        assert!(
            arrows.len() == 2
                && (arrows[0] - arrows[1]).length() < 0.01
                && arrows[0].length() > 50.0
        );
    }
}

#[test]
fn captions_carry_the_live_numbers() {
    let scene = examples::load("pentagon-triangle").unwrap();
    let run = Run::of(&scene);
    let at = |frame| run.at(frame, scene.view.layers).caption();
    assert!(at(Step::Test.name().at(2)).formula.ends_with("= 7.2 - 4.8 = 2.4 > 0"));
    assert!(at(Step::Test.name().at(2)).prose.contains("| = 1.79$ apart"));
    assert!(at(Step::Test.name().at(1)).prose.contains("keep the lower bound $0.25$"));
    assert!(at(Step::Test.name().at(3)).formula.ends_with("= 4 - 4 = 0"));
}

#[test]
fn captions_stay_true_in_odd_scenes() {
    let said = |source: &str, view: &str, frame| {
        let text = format!("{source}\nview = {{ {view} }}");
        let scene = crate::methods::parse(&text).unwrap();
        Run::of(&scene).at(frame, scene.view.layers).caption().prose
    };
    let posts = |x: f64| {
        format!(
            "a.parts = [{{ box = [1, 4], position = [-1, 0] }}, {{ box = [1, 4], position = [1, 0] }}]\nb.box = [{x}, 1]"
        )
    };
    let discs = "a = { points = [[0, 0]], radius = 2 }\nb = { points = [[3, 0]], radius = 2 }";
    let squares = "a.box = [2, 2]\nb = { box = [2, 2], position = [4, 1] }";
    for (prose, wanted) in [
        (said(&posts(0.5), "mode = 'yes_no'", RESULT.first()), r"separates $\cA{A_{1}}$ from"),
        (said(&posts(0.5), "mode = 'yes_no'", Step::Test.name().at(1)), "two parts are apart"),
        (said(&posts(0.5), "", RESULT.first()), "v(K_{11})"),
        (said(&posts(1.6), "", depth::DEPTH_RESULT.first()), "this pair of parts alone"),
        (said(discs, "mode = 'yes_no'", RESULT.first()), "Do they intersect? Yes"),
        (
            said("a.box = [2, 2, 0]\nb.box = [1, 1, 0]", "", depth::DEPTH_RESULT.first()),
            "$K$ is flat",
        ),
        (said(squares, "", RESULT.first()), "parallel sides"),
    ] {
        assert!(prose.contains(wanted), "{prose}");
    }
}

#[test]
fn labels_hold_still_while_a_shape_is_dragged() {
    let mut scene = examples::load("pentagon-triangle").unwrap();
    let (mut runner, mut placements, frame) =
        (Runner::default(), Placements::default(), Step::Test.name().at(2));
    scene.view.camera = Camera {
        fitted: false,
        ..runner.run(&scene).fit(Staging::default(), &scene.view.camera, panes())
    };
    let mut places = Vec::new();
    // A hand that trembles by a pixel.
    for round in 0..12 {
        scene.bodies[1].parts[0].placement.position.x = 0.03 * f64::from(round % 2);
        let picture = picture(&runner.run(&scene), &scene, frame, &mut placements);
        places.push(texts(&picture).into_iter().map(|text| text.1.center()).collect::<Vec<_>>());
    }
    for pair in places[1..].windows(2) {
        assert!(
            pair[0].len() == pair[1].len()
                && pair[0].iter().zip(&pair[1]).all(|(p, q)| p.distance(*q) < 4.0)
        );
    }
}

#[test]
fn an_animation_moves_v_and_ends_on_the_picture() {
    let scene = examples::load("pentagon-triangle").unwrap();
    let run = Run::of(&scene);
    let [old, new] = [Step::Extend, Step::Nearest]
        .map(|step| picture(&run, &scene, step.name().first(), &mut Placements::default()).items);
    let v = |items: &[Item]| {
        let dots = items.iter().filter(|item| item.id.role == "v" && item.id.pane == Pane::K);
        dots.into_iter()
            .find_map(|item| if let Form::Dot { at, .. } = item.form { Some(at) } else { None })
            .unwrap()
    };
    assert!(v(&tween(&old, &new, 0.5)).distance(v(&old).lerp(v(&new), 0.5)) < 0.01);
    assert_eq!(tween(&old, &new, 1.0), new);
}

#[test]
fn the_test_leaves_out_two_terms_that_would_look_equal() {
    let mut scene = examples::load("ellipsoids").unwrap();
    scene.view.tolerance = Some(1e-12);
    let run = Run::of(&scene);
    let at = |k| run.at(Step::Test.name().at(k), scene.view.layers).caption();
    let steps = |k| at(k).formula.matches(" = ").count();
    assert_eq!([steps(0), steps(13)], [4, 3], "{}", at(13).formula);
    assert!(at(13).prose.contains("2.1483487"), "{}", at(13).prose);
}

#[test]
fn the_test_gives_one_tolerance_in_its_words_and_in_its_formula() {
    let mut scene = examples::load("ellipsoids").unwrap();
    for halvings in 0..24 {
        scene.view.tolerance = Some(0.1 / 2_f64.powi(halvings));
        let run = Run::of(&scene);
        let last = Step::Test.name().at(run.table().rows.len() - 1);
        let said = run.at(last, scene.view.layers).caption();
        let (_, allowed) = said.formula.split_once(r"\le ").unwrap();
        assert!(said.prose.contains(&format!("${allowed}$")), "{}: {allowed}", said.prose);
    }
}

fn ask(scene: &Scene, frame: Frame, topic: &str) -> Question {
    let questions = Run::of(scene).at(frame, scene.view.layers).questions();
    questions.into_iter().find(|question| question.topic == topic).unwrap()
}

fn right(question: &Question) -> Vec<&str> {
    question.choices.iter().filter(|choice| choice.right).map(|choice| &*choice.name).collect()
}

#[test]
fn the_worked_example_has_these_answers() {
    let scene = examples::load("pentagon-triangle").unwrap();
    let at = |k, step, topic| ask(&scene, Step::name(step).at(k), topic);
    assert_eq!(right(&at(1, Step::Direction, "support_a")), ["$(1, 3)$"]);
    assert_eq!(right(&at(2, Step::Subtract, "stop")), ["Go on"]);
    assert_eq!(right(&at(3, Step::Subtract, "stop")), ["Stop"]);
    assert_eq!(right(&at(1, Step::Extend, "nearest")), ["$(-2.4, 1.2)$"]);
    assert_eq!(right(&at(1, Step::Nearest, "keep")), [r"$\{\cW{w_{1}}, \cW{w_{2}}\}$"]);
}

#[test]
fn ties_are_accepted_and_mistakes_get_their_numbers() {
    let scene = examples::load("pentagon-triangle").unwrap();
    let question = ask(&scene, Step::Direction.name().at(3), "support_b");
    assert_eq!(right(&question), ["$(1, -3)$", "$(4, 1)$"]);
    let wrong = question.choices.iter().find(|choice| !choice.right).unwrap();
    assert!(
        wrong.working.contains("= -10.4") && wrong.working.contains("= -5.2"),
        "{}",
        wrong.working
    );

    let scene = examples::load("point-segment").unwrap();
    let question = ask(&scene, Step::Extend.name().at(0), "nearest");
    let on_the_line = question.choices.iter().find(|choice| choice.name == "$(0, 1)$").unwrap();
    assert!(!on_the_line.right && on_the_line.reason.contains("not in the simplex"));
}

#[test]
fn every_question_on_every_example_can_be_answered_and_typeset() {
    let mut asked = 0;
    for name in examples::names() {
        let scene = examples::load(name).unwrap();
        let run = Run::of(&scene);
        for &frame in &run.timeline.frames {
            for question in run.at(frame, scene.view.layers).questions() {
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
fn the_intersection_test_explains_its_stop_with_v_dot_w() {
    let test = |name: &str, radius: f64| {
        let mut scene = example(name, "yes_no");
        scene.bodies[0].parts[0].radius = radius;
        let run = Run::of(&scene);
        let at = |step: &str| run.at(frame(step), scene.view.layers);
        let formula = at("test 0").caption().formula;
        assert_eq!(at("subtract 0").questions()[0].choices[0].working, formula);
        formula
    };
    assert!(test("pentagon-triangle", 0.0).ends_with(r"= (-4, 7) \cdot (-4, -2) = 2 > 0"));
    assert!(test("overlap", 0.0).ends_with(r"\le 0"));
    let radii = r"(\cA{r_A} + \cB{r_B})|\cV{v_{0}}|";
    assert!(test("pentagon-triangle", 0.1).ends_with(&format!("= 2 > {radii} = 0.81")));
    assert!(test("pentagon-triangle", 1.0).ends_with(&format!(r"= 2 \le {radii} = 8.06")));
}
