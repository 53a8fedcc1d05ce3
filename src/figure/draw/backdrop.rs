//! The panes' titles, the grid in 2D, and the floor with its shadows in 3D.

use emath::vec2;
use glam::DVec3;

use crate::analysis::Solid;
use crate::figure::canvas::Canvas;
use crate::figure::picture::Level;
use crate::figure::silhouette::shadow;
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
            floor(canvas, cx, background, pane);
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

/// A disc of grid round `middle`, which fades towards its rim.
pub(super) fn floor_disc(canvas: &mut Canvas, pane: Pane, middle: DVec3) {
    let projection = canvas.projection(pane);
    let (step, side) = (projection.grid_step(), projection.rect.size().min_elem());
    for (n, share) in [0.42, 0.5, 0.58].into_iter().enumerate() {
        let radius = projection.length(share * side);
        let chords = |axis: usize| {
            multiples(step, middle[axis], radius).map(move |at| {
                let half = (radius.powi(2) - (at - middle[axis]).powi(2)).max(0.0).sqrt();
                let mut centre = middle;
                centre[axis] = at;
                [-half, half].map(|end| centre + DVec3::AXES[2 - axis] * end).to_vec()
            })
        };
        let mark = canvas.mark(pane, "floor", Ink::K).index(n).level(Level::Floor);
        mark.width(1.0).opacity(0.05).lines(chords(0).chain(chords(2)));
    }
}

/// Just under K and the origin, so that every drop line goes down.
pub(super) fn height_of_k_floor(canvas: &Canvas, cx: &FrameContext<'_>) -> f64 {
    let pair = cx.analysis.stepped();
    (-pair.h(DVec3::NEG_Y) - pair.radii()).min(0.0) - canvas.projection(Pane::K).length(4.0)
}

/// The floor below the middle of the pane, with the shadows of A and B.
fn floor(canvas: &mut Canvas, cx: &FrameContext<'_>, background: &Background, pane: Pane) {
    let (analysis, projection) = (cx.analysis, canvas.projection(pane));
    let middle = projection.centre.with_y(match (pane, background.replacement) {
        (Pane::K, None) => height_of_k_floor(canvas, cx),
        _ => projection.centre.y - projection.length(0.31 * projection.rect.size().min_elem()),
    });
    floor_disc(canvas, pane, middle);
    let casting: Vec<&Solid> = match (pane, background.replacement) {
        (Pane::K, _) | (_, Some(_)) => Vec::new(),
        // The hull of a concave surface would cast a false shadow.
        _ => {
            let members = analysis.bodies.iter().flat_map(|body| &body.members);
            let convex =
                members.zip(analysis.solids.iter().flatten()).filter(|it| it.0.concave.is_none());
            convex.map(|it| it.1.outer()).collect()
        }
    };
    for (n, solid) in casting.into_iter().enumerate() {
        let mut ring = shadow(solid, &projection);
        ring.iter_mut().for_each(|vertex| vertex.y = middle.y);
        canvas.mark(pane, "shadow", Ink::K).index(n).level(Level::Floor).fill(&ring, 0.09);
    }
}

/// Which way x, y and z point.
pub(super) fn axes_marker(canvas: &mut Canvas) {
    let projection = canvas.projection(Pane::World);
    let corner = projection.rect.left_bottom() + vec2(42.0, -42.0);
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
