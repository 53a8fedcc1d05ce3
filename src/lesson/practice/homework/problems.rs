//! A different problem for each student, all of equal difficulty.

use glam::DVec3;

use super::Task;
use super::questions::{ROWS, SAT_AXES, number, point};
use crate::geometry::{Dimension, IncrementalHull, Shape};
use crate::gjk::{Contact, Solver, Status, Stop};
use crate::lesson::practice::exercise::{Dice, is_for_paper, support_points};
use crate::methods::Report;
use crate::scene::{Body, Part, Scene};

/// Two lengths that differ by this much can be told apart with two decimals.
const CLEAR: f64 = 0.05;

/// How a problem ends. Each three students in a row have one of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Case {
    /// The closest point of K is a vertex.
    Vertex,
    /// It is inside an edge.
    Edge,
    Overlap,
}

/// The problems for GJK's distance, each with how it ends.
pub(crate) fn problems(seed: u64, dimension: Dimension) -> impl Iterator<Item = (Case, Scene)> {
    series(Task::Distance, seed, dimension)
}

/// An endless series of different problems. A seed gives the same ones in every release.
pub(super) fn series(
    task: Task,
    seed: u64,
    dimension: Dimension,
) -> impl Iterator<Item = (Case, Scene)> {
    let (mut dice, mut cases, mut made) = (Dice::new(seed), Vec::new(), Vec::new());
    std::iter::repeat_with(move || {
        if cases.is_empty() {
            cases = vec![Case::Vertex, Case::Edge, Case::Overlap];
        }
        // So that a sheet's number does not tell its case.
        let case = cases.remove((dice.roll(1) + 1.0) as usize % cases.len());
        let case = if task == Task::Depth { Case::Overlap } else { case };
        loop {
            let scene = attempt(&mut dice, task, dimension, case);
            if let Some(scene) = scene.filter(|it| !made.contains(&it.bodies)) {
                made.push(scene.bodies.clone());
                return (case, scene);
            }
        }
    })
}

fn attempt(dice: &mut Dice, task: Task, dimension: Dimension, case: Case) -> Option<Scene> {
    // An intersection test is over at once unless the shapes are close.
    let apart = if task == Task::Distance { 3.0 } else { 1.0 };
    let centre = DVec3::X * if case == Case::Overlap { 0.0 } else { apart };
    let bodies = match (task, dimension) {
        (Task::Sat, Dimension::Three) => box_and_triangle(dice, centre),
        _ => two_solids(dice, dimension, centre)?,
    };
    let mut scene = Scene::of(dimension, bodies);
    scene.view.method = task.name();
    if task == Task::Sat {
        return suits_sat(&scene, case).then_some(scene);
    } else if task != Task::Distance && !is_clear(&scene.solve(Solver::Regions).contact, case) {
        return None;
    }
    let suits = match task {
        Task::Boolean => suits_boolean,
        Task::Depth => suits_epa,
        _ => suits_gjk,
    };
    // The shapes are dearer to make than a run is, so they get several start directions.
    for _ in 0..8 {
        let eta = dice.point(dimension, 1);
        scene.start_direction = Some(eta);
        if eta != DVec3::ZERO && suits(&scene, eta, case) {
            return Some(scene);
        }
    }
    None
}

/// A has four vertices, and B, which is near `centre`, as few as a solid shape can.
fn two_solids(dice: &mut Dice, dimension: Dimension, centre: DVec3) -> Option<[Body; 2]> {
    let a = dice.body_of(4, dimension, DVec3::NEG_X * 2.0)?;
    loop {
        let centre = centre + dice.point(dimension, 1);
        if let Some(b) = dice.body_of(dimension.m() + 1, dimension, centre) {
            return Some([a, b]);
        }
    }
}

/// Two tetrahedra have 44 axes. These have eight, since one edge of the triangle is along the box's.
fn box_and_triangle(dice: &mut Dice, centre: DVec3) -> [Body; 2] {
    let low = DVec3::splat(-2.0) + dice.point(Dimension::Three, 1);
    let sides = DVec3::splat(3.0) + dice.point(Dimension::Three, 1);
    let corner = |i: u8| low + sides * DVec3::from([1, 2, 4].map(|bit| f64::from(i & bit != 0)));
    let [p, q] = [(); 2].map(|()| centre + dice.point(Dimension::Three, 4));
    let along = DVec3::AXES[(dice.roll(1) + 1.0) as usize] * (3.0 + dice.roll(1));
    [(0..8).map(corner).collect(), vec![p, p - along, q]]
        .map(|points| Body::single(Part::new(Shape::points(points), 0.0)))
}

/// Whether the shapes overlap or are apart as `case` says, and do not nearly touch.
fn is_clear(contact: &Contact, case: Case) -> bool {
    match case {
        Case::Overlap => contact.status == Status::Overlapping && contact.depth() > 0.2,
        _ => contact.closest.distance > 0.2,
    }
}

fn suits_gjk(scene: &Scene, start: DVec3, case: Case) -> bool {
    let (answer, trace) = scene.trace(Solver::Regions);
    let (contact, points) = (answer.contact, answer.contact.cores.simplex.vertices().len());
    let ends_well = match case {
        Case::Overlap => is_clear(&contact, case) && points == scene.dimension.m() + 1,
        _ => {
            let is_apart =
                contact.closest.stop == Stop::Converged && contact.closest.distance > 0.99;
            is_apart && points == if case == Case::Vertex { 1 } else { 2 }
        }
    };
    // A tie in the last step of a gap is no matter, since that step only confirms the answer.
    let untied = if case == Case::Overlap { ROWS } else { ROWS - 1 };
    ends_well && trace.len() == ROWS && is_for_paper(scene, start, &trace, untied)
}

fn report(task: Task, scene: &Scene) -> Option<Report> {
    task.method().solve(scene).ok()
}

fn has_no_tie(scene: &Scene, eta: DVec3) -> bool {
    support_points(scene, eta).len() == 1
}

fn suits_boolean(scene: &Scene, start: DVec3, _: Case) -> bool {
    report(Task::Boolean, scene).is_some_and(|Report { json, table, .. }| {
        let directions = || table.rows.iter().map(|row| point(row, "eta"));
        table.rows.len() == ROWS
            && json["stop"] != "origin_on_simplex"
            && table.rows.iter().all(|row| number(row, "product").abs() > 0.5)
            && directions().all(|eta| eta.abs().max_element() < 200.0)
            && directions().chain([start]).all(|eta| has_no_tie(scene, eta))
    })
}

/// The last support point is always tied, since its direction is normal to a face of K.
fn suits_epa(scene: &Scene, start: DVec3, _: Case) -> bool {
    let (answer, trace) = scene.trace(Solver::Regions);
    let seeds = answer.contact.cores.simplex.points();
    let mut directions = trace.iter().map(|iteration| -iteration.v).chain([start]);
    if seeds.len() <= scene.dimension.m() || !directions.all(|eta| has_no_tie(scene, eta)) {
        return false;
    }
    let rows = report(Task::Depth, scene).map_or(Vec::new(), |report| report.table.rows);
    let mut polytope = IncrementalHull::simplex(seeds);
    rows.len() == ROWS
        && rows.iter().enumerate().all(|(k, row)| {
            let (lower, gap) = (number(row, "lower"), number(row, "reach") - number(row, "lower"));
            let is_near = |&face: &usize| {
                polytope.facets[face].alive
                    && polytope.distance(face, DVec3::ZERO).abs() < lower + CLEAR
            };
            let nearest: Vec<usize> = (0..polytope.facets.len()).filter(is_near).collect();
            match nearest[..] {
                [_] if k + 1 == ROWS => gap < 1e-9,
                [face] if lower > CLEAR && gap > CLEAR && has_no_tie(scene, point(row, "eta")) => {
                    polytope.insert(point(row, "w"), face);
                    true
                }
                _ => false,
            }
        })
}

/// A separating axis is one of the last two, so that there is as much to do as in an overlap.
fn suits_sat(scene: &Scene, case: Case) -> bool {
    let axes = SAT_AXES[scene.dimension.m() - 2];
    report(Task::Sat, scene).is_some_and(|Report { table, .. }| {
        let gaps: Vec<f64> = table.rows.iter().map(|row| number(row, "gap")).collect();
        let is_apart = gaps.iter().any(|&gap| gap > 0.0);
        is_apart == (case != Case::Overlap)
            && (axes - usize::from(is_apart)..=axes).contains(&gaps.len())
            && gaps.iter().all(|gap| gap.abs() > 0.2)
            && scene.bodies[1].parts[0].shape.hull().is_some_and(|hull| hull.rank == 2)
    })
}
