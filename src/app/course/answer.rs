//! Typing or choosing the answer to a page's question, and what is said about a wrong one.

use egui::{CursorIcon, Sense, Stroke, StrokeKind, Ui};

use super::page_layout::{PADDING, PageLayout};
use crate::app::model::{Commands, CourseCommand, Model};
use crate::app::paint::{colour, tint};
use crate::app::widgets;
use crate::lesson::Question;
use crate::text::{Ink, Type};

pub(super) fn show(
    ui: &mut Ui,
    model: &Model,
    commands: &mut Commands,
    question: &Question,
    laid_out: &PageLayout,
) {
    let Some(open) = model.mode.page() else { return };
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 3.0);
    for (words, number) in laid_out.choices.iter().zip(1..) {
        let (row, response) = widgets::row(ui, PageLayout::choice_height(words), Sense::click());
        let fill = if response.hovered() { tint(Ink::Eta, 0.12) } else { colour(Ink::Paper) };
        let (width, ink) =
            if open.focus == Some(number - 1) { (2.0, Ink::Text) } else { (1.0, Ink::Rule) };
        ui.painter().rect(row, 6.0, fill, Stroke::new(width, colour(ink)), StrokeKind::Inside);
        widgets::in_row(ui, row, PADDING, words);
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            commands.push(CourseCommand::Answer(format!("{number}")));
        }
    }
    // An audience answers aloud.
    let id = egui::Id::new(("answer", open.lesson.title.original(), open.index));
    if question.choices.is_empty()
        && !model.mode.is_presenting()
        && let Some(typed) = widgets::answer_field(ui, id)
    {
        commands.push(CourseCommand::Answer(typed));
    }
    ui.spacing_mut().item_spacing.y = gap;

    let Some(text) = model.reply_to_answer() else { return };
    let style =
        Type::new((15.0 * model.text_scale()).round(), Ink::Text).within(ui.available_width());
    let said = widgets::block(ui, &style.text(&text));
    let (id, now) = (ui.id().with("said"), Some((open.reply, open.misses())));
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), now)) != now {
        ui.scroll_to_rect(said.rect, None);
    }
}
