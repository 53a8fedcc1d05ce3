//! The key: what a frame's hollow dots, tints and dashes mean. A mark asks for its own entry, so the
//! key has only what is in the picture.

use std::rc::Rc;

use emath::{Align2, Pos2, Rect, Vec2, vec2};

use super::labels::is_clear;
use super::picture::{Entrance, Id, Level};
use super::{Form, Item, Pane, Polygons};
use crate::text::{Block, Ink, Type, tr};

const SWATCH: Vec2 = vec2(18.0, 11.0);
const GAP: f32 = 6.0;
/// Clear of the title above, the numbers on the left and the buttons below.
const INSET: [Vec2; 2] = [vec2(34.0, 34.0), vec2(12.0, 50.0)];
const CORNERS: [Align2; 4] =
    [Align2::RIGHT_TOP, Align2::LEFT_TOP, Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM];
/// A tint that is plain over a whole region would not show on a swatch.
const LEAST_TINT: f32 = 0.2;

pub(super) struct Entry {
    /// Its text in the catalogue.
    pub(super) name: &'static str,
    pub(super) sample: Item,
}

/// The key in the first corner of `panes` that nothing is in. It loses its last entries until it fits.
pub(super) fn place(
    entries: &[Entry],
    panes: &[(Pane, Rect)],
    marks: &[Item],
    covered: &mut Vec<Rect>,
    style: Type,
) -> Vec<Item> {
    let words: Vec<Rc<Block>> = entries.iter().map(|entry| style.prose(tr!(entry.name))).collect();
    let row = 1.0 + words.iter().map(|block| block.size.y).fold(0.0, f32::max);
    let free_corner = |count: usize| {
        let width = words[..count].iter().map(|block| block.size.x).fold(0.0, f32::max);
        let size = vec2(SWATCH.x + GAP + width, row * count as f32);
        panes.iter().find_map(|&(pane, clip)| {
            let room = Rect::from_min_max(clip.min + INSET[0], clip.max - INSET[1]);
            let is_free = |rect: &Rect| {
                room.expand(0.5).contains_rect(*rect)
                    && !covered.iter().any(|other| other.intersects(*rect))
                    && is_clear(rect.expand(14.0), pane, marks)
            };
            let corners = CORNERS.map(|corner| corner.align_size_within_rect(size, room));
            Some((count, pane, clip, corners.into_iter().find(is_free)?))
        })
    };
    let Some((count, pane, clip, rect)) = (1..=entries.len()).rev().find_map(free_corner) else {
        return Vec::new();
    };
    covered.push(rect);
    let item = |index: usize, ink: Ink, opacity: f32, form: Form| {
        let id = Id { pane, role: "key", index };
        Item { id, level: Level::Words, clip, ink, opacity, form, entrance: Entrance::Fade }
    };
    let mut items = vec![item(0, Ink::Paper, 1.0, patch(rect.expand(3.0), 0.85))];
    for (n, (Entry { name, sample }, block)) in entries.iter().zip(words).take(count).enumerate() {
        // An entry keeps its id from frame to frame, wherever it is in the list.
        let index = name.bytes().map(usize::from).sum();
        let left = rect.min + vec2(0.0, row * (n as f32 + 0.5));
        let centre = left + vec2(SWATCH.x / 2.0, 0.0);
        items.push(item(index, sample.ink, sample.opacity, swatch(&sample.form, centre)));
        let at = left + vec2(SWATCH.x + GAP, -block.size.y / 2.0);
        items.push(item(index, Ink::Muted, 1.0, Form::Text { at, block }));
    }
    items
}

/// A small piece of a mark.
fn swatch(form: &Form, centre: Pos2) -> Form {
    let rect = Rect::from_center_size(centre, SWATCH);
    let ends = [rect.left_center(), rect.right_center()];
    match *form {
        Form::Dot { radius, style, .. } => Form::Dot { at: centre, radius: radius.min(5.0), style },
        Form::Stroke { width, dashed, .. } => {
            Form::Stroke { paths: vec![ends.into()], width, dashed }
        }
        Form::Arrow { width, .. } => Form::Arrow { ends, width },
        Form::Fill(ref polygons) => {
            patch(rect, polygons.iter().map(|polygon| polygon.1).fold(LEAST_TINT, f32::max))
        }
        Form::Text { ref block, .. } => {
            Form::Text { at: centre - block.size / 2.0, block: block.clone() }
        }
    }
}

fn patch(rect: Rect, opacity: f32) -> Form {
    let mut polygons = Polygons::default();
    polygons.push(
        [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()],
        opacity,
    );
    Form::Fill(polygons)
}
