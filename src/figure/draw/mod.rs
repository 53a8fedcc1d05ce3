//! What each frame shows. Draw only what the step is about, and fade what is finished.

mod backdrop;
mod bench;
mod bodies;
mod build;
mod depth;
mod dial;
mod flight;
mod gizmo;
mod hover;
mod iteration;
mod pieces;
mod regions;
mod result;
mod ruler;
mod sketch;

pub(super) use sketch::draw as sketch;

use super::canvas::Canvas;
use super::{Shot, Touch};
use crate::analysis::Instrument;
use crate::scene::Frame;

pub(super) fn everything(canvas: &mut Canvas, shot: &Shot<'_>, touch: &Touch<'_>) {
    backdrop::draw(canvas, shot);
    let analysis = shot.analysis;
    match (shot.frame, &analysis.instrument, &analysis.run.depth) {
        (Frame::Bench(step), Instrument::Bench(bench), _) => {
            bench::draw(canvas, shot, touch, bench, step);
            return pieces::origin(canvas, bench.probe - bench.nearest);
        }
        (_, Instrument::Dial(dial), _) => dial::draw(canvas, shot, touch, dial),
        (_, Instrument::Build(build), _) => build::draw(canvas, shot, touch, build),
        (Frame::Time(moment), Instrument::Motion(flight), _) => {
            flight::draw(canvas, shot, touch, flight, moment);
        }
        (Frame::Gjk(k, step), ..) => iteration::draw(canvas, shot, k, step),
        (Frame::Result, ..) => result::cores(canvas, shot),
        (Frame::Radii, ..) => result::radii(canvas, shot),
        (Frame::DepthStart | Frame::Depth(..) | Frame::DepthResult, _, Some(run)) => {
            depth::draw(canvas, shot, run);
        }
        _ => iteration::start(canvas, shot, touch),
    }
    pieces::origin(canvas, -analysis.k().core.centre());
    bodies::draw(canvas, shot, touch);
    gizmo::draw(canvas, shot, touch);
    hover::draw(canvas, shot, touch);
}
