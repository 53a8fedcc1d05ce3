//! The robot in the world, and the same as a point beside K. Both panes have the same coordinates.

use glam::DVec3;

use super::{FOLLOW, GOAL, GRAPH, Recording, share};
use crate::analysis::Analysis;
use crate::figure::marks::{self, POINT};
use crate::figure::{Background, Canvas, Controls, Dot, Drawing, FrameContext, Handle};
use crate::figure::{Interaction, Level, Pane, Rank, Subject};
use crate::geometry::{Aabb, Pose, Union};
use crate::methods::RESULT;
use crate::scene::setting::Value;
use crate::scene::{Frame, Layer, Side};
use crate::text::{Ink, tr};

/// More edges of the graph would only make a blot.
const MAX_EDGES: usize = 3000;

impl Drawing for Recording {
    fn draw(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, interaction: &Interaction<'_>) {
        let (plan, step, analysis) = (&*self.0, cx.frame.step, cx.analysis);
        let t = plan.place(share(cx.frame));

        // The analysis has the K of B where it is now, which is ours moved by −t.
        let mark = canvas.mark(Pane::K, "K", Ink::K).level(Level::Back).width(2.0);
        let mark = mark.region(analysis.whole_k(), &Pose::at(t), 0.2).lines(plan.thin.clone());
        let [a, b] = analysis.both().pair([0, 0]);
        mark.rank(Rank::Name).label_on(a.centre() - b.centre() + t, "K");
        let mark =
            canvas.mark(Pane::K, "A in K", Ink::A).level(Level::Back).opacity(0.4).width(1.0);
        mark.outline_of_body(analysis, Side::A, &Pose::IDENTITY, 0.1);

        if step == GRAPH {
            let edges = plan.edges.iter().take(MAX_EDGES).map(|ends| ends.to_vec());
            canvas.mark(Pane::K, "graph", Ink::Eta).opacity(0.6).width(1.2).lines(edges);
        }
        let is_found = step == RESULT || step == FOLLOW;
        for pane in Pane::BOTH {
            if is_found || (step != GRAPH && cx.shows(Layer::Answer)) {
                let mark = canvas.mark(pane, "path", Ink::Simplex).level(Level::Arrows);
                let width = if is_found && pane == Pane::K { 3.2 } else { 1.8 };
                mark.opacity(if is_found { 1.0 } else { 0.4 }).width(width).line(&plan.path);
            }
            let mark = canvas.mark(pane, "goal", Ink::V).dot(plan.goal, POINT, Dot::Ring);
            let mark = mark.label(plan.goal, DVec3::Y, "g");
            marks::knob(mark, interaction, Handle::Setting(GOAL, 0), plan.goal);
        }
        let mark = canvas.mark(Pane::World, "ghost", Ink::B).opacity(0.55).width(1.4).dashed(true);
        mark.outline_of_body(analysis, Side::B, &Pose::at(plan.goal - t), 0.0);

        canvas.mark(Pane::World, "robot", Ink::B).dot(t, 3.5, Dot::Solid);
        let mark =
            canvas.mark(Pane::K, "robot", Ink::B).dot(t, POINT, Dot::Solid).label(t, DVec3::Y, "t");
        let is_single = analysis.bodies[1].members.len() == 1;
        let b = if is_single { Subject::Part(Side::B, 0) } else { Subject::Body(Side::B, 0) };
        if step != FOLLOW {
            marks::knob(mark, interaction, Handle::Move(b), t);
        }
    }

    fn background(&self, cx: &FrameContext<'_>) -> Background {
        Background {
            own_k: Some(tr!("robot.pane")),
            displaced: (cx.frame.step == FOLLOW).then_some(Side::B),
            ..Background::whole_bodies()
        }
    }

    fn extent(&self, analysis: &Analysis, _: [DVec3; 3]) -> [Vec<DVec3>; 2] {
        let reach = analysis.bodies[1].bounds(Union::ROOT).sides().max_element() / 2.0;
        let all = self.0.bounds.union(Aabb::at(self.0.goal).grown(reach));
        [(); 2].map(|()| vec![all.low.with_z(0.0), all.high.with_z(0.0)])
    }

    fn controls(&self, _: Frame) -> Controls {
        Controls::of([(GOAL, Value::Point(self.0.goal))])
    }
}
