//! Offering the unsaved work of earlier runs.

use std::path::Path;

use egui::{Align, Context, Label, Layout, RichText, ScrollArea, Ui, vec2};

use super::dialog::{self, Dialog, Next};
use super::drafts::{self, Draft};
use super::{job, open};
use crate::app::paint::colour;
use crate::app::platform::{self, storage};
use crate::app::state::State;
use crate::scene::Scene;
use crate::text::{Ink, tr};

struct Recover(Vec<Draft>);

/// An audience is spared the question; the File menu still has it.
pub(super) fn offer(state: &mut State) {
    let drafts = drafts::abandoned();
    if !drafts.is_empty() && !state.presenting {
        dialog::open(state, Recover(drafts));
    }
}

impl Dialog for Recover {
    fn show(&mut self, ctx: &Context, state: &mut State) -> Next {
        dialog::card(ctx, tr!("files.recover.title"), 480.0, |ui| {
            dialog::remark(ui, tr!("files.recover.intro"), Ink::Muted);
            ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
                self.0.retain(|draft| row(ui, state, draft));
            });
            ui.separator();
            dialog::footer(ui, |ui| {
                let later = dialog::plain_button(ui, tr!("files.recover.later"));
                if self.0.len() > 2 && dialog::plain_button(ui, tr!("files.recover.discard_all")) {
                    self.0.drain(..).for_each(|draft| storage::remove(&draft.name));
                }
                if later || self.0.is_empty() { Next::Close } else { Next::Stay }
            })
        })
    }
}

/// Says whether the draft is still there.
fn row(ui: &mut Ui, state: &mut State, draft: &Draft) -> bool {
    platform::find_font_for(&draft.label);
    let contents = |ui: &mut Ui| {
        if ui.add(dialog::main_button(tr!("files.recover.restore"))).clicked() {
            restore(state, draft);
        }
        let discarded = dialog::plain_button(ui, tr!("files.recover.discard"));
        if discarded {
            storage::remove(&draft.name);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let dimension = [tr!("menu.two"), tr!("menu.three")][draft.dimension as usize];
            ui.label(RichText::new(dimension).color(colour(Ink::Muted)));
            ui.add(Label::new(&draft.label).truncate());
        });
        !discarded
    };
    let size = vec2(ui.available_width(), 30.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), contents).inner
}

fn restore(state: &mut State, draft: &Draft) {
    let (name, text) = (draft.name.clone(), storage::load(&draft.name).unwrap_or_default());
    let read = move |reporter: &job::Reporter| {
        Scene::with_meshes(text.as_bytes(), &mut |path| {
            let model =
                platform::open_model(Path::new(path), &|progress| reporter.import(progress));
            model.map(|model| model.shape)
        })
    };
    let title = tr!("files.job.opening", file = draft.label);
    job::start(state, title, true, read, move |state, scene| match scene {
        Ok(scene) => {
            open::replace(state, scene);
            state.document().home().saved = None;
            // The old draft goes only once this session has one of its own.
            if drafts::keep(state) {
                storage::remove(&name);
                offer_other_dimension(state);
            }
        }
        Err(error) => state.notices.push(tr!("files.not_opened", error = error)),
    });
}

fn offer_other_dimension(state: &mut State) {
    let mut drafts = drafts::abandoned();
    drafts.retain(|draft| draft.dimension != state.dimension);
    if !drafts.is_empty() {
        dialog::open(state, Recover(drafts));
    }
}
