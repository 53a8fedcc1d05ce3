//! The exact, triangulated hull of points in space.

use std::ops::Range;

use glam::DVec3;

use super::Shell;

pub(super) struct Triangulation {
    pub(super) shell: Shell,
    /// The index of each of the shell's points among the points that were given.
    pub(super) sources: Vec<usize>,
}

/// The hull of `points`, grown from the tetrahedron `seeds`.
pub(super) fn quickhull(points: &[DVec3], seeds: &[usize]) -> Triangulation {
    let mut shell = Shell::simplex(seeds.iter().map(|&i| points[i]).collect());
    let mut sources = seeds.to_vec();
    // For each facet, the points beyond it that no earlier facet has claimed.
    let mut outside: Vec<Vec<usize>> = Vec::new();
    let share =
        |shell: &Shell, outside: &mut Vec<Vec<usize>>, facets: Range<usize>, pool: &[usize]| {
            outside.resize(facets.end, Vec::new());
            for &i in pool {
                if let Some(facet) = facets.clone().find(|&f| shell.beyond(f, points[i]) > 0.0) {
                    outside[facet].push(i);
                }
            }
        };
    let mut pool: Vec<usize> = (0..points.len()).collect();
    share(&shell, &mut outside, 0..4, &pool);

    let mut facet = 0;
    while facet < shell.facets.len() {
        let depth = |&i: &usize| shell.distance(facet, points[i]);
        let farthest = outside[facet].iter().copied().min_by(|i, j| depth(i).total_cmp(&depth(j)));
        if let Some(apex) = farthest {
            let new = shell.insert(points[apex], facet);
            sources.push(apex);
            pool.clear();
            for &old in &shell.swallowed {
                pool.extend(std::mem::take(&mut outside[old]).into_iter().filter(|&i| i != apex));
            }
            share(&shell, &mut outside, new, &pool);
        }
        facet += 1;
    }
    Triangulation { shell, sources }
}
