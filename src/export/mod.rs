//! Figures as files. Every picture is first an SVG, and PNG, PDF and GIF are made from that.
//!
//! Nothing here touches the file system, a thread or a clock: a request goes in, bytes come out.

mod animation;
mod black_and_white;
mod cff;
mod csv;
mod document;
mod error;
mod frames;
pub(crate) mod html;
mod latex;
mod layers;
mod marks;
mod outline;
mod palette;
mod pdf;
mod raster;
mod request;
mod searchable;
mod slide;
mod stage;
mod svg;
#[cfg(test)]
mod tests;
pub(crate) mod web_figure;
mod words;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

pub(crate) use document::{
    Document, Homework, document, handout, homework, marks as marks_table, whole_course, worksheet,
};
pub(crate) use error::ExportError;
pub(crate) use frames::{Frames, Place, SceneFrames};
pub(crate) use layers::{AnyLayer, LayerChoice};
pub(crate) use request::{Format, MIN_SIDE, Panes, Request};
pub(crate) use words::spoken;

use crate::text::tr;
use slide::Slides;

/// Everything is made in memory, so an export stops when its files pass this size.
const MAX_BYTES: usize = 512 << 20;

/// Is told what share of the work is done, and may cancel the rest.
pub(crate) type Progress<'a> = &'a dyn Fn(f32) -> ControlFlow<()>;

/// One file, or one a frame for SVG and PNG of several frames.
pub(crate) fn run(request: &Request, progress: Progress<'_>) -> Result<Vec<Vec<u8>>, ExportError> {
    request.check_size()?;
    report(progress, 0, 1, 0)?;
    // A step within a frame is on a timeline of its own.
    let mut scene = request.scene.clone();
    if let Frames::One(Place::Named(first))
    | Frames::Range([Place::Named(first), Place::Named(_)]) = request.frames
    {
        scene.view.frame = first;
    }
    let mut frames = SceneFrames::new(&scene, request.page_steps)?;
    let mut steps = frames.chosen(request.frames)?;
    if let (Format::Gif, Frames::One(_)) = (request.format, request.frames) {
        steps.start = 0;
    }
    request.check_pixels(&steps)?;
    if request.panes == Panes::Simplex && frames.with(steps.end - 1, |it| it.focus().is_none()) {
        return Err(ExportError::Refused(tr!("export.no_simplex").into()));
    }
    let last = steps.end - 1;
    let files = match request.format {
        Format::Csv => vec![frames.with(last, |frame| csv::file(&request.scene, frame.run))?],
        Format::Latex => {
            vec![frames.with(last, |frame| latex::tables(&request.scene, frame.run)).into()]
        }
        Format::Svg | Format::Png => {
            let (mut slides, mut files, mut bytes) = (Slides::new(request, frames), Vec::new(), 0);
            for step in steps.clone() {
                let file = if request.format == Format::Png {
                    slides.still_pixels(step)?.encode_png().map_err(ExportError::encoding)?
                } else {
                    slides.still(step).into()
                };
                bytes += file.len();
                files.push(file);
                report(progress, files.len(), steps.len(), bytes)?;
            }
            files
        }
        Format::Pdf => {
            let mut slides = Slides::new(request, frames);
            let pages = steps.map(|step| slides.page(step));
            vec![pdf::bind(&words::title(&request.scene.title), pages, progress)?]
        }
        Format::Gif => {
            vec![animation::gif(request, Slides::new(request, frames), steps, progress)?]
        }
    };
    report(progress, 1, 1, 0)?;
    Ok(files)
}

/// The names of a file a frame: `run.png` gives `run-00.png` and on, with digits enough to sort.
pub(crate) fn numbered(path: &Path, count: usize) -> Vec<PathBuf> {
    (0..count).map(|number| frame_file(path, number, frame_digits(count))).collect()
}

pub(crate) fn frame_digits(count: usize) -> usize {
    count.saturating_sub(1).to_string().len().max(2)
}

pub(crate) fn frame_file(path: &Path, number: usize, digits: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number:0digits$}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

/// Says how far the work is, and ends it if it is cancelled or has made too many `bytes`.
fn report(
    progress: Progress<'_>,
    done: usize,
    total: usize,
    bytes: usize,
) -> Result<(), ExportError> {
    match progress(done as f32 / total as f32) {
        ControlFlow::Break(()) => Err(ExportError::Cancelled),
        ControlFlow::Continue(()) if bytes > MAX_BYTES => Err(ExportError::TooLarge),
        ControlFlow::Continue(()) => Ok(()),
    }
}
