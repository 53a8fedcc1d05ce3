//! The Export dialog.

use egui::{Context, Ui};

use super::dialog::{self, Form, Next};
use crate::app::model::files::{ExportOptions, SIZES, extension};
use crate::app::model::{Commands, FileCommand, Model};
use crate::app::number_field::NumberField;
use crate::export::{AnyLayer, Format, LayerChoice, MIN_SIDE, Panes};
use crate::text::{Ink, tr};

pub(in crate::app::dialogs) struct Export;

impl Form for Export {
    fn show(&mut self, ctx: &Context, model: &Model, commands: &mut Commands) -> Next {
        let mut options = model.files.export_options;
        dialog::card(ctx, tr!("files.export.title"), 440.0, |ui| {
            let formats = Format::NAMES.into_iter();
            let formats: Vec<_> = formats
                .map(|(name, format)| (format, tr!(&format!("files.export.{name}.name"))))
                .collect();
            dialog::choice(ui, tr!("files.export.format"), &mut options.format, &formats);
            let about = format!("files.export.{}.about", extension(options.format)[0]);
            dialog::remark(ui, tr!(&about), Ink::Muted);
            // Greyed and not hidden, so that the dialog keeps still under the pointer.
            ui.add_enabled_ui(options.format.is_drawn(), |ui| picture(ui, model, &mut options));
            if options != model.files.export_options {
                commands.push(FileCommand::SetExportOptions(options));
            }
            dialog::confirm(ui, tr!("files.export.confirm"), true, || {
                commands.push(FileCommand::Export)
            })
        })
    }
}

fn picture(ui: &mut Ui, model: &Model, options: &mut ExportOptions) {
    let frames = [(false, tr!("files.export.this_frame")), (true, tr!("files.export.all_frames"))];
    let animated = options.format == Format::Gif;
    let all = if animated { &mut true } else { &mut options.all_frames };
    ui.add_enabled_ui(!animated, |ui| dialog::choice(ui, tr!("files.export.frames"), all, &frames));
    let panes = [
        (Panes::Both, tr!("files.export.both")),
        (Panes::World, tr!("files.export.world")),
        (Panes::K, tr!("files.export.k")),
        (Panes::Simplex, tr!("view.close_up")),
    ];
    let offered = &panes[..if model.has_close_up() { 4 } else { 3 }];
    if !offered.iter().any(|choice| choice.0 == options.panes) {
        options.panes = Panes::Both;
    }
    dialog::choice(ui, tr!("files.export.panes"), &mut options.panes, offered);
    let longest = options.format.longest_side();
    if options.size == SIZES[3] && options.size[0] > longest {
        options.size = SIZES[2];
    }
    let names = SIZES.map(|[width, height]| format!("{width}×{height}"));
    let sizes = SIZES.into_iter().zip(names.iter().map(String::as_str));
    let sizes: Vec<_> = sizes.filter(|(size, _)| size[0] <= longest).collect();
    dialog::choice(ui, tr!("files.export.size"), &mut options.size, &sizes);
    ui.horizontal(|ui| {
        for (name, side) in
            [tr!("files.export.width"), tr!("files.export.height")].iter().zip(&mut options.size)
        {
            ui.label(*name);
            NumberField::whole(ui, name, side, [MIN_SIDE, longest]);
        }
    });
    ui.horizontal_wrapped(|ui| {
        ui.checkbox(&mut options.caption, tr!("files.export.caption"));
        ui.add_space(10.0);
        ui.checkbox(&mut options.black_and_white, tr!("files.export.black_and_white"));
    });
    let mut alone = options.layers == LayerChoice::shapes_only();
    if ui.checkbox(&mut alone, tr!("files.export.shapes_only")).changed() {
        (options.layers, options.panes) = match alone {
            true => (LayerChoice::shapes_only(), Panes::World),
            false => (LayerChoice::default(), Panes::Both),
        };
    }
    ui.collapsing(tr!("menu.layers"), |ui| layers(ui, model, &mut options.layers));
}

fn layers(ui: &mut Ui, model: &Model, choice: &mut LayerChoice) {
    ui.horizontal_wrapped(|ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        for (_, layer) in AnyLayer::all() {
            let mut shown = choice.shows(layer, model.view().layers);
            if ui.checkbox(&mut shown, layer.title()).changed() {
                choice.set(layer, shown);
            }
        }
    });
}
