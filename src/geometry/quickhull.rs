//! The exact, triangulated hull of points in space.

use std::ops::Range;

use glam::DVec3;

use super::Shell;

pub(super) struct Triangulation {
    pub(super) shell: Shell,
    /// The index of each of the shell's points among the points that were given.
    pub(super) sources: Vec<usize>,
}

/// A point with its index. Carrying it along saves a jump into a list too large for the cache.
type Indexed = (usize, DVec3);

/// The hull of `points`, grown from the tetrahedron `seeds`.
pub(super) fn quickhull(points: &[DVec3], seeds: &[usize]) -> Triangulation {
    let mut shell = Shell::simplex(seeds.iter().map(|&i| points[i]).collect());
    let mut sources = seeds.to_vec();
    // For each facet, the points beyond it that no earlier facet has claimed.
    let mut outside: Vec<Vec<Indexed>> = vec![Vec::new(); 4];
    share(&shell, &mut outside, 0..4, points.iter().copied().enumerate());

    let mut facet = 0;
    while facet < shell.facets.len() {
        let depths = outside[facet].iter().map(|&(i, p)| (shell.distance(facet, p), i));
        if let Some((_, apex)) = depths.min_by(|p, q| p.0.total_cmp(&q.0)) {
            let new = shell.insert(points[apex], facet);
            sources.push(apex);
            outside.resize(new.end, Vec::new());
            for &old in &shell.swallowed {
                let orphans = std::mem::take(&mut outside[old]).into_iter();
                share(&shell, &mut outside, new.clone(), orphans.filter(|&(i, _)| i != apex));
            }
        }
        facet += 1;
    }
    Triangulation { shell, sources }
}

/// Gives each point to the first of `facets` that it is beyond. The rest are inside the hull.
fn share(
    shell: &Shell,
    outside: &mut [Vec<Indexed>],
    facets: Range<usize>,
    points: impl Iterator<Item = Indexed>,
) {
    for (i, point) in points {
        if let Some(facet) = facets.clone().find(|&facet| shell.sees(facet, point)) {
            outside[facet].push((i, point));
        }
    }
}
