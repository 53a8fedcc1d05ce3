//! A page's text, formulas and task.

use egui::{
    Align, Align2, Layout, Pos2, Rect, RichText, ScrollArea, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, vec2,
};

use super::sheet::{GAP, PADDING, Sheet, TASK_HEAD};
use super::{Action, Solution, caption, tools};
use crate::app::paint::{self, colour, tint};
use crate::app::state::{State, Tab};
use crate::app::{Command, layout, platform, widgets};
use crate::figure::Symbol;
use crate::lesson::Page;
use crate::text::{Block, Ink, Type, tr};

/// Kept clear for the scroll bar.
pub(super) const BAR: f32 = 12.0;

pub(super) fn show(ui: &mut Ui, state: &mut State, page: &Page) -> Option<Command> {
    let (room, analysis) = (ui.max_rect().size() - vec2(BAR, 0.0), state.analysis());
    let compact = layout::is_compact(ui.ctx());
    // A phone has room for the page's text or for the step's, so once under way the step leads.
    let stepping = compact && page.caption && state.page_frames()?.1 > 0;
    let open = state.course.open.as_ref()?;
    let reading = open.reading(&analysis);
    let sheet = match compact {
        true => Sheet::small(page, &reading, room.x, state.emphasis()),
        false => {
            Sheet::fitted(page, &reading, room - vec2(0.0, tools::height(page)), state.emphasis())
        }
    };
    let solved = page.task.as_ref().is_some_and(|task| task.is_solved(&reading));
    let (helped, typing) = (open.solution != Solution::Hidden, state.tab == Tab::Shapes);
    let scroll = ScrollArea::vertical().id_salt((page.title.original(), typing, stepping));
    let output =
        scroll.auto_shrink(false).drag_to_scroll(platform::is_touch_screen()).show(ui, |ui| {
            ui.set_width(room.x);
            ui.spacing_mut().item_spacing.y = GAP;
            paragraph(ui, state, &sheet.title);
            let tools = |ui: &mut Ui, state: &mut State| {
                ui.scope(|ui| match typing {
                    true => tools::numbers(ui, state),
                    false => tools::show(ui, state, page, room.y - sheet.height()),
                });
            };
            if stepping {
                caption::inline(ui, state);
                tools(ui, state);
            }
            sheet
                .paragraphs
                .iter()
                .filter(|_| !typing)
                .for_each(|block| paragraph(ui, state, block));
            formulas(ui, state, page, &sheet);
            let asked = task(ui, state, &sheet, solved, helped);
            if !stepping {
                if compact && page.caption {
                    caption::inline(ui, state);
                }
                tools(ui, state);
            }
            asked
        });
    widgets::more_below(ui, &output);
    let wide = sheet.formulas.iter().any(|formula| formula.size.x > room.x - 2.0 * PADDING);
    state.course.open.as_mut()?.overflows = wide || output.content_size.y > room.y + 1.0;
    output.inner
}

fn paragraph(ui: &mut Ui, state: &mut State, block: &Block) {
    let (place, _) = widgets::row(ui, block.size.y, Sense::hover());
    pointable(ui, state, place.min, block);
}

fn formulas(ui: &mut Ui, state: &mut State, page: &Page, sheet: &Sheet) {
    if sheet.formulas.is_empty() {
        return;
    }
    let (card, _) = widgets::row(ui, sheet.formula_height(), Sense::hover());
    let rule = Stroke::new(1.0, colour(Ink::Rule));
    ui.painter().rect(card, 8.0, colour(Ink::Paper), rule, StrokeKind::Inside);
    let mut pen = card.min + vec2(PADDING, PADDING / 2.0);
    for formula in &sheet.formulas {
        let row = Sheet::row(formula);
        pointable(ui, state, pen + vec2(0.0, (row - formula.size.y) / 2.0), formula);
        pen.y += row;
    }
    if let Some(number) = &page.equation {
        let number = widgets::NOTE.plain(&tr!("caption.equation", number = number));
        widgets::aligned(ui, card.max - vec2(9.0, 2.0), Align2::RIGHT_BOTTOM, &number);
    }
}

fn task(
    ui: &mut Ui,
    state: &mut State,
    sheet: &Sheet,
    solved: bool,
    helped: bool,
) -> Option<Command> {
    let words = &sheet.task.as_ref()?[usize::from(solved)];
    let (card, _) = widgets::row(ui, Sheet::task_height(words), Sense::hover());
    let id = ui.id().with("solved");
    let was_solved =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, solved), solved));
    if solved && !was_solved {
        ui.scroll_to_rect(card, None);
    }
    let (ink, heading) = match (solved, helped) {
        (false, _) => (Ink::Eta, tr!("course.task")),
        (true, false) => (Ink::Simplex, tr!("course.solved")),
        (true, true) => (Ink::Simplex, tr!("course.shown")),
    };
    ui.painter().rect_filled(card, 8.0, tint(ink, 0.09));
    let head = Rect::from_min_size(
        card.min + vec2(PADDING, 5.0),
        vec2(card.width() - PADDING - 6.0, 24.0),
    );
    let heading = Type::new((13.0 * state.emphasis()).round(), ink).bold().plain(heading);
    widgets::aligned(ui, head.left_center(), Align2::LEFT_CENTER, &heading);
    pointable(ui, state, card.min + vec2(PADDING, TASK_HEAD + 4.0), words);
    if solved || state.presenting {
        return None;
    }
    let from_right = Layout::right_to_left(Align::Center);
    let mut corner = ui.new_child(UiBuilder::new().max_rect(head).layout(from_right));
    // Even under a finger it must stay clear of the words below.
    corner.spacing_mut().interact_size.y = head.height();
    corner.spacing_mut().button_padding.y = 4.0;
    let button = corner.button(RichText::new(tr!("course.show")).size(12.5));
    button
        .on_hover_text(tr!("course.show_hint"))
        .clicked()
        .then_some(Command::Course(Action::ShowSolution))
}

/// Paints text whose symbols light their marks when pointed at.
pub(super) fn pointable(ui: &Ui, state: &mut State, at: Pos2, block: &Block) {
    let pointer = ui.ctx().pointer_hover_pos().filter(|_| ui.rect_contains_pointer(ui.clip_rect()));
    if let Some(symbol) = pointer.and_then(|pointer| Symbol::at(block, pointer - at.to_vec2())) {
        let place = symbol.place.translate(at.to_vec2()).expand(2.0);
        ui.painter().rect_filled(place, 4.0, tint(Ink::K, 0.18));
        state.course.pointed = Some(symbol);
    }
    // An author's own letters may be in no font of ours, which is no fault of the app.
    if block.faulty && state.lesson_page().is_none() {
        return paint::text(ui.painter(), at, &Block { faulty: false, ..block.clone() });
    }
    paint::text(ui.painter(), at, block);
}
