//! A lecturer's own slides: scenes at chosen frames, in a row.
//!
//! They are stored as an ordinary lesson file with no text, so presenting them, saving them and
//! making a handout of them need nothing of their own.

use std::rc::Rc;

use toml_edit::{ArrayOfTables, DocumentMut, InlineTable, Item, Table, value};

use super::dialogs::open_dialog;
use super::files::{export, one_line};
use super::{Activity, Dialog, Model, stored};
use crate::figure::{Conditions, Sketch};
use crate::lesson::Lesson;
use crate::methods;
use crate::scene::{Layer, View};
use crate::text::tr;

const FILE: &str = "slides.toml";

#[derive(Clone)]
pub(crate) enum SlideCommand {
    /// Adds the frame on the screen as the last slide.
    Add,
    Rename(usize, String),
    Swap(usize, usize),
    Remove(usize),
    /// Puts back the slide that was removed last.
    Restore,
    Present,
    /// Opens the dialog for all of these.
    Arrange,
    Save,
}

#[derive(Default)]
pub(crate) struct Slides {
    /// As the file was when it was last read.
    pub(crate) titles: Vec<String>,
    /// With the place that each had.
    removed: Vec<(usize, Table)>,
    /// The lesson that they are being presented as.
    presented: Option<Rc<Lesson>>,
}

impl Slides {
    pub(crate) fn exist(&self) -> bool {
        text().is_some()
    }

    fn read(&mut self) {
        let pages = pages_of(&text().unwrap_or_default()).map(|read| read.1).unwrap_or_default();
        let title =
            |page: &Table| page.get("title").and_then(Item::as_str).unwrap_or("").to_owned();
        self.titles = pages.iter().map(title).collect();
    }

    pub(crate) fn can_restore(&self) -> bool {
        !self.removed.is_empty()
    }
}

/// The stored slides as the text of a lesson, if there are any.
pub(super) fn text() -> Option<String> {
    stored::read_text(FILE).filter(|text| text.contains("pages"))
}

impl Model {
    pub(super) fn apply_slides(&mut self, command: SlideCommand) {
        let done = match command {
            SlideCommand::Add => self.add_slide(),
            SlideCommand::Rename(index, title) => self.change_slides(|pages| {
                pages.get_mut(index).map(|page| page.insert("title", value(title)));
            }),
            SlideCommand::Swap(i, j) => self.change_slides(|pages| {
                if i.max(j) < pages.len() {
                    pages.swap(i, j);
                }
            }),
            SlideCommand::Remove(index) => {
                let mut removed = None;
                let done = self.change_slides(|pages| {
                    removed = (index < pages.len()).then(|| (index, pages.remove(index)));
                });
                done.map(|()| self.slides.removed.extend(removed))
            }
            SlideCommand::Restore => {
                let last = self.slides.removed.last().cloned();
                let done = self.change_slides(|pages| {
                    if let Some((index, page)) = last {
                        pages.insert(index.min(pages.len()), page);
                    }
                });
                done.map(|()| _ = self.slides.removed.pop())
            }
            SlideCommand::Present => self.present_slides(),
            SlideCommand::Arrange => {
                self.slides.read();
                return open_dialog(self, Dialog::Slides);
            }
            SlideCommand::Save => return export::slides(self),
        };
        if let Err(reason) = done {
            self.messages.notify(tr!("slides.failed", file = FILE, reason = reason));
        }
    }

    fn add_slide(&mut self) -> Result<(), String> {
        let (mut scene, frame) = (self.scene_as_shown(), self.shown_frame());
        if let Some(open) = self.mode.page() {
            open.page().title.get().clone_into(&mut scene.title);
        }
        // The slide keeps the angle that it has now, and no path of a file that may move.
        scene.view.camera.follows_steps = false;
        let written = scene
            .with_mesh_paths(|_, _| None)
            .to_checked_toml(methods::view_names())
            .map_err(|it| it.to_string())?;
        let written: DocumentMut = written.parse().map_err(|it| format!("{it}"))?;
        let mut page = Table::new();
        let (staging, title) = (self.staging(), one_line(&scene.title));
        page["text"] = value("");
        if let Some(name) = staging.sketch.and_then(methods::name_of_sketch) {
            (page["title"], page["figure"]) = (value(title), value(name));
        } else {
            let step = tr!("drawn.slide_step", step = self.run().timeline.position(frame));
            let step = match self.method().name() {
                View::DEFAULT_METHOD => step,
                _ => format!("{}, {step}", self.method().title()),
            };
            page["title"] = value(tr!("slides.name", scene = title, frame = step));
            page["figure"] = value(self.method().name());
            page["steps"] = value(frame.to_string());
            page["caption"] = value(true);
        }
        page["panes"] =
            value(staging.only.map_or("both", |pane| ["world", "difference"][pane as usize]));
        if let Some(Sketch::Combinations(Conditions { sum_to_one, non_negative })) = staging.sketch
        {
            let switches = [("sum_to_one", sum_to_one), ("non_negative", non_negative)];
            page["setup"] = value(InlineTable::from_iter(switches));
        }
        if scene.view.layers.has(Layer::Answer) {
            page["show"] = value("answer");
        }
        // On one line, so that it moves with its page.
        page["scene"] = value(written.into_table().into_inline_table());
        self.change_slides(|pages| pages.push(page))?;
        self.messages.show_toast(tr!("slides.added", count = self.slides.titles.len()));
        Ok(())
    }

    fn present_slides(&mut self) -> Result<(), String> {
        let text = text().ok_or(tr!("slides.none"))?;
        let lesson = Lesson::from_bytes(text.as_bytes()).map_err(|error| error.to_string())?;
        let lesson = self.slides.presented.insert(Rc::new(lesson)).clone();
        self.mode.lecture.get_or_insert_default();
        self.open_lesson_at(lesson, 0);
        Ok(())
    }

    /// Slides are only for presenting, so the sandbox comes back when that ends.
    pub(super) fn leave_slides(&mut self) {
        let presented = self.slides.presented.take();
        if self.mode.page().zip(presented).is_some_and(|(open, it)| Rc::ptr_eq(&open.lesson, &it)) {
            self.begin(Activity::Exploring);
        }
    }

    /// Changes the file as it is now, unless it cannot be read or would no longer open.
    fn change_slides(&mut self, change: impl FnOnce(&mut Vec<Table>)) -> Result<(), String> {
        let mut outcome = Ok(());
        let problem = stored::update_text(FILE, |old| {
            changed(old, change).unwrap_or_else(|reason| {
                outcome = Err(reason);
                old.to_owned()
            })
        })?;
        self.messages.notices.extend(problem.map(|problem| problem.to_string()));
        self.slides.read();
        outcome
    }
}

fn pages_of(text: &str) -> Result<(DocumentMut, Vec<Table>), String> {
    let mut document: DocumentMut = text.parse().map_err(|error| format!("{error}"))?;
    let pages = match document.remove("pages").map(Item::into_array_of_tables) {
        Some(pages) => pages.map_err(|_| tr!("slides.no_pages"))?.into_iter().collect(),
        None => Vec::new(),
    };
    Ok((document, pages))
}

fn changed(text: &str, change: impl FnOnce(&mut Vec<Table>)) -> Result<String, String> {
    let (mut document, mut pages) = pages_of(text)?;
    change(&mut pages);
    document.entry("format").or_insert(value(1));
    document.entry("title").or_insert(value(tr!("slides.title")));
    if pages.is_empty() {
        return Ok(document.to_string());
    }
    // A table is written at the place that it remembers.
    pages.iter_mut().zip(1..).for_each(|(page, place)| page.set_position(Some(place)));
    document["pages"] = Item::ArrayOfTables(ArrayOfTables::from_iter(pages));
    let text = document.to_string();
    Lesson::from_bytes(text.as_bytes()).map_err(|error| error.to_string())?;
    Ok(text)
}
