//! A page's text, set in the largest type that fits.

use std::rc::Rc;

use egui::Vec2;

use crate::lesson::{Page, Reading};
use crate::text::{Block, Ink, Type};

const TEXT_SIZE: f32 = 17.5;
pub(super) const SMALL_TEXT_SIZE: f32 = 15.0;
/// Below this share of its size the text scrolls rather than shrinks.
const SMALLEST: f32 = 0.75;
/// Inside the cards of the formulas and the task.
pub(super) const PADDING: f32 = 11.0;
pub(super) const GAP: f32 = 9.0;
/// The row with the task's heading and button.
pub(super) const TASK_HEAD: f32 = 28.0;
/// The field for an answer, and the heading of a folded proof.
const ANSWER_ROW: f32 = 32.0;
const FOLD_ROW: f32 = 22.0;
pub(super) const EQUATION_ROW: f32 = 12.0;

pub(super) struct PageLayout {
    pub(super) title: Rc<Block>,
    pub(super) paragraphs: Vec<Rc<Block>>,
    pub(super) formulas: Vec<Rc<Block>>,
    /// What the task asks, what it says once it is solved, and what it says of an attempt that is not.
    pub(super) task: Option<[Rc<Block>; 3]>,
    pub(super) choices: Vec<Rc<Block>>,
    pub(super) more: Option<Rc<Block>>,
    has_question: bool,
    numbered: bool,
}

impl PageLayout {
    pub(super) fn fitted(page: &Page, reading: &Reading<'_>, room: Vec2, text_scale: f32) -> Self {
        let mut size = (TEXT_SIZE * text_scale).round();
        loop {
            let laid_out = Self::set(page, reading, room.x, size);
            if laid_out.height() <= room.y || size - 1.0 < SMALLEST * TEXT_SIZE * text_scale {
                return laid_out;
            }
            size -= 1.0;
        }
    }

    /// On a phone every page scrolls, so all have one size.
    pub(super) fn small(page: &Page, reading: &Reading<'_>, width: f32, text_scale: f32) -> Self {
        Self::set(page, reading, width, (SMALL_TEXT_SIZE * text_scale).round())
    }

    pub(super) fn set(page: &Page, reading: &Reading<'_>, width: f32, size: f32) -> Self {
        let inner = width - 2.0 * PADDING;
        let prose = |text: &String| Type::new(size, Ink::Text).within(width).text(text);
        let formula = |tex: &String| {
            let (style, tex) = (Type::new(size + 3.0, Ink::Text), reading.formula(tex));
            style.fitted(Vec2::new(inner, f32::MAX), |style| style.formula(&tex))
        };
        let in_card = |text: &str| {
            Type::new(size - 1.0, Ink::Text).within(inner).text(&reading.prose(text).join("\n\n"))
        };
        Self {
            title: Type::new(size + 4.0, Ink::Text).bold().within(width).plain(page.title.get()),
            paragraphs: reading.prose(page.text.get()).iter().map(prose).collect(),
            formulas: page.formulas.iter().map(formula).collect(),
            task: page.task.as_ref().map(|task| {
                [&task.ask, &task.done, task.not_yet.as_ref().unwrap_or(&task.ask)]
                    .map(|words| in_card(words.get()))
            }),
            choices: page
                .question()
                .iter()
                .flat_map(|it| &it.choices)
                .map(|words| in_card(words.get()))
                .collect(),
            more: page.more.as_ref().map(|words| in_card(words.get())),
            has_question: page.question().is_some(),
            numbered: page.equation.is_some(),
        }
    }

    /// A formula's row is no lower than a line of text, so that changing numbers move nothing.
    pub(super) fn row(formula: &Block) -> f32 {
        let em = formula.glyphs.iter().map(|glyph| glyph.size).fold(0.0, f32::max);
        (formula.size.y + 6.0).max(1.45 * em).ceil()
    }

    pub(super) fn formula_height(&self) -> f32 {
        let rows: f32 = self.formulas.iter().map(|formula| Self::row(formula)).sum();
        rows + PADDING + if self.numbered { EQUATION_ROW } else { 0.0 }
    }

    pub(super) fn task_height(words: &Block) -> f32 {
        words.size.y + TASK_HEAD + PADDING + 4.0
    }

    pub(super) fn height(&self) -> f32 {
        let blocks = [&self.title].into_iter().chain(&self.paragraphs).map(|block| block.size.y);
        let formulas = (!self.formulas.is_empty()).then(|| self.formula_height());
        let fold = self.more.as_ref().map(|_| FOLD_ROW);
        blocks
            .chain(formulas)
            .chain(fold)
            .chain(self.whole_task_height())
            .map(|height| height + GAP)
            .sum()
    }

    pub(super) fn choice_height(words: &Block) -> f32 {
        words.size.y + 6.0
    }

    /// The largest of its states, so that solving a task does not change the type's size.
    pub(super) fn whole_task_height(&self) -> Option<f32> {
        let [ask, done, not_yet] =
            self.task.as_ref()?.each_ref().map(|words| Self::task_height(words));
        let answers = match &self.choices[..] {
            _ if !self.has_question => 0.0,
            [] => GAP + ANSWER_ROW,
            choices => {
                GAP + choices.iter().map(|words| Self::choice_height(words) + 3.0).sum::<f32>()
            }
        };
        Some(done.max(not_yet).max(ask + answers))
    }
}
