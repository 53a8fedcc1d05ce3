//! Handouts and worksheets: prose, formulas, figures and tables on numbered A4 pages.
//!
//! Content becomes strips, each as wide as the text, and the strips are then dealt onto pages.

mod grid;
mod handout;
mod homework;
mod pages;
mod paper;
mod strips;
mod tools;
mod worksheet;

use std::cell::RefCell;

pub(crate) use handout::{handout, whole_course};
pub(crate) use homework::{Homework, homework, marks};
pub(super) use tools::printed;
pub(crate) use worksheet::worksheet;

use super::pdf::{Binder, Converted};
use super::{ExportError, LayerChoice, Panes, Progress, report, words};
use crate::figure::{Staging, Theme};
use crate::scene::Scene;
use crate::text::tr;

#[derive(Clone, Debug)]
pub(crate) struct Document {
    /// Plain text.
    pub(super) title: String,
    pub(super) sections: Vec<Section>,
    /// The sections that give the answers, which come last.
    pub(super) answers: Vec<Section>,
    pub(super) theme: Theme,
    /// It opens with its title, and its pages are numbered. Otherwise it is a loose sheet, with the
    /// title only at its foot.
    pub(super) is_booklet: bool,
    /// Words at the foot of a loose sheet, and the address that they lead to.
    pub(super) link: Option<[String; 2]>,
}

impl Document {
    pub(super) fn new(title: &str, sections: Vec<Section>, answers: Vec<Section>) -> Self {
        Self {
            title: title.to_owned(),
            sections,
            answers,
            theme: Theme::default(),
            is_booklet: true,
            link: None,
        }
    }

    pub(crate) fn without_answers(self) -> Self {
        Self { answers: Vec::new(), ..self }
    }

    /// `layers` apply to every figure before the answers.
    pub(crate) fn styled(mut self, theme: Theme, layers: LayerChoice) -> Self {
        for item in self.sections.iter_mut().flat_map(|section| &mut section.items) {
            if let Content::Figure { scene, panes, staging } = item {
                layers.apply(&mut scene.view.layers, staging);
                if layers.leaves_k_empty() && *panes == Panes::Both {
                    *panes = Panes::World;
                }
            }
        }
        Self { theme, ..self }
    }

    pub(super) fn all_sections(&self) -> impl Iterator<Item = &Section> {
        self.sections.iter().chain(&self.answers)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Section {
    /// Plain text.
    pub(super) heading: Option<String>,
    pub(super) new_page: bool,
    pub(super) items: Vec<Content>,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a document has few items")]
pub(super) enum Content {
    /// Words, with TeX between dollar signs. An empty line starts a paragraph.
    Prose(String),
    /// TeX, on a line of its own.
    Formula(String),
    /// The scene's view gives the frame, layers and camera. No caption or verdict is added.
    Figure { scene: Scene, panes: Panes, staging: Staging },
    /// Small prose that stays under the figure before it.
    Caption(String),
    /// Prose that asks the reader to do something.
    Task(String),
    /// Rows of prose, of which the first is the head. An empty cell is a blank to write in.
    Table(Vec<Vec<String>>),
}

/// The document as a PDF.
pub(crate) fn document(
    document: &Document,
    progress: Progress<'_>,
) -> Result<Vec<u8>, ExportError> {
    report(progress, 0, 1, 0)?;
    let mut binder = Binder::new();
    each_page(document, |page, done, total| {
        binder.add(page);
        report(progress, done, total, binder.bytes())
    })?;
    Ok(binder.finish(&words::title(&document.title)))
}

/// Draws the pages one at a time. `take` gets each with its number, and how many there are.
fn each_page(
    document: &Document,
    mut take: impl FnMut(&Converted, usize, usize) -> Result<(), ExportError>,
) -> Result<(), ExportError> {
    let title = words::title(&document.title);
    // Figures in a row often show one scene, which is then analysed once.
    let runner = RefCell::default();
    let strips =
        strips::of(document.is_booklet.then_some(&title), document.all_sections(), &runner);
    let pages = pages::deal(&strips);
    pages.iter().zip(1..).try_for_each(|(page, n)| {
        let number = document.is_booklet.then(|| tr!("export.page", page = n, pages = pages.len()));
        take(&page.draw(document, &title, &number.unwrap_or_default())?, n, pages.len())
    })
}
