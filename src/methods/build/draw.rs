//! Building K: −B, all the differences, their hull, −B sliding round A, and two trial points.

use super::TRIAL_POINTS;
use crate::scene::setting::Value;
use std::f64::consts::TAU;

use glam::DVec3;

use super::{Construction, DIFFERENCES, HULL, REFLECT, SLIDE, SLIDES, TRIAL};
use crate::analysis::Analysis;
use crate::figure::marks::{self, O, POINT};
use crate::figure::silhouette::silhouette;
use crate::figure::{self, AnswerMark, Background, Canvas, Controls, Dot, Drawing, Entrance};
use crate::figure::{FrameContext, Handle, Interaction, KLook, Level, Pane, ink_of};
use crate::geometry::Pose;
use crate::gjk::Vertex;
use crate::scene::{Frame, Side};
use crate::text::Ink;

impl Drawing for Construction {
    fn draw(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, interaction: &Interaction<'_>) {
        draw(canvas, cx, interaction, self);
    }

    fn background(&self, cx: &FrameContext<'_>) -> Background {
        let on_cores = Background { cores_note: true, ..Background::default() };
        match cx.frame.step {
            // The trial points range over the whole bodies, and so their difference over all of K.
            TRIAL => Background { answer: AnswerMark::Prominent, ..Background::whole_bodies() },
            HULL => Background { answer: AnswerMark::Prominent, k_look: KLook::Edges, ..on_cores },
            // K is faint or hidden while it is being built.
            SLIDE => Background { k_opacity: 0.3, ..on_cores },
            _ => Background { k_opacity: 0.0, ..on_cores },
        }
    }

    fn extent(&self, analysis: &Analysis, axes: [DVec3; 3]) -> [Vec<DVec3>; 2] {
        let [world, mut k] = figure::extent(&analysis.parts, axes);
        let reflected = analysis.solid(Side::B).outer().vertices().into_iter().map(|y| -y);
        // In a far-away scene −B is far from K too, and K matters more.
        k.extend(reflected.filter(|y| y.length() < 3.0 * analysis.size));
        [world, k]
    }

    fn controls(&self, _: Frame) -> Controls {
        Controls::of(TRIAL_POINTS.into_iter().zip(self.trial.map(Value::Point)))
    }
}

fn draw(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    interaction: &Interaction<'_>,
    build: &Construction,
) {
    let (vertices, i) = (build.samples[0].points.len(), cx.frame.number);
    match cx.frame.step {
        REFLECT => {
            minus_b(canvas, cx, O, "-B");
            let y = build.samples[1].points[0];
            canvas.mark(Pane::World, "origin", Ink::Text).dot(O, 3.5, Dot::Solid).label(O, -y, "0");
            for (pane, at, name) in [(Pane::World, y, "y"), (Pane::K, -y, "-y")] {
                let mark = canvas.mark(pane, "reflected", Ink::B).width(1.8).arrow(O, at, POINT);
                mark.dot(at, POINT - 1.0, Dot::Solid).label(at, at, name);
            }
        }
        DIFFERENCES => {
            differences(canvas, build, i);
            one_vertex(canvas, cx, build, i);
        }
        HULL => differences(canvas, build, vertices),
        SLIDE => slide(canvas, cx, i),
        _ => trial(canvas, interaction, build),
    }
}

/// The copy x − B.
fn minus_b(canvas: &mut Canvas, cx: &FrameContext<'_>, x: DVec3, name: &str) {
    let copy = cx.analysis.solid(Side::B).core.subtracted_from(x);
    canvas.mark(Pane::K, "minus B", Ink::B).solid(&copy, 0.15, 2.2).label_on(copy.centre(), name);
}

/// The differences of the first `count` vertices of A with every vertex of B.
fn differences(canvas: &mut Canvas, build: &Construction, count: usize) {
    for (i, &x) in build.samples[0].points[..count].iter().enumerate() {
        let mark = canvas.mark(Pane::K, "difference", Ink::Muted).index(i).level(Level::Vertices);
        build.samples[1].points.iter().fold(mark, |mark, &y| mark.dot(x - y, 4.0, Dot::Solid));
    }
}

fn one_vertex(canvas: &mut Canvas, cx: &FrameContext<'_>, build: &Construction, i: usize) {
    let (x, name) = (build.samples[0].points[i], format!("x_{{{}}}", i + 1));
    let outward = x - cx.analysis.part(Side::A).centre();
    canvas.mark(Pane::World, "x", Ink::A).dot(x, POINT, Dot::Solid).label(x, outward, &name);
    minus_b(canvas, cx, x, &format!(r"\cA{{{name}}} - B"));
    for (j, &y) in build.samples[1].points.iter().enumerate() {
        canvas.mark(Pane::World, "pair", Ink::Simplex).index(j).width(1.6).arrow(y, x, POINT);
        let mark = canvas
            .mark(Pane::K, "pair", Ink::Simplex)
            .index(j)
            .width(1.6)
            .entrance(Entrance::FlyOver);
        mark.arrow(O, x - y, 5.0).entrance(Entrance::Fade).dot(x - y, 5.0, Dot::Solid);
    }
}

/// x goes once round A's outline. The copy x − B has its centre at x − c, c being B's centre.
fn slide(canvas: &mut Canvas, cx: &FrameContext<'_>, now: usize) {
    let [a, b] = Side::BOTH.map(|side| &cx.analysis.solid(side).core);
    let (outline, c) = (silhouette(a, &canvas.projection(Pane::World)), b.centre());
    let sides = || outline.iter().zip(outline.iter().cycle().skip(1));
    let perimeter: f64 = sides().map(|(p, q)| p.distance(*q)).sum();
    let x_at = |i: usize| {
        let mut left = perimeter * i as f64 / SLIDES as f64;
        let on_side = sides().find_map(|(&p, &q)| {
            left -= p.distance(q);
            (left < 0.0).then(|| q.lerp(p, -left / p.distance(q)))
        });
        on_side.or(outline.first().copied()).unwrap_or_default()
    };
    for i in 0..now {
        let ring = silhouette(&b.subtracted_from(x_at(i)), &canvas.projection(Pane::K));
        let mark = canvas.mark(Pane::K, "slid", Ink::B).index(i).opacity(0.4).level(Level::Back);
        mark.fill(&ring, 0.07).width(1.0).ring(&ring);
    }
    let (x, track) = (x_at(now), a.then(&Pose::at(-c)));
    let mark = canvas.mark(Pane::K, "track", Ink::A).solid(&track, 0.12, 1.8);
    mark.label_on(track.centre(), r"A - \cB{c}").level(Level::Points).dot(x - c, 5.0, Dot::Solid);
    minus_b(canvas, cx, x, r"\cA{x} - B");
    canvas.mark(Pane::World, "x", Ink::A).dot(x, POINT, Dot::Solid).label(x, x - a.centre(), "x");
    canvas.mark(Pane::World, "c", Ink::B).dot(c, 4.0, Dot::Solid).label(c, DVec3::X, "c");
}

fn trial(canvas: &mut Canvas, interaction: &Interaction<'_>, build: &Construction) {
    let [x, y] = build.trial;
    for (side, at, other, name) in [(Side::A, x, y, "x"), (Side::B, y, x, "y")] {
        let mark = canvas.mark(Pane::World, "trial", ink_of(side)).index(side as usize);
        marks::knob(mark, interaction, Handle::Setting(TRIAL_POINTS[side as usize], 0), at)
            .dot(at, POINT, Dot::Solid)
            .label(at, at - other, name);
    }
    let (w, name) = (x - y, r"\cA{x} - \cB{y}");
    marks::twin_arrows(canvas, &Vertex { name: 0, a: x, b: y, w }, name, 1.0);
    let mark = canvas.mark(Pane::K, "w", Ink::Simplex).dot(w, POINT, Dot::Solid).label(w, w, name);
    // Whatever of K is inside this circle beats the trial.
    let (right, up) = (mark.projection.right * w.length(), mark.projection.up * w.length());
    let angles = (0..96).map(|i| f64::from(i) * TAU / 96.0);
    let circle: Vec<DVec3> = angles.map(|angle| right * angle.cos() + up * angle.sin()).collect();
    mark.index(1).opacity(0.6).width(1.2).dashed(true).ring(&circle).explained("legend.as_far");
}
