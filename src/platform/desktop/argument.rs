//! What the viewer's one argument names: a scene, a model, a lesson, a log, saved progress or a link.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::lesson::link::Link;
use crate::platform::{Opened, Source, is_log, is_model, open_progress};
use crate::scene::SceneError;
use crate::scene::import::Progress;

/// Reads what the command line names, so that a mistake is reported there. What would keep the
/// user waiting is left for the window, which can show progress.
pub(crate) fn open_for_window(path: &Path) -> Result<(Option<Opened>, Option<Source>), SceneError> {
    let (name, began) = (path.to_string_lossy(), Instant::now());
    let file = Some(super::absolute(path)).filter(|_| path.is_file() && name != "-");
    if file.is_none() && Link::is_meant(&name) {
        return Ok((None, Some(Source::Link(name.into_owned()))));
    }
    if file.is_some() && (is_model(path) || is_log(path)) {
        return Ok((None, file.map(Source::Unread)));
    }
    // Standard input cannot be read twice.
    let watcher = |progress| {
        let large = matches!(progress, Progress::Loading(share) if share < 1.0);
        let slow = large || began.elapsed() > Duration::from_millis(300);
        if slow && file.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let is_another_kind = |error: &SceneError| {
        error.is_lesson() || error.is_for_import() || open_progress(path).is_some()
    };
    match super::open_scene_watched(path, &watcher) {
        Err(error) if error.is_cancelled() || (file.is_some() && is_another_kind(&error)) => {
            Ok((None, file.map(Source::Unread)))
        }
        opened => Ok((Some(opened?), file.map(Source::Read))),
    }
}

#[test]
fn a_model_a_lesson_progress_and_a_scene_with_a_large_mesh_are_left_for_the_window() {
    let folder = crate::platform::Folder::new("launch");
    let scene = folder.file("scene.toml", "a.mesh = 'm.obj'\nb.points = [[5, 0, 0]]");
    assert!(open_for_window(&scene).is_err());
    let mesh = folder.file("m.obj", "v 0 0 0\n".repeat(1 << 20));
    let progress = folder.file("mine.toml", "format = 1\n[lessons.tour]\nread = []");
    for path in [scene, mesh, progress, folder.file("lesson.toml", "[[pages]]")] {
        assert!(
            matches!(open_for_window(&path), Ok((None, Some(Source::Unread(unread)))) if unread == path)
        );
    }
    assert!(matches!(open_for_window(Path::new("#v1/x")), Ok((None, Some(Source::Link(_))))));
}
