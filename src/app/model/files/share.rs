//! Making links and following them.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Dialog, drafts, open_dialog};
use crate::app::model::{Model, Sandbox, stored};
use crate::lesson::built_in;
use crate::lesson::link::{Link, LinkFault};
use crate::platform;
use crate::text::tr;

/// Holds the address of the browser version.
const FILE: &str = "link-address.txt";

impl Model {
    /// A link to what is on the screen.
    pub(crate) fn link(&self) -> Link {
        self.lesson_link().unwrap_or_else(|| {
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

pub(super) fn copy(model: &mut Model, ask: bool) {
    if !ask && model.in_lesson() && model.lesson_link().is_none() {
        return model.messages.show_toast(tr!("web.link.own_lesson").into());
    }
    open_dialog(model, Dialog::CopyLink { address: address(), ask });
}

/// Where the browser version is, if that is known.
pub(in crate::app::model) fn address() -> Option<String> {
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
        Err(LinkFault::Damaged) => model.messages.notify(tr!("web.link.damaged")),
        Err(LinkFault::TooLarge) => model.messages.notify(tr!("web.link.oversized")),
        Err(LinkFault::Newer) => model.messages.notify(tr!("web.link.newer")),
    }
}
