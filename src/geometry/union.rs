//! A body in the world: a union of convex parts (eq. 2), numbered from 0, in a tree of boxes.
//!
//! The tree is built in the world, so its boxes are tight. A large surface would make that slow.
//! It is one leaf here, under which its own tree goes on, and each of those boxes is boxed again
//! when it is asked for.

use std::sync::Arc;

use glam::DVec3;

use super::{Aabb, BoxTree, Concave, Convex, Faces, Pose};

/// A concave shape with more parts than this keeps its own tree.
const FEW_PARTS: usize = 256;

/// One of the shapes that a body is put together from.
#[derive(Clone, Debug)]
pub(crate) struct Member {
    /// With the pose and the radius that all its parts have.
    pub(crate) hull: Convex,
    /// `None` if the hull is the shape.
    pub(crate) concave: Option<Arc<Concave>>,
}

/// A body that need not be convex: a union of convex parts. One [`Convex`] becomes one with `into`.
#[derive(Clone, Debug)]
pub struct Union {
    pub(crate) members: Vec<Member>,
    /// The box round each member's core.
    cores: Vec<Aabb>,
    /// The number of each member's first part, and then the number of all parts.
    firsts: Vec<usize>,
    tree: BoxTree,
    leaves: Vec<Leaf>,
}

#[derive(Clone, Copy, Debug)]
enum Leaf {
    Part(usize),
    /// The member that has a tree of its own.
    Tree(usize),
}

/// A node of the body's tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    /// The member whose own tree it is in.
    member: Option<u16>,
    index: u32,
}

impl Member {
    fn part_count(&self) -> usize {
        self.concave.as_ref().map_or(1, |concave| concave.part_count())
    }

    fn part(&self, index: usize) -> Convex {
        match &self.concave {
            Some(concave) => Convex { shape: concave.part(index), ..self.hull },
            None => self.hull.clone(),
        }
    }
}

impl From<Convex> for Union {
    fn from(hull: Convex) -> Self {
        Self::of(vec![Member { hull, concave: None }])
    }
}

impl Union {
    /// `None` if there are no parts.
    pub fn of_parts(parts: impl IntoIterator<Item = Convex>) -> Option<Self> {
        let members: Vec<Member> =
            parts.into_iter().map(|hull| Member { hull, concave: None }).collect();
        (!members.is_empty()).then(|| Self::of(members))
    }

    /// The inside of an outline in the plane z = 0, in either direction. `None` if it crosses itself,
    /// has no area, or has a point that is not finite or not in that plane.
    pub fn polygon(outline: &[DVec3]) -> Option<Self> {
        let is_valid = outline.iter().all(|point| point.is_finite() && point.z == 0.0);
        is_valid.then(|| Concave::polygon(outline).ok()).flatten().map(Self::of_concave)
    }

    /// A mesh, which is a solid if it is closed and a sheet if it is open. `None` if no triangle has
    /// an area, or one names a point that is missing or not finite.
    pub fn surface(points: &[DVec3], triangles: &[[u32; 3]]) -> Option<Self> {
        let are_there = triangles.iter().flatten().all(|&index| (index as usize) < points.len());
        if !are_there || !points.iter().all(|point| point.is_finite()) {
            return None;
        }
        let mut faces = Faces::default();
        triangles.iter().for_each(|triangle| faces.push(triangle));
        Concave::surface(points.to_vec(), faces).map(Self::of_concave)
    }

    /// The same body after a further motion. The two share their shapes, and a mesh keeps its tree.
    #[must_use]
    pub fn moved(&self, motion: &Pose) -> Self {
        let mut members = self.members.clone();
        members.iter_mut().for_each(|member| member.hull.pose = member.hull.pose.then(motion));
        Self::of(members)
    }

    fn of_concave(concave: Concave) -> Self {
        Self::of(vec![Member {
            hull: Convex::of(concave.hull.clone()),
            concave: Some(concave.into()),
        }])
    }

    pub(crate) const ROOT: Node = Node { member: None, index: BoxTree::ROOT as u32 };

    /// There must be at least one member.
    pub(crate) fn of(members: Vec<Member>) -> Self {
        let cores: Vec<Aabb> = members.iter().map(|member| member.hull.aabb()).collect();
        let (mut firsts, mut leaves, mut boxes) = (vec![0], Vec::new(), Vec::new());
        for (m, member) in members.iter().enumerate() {
            let (first, count, radius) = (firsts[m], member.part_count(), member.hull.radius);
            if count > FEW_PARTS {
                leaves.push(Leaf::Tree(m));
                boxes.push(cores[m].grown(radius));
            } else {
                leaves.extend((first..first + count).map(Leaf::Part));
                boxes.extend((0..count).map(|index| member.part(index).aabb().grown(radius)));
            }
            firsts.push(first + count);
        }
        Self { members, cores, firsts, tree: BoxTree::of(&boxes), leaves }
    }

    pub(crate) fn part_count(&self) -> usize {
        self.firsts[self.members.len()]
    }

    /// The member that a part belongs to.
    pub(crate) fn member_of(&self, part: usize) -> usize {
        self.firsts.partition_point(|&first| first <= part) - 1
    }

    pub(crate) fn first_part(&self, member: usize) -> usize {
        self.firsts[member]
    }

    pub(crate) fn part(&self, part: usize) -> Convex {
        let member = self.member_of(part);
        self.members[member].part(part - self.firsts[member])
    }

    pub(crate) fn parts(&self) -> impl Iterator<Item = Convex> {
        (0..self.part_count()).map(|part| self.part(part))
    }

    pub(crate) fn core_bounds(&self, member: usize) -> Aabb {
        self.cores[member]
    }

    /// The members, with a concave one as its hull.
    pub(crate) fn hulls(&self) -> Vec<Convex> {
        self.members.iter().map(|member| member.hull.clone()).collect()
    }

    pub(crate) fn has_concave(&self) -> bool {
        self.members.iter().any(|member| member.concave.is_some())
    }

    /// A point of the cores that lies farthest along `eta` once the radii are added, and its radius.
    pub(crate) fn support(&self, eta: DVec3) -> (DVec3, f64) {
        let tips = self.members.iter().map(|it| (it.hull.support(eta), it.hull.radius));
        let reach = |&(tip, radius): &(DVec3, f64)| tip.dot(eta) + radius * eta.length();
        tips.reduce(|best, tip| if reach(&tip) > reach(&best) { tip } else { best })
            .unwrap_or_default()
    }

    /// Whether `point` is inside a closed surface of triangles, where it is in no part.
    pub(crate) fn encloses(&self, point: DVec3) -> bool {
        self.members.iter().any(|Member { hull, concave }| {
            concave.as_ref().is_some_and(|it| it.encloses(hull.pose.apply_inverse(point)))
        })
    }

    /// One point of the core of each connected piece.
    pub(crate) fn piece_points(&self) -> impl Iterator<Item = DVec3> {
        self.members.iter().flat_map(|Member { hull, concave }| {
            let of_pieces = concave.iter().flat_map(|it| &it.piece_points);
            of_pieces
                .map(|&point| hull.pose.apply(point))
                .chain(concave.is_none().then(|| hull.centre()))
        })
    }
}

/// The tree.
impl Union {
    /// A box round all the parts under `node`, with their radii.
    #[inline]
    pub(crate) fn bounds(&self, node: Node) -> Aabb {
        let (index, Some((member, concave))) = (node.index as usize, self.owner(node)) else {
            return *self.tree.bounds(node.index as usize);
        };
        let Convex { pose, radius, .. } = &self.members[member].hull;
        let triangle = match *concave.tree.items(index) {
            [only] => concave.triangle(only as usize),
            _ => None,
        };
        match triangle {
            Some(vertices) => Aabb::of(vertices.map(|vertex| pose.apply(vertex))),
            None => concave.tree.bounds(index).moved(pose),
        }
        .grown(*radius)
    }

    /// `None` for a leaf, which is one part.
    #[inline]
    pub(crate) fn children(&self, mut node: Node) -> Option<[Node; 2]> {
        if node.member.is_none()
            && let [only] = *self.tree.items(node.index as usize)
            && let Leaf::Tree(member) = self.leaves[only as usize]
        {
            node = Node { member: Some(member as u16), ..Self::ROOT };
        }
        let tree = self.owner(node).map_or(&self.tree, |(_, concave)| &concave.tree);
        Some(tree.children(node.index as usize)?.map(|index| Node { index: index as u32, ..node }))
    }

    /// The part that a leaf is.
    #[inline]
    pub(crate) fn part_at(&self, leaf: Node) -> usize {
        match self.owner(leaf) {
            Some((member, concave)) => {
                self.firsts[member] + concave.tree.items(leaf.index as usize)[0] as usize
            }
            None => self.span(self.tree.items(leaf.index as usize)[0]).start,
        }
    }

    pub(crate) fn count_under(&self, node: Node) -> usize {
        match self.owner(node) {
            Some((_, concave)) => concave.tree.items(node.index as usize).len(),
            None => {
                self.tree.items(node.index as usize).iter().map(|&leaf| self.span(leaf).len()).sum()
            }
        }
    }

    pub(crate) fn parts_under(&self, node: Node) -> Vec<usize> {
        match self.children(node) {
            Some(children) => children.map(|child| self.parts_under(child)).concat(),
            None => vec![self.part_at(node)],
        }
    }

    /// The member whose own tree `node` is in, with its shape.
    #[inline]
    fn owner(&self, node: Node) -> Option<(usize, &Concave)> {
        let member = usize::from(node.member?);
        Some((member, self.members[member].concave.as_ref()?))
    }

    /// The parts at one leaf of the tree that is built in the world.
    fn span(&self, leaf: u32) -> std::ops::Range<usize> {
        match self.leaves[leaf as usize] {
            Leaf::Part(part) => part..part + 1,
            Leaf::Tree(member) => self.firsts[member]..self.firsts[member + 1],
        }
    }
}
