//! The dialog for making homework.

use crate::app::model::HomeworkCommand;
use std::path::{Path, PathBuf};

use egui::{Context, ScrollArea, TextEdit, Ui};

use super::table::Grid;
use super::{Opener, WIDTH, choose_seed, choose_tab, is_pdf, say};
use crate::app::dialogs::dialog::{self, Form, Next};
use crate::app::model::files::file_name;
use crate::app::model::homework::{Order, Tables};
use crate::app::model::{Commands, Model};
use crate::app::number_field::NumberField;
use crate::export::Homework;
use crate::geometry::Dimension;
use crate::lesson::practice::homework::{Set, Task};
use crate::lesson::practice::roster::{self, Choices, Doubt, MAX_STUDENTS, Roster};
use crate::lesson::practice::table;
use crate::platform::homework::{self as files, KeyFile};
use crate::platform::{self, HAS_FILES};
use crate::scene::import::table::text::TextTable;
use crate::text::{Ink, tr};

pub(in crate::app::dialogs) struct HomeworkForm {
    order: Box<Order>,
    opener: Opener,
    /// The folder follows the roster until the user has named one.
    has_folder: bool,
    /// A roster was given and could not be read, so sheets without names are not what is wanted.
    unread: Option<String>,
    /// What follows from the order. It is dropped when that changes.
    plan: Option<Plan>,
}

struct Plan {
    roster: Option<Roster>,
    /// How the roster is read.
    summary: Vec<String>,
    key: Option<KeyFile>,
    set: Result<(Set, Vec<String>), String>,
    has_fonts: bool,
}

impl Plan {
    fn of(order: &Order) -> Self {
        let (roster, key) = (order.roster(), order.earlier_key());
        let summary = roster
            .iter()
            .flat_map(|it| [it.students().ok().map(|all| it.summary(&all)), it.left_out()]);
        let set = key.clone().and_then(|key| order.set(key.as_ref()));
        Self {
            summary: summary.flatten().collect(),
            roster,
            key: key.ok().flatten(),
            set,
            has_fonts: false,
        }
    }
}

impl Form for HomeworkForm {
    fn show(&mut self, ctx: &Context, model: &Model, commands: &mut Commands) -> Next {
        let Some(paths) = self.opener.files(ctx, model) else { return Next::Stay };
        paths.into_iter().for_each(|path| self.open(path));
        let mut plan = self.plan.take().unwrap_or_else(|| Plan::of(&self.order));
        plan.has_fonts =
            plan.has_fonts || plan.set.as_ref().is_ok_and(|it| files::find_fonts(&it.0));
        let mut is_changed = false;
        let next = dialog::card(ctx, tr!("homework.dialog.title"), WIDTH, |ui| {
            is_changed = self.source(ui);
            if let Some(roster) = &plan.roster {
                is_changed |= choose_cells(ui, roster, &mut self.order.choices);
                plan.summary.iter().for_each(|line| say(ui, line, Ink::Muted));
                roster
                    .doubts
                    .iter()
                    .take(3)
                    .for_each(|&doubt| say(ui, &roster.describe(doubt), Ink::B));
            }
            is_changed |= self.problems(ui, &plan) | self.destination(ui);
            match (&self.unread, &plan.set) {
                (Some(fault), _) | (_, Err(fault)) => say(ui, fault, Ink::V),
                (_, Ok((_, changes))) => changes.iter().for_each(|line| say(ui, line, Ink::Text)),
            }
            self.order.failure.iter().for_each(|failure| say(ui, failure, Ink::V));
            let is_ready =
                plan.has_fonts && self.unread.is_none() && !self.order.folder.trim().is_empty();
            dialog::confirm(ui, tr!("homework.dialog.confirm"), is_ready, || {
                commands.push(HomeworkCommand::Make(self.order.clone()));
            })
        });
        if is_changed {
            self.order.failure = None;
            ctx.request_repaint();
        } else {
            self.plan = Some(plan);
        }
        next
    }
}

impl HomeworkForm {
    pub(in crate::app::dialogs) fn new(order: Box<Order>) -> Self {
        let has_folder = order.failure.is_some();
        Self { order, opener: Opener::default(), has_folder, unread: None, plan: None }
    }

    /// A file is an earlier key, the place for the sheets, or else the roster.
    fn open(&mut self, path: PathBuf) {
        let folder = path.parent().unwrap_or(Path::new("")).to_owned();
        (self.plan, self.order.failure) = (None, None);
        let key = KeyFile::read(&path);
        if key.is_ok() || is_pdf(&path) || self.opener.wants_key {
            match key {
                Err(failure) if !is_pdf(&path) => self.order.failure = Some(failure),
                _ if HAS_FILES => {
                    (self.order.folder, self.has_folder) = (folder.to_string_lossy().into(), true)
                }
                key => self.order.key = key.ok().or(self.order.key.take()),
            }
            self.opener.wants_key = false;
            return;
        }
        if HAS_FILES && !self.has_folder {
            self.order.folder = folder.join("homework").to_string_lossy().into();
        }
        self.order.pasted.clear();
        let all = files::read_tables(&path, &roster::knows);
        self.take(Some(path), all);
    }

    fn take(&mut self, file: Option<PathBuf>, all: Result<Vec<(String, TextTable)>, String>) {
        self.unread = all.as_ref().err().cloned();
        self.order.tables = Tables { file, all: all.unwrap_or_default(), shown: 0 };
        self.order.choices = Choices::default();
    }

    /// Where the names come from. Like the next two, it says whether anything was changed.
    fn source(&mut self, ui: &mut Ui) -> bool {
        let (mut is_changed, has_table) = (false, !self.order.tables.all.is_empty());
        // A browser cannot see that there is an earlier set, so the advice on it stays.
        if !has_table || !HAS_FILES && self.order.key.is_none() {
            dialog::remark(ui, tr!("homework.dialog.intro"), Ink::Muted);
        }
        ui.horizontal_wrapped(|ui| {
            for (name, is_key) in [
                (tr!("homework.dialog.open_roster"), false),
                (tr!("homework.dialog.open_key"), true),
            ] {
                if dialog::plain_button(ui, name) {
                    self.opener.wants_key = is_key;
                    self.opener.ask(name.trim_end_matches('…'), None);
                }
            }
            if let Some(file) = &self.order.tables.file {
                ui.label(file_name(file));
            }
        });
        if self.order.tables.file.is_none() || !has_table {
            platform::find_font_for(&self.order.pasted);
            let field = TextEdit::multiline(&mut self.order.pasted).id_salt("pasted roster");
            let field = field.desired_rows(2).hint_text(tr!("homework.dialog.names"));
            let scroll =
                ScrollArea::vertical().id_salt("roster").max_height(48.0).min_scrolled_height(48.0);
            is_changed = scroll
                .drag_to_scroll(false)
                .show(ui, |ui| dialog::field(ui, field))
                .inner
                .changed();
        }
        if is_changed {
            let all = match self.order.pasted.trim() {
                "" => Ok(Vec::new()),
                _ => table::read(self.order.pasted.as_bytes(), &roster::knows)
                    .map(|it| vec![(String::new(), it)]),
            };
            self.take(None, all);
        }
        if choose_tab(ui, &mut self.order.tables) {
            (self.order.choices, is_changed) = (Choices::default(), true);
        }
        is_changed
    }

    fn problems(&mut self, ui: &mut Ui, plan: &Plan) -> bool {
        let Order { count, task, dimension, seed, .. } = &mut *self.order;
        let before = (*count, *task, *dimension, *seed);
        if plan.key.is_none() {
            let tasks: Vec<_> = Task::NAMES[..4].iter().map(|it| (it.1, it.1.title())).collect();
            dialog::choice(ui, tr!("homework.dialog.method"), task, &tasks);
        } else if let Ok((set, _)) = &plan.set {
            let (method, m) = (set.task.title(), set.dimension.m());
            let key =
                if HAS_FILES { "homework.dialog.in_folder" } else { "homework.dialog.of_key" };
            say(ui, &tr!(key, method = method, m = m, seed = set.seed), Ink::Text);
        }
        let asks_seed = plan.key.as_ref().is_none_or(|key| !key.has_seed());
        if asks_seed || plan.roster.is_none() {
            ui.horizontal_wrapped(|ui| {
                if plan.key.is_none() {
                    ui.radio_value(dimension, Dimension::Two, tr!("menu.two"));
                    ui.radio_value(dimension, Dimension::Three, tr!("menu.three"));
                    ui.add_space(16.0);
                }
                if asks_seed {
                    choose_seed(ui, seed);
                    ui.add_space(16.0);
                }
                if plan.roster.is_none() {
                    ui.label(tr!("homework.dialog.count"));
                    NumberField::whole(ui, "count", count, [1, MAX_STUDENTS as u32]);
                }
            });
        }
        before != (*count, *task, *dimension, *seed)
    }

    fn destination(&mut self, ui: &mut Ui) -> bool {
        let row = |ui: &mut Ui| {
            ui.set_min_height(30.0);
            ui.label(tr!("homework.dialog.folder"));
            let field = TextEdit::singleline(&mut self.order.folder).id_salt("folder");
            let field =
                field.desired_width(ui.available_width() - 120.0).margin(egui::vec2(8.0, 6.0));
            let is_changed = ui.add(field).changed();
            if dialog::plain_button(ui, tr!("homework.dialog.choose")) {
                self.opener.ask(tr!("homework.dialog.where"), Some(Homework::SHEETS));
            }
            self.has_folder |= is_changed;
            is_changed
        };
        HAS_FILES && ui.horizontal(row).inner
    }
}

/// The table, with boxes to tick for the ID, the parts of the name, and the rows.
fn choose_cells(ui: &mut Ui, roster: &Roster, choices: &mut Choices) -> bool {
    let Roster { table, reading, doubts } = roster;
    let doubted = doubts
        .iter()
        .filter_map(|doubt| if let Doubt::Row(index) = doubt { Some(*index) } else { None });
    let used = [&reading.names[..], reading.id.as_slice()].concat();
    let grid = Grid { table, used, counted: Some(&reading.counted), doubted: doubted.collect() };
    let mut is_changed = false;
    let clicked = grid.show(ui, |ui, column| {
        let (mut is_id, mut is_name) =
            (reading.id == Some(column), reading.names.contains(&column));
        if ui.checkbox(&mut is_id, tr!("homework.dialog.id")).changed() {
            (choices.id, is_changed) = (Some(is_id.then_some(column)), true);
        }
        if ui.checkbox(&mut is_name, tr!("homework.dialog.name")).changed() {
            let others = reading.names.iter().copied().filter(|&other| other != column);
            (choices.names, is_changed) =
                (Some(others.chain(is_name.then_some(column)).collect()), true);
        }
    });
    choices.lines.extend(clicked.map(|index| (table.rows[index].line, !reading.counted[index])));
    is_changed || clicked.is_some()
}
