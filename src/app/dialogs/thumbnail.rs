//! A scene small enough for a row of a list: its parts' silhouettes, seen along z.

use std::f64::consts::TAU;

use egui::{Pos2, Rect, Sense, Shape, Ui, Vec2, vec2};
use glam::{DVec2, DVec3};

use crate::app::paint::{colour, tint};
use crate::geometry::{Convex, Union, convex_hull_2d};
use crate::scene::{MAX_PARTS, Scene};
use crate::text::Ink;

pub(super) const SIZE: Vec2 = vec2(64.0, 44.0);
const MARGIN: f32 = 5.0;
const DIRECTIONS: u8 = 32;

/// Each part's ink and vertices, in points from the middle.
#[derive(Default)]
pub(super) struct Thumbnail(Vec<(Ink, Vec<Vec2>)>);

impl Thumbnail {
    pub(super) fn of(scene: &Scene) -> Self {
        let parts = |body: Union| {
            if body.part_count() <= MAX_PARTS { body.parts().collect() } else { body.hulls() }
        };
        let rings =
            scene.unions().map(|body| parts(body).iter().map(silhouette).collect::<Vec<_>>());
        let vertices = || rings.iter().flatten().flatten().copied();
        let low = vertices().fold(DVec2::MAX, DVec2::min);
        let high = vertices().fold(DVec2::MIN, DVec2::max);
        let room = DVec2::new((SIZE.x - 2.0 * MARGIN).into(), (SIZE.y - 2.0 * MARGIN).into());
        let scale = (room / (high - low).max(DVec2::splat(1e-100))).min_element();
        let place = |vertex: &DVec2| {
            let offset = (scale * (*vertex - (low + high) / 2.0)).as_vec2();
            vec2(offset.x, -offset.y)
        };
        let inked = [Ink::A, Ink::B].into_iter().zip(&rings).flat_map(|(ink, rings)| {
            // Reversed, since egui wants them clockwise on the screen.
            rings.iter().map(move |ring| (ink, ring.iter().rev().map(place).collect()))
        });
        Self(inked.collect())
    }

    pub(super) fn show(&self, ui: &mut Ui) {
        let (frame, _) = ui.allocate_exact_size(SIZE, Sense::hover());
        let painter = ui.painter_at(frame);
        painter.rect_filled(frame, 6.0, tint(Ink::K, 0.1));
        for (ink, ring) in &self.0 {
            let ring: Vec<Pos2> = ring.iter().map(|&offset| frame.center() + offset).collect();
            let bounds = Rect::from_points(&ring);
            painter.add(if bounds.size().max_elem() < 3.0 {
                Shape::circle_filled(bounds.center(), 2.0, colour(*ink))
            } else if ring.len() < 3 {
                Shape::line(ring, (1.2, colour(*ink)))
            } else {
                Shape::convex_polygon(ring, tint(*ink, 0.25), (1.2, colour(*ink)))
            });
        }
    }
}

fn silhouette(part: &Convex) -> Vec<DVec2> {
    let vertex = |i: u8| {
        let eta = DVec2::from_angle(TAU * f64::from(i) / f64::from(DIRECTIONS));
        part.support(DVec3::from((eta, 0.0))).truncate() + part.radius * eta
    };
    let vertices: Vec<DVec2> = (0..DIRECTIONS).map(vertex).collect();
    convex_hull_2d(&vertices).into_iter().map(|i| vertices[i]).collect()
}
