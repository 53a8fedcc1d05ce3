//! A log as a scene, whose view carries the runs. So it can be stepped, saved and sent as a link.

use std::sync::Arc;

use super::log::SHOWN_STEPS;
use super::{Log, LogError, Run, Shapes, Verdict, judge};
use crate::geometry::Convex;
use crate::scene::setting::{Key, Kind, Settings, Value};
use crate::scene::{Body, Part, Placement, Scene, StepName, View};
use crate::text::tr;

/// The name of the method that replays a log, and of its steps, which count from 1.
pub(crate) const METHOD: &str = "replay";
pub(crate) const STEP: StepName = StepName("step N");
pub(super) const RESULT: StepName = StepName("result");

/// The text of the log, and which of its runs is shown, from 0.
pub(crate) const LOG: &Key = &Key::choice("log", Kind::Text);
pub(crate) const RUN: &Key = &Key::choice("run", Kind::Index);

/// How many runs a scene carries, and how many steps of each beyond its first wrong one.
const MAX_RUNS: usize = 40;
const MORE_STEPS: usize = 30;

/// The first faulty run of a log at its first wrong step, with the other faulty ones behind it. If
/// there is none, all the runs.
pub(crate) fn scene_of(verdict: &Verdict) -> Option<Scene> {
    let runs = &verdict.log.runs;
    match &verdict.faults[..] {
        [] => scene_of_runs(runs),
        faults => scene_of_runs(faults.iter().map(|it| &runs[it.0])),
    }
}

/// `None` if there are no `runs`.
pub(crate) fn scene_of_runs<'a>(runs: impl IntoIterator<Item = &'a Run>) -> Option<Scene> {
    let runs: Vec<&Run> = runs.into_iter().take(MAX_RUNS).collect();
    let written = |run: &&Run| {
        let wrong = run.terms.chosen.and_then(|it| it.0);
        run.write(wrong.map_or(SHOWN_STEPS, |step| step + MORE_STEPS))
    };
    let text: String = runs.iter().map(written).collect();
    // The scene has the shapes as they will be read from its text.
    let read = Log::read(&text, None).ok();
    Some(scene(read.as_ref().map_or(runs.first().copied(), |log| log.runs.first())?, &text, 0))
}

/// `run` is the one with this `index` in the log `text`.
pub(crate) fn scene(run: &Run, text: &str, index: usize) -> Scene {
    let (judgement, dimension) = (judge(run), run.shapes.dimension);
    let body = |Convex { shape, pose, radius }: &Convex| {
        let placement = Placement { position: pose.position, degrees: pose.degrees() };
        Body::single(Part { placement, ..Part::new(shape.clone(), *radius) })
    };
    let mut bodies = run.shapes.convex.each_ref().map(body);
    // The figure always shows A − B.
    if judgement.is_flipped {
        bodies.reverse();
    }
    let frame = match judgement.fault.map(|fault| fault.step) {
        Some(None) => RESULT.first(),
        step => STEP.at(step.flatten().unwrap_or(1)),
    };
    let settings =
        Settings::of([(LOG, Value::Text(text.into())), (RUN, Value::Number(index as f64))]);
    let view = View { method: METHOD, frame, settings, ..View::new(dimension) };
    Scene { title: tr!("replay.title").into(), view, ..Scene::of(dimension, bodies) }
}

/// The runs that `scene` carries. Curved shapes are in no log, so there the scene's own are used.
pub(crate) fn log_of(scene: &Scene, text: &str) -> Result<Log, LogError> {
    match Log::read(text, None) {
        Err(LogError::NoShapes(_)) => Log::read(text, Some(Shapes::of_scene(scene)?)),
        // The scene has the last word on whether shapes in one plane are 2D ones.
        Ok(log) if log.runs.iter().all(|run| run.shapes.dimension.m() < scene.dimension.m()) => {
            Log::read(text, Some(Shapes::of_scene(scene)?))
        }
        read => read,
    }
}

/// The log that `scene` carries, and the index of the run to show.
pub(crate) fn carried(scene: &Scene) -> Option<(&Arc<str>, usize)> {
    let settings = &scene.view.settings;
    Some((settings.text(LOG)?, settings.number(RUN).unwrap_or(0.0) as usize))
}

/// Whether `scene` is the replay of a log.
pub(crate) fn is_shown(scene: &Scene) -> bool {
    scene.view.method == METHOD && carried(scene).is_some()
}

/// Leaves out the runs that are not on the screen, so that a link stays short.
pub(crate) fn keep_shown_run(scene: &mut Scene) {
    let shown = carried(scene).filter(|_| is_shown(scene)).and_then(|(text, index)| {
        Some(log_of(scene, text).ok()?.runs.get(index)?.write(SHOWN_STEPS))
    });
    scene.view.settings = scene.view.settings.only(|key| key != LOG && key != RUN);
    if let Some(text) = shown {
        scene.view.settings.set(LOG, Value::Text(text.into()));
    }
}
