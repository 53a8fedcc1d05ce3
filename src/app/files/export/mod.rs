//! The Export dialog, and the handout and the worksheet, which need none.

mod write;

use egui::{Context, DragValue, Ui};

use super::dialog::{self, Dialog, Next};
use super::names::{stem, titled};
use super::refused_in_lesson;
use crate::app::platform::HAS_FILES;
use crate::app::state::State;
use crate::export::{self, Format, Frames, MIN_SIDE, Panes, Request};
use crate::text::{Ink, tr};
use write::{extension, write};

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
    if !refused_in_lesson(state) {
        dialog::open(state, state.files.export);
    }
}

impl Dialog for Options {
    fn show(&mut self, ctx: &Context, state: &mut State) -> Next {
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
            ui.add_enabled_ui(self.format.is_drawn(), |ui| self.picture(ui));
            state.files.export = *self;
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
        let longest = self.format.longest_side();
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
                    DragValue::new(side)
                        .range(MIN_SIDE..=longest)
                        .speed(4)
                        .update_while_editing(false),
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
        let scene = titled(&document.scene, document.example);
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
