//! What a lesson's page or an export changes about the figure. It is no part of a scene.

use crate::geometry::Dimension;
use emath::{Pos2, Rect, Vec2, vec2};
use glam::DVec3;

use super::{Canvas, Controls, Drawing, FrameContext, Interaction, Pane, Picture, Placements};
use super::{Element, Knob, Output, Projection, Viewport, draw, extent, fit, places};
use crate::analysis::Analysis;
use crate::scene::setting::{Key, Kind};
use crate::scene::{Frame, Layer, Side};

/// A pane of the usual exported picture. Pictures of other sizes have the grid that it has.
const USUAL_PANE: Vec2 = vec2(560.0, 466.0);

/// The default is the sandbox's own figure.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Staging {
    /// Drawn in place of the frame.
    pub(crate) sketch: Option<Sketch>,
    /// This pane takes all the room.
    pub(crate) only: Option<Pane>,
    /// The figure fills its panes, with no room kept for dragging.
    pub(crate) tight: bool,
    /// The direction that a question asks about.
    pub(crate) asked: Option<DVec3>,
    pub(crate) output: Output,
}

/// Pictures that no timeline has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sketch {
    /// A, B and K, and nothing else.
    Shapes,
    /// The same with the shortest gap. The details are the name v(K), the radii and the other gaps.
    Distance { detailed: bool },
    /// A segment between two points of A.
    Chord,
    /// A without its boundary.
    Open,
    /// The region above y = 1/x and the one below y = 0.
    Unbounded,
    /// What Σλⁱyᵢ reaches.
    Combinations(Conditions),
    /// aff Y as a span, moved.
    Span,
    /// The points of A nearest the origin.
    Nearest,
    /// The origin, and A with its vertices named a, b, c and e, or numbered, as a simplex is on paper.
    Simplex { with_nearest: bool, numbered: bool },
    /// The support of A alone.
    Support,
    /// The supports of A along η and −η.
    Opposite,
    /// The support of A in the world and in its own frame.
    OwnFrame,
}

/// What is asked of the λ in Σλⁱyᵢ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Conditions {
    pub(crate) sum_to_one: bool,
    pub(crate) non_negative: bool,
}

impl Staging {
    pub(crate) const fn new(sketch: Option<Sketch>, only: Option<Pane>) -> Self {
        Self { sketch, only, tight: false, asked: None, output: Output::WINDOW }
    }

    /// The two panes in `room`. One that is not shown lies far outside it.
    pub(crate) fn panes(self, room: Rect) -> [Rect; 2] {
        let away = room.translate(vec2(0.0, 4.0 * room.height() + 4000.0));
        match self.only {
            None => room.split_left_right_at_fraction(0.5).into(),
            Some(Pane::World) => [room, away],
            Some(Pane::K) => [away, room],
        }
    }

    /// `placements` is where the labels were the last time this frame was drawn, and is updated.
    pub(crate) fn compose(
        self,
        drawing: &dyn Drawing,
        cx: &FrameContext<'_>,
        viewport: &Viewport<'_>,
        interaction: &Interaction<'_>,
        placements: &mut Placements,
    ) -> Picture {
        let mut canvas = Canvas::new(viewport, cx.analysis.dimension);
        canvas.staging = self;
        if self.output.to_file {
            let panes = [Rect::from_min_size(Pos2::ZERO, USUAL_PANE); 2];
            let mut camera = viewport.camera;
            if camera.fitted {
                camera = fit(drawing, cx.analysis, self, &camera, panes);
            }
            canvas.space_grid_as_at(Projection::new(&camera, panes, Pane::World).scale);
        }
        let close_up = viewport.camera.close_up && self.has_close_up();
        match (self.sketch, close_up.then(|| drawing.focus(cx)).flatten()) {
            _ if !self.output.shows(Element::Step) => draw::shapes(&mut canvas, cx),
            (_, Some(focus)) => draw::close_up(&mut canvas, cx, &focus),
            (None, _) => draw::everything(&mut canvas, drawing, cx, interaction),
            (Some(sketch), _) => draw::sketch(&mut canvas, drawing, cx, interaction, sketch),
        }
        if let Some(direction) = self.asked {
            draw::marks::asked_direction(&mut canvas, cx, self.only.unwrap_or(Pane::K), direction);
        }
        let mut picture = canvas.finish(placements, cx.shows(Layer::Labels));
        picture.items.retain(|item| self.only.is_none_or(|pane| item.id.pane == pane));
        picture
    }

    /// A close-up takes both panes, and is of a method's own frame.
    pub(crate) fn has_close_up(self) -> bool {
        self.sketch.is_none() && self.only.is_none()
    }

    /// The letter that this figure has for a setting, and the TeX command that colours it.
    pub(crate) fn symbol(self, key: &Key) -> Option<(&'static str, &'static str)> {
        match (self.sketch, key.kind) {
            (Some(Sketch::Chord), Kind::Points { .. }) => Some(("x", r"\cW")),
            (Some(Sketch::Unbounded), Kind::Point) => Some(("x", r"\cA")),
            _ => key.symbol,
        }
    }

    /// The two trial points, if this figure has any.
    pub(crate) fn trial(self, analysis: &Analysis, controls: &Controls) -> Option<[DVec3; 2]> {
        let points = places(&controls.single_points());
        match self.sketch {
            Some(Sketch::Open) => {
                // The boundary is not in the set, so x stays just short of it.
                let [x, y] = points[..] else { return None };
                Some([x.lerp(analysis.part(Side::A).centre(), 0.04), y])
            }
            Some(Sketch::Unbounded) => {
                let t = points.first()?.x.max(0.25);
                Some([DVec3::new(t, 1.0 / t, 0.0), DVec3::X * t])
            }
            _ => points.try_into().ok(),
        }
    }

    /// Points that each pane must have in sight; at least one for each.
    pub(super) fn extent(
        self,
        drawing: &dyn Drawing,
        analysis: &Analysis,
        axes: [DVec3; 3],
    ) -> [Vec<DVec3>; 2] {
        let ([mut world, mut k], origin) = (drawing.extent(analysis, axes), DVec3::ZERO);
        let controls = drawing.controls(Frame::START);
        let of_a = || analysis.solids[0].iter().flat_map(|part| part.outer().vertices());
        match (self.sketch, controls.direction()) {
            (Some(Sketch::Chord), ..) => world = of_a().collect(),
            (Some(Sketch::Unbounded), ..) => {
                world = vec![DVec3::new(0.0, -1.5, 0.0), DVec3::new(9.0, 4.0, 0.0)];
                world.extend(self.trial(analysis, &controls).into_iter().flatten());
            }
            (Some(Sketch::Combinations(_) | Sketch::Span), ..) => {
                world.push(origin);
                let y = controls.listed_points();
                let steps = y.iter().map(|each| each.at - y[0].at);
                world.extend(steps.filter(|_| self.sketch == Some(Sketch::Span)));
            }
            (Some(Sketch::Simplex { with_nearest: false, .. }), ..) => {
                world = of_a().chain([origin]).collect()
            }
            (Some(Sketch::Nearest | Sketch::Simplex { .. }), ..) => {
                let reach = analysis.nearest_of_a(origin).first().map_or(0.0, |v| v.length());
                let reach = if analysis.dimension == Dimension::Two { reach } else { 0.0 };
                world = of_a().chain([DVec3::ONE * reach, DVec3::NEG_ONE * reach]).collect();
            }
            (
                Some(Sketch::Support | Sketch::Opposite | Sketch::OwnFrame),
                Some(Knob { at: eta, .. }),
            ) => {
                // With the feet of the vertices on the axis along η.
                let feet = of_a()
                    .map(|y| y.project_onto(eta))
                    .filter(|_| self.sketch == Some(Sketch::Support));
                let behind = if self.sketch == Some(Sketch::Opposite) { -eta } else { origin };
                world = of_a().chain([eta, behind]).chain(feet).collect();
                let core = &analysis.solid(Side::A).core;
                let own_eta = core.pose.inverse_rotate(eta);
                k = core.hull.vertices.iter().copied().chain([own_eta, -own_eta]).collect();
            }
            _ => {}
        }
        // Without its step, a figure that is about something else shows the shapes.
        if !self.output.shows(Element::Step) {
            let [of_shapes, of_k] = extent(&analysis.parts, axes);
            world.extend(of_shapes);
            k.extend(of_k);
        }
        world.extend(self.asked.filter(|_| self.only == Some(Pane::World)).map(|_| origin));
        // A pane that is not shown must not set the scale.
        match self.only {
            Some(Pane::World) => k.truncate(1),
            Some(Pane::K) => world.truncate(1),
            None => {}
        }
        [world, k]
    }
}
