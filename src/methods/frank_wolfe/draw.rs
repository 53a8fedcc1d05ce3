//! GJK's marks, with the path that v has taken so far.

use glam::DVec3;

use super::record::Descent;
use super::{DIRECTION, FrankWolfe, NEAREST, Recording, SUPPORT};
use crate::figure::marks::{self, O};
use crate::figure::{AnswerMark, Background, Canvas, Dot, Drawing, FrameContext, Interaction};
use crate::figure::{Level, Pane, Rank};
use crate::gjk::Vertex;
use crate::methods::RESULT;
use crate::methods::search::{Query, Stage};
use crate::scene::Frame;
use crate::text::Ink;

/// Later turns of a zigzag are too small to see.
const PATH_POINTS: usize = 200;

impl Drawing for Recording {
    fn draw(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, interaction: &Interaction<'_>) {
        let (v, k) = match (self.iteration(cx.frame), cx.frame.number) {
            (Some(now), k) => {
                step(canvas, cx, self, now);
                now.own
                    .next
                    .filter(|_| cx.frame.step == NEAREST)
                    .map_or((now.own.v, k), |next| (next, k + 1))
            }
            _ if cx.frame.step == RESULT => (self.trace.v(), self.trace.iterations.len()),
            _ => {
                return marks::start(canvas, cx, interaction, &self.trace.first, r"w_0 = \cV{v_0}");
            }
        };
        let earlier = self.trace.iterations.iter().take(k.min(PATH_POINTS)).map(|it| it.own.v.w);
        let path: Vec<DVec3> = earlier.chain([v.w]).collect();
        let mark = canvas.mark(Pane::K, "path of v", Ink::V).opacity(0.75).width(1.6).line(&path);
        path.iter()
            .take(12)
            .fold(mark.level(Level::Vertices), |mark, &v| mark.dot(v, 2.8, Dot::Solid));

        let name = if cx.frame.step == RESULT { "v".to_owned() } else { format!("v_{{{k}}}") };
        marks::nearest(canvas, v.w, &name);
        if matches!(cx.frame.step, NEAREST | RESULT) {
            let mark = canvas.mark(Pane::World, "v", Ink::V).width(2.4).line(&[v.b, v.a]);
            mark.dot(v.a, 5.0, Dot::Solid).dot(v.b, 5.0, Dot::Solid).label_along(v.b, v.a, &name);
        }
    }

    fn background(&self, cx: &FrameContext<'_>) -> Background {
        let answer = match cx.frame {
            Frame::START => AnswerMark::Prominent,
            _ if cx.frame.step == RESULT => AnswerMark::Hidden,
            _ => AnswerMark::Unnamed,
        };
        Background { answer, ..Background::default() }
    }
}

fn step(canvas: &mut Canvas, cx: &FrameContext<'_>, run: &Recording, now: &Query<Descent>) {
    let (step, eta, vertex) = (cx.frame.step, now.eta, &now.found);
    let mut simplex: Vec<Vertex> = now.simplex.clone();
    if step == NEAREST {
        simplex.push(*vertex);
    }
    if !simplex.is_empty() {
        marks::simplex(canvas, cx, &simplex, marks::w_name);
    }
    if step == NEAREST {
        if let (FrankWolfe::Gilbert, Some(next)) = (run.method, now.own.next) {
            canvas.mark(Pane::K, "segment", Ink::Simplex).width(2.4).line(&[now.own.v.w, vertex.w]);
            if next.w != vertex.w {
                marks::right_angle(canvas, Pane::K, next.w, &[now.own.v.w, vertex.w]);
            }
        }
        return;
    }
    // Here the support step subtracts too.
    let stage = match step {
        DIRECTION => Stage::Direction,
        SUPPORT => Stage::Subtract,
        _ => Stage::Test,
    };
    now.draw(canvas, cx, stage, false);
    if step == DIRECTION && now.own.has_momentum && eta.angle_between(-now.own.v.w) > 0.02 {
        let mark = canvas.mark(Pane::K, "plain eta", Ink::V).opacity(0.5).rank(Rank::Aside);
        marks::direction(mark, O, -now.own.v.w, "-v");
    }
}
