//! The panes' titles, the grid in 2D, and the axes in 3D.

use emath::{Pos2, Rect, vec2};
use glam::DVec3;

use crate::figure::canvas::Canvas;
use crate::figure::picture::Level;
use crate::figure::{Background, FrameContext, Pane};
use crate::scene::Layer;
use crate::text::{Ink, Type, tr};

pub(super) fn draw(canvas: &mut Canvas, cx: &FrameContext<'_>, background: &Background) {
    let titles = match background.replacement {
        Some(replacement) => replacement.titles,
        _ if cx.analysis.has_union() => [tr!("pane.world"), tr!("pane.differences")],
        _ if cx.analysis.k().rounded.is_some() => [tr!("pane.world"), tr!("pane.core_difference")],
        _ => [tr!("pane.world"), tr!("pane.difference")],
    };
    titled(canvas, cx, background, [titles[0], background.own_k.unwrap_or(titles[1])]);
}

pub(super) fn titled(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    background: &Background,
    titles: [&str; 2],
) {
    let mut widths = [0.0; 2];
    for (pane, title) in Pane::BOTH.into_iter().zip(titles) {
        let corner = canvas.projection(pane).rect.min + vec2(14.0, 9.0);
        // In a narrow pane, the title's formula alone.
        let (style, room) = (
            Type::new(15.0, Ink::Text).times(canvas.emphasis.sqrt()).bold(),
            canvas.projection(pane).rect.width() - 20.0,
        );
        let short = title.split('$').nth(1).map(|tex| style.prose(&format!("${tex}$")));
        let full = style.prose(title);
        let block = short.filter(|_| full.size.x > room).unwrap_or(full);
        widths[pane as usize] = block.size.x;
        canvas.mark(pane, "title", Ink::Text).heading(corner, block);
        if cx.shows(Layer::Grid) && canvas.is_flat() {
            grid(canvas, pane);
        } else if cx.shows(Layer::Grid) {
            super::floor::draw(canvas, cx, background, pane);
        }
    }
    let (note, world) = (Type::new(12.0, Ink::Muted), canvas.projection(Pane::World));
    super::scale::draw(canvas, cx, widths);
    if background.cores_note && cx.analysis.k().rounded.is_some() {
        let at = world.rect.min + vec2(14.0, 34.0);
        canvas
            .mark(Pane::World, "cores", Ink::Muted)
            .heading(at, note.prose(tr!("pane.cores_only")));
    }
    if cx.analysis.coarse {
        let at = canvas.projection(Pane::K).rect.min + vec2(14.0, 34.0);
        canvas.mark(Pane::K, "coarse", Ink::Muted).heading(at, note.prose(tr!("pane.coarse")));
    }
    if !canvas.is_flat() {
        axes_marker(canvas);
    } else if cx.shows(Layer::Grid) {
        // Last, so that they keep clear of the notes.
        Pane::BOTH.into_iter().for_each(|pane| super::notation::axis_numbers(canvas, cx, pane));
    }
}

/// The multiples of `step` within `reach` of `middle`.
pub(super) fn multiples(step: f64, middle: f64, reach: f64) -> impl Iterator<Item = f64> {
    let first = ((middle - reach) / step).ceil();
    (0..=(2.0 * reach / step) as u32).map(move |n| (first + f64::from(n)) * step)
}

pub(super) fn grid(canvas: &mut Canvas, pane: Pane) {
    let projection = canvas.projection(pane);
    let reach = projection.length(projection.rect.size().max_elem() / 2.0);
    let line = |axis: usize, at: f64| {
        let mut ends = [-reach, reach].map(|end| projection.centre + DVec3::AXES[1 - axis] * end);
        ends.iter_mut().for_each(|end| end[axis] = at);
        ends.to_vec()
    };
    let ruled = |axis: usize| {
        multiples(projection.grid_step(), projection.centre[axis], reach)
            .map(move |at| line(axis, at))
    };
    // The world's axes are faint: its origin plays no part.
    let axes = if pane == Pane::K { 0.42 } else { 0.18 };
    let mark = canvas.mark(pane, "grid", Ink::K).level(Level::Floor).width(1.0);
    mark.opacity(0.11)
        .lines(ruled(0).chain(ruled(1)))
        .opacity(axes)
        .lines([line(0, 0.0), line(1, 0.0)]);
}

/// Which way x, y and z point.
pub(super) fn axes_marker(canvas: &mut Canvas) {
    let projection = canvas.projection(Pane::World);
    // Above the hint, where that is in the way.
    let corners = [-42.0, -86.0].map(|up| projection.rect.left_bottom() + vec2(42.0, up));
    let is_free = |&at: &Pos2| !canvas.is_covered(Rect::from_center_size(at, vec2(74.0, 74.0)));
    let corner = corners.into_iter().find(is_free);
    // A small pane needs the room, and its floor has the names of two axes.
    let Some(corner) = corner.filter(|_| projection.roominess() == 1.0) else { return };
    let hub = projection.unproject(corner);
    for (n, (axis, name)) in DVec3::AXES.into_iter().zip(["x", "y", "z"]).enumerate() {
        let mark = canvas.mark(Pane::World, "axes", Ink::Muted).index(n).width(1.2);
        let mark = mark.line(&[hub, hub + projection.along(axis, 20.0)]);
        let heading = projection.heading(axis);
        // An axis that points at the viewer, or along another, gets no name.
        let hidden = |other: &DVec3| {
            (projection.heading(*other).normalized() - heading.normalized()).length() < 0.5
        };
        if heading.length() > 0.3 && !DVec3::AXES[..n].iter().any(hidden) {
            let block = Type::new(14.0, Ink::Muted).formula(name);
            let at = corner + heading * 20.0 + heading.normalized() * 9.0 - block.size / 2.0;
            mark.text(at, block);
        }
    }
}
