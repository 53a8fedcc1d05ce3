//! The flat list and typeset text, onto egui's painter.

use std::cell::Cell;
use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{Color32, Id, Mesh, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use super::atlas::Atlas;
use crate::figure::{DotPart, Form, Item, Paint, Theme, arrow_parts};
use crate::text::{Block, Ink};

const DASH: [f32; 2] = [6.0, 4.5];

thread_local! {
    /// What the window is painted in.
    pub(super) static THEME: Cell<Theme> = Cell::default();
}

pub(super) fn colour(ink: Ink) -> Color32 {
    let [r, g, b] = THEME.get().colour(ink);
    Color32::from_rgb(r, g, b)
}

/// Premultiplied in gamma space, which is how SVG and browsers blend.
pub(super) fn tint(ink: Ink, opacity: f32) -> Color32 {
    colour(ink).gamma_multiply(opacity.clamp(0.0, 1.0))
}

pub(super) fn items(painter: &Painter, items: &[Item]) {
    for item in items.iter().filter(|item| item.opacity > 0.0) {
        let (painter, ink) = (painter.with_clip_rect(item.clip), tint(item.ink, item.opacity));
        match &item.form {
            Form::Fill(polygons) => {
                let mut mesh = Mesh::default();
                mesh.reserve_vertices(polygons.vertices().len());
                mesh.reserve_triangles(polygons.vertices().len() / 2);
                for (ring, opacity) in polygons.iter() {
                    let (first, shade) =
                        (mesh.vertices.len() as u32, tint(item.ink, item.opacity * opacity));
                    ring.iter().for_each(|&vertex| mesh.colored_vertex(vertex, shade));
                    (2..ring.len() as u32)
                        .for_each(|n| mesh.add_triangle(first, first + n - 1, first + n));
                }
                painter.add(mesh);
            }
            Form::Stroke { paths, width, dashed } => {
                paths
                    .iter()
                    .for_each(|points| path(&painter, points, Stroke::new(*width, ink), *dashed));
            }
            Form::Arrow { ends, width } if ends[0].distance(ends[1]) > 1.0 => {
                let (shaft, head) = arrow_parts(*ends, *width);
                path(&painter, &shaft, Stroke::new(*width, ink), false);
                painter.add(Shape::convex_polygon(head.to_vec(), ink, Stroke::NONE));
            }
            Form::Arrow { .. } => {}
            Form::Dot { at, radius, style } => {
                let paint = Paint { ink: item.ink, opacity: item.opacity };
                style
                    .parts(*at, *radius, paint)
                    .into_iter()
                    .for_each(|part| dot(&painter, *at, part));
            }
            Form::Text { at, block } => {
                // A halo keeps a label legible where it has to cross a line.
                let halo = glyphs(&painter, *at, block, |_| tint(Ink::Paper, 0.55 * item.opacity));
                let mut copies = Mesh::with_texture(halo.texture_id);
                copies.reserve_vertices(8 * halo.vertices.len());
                copies.reserve_triangles(8 * halo.indices.len() / 3);
                for turn in 0..8_u8 {
                    let offset = 1.6 * Vec2::angled(f32::from(turn) * std::f32::consts::FRAC_PI_4);
                    let offset =
                        (offset * painter.pixels_per_point()).round() / painter.pixels_per_point();
                    let first = copies.vertices.len();
                    copies.append_ref(&halo);
                    copies.vertices[first..].iter_mut().for_each(|vertex| vertex.pos += offset);
                }
                painter.add(copies);
                write(&painter, *at, block, item.opacity);
            }
        }
    }
}

/// Typeset text with its top left corner at `at`.
pub(super) fn text(painter: &Painter, at: Pos2, block: &Block) {
    debug_assert!(!block.faulty, "bad TeX or a missing glyph in {block}");
    write(painter, at, block, 1.0);
}

fn write(painter: &Painter, at: Pos2, block: &Block, opacity: f32) {
    painter.add(glyphs(painter, at, block, |ink| tint(ink, opacity)));
    for &(rule, ink) in &block.rules {
        painter.rect_filled(rule.translate(at.to_vec2()), 0.0, tint(ink, opacity));
    }
}

fn glyphs(painter: &Painter, at: Pos2, block: &Block, shade: impl Fn(Ink) -> Color32) -> Mesh {
    let (ctx, id) = (painter.ctx(), Id::new("atlas"));
    let kept = ctx.data(|data| data.get_temp::<Arc<Mutex<Atlas>>>(id));
    let atlas = kept.filter(|atlas| !atlas.lock().is_nearly_full()).unwrap_or_else(|| {
        let atlas = Arc::new(Mutex::new(Atlas::new(ctx)));
        ctx.data_mut(|data| data.insert_temp(id, atlas.clone()));
        atlas
    });
    let (mut atlas, pixels_per_point) = (atlas.lock(), ctx.pixels_per_point());
    let mut mesh = Mesh::with_texture(atlas.texture());
    mesh.reserve_vertices(4 * block.glyphs.len());
    mesh.reserve_triangles(2 * block.glyphs.len());
    // One rounding for the whole block, or subscripts would bob as it moves.
    let at = vec2(at.x, (at.y * pixels_per_point).round() / pixels_per_point);
    for glyph in &block.glyphs {
        if let Some([rect, uv]) = atlas.quad(glyph, glyph.at + at, pixels_per_point) {
            mesh.add_rect_with_uv(rect, uv, shade(glyph.ink));
        }
    }
    mesh
}

fn path(painter: &Painter, points: &[Pos2], stroke: Stroke, dashed: bool) {
    let mut points = points.to_vec();
    points.dedup_by(|next, kept| next.distance(*kept) < 0.3);
    if dashed {
        return painter.extend(Shape::dashed_line(&points, stroke, DASH[0], DASH[1]));
    }
    // egui's mitre shoots out where a path doubles back, so there the sides are drawn one by one.
    let closed = points.len() > 3 && points[0].distance(points[points.len() - 1]) < 0.3;
    let sides: Vec<Vec2> = points.windows(2).map(|ends| (ends[1] - ends[0]).normalized()).collect();
    let next = sides.iter().skip(1).chain(sides.first().filter(|_| closed));
    if sides.iter().zip(next).any(|(p, q)| p.dot(*q) < -0.9) {
        painter.extend(points.windows(2).map(|ends| Shape::line(ends.to_vec(), stroke)));
    } else if closed {
        points.pop();
        painter.add(Shape::closed_line(points, stroke));
    } else {
        painter.add(Shape::line(points, stroke));
    }
}

fn dot(painter: &Painter, at: Pos2, part: DotPart) {
    let shade = |paint: Paint| tint(paint.ink, paint.opacity);
    match part {
        DotPart::Disc { radius, paint } => painter.circle_filled(at, radius, shade(paint)),
        DotPart::Ring { inner, width, paint, inside } => {
            let inside = inside.map_or(Color32::TRANSPARENT, shade);
            painter.circle(at, inner, inside, Stroke::new(width, shade(paint)))
        }
        DotPart::Square { rect, rounding, paint } => {
            painter.rect_filled(rect, rounding, shade(paint))
        }
        DotPart::Line { ends, width, paint } => {
            painter.add(Shape::line(ends.to_vec(), Stroke::new(width, shade(paint))))
        }
    };
}
