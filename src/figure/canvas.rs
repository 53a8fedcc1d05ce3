//! Marks in space, projected into the flat list as they are made.

use std::rc::Rc;

use emath::{Pos2, Rect, Vec2};
use glam::{DVec2, DVec3};

use super::handle::Area;
use super::labels::{self, Label, Placements, Rank};
use super::picture::{Entrance, Id, Level};
use super::{Dot, Form, Handle, Item, Pane, Picture, Polygons, Projection, Target, Viewport, clip};
use super::{Element, Staging, key};
use crate::geometry::Dimension;
use crate::text::{Block, Ink, Type};

const LABEL_SIZE: f32 = 20.0;
/// How far past its pane a mark is kept, so that it can still slide in.
const OVERHANG: f32 = 600.0;

pub(crate) struct Canvas {
    pub(crate) dimension: Dimension,
    pub(crate) emphasis: f32,
    pub(super) staging: Staging,
    projections: [Projection; 2],
    picture: Picture,
    labels: Vec<Label>,
    key: Vec<key::Entry>,
    covered: Vec<Rect>,
    /// The faces of the simplex that are towards the viewer, in each pane.
    occluders: [Vec<Vec<DVec3>>; 2],
    /// While this is set, K's marks go to that pane and the world's are left out.
    k_only_in: Option<Pane>,
}

impl Canvas {
    pub(super) fn new(viewport: &Viewport<'_>, dimension: Dimension) -> Self {
        let projections =
            Pane::BOTH.map(|pane| Projection::new(&viewport.camera, viewport.panes, pane));
        Self {
            dimension,
            // In a small pane the marks shrink too, but less than the shapes.
            emphasis: viewport.emphasis * (0.5 + 0.5 * projections[0].roominess()),
            staging: Staging::default(),
            projections,
            picture: Picture::default(),
            labels: Vec::new(),
            key: Vec::new(),
            covered: viewport.covered.to_vec(),
            occluders: Default::default(),
            k_only_in: None,
        }
    }

    /// Gives the grid the spacing that it has in a pane of this `scale`.
    pub(super) fn space_grid_as_at(&mut self, scale: f64) {
        for projection in &mut self.projections {
            projection.grid_zoom = projection.scale / scale;
        }
    }

    pub(crate) fn projection(&self, pane: Pane) -> Projection {
        self.projections[self.place_of(pane) as usize]
    }

    fn place_of(&self, pane: Pane) -> Pane {
        self.k_only_in.filter(|_| pane == Pane::K).unwrap_or(pane)
    }

    /// Draws only what belongs to K's pane, and puts it in `pane`.
    pub(super) fn with_k_in(&mut self, pane: Pane, draw: impl FnOnce(&mut Self)) {
        self.look(
            pane,
            Projection { rect: self.projection(pane).rect, ..self.projection(Pane::K) },
        );
        self.k_only_in = Some(pane);
        draw(self);
        self.k_only_in = None;
    }

    /// Gives a pane a view of its own, in place of the camera's.
    pub(crate) fn look(&mut self, pane: Pane, projection: Projection) {
        self.projections[pane as usize] = projection;
    }

    /// Marks that are drawn in depth from now on look behind this face where they are.
    pub(crate) fn hide_behind(&mut self, pane: Pane, face: Vec<DVec3>) {
        if self.k_only_in.is_none() || pane == Pane::K {
            self.occluders[self.place_of(pane) as usize].push(face);
        }
    }

    pub(crate) fn is_flat(&self) -> bool {
        self.dimension == Dimension::Two
    }

    /// Starts a mark. What is drawn with it shares its role and its ink.
    pub(crate) fn mark(&mut self, pane: Pane, role: &'static str, ink: Ink) -> Mark<'_> {
        let is_hidden = Element::of(role, ink).is_some_and(|it| !self.staging.output.shows(it));
        Mark {
            projection: self.projection(pane),
            left_out: is_hidden || (self.k_only_in.is_some() && pane == Pane::World),
            id: Id { pane: self.place_of(pane), role, index: 0 },
            canvas: self,
            ink,
            opacity: 1.0,
            width: 2.0,
            dashed: false,
            level: None,
            entrance: Entrance::Fade,
            rank: Rank::Needed,
            label_size: LABEL_SIZE,
        }
    }

    /// Keeps labels out of `rect`.
    pub(crate) fn cover(&mut self, rect: Rect) {
        self.covered.push(rect);
    }

    pub(crate) fn is_covered(&self, rect: Rect) -> bool {
        self.covered.iter().any(|covered| covered.intersects(rect))
    }

    pub(super) fn finish(mut self, placements: &mut Placements, labelled: bool) -> Picture {
        if labelled {
            let key = self.place_key();
            let needed = self.labels.iter().filter(|it| it.rank == Rank::Needed);
            self.picture.crowded_out = needed.map(|label| label.id).collect();
            let placed = labels::place(self.labels, &self.picture.items, &self.covered, placements);
            self.picture.crowded_out.retain(|id| placed.iter().all(|item| item.id != *id));
            self.picture.items.extend(key.into_iter().chain(placed));
        }
        self.picture.items.sort_by_key(|item| item.level);
        self.picture
    }

    fn place_key(&mut self) -> Vec<Item> {
        let is_shown = |pane: Pane| self.staging.only.is_none_or(|only| only == pane);
        self.key
            .retain(|it| is_shown(it.sample.id.pane) && self.staging.output.shows(Element::Titles));
        // Only beside marks that it explains: a hollow dot means something else in the other pane.
        let has_entry = |pane: &Pane| self.key.iter().any(|entry| entry.sample.id.pane == *pane);
        let panes = [Pane::K, Pane::World].into_iter().filter(has_entry);
        let panes: Vec<_> =
            panes.map(|pane| (pane, self.projections[pane as usize].rect)).collect();
        let style = Type::new(12.5, Ink::Muted).times(self.emphasis.max(0.9));
        key::place(&self.key, &panes, &self.picture.items, &mut self.covered, style)
    }
}

/// A pen that draws one thing in one pane.
pub(crate) struct Mark<'a> {
    canvas: &'a mut Canvas,
    pub(crate) projection: Projection,
    id: Id,
    /// The pen draws nothing.
    left_out: bool,
    ink: Ink,
    opacity: f32,
    width: f32,
    dashed: bool,
    level: Option<Level>,
    entrance: Entrance,
    rank: Rank,
    label_size: f32,
}

/// How to draw.
impl Mark<'_> {
    /// Tells apart marks with one role.
    pub(crate) fn index(mut self, index: usize) -> Self {
        self.id.index = index;
        self
    }

    pub(crate) fn opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub(super) fn faded(self, share: f32) -> Self {
        Self { opacity: self.opacity * share, ..self }
    }

    /// Draws with another opacity, level or dash, and then goes back to the present ones.
    pub(super) fn within(self, draw: impl FnOnce(Self) -> Self) -> Self {
        let Self { opacity, level, dashed, .. } = self;
        Self { opacity, level, dashed, ..draw(self) }
    }

    pub(super) fn is_hidden(&self, point: DVec3) -> bool {
        let faces = &self.canvas.occluders[self.id.pane as usize];
        faces.iter().any(|face| super::occlusion::hides(face, point, &self.projection))
    }

    pub(crate) fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub(crate) fn dashed(self, dashed: bool) -> Self {
        Self { dashed, ..self }
    }

    pub(crate) fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    pub(crate) fn entrance(self, entrance: Entrance) -> Self {
        Self { entrance, ..self }
    }

    /// How much its label matters, and how large it is.
    pub(crate) fn rank(self, rank: Rank) -> Self {
        let label_size = match rank {
            Rank::Needed => LABEL_SIZE,
            Rank::Name => 28.0,
            Rank::Aside => 17.0,
            Rank::Scale => 14.0,
            Rank::Passing => 18.0,
        };
        Self { rank, label_size, ..self }
    }

    pub(crate) fn label_size(self, label_size: f32) -> Self {
        Self { label_size, ..self }
    }

    pub(crate) fn is_flat(&self) -> bool {
        self.canvas.is_flat()
    }
}

/// What to draw.
impl Mark<'_> {
    pub(crate) fn dot(self, at: DVec3, radius: f32, style: Dot) -> Self {
        let at = self.projection.project(at);
        self.push(Level::Points, Form::Dot { at, radius, style })
    }

    pub(crate) fn line(self, points: &[DVec3]) -> Self {
        self.lines([points.to_vec()])
    }

    pub(crate) fn lines(self, paths: impl IntoIterator<Item = Vec<DVec3>>) -> Self {
        let pieces =
            paths.into_iter().flat_map(|path| clip::path(self.bounds(), &self.exact(&path)));
        let form = Form::Stroke { paths: pieces.collect(), width: self.width, dashed: self.dashed };
        self.push(Level::Lines, form)
    }

    /// A closed line.
    pub(crate) fn ring(self, points: &[DVec3]) -> Self {
        let closing = points.first().filter(|_| points.len() > 2);
        self.lines([points.iter().chain(closing).copied().collect()])
    }

    pub(crate) fn fill(self, ring: &[DVec3], opacity: f32) -> Self {
        self.fills(ring, [(0..ring.len(), opacity)])
    }

    /// Polygons given by their indices among `vertices`, each with its opacity.
    pub(crate) fn fills<I: Iterator<Item = usize> + Clone>(
        self,
        vertices: &[DVec3],
        polygons: impl IntoIterator<Item = (I, f32)>,
    ) -> Self {
        let seen: Vec<Pos2> =
            vertices.iter().map(|&vertex| self.projection.project(vertex)).collect();
        let (bounds, mut all) = (self.bounds(), Polygons::with_room_for(vertices.len()));
        let all_inside = seen.iter().all(|&vertex| bounds.contains(vertex));
        for (ring, opacity) in polygons {
            if all_inside || ring.clone().all(|i| bounds.contains(seen[i])) {
                all.push(ring.map(|i| seen[i]), opacity);
            } else {
                let exact = ring.map(|i| self.projection.exact(vertices[i])).collect();
                all.push(clip::polygon(bounds, exact), opacity);
            }
        }
        self.polygons(all)
    }

    /// Polygons that are on the screen already.
    pub(super) fn polygons(self, polygons: Polygons) -> Self {
        self.push(Level::Inside, Form::Fill(polygons))
    }

    /// An arrow that stops `clear` points short of `tip`, to leave room for a dot there.
    pub(crate) fn arrow(self, tail: DVec3, tip: DVec3, clear: f32) -> Self {
        let ends = [tail, tip].map(|end| self.projection.exact(end));
        let Some([tail, tip]) = clip::segment(self.bounds(), ends) else { return self };
        let tip = tip - (tip - tail).normalized() * clear.min(tail.distance(tip));
        let form = Form::Arrow { ends: [tail, tip], width: self.width };
        self.push(Level::Arrows, form)
    }

    /// Asks for a formula beside `at`, if possible on the side `towards`.
    pub(crate) fn label(self, at: DVec3, towards: DVec3, tex: &str) -> Self {
        let side = self.projection.heading(towards);
        self.request(at, side, false, |style| style.formula(tex))
    }

    /// The same for words, with TeX between dollar signs.
    pub(crate) fn words(self, at: DVec3, towards: DVec3, markup: &str) -> Self {
        let side = self.projection.heading(towards);
        self.request(at, side, false, |style| style.bold().prose(markup))
    }

    /// Asks for a formula beside the middle of a segment.
    pub(crate) fn label_along(self, from: DVec3, to: DVec3, tex: &str) -> Self {
        let side = self.projection.heading(to - from).rot90();
        self.request(from.lerp(to, 0.5), if side.y > 0.0 { -side } else { side }, false, |style| {
            style.formula(tex)
        })
    }

    /// Asks for a formula right on `at`.
    pub(crate) fn label_on(self, at: DVec3, tex: &str) -> Self {
        self.request(at, Vec2::UP, true, |style| style.formula(tex))
    }

    /// The same for words, with TeX between dollar signs.
    pub(crate) fn words_on(self, at: DVec3, markup: &str) -> Self {
        self.request(at, Vec2::UP, true, |style| style.prose(markup))
    }

    /// Text at a fixed place on the screen, which labels then avoid.
    pub(crate) fn text(self, at: Pos2, block: Rc<Block>) -> Self {
        if !self.left_out {
            self.canvas.cover(Rect::from_min_size(at, block.size));
        }
        self.push(Level::Words, Form::Text { at, block })
    }

    /// The same on a strip of paper, so that no line runs through it.
    pub(crate) fn heading(self, at: Pos2, block: Rc<Block>) -> Self {
        let strip = Rect::from_min_size(at, block.size).expand2(Vec2::new(5.0, 0.0));
        let corners =
            [strip.left_top(), strip.right_top(), strip.right_bottom(), strip.left_bottom()];
        let (ink, paper) = (self.ink, Self { ink: Ink::Paper, ..self });
        let mut backing = Polygons::default();
        backing.push(corners, 0.85);
        let backed = paper.push(Level::Words, Form::Fill(backing));
        Self { ink, ..backed }.text(at, block)
    }

    /// Puts what was drawn last in the key, with the text of this `name` in the catalogue.
    pub(crate) fn explained(self, name: &'static str) -> Self {
        let Canvas { picture, key, .. } = &mut *self.canvas;
        let drawn = picture.items.last().filter(|item| item.id == self.id && item.opacity > 0.0);
        if let Some(sample) = drawn.filter(|_| key.iter().all(|entry| entry.name != name)) {
            key.push(key::Entry { name, sample: sample.clone() });
        }
        self
    }

    pub(crate) fn grip(self, handle: Handle, at: DVec3) -> Self {
        let area = Area::Spot(self.projection.project(at));
        self.target(handle, at, area)
    }

    pub(crate) fn grip_path(self, handle: Handle, anchor: DVec3, path: &[DVec3]) -> Self {
        let pieces = clip::path(self.bounds(), &self.exact(path));
        pieces.into_iter().fold(self, |mark, piece| mark.target(handle, anchor, Area::Path(piece)))
    }

    pub(crate) fn grip_patch(self, handle: Handle, anchor: DVec3, ring: &[DVec3]) -> Self {
        let area = Area::Patch(clip::polygon(self.bounds(), self.exact(ring)));
        self.target(handle, anchor, area)
    }

    /// The fill that was drawn last can be taken hold of.
    pub(super) fn grip_last(self, handle: Handle, anchor: DVec3) -> Self {
        match self.canvas.picture.items.last().filter(|_| !self.left_out).map(|item| &item.form) {
            Some(Form::Fill(polygons)) if !polygons.vertices().is_empty() => {
                let area = Area::Patches(polygons.clone());
                self.target(handle, anchor, area)
            }
            _ => self,
        }
    }

    fn target(self, handle: Handle, anchor: DVec3, area: Area) -> Self {
        let target =
            Target { handle, pane: self.id.pane, anchor, area, clip: self.projection.rect };
        self.canvas.picture.targets.extend(self.canvas.k_only_in.is_none().then_some(target));
        self
    }

    fn request(
        self,
        at: DVec3,
        side: Vec2,
        centred: bool,
        set: impl Fn(Type) -> Rc<Block>,
    ) -> Self {
        if self.projection.sees(at) && self.opacity > 0.0 && !self.left_out {
            self.canvas.labels.push(Label {
                id: self.id,
                pane: self.projection.rect,
                anchor: self.projection.project(at),
                side: side.normalized(),
                centred,
                rank: self.rank,
                block: set(Type::new(self.label_size * self.canvas.emphasis, self.ink)),
                ink: self.ink,
                // Faded words must still be legible.
                opacity: self.opacity.max(0.6),
            });
        }
        self
    }

    fn push(self, level: Level, mut form: Form) -> Self {
        if self.left_out {
            return self;
        }
        match &mut form {
            Form::Stroke { width, .. } | Form::Arrow { width, .. } => {
                *width *= self.canvas.emphasis
            }
            Form::Dot { radius, .. } => *radius *= self.canvas.emphasis.sqrt(),
            Form::Fill(_) | Form::Text { .. } => {}
        }
        let Self { id, ink, opacity, entrance, .. } = self;
        let (level, clip) = (self.level.unwrap_or(level), self.projection.rect);
        self.canvas.picture.items.push(Item { id, level, clip, ink, opacity, form, entrance });
        self
    }

    fn bounds(&self) -> Rect {
        self.projection.rect.expand(OVERHANG)
    }

    fn exact(&self, points: &[DVec3]) -> Vec<DVec2> {
        points.iter().map(|&point| self.projection.exact(point)).collect()
    }
}
