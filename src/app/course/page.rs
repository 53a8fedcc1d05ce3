//! A page's text, formulas and task.

use crate::app::model::DialogCommand;
use crate::app::model::LiveCommand;
use egui::{
    Align, Align2, Layout, Pos2, Rect, RichText, ScrollArea, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, vec2,
};

use super::page_layout::{GAP, PADDING, PageLayout, TASK_HEAD};
use super::{caption, numbers, sighting, tools};
use crate::app::model::{Command, Commands, CourseCommand, Model, Tab, TaskState};
use crate::app::paint::{self, colour, tint};
use crate::app::{layout, widgets};
use crate::figure::Symbol;
use crate::lesson::Page;
use crate::lesson::glossary::Term;
use crate::platform;
use crate::text::{Block, Ink, Type, tr};

/// Kept clear for the scroll bar.
pub(super) const BAR: f32 = 12.0;

pub(super) fn show(
    ui: &mut Ui,
    model: &Model,
    commands: &mut Commands,
    page: &Page,
) -> Option<Command> {
    let (room, run) = (ui.max_rect().size() - vec2(BAR, 0.0), model.run());
    let compact = layout::is_compact(ui.ctx());
    // A phone has room for the page's text or for the step's, so once under way the step leads.
    let stepping = compact && page.caption && model.page_frames()?.1 > 0;

    let (_, reading) = model.page(&run)?;
    let laid_out = match compact {
        true => PageLayout::small(page, &reading, room.x, model.text_scale()),
        false => PageLayout::fitted(
            page,
            &reading,
            room - vec2(0.0, tools::height(page)),
            model.text_scale(),
        ),
    };
    let typing = model.interface.tab == Tab::Shapes && !page.is_fixed();
    let scroll = ScrollArea::vertical().id_salt((page.title.original(), typing, stepping));
    let output =
        scroll.auto_shrink(false).drag_to_scroll(platform::is_touch_screen()).show(ui, |ui| {
            ui.set_width(room.x);
            ui.spacing_mut().item_spacing.y = GAP;
            paragraph(ui, model, commands, &laid_out.title);
            let tools = |ui: &mut Ui, commands: &mut Commands| {
                ui.scope(|ui| match typing {
                    true => numbers::show(ui, model, commands, page),
                    false => tools::show(ui, model, commands, page, room.y - laid_out.height()),
                });
            };
            if stepping {
                caption::inline(ui, model, commands);
                tools(ui, commands);
            }
            laid_out
                .paragraphs
                .iter()
                .filter(|_| !typing)
                .for_each(|block| paragraph(ui, model, commands, block));
            formulas(ui, model, commands, page, &laid_out);
            if let Some(proof) = laid_out.more.as_ref().filter(|_| !typing) {
                let fold = egui::CollapsingHeader::new(tr!("course.more")).id_salt(page.key());
                fold.show_unindented(ui, |ui| paragraph(ui, model, commands, proof));
            }
            let asked = task(ui, model, commands, &laid_out);
            if !stepping {
                if compact && page.caption {
                    caption::inline(ui, model, commands);
                }
                tools(ui, commands);
            }
            asked
        });
    widgets::more_below(ui, &output);
    let wide = laid_out.formulas.iter().any(|formula| formula.size.x > room.x - 2.0 * PADDING);
    if wide || output.content_size.y > room.y + 1.0 {
        super::note_overflow(ui.ctx());
    }
    output.inner
}

pub(super) fn paragraph(ui: &mut Ui, model: &Model, commands: &mut Commands, block: &Block) {
    let (place, _) = widgets::row(ui, block.size.y, Sense::hover());
    hoverable_text(ui, model, commands, place.min, block);
}

pub(super) fn formulas(
    ui: &mut Ui,
    model: &Model,
    commands: &mut Commands,
    page: &Page,
    laid_out: &PageLayout,
) {
    if laid_out.formulas.is_empty() {
        return;
    }
    let (card, _) = widgets::row(ui, laid_out.formula_height(), Sense::hover());
    let rule = Stroke::new(1.0, colour(Ink::Rule));
    ui.painter().rect(card, 8.0, colour(Ink::Paper), rule, StrokeKind::Inside);
    let mut pen = card.min + vec2(PADDING, PADDING / 2.0);
    for formula in &laid_out.formulas {
        let row = PageLayout::row(formula);
        hoverable_text(ui, model, commands, pen + vec2(0.0, (row - formula.size.y) / 2.0), formula);
        pen.y += row;
    }
    if let Some(number) = &page.equation {
        let number = widgets::NOTE.plain(&tr!("caption.equation", number = number));
        widgets::aligned(ui, card.max - vec2(9.0, 2.0), Align2::RIGHT_BOTTOM, &number);
    }
}

pub(super) fn task(
    ui: &mut Ui,
    model: &Model,
    commands: &mut Commands,
    laid_out: &PageLayout,
) -> Option<Command> {
    let state = model.task_state()?;
    let solved = state.meets_goal();
    let words =
        &laid_out.task.as_ref()?[if state == TaskState::NotYet { 2 } else { usize::from(solved) }];
    let (card, _) = widgets::row(ui, PageLayout::task_height(words), Sense::hover());
    let id = ui.id().with("solved");
    let was_solved =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, solved), solved));
    if solved && !was_solved {
        ui.scroll_to_rect(card, None);
    }
    sighting::follow(ui, model.mode.page()?, card, state);
    let (ink, heading) = match state {
        // What the lecturer has solved is new to the audience.
        TaskState::SolvedEarlier if model.mode.is_presenting() => {
            (Ink::Eta, TaskState::Open.heading())
        }
        TaskState::Open | TaskState::NotYet => (Ink::Eta, state.heading()),
        _ => (Ink::Simplex, state.heading()),
    };
    // The card turns green only while the scene on the screen is a solution.
    ui.painter().rect_filled(card, 8.0, tint(if solved { ink } else { Ink::Eta }, 0.09));
    let head = Rect::from_min_size(
        card.min + vec2(PADDING, 5.0),
        vec2(card.width() - PADDING - 6.0, 24.0),
    );
    let heading = Type::new((13.0 * model.text_scale()).round(), ink).bold().plain(heading);
    widgets::aligned(ui, head.left_center(), Align2::LEFT_CENTER, &heading);
    hoverable_text(ui, model, commands, card.min + vec2(PADDING, TASK_HEAD + 4.0), words);
    if let Some(question) = model.mode.page()?.page().question().filter(|_| !solved) {
        super::answer::show(ui, model, commands, question, laid_out);
    }
    if solved || model.mode.is_presenting() {
        return None;
    }
    let (name, hint, command) = match model.mode.page()?.page().code_task() {
        None => (tr!("course.show"), tr!("course.show_hint"), CourseCommand::ShowSolution.into()),
        Some(_) if model.wanted_live().is_some() => return None,
        Some(_) if model.can_go_live() => {
            (tr!("live.open_editor"), tr!("live.menu"), LiveCommand::Open.into())
        }
        Some(_) => (
            tr!("live.how_to_check"),
            tr!("live.menu"),
            Command::Notify(tr!("live.needs_watch").into()),
        ),
    };
    let from_right = Layout::right_to_left(Align::Center);
    let mut corner = ui.new_child(UiBuilder::new().max_rect(head).layout(from_right));
    // Even under a finger it must stay clear of the words below.
    corner.spacing_mut().interact_size.y = head.height();
    corner.spacing_mut().button_padding.y = 4.0;
    corner.button(RichText::new(name).size(12.5)).on_hover_text(hint).clicked().then_some(command)
}

pub(super) fn term_at(block: &Block, at: Pos2) -> Option<&'static Term> {
    let (text, index) = block.text_round(at)?;
    Term::at(&text, index)
}

/// A term of the glossary shows its meaning under a resting mouse, and a click opens its entry.
fn offer_glossary(ui: &Ui, commands: &mut Commands, term: &Term) {
    ui.ctx().set_cursor_icon(egui::CursorIcon::Help);
    if ui.input(|input| input.pointer.primary_clicked()) {
        commands.push(DialogCommand::Glossary(term.name().to_owned()));
    } else if ui.input(|input| input.pointer.time_since_last_movement()) > 0.5 {
        egui::show_tooltip_at_pointer(ui.ctx(), ui.layer_id(), ui.id().with("term"), |ui| {
            widgets::block(
                ui,
                &widgets::BODY.within(300.0).text(&format!(
                    "**{}**\n\n{}",
                    term.name(),
                    term.meaning()
                )),
            );
        });
    } else {
        ui.ctx().request_repaint_after_secs(0.5);
    }
}

/// Paints text whose symbols light their marks when pointed at.
pub(super) fn hoverable_text(
    ui: &Ui,
    model: &Model,
    commands: &mut Commands,
    at: Pos2,
    block: &Block,
) {
    let pointer = ui.ctx().pointer_hover_pos().filter(|_| ui.rect_contains_pointer(ui.clip_rect()));
    let has_terms =
        model.in_lesson() && !model.mode.is_presenting() && model.dialogs.shown().is_none();
    if let Some(symbol) = pointer.and_then(|pointer| Symbol::at(block, pointer - at.to_vec2())) {
        let place = symbol.place.translate(at.to_vec2()).expand(2.0);
        ui.painter().rect_filled(place, 4.0, tint(Ink::K, 0.18));
        commands.push(Command::HoverSymbol(symbol));
    } else if let Some((_, address)) = pointer
        .and_then(|pointer| block.links.iter().find(|link| link.0.contains(pointer - at.to_vec2())))
    {
        ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
        egui::show_tooltip_text(ui.ctx(), ui.layer_id(), ui.id().with("link"), &**address);
        if ui.input(|input| input.pointer.primary_clicked()) {
            ui.ctx().open_url(egui::OpenUrl::new_tab(address));
        }
    } else if let Some(term) =
        pointer.filter(|_| has_terms).and_then(|pointer| term_at(block, pointer - at.to_vec2()))
    {
        offer_glossary(ui, commands, term);
    }
    // An author's own letters may be in no font of ours, which is no fault of the app.
    if block.faulty && model.lesson_page().is_none() {
        return paint::text(ui.painter(), at, &Block { faulty: false, ..block.clone() });
    }
    paint::text(ui.painter(), at, block);
}
