//! The list of parts: right programs pass each, and a bug stops the list at its own.

use std::time::Duration;

use glam::DVec3;

use super::{Method, Student};
use crate::checking::Bug;
use crate::checking::program::{Batch, Ending, Failed, Host, Job, Trial, Untested, finish};
use crate::checking::starter::Task;
use crate::checking::suite::{Part, Problem, State, Suite};
use crate::geometry::Dimension::{self, Three, Two};
use crate::lesson::examples;

/// A program that is a function from a scene to what it prints, or to its last words and an error.
struct Function<P>(P);

impl<P: Fn(&Problem) -> Result<String, [String; 2]>> Host for Function<P> {
    const FIRST_PATIENCE: Duration = Duration::ZERO;

    async fn run(&self, Job { dimension, input, .. }: Job) -> Result<Batch, Untested> {
        let points = |line: &str| -> Vec<DVec3> {
            let numbers: Vec<f64> = line.split(' ').skip(1).map(|it| it.parse().unwrap()).collect();
            let point = |it: &[f64]| DVec3::new(it[0], it[1], *it.get(2).unwrap_or(&0.0));
            numbers.chunks(dimension.m()).map(point).collect()
        };
        let (mut text, mut errors) = (String::new(), String::new());
        for pair in input.lines().collect::<Vec<_>>().chunks(2) {
            let points = [points(pair[0]), points(pair[1])];
            match self.0(&Problem { points, radii: None, placements: None, dimension }) {
                Ok(log) => text += &log,
                Err([log, error]) => {
                    (text, errors) = (text + &log, error);
                    break;
                }
            }
        }
        let ending = Ending::exited("exit", errors.is_empty(), &errors);
        Ok(Batch { text, errors, ending, line: None, took: Duration::ZERO })
    }
}

fn student(method: Method, bug: Option<Bug>, finds_depth: bool) -> Student {
    let (is_single, has_six_digits, is_flipped, says_overlap, is_on_the_ground) =
        Default::default();
    let prints_simplex = true;
    Student {
        method,
        bug,
        finds_depth,
        is_single,
        has_six_digits,
        is_flipped,
        prints_simplex,
        says_overlap,
        is_on_the_ground,
    }
}

fn first_failing(host: &impl Host, task: Option<Task>, dimensions: &[Dimension]) -> Option<Part> {
    let parts = Part::all(task, dimensions).into_iter().filter(|it| it.suite(task).is_none());
    let mut states = parts.map(|part| finish(part.check(host, task, dimensions, |_| ())).unwrap());
    states.find(|it| matches!(it.1, State::Fails(_))).map(|it| it.0)
}

#[test]
fn every_part_of_a_right_program_works() {
    for (method, task) in [
        (Method::Starter, Some(Task::Distance)),
        (Method::Starter, Some(Task::Depth)),
        (Method::Tutorial, Some(Task::Intersect)),
        (Method::Sat, None),
    ] {
        let right = Student {
            is_flipped: method == Method::Tutorial,
            ..student(method, None, task != Some(Task::Distance))
        };
        let host = Function(|problem: &Problem| Ok(right.log(problem)));
        assert_eq!(first_failing(&host, task, &[Two, Three]), None, "{method:?}");
    }
}

#[test]
fn a_bug_stops_the_list_at_its_own_part() {
    for (bug, task, part) in [
        (Bug::MaximumFromZero, Task::Distance, Part::Support),
        (Bug::NotNegated, Task::Distance, Part::Support),
        (Bug::SegmentTest, Task::Distance, Part::Segment),
        (Bug::NotClamped, Task::Distance, Part::Segment),
        (Bug::TriangleTest, Task::Distance, Part::Triangle),
        (Bug::VolumeTest, Task::Distance, Part::Tetrahedron),
        (Bug::NoTolerance, Task::Distance, Part::Stopping),
        (Bug::PointAppended, Task::Depth, Part::Epa2),
        (Bug::AssumedWinding, Task::Depth, Part::Epa2),
        (Bug::FlatStart, Task::Depth, Part::Perpendicular),
        (Bug::OneFaceRemoved, Task::Depth, Part::Epa3),
    ] {
        let faulty = student(Method::Starter, Some(bug), task == Task::Depth);
        let host = Function(|problem: &Problem| Ok(faulty.log(problem)));
        assert_eq!(first_failing(&host, Some(task), &[Two, Three]), Some(part), "{bug:?}");
    }
}

#[test]
fn support_works_before_closest_is_written() {
    let host = Function(|problem: &Problem| {
        let log = student(Method::Starter, None, false).log(problem);
        let steps = log.lines().filter(|line| line.contains("support")).take(2);
        Err([
            steps.map(|line| format!("{line}\n")).collect(),
            "NotImplementedError: write closest()".into(),
        ])
    });
    assert_eq!(first_failing(&host, None, &[Two, Three]), Some(Part::Segment));
    let problem = Suite::usual(Two).easy_problem();
    let trial = finish(Trial::of(&host, problem, Default::default(), Duration::ZERO)).unwrap();
    assert_eq!(trial.failed, Some(Failed::ToWrite("closest".into())));
}

#[test]
fn a_program_for_2d_alone_is_not_asked_for_a_tetrahedron() {
    let host = Function(|problem: &Problem| match problem.dimension {
        Two => Ok(student(Method::Starter, None, false).log(problem)),
        Three => Err([String::new(), "IndexError: 2".into()]),
    });
    assert_eq!(first_failing(&host, None, &[Two]), None);
    assert_eq!(first_failing(&host, None, &[Two, Three]), Some(Part::Support));
}

#[test]
fn a_scene_is_given_with_its_own_distance_or_is_refused() {
    let mut given = 0;
    for scene in examples::names().map(|name| examples::load(name).unwrap()) {
        let Ok(problem) = Problem::of_scene(&scene) else { continue };
        let distance = |[a, b]: [crate::geometry::Convex; 2]| crate::gjk::distance(&a, &b).distance;
        let (ours, theirs) = (distance(scene.pair([0, 0])), distance(problem.scene().pair([0, 0])));
        assert!((ours - theirs).abs() <= 1e-6 * (1.0 + ours), "{}", scene.title);
        given += 1;
    }
    assert!((5..examples::names().count()).contains(&given));
}
