//! The boundaries to draw, kept from one analysis to the next: moving a shape only shifts K.

use std::collections::HashMap;
use std::rc::Rc;

use super::seams::seams;
use super::solids::{Exact, Finish, Solid, Solids};
use crate::geometry::{Detail, Dimension, Member, Pose, Shape, Union, difference, outline};
use crate::gjk::Pair;

/// A draft of K gets one vertex in this many.
const DRAFT_SHARE: usize = 3;

/// The vertices that the polytopes of one body may have drawn, all together.
const POLYTOPE_VERTICES: usize = 1 << 16;

/// How much time there is for building K.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    Resting,
    /// K may change on every frame, so a draft will do.
    Dragging,
}

/// Whose boundary it is, and whether it is the rounded one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Slot {
    Part([usize; 2], bool),
    /// Of a concave shape of A or of B.
    Stepped(usize, bool),
    Difference(bool),
}

/// A boundary, with all that it depends on.
struct Kept {
    set: Rc<Exact>,
    detail: Detail,
    solid: Solid,
    /// It has fewer vertices than `detail` allows, and needs more.
    draft: bool,
}

#[derive(Default)]
pub(super) struct Outlines {
    kept: HashMap<Slot, Kept>,
}

impl Outlines {
    pub(super) fn has_draft(&self) -> bool {
        self.kept.values().any(|kept| kept.draft)
    }

    /// The solids of every member, those of the stepped `pair`, and those of its difference.
    pub(super) fn of(
        &mut self,
        bodies: &[Union; 2],
        pair: [usize; 2],
        Pair { a, b, .. }: Pair<'_>,
        dimension: Dimension,
        pace: Pace,
    ) -> ([Vec<Solids>; 2], [Solids; 2], Solids) {
        let mut old = std::mem::take(&mut self.kept);
        let mut solid = |slot: Slot, set: Exact, sharing: usize, pose: Pose| {
            let detail = Detail { dimension, budget: budget(&set, sharing) };
            let hurried =
                pace == Pace::Dragging && set.is_difference() && dimension == Dimension::Three;
            let serves =
                |kept: &Kept| *kept.set == set && kept.detail == detail && (hurried || !kept.draft);
            let kept = old.remove(&slot).filter(serves);
            let kept = kept.unwrap_or_else(|| build(set, detail, hurried));
            let solid = Solid { pose, ..kept.solid.clone() };
            self.kept.insert(slot, kept);
            solid
        };
        let mut both = |slot: &dyn Fn(bool) -> Slot, set: Exact, sharing: usize, pose: Pose| {
            let core = solid(slot(false), Exact { radius: 0.0, ..set.clone() }, sharing, pose);
            Solids {
                core,
                rounded: (set.radius > 0.0).then(|| solid(slot(true), set, sharing, pose)),
            }
        };
        let solids = [0, 1].map(|side| {
            let members = &bodies[side].members;
            let each = |(i, Member { hull, .. }): (usize, &Member)| {
                both(
                    &|round| Slot::Part([side, i], round),
                    Exact::part(hull),
                    members.len(),
                    hull.pose,
                )
            };
            members.iter().enumerate().map(each).collect::<Vec<_>>()
        });
        let stepped = [0, 1].map(|side| {
            let (member, part) = (bodies[side].member_of(pair[side]), [a, b][side]);
            match bodies[side].members[member].concave {
                Some(_) => {
                    both(&|round| Slot::Stepped(side, round), Exact::part(part), 1, part.pose)
                }
                None => solids[side][member].clone(),
            }
        });
        let shift = Pose::at(a.pose.position - b.pose.position);
        (solids, stepped, both(&Slot::Difference, Exact::difference(a, b), 1, shift))
    }
}

fn build(set: Exact, detail: Detail, hurried: bool) -> Kept {
    let spent = Detail { budget: detail.budget / if hurried { DRAFT_SHARE } else { 1 }, ..detail };
    let built = match &set.b {
        Some(b) => difference(&set.a, b, set.radius, spent),
        None => outline(&set.a, set.radius, spent),
    };
    let (finish, set, draft) = (finish(&set), Rc::new(set), hurried && built.cut_short);
    let exact = (built.cut_short || finish != Finish::Faceted).then(|| set.clone());
    let seams = (finish == Finish::Curved).then(|| seams(&set).into());
    let solid =
        Solid { finish, coarse: built.coarse || draft, exact, seams, ..Solid::of(built.hull) };
    Kept { set, detail, solid, draft }
}

/// How many vertices to draw `set` with, when it is one of `sharing` parts of a body.
fn budget(set: &Exact, sharing: usize) -> usize {
    let shared = match finish(set) {
        Finish::Faceted if !set.is_difference() => return POLYTOPE_VERTICES / sharing,
        Finish::Faceted => 3600,
        // It is built again on every turn, and is mostly flat faces.
        _ if set.is_difference() && !set.shapes().any(Shape::is_curved) => 1200,
        _ => 1800,
    };
    // No one solid gets more than a third.
    (shared / sharing.max(3)).max(64)
}

/// A sum is smooth as soon as one of its terms is.
fn finish(set: &Exact) -> Finish {
    if set.radius > 0.0 || set.shapes().any(|shape| matches!(shape, Shape::Ellipsoid(_))) {
        Finish::Smooth
    } else if set.shapes().any(Shape::is_curved) {
        Finish::Curved
    } else {
        Finish::Faceted
    }
}
