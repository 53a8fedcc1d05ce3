//! What can be taken hold of in a figure.

use emath::{Pos2, Rect, Vec2};
use glam::DVec3;

use super::{Pane, Polygons};
use crate::scene::Side;
use crate::scene::setting::Key;

/// How far from a dot or a line a press still hits it.
const REACH: f32 = 10.0;

/// Something with a pose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// A whole body; the number is the part that was pressed.
    Body(Side, usize),
    Part(Side, usize),
    Waypoint(usize),
}

impl Subject {
    pub(crate) fn part(self) -> Option<(Side, usize)> {
        match self {
            Self::Body(side, part) | Self::Part(side, part) => Some((side, part)),
            Self::Waypoint(_) => None,
        }
    }
}

/// Parts, points and axes are named by their indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Handle {
    Move(Subject),
    Slide(Subject, usize),
    Turn(Subject, usize),
    Vertex(Side, usize, usize),
    /// The plus sign on an edge or a face.
    NewVertex(Side, usize, usize),
    Radius(Side, usize),
    /// A curved shape's size along one of its own axes.
    Size(Side, usize, usize),
    /// A click translates the body by the target's anchor.
    Translate(Side),
    StartDirection,
    /// A point of one of the method's own settings.
    Setting(&'static Key, usize),
    /// A body that the page does not let the reader move.
    Locked(Subject),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Target {
    pub(crate) handle: Handle,
    pub(crate) pane: Pane,
    /// The point in space that a drag moves, or turns about.
    pub(crate) anchor: DVec3,
    pub(crate) area: Area,
    pub(crate) clip: Rect,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Area {
    Spot(Pos2),
    Path(Vec<Pos2>),
    /// A convex polygon, which may be as thin as a segment.
    Patch(Vec<Pos2>),
    /// At least one, for a shape that is not convex.
    Patches(Polygons),
}

impl Target {
    /// The middle of a dot or of a patch.
    pub(crate) fn middle(&self) -> Option<Pos2> {
        match &self.area {
            Area::Spot(spot) => Some(*spot),
            Area::Patch(ring) => Some(
                (ring.iter().fold(Vec2::ZERO, |sum, it| sum + it.to_vec2()) / ring.len() as f32)
                    .to_pos2(),
            ),
            Area::Path(_) | Area::Patches(_) => None,
        }
    }

    /// Whether it is a patch, with `at` inside it.
    pub(crate) fn is_under(&self, at: Pos2) -> bool {
        matches!(&self.area, Area::Patch(ring) if self.clip.contains(at) && encloses(ring, at))
    }

    /// Some places that are on it.
    #[cfg(test)]
    pub(crate) fn places(&self) -> Vec<Pos2> {
        match &self.area {
            Area::Spot(spot) => vec![*spot],
            Area::Path(path) => path.iter().rev().copied().collect(),
            Area::Patches(all) => all
                .iter()
                .take(64)
                .map(|(ring, _)| ring[0].lerp(ring[1], 0.5).lerp(ring[2], 0.3))
                .collect(),
            Area::Patch(ring) => {
                let middle = Rect::from_points(ring).center();
                [0.0, 0.5]
                    .into_iter()
                    .flat_map(|t| ring.iter().map(move |&p| middle.lerp(p, t)))
                    .collect()
            }
        }
    }

    /// How badly a press at `at` misses; `None` if it misses altogether. Spots beat paths, paths
    /// beat patches, and a small patch beats one that it lies in.
    pub(super) fn miss(&self, at: Pos2) -> Option<f32> {
        let near = |gap: f32| Some(gap).filter(|&gap| gap <= REACH && self.clip.contains(at));
        let hits = |ring: &[Pos2]| {
            let gap = || if encloses(ring, at) { 0.0 } else { gap_to(sides(ring), at) + 3.0 };
            Rect::from_points(ring).expand(REACH).contains(at) && near(gap()).is_some()
        };
        let size = |vertices: &[Pos2]| 2.0 * REACH + Rect::from_points(vertices).size().length();
        match &self.area {
            Area::Spot(spot) => near(spot.distance(at)),
            Area::Path(path) => {
                near(gap_to(path.iter().zip(&path[1..]), at) + 2.0).map(|gap| REACH + gap)
            }
            Area::Patch(ring) => hits(ring).then(|| size(ring)),
            Area::Patches(all) => {
                all.iter().any(|(ring, _)| hits(ring)).then(|| size(all.vertices()))
            }
        }
    }
}

pub(super) fn sides(ring: &[Pos2]) -> impl Iterator<Item = (&Pos2, &Pos2)> + Clone {
    ring.iter().zip(ring.iter().cycle().skip(1))
}

/// Whether `at` is strictly inside a convex polygon.
pub(super) fn encloses(ring: &[Pos2], at: Pos2) -> bool {
    let mut turns =
        sides(ring).filter(|(p, q)| p != q).map(|(&p, &q)| (q - p).rot90().dot(at - p)).peekable();
    turns.peek().is_some() && (turns.clone().all(|turn| turn > 0.0) || turns.all(|turn| turn < 0.0))
}

pub(super) fn gap_to<'a>(segments: impl Iterator<Item = (&'a Pos2, &'a Pos2)>, at: Pos2) -> f32 {
    let gap = |(&p, &q): (&Pos2, &Pos2)| {
        let along = (at - p).dot(q - p) / (q - p).length_sq().max(1e-6);
        p.lerp(q, along.clamp(0.0, 1.0)).distance(at)
    };
    segments.map(gap).fold(f32::MAX, f32::min)
}
