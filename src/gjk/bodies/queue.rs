//! The pairs of boxes that a search has still to look at, one box from each body's tree.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::Bodies;
use crate::geometry::{Aabb, Node, Union};

#[derive(Clone, Copy, Debug)]
pub(crate) struct BoxPair {
    pub(crate) nodes: [Node; 2],
    /// No pair of parts under these two nodes can do better than this.
    pub(crate) bound: f64,
    /// Among equal bounds the latest pair goes first, which leads soonest to two leaves.
    serial: u32,
}

/// `bound` gives a lower bound for all the parts in two boxes, such as the boxes' own distance.
pub(crate) struct PairQueue<'a, F> {
    bodies: Bodies<'a>,
    bound: F,
    waiting: BinaryHeap<BoxPair>,
    /// How many pairs of boxes have been measured.
    pub(crate) measured: u32,
}

impl<'a, F: Fn(&Aabb, &Aabb) -> f64> PairQueue<'a, F> {
    /// It starts with the two roots.
    pub(crate) fn new(bodies: Bodies<'a>, bound: F) -> Self {
        let mut queue = Self { bodies, bound, waiting: BinaryHeap::new(), measured: 0 };
        let roots = queue.measure([Union::ROOT; 2], bodies.boxes([Union::ROOT; 2]));
        queue.waiting.push(roots);
        queue
    }

    /// Takes out the pair with the least bound.
    pub(super) fn pop(&mut self) -> Option<BoxPair> {
        self.waiting.pop()
    }

    /// Replaces the larger of the two boxes by each of its children, and keeps those of the two new
    /// pairs that may do better than `best`. Gives both, or `None` at two leaves.
    pub(super) fn split(&mut self, pair: &BoxPair, best: f64) -> Option<[BoxPair; 2]> {
        let (Bodies { a, b, shift, .. }, [p, q]) = (self.bodies, pair.nodes);
        let (of_a, of_b) = (a.children(p), b.children(q));
        of_a.or(of_b)?;
        let [box_a, box_b] = self.bodies.boxes(pair.nodes);
        let is_a_larger = box_a.sides().length_squared() >= box_b.sides().length_squared();
        // The first child is measured last, so that it wins a tie.
        let reversed = |[first, second]: [Node; 2]| [second, first];
        let (of_a, of_b) = (of_a.map(reversed), of_b.map(reversed));
        let halves = match of_a.filter(|_| is_a_larger || of_b.is_none()) {
            Some(children) => children.map(|p| self.measure([p, q], [a.bounds(p), box_b])),
            None => of_b?.map(|q| self.measure([p, q], [box_a, b.bounds(q).translated(shift)])),
        };
        self.waiting.extend(halves.iter().filter(|half| half.bound < best));
        Some(halves)
    }

    /// The parts at a pair of leaves.
    pub(super) fn parts(&self, leaves: &BoxPair) -> [usize; 2] {
        [self.bodies.a.part_at(leaves.nodes[0]), self.bodies.b.part_at(leaves.nodes[1])]
    }

    /// Splits on until it comes to a pair of parts that may do better than `best`.
    pub(crate) fn next_below(&mut self, best: f64) -> Option<[usize; 2]> {
        loop {
            let pair = self.pop().filter(|pair| pair.bound < best)?;
            if self.split(&pair, best).is_none() {
                return Some(self.parts(&pair));
            }
        }
    }

    fn measure(&mut self, nodes: [Node; 2], [a, b]: [Aabb; 2]) -> BoxPair {
        self.measured = self.measured.wrapping_add(1);
        BoxPair { nodes, bound: (self.bound)(&a, &b), serial: self.measured }
    }
}

/// Every pair of parts with a finite bound, from the least.
impl<F: Fn(&Aabb, &Aabb) -> f64> Iterator for PairQueue<'_, F> {
    type Item = [usize; 2];

    fn next(&mut self) -> Option<Self::Item> {
        self.next_below(f64::INFINITY)
    }
}

/// A heap gives out its greatest item, so a lesser bound counts as greater.
impl Ord for BoxPair {
    fn cmp(&self, other: &Self) -> Ordering {
        other.bound.total_cmp(&self.bound).then(self.serial.cmp(&other.serial))
    }
}

impl PartialOrd for BoxPair {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for BoxPair {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for BoxPair {}
