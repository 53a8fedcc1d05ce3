//! The shortest path of a point among convex polygons.
//!
//! Like a taut string, it is straight except where it bends round a vertex. So join every two vertices
//! that can see each other, which gives the *visibility graph*, and search that with Dijkstra's algorithm.

use glam::DVec2;

use crate::geometry::{Aabb, BoxTree, ConvexPolygon};

/// The polygons, with the clearance that they have been grown by.
pub(super) struct Obstacles {
    pub(super) polygons: Vec<ConvexPolygon>,
    tree: BoxTree,
    clearance: f64,
}

/// The start, the goal, or a vertex with the directions of its two edges.
#[derive(Clone, Copy)]
pub(super) struct Node {
    at: DVec2,
    edges: [DVec2; 2],
}

#[derive(Default)]
pub(super) struct Search {
    /// The edges of the graph that can be reached from the start.
    pub(super) edges: Vec<[DVec2; 2]>,
    /// From the start to the goal. It is empty if there is no way.
    pub(super) path: Vec<DVec2>,
}

/// The first of the `nodes` is the start, and the second is the goal.
pub(super) fn shortest_path(obstacles: &Obstacles, nodes: &[Node]) -> Search {
    let mut lengths = vec![f64::INFINITY; nodes.len()];
    let mut previous = vec![None; nodes.len()];
    let (mut waiting, mut edges): (Vec<usize>, _) = ((1..nodes.len()).collect(), Vec::new());
    let mut reached = Some(0);
    lengths[0] = 0.0;
    while let Some(i) = reached {
        // graph: a string can only leave a vertex along a line that does not cut into its polygon.
        for &j in &waiting {
            let ends = [nodes[i].at, nodes[j].at];
            let is_taut = obstacles.is_tangent(&nodes[i], ends[1])
                && obstacles.is_tangent(&nodes[j], ends[0]);
            if is_taut && obstacles.is_free(ends) {
                edges.push(ends);
                let length = lengths[i] + ends[0].distance(ends[1]);
                if length < lengths[j] {
                    (lengths[j], previous[j]) = (length, Some(i));
                }
            }
        }
        // result: no shorter way to the nearest waiting node can still be found.
        reached = waiting.iter().copied().min_by(|&j, &k| lengths[j].total_cmp(&lengths[k]));
        reached = reached.filter(|&j| lengths[j].is_finite());
        waiting.retain(|&j| Some(j) != reached);
    }
    let back = std::iter::successors(previous[1].map(|_| 1), |&i| previous[i]);
    let mut path: Vec<DVec2> = back.map(|i| nodes[i].at).collect();
    path.reverse();
    Search { edges, path }
}

impl Obstacles {
    /// There must be at least one polygon.
    pub(super) fn new(polygons: Vec<ConvexPolygon>, clearance: f64) -> Self {
        let tree = BoxTree::of(&polygons.iter().map(|it| it.bounds).collect::<Vec<_>>());
        Self { polygons, tree, clearance }
    }

    pub(super) fn bounds(&self) -> Aabb {
        *self.tree.bounds(BoxTree::ROOT)
    }

    /// Whether a segment keeps at least half of the clearance from every polygon.
    pub(super) fn is_free(&self, ends @ [from, to]: [DVec2; 2]) -> bool {
        let (from, along) = (from.extend(0.0), (to - from).extend(0.0));
        let mut near = self.tree.find(|bounds| bounds.entry(from, along).is_some());
        near.all(|i| self.polygons[i].covers(ends, -self.clearance / 2.0).is_none())
    }

    /// The start, the goal, and each vertex that is inside no other polygon.
    pub(super) fn nodes(&self, ends: [DVec2; 2]) -> Vec<Node> {
        let vertices = self.polygons.iter().flat_map(|polygon| {
            let corners = polygon.edges.iter().zip(polygon.edges.iter().cycle().skip(1));
            corners.map(|(before, after)| Node {
                at: after.ends[0],
                edges: [-before.normal.perp(), after.normal.perp()],
            })
        });
        let ends = ends.map(|at| Node { at, edges: [DVec2::ZERO; 2] });
        ends.into_iter().chain(vertices.filter(|it| self.is_free([it.at; 2]))).collect()
    }

    /// Whether the line from `node` to `other` has the node's polygon all on one side.
    fn is_tangent(&self, node: &Node, other: DVec2) -> bool {
        let [p, q] = node.edges.map(|edge| edge.perp_dot(other - node.at));
        p.min(q) >= -self.clearance / 4.0 || p.max(q) <= self.clearance / 4.0
    }
}
