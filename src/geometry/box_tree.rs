//! A tree of boxes, or bounding volume hierarchy. Each box contains all the items under it, so one
//! look at a box can rule them all out.

use super::Aabb;

/// The nodes are listed parent first, then all of its first child's, then all of its second's.
#[derive(Clone, Debug)]
pub(crate) struct BoxTree {
    nodes: Vec<Node>,
    /// The items' numbers, ordered so that those under one node are together.
    order: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    bounds: Aabb,
    /// Its items are this stretch of `order`. A leaf has one.
    first: u32,
    count: u32,
}

impl BoxTree {
    pub(crate) const ROOT: usize = 0;

    /// The tree of at least one item, given the box of each.
    pub(crate) fn of(boxes: &[Aabb]) -> Self {
        let mut items: Vec<([f64; 3], u32)> =
            boxes.iter().map(|it| it.centre().to_array()).zip(0..).collect();
        let mut nodes = Vec::with_capacity(2 * boxes.len());
        add_subtree(&mut nodes, boxes, &mut items, 0);
        Self { nodes, order: items.iter().map(|item| item.1).collect() }
    }

    #[inline]
    pub(crate) fn bounds(&self, node: usize) -> &Aabb {
        &self.nodes[node].bounds
    }

    /// `None` for a leaf.
    #[inline]
    pub(crate) fn children(&self, node: usize) -> Option<[usize; 2]> {
        // The first child has half of the items, and a tree of n items has 2n − 1 nodes.
        let half = self.nodes[node].count as usize / 2;
        (half > 0).then_some([node + 1, node + 2 * half])
    }

    #[inline]
    pub(crate) fn items(&self, node: usize) -> &[u32] {
        let Node { first, count, .. } = self.nodes[node];
        &self.order[first as usize..][..count as usize]
    }

    /// The items whose boxes pass `test`. A box must pass if any box inside it does.
    pub(crate) fn find(&self, test: impl Fn(&Aabb) -> bool) -> impl Iterator<Item = usize> {
        let mut next = Self::ROOT;
        std::iter::from_fn(move || {
            loop {
                let node = self.nodes.get(next)?;
                let passes = test(&node.bounds);
                next += if passes { 1 } else { 2 * node.count as usize - 1 };
                if passes && node.count == 1 {
                    return Some(self.order[node.first as usize] as usize);
                }
            }
        })
    }
}

/// Halves the items, each given by its centre, along the axis on which they are most spread out.
fn add_subtree(
    nodes: &mut Vec<Node>,
    boxes: &[Aabb],
    items: &mut [([f64; 3], u32)],
    first: usize,
) -> Aabb {
    let (node, count) = (nodes.len(), items.len());
    nodes.push(Node { bounds: Aabb::EMPTY, first: first as u32, count: count as u32 });
    nodes[node].bounds = if let [(_, only)] = *items {
        boxes[only as usize]
    } else {
        let spread = Aabb::of(items.iter().map(|item| item.0.into())).sides();
        let axis = (0..2).find(|&axis| spread[axis] == spread.max_element()).unwrap_or(2);
        items.select_nth_unstable_by(count / 2, |p, q| {
            p.0[axis].total_cmp(&q.0[axis]).then(p.1.cmp(&q.1))
        });
        let (near, far) = items.split_at_mut(count / 2);
        add_subtree(nodes, boxes, near, first).union(add_subtree(
            nodes,
            boxes,
            far,
            first + count / 2,
        ))
    };
    nodes[node].bounds
}
