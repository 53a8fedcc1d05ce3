//! Putting a model or a list of points into the scene.

use egui::{Context, Ui};
use glam::DVec3;

use super::dialog::{self, Dialog, Next};
use super::job;
use crate::app::Command;
use crate::app::drag::rounded;
use crate::app::state::{Refit, State};
use crate::figure::Subject;
use crate::geometry::{Convex, Dimension, Shape};
use crate::scene::import::Model;
use crate::scene::{Body, MAX_PARTS, Part, Scene, Side};
use crate::text::{Ink, tr};

/// Where new points go.
#[derive(Clone, Copy)]
pub(super) struct Destination {
    side: Side,
    as_part: bool,
    /// Centre and scale them, in place of keeping their coordinates.
    fit: bool,
}

impl Destination {
    pub(super) fn new(state: &State, fit: bool) -> Self {
        let side = state.selected.and_then(Subject::part).map_or(Side::A, |(side, _)| side);
        Self { side, as_part: false, fit }
    }

    pub(super) fn choose(&mut self, ui: &mut Ui) {
        let sides = Side::BOTH.map(|side| (side, side.letter()));
        dialog::choice(ui, tr!("files.add.body"), &mut self.side, &sides);
        let ways = [(false, tr!("files.add.replace")), (true, tr!("files.add.as_part"))];
        dialog::choice(ui, tr!("files.add.how"), &mut self.as_part, &ways);
        ui.checkbox(&mut self.fit, tr!("files.add.fit"));
    }

    /// `hull` is that of `points`, if it has been built already.
    pub(super) fn put(
        self,
        state: &mut State,
        dimension: Dimension,
        points: Vec<DVec3>,
        hull: Option<Shape>,
    ) {
        state.run(Command::Dimension(dimension));
        let body = state.scene().body(self.side);
        if self.as_part && body.parts.len() >= MAX_PARTS {
            return state.notices.push(tr!("files.add.full", limit = MAX_PARTS));
        }
        let (place, size) = self.room(state.scene());
        let build = move |reporter: &job::Reporter| {
            let _ = reporter.report("files.stage.hull", 0.5);
            if !self.fit {
                return Part::new(hull.unwrap_or_else(|| Shape::points(points)), 0.0);
            }
            let mut part = Part::new(Shape::points(fitted(points, size)), 0.0);
            part.placement.position = place;
            part
        };
        job::start(state, tr!("files.job.adding").into(), true, build, move |state, part| {
            let body = state.scene_mut().body_mut(self.side);
            if self.as_part {
                body.parts.push(part);
            } else {
                *body = Body::single(part);
            }
            let index = body.parts.len() - 1;
            state.select(Some(Subject::Part(self.side, index)));
            state.ask_refit(Refit::Glide);
        });
    }

    /// Where the middle of a fitted shape goes, at round coordinates, and how large it is to be.
    fn room(self, scene: &Scene) -> (DVec3, f64) {
        let body = scene.body(self.side);
        let (centre, size) = extent(&corners(body));
        // A point has no size to match.
        let size = [size, scene.size() / 3.0, 4.0].into_iter().find(|&size| size > 0.0);
        let size = size.unwrap_or_default();
        // A new part stands on top of the others, where it can be seen.
        let place = if self.as_part { centre + DVec3::Y * size * 0.75 } else { centre };
        let place = if self.as_part { body.placement.pose().undo(place) } else { place };
        let grain = 10f64.powf((size / 10.0).log10().floor());
        (DVec3::from(place.to_array().map(|x| rounded(x, grain))), size)
    }
}

/// Two opposite corners of the box round each part.
fn corners(body: &Body) -> Vec<DVec3> {
    let padded = |part: &Convex| {
        let [low, high] = part.bounds();
        [low - part.radius, high + part.radius]
    };
    body.placed().iter().flat_map(padded).collect()
}

/// The middle of the box round `points`, and its longest side.
fn extent(points: &[DVec3]) -> (DVec3, f64) {
    let low = points.iter().copied().fold(DVec3::MAX, DVec3::min);
    let high = points.iter().copied().fold(DVec3::MIN, DVec3::max);
    ((low + high) / 2.0, (high - low).max_element())
}

/// `points` centred on the origin, and `size` across.
fn fitted(points: Vec<DVec3>, size: f64) -> Vec<DVec3> {
    let (centre, own) = extent(&points);
    let factor = Some(size / own).filter(|factor| factor.is_finite()).unwrap_or(1.0);
    points.into_iter().map(|point| (point - centre) * factor).collect()
}

struct Import {
    file: String,
    model: Model,
    corners: Vec<DVec3>,
    destination: Destination,
}

pub(super) fn offer(state: &mut State, file: String, model: Model) {
    let corners = model.corners();
    // Scenes are a few units across, and a model in millimetres would dwarf the other body.
    let (centre, size) = extent(&corners);
    let fit = !(1.0..=12.0).contains(&size) || centre.length() > 12.0;
    let destination = Destination::new(state, fit);
    dialog::open(state, Import { file, model, corners, destination });
}

impl Dialog for Import {
    fn show(&mut self, ctx: &Context, state: &mut State) -> Next {
        dialog::card(ctx, &tr!("files.add.title", file = self.file), 420.0, |ui| {
            let (vertices, corners) = (self.model.vertices, self.corners.len());
            dialog::remark(
                ui,
                &tr!("files.add.counts", vertices = vertices, corners = corners),
                Ink::Muted,
            );
            if let Some(note) = self.model.note(&self.file) {
                dialog::remark(ui, &note.to_string(), Ink::B);
            }
            if state.dimension == Dimension::Two || state.in_lesson() {
                dialog::remark(ui, tr!("files.add.elsewhere"), Ink::Text);
            }
            self.destination.choose(ui);
            dialog::confirm(ui, tr!("files.add.confirm"), true, || {
                let (corners, hull) = (std::mem::take(&mut self.corners), self.model.shape.clone());
                self.destination.put(state, Dimension::Three, corners, Some(hull));
            })
        })
    }
}
