//! B on its way, and the marks of each step of a moment.

use glam::DVec3;

use super::body::Body;
use super::detect::Near;
use super::impulse::Touch;
use super::readouts::NAMED_POINTS;
use super::settings::{self, VELOCITY};
use super::simulation::Step;
use super::{BOXES, CONTACTS, DEPTH, GJK, GRAVITY, IMPULSE, MOVE, PUSH, Recording, TIME};
use crate::analysis::{Analysis, Solid};
use crate::figure::marks::{self, O, POINT};
use crate::figure::{self, Background, Canvas, Controls, Dot, Drawing, FrameContext, Handle};
use crate::figure::{Interaction, Level, Pane, Rank, ink_of};
use crate::geometry::{Aabb, Convex, Dimension, Union};
use crate::gjk::contacts::clipping::deepest_point;
use crate::gjk::{Pair, Status};
use crate::scene::{Frame, Layer, Side};
use crate::text::Ink;

/// At the start, B's path is drawn this many time steps ahead, to aim by.
const PREVIEW: usize = 75;
/// Later it trails this many behind.
const TRAIL: usize = 120;

impl Drawing for Recording {
    fn draw(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, interaction: &Interaction<'_>) {
        let (step, body) = (&self.moment(cx.frame).step, self.body(cx.frame));
        if !self.background(cx).shows_pair && cx.shows(Layer::Difference) {
            let [a, b] = cx.analysis.both().pair([0, 0]);
            canvas
                .mark(Pane::K, "whole K", Ink::K)
                .rank(Rank::Name)
                .label_on(a.centre() - b.centre(), "K");
        }
        match (cx.frame.step, &step.deepest) {
            (TIME, _) => self.time(canvas, cx, interaction, step),
            (GRAVITY, _) => {
                self.velocity(canvas, &body, 0, "v");
                self.velocity(canvas, &step.flight.to, 1, "v'");
                self.impulses(canvas, &body, &step.supports);
            }
            (MOVE, _) => {
                self.ghost(canvas, cx, &step.flight.from, 0, Ink::B);
                if step.time < step.flight.duration {
                    self.ghost(canvas, cx, &step.flight.at(step.flight.duration), 1, Ink::V);
                }
                let mark = canvas.mark(Pane::World, "move", Ink::B).width(2.4);
                mark.arrow(step.flight.from.position, body.position, 0.0);
            }
            (BOXES, near) => boxes(canvas, cx.analysis, near.as_ref()),
            (GJK, Some(near)) => gjk(canvas, near),
            (DEPTH, Some(near)) => depth(canvas, cx.analysis, near),
            (PUSH, Some(near)) if step.pushed.position != body.position => {
                let (from, shift) =
                    (deepest(cx.analysis, near), step.pushed.position - body.position);
                self.ghost(canvas, cx, &step.pushed, 0, Ink::B);
                for (pane, tail) in [(Pane::World, from), (Pane::K, O)] {
                    let mark = canvas.mark(pane, "push", Ink::V).width(2.8);
                    mark.arrow(tail, tail + shift, 0.0).label_along(
                        tail,
                        tail + shift,
                        r"\Delta x",
                    );
                }
            }
            (CONTACTS, _) => {
                self.velocity(canvas, &body, 0, "v");
                contacts(canvas, &body, &step.touches);
            }
            (IMPULSE, _) => {
                self.velocity(canvas, &step.pushed, 0, "v");
                if step.impulse() > 0.0 {
                    self.velocity(canvas, &body, 1, "v'");
                }
                self.impulses(canvas, &body, &step.touches);
            }
            _ => {}
        }
    }

    fn background(&self, cx: &FrameContext<'_>) -> Background {
        let is_on_a_pair =
            [GJK, DEPTH].contains(&cx.frame.step) && self.moment(cx.frame).step.pairs > 0;
        let is_one_shape = cx.analysis.dimension == Dimension::Two && cx.analysis.has_union();
        Background {
            // A body that is on its way is edited where it starts.
            displaced: (cx.frame != TIME.first()).then_some(Side::B),
            all_parts: !is_on_a_pair,
            shows_pair: is_on_a_pair || !is_one_shape,
            ..Background::whole_bodies()
        }
    }

    /// Where B starts, the top of its throw, and A, so that it does not depend on the rest of the run.
    /// An opened moment is seen from close by.
    fn extent(&self, _: &Analysis, axes: [DVec3; 3]) -> [Vec<DVec3>; 2] {
        if let Some(n) = self.opened {
            let reach = 0.8 * self.close_up_size();
            let round = |centre: DVec3| {
                axes.iter()
                    .flat_map(|&axis| [centre + reach * axis, centre - reach * axis])
                    .collect()
            };
            return [round(self.film.moment(n).step.moved.position), round(O)];
        }
        let (parameters, centre) = (self.film.parameters, self.film.mass.centre);
        let [a, b] = Side::BOTH.map(|side| self.scene.body(side).placed());
        let of_a = self.bounds_of_a();
        let rise = (parameters.velocity.y.max(0.0).powi(2) / (2.0 * parameters.gravity))
            .min(of_a.diagonal());
        let rise = if parameters.velocity.y > 0.0 { rise } else { 0.0 };
        let at = |shift: DVec3| {
            figure::extent(
                &[a.clone(), b.iter().map(|part| part.translated(shift)).collect()],
                axes,
            )
        };
        let ([mut world, _], [top, _]) = (at(O), at(rise * DVec3::Y));
        world.extend(top.into_iter().chain([centre + self.arrow_time() * parameters.velocity]));
        // K moves as far as B does. It is all in sight once B has come down on the middle of A.
        let [_, k] = at(of_a.centre() - centre);
        [world, k]
    }

    fn controls(&self, _: Frame) -> Controls {
        let arrow = Some((self.film.mass.centre, self.arrow_time()));
        Controls { arrow, ..Controls::of(settings::values(&self.scene)) }
    }
}

impl Recording {
    pub(super) fn bounds_of_a(&self) -> Aabb {
        let bounds = |part: &Convex| part.aabb().grown(part.radius);
        self.scene.body(Side::A).placed().iter().map(bounds).fold(Aabb::EMPTY, Aabb::union)
    }

    fn close_up_size(&self) -> f64 {
        self.film.lengths.size.max(self.bounds_of_a().diagonal() / 4.0)
    }

    /// A velocity is drawn as the way that it goes in this time. In an opened moment, the longest
    /// arrow just fits the picture.
    fn arrow_time(&self) -> f64 {
        let Some(n) = self.opened else {
            return 0.1 * self.bounds_of_a().diagonal().max(self.film.lengths.size).sqrt();
        };
        let step = &self.film.moment(n).step;
        let speeds = [step.flight.to, step.pushed, step.body].map(|body| body.velocity.length());
        let most =
            speeds.into_iter().fold(step.impulse().max(self.film.slowest_bounce / 3.0), f64::max);
        if most > 0.0 { 0.65 * self.close_up_size() / most } else { 0.0 }
    }

    fn time(
        &self,
        canvas: &mut Canvas,
        cx: &FrameContext<'_>,
        interaction: &Interaction<'_>,
        step: &Step,
    ) {
        let (now, body) = (cx.frame.number, self.body(cx.frame));
        let moments = self.film.moments(if now == 0 { PREVIEW } else { now });
        let path = moments.iter().skip(now.saturating_sub(TRAIL)).map(|it| it.body.position);
        let mark = canvas.mark(Pane::World, "trail", Ink::B).opacity(0.55).width(1.4);
        let path: Vec<DVec3> = path.collect();
        // Without the cast, these are the only places at which B is tested.
        let tested = path.iter().filter(|_| !self.film.parameters.cast);
        tested.fold(mark.dashed(now == 0).line(&path), |mark, &at| mark.dot(at, 3.0, Dot::Solid));
        if now == 0 {
            let tip = self.velocity(canvas, &body, 1, "v");
            let mark = canvas.mark(Pane::World, "throw", Ink::B);
            marks::knob(mark, interaction, Handle::Setting(VELOCITY, 0), tip).dot(
                tip,
                3.5,
                Dot::Solid,
            );
            return;
        }
        if let Some(sound) = self.sound.as_ref().filter(|_| !self.film.parameters.is_sound()) {
            self.ghost(canvas, cx, &sound.moment(now).body, 0, Ink::Simplex);
        }
        let mark = canvas.mark(Pane::World, "contact", Ink::V);
        let touching = step.touches.iter().filter(|_| step.body.position == body.position);
        touching.fold(mark, |mark, touch| mark.dot(body.position + touch.arm, 4.5, Dot::Solid));
    }

    /// The arrow with the `index` 0 is the earlier one. It gives the tip.
    fn velocity(&self, canvas: &mut Canvas, body: &Body, index: usize, name: &str) -> DVec3 {
        let tail = body.position;
        let (tip, pixel) =
            (tail + self.arrow_time() * body.velocity, canvas.projection(Pane::World).length(1.0));
        if tip.distance(tail) > 4.0 * pixel {
            let mark = canvas.mark(Pane::World, "velocity", Ink::B).index(index).width(2.6);
            mark.opacity([0.55, 1.0][index]).arrow(tail, tip, 0.0).label(tip, body.velocity, name);
        }
        tip
    }

    /// At the scale of the velocities, to which they add.
    fn impulses(&self, canvas: &mut Canvas, body: &Body, touches: &[Touch]) {
        let least = canvas.projection(Pane::World).length(4.0);
        for (i, touch) in touches.iter().enumerate() {
            let (at, impulse) =
                (body.position + touch.arm, touch.impulse * touch.normal + touch.friction);
            let tip = at + self.arrow_time() * impulse;
            let mark = canvas.mark(Pane::World, "contact", Ink::V).index(i).dot(
                at,
                POINT - 1.5,
                Dot::Solid,
            );
            let mark =
                if tip.distance(at) > least { mark.width(2.8).arrow(at, tip, 0.0) } else { mark };
            if i < NAMED_POINTS && touch.impulse > 0.0 {
                mark.label(tip, impulse + touch.arm, &numbered("j", i, touches));
            }
        }
    }

    /// The outline of B where `body` has it.
    fn ghost(
        &self,
        canvas: &mut Canvas,
        cx: &FrameContext<'_>,
        body: &Body,
        index: usize,
        ink: Ink,
    ) {
        let motion = self.pose(cx.frame).inverse().then(&body.pose(&self.film.mass));
        let mark = canvas.mark(Pane::World, "ghost", ink).index(index).opacity(0.8).width(1.6);
        mark.dashed(true).outline_of_body(cx.analysis, Side::B, &motion, 0.05);
    }
}

fn numbered(letter: &str, i: usize, all: &[Touch]) -> String {
    if all.len() == 1 { letter.into() } else { format!("{letter}_{}", i + 1) }
}

/// Those of the deepest pair of parts, or else of the whole bodies.
fn boxes(canvas: &mut Canvas, analysis: &Analysis, near: Option<&Near>) {
    for side in Side::BOTH {
        let body = &analysis.bodies[side as usize];
        let part = near.map(|near| body.part(near.parts[side as usize]));
        let bounds = part.map_or(body.bounds(Union::ROOT), |part| part.aabb().grown(part.radius));
        let mut vertices = bounds.vertices();
        vertices.iter_mut().filter(|_| canvas.is_flat()).for_each(|vertex| vertex.z = 0.0);
        let mark = canvas.mark(Pane::World, "box", ink_of(side)).index(side as usize);
        mark.dashed(true).solid(&Solid::hull_of(&vertices), 0.08, 2.0);
    }
}

fn gjk(canvas: &mut Canvas, Near { contact, .. }: &Near) {
    let points = contact.cores.simplex.points();
    let mark =
        canvas.mark(Pane::K, "simplex", Ink::Simplex).solid(&Solid::hull_of(&points), 0.2, 2.6);
    points.iter().fold(mark.level(Level::Points), |mark, &w| mark.dot(w, 5.0, Dot::Solid));
    if contact.status != Status::Separated {
        marks::v_at_origin(canvas);
        return;
    }
    let (a, b) = (contact.closest.point_a, contact.closest.point_b);
    for (pane, [from, to]) in [(Pane::World, [a, b]), (Pane::K, [a - b, O])] {
        let mark = canvas.mark(pane, "v", Ink::V).width(2.8).line(&[from, to]);
        mark.dot(from, 4.5, Dot::Solid).label_along(from, to, "d");
    }
}

/// The point of B that is deepest in A, or nearest to it.
fn deepest(analysis: &Analysis, near: &Near) -> DVec3 {
    let [a, b] = analysis.both().pair(near.parts);
    match near.contact.status {
        Status::Separated => near.contact.closest.point_b,
        _ => deepest_point(Pair::new(&a, &b), &near.contact).at,
    }
}

fn depth(canvas: &mut Canvas, analysis: &Analysis, near: &Near) {
    let way_out = near.contact.depth() * near.contact.normal;
    for (pane, from) in [(Pane::World, deepest(analysis, near)), (Pane::K, O)] {
        marks::direction(canvas.mark(pane, "eta", Ink::Eta), from + way_out, near.normal, "n");
        if way_out != O {
            let mark = canvas.mark(pane, "v", Ink::V).width(3.2).level(Level::Points);
            let mark = mark.line(&[from, from + way_out]).dot(from, 4.0, Dot::Solid);
            mark.label_along(from, from + way_out, r"\delta");
        }
    }
}

fn contacts(canvas: &mut Canvas, body: &Body, touches: &[Touch]) {
    let centre = body.position;
    canvas.mark(Pane::World, "centre", Ink::B).dot(centre, 4.0, Dot::Solid);
    for (i, touch) in touches.iter().enumerate() {
        let at = centre + touch.arm;
        canvas.mark(Pane::World, "contact", Ink::V).index(i).dot(at, POINT - 1.5, Dot::Solid);
        if i < NAMED_POINTS {
            let mark =
                canvas.mark(Pane::World, "arm", Ink::Text).index(i).width(1.6).rank(Rank::Aside);
            mark.arrow(centre, at, POINT).label_along(centre, at, &numbered("r", i, touches));
            let mark = canvas.mark(Pane::World, "eta", Ink::Eta).index(i).rank(Rank::Aside);
            marks::direction(mark, at, touch.normal, "n");
        }
    }
}
