//! Placing labels so that they avoid each other and the marks, and stay where they were.

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::rc::Rc;
use std::sync::LazyLock;

use emath::{Pos2, Rect, Vec2};

use super::picture::{Entrance, Id, Level};
use super::{Form, Item, Pane};
use crate::text::{Block, Ink};

const DIRECTIONS: usize = 16;
/// The gaps that are tried between a label and its anchor. The far ones get a leader line.
const GAPS: [f32; 4] = [10.0, 19.0, 34.0, 56.0];
const LEADER_FROM: f32 = 30.0;
/// The place after all of those: right on the anchor.
const CENTRED: usize = DIRECTIONS * GAPS.len();
/// Labels side by side need more room than stacked ones, or they read as one formula.
const CLEARANCE: Vec2 = Vec2::new(8.0, 2.5);
/// What a label will put up with before it leaves the place it had. This stops jitter.
const LOYALTY: f32 = 2.5;
/// A label is easily read over a mark with less opacity than this.
const FAINT: f32 = 0.15;

/// A fill with less opacity than this is no more than a tint of the paper.
const PALE: f32 = 0.05;

/// Labels choose their places in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    /// What the frame is about.
    Needed,
    /// A shape's name.
    Name,
    /// Left out where it would crowd.
    Aside,
    /// A number on the floor, which stands exactly in its place or is left out.
    Scale,
    /// Shown on hover, so it must not move any other.
    Passing,
}

pub(super) struct Label {
    pub(super) id: Id,
    pub(super) pane: Rect,
    pub(super) anchor: Pos2,
    /// The side it would like to be on, of length 1 or 0.
    pub(super) side: Vec2,
    /// It may also sit right on the anchor.
    pub(super) centred: bool,
    pub(super) rank: Rank,
    pub(super) block: Rc<Block>,
    pub(super) ink: Ink,
    pub(super) opacity: f32,
}

/// The place that each label chose. Placing again with these changes nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Placements(HashMap<Id, usize>);

/// A piece of a mark, and the cost of covering it. A dot is a segment with no length.
struct Obstacle {
    ends: [Pos2; 2],
    radius: f32,
    cost: f32,
}

pub(super) fn place(
    mut labels: Vec<Label>,
    marks: &[Item],
    covered: &[Rect],
    placements: &mut Placements,
) -> Vec<Item> {
    labels.sort_by_key(|label| label.rank);
    let before = std::mem::take(&mut placements.0);
    let (mut taken, mut items) = (covered.to_vec(), Vec::new());
    for label in labels {
        let obstacles = obstacles_near(&label, marks);
        let free = |&place: &usize| {
            let rect = label.rect(place);
            label.pane.shrink(3.0).contains_rect(rect)
                && !taken.iter().any(|other| other.intersects(rect.expand2(CLEARANCE)))
        };
        let mut best: Option<(f32, usize)> = None;
        // From far off, a faint label would seem to name whatever it lands beside.
        let gaps = match label.rank {
            Rank::Aside => 2,
            Rank::Scale if is_clear(label.rect(CENTRED), label.id.pane, marks) => 0,
            Rank::Scale => continue,
            _ => GAPS.len(),
        };
        for place in (CENTRED..=CENTRED).filter(|_| label.centred).chain(0..gaps * DIRECTIONS) {
            let loyal = before.get(&label.id) == Some(&place);
            let wish = label.displacement(place) - if loyal { LOYALTY } else { 0.0 };
            // Covering only adds to the cost, so most places need no look at the marks.
            let beats = |cost: f32| best.is_none_or(|best| cost < best.0);
            if beats(wish) && free(&place) {
                let cost = covering(label.rect(place), &obstacles)
                    .try_fold(wish, |_, so_far| Some(wish + so_far).filter(|&cost| beats(cost)));
                best = cost.map(|cost| (cost, place)).or(best);
            }
        }
        if let Some((_, place)) = best.filter(|best| label.rank != Rank::Aside || best.0 < 6.0) {
            placements.0.insert(label.id, place);
            taken.push(label.rect(place));
            items.extend(label.items(place));
        }
    }
    items
}

impl Label {
    fn direction(place: usize) -> Vec2 {
        static ALL: LazyLock<[Vec2; DIRECTIONS]> = LazyLock::new(|| {
            std::array::from_fn(|n| Vec2::angled(TAU * n as f32 / DIRECTIONS as f32))
        });
        ALL[place % DIRECTIONS]
    }

    fn rect(&self, place: usize) -> Rect {
        let (direction, half) = (Self::direction(place), self.block.size / 2.0);
        let offset = GAPS.get(place / DIRECTIONS).map_or(Vec2::ZERO, |&gap| {
            // Out to the box's edge, by its corner on the diagonals.
            direction * gap + half * (direction * 1.5).clamp(Vec2::splat(-1.0), Vec2::splat(1.0))
        });
        Rect::from_center_size(self.anchor + offset, self.block.size)
    }

    /// The cost of being far from the anchor, or on the wrong side of it.
    fn displacement(&self, place: usize) -> f32 {
        GAPS.get(place / DIRECTIONS).map_or(0.0, |gap| {
            let astray = 1.0 - Self::direction(place).dot(self.side);
            0.16 * (gap - GAPS[0]) + 0.8 * astray + if self.centred { 0.5 } else { 0.0 }
        })
    }

    fn items(&self, place: usize) -> impl Iterator<Item = Item> {
        let rect = self.rect(place);
        let item = |form: Form, opacity: f32| {
            let (id, clip, ink) = (self.id, self.pane, self.ink);
            Item { id, level: Level::Words, clip, ink, opacity, form, entrance: Entrance::Fade }
        };
        let far = GAPS.get(place / DIRECTIONS).is_some_and(|&gap| gap > LEADER_FROM);
        let leader = (far && !self.centred).then(|| {
            let end = rect.expand(2.0).clamp(self.anchor);
            let paths = vec![vec![self.anchor + (end - self.anchor).normalized() * 8.0, end]];
            item(Form::Stroke { paths, width: 1.0, dashed: false }, 0.6 * self.opacity)
        });
        let text = Form::Text { at: rect.min, block: self.block.clone() };
        leader.into_iter().chain([item(text, self.opacity)])
    }
}

/// The cost of the marks under `rect`, which rises as each one is found.
fn covering(rect: Rect, obstacles: &[Obstacle]) -> impl Iterator<Item = f32> {
    let hit = obstacles.iter().filter(move |o| crosses(rect.expand(o.radius + 1.0), o.ends));
    hit.scan((0.0_f32, 0.0), |(worst, sum), o| {
        (*worst, *sum) = (worst.max(o.cost), *sum + o.cost);
        // The many short sides of a curve must not add up to more than a dot.
        Some(*worst + (0.3 * (*sum - *worst)).min(4.0))
    })
}

fn obstacles_near(label: &Label, marks: &[Item]) -> Vec<Obstacle> {
    let reach = label.block.size + Vec2::splat(GAPS[GAPS.len() - 1] + 10.0);
    let near = Rect::from_center_size(label.anchor, 2.0 * reach);
    let mut obstacles = Vec::new();
    let visible = |mark: &&Item| {
        mark.id.pane == label.id.pane && mark.level > Level::Floor && mark.opacity >= FAINT
    };
    // What only shows on hover is not in the way of what stays, or pointing would shuffle it.
    let counts = |mark: &&Item| label.rank == Rank::Passing || !mark.id.role.starts_with("hover");
    for mark in marks.iter().filter(visible).filter(counts) {
        let mut add = |ends: [Pos2; 2], radius: f32, cost: f32| {
            if crosses(near, ends) {
                obstacles.push(Obstacle { ends, radius, cost: cost * mark.opacity });
            }
        };
        match &mark.form {
            Form::Stroke { paths, width, .. } => {
                let segments = paths.iter().flat_map(|path| path.windows(2));
                segments.for_each(|ends| add([ends[0], ends[1]], width / 2.0, 2.6 * width));
            }
            Form::Arrow { ends, .. } => {
                add(*ends, 2.0, 7.0);
                add([ends[1]; 2], 6.0, 9.0);
            }
            Form::Dot { at, radius, .. } => add([*at; 2], *radius, 2.5 * radius),
            Form::Fill(_) | Form::Text { .. } => {}
        }
    }
    obstacles
}

/// Whether no dot, arrow, solid line or body is in `rect`. Dashed lines may run right across a pane.
pub(super) fn is_clear(rect: Rect, pane: Pane, marks: &[Item]) -> bool {
    let stays = |mark: &&Item| {
        mark.id.pane == pane && mark.level > Level::Floor && !mark.id.role.starts_with("hover")
    };
    !marks.iter().filter(stays).filter(|mark| mark.opacity >= FAINT).any(|mark| match &mark.form {
        Form::Stroke { paths, dashed: false, .. } => {
            paths.iter().flat_map(|path| path.windows(2)).any(|it| crosses(rect, [it[0], it[1]]))
        }
        Form::Arrow { ends, .. } => crosses(rect, *ends),
        Form::Dot { at, radius, .. } => rect.expand(*radius).contains(*at),
        // A body is drawn first as its whole silhouette.
        Form::Fill(polygons) => polygons
            .iter()
            .next()
            .is_some_and(|(ring, opacity)| opacity >= PALE && surrounds(ring, rect.center())),
        Form::Stroke { .. } | Form::Text { .. } => false,
    })
}

/// Whether `point` is on the same side of every edge of a convex `ring`.
fn surrounds(ring: &[Pos2], point: Pos2) -> bool {
    let edges = ring.iter().zip(ring.iter().cycle().skip(1));
    let sides = edges.map(|(&p, &q)| (q - p).rot90().dot(point - p));
    sides.clone().all(|side| side >= 0.0) || sides.clone().all(|side| side <= 0.0)
}

fn crosses(rect: Rect, [p, q]: [Pos2; 2]) -> bool {
    let beside = |axis: usize| {
        let (low, high) = (rect.min[axis], rect.max[axis]);
        (p[axis] < low && q[axis] < low) || (p[axis] > high && q[axis] > high)
    };
    let normal = (q - p).rot90();
    !beside(0)
        && !beside(1)
        && normal.dot(rect.center() - p).abs() <= normal.abs().dot(rect.size() / 2.0)
}
