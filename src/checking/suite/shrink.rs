//! Making a failing scene small enough to work on paper.

use glam::{DAffine3, DMat3, DVec3};

use super::Problem;
use crate::scene::Side;

/// Lower is simpler: whole numbers first, then few vertices, then small coordinates.
pub(super) fn complexity(problem: &Problem) -> (bool, usize, u64) {
    let numbers = || Side::BOTH.into_iter().flat_map(|side| problem.numbers(side));
    let (count, total) =
        (problem.points.iter().flatten().count(), numbers().map(f64::abs).sum::<f64>());
    (numbers().any(|x| x.fract() != 0.0), count, total.ceil() as u64)
}

/// Scenes that are like `problem` and simpler, with the boldest changes first.
pub(super) fn simpler(problem: &Problem) -> Vec<Problem> {
    let mapped = |change: &dyn Fn(DVec3) -> DVec3| Problem {
        points: problem
            .points
            .each_ref()
            .map(|it| it.iter().map(|&point| change(point) + 0.0).collect()),
        ..*problem
    };
    let with = |side: usize, change: &dyn Fn(&mut Vec<DVec3>)| {
        let mut changed = problem.clone();
        change(&mut changed.points[side]);
        changed
    };
    let corner = problem.points[0][0].round();
    let mut all = vec![mapped(&|point| point - corner)];
    for scale in [0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 5.0, 10.0] {
        let whole = |it: DAffine3| {
            let matrix =
                DMat3::from_cols_array(&it.matrix3.to_cols_array().map(|x| x.round() + 0.0));
            DAffine3::from_mat3_translation(matrix, (it.translation * scale).round() + 0.0)
        };
        all.push(Problem {
            radii: problem.radii.map(|both| both.map(|radius| (radius * scale).round())),
            placements: problem.placements.map(|both| both.map(whole)),
            ..mapped(&|point| (point * scale).round())
        });
    }
    let vertices =
        || (0..2).flat_map(|side| (0..problem.points[side].len()).map(move |i| (side, i)));
    // A shape stays a solid one, so that the scene is still an ordinary case for the program.
    let spare =
        vertices().filter(|&(side, _)| problem.points[side].len() > problem.dimension.m() + 1);
    all.extend(spare.map(|(side, i)| with(side, &|points| _ = points.remove(i))));
    if !complexity(problem).0 {
        for ((side, i), &axis) in
            vertices().flat_map(|it| problem.dimension.axes().iter().map(move |axis| (it, axis)))
        {
            let towards_zero = -axis * problem.points[side][i].dot(axis).signum();
            all.push(with(side, &|points| points[i] += towards_zero));
        }
    }
    all.retain(|it| {
        complexity(it) < complexity(problem) && it.is_as_solid_as(problem) && it.is_fair()
    });
    all
}
