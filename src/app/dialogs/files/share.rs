//! The dialogs for copying a link and for opening one.

use egui::{Context, TextEdit};

use super::dialog::{self, Form, Next};
use crate::app::model::{Command, Commands, FileCommand, Model};
use crate::lesson::link::{Link, MAX_LENGTH};
use crate::platform;
use crate::text::{Ink, tr};

/// Copies a link, after asking for the address of the browser version if need be.
pub(in crate::app::dialogs) struct CopyLink {
    pub(in crate::app::dialogs) address: Option<String>,
    pub(in crate::app::dialogs) ask: bool,
}

impl Form for CopyLink {
    fn show(&mut self, ctx: &Context, model: &Model, commands: &mut Commands) -> Next {
        if let (Some(address), false) = (&self.address, self.ask) {
            put_on_clipboard(ctx, model, commands, address);
            return Next::Close;
        }
        self.ask = true;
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
                commands.push(FileCommand::SetAddress(address.to_owned()));
                put_on_clipboard(ctx, model, commands, address);
            })
        })
    }
}

fn put_on_clipboard(ctx: &Context, model: &Model, commands: &mut Commands, address: &str) {
    let Ok(fragment) = model.link().write() else {
        return commands.push(Command::Notify(tr!("web.link.too_large", limit = MAX_LENGTH)));
    };
    platform::copy_link(ctx, [address.split('#').next().unwrap_or_default(), &fragment].concat());
    commands.push(FileCommand::LinkCopied);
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
