//! The dialog for marking homework.

use crate::app::model::HomeworkCommand;
use std::path::PathBuf;

use egui::{ComboBox, Context, Key, Ui};

use super::table::Grid;
use super::{Opener, WIDTH, choose_seed, choose_tab, is_pdf, say};
use crate::app::dialogs::dialog::{self, Form, Next};
use crate::app::model::files::file_name;
use crate::app::model::homework::{Marking, Tables};
use crate::app::model::{Commands, Model};
use crate::lesson::practice::homework::answers::{self, Answers};
use crate::lesson::practice::homework::marks::Repeated;
use crate::platform::homework::{self as files, KeyFile};
use crate::text::{Ink, tr};

pub(in crate::app::dialogs) struct MarkingForm {
    marking: Box<Marking>,
    opener: Opener,
}

impl Form for MarkingForm {
    fn show(&mut self, ctx: &Context, model: &Model, commands: &mut Commands) -> Next {
        let Some(paths) = self.opener.files(ctx, model) else { return Next::Stay };
        paths.into_iter().filter(|path| !is_pdf(path)).for_each(|path| self.open(path));
        // Escape closes an open menu, and nothing more.
        let had_menu = ctx.memory(|memory| memory.any_popup_open());
        let next = dialog::card(ctx, tr!("homework.marking.title"), WIDTH, |ui| {
            dialog::remark(ui, tr!("homework.marking.intro"), Ink::Muted);
            self.sources(ui);
            let Marking { answers, repeated, failure, .. } = &mut *self.marking;
            let obstacle = answers.as_ref().map(Answers::obstacle);
            if let Some(answers) = answers {
                choose_columns(ui, answers);
                match &obstacle {
                    Some(Some(obstacle)) => {
                        say(ui, &(obstacle.clone() + tr!("homework.marking.ask")), Ink::B)
                    }
                    _ => say(ui, &answers.summary(), Ink::Muted),
                }
                let names = Repeated::NAMES
                    .map(|(name, it)| (it, tr!(&format!("homework.marking.{name}"))));
                dialog::choice(ui, tr!("homework.marking.repeated"), repeated, &names);
            }
            failure.iter().for_each(|failure| say(ui, failure, Ink::V));
            dialog::confirm(ui, tr!("homework.marking.confirm"), obstacle == Some(None), || {
                commands.push(HomeworkCommand::Mark(self.marking.clone()));
            })
        });
        if had_menu && ctx.input(|input| input.key_pressed(Key::Escape)) {
            Next::Stay
        } else {
            next
        }
    }
}

impl MarkingForm {
    pub(in crate::app::dialogs) fn new(marking: Box<Marking>) -> Self {
        Self { marking, opener: Opener::default() }
    }

    fn open(&mut self, path: PathBuf) {
        let failure = match (KeyFile::read(&path), std::mem::take(&mut self.opener.wants_key)) {
            (Ok(key), _) => self.marking.key.replace(key).and(None),
            (Err(failure), true) => Some(failure),
            (Err(_), false) => {
                let all = files::read_tables(&path, &answers::knows);
                let failure = all.as_ref().err().cloned();
                self.marking.tables =
                    Tables { file: Some(path), all: all.unwrap_or_default(), shown: 0 };
                failure
            }
        };
        self.read();
        self.marking.failure = failure.or(self.marking.failure.take());
    }

    /// Reads the answers afresh, against the key.
    fn read(&mut self) {
        let it = &mut self.marking;
        let set = it.key.as_ref().map(|key| key.set(Some(it.seed.into()))).transpose();
        (it.failure, it.set) = (set.as_ref().err().cloned(), set.unwrap_or_default());
        it.answers =
            it.tables.table().zip(it.set.as_ref()).map(|(table, set)| Answers::of(table, set));
    }

    fn sources(&mut self, ui: &mut Ui) {
        let (seed, it) = (self.marking.seed, &mut self.marking);
        let about_set = it.set.as_ref().map(|set| {
            tr!(
                "homework.marking.set",
                method = set.task.title(),
                seed = set.seed,
                count = set.enrolled().count()
            )
        });
        let rows = [
            (tr!("homework.marking.open_key"), about_set, true),
            (tr!("homework.marking.open_answers"), it.tables.file.as_deref().map(file_name), false),
        ];
        for (name, opened, is_key) in rows {
            ui.horizontal_wrapped(|ui| {
                if dialog::plain_button(ui, name) {
                    self.opener.wants_key = is_key;
                    self.opener.ask(name.trim_end_matches('…'), None);
                }
                ui.label(opened.unwrap_or_default());
                if is_key && it.key.as_ref().is_some_and(|key| !key.has_seed()) {
                    choose_seed(ui, &mut it.seed);
                }
            });
        }
        if choose_tab(ui, &mut it.tables) || it.seed != seed {
            self.read();
        }
    }
}

/// The table, with a menu over each column for what it has.
fn choose_columns(ui: &mut Ui, answers: &mut Answers) {
    let (id, unused) = (tr!("homework.dialog.id"), tr!("homework.marking.unused"));
    let named = answers.columns.iter().map(|(name, column)| (name.as_str(), *column));
    let roles: Vec<(&str, Option<usize>)> = [(id, answers.id)].into_iter().chain(named).collect();
    let used = roles.iter().filter_map(|role| role.1).collect();
    let mut chosen = None;
    Grid { table: &answers.table, used, counted: None, doubted: Vec::new() }.show(
        ui,
        |ui, column| {
            let now =
                roles.iter().find(|role| role.1 == Some(column)).map_or(unused, |role| role.0);
            ComboBox::from_id_salt("role").selected_text(now).width(116.0).height(340.0).show_ui(
                ui,
                |ui| {
                    for name in [unused].into_iter().chain(roles.iter().map(|role| role.0)) {
                        if ui.selectable_label(name == now, name).clicked() {
                            chosen = Some((column, now.to_owned(), name.to_owned()));
                        }
                    }
                },
            );
        },
    );
    if let Some((column, before, name)) = chosen {
        answers.choose(&before, None);
        answers.id = answers.id.filter(|&id| id != column);
        if !answers.choose(&name, Some(column)) && name == id {
            answers.choose_id(column);
        }
    }
}
