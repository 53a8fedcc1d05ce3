//! Putting a model, a list of points or a typed problem into the scene.

use std::path::Path;

use glam::DVec3;

use super::{Dialog, file_name, job, open_dialog};
use crate::app::model::{Model, Refit};
use crate::app::rounding::rounded;
use crate::figure::Subject;
use crate::geometry::{Concave, Convex, Dimension, Shape};
use crate::platform;
use crate::scene::{Body, MAX_PARTS, Part, Placement, Scene, Side, import};
use crate::text::tr;

#[derive(Clone)]
pub(crate) struct NewPoints {
    /// Which of the two scenes gets them.
    pub(crate) dimension: Dimension,
    pub(crate) part: Part,
    pub(crate) destination: Destination,
}

/// A model that has been read, and waits for the user to say where it goes.
#[derive(Clone)]
pub(crate) struct Import {
    pub(crate) file: String,
    pub(crate) points: NewPoints,
}

/// Where new points go.
#[derive(Clone, Copy)]
pub(crate) struct Destination {
    pub(crate) side: Side,
    pub(crate) as_part: bool,
    /// Whether to centre and scale them, in place of keeping their coordinates.
    pub(crate) fit: bool,
}

impl Destination {
    /// The selected body, or else A.
    pub(crate) fn new(model: &Model, fit: bool) -> Self {
        let side = model.workspace.selection.part().map_or(Side::A, |(side, _)| side);
        Self { side, as_part: false, fit }
    }

    /// Where the middle of a fitted shape goes, at round coordinates, and how large it is to be.
    fn placement(self, scene: &Scene) -> (DVec3, f64) {
        let body = scene.body(self.side);
        let (centre, size) = extent(&bounds(body));
        // A point has no size to match.
        let size = [size, scene.size() / 3.0, 4.0].into_iter().find(|&size| size > 0.0);
        let size = size.unwrap_or_default();
        // A new part stands on top of the others, where it can be seen.
        let place = if self.as_part { centre + DVec3::Y * size * 0.75 } else { centre };
        let place = if self.as_part { body.placement.pose().apply_inverse(place) } else { place };
        let grain = 10f64.powf((size / 10.0).log10().floor());
        (DVec3::from(place.to_array().map(|x| rounded(x, grain))), size)
    }
}

pub(super) fn offer(model: &mut Model, path: &Path, import::Model { mut part, .. }: import::Model) {
    if platform::HAS_FILES && part.is_too_large_to_write() {
        part.mesh = path.to_str().map(str::to_owned);
    }
    // Scenes are a few units across, and a model in millimetres would dwarf the other body.
    let (centre, size) = extent(&Convex::of(part.shape.clone()).bounds());
    let fit = part.mesh.is_none() && (!(1.0..=12.0).contains(&size) || centre.length() > 12.0);
    let points =
        NewPoints { dimension: Dimension::Three, part, destination: Destination::new(model, fit) };
    open_dialog(model, Dialog::Import(Import { file: file_name(path), points }));
}

pub(super) fn points(model: &mut Model, NewPoints { dimension, part, destination }: NewPoints) {
    let Destination { side, as_part, fit } = destination;
    model.switch_to(dimension);
    if as_part && model.scene().body(side).parts.len() >= MAX_PARTS {
        return model.messages.notify(tr!("files.add.full", limit = MAX_PARTS));
    }
    let (place, size) = destination.placement(model.scene());
    let build = move |reporter: &job::Reporter| {
        let _ = reporter.report("files.stage.building", 0.5);
        if !fit {
            return part;
        }
        Part {
            placement: Placement { position: place, ..Placement::default() },
            ..fitted(part, size)
        }
    };
    job::start(model, tr!("files.job.adding").into(), true, build, move |model, part| {
        let body = model.workspace.scene_mut().body_mut(side);
        if as_part {
            body.parts.push(part);
        } else {
            *body = Body::single(part);
        }
        let index = body.parts.len() - 1;
        model.workspace.selection.select(Some(Subject::Part(side, index)));
        model.workspace.request_refit(Refit::Animated);
    });
}

pub(super) fn problem(model: &mut Model, scene: Scene) {
    model.open_scene(scene, None);
    // It is in no file, so it is unsaved work from the start.
    model.workspace.documents.current_mut().file_info_mut().saved = None;
}

/// Two opposite vertices of the box round each part.
fn bounds(body: &Body) -> Vec<DVec3> {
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

/// `part` centred on the origin, and `size` across. It stays as it is if rounding would spoil it.
fn fitted(part: Part, size: f64) -> Part {
    let (centre, own) = extent(&Convex::of(part.shape.clone()).bounds());
    let factor = Some(size / own).filter(|factor| factor.is_finite()).unwrap_or(1.0);
    let scaled = |points: &[DVec3]| {
        points.iter().map(|&point| (point - centre) * factor).collect::<Vec<_>>()
    };
    let Some(concave) = &part.concave else {
        return Part::new(Shape::points(scaled(&part.shape.given_points())), 0.0);
    };
    let rebuilt = match concave.faces() {
        Some(faces) => Concave::surface(scaled(&concave.points), faces.clone()),
        None => Concave::polygon(&scaled(&concave.points)).ok(),
    };
    let as_hull = part.as_hull;
    rebuilt.map_or(part, |concave| Part { as_hull, ..concave.into() })
}
