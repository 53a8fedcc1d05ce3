//! The flat list: everything in a figure, in screen points, from back to front.

use std::cmp::Ordering;
use std::rc::Rc;

use emath::{Pos2, Rect};

use super::{Dot, Handle, Pane, Polygons, Target};
use crate::text::{Block, Ink};

/// What a mark is. A mark with the same id in the next frame is the same thing, moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Id {
    pub(crate) pane: Pane,
    pub(crate) role: &'static str,
    pub(crate) index: usize,
}

/// From back to front. A convex body is its back faces, what is inside it, then its front faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Level {
    Floor,
    Back,
    Inside,
    Front,
    Lines,
    Arrows,
    Vertices,
    Points,
    Words,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Form {
    /// Drawn as one mesh, so that no seams show.
    Fill(Polygons),
    /// A path that ends where it began is closed.
    Stroke {
        paths: Vec<Vec<Pos2>>,
        width: f32,
        dashed: bool,
    },
    Arrow {
        ends: [Pos2; 2],
        width: f32,
    },
    Dot {
        at: Pos2,
        radius: f32,
        style: Dot,
    },
    /// `at` is the top left corner.
    Text {
        at: Pos2,
        block: Rc<Block>,
    },
}

/// How a mark that is new in a frame comes in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Entrance {
    Fade,
    /// From its first point.
    Grow,
    /// From the place of its twin in the world pane, once that has grown.
    FlyOver,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Item {
    pub(crate) id: Id,
    pub(crate) level: Level,
    pub(crate) clip: Rect,
    pub(crate) ink: Ink,
    pub(crate) opacity: f32,
    pub(crate) form: Form,
    pub(crate) entrance: Entrance,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Picture {
    pub(crate) items: Vec<Item>,
    pub(crate) targets: Vec<Target>,
    /// The labels that a frame is about, and that found no room.
    pub(crate) crowded_out: Vec<Id>,
}

impl Item {
    /// Magnified about the screen's top left corner.
    pub(crate) fn scaled(mut self, factor: f32) -> Self {
        let scale = |point: &mut Pos2| *point = *point * factor;
        match &mut self.form {
            Form::Fill(polygons) => polygons.vertices_mut().iter_mut().for_each(scale),
            Form::Stroke { paths, width, .. } => {
                paths.iter_mut().flatten().for_each(scale);
                *width *= factor;
            }
            Form::Arrow { ends, width } => {
                (*ends, *width) = (ends.map(|end| end * factor), *width * factor)
            }
            Form::Dot { at, radius, .. } => (*at, *radius) = (*at * factor, *radius * factor),
            Form::Text { at, block } => (*at, *block) = (*at * factor, block.scaled(factor).into()),
        }
        Self { clip: self.clip * factor, ..self }
    }
}

impl Picture {
    /// What a press at `at` takes hold of.
    pub(crate) fn pick(&self, at: Pos2) -> Option<&Target> {
        let hits = self.targets.iter().filter_map(|target| Some((target.miss(at)?, target)));
        // A locked body must not be in the way of one that can be moved.
        let rank =
            |(miss, target): &(f32, &Target)| (matches!(target.handle, Handle::Locked(_)), *miss);
        hits.min_by(|p, q| rank(p).partial_cmp(&rank(q)).unwrap_or(Ordering::Equal))
            .map(|hit| hit.1)
    }
}

/// An arrow's shaft and the triangle of its head.
pub(crate) fn arrow_parts([tail, tip]: [Pos2; 2], width: f32) -> ([Pos2; 2], [Pos2; 3]) {
    let length = (6.0 + 2.6 * width).min(0.7 * tail.distance(tip));
    let back = (tail - tip).normalized() * length;
    let across = back.rot90() * 0.42;
    ([tail, tip + back * 0.9], [tip, tip + back + across, tip + back - across])
}
