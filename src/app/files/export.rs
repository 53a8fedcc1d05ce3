//! The Export dialog, and writing what it makes.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use egui::{Context, DragValue, Ui};

use super::dialog::{self, Dialog, Next};
use super::{file_name, job, picker, stem, title, toast};
use crate::app::platform::{self, HAS_FILES};
use crate::app::state::State;
use crate::export::{self, ExportError, Format, Frames, Panes, Request};
use crate::scene::Scene;
use crate::text::{Ink, tr};

const SIZES: [[u32; 2]; 4] = [[960, 540], [1280, 720], [1920, 1080], [3840, 2160]];

/// The dialog's choices, which it remembers from one export to the next.
#[derive(Clone, Copy)]
pub(super) struct Options {
    format: Format,
    all_frames: bool,
    size: [u32; 2],
    panes: Panes,
    caption: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            format: Format::Svg,
            all_frames: false,
            size: SIZES[1],
            panes: Panes::Both,
            caption: true,
        }
    }
}

pub(super) fn begin(state: &mut State) {
    if state.in_lesson() {
        return toast::say(state, tr!("files.in_lesson").into());
    }
    dialog::open(state, state.files.export);
}

impl Dialog for Options {
    fn show(&mut self, ctx: &Context, state: &mut State) -> Next {
        state.files.export = *self;
        dialog::card(ctx, tr!("files.export.title"), 440.0, |ui| {
            let formats = Format::NAMES.into_iter();
            let formats =
                formats.filter(|it| HAS_FILES || !matches!(it.1, Format::Pdf | Format::Gif));
            let formats: Vec<_> = formats
                .map(|(name, format)| (format, tr!(&format!("files.export.{name}.name"))))
                .collect();
            dialog::choice(ui, tr!("files.export.format"), &mut self.format, &formats);
            let about = format!("files.export.{}.about", extension(self.format)[0]);
            dialog::remark(ui, tr!(&about), Ink::Muted);
            // Greyed and not hidden, so that the dialog keeps still under the pointer.
            let drawn = !matches!(self.format, Format::Csv | Format::Latex);
            ui.add_enabled_ui(drawn, |ui| self.picture(ui));
            dialog::confirm(ui, tr!("files.export.confirm"), true, || self.ask_where(state))
        })
    }
}

impl Options {
    fn picture(&mut self, ui: &mut Ui) {
        // A browser would ask about each of many downloads.
        if HAS_FILES {
            let frames =
                [(false, tr!("files.export.this_frame")), (true, tr!("files.export.all_frames"))];
            let animated = self.format == Format::Gif;
            let all = if animated { &mut true } else { &mut self.all_frames };
            ui.add_enabled_ui(!animated, |ui| {
                dialog::choice(ui, tr!("files.export.frames"), all, &frames)
            });
        }
        let panes = [
            (Panes::Both, tr!("files.export.both")),
            (Panes::World, tr!("files.export.world")),
            (Panes::K, tr!("files.export.k")),
        ];
        dialog::choice(ui, tr!("files.export.panes"), &mut self.panes, &panes);
        let longest = if self.format == Format::Gif { 2048 } else { 8192 };
        if self.size == SIZES[3] && self.size[0] > longest {
            self.size = SIZES[2];
        }
        let names = SIZES.map(|[width, height]| format!("{width}×{height}"));
        let sizes = SIZES.into_iter().zip(names.iter().map(String::as_str));
        let sizes: Vec<_> = sizes.filter(|(size, _)| size[0] <= longest).collect();
        dialog::choice(ui, tr!("files.export.size"), &mut self.size, &sizes);
        ui.horizontal(|ui| {
            for (name, side) in
                [tr!("files.export.width"), tr!("files.export.height")].iter().zip(&mut self.size)
            {
                ui.label(*name);
                ui.add(
                    DragValue::new(side).range(100..=longest).speed(4).update_while_editing(false),
                );
            }
        });
        ui.checkbox(&mut self.caption, tr!("files.export.caption"));
    }

    fn ask_where(self, state: &mut State) {
        let Self { format, size, panes, caption, .. } = self;
        // A lesson's own sketch is no frame of the timeline, so no frame's caption suits it.
        let staging = state.staging();
        let (panes, caption) = (panes.within(staging), caption && staging.sketch.is_none());
        let shown = state.analysis().timeline.position(state.scene().view.frame);
        let all = format == Format::Gif || self.all_frames;
        let frames = if all { Frames::All } else { Frames::One(shown) };
        let document = state.document();
        let scene =
            Scene { title: title(&document.scene, document.example), ..document.scene.clone() };
        let request = Request {
            staging,
            scene,
            format,
            frames,
            size,
            panes,
            caption,
            theme: state.settings.theme,
        };
        let name = stem(state);
        write(state, &name, format, move |progress| export::run(&request, progress));
    }
}

/// Asks where to save the open lesson as a handout, or else the scene as a worksheet.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn on_paper(state: &mut State) {
    let (name, document) = match state.open_lesson() {
        Some(lesson) => (lesson.name.unwrap_or("lesson").to_owned(), export::handout(&lesson)),
        None => (stem(state), export::worksheet(state.scene())),
    };
    write(state, &name, Format::Pdf, move |progress| {
        export::document(&document, progress).map(|file| vec![file])
    });
}

fn extension(format: Format) -> &'static [&'static str] {
    let named = Format::NAMES.as_slice().iter().find(|named| named.1 == format);
    named.map_or(&[""], |named| std::slice::from_ref(&named.0))
}

type Progress<'a> = &'a dyn Fn(f32) -> ControlFlow<()>;

/// Asks where, and writes the files that `make` gives.
fn write(
    state: &mut State,
    stem: &str,
    format: Format,
    make: impl FnOnce(Progress<'_>) -> Result<Vec<Vec<u8>>, ExportError> + Send + 'static,
) {
    let name = format!("{stem}.{}", extension(format)[0]);
    picker::ask(state, tr!("files.export.title"), extension(format), Some(name), |state, path| {
        let title = tr!("files.job.exporting", file = file_name(&path));
        let work = move |reporter: &job::Reporter| {
            let files = make(&|share| reporter.report("files.stage.drawing", share));
            let files = files.map_err(|error| tr!("files.export.failed", reason = error))?;
            let paths = numbered(&path, files.len());
            for (path, bytes) in paths.iter().zip(&files) {
                if reporter.report("files.stage.writing", 1.0).is_continue() {
                    platform::write_file(path, bytes).map_err(|reason| {
                        tr!("files.not_written", file = path.display(), reason = reason)
                    })?;
                }
            }
            Ok(paths)
        };
        job::start(state, title, true, work, |state, paths| match paths.as_deref() {
            Ok([first, .., last]) => {
                let (first, last) = (file_name(first), file_name(last));
                toast::say(state, tr!("files.export.many", first = first, last = last));
            }
            Ok(paths) => paths
                .iter()
                .for_each(|path| toast::say(state, tr!("files.saved", file = file_name(path)))),
            Err(message) => state.notices.push(String::clone(message)),
        });
    });
}

/// `run-00.png` and on. Nobody has been asked about replacing those, so names in use are avoided.
fn numbered(path: &Path, count: usize) -> Vec<PathBuf> {
    if count < 2 {
        return vec![path.to_owned()];
    }
    let [stem, extension] =
        [path.file_stem(), path.extension()].map(|it| it.unwrap_or_default().display());
    let digits = (count - 1).to_string().len().max(2);
    let series = |attempt: usize| {
        let stem = if attempt == 1 { stem.to_string() } else { format!("{stem} ({attempt})") };
        let name = |step| path.with_file_name(format!("{stem}-{step:0digits$}.{extension}"));
        (0..count).map(name).collect::<Vec<_>>()
    };
    (1..)
        .map(series)
        .find(|paths| !paths.iter().any(|path| platform::exists(path)))
        .unwrap_or_default()
}
