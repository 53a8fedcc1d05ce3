//! The close-up: the simplex and the origin O alone, and beside them the view in which the answer
//! is plain.

mod plain_view;

use emath::vec2;
use glam::DVec3;

use super::marks::{self, O, POINT};
use super::simplex::Tint;
use super::{backdrop, simplex};
use crate::figure::{Canvas, Dot, Finding, Focus, FrameContext, Level, Pane, Projection, Rank};
use crate::geometry::{mean, unit};
use crate::gjk::Vertex;
use crate::scene::Layer;
use crate::text::{Ink, Type, tr};

/// Points that are nearer than this on the screen share one label.
const TOGETHER: f32 = 7.0;
/// Only the latest vertices of a large polytope are named, and those of its nearest face.
const NAMED: usize = 6;

pub(in crate::figure) fn draw(canvas: &mut Canvas, cx: &FrameContext<'_>, focus: &Focus) {
    let pane = Pane::World;
    let mut points = focus.positions();
    points.extend(focus.candidate.iter().map(|candidate| candidate.0.w).chain([O]));
    let projection = filling(canvas.projection(pane), &points, cx.analysis.size, canvas.is_flat());
    canvas.look(pane, Projection { grid_zoom: 1.0, ..projection });
    let projection = canvas.projection(pane);
    let is_polytope = focus.points.len() > canvas.dimension.m() + 1
        || matches!(focus.finding, Finding::NearestFace { .. });
    title(
        canvas,
        pane,
        tr!(if is_polytope { "drawn.polytope_close_up" } else { "close_up.title" }),
    );
    if cx.shows(Layer::Grid) && canvas.is_flat() {
        backdrop::grid(canvas, pane);
    } else if cx.shows(Layer::Grid) {
        let lowest = points.iter().map(|point| point.y).fold(f64::MAX, f64::min);
        let floor = lowest - projection.length(26.0);
        super::floor::plate(canvas, cx, pane, projection.centre.with_y(floor));
        simplex::depth_cues(canvas, pane, focus, floor);
    }
    if !canvas.is_flat() {
        backdrop::axes_marker(canvas);
    }
    if cx.shows(Layer::Grid) {
        let step = cx.numbers().exact(projection.grid_step());
        let scale = Type::new(12.0, Ink::Muted).prose(&tr!("pane.grid", step = step));
        let at = projection.rect.right_top() + vec2(-12.0 - scale.size.x, 11.0);
        canvas.mark(pane, "scale", Ink::Muted).heading(at, scale);
    }
    subject(canvas, pane, focus, focus.candidate.as_ref());
    plain_view::draw(canvas, cx, focus);
}

/// The scale comes from a ball round the points, so that it stays the same during an orbit.
fn filling(projection: Projection, points: &[DVec3], size: f64, flat: bool) -> Projection {
    let pairs = points.iter().flat_map(|&p| points.iter().map(move |&q| [p, q]));
    let farthest = pairs.max_by(|[p, q], [r, s]| p.distance(*q).total_cmp(&r.distance(*s)));
    let centre = farthest.map_or(O, |ends| mean(&ends));
    let radius = points.iter().map(|point| point.distance(centre)).fold(0.0, f64::max);
    let radius = [radius, size, 1.0].into_iter().find(|&it| it > 1e-40).unwrap_or(1.0);
    let room = projection.rect.size().min_elem().max(1.0) * if flat { 0.40 } else { 0.44 };
    let scaled = Projection { scale: f64::from(room) / radius, ..projection };
    // In 3D the floor needs room below.
    Projection {
        centre: centre - scaled.up * scaled.length(if flat { 0.0 } else { 0.06 * room }),
        ..scaled
    }
}

fn title(canvas: &mut Canvas, pane: Pane, title: &str) {
    let rect = canvas.projection(pane).rect;
    let style = Type::new(15.0, Ink::Text).times(canvas.emphasis.sqrt()).bold();
    let block = style.fitted(vec2(rect.width() - 28.0, 40.0), |style| style.prose(title));
    canvas.mark(pane, "title", Ink::Text).heading(rect.min + vec2(14.0, 9.0), block);
}

/// The simplex, O and what the frame has found, as either pane shows them.
fn subject(canvas: &mut Canvas, pane: Pane, focus: &Focus, candidate: Option<&(Vertex, String)>) {
    let vertices: Vec<Vertex> = focus.points.iter().map(|point| point.0).collect();
    let (nearest, lit): (Option<&[usize]>, &[usize]) = match &focus.finding {
        Finding::Outside { feature, .. } => (Some(feature), feature),
        Finding::NearestFace { feature, .. } | Finding::Side { feature, .. } => (None, feature),
        _ => (None, &[]),
    };
    simplex::body(canvas, pane, &vertices, nearest, Tint::FacesThatSeeO);
    points(canvas, pane, focus, nearest, lit);
    let centre = mean(&focus.positions());
    if let Some((vertex, name)) = candidate {
        let mark = canvas.mark(pane, "w", Ink::Simplex).index(vertex.name).opacity(0.7);
        mark.dot_in_depth(vertex.w, POINT, Dot::Hollow).label(vertex.w, vertex.w - centre, name);
    }
    let outline: Vec<DVec3> = lit.iter().map(|&i| vertices[i].w).collect();
    match &focus.finding {
        Finding::Outside { v, name, .. } => {
            let mark = canvas.mark(pane, "v", Ink::V).width(2.6).line_in_depth(O, *v);
            let mark = mark.dot_in_depth(*v, POINT - 2.0, Dot::Solid);
            if let Some(name) = name {
                let aside = v.cross(mark.projection.out);
                mark.rank(Rank::Name).label_size(20.0).label(*v, aside, name);
            }
            marks::right_angle(canvas, pane, *v, &outline);
        }
        Finding::NearestFace { foot, .. } => {
            let mark = canvas.mark(pane, "nearest face", Ink::V).fill(&outline, 0.25);
            let mark = mark.width(4.0).ring(&outline).width(2.6).line(&[O, *foot]);
            mark.dot(*foot, POINT - 2.0, Dot::Solid);
            marks::right_angle(canvas, pane, *foot, &outline);
        }
        Finding::Side { feature, normal, name } => {
            let mark = canvas.mark(pane, "tested", Ink::Eta).level(Level::Inside);
            mark.fill(&outline, 0.25).opacity(0.3).width(10.0).ring(&outline);
            let mark = canvas.mark(pane, "perpendicular", Ink::Eta);
            marks::direction(mark, focus.centre_of(feature), *normal, name);
        }
        Finding::Open | Finding::Contained => {}
    }
    let mark = canvas.mark(pane, "origin", Ink::Text).dot_in_depth(O, 5.0, Dot::Solid);
    let away = -focus.closest().unwrap_or(centre);
    let below = unit(away).unwrap_or_default() - mark.projection.up;
    mark.dot_in_depth(O, 10.0, Dot::Ring).label(O, below, "O");
}

/// The vertices with their names. Those that are not of the `nearest` feature are hollow.
fn points(
    canvas: &mut Canvas,
    pane: Pane,
    focus: &Focus,
    nearest: Option<&[usize]>,
    lit: &[usize],
) {
    let (projection, positions) = (canvas.projection(pane), focus.positions());
    let named: Vec<usize> =
        (0..positions.len()).filter(|i| i + NAMED >= positions.len() || lit.contains(i)).collect();
    for &i in &named {
        let (vertex, at) = (focus.points[i].0, projection.project(positions[i]));
        let hollow = nearest.is_some_and(|feature| !feature.contains(&i));
        let mark = canvas.mark(pane, "w", Ink::Simplex).index(vertex.name);
        let mark =
            mark.dot_in_depth(vertex.w, POINT + 1.0, if hollow { Dot::Hollow } else { Dot::Solid });
        let here = |&&j: &&usize| projection.project(positions[j]).distance(at) < TOGETHER;
        let together: Vec<usize> = named.iter().filter(here).copied().collect();
        if together.first() == Some(&i) {
            let names: Vec<&str> = together.iter().map(|&j| &*focus.points[j].1).collect();
            let minor = positions.len() > 4 && !lit.contains(&i);
            let mark = mark.rank(if minor { Rank::Aside } else { Rank::Needed });
            mark.label(vertex.w, vertex.w - mean(&positions), &names.join(",\\ "));
        }
    }
}
