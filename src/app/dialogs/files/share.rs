//! The dialogs for copying a link and for opening one.

use egui::{Context, TextEdit};

use super::dialog::{self, Form, Next};
use crate::app::model::files::Sharing;
use crate::app::model::{Command, Commands, FileCommand, Model};
use crate::lesson::link::{Link, MAX_LENGTH};
use crate::platform;
use crate::text::{Ink, tr};

/// Copies a link, after asking for the address of the browser version if need be.
pub(in crate::app::dialogs) struct Share {
    pub(in crate::app::dialogs) what: Sharing,
    pub(in crate::app::dialogs) address: Option<String>,
    pub(in crate::app::dialogs) ask: bool,
}

impl Form for Share {
    fn show(&mut self, ctx: &Context, model: &Model, commands: &mut Commands) -> Next {
        if let (Some(address), false) = (&self.address, self.ask)
            && (self.what == Sharing::Link || !address.is_empty())
        {
            share(ctx, model, commands, self.what, address);
            return Next::Close;
        }
        self.ask = true;
        let address = self.address.get_or_insert_default();
        dialog::card(ctx, tr!("web.link.title"), 460.0, |ui| {
            dialog::remark(ui, tr!("web.link.intro"), Ink::Muted);
            let field = TextEdit::singleline(address).hint_text(tr!("web.link.example"));
            dialog::field(ui, field);
            let address = address.trim();
            let usable = address.is_empty() && self.what == Sharing::Link
                || Link::is_meant(&format!("{address}#"));
            if !usable && !address.is_empty() {
                dialog::remark(ui, tr!("web.link.bad_address"), Ink::V);
            }
            let name =
                if self.what == Sharing::Link { "files.menu.copy_link" } else { "book.copy_embed" };
            dialog::confirm(ui, tr!(name), usable, || {
                commands.push(FileCommand::SetAddress(address.to_owned()));
                share(ctx, model, commands, self.what, address);
            })
        })
    }
}

fn share(ctx: &Context, model: &Model, commands: &mut Commands, what: Sharing, address: &str) {
    match what.text(model, address) {
        Ok(page) if what == Sharing::Book => ctx.open_url(egui::OpenUrl::new_tab(page)),
        Ok(text) => {
            platform::copy_link(ctx, text);
            commands.push(FileCommand::Copied(what));
        }
        Err(_) => {
            let key = if model.in_lesson() { "web.link.long_lesson" } else { "web.link.too_large" };
            commands.push(Command::Notify(tr!(key, limit = MAX_LENGTH)));
        }
    }
}

#[derive(Default)]
pub(in crate::app::dialogs) struct OpenLink(String);

impl Form for OpenLink {
    fn show(&mut self, ctx: &Context, _: &Model, commands: &mut Commands) -> Next {
        dialog::card(ctx, tr!("web.link.open_title"), 460.0, |ui| {
            let field = TextEdit::singleline(&mut self.0).hint_text(tr!("web.link.paste"));
            dialog::focused_field(ui, field);
            dialog::confirm(ui, tr!("files.picker.open"), !self.0.is_empty(), || {
                commands.push(FileCommand::FollowLink(self.0.clone()));
            })
        })
    }
}
