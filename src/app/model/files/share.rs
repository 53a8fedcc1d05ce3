//! Making links and following them.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Dialog, drafts, open_dialog};
use crate::app::model::{Model, Sandbox, stored};
use crate::export::html::escaped;
use crate::lesson::link::{Link, LinkFault, site};
use crate::lesson::{Lesson, built_in};
use crate::platform;
use crate::text::{Language, tr};

/// Holds the address of the browser version.
const FILE: &str = "link-address.txt";

impl Model {
    /// A link to what is on the screen.
    pub(crate) fn link(&self) -> Link {
        let own =
            || self.mode.page().map(|it| Link::LessonFile(it.lesson.source.to_string(), it.index));
        self.lesson_link().or_else(own).unwrap_or_else(|| {
            let mut scene = self.scene_as_shown();
            crate::checking::replay::keep_shown_run(&mut scene);
            Link::Scene(Box::new(scene))
        })
    }

    /// A link to the open page, if it is of a built-in lesson.
    pub(crate) fn lesson_link(&self) -> Option<Link> {
        let open = self.mode.page()?;
        Some(Link::Lesson(open.lesson.name?.to_owned(), open.page().key().to_owned()))
    }
}

/// What is made of a link.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sharing {
    Link,
    /// An iframe with the figure alone.
    EmbedCode,
    /// No link is copied, and the book is opened at the same page.
    Book,
}

impl Sharing {
    /// What to copy or open, if the browser version is at `address`.
    pub(crate) fn text(self, model: &Model, address: &str) -> Result<String, LinkFault> {
        let (site, is_chinese) = (site(address), Language::current() == Language::Chinese);
        Ok(match self {
            Self::Link => {
                address.split('#').next().unwrap_or_default().to_owned() + &model.link().write()?
            }
            Self::EmbedCode => {
                let language = Language::NAMES[Language::current() as usize].0;
                let source =
                    escaped(&format!("{site}?embed&lang={language}{}", model.link().write()?));
                let title = model.mode.page().map(|open| open.page().title.get().to_owned());
                let title = title.unwrap_or_else(|| model.scene_as_shown().title);
                let title = escaped(if title.is_empty() { tr!("book.figure") } else { &title });
                format!(
                    r#"<iframe src="{source}" title="{title}" loading="lazy" style="width:100%;max-width:800px;height:640px;border:0"></iframe>"#
                )
            }
            Self::Book => {
                let page = match model.lesson_link() {
                    Some(Link::Lesson(name, page)) => format!("{name}.html#{page}"),
                    _ => "index.html".to_owned(),
                };
                format!("{site}book/{}{page}", if is_chinese { "zh/" } else { "" })
            }
        })
    }
}

pub(super) fn share(model: &mut Model, what: Sharing, ask: bool) {
    open_dialog(model, Dialog::Share { what, address: address(), ask });
}

/// Where the browser version is, if that is known.
pub(crate) fn address() -> Option<String> {
    stored::read_text(FILE).or_else(platform::page_address).map(|it| it.trim().to_owned())
}

pub(super) fn set_address(model: &mut Model, address: &str) {
    match stored::update_text(FILE, |_| address.to_owned()) {
        Ok(problem) => model.messages.notices.extend(problem.map(|problem| problem.to_string())),
        Err(reason) => model.messages.notify(tr!("settings.unsaved", reason = reason)),
    }
}

pub(super) fn return_to(model: &mut Model, sandbox: Sandbox) {
    model.dialogs.open = None;
    model.switch_to(sandbox.scene.dimension);
    if *model.scene() != *sandbox.scene {
        model.open_scene(*sandbox.scene, sandbox.example);
    }
}

pub(in crate::app::model) fn follow(model: &mut Model, url: &str) {
    // Whoever follows a link wants to see it. The File menu still offers their other unsaved work.
    (model.dialogs.open, model.files.drafts_offered) = (None, true);
    model.pause_live();
    match Link::read(url) {
        Ok(Link::Scene(scene)) => {
            model.close_live();
            let link = BuildHasherDefault::<DefaultHasher>::new().hash_one(scene.to_toml());
            model.open_scene(*scene, None);
            model.workspace.documents.current_mut().file_info_mut().link = Some(link);
            drafts::offer_edits_of_link(model, link);
        }
        Ok(Link::Lesson(name, page)) => {
            match built_in::load(&name).map(|it| (it.page_named(&page), it)) {
                Ok((Some(index), lesson)) => model.open_page(lesson, index),
                _ => model.messages.notify(tr!("web.link.no_lesson")),
            }
        }
        Ok(Link::LessonFile(text, index)) => match Lesson::from_bytes(text.as_bytes()) {
            Ok(lesson) if index < lesson.pages.len() => model.open_lesson_at(lesson.into(), index),
            Ok(_) => model.messages.notify(tr!("web.link.no_lesson")),
            Err(error) => model.messages.notify(error.to_string()),
        },
        Err(LinkFault::Damaged) => model.messages.notify(tr!("web.link.damaged")),
        Err(LinkFault::TooLarge) => model.messages.notify(tr!("web.link.oversized")),
        Err(LinkFault::Newer) => model.messages.notify(tr!("web.link.newer")),
    }
}
