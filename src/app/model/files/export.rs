//! Making an export in the background, and writing its files.

use std::path::{Path, PathBuf};

use super::names::{file_name, stem};
use super::{ask_for_file, job};
use crate::app::model::Model;
use crate::export::{self, ExportError, Format, Frames, LayerChoice, Panes, Place, Progress};
use crate::export::{Request, numbered};
use crate::figure::Theme;
use crate::lesson::Lesson;
use crate::methods;
use crate::platform;
use crate::text::tr;

pub(crate) const SIZES: [[u32; 2]; 4] = [[960, 540], [1280, 720], [1920, 1080], [3840, 2160]];

/// The Export dialog's choices, which are remembered from one export to the next.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct ExportOptions {
    pub(crate) format: Format,
    pub(crate) all_frames: bool,
    pub(crate) size: [u32; 2],
    pub(crate) panes: Panes,
    pub(crate) caption: bool,
    pub(crate) layers: LayerChoice,
    pub(crate) black_and_white: bool,
}

impl Default for ExportOptions {
    fn default() -> Self {
        Self {
            format: Format::Svg,
            all_frames: false,
            size: SIZES[1],
            panes: Panes::Both,
            caption: true,
            layers: LayerChoice::default(),
            black_and_white: false,
        }
    }
}

pub(super) fn scene(model: &mut Model) {
    let ExportOptions { format, all_frames, size, panes, caption, layers, black_and_white } =
        model.files.export_options;
    // A lesson's own sketch is no frame of the timeline, so no frame's caption suits it.
    let mut staging = model.staging();
    let (panes, caption) = (panes.within(staging), caption && staging.sketch.is_none());
    let shown = model.run().timeline.position(model.view().frame);
    let frames = if format == Format::Gif || all_frames {
        Frames::All
    } else {
        Frames::One(Place::Number(shown))
    };
    let mut scene = model.scene_as_shown();
    layers.apply(&mut scene.view.layers, &mut staging);
    // One frame keeps the angle that it has on the screen.
    scene.view.camera.follows_steps &= frames == Frames::All;
    // Black and white is for paper, whatever the screen is like.
    let theme = Theme {
        black_and_white,
        dark: model.settings.theme.dark && !black_and_white,
        ..model.settings.theme
    };
    let request =
        Request { page_steps: None, staging, scene, format, frames, size, panes, caption, theme };
    write(model, &stem(model), extension(format), move |progress| export::run(&request, progress));
}

pub(super) fn document(model: &mut Model, with_answers: bool) {
    let pdf = move |document: export::Document, progress: Progress<'_>| {
        let document = if with_answers { document } else { document.without_answers() };
        Ok(vec![export::document(&document, progress)?])
    };
    if let Some(lesson) = model.mode.page().map(|open| Lesson::clone(&open.lesson)) {
        return write(model, lesson.name.unwrap_or("lesson"), &["pdf"], move |progress| {
            pdf(export::handout(&lesson, progress)?, progress)
        });
    }
    let mut scene = model.scene().clone();
    if !model.method().group().is_algorithm() {
        scene.view.method = methods::DEFAULT.name();
    }
    match export::worksheet(&scene) {
        Ok(sheet) => write(model, &(stem(model) + "-worksheet"), &["pdf"], move |progress| {
            pdf(sheet, progress)
        }),
        Err(error) => model.messages.notify(error.to_string()),
    }
}

pub(in crate::app::model) fn slides(model: &mut Model) {
    if let Some(text) = crate::app::model::slides::text() {
        write(model, "my-slides", &["toml"], move |_| Ok(vec![text.into_bytes()]));
    }
}

pub(in crate::app::model) fn progress(model: &mut Model) {
    let text = model.course.progress_file().text();
    let (title, name) = (tr!("course.progress.save_title").into(), "gjk-lab-progress.toml".into());
    ask_for_file(model, title, &["toml"], Some(name), |model, path| {
        make_and_write(model, path.clone(), |_| vec![path], |_| Ok(vec![text.into_bytes()]));
    });
}

/// As a list of one, which is how a file dialog takes it.
pub(crate) fn extension(format: Format) -> &'static [&'static str] {
    let named = Format::NAMES.as_slice().iter().find(|named| named.1 == format);
    named.map_or(&[""], |named| std::slice::from_ref(&named.0))
}

/// Asks where, and writes the files that `make` gives.
pub(in crate::app::model) fn write(
    model: &mut Model,
    stem: &str,
    extensions: &'static [&'static str],
    make: impl FnOnce(Progress<'_>) -> Result<Vec<Vec<u8>>, ExportError> + Send + 'static,
) {
    let name = format!("{stem}.{}", extensions[0]);
    ask_for_file(model, tr!("files.export.title").into(), extensions, Some(name), |model, path| {
        make_and_write(model, path.clone(), move |count| free_names(&path, count), make);
    });
}

/// `path` is the one that the user chose, and `paths` gives one for each of the files that are made.
fn make_and_write(
    model: &mut Model,
    path: PathBuf,
    paths: impl FnOnce(usize) -> Vec<PathBuf> + Send + 'static,
    make: impl FnOnce(Progress<'_>) -> Result<Vec<Vec<u8>>, ExportError> + Send + 'static,
) {
    if platform::is_input(&path) {
        return model.messages.notify(tr!("files.export.is_input", file = file_name(&path)));
    }
    let title = tr!("files.job.exporting", file = file_name(&path));
    let work = move |reporter: &job::Reporter| {
        let files = make(&|share| reporter.report("files.stage.drawing", share));
        let files = files.map_err(|error| tr!("files.export.failed", reason = error))?;
        if reporter.report("files.stage.writing", 1.0).is_break() {
            return Ok(Vec::new());
        }
        let files: Vec<_> = paths(files.len()).into_iter().zip(files).collect();
        platform::write_export(&path, &files).map_err(|(path, reason)| {
            tr!("files.not_written", file = path.display(), reason = reason)
        })
    };
    job::start(model, title, true, work, |model, paths| match paths.as_deref() {
        Ok([first, .., last]) => {
            let (first, last) = (file_name(first), file_name(last));
            model.messages.show_toast(tr!("files.export.many", first = first, last = last));
        }
        Ok(paths) => paths.iter().for_each(|path| model.messages.show_toast(written(path))),
        Err(message) => model.messages.notify(String::clone(message)),
    });
}

fn written(path: &Path) -> String {
    match platform::HAS_FILES {
        true => tr!("files.saved", file = file_name(path)),
        false => tr!("web.downloading", file = file_name(path)),
    }
}

/// Nobody has been asked about replacing numbered files, so a series that is in use is avoided.
fn free_names(path: &Path, count: usize) -> Vec<PathBuf> {
    if count < 2 {
        return vec![path.to_owned()];
    }
    let [stem, extension] =
        [path.file_stem(), path.extension()].map(|it| it.unwrap_or_default().display());
    let others = (2..).map(|n: usize| path.with_file_name(format!("{stem} ({n}).{extension}")));
    let mut names = [path.to_owned()].into_iter().chain(others);
    let free = names.find(|name| platform::older_frames(name, count).is_empty());
    numbered(&free.unwrap_or_default(), count)
}
