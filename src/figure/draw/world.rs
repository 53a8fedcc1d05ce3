//! A and B in the world's pane.

use glam::DVec3;

use crate::analysis::{Look, Model, Solids};
use crate::figure::canvas::{Canvas, Mark};
use crate::figure::labels::Rank;
use crate::figure::model::{Occluder, Sight, moved};
use crate::figure::picture::Level;
use crate::figure::silhouette::silhouette;
use crate::figure::{Background, Dot, FrameContext, Handle, Interaction, Pane, Subject, ink_of};
use crate::geometry::{Concave, Convex, Pose};
use crate::scene::Side;

/// With more convex shapes in a body than this, only the stepped one is named.
const MAX_NAMED: usize = 12;
const OUTLINE: f32 = 2.4;
/// A surface has many more lines than a convex shape.
const SURFACE_OUTLINE: f32 = 1.6;

/// One part of a body, as the scene lists it.
struct Shown<'a> {
    side: Side,
    index: usize,
    hull: &'a Convex,
    solids: &'a Solids,
    model: Option<&'a Model>,
    /// Whether the model is the shape, and does not just lie inside the hull that stands for it.
    is_concave: bool,
}

pub(super) fn draw(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    background: &Background,
    interaction: &Interaction<'_>,
    sides: &[Side],
) {
    let analysis = cx.analysis;
    let of_side = |&side: &Side| {
        analysis.bodies[side as usize].members.iter().enumerate().map(move |(index, member)| {
            let (solids, is_concave) =
                (&analysis.solids[side as usize][index], member.concave.is_some());
            let model = analysis.model(side, index).filter(|it| it.concave.part_count() > 1);
            Shown { side, index, hull: &member.hull, solids, model, is_concave }
        })
    };
    let all: Vec<Shown<'_>> = sides.iter().flat_map(of_side).collect();
    let occluders: Vec<_> = all.iter().map(Shown::occluder).collect();
    let has_surface = occluders.iter().any(|it| matches!(it, Some(Occluder::Surface(..))));
    let sight = has_surface.then(|| {
        Sight::of(canvas.projection(Pane::World), canvas.staging.output.to_file, &occluders)
    });
    for (number, shown) in all.iter().enumerate() {
        let sight = sight.as_ref().filter(|_| occluders[number].is_some());
        shown.draw(canvas, cx, background, interaction, sight.map(|sight| (sight, number)));
    }
}

impl<'a> Shown<'a> {
    fn occluder(&self) -> Option<Occluder<'a>> {
        match self.model.and_then(Model::facets) {
            Some(facets) => Some(Occluder::Surface(facets, self.hull.pose)),
            None => (self.solids.outer().hull.rank == 3)
                .then_some(Occluder::Convex(self.solids.outer())),
        }
    }

    /// `sight` comes with this part's number in it.
    fn draw(
        &self,
        canvas: &mut Canvas,
        cx: &FrameContext<'_>,
        background: &Background,
        interaction: &Interaction<'_>,
        sight: Option<(&Sight, usize)>,
    ) {
        let (&Self { side, index, solids, .. }, analysis) = (self, cx.analysis);
        let (body, stepped_part) = (&analysis.bodies[side as usize], analysis.pair[side as usize]);
        let by_part =
            matches!(interaction.selected, Some(Subject::Part(chosen, _)) if chosen == side);
        let subject = if by_part || body.members.len() == 1 {
            Subject::Part(side, index)
        } else {
            Subject::Body(side, index)
        };
        let is_pointed_at = match interaction.active {
            Some(Handle::Move(Subject::Body(pointed, _))) => pointed == side,
            active => active == Some(Handle::Move(subject)),
        };
        let has_stepped = background.faded != Some(side) && index == body.member_of(stepped_part);
        let is_strong = has_stepped || (background.all_parts && background.faded != Some(side));
        let (tint, pose) = (if is_pointed_at { 0.21 } else { 0.15 }, &self.hull.pose);
        let (handle, anchor) = (
            interaction.locks.on_body(Handle::Move(subject)),
            pose.apply(solids.core.hull.vertices[0]),
        );
        let mark = canvas.mark(Pane::World, side.letter(), ink_of(side)).index(index);
        let mut mark = mark.opacity(if is_strong { 1.0 } else { 0.55 });

        let look = self.model.map(|model| (&model.look, &*model.concave));
        let radius = if self.is_concave { self.hull.radius } else { 0.0 };
        mark = match (look, sight) {
            (Some((Look::Surface(facets), _)), Some((sight, number))) => {
                let mark = mark
                    .level(Level::Front)
                    .polygons(sight.faces[number].clone())
                    .grip_last(handle, anchor);
                mark.surface_lines(sight, facets, pose, radius, SURFACE_OUTLINE)
            }
            (Some((look, concave)), _) => {
                polygon(mark, look, concave, pose, tint, self.is_concave, (handle, anchor))
            }
            (None, Some((sight, number))) => {
                let mark = mark.level(Level::Front).polygons(sight.faces[number].clone());
                let mark = mark.lines_among_surfaces(sight, solids.outer(), 2.0);
                if solids.rounded.is_some() {
                    core(mark, solids, tint, 0.6 * OUTLINE)
                } else {
                    mark
                }
            }
            (None, None) => mark,
        };
        if !self.is_concave {
            // The hull of a model is drawn round it, so that one sees what it fills.
            if self.model.is_some() || sight.is_none() {
                mark = core_and_rounding(
                    mark,
                    solids,
                    if self.model.is_some() { 0.5 * tint } else { tint },
                    OUTLINE,
                    true,
                );
            }
            let ring = silhouette(solids.outer(), &mark.projection);
            mark = mark.grip_patch(handle, anchor, &ring);
        }

        let lit =
            (self.is_concave && has_stepped && !background.all_parts).then(|| analysis.part(side));
        let named = |part: usize| format!("{}_{{{}}}", side.letter(), part + 1);
        if body.members.len() == 1 {
            let name = if self.model.is_some() && !self.is_concave {
                format!(r"\operatorname{{co}} {}", side.letter())
            } else {
                side.letter().into()
            };
            mark.rank(Rank::Name).label_on(self.place_for_name(lit), &name);
        } else if !self.is_concave && (is_strong || body.members.len() <= MAX_NAMED) {
            mark.label_on(solids.core.centre(), &named(body.first_part(index)));
        }
        if let Some(part) = lit {
            let mark = canvas.mark(Pane::World, "stepped part", ink_of(side)).index(side as usize);
            let solid = &analysis.solid(side).core;
            let ring = silhouette(solid, &mark.projection);
            let mark = mark
                .level(Level::Lines)
                .fill(&ring, if solid.hull.rank < 3 && sight.is_some() { 0.55 } else { 0.25 });
            mark.width(OUTLINE).ring(&ring).label_on(part.centre(), &named(stepped_part));
        }
    }

    /// The centre of a concave polygon may be outside it, so its name is on its largest part.
    fn place_for_name(&self, lit: Option<&Convex>) -> DVec3 {
        let Some(model) = self.model.filter(|it| self.is_concave && it.facets().is_none()) else {
            return self.hull.centre();
        };
        let parts = (0..model.concave.part_count())
            .map(|index| Convex { shape: model.concave.part(index), ..*self.hull });
        let area = |part: &Convex| {
            let ring = part.shape.vertices().unwrap_or_default();
            ring.windows(2).map(|side| (side[0] - ring[0]).cross(side[1] - ring[0]).z).sum::<f64>()
        };
        let largest =
            parts.filter(|part| Some(part) != lit).max_by(|p, q| area(p).total_cmp(&area(q)));
        largest.as_ref().unwrap_or(self.hull).centre()
    }
}

/// One shape with faint cuts between its parts.
fn polygon<'a>(
    mark: Mark<'a>,
    look: &Look,
    concave: &Concave,
    pose: &Pose,
    tint: f32,
    is_in_use: bool,
    (handle, anchor): (Handle, DVec3),
) -> Mark<'a> {
    let Look::Polygon { parts, cuts, rounded } = look else { return mark };
    let (mut mark, mut width) =
        (mark.level(Level::Back), if is_in_use { OUTLINE } else { 0.5 * OUTLINE });
    if let Some(region) = rounded.as_ref().filter(|_| is_in_use) {
        mark = mark
            .tiles(region.tiles.iter().map(|tile| &tile[..]), pose, tint)
            .grip_last(handle, anchor);
        mark = mark.width(width).lines(region.outline.iter().map(|path| moved(path, pose)));
        width *= 0.6;
    }
    let mark = mark.tiles(parts.iter().map(Vec::as_slice), pose, tint).grip_last(handle, anchor);
    let cuts = cuts.iter().filter(|_| is_in_use).map(|ends| moved(ends, pose));
    let mark = mark.within(|mark| mark.faded(0.4).width(1.0).lines(cuts));
    mark.level(Level::Front).width(width).ring(&moved(&concave.points, pose))
}

/// A core inside its rounding. Of the two, the one that is `outer_first` gets the strong outline.
pub(super) fn core_and_rounding<'a>(
    mark: Mark<'a>,
    solids: &Solids,
    body: f32,
    width: f32,
    outer_first: bool,
) -> Mark<'a> {
    match &solids.rounded {
        Some(rounded) if outer_first => {
            core(mark.solid(rounded, body, width), solids, body, 0.6 * width)
        }
        Some(rounded) => core(mark.solid(rounded, 0.5 * body, 0.45 * width), solids, body, width),
        None => core(mark, solids, body, width),
    }
}

fn core<'a>(mark: Mark<'a>, solids: &Solids, body: f32, width: f32) -> Mark<'a> {
    let mark = mark.solid(&solids.core, body, width);
    match solids.core.hull.rank {
        0 => mark.level(Level::Vertices).dot(solids.core.centre(), 4.5, Dot::Solid),
        _ => mark,
    }
}
