//! Making links and following them.

use egui::{Context, TextEdit};

use super::dialog::{self, Dialog, Next};
use super::names::titled;
use super::{open, toast};
use crate::app::platform::{self, storage};
use crate::app::state::State;
use crate::scene::link::{Link, LinkFault, MAX_LENGTH};
use crate::text::{Ink, tr};

const FILE: &str = "link-address.txt";

/// Where the browser version is, if that is known.
fn address() -> Option<String> {
    storage::load(FILE).or_else(platform::page_address).map(|address| address.trim().to_owned())
}

pub(super) fn copy(state: &mut State) {
    dialog::open(state, Share { address: address(), asking: false });
}

pub(super) fn ask_address(state: &mut State) {
    dialog::open(state, Share { address: address(), asking: true });
}

pub(super) fn follow(state: &mut State, url: &str) {
    // Whoever follows a link wants to see it. The File menu still offers their unsaved work.
    (state.files.dialog, state.files.greeted) = (None, true);
    match Link::read(url) {
        Ok(Link::Scene(scene)) => open::replace(state, *scene),
        Ok(Link::Lesson(name, page)) => {
            if !state.open_lesson_page(&name, page) {
                state.notices.push(tr!("web.link.no_lesson").into());
            }
        }
        Err(LinkFault::Damaged) => state.notices.push(tr!("web.link.damaged").into()),
        Err(LinkFault::TooLarge) => state.notices.push(tr!("web.link.oversized").into()),
        Err(LinkFault::Newer) => state.notices.push(tr!("web.link.newer").into()),
    }
}

fn link_to_screen(state: &mut State) -> Link {
    if let Some((name, page)) = state.lesson_page() {
        return Link::Lesson(name.to_owned(), page);
    }
    let document = state.document();
    Link::Scene(Box::new(titled(&document.scene, document.example)))
}

/// Copies a link, after asking for the address if need be.
struct Share {
    address: Option<String>,
    asking: bool,
}

impl Dialog for Share {
    fn show(&mut self, ctx: &Context, state: &mut State) -> Next {
        if let (Some(address), false) = (&self.address, self.asking) {
            put_on_clipboard(ctx, state, address);
            return Next::Close;
        }
        self.asking = true;
        let address = self.address.get_or_insert_default();
        dialog::card(ctx, tr!("web.link.title"), 460.0, |ui| {
            dialog::remark(ui, tr!("web.link.intro"), Ink::Muted);
            let field = TextEdit::singleline(address).hint_text(tr!("web.link.example"));
            dialog::field(ui, field);
            let address = address.trim();
            let usable = address.is_empty() || Link::is_meant(&format!("{address}#"));
            if !usable {
                dialog::remark(ui, tr!("web.link.bad_address"), Ink::V);
            }
            dialog::confirm(ui, tr!("files.menu.copy_link"), usable, || {
                if let Err(reason) = storage::store(FILE, address) {
                    state.notices.push(tr!("settings.unsaved", reason = reason));
                }
                put_on_clipboard(ctx, state, address);
            })
        })
    }
}

fn put_on_clipboard(ctx: &Context, state: &mut State, address: &str) {
    let Ok(fragment) = link_to_screen(state).write() else {
        return state.notices.push(tr!("web.link.too_large", limit = MAX_LENGTH));
    };
    platform::copy_link(ctx, [address.split('#').next().unwrap_or_default(), &fragment].concat());
    toast::say(state, tr!("web.link.copied").into());
}

/// Asks for a link to open.
#[derive(Default)]
pub(super) struct Follow(String);

impl Dialog for Follow {
    fn show(&mut self, ctx: &Context, state: &mut State) -> Next {
        dialog::card(ctx, tr!("web.link.open_title"), 460.0, |ui| {
            let field = TextEdit::singleline(&mut self.0).hint_text(tr!("web.link.paste"));
            dialog::focused_field(ui, field);
            dialog::confirm(ui, tr!("files.picker.open"), !self.0.is_empty(), || {
                follow(state, &self.0)
            })
        })
    }
}
